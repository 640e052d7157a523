// A raid on the road: every duel, and what its winner does.
import type { DuelView, GroupView, RaidView } from "../../../protocol";
import { t } from "../../../ui/i18n";
import { classes, Dialog, Icon } from "../../../ui/widgets";
import { nameOf, pieceOf } from "../moves/lookup";
import { ordersFor, outcomeOf } from "../moves/orders";
import { freeDefenders } from "../moves/plan";
import { useControl } from "../moves/useControl";
import { fitGrid, useBox } from "./fit";
import { Token } from "./Pieces";

const ICONS: Record<string, string> = {
  smash: "broken-bottle",
  kick: "boot-kick",
  riot: "fist",
  demolish: "wrecking-ball",
};

function OrderList({ raid, duel }: { raid: RaidView; duel: DuelView }) {
  const control = useControl();
  const { session, orders, selection } = control;
  const moves = [...ordersFor(session, raid, duel), ...(session.table.guide ? [] : [[]])];
  const title = t("sim-wiocha-orders-for", { cards: nameOf(session, duel.winner) });
  return (
    <Dialog title={title} class="orders" onClose={() => control.change()}>
      {moves.map((move) => {
        const { result, isWaste } = outcomeOf(session, raid, duel, move, orders);
        const verb = String(move[0] ?? "pass");
        const chosen = { ...selection.orders, [duel.winner]: move };
        return (
          <button
            key={String(move)}
            type="button"
            name={verb}
            class={classes(isWaste && "waste")}
            aria-pressed={String(move) === String(orders[duel.winner])}
            onClick={() => control.change({ orders: chosen })}
          >
            <Icon name={isWaste ? "hazard-sign" : (ICONS[verb] ?? "")} />
            <b>{t(`sim-wiocha-move-${verb}`)}</b> <small>{result}</small>
          </button>
        );
      })}
    </Dialog>
  );
}

/** The score and what comes of it. It is a button for whoever can change the winner's order. */
function Score({ raid, duel }: { raid: RaidView; duel: DuelView }) {
  const control = useControl();
  const { session, orders } = control;
  const given = raid.orders.find((order) => order.group === duel.winner);
  const move = given ? [given.outcome, given.group, given.place ?? 0] : orders[duel.winner];
  const asked = move && (move[2] ? move : move.slice(0, 2));
  const outcome = asked && outcomeOf(session, raid, duel, asked, orders);
  const verb = String(move?.[0] ?? "pass");
  const verdict = duel.allows.includes("riot") ? "riot" : duel.verdict;
  const words = (
    <>
      <span class="figures">
        {duel.attack} : {duel.defence}
      </span>
      <span class="upshot">
        {outcome ? (
          <>
            <Icon name={outcome.isWaste ? "hazard-sign" : (ICONS[verb] ?? "")} />{" "}
            {t(`sim-wiocha-move-${verb}`)}: {outcome.result}
          </>
        ) : (
          t(`sim-wiocha-verdict-${verdict}`, { amount: duel.effect })
        )}
      </span>
    </>
  );
  if (!orders[duel.winner]) return <p class="score">{words}</p>;
  return (
    <button
      type="button"
      name="order"
      class="score"
      aria-haspopup="dialog"
      onClick={() => control.change({ ordering: duel.winner })}
    >
      {words}
    </button>
  );
}

function Duel({ raid, duel }: { raid: RaidView; duel: DuelView }) {
  const { view } = useControl();
  const attacker = pieceOf(view, duel.attacker) as GroupView | undefined;
  const defender = pieceOf(view, duel.defender) as GroupView | undefined;
  const goesWell = duel.verdict === (view.seat === raid.victim ? "lost" : "won");
  return (
    <li
      data-duel={duel.attacker}
      class={classes("duel", duel.winner && (goesWell ? "good" : "bad"))}
    >
      {attacker ? <Token twins={[attacker]} fighting={duel.attack} /> : <span class="nobody" />}
      <Score raid={raid} duel={duel} />
      {defender ? (
        <Token twins={[defender]} fighting={duel.defence} />
      ) : (
        <span class="nobody">{duel.defender ? "" : t("sim-wiocha-unopposed")}</span>
      )}
    </li>
  );
}

/** What the raid can come to, by what its duels allow now. */
function prospectOf({ duels, all_paired }: RaidView) {
  if (duels.some((duel) => duel.allows.includes("riot"))) return "riot";
  if (!duels.length) return "gathering";
  if (!duels.some((duel) => duel.verdict === "won")) return "held";
  return all_paired ? "narrow" : "free";
}

/** The duels, as large as they fit. While it is planned, the free defenders stand here too. */
export function Raid({ raid, listsFree }: { raid: RaidView; listsFree: boolean }) {
  const { session, view, selection, pairs } = useControl();
  const [ref, box] = useBox<HTMLUListElement>();
  const free = pairs && listsFree ? freeDefenders(view, raid.victim, raid.duels) : [];
  const cells = raid.duels.length + Math.ceil(free.length / 3);
  const { columns, unit } = fitGrid(box, cells, [4.7, 1.12]);
  const hasNames =
    box.height / Math.ceil(cells / columns) >= 3.6 * box.rem && unit >= 2.6 * box.rem;
  const size = Math.min(hasNames ? fitGrid(box, cells, [4.7, 1.36]).unit : unit, 5.6 * box.rem);
  const names = { who: session.nameOf(view.active), rival: session.nameOf(raid.victim) };
  const ordering = raid.duels.find((duel) => duel.winner === selection.ordering);
  const sieges = raid.sieges.map(({ place, attack, needed }) =>
    t("sim-wiocha-siege", { card: nameOf(session, place), attack, needed }),
  );
  const prospect = t(`sim-wiocha-prospect-${prospectOf(raid)}`, { amount: view.riot_lead ?? 0 });
  return (
    <section class={classes("raid", pairs && "planned")}>
      <header>
        <h2>{t("sim-wiocha-raid-title", names)}</h2>
        <small>{sieges.join(" · ") || prospect}</small>
      </header>
      <ul
        ref={ref}
        class={classes("duels", hasNames && "named", size < 2.3 * box.rem && "terse")}
        style={{ fontSize: `${size}px` }}
      >
        {raid.duels.map((duel) => (
          <Duel key={duel.attacker} raid={raid} duel={duel} />
        ))}
        {free.map((group) => (
          <li key={group.id} class="unpaired">
            <Token twins={[group]} />
          </li>
        ))}
      </ul>
      {ordering && <OrderList raid={raid} duel={ordering} />}
    </section>
  );
}
