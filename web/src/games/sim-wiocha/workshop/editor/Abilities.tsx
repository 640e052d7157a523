import { type ComponentChildren, Fragment } from "preact";
import type {
  Ability,
  Bonus,
  Catalogue,
  Effect,
  Face,
  Per,
  Target,
  Text,
} from "../../../../protocol";
import { local, t } from "../../../../ui/i18n";
import { ORGS, TYPES } from "../../cards/search";
import type { CardFields } from "../myPack";
import { fieldsOf, wordFor } from "./inputs";

/** Whether a card of this type acts once from the hand, and does not stay in a yard. */
export const isPlayed = (type: string) => type === "event" || type === "special";
/** A sound ability to start from. */
export const newAbility = (type: string): Ability => ({
  timing: isPlayed(type) ? "play" : "turn",
  effects: [{ do: "gain", amount: 1 }],
});

interface ListProps<T> {
  name: string;
  items: T[];
  least?: number;
  most: number;
  fresh: T;
  onChange(items: T[]): void;
  children(item: T, change: (next: T) => void, index: number): ComponentChildren;
}

function List<T>({ name, items, least = 0, most, fresh, onChange, children }: ListProps<T>) {
  return (
    <>
      {items.map((item, index) => (
        // Its inputs are uncontrolled, so they start afresh when an item comes or goes.
        <fieldset key={`${index} of ${items.length}`}>
          <legend>
            {t(`editor-${name}`)} {index + 1}
          </legend>
          {children(item, (next) => onChange(items.with(index, next)), index)}
          {items.length > least && (
            <button type="button" onClick={() => onChange(items.toSpliced(index, 1))}>
              {t("workshop-delete")}
            </button>
          )}
        </fieldset>
      ))}
      {items.length < most && (
        <button type="button" name={`add-${name}`} onClick={() => onChange([...items, fresh])}>
          + {t(`editor-${name}`)}
        </button>
      )}
    </>
  );
}

function filterFields<T extends Pick<Per, "type" | "org" | "tag">>(
  filter: T,
  change: (next: T) => void,
) {
  const { choice, word } = fieldsOf(filter, change);
  return [
    choice("type", "card-type", ["", ...TYPES]),
    choice("org", "card-org", ["", ...ORGS]),
    word("tag"),
  ];
}

function perFields(per: Per, catalogue: Catalogue, change: (next: Per) => void) {
  const { choice, number, flag } = fieldsOf(per, change);
  // Only cards can be filtered, so another count starts without the filter.
  const counting = fieldsOf(per, ({ type, org, tag, ...rest }) => change(rest));
  return [
    counting.choice("count", "editor-count", catalogue.counts),
    choice("of", "editor-who", ["", ...catalogue.whos]),
    ...((per.count ?? "cards") === "cards" ? filterFields(per, change) : []),
    number("step", 1),
    number("up_to", null),
    flag("lead"),
  ];
}

function EffectFields(props: {
  effect: Effect;
  verbs: string[];
  catalogue: Catalogue;
  change(next: Effect): void;
}) {
  const { effect, verbs, catalogue, change } = props;
  if (catalogue.blocks.includes(effect.do)) {
    return (
      <p class="block">
        <b>{wordFor("editor-do", effect.do)}</b> <small>{t("editor-block")}</small>
      </p>
    );
  }
  const counts = (verb: string) => catalogue.counted_verbs.includes(verb);
  const { choice, number } = fieldsOf(effect, (next) =>
    change(next.do === effect.do ? next : { do: next.do, amount: Number(counts(next.do)) }),
  );
  const setPer = (per: Per | null) => change({ ...effect, per });
  const multiplied = fieldsOf({ per: Boolean(effect.per) }, ({ per }) => setPer(per ? {} : null));
  return (
    <>
      {choice(
        "do",
        "editor-do",
        verbs.filter((verb) => !catalogue.blocks.includes(verb)),
      )}
      <Fragment key={effect.do}>{counts(effect.do) && number("amount")}</Fragment>
      {catalogue.verbs_with_who.includes(effect.do) && choice("who", "editor-who", catalogue.whos)}
      {catalogue.verbs_with_org.includes(effect.do) && choice("org", "card-org", ["", ...ORGS])}
      {catalogue.lasting_verbs.includes(effect.do) &&
        choice("until", "card-until", ["week", "raid"])}
      {counts(effect.do) && multiplied.flag("per")}
      {effect.per && perFields(effect.per, catalogue, setPer)}
    </>
  );
}

function AbilityFields(props: {
  catalogue: Catalogue;
  type: string;
  ability: Ability;
  words?: Text;
  change(next: Ability): void;
}) {
  const { catalogue, type, ability, change } = props;
  const { target } = ability;
  const { number, flag } = fieldsOf(ability, change);
  const timed = fieldsOf(ability, ({ card, ...rest }) => change(rest));
  const setTarget = (next: Target | null) => change({ ...ability, target: next });
  const aim = fieldsOf({ kind: target?.kind }, ({ kind }) =>
    change({ ...ability, hostile: false, target: kind ? { kind } : null }),
  );
  const actsOn =
    target?.kind === "self" ? (type === "place" ? "place" : "group") : (target?.kind ?? "player");
  const narrowing = target && fieldsOf(target, setTarget);
  const roles = catalogue.roles_for[actsOn];
  return (
    <>
      {ability.effects.some((effect) => catalogue.blocks.includes(effect.do)) && (
        <p class="block">{local(props.words)}</p>
      )}
      {!isPlayed(type) && [
        timed.choice("timing", "editor-timing", catalogue.timings),
        number("cost"),
      ]}
      {ability.timing === "rival_card" &&
        filterFields(ability.card ?? {}, (card) => change({ ...ability, card }))}
      {aim.choice("kind", "editor-kind", ["", "player", "group", "place", "announced", "self"])}
      {target && narrowing && (
        <Fragment key={target.kind}>
          {roles && narrowing.choice("role", "card-role", ["", ...roles])}
          {target.kind !== "self" &&
            narrowing.choice("side", "editor-side", ["any", "own", "rival"])}
          {!["self", "player"].includes(target.kind) && [
            ...filterFields(target, setTarget),
            narrowing.number("at_least", null),
            narrowing.number("at_most", null),
            narrowing.flag("printed"),
          ]}
          {target.kind !== "self" &&
            (["most", "least"] as const).map((name) =>
              narrowing.choice(name, "editor-measure", ["", ...catalogue.measures]),
            )}
          {target.kind !== "self" && [narrowing.flag("every"), flag("hostile")]}
        </Fragment>
      )}
      <List<Effect>
        name="effect"
        items={ability.effects}
        least={1}
        most={6}
        fresh={{ do: "gain", amount: 1 }}
        onChange={(effects) => change({ ...ability, effects })}
      >
        {(effect, set) => (
          <EffectFields
            effect={effect}
            verbs={catalogue.verbs_for[actsOn] ?? []}
            catalogue={catalogue}
            change={set}
          />
        )}
      </List>
    </>
  );
}

/** The part of the editor for a card's bonuses and abilities. */
export function Abilities(props: {
  catalogue: Catalogue;
  card: CardFields;
  /** The card as the server words it, unless it has faults. */
  face?: Face;
  change(next: CardFields): void;
}) {
  const { catalogue, card, change } = props;
  const count = isPlayed(card.type) ? { least: 1, most: 1 } : { most: 4 };
  return (
    <>
      {catalogue.types_with.bonuses?.includes(card.type) && (
        <List<Bonus>
          name="bonus"
          items={card.bonuses}
          most={4}
          fresh={{ stat: "strength", amount: 1 }}
          onChange={(bonuses) => change({ ...card, bonuses })}
        >
          {(bonus, set) => [
            fieldsOf(bonus, set).choice("stat", "editor-stat", catalogue.stats),
            fieldsOf(bonus, set).number("amount"),
            fieldsOf(bonus, set).choice("scope", "editor-scope", catalogue.scopes),
            ...filterFields(bonus, set),
          ]}
        </List>
      )}
      <List
        name="ability"
        items={card.abilities}
        {...count}
        fresh={newAbility(card.type)}
        onChange={(abilities) => change({ ...card, abilities })}
      >
        {(ability, set, index) => (
          <AbilityFields
            catalogue={catalogue}
            type={card.type}
            ability={ability}
            words={props.face?.abilities[index]}
            change={set}
          />
        )}
      </List>
    </>
  );
}
