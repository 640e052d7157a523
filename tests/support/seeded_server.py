"""`remiza` with its luck fixed. The real server takes no seed, so that nobody can know its key."""

from itertools import count
from random import Random
from types import SimpleNamespace

from remiza.cli import main
from remiza.core.chance import new_chance
from remiza.server.room import lobby

if __name__ == "__main__":
    seeds, luck = count(1), Random(1)
    lobby.new_chance = lambda _: new_chance(next(seeds))
    lobby.secrets = SimpleNamespace(choice=lobby.secrets.choice, randbits=luck.getrandbits)
    main()
