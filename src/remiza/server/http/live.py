"""The WebSocket: the same state as the HTTP API, pushed, and the same commands."""

import asyncio
from collections import deque
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from remiza.core.errors import RemizaError
from remiza.core.text import Language
from remiza.server import messages
from remiza.server.decoding import decode_message
from remiza.server.http.origins import address_of, is_from_our_page
from remiza.server.http.requests import server_of
from remiza.server.messages import AckFrame, ErrorFrame, Hello, Look, Ping, PongFrame, TableView
from remiza.server.room.table import owner_of
from remiza.server.runtime.frames import Update
from remiza.server.runtime.runner import Runner

router = APIRouter()

HELLO_SECONDS = 10.0
GOODBYE_SECONDS = 2.0
_AFTER_HELLO = Ping | Look | messages.AnyCommand


class Connection:
    """One socket, as a table's `Viewer`. Frames wait in an outbox, so no table waits for it."""

    def __init__(self, socket: WebSocket) -> None:
        self.owner: str | None = None
        self.seat: int | None = None
        self._language: Language = "en"
        self._socket = socket
        self._address = address_of(socket)
        self._server = server_of(socket)
        self._outbox: deque[bytes] = deque()
        self._has_frames = asyncio.Event()
        self._is_dropped = False
        self._waiting: asyncio.Timeout | None = None
        self._wants_edits = False
        self._table: TableView | None = None  # as the client has it, if it wants edits
        self._numbers = count(1)

    def tell(self, update: Update) -> None:
        """The first is whole. No later one is skipped, as a socket that lags is dropped."""
        if self._table is None:
            self._queue(update.whole())
        else:
            self._queue(update.as_edits(self._table, next(self._numbers)))
        if self._wants_edits:
            self._table = update.table

    def send(self, frame: messages.ServerFrame) -> None:
        """For a frame that only this client gets."""
        self._queue(msgspec.json.encode(frame))

    def _queue(self, frame: bytes) -> None:
        if len(self._outbox) >= self._server.limits.backlog:
            self._outbox.clear()  # it is too far behind, and can resume from its step
            self.drop()
        if not self._is_dropped:
            self._outbox.append(frame)
            self._has_frames.set()

    def drop(self) -> None:
        """A command that is being obeyed is finished first."""
        if not self._is_dropped and self._waiting is not None and not self._waiting.expired():
            self._waiting.reschedule(0)
        self._is_dropped = True
        self._has_frames.set()

    def _refuse(self, error: RemizaError, command_id: str | None = None) -> None:
        self.send(ErrorFrame(error.code, error.message(self._language), error.details, command_id))

    async def write(self) -> None:
        """Sends the outbox until the connection is dropped, and then closes the socket."""
        with suppress(WebSocketDisconnect, RuntimeError):  # the other side has gone
            while self._outbox or not self._is_dropped:
                if self._outbox:
                    await self._socket.send_text(self._outbox.popleft().decode())
                else:
                    self._has_frames.clear()
                    await self._has_frames.wait()
            await self._socket.close()

    async def _receive(self, seconds: float | None = None) -> bytes:
        try:
            async with asyncio.timeout(seconds) as self._waiting:
                message = await self._socket.receive()
        finally:
            self._waiting = None
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return message.get("bytes") or (message.get("text") or "").encode(errors="replace")

    def _decode(self, data: bytes, kind: Any) -> Any:
        return decode_message(data, kind, self._server.limits)

    async def read(self, code: str) -> None:
        """Takes the hello and then commands, until either side ends the connection."""
        try:
            with self._server.throttle.connection(self._address):
                runner = await self._greet(code)
                try:
                    while not (self._is_dropped or runner.is_closed):
                        await self._obey(runner, await self._receive())
                finally:
                    runner.leave(self)
        except RemizaError as error:
            self._refuse(error)

    async def _greet(self, code: str) -> Runner:
        hello: Hello = self._decode(await self._receive(HELLO_SECONDS), Hello)
        self._language, self._wants_edits = hello.lang, hello.edits
        owner = None if hello.token is None else owner_of(hello.token)
        runner = await self._server.admit(code, self._address, owner)
        if owner is not None:
            runner.table.acting_seat(owner, hello.seat)
            self.owner, self.seat = owner, hello.seat
        await runner.watch(self, hello.since)
        return runner

    async def _obey(self, runner: Runner, data: bytes) -> None:
        try:
            frame = self._decode(data, _AFTER_HELLO)
            if isinstance(frame, Ping):
                self.send(PongFrame())
            elif self.owner is None:
                raise RemizaError("no-token")
            elif isinstance(frame, Look):
                self._server.throttle.moves.spend(self.owner)
                self.seat = runner.table.acting_seat(self.owner, frame.seat)
                self.tell(Update(runner.view(self.owner, self.seat)))
            else:
                if frame.seat is None and self.seat is not None:
                    frame = msgspec.structs.replace(frame, seat=self.seat)
                self.send(
                    AckFrame(
                        frame.id, await self._server.obey(runner, self._address, self.owner, frame)
                    )
                )
        except RemizaError as error:
            self._refuse(error, self._id_in(data))

    def _id_in(self, data: bytes) -> str | None:
        """So that the refusal of even a malformed command can be matched to it."""
        with suppress(RemizaError):
            found = self._decode(data, dict[str, object]).get("id")
            return found[:200] if isinstance(found, str) else None
        return None


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str) -> None:
    """Serves one socket for its whole life. Another site's page is refused."""
    if not is_from_our_page(socket, socket.app.state.public_url):
        await socket.close()  # before it is accepted, that is a 403
        return
    await socket.accept()
    connection = Connection(socket)
    writing = asyncio.create_task(connection.write())
    try:
        with suppress(WebSocketDisconnect, TimeoutError):
            # In a task of its own, so that a frame need not wake all the middleware above this.
            await asyncio.create_task(connection.read(code))
        connection.drop()
        await asyncio.wait([writing], timeout=GOODBYE_SECONDS)
    finally:
        writing.cancel()
