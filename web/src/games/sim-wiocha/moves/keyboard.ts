// Escape cancels, the arrows walk the table, and the focus goes where the next tap would.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Control } from "./control";

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
// A plaque counts while its yard is closed, since Enter opens it.
const TARGETS = ".target, .holds-target:not(.shown)";

const all = (within: HTMLElement | null, selector: string) => [
  ...(within?.querySelectorAll<HTMLElement>(selector) ?? []),
];

function centreOf(element: Element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2] as const;
}

/** The closest of `others` in that direction, where straight ahead counts as closer. */
function nearest(from: Element, others: HTMLElement[], [x, y]: [number, number]) {
  const [fromX, fromY] = centreOf(from);
  const distances = others.map((other) => {
    const [toX, toY] = centreOf(other);
    const ahead = (toX - fromX) * x + (toY - fromY) * y;
    return ahead < 12 ? Infinity : ahead + 2 * Math.abs((toX - fromX) * y + (toY - fromY) * x);
  });
  const least = Math.min(...distances);
  return least < Infinity ? others[distances.indexOf(least)] : undefined;
}

function walk(region: HTMLElement | null, arrow: [number, number]) {
  const from = document.activeElement as HTMLElement;
  const targets = all(region, TARGETS);
  const buttons = all(region, "button").filter(
    (each) => each.offsetWidth && !each.closest("dialog"),
  );
  if (targets.length) {
    const next = Math.max(targets.indexOf(from) + arrow[0] + arrow[1], -1);
    targets[(next + targets.length) % targets.length]?.focus();
  } else if (buttons.includes(from)) nearest(from, buttons, arrow)?.focus();
  else (all(region, ".in-hand")[0] ?? buttons[0])?.focus();
}

/** Makes the board inside `region` playable by keyboard. */
export function useKeyboard(region: RefObject<HTMLElement | null>, control: Control) {
  const byKeyboard = useRef(false);
  useLayoutEffect(() => {
    const onPointer = () => {
      byKeyboard.current = false;
    };
    const onKey = (event: KeyboardEvent) => {
      byKeyboard.current = true;
      const isElsewhere = (event.target as Element).closest(
        "input, textarea, select, dialog, aside",
      );
      if (isElsewhere || !control.session.hasBar || event.altKey || event.metaKey) return;
      const arrow = ARROWS[event.key];
      if (event.key === "Escape") {
        all(region.current, "[data-spot][aria-pressed=true]")[0]?.focus();
        control.cancel();
      } else if (arrow) {
        event.preventDefault();
        walk(region.current, arrow);
      }
    };
    addEventListener("keydown", onKey);
    addEventListener("pointerdown", onPointer);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("pointerdown", onPointer);
    };
  });
  const { spot, index, action, opened, within } = control.selection;
  useEffect(() => {
    if (!byKeyboard.current || !spot || control.picks) return;
    const wanted = [within ? ".bar .primary" : ".target", TARGETS, ".bar .primary"];
    wanted.flatMap((selector) => all(region.current, selector))[0]?.focus();
  }, [spot, index, action, opened, within]);
}
