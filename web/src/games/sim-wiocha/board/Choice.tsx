// What a card asks, and what its dice showed.
import { useEffect, useRef } from "preact/hooks";
import type { ChoiceView, LogEntry } from "../../../protocol";
import { Die } from "../../../ui/Die";
import { local, t } from "../../../ui/i18n";
import { classes, SeatName } from "../../../ui/widgets";
import { Emblem } from "../cards/Card";
import { answerAt } from "../moves/lookup";
import { useControl } from "../moves/useControl";

const MOST_DICE = 3;
// More targets than these are only tapped on the table.
const MOST_LISTED = 4;

function Answer({ index, isMine }: { index: number; isMine: boolean }) {
  const control = useControl();
  const { session } = control;
  const { text, seat } = answerAt(session, index);
  const words = (
    <span>
      {text}{" "}
      {seat !== undefined && (
        <small>
          <SeatName seat={seat} name={session.nameOf(seat)} />
        </small>
      )}
    </span>
  );
  if (!isMine) return <p>{words}</p>;
  const action = `choose ${index}`;
  return (
    <button
      type="button"
      name={action}
      class={classes(
        session.advice.value?.join(" ") === action && "advised",
        session.marks.value.get(action),
      )}
      onClick={() => control.start(action)}
    >
      {words}
    </button>
  );
}

/** The card that asks, and its answers: buttons for the chooser, and a list for everybody else. */
export function Choice({ choice }: { choice: ChoiceView }) {
  const { session, view } = useControl();
  const face = session.face(choice.card);
  const isMine = choice.seat === view.seat;
  const panel = useRef<HTMLElement>(null);
  // The next Tab reaches the first answer, and a second Enter presses nothing.
  useEffect(() => {
    if (isMine && !document.activeElement?.closest("input, dialog")) panel.current?.focus();
  }, [isMine]);
  const listed = choice.targets.length > MOST_LISTED ? [] : choice.options;
  const title = t("choice-theirs", { who: session.nameOf(choice.seat) });
  return (
    <section
      ref={panel}
      tabIndex={-1}
      class={classes("choice panel", isMine && "to-answer")}
      aria-label={title}
    >
      <header class={face.type}>
        <span class="picture">
          <Emblem face={face} />
        </span>
        <p>
          <b>{local(face.name)}</b> ·{" "}
          <SeatName seat={choice.owner} name={session.nameOf(choice.owner)} />
          <small class="asks">{local(face.abilities[choice.ability])}</small>
        </p>
      </header>
      {(!session.hasBar || session.mode === "tv") && <h2>{title}</h2>}
      <div class={classes("answers", choice.targets.length && "of-targets")}>
        {listed.map((index) => (
          <Answer key={index} index={index} isMine={isMine} />
        ))}
      </div>
    </section>
  );
}

/** The latest dice. Each stays for its own turn and the next, so that quick bots cannot hurry it away. */
export function Rolls() {
  const { session, view } = useControl();
  const log = session.log.value;
  const rolls: [number, LogEntry][] = [];
  let turnsLeft = 1;
  for (let index = log.length - 1; index >= 0 && turnsLeft >= 0; index--) {
    const entry = log[index] as LogEntry;
    if (view.raid && entry.kind === "raid") break; // a raid has room only for its own
    if (entry.kind === "turn") turnsLeft--;
    else if ("roll" in entry.data) rolls.unshift([index, entry]);
  }
  if (!rolls.length) return null;
  return (
    <ul class="rolls" aria-label={t("choice-rolls")}>
      {rolls.slice(-MOST_DICE).map(([index, { seat, data }]) => (
        <li key={index}>
          <Die roll={data.roll as number} />
          <small>
            {seat !== null && <SeatName seat={seat} name={session.nameOf(seat)} />}
            <span>{session.cardName(String(data.card))}</span>
          </small>
        </li>
      ))}
    </ul>
  );
}
