import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { games } from "../../games";
import type { GameModule } from "../../games/module";
import { api, Refused } from "../../net/api";
import { forgetSeat, type MyTable, myTables } from "../../net/tokens";
import type { TableView } from "../../protocol";
import { t } from "../../ui/i18n";
import { linkTo } from "../../ui/router";
import { Icon, LanguageSwitch } from "../../ui/widgets";
import { Help } from "../common/Help";
import { NameField } from "../common/NameField";
import { MildSwitch } from "../common/Preferences";
import { Ways } from "./Ways";

const MOST_TABLES_LISTED = 12;

function Poster({ game }: { game: GameModule }) {
  const [isReading, setReading] = useState(false);
  return (
    <section class={`poster pinned ${game.id}`}>
      <Icon name={game.icon} />
      <h2>{t(`${game.id}-title`)}</h2>
      <small>{t(`${game.id}-facts`)}</small>
      <p>{t(`${game.id}-pitch`)}</p>
      <div class="buttons">
        <button type="button" name="help" onClick={() => setReading(true)}>
          {game.Gallery ? t("home-help-cards") : t("home-help")}
        </button>
      </div>
      {isReading && <Help game={game} onClose={() => setReading(false)} />}
    </section>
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

/** The front page: the ways to play, the way back to this browser's tables, and a poster for each game. */
export function Home() {
  const tables = myTables().slice(0, MOST_TABLES_LISTED);
  useEffect(() => {
    document.title = "Remiza";
  }, []);
  return (
    <div class="home outdoors">
      <header>
        <h1>Remiza</h1>
        <LanguageSwitch />
      </header>
      <main class="notice-board">
        <div class="greeting">
          <NameField />
          <p>{t("home-tagline")}</p>
        </div>
        <Ways />
        {tables.length > 0 && (
          <section class="panel pinned my-tables">
            <h2>{t("home-tables")}</h2>
            <ul>
              {tables.map((table) => (
                <TableLink key={table.code} {...table} />
              ))}
            </ul>
          </section>
        )}
        <div class="posters">
          {games.map((game) => (
            <Poster key={game.id} game={game} />
          ))}
        </div>
      </main>
      <footer>
        <nav>
          <a class="button" {...linkTo("replay")}>
            {t("replay-open")}
          </a>
          <MildSwitch />
        </nav>
        {games.map((game) => (
          <p key={game.id}>{t(`${game.id}-credit`)}</p>
        ))}
        <p>{t("home-credits")}</p>
      </footer>
    </div>
  );
}
