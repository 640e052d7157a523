"""How a game of Wykoppp! unfolds: turns, actions and the end."""

from typing import Any

from msgspec.structs import replace

from remiza.core.chance import Chance
from remiza.core.errors import IllegalMove
from remiza.core.events import Event
from remiza.core.protocol import Move, Result
from remiza.core.saves import require
from remiza.games.wykoppp import rules
from remiza.games.wykoppp.moves import legal_moves, refusal, spends
from remiza.games.wykoppp.setup import WykopppSetup
from remiza.games.wykoppp.state import Find, State
from remiza.games.wykoppp.view import WykopppView, build_view


class WykopppEngine:
    __slots__ = ("chance", "events", "setup", "state")

    def __init__(self, setup: WykopppSetup, state: State, chance: Chance) -> None:
        self.setup = setup
        self.state = state
        self.chance = chance
        self.events: list[Event] = []

    def start(self) -> None:
        self.state.headline_offset = self.chance.below(rules.HEADLINES)
        self._begin_round()
        if not self._begin_turn():
            self._end_turn()

    def waiting(self) -> tuple[int, ...]:
        state = self.state
        return (state.turn % len(state.players),) if state.result is None else ()

    def moves(self, seat: int) -> tuple[Move, ...]:
        return legal_moves(self.state, seat)

    def view(self, seat: int | None, moves: tuple[Move, ...]) -> WykopppView:
        return build_view(self.setup, self.state, seat, moves)

    def is_out(self, seat: int) -> bool:
        return self.state.players[seat].out

    def window(self) -> None:
        return None

    def refusal(self, seat: int, move: Move) -> IllegalMove | None:
        return refusal(self.state, seat, move)

    def copy(self) -> "WykopppEngine":
        twin = WykopppEngine(self.setup, self.state.copy(), self.chance.copy())
        twin.events = self.events.copy()
        return twin

    def check(self) -> None:
        state, options = self.state, self.setup.options
        require(len(state.players) == self.setup.players, "the number of players")
        require(state.round <= options.rounds, "the round")
        ids = [find.id for player in state.players for find in player.finds]
        require(len(set(ids)) == len(ids) and max(ids, default=0) <= state.finds_made, "find ids")
        for player in state.players:
            total = player.followers + sum(rules.worth(options, find) for find in player.finds)
            require(player.score == total, "a score")
            require(
                all(f.front == (f.votes == rules.DECISIVE_VOTES) for f in player.finds), "votes"
            )
        if state.result is None:
            require(sum(not player.out for player in state.players) > 1, "too few players")
            require(not self.is_out(state.active), "the active player")

    def play(self, seat: int, move: Any) -> None:
        match move[0]:
            case "admin":
                self._call_admins(seat, move[1], move[2])
                if rules.call_is_free(self.setup.options, self.state.mood):
                    self.state.has_called = True
                    return
            case "dig" | "bury":
                self._vote(seat, move[0], move[1])
            case "add_comment" | "remove_comment":
                self._comment(seat, move[0], move[1])
            case "empty_glass":
                self.state.players[seat].glass_full = False
                self.events.append(Event("glass", seat, only=seat))
                return
            case "pass" | "done":
                self.events.append(Event(move[0], seat))
                self.state.phase = "action"
            case action:
                self._roll_for(seat, action)
        if self.state.phase == "action" or not spends(self.state, seat):
            self._end_turn()

    def resign(self, seat: int) -> None:
        state = self.state
        player = state.players[seat]
        player.out, player.glass_full, player.banned = True, False, False
        player.finds, player.score = (), player.followers
        self.events.append(Event("resign", seat))
        left = tuple(other for other in range(len(state.players)) if not self.is_out(other))
        if len(left) == 1:
            self._finish(Result(left, "last_standing"))
        elif seat == state.active or (state.phase != "action" and not spends(state, state.active)):
            self._end_turn()

    # Actions

    def _roll_for(self, seat: int, action: str) -> None:
        state, options = self.state, self.setup.options
        player = state.players[seat]
        roll = self.chance.die()
        amount = rules.gain(options, action, state.mood, roll)
        self.events.append(Event(action, seat, {"roll": roll, "amount": amount}))
        if action == "microblog":
            player.followers += amount
            player.score += amount
        elif action == "search":
            first = state.finds_made + 1
            player.finds += tuple(map(Find, range(first, first + amount)))
            player.score += amount
            state.finds_made += amount
        elif action == "comment":
            state.phase, state.points = "comment", amount
        else:
            state.phase = "vote"
            state.points, state.rival_points = rules.vote_points(options, state.mood, roll)

    def _vote(self, seat: int, verb: str, find_id: int) -> None:
        state = self.state
        owner, find = self._locate(find_id)
        if owner != seat and state.rival_points:
            state.rival_points -= 1
        else:
            state.points -= 1
        votes = find.votes + (1 if verb == "dig" else -1)
        self._tell(verb, seat, find_id)
        if votes == -rules.DECISIVE_VOTES:
            self._change(owner, find, None)
            self._tell("buried", owner, find_id)
            return
        self._change(
            owner, find, Find(find_id, votes, find.comments, votes == rules.DECISIVE_VOTES)
        )
        if votes == rules.DECISIVE_VOTES:
            self._tell("front", owner, find_id)

    def _comment(self, seat: int, verb: str, find_id: int) -> None:
        self.state.points -= 1
        owner, find = self._locate(find_id)
        changed = replace(find, comments=find.comments + (1 if verb == "add_comment" else -1))
        self._change(owner, find, changed)
        self._tell(verb, seat, find_id)
        if rules.is_hot(changed) and not rules.is_hot(find):
            self._tell("hot", owner, find_id)

    def _call_admins(self, seat: int, request: str, target: Any) -> None:
        state = self.state
        roll = self.chance.die()
        verdict = rules.verdict(state.mood, roll)
        data = {"roll": roll, "verdict": verdict, "request": request}
        self.events.append(Event("admin", seat, data))
        if request == "remove":
            data["find"], data["headline"] = target, rules.headline(state.headline_offset, target)
        else:
            data["rival" if request == "ban" else "action"] = target
        if verdict == "banned":
            state.players[seat].banned = True
        elif verdict == "ignored":
            return
        elif request == "remove":
            self._change(*self._locate(target), None)
        elif request == "ban":
            state.players[target].banned = True
        else:
            others = [block for block in state.blocked if block[0] != target]
            state.blocked = (*others, (target, state.turn + len(state.players)))

    def _locate(self, find_id: int) -> tuple[int, Find]:
        for owner, player in enumerate(self.state.players):
            for find in player.finds:
                if find.id == find_id:
                    return owner, find
        raise LookupError(find_id)

    def _change(self, owner: int, old: Find, new: Find | None) -> None:
        player, options = self.state.players[owner], self.setup.options
        finds = list(player.finds)
        player.score -= rules.worth(options, old)
        if new is None:
            finds.remove(old)
        else:
            finds[finds.index(old)] = new
            player.score += rules.worth(options, new)
        player.finds = tuple(finds)

    def _tell(self, kind: str, seat: int, find_id: int) -> None:
        headline = rules.headline(self.state.headline_offset, find_id)
        self.events.append(Event(kind, seat, {"find": find_id, "headline": headline}))

    # Turns and rounds

    def _end_turn(self) -> None:
        """Moves on to the next player who gets to act, or to the end."""
        state = self.state
        state.phase, state.points, state.rival_points = "action", 0, 0
        state.has_called = False
        for player in state.players:
            if player.score >= len(player.reached):
                player.reached += (state.turn,) * (player.score + 1 - len(player.reached))
        while True:
            round_ends = (state.turn + 1) % len(state.players) == 0
            if round_ends and state.round == self.setup.options.rounds:
                self._finish(Result(self._leaders(), "score"))
                return
            state.turn += 1
            if state.blocked:
                state.blocked = tuple([block for block in state.blocked if block[1] >= state.turn])
            if round_ends:
                self._begin_round()
            if self._begin_turn():
                return

    def _begin_round(self) -> None:
        state = self.state
        if self.setup.options.glass:
            for seat, player in enumerate(state.players):
                if player.glass_full:
                    player.banned = True
                    self.events.append(Event("glass_ban", seat))
                player.glass_full = not player.out
        scores = [player.score for player in state.players]
        self.events.append(Event("round", None, {"round": state.round, "scores": scores}))

    def _begin_turn(self) -> bool:
        """Rolls the mood, and says whether the player gets to act."""
        state = self.state
        seat = state.turn % len(state.players)
        player = state.players[seat]
        if player.out:
            return False
        if player.banned:
            player.banned = False
            self.events.append(Event("skipped", seat))
        else:
            state.mood = self.chance.die()
            self.events.append(Event("mood", seat, {"roll": state.mood}))
            if state.mood != rules.DRUNK:
                return True
        player.glass_full = False  # a lost turn excuses the glass
        return False

    def _leaders(self) -> tuple[int, ...]:
        standings = {
            seat: (-player.score, player.reached[player.score])
            for seat, player in enumerate(self.state.players)
            if not player.out
        }
        best = min(standings.values())
        return tuple(seat for seat, standing in standings.items() if standing == best)

    def _finish(self, result: Result) -> None:
        self.state.result = result
        self.events += (Event("won", seat, {"reason": result.reason}) for seat in result.winners)
