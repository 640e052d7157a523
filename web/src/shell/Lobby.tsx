import "./lobby.css";
import { gameOf } from "../games";
import type { GameInfo } from "../protocol";
import { useApi } from "./api";
import { Bar, type Prompt } from "./Bar";
import { minutesOf } from "./estimate";
import { t } from "./i18n";
import { JoinForm } from "./JoinForm";
import type { LiveSession } from "./live";
import { RuleOptions } from "./RuleOptions";
import { Seats } from "./Seats";
import { Invitation } from "./Share";
import type { Session } from "./session";
import { TableSettings } from "./TableSettings";

function promptFor(session: Session, info: GameInfo): Prompt {
  const { table } = session;
  if (!session.isHost) return { title: t("lobby-waiting", { who: session.nameOf(table.host) }) };
  if (table.seats.filter((seat) => seat.name).length < info.min_players) {
    return { title: t("lobby-needs-more") };
  }
  const onClick = () => session.command("start");
  const start = { name: "start", label: t("lobby-start"), primary: true, onClick };
  return { title: t("lobby-ready"), buttons: [start] };
}

export function Lobby({ session }: { session: LiveSession }) {
  const { table } = session;
  const info = useApi<GameInfo[]>("games")?.find((game) => game.id === table.game);
  const { workshop } = gameOf(table.game);
  if (!info) return null;
  return (
    <main class="lobby">
      <div class="panels">
        <div>
          {table.seat === null ? (
            <section class="panel">
              <JoinForm session={session} />
            </section>
          ) : (
            <Invitation code={table.code} />
          )}
          <section class="panel">
            <h2>{t("lobby-seats")}</h2>
            <Seats session={session} info={info} />
            {table.seat !== null && table.seats.length < info.max_players && (
              <details>
                <summary>{t("shared-add")}</summary>
                <small>{t("shared-add-hint")}</small>
                <JoinForm session={session} />
              </details>
            )}
          </section>
        </div>
        <div>
          <section class="panel">
            <h2>{t("lobby-rules")}</h2>
            <RuleOptions session={session} />
          </section>
          <section class="panel">
            <h2>{t("lobby-table")}</h2>
            <TableSettings session={session} />
          </section>
          {workshop && <workshop.PackPanel session={session} />}
          <small>{t(`${table.game}-credit`)}</small>
        </div>
      </div>
      <Bar
        session={session}
        hint={t("lobby-estimate", { minutes: minutesOf(table) })}
        {...promptFor(session, info)}
      />
    </main>
  );
}
