// The middle of the table: a raid, and the cards that wait for answers.
import type { AnnouncedView, DuelView, GroupView, RaidView } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { classes, Icon, Ticking } from "../../../ui/widgets";
import { useControl } from "../moves/control";
import { groupsOf } from "../moves/intents";
import { pieceAt } from "../moves/lookup";
import { Group, tappable } from "./Pieces";

const OUTCOMES = ["smash", "kick", "riot", "demolish"];

function Outcomes({ raid, duel }: { raid: RaidView; duel: DuelView }) {
  const control = useControl();
  const order = raid.orders.find((each) => each.group === duel.winner);
  const values = { amount: duel.effect, yard: control.view.players[raid.victim]?.kind ?? "" };
  const offered = OUTCOMES.filter((outcome) =>
    control.intents.some((intent) => intent.action === `${outcome} ${duel.winner}`),
  );
  if (!offered.length) {
    const names = order ? [order.outcome] : duel.allows;
    const text = names.map((name) => t(`sim-wiocha-move-${name}`)).join(" · ");
    const label = text && t(order ? "sim-wiocha-ordered" : "sim-wiocha-allows", { outcomes: text });
    return <p class={classes("allows", order && "ordered")}>{label}</p>;
  }
  return (
    <div class="outcomes">
      {offered.map((outcome) => {
        const action = `${outcome} ${duel.winner}`;
        return (
          <button
            key={outcome}
            type="button"
            name={outcome}
            data-action={action}
            aria-pressed={control.selection.action === action}
            onClick={() => control.start(action)}
          >
            {t(`sim-wiocha-move-${outcome}`)}
            <small>{t(`sim-wiocha-outcome-${outcome}`, values)}</small>
          </button>
        );
      })}
    </div>
  );
}

/** Both sides may field the same card, so yours is labelled. */
function Fighter({ group, strength }: { group: GroupView; strength: number }) {
  const { view } = useControl();
  const isMine = view.seat !== null && view.players[view.seat]?.groups.includes(group);
  return (
    <div class="fighter">
      <Group group={group} fighting={strength} />
      {isMine && <span class="yours">{t("sim-wiocha-yours")}</span>}
    </div>
  );
}

function Duel({ raid, duel }: { raid: RaidView; duel: DuelView }) {
  const groups = groupsOf(useControl().view);
  const [attacker, defender] = [duel.attacker, duel.defender].map((id) =>
    groups.find((group) => group.id === id),
  );
  return (
    <li class={`duel ${duel.verdict}`}>
      {attacker && <Fighter group={attacker} strength={duel.attack} />}
      <p class="score">
        <span>
          <Ticking value={duel.attack} /> : <Ticking value={duel.defence} />
        </span>
        <small>{t(`sim-wiocha-verdict-${duel.verdict}`, { amount: duel.effect })}</small>
      </p>
      {defender ? (
        <Fighter group={defender} strength={duel.defence} />
      ) : (
        <small class="nobody">{t("sim-wiocha-unopposed")}</small>
      )}
      <Outcomes raid={raid} duel={duel} />
    </li>
  );
}

function Raid({ raid }: { raid: RaidView }) {
  const { session, view } = useControl();
  const names = { who: session.nameOf(view.active), rival: session.nameOf(raid.victim) };
  return (
    <section class="raid">
      <header>
        <h2>{t("sim-wiocha-raid-title", names)}</h2>
        <small>
          {raid.all_paired ? t("sim-wiocha-all-paired") : t("sim-wiocha-not-all-paired")}
        </small>
      </header>
      <ul>
        {raid.duels.map((duel) => (
          <Duel key={duel.attacker} raid={raid} duel={duel} />
        ))}
      </ul>
      {raid.sieges.map(({ place, attack, needed }) => {
        const card = session.cardName(pieceAt(view, `piece:${place}`)?.card ?? "");
        return (
          <p key={place} class="siege">
            <Icon name="wrecking-ball" /> {t("sim-wiocha-siege", { card, attack, needed })}
          </p>
        );
      })}
    </section>
  );
}

function Announced({ use }: { use: AnnouncedView }) {
  const control = useControl();
  const { session, view } = control;
  const face = session.face(use.card);
  const piece = pieceAt(view, `piece:${use.target ?? -1}`);
  const target = piece ? session.cardName(piece.card) : session.nameOf(use.target ?? -1);
  return (
    <button type="button" {...tappable(control, `piece:${use.id}`, `announced ${face.type}`)}>
      <span class="art">
        <Icon name={face.icon} />
      </span>
      <span>
        <b>
          {session.nameOf(use.seat)}: {local(face.name)}
          {target && ` → ${target}`}
        </b>
        <small>{local(face.abilities[use.ability])}</small>
      </span>
    </button>
  );
}

/** Announced cards, newest first, above the raid's duels. */
export function Arena() {
  const { view } = useControl();
  return (
    <div class="arena">
      {view.announced.length > 0 && (
        <div class="stack">
          {view.announced.toReversed().map((use) => (
            <Announced key={use.id} use={use} />
          ))}
        </div>
      )}
      {view.raid && <Raid raid={view.raid} />}
    </div>
  );
}
