"""How exposed a yard is to the rivals' next raids."""

from remiza.games.sim_wiocha.board import queries, strengths
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.duels import RIOT_EFFECT
from remiza.games.sim_wiocha.board.economy import anger_from
from remiza.games.sim_wiocha.bots import values

FEARED_RIVALS = 2


class Threats:
    """A quick estimate, since a bot asks it about every purchase."""

    def __init__(self, board: Board, seat: int) -> None:
        self.player = board.players[seat]
        gangs = [
            sorted(
                strengths.strength(board, rival, group, "attack")
                for group in board.players[rival].groups
                if not group.job and not queries.has_mark(group.marks, "away")
            )
            for rival in board.rivals(seat)
        ]
        # With several rivals, each has other victims to choose from.
        self.likelihood = 1.0 if len(gangs) == 1 else 0.9 / len(gangs) ** 0.75
        self.gangs = sorted(gangs, key=sum, reverse=True)[:FEARED_RIVALS]
        self.guards = {
            group.id: strengths.strength(board, seat, group, "defence")
            for group in queries.defenders(self.player)
        }
        self.anger_step = values.anger_loss(self.player, 1)
        self.now = self.loss(list(self.guards.values()), self.player.jabol)

    def loss(self, guards: list[int], jabol: int) -> float:
        """What the next raids would cost a yard with these defenders and this much jabol."""
        guards = sorted(guards)
        return self.likelihood * sum([self._raid(gang, guards, jabol) for gang in self.gangs])

    def _raid(self, gang: list[int], guards: list[int], jabol: int) -> float:
        left, unbeaten, effects = gang[:], 0, []
        for guard in guards:
            for attacker in left:
                if attacker > guard:
                    left.remove(attacker)
                    effects.append(attacker - guard)
                    break
            else:
                unbeaten += 1
        kicks = 3.0 * len(effects)
        riots = 0
        if len(left) >= unbeaten:
            effects += left[unbeaten:]
            riots = sum([effect >= RIOT_EFFECT for effect in effects])
            effects = [effect for effect in effects if effect < RIOT_EFFECT]
        damage = sum(effects)
        smashing = min(damage, jabol) + self.anger_step * anger_from(max(damage - jabol, 0))
        return riots * self.anger_step + max(smashing, kicks) + 0.3 * min(smashing, kicks)

    def relief(
        self, without: tuple[int, ...] = (), added: tuple[int, ...] = (), cost: int = 0
    ) -> float:
        """How much safer the yard is with those groups gone, those strengths added, that paid."""
        guards = [strength for group, strength in self.guards.items() if group not in without]
        return self.now - self.loss([*guards, *added], self.player.jabol - cost)
