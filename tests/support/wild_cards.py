"""Random valid cards that draw on the whole vocabulary, as the wildest pack might."""

import json
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import get_args, get_type_hints

import msgspec
import tomli_w

import remiza
from remiza.games.sim_wiocha.abilities.checks import (
    MEASURES_FOR,
    ROLES_FOR,
    TYPES_WITH,
    card_faults,
)
from remiza.games.sim_wiocha.abilities.effects import EFFECTS
from remiza.games.sim_wiocha.model import abilities as words
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.records import CardType

CARDS_IN_PACK = 40
COUNTS = get_args(get_type_hints(words.Count)["count"])
SCOPES = get_args(get_type_hints(words.Bonus)["scope"])
PACKS_FOR_ALL_WORDS = 8  # so many packs in a row use every word between them
FIELDS = {
    "do": get_args(words.PlayerVerb) + get_args(words.CardVerb) + get_args(words.BlockVerb),
    "timing": get_args(words.Timing),
    "role": get_args(words.Role),
    "who": get_args(words.Who),
    "stat": get_args(words.Stat),
    "count": COUNTS,
    "scope": SCOPES,
}
VOCABULARY = [  # as JSON spells it
    *(f'"{field}": "{word}"' for field, each in FIELDS.items() for word in each),
    *(f'st": "{measure}"' for measure in get_args(words.Measure)),  # most or least
]


def _sometimes(luck, chance, **fields):
    return fields if luck.random() < chance else {}


def _target(luck, kinds):
    kind = luck.choice(kinds)
    roles, measures = ROLES_FOR.get(kind, ("fighter",)), MEASURES_FOR.get(kind, ("cost",))
    return {
        "kind": kind,
        "side": luck.choice(["any", "own", "rival", "rival"]),
        **_sometimes(luck, 0.4 * bool(roles), role=luck.choice(roles or [None])),
        **_sometimes(luck, 0.25, every=True),
        **_sometimes(luck, 0.35, **{luck.choice(["most", "least"]): luck.choice(measures)}),
        **_sometimes(luck, 0.1, **{luck.choice(["at_most", "at_least"]): 2}),
        **_sometimes(luck, 0.1, printed=True),
    }


def _count(luck):
    whose = _sometimes(luck, 0.3, of=luck.choice(get_args(words.Who)))
    return {"count": luck.choice(COUNTS), **(whose or _sometimes(luck, 0.1, lead=True))}


def _effect(luck, kind, depth):
    who = _sometimes(luck, 0.6, who=luck.choice(get_args(words.Who)))
    if depth < words.DEEPEST_NESTING and luck.random() < 0.35:
        return {**_block(luck, kind, depth), **who}
    on = kind if kind and luck.random() < 0.7 else "player"
    name = luck.choice([name for name, verb in EFFECTS.items() if on in verb.on])
    verb = EFFECTS[name]
    effect = {"do": name, **(who if on == "player" or verb.has_receiver else {})}
    if verb.amount != "none":
        amounts = [1, 1, 1, 1, 2, 3, 99] if name != "anger" else [1] * 30 + [99]
        effect["amount"] = luck.choice(amounts) * luck.choice(
            [1, -1][: 1 + (verb.amount == "signed")]
        )
        effect |= _sometimes(luck, 0.25, per=_count(luck) | _sometimes(luck, 0.5, step=3, up_to=2))
    effect |= _sometimes(luck, 0.3 * verb.takes_org, org=luck.choice(["church", "state"]))
    effect |= _sometimes(luck, 0.3 * verb.may_stay, until="game")
    return effect | _sometimes(luck, 0.3 * verb.lasts, until="raid")


def _block(luck, kind, depth):
    def branch(on=kind):
        return [_effect(luck, on, depth + 1) for _ in range(luck.choice([1, 1, 2]))]

    match luck.choice(get_args(words.BlockVerb)):
        case "choose":
            paid = {"effects": branch(), "cost": luck.choice([0, 0, 2])}
            return {"do": "choose", "options": [paid, _sometimes(luck, 0.7, effects=branch())]}
        case "roll":
            faces = [{"on": on, "effects": branch()} for on in ([1, 2], [4, 5, 6])]
            return {"do": "roll", "faces": faces}
        case "if":
            test = _count(luck) | {luck.choice(["at_least", "at_most"]): luck.choice([1, 3])}
            return {"do": "if", "test": test, "effects": branch(), "otherwise": branch()}
        case "pick":
            target = _target(luck, ["group", "group", "place", "self"])
            return {
                "do": "pick",
                "target": target,
                "effects": branch(target["kind"].replace("self", "group")),
            }


def _ability(luck, timing):
    target = luck.choice([None, _target(luck, [*ROLES_FOR, "group", "self"])] * 2)
    effects = []
    if timing in words.DUEL_TIMINGS and luck.random() < 0.3:
        target = {"kind": "group", "role": "foe"}
        effects = [{"do": "gain", "amount": 1, "per": {"count": "effect"}}][: luck.choice([0, 1])]
    elif luck.random() < 0.05:  # chance alone would seldom give these verbs their roles
        name, verb = luck.choice([each for each in EFFECTS.items() if each[1].role])
        target = {"kind": verb.on[0], "role": verb.role}
        effects = [{"do": name, "amount": 2 * (verb.amount != "none")}]
    kind = target and target["kind"].replace("self", "group")
    return {
        "timing": timing,
        "effects": effects + [_effect(luck, kind, 0) for _ in range(luck.choice([1, 1, 2]))],
        **({"target": target} if target else {}),
        **_sometimes(luck, 0.4, hostile=True),
        **_sometimes(luck, 0.5 * (timing == "rival_card"), card={"type": "event"}),
    }


def _card(luck):
    kind = luck.choice([*get_args(CardType), "crowd", "crowd"])
    card = {"type": kind, "name": {"pl": "Dzika", "en": "Wild"}, "cost": luck.choice([0, 0, 1, 2])}
    card |= _sometimes(luck, 0.2, org=luck.choice(["church", "state", "mafia"]))
    for name in ("strength", "resistance", "income", "jobs", "upkeep"):
        if kind in TYPES_WITH[name]:
            card[name] = luck.choice([0] * 6 + [1] if name == "upkeep" else [0, 1, 2, 3, 3, 99])
    if kind in TYPES_WITH["bonuses"]:
        bonus = {"stat": luck.choice(get_args(words.Stat)), "amount": luck.choice([1, -1, 2])}
        card |= _sometimes(luck, 0.2, bonuses=[bonus | {"scope": luck.choice(SCOPES)}])
    card |= _sometimes(luck, 0.3 * (kind == "property"), one_use=True)
    timing = luck.choice([*words.ACTIVATED * 2, *words.TRIGGERED])
    while True:
        card["abilities"] = [_ability(luck, "play" if kind in ("event", "special") else timing)]
        faults = {fault.code for fault in card_faults(msgspec.convert(card | {"id": "x"}, Card))}
        if not faults:
            return card
        timing = "week" if faults & {"card-place-duel", "card-spare"} else timing


@cache
def wild_pack(seed):
    """With the deck "wild", of two of each card."""
    luck = Random(seed)
    drawn = [_card(luck) for _ in range(CARDS_IN_PACK)]
    for word in VOCABULARY[seed % PACKS_FOR_ALL_WORDS :: PACKS_FOR_ALL_WORDS]:
        if word not in json.dumps(drawn):
            tries = (_card(luck) for _ in range(20_000))
            drawn.append(next(card for card in tries if word in json.dumps(card)))
    cards = {f"wild-{number}": card for number, card in enumerate(drawn)}
    deck = {"name": "Wild", "yard": "city", "cards": dict.fromkeys(cards, 2)}
    return {"format": 2, "cards": cards, "decks": {"wild": deck}}


def pack_match(pack, players, seed, weeks):
    """Everybody plays the deck "wild". The pack goes through a file, as a user's would."""
    with TemporaryDirectory() as folder:
        (file := Path(folder, "wild.toml")).write_text(tomli_w.dumps(pack))
        setup = {"packs": [file], "decks": ["wild"] * players, "options": {"weeks": weeks}}
        return remiza.new_match("sim-wiocha", players, seed=seed, **setup)


def wild_match(pack_seed, players, seed, weeks):
    return pack_match(wild_pack(pack_seed), players, seed, weeks)
