"""What playing an event, a special or an ability would be worth, here and now."""

from typing import assert_never, cast

from remiza.games.sim_wiocha.abilities.checks import PLAYER_VERBS
from remiza.games.sim_wiocha.abilities.effects import (
    amount_of,
    apply_ability,
    feud_victim,
    players_hit,
)
from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.bots import values
from remiza.games.sim_wiocha.bots.raids import RaidPlanner, standing_losses
from remiza.games.sim_wiocha.bots.threats import Threats
from remiza.games.sim_wiocha.model.abilities import Effect, PlayerVerb
from remiza.games.sim_wiocha.model.state import Announcement, Group, Place, Player
from remiza.games.sim_wiocha.rules.engine import SimWiochaEngine
from remiza.games.sim_wiocha.rules.playing import aims_of

BYSTANDER_INTEREST = 0.35
# These change how a raid would go, and are judged by trying them on a copy.
_TIPS_A_RAID = frozenset(
    {"strength", "resistance", "demolition", "foil", "send_away", "disarm", "remove", "refresh"}
)


class Appraiser:
    """Judges from one seat's side."""

    def __init__(self, board: SimWiochaEngine, me: int) -> None:
        self.board = board
        self.me = me
        self.stakes = values.stakes(board, me)
        self._prospects: float | None = None

    def value(self, use: Announcement) -> float:
        board = self.board
        aims = aims_of(board, use)
        if aims is None:
            return 0.0
        ability = board.cards[use.card].abilities[use.ability]
        total, tips = 0.0, False
        for effect in ability.effects:
            if effect.do in PLAYER_VERBS:
                for seat in players_hit(board, use.seat, effect, aims):
                    amount = amount_of(board, use.seat, seat, effect, aims)
                    total += self._on_player(use.seat, seat, effect, amount)
                continue
            tips = tips or effect.do in _TIPS_A_RAID
            for owner, piece in aims:
                if isinstance(piece, Announcement):
                    total -= self.value(piece)
                elif piece is not None:
                    total += self.stakes[owner] * self._on_piece(use.seat, owner, piece, effect)
        if (victim := feud_victim(board, ability, use.orgs, aims)) is not None:
            total -= self.stakes[victim] * values.anger_loss(board.players[victim], 1)
        return total + self._change_in_prospects(use) if tips else total

    def _change_in_prospects(self, use: Announcement) -> float:
        board = self.board
        if board.raid() is None and (board.state.active != self.me or use.seat != self.me):
            return 0.0
        if self._prospects is None:
            self._prospects = self.prospects(board)
        trial = board.copy()
        ability = board.cards[use.card].abilities[use.ability]
        apply_ability(trial, use.seat, ability, use.orgs, aims_of(trial, use) or [])
        if trial.state.result is not None or trial.is_out(self.me):
            return 0.0  # the anger that ends it is counted already
        return self.prospects(trial) - self._prospects

    def prospects(self, board: SimWiochaEngine) -> float:
        """The raid as it stands, or outside a raid the best one that I could start."""
        raid, raider = board.raid(), board.state.active
        if raid is None:
            return max(best_raid(board, self.me, self.stakes)[0], 0.0) if raider == self.me else 0.0
        losses = standing_losses(board)
        value = -self.stakes[raid.victim] * losses.victim - self.stakes[raider] * losses.raider
        return value if self.me in (raider, raid.victim) else value * BYSTANDER_INTEREST

    def _on_player(self, user: int, seat: int, effect: Effect, amount: int) -> float:
        board, stake = self.board, self.stakes[seat]
        player = board.players[seat]
        match verb := cast(PlayerVerb, effect.do):
            case "gain":
                return stake * _windfall(player, amount)
            case "pay":
                if seat == board.state.active:  # it has had its income, and may yet earn more
                    return -0.9 * stake * values.payment_loss(player, amount)
                return -stake * values.payment_loss(player, amount)
            case "steal":
                taken = min(amount, player.jabol)
                return self.stakes[user] * _windfall(board.players[user], taken) - stake * taken
            case "anger":
                return -stake * values.anger_loss(player, amount)
            case "calm":
                return -stake * values.anger_loss(player, -min(amount, player.anger))
            case "draw":
                return stake * amount * (0.8 if player.jabol > 2 else 0.4)
            case "discard":
                return -stake * min(amount, len(player.hand)) * 0.5
            case "cut_income" | "divert_income":
                if not self._meets_income(user, seat):
                    return 0.0
                income = queries.weekly_income(board, seat) - sum(m.amount for m in player.marks)
                taken = max(min(amount, income), 0)
                kept = self.stakes[user] * taken if verb == "divert_income" else 0.0
                return kept - stake * taken
            case _:
                assert_never(verb)

    def _meets_income(self, user: int, seat: int) -> bool:
        """Does that seat's next turn come before the user's, when the effect expires?"""
        count, active = len(self.board.players), self.board.state.active
        return (seat - active - 1) % count < (user - active - 1) % count

    def _on_piece(self, user: int, owner: int, piece: Group | Place, effect: Effect) -> float:
        """What it is worth to the piece's owner, the raid at hand aside."""
        board, player = self.board, self.board.players[owner]
        reaches_next_turn = effect.until == "week" and self._meets_income(user, owner)
        if effect.do == "remove" and isinstance(piece, Place):
            return -values.place_loss(board, owner, piece)
        if effect.do == "halt":
            return -self._earnings(owner, piece) if reaches_next_turn else 0.0
        if effect.do == "refresh":
            return queries.own_income(board, piece) if piece.exhausted else 0.0
        if isinstance(piece, Place):
            return 0.0
        if effect.do in ("remove", "disarm"):
            gear = values.gear_loss(board, player, piece)
            lost = values.group_loss(board, player, piece) + 2 * self._earnings(owner, piece)
            return -gear - (lost if effect.do == "remove" else 0.0)
        if effect.do == "dismiss":
            return -1.0 * self._earnings(owner, piece)
        if effect.do == "send_away" and owner == user and effect.until == "week":
            unguarded = Threats(board, owner).relief(without=(piece.id,))
            return min(unguarded, 0.0) * 0.7 - (0.0 if piece.exhausted else 1.0)
        if effect.do == "send_away" and reaches_next_turn:
            idle = 0 if piece.job else queries.strength(board, owner, piece, "attack")
            return -0.6 * idle - self._earnings(owner, piece)
        if effect.do == "strength" and effect.until == "week" and not piece.job:
            return 0.3 * effect.amount
        return 0.0

    def _earnings(self, owner: int, piece: Group | Place) -> int:
        board, player = self.board, self.board.players[owner]
        if isinstance(piece, Place):
            wages = (queries.wage(board, owner, piece, g) for g in queries.earners(player, piece))
            return queries.own_income(board, piece) + sum(wages)
        if piece.job and not queries.has_mark(piece.marks, "halted"):
            return queries.wage(board, owner, queries.find_place(player, piece.job), piece)
        return queries.own_income(board, piece)


def _windfall(player: Player, amount: int) -> float:
    relief = -values.anger_loss(player, 0, -min(amount, player.debt))
    return amount * values.jabol_price(player) + relief


def best_raid(board: SimWiochaEngine, me: int, stakes: list[float]) -> tuple[float, int]:
    """Its worth and its victim."""
    best = (-1.0, me)
    raided = getattr(board.state.pending[0], "raided", ())
    if not queries.raiders(board.players[me]):
        return best
    attackers = None
    count = len(board.players)
    for victim in ((me + step) % count for step in range(1, count)):  # so that ties spread evenly
        if stakes[victim] and victim not in raided and not board.is_out(victim):
            planner = RaidPlanner(board, me, victim)
            attackers = attackers or planner.ready_attackers()
            value = planner.best_pairing([], attackers, -stakes[victim])[0]
            if value > best[0]:
                best = (value, victim)
    return best
