"""The solver, the check of a solution, the rival's defence, and the built-in puzzles."""

from random import Random

import pytest
import tomli_w

import remiza
from remiza.core.files import FileFaults
from remiza.core.match import engine_of
from remiza.games.sim_wiocha import GAME
from remiza.games.sim_wiocha.scenarios import SCENARIOS
from remiza.games.sim_wiocha.scenarios.arranging import name_move
from remiza.games.sim_wiocha.scenarios.solving.checking import solution_faults
from remiza.games.sim_wiocha.scenarios.solving.solver import LOST, Solver
from remiza.scenarios import brief_of, check_scenario, start_scenario

PUZZLES = {key: each for key, each in SCENARIOS.built_in.items() if each.kind == "puzzle"}
RAID = ["raid 1", "attack 0:pseudokibice 1:malolaty", "done"]
RIOT = "riot 0:pseudokibice"


def start(puzzle):
    return remiza.new_match("sim-wiocha", PUZZLES[puzzle].players, scenario=puzzle)


def data(line, mine=None, theirs=None):
    """Hooligans lead Young Hopefuls by 2, and one riot would do."""
    yards = [
        {"pieces": ["pseudokibice"], "hand": ["pobicie"], "jabol": 2, **(mine or {})},
        {"pieces": ["malolaty"], "anger": 4, "jabol": 2, **(theirs or {})},
    ]
    steps = [{"seat": int(m[0] == ">"), "move": m.removeprefix(">")} for m in line]
    fields = {"id": "mine", "kind": "puzzle", "title": {"pl": "Moja", "en": "Mine"}, "players": 2}
    fields |= {"goal": {"kind": "oust", "week": 1}, "solution": steps}
    return fields | {"position": {"step": "deeds", "yards": yards}}


def faults(*given, work=5000, **more):
    scenario = SCENARIOS.read(data(*given, **more), "mine")
    found = solution_faults(scenario, engine_of(start_scenario(GAME, scenario)), work)
    return [(fault.key, fault.error.code, *fault.error.details.values()) for fault in found]


def test_a_sound_line_passes():
    assert faults([*RAID, "play pobicie 0:pseudokibice", RIOT]) == []


def test_a_refuted_line_names_its_mistake_and_the_answer(tmp_path):
    mine = {"hand": ["pobicie", "ciecia-budzetowe"], "pieces": ["pseudokibice", "~drogowka"]}
    line = [*RAID, "play pobicie 0:pseudokibice", RIOT]
    (file := tmp_path / "mine.toml").write_text(
        tomli_w.dumps(data(line, mine, {"hand": ["blokada-drog"]})), "utf-8"
    )
    with pytest.raises(FileFaults) as refusal:
        check_scenario(GAME, SCENARIOS.find(file))
    assert "solution[1]: “raid 1” throws the win away" in str(refusal.value)
    assert "solution[3]: After “done”, seat 1 defends with “play blokada-drog”" in str(
        refusal.value
    )
    assert faults(["play ciecia-budzetowe", *line], mine, {"hand": ["blokada-drog"]}) == []


def test_a_rival_may_cut_in_before_the_first_move():
    theirs = {"hand": ["pielgrzymka-piesza"], "pieces": ["malolaty", "kosciol"]}
    found = faults([*RAID, "play pobicie 0:pseudokibice", RIOT], theirs=theirs)
    assert [fault[1] for fault in found] == ["puzzle-no-win", "puzzle-refuted-at-once"]


def test_a_line_may_not_count_on_the_rivals_choice():
    mine = {"hand": ["flaszka"], "jabol": 3}
    assert faults(["play flaszka 1"], mine, {"jabol": 4}) == []
    *_, refuted = faults(["play flaszka 1", ">choose 1"], mine, {"jabol": 5})
    assert refuted == ("solution[1]", "puzzle-refuted", "play flaszka 1", 1, "choose 0")


def test_a_die_counts_only_if_every_face_wins():
    assert faults(["play afera"], {"hand": ["afera"]})[-1][1] == "puzzle-needs-luck"
    line = ["play totolotek", *RAID, "play pobicie 0:pseudokibice", RIOT]
    assert faults(line, {"hand": ["totolotek", "pobicie"]}) == []


@pytest.mark.parametrize(("second", "is_won"), [("dynastia", True), ("zule", False)])
def test_a_draw_counts_only_if_every_card_wins_whatever_lies_on_top(second, is_won):
    scenario = SCENARIOS.read(data([], {"hand": ["lapowka"], "top": ["pobicie", second]}), "mine")
    assert (Solver(5000).needs(engine_of(start_scenario(GAME, scenario))) < LOST) == is_won


@pytest.mark.parametrize(
    ("line", "key", "code"),
    [
        ([*RAID, "play pobicie 0:pseudokibice"], "solution[4]", "puzzle-falls-short"),
        ([*RAID, RIOT], "solution[4]", "puzzle-no-such-move"),
        (["raid 1", "attack 0:kibice 1:malolaty"], "solution[2]", "puzzle-no-such-move"),
        (["end_turn", "done", "raid 1"], "solution[3]", "puzzle-already-over"),
    ],
)
def test_a_line_that_does_not_get_there(line, key, code):
    assert faults(line)[-1][:2] == (key, code)


def test_a_missing_solution_is_written_for_the_author():
    ((_, code, line),) = faults([])
    assert (code, line.count("move = ")) == ("puzzle-needs-solution", 5)
    assert faults([], {"hand": []}) == [("solution", "puzzle-no-win")]


def test_the_search_stops_at_its_bound():
    crowd = {"pieces": ["zule"] * 40, "hand": []}
    assert faults([], crowd, crowd, work=500) == [("solution", "puzzle-too-large", 500)]


def test_twins_are_told_apart():
    line = ["raid 1", "attack 0:zule 1:malolaty", "attack 0:zule#2", "done", "riot 0:zule#2"]
    assert faults(line, {"pieces": ["zule", "zule+noze-palki-cepy-kosy"], "hand": []}) == []


def can_force_a_win(match):
    """By the public API alone, with no memory, and trying every move that cannot go in circles."""
    if match.result is not None:
        return 0 in match.result.winners

    def after(move):
        (twin := match.copy()).play(seat, move)
        return can_force_a_win(twin)

    seat = max(match.waiting)
    moves = [move for move in match.moves(seat) if move[0] not in ("join", "split", "move")]
    return (all if seat else any)(map(after, moves))


@pytest.mark.parametrize("puzzle", ["cierpliwosc", "podkladka", "procesja", "zza-biurka"])
def test_the_solver_agrees_with_plain_search_and_hard_lets_no_mistake_pass(puzzle):
    luck, solver, verdicts = Random(1), Solver(10**6), set()
    bot = remiza.new_bot("hard", start(puzzle).setup, seed=1)
    for slip in range(0, len(PUZZLES[puzzle].solution) + 2, 2):
        match, made = start(puzzle), 0
        while match.result is None and made < 20:
            seat, engine = max(match.waiting), engine_of(match)
            if seat:
                is_won = solver.needs(engine) < LOST
                if len(match.moves(seat)) > 1 and match.view(seat).raid:
                    assert can_force_a_win(match) == is_won
                match.play(seat, bot.choose(match.view(seat)))
                assert (solver.needs(engine) < LOST) == is_won
                verdicts.add(is_won)
            else:
                moves = [move for move in match.moves(0) if move != ("end_turn",)]
                wrong = [move for move in moves if solver.needs_after(engine, 0, move) == LOST]
                best = None if made >= slip and wrong else solver.best_move(engine)
                match.play(0, best or luck.choice(wrong or match.moves(0)))
                made += 1
    assert verdicts == {True, False}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_built_in_puzzle_is_proved_told_and_hides_nothing(puzzle):
    scenario, match = PUZZLES[puzzle], start(puzzle)
    check_scenario(GAME, scenario)
    brief = brief_of(GAME, scenario, match)
    assert all((brief.about, brief.hint, brief.puzzle.explanation, brief.puzzle.solution))
    for seat, yard in enumerate(match.view(None).players):
        assert (yard.deck_size, yard.aside_size) == (0, 0)
        assert seat == 0 or len(brief.puzzle.hands[seat]) == yard.hand_size


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_stored_line_is_the_one_that_the_tables_rival_plays(puzzle):
    match, steps = start(puzzle), [step for step in PUZZLES[puzzle].solution if not step.seat]
    bot = remiza.new_bot("hard", match.setup, seed=1)
    while match.result is None:
        view = match.view(seat := max(match.waiting))
        named = {name_move(view, move): move for move in view.moves}
        if seat:
            match.play(seat, bot.choose(view))
        elif steps and steps[0].move in named:
            match.play(0, named[steps.pop(0).move])
        else:
            match.play(0, ("pass",))
    assert (0 in match.result.winners, steps) == (True, [])


def test_there_are_enough_and_random_play_rarely_solves_one():
    luck, wins = Random(1), 0
    for puzzle in PUZZLES:
        first = start(puzzle)
        for match in (first.copy() for _ in range(20)):
            while match.result is None:
                match.play(seat := match.waiting[0], luck.choice(match.moves(seat)))
            wins += 0 in match.result.winners
    assert len(PUZZLES) >= 24
    assert wins < 0.03 * 20 * len(PUZZLES)


def test_a_solution_is_put_in_words():
    notes = brief_of(GAME, PUZZLES["procesja"], start("procesja")).puzzle
    assert [(line.seat, line.text.en) for line in notes.solution[1:4]] == [
        (0, "Attack: Volunteer Firemen → Pensioners; Winos, unopposed"),
        (1, "Play: Procession → Winos"),
        (0, "Hold back: Knives, Clubs, Flails, Scythes"),
    ]
