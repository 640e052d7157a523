import "@fontsource/alfa-slab-one/400.css";
import "@fontsource/barlow/500.css";
import "@fontsource/barlow-condensed/600.css";
import "./shell/base.css";
import { render } from "preact";
import { Home } from "./shell/Home";
import { loadWords } from "./shell/i18n";
import { path } from "./shell/router";
import { TablePage } from "./shell/TablePage";
import { Toast } from "./shell/Toast";

function App() {
  const [section, name = ""] = path.value.split("/");
  return (
    <>
      {section === "t" ? <TablePage key={name} code={name.toUpperCase()} /> : <Home />}
      <Toast />
    </>
  );
}

loadWords().then(() => render(<App />, document.getElementById("app") as HTMLElement));
