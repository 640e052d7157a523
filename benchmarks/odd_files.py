"""CPU seconds that a command takes over an odd file, beside a normal one of its kind.

python benchmarks/odd_files.py
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory

FILES = Path(__file__).parents[1] / "tests" / "workshop" / "files"
RUNS = 3


def cpu_seconds(*arguments: str | Path) -> float:
    """The least of a few runs, with Python's start. An odd file may be refused."""
    times = []
    for _ in range(RUNS):
        before = os.times()
        subprocess.run(
            [sys.executable, "-m", "remiza", *arguments], capture_output=True, check=False
        )
        after = os.times()
        times.append(
            after.children_user
            + after.children_system
            - before.children_user
            - before.children_system
        )
    return min(times)


def main() -> None:
    """Prints a line for each command."""
    luck = Random(1)

    def word(length: int) -> str:
        return "".join(luck.choices(ascii_lowercase, k=length))

    with TemporaryDirectory() as folder:
        pdf, strays, likes = (Path(folder) / name for name in ("a.pdf", "a.txt", "a.json"))
        lines = (", ".join(f"1 {word(2)}" for _ in range(80)) for _ in range(2000))
        strays.write_text("\n".join(lines), "utf-8")
        cards = {f"card-{n}": {"name": word(9), "like": word(14)} for n in range(500)}
        likes.write_text(json.dumps({"cards": cards}), "utf-8")
        printing = ("print", "sim-wiocha", "--edition", "first", "-o", pdf, "--deck")
        pairs: dict[str, list[tuple[str | Path, ...]]] = {
            "print": [(*printing, "rola"), (*printing, "l", "--pack", FILES / "long-text.json")],
            "deck check": [("deck", "check", file) for file in (FILES / "headings.txt", strays)],
            "cards check": [("cards", "check", file) for file in (FILES / "plus-name.csv", likes)],
        }
        for name, (normal, odd) in pairs.items():
            print(f"{name}: normal {cpu_seconds(*normal):.1f} s, odd {cpu_seconds(*odd):.1f} s")


if __name__ == "__main__":
    main()
