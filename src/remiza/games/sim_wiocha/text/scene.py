"""Who and what an ability's text has named so far, and so how to name them next."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from msgspec.structs import replace

from remiza.games.sim_wiocha.model.abilities import SEVERAL, Ability, Effect, Target, Who
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.text.grammar import Case
from remiza.games.sim_wiocha.text.phrases import Owner, Phrases, is_narrowed, noun_for


@dataclass(frozen=True, eq=False)
class Each:
    """The one player, out of several, for whom a block is being done."""

    block: Effect


Player = Who | Each


@dataclass(frozen=True, eq=False)
class Piece:
    """What card effects act on. The side of its target is as `seen_by` sees it."""

    target: Target
    seen_by: Player = "you"


@dataclass(frozen=True)
class Frame:
    """What the words mean inside a block."""

    piece: Piece | None
    them: Player = "you"
    actor: Player = "you"  # who removes, exhausts and so on
    aside: bool = False  # the block is another player's, so it gives the reader no orders


@dataclass
class Scene:
    """Follows one text from left to right, so names must be asked for in the order of reading."""

    phrases: Phrases
    card: Card
    ability: Ability
    reader: Player = "you"  # who is addressed: the card's owner, or on a button the chooser
    subject: Player | Piece | None = None  # of the latest clause
    last_player: Player | None = None  # whom "they" would mean
    last_piece: Piece | None = None  # what "it" would mean
    named: set[Player | Piece] = field(default_factory=set)
    depth: int = 0
    target_came_late: bool = False  # it was first needed where it cannot be spelled out

    def __post_init__(self) -> None:
        self.grammar, self.say = self.phrases.grammar, self.phrases.say
        self.itself = Piece(Target(kind="self"))
        target = self.ability.target
        self.aim = self.piece_for(target) if target and target.kind != "player" else None
        self.frame = Frame(self.aim)

    @property
    def has_named_target(self) -> bool:
        """Whether the ability's target has been spelled out."""
        return (self.aim or "target") in self.named

    def piece_for(self, target: Target, seen_by: Player = "you") -> Piece:
        """What the target of an ability or of a `pick` stands for."""
        return self.itself if target.kind == "self" else Piece(target, seen_by)

    def player(self, who: Who) -> Player:
        """Whom the word means here."""
        target = self.ability.target
        if who == "target" and (target is None or target.kind == "self" or target.side == "own"):
            return "you"
        return self.frame.them if who == "them" else who

    def is_several(self, player: Player) -> bool:
        """Whether it may be more than one person."""
        target = self.ability.target
        if player == "target" and target is not None:
            return target.every and not (target.kind == "player" and target.role)
        return player in SEVERAL

    def frame_inside(self, block: Effect) -> Frame:
        """What the words will mean in the block's branches."""
        who = self.player(block.who)
        who = Each(block) if self.is_several(who) else who
        them = self.frame.them if block.who == "you" else who
        piece = self.piece_for(block.target, who) if block.target else self.frame.piece
        if block.do == "if" or (block.target and not block.target.is_chosen):
            return Frame(piece, them, self.frame.actor, self.frame.aside)
        actor = self.frame.actor if block.do == "roll" else who
        return Frame(piece, them, actor, aside=who != self.reader)

    @contextmanager
    def within(self, frame: Frame, deeper: bool = True) -> Iterator[None]:
        """Inside a block. `deeper` is for text that may not happen, or may happen many times."""
        outer, self.frame = self.frame, frame
        self.depth += deeper
        yield
        self.depth -= deeper
        self.frame = outer

    # Players

    def name(self, player: Player, case: Case = "nominative", in_passing: bool = False) -> str:
        """What to call a player now. `in_passing` is no place to bring in the ability's target."""
        if player == self.reader:
            return self.grammar.player("reader", case)
        if player == self.last_player:
            return self.grammar.player("they", case)
        self.last_player = None if self.is_several(player) else player
        if isinstance(player, Each):
            return self.grammar.player(f"doing-{player.block.do}", case)
        if player == "target":
            return self._target_player(case, in_passing)
        if player == "foe":
            return self.grammar.player(_FOES.get(self.ability.timing, "opponent"), case)
        if player == "rivals" and self.reader != "you":
            return self.grammar.player("owners-rivals", case)
        return self.grammar.player(player, case)

    def whose(self, player: Player, in_passing: bool = True) -> dict[str, str]:
        """The values by which a message says whose yard or hand it means."""
        if player == self.reader:
            return {"whose": "yourself" if self.subject == player else "you", "owner": ""}
        if player == self.subject:
            return {"whose": "themselves", "owner": ""}
        if player == "everybody" or (player == "rivals" and self.reader == "you"):
            return {"whose": str(player), "owner": ""}
        return {"whose": "other", "owner": self.name(player, "genitive", in_passing)}

    def owner(self, player: Player) -> Owner:
        """The player as the owner of something."""
        if player == self.subject:
            return Owner(self.say("your-own" if player == self.reader else "their-own"))
        if player == self.reader:
            return Owner(self.say("your"))
        if player == "everybody" or (player == "rivals" and self.reader == "you"):
            return Owner("", self.say(f"of-{player}"))
        return Owner("", self.name(player, "genitive", in_passing=True))

    def _target_player(self, case: Case, in_passing: bool) -> str:
        target = self.ability.target
        assert target is not None
        if self.aim is not None:
            return self._owner_of(self.aim, case)
        known, extreme = "target" in self.named, bool(target.most or target.least)
        self.named.add("target")
        if known and not target.role and (extreme or not target.every):
            return self.grammar.player("those" if target.every else "chosen", case)
        if not (target.every or target.role) and (
            in_passing or self.depth or (extreme and case == "genitive")
        ):
            self.target_came_late = True
        phrase = self.phrases.target(target, case, None)
        return self.say("possessive", name=phrase) if case == "genitive" else phrase

    def _owner_of(self, piece: Piece, case: Case) -> str:
        target = piece.target
        if piece is self.last_piece and not target.every:
            gender = self.grammar.noun(noun_for(target)).gender
            return self.grammar.player(
                f"owner-{'feminine' if gender == 'feminine' else 'neuter'}", case
            )
        is_plain = not (target.most or target.least) and case != "genitive"
        if target.every and is_plain and piece is not self.last_piece:
            self.named.add(piece)
            player = self.grammar.noun("rival" if target.side == "rival" else "player", case)
            each = self.grammar.agree(self.say("each"), player)
            thing = self.phrases.indefinite(target, "accusative", "a")
            having = self.grammar.agree(self.say("having"), player)
            return f"{each} {player.text} {having} {thing}"
        if piece not in self.named:
            self.target_came_late = True
        return self.grammar.player("owners" if target.every else "owner", case)

    # Groups, places and announced cards

    def thing(self, piece: Piece, case: Case, picked: bool = False) -> str:
        """What to call a piece now: in full at first, and then as briefly as is clear."""
        target, before, known = piece.target, self.last_piece, piece in self.named
        self.last_piece = piece
        self.named.add(piece)
        noun = self.grammar.noun(self.noun_of(piece), case)
        if piece is self.itself:
            if piece is before and case == "accusative":
                return self.grammar.parts(f"it-{noun.gender}")[0]
            return noun.text
        if piece is before and target.every:
            return self.say("each-of-them", each=self.grammar.agree(self.say("each"), noun))
        if piece is before and case == "accusative":
            return self.grammar.parts(f"it-{noun.gender}")[0]
        if known and target.is_chosen and target.role != "foe":
            which = "only" if before in (None, self.itself) else "earlier"
            which = "last" if piece is before else which
            if which == "earlier" and piece is self.aim:
                self.last_piece = None  # in Polish, "the target" has a gender of its own
                return self.grammar.noun("target", case).text
            chosen = self.grammar.agree(self.say("chosen"), noun)
            return self.say("the-chosen", which=which, chosen=chosen, noun=noun.text)
        if self.depth and piece is self.aim and target.is_chosen and target.role != "foe":
            self.target_came_late = True
        owner = self._side(piece)
        # Only a rival's raider can be the target of a hostile card.
        if piece is self.aim and self.ability.hostile and _is_a_plain_raider(target):
            return self.phrases.indefinite(
                target, case, "a-chosen" if case == "nominative" else "a"
            )
        return self.phrases.target(target, case, owner, picked)

    def noun_of(self, piece: Piece) -> str:
        """The name of the piece's noun."""
        if piece is not self.itself:
            return noun_for(piece.target)
        nouns = {"place": "this-place", "property": "holder", "news": "your-group"}
        return nouns.get(self.card.type, "this-group")

    def _side(self, piece: Piece) -> Owner | None:
        side, seer = piece.target.side, piece.seen_by
        if side == "any" or (side == "rival" and seer == self.reader):
            return None
        if side == "own":
            return self.owner(seer)
        if seer == self.subject:
            return Owner("", self.say("of-their-rivals"))
        return Owner("", self.say("of-rivals-of", owner=self.name(seer, "genitive", True)))

    def proviso(self, target: Target) -> str:
        """What a target that can only be this card, or you, asks of it; often nothing."""
        if target.kind == "player":
            is_you = target.side == "own" and target.role
            return self.say("if-you-are", role=target.role) if is_you else ""
        if target.kind != "self" or not (target.role or is_narrowed(target)):
            return ""
        name = self.thing(self.itself, "nominative")
        self.subject = self.itself
        if not is_narrowed(target):
            return self.say("if-it-is", thing=name, role=target.role)
        kind = replace(target, kind="place" if self.card.type == "place" else "group")
        fits = self.phrases.indefinite(kind, "nominative", "a")
        return self.say("if-it-fits", thing=name, kind=fits)


_FOES = {
    "raided": "raider",
    "others_raid": "raider",
    "raiding": "raided",
    "rival_card": "that-rival",
}


def _is_a_plain_raider(target: Target) -> bool:
    extreme = target.most or target.least
    return (target.role, target.side) == ("attacker", "rival") and not (target.every or extreme)
