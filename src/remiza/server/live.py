"""The WebSocket: the same state as the HTTP API, pushed, and the same commands."""

import asyncio
from contextlib import suppress

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from remiza.core.errors import RemizaError
from remiza.core.text import Language
from remiza.server import messages
from remiza.server.messages import AckFrame, ErrorFrame, Hello, Look, Ping, PongFrame, StateFrame
from remiza.server.routes import hall_of
from remiza.server.runner import Runner
from remiza.server.table import owner_of
from remiza.server.wire import decode

router = APIRouter()

HELLO_SECONDS = 10.0
LONGEST_BACKLOG = 256  # frames; a client further behind is dropped, and resumes from its step


class Connection:
    def __init__(self, socket: WebSocket) -> None:
        self.owner: str | None = None
        self.seat: int | None = None
        self._language: Language = "en"
        self._socket = socket
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._is_dropped = False

    def send(self, frame: messages.ServerFrame) -> None:
        if self._outbox.qsize() >= LONGEST_BACKLOG:
            self.drop()
        if not self._is_dropped:
            self._outbox.put_nowait(msgspec.json.encode(frame))

    def drop(self) -> None:
        if not self._is_dropped:
            self._is_dropped = True
            self._outbox.put_nowait(None)

    def _refuse(self, error: RemizaError, command_id: str | None = None) -> None:
        self.send(ErrorFrame(error.code, error.message(self._language), error.details, command_id))

    async def write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the other side has gone
            while (frame := await self._outbox.get()) is not None:
                await self._socket.send_text(frame.decode())
            await self._socket.close()

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or b""

    async def read(self, code: str) -> None:
        try:
            runner = await self._greet(code)
        except RemizaError as error:
            self._refuse(error)
            return
        try:
            while not self._is_dropped:
                await self._obey(runner, await self._receive())
        finally:
            runner.leave(self)

    async def _greet(self, code: str) -> Runner:
        hello: Hello = decode(await asyncio.wait_for(self._receive(), HELLO_SECONDS), Hello)
        self._language = hello.lang
        runner = await hall_of(self._socket).open(code)
        if hello.token is not None:
            self.owner, self.seat = owner_of(hello.token), hello.seat
            runner.table.acting_seat(self.owner, self.seat)
        await runner.watch(self, hello.since)
        return runner

    async def _obey(self, runner: Runner, data: str | bytes) -> None:
        command_id = None
        try:
            frame = decode(data, Ping | Look | messages.AnyCommand)
            if isinstance(frame, Ping):
                self.send(PongFrame())
                return
            if isinstance(frame, Look):
                self.seat = runner.table.acting_seat(self.owner or "", frame.seat)
                self.send(StateFrame(runner.view(self.owner, self.seat), [], []))
                return
            command_id = frame.id
            if self.owner is None:
                raise RemizaError("no-token")
            if frame.seat is None:
                frame = msgspec.structs.replace(frame, seat=self.seat)
            self.send(AckFrame(command_id, await runner.obey(self.owner, frame)))
        except RemizaError as error:
            self._refuse(error, command_id or _id_in(data))


def _id_in(data: str | bytes) -> str | None:
    """So that the refusal of a malformed command can still be matched to it."""
    with suppress(RemizaError):
        found = decode(data, dict[str, object]).get("id")
        return found[:200] if isinstance(found, str) else None
    return None


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str) -> None:
    await socket.accept()
    connection = Connection(socket)
    writing = asyncio.create_task(connection.write())
    try:
        with suppress(WebSocketDisconnect, TimeoutError):
            await connection.read(code)
        connection.drop()
        await asyncio.wait([writing], timeout=HELLO_SECONDS)
    finally:
        writing.cancel()
