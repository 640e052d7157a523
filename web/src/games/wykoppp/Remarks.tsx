// The lines that players may add to finds. Each is a line of the chat that is `about` one.
import { useState } from "preact/hooks";
import type { ChatLine } from "../../protocol";
import type { Session } from "../../table/session";
import { t } from "../../ui/i18n";
import { Dialog, SeatName } from "../../ui/widgets";

const LONGEST = 100; // as the server has it
const MOST_SHOWN = 2;
const DEEDS = ["search", "vote", "comment", "add_comment", "microblog", "admin", "pass"];

/** A find, and the seat that may add a line to it. */
export interface Invitation {
  find: number;
  seat: number;
}

/** What this device last found or commented on, until it takes another action or has its say. */
export function invitationAt(session: Session): Invitation | undefined {
  const { my_seats, status } = session.table;
  const last = session.log.value
    .filter(({ kind, seat }) => DEEDS.includes(kind) && my_seats.includes(seat ?? -1))
    .at(-1);
  if (status !== "playing" || !last || last.kind === "admin") return undefined;
  const { seat, data } = last;
  const find = (data.finds as number[] | undefined)?.at(-1) ?? (data.find as number | undefined);
  if (find === undefined || seat === null) return undefined;
  const isSaid = session.chat.value.some((line) => line.about === find && line.seat === seat);
  return isSaid ? undefined : { find, seat };
}

/** The latest lines under a find. */
export function Remarks({ lines }: { lines: ChatLine[] }) {
  return (
    <>
      {lines.slice(-MOST_SHOWN).map(({ number, seat, name, text }) => (
        <p key={number} class="remark">
          <SeatName seat={seat} name={name} />: <bdi>{text}</bdi>
        </p>
      ))}
    </>
  );
}

/** Asks for a line. The game goes on behind it. */
export function RemarkForm(
  props: Invitation & { session: Session; headline: string; onClose(): void },
) {
  const [text, setText] = useState("");
  const send = (event: Event) => {
    event.preventDefault();
    if (text.trim()) props.session.command("say", { text, about: props.find, seat: props.seat });
    props.onClose();
  };
  return (
    <Dialog title={props.headline} class="remarking" onClose={props.onClose}>
      <form class="link" onSubmit={send}>
        <input
          name="remark"
          autofocus
          autocomplete="off"
          maxLength={LONGEST}
          aria-label={t("wykoppp-write")}
          placeholder={t("wykoppp-write-hint", { most: LONGEST })}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          {t("chat-send")}
        </button>
      </form>
    </Dialog>
  );
}
