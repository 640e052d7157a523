import { useEffect, useRef, useState } from "preact/hooks";
import type { Face } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { Icon } from "../../../ui/widgets";
import { Card } from "../cards/Card";
import { CardDialog } from "../cards/CardDetails";
import { useControl } from "../moves/control";
import { tappable } from "./Pieces";

/** The viewer's cards, in a row that scrolls. */
export function Hand() {
  const control = useControl();
  const { view, session } = control;
  const seen = new Map<string, number>();
  const cards = view.hand.map((each) => {
    const copy = seen.get(each.card) ?? 0;
    seen.set(each.card, copy + 1);
    return {
      ...each,
      copy,
      isPicked: copy < view.picks.filter((card) => card === each.card).length,
    };
  });
  // While rivals play, what can be played comes first, since a phone shows only a few cards.
  if (view.active !== view.seat || view.prompt === "window") {
    cards.sort((a, b) => Number(Boolean(a.refusal)) - Number(Boolean(b.refusal)));
  }
  const hand = useRef<HTMLElement>(null);
  useEffect(() => {
    hand.current?.scrollTo({ left: 0 });
  }, [view.prompt, view.active]);
  useEffect(() => {
    const wanted = session.table.guide ? ".lit" : ".advised";
    hand.current?.querySelector(wanted)?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [session.advice.value, session.table.guide?.done]);
  return (
    <section ref={hand} class="hand" aria-label={t("sim-wiocha-hand")}>
      {cards.map(({ card, cost, copy, isPicked }) => (
        <button
          key={`${card} ${copy}`}
          type="button"
          disabled={isPicked}
          {...tappable(control, `hand:${card}`, "in-hand", copy)}
        >
          <Card face={session.face(card)} cost={cost} />
          {isPicked && <span class="stamp">{t("sim-wiocha-picked")}</span>}
        </button>
      ))}
      {cards.length === 0 && <small>{t("sim-wiocha-empty-hand")}</small>}
    </section>
  );
}

/** A seat's cards, in a replay. */
export function OpenHand({ seat }: { seat: number }) {
  const { session } = useControl();
  const [opened, setOpened] = useState<Face>();
  const faces = session.hands.value?.[seat]?.map(session.face);
  if (!faces?.length) return null;
  return (
    <section
      class="open-hand"
      aria-label={t("sim-wiocha-open-hand", { who: session.nameOf(seat) })}
    >
      {faces.map((face, index) => (
        <button key={index} type="button" class={face.type} onClick={() => setOpened(face)}>
          <Icon name={face.icon} /> {local(face.name)}
        </button>
      ))}
      {opened && <CardDialog face={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
