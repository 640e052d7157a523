"""How a game of Wykoppp! unfolds: turns, actions and the end."""

from typing import Any

from msgspec.structs import replace

from remiza.core.chance import Chance
from remiza.core.errors import IllegalMove
from remiza.core.events import GameEvent
from remiza.core.protocol import Move, Result
from remiza.core.saves import require
from remiza.games.wykoppp import events, rules
from remiza.games.wykoppp.moves import legal_moves, refusal, spends
from remiza.games.wykoppp.setup import WykopppSetup
from remiza.games.wykoppp.state import Find, State
from remiza.games.wykoppp.view import WykopppView, build_view


class WykopppEngine:
    """Implements `core.protocol.Engine`."""

    __slots__ = ("chance", "events", "setup", "state")

    def __init__(self, setup: WykopppSetup, state: State, chance: Chance) -> None:
        self.setup = setup
        self.state = state
        self.chance = chance
        self.events: list[GameEvent] = []

    def start(self) -> None:
        """Picks the headlines, and rolls moods until somebody is sober."""
        self.state.headline_offset = self.chance.below(rules.HEADLINES)
        self._begin_round()
        if not self._begin_turn():
            self._end_turn()

    def waiting(self) -> tuple[int, ...]:
        """Only ever the active seat: nobody waits for a glass."""
        state = self.state
        return (state.turn % len(state.players),) if state.result is None else ()

    def moves(self, seat: int) -> tuple[Move, ...]:
        """Out of turn, a seat can only empty its glass."""
        return legal_moves(self.state, seat)

    def view(self, seat: int | None, moves: tuple[Move, ...]) -> WykopppView:
        """The same for everybody, but for the seat and its moves."""
        return build_view(self.setup, self.state, seat, moves)

    def view_from(self, public: WykopppView, seat: int, moves: tuple[Move, ...]) -> WykopppView:
        """A spectator's view, with the seat and its moves."""
        return replace(public, seat=seat, moves=moves)

    def is_out(self, seat: int) -> bool:
        """Only by resigning: a ban costs one turn."""
        return self.state.players[seat].out

    def window(self) -> None:
        """Nothing in this game can be answered."""
        return

    def refusal(self, seat: int, move: Move) -> IllegalMove | None:
        """Explains blocked actions, and finds that are out of reach."""
        return refusal(self.state, seat, move)

    def copy(self) -> "WykopppEngine":
        """Finds are frozen, so the two share them."""
        twin = WykopppEngine(self.setup, self.state.copy(), self.chance.copy())
        twin.events = self.events.copy()
        return twin

    def check(self) -> None:
        """Among other things, each score must add up from its finds and followers."""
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
        """The turn ends unless there are points left to spend, or the move was free."""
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
                self.events.append(events.GlassEmptied(seat))
                return
            case "pass" | "done":
                self.events.append(events.Passed(seat) if move[0] == "pass" else events.Done(seat))
                self.state.phase = "action"
            case action:
                self._roll_for(seat, action)
        if self.state.phase == "action" or not spends(self.state, seat):
            self._end_turn()

    def resign(self, seat: int) -> None:
        """The seat's finds go, which may leave the active seat nothing to spend points on."""
        state = self.state
        player = state.players[seat]
        player.out, player.glass_full, player.banned = True, False, False
        player.finds, player.score = (), player.followers
        self.events.append(events.Resigned(seat, player.score))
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
        if action == "microblog":
            player.followers += amount
            player.score += amount
            self.events.append(
                events.Microblogged(seat, roll, amount, player.followers, player.score)
            )
        elif action == "search":
            found = [*range(state.finds_made + 1, state.finds_made + 1 + amount)]
            player.finds += tuple(map(Find, found))
            player.score += amount
            state.finds_made += amount
            self.events.append(events.Searched(seat, roll, amount, found, player.score))
        elif action == "comment":
            state.phase, state.points = "comment", amount
            self.events.append(events.CommentsRolled(seat, roll, amount))
        else:
            state.phase = "vote"
            state.points, state.rival_points = rules.vote_points(options, state.mood, roll)
            self.events.append(
                events.VotesRolled(seat, roll, amount, state.points, state.rival_points)
            )

    def _vote(self, seat: int, verb: str, find_id: int) -> None:
        state = self.state
        owner, find = self._locate(find_id)
        if owner != seat and state.rival_points:
            state.rival_points -= 1
        else:
            state.points -= 1
        votes = find.votes + (1 if verb == "dig" else -1)
        changed = Find(find_id, votes, find.comments, votes == rules.DECISIVE_VOTES)
        is_buried = votes == -rules.DECISIVE_VOTES
        self._change(owner, find, None if is_buried else changed)
        self._tell(events.Dug if verb == "dig" else events.VotedDown, seat, owner, changed)
        if is_buried or changed.front:
            self._tell(events.Buried if is_buried else events.ReachedFront, owner, owner, changed)

    def _comment(self, seat: int, verb: str, find_id: int) -> None:
        self.state.points -= 1
        owner, find = self._locate(find_id)
        adds = verb == "add_comment"
        changed = replace(find, comments=find.comments + (1 if adds else -1))
        self._change(owner, find, changed)
        self._tell(events.CommentAdded if adds else events.CommentRemoved, seat, owner, changed)
        if rules.is_hot(changed) and not rules.is_hot(find):
            self._tell(events.BecameHot, owner, owner, changed)

    def _call_admins(self, seat: int, request: str, target: Any) -> None:
        state = self.state
        roll = self.chance.die()
        verdict = rules.verdict(state.mood, roll)
        if verdict == "banned":
            state.players[seat].banned = True
        if request == "remove":
            owner, find = self._locate(target)
            if verdict == "granted":
                self._change(owner, find, None)
            headline = rules.headline(state.headline_offset, target)
            score = state.players[owner].score
            call = events.AdminsCalled(seat, roll, verdict, request, target, headline, owner, score)
        elif request == "ban":
            if verdict == "granted":
                state.players[target].banned = True
            call = events.AdminsCalled(seat, roll, verdict, request, rival=target)
        else:
            if verdict == "granted":
                others = [block for block in state.blocked if block[0] != target]
                state.blocked = (*others, (target, state.turn + len(state.players)))
            call = events.AdminsCalled(seat, roll, verdict, request, action=target)
        self.events.append(call)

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

    def _tell(self, kind: type[events.FindEvent], seat: int, owner: int, find: Find) -> None:
        headline = rules.headline(self.state.headline_offset, find.id)
        score = self.state.players[owner].score
        self.events.append(kind(seat, find.id, headline, owner, find.votes, find.comments, score))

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
                    self.events.append(events.GlassForgotten(seat))
                player.glass_full = not player.out
        scores = [player.score for player in state.players]
        self.events.append(events.RoundBegan(None, state.round, scores))

    def _begin_turn(self) -> bool:
        """Rolls the mood, and says whether the player gets to act."""
        state = self.state
        seat = state.turn % len(state.players)
        player = state.players[seat]
        if player.out:
            return False
        if player.banned:
            player.banned = False
            self.events.append(events.Skipped(seat))
        else:
            state.mood = self.chance.die()
            self.events.append(events.MoodRolled(seat, state.mood))
            if state.mood != rules.DRUNK:
                return True
        player.glass_full = False  # a lost turn excuses the glass
        return False

    def _leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, rank in enumerate(rules.ranks(self.state)) if rank == 1)

    def _finish(self, result: Result) -> None:
        self.state.result = result
        self.events += (events.Won(seat, result.reason) for seat in result.winners)
