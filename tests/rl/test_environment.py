"""Turns, rewards, seeds, bots and refusals."""

import copy
import pickle

import numpy as np
import pytest

import remiza
from tests.rl.playing import decisions, legal, play, seat_of, started

DOOMED = """
id = "doomed"
kind = "puzzle"
title = { pl = "Doomed", en = "Doomed" }
players = 3
options = { weeks = 2 }
[[position.yards]]
deck = "rola"
[[position.yards]]
deck = "rola"
anger = 4
debt = 30
jabol = 0
[[position.yards]]
deck = "rola"
anger = 2
"""
FREE_EVENT = """
format = 2
[cards.jab]
type = "event"
name = "Jab"
abilities = [{ effects = [{ do = "gain", amount = 1 }] }]
"""


def endings(env):
    """Everybody declines everything. Lists each agent's reward, and whether the game was over."""
    ends = []
    for agent in env.agent_iter():
        _, reward, terminated, _, _ = env.last(observe=False)
        if terminated:
            ends.append((agent, reward, env.match.result is not None))
            env.step(None)
        elif seat_of(agent) in env.match.waiting:
            assert reward == 0
            play(env, *env.match.moves(seat_of(agent))[-1])
        else:
            env.step(0)
    return ends


@pytest.fixture
def doomed(tmp_path):
    (scenario := tmp_path / "doomed.toml").write_text(DOOMED)
    return scenario


def test_a_player_who_is_out_ends_at_once_and_the_winner_takes_what_the_others_lose(doomed):
    ends = endings(started("sim-wiocha", 3, scenario=doomed))
    assert ends == [("player_1", -1, False), ("player_0", 2, True), ("player_2", -1, True)]


def test_a_player_who_is_out_stays_if_the_game_may_still_ask_them(doomed):
    env = started("sim-wiocha", 3, scenario=doomed)
    env._encoding.out_is_final = False
    assert endings(env) == [("player_0", 2, True), ("player_1", -1, True), ("player_2", -1, True)]


def test_bots_do_not_play_on_after_the_last_agent(doomed):
    env = started("sim-wiocha", 3, scenario=doomed, bots={0: "easy", 2: "easy"})
    assert endings(env) == [("player_1", -1, False)]


def test_a_tie_at_a_table_of_two_is_worth_nothing():
    env = started("wykoppp", 2, options={"rounds": 1})
    assert [reward for _, reward, _ in endings(env)] == [0, 0]


def test_a_changed_scenario_is_refused(doomed):
    env = started("sim-wiocha", 3, scenario=doomed)
    doomed.write_text(DOOMED.replace("weeks = 2", "weeks = 3"))
    with pytest.raises(remiza.RemizaError, match="have changed"):
        env.reset()


def test_a_seed_gives_the_game_of_new_match_and_fixes_those_after_it():
    by_reset, by_setup = remiza.rl.env("sim-wiocha", 2), remiza.rl.env("sim-wiocha", 2, seed=5)
    by_reset.reset(seed=np.int64(5))
    by_setup.reset()
    first = remiza.new_match("sim-wiocha", 2, seed=5).dumps()
    assert by_reset.unwrapped.match.dumps() == by_setup.unwrapped.match.dumps() == first
    by_reset.reset()
    by_setup.reset()
    assert by_reset.unwrapped.match.dumps() == by_setup.unwrapped.match.dumps() != first


def with_free_events(folder):
    (pack := folder / "pack.toml").write_text(FREE_EVENT)
    (scenario := folder / "scenario.toml").write_text(
        DOOMED.replace('deck = "rola"', 'deck = "rola"\nhand = ["jab", "jab", "jab"]')
    )
    return {"packs": [pack], "scenario": scenario}


@pytest.mark.parametrize("cut_in", [True, False])
def test_a_seated_bot_cuts_in_unless_that_is_switched_off(cut_in, tmp_path, monkeypatch):
    monkeypatch.setattr(remiza.Bot, "choose", lambda bot, view: view.moves[-1])
    monkeypatch.setattr(remiza.Bot, "cut_in", lambda bot, view: view.moves[0])
    env = started("sim-wiocha", 3, bots={2: "easy"}, cut_in=cut_in, **with_free_events(tmp_path))
    endings(env)
    assert ("jab" in env.match.view(None).players[2].spent) == cut_in


def decisions_after_reset(env, seed):
    env.reset(seed=seed)
    return decisions(env)


@pytest.mark.parametrize("cut_in", [True, False])
def test_whoever_could_cut_in_is_asked_before_the_active_player_moves(cut_in, tmp_path):
    env = started("sim-wiocha", 3, cut_in=cut_in, **with_free_events(tmp_path))
    asked, chances = {}, 0
    for game, seat in ((n, seat) for n in range(5) for seat in decisions_after_reset(env, n)):
        match = env.match
        here = asked.setdefault((game, repr(match.view(None))), [])
        if seat in match.waiting:
            able = [s for s in range(3) if s not in match.waiting and match.moves(s)]
            assert sorted(here) == (able if cut_in else [])
            assert match.moves(seat) != (("pass",),)
            chances += len(able)
        else:
            here.append(seat)
    assert chances > 5


def test_a_private_move_gives_nobody_another_chance_to_cut_in():
    env = started("wykoppp", 3, options={"glass": True})
    for _ in decisions(env):
        if all(("empty_glass",) in env.match.moves(seat) for seat in range(3)):
            break
        for player in env.match._engine.state.players:
            player.glass_full = True
    active = env.match.waiting[0]
    assert seat_of(env.agent_selection) == (active + 1) % 3
    env.step(0)
    play(env, "empty_glass")
    assert seat_of(env.agent_selection) == active


def test_a_seated_bot_is_no_agent_and_beats_one_that_does_nothing():
    env = started("wykoppp", 2, bots={0: "normal"})
    assert env.possible_agents == ["player_1"]
    assert endings(env) == [("player_1", -1, True)]


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(twin_of):
    env = started("sim-wiocha", 2, options={"weeks": 2})
    twin, before = twin_of(env), env.match.dumps()
    ends = endings(twin)
    assert env.match.dumps() == before
    assert (endings(env), env.match.view(0)) == (ends, twin.match.view(0))


def test_render_tells_the_position_in_the_terminal_s_words():
    env = started("wykoppp", 2, dice=[4, 4, 4], render_mode="ansi")
    play(env, "microblog")
    assert "player_0: 4 pts" in env.render().splitlines()


@pytest.mark.parametrize("action", [None, "1", 1.0, True, -1, 10**9, [1], np.array([1, 2]), 0])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = started("wykoppp", 2)
    before = env.match.dumps(), legal(env)
    cause = r"player_0 cannot take action 0 \(wait\)|An action is a whole number from 0 to"
    with pytest.raises(remiza.IllegalMove, match=cause):
        env.step(action)
    assert (env.match.dumps(), legal(env)) == before


def test_moves_and_agents_that_are_not_there_are_refused():
    env = started("wykoppp", 2)
    for call, given in [
        (env.actions_for, ("dig", 1)),
        (env.actions_for, None),
        (env.move_for, [0]),
        (env.move_for, 1),
        (env.observe, "player_2"),
        (env.action_space, 0),
    ]:
        with pytest.raises(remiza.RemizaError, match=r"is not a move that|There is no agent"):
            call(given)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"bots": ["normal"]}, "bots must be a dictionary"),
        ({"bots": {2: "normal"}}, "seat"),
        ({"bots": {1: "genius"}}, "genius"),
        ({"bots": {0: "easy", 1: "easy"}}, "Leave at least one"),
        ({"sizes": 3}, "sizes must be a dictionary"),
        ({"sizes": {"yard": 3}}, "Choose from: finds"),
        ({"sizes": {"finds": 0}}, "from 1 to"),
        ({"cut_in": "no"}, "True or False"),
        ({"render_mode": "human"}, "Choose from: ansi"),
        ({"options": {"rounds": 0}}, "rounds"),
        ({"seed": "x"}, "seed"),
    ],
)
def test_bad_arguments_are_refused_at_once(arguments, cause):
    with pytest.raises(remiza.RemizaError, match=cause) as refusal:
        remiza.rl.env("wykoppp", 2, **arguments)
    assert refusal.value.message("pl") != refusal.value.message("en")
