import pytest

import remiza
from remiza import Result
from tests.support.boards import DIGGER, DRUNK, JANITOR, play, scripted


def test_turns_go_in_seat_order_for_the_agreed_rounds():
    match, turns = scripted(players=3), []
    while match.result is None:
        turns.append((match.view(None).round, *match.waiting))
        play(match, "pass")
    assert turns == [(number, seat) for number in range(1, 13) for seat in range(3)]
    assert match.result == Result((0, 1, 2), "score")


def test_a_game_can_be_over_before_anybody_moves():
    assert scripted(DRUNK, DRUNK, rounds=1).result == Result((0, 1), "score")


@pytest.mark.parametrize(
    ("find", "flat", "worth"),
    [
        ((4, 6), False, 7),
        ((5, 4), False, 14),
        ((5, 5), False, 25),
        ((5, 7), True, 20),
        ((5, 4), True, 14),
    ],
)
def test_what_a_find_is_worth(find, flat, worth):
    assert scripted(finds={0: [find]}, hot_topic_flat=flat).view(None).players[0].score == worth


def test_a_hot_topic_cools_when_it_loses_its_fifth_comment():
    match = scripted(JANITOR, 2, finds={1: [(5, 5)]})
    assert play(match, "comment", ("remove_comment", 1)).players[1].score == 14


def test_most_points_win():
    match = scripted(JANITOR, 2, JANITOR, 3, rounds=1)
    assert play(match, "microblog", "microblog").result == Result((1,), "score")


def test_a_tie_goes_to_whoever_reached_the_score_first():
    match = scripted(JANITOR, 1, JANITOR, 4, JANITOR, 3, rounds=2)
    assert play(match, "microblog", "microblog", "microblog", "pass").result.winners == (1,)


def test_reaching_more_than_the_final_score_counts_as_reaching_it():
    match = scripted(JANITOR, 2, JANITOR, 2, rounds=1, finds={1: [(0, 2)]})
    view = play(match, "microblog", "comment", ("remove_comment", 1))
    assert [player.score for player in view.players] == [2, 2]
    assert view.result.winners == (0, 1)  # both had it after the first turn

    match = scripted(JANITOR, JANITOR, JANITOR, 2, JANITOR, 2, rounds=2, finds={1: [(0, 2)]})
    view = play(match, "pass", "pass", "microblog", "comment", ("remove_comment", 1))
    assert view.result.winners == (1,)


def test_reaching_it_in_the_same_turn_is_a_shared_win():
    match = scripted(DIGGER, 1, players=3, rounds=1, finds={1: [(4, 0)], 2: [(4, 0)]})
    assert play(match, "vote", ("dig", 1), ("dig", 2), "pass", "pass").result.winners == (1, 2)


def test_there_is_no_glass_unless_it_is_asked_for():
    assert ("empty_glass",) not in scripted().moves(0)


def test_whoever_forgets_the_glass_is_banned():
    match = scripted(glass=True)
    match.play(1, ("empty_glass",))  # at any time
    assert match.moves(1) == ()
    view = play(match, "pass", "pass")
    assert (view.round, view.active) == (2, 1)


def test_emptying_a_glass_tells_nobody_else():
    match = scripted(glass=True)
    before = match.view(0)
    match.play(1, ("empty_glass",))
    assert (match.view(0), match.events(0)) == (before, ())


def test_a_lost_or_skipped_turn_excuses_the_glass():
    match = scripted(DRUNK, JANITOR, 6, players=3, glass=True)
    view = play(match, "empty_glass", ("admin", "ban", 2))
    assert (view.round, view.active) == (2, 0)
    assert not any(player.banned for player in view.players)


@pytest.mark.parametrize("level", ["random", "normal"])
def test_bots_empty_their_glass_on_their_turn(level):
    match = scripted(glass=True)
    assert remiza.new_bot(level, match.setup).choose(match.view(0)) == ("empty_glass",)


def test_a_player_who_resigns_is_skipped_and_cannot_win():
    match = scripted(JANITOR, 6, players=3, rounds=2)
    play(match, "microblog")
    match.resign(0)
    assert ("admin", "ban", 0) not in match.moves(1)
    assert play(match, *["pass"] * 4).result == Result((1, 2), "score")


def test_the_turn_ends_if_the_last_target_leaves_with_its_owner():
    match = scripted(DIGGER, 6, players=3, finds={1: [(0, 0)]})
    play(match, "vote")
    match.resign(1)
    assert match.waiting == (2,)
