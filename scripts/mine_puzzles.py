"""Mines "win this turn" positions from games between `normal` bots, and writes them as scenarios.

    python scripts/mine_puzzles.py FOLDER --seconds 300

At the start of a player's deeds, it keeps a few of the cards that could matter, and sets the goal
just beyond what `normal` reaches from there. If the solver still finds a win, it trims the cards
that play no part, except those that tempt `normal` astray. Most of what it writes is dull, so
read the files, and give a title, a story, a hint and an explanation to those with a surprise.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

import remiza
from remiza.core.chance import new_chance
from remiza.core.protocol import Move
from remiza.core.scenarios import GuideStep
from remiza.games.sim_wiocha.board.board import cards_in_play
from remiza.games.sim_wiocha.bots import policy
from remiza.games.sim_wiocha.bots.survey import Mind, Survey
from remiza.games.sim_wiocha.bots.weights import BY_EDITION, Character
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.abilities import RAID_TIMINGS
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.setup import Goal, Options
from remiza.games.sim_wiocha.model.state import Group, Player
from remiza.games.sim_wiocha.packs.loading import built_in
from remiza.games.sim_wiocha.scenarios.arranging import arrange_with
from remiza.games.sim_wiocha.scenarios.model import Position, SimWiochaScenario, YardPlan
from remiza.games.sim_wiocha.scenarios.solving.checking import solution_toml
from remiza.games.sim_wiocha.scenarios.solving.lines import is_on, main_line
from remiza.games.sim_wiocha.scenarios.solving.solver import LOST, OutOfWork, Solver, next_to_move
from remiza.games.sim_wiocha.views.yards import yard_view

SECOND = built_in("second")
CARDS = SECOND.cards
WORK = 2500  # for one question. A position that needs more is too large to be legible
MOST_RANDOM_WINS = 0.03
RANDOM_GAMES = 150
MOST_DECOYS = 2
MOST_WITH_ONE_CARD = 3
EAGERNESS = {"raid": 5, "pass": 3, "join": 3, "done": 0.1, "end_turn": 0.1, "move": 1}
EAGERNESS |= dict.fromkeys(("hire", "split", "hold_back"), 0.01)
LUCKY = {"roll", "discard"}
SLOW = {"cut_income", "divert_income", "income"}  # these do nothing before the next turn
NOW = RAID_TIMINGS | {"play", "any", "turn", "enter", "spare", "removed", "angered", "rival_card"}
BLANK = msgspec.convert(
    {"id": "mined", "kind": "puzzle", "title": {"pl": "", "en": ""}, "players": 2}
    | {"position": {"yards": []}},
    SimWiochaScenario,
)


class Sketch(NamedTuple):
    """A candidate. With the goal `win`, it is the last turn of the last week."""

    yards: tuple[YardPlan, ...]
    goal: Goal
    week: int

    def start(self) -> SimWiochaEngine:
        """At its first decision."""
        is_count = self.goal.kind == "win"
        position = Position(yards=self.yards, week=self.week, first=int(is_count), step="deeds")
        goal = self.goal if is_count else replace(self.goal, week=self.week)
        scenario = replace(BLANK, players=len(self.yards), position=position, goal=goal)
        options = Options(weeks=self.week if is_count else 30)
        return arrange_with(SECOND, scenario, options, new_chance(0))

    def with_yard(self, seat: int, **changes: Any) -> "Sketch":
        """The same, but for those fields of one yard."""
        yards = list(self.yards)
        yards[seat] = replace(yards[seat], **changes)
        return self._replace(yards=tuple(yards))


def normal_move(mind: Mind, engine: SimWiochaEngine, seat: int, moves: tuple[Move, ...]) -> Move:
    """What `normal` does, without the cost of a view."""
    survey = Survey(mind, engine, seat, partial(yard_view, engine))
    return moves[0] if len(moves) == 1 else policy.choose(survey, moves)


def turns_of_a_game(luck: Random, players: int) -> Iterator[SimWiochaEngine]:
    """The game as each turn's deeds begin, from the third week."""
    decks = luck.sample(list(SECOND.decks), players)
    match = remiza.new_match("sim-wiocha", players, seed=luck.randrange(2**32), decks=decks)
    engine, last = match._engine, None
    mind = Mind(match.setup, BY_EDITION["second"], Character())
    while waiting := match.waiting:
        state = engine.state
        if len(state.pending) == 1 and last != (last := (state.week, state.active)) and last[0] > 2:
            yield engine
        match.play(waiting[0], normal_move(mind, engine, waiting[0], match.moves(waiting[0])))


def verbs(card: Card) -> set[str]:
    """Of the abilities that could act in this turn."""
    return {e.do for each in card.abilities if each.timing in NOW for e in each.tree.values()}


def could_matter(card: Card) -> bool:
    """For a place, or a card in the hand."""
    does = verbs(card)
    acts = bool(does - SLOW or card.bonuses or card.is_weapon or card.org == "church")
    return acts and not does & LUCKY


def piece_text(group: Group) -> str:
    """As a scenario writes it, without any card that brings luck."""
    cards = [c for m in group.members for c in (m.card, m.gear and m.gear.card) if c]
    if any(verbs(CARDS[card]) & LUCKY for card in cards if CARDS[card].type != "property"):
        return ""
    return "~" * group.exhausted + "+".join(c for c in cards if not verbs(CARDS[c]) & LUCKY)


def cut_down(player: Player, is_mine: bool, featured: Counter[str], luck: Random) -> dict[str, Any]:
    """A few of a yard's cards. Those that no puzzle has featured yet are the likeliest to stay."""

    def some(texts: list[str], most: int) -> tuple[str, ...]:
        def dullness(text: str) -> float:
            return luck.random() * (1 + min(featured[card] for card in cards_of(text)))

        return tuple(sorted(filter(None, texts), key=dullness)[:most])

    places = []
    for place in player.places:
        crew = some([piece_text(group) for group in player.groups if group.job == place.id], 2)
        card = CARDS[place.card]
        if could_matter(card) or ((crew or not is_mine) and not verbs(card) & LUCKY):
            places.append(":".join(["~" * place.exhausted + place.card, *crew]))
    groups = [piece_text(group) for group in player.groups if not group.job]
    hand = [card for card in dict.fromkeys(player.hand) if could_matter(CARDS[card])]
    if not is_mine:
        groups = [text.removeprefix("~") for text in groups]
        hand = [card for card in hand if CARDS[card].abilities and is_defence(CARDS[card])]
    return {
        "pieces": some(places, luck.choice((1, 1, 2))) + some(groups, luck.choice((2, 2, 3))),
        "hand": some(hand, 4 if is_mine else luck.choice((0, 1, 1))),
        "jabol": min(player.jabol, 9),
        "anger": player.anger,
    }


def is_defence(card: Card) -> bool:
    """An answer, which gains nothing by cutting in."""
    return card.type == "event" and card.abilities[0].is_answer


def cards_of(text: str) -> list[str]:
    """Those of a piece."""
    return text.replace("~", "").replace(":", "+").split("+")


def sketches(
    engine: SimWiochaEngine, goals: list[str], featured: Counter[str], luck: Random
) -> Iterator[Sketch]:
    """The position with each goal that lies just beyond obvious play."""
    active, week = engine.state.active, engine.state.week
    yards = tuple(
        YardPlan(
            kind=engine.setup.decks[seat].yard,
            **cut_down(engine.players[seat], seat == active, featured, luck),
        )
        for seat in engine.in_turn_order(engine.seats_in(), active)
    )
    if len(yards[0].hand) < 2:
        return
    sketch = Sketch(yards, Goal("oust"), week)
    ladders = [[sketch.with_yard(1, anger=anger) for anger in (4, 3, 2, 1)]] * ("oust" in goals)
    places = [cards_of(p)[0] for p in yards[1].pieces if CARDS[cards_of(p)[0]].type == "place"]
    if places and "demolish" in goals:
        goal = Goal("demolish", card=luck.choice(places))
        ladders.append([sketch._replace(goal=goal).with_yard(1, anger=0)])
    if "win" in goals:
        behind = sketch._replace(goal=Goal("win")).with_yard(0, anger=4)
        ladders.append([behind.with_yard(1, anger=anger) for anger in (3, 2, 1, 0)])
    for ladder in ladders:
        hard = (each for each in ladder if not is_obvious(each, luck))
        if missed := next(hard, None):
            yield missed


def has_won(engine: SimWiochaEngine) -> bool:
    """Alone."""
    return engine.state.result is not None and engine.state.result.winners == (0,)


def play_normal(sketch: Sketch) -> tuple[bool, set[str]]:
    """Whether `normal` wins against `normal`, and the cards that it takes from its hand."""
    engine = sketch.start()
    mind = Mind(engine.setup, BY_EDITION["second"], Character())
    while is_on(engine):
        seat = next_to_move(engine)
        engine.play(seat, normal_move(mind, engine, seat, engine.moves(seat)))
    return has_won(engine), set(sketch.yards[0].hand) - set(engine.players[0].hand)


def eager_move(engine: SimWiochaEngine, luck: Random) -> Move:
    """A hasty person's: most cards are played, everybody raids, and the winners go for the goal."""
    moves, goal = engine.moves(0), engine.setup.goal
    assert goal is not None
    aim = "demolish" if goal.kind == "demolish" else "riot"
    odds = [1e6 if move[0] == aim else EAGERNESS.get(str(move[0]), 10) for move in moves]
    return luck.choices(moves, odds)[0]


def eager_wins(sketch: Sketch, games: int, luck: Random) -> float:
    """The share of turns that hasty play wins against `normal`. The lower, the harder."""
    start, wins = sketch.start(), 0
    mind = Mind(start.setup, BY_EDITION["second"], Character())
    for _ in range(games):
        engine = start.copy()
        while is_on(engine):
            seat = next_to_move(engine)
            moves = engine.moves(seat)
            engine.play(
                seat, normal_move(mind, engine, seat, moves) if seat else eager_move(engine, luck)
            )
        wins += has_won(engine)
    return wins / games


def is_obvious(sketch: Sketch, luck: Random) -> bool:
    """Whether `normal` finds a win, or hasty play stumbles on one."""
    return play_normal(sketch)[0] or eager_wins(sketch, 12, luck) > 0.1


def random_wins(start: SimWiochaEngine, games: int, luck: Random) -> float:
    """The share of turns that random play wins, against a rival who also plays at random."""
    wins = 0
    for _ in range(games):
        engine = start.copy()
        while is_on(engine):
            seat = next_to_move(engine)
            engine.play(seat, luck.choice(engine.moves(seat)))
        wins += has_won(engine)
    return wins / games


def is_winnable(sketch: Sketch) -> bool:
    """Within `WORK`."""
    try:
        return Solver(WORK).needs(sketch.start()) < LOST
    except OutOfWork:
        return False


def solve(sketch: Sketch) -> list[GuideStep] | None:
    """Its main line."""
    try:
        return main_line(sketch.start(), Solver(4 * WORK))
    except OutOfWork:
        return None


def trimmed(sketch: Sketch, line: list[GuideStep], luck: Random) -> Sketch:
    """Without the cards that neither the win nor `normal`'s failure needs, but for the decoys."""
    named = {word.split(":")[-1].split("#")[0] for step in line for word in step.move.split()}
    named.update(sorted(play_normal(sketch)[1] - named)[:MOST_DECOYS], [sketch.goal.card or ""])
    for seat, yard in enumerate(sketch.yards):
        for field in ("hand", "pieces"):
            for text in getattr(yard, field):
                if named.isdisjoint(cards_of(text)):
                    rest = list(getattr(sketch.yards[seat], field))
                    rest.remove(text)
                    smaller = sketch.with_yard(seat, **{field: tuple(rest)})
                    if not is_obvious(smaller, luck) and is_winnable(smaller):
                        sketch = smaller
    return sketch


def idea_of(sketch: Sketch, line: list[GuideStep]) -> frozenset[str]:
    """The cards that are played or used in the line, and its rarer verbs."""
    moves = [step.move.split() for step in line]
    cards = {m[1].split(":")[-1] for m in moves if m[0] in ("play", "use", "give", "organise")}
    rare = {m[0] for m in moves} & {"split", "join", "move", "hold_back", "kick", "smash", "recall"}
    return frozenset({sketch.goal.kind, *cards, *rare})


def as_toml(name: str, sketch: Sketch, line: list[GuideStep], note: str) -> str:
    """A scenario that passes the check, and lacks only its words."""
    goal, is_count = sketch.goal, sketch.goal.kind == "win"
    card = f', card = "{goal.card}"' if goal.card else ""
    lines = [f"# {note}", f'id = "{name}"', 'kind = "puzzle"']
    lines += [f'title = {{ pl = "{name}", en = "{name}" }}', f"players = {len(sketch.yards)}"]
    if is_count:
        lines += [f"options = {{ weeks = {sketch.week} }}", 'goal = { kind = "win" }']
    else:
        lines.append(f'goal = {{ kind = "{goal.kind}"{card}, week = {sketch.week} }}')
    lines += [solution_toml(line), "", "[position]", f"week = {sketch.week}"]
    lines += ["first = 1"] * is_count
    lines.append('step = "deeds"')
    for yard in sketch.yards:
        fields = {key: getattr(yard, key) for key in ("kind", "pieces", "hand", "jabol", "anger")}
        lines += ["", "[[position.yards]]"]
        lines += [f"{key} = {json.dumps(value)}" for key, value in fields.items() if value != ()]
    return "\n".join(lines) + "\n"


def mine(wish: argparse.Namespace) -> Counter[str]:
    """Writes a file for each new idea, and returns how many candidates got how far."""
    luck, ideas, tally, wanted = Random(wish.seed), set(), Counter[str](), set(wish.featuring)
    featured = Counter(dict.fromkeys(CARDS.keys() - wanted, 3))
    while process_time() < wish.seconds:
        tally["games"] += 1
        for engine in turns_of_a_game(luck, wish.players):
            player = engine.players[engine.state.active]
            if wish.featuring and wanted.isdisjoint([*player.hand, *cards_in_play(player)]):
                continue
            for sketch in sketches(engine, wish.goals, featured, luck):
                tally["not obvious"] += 1
                if not is_winnable(sketch) or not (line := solve(sketch)):
                    continue
                tally["winnable"] += 1
                if (idea := idea_of(sketch, line)) in ideas or len(idea) < 2:
                    continue
                if wish.featuring and wanted.isdisjoint(idea):
                    continue
                ideas.add(idea)
                sketch = trimmed(sketch, line, luck)
                rate = random_wins(sketch.start(), RANDOM_GAMES, luck)
                if rate > MOST_RANDOM_WINS or not (line := solve(sketch)):
                    continue
                featured.update(idea)
                wanted -= {card for card in idea if featured[card] >= MOST_WITH_ONE_CARD}
                tally["written"] += 1
                name = f"mined-{wish.seed}-{tally['written']:03}"
                moves = sum(step.seat == 0 for step in line)
                hasty = eager_wins(sketch, 50, luck)
                note = f"{moves} moves; random play wins {rate:.1%}, and hasty play {hasty:.0%}."
                (wish.folder / f"{name}.toml").write_text(as_toml(name, sketch, line, note))
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=float, default=60, help="of processor time")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--goals", nargs="+", default=["oust", "demolish"], help="or win")
    parser.add_argument("--featuring", nargs="+", default=[], help="cards that the line should use")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    print(dict(mine(arguments)))
