"""What must hold for every game, checked at every decision of seeded games."""

from random import Random

import msgspec
import pytest

import remiza
from remiza.core.chance import key_from
from remiza.core.match import all_events, progress_of, share_views
from remiza.core.narration import Narrator
from remiza.core.saves import resume
from remiza.core.text import LANGUAGES, has_message
from remiza.games import GAMES
from tests.support.wild_cards import wild_match

TABLES = [
    ("wykoppp", 2, {}),
    ("wykoppp", 3, {"glass": True, "hot_topic_flat": True}),
    ("wykoppp", 4, {"rules": "balanced"}),
    ("wykoppp", 10, {"rules": "balanced", "rounds": 5, "glass": True}),
    ("wykoppp", 3, {"rules": "party"}),
    ("wykoppp", 6, {"rules": "party", "rounds": 4, "hot_topic_flat": True}),
    ("wykoppp", 10, {"rules": "party", "rounds": 2}),
    ("sim-wiocha", 2, {"weeks": 12}),
    ("sim-wiocha", 3, {"weeks": 8, "fast": True, "riot_cap": 1, "edition": "first"}),
    ("sim-wiocha", 6, {"weeks": 5, "first_out_ends": True}),
    ("sim-wiocha", 4, {"weeks": 12, "news": True}),
    ("sim-wiocha", 16, {"weeks": 2}),
    # "wild" is no option, but the seed of a pack of random cards.
    *(("sim-wiocha", 3 + seed % 3, {"weeks": 4, "wild": seed}) for seed in (1, 2, 3)),
]
MOST_NARRATED = 6  # players; larger tables say nothing new
# Events that only drive the table, and so have no sentence.
SILENT = {
    "sim-wiocha": {"window", "raid_stage", "raid_over", "resolved", "draw", "end_turn", "editing"},
    "wykoppp": {"done", "phase", "ready"},
}
encode = msgspec.json.encode


def decisions(game, players, options, seed):
    """Yields the match and its next move. Sound moves are mixed in, since they build real yards."""
    if "wild" in options:
        match = wild_match(options["wild"], players, seed, options["weeks"])
    else:
        match = remiza.new_match(game, players, seed=seed, options=options)
    luck, bot = Random(seed), remiza.new_bot("normal", match.setup, seed=seed)
    while match.result is None:
        seat = luck.choice(match.waiting)
        if luck.random() < 0.1:
            seat = luck.choice([seat for seat in range(players) if match.moves(seat)])
        is_sound = seat in match.waiting and luck.random() < 0.6
        move = bot.choose(match.view(seat)) if is_sound else luck.choice(match.moves(seat))
        yield match, seat, move
        match.play(seat, move)


def snapshot(match):
    return encode(progress_of(match))


def with_other_secrets(match, viewer, luck):
    """The same game, as far as the viewer can know."""
    twin = match.copy()
    for seat, player in enumerate(twin._engine.state.players):
        if hasattr(player, "hand") and seat != viewer:
            picked = list(getattr(twin._engine.state.pending[-1], "picks", ()))
            picked = picked if seat in twin.waiting else []
            hidden = player.hand + player.deck + player.aside
            for card in picked:
                hidden.remove(card)
            luck.shuffle(hidden)
            hidden += picked
            for pile in (player.hand, player.deck, player.aside):
                pile[:] = [hidden.pop() for _ in pile]
    return twin


every_table = pytest.mark.parametrize(("game", "players", "options"), TABLES)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_tried_here_and_has_the_bots_that_the_server_needs(game):
    assert game in {name for name, players, _ in TABLES if players <= MOST_NARRATED}
    assert {"easy", "normal"} <= set(GAMES[game].bots.levels)


@every_table
@pytest.mark.parametrize("seed", [1, 2])
def test_invariants_copies_and_saves(game, players, options, seed):
    for count, (match, seat, move) in enumerate(decisions(game, players, options, seed)):
        assert match.waiting
        assert all(match.moves(awaited) for awaited in match.waiting)
        assert len(set(match.moves(seat))) == len(match.moves(seat))
        before = snapshot(match)
        # Opening a save checks the invariants, such as that no card is made or lost.
        loaded = resume(GAMES[game], match.setup, before)
        if count % 50 == 0:
            loaded = remiza.loads(match.dumps())
            assert loaded.dumps() == match.dumps()
        copied = match.copy()
        share_views(copied)
        assert loaded.view(seat) == copied.view(seat) == match.view(seat)
        assert copied.view(other := (seat + 1) % players) == match.view(other)
        loaded.play(seat, list(move))
        copied.play(seat, move)
        assert (snapshot(loaded), all_events(loaded)) == (snapshot(copied), all_events(copied))
        assert snapshot(match) == before
        assert copied.view(None) == loaded.view(None)
    assert match.waiting == ()
    assert remiza.loads(match.dumps()).result == match.result
    assert not any(match.moves(seat) for seat in range(players))


@every_table
def test_secrets_change_no_byte_that_another_viewer_gets(game, players, options):
    luck = Random(0)
    for match, seat, move in decisions(game, players, options, 3):
        viewer = luck.choice([None, *range(players)])
        twin = with_other_secrets(match, viewer, luck)
        rekeyed = twin.copy()
        rekeyed._engine.chance.key = key_from(99)
        for player in rekeyed._engine.state.players:
            getattr(player, "deck", []).reverse()
        assert encode(rekeyed.view(viewer)) == encode(match.view(viewer))
        assert twin.waiting == match.waiting
        # A card that is played stops being a secret, so only moves that both allow are compared.
        if move in twin.moves(seat):
            after = match.copy()
            after.play(seat, move)
            twin.play(seat, move)
            assert encode(twin.events(viewer)) == encode(after.events(viewer))
            assert encode(twin.view(viewer)) == encode(after.view(viewer))


@every_table
def test_a_move_has_public_events_exactly_when_the_public_view_changes(game, players, options):
    for match, seat, move in decisions(game, players, options, 4):
        after = match.copy()
        after.play(seat, move)
        assert bool(after.events(None)) == (after.view(None) != match.view(None)), move


@every_table
def test_any_seat_can_leave_at_any_prompt(game, players, options):
    luck = Random(0)
    for match, _, _ in decisions(game, players, options, 5):
        after = match.copy()
        leaver = luck.choice([s for s, p in enumerate(match.view(None).players) if not p.out])
        after.resign(leaver)
        resume(GAMES[game], match.setup, snapshot(after))
        assert leaver not in after.waiting
        assert after.moves(leaver) == ()
        assert after.waiting or leaver not in after.result.winners


@every_table
def test_a_move_that_is_not_offered_is_refused_with_a_reason_and_changes_nothing(
    game, players, options
):
    luck, seen = Random(0), []
    for match, seat, _ in decisions(game, players, options, 6):
        seen += match.moves(seat)
        seat, move, before = luck.randrange(players), luck.choice(seen), snapshot(match)
        if move not in match.moves(seat):
            with pytest.raises(remiza.IllegalMove, match=r"\w+ \w+"):
                match.play(seat, move)
            assert snapshot(match) == before


@pytest.mark.parametrize(
    ("game", "players", "options"), [table for table in TABLES if table[1] <= MOST_NARRATED]
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_view_and_move_can_be_put_in_words(game, players, options, language):
    rules, words, sentences, unsaid = GAMES[game].variant(options), None, set(), set()
    for match, seat, move in decisions(game, players, options, 7):
        words = words or Narrator(rules, match.setup, language, "ABCDEF"[:players])
        view = match.view(seat)
        unsaid.update(event.kind for event in all_events(match) if not words.sentence(event))
        sentences.update(
            map(words.sentence, all_events(match)), rules.words.describe_view(view, words)
        )
        sentences.add(rules.words.describe_move(view, move, words))
        assert has_message(f"{game}-move-{move[0]}")
    assert len(sentences) > 40
    assert not [sentence for sentence in sentences - {None} if "{" in sentence or not sentence]
    assert unsaid <= SILENT.get(game, set())
    winners = [event.seat for event in match.events(None) if event.kind == "won"]
    assert tuple(winners) == match.result.winners
    assert has_message(f"{game}-reason-{match.result.reason}")
    assert has_message(f"{game}-ending-{match.result.reason}")
