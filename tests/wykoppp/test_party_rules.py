from collections import Counter

import pytest

import remiza
from remiza.core.text import LANGUAGES
from remiza.games.wykoppp.party import stock
from remiza.lab.bot_game import BotGame
from tests.support.commands import remiza as run
from tests.support.parties import finish_phase, mine, party, post_all, vote


def scores(match):
    return [player.score for player in match.view(None).players]


def test_a_party_has_seven_rounds_and_at_least_three_players():
    assert party(3).view(0).rounds == 7
    assert party(3, rounds=12).view(0).rounds == 12
    with pytest.raises(remiza.RemizaError, match="at least 3"):
        party(2)


def test_everybody_posts_at_once_and_the_queue_opens_when_the_last_is_done():
    match = party(4)
    assert (match.waiting, match.view(0).phase) == ((0, 1, 2, 3), "post")
    match.play(2, match.moves(2)[0])
    match.play(2, ("search",))
    assert match.events(None) == ()
    match.play(2, match.moves(2)[1])
    assert (match.waiting, match.view(None).queue) == ((0, 1, 3), ())
    finish_phase(match)
    assert [len(player.finds) for player in match.view(2).players] == [0, 0, 2, 0]
    assert (len(match.view(None).queue), match.view(0).phase) == (5, "vote")


def test_two_digs_and_a_bury_go_on_others_finds_and_can_be_taken_back():
    match = post_all(party(4))
    own, a, b, c = (mine(match, seat) for seat in range(4))
    with pytest.raises(remiza.IllegalMove, match="rival's find"):
        match.play(0, ("dig", own))
    for move in (("dig", a), ("dig", b), ("bury", c, "spam")):
        match.play(0, move)
    assert {move[0] for move in match.moves(0)} == {"take_back", "done"}
    match.play(0, ("take_back", a))
    assert [move for move in match.moves(0) if move[0] == "dig"] == sorted([("dig", a), ("dig", b)])


def test_the_best_find_makes_the_front_page_and_the_others_score_a_round_later():
    match = post_all(party(4), "vote")
    vote(match, {0: [1, 1], 2: [1, 3], 3: [-2]})
    assert [slide.kind for slide in match.view(None).slides] == [*["count"] * 3, "front", "scores"]
    assert scores(match) == [4, 10, 2, 0]  # the Vote action pays for each dig
    finish_phase(match)
    vote(post_all(match, "vote"), {})
    assert scores(match) == [5, 10, 5, 10]  # with no new votes, the runner-up is the best


def test_no_find_at_zero_makes_it_and_every_one_at_five_does_and_minus_five_is_removed():
    assert scores(vote(post_all(party(4), "vote"), {})) == [0] * 4
    match = post_all(party(6), "vote")
    vote(match, {seat: [0, 0, 1, 1, -2, -2] for seat in (3, 4, 5)})
    named = {each.author: each.find.place for each in match.view(None).named}
    assert named == {0: "front", 1: "front", 2: "buried"}


def test_comments_score_for_author_and_writer_and_make_a_hot_topic():
    match = post_all(party(4), "comment")
    for seat in (0, 2):
        match.play(seat, ("add_comment", mine(match, 1), 0))
    assert scores(vote(match, {3: [1]})) == [3, 26, 3, 2]


@pytest.mark.parametrize(
    ("ruling", "points", "duty"), [("grant", 4, "banned"), ("refuse", 0, None)]
)
def test_a_plastered_player_votes_and_rules_on_requests(ruling, points, duty):
    match = party(4, moods=[1, 2, 2, 2])
    assert match.waiting == (1, 2, 3)
    post_all(match, "admin").play(1, ("request", "ban", 2))
    assert match.waiting == (0, 1, 2, 3)
    finish_phase(finish_phase(match))
    assert (match.waiting, match.view(0).requests[0].callers) == ((0,), ())
    match.play(0, (ruling, 0))
    assert (scores(match)[1], match.view(0).requests[0].callers) == (points, (1,))
    assert finish_phase(match).view(None).players[2].duty == duty


@pytest.mark.parametrize(("roll", "verdict"), [(2, "banned"), (4, "ignored"), (5, "granted")])
def test_with_no_administration_the_die_decides(roll, verdict):
    match = post_all(party(3, moods=[2, 2, 2, roll]), "admin")
    match.play(1, ("request", "modernise", "search"))
    assert finish_phase(finish_phase(match)).view(0).requests[0].verdict == verdict
    assert finish_phase(match).view(0).blocked == (("search",) if verdict == "granted" else ())


def test_two_always_post():
    assert party(3, moods=[1, 1, 1]).waiting == (1, 2)


@pytest.mark.parametrize("players", [3, 6, 10])
def test_bots_take_every_action_and_no_headline_comes_twice(players):
    actions = Counter()
    for seed in range(60 // players):
        game = BotGame(party(players).setup, ["normal"] * players, seed)
        actions += game.play()[1].actions
        dealt = [find.headline for each in game.match.view(None).players for find in each.finds]
        assert len(set(dealt)) == len(dealt) >= 14
    assert len(actions) == 5
    assert all(0.08 < count / actions.total() < 0.45 for count in actions.values()), actions


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_stock_is_large_and_well_formed(language):
    headlines, comments = stock.stock(language).headlines, stock.stock(language).comments
    assert len({each.text for each in headlines}) == len(headlines) == stock.stock_size()[0] >= 150
    for each in headlines:
        assert (each.text.count("___"), len(set(each.endings))) == (1, 3), each
        assert len(each.text) <= stock.LONGEST_HEADLINE
    lines = [*comments, *(ending for each in headlines for ending in each.endings)]
    assert [line for line in lines if not 0 < len(line) <= stock.LONGEST_LINE] == []


def test_the_terminal_takes_a_line_of_ones_own_and_shows_the_reveal():
    flags = ("--bots", "easy,easy", "--option", "rules=party", "--option", "rounds=1")
    last_move = "".join(f"{number}\n" for number in range(30, 0, -1))
    typed = "1\n" + "x" * 61 + "\nmy own goat\n4\n" + last_move
    said = run("play", "wykoppp", *flags, "--seed", "3", "--lang", "en", typed=typed).stdout
    assert "from 1 to 60 characters" in said
    assert "my own goat" in said
    assert "makes the front page" in said


def test_a_learning_agent_is_told_why_it_cannot_come():
    with pytest.raises(remiza.RemizaError, match="won by jokes"):
        remiza.rl.env("wykoppp", 4, options={"rules": "party"})
