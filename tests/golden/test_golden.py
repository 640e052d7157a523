"""Recorded games give the same moves, events and views as they did, apart from added fields."""

import json
import lzma
from pathlib import Path

import pytest

from tests.golden.record import GAMES, moment, start_of


def cut_to(now, then):
    """`now`, without the fields that `then` does not have."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: cut_to(now[key], value) for key, value in then.items() if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(cut_to, now, then))
    return now


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game(name):
    text = lzma.decompress(Path(__file__).with_name(f"{name}.jsonl.xz").read_bytes())
    first, *rest = map(json.loads, text.splitlines())
    match = start_of(**first.pop("start"))
    assert cut_to(moment(match, None), first) == first
    for number, line in enumerate(rest, 1):
        seat, move = line.pop("seat"), line.pop("move")
        match.resign(seat) if move is None else match.play(seat, move)
        assert cut_to(moment(match, seat), line) == line, f"move {number}: {move}"
    assert match.result is not None
