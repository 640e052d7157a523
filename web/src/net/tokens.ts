// The seats that this browser holds. A token is all that proves a seat to the server.
import { keepStorage, recall, remember } from "../ui/storage";

export interface MyTable {
  code: string;
  game: string;
  token: string;
  /** It is left out of "My tables", because a page of its own leads back to it. */
  isUnlisted?: boolean;
}

const LOST_KEPT = 20;

/** The latest first. */
export const myTables = () => recall<MyTable[]>("tables", []);
const lostTables = () => recall<MyTable[]>("lost-tables", []);

/** This browser's token at a table, if it sits there. */
export const tokenFor = (code: string) => myTables().find((table) => table.code === code)?.token;

/** The token that it last lost there, which goes with a request to sit down again. */
export const formerTokenFor = (code: string) =>
  lostTables().find((table) => table.code === code)?.token;

const others = (code: string) => myTables().filter((table) => table.code !== code);

/** Stores a token, in place of any other for that table. */
export function keepSeat(table: MyTable) {
  remember("tables", [table, ...others(table.code)]);
  keepStorage();
}

/** Drops a token that no longer opens anything, but never a newer one from another tab. */
export function forgetSeat(code: string, token?: string) {
  const lost = myTables().find((table) => table.code === code && table.token === token);
  if (!lost) return;
  remember("tables", others(code));
  remember("lost-tables", [lost, ...lostTables()].slice(0, LOST_KEPT));
}
