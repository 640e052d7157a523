"""The steps of a turn around its deeds, and the passing of weeks."""

from remiza.core.protocol import DONE, Move
from remiza.games.sim_wiocha.board import economy, pieces, queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.state import SetAside, Turn
from remiza.games.sim_wiocha.rules import deeds
from remiza.games.sim_wiocha.rules.ending import finish_by_ranking, oust_the_hated


def start_game(board: Board) -> None:
    board.state.first = board.state.active = board.chance.below(len(board.players))
    for player in board.players:
        board.chance.shuffle(player.deck)
    _tell_week(board)


def run_turn(board: Board, turn: Turn) -> bool:
    if turn.step == "deeds":
        return False
    if turn.step == "start":
        turn.step = "deeds"
        _begin_turn(board, board.state.active)
    else:
        _next_turn(board)
    return True


def _begin_turn(board: Board, seat: int) -> None:
    player = board.players[seat]
    board.tell("turn", seat)
    for group in player.groups:
        pieces.refresh(group)
    for place in player.places:
        pieces.refresh(place)
    if player.debt:
        economy.settle_debt(board, seat)
        oust_the_hated(board)
        if player.out_in_week:
            return
    economy.draw(board, seat, queries.hand_limit(board, seat) - len(player.hand))
    _take_income(board, seat)
    if due := queries.upkeep(board, seat):
        board.tell("upkeep", seat, amount=due)
        economy.charge(board, seat, due)
    for place in player.places:
        pieces.trigger(board, seat, place.card, place.id, "week")
    for group in player.groups:
        for card in pieces.group_cards(group):
            pieces.trigger(board, seat, card, group.id, "week")


def _take_income(board: Board, seat: int) -> None:
    player, total = board.players[seat], 0
    for place in player.places:
        # A place with an ability gives its own income only if its owner picks that deed.
        keeps_deed = bool(board.cards[place.card].activated)
        income = 0 if keeps_deed else queries.own_income(board, place)
        for worker in queries.earners(player, place):
            worker.exhausted = True
            income += queries.wage(board, seat, place, worker)
        place.exhausted = income > 0 and not keeps_deed
        total += income
    if total:
        board.tell("income", seat, amount=total)
        economy.earn(board, seat, total)


def end_deeds(board: Board, turn: Turn, seat: int) -> None:
    player = board.players[seat]
    for group in player.groups:
        if (
            queries.can_act(group)
            and queries.own_income(board, group)
            and not queries.has_ability(board, group)
        ):
            deeds.collect(board, seat, group.id)
    board.tell("end_turn", seat)
    turn.step = "end"
    if player.hand:
        board.state.pending.append(SetAside())


def cards_over_limit(board: Board, selection: SetAside) -> int:
    seat = board.state.active
    kept = len(board.players[seat].hand) - len(selection.picks)
    return max(kept - queries.hand_limit(board, seat), 0)


def set_aside_moves(board: Board, selection: SetAside, seat: int) -> list[Move]:
    left = board.players[seat].hand[:]
    for card in selection.picks:
        left.remove(card)
    moves: list[Move] = [("set_aside", card) for card in dict.fromkeys(left)]
    return moves if cards_over_limit(board, selection) else [*moves, DONE]


def play_set_aside(board: Board, selection: SetAside, seat: int, move: Move) -> None:
    """Picks stay in the hand until the last, so that nobody sees them being made."""
    if move != DONE:
        selection.picks += (str(move[1]),)
        return
    player = board.players[seat]
    for card in selection.picks:
        player.hand.remove(card)
    player.aside += selection.picks
    if selection.picks:
        board.tell("set_aside", seat, amount=len(selection.picks))
    board.state.pending.pop()


def _next_turn(board: Board) -> None:
    state, options = board.state, board.setup.options
    while True:
        seat = (state.active + 1) % len(board.players)
        if seat == state.first:
            somebody_out = any(player.out_in_week for player in board.players)
            if state.week == options.weeks or (options.first_out_ends and somebody_out):
                finish_by_ranking(board, "week_limit")
                return
            state.week += 1
            _tell_week(board)
        state.active = seat
        pieces.expire_marks(board.players, seat)  # also for a player who is out
        if not board.players[seat].out_in_week:
            state.pending[0] = Turn()
            return


def _tell_week(board: Board) -> None:
    anger = [player.anger for player in board.players]
    board.tell("week", None, week=board.state.week, anger=anger)
