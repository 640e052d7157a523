"""What holds in every reachable state. A save that breaks any of it is damaged."""

from collections import Counter
from functools import lru_cache

from remiza.core.saves import require
from remiza.games.sim_wiocha.abilities.checks import card_faults
from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.board.board import Board, cards_in_play
from remiza.games.sim_wiocha.board.handlers import HANDLERS
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.pending import Turn
from remiza.games.sim_wiocha.model.state import FATAL_ANGER, FOR_GOOD


@lru_cache(maxsize=4096)  # every table that opens has much the same cards
def _is_sound(card: Card) -> bool:
    return not any(card_faults(card))


def check_invariants(board: Board) -> None:
    """Raises ValueError, naming what is wrong."""
    state, setup = board.state, board.setup
    seats = range(setup.players)
    require(len(state.players) == len(setup.decks) == setup.players, "the number of players")
    require(state.first in seats and state.active in seats, "whose turn it is")
    for card in set(setup.twist.cards).union(
        *(deck.cards for deck in setup.decks), setup.headlines
    ):
        require(card in board.cards and board.cards[card].id == card, f"the card {card}")
        require(_is_sound(board.cards[card]), f"the card {card}")
    require(setup.goal is None or setup.goal.seat in seats, "the goal")
    if news := state.news:
        require({news.now, news.coming, *news.past} <= {"", *setup.headlines}, "the news")
        require(set(news.editors) <= set(seats) - set(board.seats_in()), "the editors")
    moved_in = sorted(card for player in state.players for card in player.moved_in)
    moved_out = sorted(card for player in state.players for card in player.moved_out)
    require(moved_in == moved_out, "the cards that changed yards")
    ids = [piece for seat in seats for piece in _check_yard(board, seat)]
    require(len(set(ids)) == len(ids) and max(ids, default=0) <= state.last_id, "card numbers")
    if state.result is None:
        _check_pending(board)
    else:
        require(not state.pending and set(state.result.winners) <= set(seats), "the result")


def _check_yard(board: Board, seat: int) -> list[int]:
    """Returns the numbers of the yard's cards."""
    player, cards = board.players[seat], board.cards
    in_play = list(cards_in_play(player))
    owned = Counter([*player.deck, *player.hand, *player.aside, *player.spent, *in_play])
    listed = Counter(board.setup.decks[seat].cards) + Counter(player.moved_in)
    require(
        owned + Counter(player.moved_out) == listed, f"seat {seat} has other cards than its deck"
    )
    require(all(0 <= each < len(board.players) for each in player.raided_by), "the raiders")
    require(not (player.jabol and player.debt), "jabol and debt at once")
    if board.state.result is None:
        require(player.out_in_week or player.anger < FATAL_ANGER, "anger")
    for card, copies in Counter(in_play).items():
        require(copies == 1 or cards[card].type in ("crowd", "property"), f"{card} twice")
    ids = [place.id for place in player.places]
    require(all(cards[place.card].type == "place" for place in player.places), "a place")
    for group in player.groups:
        types = [cards[member.card].type for member in group.members]
        require(types in (["crowd"], ["person"], ["crowd", "person"]), "a group's members")
        require(group.id == group.members[0].id, "a group's number")
        if group.job:
            jobs = max(cards[queries.find_place(player, group.job).card].jobs, 1)
            require(sum(other.job == group.job for other in player.groups) <= jobs, "workers")
        ids += [member.id for member in group.members]
        ids += [member.gear.id for member in group.members if member.gear]
    for holder in player.mark_holders():
        require(all(FOR_GOOD <= m.until < len(board.players) for m in holder.marks), "a mark")
    return ids


def _check_pending(board: Board) -> None:
    pending = board.state.pending
    require(len(board.seats_in()) > 1 and pending and isinstance(pending[0], Turn), "the turn")
    for depth, record in enumerate(pending):
        is_sound = HANDLERS[type(record)].is_sound(board, record, pending[:depth])
        require(is_sound, f"the pending {type(record).__name__}")
