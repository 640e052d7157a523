// The parts of a brief, as the table and the career's map both show them.
import "./goal.css";
import type { Brief, Face } from "../../../protocol";
import { addWords, local, t } from "../../../ui/i18n";
import { Icon } from "../../../ui/widgets";

const WORDS = {
  pl: () => import("../../../../../src/remiza/locales/pl/goal.ftl?raw"),
  en: () => import("../../../../../src/remiza/locales/en/goal.ftl?raw"),
};

/** Must be done before anything in this folder is drawn. */
export const loadGoalWords = () => addWords(WORDS);

function Note(props: { name: string; icon: string; label: string; text: string }) {
  return (
    <p class={`brief-note is-${props.name}`}>
      <Icon name={props.icon} />
      <span>
        <b>{props.label}</b> {props.text}
      </span>
    </p>
  );
}

export function Advice({ brief }: { brief: Brief }) {
  if (!brief.hint) return null;
  return <Note name="advice" icon="teacher" label={t("goal-advice")} text={local(brief.hint)} />;
}

interface TermsProps {
  brief: Brief;
  face(card: string): Face | undefined;
  nameOf(seat: number): string;
}

/** What must be done, who sticks together, and the cards that are in force. */
export function Terms({ brief, face, nameOf }: TermsProps) {
  const twist = brief.twist?.flatMap((card) => face(card) ?? []);
  return (
    <>
      <Note
        name="goal"
        icon="archery-target"
        label={t("goal-title")}
        text={local(brief.goal ?? undefined)}
      />
      {brief.allies?.map((team) => (
        <Note
          key={team.join()}
          name="allies"
          icon="shaking-hands"
          label={`${team.map(nameOf).join(", ")}:`}
          text={t("goal-allies")}
        />
      ))}
      {twist?.map((card) => (
        <p key={card.id} class="brief-note is-twist">
          <span class="goal-twist">
            <Icon name={card.icon} />
          </span>
          <span>
            <b>{local(card.name)}</b> <small>{t("goal-twist")}</small>
            <br />
            {local(card.rules)}
          </span>
        </p>
      ))}
    </>
  );
}
