// Days are dates such as "2027-01-31" on the player's own calendar, so they change at their midnight.
const DAY_MS = 86_400_000;
const STRIDES = [11, 13, 17, 19];

const numberOf = (day: string) => Date.parse(day) / DAY_MS;

export function today(now = new Date()) {
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}

/** Every puzzle has its day before any comes again, and easy ones are mixed with hard. */
export function puzzleOfTheDay<T>(puzzles: T[], day: string): T | undefined {
  const stride = STRIDES.find((prime) => puzzles.length % prime) ?? 1;
  return puzzles[(numberOf(day) * stride) % puzzles.length];
}

/** How many days in a row end today, or yesterday while today's puzzle is still to come. */
export function streakOf(days: string[], day: string) {
  const solved = new Set(days.map(numberOf));
  const last = solved.has(numberOf(day)) ? numberOf(day) : numberOf(day) - 1;
  let streak = 0;
  while (solved.has(last - streak)) streak++;
  return streak;
}
