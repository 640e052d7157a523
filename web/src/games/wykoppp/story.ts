import type { LogEntry } from "../../protocol";
import type { Line } from "../../table/traits";

const SPENDS = ["dig", "bury", "add_comment", "remove_comment"];
const ROLLS_FOR_POINTS = ["vote", "comment"];
// These can come between two points of one turn.
const ASIDES = ["front", "buried", "hot", "glass"];

/** Counts a point into its turn's line. What it was spent on goes last, as the newest news. */
function spend(line: Line, event: LogEntry) {
  const isSame = ({ data }: LogEntry) => data.verb === event.kind && data.find === event.data.find;
  const amount = Number(line.told.find(isSame)?.data.amount ?? 0) + 1;
  const spent = { ...event, kind: "spent", data: { ...event.data, verb: event.kind, amount } };
  line.told = [...line.told.filter((each) => !isSame(each)), spent];
}

/** The log's lines: a roll for points shares one with everything that they were spent on. */
export function storyOf(log: LogEntry[]): Line[] {
  const lines: Line[] = [];
  let open: Line | undefined;
  for (const [at, event] of log.entries()) {
    if (open && SPENDS.includes(event.kind)) {
      spend(open, event);
      continue;
    }
    const line = { at, told: [event] };
    lines.push(line);
    if ([...ROLLS_FOR_POINTS, ...SPENDS].includes(event.kind)) open = line;
    else if (!ASIDES.includes(event.kind)) open = undefined;
  }
  return lines;
}
