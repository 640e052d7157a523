// Which yards are open, and where they lie.
import type { Control } from "../moves/control";
import { ownerOf } from "../moves/lookup";
import type { Box } from "./fit";

/** A phone held upright, one on its side, or anything larger. */
export type Shape = "tall" | "flat" | "wide";

/** The least room in which a yard can be read, in rem. */
const YARD = { width: 12.5, height: 7.2 };
const BESIDE_OTHERS = 16;

export const shapeOf = ({ width, height, rem }: Box): Shape =>
  width < 44 * rem && height > width * 0.8 ? "tall" : height < 30 * rem ? "flat" : "wide";

export interface Seating {
  /** The seats whose plaques stand in a strip. It is empty if every yard carries its own. */
  strip: number[];
  /** The open yards beyond the road, and those on this side of it if the viewer has none. */
  far: number[];
  near: number[];
  columns: number;
}

/** The seats that the action concerns, the most pressing first. */
function concerned(control: Control, seats: number[]) {
  const { view, raid, selection } = control;
  const target = view.announced[view.announced.length - 1]?.target ?? -1;
  const involved = [raid?.victim, target < view.players.length ? target : ownerOf(view, target)];
  const likely = [...involved, view.active, ...seats].filter((seat) => seats.includes(seat ?? -1));
  const withTargets = likely.filter((seat) => {
    const { groups = [], places = [] } = view.players[seat as number] ?? {};
    const isMarked = control.markAt(`seat:${seat as number}`);
    return isMarked || [...groups, ...places].some(({ id }) => control.standsOut(`piece:${id}`));
  });
  const standing = likely.filter((seat) => !view.players[seat as number]?.out);
  const all = new Set([selection.opened, ...withTargets, ...standing]);
  return [...all].filter((seat): seat is number => seats.includes(seat ?? -1));
}

function forPlayer(control: Control, box: Box, rivals: number[]): Seating {
  const shape = shapeOf(box);
  const room = shape === "wide" ? Math.floor(box.width / box.rem / BESIDE_OTHERS) : 1;
  if (shape === "wide" && rivals.length <= room)
    return { strip: [], far: rivals, near: [], columns: rivals.length };
  const { raid, view, selection } = control;
  let open = concerned(control, rivals).slice(0, room);
  // A raid or a question takes over a phone's middle, unless a yard there has to be tapped.
  if (shape !== "wide" && (raid || view.choice || view.editing)) {
    const isOnRoad = (id: number) =>
      raid?.duels.some((duel) => [duel.attacker, duel.defender].includes(id));
    const isNeeded = (seat: number) => {
      const { groups = [], places = [] } = view.players[seat] ?? {};
      const home = [...groups, ...places].filter(({ id }) => !isOnRoad(id));
      return !control.pairs && home.some(({ id }) => control.isTarget(`piece:${id}`));
    };
    open = concerned(control, rivals).filter((seat) => seat === selection.opened || isNeeded(seat));
  }
  const far = rivals.filter((seat) => open.slice(0, room).includes(seat));
  return { strip: rivals, far, near: [], columns: far.length };
}

function forWatcher(control: Control, box: Box, seats: number[]): Seating {
  const { view, raid, selection } = control;
  const across = Math.max(Math.floor(box.width / box.rem / YARD.width), 1);
  const down = 2 * Math.max(Math.floor((box.height / box.rem - 4) / YARD.height / 2), 1);
  // Three headlines take up all of a phone's middle.
  if (view.editing && shapeOf(box) !== "wide")
    return { strip: seats, far: [], near: [], columns: 1 };
  if (!raid && seats.length <= across * down) {
    const half = Math.ceil(seats.length / 2);
    const columns = Math.ceil(half / Math.ceil(half / across));
    // Clockwise, as people sit round a table.
    return { strip: [], far: seats.slice(0, half), near: seats.slice(half).reverse(), columns };
  }
  if (raid) {
    const far = [selection.opened ?? raid.victim].filter((seat) => seat !== view.active);
    return { strip: seats.length > 2 ? seats : [], far, near: [view.active], columns: 1 };
  }
  const open = concerned(control, seats).slice(0, 2 * across);
  const shown = seats.filter((seat) => open.includes(seat));
  const half = Math.ceil(shown.length / 2);
  return { strip: seats, far: shown.slice(0, half), near: shown.slice(half), columns: half };
}

/** Rivals go round from the viewer's left. Somebody with no yard sees as many as fit. */
export function seatingOf(control: Control, box: Box): Seating {
  const { view, mine } = control;
  const seats = [...view.players.keys()];
  if (!mine) return forWatcher(control, box, seats);
  const me = view.seat as number;
  return forPlayer(control, box, [...seats.slice(me + 1), ...seats.slice(0, me)]);
}
