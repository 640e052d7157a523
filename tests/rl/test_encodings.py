"""Every move has its actions, and an observation says what the view says and no more."""

from random import Random

import numpy as np
import pytest
import tomli_w

import remiza
from remiza.core.chance import key_from
from remiza.core.options import option_fields
from remiza.games import GAMES
from tests.rl.playing import cell, decisions, legal, play, seat_of, started
from tests.support.wild_cards import wild_pack
from tests.test_contract import with_other_secrets

SHORT = {"sim-wiocha": {"weeks": 6}, "wykoppp": {"rounds": 25}}
CARDS = """
format = 2
[cards.ask]
type = "special"
name = "Ask"
cost = 2
[[cards.ask.abilities]]
target = { kind = "player", side = "rival" }
effects = [{ do = "choose", who = "target", options = [
  { effects = [{ do = "steal", who = "target", amount = 5 }] },
  { effects = [{ do = "anger", who = "target", amount = 1 }] },
] }]
"""
POSITION = """
id = "ask"
kind = "puzzle"
title = { pl = "Ask", en = "Ask" }
players = 3
[[position.yards]]
deck = "rola"
hand = ["ask", "ask"]
[[position.yards]]
deck = "rola"
jabol = 7
[[position.yards]]
deck = "rola"
jabol = 8
pieces = ["rolnicy"]
"""


def every_variant():
    """Each preset of each game, with its switches on. A new one must be encoded to pass."""
    for game in GAMES.values():
        fields = option_fields(game.options_type)
        options = SHORT[game.id] | {field.name: True for field in fields if field.kind == "switch"}
        presets = [{field.name: choice} for field in fields for choice in field.choices]
        presets = [each for each in presets if each != {"rules": "party"}]  # it is refused by name
        yield from ((game.id, options | preset) for preset in presets or [{}])


def check_every_move(env):
    """Returns the verbs that were on offer."""
    verbs = set()
    for seat in decisions(env):
        moves = env.match.moves(seat)
        spellings = [env.actions_for(move) for move in moves]
        assert tuple(map(env.move_for, spellings)) == moves
        assert not {each[:1] for each in spellings if len(each) > 1} & set(spellings)
        wait = set() if seat in env.match.waiting else {env.action_names.index("wait")}
        assert set(legal(env)) == {each[0] for each in spellings} | wait
        verbs.update(move[0] for move in moves)
    assert env.match.result is not None
    return verbs


@pytest.mark.parametrize(("game", "options"), list(every_variant()))
def test_the_mask_offers_exactly_the_legal_moves(game, options):
    assert len(check_every_move(started(game, 3, options=options))) > 8


def test_cards_from_a_pack_can_be_played_and_their_questions_answered(tmp_path):
    verbs = set()
    for seed in (1, 2):
        (pack := tmp_path / "wild.toml").write_text(tomli_w.dumps(wild_pack(seed)))
        setup = {"packs": [pack], "decks": ["wild"] * 3, "options": {"weeks": 3}}
        room = {"hand": 120}  # these cards can draw a whole deck
        verbs |= check_every_move(started("sim-wiocha", 3, sizes=room, **setup))
    assert {"choose", "use", "give", "attack"} <= verbs


def test_secrets_change_no_byte_of_an_observation():
    env, luck, differed = started("sim-wiocha", 3, options={"weeks": 4}), Random(0), 0
    for _ in decisions(env):
        viewer, real = luck.choice(env.agents), env.match
        twin = with_other_secrets(real, seat_of(viewer), luck)
        twin._engine.chance.key = key_from(99)
        for player in twin._engine.state.players:
            player.deck.reverse()
        seen = env.observe(viewer)
        env._seating.match, env._offered = twin, None
        other = env.observe(viewer)
        env._seating.match, env._offered = real, None
        assert all(seen[key].tobytes() == other[key].tobytes() for key in seen)
        rival = (seat_of(viewer) + 1) % 3
        differed += twin.view(rival).hand != real.view(rival).hand
    assert differed > 50


@pytest.fixture
def asking(tmp_path):
    (pack := tmp_path / "pack.toml").write_text(CARDS)
    (scenario := tmp_path / "ask.toml").write_text(POSITION)
    return started("sim-wiocha", 3, packs=[pack], scenario=scenario)


def offered(env):
    return [env.action_names[action] for action in legal(env)]


def test_a_new_card_is_described_by_what_it_does(asking):
    columns = ("type_special", "cost_now", "copies", "do_steal", "do_choose", "aim_rival")
    assert [cell(asking, "player_0", "hand", 0, name) for name in columns] == [1, 2, 2, 5, 1, 1]
    assert asking.columns["hand"] == started("sim-wiocha", 3).columns["hand"]


def test_seats_are_counted_from_the_observer(asking):
    assert [cell(asking, "player_1", "players", row, "jabol") for row in (0, 1)] == [7, 8]
    assert cell(asking, "player_1", "players", 2, "active") == 1
    assert cell(asking, "player_1", "yards", asking.sizes["yard"], "type_crowd") == 1
    assert cell(asking, "player_2", "yards", 0, "type_crowd") == 1
    assert [cell(asking, "player_2", "in_play", row, "rolnicy") for row in range(3)] == [1, 0, 0]


def test_a_target_is_a_second_action_and_only_the_mover_sees_the_first(asking):
    before = asking.observe("player_1")["observation"]
    asking.step(asking.action_names.index("play 0"))
    assert offered(asking) == ["target player 1", "target player 2"]
    assert cell(asking, "player_0", "begun", 0, "play 0") == 1
    assert np.array_equal(asking.observe("player_1")["observation"], before)
    assert not asking.observe("player_1")["action_mask"].any()


def test_a_question_shows_what_each_answer_does(asking):
    play(asking, "play", "ask", 2)
    assert (asking.agent_selection, offered(asking)) == ("player_2", ["choose 0", "choose 1"])
    assert cell(asking, "player_2", "question", 0, "by_1") == 1
    assert [cell(asking, "player_2", "options", row, "do_steal") for row in (0, 1)] == [5, 0]
    asking.step(asking.action_names.index("choose 1"))
    assert cell(asking, "player_2", "players", 0, "anger") == 1


def test_a_find_has_the_same_slot_in_actions_and_in_the_table():
    env = started("wykoppp", 2, dice=[4, 4, 4, 2, 4])
    play(env, "search")
    play(env, "vote")
    env.step(env.action_names.index("bury 1 1"))
    assert [find.votes for find in env.match.view(None).players[0].finds] == [0, -1]
    assert cell(env, "player_1", "finds", env.sizes["finds"] + 1, "votes") == -1
    assert cell(env, "player_0", "finds", 1, "votes") == -1


def test_tables_cover_a_batch_of_observations():
    env = started("wykoppp", 2)
    batch = np.stack([env.observe(agent)["observation"] for agent in env.agents])
    tables = env.tables(batch)
    assert tables["players"].shape == (2, 2, len(env.columns["players"]))
    assert np.array_equal(np.hstack([each.reshape(2, -1) for each in tables.values()]), batch)


@pytest.mark.parametrize(
    ("game", "size"),
    [*(("sim-wiocha", size) for size in ("hand", "yard", "announced")), ("wykoppp", "finds")],
)
def test_a_position_past_a_size_is_refused_by_that_size_s_name(game, size):
    with pytest.raises(remiza.RemizaError, match=f'size "{size}" is 1, but this position needs'):
        list(decisions(started(game, 4, sizes={size: 1})))
