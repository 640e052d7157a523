"""How near play comes to the sizes of `remiza.rl`, and how quickly its environments step."""

import argparse
import time
from collections import Counter
from random import Random

import numpy as np

import remiza
from remiza.games import GAMES
from remiza.games.sim_wiocha.encoding.slots import numbered_cards


def needs(view):
    if hasattr(view, "hand"):
        return Counter(
            hand=len({each.card for each in view.hand}),
            yard=max(len(list(numbered_cards(yard))) for yard in view.players),
            announced=len(view.announced),
        )
    return Counter(finds=max(len(board.finds) for board in view.players))


def most_needed(game, players, level, seed):
    match, most = remiza.new_match(game, players, seed=seed), Counter()
    bot = remiza.new_bot(level, match.setup, seed=seed)
    while match.result is None:
        view = match.view(match.waiting[0])
        most |= needs(view)
        match.play(view.seat, bot.choose(view))
    return most


def steps_a_second(env, steps):
    """Of random play, with an observation at each step."""
    luck, start = Random(0), time.process_time()
    env.reset(seed=0)
    for _ in range(steps):
        if not env.agents:
            env.reset()
        seen, _, terminated, _, _ = env.last()
        env.step(None if terminated else luck.choice(np.flatnonzero(seen["action_mask"])))
    return steps / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="for each table and kind of player")
    parser.add_argument("--steps", type=int, default=1000, help="to time at each table")
    arguments = parser.parse_args()
    for game in GAMES.values():
        for players in sorted({2, 4, 8, game.max_players}):
            env, most = remiza.rl.env(game.id, players), Counter()
            for level in ("random", "normal"):
                for seed in range(arguments.games):
                    most |= most_needed(game.id, players, level, seed)
            print(
                f"{game.id}, {players} players: {env.action_space('player_0').n} actions,",
                f"{env.observation_space('player_0')['observation'].shape[0]} numbers,",
                f"{steps_a_second(env, arguments.steps):.0f} steps a second;",
                *(f"{name} {most[name]}/{size}" for name, size in env.unwrapped.sizes.items()),
                flush=True,
            )


if __name__ == "__main__":
    main()
