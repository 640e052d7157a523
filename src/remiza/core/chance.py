"""A match's luck: a secret key and a counter, run through BLAKE2."""

import secrets
from collections.abc import Sequence
from hashlib import blake2b
from typing import Annotated, Any

from msgspec import Meta, Struct

from remiza.core.errors import RemizaError, quote

KEY_BYTES = 32


class Chance(Struct, gc=False):
    """Whoever lacks the key can foretell nothing, however many rolls they have seen."""

    key: Annotated[bytes, Meta(min_length=KEY_BYTES, max_length=KEY_BYTES)]
    counter: Annotated[int, Meta(ge=0, lt=2**62)] = 0
    scripted_dice: tuple[Annotated[int, Meta(ge=1, le=6)], ...] = ()

    def below(self, limit: int) -> int:
        """A number from 0 up to the limit, which is left out. Scripted dice do not touch it."""
        self.counter += 1
        digest = blake2b(self.key + self.counter.to_bytes(8), digest_size=8).digest()
        return int.from_bytes(digest) % limit  # of 64 bits, so the bias is far too small to meet

    def die(self) -> int:
        """The next scripted roll while there is one, and then a fair one."""
        if self.scripted_dice:
            roll, self.scripted_dice = self.scripted_dice[0], self.scripted_dice[1:]
            return roll
        return self.below(6) + 1

    def shuffle(self, items: list[Any]) -> None:
        """In place, with every order equally likely."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def copy(self) -> "Chance":
        """One that will give the same luck from here on."""
        return Chance(self.key, self.counter, self.scripted_dice)


def key_from(seed: int | None) -> bytes:
    """A key that repeats for a seed, or one from the operating system."""
    if seed is None:
        return secrets.token_bytes(KEY_BYTES)
    if type(seed) is not int:
        raise RemizaError("bad-seed", seed=quote(seed))
    return blake2b(hex(seed).encode(), digest_size=KEY_BYTES).digest()


def new_chance(seed: int | None, dice: Sequence[int] | None = None) -> Chance:
    """Checks a user's seed and dice. With no seed, the luck cannot be repeated."""
    rolls = () if dice is None else dice
    if not isinstance(rolls, Sequence) or any(type(r) is not int or not 0 < r < 7 for r in rolls):
        raise RemizaError("bad-dice", dice=quote(dice))
    return Chance(key_from(seed), 0, tuple(rolls))
