import "./lobby.css";
import { useRef } from "preact/hooks";
import type { GameInfo, Seated } from "../protocol";
import { api, report, useApi } from "./api";
import { Bar, type Prompt } from "./Bar";
import { chosenName, NameField } from "./fields";
import { t } from "./i18n";
import { RuleOptions } from "./RuleOptions";
import { base } from "./router";
import { Seats } from "./Seats";
import type { Session } from "./session";
import { keepSeat } from "./storage";
import { TableSettings } from "./TableSettings";
import { toast } from "./Toast";

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

function Invitation({ code }: { code: string }) {
  const server = useApi<{ public_url: string | null }>("server");
  const link = new URL(`t/${code}`, server?.public_url ?? base);
  const input = useRef<HTMLInputElement>(null);
  const copy = () => {
    input.current?.select();
    // navigator.clipboard is missing on plain HTTP.
    if (document.execCommand("copy")) toast(t("lobby-copied"));
  };
  return (
    <section class="panel invitation">
      <h2>{t("lobby-code")}</h2>
      <p class="code">{code}</p>
      <div class="link">
        <input ref={input} readOnly value={link.href} aria-label={t("lobby-link")} />
        <button type="button" onClick={copy}>
          {t("lobby-copy")}
        </button>
      </div>
      {server && LOOPBACK.test(link.hostname) && <small>{t("lobby-loopback")}</small>}
    </section>
  );
}

function JoinForm({ session }: { session: Session }) {
  const isJoining = useRef(false);
  const join = async (event: Event) => {
    event.preventDefault();
    if (isJoining.current) return;
    isJoining.current = true;
    const { code, game } = session.table;
    try {
      const { token } = await api<Seated>(`tables/${code}/join`, { name: chosenName() });
      keepSeat({ code, game, token });
      session.socket.connect();
    } catch (fault) {
      isJoining.current = false;
      report(fault);
    }
  };
  return (
    <form class="panel join" onSubmit={join}>
      <NameField />
      <button type="submit" class="primary">
        {t("lobby-join")}
      </button>
    </form>
  );
}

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

export function Lobby({ session }: { session: Session }) {
  const { table } = session;
  const info = useApi<GameInfo[]>("games")?.find((game) => game.id === table.game);
  if (!info) return null;
  return (
    <main class="lobby">
      <div class="panels">
        <div>
          {table.seat === null ? <JoinForm session={session} /> : <Invitation code={table.code} />}
          <section class="panel">
            <h2>{t("lobby-seats")}</h2>
            <Seats session={session} info={info} />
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
          <small>{t(`${table.game}-credit`)}</small>
        </div>
      </div>
      <Bar session={session} {...promptFor(session, info)} />
    </main>
  );
}
