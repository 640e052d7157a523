import "@fontsource/alfa-slab-one/400.css";
import "@fontsource/barlow/500.css";
import "@fontsource/barlow-condensed/600.css";
import "./ui/styles/theme.css";
import "./ui/styles/controls.css";
import "./ui/styles/overlays.css";
import "./ui/styles/scenery.css";
import { render } from "preact";
import { games } from "./games";
import { report } from "./net/api";
import { Home } from "./pages/home/Home";
import { TablePage } from "./pages/play/TablePage";
import { ReplayPage } from "./pages/replay/ReplayPage";
import { loadWords } from "./ui/i18n";
import { layers } from "./ui/layers";
import { path } from "./ui/router";
import { Toast } from "./ui/Toast";
import { guardTaps } from "./ui/tapGuard";
import { useLoaded } from "./ui/useLoaded";

const gamePages = new Map(games.flatMap((game) => Object.entries(game.pages ?? {})));

function Page() {
  const [typed = "", name = ""] = path.value.split("/");
  const section = typed.toLowerCase();
  const GamePage = useLoaded(gamePages.get(section), report);
  if (gamePages.has(section)) return GamePage ? <GamePage name={name} /> : null;
  if (section === "replay") return <ReplayPage key={name} id={name} />;
  if (section !== "t" && section !== "tv") return <Home isStray={path.value !== ""} />;
  return (
    <TablePage key={path.value} code={name.toUpperCase()} mode={section === "t" ? "seat" : "tv"} />
  );
}

function App() {
  return (
    <>
      <Page />
      {!layers.value.length && <Toast />}
    </>
  );
}

const app = document.getElementById("app") as HTMLElement;
guardTaps(app);
loadWords().then(() => render(<App />, app));
