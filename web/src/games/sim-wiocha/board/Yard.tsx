import type { YardView } from "../../../protocol";
import { characterOf } from "../../../table/bots";
import { signed, t } from "../../../ui/i18n";
import { classes, Icon, SeatName, Ticking } from "../../../ui/widgets";
import { useControl } from "../moves/control";
import { markText } from "../moves/lookup";
import { Group, Place } from "./Pieces";

const ANGER_STEPS = [1, 2, 3, 4, 5];

/** A player's name and numbers. Tapping it aims at them, or else shows their yard. */
export function Plate({ seat, isShown, show }: { seat: number; isShown?: boolean; show?(): void }) {
  const control = useControl();
  const { view, session } = control;
  const player = view.players[seat] as YardView;
  const spot = `seat:${seat}` as const;
  const yard = player.kind;
  const character = characterOf(session.table.seats[seat]?.bot);
  const holdsTarget = [...player.groups, ...player.places].some((piece) =>
    control.isTarget(`piece:${piece.id}`),
  );
  return (
    <button
      type="button"
      data-spot={spot}
      class={classes(
        "plate",
        seat === view.active && "active",
        isShown && "shown",
        holdsTarget && "holds-target",
        control.isTarget(spot) && "target",
        player.out && "out",
      )}
      onClick={control.isTarget(spot) ? () => control.tap(spot) : show}
    >
      <span class="title">
        {seat === view.active && "▸ "}
        <SeatName seat={seat} name={session.nameOf(seat)} />
        {character ? (
          <small class="character"> {character}</small>
        ) : (
          <small> {t("sim-wiocha-head", { yard })}</small>
        )}
      </span>
      {player.out ? (
        <small>{t("sim-wiocha-out")}</small>
      ) : (
        <span class="numbers">
          <span role="img" aria-label={t("sim-wiocha-money", { yard, amount: player.jabol })}>
            <Icon name={yard === "city" ? "two-coins" : "wine-bottle"} />
            <Ticking value={player.jabol} />
          </span>
          <span
            class="anger"
            role="img"
            aria-label={t("sim-wiocha-anger-level", { yard, amount: player.anger })}
          >
            {ANGER_STEPS.map((step) => (
              <span
                key={step}
                class={classes(
                  step <= player.anger && "full",
                  step > player.anger && step <= player.anger + player.anger_due && "due",
                )}
              />
            ))}
          </span>
          <span role="img" aria-label={t("sim-wiocha-hand-size", { amount: player.hand_size })}>
            <Icon name="poker-hand" />
            {player.hand_size}
          </span>
        </span>
      )}
    </button>
  );
}

/** A yard's weekly balance, its marks and its debt. */
export function Accounts({ player }: { player: YardView }) {
  if (player.out) return null;
  const debt = { amount: player.debt, anger: player.anger_due, yard: player.kind };
  return (
    <p class="accounts">
      <span>{t("sim-wiocha-income", { signed: signed(player.income - player.upkeep) })}</span>
      {player.marks.map((mark, index) => (
        <span key={index} class="alarm">
          {markText(mark)}
        </span>
      ))}
      {player.debt > 0 && <span class="alarm">{t("sim-wiocha-debt", debt)}</span>}
    </p>
  );
}

/** A yard's cards, less the groups that are away in the raid's arena. */
export function Yard({ player }: { player: YardView }) {
  const { view } = useControl();
  const fighting = view.raid?.duels.flatMap((duel) => [duel.attacker, duel.defender]) ?? [];
  const isEmpty = !player.out && !player.groups.length && !player.places.length;
  return (
    <div class="pieces">
      {player.groups
        .filter((group) => !group.job && !fighting.includes(group.id))
        .map((group) => (
          <Group key={group.id} group={group} />
        ))}
      {player.places.map((place) => (
        <Place
          key={place.id}
          place={place}
          workers={player.groups.filter((group) => group.job === place.id)}
        />
      ))}
      {isEmpty && <small>{t("sim-wiocha-empty-yard")}</small>}
    </div>
  );
}
