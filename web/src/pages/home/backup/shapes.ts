// What each key may hold. The page trusts its storage, so a damaged value must never get there.
import { isRecord } from "../../../ui/backupFile";

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const isSwitch: Check = (value) => typeof value === "boolean";
const isNumber: Check = (value) => typeof value === "number";
const oneOf =
  (...values: unknown[]): Check =>
  (value) =>
    values.includes(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const having =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isRecord(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
const matching =
  (pattern: RegExp): Check =>
  (value) =>
    typeof value === "string" && pattern.test(value);

// A code goes into an address, and a token into a header.
const isTable = having({ code: matching(/^\w+$/), token: matching(/^[!-~]+$/) });
const isProgress = having({ format: Number.isInteger });

const SHAPES = new Map<string, Check>([
  ["tables", listOf(isTable)],
  ["lost-tables", listOf(isTable)],
  ["loaded-packs", listOf(Array.isArray)],
  ["dismissed", listOf(Array.isArray)],
  ["name", isText],
  ["language", oneOf("pl", "en")],
  ["mild", isSwitch],
  ["tap-guard", isSwitch],
  ["cue-title", isSwitch],
  ["cue-sound", isSwitch],
  ["cue-vibration", isSwitch],
  ["sounds", oneOf(true, false, null)],
  ["print", having({ paper: isText, players: isNumber, offset_x: isNumber, offset_y: isNumber })],
  ["workshop-edition", oneOf("first", "second")],
  ["workshop-deck", isText],
  ["career", isProgress],
  ["puzzles", isProgress],
]);

/** A key that is not listed here is carried as it is. */
export const isSound = (key: string, value: unknown) => SHAPES.get(key)?.(value) ?? true;
