import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { games } from "../../games";
import type { GameModule } from "../../games/module";
import { api, explainLoss, Refused, reasonFor } from "../../net/api";
import { forgetSeat, type MyTable, myTables } from "../../net/tokens";
import type { TableView } from "../../protocol";
import { t } from "../../ui/i18n";
import { linkTo } from "../../ui/router";
import { toast } from "../../ui/Toast";
import { Icon, LanguageSwitch } from "../../ui/widgets";
import { Help } from "../common/Help";
import { NameField } from "../common/NameField";
import { MildSwitch } from "../common/Preferences";
import { BackupButton } from "./BackupButton";
import { Ways } from "./Ways";

const TABLES_AT_A_TIME = 12;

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
  const [trouble, setTrouble] = useState("");
  useEffect(() => {
    api<TableView>(`tables/${code}`, undefined, token).then(setTable, (fault) => {
      const problem = fault instanceof Refused ? fault.problem : undefined;
      const isLost = problem?.code === "wrong-token";
      if (isLost || problem?.code === "no-such-table") forgetSeat(code, token);
      setTrouble(isLost ? explainLoss(problem) : reasonFor(fault));
    });
  }, [code, token]);
  if (!table) {
    return trouble ? (
      <li>
        <a {...linkTo(`t/${code}`)}>
          <b>{code}</b> <small>{trouble}</small>
        </a>
      </li>
    ) : null;
  }
  const status = table.awaited_seats.length ? "your-move" : table.status;
  return (
    <li>
      <a {...linkTo(`t/${code}`)}>
        <b>
          {t(`${table.game}-title`)} · {code}
        </b>
        <span>{t(`status-${table.paused ? "paused" : status}`)}</span>
        <small>{table.seats.flatMap((seat) => seat.name ?? []).join(", ")}</small>
      </a>
    </li>
  );
}

/** The front page: the ways to play, the way back to this browser's tables, and a poster for each game. */
export function Home({ isStray }: { isStray: boolean }) {
  const [tables] = useState(() => myTables().filter((table) => !table.isUnlisted));
  const [listed, setListed] = useState(TABLES_AT_A_TIME);
  useEffect(() => {
    document.title = "Remiza";
  }, []);
  useEffect(() => {
    if (isStray) toast(t("home-stray"));
  }, [isStray]);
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
              {tables.slice(0, listed).map((table) => (
                <TableLink key={table.code} {...table} />
              ))}
            </ul>
            {tables.length > listed && (
              <button
                type="button"
                name="older"
                onClick={() => setListed(listed + TABLES_AT_A_TIME)}
              >
                {t("home-tables-older")}
              </button>
            )}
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
          <BackupButton />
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
