"""Generated rules text reads well, words the whole vocabulary, and drops no fact."""

import re
import tomllib
from pathlib import Path
from random import Random
from typing import get_args, get_type_hints

import msgspec
import pytest

from remiza.core.text import LANGUAGES
from remiza.games.sim_wiocha.abilities.checks import MEASURES_FOR, ROLES_FOR, card_faults
from remiza.games.sim_wiocha.abilities.effects import EFFECTS
from remiza.games.sim_wiocha.model import abilities as words
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.records import CardType, Org
from remiza.games.sim_wiocha.packs.loading import built_in
from remiza.games.sim_wiocha.text.faces import Face, face_of
from remiza.games.sim_wiocha.text.grammar import GRAMMARS

EXAMPLES = tomllib.loads(Path(__file__).with_name("rules_text.toml").read_text(encoding="utf-8"))
GAIN = {"do": "gain", "amount": 1}
RIVAL = {"kind": "player", "side": "rival"}


def members(record, field):
    return get_args(get_type_hints(record)[field])


def card_of(fields):
    return msgspec.convert({"id": "x", "name": {"pl": "x", "en": "x"}, **fields}, Card)


def face(fields):
    return face_of(card_of(fields), built_in("first").cards)


def acting(*effects, **ability):
    kind = "event" if ability.get("timing", "play") == "play" else "crowd"
    return {"type": kind, "abilities": [{"effects": effects, **ability}]}


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_card_reads_exactly_so(name):
    example = EXAMPLES[name]
    assert list(card_faults(card_of(example["card"]))) == []
    shown = face(example["card"])
    assert (shown.rules.en, shown.rules.pl) == (example["en"], example["pl"])
    options = {key: [[t.en, t.pl] for t in texts] for key, texts in shown.options.items()}
    assert options == example.get("options", {})
    questions = {key: [text.en, text.pl] for key, text in shown.questions.items()}
    assert questions == example.get("questions", {})


# The whole vocabulary


def with_verb(name):
    verb = EFFECTS[name]
    target = {"kind": verb.on[0], "role": verb.role}
    effect = {"do": name, "amount": 2 * (verb.amount != "none")}
    return acting(effect | {"who": "target"} if verb.on == ("player",) else effect, target=target)


def with_block(name):
    fields = {
        "choose": {"options": [{"effects": [GAIN]}, {}]},
        "roll": {"faces": [{"on": [6], "effects": [GAIN]}]},
        "if": {"test": {"at_least": 1}, "effects": [GAIN]},
        "pick": {"target": {"kind": "group"}, "effects": [{"do": "remove"}]},
    }
    return acting({"do": name, **fields[name]})


def aimed(table, field, word):
    kind = next(kind for kind, allowed in table.items() if word in allowed)
    return acting(GAIN, timing="victory", target={"kind": kind, "side": "rival", field: word})


def with_who(who):
    roll = {"do": "roll", "who": "rivals", "faces": [{"on": [1], "effects": [GAIN | {"who": who}]}]}
    return acting(roll, timing="raided", target=RIVAL)


def with_bonus(**bonus):
    return {"type": "place", "bonuses": [{"stat": "strength", "amount": 1, **bonus}]}


COUNTS = members(words.Count, "count")
VOCABULARY = {
    "verb": (get_args(words.PlayerVerb) + get_args(words.CardVerb), with_verb),
    "block": (get_args(words.BlockVerb), with_block),
    "timing": (get_args(words.Timing), lambda word: acting(GAIN, timing=word)),
    "who": (get_args(words.Who), with_who),
    "role": (get_args(words.Role), lambda word: aimed(ROLES_FOR, "role", word)),
    "own role": (
        get_args(words.Role),
        lambda word: acting(GAIN, timing="victory", target={"kind": "self", "role": word}),
    ),
    "most": (get_args(words.Measure), lambda word: aimed(MEASURES_FOR, "most", word)),
    "least": (get_args(words.Measure), lambda word: aimed(MEASURES_FOR, "least", word)),
    "per": (COUNTS, lambda word: acting(GAIN | {"per": {"count": word}})),
    "test": (
        COUNTS,
        lambda word: acting({"do": "if", "test": {"count": word, "at_most": 2}, "effects": [GAIN]}),
    ),
    "type": (get_args(CardType), lambda word: acting(GAIN | {"per": {"type": word}})),
    "org": (get_args(Org), lambda word: acting(GAIN | {"per": {"org": word}})),
    "stat": (get_args(words.Stat), lambda word: with_bonus(stat=word)),
    "scope": (members(words.Bonus, "scope"), lambda word: with_bonus(scope=word)),
    "hand scope": (members(words.Bonus, "scope"), lambda w: with_bonus(stat="hand", scope=w)),
}


@pytest.mark.parametrize(
    ("kind", "word"), [(kind, word) for kind, (known, _) in VOCABULARY.items() for word in known]
)
def test_each_word_has_text_of_its_own(kind, word):
    known, card_with = VOCABULARY[kind]
    mine = face(card_with(word)).rules
    for other in set(known) - {word}:
        try:
            theirs = face(card_with(other)).rules
        except (LookupError, StopIteration):
            continue  # its own test fails, and names it
        assert mine.en != theirs.en
        assert mine.pl != theirs.pl


# No fact is dropped

FLAGS = ("every", "printed", "hostile", "lead", "one_use")
NUMBERS = ("amount", "at_least", "at_most", "step", "up_to", "cost", "attack", "defence")
OTHER_VALUES = {
    "do": [*EFFECTS],
    "who": get_args(words.Who),
    "of": get_args(words.Who),
    "timing": get_args(words.Timing),
    "until": members(words.Effect, "until"),
    "kind": members(words.Target, "kind"),
    "side": members(words.Target, "side"),
    "role": [None, *get_args(words.Role)],
    "most": [None, *get_args(words.Measure)],
    "least": [None, *get_args(words.Measure)],
    "count": COUNTS,
    "stat": get_args(words.Stat),
    "scope": members(words.Bonus, "scope"),
    "type": [None, "crowd", "event"],
    "org": [None, *get_args(Org)],
    "on": [(1, 6), (2,)],
    "per": [None, words.Per(count="hand")],
    "card": [words.Filter(org="state")],
    **dict.fromkeys(("tag", "trade", "works_at", "limit_per"), ("farm", "bazar", "goats")),
    **dict.fromkeys(FLAGS, (False, True)),
    **dict.fromkeys((*NUMBERS, "income", "upkeep", "jobs"), (1, 2, 7)),
}
SHOWN_ELSEWHERE = {"type", "org", "cost"}  # of the card itself, around its text


def changes(record):
    """Each record that differs in one field, with the part that changed, as it was and is."""
    for field in record.__struct_fields__:
        value = getattr(record, field)
        if not (isinstance(record, Card) and field in SHOWN_ELSEWHERE):
            for other in OTHER_VALUES.get(field, ()):
                if other != value:
                    changed = msgspec.structs.replace(record, **{field: other})
                    yield changed, (field, record, changed)
        for index, part in enumerate(value if isinstance(value, tuple) else [value]):
            if isinstance(part, msgspec.Struct):
                for new, change in changes(part):
                    if isinstance(value, tuple):
                        new = (*value[:index], new, *value[index + 1 :])
                    yield msgspec.structs.replace(record, **{field: new}), change


def valid_changes(card):
    return [(new, change) for new, change in changes(card) if not any(card_faults(new))]


def means_the_same(card, field, old, new):
    """Changes that a pack may make, but that cannot change what the card does."""
    values = {getattr(old, field), getattr(new, field)}
    if isinstance(old, words.Target):
        measured = (old.at_least, old.at_most, old.most, old.least) != (None,) * 4
        idle = {
            "player": ["at_most", "type", "tag", "org", *["every"] * bool(old.role)],
            "self": ["side", "every", "most", "least"],
        }
        only_raid = old.kind == "player" and old.side == "any" and card.abilities[0].target is old
        return (
            field in idle.get(old.kind, ())
            or (field == "printed" and not measured)
            or (
                field == "role"
                and only_raid
                and not mentions(card, "target")
                and None not in values
            )
        )
    if isinstance(old, words.Effect) and field == "who":
        if values == {"target", "them"}:  # inside a block of the target's
            return any(e.who == "target" and e.branches for e in card.abilities[0].tree.values())
        for_nobody = (old.target and old.target.kind == "self") or (old.test and old.test.lead)
        return bool(for_nobody) and values == {"you", "target"} and not mentions(card, "them")
    return (
        (field == "per" and not old.amount)
        or (field == "of" and values == {None, "you"})
        or (field == "one_use" and not card.activated)
        or (field == "cost" and isinstance(old, words.Ability) and old.timing == "play")
    )


def mentions(card, who):
    return any(effect.who == who for effect in card.abilities[0].tree.values())


@pytest.mark.parametrize("name", EXAMPLES)
def test_changing_any_field_changes_the_text(name):
    card = card_of(EXAMPLES[name]["card"])
    before, unsaid = face_of(card, {}).rules, []
    for changed, change in valid_changes(card):
        after = face_of(changed, {}).rules
        if (after.en == before.en or after.pl == before.pl) and not means_the_same(card, *change):
            unsaid.append(change)
    assert unsaid == []


@pytest.mark.parametrize("seed", range(4))
def test_cards_that_nobody_would_write_still_get_tidy_text(seed):
    luck = Random(seed)
    for example in luck.sample(list(EXAMPLES.values()), 12):
        card = card_of(example["card"])
        for _ in range(12):
            others = [changed for changed, _ in changes(card)]
            luck.shuffle(others)
            card = next(other for other in others if not any(card_faults(other)))
            shown = face_of(card, {})
            texts = [shown.rules, *shown.questions.values(), *sum(shown.options.values(), ())]
            for text in (getattr(each, language) for each in texts for language in LANGUAGES):
                assert not re.search(r"^[ a-z]|  | [,.:;)]|\( |[,:;][,.:;]|[\0{|]| $", text), card
                assert text.count("(") == text.count(")")


# Details


@pytest.mark.parametrize(
    ("step", "text"),
    [
        (1, "każde wydarzenie kibicowskie"),
        (2, "każde 2 wydarzenia kibicowskie"),
        (5, "każde 5 wydarzeń kibicowskich"),
        (12, "każde 12 wydarzeń kibicowskich"),
        (22, "każde 22 wydarzenia kibicowskie"),
    ],
)
def test_a_polish_noun_and_its_adjective_follow_the_numeral(step, text):
    per = {"type": "event", "tag": "fans", "step": step}
    assert face(acting(GAIN | {"per": per})).rules.pl == f"Weź 1 jabol za {text} na swoim podwórku."


@pytest.mark.parametrize(
    ("adjective", "forms"),
    [
        ("słaby", "słaba słabej słabą słabe słabego słabych"),
        ("chłopski", "chłopska chłopskiej chłopską chłopskie chłopskiego chłopskich"),
        ("tani", "tania taniej tanią tanie taniego tanich"),
        ("twój", "twoja twojej twoją twoje twojego twoich"),
    ],
)
def test_polish_adjectives_agree(adjective, forms):
    polish = GRAMMARS["pl"]
    nouns = [polish.noun("group", case) for case in ("nominative", "genitive", "accusative")]
    nouns += [polish.noun("place"), polish.noun("attacker", "accusative")]
    nouns.append(polish.noun("crowd", "genitive", plural=True))
    assert [polish.agree(adjective, noun) for noun in nouns] == forms.split()


def test_a_users_name_for_a_card_stays_as_it_was_typed():
    name = "ojciec { $per } | <b>"
    named = card_of({"id": "dad", "type": "person", "name": {"pl": name, "en": name}})
    card = card_of(acting({"do": "remove"}, target={"kind": "group", "tag": "dad", "every": True}))
    rules = face_of(card, {"dad": named}).rules
    assert rules.en == f"Each “{name}” group is removed from the game."
    assert rules.pl == f"Każda grupa „{name}” wypada z gry."


def test_a_face_with_long_text_can_be_read_back_from_a_replay():
    shown = face(acting(*[GAIN | {"per": {"count": "hand", "of": "rivals"}}] * 6))
    assert len(shown.rules.pl) > 200
    assert msgspec.json.decode(msgspec.json.encode(shown), type=Face) == shown


def test_a_deed_stands_alone_when_it_is_announced():
    shown = face(EXAMPLES["remiza"]["card"])
    assert "Or, once a week" in shown.rules.en
    assert shown.abilities[0].en.startswith("Once a week")
