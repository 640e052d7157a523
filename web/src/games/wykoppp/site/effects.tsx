// What beats draw on the stage, in every preset.
import type { ComponentChildren } from "preact";
import { at, centreOf, type Stage } from "../../../table/show/stage";
import { Die } from "../../../ui/Die";
import { classes } from "../../../ui/widgets";

const TUMBLE_MS = 420;
const FACES_SEEN = 4;
const CONFETTI = 24;

/** A die tumbles from an element to the middle, through other faces, and rests over its caption. */
export function rollDie(
  stage: Stage,
  roll: number,
  { from, caption, ms }: { from?: Element; caption: ComponentChildren; ms: number },
) {
  const rest = centreOf();
  const landed = Math.min(TUMBLE_MS / ms, 0.6);
  const faces = Array.from({ length: FACES_SEEN }, (_, turn) => ((roll + turn) % 6) + 1);
  const die = stage.prop(
    <span class="thrown-die">
      {[roll, ...faces].map((face) => (
        <Die key={face} roll={face} />
      ))}
    </span>,
    [
      { transform: at(centreOf(from), "rotate(-540deg) scale(0.3)"), easing: "ease-out" },
      { transform: at(rest, "rotate(14deg) scale(1.2)"), offset: landed * 0.8 },
      { transform: at(rest, "rotate(0deg) scale(1)"), offset: landed },
      { transform: at(rest, "rotate(0deg) scale(1)") },
    ],
    { ms, easing: "linear" },
  );
  // The true face is at the bottom of the pile, and the others are taken off it one by one.
  [...die.querySelectorAll(".die")].slice(1).forEach((face, index) => {
    const shownFor = landed * ms * (1 - index / FACES_SEEN) * 0.8;
    stage.animate(face, [{ opacity: 1 }, { opacity: 1 }], { ms: shownFor });
  });
  const below = { x: rest.x, y: rest.y + 5 * stage.em };
  stage.prop(
    <span class="die-caption">{caption}</span>,
    [
      { transform: at(below), opacity: 0 },
      { transform: at(below), opacity: 0, offset: landed * 0.8 },
      { transform: at(below), opacity: 1, offset: landed },
      { transform: at(below), opacity: 1 },
    ],
    { ms, easing: "linear" },
  );
}

/** A vote, a comment or a follower flies in an arc from one element to another. */
export function fly(
  stage: Stage,
  sign: ComponentChildren,
  flight: { from?: Element; to?: Element; isDown?: boolean; ms: number; delay?: number },
) {
  const [from, to] = [centreOf(flight.from), centreOf(flight.to)];
  const top = { x: (from.x + to.x) / 2 + 2 * stage.em, y: (from.y + to.y) / 2 - stage.em };
  stage.prop(
    <span class={classes("flying-vote", flight.isDown && "down")}>{sign}</span>,
    [
      { transform: at(from, "scale(0.5)"), opacity: 0 },
      { transform: at(top, "scale(1.4)"), opacity: 1 },
      { transform: at(to, "scale(0.8)"), opacity: 1 },
    ],
    { ms: flight.ms, delay: flight.delay, easing: "ease-in-out" },
  );
}

/** An element jumps, as something lands on it. */
export function bump(stage: Stage, element?: Element) {
  stage.animate(element, [{ transform: "scale(1.35)" }, { transform: "none" }], { ms: 220 });
}

/** A find is held up in the middle of the screen. One that `sinks` then goes under the ground. */
export function holdUp(stage: Stage, card: ComponentChildren, ms: number, sinks = false) {
  const middle = centreOf();
  const end = sinks ? { x: middle.x, y: innerHeight * 1.3 } : middle;
  const prop = stage.prop(
    <div class="held-up">{card}</div>,
    [
      { transform: at(middle, "rotate(0deg) scale(0.4)"), opacity: 0 },
      { transform: at(middle, "rotate(0deg) scale(1)"), opacity: 1, offset: 0.1 },
      { transform: at(middle, "rotate(0deg) scale(1)"), opacity: 1, offset: 0.85 },
      { transform: at(end, `rotate(${sinks ? 20 : 0}deg) scale(1)`), opacity: Number(sinks) },
    ],
    { ms, easing: "linear" },
  );
  const slam = [{ transform: "rotate(-20deg) scale(4)", opacity: 0 }, {}];
  stage.animate(prop.querySelector(".site-stamp"), slam, { ms: 200, delay: 200 });
}

/** Scraps of paper burst from the middle of the screen, and fall. */
export function confetti(stage: Stage, ms: number) {
  const middle = centreOf();
  for (let scrap = 0; scrap < CONFETTI; scrap++) {
    const x = innerWidth * Math.random();
    const spin = (turns: number) => `rotate(${turns * (scrap - CONFETTI / 2) * 40}deg)`;
    stage.prop(
      <span class={`confetti seat-${scrap % 7}`} />,
      [
        { transform: at(middle, spin(0)), easing: "ease-out" },
        {
          transform: at({ x, y: middle.y * Math.random() }, spin(1)),
          offset: 0.25,
          easing: "ease-in",
        },
        { transform: at({ x, y: innerHeight + stage.em }, spin(3)) },
      ],
      { ms: ms * (0.7 + 0.3 * Math.random()), easing: "linear" },
    );
  }
}
