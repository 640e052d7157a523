import { useEffect, useRef, useState } from "preact/hooks";
import { Refused, reasonFor, request } from "../../../../net/api";
import type { Deck, Problem, Progress } from "../../../../protocol";
import { t } from "../../../../ui/i18n";
import { Faults } from "../../../../ui/widgets";
import { myCards } from "../myPack";
import { ROUTE } from "../review";

async function* progressOf(deck: Deck, signal: AbortSignal) {
  const response = await request(`${ROUTE}/trial`, { pack: myCards(), deck }, undefined, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (unread + chunk.value).split("\n\n");
    unread = lines.pop() ?? "";
    for (const line of lines) {
      const news: Progress | Problem = JSON.parse(line.replace("data: ", ""));
      if ("code" in news) throw new Refused(news);
      yield news;
    }
  }
}

/** Has bots play a deck, and shows its results as they come in. */
export function Trial({ deck, disabled }: { deck: Deck; disabled: boolean }) {
  const [progress, setProgress] = useState<Progress>();
  const [failure, setFailure] = useState("");
  const [isRunning, setRunning] = useState(false);
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const run = async () => {
    running.current = new AbortController();
    const { signal } = running.current;
    setRunning(true);
    setFailure("");
    setProgress(undefined);
    try {
      for await (const news of progressOf(deck, signal)) setProgress(news);
    } catch (fault) {
      if (!signal.aborted) setFailure(reasonFor(fault));
    }
    setRunning(false);
  };
  const percent = (share: number) => Math.round(100 * share);
  return (
    <div class="trial">
      <button
        type="button"
        name="trial"
        class="button"
        disabled={disabled}
        onClick={isRunning ? () => running.current?.abort() : run}
      >
        {isRunning ? t("workshop-stop") : t("workshop-trial")}
      </button>
      {isRunning && (
        <progress value={progress?.games} max={progress?.of} aria-label={t("workshop-trial")} />
      )}
      <p role="status" aria-busy={isRunning}>
        {progress &&
          t("workshop-result", {
            games: progress.games,
            rate: percent(progress.win_rate),
            low: percent(progress.low),
            high: percent(progress.high),
          })}
      </p>
      <Faults text={failure} />
    </div>
  );
}
