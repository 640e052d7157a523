import type { LogEntry } from "../protocol";
import { hasMessage, t } from "../ui/i18n";
import { classes, Scrollback } from "../ui/widgets";
import { Sentence } from "./Sentence";
import type { Session } from "./session";

const MOST_LINES = 150;

/** The table's own events, such as a pause, read the same in every game. */
const keyOf = (session: Session, { kind }: LogEntry) =>
  [`${session.table.game}-log-${kind}`, `table-log-${kind}`].find(hasMessage);

function Line({ session, entry }: { session: Session; entry: LogEntry }) {
  return (
    <p class={classes("line", session.traits.logStyles[entry.kind])}>
      <Sentence session={session} message={keyOf(session, entry) ?? ""} entry={entry} />
    </p>
  );
}

function latest(session: Session, most: number) {
  const log = session.log.value;
  const lines = [];
  for (let index = log.length - 1; index >= 0 && lines.length < most; index--) {
    const entry = log[index] as LogEntry;
    if (keyOf(session, entry)) {
      lines.unshift(<Line key={index} session={session} entry={entry} />);
    }
  }
  return lines;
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
