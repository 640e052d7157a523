// The seats that this browser holds. A token is all that proves a seat to the server.
import { recall, remember } from "../ui/storage";

export interface MyTable {
  code: string;
  game: string;
  token: string;
}

/** The latest first. */
export const myTables = () => recall<MyTable[]>("tables", []);

/** This browser's token at a table, if it sits there. */
export const tokenFor = (code: string) => myTables().find((table) => table.code === code)?.token;

const others = (code: string) => myTables().filter((table) => table.code !== code);

/** Stores a token, in place of any other for that table. */
export const keepSeat = (table: MyTable) => remember("tables", [table, ...others(table.code)]);

/** Drops a token that no longer opens anything. */
export const forgetSeat = (code: string) => remember("tables", others(code));
