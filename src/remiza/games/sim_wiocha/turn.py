"""The steps of a turn around its deeds, and the passing of weeks."""

from remiza.core.protocol import DONE, Move
from remiza.games.sim_wiocha import deeds, economy, pieces, yard
from remiza.games.sim_wiocha.ending import finish_by_ranking, oust_the_hated
from remiza.games.sim_wiocha.state import SetAside, Turn
from remiza.games.sim_wiocha.table import Table


def start_game(table: Table) -> None:
    table.state.first = table.state.active = table.chance.below(len(table.players))
    for player in table.players:
        table.chance.shuffle(player.deck)
    _tell_week(table)


def run_turn(table: Table, turn: Turn) -> bool:
    if turn.step == "deeds":
        return False
    if turn.step == "start":
        turn.step = "deeds"
        _begin_turn(table, table.state.active)
    else:
        _next_turn(table)
    return True


def _begin_turn(table: Table, seat: int) -> None:
    player = table.players[seat]
    table.tell("turn", seat)
    for group in player.groups:
        pieces.refresh(group)
    for place in player.places:
        pieces.refresh(place)
    if player.debt:
        economy.settle_debt(table, seat)
        oust_the_hated(table)
        if player.out_in_week:
            return
    economy.draw(table, seat, yard.hand_limit(table, seat) - len(player.hand))
    _take_income(table, seat)
    if due := yard.upkeep(table, seat):
        table.tell("upkeep", seat, amount=due)
        economy.charge(table, seat, due)
    for place in player.places:
        pieces.trigger(table, seat, place.card, place.id, "week")
    for group in player.groups:
        for card in pieces.group_cards(group):
            pieces.trigger(table, seat, card, group.id, "week")


def _take_income(table: Table, seat: int) -> None:
    player, total = table.players[seat], 0
    for place in player.places:
        # A place with an ability gives its own income only if its owner picks that deed.
        keeps_deed = bool(table.cards[place.card].activated)
        income = 0 if keeps_deed else yard.own_income(table, place)
        for worker in yard.earners(player, place):
            worker.exhausted = True
            income += yard.wage(table, seat, place, worker)
        place.exhausted = income > 0 and not keeps_deed
        total += income
    if total:
        table.tell("income", seat, amount=total)
        economy.earn(table, seat, total)


def end_deeds(table: Table, turn: Turn, seat: int) -> None:
    player = table.players[seat]
    for group in player.groups:
        if (
            yard.can_act(group)
            and yard.own_income(table, group)
            and not yard.has_ability(table, group)
        ):
            deeds.collect(table, seat, group.id)
    table.tell("end_turn", seat)
    turn.step = "end"
    if player.hand:
        table.state.pending.append(SetAside())


def cards_over_limit(table: Table, selection: SetAside) -> int:
    seat = table.state.active
    kept = len(table.players[seat].hand) - len(selection.picks)
    return max(kept - yard.hand_limit(table, seat), 0)


def set_aside_moves(table: Table, selection: SetAside, seat: int) -> list[Move]:
    left = table.players[seat].hand[:]
    for card in selection.picks:
        left.remove(card)
    moves: list[Move] = [("set_aside", card) for card in dict.fromkeys(left)]
    return moves if cards_over_limit(table, selection) else [*moves, DONE]


def play_set_aside(table: Table, selection: SetAside, seat: int, move: Move) -> None:
    """Picks stay in the hand until the last, so that nobody sees them being made."""
    if move != DONE:
        selection.picks += (str(move[1]),)
        return
    player = table.players[seat]
    for card in selection.picks:
        player.hand.remove(card)
    player.aside += selection.picks
    if selection.picks:
        table.tell("set_aside", seat, amount=len(selection.picks))
    table.state.pending.pop()


def _next_turn(table: Table) -> None:
    state, options = table.state, table.setup.options
    while True:
        seat = (state.active + 1) % len(table.players)
        if seat == state.first:
            somebody_out = any(player.out_in_week for player in table.players)
            if state.week == options.weeks or (options.first_out_ends and somebody_out):
                finish_by_ranking(table, "week_limit")
                return
            state.week += 1
            _tell_week(table)
        state.active = seat
        pieces.expire_marks(table.players, seat)  # also for a player who is out
        if not table.players[seat].out_in_week:
            state.pending[0] = Turn()
            return


def _tell_week(table: Table) -> None:
    anger = [player.anger for player in table.players]
    table.tell("week", None, week=table.state.week, anger=anger)
