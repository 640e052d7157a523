"""SIGKILL at random moments under load. REMIZA_KILLS=100 is the long form."""

import os
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

import httpx

from tests.support.programs import eventually
from tests.support.serving import Server

KILLS = int(os.environ.get("REMIZA_KILLS", "4"))
GAMES = {
    # A move of the first kind, by the person in seat 0, is one event of that kind.
    "wykoppp": ("microblog", {"rounds": 10}, {"bots": "instant"}),
    "sim-wiocha": ("organise", {"weeks": 4}, {"bots": "instant", "pace": "quick"}),
}


class Player:
    """Plays game after game against bots, sending each command again until it is answered."""

    def __init__(self, url, game, stop):
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=60)
        self.game, self.stop, self.ids = game, stop, count()
        self.acknowledged = Counter()
        self.moves = 0

    def ask(self, method, route, body=None):
        def attempt():
            try:
                return self.http.request(method, route, json=body).raise_for_status().json()
            except httpx.TransportError:
                return None

        return eventually(attempt)

    def command(self, route, **body):
        return self.ask("POST", route, {"id": str(next(self.ids)), **body})

    def run(self):
        verb, options, settings = GAMES[self.game]
        while not self.stop.is_set():
            new = {"game": self.game, "name": "A", "seats": ["human", "normal", "normal"]}
            seated = self.ask(
                "POST", "api/tables", new | {"options": options, "settings": settings}
            )
            self.http.headers["Authorization"] = f"Bearer {seated['token']}"
            route = f"api/tables/{seated['code']}"
            state = self.command(f"{route}/start")
            self.acknowledged[route] += 0
            while state["status"] != "over":
                step, moves = state["step"], state["view"]["moves"]
                # In a window a bot may answer first, and a stale step is no part of this test.
                if state["awaited"]:
                    move = next((each for each in moves if each[0] == verb), moves[-1])
                    try:
                        state = self.command(f"{route}/moves", step=step, moves=[move])
                        self.acknowledged[route] += move[0] == verb
                        self.moves += 1
                    except httpx.HTTPStatusError as refused:
                        assert refused.response.json()["code"] == "stale-step"  # noqa: PT017
                state = self.ask("GET", route)
                assert state["step"] >= step

    def stored(self):
        self.http.headers.pop("Authorization")
        logs = {route: self.ask("GET", f"{route}/log") for route in self.acknowledged}
        mine = {(GAMES[self.game][0], 0), ("improve", 0)}  # an improvement is organised too
        return {
            route: sum((e["kind"], e["seat"]) in mine for e in log) for route, log in logs.items()
        }


def test_every_acknowledged_move_is_there_once_and_every_game_ends(either_database):
    luck, stop = Random(1), threading.Event()
    with (
        Server(either_database, "--limit", "tables_per_hour=100000") as server,
        ThreadPoolExecutor(6) as pool,
    ):
        players = [Player(server.url, game, stop) for game in [*GAMES] * 3]
        running = [pool.submit(player.run) for player in players]
        try:
            for _ in range(KILLS):
                due = sum(player.moves for player in players) + luck.randint(1, 40)
                eventually(
                    lambda due=due: (
                        sum(p.moves for p in players) >= due or any(r.done() for r in running)
                    )
                )
                server.kill()
                server.start()
        finally:
            stop.set()
        for player, run in zip(players, running, strict=True):
            run.result()
            assert player.stored() == player.acknowledged
        print(sum(player.moves for player in players), "acknowledged moves")
        assert sum(player.acknowledged.total() for player in players) > KILLS
