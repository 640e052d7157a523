import { useState } from "preact/hooks";
import type { Face } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { classes, Dialog, Icon } from "../../../ui/widgets";
import { Card, Emblem, OrgBadge } from "../cards/Card";
import { useControl } from "../moves/useControl";
import { useBox } from "./fit";
import { tappable } from "./Pieces";

// A hand that is lower than this, in rem, shows its cards without their rules.
const LEAST_FOR_RULES = 9;

function Stub({ face, cost }: { face: Face; cost: number }) {
  const might = face.type === "place" ? face.resistance : face.strength;
  const name = local(face.name);
  const letters = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  return (
    <span class={`stub ${face.type}`} style={{ "--letters": letters }}>
      <span class="picture">
        <Emblem face={face} />
      </span>
      <span class="price" role="img" aria-label={t("sim-wiocha-cost", { amount: cost })}>
        {cost}
      </span>
      <OrgBadge face={face} />
      {might > 0 && <span class="might">{might}</span>}
      <span class="name">{name}</span>
    </span>
  );
}

/** The viewer's cards. They overlap as far as they must to stay in sight. */
export function Hand() {
  const control = useControl();
  const { view, session, picks } = control;
  const [ref, { width, height, rem }] = useBox<HTMLElement>();
  const hasRules = height >= LEAST_FOR_RULES * rem;
  const sideBySide = Math.max((width - rem) / view.hand.length / 10.3, 0.68 * rem);
  const fontSize = hasRules ? `${Math.min((height - 8) / 14, sideBySide)}px` : undefined;
  const look = classes("hand", hasRules && "whole", picks && "picking");
  const style = { fontSize, "--room": `${width / Math.max(view.hand.length, 1) - 5}px` };
  return (
    <section ref={ref} class={look} style={style} aria-label={t("sim-wiocha-hand")}>
      {view.hand.map(({ card, cost }, index) => {
        const copy = view.hand.slice(0, index).filter((each) => each.card === card).length;
        const isPicked = picks?.includes(index) || control.isSent(index);
        const Front = hasRules ? Card : Stub;
        return (
          <button
            key={`${card} ${copy}`}
            type="button"
            data-hand={card}
            {...tappable(control, `hand:${card}`, "in-hand", index)}
          >
            <Front face={session.face(card)} cost={cost} />
            {isPicked && (
              <span class="going" role="img" aria-label={t("sim-wiocha-picked")}>
                <Icon name="cancel" />
              </span>
            )}
          </button>
        );
      })}
      {view.hand.length === 0 && <p>{t("sim-wiocha-empty-hand")}</p>}
    </section>
  );
}

/** A seat's cards, in a replay. A tap lays them out. */
export function OpenHand({ seat }: { seat: number }) {
  const { session } = useControl();
  const [isOpen, setOpen] = useState(false);
  const faces = session.hands.value?.[seat]?.map(session.face);
  if (!faces?.length) return null;
  const title = t("sim-wiocha-open-hand", { who: session.nameOf(seat) });
  return (
    <>
      <button type="button" class="open-hand" title={title} onClick={() => setOpen(true)}>
        {faces.map((face, index) => (
          <span key={index} class={face.type} role="img" aria-label={local(face.name)}>
            <Icon name={face.icon} />
          </span>
        ))}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div class="spread">
            {faces.map((face, index) => (
              <Card key={index} face={face} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
