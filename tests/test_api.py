import json
import pickle

import msgspec
import pytest

import remiza
from remiza.games import GAMES


def finished(game, levels, seed, **arguments):
    match = remiza.new_match(game, players=len(levels), seed=seed, **arguments)
    bots = [remiza.new_bot(level, match.setup, seed=seed) for level in levels]
    while match.result is None:
        seat = match.waiting[0]
        match.play(seat, bots[seat].choose(match.view(seat)))
    return match


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_a_whole_game(game):
    first, again, other = (finished(game, ["normal", "random"], seed).dumps() for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("game", GAMES)
def test_without_a_seed_the_luck_differs(game):
    assert remiza.new_match(game, 2).dumps() != remiza.new_match(game, 2).dumps()


@pytest.mark.parametrize("game", GAMES)
def test_normal_beats_random(game):
    winners = [finished(game, ["random", "normal"], seed).result.winners for seed in range(20)]
    assert winners.count((1,)) >= 18


def test_views_are_json_data_with_the_promised_fields():
    view = json.loads(
        json.dumps(msgspec.to_builtins(finished("wykoppp", ["random"] * 2, 1).view(0)))
    )
    assert {"round", "active", "moves", "result"} <= set(view)
    assert {"score", "followers"} <= set(view["players"][0])
    finds = [find for player in view["players"] for find in player["finds"]]
    assert {"id", "votes", "comments", "front"} <= set(finds[0])
    view = msgspec.to_builtins(remiza.new_match("sim-wiocha", 2).view(None))
    assert {"week", "active", "moves", "result"} <= set(view)
    assert {"jabol", "anger", "debt", "hand_size", "out"} <= set(view["players"][0])


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_takes_a_view_that_came_as_json(game):
    match = remiza.new_match(game, 2, seed=1)
    view, bot = match.view(match.waiting[0]), remiza.new_bot("normal", match.setup, seed=1)
    assert bot.choose(json.loads(msgspec.json.encode(view))) == bot.choose(view)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'.*sim-wiocha, wykoppp"),
        ({"players": 11}, "2 to 10 players, not 11"),
        ({"players": True}, "2 to 10 players"),
        ({"game": "sim-wiocha", "players": 17}, "2 to 16 players"),
        ({"options": {"round": 3}}, "no option 'round'.*rounds"),
        ({"options": {"rounds": 51}}, "rounds cannot be 51.*1–50"),
        ({"options": {"rounds": "12"}}, "rounds cannot be '12'"),
        ({"options": {"rules": "mine"}}, "balanced, original"),
        ({"options": ["glass"]}, "mapping"),
        ({"seed": "x"}, "seed is a whole number"),
        ({"dice": [7]}, "from 1 to 6"),
        ({"decks": ["a", "b"]}, "no decks"),
        ({"game": "sim-wiocha", "decks": "ab"}, "must be a list"),
        ({"game": "sim-wiocha", "decks": ["nope"]}, "Seats: 2; decks: 1"),
        ({"game": "sim-wiocha", "decks": ["nope", 3]}, "'nope' is neither a deck nor a file"),
        ({"game": "sim-wiocha", "packs": ["missing.toml"]}, "missing.toml cannot be read"),
    ],
)
def test_a_bad_set_up_names_its_cause(arguments, cause):
    with pytest.raises(remiza.RemizaError, match=cause):
        remiza.new_match(**{"game": "wykoppp", "players": 2, **arguments})


@pytest.mark.parametrize(
    ("seat", "move", "cause"),
    [
        (1, ("pass",), "not your move"),
        (2, ("pass",), "no seat 2"),
        (-1, ("pass",), "no seat -1"),
        (False, ("pass",), "no seat False"),
        (0, "pass", "list of words"),
        (0, (), "list of words"),
        (0, ("admin", "ban", True), "list of words"),
        (0, ("admin", "ban", 1.0), "list of words"),
        (0, ("admin", ["ban"]), "list of words"),
        (0, ("admin", "ban", 5), "cannot be chosen"),
        (0, ("dance",), "You can: search, vote"),
    ],
)
def test_a_bad_move_names_its_cause_and_changes_nothing(seat, move, cause):
    match = remiza.new_match("wykoppp", 2, dice=[6])
    before = match.dumps()
    with pytest.raises(remiza.IllegalMove, match=cause):
        match.play(seat, move)
    assert match.dumps() == before


def test_nobody_moves_or_resigns_twice_or_after_the_end():
    match = remiza.new_match("wykoppp", 3, seed=1)
    match.resign(0)
    with pytest.raises(remiza.IllegalMove, match="out of the game"):
        match.resign(0)
    match.resign(1)
    assert match.result == remiza.Result((2,), "last_standing")
    with pytest.raises(remiza.IllegalMove, match="over"):
        match.play(2, ("pass",))


def test_a_bot_refuses_what_it_cannot_use():
    match = remiza.new_match("wykoppp", 2, dice=[6])
    with pytest.raises(remiza.RemizaError, match=r"no bot 'genius'.*normal"):
        remiza.new_bot("genius", match.setup)
    with pytest.raises(remiza.RemizaError, match="no moves"):
        remiza.new_bot("normal", match.setup).choose(match.view(1))
    with pytest.raises(remiza.RemizaError, match="not a view of wykoppp"):
        remiza.new_bot("normal", match.setup).choose(remiza.new_match("sim-wiocha", 2).view(0))


def _damaged(change):
    save = json.loads(remiza.new_match("sim-wiocha", 2, seed=1).dumps())
    change(save)
    return json.dumps(save)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "damaged"),
        ("[]", "damaged"),
        (None, "damaged"),
        (b"\xff\x00", "damaged"),
        (_damaged(lambda save: None)[:-40], "truncated"),
        (_damaged(lambda save: save.update(format=3)), "format 3.*Upgrade"),
        (_damaged(lambda save: save.pop("chance")), "chance"),
        (_damaged(lambda save: save["setup"].update(game="chess")), "no game 'chess'"),
        (_damaged(lambda save: save["state"].update(active=7)), "whose turn"),
        (_damaged(lambda save: save["state"].update(pending=[])), "the turn"),
        (
            _damaged(lambda save: save["state"]["players"][0]["deck"].pop()),
            "other cards than its deck",
        ),
        (_damaged(lambda save: save["state"]["players"][0].update(jabol=-1)), "jabol"),
    ],
    ids=range(12),
)
def test_a_damaged_save_names_its_cause(text, cause):
    with pytest.raises(remiza.RemizaError, match=cause):
        remiza.loads(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_opens_after_an_editor_has_saved_it(encoding):
    save = remiza.new_match("sim-wiocha", 2, seed=1).dumps()
    edited = json.dumps(json.loads(save), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert remiza.loads(edited.encode(encoding)).dumps() == save


def test_an_error_speaks_polish_and_survives_a_trip_between_processes():
    with pytest.raises(remiza.RemizaError) as caught:
        remiza.new_match("chess", 2)
    assert pickle.loads(pickle.dumps(caught.value)).message("pl").startswith("Nie ma gry 'chess'")
