import type { Face, Mark } from "../../../protocol";
import { at, centreOf, type Point, type Stage } from "../../../table/show/stage";
import { signed, t } from "../../../ui/i18n";
import { Portrait } from "../../../ui/Portrait";
import { Icon } from "../../../ui/widgets";
import { markText } from "../moves/lookup";
import { Barrow } from "./Barrow";
import { type GameEvent, isAmong, sumOf } from "./events";
import { bump, coins, fling, moved, note, ribbon, scatter, shake, shout, Token } from "./props";
import type { Script, Writer } from "./script";
import { angerOf, pieceOf, pieceOrPlaque, plaqueOf, purseOf, road, yardOf } from "./spots";

const COINS_MS = 380;

export const yardKind = (script: Script, seat: number) =>
  script.view.players[seat]?.kind ?? "village";

const turn: Writer = (script, { seat }) => {
  script.take((event) => isAmong("draw drawn reshuffle", event));
  const isMine = script.isMine(seat);
  const words = (
    <>
      <Portrait seat={seat} />
      <bdi>{isMine ? t("sim-wiocha-beat-your-turn") : script.names.nameOf(seat)}</bdi>
    </>
  );
  script.land(550, "turn", (stage) => {
    ribbon(stage, words, isMine ? "gold" : "plain", 850);
    bump(stage, plaqueOf(stage, seat));
  });
};

function showSum(stage: Stage, seat: number, amount: number) {
  bump(stage, purseOf(stage, seat));
  shout(stage, purseOf(stage, seat), signed(amount), amount < 0 ? "bad" : "gold");
}

/** A turn's income is one sum, with whatever the yard's own cards add to it. */
const earn: Writer = (script, first) => {
  const { seat } = first;
  const isGain = (event?: GameEvent) => event?.seat === seat && isAmong("gain collect", event);
  const adds = (event: GameEvent) =>
    first.kind === "income" && event.kind === "triggered" && isGain(script.peek(1));
  const events = [first, ...script.take((event) => isGain(event) || adds(event))];
  const amount = sumOf(events.filter(({ kind }) => kind !== "triggered"));
  if (!amount) return;
  const pour = (stage: Stage) => {
    const numbers = events.flatMap(({ data }) => data.pieces ?? []);
    const pieces = numbers.flatMap((number) => pieceOf(stage, number) ?? []);
    const sources = pieces.length ? pieces.map(centreOf) : [road(stage)];
    coins(stage, sources, centreOf(purseOf(stage, seat)), amount);
  };
  const isMyTap = first.kind === "collect" && script.isMine(seat);
  if (!isMyTap) script.windUp(COINS_MS, undefined, pour);
  script.land(250, "coins", (stage) => {
    if (isMyTap) pour(stage);
    showSum(stage, seat, amount);
  });
};

const pay: Writer = (script, first) => {
  const events = [first, ...script.take((event) => isAmong(`${first.kind} debt`, event))];
  script.land(first.kind === "upkeep" ? 350 : 650, "pay", (stage) => {
    for (const { kind, seat, data } of events) {
      const purse = purseOf(stage, seat);
      if (kind === "debt")
        note(stage, purse, t("sim-wiocha-beat-debt", { amount: data.amount }), 1300);
      else {
        coins(stage, [centreOf(purse)], road(stage), data.amount);
        showSum(stage, seat, -data.amount);
      }
    }
  });
};

const steal: Writer = (script, { seat, data: { rival, amount } }) => {
  script.windUp(COINS_MS, undefined, (stage) =>
    coins(stage, [centreOf(purseOf(stage, seat))], centreOf(purseOf(stage, rival)), amount),
  );
  script.land(350, "pay", (stage) => {
    showSum(stage, seat, -amount);
    showSum(stage, rival, amount);
  });
};

const fist = () => (
  <span class="prop-fist">
    <Icon name="fist" />
  </span>
);

const anger: Writer = (script, first) => {
  const { seat, data } = first;
  const isAlike = (each: GameEvent) =>
    each.kind === "anger" && each.seat === seat && each.data.cause === data.cause;
  const events = [first, ...script.take(isAlike)];
  const cards = new Set(events.map((each) => script.names.cardName(each.data.card)));
  const amount = sumOf(events);
  const yard = yardKind(script, seat);
  const words = t("sim-wiocha-beat-anger", {
    amount,
    yard,
    cause: data.cause,
    card: [...cards].join(", "),
  });
  script.windUp(420, "grumble", (stage) => {
    const to = centreOf(angerOf(stage, seat));
    for (let index = 0; index < Math.min(amount, 5); index++) {
      fling(stage, fist(), [road(stage), to], { ms: 420, delay: index * 60, sizes: [2.2, 0.7] });
    }
  });
  script.land(950, "thud", (stage) => {
    shake(stage, plaqueOf(stage, seat));
    bump(stage, angerOf(stage, seat));
    note(stage, plaqueOf(stage, seat), <b class="is-bad">{words}</b>, 1600);
  });
};

const calm: Writer = (script, { seat, data: { amount } }) =>
  script.land(800, "up", (stage) => {
    const words = t("sim-wiocha-beat-calm", { amount, yard: yardKind(script, seat) });
    bump(stage, angerOf(stage, seat));
    note(stage, plaqueOf(stage, seat), <b class="is-good">{words}</b>, 1200);
  });

const mark: Writer = (script, first) => {
  const events = [first, ...script.take(({ kind }) => kind === "marked")];
  script.land(500, first.data.amount > 0 ? "up" : "down", (stage) => {
    const shown = new Set<Element | undefined>();
    for (const { seat, data } of events) {
      const piece = pieceOrPlaque(stage, data.pieces[0], seat);
      if (shown.has(piece)) continue;
      shown.add(piece);
      const words = markText({ ...data, kind: data.mark } as Mark);
      const isGood = data.amount > 0 && data.mark !== "demolition";
      shout(
        stage,
        piece,
        data.mark === "strength" ? signed(data.amount) : words,
        isGood ? "good" : "bad",
      );
      (isGood ? bump : shake)(stage, piece);
    }
  });
};

/** Sends a card's token spinning off the top of the screen. */
function boot(stage: Stage, face: Face, from: Element | undefined, size: number) {
  const start = centreOf(from);
  const end = { x: start.x + (start.x < innerWidth / 2 ? 1 : -1) * stage.em * 9, y: -40 };
  fling(stage, <Token face={face} />, [start, end], {
    ms: 700,
    sizes: [size, size / 2],
    spin: 720,
  });
}

/** The building shakes, breaks into slabs and falls. */
function crumble(stage: Stage, face: Face, where: Point) {
  const slabs = ["0 0, 55% 0, 40% 50%, 0 60%", "55% 0, 100% 0, 100% 45%, 40% 50%"];
  slabs.push("0 60%, 40% 50%, 60% 100%, 0 100%", "40% 50%, 100% 45%, 100% 100%, 60% 100%");
  for (const [index, outline] of slabs.entries()) {
    const side = index % 2 ? 1 : -1;
    const fallen = moved(where, side * stage.em * 1.6, stage.em * (index < 2 ? 3.4 : 1.6));
    const keyframes = [
      ...[0, -4, 4, -3, 0].map((dx, tick) => ({
        transform: at(moved(where, dx, 0), "rotate(0deg)"),
        offset: tick * 0.08,
        easing: "ease-in",
      })),
      { opacity: 1, offset: 0.8 },
      { transform: at(fallen, `rotate(${side * 40}deg)`), opacity: 0 },
    ];
    const slab = (
      <span class="prop-house" style={{ clipPath: `polygon(${outline})` }}>
        <Icon name={face.icon} />
      </span>
    );
    stage.prop(slab, keyframes, { ms: 1000, easing: "linear" });
  }
  scatter(stage, moved(where, 0, stage.em), "dust", 5);
  scatter(stage, where, "brick", 6);
}

const remove: Writer = (script, { seat, data }) => {
  const face = script.names.face(data.cards[0] ?? "");
  const isPlace = face.type === "place";
  script.windUp(isPlace ? 1000 : 650, isPlace ? "crumble" : "stamp", (stage) => {
    const piece = pieceOf(stage, data.pieces[0]);
    stage.animate(piece, [{ opacity: 1 }, { opacity: 0 }], { ms: 80, holds: true });
    shake(stage, plaqueOf(stage, seat));
    const from = piece ?? (isPlace ? stage.find("[data-road]") : plaqueOf(stage, seat));
    if (isPlace) crumble(stage, face, centreOf(from));
    else {
      boot(stage, face, from, 1.6);
      scatter(stage, centreOf(from), "star", 5);
    }
    note(stage, from, <s>{data.cards.map(script.names.cardName).join(" + ")}</s>, 1000);
  });
  script.land();
};

const disarm: Writer = (script, { seat, data }) => {
  const number = script.pieceWith(data.pieces[1]);
  script.land(450, "down", (stage) => {
    const holder = pieceOrPlaque(stage, number, seat);
    boot(stage, script.names.face(data.card), holder, 1);
    note(stage, holder, <s>{script.names.cardName(data.card)}</s>, 900);
  });
};

const transfer: Writer = (script, { seat, data }) => {
  const face = script.names.face(data.cards[0] ?? "");
  script.windUp(750, "march", (stage) => {
    const piece = pieceOf(stage, data.pieces[0]);
    const [from, to] = [piece ?? plaqueOf(stage, seat), yardOf(stage, data.rival)];
    stage.animate(piece, [{ opacity: 1 }, { opacity: 0 }], { ms: 100, holds: true });
    fling(stage, <Token face={face} />, [centreOf(from), centreOf(to)], {
      ms: 750,
      sizes: [1.7, 1.4],
    });
  });
  script.land(450, "thud", (stage) => {
    const piece = pieceOrPlaque(stage, data.pieces[0], data.rival);
    bump(stage, piece);
    note(stage, piece, t("sim-wiocha-beat-moved", { card: script.names.cardName(face.id) }), 1100);
  });
};

const discard: Writer = (script, { seat, data: { amount } }) => {
  script.take(({ kind }) => kind === "discarded");
  const words = t("sim-wiocha-beat-discard", { amount });
  if (amount)
    script.land(500, "down", (stage) => shout(stage, plaqueOf(stage, seat), words, "bad"));
};

/** The villagers wheel their head across the table and out of the region. */
const wheelOut: Writer = (script, { kind, seat }) => {
  const ms = 2600;
  script.land(ms, "flop", (stage) => {
    const { y } = centreOf();
    const steps = 18;
    const keyframes = Array.from({ length: steps + 1 }, (_, step) => {
      const x = -9 * stage.em + ((innerWidth + 18 * stage.em) * step) / steps;
      return { transform: at({ x, y: y - (step % 2) * 5 }, `rotate(${step % 2 ? -1.5 : 1}deg)`) };
    });
    const words = t(`sim-wiocha-beat-${kind}`, { who: script.names.nameOf(seat) });
    const fade = [0, 1, 1, 1, 1, 1, 1, 1, 0].map((opacity) => ({
      opacity,
      transform: at({ x: innerWidth / 2, y: y + stage.em }),
    }));
    stage.prop(<span class="prop-lane">{words}</span>, fade, { ms, easing: "linear" });
    stage.prop(<Barrow seat={seat} />, keyframes, { ms, easing: "cubic-bezier(.2, .5, .8, .5)" });
  });
};

/** What befalls a yard: its turn, its money, its anger and its losses. */
export const YARD_BEATS: Record<string, Writer> = {
  week(script, { data: { week } }) {
    if (script.peek()?.kind === "headline") return;
    script.land(650, "tick", (stage) =>
      ribbon(stage, t("sim-wiocha-week", { week }), "plain", 750),
    );
  },
  turn,
  income: earn,
  collect: earn,
  gain: earn,
  pay,
  upkeep: pay,
  smash: pay,
  income_lost: pay,
  diverted: steal,
  anger,
  calm,
  marked: mark,
  removed: remove,
  gear_lost: disarm,
  transferred: transfer,
  discard,
  out: wheelOut,
  resign: wheelOut,
  won(script) {
    script.take(({ kind }) => kind === "won");
    script.land(900, "fanfare");
  },
};
