"""PettingZoo's own checks, and the import of the extra."""

import subprocess
import sys

import pytest
from pettingzoo.test import api_test, seed_test

import remiza

every_table = pytest.mark.parametrize(
    ("game", "players", "setup"),
    [
        ("wykoppp", 3, {"options": {"rounds": 4, "glass": True}}),
        ("sim-wiocha", 3, {"options": {"weeks": 2}}),
        ("sim-wiocha", 2, {"scenario": "first-raid", "bots": {1: "easy"}}),
    ],
)


@every_table
@pytest.mark.filterwarnings("error")
def test_api(game, players, setup):
    api_test(remiza.rl.env(game, players, render_mode="ansi", **setup), num_cycles=150)


@every_table
def test_seeds(game, players, setup):
    seed_test(lambda: remiza.rl.env(game, players, **setup), num_cycles=30)


def test_the_extra_is_loaded_only_on_use_and_is_named_if_it_is_missing():
    code = """
import sys, remiza
remiza.new_match("sim-wiocha", 2)
print({"numpy", "gymnasium", "pettingzoo"} & set(sys.modules), hasattr(remiza, "other"))
sys.modules["pettingzoo"] = None
try:
    remiza.rl
except ImportError as error:
    print(isinstance(error, remiza.RemizaError), error)
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == [
        "set() False",
        'True This needs an extra. In the source folder of Remiza, run: pip install ".[rl]"',
    ]
