import type { ComponentChildren } from "preact";
import type { PartyFind } from "../../../protocol";
import { Portrait } from "../../../ui/Portrait";
import { SeatName } from "../../../ui/widgets";
import { FindCard, VoteBox } from "../site/parts";
import { type Props, partsOf, textOf } from "./party";

/** With `ending` in its blank, or else the one that was posted. */
export function Headline({ session, id, ending }: Props & { id: number; ending?: string }) {
  const [before, posted, after] = partsOf(session, id);
  const words = ending ?? posted;
  return (
    <>
      {before}
      <mark class={words ? "" : "blank"}>
        <bdi>{words || "_____"}</bdi>
      </mark>
      {after}
    </>
  );
}

/** A seat's face and name. */
export function Who({ session, seat }: Props & { seat: number }) {
  return (
    <span class="party-who">
      <Portrait seat={seat} /> <SeatName seat={seat} name={session.nameOf(seat)} />
    </span>
  );
}

interface FindProps extends Props {
  find: PartyFind;
  /** In place of its votes. */
  box?: ComponentChildren;
  isFront?: boolean;
  stamp?: string;
  class?: string;
  controls?: ComponentChildren;
  children?: ComponentChildren;
}

/** A find with its comments. */
export function Find({ session, find, box, children, ...card }: FindProps) {
  return (
    <FindCard
      {...card}
      id={find.id}
      box={box ?? <VoteBox votes={find.votes} />}
      headline={<Headline session={session} id={find.id} />}
    >
      {find.lines.map(({ id, seat }) => (
        <p key={id} class="one-liner">
          <Who session={session} seat={seat} /> <bdi>{textOf(session, `comment-${id}`)}</bdi>
        </p>
      ))}
      {children}
    </FindCard>
  );
}
