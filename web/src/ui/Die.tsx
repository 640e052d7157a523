import "./styles/die.css";
import { t } from "./i18n";

// The cells of a 3×3 grid that have a pip.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** It rolls whenever it gets a new key. */
export function Die({ roll }: { roll: number }) {
  return (
    <svg class="die" viewBox="0 0 40 40" role="img" aria-label={t("table-die", { roll })}>
      <rect width="40" height="40" rx="7" />
      {PIPS[roll]?.map((cell) => (
        <circle key={cell} cx={10 + (cell % 3) * 10} cy={10 + Math.floor(cell / 3) * 10} r="3.6" />
      ))}
    </svg>
  );
}
