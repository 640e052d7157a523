"""Noun phrases: the cards, groups, places and players that a filter or a target picks out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from remiza.core.text import has_message
from remiza.games.sim_wiocha.model.abilities import Bonus, Filter, Target
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.text.grammar import Case, Grammar, Noun

_SIZES = {"group": "strength", "place": "resistance", "announced": "cost"}
_DUELLISTS = ("attacker", "defender")  # roles that have nouns of their own

_LONGEST_NAME = 40  # of another card, which one card's rules may repeat dozens of times


@dataclass(frozen=True)
class Owner:
    """Whose something is: an adjective ("your"), a genitive ("the raiding player's"), or both."""

    adjective: str = ""
    genitive: str = ""


def noun_for(target: Target) -> str:
    """The name of the noun by which a text calls such a target."""
    if target.kind == "announced":
        return target.type or "card"
    if target.kind == "player":
        return "rival" if target.side == "rival" else "player"
    return str(target.role) if target.role in _DUELLISTS else target.kind


def is_narrowed(target: Target) -> bool:
    """Whether it asks for more than a side and a role."""
    return not target.is_open or target.at_least is not None or target.at_most is not None


class Phrases:
    """Writes noun phrases in one language. `cards` are those that a tag may name."""

    def __init__(self, grammar: Grammar, cards: Mapping[str, Card]) -> None:
        self.grammar = grammar
        self.say = grammar.say
        self._cards = cards

    def label(self, tag: str) -> str:
        """A tag as the foot of a card shows it."""
        if has_message(f"card-tag-{tag}"):
            return self.grammar.message(f"card-tag-{tag}")
        if tag in self._cards:
            name = str(getattr(self._cards[tag].name, self.grammar.language))
            return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        return tag

    def described(
        self, noun: Noun, wanted: Filter, owner: Owner | None = None, /, **more: str
    ) -> str:
        """The noun with its owner, its organisation and its tag, and no article."""
        agree = self.grammar.agree
        kinds = [self.say(f"org-{wanted.org}")] if wanted.org else []
        quoted = ""
        if wanted.tag and has_message(f"phrase-tag-{wanted.tag}"):
            kinds.append(self.say(f"tag-{wanted.tag}"))
        elif wanted.tag:
            quoted = self.say("quoted", words=self.label(wanted.tag))
        owner = owner or Owner()
        return self.say(
            "described",
            own=agree(owner.adjective, noun),
            owner=owner.genitive,
            extreme=agree(more.get("extreme", ""), noun),
            side=more.get("side", ""),
            state=agree(more.get("state", ""), noun),
            kinds=" ".join(agree(kind, noun) for kind in kinds),
            quoted=quoted,
            noun=noun.text,
            tail=more.get("tail", ""),
        )

    def a_card(self, wanted: Filter) -> str:
        """One card that matches, as an object: "a church event"."""
        noun = self.grammar.noun(wanted.type or "card", "accusative")
        return self._after("a", noun, self.described(noun, wanted))

    def workplaces(self, tag: str) -> dict[str, str]:
        """The values by which a message names the places that have a tag."""
        places = replace(self.grammar.noun("place", "genitive", plural=True), text="")
        is_a_name = tag in self._cards and not has_message(f"phrase-tag-{tag}")
        return {"kind": self.described(places, Filter(tag=tag)), "named": _flag(is_a_name)}

    def all_cards(self, bonus: Bonus, kind: str) -> str:
        """The groups, places or cards that get a bonus, as a subject."""
        # A group has the strength of its crowd, so "your crowds" says enough.
        by_type = kind == "card" or (
            bonus.type in ("crowd", "person") and kind == "group" and not (bonus.org or bonus.tag)
        )
        noun = self.grammar.noun((by_type and bonus.type) or kind, plural=True)
        owner = {"own": Owner(self.say("your")), "rivals": Owner("", self.say("of-rivals"))}
        tail = "" if by_type else self._with_type(bonus, kind)
        phrase = self.described(noun, bonus, owner.get(bonus.scope), tail=tail)
        return phrase if bonus.scope in owner else self.say("all", things=phrase)

    def target(self, target: Target, case: Case, owner: Owner | None, picked: bool = False) -> str:
        """A target in full. Its side is told by `owner`, or else it is a rival's or anybody's.

        `picked` says that the verb is "pick", after which it is plain that somebody chooses.
        """
        words = self._qualities(target)
        noun = self.grammar.noun(noun_for(target), case)
        is_player = target.kind == "player"
        wanted = Filter() if is_player else target
        rivals = target.side == "rival" and owner is None and not is_player
        one_side = "rival-side" if target.role in _DUELLISTS else ""  # they have one owner
        is_foe = target.role == "foe" and not is_player
        if target.most or target.least or is_foe or (is_player and target.role):
            side = self.say(one_side or "rival") if rivals and not is_foe else ""
            phrase = self.described(noun, wanted, owner, side=side, **words)
            phrase = phrase if owner else self._after("the", noun, phrase)
            if target.every and (target.most or target.least):
                each = self.grammar.agree(self.say("each"), noun)
                return self.say("ties", thing=phrase, each=each)
            return phrase
        if owner is not None:
            several = self.grammar.noun(noun_for(target), "genitive", plural=True)
            which = self.grammar.agree(self.say("each" if target.every else "one"), noun)
            phrase = self.described(several, wanted, owner, **words)
            return self.grammar.link(self.say("out-of", which=which), phrase)
        if rivals and (one_side or target.every):
            words["side"] = self.say(one_side or "rival")
        elif rivals:
            owner = Owner("", self.say("of-a-rival"))
        if target.every:
            article = "each"
        elif picked or rivals:
            article = "a"
        else:
            article = "a-chosen" if target.side == "rival" else "any"
        return self._after(article, noun, self.described(noun, wanted, owner, **words))

    def indefinite(self, target: Target, case: Case, article: str) -> str:
        """Any one of what the target fits, whosever it is: "a beaten group"."""
        noun = self.grammar.noun(noun_for(target), case)
        return self._after(article, noun, self.described(noun, target, **self._qualities(target)))

    def bounds(self, key: str, least: int | None, most: int | None) -> str:
        """The message `key` for a lower limit, an upper one, both or an exact number."""
        shape = "least" if most is None else "exact" if most == (least or 0) else "range"
        shape = "most" if shape == "range" and not least else shape
        return self.say(key, shape=shape, least=least or 0, most=most or 0)

    def _after(self, article: str, noun: Noun, phrase: str) -> str:
        return self.grammar.link(self.grammar.agree(self.say(article), noun), phrase)

    def _qualities(self, target: Target) -> dict[str, str]:
        state, extreme, tails = "", "", []
        if target.kind == "player":
            state = self.say(f"player-{target.role}") if target.role else ""
        elif target.kind == "announced":
            state = "" if target.type in ("event", "special") else self.say("announced")
        elif target.role and target.role not in _DUELLISTS:
            state, tail = self.grammar.parts(f"role-{target.role}")
            tails.append(tail)
        sized = target.kind in _SIZES and (target.at_least, target.at_most) != (None, None)
        if sized:
            size = self.say(f"size-{_SIZES[target.kind]}", printed=_flag(target.printed))
            tails += [size, self.bounds("size-bounds", target.at_least, target.at_most)]
        for end, measure in (("most", target.most), ("least", target.least)):
            if measure:
                adjective, tail = self.grammar.parts(f"{end}-{measure}")
                extreme = adjective or extreme
                tails += [tail, self.say("as-printed") if target.printed and not sized else ""]
        if target.kind in ("group", "place"):
            tails.append(self._with_type(target, target.kind))
        return {"state": state, "extreme": extreme, "tail": " ".join(tails)}

    def _with_type(self, wanted: Filter, kind: str) -> str:
        if wanted.type in (None, kind):
            return ""
        if kind == "group" and wanted.type in ("crowd", "person"):
            return self.say(f"with-{wanted.type}")
        return f"({self.grammar.message(f'card-type-{wanted.type}')})"


def _flag(value: bool) -> str:
    return "yes" if value else "no"
