"""The AEC environment: agents, steps, rewards and endings."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Space
from pettingzoo import AECEnv

from remiza.api import new_bot, new_match, start_match
from remiza.core.chance import new_chance
from remiza.core.errors import IllegalMove, RemizaError, quote, unknown
from remiza.core.match import Match, is_out
from remiza.core.narration import Narrator
from remiza.core.protocol import Move
from remiza.games import find_game, game_of
from remiza.rl.seating import Seating
from remiza.rl.spaces import WAIT, Offer, Spaces

_RENDER_MODES = ("ansi",)
_LOSS = -1.0


class Environment(AECEnv):  # type: ignore[misc]  # PettingZoo publishes no types
    """Made by `remiza.rl.env`. The agent `player_N` has seat N."""

    def __init__(
        self,
        game: str,
        players: int,
        bots: Mapping[int, str] | None,
        cut_in: bool,
        sizes: Mapping[str, int] | None,
        render_mode: str | None,
        setup: Mapping[str, Any],
    ) -> None:
        super().__init__()
        self._arguments: dict[str, Any] = {**setup, "seed": _plain(setup.get("seed"))}
        match = new_match(game, players, **self._arguments)
        if game_of(match.setup).party is not None:
            raise RemizaError("rl-party")
        if (encode := find_game(game).encoding) is None:
            raise RemizaError("rl-no-encoding", game=game)
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise unknown("rl-render-mode", render_mode, _RENDER_MODES)
        if type(cut_in) is not bool:
            raise RemizaError("rl-not-a-switch", name="cut_in", given=quote(cut_in))
        self._setup, self._cut_in = match.setup, cut_in
        self._levels = _read_bots(bots, players)
        self._encoding = encode(match.setup, {} if sizes is None else sizes)
        self._spaces = Spaces(self._encoding)
        self._names = [f"player_{seat}" for seat in range(players)]
        self._seats = {name: s for s, name in enumerate(self._names) if s not in self._levels}
        self._next_seed: int | None = self._arguments["seed"]
        self._seating = self._seat_bots(match, None)
        self._asked: int | None = None
        self._begun: tuple[int, ...] = ()
        self._offered: Offer | None = None

        self.metadata = {
            "name": f"remiza_{game.replace('-', '_')}",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        self.action_spaces = {name: self._spaces.action_space() for name in self._seats}
        self.observation_spaces = {name: self._spaces.observation_space() for name in self._seats}

    @property
    def match(self) -> Match:
        """The game in progress, secrets and all. Read it or copy it, but move only by `step`."""
        return self._seating.match

    @property
    def sizes(self) -> dict[str, int]:
        """How much the spaces have room for."""
        return dict(self._encoding.sizes)

    @property
    def action_names(self) -> tuple[str, ...]:
        """By number, such as `organise 3`."""
        return self._spaces.action_names

    @property
    def columns(self) -> dict[str, tuple[str, ...]]:
        """The names of each table's columns, with the tables in the order of an observation."""
        return {name: tuple(grid.columns) for name, grid in self._spaces.grids.items()}

    def tables(self, observation: Any) -> dict[str, Any]:
        """Cuts an `observation` array, or a batch of them, into tables of rows and columns."""
        return self._spaces.split(observation)

    def actions_for(self, move: Sequence[str | int]) -> tuple[int, ...]:
        """The actions by which the selected agent makes that move, from the first."""
        for actions, offered in self._offer().items():
            if isinstance(move, list | tuple) and offered == tuple(move):
                return actions
        raise IllegalMove("rl-not-offered", given=quote(move), agent=self.agent_selection)

    def move_for(self, actions: Sequence[int]) -> Move | None:
        """The move that the selected agent makes by those actions, or None for `wait`."""
        key = tuple(map(_plain, actions)) if np.iterable(actions) else ()
        if any(type(action) is not int for action in key) or key not in self._offer():
            raise IllegalMove("rl-not-offered", given=quote(actions), agent=self.agent_selection)
        return self._offer()[key]

    def observation_space(self, agent: str) -> Space[Any]:
        """Equal for all agents."""
        return self.observation_spaces[self._names[self._seat_of(agent)]]

    def action_space(self, agent: str) -> Space[Any]:
        """Equal for all agents."""
        return self.action_spaces[self._names[self._seat_of(agent)]]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Starts the game of `new_match` with that seed, which also fixes the games after it.

        PettingZoo's `options` are ignored, since a game's own would change the spaces.
        """
        seed = self._next_seed if seed is None else _plain(seed)
        self._seating = self._seat_bots(self._new_match(seed), seed)
        self._next_seed = None if seed is None else Random(hex(seed)).getrandbits(64)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {name: {} for name in self.agents}
        self._skip_agent_selection = None
        self.agent_selection = self.agents[0]
        self._play_on()

    def observe(self, agent: str) -> dict[str, Any]:
        """From the agent's view alone. The mask is empty unless it is the one being asked."""
        seat = self._seat_of(agent)
        begun, legal = (self._begun, self._legal()) if seat == self._asked else ((), [])
        return {
            "observation": self._spaces.observation(self.match.view(seat), begun),
            "action_mask": self._spaces.mask(legal),
        }

    def step(self, action: Any) -> None:
        """Takes an action that the mask allows, or raises `IllegalMove` and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            if action is not None:
                raise IllegalMove("rl-finished", agent=agent, given=quote(action))
            self._was_dead_step(action)
            return
        self._begun += (self._checked(action),)
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        if self._begun in self._offer():
            self._seating.play(self._seats[agent], self._offer()[self._begun])
            self._play_on()

    def render(self) -> str:
        """The last move and the position, as the terminal would tell the selected agent."""
        game, seat = find_game(self._setup.game), self._seats[self.agent_selection]
        words = Narrator(game, self._setup, "en", self._names)
        told = filter(None, map(words.sentence, self.match.events(seat)))
        return "\n".join([*told, *game.words.describe_view(self.match.view(seat), words)])

    def close(self) -> None:
        """There is nothing to release."""

    def _new_match(self, seed: int | None) -> Match:
        if self._arguments.get("scenario") is None:  # so that packs are read only once
            return start_match(self._setup, new_chance(seed, self._arguments.get("dice")))
        arguments: dict[str, Any] = self._arguments | {"seed": seed}
        match = new_match(self._setup.game, self._setup.players, **arguments)
        if match.setup != self._setup:
            raise RemizaError("rl-files-changed")
        return match

    def _seat_bots(self, match: Match, seed: int | None) -> Seating:
        bots = {s: new_bot(level, match.setup, seed=seed) for s, level in self._levels.items()}
        return Seating(match, bots, self._cut_in)

    def _play_on(self) -> None:
        """Up to an agent's next decision, ending the game for those who have no more."""
        self._asked, self._begun, self._offered = None, (), None
        while self._asked is None and self._settle():
            if (seat := self._seating.advance()) is not None:
                self._asked, self.agent_selection = seat, self._names[seat]
        self._accumulate_rewards()
        self._deads_step_first()

    def _settle(self) -> bool:
        """Rewards the agents whose game has just ended, and says whether any plays on."""
        result = self.match.result
        for name in self.agents:
            seat = self._seats[name]
            is_over = result or (self._encoding.out_is_final and is_out(self.match, seat))
            if is_over and not self.terminations[name]:
                self.terminations[name], self.rewards[name] = True, _LOSS
                if result and seat in result.winners:  # they share what the others lose
                    self.rewards[name] = self._setup.players / len(result.winners) - 1
        return not all(self.terminations.values())

    def _offer(self) -> Offer:
        if self._asked is None:
            return {}
        if self._offered is None:
            self._offered = self._spaces.offer(self.match.view(self._asked))
            if self._asked not in self.match.waiting:
                self._offered[(WAIT,)] = None
        return self._offered

    def _legal(self) -> list[int]:
        """Only actions that lead on to a whole move, so that there is no dead end."""
        done = len(self._begun)
        return [actions[done] for actions in self._offer() if actions[:done] == self._begun]

    def _checked(self, given: object) -> int:
        action, names = _plain(given), self.action_names
        if type(action) is not int or not 0 <= action < len(names):
            raise IllegalMove("rl-bad-action", given=quote(given), last=str(len(names) - 1))
        if action not in self._legal():
            agent = self.agent_selection
            raise IllegalMove("rl-masked", action=str(action), name=names[action], agent=agent)
        return action

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise unknown("rl-unknown-agent", agent, self.possible_agents)
        return self._seats[agent]


def _plain(value: Any) -> Any:
    """NumPy's whole numbers as Python's. Anything else is left for its check to refuse."""
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def _read_bots(bots: object, players: int) -> dict[int, str]:
    if bots is None:
        return {}
    if not isinstance(bots, Mapping):
        raise RemizaError("rl-not-a-mapping", name="bots", given=quote(bots))
    for seat in bots:
        if type(seat) is not int or not 0 <= seat < players:
            raise RemizaError("no-such-seat", seat=quote(seat), last=players - 1)
    if len(bots) == players:
        raise RemizaError("rl-no-agents")
    return dict(bots)
