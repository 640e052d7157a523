import "./puzzles.css";
import { addWords } from "../../../ui/i18n";

/** Each way into the puzzles waits for this before it draws anything. */
export const hasWords = addWords({
  pl: () => import("../../../../../src/remiza/locales/pl/puzzles.ftl?raw"),
  en: () => import("../../../../../src/remiza/locales/en/puzzles.ftl?raw"),
});
