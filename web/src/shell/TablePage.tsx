import "./table.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { gameOf } from "../games";
import { explain } from "./api";
import { GameOver } from "./GameOver";
import { t } from "./i18n";
import { Lobby } from "./Lobby";
import { Log } from "./Log";
import { Menu } from "./Menu";
import { linkTo } from "./router";
import { Session } from "./session";
import { Dialog, Icon, LanguageSwitch } from "./widgets";

export function TablePage({ code }: { code: string }) {
  const session = useMemo(() => new Session(code), [code]);
  useEffect(() => () => session.socket.close(), [session]);
  const table = session.state.value;
  const failure = session.failure.value;
  if (!table || (table.status !== "lobby" && !session.faces.value)) {
    const waiting = session.socket.isStalled.value ? t("table-offline") : t("table-connecting");
    return (
      <main class="notice">
        <h1>Remiza</h1>
        <p role="status">{failure ? explain(failure) : waiting}</p>
        <a {...linkTo("")}>{t("table-home")}</a>
      </main>
    );
  }
  return <Table session={session} />;
}

function Table({ session }: { session: Session }) {
  const { table } = session;
  const game = gameOf(table.game);
  const [dialog, setDialog] = useState<"menu" | "log">();
  const title = t(`${game.id}-title`);
  const inLobby = table.status === "lobby";
  const cue = table.awaited ? `● ${t("status-your-move")} · ` : "";
  useEffect(() => {
    document.title = `${cue}${title} · Remiza`;
  }, [cue, title]);
  return (
    <div
      class={`table ${game.id} is-${table.status}`}
      data-step={table.step}
      aria-busy={session.isBusy.value}
    >
      <header class="top">
        <h1>
          <a {...linkTo("")}>{title}</a>
        </h1>
        <span class="progress">{inLobby ? "" : game.progress(table)}</span>
        <span class="wide-only">{t("table-code", { code: table.code })}</span>
        <span class={inLobby ? "" : "wide-only"}>
          <LanguageSwitch />
        </span>
        {!inLobby && (
          <>
            <button
              type="button"
              class="plain narrow-only"
              aria-label={t("table-log")}
              onClick={() => setDialog("log")}
            >
              <Icon name="scroll-unfurled" />
            </button>
            <button
              type="button"
              class="plain"
              aria-label={t("table-menu")}
              onClick={() => setDialog("menu")}
            >
              <Icon name="hamburger-menu" />
            </button>
          </>
        )}
      </header>
      {session.socket.isStalled.value && (
        <p class="offline" role="alert">
          {t("table-offline")}
        </p>
      )}
      {inLobby ? (
        <Lobby session={session} />
      ) : (
        <>
          <main class="board">
            <game.Board session={session} />
            {table.status === "over" && <GameOver session={session} />}
          </main>
          <aside class="chronicle">
            <h2>{t("table-log")}</h2>
            <Log session={session} live />
          </aside>
        </>
      )}
      {dialog === "menu" && <Menu session={session} onClose={() => setDialog(undefined)} />}
      {dialog === "log" && (
        <Dialog title={t("table-log")} onClose={() => setDialog(undefined)}>
          <Log session={session} />
        </Dialog>
      )}
    </div>
  );
}
