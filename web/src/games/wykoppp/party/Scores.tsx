import { classes, Icon } from "../../../ui/widgets";
import { Who } from "./Find";
import { type Gains, type Props, say, viewOf } from "./party";

const sumFor = (gains: Gains, seat: number) =>
  gains.reduce((sum, [each, points]) => sum + (each === seat ? points : 0), 0);

/** The standings, less the points that are `coming`. Rows slide to their places. */
export function Scores(props: Props & { landed?: Gains; coming?: Gains }) {
  const { session, landed = [], coming = [] } = props;
  const { players, ranks, phase } = viewOf(session);
  const scores = players.map(({ score }, seat) => score - sumFor(coming, seat));
  // While points are still to come, the rules' tie-break would give them away.
  const tieBreak = (seat: number) => (coming.length ? seat : (ranks[seat] ?? 0));
  const order = [...players.keys()].sort(
    (a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || tieBreak(a) - tieBreak(b),
  );
  return (
    <ul class="party-scores" style={{ "--rows": players.length }} aria-label={say("scores")}>
      {players.map(({ out, duty }, seat) => {
        const gain = sumFor(landed, seat);
        return (
          <li
            key={seat}
            class={classes(out && "out", seat === session.table.seat && "me")}
            style={{ "--place": order.indexOf(seat) }}
          >
            <Who session={session} seat={seat} />
            {duty && phase !== "reveal" && !viewOf(session).result && <Icon name="police-badge" />}
            {gain > 0 && <ins key={gain}>+{gain}</ins>}
            <strong>{scores[seat]}</strong>
          </li>
        );
      })}
    </ul>
  );
}
