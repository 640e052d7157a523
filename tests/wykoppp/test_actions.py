import pytest

import remiza
from tests.support.boards import (
    COMMENTATOR,
    DIGGER,
    DRUNK,
    FINDER,
    JANITOR,
    MICROBLOGGER,
    play,
    scripted,
)

RIVAL_FIND = {1: [(0, 0)]}
ONE_EACH = {0: [(0, 0)], 1: [(0, 0)]}


@pytest.mark.parametrize(
    ("options", "halves"), [({}, [0, 1, 1, 2, 2, 3]), ({"round_up": True}, [1, 1, 2, 2, 3, 3])]
)
def test_search_gives_half_the_roll(options, halves):
    views = [play(scripted(JANITOR, roll, **options), "search") for roll in range(1, 7)]
    assert [len(view.players[0].finds) for view in views] == halves
    assert [view.players[0].score for view in views] == halves


def test_microblogging_gives_the_full_roll():
    assert play(scripted(JANITOR, 5), "microblog").players[0].followers == 5


def test_the_drunk_loses_this_turn_and_not_the_next():
    match = scripted(DRUNK)
    assert match.waiting == (1,)
    assert (play(match, "pass").round, match.waiting) == (2, (0,))


def test_a_bonus_comes_even_when_half_is_zero():
    assert len(play(scripted(FINDER, 1), "search").players[0].finds) == 1
    assert play(scripted(DIGGER, 1, finds=RIVAL_FIND), "vote").rival_points == 4
    assert play(scripted(MICROBLOGGER, 1), "microblog").players[0].followers == 5


@pytest.mark.parametrize("mood", [FINDER, DIGGER, COMMENTATOR])
def test_a_bonus_comes_only_with_its_own_action(mood):
    view = play(scripted(mood, 2), "microblog")
    assert (view.players[0].score, view.active) == (2, 1)


def test_rolled_and_diggers_points_are_for_rivals_finds_only():
    match = scripted(DIGGER, 6, finds=ONE_EACH)
    assert play(match, "vote").rival_points == 7
    assert match.moves(0) == (("dig", 2), ("bury", 2), ("done",))
    with pytest.raises(remiza.IllegalMove, match="rival's find"):
        play(match, ("dig", 1))


def test_the_commentators_points_may_go_on_own_finds_and_rivals_take_the_others_first():
    match = scripted(COMMENTATOR, 2, finds=ONE_EACH)
    view = play(match, "vote", ("bury", 2), *[("dig", 1)] * 4)
    assert [player.finds[0].votes for player in view.players] == [4, -1]
    assert view.active == 1


def test_the_turn_ends_when_only_points_without_a_target_are_left():
    match = scripted(COMMENTATOR, 6, finds={0: [(0, 0)]})
    assert play(match, "vote", *[("dig", 1)] * 4).active == 1


@pytest.mark.parametrize("action", ["vote", "comment"])
def test_vote_and_comment_may_be_chosen_with_nothing_to_spend_on(action):
    assert play(scripted(JANITOR, 6), action).active == 1


def test_a_find_at_minus_two_needs_seven_digs_for_the_front_page():
    match = scripted(DIGGER, 6, finds={1: [(-2, 4)]})
    assert not play(match, "vote", *[("dig", 1)] * 6).players[1].finds[0].front
    board = play(match, ("dig", 1)).players[1]
    assert (board.finds[0].front, board.score) == (True, 14)


def test_a_find_at_plus_four_needs_nine_buries_and_goes_with_its_comments():
    match = scripted(DIGGER, 6, JANITOR, JANITOR, 4, finds={1: [(4, 3)]})
    play(match, "vote", *[("bury", 1)] * 7, "pass", "vote")
    assert play(match, ("bury", 1)).players[1].score == 4
    board = play(match, ("bury", 1)).players[1]
    assert (board.finds, board.score) == ((), 0)


def test_a_front_page_find_takes_no_votes_and_cannot_be_removed():
    match = scripted(DIGGER, 6, finds={1: [(5, 0), (0, 0)]})
    with pytest.raises(remiza.IllegalMove, match="front page"):
        play(match, ("admin", "remove", 1))
    with pytest.raises(remiza.IllegalMove, match="front page"):
        play(match, "vote", ("bury", 1))


def test_unspent_points_are_not_carried_over():
    match = scripted(DIGGER, 6, JANITOR, JANITOR, 2, finds=RIVAL_FIND)
    assert play(match, "vote", "done", "pass", "vote").rival_points == 1


def test_comments_go_on_any_find_and_come_off_any():
    match = scripted(JANITOR, 6, finds={0: [(0, 0)], 1: [(5, 1)]})
    play(match, "comment")
    assert ("remove_comment", 1) not in match.moves(0)
    view = play(match, ("add_comment", 1), ("add_comment", 1), ("remove_comment", 2))
    assert ([player.score for player in view.players], view.active) == ([3, 10], 1)


@pytest.mark.parametrize(
    ("mood", "verdicts"),
    [(FINDER, "banned banned - - granted granted"), (JANITOR, "- - - - granted granted")],
)
def test_the_admins_ban_ignore_or_grant(mood, verdicts):
    for roll, verdict in enumerate(verdicts.split(), 1):
        view = play(scripted(mood, roll, finds=RIVAL_FIND), ("admin", "remove", 1))
        assert view.players[0].banned == (verdict == "banned")
        assert (view.players[1].finds == ()) == (verdict == "granted")


def test_requests_are_aimed_at_rivals_only():
    moves = scripted(JANITOR, finds=ONE_EACH).moves(0)
    assert {move[1:] for move in moves if move[0] == "admin"} == {
        ("remove", 2),
        ("ban", 1),
        *(("modernise", action) for action in ("search", "vote", "comment", "microblog")),
    }


def test_a_ban_skips_one_turn_with_no_mood_roll_and_bans_do_not_stack():
    match = scripted(JANITOR, 6, JANITOR, 6, FINDER, players=3)
    view = play(match, ("admin", "ban", 2), ("admin", "ban", 2))
    assert (view.round, view.active, view.mood) == (2, 0, FINDER)
    assert play(match, "pass", "pass").active == 2


def test_a_modernisation_meets_each_player_once_and_several_can_be_in_force():
    match = scripted(JANITOR, players=3)
    play(match, ("admin", "modernise", "search"), ("admin", "modernise", "vote"))
    blocked = []
    for _ in range(4):
        offered = match.moves(match.waiting[0])
        blocked.append([action for action in ("search", "vote") if (action,) not in offered])
        play(match, "pass")
    assert blocked == [["search", "vote"], ["search", "vote"], ["vote"], []]


def test_a_modernisation_ends_even_if_its_callers_turn_is_skipped():
    match = scripted(JANITOR)
    play(match, ("admin", "modernise", "search"))
    with pytest.raises(remiza.IllegalMove, match="modernised"):
        play(match, "search")
    assert play(match, ("admin", "ban", 0)).active == 1
    assert ("search",) in match.moves(1)


def test_the_balanced_preset_has_house_rules_that_options_override():
    def points(mood, action, **options):
        view = play(scripted(mood, 3, finds=ONE_EACH, rules="balanced", **options), action)
        return view.points, view.rival_points

    assert points(DIGGER, "vote") == (2, 4)
    assert points(COMMENTATOR, "vote") == (2, 0)
    assert points(COMMENTATOR, "comment") == (6, 0)
    assert points(DIGGER, "vote", vote_own=False, round_up=False) == (0, 5)
    assert points(COMMENTATOR, "vote", comment_mood=False) == (6, 0)


def test_the_view_gives_the_odds_of_each_action():
    view = scripted(MICROBLOGGER).view(0)
    assert (view.odds.microblog, view.bonus_action) == ((5, 6, 7, 8, 9, 10), "microblog")
    assert view.odds.search == (0, 1, 1, 2, 2, 3)


def test_with_janitor_acts_one_call_to_the_admins_is_free():
    match = scripted(JANITOR, 5, 3, janitor_acts=True)
    view = play(match, ("admin", "ban", 1))
    assert (view.active, view.players[1].banned, view.free_call) == (0, True, False)
    assert not [move for move in match.moves(0) if move[0] == "admin"]
    assert play(match, "microblog").players[0].followers == 3
    assert match.view(0).free_call  # the rival has sat out, and a new turn has begun


def test_only_the_janitor_gets_a_free_call():
    assert play(scripted(FINDER, 3, janitor_acts=True), ("admin", "ban", 1)).active == 1


def test_all_but_the_last_seat_get_the_head_start():
    def scores(players):
        return [p.score for p in scripted(players=players, head_start=True).view(None).players]

    assert (scores(2), scores(4)) == ([4, 0], [4, 4, 4, 0])


def test_a_slow_blog_rounds_down_whatever_other_halves_do_and_spares_the_microblogger():
    match = scripted(JANITOR, 5, MICROBLOGGER, 6, slow_blog=True, round_up=True)
    assert [board.followers for board in play(match, "microblog", "microblog").players] == [2, 10]
