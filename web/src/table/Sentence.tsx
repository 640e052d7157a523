import { untracked } from "@preact/signals";
import type { LogEntry } from "../protocol";
import { local, signed, t, type Values } from "../ui/i18n";
import { SeatName } from "../ui/widgets";
import type { Session } from "./session";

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
  if (name === "headline") return t(`${session.state.peek()?.game}-headline-${value}`);
  return typeof value === "object" ? "" : (value as string | number);
}

/** The words of the option that an event names, if it names one. */
function optionIn(session: Session, { data: { card, block, index } }: LogEntry) {
  return local(session.face(String(card))?.options?.[String(block)]?.[Number(index)]);
}

/** A message about an event, with each name in its seat's colour. */
export function Sentence(props: { session: Session; message: string; entry: LogEntry }) {
  const { session, message, entry } = props;
  const values: Values = {};
  for (const [name, value] of Object.entries(entry.data))
    values[name] = shown(session, name, value);
  if ("amount" in entry.data) values.signed = signed(Number(entry.data.amount));
  if (entry.seat !== null) {
    values.who = shown(session, "rival", entry.seat);
    const { seat } = entry;
    Object.assign(
      values,
      untracked(() => session.traits.seatWords?.(session.table, seat)),
    );
  }
  const option = optionIn(session, entry);
  const parts = t(message, values).split(MARKS);
  return (
    <>
      {parts.map((part, index) => {
        const seat = part.charCodeAt(0) - SEAT_MARK;
        if (index % 2 === 0) return part;
        const name = session.formerName(seat, entry.step) ?? session.nameOf(seat);
        return <SeatName key={index} seat={seat} name={name} />;
      })}
      {option && (
        <>
          {" "}
          <q>{option}</q>.
        </>
      )}
    </>
  );
}
