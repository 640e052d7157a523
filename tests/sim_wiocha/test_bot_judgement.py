"""What Sim Wiocha's bots make of a position. Their strength is measured in benchmarks/bots.py."""

from itertools import islice

import pytest

import remiza
from remiza.core import search
from remiza.games.sim_wiocha.bots import appraiser, lookahead, raids, survey
from tests.support.positions import position, yard
from tests.test_contract import decisions

LEVELS = pytest.mark.parametrize("level", ["normal", "hard"])
RICH = ("hut", "fort", "kosciol", "blokowisko", "bazar")
CARDS = """
[brace]
type = "event"
abilities = [{ target = { kind = "group", role = "defender" }, effects = [
  { do = "strength", amount = 3, until = "raid" },
] }]
[tax]
type = "event"
abilities = [{ target = { kind = "player", side = "rival" }, effects = [
  { do = "steal", who = "target", amount = 6 },
] }]
"""


def bot(game, level):
    return remiza.new_bot(level, game.match.setup, seed=1)


def choice(game, level="normal", seat=0):
    return bot(game, level).choose(game.match.view(seat))


def cut_in(game, seat, level="normal"):
    return bot(game, level).cut_in(game.match.view(seat))


# Cutting in


@LEVELS
def test_a_bot_cuts_in_to_rob_a_rival_before_the_jabol_is_spent(level):
    game = position(yard(jabol=9), yard(hand="tax", jabol=0), cards=CARDS)
    assert cut_in(game, 1, level) == ("play", "tax", 0)


def test_a_bot_does_not_cut_in_to_rob_an_empty_purse():
    game = position(yard(jabol=0), yard(hand="tax", jabol=0), cards=CARDS)
    assert game.can("play", "tax", 0, by=1)
    assert cut_in(game, 1) is None


def test_a_bot_cuts_in_to_send_away_the_group_that_would_oust_it():
    game = position(yard("mob1", "mob6"), yard("mob2", hand="exile", anger=4))
    assert cut_in(game, 1) == ("play", "exile", game.number("mob6"))


# Other people's raids


def raid_between_others(raider, victim):
    """Seat 0 would win by 2, and seat 2 could turn that into a defeat."""
    yards = (yard("mob4", *raider), yard("mob2", *victim), yard(hand="brace", jabol=0))
    return position(*yards, cards=CARDS).raid({"mob4": "mob2"})


@LEVELS
def test_a_bystander_spoils_the_leaders_raid(level):
    game = raid_between_others(RICH, ())
    assert choice(game, level, 2) == ("play", "brace", game.number("mob2"))


@LEVELS
def test_a_bystander_lets_the_leader_be_raided(level):
    assert choice(raid_between_others((), RICH), level, 2) == ("pass",)


def test_a_bystander_backs_a_raid_on_the_leader():
    game = position(yard("mob3"), yard("mob4", *RICH), yard(hand="cheer")).raid({"mob3": "mob4"})
    assert choice(game, seat=2) == ("play", "cheer", game.number("mob3"))


# Holding an answer


@pytest.mark.parametrize(("attacker", "plays"), [("mob1", False), ("mob3", True), ("mob6", False)])
def test_an_answer_is_kept_unless_it_turns_the_duel(attacker, plays):
    game = position(yard(attacker), yard("mob2", "fort", "mob1", hand="brace"), cards=CARDS)
    game.raid({attacker: "mob2"})
    assert (choice(game, seat=1)[0] == "play") == plays


@pytest.mark.parametrize(("card", "cancels"), [(["peek"], False), (["slander", 1], True)])
def test_a_counter_is_kept_for_a_card_that_hurts(card, cancels):
    game = position(yard(hand=card[0], deck="mob1"), yard(hand="veto", anger=2))
    assert (choice(game.do("play", *card), seat=1)[0] == "play") == cancels


@pytest.mark.parametrize(("in_deck", "verb"), [("mob1", "raid"), ("brace", "end_turn")])
def test_a_narrow_raid_waits_if_the_victims_deck_list_is_full_of_answers(in_deck, verb):
    victim = yard("mob3", "fort", hand="mob1 mob1", deck=f"{in_deck} " * 8)
    assert choice(position(yard("mob4"), victim, cards=CARDS))[0] == verb


# Choices and dice


def bet(faces, prize, fine=0):
    """An event whose player takes 3 jabol, or else rolls for the prize."""
    lost = [face for face in range(1, 7) if face not in faces]
    penalty = f'{{ on = {lost}, effects = [{{ do = "pay", amount = {fine} }}] }}' if fine else ""
    return f"""
    [bet]
    type = "event"
    abilities = [{{ effects = [{{ do = "choose", options = [
      {{ effects = [{{ do = "gain", amount = 3 }}] }},
      {{ effects = [{{ do = "roll", faces = [
        {{ on = {faces}, effects = [{{ do = "gain", amount = {prize} }}] }}, {penalty}
      ] }}] }},
    ] }}] }}]
    """


@pytest.mark.parametrize(
    ("faces", "prize", "fine", "jabol", "anger", "rolls"),
    [
        ([6], 12, 0, 5, 0, False),
        ([4, 5, 6], 8, 0, 5, 0, True),
        ([3, 4, 5, 6], 8, 2, 5, 4, True),
        ([3, 4, 5, 6], 8, 2, 0, 4, False),  # the fine would be a debt, and the end
    ],
)
def test_a_die_is_judged_by_its_odds(faces, prize, fine, jabol, anger, rolls):
    player = yard(hand="bet", jabol=jabol, anger=anger)
    game = position(player, yard(), cards=bet(faces, prize, fine)).play("bet")
    assert choice(game) == ("choose", int(rolls))


@pytest.mark.parametrize(("toll", "pays"), [(2, True), (9, False)])
def test_a_rivals_demand_is_met_only_if_it_is_the_lesser_evil(toll, pays):
    cards = f"""
    [demand]
    type = "event"
    abilities = [{{ effects = [{{ do = "choose", who = "rivals", options = [
      {{ effects = [{{ do = "pay", who = "them", amount = 5 }}] }}, {{ cost = {toll} }},
    ] }}] }}]
    """
    game = position(yard(hand="demand"), yard(jabol=10), cards=cards).play("demand")
    assert choice(game, seat=1) == ("choose", int(pays))


# Whom to raid


@pytest.mark.parametrize("leader", [1, 2])
def test_the_leaders_guarded_yard_is_raided_before_an_open_one_that_trails(leader):
    rivals = [yard("mob1", *RICH, jabol=12), yard("hut", jabol=3, anger=2)][:: 3 - 2 * leader]
    assert choice(position(yard("mob4"), *rivals)) == ("raid", leader)


def test_three_bots_do_not_all_raid_the_one_weak_yard():
    strong = yard("mob4", "mob1", "hut", deck="mob1")
    game = position(strong, strong, strong, yard("hut", jabol=4, deck="mob1"))
    victims, player = [], bot(game, "normal")
    while game.view.active != 3:
        seat = game.match.waiting[0]
        move = player.choose(game.match.view(seat))
        victims += move[1:] if move[0] == "raid" else ()
        game.match.play(seat, move)
    assert len(victims) >= 2
    assert victims.count(3) <= 1
    assert not game[3].out


# Characters


def test_the_bold_raid_where_others_fear_an_answer():
    victim = yard("mob3", "fort", hand="mob1 mob1", deck="brace " * 8)
    game = position(yard("mob4"), victim, cards=CARDS)
    assert [choice(game, name)[0] for name in ("normal", "normal:bold")] == ["end_turn", "raid"]


def test_the_bold_roll_where_others_take_the_sure_thing():
    game = position(yard(hand="bet"), yard(), cards=bet([4, 5, 6], 8, 4)).play("bet")
    assert [choice(game, name)[1] for name in ("normal", "normal:bold")] == [0, 1]


def test_the_miserly_keep_what_others_spend():
    game = position(yard("mob2", hand="gun", jabol=4), yard("fort", "hut", jabol=0))
    game.do("raid", 1).do("attack", "mob2").do("done").finish_raid()
    assert [choice(game, name)[0] for name in ("normal", "normal:miserly")] == ["give", "end_turn"]


def test_the_vengeful_hit_back_where_others_go_for_the_leader():
    game = position(yard("mob6", deck="mob1"), yard(*RICH), yard("mob1", "hut"), active=2)
    game.raid({"mob1": "mob6"}, victim=0).finish_raid().end_turn()
    game.do("organise", "mob1")
    assert [choice(game, name)[1] for name in ("normal", "normal:vengeful")] == [1, 2]


def test_the_meddling_join_a_raid_that_others_leave_alone():
    yards = (yard("mob2"), yard("mob1", "mob1"), yard(hand="brace"), yard(*RICH))
    game = position(*yards, cards=CARDS).raid({"mob2": "mob1"})
    assert [choice(game, name, 2)[0] for name in ("normal", "normal:meddling")] == ["pass", "play"]


# What a bot keeps, and what it may spend


@pytest.mark.parametrize(
    ("level", "options", "every"),
    [
        ("normal", {"edition": "first"}, 1),
        ("normal:vengeful", {"wild": 1, "weeks": 6}, 1),
        ("hard", {"wild": 2, "weeks": 4}, 5),
    ],
)
def test_what_a_bot_has_worked_out_never_changes_its_choice(level, options, every, monkeypatch):
    """One bot sees every seat of a game in turn, and must agree with one that has seen nothing."""
    monkeypatch.setattr(search, "BUDGET", 3000)
    veteran = None
    for match, seat, _ in islice(decisions("sim-wiocha", 3, options, 1), 0, 500, every):
        fresh, view = remiza.new_bot(level, match.setup, seed=1), match.view(seat)
        veteran = veteran or remiza.new_bot(level, match.setup, seed=1)
        assert veteran.choose(view) == fresh.choose(view)
        assert veteran.cut_in(view) == fresh.cut_in(view)


def cheering_crowds(groups):
    """Every group can cheer any group, so the moves on offer grow with the square of the yards."""
    cards = """
    [fans]
    type = "crowd"
    strength = 2
    abilities = [{ timing = "turn", target = { kind = "group" }, effects = [
      { do = "strength", amount = 1 },
    ] }]
    """
    side = yard(*["fans"] * groups, deck="fans")
    return position(side, side, cards=cards)


def calls(monkeypatch, owner, name):
    made, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: made.append(given) or real(*given))
    return made


@pytest.mark.parametrize("groups", [10, 25, 100])
@pytest.mark.parametrize(
    ("level", "budget"), [("normal", survey.WORK_PER_DECISION), ("hard", search.BUDGET)]
)
def test_a_decision_keeps_to_its_budget_however_crowded(level, budget, groups, monkeypatch):
    """It counts the costly steps themselves, and not what the bot says that it has spent."""
    game = cheering_crowds(groups)
    judged = calls(monkeypatch, appraiser.Appraiser, "gains")
    planned = calls(monkeypatch, raids.RaidPlanner, "best_plan")
    played = calls(monkeypatch, lookahead.SimWiochaEngine, "moves")
    assert choice(game, level) in game.match.moves(0)
    fighters = sum(len(victim.guards) + len(raiders) for _, victim, _, raiders, *_ in planned)
    assert 0 < len(judged) + fighters + len(played) * groups < 2 * budget
