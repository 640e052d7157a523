"""A card that makes no sense is refused, with a message that names the mistake."""

import tomllib
from typing import get_args

import msgspec
import pytest

from remiza.core.text import LANGUAGES
from remiza.games.sim_wiocha.abilities.checks import card_faults
from remiza.games.sim_wiocha.model.abilities import BlockVerb
from remiza.games.sim_wiocha.model.cards import Card

GAIN = '{ do = "gain", amount = 1 }'
GROUP = 'target = { kind = "group" }'


def choose(inner=GAIN, who="you"):
    return f'{{ do = "choose", who = "{who}", options = [{{ effects = [{inner}] }}, {{}}] }}'


def faults(effects, ability="", kind="event"):
    fields = tomllib.loads(f"effects = [{effects}]\n{ability}")
    card = {"id": "x", "type": kind, "name": {"pl": "x", "en": "x"}, "abilities": [fields]}
    return list(card_faults(msgspec.convert(card, Card)))


def counting(per):
    return f'{{ do = "gain", amount = 1, per = {{ {per} }} }}'


def condition(test):
    return f'{{ do = "if", test = {{ {test} }}, effects = [{GAIN}] }}'


MISTAKES = [
    (choose(choose(choose(choose()))), "", "at most 3 deep"),
    (", ".join([choose(", ".join([GAIN] * 6))] * 5), "", "at most 30 effects"),
    (choose(choose(who="everybody"), "rivals"), "", "several players"),
    (f'{{ do = "choose", options = [{{ effects = [{GAIN}] }}] }}', "", "two options"),
    ('{ do = "choose", options = [{}, {}] }', "", "choose needs effects"),
    (choose().replace("{}", "{ cost = 1 }").replace("{ eff", "{ cost = 1, eff"), "", "no cost"),
    (
        f'{{ do = "roll", faces = [{{ on = [2, 2], effects = [{GAIN}] }}] }}',
        "",
        "2 is listed twice",
    ),
    (condition('count = "anger"'), "", "needs at_most"),
    (condition("at_least = 3, at_most = 2"), "", "above at_most"),
    (
        f'{{ do = "pick", target = {{ kind = "player" }}, effects = [{GAIN}] }}',
        "",
        "group or a place",
    ),
    (f'{{ do = "gain", amount = 1, effects = [{GAIN}] }}', "", "gain does not take effects"),
    (choose().replace("who", "amount = 2, who"), "", "choose does not take amount"),
    (choose(who="target"), "", "has no target"),
    (choose('{ do = "gain", who = "them", amount = 1 }'), "", '"them" names nobody'),
    ('{ do = "pay", who = "foe", amount = 1 }', "", '"foe" names nobody'),
    (choose('{ do = "remove" }'), "", "remove needs a target of the kind: group, place"),
    ('{ do = "transfer", who = "rivals" }', GROUP, "who names several"),
    ('{ do = "remove", who = "target" }', GROUP, "remove does not take who"),
    ('{ do = "foil" }', GROUP, 'role = "attacker"'),
    ('{ do = "gain" }', "", "amount above 0"),
    ('{ do = "remove", amount = 2 }', GROUP, "takes no amount"),
    ('{ do = "expose", until = "raid" }', "", "only if there is one"),
    ('{ do = "expose", org = "mafia" }', "", "mafia protects nobody"),
    (counting('count = "anger", tag = "farm"'), "", "pick out cards"),
    (counting('count = "effect"'), "", "needs a duel"),
    (counting("lead = true"), "", "one chosen target"),
    (GAIN, 'target = { kind = "place", most = "anger" }', "It has: resistance, cost, income"),
    (GAIN, 'target = { kind = "group", most = "cost", least = "cost" }', "not both"),
    (GAIN, 'target = { kind = "group", role = "foe" }', "other group in a duel"),
    (GAIN, 'target = { kind = "player", at_least = 2 }', "no size"),
    (GAIN, 'card = { type = "event" }', "rival_card"),
]


@pytest.mark.parametrize(("effects", "ability", "words"), MISTAKES, ids=[m[2] for m in MISTAKES])
def test_a_mistake_is_named(effects, ability, words):
    (fault,) = faults(effects, ability)
    assert words in fault.message("en")
    assert len({fault.message(language) for language in LANGUAGES}) == 2


@pytest.mark.parametrize(
    ("effects", "ability", "words"),
    [
        (GAIN, 'timing = "raided"\ncost = 1', "cannot have a cost"),
        (GAIN, 'timing = "defeat"', "fights no duels"),
        (choose('{ do = "refresh" }'), f'timing = "week"\n{GROUP}', "loop for ever"),
    ],
)
def test_a_mistake_in_a_trigger_is_named(effects, ability, words):
    (fault,) = faults(effects, ability, "place")
    assert words in fault.message()


@pytest.mark.parametrize("block", get_args(BlockVerb))
def test_a_bare_block_says_what_it_needs(block):
    (fault,) = faults(f'{{ do = "{block}" }}')
    assert f"{block} needs" in fault.message()


def test_three_deep_is_allowed():
    assert faults(choose(choose(choose()))) == []
