"""The review's time, and whether it finds a blunder that is planted in a game of `normal` bots.

Run it as `python -m benchmarks.review`. With `--audit N`, each planted blunder and each finding is
also played to the end of the game in N fresh deals, which needs no fitted evaluation.
"""

import argparse
import time
from random import Random
from statistics import fmean, median

import remiza
from remiza.core.protocol import DONE, PASS
from remiza.games.sim_wiocha.review import playouts
from remiza.games.sim_wiocha.review.moments import Judge, Moment
from tests.support.reviewing import Recording

KINDS = ("riot", "raid", "answer", "waste", "none")


class Blunderer:
    """Makes one blunder of its kind, at the first chance from the third week on."""

    def __init__(self, kind, game):
        self.kind, self.game = kind, game
        self.at = self.view = self.usual = None
        self.made = []

    def __call__(self, view, move):
        if self.at is None:
            blunder = (
                view.week >= 3 and self.kind != "none" and getattr(self, self.kind)(view, move)
            )
            if blunder:
                self.at, self.view, self.usual = self.game.now, view, move
        else:
            is_in_it = self.is_going_on and view.prompt == "raid"
            blunder = is_in_it and self.carry_on(view, move)
        self.is_going_on = bool(blunder)
        self.made += [blunder] if blunder else []
        return blunder or move

    def carry_on(self, view, move):
        if view.raid.stage == "pairing":
            return next(iter(self.lost_duels(view, view.raid.victim, view.moves)), DONE)
        is_riot = self.kind == "riot" and view.raid.stage == "outcomes"
        return is_riot and (("smash", move[1]) if move[0] == "riot" else move)

    def lost_duels(self, view, victim, moves):
        ours = {group.id: group.attack for group in view.players[0].groups}
        theirs = {group.id: group.defence for group in view.players[victim].groups}
        pairs = [move for move in moves if move[0] == "attack" and len(move) == 3]
        return [move for move in pairs if ours[move[1]] < theirs[move[2]]]

    def riot(self, view, move):
        """Smashes, where riots would have ousted the rival."""
        if move[0] != "riot" or view.raid.orders:
            return None
        riots = sum("riot" in duel.allows for duel in view.raid.duels)
        return view.players[view.raid.victim].anger + riots >= 5 and ("smash", move[1])

    def raid(self, view, move):
        """Sends groups against stronger ones, where the bot would have hired or rested them."""
        if move[0] not in ("hire", "end_turn") or ("raid", 1) not in view.moves:
            return None
        trial = self.game.match.copy()
        trial.play(0, ("raid", 1))
        return self.lost_duels(view, 1, trial.moves(0)) and ("raid", 1)

    def answer(self, view, move):
        """Passes, where the bot would have answered a raid on its yard."""
        return view.prompt == "window" and view.raid and view.active and move != PASS and PASS

    def waste(self, view, move):
        """Plays its dearest answer, where the bot would have passed."""
        costs = {each.card: each.cost for each in view.hand}
        plays = [each for each in view.moves if each[0] == "play"]
        return move == PASS and plays and max(plays, key=lambda each: costs[each[1]])


def true_cost(setup, view, made, better, deals):
    judge, luck, gaps = Judge(setup, 0), Random(1), []
    board = judge.lay_out(Moment("", view, "deeds"))
    for _ in range(deals):
        world = judge.deal(board, luck)
        one, other = (playouts.play_out(judge, world, line, 999) for line in (better, made))
        gaps.append(one.chance - other.chance)
    return fmean(gaps)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4, help="of each kind")
    parser.add_argument("--kinds", nargs="+", default=KINDS, choices=KINDS)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--edition", default="second")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--audit", type=int, default=0)
    asked = parser.parse_args()
    seed, seconds, audited = asked.seed, [], []
    for kind in asked.kinds:
        played = found = findings = 0
        while played < asked.games:
            seed += 1
            options = {"edition": asked.edition}
            game = Recording(
                remiza.new_match("sim-wiocha", asked.players, seed=seed, options=options)
            )
            game.play_out(planted := Blunderer(kind, game))
            if planted.at is None and kind != "none":
                continue
            started = time.process_time()
            review = game.review()
            seconds.append(time.process_time() - started)
            is_found = any(each.at == planted.at for each in review.mistakes)
            played, found, findings = played + 1, found + is_found, findings + len(review.mistakes)
            print(
                f"{kind} {seed}: {review.weighed} decisions, {seconds[-1]:.1f} s, found: {is_found}"
            )
            setup, most, playouts.MOST_WORK = game.match.setup, playouts.MOST_WORK, 10**7
            if asked.audit and planted.at and not is_found:
                cost = true_cost(setup, planted.view, planted.made, [planted.usual], asked.audit)
                print(f"    played to the end, the blunder costs {cost:.0%}")
            for each in review.mistakes:
                made, better = ([m.move for m in line] for line in (each.made, each.better))
                said = f"{each.chance_made:.0%} for {made}, {each.chance_better:.0%} for {better}"
                if asked.audit:
                    cost = true_cost(setup, each.view, made, better, asked.audit)
                    audited.append((each.chance_better - each.chance_made, cost))
                    said += f"; played to the end, it costs {cost:.0%}"
                print(f"    week {each.view.week}: {said}", flush=True)
            playouts.MOST_WORK = most
        print(f"== {kind}: found {found} of {played}, with {findings} findings in all")
    print(
        f"== a review takes {median(seconds):.1f} s at the median, and {max(seconds):.1f} at most"
    )
    if audited:
        said, costs = zip(*audited, strict=True)
        real = sum(cost > 0 for cost in costs)
        print(
            f"== {real} of {len(costs)} cost something: {fmean(costs):.0%}, said {fmean(said):.0%}"
        )


if __name__ == "__main__":
    main()
