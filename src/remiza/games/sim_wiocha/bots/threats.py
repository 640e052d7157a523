"""How exposed a yard is to the rivals' next raids."""

from functools import lru_cache

from remiza.games.sim_wiocha.board.duels import RIOT_EFFECT, judge
from remiza.games.sim_wiocha.board.economy import anger_from
from remiza.games.sim_wiocha.bots.survey import Survey
from remiza.games.sim_wiocha.bots.yards import MOST_KEPT

FEARED_RIVALS = 2


@lru_cache(maxsize=4 * MOST_KEPT)
def _raid(gang: tuple[int, ...], guards: tuple[int, ...]) -> tuple[int, int, int]:
    """The riots, the damage and the kicks of a raid. Both sides come weakest first."""
    effects, spare = list[int](), list[int]()
    for attacker in gang:
        guard = guards[len(effects)] if len(effects) < len(guards) else None
        if guard is not None and judge(attacker, guard, False, False) == "won":
            effects.append(attacker - guard)
        else:
            spare.append(attacker)
    kicks, unbeaten = len(effects), len(guards) - len(effects)
    if len(spare) < unbeaten:
        return 0, sum(effects), kicks
    small = [effect for effect in effects + spare[unbeaten:] if effect < RIOT_EFFECT]
    return kicks + len(spare) - unbeaten - len(small), sum(small), kicks


class Threats:
    """A quick estimate by strengths alone, since a bot asks it about every purchase."""

    def __init__(self, survey: Survey, seat: int) -> None:
        gangs = [survey.yard(rival).gang for rival in survey.board.rivals(seat)]
        self._weights, self._jabol = survey.weights, survey.board.players[seat].jabol
        self._likelihood: float = len(gangs) ** -survey.weights.crowding / survey.character.daring
        self._gangs = sorted(gangs, key=sum, reverse=True)[:FEARED_RIVALS]
        self._guards = survey.yard(seat).guards
        self.anger_step = survey.values.anger_loss(survey.purse(seat), 1)
        self.now = self._loss([guard.strength for guard in self._guards], self._jabol)

    def _loss(self, guards: list[int], jabol: int) -> float:
        weights, line, loss = self._weights, tuple(sorted(guards)), 0.0
        for gang in self._gangs:
            riots, damage, kicks = _raid(gang, line)
            smashing: float = damage
            if damage > jabol:
                smashing = jabol + self.anger_step * anger_from(damage - jabol)
            kicking = kicks * weights.feared_kick
            worse, lesser = (smashing, kicking) if smashing > kicking else (kicking, smashing)
            loss += riots * self.anger_step + worse + weights.lesser_fear * lesser
        return self._likelihood * loss

    def relief(
        self, without: tuple[int, ...] = (), added: tuple[int, ...] = (), cost: int = 0
    ) -> float:
        """How much safer the yard is with those groups gone, those strengths added, that paid."""
        guards = [guard.strength for guard in self._guards if guard.id not in without]
        return self.now - self._loss([*guards, *added], self._jabol - cost)
