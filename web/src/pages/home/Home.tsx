import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { games } from "../../games";
import type { GameModule } from "../../games/module";
import { api, Refused, report } from "../../net/api";
import { forgetSeat, keepSeat, type MyTable, myTables } from "../../net/tokens";
import type { GameInfo, Seated, TableView } from "../../protocol";
import { dealBots } from "../../table/bots";
import { t } from "../../ui/i18n";
import { go, linkTo } from "../../ui/router";
import { Icon, LanguageSwitch } from "../../ui/widgets";
import { Help } from "../common/Help";
import { chosenName, NameField } from "../common/NameField";
import { MildSwitch } from "../common/Preferences";

const MOST_TABLES_LISTED = 12;

async function openTable(game: GameModule, bots: number) {
  const infos = bots ? await api<GameInfo[]>("games") : [];
  const characters = infos.find((info) => info.id === game.id)?.characters ?? [];
  const seats = ["human", ...dealBots(bots, characters)];
  const { options } = game.quickStart;
  const request = { game: game.id, name: chosenName(), seats, options };
  const { code, token } = await api<Seated>("tables", request);
  keepSeat({ code, game: game.id, token });
  if (bots) await api(`tables/${code}/start`, {}, token);
  go(`t/${code}`);
}

async function openLesson(game: GameModule) {
  const { code, token } = await api<Seated>("lessons", { game: game.id, name: chosenName() });
  keepSeat({ code, game: game.id, token });
  go(`t/${code}`);
}

function Poster({ game }: { game: GameModule }) {
  const [isOpening, setOpening] = useState(false);
  const [isReading, setReading] = useState(false);
  const opener = (open: () => Promise<void>) => ({
    disabled: isOpening,
    onClick() {
      setOpening(true);
      open().catch((fault) => {
        setOpening(false);
        report(fault);
      });
    },
  });
  return (
    <section class={`poster ${game.id}`}>
      <Icon name={game.icon} />
      <h2>{t(`${game.id}-title`)}</h2>
      <small>{t(`${game.id}-facts`)}</small>
      <p>{t(`${game.id}-pitch`)}</p>
      <div class="buttons">
        <button
          type="button"
          class="primary"
          {...opener(() => openTable(game, game.quickStart.bots))}
        >
          {t("home-play-bots")}
        </button>
        <button type="button" {...opener(() => openTable(game, 0))}>
          {t("home-invite")}
        </button>
      </div>
      <div class="buttons minor">
        <button type="button" name="learn" {...opener(() => openLesson(game))}>
          {t("home-learn")}
        </button>
        <button type="button" name="help" onClick={() => setReading(true)}>
          {t("home-help")}
        </button>
      </div>
      {isReading && <Help game={game} onClose={() => setReading(false)} />}
    </section>
  );
}

function CodeForm() {
  const enter = (event: Event) => {
    event.preventDefault();
    const code = new FormData(event.currentTarget as HTMLFormElement).get("code");
    const page = (event as SubmitEvent).submitter?.getAttribute("name") === "tv" ? "tv" : "t";
    go(`${page}/${String(code).replace(/\W/g, "").toUpperCase()}`);
  };
  return (
    <form onSubmit={enter}>
      <label class="stacked">
        <span>{t("home-code")}</span>
        <input name="code" required minLength={6} maxLength={8} autocomplete="off" />
      </label>
      <button type="submit">{t("home-enter")}</button>
      <button type="submit" name="tv">
        {t("home-tv")}
      </button>
    </form>
  );
}

function TableLink({ code, token }: MyTable) {
  const [table, setTable] = useState<TableView>();
  useEffect(() => {
    api<TableView>(`tables/${code}`, undefined, token).then(setTable, (fault) => {
      const gone = ["no-such-table", "wrong-token"];
      if (fault instanceof Refused && gone.includes(fault.problem.code)) forgetSeat(code);
    });
  }, [code, token]);
  if (!table) return null;
  return (
    <li>
      <a {...linkTo(`t/${code}`)}>
        <b>
          {t(`${table.game}-title`)} · {code}
        </b>
        <span>
          {table.awaited_seats.length ? t("status-your-move") : t(`status-${table.status}`)}
        </span>
        <small>{table.seats.flatMap((seat) => seat.name ?? []).join(", ")}</small>
      </a>
    </li>
  );
}

/** The front page: a poster for each game, and the way back to this browser's tables. */
export function Home() {
  const tables = myTables().slice(0, MOST_TABLES_LISTED);
  useEffect(() => {
    document.title = "Remiza";
  }, []);
  return (
    <div class="home">
      <header>
        <h1>Remiza</h1>
        <LanguageSwitch />
        <p class="tagline">{t("home-tagline")}</p>
      </header>
      <main>
        <NameField />
        <div class="posters">
          {games.map((game) => (
            <Poster key={game.id} game={game} />
          ))}
        </div>
        <CodeForm />
        {tables.length > 0 && (
          <section class="my-tables">
            <h2>{t("home-tables")}</h2>
            <ul>
              {tables.map((table) => (
                <TableLink key={table.code} {...table} />
              ))}
            </ul>
          </section>
        )}
        <nav>
          <a class="button" {...linkTo("workshop")}>
            {t("home-workshop")}
          </a>
          <a class="button" {...linkTo("replay")}>
            {t("replay-open")}
          </a>
          <MildSwitch />
        </nav>
      </main>
      <footer>
        {games.map((game) => (
          <p key={game.id}>{t(`${game.id}-credit`)}</p>
        ))}
        <p>{t("home-credits")}</p>
      </footer>
    </div>
  );
}
