"""Playing an environment in tests."""

from random import Random

import numpy as np

import remiza


def started(game, players, seed=1, **setup):
    env = remiza.rl.env(game, players, **setup)
    env.reset(seed=seed)
    return env.unwrapped


def legal(env):
    return np.flatnonzero(env.last()[0]["action_mask"]).tolist()


def seat_of(agent):
    return int(agent.removeprefix("player_"))


def play(env, *move):
    for action in env.actions_for(move):
        env.step(action)


def cell(env, agent, table, row, column):
    rows = env.tables(env.observe(agent)["observation"])[table]
    return rows[row, env.columns[table].index(column)]


def decisions(env, seed=1):
    """Yields the seat at the start of each move. Sound moves are mixed in, to build real yards."""
    luck, bot = Random(seed), remiza.new_bot("normal", env.match.setup, seed=seed)
    for agent in env.agent_iter():
        if env.terminations[agent]:
            env.step(None)
            continue
        yield (seat := seat_of(agent))
        if seat not in env.match.waiting and luck.random() < 0.9:
            env.step(env.action_names.index("wait"))
        elif seat in env.match.waiting and luck.random() < 0.6:
            play(env, *bot.choose(env.match.view(seat)))
        else:
            play(env, *luck.choice(env.match.moves(seat)))
