// Cards in play, drawn small.
import type { ComponentChildren } from "preact";
import type { Gear, GroupView, Mark, PlaceView } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { classes, Icon } from "../../../ui/widgets";
import { OrgBadge } from "../cards/Card";
import { type Control, useControl } from "../moves/control";
import type { Spot } from "../moves/intents";
import { markText, showsExhausted } from "../moves/lookup";

// These show in the number itself. Any other mark is stamped on its card.
const IN_THE_NUMBER = ["strength", "resistance", "demolition"];
// There is room for one stamp: the last of these, or else whichever came first.
const WEIGHTY = ["foiled", "beaten", "away"];

/** Props for a button that stands for a spot. */
export function tappable(control: Control, spot: Spot, name: string, copy?: number) {
  const isSelected = control.selection.spot === spot && control.selection.copy === copy;
  return {
    "data-spot": spot,
    "aria-pressed": isSelected,
    class: classes(
      name,
      control.isLit(spot) && "lit",
      control.isTarget(spot) && "target",
      control.isAdvised(spot) && "advised",
    ),
    onClick: () => control.tap(spot, copy),
  };
}

function Tile(props: { id: number; card: string; children?: ComponentChildren }) {
  const control = useControl();
  const face = control.session.face(props.card);
  return (
    <button type="button" {...tappable(control, `piece:${props.id}`, `tile ${face.type}`)}>
      <OrgBadge face={face} />
      <Icon name={face.icon} />
      <span class="name">{local(face.name)}</span>
      {props.children}
    </button>
  );
}

function Held({ gear }: { gear: Gear }) {
  const { session, view } = useControl();
  const isHeldBack =
    view.raid?.held_back.includes(gear.id) && !view.raid.brought_in.includes(gear.id);
  const note = isHeldBack ? t("sim-wiocha-held-back") : gear.exhausted && t("sim-wiocha-exhausted");
  return (
    <span class={classes("gear", note && "idle")}>
      <Icon name={session.face(gear.card).icon} /> {session.cardName(gear.card)}
      {note && <span class="unseen"> ({note})</span>}
    </span>
  );
}

interface PieceProps {
  power: string;
  exhausted: boolean;
  marks: Mark[];
  children: ComponentChildren;
}

function Piece({ power, exhausted, marks, children }: PieceProps) {
  const [stamp] = marks
    .filter((mark) => !IN_THE_NUMBER.includes(mark.kind))
    .sort((a, b) => WEIGHTY.indexOf(b.kind) - WEIGHTY.indexOf(a.kind));
  const isChanged = marks.some((mark) => mark.amount);
  return (
    <div class={classes("piece", exhausted && "exhausted", stamp?.kind)}>
      {children}
      <span key={power} class={classes("power", isChanged && "changed")}>
        {power}
      </span>
      {exhausted && (
        <span class="asleep" role="img" aria-label={t("sim-wiocha-exhausted")}>
          <Icon name="night-sleep" />
        </span>
      )}
      {stamp && <span class="stamp">{markText(stamp)}</span>}
    </div>
  );
}

/** In attack and in defence, where they differ, since a raid is planned on those. */
const strengthOf = ({ attack, defence }: GroupView) =>
  attack === defence ? attack : `${attack}/${defence}`;

/** `fighting` is its strength in a duel. */
export function Group({ group, fighting }: { group: GroupView; fighting?: number }) {
  const power = t("sim-wiocha-strength", { amount: fighting ?? strengthOf(group) });
  const exhausted = group.exhausted && fighting === undefined;
  return (
    <Piece power={power} exhausted={exhausted} marks={group.marks}>
      {group.members.map((member) => (
        <Tile key={member.id} id={member.id} card={member.card}>
          {member.gear && <Held gear={member.gear} />}
        </Tile>
      ))}
    </Piece>
  );
}

/** A place, with the groups that work there beside it. */
export function Place({ place, workers }: { place: PlaceView; workers: GroupView[] }) {
  const { session } = useControl();
  const exhausted = showsExhausted(place, session.face(place.card));
  const power = t("sim-wiocha-resistance", { amount: place.to_demolish });
  return (
    <div class={classes("site", workers.length && "staffed")}>
      <Piece power={power} exhausted={exhausted} marks={place.marks}>
        <Tile id={place.id} card={place.card} />
      </Piece>
      {workers.length > 0 && (
        <span class="at-work">
          <Icon name="gear-hammer" /> {t("sim-wiocha-working")}
        </span>
      )}
      {workers.map((group) => (
        <Group key={group.id} group={group} />
      ))}
    </div>
  );
}
