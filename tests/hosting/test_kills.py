"""SIGKILL at random moments under load. REMIZA_KILLS=1000 is the long form."""

import os
import threading
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

import httpx
from sqlalchemy import select

from remiza.server.messages import Moves, Start
from remiza.server.room.table import owner_of
from remiza.server.runtime.receipts import receipt_of
from remiza.store.database import connect, locate
from remiza.store.schema import changes
from tests.support.programs import eventually
from tests.support.serving import QuickServer

KILLS = int(os.environ.get("REMIZA_KILLS", "4"))
START = Start(id="start")
GAMES = {
    # A move of the first kind, by the person in seat 0, is one event of that kind.
    "wykoppp": ("microblog", {"rounds": 10}, {"bots": "instant"}),
    "sim-wiocha": ("organise", {"weeks": 4}, {"bots": "instant", "pace": "quick"}),
}


class Player:
    """Plays game after game against bots, sending each command again until it is answered."""

    def __init__(self, server, game, stop):
        self.http = httpx.Client(base_url=server.url, trust_env=False, timeout=60)
        self.is_up = server.is_up
        self.game, self.stop, self.ids = game, stop, count()
        self.acknowledged = Counter()  # moves of the game's kind, by table
        self.receipts = defaultdict(list)  # of every acknowledged command, by table
        self.moves = 0

    def ask(self, method, route, body=None):
        def attempt():
            try:
                return self.http.request(method, route, json=body).raise_for_status().json()
            except httpx.TransportError:
                self.is_up.wait(60)
                return None

        return eventually(attempt)

    def move(self, seated, step, move):
        body = {"id": str(next(self.ids)), "step": step, "moves": [move]}
        state = self.ask("POST", f"api/tables/{seated['code']}/moves", body)
        self.receipts[seated["code"]].append(receipt_of(owner_of(seated["token"]), Moves(**body)))
        self.moves += 1
        return state

    def once_wanted(self, route):
        state = self.ask("GET", route)
        return state if state["awaited"] or state["status"] == "over" else None

    def run(self):
        verb, options, settings = GAMES[self.game]
        while not self.stop.is_set():
            new = {"game": self.game, "name": "A", "seats": ["human", "normal", "normal"]}
            seated = self.ask(
                "POST", "api/tables", new | {"options": options, "settings": settings}
            )
            self.http.headers["Authorization"] = f"Bearer {seated['token']}"
            route = f"api/tables/{seated['code']}"
            state = self.ask("POST", f"{route}/start", {"id": START.id})
            self.acknowledged[route] += 0
            self.receipts[seated["code"]].append(receipt_of(owner_of(seated["token"]), START))
            while state["status"] != "over":
                step, moves = state["step"], state["view"]["moves"]
                # In a window a bot may answer first, and a stale step is no part of this test.
                if state["awaited"]:
                    move = next((each for each in moves if each[0] == verb), moves[-1])
                    try:
                        state = self.move(seated, step, move)
                        self.acknowledged[route] += move[0] == verb
                    except httpx.HTTPStatusError as refused:
                        assert refused.response.json()["code"] == "stale-step"  # noqa: PT017
                        state = self.ask("GET", route)
                else:
                    state = eventually(lambda route=route: self.once_wanted(route))
                assert state["step"] >= step

    def stored(self):
        self.http.headers.pop("Authorization")
        logs = {route: self.ask("GET", f"{route}/log") for route in self.acknowledged}
        mine = {(GAMES[self.game][0], 0), ("improve", 0)}  # an improvement is organised too
        return {
            route: sum((e["kind"], e["seat"]) in mine for e in log) for route, log in logs.items()
        }


def stored_receipts(database):
    """By table, in the order in which they were stored."""
    engine, found = connect(locate(database)), defaultdict(list)
    query = select(changes.c.code, changes.c.receipt).where(changes.c.receipt.is_not(None))
    with engine.connect() as connection:
        for code, receipt in connection.execute(query.order_by(changes.c.revision)):
            found[code].append(receipt)
    engine.dispose()
    return found


def test_every_acknowledged_move_is_there_once_and_every_game_ends(either_database):
    luck, stop = Random(1), threading.Event()
    with (
        QuickServer(either_database, "--limit", "tables_per_hour=100000") as server,
        ThreadPoolExecutor(6) as pool,
    ):
        players = [Player(server, game, stop) for game in [*GAMES] * 3]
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
        receipts = {code: each for player in players for code, each in player.receipts.items()}
        assert stored_receipts(either_database) == receipts
        print(
            sum(player.moves for player in players), "acknowledged moves,", len(receipts), "games"
        )
        assert sum(player.acknowledged.total() for player in players) > KILLS
