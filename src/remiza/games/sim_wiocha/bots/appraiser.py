"""What an ability would be worth, here and now, with its choices and dice judged by their odds."""

from collections.abc import Iterator

from msgspec.structs import replace

from remiza.games.sim_wiocha.abilities import blocks
from remiza.games.sim_wiocha.abilities.aiming import announced_aims, pick_aims
from remiza.games.sim_wiocha.abilities.counts import holds
from remiza.games.sim_wiocha.abilities.resolving import acts_of, begin
from remiza.games.sim_wiocha.abilities.targets import Aim, mention
from remiza.games.sim_wiocha.abilities.triggers import trigger_aims
from remiza.games.sim_wiocha.bots import prospects
from remiza.games.sim_wiocha.bots.effects import JUDGES
from remiza.games.sim_wiocha.bots.prospects import Gains, Tip
from remiza.games.sim_wiocha.bots.survey import Survey
from remiza.games.sim_wiocha.bots.values import DIE_FACES
from remiza.games.sim_wiocha.model.abilities import BLOCKS, Effect
from remiza.games.sim_wiocha.model.pending import Announcement, Choice, Resolving, Step, Trigger

MOST_ANSWERS_DEEP = 6  # a counter to a counter to a counter…


class Appraiser:
    """Judges abilities from one seat's side. Without `sees_raids`, it is far quicker."""

    def __init__(self, survey: Survey, sees_raids: bool = True) -> None:
        self.survey, self.board, self.sees_raids = survey, survey.board, sees_raids
        self._depth = 0
        self._as_things_stand: Gains | None = None
        self._victims: list[int] | None = None

    def worth(self, gains: Gains) -> float:
        """What everybody's gains and losses come to, for me."""
        survey, total = self.survey, 0.0
        for seat, gain in gains:
            total += gain if seat == survey.me else survey.stakes()[seat] * gain
        return total

    def gains(self, use: Announcement | Trigger, aims: list[Aim]) -> Gains:
        """What the ability would do to those targets, if nobody answered it."""
        survey = self.survey
        record = begin(self.board, use, aims)
        gains = self._steps(record, record.steps)
        for seat in record.feuds:
            gains.append((seat, -survey.values.anger_loss(survey.purse(seat), 1)))
        return gains

    def answers(self, question: Choice) -> list[Gains]:
        """What each of the options of the question on top of the stack would do."""
        asker = self.board.state.pending[-2]
        if isinstance(asker, Trigger):
            return [self.gains(asker, [aim]) for aim in trigger_aims(self.board, asker)]
        assert isinstance(asker, Resolving)
        return self._alternatives(asker, asker.steps[0], question.seat)

    def _effect_at(self, use: Resolving, step: Step) -> Effect:
        return self.board.cards[use.card].abilities[use.ability].tree[step.path]

    def _steps(self, use: Resolving, steps: tuple[Step, ...]) -> Gains:
        survey, gains, tips = self.survey, Gains(), []
        for step in self._spelled_out(use, steps):
            if not survey.spend(1):
                break
            effect = self._effect_at(use, step)
            if effect.do in BLOCKS:
                for seat in blocks.block_players(self.board, use, step, effect):
                    gains += self._block(use, step, effect, seat)
                continue
            judge = JUDGES.get(effect.do)
            for arguments in acts_of(self.board, use, step, effect):
                survey.work_left -= 1
                if judge is None:
                    gains += self._undone(arguments[-1])
                    continue
                if judge.gains is not None:
                    gains += judge.gains(survey, *arguments)
                if judge.tip is not None and self.sees_raids:
                    tips.append(judge.tip(survey, *arguments))
        return gains + self._change_in_prospects(tips) if tips else gains

    def _spelled_out(self, use: Resolving, steps: tuple[Step, ...]) -> Iterator[Step]:
        """A `pick` that asks nothing gives way to its effects, so that they are judged together."""
        for step in steps:
            block = self._effect_at(use, step)
            if block.target is None or block.target.is_chosen or block.who != "you":
                yield step
            elif aims := pick_aims(self.board, use, block, use.seat):
                picked = replace(step, picked=mention(aims))
                yield from self._spelled_out(use, blocks.branch_steps(picked, block, use.seat, 0))

    def _undone(self, announced: Announcement) -> Gains:
        aims = announced_aims(self.board, announced)
        if aims is None or self._depth == MOST_ANSWERS_DEEP:
            return []
        self._depth += 1
        gains = self.gains(announced, aims)
        self._depth -= 1
        return [(seat, -gain) for seat, gain in gains]

    def _block(self, use: Resolving, step: Step, block: Effect, seat: int) -> Gains:
        def branch(index: int) -> Gains:
            return self._steps(use, blocks.branch_steps(step, block, seat, index))

        if block.test is not None:
            return branch(0 if holds(self.board, use, step, block.test, seat) else 1)
        if block.faces:
            gains = Gains()
            for index, face in enumerate(block.faces):
                outcome, chance = branch(index), len(face.on) / DIE_FACES
                chance /= self.survey.character.daring if self.worth(outcome) < 0 else 1.0
                gains += [(each, gain * chance) for each, gain in outcome]
            return gains
        alternatives = self._alternatives(use, step, seat)
        if seat == self.survey.me:
            return max(alternatives, key=self.worth, default=[])
        return max(alternatives, key=lambda gains: _share_of(seat, gains), default=[])

    def _alternatives(self, use: Resolving, step: Step, seat: int) -> list[Gains]:
        """For a `choose` or a `pick`, in the order of its question's options."""
        board, block = self.board, self._effect_at(use, step)
        if block.target is None:
            return [
                [
                    *self._steps(use, blocks.branch_steps(step, block, seat, index)),
                    (seat, -block.options[index].cost * self.survey.price(seat)),
                ]
                for index in blocks.affordable_options(board, block, seat)
            ]
        aims = pick_aims(board, use, block, seat)
        self.survey.spend(len(aims))
        found: list[Gains] = []
        for pick in [[aim] for aim in aims] if block.target.is_chosen else [aims]:
            if found and not self.survey.spend(0):
                break
            picked = replace(step, picked=mention(pick))
            found.append(self._steps(use, blocks.branch_steps(picked, block, seat, 0)))
        return found

    def _change_in_prospects(self, tips: list[Tip]) -> Gains:
        survey, raid = self.survey, self.board.raid()
        if raid is not None:
            tips = [tip for tip in tips if prospects.concerns(survey, raid, tip)]
        else:
            sides = (self.board.state.active, survey.me, *self._likely_victims())
            tips = [tip for tip in tips if tip.owner in sides]
        if not tips or not survey.spend(len(tips) ** 2 // prospects.PAIRS_PER_WORK):
            return []
        if self._as_things_stand is None:
            self._as_things_stand = [(seat, -gain) for seat, gain in self._prospects([])]
        return self._prospects(tips) + self._as_things_stand

    def _likely_victims(self) -> list[int]:
        """Before my own raid, cards are judged against the yard that I would most like to hit."""
        survey = self.survey
        if self._victims is None:
            victims = prospects.open_victims(survey) if self.board.state.active == survey.me else []
            if len(victims) > 1:
                best = prospects.best_raid(survey, victims)[1]
                victims = [
                    best if best in victims else min(victims, key=survey.stakes().__getitem__)
                ]
            self._victims = victims
        return self._victims

    def _prospects(self, tips: list[Tip]) -> Gains:
        """The raid as it stands, or else the one that I could start or must fear."""
        survey, raid, me = self.survey, self.board.raid(), self.survey.me
        if raid is None and self.board.state.active == me:
            return [(me, prospects.best_raid(survey, self._likely_victims(), tips)[0])]
        if raid is None:
            return [(me, -prospects.feared_raid(survey, tips) * survey.weights.early_guard)]
        gains = prospects.standing_raid(survey, raid, tips)
        if me in (self.board.state.active, raid.victim):
            return gains
        enemy = min(self.board.state.active, raid.victim, key=survey.stakes().__getitem__)
        spoiled = sum([-gain if seat == enemy else gain for seat, gain in gains])
        interest = [(seat, gain * survey.weights.meddling) for seat, gain in gains]
        return [*interest, (me, spoiled * survey.character.mischief)]


def _share_of(seat: int, gains: Gains) -> float:
    return sum([gain for each, gain in gains if each == seat])
