"""Choosing among the deeds of one's own turn."""

from collections.abc import Callable, Iterator, Sequence

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.board import queries, work
from remiza.games.sim_wiocha.board.duels import RIOT_EFFECT
from remiza.games.sim_wiocha.board.strengths import card_strength, cost_of, strength
from remiza.games.sim_wiocha.bots import prospects
from remiza.games.sim_wiocha.bots.appraiser import Appraiser
from remiza.games.sim_wiocha.bots.survey import Survey, by_verb
from remiza.games.sim_wiocha.bots.threats import Threats
from remiza.games.sim_wiocha.bots.tricks import Scored, Trick, tricks_of
from remiza.games.sim_wiocha.bots.values import is_answer
from remiza.games.sim_wiocha.bots.yards import Troop
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.pending import NOBODY, Turn
from remiza.games.sim_wiocha.model.state import Group
from remiza.games.sim_wiocha.model.views import GroupView
from remiza.games.sim_wiocha.rules.deeds import END_TURN

Stage = Callable[[], Iterator[Scored]]
SURE_THING = 1.0  # the score of a deed that needs no weighing


class TurnPlanner:
    """Scores each kind of deed. A score above 0 means "do it"."""

    def __init__(self, survey: Survey, moves: Sequence[Move]) -> None:
        self.survey, self.board, self.me = survey, survey.board, survey.me
        self.weights, self.player = survey.weights, survey.board.players[survey.me]
        self.price = survey.price(survey.me)
        self.offered = by_verb(moves)
        self._threats: Threats | None = None
        self._known_tricks: list[Trick] | None = None
        self._known_reserve: int | None = None

    def stages(self) -> tuple[Stage, ...]:
        """In the order that makes the most of a turn."""
        return (
            self._early_income,
            self._sure_tricks,
            self._building,
            self._arranging,
            self._preparing,
            self._raiding,
            self._work,
            self._income,
        )

    def choose(self) -> Move:
        """The best deed of the first stage that has a good one."""
        for stage in self.stages():
            best, chosen = 0.0, None
            for score, move in stage():
                if score > best:
                    best, chosen = score, move
            if chosen is not None:
                return chosen
        return END_TURN

    def _relief(self, without: tuple[int, ...], added: tuple[int, ...], cost: int = 0) -> float:
        return self.weights.caution * self._fear().relief(without, added, cost)

    def _fear(self) -> Threats:
        if self._threats is None:
            self._threats = Threats(self.survey, self.me)
        return self._threats

    def _group(self, number: int) -> GroupView:
        return self._troop(number).seen

    def _troop(self, number: int) -> Troop:
        troops = self.survey.yard(self.me).troops
        return troops.get(number) or troops[queries.holder_of(self.player, number).id]

    def _tricks(self) -> list[Trick]:
        if self._known_tricks is None:
            moves = self.offered.get("play", []) + self.offered.get("use", [])
            self._known_tricks = tricks_of(self.survey, moves)
        return self._known_tricks

    def _early_income(self) -> Iterator[Scored]:
        """That of groups with nothing better to do, so that the turn's budget is known."""
        survey, weights = self.survey, self.weights
        for move in self.offered.get("collect", ()):
            troop = survey.yard(self.me).troops.get(move[1])
            if troop and not troop.has_ability:
                angriest = max([self.board.players[s].anger for s in self.board.rivals(self.me)])
                use = (
                    weights.earners_strength * troop.seen.attack + weights.earners_anger * angriest
                )
                yield troop.seen.income - use - survey.character.swagger, move

    def _sure_tricks(self) -> Iterator[Scored]:
        """Those that are worth it whatever the raids. A free one need not wait for the others."""
        quick = Appraiser(self.survey, sees_raids=False)
        for trick in self._tricks():
            if trick.kind.only_tips:
                continue
            scores = list(trick.scores(quick))
            is_good = bool(scores) and max(scores)[0] > 0
            yield from (
                trick.scores(Appraiser(self.survey)) if is_good and trick.kind.tips else scores
            )
            if is_good and not trick.cost:
                return

    def _preparing(self) -> Iterator[Scored]:
        """Those that are worth it for the raid that they would make possible."""
        if tipping := [trick for trick in self._tricks() if trick.kind.tips]:
            appraiser = Appraiser(self.survey)
            for trick in tipping:
                yield from trick.scores(appraiser)

    def _building(self) -> Iterator[Scored]:
        cards, weights = self.board.cards, self.weights
        for move in self.offered.get("organise", ()):
            card = cards[move[1]]
            is_spare = not queries.has_room_for(self.board, self.me, card)
            added = () if card.type == "place" or is_spare else (card_strength(card, "defence"),)
            yield self._bargain(card, self.worth_in_yard(card), (), added), move
        for move in self.offered.get("give", ()):
            card, group = cards[move[1]], self._group(move[2])
            worth = self.survey.values.card(card).bought
            if group.job:
                worth *= weights.armed_worker if card.is_weapon else 1.0
                yield self._bargain(card, worth, (), ()), move
                continue
            worth += weights.armed_champion * group.attack + weights.armed_raider * (
                not group.exhausted
            )
            if group.attack < RIOT_EFFECT <= group.attack + card_strength(card, "attack"):
                worth += weights.riot_reach
            guard = group.defence + card_strength(card, "defence")
            yield self._bargain(card, worth, (group.id,), (guard,)), move

    def _bargain(
        self, card: Card, worth: float, without: tuple[int, ...], added: tuple[int, ...]
    ) -> float:
        """The gain for each jabol spent, since jabol is what runs out."""
        cost, weights = cost_of(self.board, self.me, card), self.weights
        worth += self._relief(without, added, cost) - self.outlay(cost)
        if self.player.jabol - cost < self._reserve():
            worth -= weights.reserve
        if egg := self.survey.character.nest_egg:
            worth -= weights.broken_nest_egg * min(max(egg + cost - self.player.jabol, 0), cost)
        return worth / (cost + weights.cost_offset)

    def _hunger(self) -> float:
        """How much more than usual I want income."""
        view, weights = self.survey.view(self.me), self.weights
        return weights.hunger / (1 + max(view.income - view.upkeep, 0) / weights.half_hunger)

    def outlay(self, cost: int) -> float:
        """What I give up by spending that much on my yard."""
        return cost * self.price * (self.weights.cost + self.weights.poverty * self._hunger())

    def _reserve(self) -> int:
        """The cost of the cheapest answer in hand."""
        if self._known_reserve is None:
            cards = map(self.board.cards.__getitem__, self.player.hand)
            self._known_reserve = min([card.cost for card in cards if is_answer(card)], default=0)
        return self._known_reserve

    def _labour(self) -> tuple[int, int]:
        """The jobs that are free, and the groups that could take them soon."""
        cards, player = self.board.cards, self.player
        working = sum([bool(group.job) for group in player.groups])
        free = sum([cards[place.card].jobs for place in player.places]) - working
        coming = sum([cards[card].type == "crowd" for card in player.hand]) // 2
        return free, len(player.groups) - working + coming

    def worth_in_yard(self, card: Card) -> float:
        """What a place, crowd or person would be worth in my yard as it is."""
        survey, weights = self.survey, self.weights
        if not queries.has_room_for(self.board, self.me, card):
            spares = [index for index, each in enumerate(card.abilities) if each.timing == "spare"]
            return sum([survey.values.usual_use(card, index) for index in spares])
        view, worth = survey.view(self.me), survey.values.card(card).bought
        income = view.income - view.upkeep
        if card.upkeep and card.upkeep > income + card.income:  # it would be paid for with debt
            worth -= survey.values.anger_loss(survey.purse(self.me), 1)
        hunger = self._hunger() * self.price
        if card.jobs:
            spare = self._labour()[1] - self._labour()[0]
            hands = weights.first_hand if spare >= 0 else weights.no_hands
            hands = min(hands + max(spare - 1, 0) * weights.hands_per_idler, card.jobs)
            worth += hands * (card.income + weights.wage_extra) * (weights.weeks_ahead - 1) * hunger
        elif card.income:
            worth += card.income * weights.weeks_ahead * (hunger - 1)
        if card.type == "crowd" and self._labour()[0] > 0:
            is_skilled = card.trade or card.works_at
            worth += hunger * (weights.skilled_worker if is_skilled else weights.plain_worker)
        if card.orgs and card.orgs & ~self.board.holdings(self.me).orgs:
            worth += weights.new_organisation
        worth += survey.character.swagger * card_strength(card, "attack")
        return worth + survey.character.mischief * ("any" in card.timings)

    def _arranging(self) -> Iterator[Scored]:
        for move in self.offered.get("join", ()):
            person, crowd = self._group(move[1]), self._group(move[2])
            if person.exhausted == crowd.exhausted:
                yield self._merit_of_leading(person, crowd), move
        turn = self.board.state.pending[0]
        # Only as the first rearrangement, so that no join is ever undone in the same turn.
        if isinstance(turn, Turn) and not turn.rearrangements:
            for move in self.offered.get("split", ()):
                members = self._group(move[1]).members
                if all(member.gear is None for member in members):
                    parts = [Group(member.id, (member,)) for member in members]
                    apart = tuple([strength(self.board, self.me, p, "defence") for p in parts])
                    yield self._relief((move[1],), apart) - self.weights.split_threshold, move
        if "move" in self.offered:
            yield from self._handovers()

    def _merit_of_leading(self, person: GroupView, crowd: GroupView) -> float:
        weights, troop = self.weights, self._troop(person.id)
        leader, mob = person.defence, crowd.defence
        merit = self._relief((person.id, crowd.id), (leader + mob,))
        merit += weights.leading * min(leader, mob) - weights.join_threshold
        if max(person.attack, crowd.attack) < RIOT_EFFECT <= person.attack + crowd.attack:
            merit += weights.riot_reach
        if troop.guard.orgs & ~self._troop(crowd.id).guard.orgs:
            merit += weights.leaders_organisation
        has_deed = person.income or troop.has_ability
        return merit - weights.leaders_deed if has_deed else merit

    def _handovers(self) -> Iterator[Scored]:
        """Property only ever goes from a worker to a fighter with empty hands."""
        groups = self.player.groups
        idle = {m.gear.id for group in groups if group.job for m in group.members if m.gear}
        if idle:
            free = {m.id for group in groups if not group.job for m in group.members if not m.gear}
            for move in self.offered["move"]:
                if move[1] in idle and move[2] in free:
                    yield SURE_THING + self._group(move[2]).defence, move

    def _raiding(self) -> Iterator[Scored]:
        if "raid" in self.offered:
            survey = self.survey
            victims, in_hand = prospects.open_victims(survey), prospects.tricks_in_hand(survey)
            worth, victim = prospects.best_raid(survey, victims, (), in_hand)
            if victim != NOBODY:
                yield (
                    worth - self.weights.raid_threshold / survey.character.daring,
                    ("raid", victim),
                )

    def _work(self) -> Iterator[Scored]:
        board, weights = self.board, self.weights
        weeks = weights.hire_weeks + weights.hire_hunger * self._hunger()
        for move in self.offered.get("hire", ()):
            group, place = self._group(move[1]), queries.find_place(self.player, move[2])
            wage = work.wage(board, self.me, place, queries.find_group(self.player, group.id))
            gain = (wage - group.income) * weeks * self.price
            gain -= weights.hired_strength * group.defence
            gain -= self.survey.character.swagger * group.attack
            gain -= weights.hired_ability * self._troop(group.id).has_ability
            yield gain + min(self._relief((group.id,), ()), 0.0) if gain > 0 else gain, move
        for move in self.offered.get("recall", ()):
            worker = queries.find_group(self.player, move[1])
            wage = work.wage(board, self.me, queries.find_place(self.player, worker.job), worker)
            guard = self._group(worker.id).defence
            gain = self._relief((), (guard,))
            gain += weights.hired_strength * weights.recalled_share * guard
            yield gain - wage * (weeks + weights.recall_margin) * self.price, move

    def _income(self) -> Iterator[Scored]:
        """Takes a card's income, unless its ability may be needed against a raid."""
        for move in self.offered.get("collect", ()):
            piece = queries.find_piece(self.player, move[1])
            assert piece is not None
            answers = any("any" in self.board.cards[c].timings for c in queries.card_ids(piece))
            use = self._fear().now + self.survey.character.mischief if answers else None
            yield (SURE_THING if use is None else self.weights.kept_answer - use), move
