import type { SimWiochaView, TableView } from "../../protocol";
import { t } from "../../ui/i18n";
import type { GameModule } from "../module";
import { Board } from "./board/Board";
import { CardList } from "./cards/CardList";
import { DeckShelf } from "./cards/DeckShelf";
import { Gallery } from "./cards/Gallery";
import { ending } from "./ending";
import { describeMove } from "./moves/prompts";
import { beatsOf } from "./show/beats";
import { storyOf } from "./show/story";
import { deckWithCards, myCards, myDecks } from "./workshop/myPack";
import { PackPanel } from "./workshop/PackPanel";

const viewOf = (table: TableView) => table.view as SimWiochaView;

/** The card game. `board/` draws it, `moves/` turns taps into moves, and `cards/` draws cards. */
export const simWiocha: GameModule = {
  id: "sim-wiocha",
  icon: "barn",
  quickStart: { bots: 2, options: { news: true } },
  hasWindows: true,
  mainOptions: ["edition", "news", "fast", "first_out_ends"],
  Board,
  Gallery,
  DeckShelf,
  pages: {
    workshop: () => import("./workshop/Workshop").then((page) => page.Workshop),
    career: async () => (await import("./career/CareerPage")).loadPage(),
    review: () => import("./review/ReviewPage").then((page) => page.loadReviewPage(simWiocha)),
    puzzles: async () => (await import("./puzzles/Puzzles")).loadPage(),
  },
  scenarios: {
    sandbox: () => import("./workshop/editor/trying").then(({ parts }) => parts),
    career: async () => (await import("./career/Ending")).loadParts(),
    retry: async () => (await import("./review/retry")).loadParts(),
    puzzle: async () => (await import("./puzzles/parts")).loadParts(),
    own: async () => (await import("./scenario/ownFile")).loadParts(),
  },
  teasers: [
    async () => (await import("./career/Teaser")).loadTeaser(),
    async () => (await import("./puzzles/Daily")).loadTeaser(),
  ],
  merges: {
    career: async () => (await import("./career/progress")).mergeCareers,
    puzzles: async () => (await import("./puzzles/progress")).mergePuzzles,
  },
  workshop: {
    restore: async (backup) => (await import("./workshop/restoring")).restore(backup),
    PackPanel,
    CardList,
    ownDecks: myDecks,
    deckWithCards,
    ownCards: myCards,
  },
  describeMove,
  beats: beatsOf,
  story: storyOf,
  decider: (table) => viewOf(table).decider,
  conceal: (table) => ({ ...viewOf(table), seat: null, hand: [], aside: [], picks: [], moves: [] }),
  length({ seats, options }) {
    // From benchmarks/table_time.py.
    const limit = (Number(options.weeks) || Infinity) * seats.length;
    const [weeks, moves, windows] =
      options.edition === "first" ? [13.5, 14, 2.9] : [9.2, 11.6, 2.5];
    const turns = Math.min(weeks * seats.length - 6, limit);
    return { moves: moves * turns, windows: windows * turns, pause: 1.75 };
  },
  progress: (table) => t("sim-wiocha-week", { week: viewOf(table).week }),
  isOut: (table, seat) => Boolean(viewOf(table).players[seat]?.out),
  ending,
  logStyles: {
    week: "chapter",
    turn: "divider",
    raid: "highlight",
    anger: "highlight",
    out: "highlight",
    won: "highlight",
  },
  seatWords: (table, seat) => ({ yard: viewOf(table).players[seat]?.kind ?? "village" }),
};
