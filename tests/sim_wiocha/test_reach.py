"""A view's `reach` and `protection` tell a client just what the rule decides."""

from itertools import product

from remiza.games.sim_wiocha.board import queries
from tests.support.positions import position, yard


def test_the_ladder_agrees_with_the_rule_for_any_organisations():
    for attacker, guard in product(range(8), repeat=2):
        is_reached = queries.reach(attacker) >= queries.protection_level(guard)
        assert is_reached == queries.may_attack(attacker, guard)


def test_a_view_shows_the_protection_that_is_left():
    expose = """[leak]
    type = "event"
    abilities = [{ target = { kind = "player" }, effects = [{ do = "expose", who = "target" }] }]"""
    game = position(yard("gang", hand="leak"), yard("cops", "chapel"), cards=expose)
    assert [game.piece(name).protection for name in ("gang", "cops", "chapel")] == [0, 1, 2]
    assert game.piece("gang").reach == 2
    game.play("leak", 1)
    assert [game.piece(name).protection for name in ("cops", "chapel")] == [0, 0]
