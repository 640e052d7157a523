// Reading a party's table, and making its moves.
import type { AdminRequest, PartyFind, PartyView } from "../../../protocol";
import type { Session } from "../../../table/session";
import type { Move } from "../../../table/traits";
import { t, type Values } from "../../../ui/i18n";

export interface Props {
  session: Session;
}

export type Gains = [seat: number, points: number][];

/** The generated types lose what is in a pair. */
export const asGains = (pairs: unknown[] = []) => pairs as Gains;

export const say = (key: string, values?: Values) => t(`wykoppp-party-${key}`, values);

export const viewOf = (session: Session) => session.table.view as PartyView;

/** A line by its key, or a notice where the host has struck it. */
export function textOf(session: Session, key: string) {
  const text = session.table.party?.texts[key];
  return text === null ? say("struck") : (text ?? "");
}

/** A headline in three parts: before its blank, in it, and after it. */
export function partsOf(session: Session, find: number) {
  const [before = "", after = ""] = textOf(session, `headline-${find}`).split("___");
  return [before, textOf(session, `ending-${find}`), after] as const;
}

/** One that is queued, or has just been named. */
export function findOf(view: PartyView, id: unknown) {
  const finds = [...view.queue, ...view.named.map(({ find }) => find)];
  return finds.find((find) => find.id === id) as PartyFind;
}

/** The moves on offer that begin so. */
export const offered = (view: PartyView, ...start: Move) =>
  view.moves.filter((move) => start.every((part, index) => move[index] === part)) as Move[];

/** Makes moves with a typed line in place of their stock one. */
export const playWith = (session: Session, text: string | undefined, ...moves: Move[]) =>
  session.command("moves", { step: session.table.step, moves, text });

export const namesOf = (session: Session, seats: number[]) => seats.map(session.nameOf).join(", ");

export const seatsWhere = (view: PartyView, holds: (player: PartyView["players"][0]) => unknown) =>
  view.players.flatMap((player, seat) => (holds(player) ? [seat] : []));

/** What a request asks for, as a heading. */
export function wordRequest(session: Session, { kind, target }: AdminRequest) {
  if (kind === "ban") return say("asks-ban", { who: session.nameOf(Number(target)) });
  if (kind === "modernise") return say("asks-modernise", { action: t(`wykoppp-move-${target}`) });
  return say("asks-remove");
}
