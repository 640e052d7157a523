"""What a defender may spring on a raid, by their open deck list and the cards that are gone."""

from collections import Counter

from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.bots.weights import Weights
from remiza.games.sim_wiocha.bots.yards import MOST_KEPT
from remiza.games.sim_wiocha.model.abilities import Ability
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.rules.playing import ready_sources

GREATEST_SWING = 6  # a larger one counts as this

# For each number from 0, the chance that a duel can be tipped by at least so much.
Swings = tuple[float, ...]


def _swing(ability: Ability) -> int:
    """The most strength that it could give to a defender, or take from an attacker."""
    target, best = ability.target, 0
    for effect in ability.tree.values():
        target = effect.target or target
        if effect.do == "strength" and target is not None:
            side, role = ("rival", "attacker") if effect.amount > 0 else ("own", "defender")
            if target.side != side and target.role != role:
                best = max(best, abs(effect.amount))
    return min(best, GREATEST_SWING)


class CardCounter:
    """Counts cards, as a keen player would."""

    def __init__(self, setup: SimWiochaSetup, weights: Weights) -> None:
        self._setup, self._weights = setup, weights
        self._answers: dict[int, list[tuple[Card, int, int]]] = {}
        self._known: dict[object, Swings] = {}

    def swings(self, board: Board, seat: int) -> Swings:
        """What that seat could do if it were raided now."""
        player, holdings, seen = board.players[seat], board.holdings(seat), 0
        if "any" in holdings.timings:
            for source in ready_sources(board, seat):
                for _, ability in source.card.activated:
                    if ability.timing == "any" and ability.cost <= player.jabol:
                        seen = max(seen, _swing(ability))
        hand, hidden = len(player.hand), len(player.deck) + len(player.aside)
        key = (seat, player.spent, player.jabol, holdings.orgs, hand, hidden, seen)
        if (found := self._known.get(key)) is None:
            if len(self._known) > MOST_KEPT:
                self._known.clear()
            found = self._known[key] = self._count(board, seat, seen)
        return found

    def _count(self, board: Board, seat: int, seen: int) -> Swings:
        player, orgs = board.players[seat], board.holdings(seat).orgs
        kept = len(player.hand) * self._weights.hoarding
        elsewhere = 1 - kept / (kept + len(player.deck) + len(player.aside)) if kept else 1.0
        copies = Counter[int]()
        for card, swing, count in self._answers_of(seat):
            if card.cost <= player.jabol and not card.orgs & ~orgs:
                copies[swing] += max(count - player.spent.count(card.id), 0)
        chances, at_least = [], 0
        for swing in range(GREATEST_SWING, -1, -1):
            at_least += copies.get(swing, 0)
            chances.append(1.0 if swing <= seen else 1 - elsewhere**at_least)
        return tuple(reversed(chances))

    def _answers_of(self, seat: int) -> list[tuple[Card, int, int]]:
        """The events of that seat's deck that tip a duel, with how far and how many there are."""
        if seat not in self._answers:
            cards, deck = self._setup.cards, self._setup.decks[seat].cards
            events = [cards[card] for card in deck if cards[card].type == "event"]
            found = [(card, _swing(card.abilities[0]), deck[card.id]) for card in events]
            self._answers[seat] = [each for each in found if each[1]]
        return self._answers[seat]
