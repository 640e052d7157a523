// The middle of the table: raids go down it, and announced cards land on it.
import type { ComponentChildren } from "preact";
import type { AnnouncedView, Face } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { classes } from "../../../ui/widgets";
import { Emblem } from "../cards/Card";
import { cardsAt } from "../moves/lookup";
import { headline } from "../moves/prompts";
import { useControl } from "../moves/useControl";
import { announcedWords } from "../show/announced";
import { Choice, Rolls } from "./Choice";
import { Editing } from "./Newspaper";
import { tappable } from "./Pieces";
import { Raid } from "./Raid";

function Slip({ face, title, text }: { face: Face; title: string; text: string }) {
  return (
    <>
      <span class={`picture ${face.type}`}>
        <Emblem face={face} />
      </span>
      <span class="words">
        <b>{title}</b> <span>{text}</span>
      </span>
    </>
  );
}

function Announced({ use, isTop }: { use: AnnouncedView; isTop: boolean }) {
  const control = useControl();
  const { session } = control;
  const face = session.face(use.card);
  const look = classes("slip announced", !isTop && "beneath");
  const title = t("sim-wiocha-announced", {
    who: session.nameOf(use.seat),
    card: local(face.name),
  });
  return (
    <button
      type="button"
      data-announced={use.id}
      aria-label={isTop ? undefined : title}
      {...tappable(control, `piece:${use.id}`, look)}
    >
      <Slip face={face} title={title} text={announcedWords(session, use)} />
    </button>
  );
}

/** What the selected card says. A tap opens it large. */
function Reading() {
  const control = useControl();
  const { session, view, selection, raider } = control;
  const faces = cardsAt(view, selection.spot).map(session.face);
  const [face] = faces;
  const text = faces
    .map((each) => local(each.rules))
    .join(" ")
    .trim();
  if (!face || raider || (!text && selection.index === undefined)) return null;
  return (
    <button
      type="button"
      name="read"
      class="slip reading"
      title={t("sim-wiocha-enlarge")}
      onClick={() => control.enlarge(selection.spot)}
    >
      <Slip face={face} title={`${local(face.name)}.`} text={text || local(face.flavour)} />
    </button>
  );
}

/** `children` lie by the roadside while nothing else is going on. */
export function Road({ listsFree, children }: { listsFree: boolean; children: ComponentChildren }) {
  const control = useControl();
  const { view, raid, session } = control;
  const { announced, choice, editing } = view;
  const isQuiet = !raid && !announced.length && !choice && !editing;
  return (
    <div data-road class={classes("road", raid && "raided", (choice || editing) && "asking")}>
      {raid && <Raid raid={raid} listsFree={listsFree} />}
      <div class="roadside">
        {choice && <Choice key={session.table.step} choice={choice} />}
        {editing && <Editing editing={editing} />}
        {announced.length > 0 && !choice && (
          <div class="pile">
            {announced.map((use, index) => (
              <Announced key={use.id} use={use} isTop={index === announced.length - 1} />
            ))}
          </div>
        )}
        {!choice && <Reading />}
        {isQuiet && !control.selection.spot && session.table.status === "playing" && (
          <p class="crier" aria-hidden="true">
            {headline(control)}
          </p>
        )}
        {children}
        {!choice && !editing && !(raid && announced.length) && <Rolls />}
      </div>
    </div>
  );
}
