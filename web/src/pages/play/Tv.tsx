import "./tv.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { gameOf } from "../../games";
import { tableClass } from "../../games/module";
import { hasOwnCards } from "../../games/ownWork";
import { Log } from "../../table/Log";
import type { LiveSession } from "../../table/liveSession";
import { SoundSwitch } from "../../table/show/SoundSwitch";
import { t } from "../../ui/i18n";
import { LanguageSwitch } from "../../ui/widgets";
import { CodeAndQr, usePublicLink } from "../common/Share";
import { Gathering } from "../lobby/Gathering";
import { Banner } from "./Banner";
import { Bubble } from "./Chat";
import { GameOver } from "./results/GameOver";

const ZOOMS = [1.3, 1.15, 1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.42, 0.34];

/** Nobody scrolls a TV, so what would scroll is drawn as large as fits. */
function fit(page: HTMLElement | null) {
  for (const part of page?.querySelectorAll<HTMLElement>("[data-fit]") ?? []) {
    for (const zoom of ZOOMS) {
      part.style.setProperty("--zoom", String(zoom));
      if (part.scrollHeight <= part.clientHeight + 1) break;
    }
  }
}

/** A browser lets go of the lock whenever the page is hidden. Plain HTTP has none. */
function keepAwake() {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const take = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    lock?.then((held) => held?.release());
  };
}

/** The public view for a big screen. It sends no token, even from a player's own browser. */
export function Tv({ session }: { session: LiveSession }) {
  const { table } = session;
  const game = gameOf(table.game);
  const link = usePublicLink(`t/${table.code}`);
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    document.documentElement.classList.add("on-tv");
    return () => document.documentElement.classList.remove("on-tv");
  }, []);
  useLayoutEffect(() => fit(page.current));
  useEffect(() => {
    document.title = `${t(`${game.id}-title`)} · Remiza`;
    document.fonts.ready.then(() => fit(page.current));
  }, []);
  useEffect(keepAwake, []);
  return (
    <div ref={page} class={`${tableClass(game)} tv is-${table.status}`} data-step={table.step}>
      <header class="top">
        <h1>{game.Logo ? <game.Logo /> : t(`${game.id}-title`)}</h1>
        <span class="progress">
          {table.status === "lobby" ? t(`${game.id}-pitch`) : game.progress(table)}
          {hasOwnCards(table) && ` · ${t("pack-badge")}`}
        </span>
        <LanguageSwitch />
        <SoundSwitch session={session} />
      </header>
      {table.status === "lobby" ? (
        <Gathering session={session} />
      ) : (
        <>
          <main class="board">
            <Banner session={session} />
            <game.Board session={session} />
            {table.status === "over" && <GameOver session={session} />}
          </main>
          <aside class="chronicle">
            <section class="panel">{link && <CodeAndQr code={table.code} link={link} />}</section>
            <Log session={session} live />
          </aside>
        </>
      )}
      <Bubble session={session} />
    </div>
  );
}
