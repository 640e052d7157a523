import type { BoardView, FindView, LogEntry, WykopppView } from "../../protocol";

export const DRUNK = 1;
/** The mood that is shown while its die is in the air, or a ban is sat out. */
export const NO_MOOD = 0;

/** The view with one seat's turn just begun. */
export const turnOf = (view: WykopppView, active: number, mood = NO_MOOD): WykopppView => ({
  ...view,
  active,
  mood,
  phase: "action",
});

/** The view one event later. What only the rules can work out is copied from the view `after`. */
export function advance(view: WykopppView, event: LogEntry, after: WykopppView): WykopppView {
  const data = event.data as Record<string, number>;
  const seat = data.owner ?? event.seat ?? 0;
  const { finds, score, followers } = view.players[seat] as BoardView;
  const board = (changes: Partial<BoardView>, whose = seat) => ({
    ...view,
    players: view.players.map((each, index) => (index === whose ? { ...each, ...changes } : each)),
  });
  const later = after.players[seat]?.finds ?? [];
  const settled = later.find(({ id }) => id === data.find);
  const changed = (changes?: Partial<FindView>) =>
    finds.map((find) => (find.id === data.find ? { ...find, ...changes } : find));
  const scored = { score: data.score ?? score };
  const removed = { ...scored, finds: finds.filter(({ id }) => id !== data.find) };

  switch (event.kind) {
    case "round":
      return { ...view, round: data.round ?? view.round };
    case "mood":
      return { ...turnOf(view, seat, data.roll), bonus_action: after.bonus_action };
    case "skipped":
      return turnOf(board({ banned: false }), seat);
    case "microblog":
      return board({ ...scored, followers: data.followers ?? followers });
    case "search": {
      const found = later.filter(({ id }) => (event.data.finds as number[]).includes(id));
      return board({ ...scored, finds: [...finds, ...found] });
    }
    case "dig":
    case "bury": // the score of a deciding vote waits for the event that follows
      return board({ finds: changed({ votes: data.votes }) });
    case "add_comment":
    case "remove_comment":
    case "front":
    case "hot":
      return board({ ...scored, finds: changed(settled) });
    case "buried":
      return board(removed);
    case "glass_ban":
      return board({ banned: true });
    case "admin": {
      const { verdict, request } = event.data;
      if (verdict === "banned") return board({ banned: true }, event.seat ?? 0);
      if (verdict !== "granted") return view;
      if (request === "ban") return board({ banned: true }, data.rival);
      return request === "remove" ? board(removed) : { ...view, blocked: after.blocked };
    }
    default:
      return view;
  }
}
