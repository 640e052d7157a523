"""How a party unfolds. A phase ends when nobody is busy."""

from typing import Any

from msgspec.structs import replace

from remiza.core.chance import Chance
from remiza.core.errors import IllegalMove
from remiza.core.events import GameEvent
from remiza.core.protocol import Move, Result
from remiza.core.saves import require
from remiza.games.wykoppp import rules as classic
from remiza.games.wykoppp.events import Resigned, RoundBegan, Won
from remiza.games.wykoppp.party import admins, events, rules
from remiza.games.wykoppp.party.count import count_votes
from remiza.games.wykoppp.party.moves import legal_moves, open_actions
from remiza.games.wykoppp.party.state import IDS_IN_A_ROUND, AdminRequest, Find, Phase, State, Turn
from remiza.games.wykoppp.party.stock import ENDINGS, stock_size
from remiza.games.wykoppp.party.view import PartyView, build_view
from remiza.games.wykoppp.setup import WykopppSetup


class PartyEngine:
    """Implements `core.protocol.Engine`."""

    __slots__ = ("chance", "events", "setup", "state")

    def __init__(self, setup: WykopppSetup, state: State, chance: Chance) -> None:
        self.setup = setup
        self.state = state
        self.chance = chance
        self.events: list[GameEvent] = []

    def start(self) -> None:
        """Deals the first round."""
        self._begin_round()

    def waiting(self) -> tuple[int, ...]:
        """Everybody who has yet to finish the phase."""
        return tuple(seat for seat, player in enumerate(self.state.players) if player.busy)

    def moves(self, seat: int) -> tuple[Move, ...]:
        """Only a seat that is awaited has any."""
        return legal_moves(self.state, seat, self.setup.options.rounds)

    def view(self, seat: int | None, moves: tuple[Move, ...]) -> PartyView:
        """With no author of a find in the queue."""
        return build_view(self.setup, self.state, seat, moves)

    def view_from(self, public: PartyView, seat: int, moves: tuple[Move, ...]) -> PartyView:
        """Built anew, since a seat's own finds run all through it."""
        return self.view(seat, moves)

    def is_out(self, seat: int) -> bool:
        """Only by resigning: a banned seat still votes."""
        return self.state.players[seat].out

    def window(self) -> None:
        """Nothing in this game can be answered."""
        return

    def refusal(self, seat: int, move: Move) -> IllegalMove | None:
        """Explains a blocked action, and a vote for oneself."""
        if self.state.phase == "post" and move[0] in self.state.blocked:
            return IllegalMove("wykoppp-blocked")
        mine = [(find.id,) for find in self.state.at("queue") if find.author == seat]
        if move[0] in ("dig", "bury") and move[1:2] in mine:
            return IllegalMove("wykoppp-own-find")
        return None

    def copy(self) -> "PartyEngine":
        """Finds are frozen, so the two share them."""
        twin = PartyEngine(self.setup, self.state.copy(), self.chance.copy())
        twin.events = self.events.copy()
        return twin

    def check(self) -> None:
        """Among other things, each score must add up from its named finds and followers."""
        state, options, seats = self.state, self.setup.options, range(self.setup.players)
        require(len(state.players) == len(seats), "the number of players")
        require(1 <= state.round <= options.rounds, "the round")
        require(len({find.id for find in state.finds}) == len(state.finds), "find ids")
        for find in state.finds:
            people = (find.author, *dict(find.backers), *(each.seat for each in find.comments))
            require(all(seat in seats for seat in people), "a find's people")
        for seat, player in enumerate(state.players):
            named = [f for f in (*state.at("front"), *state.at("expired")) if f.author == seat]
            total = player.followers + sum(rules.worth(options, find) for find in named)
            require(player.score == total == len(player.reached) - 1, "a score")

    def play(self, seat: int, move: Any) -> None:
        """Nobody else learns of a move, but for the one that finishes the seat's phase."""
        state, player = self.state, self.state.players[seat]
        turn = player.turn
        match move:
            case ("post", find, ending):
                state.put(replace(state.find(find), ending=ending))
            case ("dig", find):
                player.turn = replace(turn, digs=(*turn.digs, find))
            case ("bury", find, reason):
                player.turn = replace(turn, buries=(*turn.buries, (find, reason)))
            case ("take_back", find):
                digs = tuple(each for each in turn.digs if each != find)
                buries = tuple(each for each in turn.buries if each[0] != find)
                player.turn = replace(turn, digs=digs, buries=buries)
            case ("add_comment", find, line):
                player.turn = replace(turn, comment=(find, turn.lines[line]))
            case ("request", kind, target):
                player.turn = replace(turn, request=AdminRequest(kind, target))
            case ("grant" | "refuse" | "pass", *_):
                ruling = {"grant": 1, "refuse": -1, "pass": 0}[move[0]]
                player.turn = replace(turn, rulings=(*turn.rulings, ruling))
            case (action,) if action in rules.ACTIONS:
                self._take_action(seat, action)
        if self._has_finished(seat, move):
            player.busy = False
            self.events.append(events.Ready(seat))
            self._move_on()

    def resign(self, seat: int) -> None:
        """Its finds stay in the queue, since their going would name it."""
        state, player = self.state, self.state.players[seat]
        player.out, player.busy, player.duty, player.turn = True, False, None, Turn()
        state.finds = tuple(f for f in state.finds if (f.author, f.place) != (seat, "draft"))
        self.events.append(Resigned(seat, player.score))
        if len(left := self._seats_in()) == 1:
            self._finish(Result(tuple(left), "last_standing"))
        else:
            self._move_on()

    def _seats_in(self) -> list[int]:
        return [seat for seat, player in enumerate(self.state.players) if not player.out]

    def _has_finished(self, seat: int, move: Move) -> bool:
        state, turn = self.state, self.state.players[seat].turn
        if state.phase == "post":
            has_acted = turn.action or not open_actions(state, self.setup.options.rounds)
            return bool(has_acted) and state.draft_of(seat) is None
        if state.phase == "admin":
            return len(turn.rulings) == len(state.open_requests)
        return move[0] == "done"

    def _take_action(self, seat: int, action: str) -> None:
        player = self.state.players[seat]
        player.turn = turn = replace(player.turn, action=action)
        if action == "search":
            self._deal(seat, turn.spare_id)
        elif action != "admin":
            roll = self.chance.die()
            lines = self._stock_lines() if action == "comment" else ()
            amount = rules.gain(action, turn.mood, roll)
            player.turn = replace(turn, roll=roll, amount=amount, lines=lines)

    def _stock_lines(self) -> tuple[int, ...]:
        state, every = self.state, range(stock_size()[1])
        used = {comment.stock for find in state.finds for comment in find.comments}
        used.update(line for player in state.players for line in player.turn.lines)
        fresh = [line for line in every if line not in used]
        unheard = [line for line in fresh if line not in state.heard]
        lines = next(each for each in (unheard, fresh, list(every)) if len(each) >= ENDINGS)
        return tuple(lines.pop(self.chance.below(len(lines))) for _ in range(ENDINGS))

    def _deal(self, seat: int, find_id: int) -> None:
        state = self.state
        first, *later = [pile for pile in state.piles if pile] or [tuple(range(stock_size()[0]))]
        drawn = first[self.chance.below(len(first))]
        state.piles = (tuple(each for each in first if each != drawn), *later)
        state.put(Find(find_id, seat, state.round, drawn))

    # Phases

    def _begin(self, phase: Phase, seats: list[int]) -> None:
        self.state.phase = phase
        for seat in seats:
            self.state.players[seat].busy = True
        self.events.append(events.PhaseBegan(None, phase))

    def _move_on(self) -> None:
        state, options, everybody = self.state, self.setup.options, self._seats_in()
        if self.waiting():
            return
        on_duty = [seat for seat in everybody if state.players[seat].duty]
        if state.phase == "post":
            for find in state.at("draft"):
                state.put(replace(find, place="queue"))
            self._begin("vote", everybody)
        elif state.phase == "vote":
            self._begin("reveal", everybody)
            state.slides = count_votes(options, state, self.events)
            state.requests = admins.gather(state)
        elif state.phase == "reveal" and state.open_requests and on_duty:
            self._begin("admin", on_duty)
        elif state.phase != "verdict" and state.requests:
            self._begin("verdict", everybody)
            admins.decide(options, state, self.chance, self.events)
        elif state.round < options.rounds:
            self._begin_round()
        else:
            winners = tuple(seat for seat, rank in enumerate(rules.ranks(state)) if rank == 1)
            self._finish(Result(winners, "score"))

    def _begin_round(self) -> None:
        state = self.state
        granted = [request for request in state.requests if request.verdict == "granted"]
        state.blocked = tuple(str(each.target) for each in granted if each.kind == "modernise")
        state.round, state.slides, state.requests = state.round + 1, (), ()
        self.events.append(RoundBegan(None, state.round, [each.score for each in state.players]))
        posters = self._roll_moods()
        ids = [state.round * IDS_IN_A_ROUND + n for n in range(2 * len(posters))]
        self.chance.shuffle(ids)
        self.chance.shuffle(posters)  # or the first seats would be known by the host's headlines
        for seat in posters:
            state.players[seat].turn = replace(state.players[seat].turn, spare_id=ids.pop())
            self._deal(seat, ids.pop())
        self._begin("post", posters)

    def _roll_moods(self) -> list[int]:
        """Returns who posts. Enough always do, and nobody is plastered right after a round off."""
        players, posters = self.state.players, self._seats_in()
        is_amnesty = sum(not players[seat].banned for seat in posters) < rules.FEWEST_POSTERS
        posters = [seat for seat in posters if is_amnesty or not players[seat].banned]
        for seat in self._seats_in():
            player = players[seat]
            mood = self.chance.die() if seat in posters else 0
            if mood == classic.DRUNK and (player.duty or len(posters) <= rules.FEWEST_POSTERS):
                mood += 1 + self.chance.below(5)
            if mood == classic.DRUNK:
                posters.remove(seat)
            player.banned, player.turn = False, Turn(mood)
            player.duty = None if seat in posters else "drunk" if mood else "banned"
            if player.duty:
                self.events.append(events.OnDuty(seat, player.duty))
        return posters

    def _finish(self, result: Result) -> None:
        self.state.result = result
        for player in self.state.players:
            player.busy = False
        self.events += (Won(seat, result.reason) for seat in result.winners)
