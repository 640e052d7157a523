import "./wykoppp.css";
import type { TableView, WykopppView } from "../../protocol";
import { t } from "../../ui/i18n";
import type { GameModule } from "../module";
import { Board } from "./Board";
import { beats } from "./beats";
import { ending } from "./ending";
import { Logo } from "./site/parts";
import { storyOf } from "./story";

const viewOf = (table: TableView) => table.view as WykopppView;

/** The dice game. Each control asks `offers.ts` whether the server offers its move. */
export const wykoppp: GameModule = {
  id: "wykoppp",
  icon: "spade",
  quickStart: { bots: 3, options: { rules: "balanced" } },
  hasWindows: false,
  chore: "empty_glass",
  mainOptions: ["rules", "rounds", "glass"],
  Logo,
  Board,
  beats,
  story: storyOf,
  isOnPaper: true,
  describeMove(session, [verb, first, second]) {
    const view = viewOf(session.table);
    const headline = (id: unknown) => {
      const find = view.players.flatMap((player) => player.finds).find((each) => each.id === id);
      return t(`wykoppp-headline-${find?.headline}`);
    };
    const label = t(`wykoppp-move-${verb}`);
    if (verb !== "admin") return first === undefined ? label : `${label} → ${headline(first)}`;
    const aims: Record<string, () => string> = {
      remove: () => headline(second),
      ban: () => session.nameOf(Number(second)),
      modernise: () => t(`wykoppp-move-${second}`),
    };
    return [label, t(`wykoppp-request-${first}`), aims[String(first)]?.()].join(" → ");
  },
  // From benchmarks/table_time.py.
  length: ({ seats, options }) => ({
    moves: 2.8 * seats.length * Number(options.rounds),
    windows: 0,
    pause: 1.5,
  }),
  progress(table) {
    const { round, rounds } = viewOf(table);
    return t("wykoppp-round", { round, rounds });
  },
  isOut: (table, seat) => Boolean(viewOf(table).players[seat]?.out),
  ending,
  logStyles: {
    round: "chapter",
    mood: "divider",
    skipped: "divider",
    front: "highlight",
    hot: "highlight",
    won: "highlight",
  },
};
