import "./replay.css";
import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { gameOf } from "../../games";
import { tableClass } from "../../games/module";
import { api, reasonFor, saveFile } from "../../net/api";
import type { Replay } from "../../protocol";
import { Log } from "../../table/Log";
import { ReplaySession } from "../../table/replaySession";
import { SoundSwitch } from "../../table/show/SoundSwitch";
import { FileButton } from "../../ui/fields";
import { t } from "../../ui/i18n";
import { go, linkTo } from "../../ui/router";
import { Dialog, IconButton, LanguageSwitch, Notice } from "../../ui/widgets";
import { LinkField, usePublicLink } from "../common/Share";

const STEP_MS = 900;
const AFTER_BEATS_MS = 300;

function Controls({ session }: { session: ReplaySession }) {
  const [isPlaying, setPlaying] = useState(false);
  const index = session.index.value;
  const isRunning = isPlaying && index < session.last;
  const isShowing = session.isShowing.value;
  const hadBeats = useMemo(() => isShowing, [index]);
  useEffect(() => {
    if (!isRunning || isShowing) return undefined;
    const timer = setTimeout(() => session.advance(), hadBeats ? AFTER_BEATS_MS : STEP_MS);
    return () => clearTimeout(timer);
  }, [isRunning, isShowing, index]);
  const jump = (to: number) => {
    setPlaying(false);
    session.show(to);
  };
  return (
    <section class="bar scrubber" data-repeats aria-label={t("replay-title")}>
      <IconButton
        name="previous"
        label={t("replay-previous")}
        icon="previous-button"
        onClick={() => jump(index - 1)}
      />
      <IconButton
        name="play"
        label={isRunning ? t("table-pause") : t("replay-play")}
        icon={isRunning ? "pause-button" : "play-button"}
        onClick={() => setPlaying(!isRunning)}
      />
      <IconButton
        name="next"
        label={t("replay-next")}
        icon="next-button"
        onClick={() => {
          setPlaying(false);
          session.advance();
        }}
      />
      <input
        type="range"
        aria-label={t("replay-moment")}
        min={0}
        max={session.last}
        value={index}
        onInput={(event) => jump(event.currentTarget.valueAsNumber)}
      />
    </section>
  );
}

function ShareReplay({ id, onClose }: { id: string; onClose(): void }) {
  const link = usePublicLink(`replay/${id}`);
  return (
    <Dialog title={t("replay-link")} onClose={onClose}>
      <p>{t("replay-link-hint")}</p>
      {link && <LinkField link={link} label={t("replay-link")} />}
    </Dialog>
  );
}

function Viewer({ session, id }: { session: ReplaySession; id: string }) {
  const { table, replay } = session;
  const game = gameOf(table.game);
  const [isSharing, setSharing] = useState(false);
  useEffect(() => () => session.close(), [session]);
  const save = () => saveFile(`${game.id}-replay.json`, new Blob([JSON.stringify(replay)]));
  return (
    <div class={`${tableClass(game)} replay`} data-step={table.step}>
      <header class="top">
        <h1>
          <a {...linkTo("")}>{t(`${game.id}-title`)}</a>
        </h1>
        <span class="progress">
          {t("replay-title")} · {game.progress(table)}
        </span>
        <span class="wide-only">
          <LanguageSwitch />
        </span>
        <nav aria-label={t("table-menu")}>
          <SoundSwitch session={session} />
          {id && (
            <IconButton
              name="share"
              label={t("replay-link")}
              icon="share"
              onClick={() => setSharing(true)}
            />
          )}
          <IconButton
            name="download"
            label={t("replay-download")}
            icon="save-arrow"
            onClick={save}
          />
          <IconButton name="home" label={t("table-home")} icon="house" onClick={() => go("")} />
        </nav>
      </header>
      <main class="board">
        <game.Board session={session} />
        <Controls session={session} />
      </main>
      <aside class="chronicle">
        <h2>{t("table-log")}</h2>
        <Log session={session} />
      </aside>
      {isSharing && <ShareReplay id={id} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** With no id, it asks for a file. */
export function ReplayPage({ id }: { id: string }) {
  const [session, setSession] = useState<ReplaySession>();
  const [failure, setFailure] = useState("");
  const [crash] = useErrorBoundary();
  const open = (coming: Promise<Replay>) =>
    coming
      .then((replay) => setSession(new ReplaySession(replay, gameOf)))
      .catch((fault) => setFailure(reasonFor(fault)));
  useEffect(() => {
    document.title = `${t("replay-title")} · Remiza`;
    if (id) open(api(`replays/${id}`));
  }, [id]);
  if (session && !crash) return <Viewer session={session} id={id} />;
  const waiting = id ? t("replay-loading") : t("replay-pick");
  return (
    <Notice>
      <p role="status">
        {crash ? t("error-damaged-replay", { cause: String(crash) }) : failure || waiting}
      </p>
      {!id && !crash && (
        <FileButton label={t("replay-open")} onPick={(file) => open(api("replays", file))} />
      )}
    </Notice>
  );
}
