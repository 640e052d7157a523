// A moment of a review as a session that the board can draw, with two moves marked on it.
import { batch } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type {
  ChancePoint,
  GroupView,
  Mistake,
  NamedMove,
  Order,
  SimWiochaView,
} from "../../../protocol";
import { Session } from "../../../table/session";
import type { GameTraits } from "../../../table/traits";
import { intentsOf } from "../moves/intents";
import { pieceOf } from "../moves/lookup";
import { forecast, type Pair } from "../moves/plan";
import type { Reviewed } from "./useReview";

export type Side = "made" | "better";

/** What a line names on the table. A raid's orders are the one kind of move that no tap makes. */
function spotsOf(view: SimWiochaView, line: NamedMove[]) {
  return intentsOf({ ...view, moves: line.map(({ move }) => move) }).flatMap((intent) => {
    if (intent.verb === "choose") return [intent.action, intent.target];
    const isOrder = view.prompt === "raid" && intent.verb !== "attack" && intent.move.length > 1;
    return [isOrder ? `piece:${intent.move[1]}` : intent.subject, intent.target];
  });
}

/** The raid on the road as that line would have it, with its pairs or its orders. */
function raidAfter(view: SimWiochaView, line: NamedMove[]) {
  const moves = line.map(({ move }) => move).filter(([verb]) => verb !== "done");
  const [verb, first] = moves[0] ?? [];
  if (verb === "raid" || (verb === "attack" && view.raid?.stage === "pairing")) {
    const group = (id: unknown) => pieceOf(view, Number(id)) as GroupView;
    const attacks = moves.filter(([verb]) => verb === "attack");
    const pairs = attacks.map(([, one, other]): Pair => [group(one), group(other)]);
    return forecast(view, view.raid?.victim ?? Number(first), pairs);
  }
  if (view.prompt !== "raid" || !view.raid || verb === "attack") return view.raid;
  const orders = moves.map(([outcome, group, place = 0]) => ({ outcome, group, place }) as Order);
  return { ...view.raid, orders: [...view.raid.orders, ...orders] };
}

export class MomentSession extends Session {
  constructor(
    private readonly game: Pick<Reviewed, "table" | "faces">,
    traits: GameTraits,
    view: SimWiochaView,
    mistake?: Mistake,
  ) {
    super("replay", () => traits);
    this.faces.value = new Map(game.faces.map((face) => [face.id, face]));
    this.draw(view);
    if (mistake) this.mark(mistake, "made");
  }

  /** Lays one of the two moves out. What only the other concerns stays marked too. */
  mark(mistake: Mistake, side: Side) {
    const { view } = mistake;
    const marks = new Map<string | undefined, string>();
    for (const each of [side === "made" ? "better" : "made", side] as Side[])
      for (const spot of spotsOf(view, mistake[each])) marks.set(spot, `marked-${each}`);
    batch(() => {
      this.marks.value = marks;
      this.draw({ ...view, raid: raidAfter(view, mistake[side]) });
    });
  }

  private draw(view: SimWiochaView) {
    const still = { status: "playing" as const, awaited: false, awaited_seats: [] };
    this.state.value = { ...this.game.table, ...still, view: { ...view, moves: [] } };
  }
}

/** A session for as long as that moment is shown. */
export function useMoment(reviewed: Reviewed, traits: GameTraits, moment: Mistake | ChancePoint) {
  const mistake = "made" in moment ? moment : undefined;
  const session = useMemo(
    () => new MomentSession(reviewed, traits, moment.view, mistake),
    [moment.at, Boolean(mistake)],
  );
  useEffect(() => () => session.close(), [session]);
  return session;
}
