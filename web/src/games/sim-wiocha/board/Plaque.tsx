import type { YardView } from "../../../protocol";
import { characterOf } from "../../../table/bots";
import { signed, t } from "../../../ui/i18n";
import { Portrait } from "../../../ui/Portrait";
import { classes, Icon } from "../../../ui/widgets";
import { defendersOf } from "../moves/plan";
import { useControl } from "../moves/useControl";
import { GoalMark, tappable } from "./Pieces";

const ANGER_STEPS = [1, 2, 3, 4, 5];
const MOST_DEFENDERS = 4;

function Anger({ seat, player }: { seat: number; player: YardView }) {
  const { anger, anger_due, kind } = player;
  const label = t("sim-wiocha-anger-level", { yard: kind, amount: anger });
  return (
    <span class="anger" data-anger={seat} role="img" aria-label={label}>
      {ANGER_STEPS.map((step) => (
        <span
          key={step}
          class={step <= anger ? "full" : step <= anger + anger_due ? "due" : undefined}
        >
          {step <= anger + anger_due && <Icon name="fist" />}
        </span>
      ))}
    </span>
  );
}

/** What a raider would meet, for a yard that may be closed. */
function Defenders({ seat }: { seat: number }) {
  const groups = defendersOf(useControl().view, seat).sort((a, b) => b.defence - a.defence);
  const strengths = groups.map((group) => group.defence).join(", ");
  const label = t("sim-wiocha-defenders", { amount: groups.length, strengths });
  const shown = groups.slice(0, groups.length > MOST_DEFENDERS ? MOST_DEFENDERS - 1 : undefined);
  return (
    <span class="defenders" role="img" aria-label={label}>
      {shown.map(({ id, defence, protection }) => (
        <span key={id} class={classes("defender", protection && "protected")}>
          {defence}
        </span>
      ))}
      {groups.length > shown.length && `+${groups.length - shown.length}`}
      {!groups.length && "–"}
    </span>
  );
}

/** A player's name and numbers. Tapping it aims at them, or else opens their yard. */
export function Plaque({ seat, isShown = true }: { seat: number; isShown?: boolean }) {
  const control = useControl();
  const { view, session, raid, selection } = control;
  const player = view.players[seat] as YardView;
  const { kind: yard, jabol, hand_size } = player;
  const character = characterOf(session.table.seats[seat]?.bot);
  const leads = view.ranks?.[seat] === 1 && view.ranks.filter((rank) => rank === 1).length === 1;
  const brief = session.table.scenario;
  const allies = brief?.allies
    ?.find((team) => team.includes(seat))
    ?.filter((ally) => ally !== seat);
  const look = classes(
    "plaque",
    seat === view.active && "active",
    seat === raid?.victim && "raided",
    isShown && "shown",
    control.holdsTarget(seat) && "holds-target",
    selection.plan &&
      !control.raider &&
      seat !== raid?.victim &&
      control.victims.includes(seat) &&
      "lit",
    player.out && "out",
  );
  return (
    <button
      type="button"
      data-seat={seat}
      {...tappable(control, `seat:${seat}`, look)}
      tabIndex={0}
      aria-pressed={selection.opened === seat}
    >
      <Portrait seat={seat} />
      {leads && (
        <span class="leads" role="img" aria-label={t("sim-wiocha-leads")}>
          <Icon name="crown" />
        </span>
      )}
      <span class="whose">
        {brief?.goal_seat === seat && !brief.goal_card && view.players.length > 2 && <GoalMark />}
        {allies && (
          <span
            class="allied"
            role="img"
            aria-label={t("sim-wiocha-allied", { names: allies.map(session.nameOf).join(", ") })}
          >
            <Icon name="shaking-hands" />
          </span>
        )}
        <bdi>{session.nameOf(seat)}</bdi>
        {character && <small class="character"> {character}</small>}
      </span>
      {player.out ? (
        <span class="gone" role="img" aria-label={t("sim-wiocha-out")}>
          <Icon name="wheelbarrow" />
        </span>
      ) : (
        <>
          <span
            class="purse"
            data-purse={seat}
            role="img"
            aria-label={t("sim-wiocha-money", { yard, amount: jabol })}
          >
            <Icon name={yard === "city" ? "two-coins" : "wine-bottle"} />
            {jabol}
          </span>
          <span
            class="balance"
            role="img"
            aria-label={t("sim-wiocha-income", { signed: signed(player.income - player.upkeep) })}
          >
            {signed(player.income - player.upkeep)}
          </span>
          <Anger seat={seat} player={player} />
          <span
            class="held"
            role="img"
            aria-label={t("sim-wiocha-hand-size", { amount: hand_size })}
          >
            <Icon name="poker-hand" />
            {hand_size}
          </span>
          <Defenders seat={seat} />
        </>
      )}
    </button>
  );
}
