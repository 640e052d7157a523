import { signal } from "@preact/signals";
import type { TableView } from "../protocol";
import type { TraitsOf } from "./traits";

/** Who has the device, and the state of play in which they took it. */
interface Holder {
  seat: number;
  active: number;
  step: number;
}

const activeIn = (table: TableView) => (table.view as { active: number }).active;
/** Whether several people are playing on this device. */
export const isShared = (table: TableView) => table.my_seats.length > 1 && table.status !== "lobby";

/** One device passed round. A hand shows only to the person who has asked for it. */
export class SharedDevice {
  private readonly holder = signal<Holder | undefined>(undefined);

  constructor(
    private readonly traitsOf: TraitsOf,
    private readonly look: (seat: number) => void,
  ) {}

  isConcealed(table: TableView) {
    if (!isShared(table)) return false;
    const holder = this.holder.value;
    if (!this.traitsOf(table.game).conceal) return this.isChangingHands(table);
    if (holder?.seat !== table.seat || holder.active !== activeIn(table)) return true;
    if (holder.step === table.step) return table.window !== null && !table.awaited;
    if (!table.awaited_seats.length) return holder.seat !== holder.active;
    return table.window !== null || !table.awaited;
  }

  /** With no secrets, it still waits between two people's turns. A party has its own way. */
  private isChangingHands({ party, awaited_seats }: TableView) {
    const holder = this.holder.value;
    return !party && !!holder && awaited_seats.length > 0 && !awaited_seats.includes(holder.seat);
  }

  shown(table: TableView): TableView {
    if (!this.isConcealed(table)) return table;
    const view = this.traitsOf(table.game).conceal?.(table) ?? {
      ...(table.view as object),
      moves: [],
    };
    return { ...table, view, seat: null, awaited: false, can_undo: false };
  }

  takeUp(table: TableView, seat: number) {
    this.holder.value = { seat, active: activeIn(table), step: table.step };
    this.look(seat);
  }

  putDown() {
    this.holder.value = undefined;
  }

  /** In a game without secrets, the view goes to whoever is awaited. */
  follow(table: TableView) {
    if (!isShared(table)) return;
    const [next] = table.awaited_seats;
    const holder = this.holder.value;
    if (this.traitsOf(table.game).conceal) {
      if (holder && holder.active !== activeIn(table)) this.putDown();
    } else if (next !== undefined) {
      if (!holder) this.holder.value = { seat: next, active: activeIn(table), step: table.step };
      if (!table.awaited) this.look(next);
    }
  }
}
