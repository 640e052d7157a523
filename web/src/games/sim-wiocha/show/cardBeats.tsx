import type { Face } from "../../../protocol";
import { at, centreOf, type Point, type Stage } from "../../../table/show/stage";
import { Die } from "../../../ui/Die";
import { local, t } from "../../../ui/i18n";
import { Portrait } from "../../../ui/Portrait";
import { Card } from "../cards/Card";
import { type GameEvent, isAmong } from "./events";
import { arrive, bump, fling, moved, note, popUp, scatter, shake, stamp, Token } from "./props";
import type { Script, Writer } from "./script";
import { announcedOf, handOf, pieceOf, pieceOrPlaque, plaqueOf, road, yardOf } from "./spots";

const FLIGHT_MS = 280;
// What a card's trigger may be followed by and still have done nothing that can be seen.
const NO_EFFECT = "triggered picked window raid_stage raid_over turn week set_aside end_turn";

const cardProp = (face: Face) => (
  <span class="prop-card">
    <Card face={face} />
  </span>
);

/** A rival's card is held up over the road for all to read, on its way to where it goes. */
function holdUp(stage: Stage, script: Script, event: GameEvent, ends: [Point, Point], ms: number) {
  const [from, to] = ends;
  const face = script.names.face(event.data.card);
  const keyframes = (fit: (point: Point) => Point) => {
    const shown = at(fit(road(stage)), "scale(1) rotate(-2deg)");
    return [
      { transform: at(from, "scale(.15) rotate(25deg)"), opacity: 0.5, easing: "ease-out" },
      { transform: shown, opacity: 1, offset: FLIGHT_MS / ms },
      { transform: shown, opacity: 1, offset: 1 - FLIGHT_MS / ms, easing: "ease-in" },
      { opacity: 1, offset: 0.96 },
      { transform: at(to, "scale(.25) rotate(0deg)"), opacity: 0 },
    ];
  };
  const signed = (
    <span class="prop-card">
      <Card face={face} />
      <span class="prop-owner">
        <Portrait seat={event.seat} /> <bdi>{script.names.nameOf(event.seat)}</bdi>
      </span>
    </span>
  );
  stage.prop(signed, keyframes, { ms, easing: "linear" });
}

/** One beat, so that the card is in the view at once: its owner plays on, and others can answer. */
function deal(
  script: Script,
  event: GameEvent,
  ms: number,
  find: (stage: Stage) => Element | undefined,
) {
  const isMine = script.isMine(event.seat);
  const user = script.pieceWith(event.data.pieces[0]);
  const length = isMine ? FLIGHT_MS : ms;
  script.land(length + 100, "whoosh", (stage) => {
    const landing = find(stage);
    const source = event.kind === "use" ? pieceOf(stage, user) : undefined;
    const from = source ? centreOf(source) : handOf(stage, event.seat, isMine);
    const otherwise = isAmong("play use", event)
      ? road(stage)
      : centreOf(yardOf(stage, event.seat));
    const to = landing ? centreOf(landing) : otherwise;
    const card = cardProp(script.names.face(event.data.card));
    if (isMine) fling(stage, card, [from, to], { ms: length, sizes: [0.6, 0.3] });
    else holdUp(stage, script, event, [from, to], length);
    if (isAmong("give improve", event)) bump(stage, landing, length - 60);
    else arrive(stage, landing, event.kind === "organise" ? length - 80 : FLIGHT_MS - 80);
  });
}

const organise: Writer = (script, event) => {
  const piece = script.pieceWith(event.data.pieces.at(-1));
  deal(script, event, 1050, (stage) => pieceOf(stage, piece));
};

const announce: Writer = (script, event) => {
  const { kind, seat, data } = event;
  const isDone = (next: GameEvent) => next.kind === "resolved" && next.data.id === data.id;
  // An ability that nobody can answer need not be shown to the one who used it.
  if (kind === "use" && script.isMine(seat) && script.take(isDone).length) return;
  deal(script, event, 1400, (stage) => announcedOf(stage, data.id));
};

const resolve: Writer = (script, { seat, data }) => {
  const face = script.names.face(data.card);
  const target = script.view.announced.find(({ id }) => id === data.id)?.target ?? seat;
  script.windUp(340, "whoosh", (stage) => {
    const card = announcedOf(stage, data.id);
    const from = card ? centreOf(card) : road(stage);
    const pieces = new Set(data.pieces.flatMap((number) => pieceOf(stage, number) ?? []));
    const owner = script.view.players.findIndex(({ groups, places }) =>
      [...groups, ...places].some(({ id }) => id === (data.pieces[0] ?? target)),
    );
    const other = announcedOf(stage, target) ?? plaqueOf(stage, owner < 0 ? target : owner);
    stage.animate(card, [{ opacity: 1 }, { opacity: 0 }], { ms: 160, holds: true });
    for (const aim of pieces.size ? pieces : [other]) {
      fling(stage, <Token face={face} />, [from, centreOf(aim)], { ms: 340, sizes: [1.5, 1] });
      shake(stage, aim, 320);
    }
  });
  script.land();
};

const stop: Writer = (script, { kind, data }) => {
  script.windUp(950, "stamp", (stage) => {
    const card = announcedOf(stage, data.id);
    stamp(stage, card ? centreOf(card) : road(stage), t(`sim-wiocha-beat-${kind}`), 950);
    const fall = { transform: "translateY(40px) rotate(8deg)", opacity: 0 };
    stage.animate(card, [{ transform: "none" }, fall], { ms: 200, delay: 750, holds: true });
  });
  script.land();
};

/** Names the card that acts by itself, beside it. Its effects follow at once. */
const trigger: Writer = (script, { seat, data }) => {
  const face = script.names.face(data.card);
  if (!script.peek() || isAmong(NO_EFFECT, script.peek()) || face.type === "news") return;
  if (script.peek()?.kind === "rolled") return; // the die names its card
  const number = script.pieceWith(data.pieces[0]);
  script.land(260, "tick", (stage) => {
    const piece = pieceOrPlaque(stage, number, seat);
    bump(stage, piece);
    const label = (
      <>
        <Token face={face} /> {local(face.name)}
      </>
    );
    note(stage, piece, label, 850);
  });
};

const choose: Writer = (script, { seat, data }) => {
  const option = local(script.names.face(data.card).options?.[data.block]?.[data.index]);
  if (script.isMine(seat) || !option) return;
  const said = (
    <>
      <Portrait seat={seat} /> <q>{option}</q>
    </>
  );
  script.land(800, "tick", (stage) => note(stage, plaqueOf(stage, seat), said, 1400));
};

const roll: Writer = (script, { seat, data }) => {
  const ms = 1150;
  script.windUp(ms - 200, "dice", (stage) => {
    const [from, to] = [centreOf(plaqueOf(stage, seat)), road(stage)];
    const keyframes = [
      { transform: at(from, "rotate(-620deg) scale(.4)"), easing: "ease-in" },
      { transform: at(moved(to, -20, 0), "rotate(-170deg) scale(1)"), offset: 0.22 },
      { transform: at(moved(to, -8, -26), "rotate(-70deg) scale(1.15)"), offset: 0.31 },
      { transform: at(to, "rotate(0deg) scale(1)"), offset: 0.4 },
      { transform: at(to, "rotate(0deg) scale(1)"), opacity: 1, offset: 0.9 },
      { transform: at(to, "rotate(0deg) scale(.8)"), opacity: 0 },
    ];
    const die = (
      <span class="prop-die">
        <Die roll={data.roll} />
      </span>
    );
    stage.prop(die, keyframes, { ms, easing: "linear" });
    const card = script.names.cardName(data.card);
    const words = (
      <span class="prop-note">{data.hit ? card : t("sim-wiocha-beat-miss", { card })}</span>
    );
    popUp(stage, words, moved(to, 0, stage.em * 3.4), ms * 0.65, ms * 0.35);
  });
  script.land();
};

const headline: Writer = (script, { data }) => {
  const ms = 2600;
  script.land(ms - 200, "news", (stage) => {
    const [middle, stand] = [centreOf(), stage.find("[data-news]")];
    const shown = at(middle, "rotate(-4deg) scale(1)");
    const away = at(stand ? centreOf(stand) : middle, "rotate(0deg) scale(.1)");
    const keyframes = [
      { transform: at(middle, "rotate(-900deg) scale(0)"), easing: "ease-out" },
      { transform: shown, offset: 0.2 },
      { transform: shown, opacity: 1, offset: 0.89, easing: "ease-in" },
      { transform: away, opacity: 0.3 },
    ];
    const paper = <span class="prop-paper">{cardProp(script.names.face(data.card))}</span>;
    stage.prop(paper, keyframes, { ms, easing: "linear" });
    bump(stage, stand, ms - 100);
  });
};

const rearrange: Writer = (script, { seat, data }) =>
  script.land(350, "thud", (stage) => {
    const piece = pieceOf(stage, data.pieces[0]) ?? pieceOf(stage, data.pieces.at(-1));
    bump(stage, piece ?? plaqueOf(stage, seat));
    if (piece) scatter(stage, centreOf(piece), "dust", 4);
  });

/** Cards on their way into play, along the road and to their targets. */
export const CARD_BEATS: Record<string, Writer> = {
  organise,
  improve: organise,
  give: organise,
  play: announce,
  use: announce,
  resolved: resolve,
  cancelled: stop,
  fizzled: stop,
  triggered: trigger,
  chose: choose,
  rolled: roll,
  headline,
  join: rearrange,
  split: rearrange,
  hire: rearrange,
  recall: rearrange,
  move: rearrange,
};
