import type { GroupView, YardView } from "../../../protocol";
import { t } from "../../../ui/i18n";
import { seatClass } from "../../../ui/Portrait";
import { classes, Icon } from "../../../ui/widgets";
import { markText } from "../moves/lookup";
import { useControl } from "../moves/useControl";
import { fitYard, PIECE_WIDTH, useBox, WORKER_WIDTH } from "./fit";
import { OpenHand } from "./Hand";
import { Building, Token } from "./Pieces";
import { Plaque } from "./Plaque";
import { Clutter, Mob } from "./Scenery";

// Twins stack once pieces would be smaller than this, in pixels.
const CROWDED = 48;

function stacksOf(groups: GroupView[]) {
  const stacks = new Map<string, GroupView[]>();
  for (const group of groups) {
    const likeness = JSON.stringify(group, (key, value) => (key === "id" ? 0 : value));
    stacks.set(likeness, [...(stacks.get(likeness) ?? []), group]);
  }
  return [...stacks.values()];
}

/** A yard's cards, as large as they fit, less the groups that are out on the road. */
function Pieces({ player }: { player: YardView }) {
  const { raid } = useControl();
  const [ref, box] = useBox();
  const fighting = raid?.duels.flatMap((duel) => [duel.attacker, duel.defender]) ?? [];
  const standing = player.groups.filter((group) => !group.job && !fighting.includes(group.id));
  const workersAt = (id: number) => player.groups.filter((group) => group.job === id);
  const widths = player.places.map(({ id }) => PIECE_WIDTH + workersAt(id).length * WORKER_WIDTH);
  const fitOf = (stacks: GroupView[][]) =>
    fitYard(
      box,
      widths,
      stacks.map(() => PIECE_WIDTH),
    );
  let stacks = standing.map((group) => [group]);
  if (fitOf(stacks).unit < CROWDED) stacks = stacksOf(standing);
  const { unit, hasNames, hasFence } = fitOf(stacks);
  return (
    <div
      ref={ref}
      class={classes("pieces", hasNames && "named", hasFence && "fenced")}
      style={{ fontSize: `${unit}px` }}
    >
      <div class="backyard">
        {player.places.map((place) => (
          <Building key={place.id} place={place} workers={workersAt(place.id)} />
        ))}
      </div>
      <span class="fence" />
      <div class="street">
        {stacks.map((twins) => (
          <Token key={twins[0]?.id} twins={twins} />
        ))}
      </div>
    </div>
  );
}

/** A debt, and whatever lasts on the whole yard. */
function Troubles({ player }: { player: YardView }) {
  const debt = { amount: player.debt, anger: player.anger_due, yard: player.kind };
  const troubles = [player.debt > 0 && t("sim-wiocha-debt", debt), ...player.marks.map(markText)];
  const text = troubles.filter(Boolean).join(" · ");
  return text ? <p class="troubles">{text}</p> : null;
}

/** One seat's plot. It carries its own plaque, or else a signpost with the name. */
export function Yard({ seat, heading }: { seat: number; heading?: "plaque" | "signpost" }) {
  const control = useControl();
  const { view, session, options } = control;
  const player = view.players[seat] as YardView;
  const isMine = player === control.mine;
  const isEmpty = !player.groups.length && !player.places.length;
  const settling = isMine && options.find(({ verb }) => verb === "organise");
  const look = [
    isMine && "mine",
    player.out && "ruin",
    seat === view.active && "active",
    heading && `with-${heading}`,
  ];
  return (
    <section
      data-yard={seat}
      data-mood={player.out ? 0 : Math.min(player.anger, 4)}
      class={classes("yard", player.kind, seatClass(seat), ...look)}
      aria-label={isMine ? t("sim-wiocha-my-yard") : session.nameOf(seat)}
    >
      {heading === "plaque" && <Plaque seat={seat} />}
      {heading === "signpost" && <bdi class="signpost">{session.nameOf(seat)}</bdi>}
      <div class="plot">
        <Clutter kind={player.kind} />
        {!player.out && <Mob anger={player.anger} />}
        {player.out ? (
          <p class="nothing">
            <Icon name="wheelbarrow" /> {t("sim-wiocha-standing-out", { week: player.out_in_week })}
          </p>
        ) : isEmpty ? (
          <p class="nothing">{t("sim-wiocha-empty-yard")}</p>
        ) : (
          <Pieces player={player} />
        )}
        {!player.out && <Troubles player={player} />}
        {settling && (
          <button
            type="button"
            class="site"
            tabIndex={-1}
            aria-label={t("sim-wiocha-move-organise")}
            onClick={() => control.play(settling.move)}
          />
        )}
      </div>
      <OpenHand seat={seat} />
    </section>
  );
}
