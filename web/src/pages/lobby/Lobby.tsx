import "./lobby.css";
import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import { useLatestWork } from "../../games/latestWork";
import { useApi } from "../../net/api";
import type { GameInfo } from "../../protocol";
import { Bar, type Prompt } from "../../table/Bar";
import type { LiveSession } from "../../table/liveSession";
import type { Session } from "../../table/session";
import { t } from "../../ui/i18n";
import { JoinForm } from "../common/JoinForm";
import { Invitation } from "../common/Share";
import { TableSettings } from "../common/TableSettings";
import { BroughtDialog, seatAwaitingConsent } from "./Brought";
import { minutesOf } from "./estimate";
import { RuleOptions } from "./RuleOptions";
import { Seats } from "./Seats";

function promptFor(session: Session, info: GameInfo, review: () => void): Prompt {
  const { table } = session;
  if (!session.isHost) return { title: t("lobby-waiting", { who: session.nameOf(table.host) }) };
  if (seatAwaitingConsent(session) >= 0) {
    const title = t("lobby-brought-asks", { who: session.nameOf(seatAwaitingConsent(session)) });
    const see = { name: "review", label: t("lobby-brought-see"), primary: true, onClick: review };
    return { title, buttons: [see] };
  }
  if (
    table.seats.filter((seat) => seat.name).length < (table.party?.min_players ?? info.min_players)
  ) {
    return { title: t("lobby-needs-more") };
  }
  const onClick = () => session.command("start");
  const start = { name: "start", label: t("lobby-start"), primary: true, onClick };
  return { title: t("lobby-ready"), buttons: [start] };
}

/** A table before its game starts. */
export function Lobby({ session }: { session: LiveSession }) {
  const { table } = session;
  const info = useApi<GameInfo[]>("games")?.find((game) => game.id === table.game);
  const { workshop, LobbyPanel } = gameOf(table.game);
  const isUpdating = useLatestWork(session, workshop);
  const [reviewed, setReviewed] = useState<string>();
  const asking = seatAwaitingConsent(session);
  const brought = table.seats[asking]?.brought;
  if (!info) return null;
  const prompt = isUpdating
    ? { title: t("lobby-updating") }
    : promptFor(session, info, () => setReviewed(brought?.digest));
  return (
    <main class="lobby outdoors">
      <div class="lobby-scroll">
        <div class="panels notice-board">
          <div>
            {table.seat === null ? (
              <section class="panel pinned">
                <JoinForm session={session} />
              </section>
            ) : (
              session.isHost && <Invitation code={table.code} />
            )}
            <section class="panel pinned">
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
            {table.seat !== null && !session.isHost && <Invitation code={table.code} />}
          </div>
          <div>
            <section class="panel pinned">
              <h2>{t("lobby-rules")}</h2>
              <RuleOptions session={session} fields={info.option_fields} />
            </section>
            <section class="panel pinned">
              <h2>{t("lobby-table")}</h2>
              <TableSettings session={session} />
            </section>
            {LobbyPanel && <LobbyPanel session={session} />}
            {workshop && <workshop.PackPanel session={session} />}
          </div>
        </div>
        <small>{t(`${table.game}-credit`)}</small>
      </div>
      <Bar
        session={session}
        hint={t("lobby-estimate", { minutes: minutesOf(table) })}
        {...prompt}
      />
      {brought && brought.digest === reviewed && (
        <BroughtDialog
          {...{ session, brought }}
          index={asking}
          onClose={() => setReviewed(undefined)}
        />
      )}
    </main>
  );
}
