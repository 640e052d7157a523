"""What an ability would be worth, here and now, with its choices and dice judged by their odds."""

from msgspec.structs import replace

from remiza.games.sim_wiocha.abilities import blocks
from remiza.games.sim_wiocha.abilities.aiming import announced_aims, pick_aims
from remiza.games.sim_wiocha.abilities.counts import holds
from remiza.games.sim_wiocha.abilities.resolving import acts_of, apply_effect, begin
from remiza.games.sim_wiocha.abilities.targets import mention
from remiza.games.sim_wiocha.abilities.triggers import trigger_aims
from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.bots import values
from remiza.games.sim_wiocha.bots.effects import JUDGES, Gains
from remiza.games.sim_wiocha.bots.raids import RaidPlanner, standing_losses
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.abilities import BLOCKS, Effect
from remiza.games.sim_wiocha.model.pending import Announcement, Choice, Resolving, Step, Trigger

BYSTANDER_INTEREST = 0.35
DIE_FACES = 6


class Appraiser:
    """Judges from one seat's side."""

    def __init__(self, board: SimWiochaEngine, me: int) -> None:
        self.board = board
        self.me = me
        self.stakes = values.stakes(board, me)
        self._prospects: Gains | None = None

    def worth(self, gains: Gains) -> float:
        """What everybody's gains and losses come to, for me."""
        return sum([self.stakes[seat] * gain for seat, gain in gains])

    def announced(self, use: Announcement) -> Gains:
        """What a card would do if nobody answered it."""
        aims = announced_aims(self.board, use)
        return [] if aims is None else self._ability(begin(self.board, use, aims))

    def answers(self, question: Choice) -> list[Gains]:
        """What each of the options of the question on top of the stack would do."""
        asker = self.board.state.pending[-2]
        if isinstance(asker, Trigger):
            aims = trigger_aims(self.board, asker)
            return [self._ability(begin(self.board, asker, [aim], asker.cause)) for aim in aims]
        assert isinstance(asker, Resolving)
        return self._alternatives(asker, asker.steps[0], question.seat)

    def _effect_at(self, use: Resolving, step: Step) -> Effect:
        return self.board.cards[use.card].abilities[use.ability].tree[step.path]

    def _ability(self, use: Resolving) -> Gains:
        players = self.board.players
        feuds = [(seat, -values.anger_loss(players[seat], 1)) for seat in use.feuds]
        return self._steps(use, use.steps) + feuds

    def _steps(self, use: Resolving, steps: tuple[Step, ...]) -> Gains:
        gains: Gains = []
        tipping = []
        for step in steps:
            effect = self._effect_at(use, step)
            if effect.do in BLOCKS:
                for seat in blocks.block_players(self.board, use, step, effect):
                    gains += self._block(use, step, effect, seat)
                continue
            judge = JUDGES[effect.do]
            for arguments in acts_of(self.board, use, step, effect):
                if isinstance(arguments[-1], Announcement):
                    gains += [(seat, -gain) for seat, gain in self.announced(arguments[-1])]
                gains += judge.gains(*arguments)
            if judge.tips_a_raid:
                tipping.append(step)
        return gains + self._change_in_prospects(use, tipping) if tipping else gains

    def _block(self, use: Resolving, step: Step, block: Effect, seat: int) -> Gains:
        def branch(index: int) -> Gains:
            return self._steps(use, blocks.branch_steps(step, block, seat, index))

        if block.test is not None:
            return branch(0 if holds(self.board, use, step, block.test, seat) else 1)
        if block.faces:
            return [
                (each, gain * len(face.on) / DIE_FACES)
                for index, face in enumerate(block.faces)
                for each, gain in branch(index)
            ]
        alternatives = self._alternatives(use, step, seat)
        if seat == self.me:
            return max(alternatives, key=self.worth, default=[])
        return max(alternatives, key=lambda gains: _own_share(gains, seat), default=[])

    def _alternatives(self, use: Resolving, step: Step, seat: int) -> list[Gains]:
        """For a `choose` or a `pick`, in the order of its question's options."""
        board, block = self.board, self._effect_at(use, step)
        if block.target is None:
            price = values.jabol_price(board.players[seat])
            return [
                [
                    *self._steps(use, blocks.branch_steps(step, block, seat, index)),
                    (seat, -block.options[index].cost * price),
                ]
                for index in blocks.affordable_options(board, block, seat)
            ]
        aims = pick_aims(board, use, block, seat)
        picks = [[aim] for aim in aims] if block.target.is_chosen else [aims]
        steps = (replace(step, picked=mention(pick)) for pick in picks if pick)
        return [self._steps(use, blocks.branch_steps(each, block, seat, 0)) for each in steps]

    def _change_in_prospects(self, use: Resolving, steps: list[Step]) -> Gains:
        board = self.board
        if board.raid() is None and board.state.active != self.me:
            return []
        if self._prospects is None:
            self._prospects = self._prospects_on(board)
        trial = board.copy()
        for step in steps:
            apply_effect(trial, use, step, self._effect_at(use, step))
        return self._prospects_on(trial) + [(seat, -gain) for seat, gain in self._prospects]

    def _prospects_on(self, board: SimWiochaEngine) -> Gains:
        """The raid as it stands, or outside a raid the best one that I could start."""
        raid, raider = board.raid(), board.state.active
        if raid is None:
            return [(self.me, max(best_raid(board, self.me, self.stakes)[0], 0.0))]
        losses = standing_losses(board)
        interest = 1.0 if self.me in (raider, raid.victim) else BYSTANDER_INTEREST
        return [(raid.victim, -losses.victim * interest), (raider, -losses.raider * interest)]


def _own_share(gains: Gains, seat: int) -> float:
    return sum([gain for each, gain in gains if each == seat])


def best_raid(board: SimWiochaEngine, me: int, stakes: list[float]) -> tuple[float, int]:
    """Its worth and its victim."""
    best = (-1.0, me)
    raided = getattr(board.state.pending[0], "raided", ())
    if not queries.raiders(board.players[me]):
        return best
    attackers = None
    count = len(board.players)
    for victim in ((me + step) % count for step in range(1, count)):  # so that ties spread evenly
        if stakes[victim] < 0 and victim not in raided and not board.is_out(victim):
            planner = RaidPlanner(board, me, victim)
            attackers = attackers or planner.ready_attackers()
            value = planner.best_pairing([], attackers, -stakes[victim])[0]
            if value > best[0]:
                best = (value, victim)
    return best
