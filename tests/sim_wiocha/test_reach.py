"""Cards that reach across yards: transfers, counts, extremes, bonuses and lifted protection."""

import pytest

from tests.support.positions import position, yard


def event(name, effects, target="", more=""):
    aim = f"target = {{ {target} }}, " if target else ""
    return f'{name} = {{ type = "event", abilities = [{{ {aim}{more}effects = [{effects}] }}] }}\n'


MOVE, TIRE = '{ do = "transfer" }', '{ do = "exhaust" }'
CARDS = (
    "".join(
        [
            event("lure", MOVE, 'kind = "group", side = "rival"'),
            event("annex", MOVE, 'kind = "place", side = "rival"'),
            event("lure-fresh", MOVE + ', { do = "refresh" }', 'kind = "group", side = "rival"'),
            event(
                "bribe",
                '{ do = "expose", who = "target", until = "raid" }',
                'kind = "player", role = "defender"',
            ),
            event("audit", '{ do = "expose", who = "rivals", org = "state" }'),
            event("tallest", TIRE, 'kind = "group", most = "strength"'),
            event("small-fry", TIRE, 'kind = "group", every = true, printed = true, at_most = 1'),
            event(
                "alms",
                '{ do = "gain", who = "target", amount = 3 }',
                'kind = "player", every = true, least = "jabol"',
            ),
        ]
    )
    + """
smog = { type = "place", bonuses = [{ stat = "strength", amount = -1, scope = "rivals" }] }
fair = { type = "place", bonuses = [{ stat = "discount", amount = 1, scope = "region" }] }
[in-law]
type = "person"
upkeep = 2
[[in-law.abilities]]
timing = "turn"
target = { kind = "player", side = "rival" }
[[in-law.abilities.effects]]
do = "pick"
target = { kind = "self" }
effects = [{ do = "transfer", who = "target" }]
"""
)


def table(*yards, **more):
    return position(*yards, cards=CARDS, **more)


def test_a_group_moves_with_its_property_and_marks_but_not_its_job_and_arrives_exhausted():
    game = table(yard(hand="cheer lure"), yard("mill:mob2+gun"))
    game.play("cheer", "mob2").play("lure", "mob2")
    moved = game.piece("mob2")
    assert (game.yard(0), game.yard(1)) == (["mob2+gun"], ["mill"])
    assert (moved.job, moved.exhausted, game.marks("mob2")) == (0, True, ["strength"])
    assert game.told("transferred")[0].data["pieces"] == [moved.id, game.number("gun")]


def test_a_place_moves_without_its_workers_and_the_church_is_not_angered():
    game = table(yard(hand="annex annex"), yard("mill:mob2", "chapel"))
    game.play("annex", "mill").play("annex", "chapel")
    assert (game.yard(0), game.piece("mob2").job, game.anger(1)) == (["mill", "chapel"], 0, 0)


def test_a_second_copy_of_a_place_or_person_cannot_be_taken():
    game = table(yard("hut", "boss", "mob1", hand="lure annex"), yard("hut", "mob2+boss", "mob1"))
    assert not game.can("play", "annex", "1:hut")
    assert not game.can("play", "lure", "1:mob2")
    assert game.can("play", "lure", "1:mob1")


def test_later_effects_follow_a_piece_to_its_new_yard():
    game = table(yard(hand="lure-fresh"), yard("mob2")).play("lure-fresh", "mob2")
    assert game.can("raid", 1)


def test_an_attacker_that_changes_sides_defends_against_the_rest():
    game = table(yard("mob4", "mob1"), yard(hand="lure")).raid({"mob4": None, "mob1": None})
    game.play("lure", "mob4", by=1)
    assert game.duels() == [(1, 4, "lost")]


def test_a_hot_potato_goes_round_and_back():
    game = table(yard("in-law"), yard()).use("in-law", 1)
    assert (game.yard(0), game[0].moved_out, game[1].moved_in) == ([], ("in-law",), ("in-law",))
    game.end_turn().use("in-law", 0)
    assert (game.yard(0), game.jabol(1), game[0].moved_out) == (["in-law"], 8, ())


def test_a_card_stays_if_the_other_yard_has_no_room():
    game = table(yard("in-law"), yard("in-law")).use("0:in-law", 1)
    assert (game.yard(0), len(game.told("stayed"))) == (["in-law"], 1)


@pytest.mark.parametrize(
    ("per", "gained"),
    [
        ('count = "anger"', 2),
        ('count = "anger", of = "target"', 3),
        ('count = "anger", of = "everybody"', 5),
        ('count = "anger", lead = true', 1),
        ('count = "jabol", step = 3', 3),
        ('count = "jabol", up_to = 4', 4),
        ('count = "hand"', 1),
        ('type = "crowd", of = "rivals"', 2),
    ],
)
def test_what_an_amount_counts(per, gained):
    effect = f'{{ do = "gain", amount = 1, per = {{ {per} }} }}'
    card = event("tally", effect, 'kind = "player", side = "rival"')
    game = position(yard(hand="tally mob1", anger=2), yard("mob1", "mob2", anger=3), cards=card)
    assert game.play("tally", at=1).jabol(0) == 10 + gained


def test_an_amount_counts_the_effect_of_its_targets_duel_as_it_stands():
    effect = '{ do = "gain", amount = 1, per = { count = "effect" } }'
    card = event("bet", effect, 'kind = "group", role = "attacker"')
    game = position(yard("mob6", hand="bet"), yard("mob2"), cards=card).raid({"mob6": "mob2"})
    assert game.play("bet", "mob6").jabol(0) == 14


def test_the_player_picks_among_those_that_tie_for_most():
    game = table(yard("mob3", hand="tallest"), yard("mob1+gun", "mob2"))
    fits = [game.can("play", "tallest", name) for name in ("mob3", "mob1", "mob2")]
    assert fits == [True, True, False]


def test_with_every_all_who_tie_for_least_are_hit():
    game = table(yard(hand="alms", jabol=1), yard(jabol=1), yard(jabol=2)).play("alms")
    assert [game.jabol(seat) for seat in range(3)] == [4, 4, 2]


def test_printed_strength_leaves_out_weapons():
    game = table(yard(hand="small-fry"), yard("mob1+gun", "mob2")).play("small-fry")
    assert (game.piece("mob1").exhausted, game.piece("mob2").exhausted) == (True, False)


def test_a_bonus_reaches_rivals_for_as_long_as_its_card_is_in_play():
    game = table(yard("mob2", hand="smog"), yard("mob3", hand="quake"))
    assert game.piece("mob3").strength == 3
    game.do("organise", "smog")
    assert (game.piece("mob2").strength, game.piece("mob3").strength) == (2, 2)
    assert game.play("quake", "smog", by=1).piece("mob3").strength == 3


def test_a_bonus_for_the_region_reaches_everybody():
    game = table(yard("fair", hand="mob2"), yard(hand="mob3"))
    assert [game.match.view(seat).hand[0].cost for seat in (0, 1)] == [1, 2]


def test_a_bribe_lifts_protection_for_one_raid():
    game = table(yard("mob6", hand="bribe"), yard("nuns", "chapel"))
    assert not game.can("play", "bribe", 1)
    assert game.raid({"mob6": "nuns"}).duels() == [(6, 1, "void")]
    assert game.play("bribe", at=1).duels() == [(6, 1, "won")]
    game.demolish("chapel", by=["mob6"]).finish_raid()
    assert (game.yard(1), game[1].marks) == (["nuns"], ())


def test_lifting_the_states_protection_leaves_the_churchs_and_outlasts_an_income():
    game = table(yard(hand="audit exile"), yard("cops", "nuns", "hut"), yard()).play("audit")
    assert (game.can("play", "exile", "cops"), game.can("play", "exile", "nuns")) == (True, False)
    assert game.end_turn().can("play", "exile", "cops", by=0)
    assert not game.end_turn(2).can("play", "exile", "cops")


@pytest.mark.parametrize(
    ("mine", "after"),
    [({"jabol": 1}, (7, 1)), ({"jabol": 9}, (7, 9)), ({"jabol": 0, "debt": 2}, (5, 0))],
)
def test_two_players_swap_their_jabol(mine, after):
    card = event("switch", '{ do = "swap", who = "target" }', 'kind = "player", side = "rival"')
    game = position(yard(hand="switch", **mine), yard(jabol=7), cards=card).play("switch", at=1)
    assert (game.jabol(0), game.jabol(1)) == after
