import type { LiveSession } from "../../../table/liveSession";
import { local } from "../../../ui/i18n";
import { SeatName } from "../../../ui/widgets";

/** The idea of the table's puzzle, and its main line move by move. */
export function Solution({ session }: { session: LiveSession }) {
  const { solution = [], explanation } = session.table.scenario?.puzzle ?? {};
  return (
    <div class="solution">
      {explanation && <p>{local(explanation)}</p>}
      <ol>
        {solution.map(({ seat, text }, index) => (
          <li key={index}>
            {seat > 0 && <SeatName seat={seat} name={`${session.nameOf(seat)} – `} />}
            {local(text)}
          </li>
        ))}
      </ol>
    </div>
  );
}
