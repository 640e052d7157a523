import pytest

from tests.support.positions import position, yard

MAY_ATTACK = {
    "mob1": {"mob4", "gang", "army", "zealots"},
    "don": {"mob4", "gang", "army", "zealots"},
    "cops": {"gang", "zealots"},
    "nuns": {"gang"},
    "cops+vicar": {"gang"},
}


@pytest.mark.parametrize("attacker", ["mob4", "gang", "army", "zealots"])
@pytest.mark.parametrize("defender", MAY_ATTACK)
def test_who_may_attack_whom(attacker, defender):
    game = position(yard(attacker), yard(defender, hand="mob1"))
    verdict = game.raid({attacker: defender.split("+")[0]}).duels()[0][2]
    assert (verdict != "void") == (attacker in MAY_ATTACK[defender])


def test_a_void_duel_harms_nobody_and_uses_no_weapon():
    game = position(yard("mob1+club"), yard("army+gun")).raid({"mob1": "army"}).settle()
    assert (game.marks("mob1"), game.piece("mob1").strength, game.piece("army").strength) == (
        [],
        2,
        7,
    )


def test_an_attackers_own_protection_does_not_help_it():
    game = position(yard("nuns"), yard("mob4")).raid({"nuns": "mob4"}).order("kick", "mob4")
    assert (game.yard(0), game[0].anger) == ([], 1)


def test_protection_covers_hostile_cards_but_not_friendly_or_regional_ones():
    game = position(yard(hand="exile stoppage cheer flu"), yard("zealots", "office"))
    assert not game.can("play", "exile", "zealots")
    assert not game.can("play", "stoppage", "office")
    assert game.can("play", "cheer", "zealots")
    assert game.play("flu").piece("zealots").strength == 3


def test_only_qualifying_groups_add_to_a_demolition():
    game = position(yard("gang", "mob6"), yard("chapel")).raid({"gang": None, "mob6": None})
    assert game.can("demolish", "gang", "chapel")
    assert not game.can("demolish", "mob6", "chapel")


def test_workers_do_not_lend_their_protection_to_a_place():
    game = position(yard("mob6"), yard("mill:nuns")).raid({"mob6": None})
    assert (game.demolish("mill", by=["mob6"]).yard(1), game[1].anger) == ([], 1)


def test_each_church_card_removed_brings_anger():
    game = position(yard("gang+uzi"), yard("nuns+cross+vicar")).raid({"gang": "nuns"})
    assert game.order("kick", "gang")[1].anger == 3


@pytest.mark.parametrize(("attacker", "defender"), [("gang", "cops"), ("army", "gang")])
def test_a_duel_won_between_state_and_mafia_angers_the_target_once(attacker, defender):
    game = position(yard(attacker), yard(defender)).raid({attacker: defender})
    game.order("kick", attacker)
    assert (game[0].anger, game[1].anger) == (0, 1)


def test_a_duel_won_as_defender_angers_nobody():
    game = position(yard("don"), yard("army")).raid({"don": "army"}).order("kick", "army")
    assert (game[0].anger, game[1].anger) == (0, 0)


def test_a_demolition_by_two_mafia_groups_angers_the_target_once():
    game = position(yard("gang", "don"), yard("office")).raid({"gang": None, "don": None})
    assert game.demolish("office", by=["gang", "don"])[1].anger == 1


@pytest.mark.parametrize(("cancelled", "anger"), [(False, 1), (True, 0)])
def test_a_hostile_state_event_angers_the_mafia_if_it_resolves(cancelled, anger):
    game = position(yard("office", hand="arrest"), yard("gang", hand="veto"))
    game.do("play", "arrest", "gang")
    if cancelled:
        game.do("play", "veto", "arrest", by=1)
    assert game.resolve()[1].anger == anger


def test_an_organisations_event_needs_one_of_its_cards_in_the_yard():
    game = position(yard(hand="arrest office"), yard("mob1"))
    assert game.match.view(0).hand[0].refusal == "sw-needs-state"
    assert game.do("organise", "office").can("play", "arrest", "mob1")
