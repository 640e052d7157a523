import "./props.css";
import type { ComponentChild, ComponentChildren } from "preact";
import type { Face } from "../../../protocol";
import { at, centreOf, type Point, type Stage } from "../../../table/show/stage";
import { Icon } from "../../../ui/widgets";

export type Tone = "good" | "bad" | "gold" | "plain";

const SPRING = "cubic-bezier(.2, 1.5, .5, 1)";
const MOST_COINS = 6;

export const moved = ({ x, y }: Point, dx: number, dy: number) => ({ x: x + dx, y: y + dy });

/** A card's picture on a disc of its type's colour. */
export function Token({ face }: { face: Face }) {
  return (
    <span class="prop-token" style={{ background: `var(--${face.type})` }}>
      <Icon name={face.icon} />
    </span>
  );
}

/** Pops up at a point, stays to be read, and drifts off. It keeps within the screen. */
export function popUp(stage: Stage, content: ComponentChild, where: Point, ms: number, delay = 0) {
  const keyframes = (fit: (point: Point) => Point) => [
    { transform: at(fit(where), "scale(.3)"), opacity: 0, easing: SPRING },
    { transform: at(fit(where), "scale(1)"), opacity: 1, offset: Math.min(220 / ms, 0.4) },
    { transform: at(fit(moved(where, 0, -6)), "scale(1)"), opacity: 1, offset: 1 - 160 / ms },
    { transform: at(fit(moved(where, 0, -22)), "scale(.95)"), opacity: 0 },
  ];
  stage.prop(content, keyframes, { ms, delay, easing: "linear" });
}

/** A figure or a word over an element. */
export function shout(
  stage: Stage,
  over: Element | undefined,
  text: string,
  tone: Tone,
  delay = 0,
) {
  const words = <span class={`prop-shout is-${tone}`}>{text}</span>;
  if (over) popUp(stage, words, moved(centreOf(over), 0, -14), 1000, delay);
}

/** A slip of paper beside an element, on the side that has more room. */
export function note(
  stage: Stage,
  by: Element | undefined,
  content: ComponentChildren,
  ms: number,
) {
  const centre = centreOf(by);
  const reach = Math.min(by?.getBoundingClientRect().height ?? 0, 110) / 2 + stage.em * 1.7;
  const where = moved(centre, 0, centre.y < innerHeight / 2 ? reach : -reach);
  popUp(stage, <span class="prop-note">{content}</span>, where, ms);
}

/** A ribbon that sweeps across the middle of the table. */
export function ribbon(stage: Stage, content: ComponentChildren, tone: Tone, ms: number) {
  const middle = centreOf(stage.find("[data-road]"));
  const pose = (dx: number) => at(moved(middle, dx * stage.em, 0), "rotate(-3deg)");
  const keyframes = [
    { transform: pose(-14), opacity: 0, easing: "ease-out" },
    { transform: pose(-0.4), opacity: 1, offset: 0.18 },
    { transform: pose(0.4), opacity: 1, offset: 0.84, easing: "ease-in" },
    { transform: pose(14), opacity: 0 },
  ];
  const band = <span class={`prop-ribbon is-${tone}`}>{content}</span>;
  stage.prop(band, keyframes, { ms, easing: "linear" });
}

/** Throws something in an arc. `sizes` are its scales at the start and at the end. */
export function fling(
  stage: Stage,
  content: ComponentChild,
  [from, to]: [Point, Point],
  { ms = 400, delay = 0, sizes = [1, 1], spin = 0 },
) {
  const [first = 1, last = 1] = sizes;
  const lift = Math.min(Math.hypot(to.x - from.x, to.y - from.y) / 4, 70);
  const keyframes = [0, 0.12, 0.3, 0.5, 0.7, 0.9, 1].map((share) => {
    const point = moved(from, (to.x - from.x) * share, (to.y - from.y) * share);
    const pose = `scale(${first + (last - first) * share}) rotate(${spin * share}deg)`;
    const transform = at(moved(point, 0, -4 * lift * share * (1 - share)), pose);
    return { transform, offset: share, opacity: share % 1 ? 1 : 0 };
  });
  stage.prop(content, keyframes, { ms, delay, easing: "ease-in-out" });
}

/** A few bottles, more for a larger sum, each from the next of the sources. */
export function coins(stage: Stage, sources: Point[], to: Point, amount: number) {
  const coin = () => (
    <span class="prop-coin">
      <Icon name="wine-bottle" />
    </span>
  );
  for (let index = 0; index < Math.min(amount, MOST_COINS); index++) {
    const from = moved(sources[index % sources.length] ?? to, ((index % 3) - 1) * 9, 0);
    fling(stage, coin(), [from, to], { ms: 340, delay: index * 35, spin: 200 });
  }
}

/** Bits that fly out from a point, and fall. */
export function scatter(stage: Stage, from: Point, kind: "dust" | "brick" | "star", count: number) {
  for (let index = 0; index < count; index++) {
    const angle = (index / count) * 2 * Math.PI + 0.4;
    const reach = stage.em * (index % 2 ? 2.6 : 4);
    const peak = moved(from, Math.cos(angle) * reach, Math.sin(angle) * reach * 0.6 - stage.em);
    const end = moved(peak, Math.cos(angle) * 12, stage.em * (kind === "dust" ? -0.6 : 2.5));
    const keyframes = [
      { transform: at(from, "scale(.4) rotate(0deg)"), easing: "ease-out" },
      { transform: at(peak, `scale(1) rotate(${index * 50}deg)`), opacity: 1, easing: "ease-in" },
      { transform: at(end, `scale(1.1) rotate(${index * 90}deg)`), opacity: 0 },
    ];
    stage.prop(<span class={`prop-${kind}`} />, keyframes, { ms: 650, easing: "linear" });
  }
}

/** Slams a rubber stamp down. */
export function stamp(stage: Stage, where: Point, text: string, ms: number) {
  const keyframes = (fit: (point: Point) => Point) => [
    { transform: at(fit(where), "rotate(-24deg) scale(3)"), opacity: 0, easing: "ease-in" },
    { transform: at(fit(where), "rotate(-9deg) scale(1)"), opacity: 1, offset: 130 / ms },
    { transform: at(fit(where), "rotate(-9deg) scale(1)"), opacity: 1, offset: 0.88 },
    { transform: at(fit(where), "rotate(-9deg) scale(1)"), opacity: 0 },
  ];
  stage.prop(<span class="prop-stamp">{text}</span>, keyframes, { ms, easing: "linear" });
}

export function bump(stage: Stage, element: Element | undefined, delay = 0) {
  const keyframes = ["none", "scale(1.22)", "none"].map((transform) => ({ transform }));
  stage.animate(element, keyframes, { ms: 300, delay });
}

export function shake(stage: Stage, element: Element | undefined, delay = 0) {
  const keyframes = [0, -7, 6, -5, 3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  stage.animate(element, keyframes, { ms: 380, delay, easing: "linear" });
}

/** Keeps an element that is already in the view out of sight until its prop gets there. */
export function arrive(stage: Stage, element: Element | undefined, delay: number) {
  const keyframes = [
    { transform: "scale(1.35)", opacity: 0 },
    { transform: "none", opacity: 1 },
  ];
  stage.animate(element, keyframes, { ms: 200, delay });
}
