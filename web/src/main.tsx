import "@fontsource/alfa-slab-one/400.css";
import "@fontsource/barlow/500.css";
import "@fontsource/barlow-condensed/600.css";
import "./shell/theme.css";
import "./shell/controls.css";
import "./shell/overlays.css";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { report } from "./shell/api";
import { Home } from "./shell/Home";
import { loadWords } from "./shell/i18n";
import { ReplayPage } from "./shell/ReplayPage";
import { path } from "./shell/router";
import { TablePage } from "./shell/TablePage";
import { Toast } from "./shell/Toast";

/** Loaded only when it is opened, so that a table's first load stays small. */
function LazyWorkshop() {
  const [loaded, setLoaded] = useState<typeof import("./workshop/Workshop")>();
  useEffect(() => {
    import("./workshop/Workshop").then(setLoaded, report);
  }, []);
  return loaded ? <loaded.Workshop /> : null;
}

function Page() {
  const [section, name = ""] = path.value.split("/");
  if (section === "workshop") return <LazyWorkshop />;
  if (section === "replay") return <ReplayPage key={name} id={name} />;
  if (section !== "t" && section !== "tv") return <Home />;
  return (
    <TablePage key={path.value} code={name.toUpperCase()} mode={section === "t" ? "seat" : "tv"} />
  );
}

function App() {
  return (
    <>
      <Page />
      <Toast />
    </>
  );
}

loadWords().then(() => render(<App />, document.getElementById("app") as HTMLElement));
