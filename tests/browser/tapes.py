"""Games recorded as the server's frames, which a page is then fed at whatever pace suits."""

import json
from contextlib import closing
from typing import NamedTuple

import remiza
from tests.support.tables import Club

NAMES = ["Zenek", "Halina", "Rudolf", "Grażyna", "Mietek", "Danuta", "Sebastian"]


class Tape(NamedTuple):
    code: str
    frames: list  # the first has the position alone
    times: list  # when the server sent each, in seconds

    def raids(self):
        """Each raid that ends, as the indexes of its first and last frames."""
        start = None
        for index, frame in enumerate(self.frames):
            kinds = [event["kind"] for event in frame["events"]]
            start = index if "raid" in kinds else start
            if "raid_over" in kinds and start is not None:
                yield start, index

    def events(self, first, last):
        return [event for frame in self.frames[first : last + 1] for event in frame["events"]]


def record(database, match, most=10_000, as_spectator=False):
    """Bots play every seat at the server's own pace, and seat 0 is the one who watches."""
    with closing(Club(database)) as club:
        (me,) = club.table(match, ["human", *["normal"] * (match.setup.players - 1)])
        viewer = me.spectator() if as_spectator else me
        runner = club.run(club.server.open, me.code)
        bot = remiza.new_bot("normal", match.setup, seed=1)
        tape, step = Tape(me.code, [], []), 0
        while len(tape.frames) < most:
            table, log = viewer.state, viewer.get(f"/log?since={step}").json()
            for seat, name in zip(table["seats"], ["Ola", *NAMES], strict=False):
                seat["name"] = name
            tape.frames.append({"type": "state", "table": table, "events": log, "chat": []})
            tape.times.append(club.clock.time)
            step = table["step"]
            if table["status"] == "over":
                break
            if runner.table.bots_due_at is None:
                club.wait(2)
                me.play(bot.choose(me.view))
            else:
                club.wait(runner.table.bots_due_at - club.clock.time + 0.001)
    return tape


class Player:
    """Stands between a page and its server, and gives it a tape's frames."""

    def __init__(self, person, tape, route="t", start=0):
        self.person, self.tape, self.index = person, tape, start
        person.page.route_web_socket("**/live", self._answer)
        person.visit(f"{route}/{tape.code}")(".table .board").wait_for()

    def _answer(self, socket):
        def reply(message):
            if json.loads(message)["type"] == "hello":
                so_far = {"events": self.tape.events(0, self.index)}
                socket.send(json.dumps(self.tape.frames[self.index] | so_far))
            else:
                socket.send(json.dumps({"type": "pong"}))

        self.socket = socket
        socket.on_message(reply)

    def send_next(self):
        self.index += 1
        self.socket.send(json.dumps(self.tape.frames[self.index]))
