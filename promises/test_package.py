"""A program written against the Python package of 884d8df."""

import json
import pickle
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pytest

import pencilmark as pm

RECORDS = Path(__file__).parent / "stored/records.jsonl"
STORED = [json.loads(line) for line in RECORDS.read_text().splitlines()]
SUDOKU, EMPTY, CLASH, LINE = ".1.....23.....3.", "." * 16, "1..1" + "." * 12, "2143431234211234"
SOLUTION = [[2, 1, 4, 3], [4, 3, 1, 2], [3, 4, 2, 1], [1, 2, 3, 4]]
ENGINE: dict[str, Any] = {"timeout": 600, "simd": "baseline", "threads": 2}
READING: dict[str, Any] = {"kind": "sudoku", "from_": "line", "spare_shading": True}
VERDICTS, RATINGS = (
    ["status", "solution", "other", "reason"],
    ["rating", "level", "hardest", "effort"],
)


def is_rated(it: pm.Difficulty | pm.Generated) -> bool:
    return [type(getattr(it, name)) for name in RATINGS] == [float, str, str, int]


def test_stored_records_open_whole() -> None:
    puzzles = pm.read(source=RECORDS)
    assert len(puzzles) == 8
    for puzzle, record in zip(puzzles, STORED, strict=True):
        fields = {key: record[key] for key in record.keys() - {"solution", *RATINGS}}
        assert (puzzle.to_dict(), puzzle.id, puzzle.kind) == (fields, record["id"], record["kind"])
        assert (pm.solve(record).id, pm.solve(record).solution) == (puzzle.id, record["solution"])
        assert puzzle == pm.Puzzle(record) == pickle.loads(pickle.dumps(puzzle))


def test_puzzles(tmp_path: Path) -> None:
    puzzle = pm.Puzzle(source=SUDOKU, **READING)
    rows, file = puzzle.to_dict()["givens"], tmp_path / "a.txt"
    file.write_text(SUDOKU)
    sources: list[pm.PuzzleLike] = [puzzle, rows, np.array(rows), SUDOKU.encode(), file, str(file)]
    assert {pm.Puzzle(source) for source in sources} == set(pm.read(tmp_path)) == {puzzle}
    assert (puzzle.to_line(), puzzle.write(to="tatham")) == (SUDOKU, "2x2:a1e2_3e3a\n")
    assert (repr(puzzle), pm.Puzzle(str(puzzle))) == (f"Puzzle('{SUDOKU}')", puzzle)
    assert "<svg" in puzzle.to_svg() != puzzle.to_svg(answer=SOLUTION)
    assert isinstance(pm.__version__, str)


def test_solve_and_check() -> None:
    verdict = pm.solve(puzzle=SUDOKU, **READING, **ENGINE)
    assert isinstance(verdict, pm.Verdict)
    assert isinstance(verdict, pm.Result)
    assert verdict.to_dict() == {"status": "unique", "solution": SOLUTION}
    assert (verdict.id, verdict.other, verdict.reason, verdict.steps) == (None,) * 4
    assert pm.solve(EMPTY, any=True).status == "solved"
    assert pm.solve(SUDOKU, explain=True).steps
    assert pm.solve(SUDOKU, logic_only=True, explain=True).steps
    stalled = pm.solve(STORED[0], logic_only=True)
    assert (stalled.status, len(stalled.board or []), len(stalled.candidates or [])) == (
        "stalled",
        9,
        9,
    )
    many = pm.check(EMPTY)
    assert (many.status, many.other not in (None, many.solution)) == ("multiple", True)
    assert pm.check("1 2 / 2 1", kind="hitori", spare_shading=False).status == "unique"

    none = pm.check(CLASH)
    [clash] = none.violations or []
    assert isinstance(clash, pm.Violation)
    assert (none.status, clash.rule, clash.cells) == ("none", "repeat", [[1, 1], [1, 4]])
    assert clash.text == none.reason
    for answer in (SOLUTION, np.array(SOLUTION), LINE):
        assert pm.check(SUDOKU, answer).status == "correct"
    assert pm.check(SUDOKU, answer=LINE[:-1] + ".").blanks == [[4, 4]]
    assert pm.check(SUDOKU, LINE[:-1] + "3").status == "wrong"


def test_count() -> None:
    count = pm.count(puzzle=EMPTY, **READING, **ENGINE)
    assert isinstance(count, pm.Count)
    assert count.to_dict() == {"status": "multiple", "count": 288, "exact": True}
    assert [pm.count(EMPTY, limit=limit).count for limit in (5, 0, None)] == [5, 288, 288]
    assert pm.count(SUDOKU, list=True).solutions == [SOLUTION]
    assert pm.count("." * 81, limit=0, timeout=0.05).status == "unknown"


def test_rate_explain_and_hint() -> None:
    rated, explained = pm.rate(puzzle=SUDOKU, **ENGINE), pm.explain(puzzle=SUDOKU, **READING)
    assert isinstance(explained, pm.Explanation)
    assert (is_rated(rated), is_rated(explained), explained.solution) == (True, True, SOLUTION)
    assert (pm.rate(EMPTY).status, pm.rate(EMPTY).rating) == ("multiple", None)
    step = (explained.steps or [])[0]
    assert isinstance(step, pm.Step)
    words = step.technique, step.title, step.text, step.rating, step.premises["houses"]
    assert [type(field) for field in words] == [str, str, str, float, list]
    assert ([len(place) for place in step.place], step.remove) == ([3], [])

    hint = pm.hint(puzzle=SUDOKU, **READING, **ENGINE)
    assert isinstance(hint, pm.Hint)
    assert all([hint.text, hint.look, hint.step and not hint.step.place])
    assert pm.hint(SUDOKU, stage="where").step is None
    assert pm.hint(SUDOKU, progress="4" + SUDOKU[1:]).mistakes == [[1, 1]]
    nearly = [*SOLUTION[:3], [1, 2, 3, 0]]
    for told in pm.hint(SUDOKU, nearly, reveal=True), pm.hint(SUDOKU, nearly, stage="move"):
        assert told.to_dict()["step"]["place"] == [[4, 4, 4]]


def test_score() -> None:
    answers = [f"It is {LINE}.", SOLUTION, LINE[:-1] + "3", LINE[:-1] + ". so far", "No.", None]
    scores = [pm.score(puzzle=SUDOKU, answer=answer, **READING) for answer in answers]
    assert all(isinstance(score, pm.Score) and isinstance(score, float) for score in scores)
    assert scores == [1.0, 1.0, 0.0, 0.0, 0.0, 0.0]
    statuses = ["correct", "correct", "wrong", "incomplete", "invalid", "invalid"]
    assert [score.status for score in scores] == statuses
    assert (scores[0].reason, type(scores[2].reason)) == (None, str)


@pytest.mark.parametrize(
    ("kind", "order"),
    [
        ("sudoku", {"size": 6, "box": (3, 2), "diagonal": True, "symmetry": "mirror"}),
        ("sudoku", {"size": 6, "box": "3x2", "level": "easy", "technique": None}),
        ("sudoku", {"size": "5", "jigsaw": True}),
        ("sudoku", {"size": 4, "pattern": SUDOKU}),
        ("sudoku", {"size": 4, "pattern": [[1] * 4, [1] * 4, [0, 1, 1, 0], [1] * 4]}),
        ("sudoku", {"rating": (2.0, 3.0)}),
        ("sudoku", {"rating": "2.0-3.0"}),
        ("sudoku", {"rating": 1.5}),
        ("sudoku", {"technique": "naked-single"}),
        ("skyscrapers", {"size": 4, "clues": "all"}),
        ("hitori", {"size": (4, 5)}),
        ("hitori", {"size": "4x5"}),
    ],
)
def test_generate(kind: str, order: dict[str, Any]) -> None:
    made = pm.generate(kind=kind, count=2, seed=1, start=5, **order, **ENGINE)
    assert [(it.id, it.seed, it.kind, is_rated(it)) for it in made] == [
        (number, 1, kind, True) for number in (5, 6)
    ]
    assert [pm.solve(it).solution for it in made] == [it.solution for it in made]
    batch = pm.generate_batch(kind=kind, count=2, seed=1, start=5, **order, **ENGINE)
    assert batch.puzzle.tolist() == [it.to_line() for it in made]


def test_generate_without_ratings_or_repeats() -> None:
    made = pm.generate("sudoku", size=4, count=200, distinct=True, rate=False)
    assert 0 < len(made) < 200
    assert (made[0].rating, type(made[0].seed)) == (None, int)


def test_batches() -> None:
    solved = pm.solve_batch(puzzles=[SUDOKU, CLASH, "?"], any=False, **READING, **ENGINE)
    assert isinstance(solved, pm.Columns)
    assert list(solved) == VERDICTS
    assert solved["status"].tolist() == ["unique", "none", "invalid"]
    assert (solved.solution.tolist(), solved.reason[0]) == ([LINE, "", ""], None)
    assert pm.solve_batch(np.array([SUDOKU.encode()])).solution.tolist() == [LINE.encode()]
    counted = pm.count_batch(puzzles=np.array([EMPTY, "?"]), limit=5)
    assert list(counted) == ["status", "count", "exact", "reason"]
    assert (counted["count"].tolist(), counted.exact.tolist()) == ([5, -1], [False, False])

    made = pm.generate_batch("sudoku", count=3, seed=1, rate=True, steps=True, to="numpy")
    assert set(made) == {"id", "puzzle", "grid", "clues", "steps", *VERDICTS, *RATINGS} - {"other"}
    assert (made.grid.shape, made.grid.dtype) == ((3, 9, 9), np.uint8)
    rated = pm.rate_batch(puzzles=made.grid, steps=True)
    assert list(rated) == [*VERDICTS, *RATINGS, "steps"]
    assert all(np.array_equal(rated[name], made[name]) for name in ["solution", "steps", *RATINGS])
    assert pm.solve_batch(made.grid.reshape(3, 81)).solution.shape == (3, 81)
    assert pm.generate_batch("skyscrapers", count=1, seed=1).clues.shape == (1, 4, 6)

    table = pm.solve_batch(pa.table({"quiz": [SUDOKU]}), column="quiz")
    row = {"quiz": SUDOKU, "status": "unique", "solution": LINE, "other": None, "reason": None}
    assert table.to_pylist() == [row]
    assert pm.count_batch(pa.array([EMPTY]))["count"].to_pylist() == [288]
    arrow = pm.generate_batch("hitori", count=1, seed=1, rate=False, to="arrow")
    assert arrow.column_names == ["id", "puzzle", "status", "solution", "reason"]


def test_errors() -> None:
    with pytest.raises(pm.ReadError) as caught:
        pm.solve('\n{"kind":"hitori"}')
    error = caught.value
    assert (error.line, type(error.column), error.reason in str(error)) == (2, int, True)
    errors: list[pm.ReadError] = []
    assert (
        len(pm.read(f'{{"kind":"hitori"}}\n{SUDOKU}', on_error=errors.append)) == len(errors) == 1
    )
    with pytest.raises(pm.Unmet):
        pm.generate("sudoku", size=4, level="expert", seed=1)
    assert issubclass(pm.ReadError, ValueError)
    assert issubclass(pm.Unmet, ValueError)
    wrong: list[tuple[dict[str, Any], type[Exception]]] = [
        ({"kind": "kakuro"}, ValueError),
        ({"timeout": -1}, ValueError),
        ({"threads": 0}, ValueError),
        ({"any": True, "logic_only": True}, ValueError),
        ({"no_such_option": 1}, TypeError),
    ]
    for options, exception in wrong:
        with pytest.raises(exception):
            pm.solve(SUDOKU, **options)
    with pytest.raises(FileNotFoundError):
        pm.solve("absent.sdk")
