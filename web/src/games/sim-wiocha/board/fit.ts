// How large things can be drawn in the room that they have.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Box {
  width: number;
  height: number;
  /** The page's font size, which is larger on a TV. */
  rem: number;
}

/** An element's size. It must not depend on what the element holds. */
export function useBox<T extends HTMLElement = HTMLDivElement>() {
  const ref = useRef<T>(null);
  const [box, setBox] = useState<Box>({ width: 0, height: 0, rem: 16 });
  const measure = () => {
    const { clientWidth: width = 0, clientHeight: height = 0 } = ref.current ?? {};
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    setBox((old) =>
      old.width === width && old.height === height && old.rem === rem
        ? old
        : { width, height, rem },
    );
  };
  useLayoutEffect(() => {
    measure();
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, box] as const;
}

/** Sizes in a yard, in units of one piece. pieces.css draws them so. */
export const PIECE_WIDTH = 1.2;
export const WORKER_WIDTH = 0.8;
const NAME_HEIGHT = 0.3;
const FENCE_HEIGHT = 0.22;
const SMALLEST = 16;
const LEAST_NAMED = 40;

export interface Fit {
  /** One piece's size, in pixels. */
  unit: number;
  hasNames: boolean;
  /** Whether buildings and groups have rows of their own, or else share them. */
  hasFence: boolean;
}

function rowsOf(widths: number[], room: number) {
  let [rows, left] = [0, 0];
  for (const width of widths) {
    if (width > room) return Infinity;
    if (width > left) [rows, left] = [rows + 1, room];
    left -= width;
  }
  return rows;
}

/** The largest way to lay out a yard's buildings and groups, given their widths. */
export function fitYard({ width, height, rem }: Box, places: number[], groups: number[]): Fit {
  const largest = (hasNames: boolean, hasFence: boolean): Fit => {
    let unit = Math.floor(rem * (hasFence ? 5.2 : 4.2));
    for (; unit > SMALLEST; unit--) {
      const room = (width - 1) / unit;
      const rows = hasFence
        ? Math.max(rowsOf(places, room), 0.3) + Math.max(rowsOf(groups, room), 0.3)
        : rowsOf([...places, ...groups], room);
      if (rows * (hasNames ? 1 + NAME_HEIGHT : 1) + (hasFence ? FENCE_HEIGHT : 0) <= height / unit)
        break;
    }
    return { unit, hasNames, hasFence };
  };
  const named = (LEAST_NAMED * rem) / 16;
  const ways = [largest(true, true), largest(true, false), largest(false, true)];
  const [full, plain] = [ways[0] as Fit, largest(false, false)];
  // A long, low yard has room for one row of much larger pieces.
  if (width > 5 * height && full.unit < named * 1.35) ways.shift();
  else if (full.unit >= named * 1.1) return full;
  return ways.find(({ unit }) => unit >= Math.min(named, plain.unit)) ?? plain;
}

/** The number of columns at which cells of this shape are largest, and their unit in pixels. */
export function fitGrid(box: Box, count: number, [wide, high]: [number, number]) {
  let best = { columns: 1, unit: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const unit = Math.floor(Math.min(box.width / columns / wide, box.height / rows / high));
    if (unit > best.unit) best = { columns, unit };
  }
  return best;
}
