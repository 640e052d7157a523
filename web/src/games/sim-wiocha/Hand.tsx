import { useEffect, useRef } from "preact/hooks";
import { t } from "../../shell/i18n";
import { Card } from "./Card";
import { useTable } from "./control";
import { tappable } from "./Pieces";

export function Hand() {
  const control = useTable();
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
