"""The house rule `news`: its pile, its editors, and what a headline may be."""

import pytest

import remiza
from tests.support.positions import position, yard
from tests.support.scenes import CARDS, guard, headline, table


def ousted(*others, **more):
    """Seat 0 has just put seat 1 out, in the middle of its own turn."""
    game = table(yard(hand="slander"), yard(anger=4), *others, news=True, **more)
    return game.play("slander", at=1)


def test_it_is_off_by_default_and_the_first_week_has_only_a_forecast():
    assert remiza.new_match("sim-wiocha", 2, seed=1).view(None).news is None
    news = remiza.new_match("sim-wiocha", 2, seed=1, options={"news": True}).view(None).news
    assert (news.now, CARDS[news.coming].from_week) == ("", 2)


@pytest.mark.parametrize("edition", ["first", "second"])
def test_each_week_brings_what_was_shown_and_the_late_news_is_from_the_late_pile(edition):
    game, seen = position(yard(jabol=999), yard(jabol=999), news=True, edition=edition), {}
    while game.view.week < 12 and not game.view.result:
        coming, week = game.view.news.coming, game.view.week
        while game.view.week == week:
            game.do(*game.match.moves(game.match.waiting[0])[-1])
        assert game.view.news.now == coming
        seen[week + 1] = coming
    assert [CARDS[card].from_week for card in seen.values()] == [2] * 4 + [6] * 4 + [10] * 3
    assert len(set(seen.values())) == len(seen)


def test_a_headline_ends_with_its_week():
    game = headline("powodz", yard("fort"), yard(), dice=[6] * 4)
    assert guard(game.end_turn(), "fort") == 5
    assert guard(game.end_turn(), "fort") == 7


def test_an_ousted_player_chooses_from_three_as_the_next_turn_begins():
    game = ousted(yard())
    shown = game.view.news.coming
    offers = game.end_turn().view.editing.offers
    assert (game.match.waiting, game.view.prompt) == ((1,), "news")
    assert (len(set(offers)), offers[0]) == (3, shown)
    assert game.match.moves(0) == game.match.moves(2) == ()
    assert game.choose(1, 2).view.news.coming == offers[2]
    assert game.match.waiting == (2,)


def test_editors_take_it_in_turns():
    game = table(yard(hand="plague"), yard(anger=4), yard(anger=4), yard(), news=True).play(
        "plague"
    )
    editors = []
    while len(editors) < 4:
        if game.view.prompt == "news":
            editors.append(game.view.editing.seat)
        game.do(*game.match.moves(game.match.waiting[0])[-1])
    assert editors == [1, 2, 1, 2]


def test_somebody_who_has_resigned_is_no_editor():
    game = table(yard(), yard(), yard(), news=True)
    game.match.resign(1)
    assert (game.end_turn().view.prompt, game.match.waiting) == ("deeds", (2,))


def test_the_choice_outlasts_a_save_and_the_next_players_resignation():
    game = ousted(yard(), yard()).end_turn()
    match = remiza.loads(game.match.dumps())
    match.resign(2)
    match.play(1, ("choose", 1))
    assert (match.view(None).news.coming, match.waiting) == (game.view.editing.offers[1], (3,))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_editor_goes_for_whoever_raided_it(level):
    game = table(yard("mob3", "hut"), yard(anger=4), yard(), news=True)
    game.raid({"mob3": None}).order("riot", "mob3").finish_raid().end_turn()
    game.engine.state.pending[-1].offers = ("fundusze", "popiwek", "uzdrowiciel")
    bot = remiza.new_bot(level, game.match.setup, seed=1)
    assert bot.choose(game.match.view(1)) == ("choose", 1)


@pytest.mark.parametrize(
    ("ability", "message"),
    [
        ('timing = "turn", effects = [{ do = "gain", amount = 1 }]', "has no deeds"),
        ('timing = "enter", effects = [{ do = "gain", amount = 1 }]', "Nobody owns a headline"),
    ],
)
def test_a_headline_belongs_to_nobody(ability, message):
    with pytest.raises(remiza.RemizaError, match=message):
        table(yard(), yard(), cards=f'x = {{ type = "news", abilities = [{{ {ability} }}] }}')


def test_a_headline_fits_in_no_deck_and_no_hand(tmp_path):
    (file := tmp_path / "deck.txt").write_text("Edition: second\n39 noze-palki-cepy-kosy\n1 powodz")
    with pytest.raises(remiza.RemizaError, match="is a headline"):
        remiza.new_match("sim-wiocha", 2, decks=[file, "rola"])
    with pytest.raises(remiza.RemizaError, match="is a headline"):
        table(yard(hand="powodz"), yard())
