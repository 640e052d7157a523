import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Brief, SimWiochaView } from "../../../protocol";
import { Buttons } from "../../../table/Bar";
import type { Session } from "../../../table/session";
import { local, t } from "../../../ui/i18n";
import { classes, Dialog, Icon } from "../../../ui/widgets";
import { Advice, Terms } from "./Briefing";

interface BriefingProps {
  session: Session;
  /** Whether the scenario's `hint` is given away. */
  advises?: boolean;
  onClose(): void;
}

/** All that a table's scenario asks. */
export function BriefingDialog({ session, advises, onClose }: BriefingProps) {
  const brief = session.table.scenario as Brief;
  const go = { name: "go", label: t("goal-go"), primary: true, onClick: onClose };
  return (
    <Dialog title={local(brief.title)} class="briefing" onClose={onClose}>
      {brief.is_own && brief.about && <p>{local(brief.about)}</p>}
      <Terms brief={brief} face={session.face} nameOf={session.nameOf} />
      {advises && <Advice brief={brief} />}
      <Buttons buttons={[go]} />
    </Dialog>
  );
}

interface Props {
  session: Session;
  advises?: boolean;
  /** Buttons for the strip's right end. */
  children?: ComponentChildren;
}

/** The goal in one row above the board, with the twist and the weeks left. A tap tells the rest. */
export function GoalStrip({ session, advises, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const brief = session.table.scenario as Brief;
  const { week, weeks } = session.table.view as SimWiochaView;
  const left = (brief.goal_week ?? weeks) - week + 1;
  const counts = brief.kind !== "puzzle" && left > 0 && (brief.goal_week || left <= 5);
  return (
    <section class="goal-strip" aria-label={t("goal-title")}>
      <button type="button" name="goal" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="archery-target" />
        <span class="goal-words">{local(brief.goal ?? undefined)}</span>
        {brief.twist?.map((card) => (
          <span key={card} class="goal-twist" role="img" aria-label={session.cardName(card)}>
            <Icon name={session.face(card).icon} />
          </span>
        ))}
        {counts ? (
          <span
            class={classes("weeks-left", left <= 2 && "few")}
            role="img"
            aria-label={t("goal-weeks-left", { weeks: left })}
          >
            <b>{left}</b> {t("goal-weeks")}
          </span>
        ) : null}
        {advises && brief.hint && (
          <span class="goal-advice">
            <Icon name="teacher" /> {t("goal-advice-short")}
          </span>
        )}
      </button>
      {children}
      {isOpen && (
        <BriefingDialog session={session} advises={advises} onClose={() => setOpen(false)} />
      )}
    </section>
  );
}
