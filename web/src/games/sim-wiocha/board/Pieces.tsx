// Cards in play: groups as tokens, and places as buildings with their workers inside.
import type { GroupView, PlaceView } from "../../../protocol";
import { local, signed, t } from "../../../ui/i18n";
import { classes, Icon } from "../../../ui/widgets";
import { OrgBadge } from "../cards/Card";
import type { Control } from "../moves/control";
import type { Spot } from "../moves/intents";
import { hasMark, markText, nameOf, ownerOf, type Piece, showsExhausted } from "../moves/lookup";
import { useControl } from "../moves/useControl";

/** There is room for one sign on a piece: the first of these that it has. */
const SIGNS = {
  away: "exit-door",
  beaten: "sticking-plaster",
  foiled: "cancel",
  halted: "padlock",
};

/** Props for a button that stands for a spot. Tab skips what is idle, which the arrows reach. */
export function tappable(control: Control, spot: Spot, name: string, index?: number) {
  const { selection, advised, picks } = control;
  const isPicking = picks && index !== undefined;
  const isSelected = selection.spot === spot && selection.index === index;
  const [isLit, isTarget] = [isPicking || control.isLit(spot), control.isTarget(spot)];
  const isAdvised = advised && [advised.subject, advised.target].includes(spot);
  const isStop = isLit || isTarget || isSelected || !control.session.hasBar;
  return {
    "data-spot": spot,
    "aria-pressed": isPicking ? picks.includes(index) || control.isSent(index) : isSelected,
    tabIndex: isStop ? 0 : -1,
    class: classes(
      name,
      isLit && "lit",
      isTarget && "target",
      isAdvised && "advised",
      control.markAt(spot),
    ),
    onClick: () => control.tap(spot, index),
  };
}

function Sign({ piece, isAsleep }: { piece: Piece; isAsleep: boolean }) {
  const [, icon] = Object.entries(SIGNS).find(([kind]) => hasMark(piece, kind as "away")) ?? [];
  if (!icon) return isAsleep ? <span class="snore" /> : null;
  return (
    <span class="sign">
      <Icon name={icon} />
    </span>
  );
}

/** What a screen reader says after a piece's name and numbers. */
function stateOf(piece: Piece, isAsleep: boolean) {
  const guard = piece.protection ? t("sim-wiocha-protected") : "";
  return [isAsleep && t("sim-wiocha-exhausted"), guard, ...piece.marks.map(markText)];
}

/** Most pieces rest between their owner's turns, and a whole region in grey would say nothing. */
const matters = ({ view }: Control, piece: Piece) =>
  [view.active, view.seat].includes(ownerOf(view, piece.id));

/** A piece in one phrase, for a screen reader, to which its loose numbers would mean nothing. */
function Spoken({ parts }: { parts: unknown[] }) {
  return <span role="img" aria-label={parts.filter(Boolean).join(", ")} />;
}

function Caption({ name }: { name: string }) {
  return (
    <span aria-hidden="true" class={classes("caption", name.length > 13 && "long")}>
      {name}
    </span>
  );
}

function shiftOf(piece: Piece, kind: string) {
  const marks = piece.marks.filter((mark) => mark.kind === kind);
  const total = marks.reduce((sum, mark) => sum + (mark.amount ?? 0), 0);
  return total > 0 ? "raised" : total < 0 && "lowered";
}

/** A group, or a stack of twins. `fighting` is its strength in a duel. */
export function Token({ twins, fighting }: { twins: GroupView[]; fighting?: number }) {
  const control = useControl();
  const { session, view } = control;
  const group = (twins.find(({ id }) => control.standsOut(`piece:${id}`)) ?? twins[0]) as GroupView;
  const faces = group.members.map((member) => session.face(member.card));
  const [face = session.face(""), leader] = faces;
  const gear = group.members.flatMap((member) => member.gear ?? []);
  const isHeldBack = (id: number) =>
    view.raid?.held_back.includes(id) && !view.raid.brought_in.includes(id);
  const attacks = ownerOf(view, group.id) === view.active && !group.job;
  const [main, other] = attacks ? [group.attack, group.defence] : [group.defence, group.attack];
  const isAsleep = group.exhausted && fighting === undefined && !group.job;
  const label = [
    nameOf(session, group.id),
    twins.length > 1 && `×${twins.length}`,
    t("sim-wiocha-strength", { amount: fighting ?? main }),
    ...gear.map(({ card }) => session.cardName(card)),
    group.job && t("sim-wiocha-working"),
    ...stateOf(group, isAsleep),
  ];
  const org = (faces.find((each) => each.org) ?? face).org;
  const look = classes(
    `token ${face.type}`,
    org && `of-${org}`,
    isAsleep && "exhausted",
    matters(control, group) && "greyed",
    group.protection && "protected",
    hasMark(group, "beaten") && "beaten",
    hasMark(group, "away") && "away",
    twins.length > 1 && "stack",
  );
  return (
    <button
      type="button"
      data-piece={twins.map(({ id }) => id).join(" ")}
      {...tappable(control, `piece:${group.id}`, look)}
    >
      <Spoken parts={label} />
      <span class="disc">
        <Icon name={face.icon} />
      </span>
      <OrgBadge face={{ ...face, org }} />
      {leader && (
        <span class="leader">
          <Icon name={leader.icon} />
        </span>
      )}
      <span class="kit">
        {gear.map(({ id, card, exhausted }) => (
          <span key={id} class={classes((exhausted || isHeldBack(id)) && "idle")}>
            <Icon name={session.face(card).icon} />
          </span>
        ))}
      </span>
      <span aria-hidden="true" class={classes("might", shiftOf(group, "strength"))}>
        {fighting ?? main}
      </span>
      {fighting === undefined && other !== main && (
        <span aria-hidden="true" class="other-might">
          <Icon name={attacks ? "shield" : "crossed-swords"} />
          {other}
        </span>
      )}
      {twins.length > 1 && (
        <span aria-hidden="true" class="twins">
          ×{twins.length}
        </span>
      )}
      <Sign piece={group} isAsleep={isAsleep} />
      <Caption name={local(face.name)} />
    </button>
  );
}

/** On the place or the rival that a scenario's goal is about. */
export function GoalMark() {
  return (
    <span class="goal-mark" role="img" aria-label={t("sim-wiocha-goal-mark")}>
      <Icon name="archery-target" />
    </span>
  );
}

/** A place, with the groups that work there in its windows. */
export function Building({ place, workers }: { place: PlaceView; workers: GroupView[] }) {
  const control = useControl();
  const face = control.session.face(place.card);
  const isAsleep = showsExhausted(place, face) && matters(control, place);
  const income = place.income ?? 0;
  const brief = control.session.table.scenario;
  const isGoal =
    brief?.goal_card === place.card && brief.goal_seat === ownerOf(control.view, place.id);
  const label = [
    local(face.name),
    t("sim-wiocha-resistance", { amount: place.to_demolish }),
    income && t("sim-wiocha-income", { signed: signed(income) }),
    ...stateOf(place, isAsleep),
  ];
  const look = [
    face.org && `of-${face.org}`,
    place.protection && "protected",
    isAsleep && "exhausted",
  ];
  return (
    <div class={classes("building", ...look)}>
      <button
        type="button"
        data-piece={place.id}
        {...tappable(control, `piece:${place.id}`, "house")}
      >
        <Spoken parts={label} />
        <Icon name={face.icon} />
        <OrgBadge face={face} />
        {income > 0 && (
          <span aria-hidden="true" class="takings">
            +{income}
          </span>
        )}
        <span aria-hidden="true" class={classes("walls", shiftOf(place, "resistance"))}>
          {place.to_demolish}
        </span>
        {isGoal && <GoalMark />}
        <Sign piece={place} isAsleep={isAsleep} />
        <Caption name={local(face.name)} />
      </button>
      {workers.map((group) => (
        <Token key={group.id} twins={[group]} />
      ))}
    </div>
  );
}
