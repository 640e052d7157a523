import "../../table/table.css";
import "./party.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { gameOf } from "../../games";
import { noteStart } from "../../games/latestWork";
import { tableClass } from "../../games/module";
import { hasOwnCards } from "../../games/ownWork";
import { explain, report } from "../../net/api";
import { useCues } from "../../table/cues";
import { Log } from "../../table/Log";
import { LiveSession } from "../../table/liveSession";
import { isShared } from "../../table/sharedDevice";
import { t } from "../../ui/i18n";
import { linkTo } from "../../ui/router";
import { useLoaded } from "../../ui/useLoaded";
import { Dialog, IconButton, LanguageSwitch, Notice, Tabs } from "../../ui/widgets";
import { Help } from "../common/Help";
import { Lobby } from "../lobby/Lobby";
import { Banner } from "./Banner";
import { Bubble, Chat } from "./Chat";
import { Curtain } from "./Curtain";
import { findSeat, followLink } from "./findSeat";
import { Menu } from "./menu/Menu";
import { GameOver } from "./results/GameOver";
import { Report } from "./results/Report";
import { Tv } from "./Tv";

/** Connects to a table, and shows its lobby or its game for as long as the page is open. */
export function TablePage({ code, mode }: { code: string; mode: "seat" | "tv" }) {
  const session = useMemo(() => new LiveSession(code, mode, gameOf), [code, mode]);
  useLayoutEffect(() => {
    const follow = () => followLink(code, () => session.socket.connect());
    follow();
    addEventListener("hashchange", follow);
    return () => {
      removeEventListener("hashchange", follow);
      session.close();
    };
  }, [session]);
  const table = session.state.value;
  const failure = session.failure.value;
  if (!table || (table.status !== "lobby" && !session.faces.value)) {
    const waiting = session.socket.isStalled.value ? t("table-offline") : t("table-connecting");
    return (
      <Notice>
        <p role="status">{failure ? explain(failure) : waiting}</p>
      </Notice>
    );
  }
  return (
    <>
      {session.socket.isStalled.value && (
        <p class="offline" role="alert">
          {t("table-offline")}
        </p>
      )}
      {mode === "tv" ? <Tv session={session} /> : <Table session={session} />}
    </>
  );
}

function Talk({ session, onClose }: { session: LiveSession; onClose(): void }) {
  const [tab, setTab] = useState("chat");
  return (
    <Dialog title={t("table-talk")} class="talk" onClose={onClose}>
      <Tabs tabs={{ chat: t("chat-title"), log: t("table-log") }} value={tab} onChange={setTab} />
      {tab === "chat" ? <Chat session={session} /> : <Log session={session} />}
    </Dialog>
  );
}

function Table({ session }: { session: LiveSession }) {
  const { table } = session;
  const game = gameOf(table.game);
  const [dialog, setDialog] = useState<"menu" | "talk" | "help">();
  const close = () => setDialog(undefined);
  const inLobby = table.status === "lobby";
  useEffect(() => noteStart(table, game.workshop), [inLobby]);
  const isOn = table.status === "playing";
  const loss = session.loss.value;
  const { scenario } = table;
  const loadParts = scenario
    ? game.scenarios?.[scenario.is_own && !scenario.puzzle ? "own" : scenario.kind]
    : undefined;
  const parts = useLoaded(loadParts, report);
  const isOver = table.status === "over" && (parts || !loadParts);
  useCues(session);
  useEffect(() => {
    if (loss) close();
    if (!session.token) findSeat(session);
  }, [loss]);
  return (
    <div
      class={`${tableClass(game)} is-${table.status}`}
      data-step={table.step}
      aria-busy={session.isBusy.value}
    >
      <header class="top">
        <h1>
          <a {...linkTo("")}>{game.Logo ? <game.Logo /> : t(`${game.id}-title`)}</a>
        </h1>
        <span class="progress">
          {inLobby ? "" : game.progress(table)}
          {!inLobby && hasOwnCards(table) && ` · ${t("pack-badge")}`}
        </span>
        <span class="wide-only">{t("table-code", { code: table.code })}</span>
        <span class={inLobby ? "" : "wide-only"}>
          <LanguageSwitch />
        </span>
        <nav aria-label={t("table-menu")}>
          {isOn && isShared(table) && game.conceal && table.seat !== null && (
            <IconButton
              name="hide"
              label={t("shared-hide")}
              icon="theater-curtains"
              onClick={() => session.sharing.putDown()}
            />
          )}
          {isOn && table.seat !== null && !table.guide && !table.party && !scenario?.puzzle && (
            <IconButton
              name="hint"
              label={t("hint-ask")}
              icon="light-bulb"
              disabled={!table.awaited}
              onClick={() => session.askForHint()}
            />
          )}
          <IconButton
            name="help"
            label={game.Gallery ? t("help-title-cards") : t("help-rules")}
            icon="open-book"
            onClick={() => setDialog("help")}
          />
          <IconButton
            name="talk"
            class={inLobby ? "" : "narrow-only"}
            label={t("table-talk")}
            icon="conversation"
            onClick={() => setDialog("talk")}
          />
          {!inLobby && (
            <IconButton
              name="menu"
              label={t("table-menu")}
              icon="hamburger-menu"
              onClick={() => setDialog("menu")}
            />
          )}
        </nav>
      </header>
      {inLobby ? (
        <Lobby session={session} />
      ) : (
        <>
          <main class="board">
            {isOn && parts?.Strip && <parts.Strip session={session} />}
            <Banner session={session} />
            <game.Board key={`${table.seat} ${table.attempt}`} session={session} />
            {isOn && !session.hasBar && <Curtain session={session} />}
            {isOver && parts?.Ending && (
              <parts.Ending session={session}>
                <Report session={session} />
              </parts.Ending>
            )}
            {isOver && !parts?.Ending && (
              <GameOver session={session}>
                {parts?.Epilogue && <parts.Epilogue session={session} />}
              </GameOver>
            )}
          </main>
          <aside class="chronicle">
            <h2>{t("table-log")}</h2>
            <Log session={session} live />
            <Chat session={session} live />
          </aside>
        </>
      )}
      <Bubble session={session} />
      {loss && (
        <Dialog
          title={t("people-lost")}
          class="loss"
          onClose={() => {
            session.loss.value = "";
          }}
        >
          <p>{loss}</p>
        </Dialog>
      )}
      {dialog === "menu" && <Menu session={session} onClose={close} />}
      {dialog === "talk" && <Talk session={session} onClose={close} />}
      {dialog === "help" && <Help game={game} table={table} onClose={close} />}
    </div>
  );
}
