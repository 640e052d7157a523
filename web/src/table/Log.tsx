import type { LogEntry } from "../protocol";
import { hasMessage, local, signed, t, type Values } from "../ui/i18n";
import { classes, Scrollback, SeatName } from "../ui/widgets";
import type { Session } from "./session";

const MOST_LINES = 150;
// Names are put in after formatting, as elements. These private-use characters mark their places.
const SEAT_MARK = 0xe000;
const MARKS = /([\ue000-\ue0ff])/;

/** The conventions of `Narrator` in core/narration.py. */
function shown(session: Session, name: string, value: unknown): string | number {
  if (value === null) return "";
  if (name === "rival") return String.fromCharCode(SEAT_MARK + Number(value));
  if (name === "card") return session.cardName(String(value));
  if (name === "cards" || name === "foes")
    return (value as string[]).map(session.cardName).join(" + ");
  if (name === "headline") return t(`${session.table.game}-headline-${value}`);
  return typeof value === "object" ? "" : (value as string | number);
}

/** The table's own events, such as a pause, read the same in every game. */
const keyOf = (session: Session, { kind }: LogEntry) =>
  [`${session.table.game}-log-${kind}`, `table-log-${kind}`].find(hasMessage);

/** The words of the option that an event names, if it names one. */
function optionIn(session: Session, { data: { card, block, index } }: LogEntry) {
  return local(session.face(String(card))?.options?.[String(block)]?.[Number(index)]);
}

function Sentence({ session, entry }: { session: Session; entry: LogEntry }) {
  const { table } = session;
  const values: Values = {};
  for (const [name, value] of Object.entries(entry.data))
    values[name] = shown(session, name, value);
  if ("amount" in entry.data) values.signed = signed(Number(entry.data.amount));
  if (entry.seat !== null) {
    values.who = shown(session, "rival", entry.seat);
    Object.assign(values, session.traits.seatWords?.(table, entry.seat));
  }
  const parts = t(keyOf(session, entry) ?? "", values).split(MARKS);
  const option = optionIn(session, entry);
  return (
    <p class={classes("line", session.traits.logStyles[entry.kind])}>
      {parts.map((part, index) => {
        const seat = part.charCodeAt(0) - SEAT_MARK;
        return index % 2 ? <SeatName seat={seat} name={session.nameOf(seat)} /> : part;
      })}
      {option && (
        <>
          {" "}
          <q>{option}</q>
        </>
      )}
    </p>
  );
}

function latest(session: Session, most: number) {
  const log = session.log.value;
  const lines = [];
  for (let index = log.length - 1; index >= 0 && lines.length < most; index--) {
    const entry = log[index] as LogEntry;
    if (keyOf(session, entry)) {
      lines.unshift(<Sentence key={index} session={session} entry={entry} />);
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
