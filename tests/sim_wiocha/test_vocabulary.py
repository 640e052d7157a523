"""A word that cards may use is complete: it is done, checked, worded, and worth something."""

from typing import get_args, get_type_hints

import msgspec
import pytest

from remiza.core.text import has_message
from remiza.games.sim_wiocha.abilities.checks import card_faults
from remiza.games.sim_wiocha.abilities.effects import EFFECTS
from remiza.games.sim_wiocha.bots import values
from remiza.games.sim_wiocha.bots.effects import JUDGES
from remiza.games.sim_wiocha.model import abilities as words
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.text.faces import face_of

every_verb = pytest.mark.parametrize("verb", get_args(words.PlayerVerb) + get_args(words.CardVerb))


def card_with(verb, **changes):
    """The plainest event that has this effect."""
    needs = EFFECTS[verb]
    target = {"kind": needs.on[0], "side": "rival", "role": needs.role}
    effect = {"do": verb, "amount": int(needs.amount != "none"), **changes}
    effect |= {"who": "target"} if needs.on == ("player",) else {}
    card = {"id": "x", "type": "event", "name": {"pl": "x", "en": "x"}}
    return msgspec.convert(card | {"abilities": [{"target": target, "effects": [effect]}]}, Card)


@every_verb
def test_an_effect_is_done_and_checked(verb):
    assert verb in EFFECTS, "abilities/effects.py does not say what it does and needs"
    assert (EFFECTS[verb].on == ("player",)) == (verb in get_args(words.PlayerVerb))
    assert list(card_faults(card_with(verb))) == []
    wrong = card_with(verb, amount=int(EFFECTS[verb].amount == "none"))
    assert [fault.code for fault in card_faults(wrong)] == ["card-amount"]


@every_verb
def test_an_effect_is_worded(verb):
    rules = face_of(card_with(verb), {}).rules
    assert "" != rules.pl != rules.en != ""
    assert has_message(f"editor-do-{verb}"), "editor.ftl has no name for it"


@every_verb
def test_an_effect_is_worth_something_to_a_bot(verb):
    assert values.USUAL_WORTH.get(verb), "bots/values.py has no usual worth for it"
    assert verb == "cancel" or any(JUDGES.get(verb, ())), "bots/effects.py does not judge it"


def test_bots_know_every_timing_stat_and_count():
    assert set(values.USUAL_USES) == {*words.ACTIVATED, *words.TRIGGERED}
    assert set(values.USUAL_BONUS) == set(get_args(words.Stat))
    assert set(values.USUAL_COUNT) == set(get_args(get_type_hints(words.Count)["count"]))
