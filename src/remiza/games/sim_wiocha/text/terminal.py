"""Sim Wiocha in words, for the terminal."""

from collections.abc import Iterator
from typing import Any

from remiza.core.narration import Narrator
from remiza.core.text import in_language, signed
from remiza.games.sim_wiocha.model.views import GroupView, PlaceView, SimWiochaView
from remiza.games.sim_wiocha.rules.refusals import HAND_VERBS
from remiza.games.sim_wiocha.text.faces import Face


def _names(view: SimWiochaView, words: Narrator) -> dict[int, str]:
    """Each numbered card. The number tells apart two of a kind."""
    names = {use.id: words.cards[use.card] for use in view.announced}
    for yard in view.players:
        names |= {place.id: words.cards[place.card] for place in yard.places}
        for group in yard.groups:
            for member in group.members:
                names[member.id] = words.cards[member.card]
                if member.gear:
                    names[member.gear.id] = words.cards[member.gear.card]
    return {number: f"{name} #{number}" for number, name in names.items()}


def _status(piece: GroupView | PlaceView, words: Narrator) -> list[str]:
    marks = [
        words.say(f"mark-{mark.kind}", amount=mark.amount, signed=signed(mark.amount))
        for mark in piece.marks
    ]
    return [words.say("exhausted"), *marks] if piece.exhausted else marks


def _with_rules(card: str, words: Narrator) -> str:
    return f"{words.cards[card]}  [{in_language(words.faces[card].rules, words.language)}]"


def describe_view(view: SimWiochaView, words: Narrator) -> Iterator[str]:
    """Every yard that is in, what is pending, and the hand."""
    names = _names(view, words)
    yield words.say("week", week=view.week)
    for when in ("now", "coming") if view.news else ():
        if card := getattr(view.news, when):
            yield f"{words.say(f'news-{when}')}: {_with_rules(card, words)}"
    for name, yard in zip(words.players, view.players, strict=True):
        if yard.out:
            continue
        numbers = {key: getattr(yard, key) for key in ("jabol", "anger", "debt", "hand_size")}
        yield f"{name}: {words.say('summary', **numbers)}"
        for mark in yard.marks:
            yield f"    ({words.say(f'mark-{mark.kind}', amount=mark.amount)})"
        for place in yard.places:
            facts = [words.say("resistance", amount=place.to_demolish), *_status(place, words)]
            yield f"    {names[place.id]} ({', '.join(facts)})"
        for group in yard.groups:
            facts = [words.say("strength", amount=group.strength), *_status(group, words)]
            facts += [names[member.gear.id] for member in group.members if member.gear]
            facts += [words.say("works-at", place=names[group.job])] if group.job else []
            yield f"    {' + '.join(names[m.id] for m in group.members)} ({', '.join(facts)})"
    for duel in view.raid.duels if view.raid else ():
        defender = names.get(duel.defender) or words.say("unopposed")
        yield f"! {names[duel.attacker]} {duel.attack} : {duel.defence} {defender}"
    for use in view.announced:
        yield f"! {words.players[use.seat]}: {names[use.id]}"
    if choice := view.choice:
        asked = {"who": words.players[choice.seat], "card": words.cards[choice.card]}
        face = words.faces[choice.card]
        assert isinstance(face, Face)
        question = face.questions.get(choice.block, face.abilities[choice.ability])
        yield f"? {words.say('log-asked', **asked)} {in_language(question, words.language)}"
    if view.editing and view.prompt == "news":
        key = "news-edit" if view.seat == view.editing.seat else "news-editing"
        yield f"? {words.say(key, who=words.players[view.editing.seat])}"
    hand = ", ".join(f"{words.cards[each.card]} ({each.cost})" for each in view.hand)
    yield f"{words.say('hand')}: {hand or '–'}"


def describe_move(view: SimWiochaView, move: Any, words: Narrator) -> str:
    """The move's name, and the cards and players that it names."""
    verb, *parts = move
    if view.editing and view.prompt == "news":
        return _with_rules(view.editing.offers[parts[0]], words)
    if verb == "choose" and (choice := view.choice):
        if not choice.targets:
            face = words.faces[choice.card]
            assert isinstance(face, Face)
            return in_language(face.options[choice.block][parts[0]], words.language)
        parts = [choice.targets[parts[0]]]
    if verb == "use":
        del parts[1]  # which of the card's abilities
    names = _names(view, words) | dict(enumerate(words.players))
    shown = [words.cards[part] if isinstance(part, str) else names[part] for part in parts]
    label = words.say(f"move-{verb}") + (": " + " → ".join(shown) if shown else "")
    if verb in HAND_VERBS and (rules := getattr(words.faces[parts[0]].rules, words.language)):
        return f"{label}  [{rules}]"
    return label
