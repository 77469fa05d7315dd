"""One puzzle at a time, against the command."""

import copy
import gzip
import pickle
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest

import pencilmark
from pencilmark import Puzzle, ReadError

Command = Callable[..., list[dict[str, Any]]]

SUDOKU = "......64...2....1.9....5..7.7...4.3.....1......8..6..2.4..3..............3.7...29"
SMALL = [[0, 1, 0, 0], [0, 0, 0, 2], [3, 0, 0, 0], [0, 0, 3, 0]]
TOWERS = "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1"
HITORI = '{"id":"h","kind":"hitori","grid":[[2,3,2],[3,2,1],[1,1,1]]}'
PUZZLES = [SUDOKU, TOWERS, HITORI, "." * 81, "11" + "." * 79, "1..4.4..2..3.3.."]


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("solve", {}),
        ("solve --any", {"any": True}),
        ("solve --explain", {"explain": True}),
        ("solve --logic-only", {"logic_only": True}),
        ("solve --logic-only --explain", {"logic_only": True, "explain": True}),
        ("check --no-spare-shading", {"spare_shading": False}),
        ("count --limit 50", {"limit": 50}),
        ("count --limit 3 --list", {"limit": 3, "list": True}),
        ("inspect", {}),
        ("rate", {}),
        ("explain", {}),
        ("hint", {}),
        ("hint --stage where", {"stage": "where"}),
        ("hint --reveal", {"reveal": True}),
    ],
)
def test_a_verb_gives_what_the_command_gives(
    command: Command, puzzle: str, line: str, options: dict[str, Any]
) -> None:
    result = getattr(pencilmark, line.split()[0])(puzzle, **options)
    assert [result.to_dict()] == command(*line.split(), puzzle)


@pytest.mark.parametrize("board", ["100\n000\n101", "110\n000\n101", "1??\n???\n???"])
def test_answers_and_progress_are_judged_as_by_the_command(command: Command, board: str) -> None:
    assert [pencilmark.check(HITORI, board).to_dict()] == command(
        "check", HITORI, "--answer", board
    )
    assert [pencilmark.hint(HITORI, board).to_dict()] == command(
        "hint", HITORI, "--progress", board
    )


@pytest.mark.parametrize("kind", ["sudoku", "skyscrapers", "hitori"])
def test_generates_what_the_command_generates(command: Command, kind: str) -> None:
    made = pencilmark.generate(kind, count=5, seed=3, start=2, size=6, level="easy")
    options = "--count=5", "--seed=3", "--start=2", "--size=6", "--level=easy"
    records = command("generate", kind, *options)
    assert len(made) == 5
    for puzzle, record in zip(made, records, strict=True):
        assert (puzzle, puzzle.id) == (Puzzle(record), record["id"])
        assert (puzzle.solution, puzzle.rating) == (record["solution"], record["rating"])
        assert pickle.loads(pickle.dumps(puzzle)).solution == puzzle.solution


def test_generate_tells_its_seed_drops_repeats_and_refuses_what_cannot_be() -> None:
    [first] = pencilmark.generate("sudoku")
    assert pencilmark.generate("sudoku", seed=first.seed) == [first]
    few = pencilmark.generate("sudoku", size=4, count=200, seed=1, distinct=True, rate=False)
    assert 1 < len(few) < 200
    with pytest.raises(pencilmark.Unmet, match="found no expert 4x4 sudoku"):
        pencilmark.generate("sudoku", size=4, level="expert")
    with pytest.raises(ValueError, match='unknown level "cruel"'):
        pencilmark.generate("sudoku", level="cruel")


def test_lists_every_solution_of_the_empty_4x4() -> None:
    listed = pencilmark.count("." * 16, list=True, limit=0)
    assert (listed.count, listed.exact) == (288, True)
    assert len({str(rows) for rows in listed.solutions or []}) == 288


def test_a_long_list_is_held_compactly_and_still_acts_as_a_list(command: Command) -> None:
    tracemalloc.start()
    listed = pencilmark.count("." * 81, list=True, limit=20_000)
    solutions = listed.solutions or []
    assert sum(1 for _ in solutions) == len(solutions) == listed.count == 20_000
    # As lists they would take 30 MB.
    assert tracemalloc.get_traced_memory()[1] < 2_000_000
    tracemalloc.stop()
    [expected] = command("count", "--list", "--limit=20000", "." * 81)
    rows = expected["solutions"]
    assert (solutions[-1], solutions[5:8]) == (rows[-1], rows[5:8])
    assert pickle.loads(pickle.dumps(listed)).to_dict() == expected
    solutions.reverse()
    assert (solutions[0], copy.copy(solutions)) == (rows[-1], rows[::-1])


def test_a_list_that_runs_out_of_time_holds_what_was_counted() -> None:
    listed = pencilmark.count("." * 81, list=True, limit=0, timeout=0.02)
    assert (listed.status, listed.exact) == ("unknown", False)
    assert listed.solutions is not None
    assert len(listed.solutions) == listed.count


def test_a_saved_position_is_progress() -> None:
    struck: list[list[list[int]]] = [[[] for _ in row] for row in SMALL]
    struck[0][0] = [2]
    saved = {"version": 1, "puzzle": Puzzle(SMALL).to_dict(), "entries": SMALL, "struck": struck}
    assert pencilmark.hint(SMALL, saved).mistakes == [[1, 1]]


def test_a_puzzle_is_the_same_value_in_any_form(tmp_path: Path) -> None:
    path = tmp_path / "small.txt"
    path.write_text(".1..\n...2\n3...\n..3.\n")
    puzzle, array = Puzzle(SMALL), np.array(SMALL)
    forms: list[Any] = [array, array.astype(np.uint8), list(array), path, str(path)]
    forms += [puzzle, str(puzzle), puzzle.to_line(), puzzle.to_dict(), puzzle.write("tatham")]
    assert {Puzzle(form) for form in forms} == {puzzle}
    assert puzzle == Puzzle(array.ravel(), kind="sudoku")
    assert puzzle != Puzzle(SUDOKU)
    assert Puzzle(HITORI) != Puzzle(HITORI, spare_shading=False)


@pytest.mark.parametrize("text", PUZZLES)
def test_puzzles_and_results_pickle_and_draw(text: str) -> None:
    puzzle = Puzzle(text, spare_shading=False)
    for twin in (pickle.loads(pickle.dumps(puzzle)), copy.deepcopy(puzzle)):
        assert (twin, hash(twin), twin.id) == (puzzle, hash(puzzle), puzzle.id)
    assert eval(repr(puzzle)) == puzzle
    explained = pencilmark.explain(puzzle)
    assert pickle.loads(pickle.dumps(explained)) == explained
    assert ElementTree.fromstring(puzzle._repr_svg_()).tag.endswith("svg")


def test_an_error_has_the_commands_message(command: Command, tmp_path: Path) -> None:
    path = tmp_path / "list.txt"
    path.write_text(f"{SUDOKU}\n{SUDOKU[:-1]}\n{TOWERS}\n")
    with pytest.raises(ReadError) as raised:
        pencilmark.read(path)
    assert str(raised.value) == command("solve", str(path))[1]["reason"]
    assert pickle.loads(pickle.dumps(raised.value)).line == 2
    errors: list[ReadError] = []
    assert pencilmark.read(path, on_error=errors.append) == [Puzzle(SUDOKU), Puzzle(TOWERS)]
    assert [error.line for error in errors] == [2]


def test_reads_a_directory_in_the_commands_order(command: Command, tmp_path: Path) -> None:
    (tmp_path / "a").mkdir()
    (tmp_path / "a" / "plain").write_text(TOWERS)
    (tmp_path / "b.json.gz").write_bytes(gzip.compress(HITORI.encode()))
    (tmp_path / "a.txt").write_text(SUDOKU)
    (tmp_path / "README.txt").write_text("Three puzzles.")
    records = [puzzle.to_dict() for puzzle in pencilmark.read(tmp_path)]
    assert len(records) == 3
    assert records == command("convert", str(tmp_path))


@pytest.mark.parametrize(
    ("puzzle", "options", "error", "message"),
    [
        ("", {}, ReadError, "expected a puzzle"),
        (f"{SUDOKU}\n{SUDOKU}", {}, ReadError, "expected one puzzle"),
        ([[0, 1, 0, 0], [0, 0, 0, 2], [3, 0, 0, 0], [0, 0, -3, 0]], {}, ReadError, "line 1"),
        ([[0, 1, 0, 0], [0, 0, 0, 2], [3, 0, 0, 0], [0, 0, 12, 0]], {}, ReadError, "from 1 to 4"),
        ("missing.sdk", {}, FileNotFoundError, "missing.sdk"),
        (object(), {}, TypeError, "expected text"),
        (SUDOKU, {"kind": "kakuro"}, ValueError, "unknown kind"),
        (SUDOKU, {"timeout": float("nan")}, ValueError, "seconds above 0"),
        (SUDOKU, {"threads": 0}, ValueError, "above 0"),
        (SUDOKU, {"limit": 5}, TypeError, "'limit'"),
    ],
)
def test_wrong_input_is_refused(
    puzzle: Any, options: dict[str, Any], error: type[Exception], message: str
) -> None:
    with pytest.raises(error, match=message):
        pencilmark.solve(puzzle, **options)


@pytest.mark.parametrize("timeout", [0.001, 0.05])
def test_running_out_of_time_is_unknown(timeout: float) -> None:
    counted = pencilmark.count("." * 81, limit=None, timeout=timeout)
    assert (counted.status, counted.exact) == ("unknown", False)


def test_any_right_solution_scores(tmp_path: Path) -> None:
    verdict = pencilmark.solve("." * 16)
    for rows in (verdict.solution, verdict.other):
        assert pencilmark.score("." * 16, f"After 2 tries: {rows}. Done!") == 1.0
    path = tmp_path / "answer.txt"
    path.write_text(str(verdict.solution))
    assert pencilmark.check("." * 16, path).status == "correct"
    for answer, status in [
        ("1234 1234 1234 1234", "wrong"),
        ("1234 34.. .... ....", "incomplete"),
        (str(path), "invalid"),
        ("\ud800", "invalid"),
        (None, "invalid"),
    ]:
        score = pickle.loads(pickle.dumps(pencilmark.score("." * 16, answer)))
        assert (score, score.status) == (0.0, status)
