import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import type { LogEntry } from "../protocol";
import { hasMessage, t } from "../ui/i18n";
import { classes, Scrollback } from "../ui/widgets";
import { Sentence } from "./Sentence";
import type { Session } from "./session";

const MOST_LINES = 150;
// Old events are left behind so many at a time, so that the lines do not shift with each new one.
const CHUNK = 150;

/** The table's own events, such as a pause, read the same in every game. */
const keyOf = (session: Session, { kind }: LogEntry) =>
  [`${session.table.game}-log-${kind}`, `table-log-${kind}`].find(hasMessage);

function Told({ session, told }: { session: Session; told: LogEntry[] }) {
  const last = told.at(-1) as LogEntry;
  // A line seldom changes, and wording a long log again at every beat would cost frames.
  return useMemo(
    () => (
      <p class={classes("line", session.traits.logStyles[told[0]?.kind ?? ""])}>
        {told.map((entry, index) => (
          <Fragment key={index}>
            {index > 0 && " "}
            <Sentence session={session} message={keyOf(session, entry) ?? ""} entry={entry} />
          </Fragment>
        ))}
      </p>
    ),
    [told.length, told[0]?.data.amount, last.step, JSON.stringify(last.data)],
  );
}

function latest(session: Session, most: number) {
  const log = session.log.value;
  const from = Math.max(Math.floor(log.length / CHUNK) - 2, 0) * CHUNK;
  const events = log.slice(from);
  const lines =
    session.traits.story?.(events) ?? events.map((entry, at) => ({ at, told: [entry] }));
  return lines
    .map(({ at, told }) => ({ at, told: told.filter((entry) => keyOf(session, entry)) }))
    .filter(({ told }) => told.length)
    .slice(-most)
    .map(({ at, told }) => <Told key={from + at} session={session} told={told} />);
}

/** The latest events as sentences. One that the catalogues do not word is left out. */
export function Log({ session, live }: { session: Session; live?: boolean }) {
  return (
    <Scrollback class="log" label={t("table-log")} live={live}>
      {latest(session, MOST_LINES)}
    </Scrollback>
  );
}

/** The last few lines, for screens too narrow to show the log. */
export function Ticker({ session, lines }: { session: Session; lines: number }) {
  return (
    <div class="ticker narrow-only" aria-hidden="true">
      {latest(session, lines)}
    </div>
  );
}
