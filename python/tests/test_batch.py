"""Batches, against the calls for one puzzle."""

import json
import signal
import threading
import tracemalloc
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import pencilmark

MADE = pencilmark.generate_batch("sudoku", count=300, seed=1, rate=False)
CLASSICS = [*MADE.puzzle.tolist(), "." * 81, "11" + "." * 79]
MIXED = [*CLASSICS[-5:], "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1", "2 3 2 / 3 2 1 / 1 1 1", "née", ""]


def line(rows: list[list[int]] | None) -> str | None:
    return None if rows is None else "".join(str(cell) for row in rows for cell in row)


def expected(verb: Callable[[Any], pencilmark.Result], puzzle: Any) -> dict[str, Any]:
    try:
        result = verb(puzzle)
    except pencilmark.ReadError as error:
        return {"status": "invalid", "reason": error.reason}
    boards = {"solution": line(result.solution), "other": line(result.other)}
    return {**result.to_dict(), **boards}


def assert_rows(table: Any, verb: Callable[[Any], pencilmark.Result], puzzles: list[Any]) -> None:
    table.validate(full=True)
    assert {"status", "reason"} < set(table.column_names)
    for row, puzzle in zip(table.to_pylist(), puzzles, strict=True):
        fields = expected(verb, puzzle)
        assert row == {name: fields.get(name) for name in row}


@pytest.mark.parametrize("puzzles", [CLASSICS, MIXED, []])
@pytest.mark.parametrize("threads", [1, 3])
def test_arrow_rows_equal_the_single_results(puzzles: list[str], threads: int) -> None:
    column = pa.array(puzzles, pa.string())
    assert_rows(pencilmark.solve_batch(column, threads=threads), pencilmark.solve, puzzles)


def test_counts_and_ratings_equal_the_single_results() -> None:
    counts = pencilmark.count_batch(pa.array(MIXED[:-2]), limit=9)
    assert_rows(counts, lambda puzzle: pencilmark.count(puzzle, limit=9), MIXED[:-2])
    proper = [*MIXED[:3], *MIXED[5:]]
    rated = pencilmark.rate_batch(pa.array(proper), steps=True)
    assert_rows(rated.drop_columns("steps"), pencilmark.explain, proper)
    assert pencilmark.rate_batch(pa.array(proper)) == rated.drop_columns("steps")
    assert json.loads(rated["steps"][0].as_py()) == pencilmark.explain(proper[0]).to_dict()["steps"]
    improper = pencilmark.rate_batch(MIXED[3:5])
    assert improper.status.tolist() == ["multiple", "none"]
    assert np.isnan(improper.rating).all()


def test_any_column_of_text_will_do() -> None:
    plain = pa.array([*MIXED, None])
    wanted = pencilmark.solve_batch(plain)
    assert wanted["status"][-1].as_py() == "invalid"
    for column in [
        plain.cast(pa.large_string()),
        plain.cast(pa.string_view()),
        plain.dictionary_encode(),
        pa.chunked_array([plain[:2], plain[2:2], plain[2:]]),
        pa.array(["before", *MIXED, None], pa.large_string())[1:],
        pd.Series([*MIXED, None]),
    ]:
        assert pencilmark.solve_batch(column) == wanted


def test_a_table_keeps_its_columns() -> None:
    table = pa.table({"name": ["a", "b"], "quiz": CLASSICS[:2], "status": [1, 2]})
    solved = pencilmark.solve_batch(table, column="quiz")
    assert solved.column_names == ["name", "quiz", "status", "solution", "other", "reason"]
    assert solved["solution"].to_pylist() == [line(rows) for rows in MADE.solution[:2].tolist()]
    with pytest.raises(ValueError, match="no column 'puzzle'"):
        pencilmark.solve_batch(table)


@pytest.mark.parametrize("make", [list, np.array, lambda texts: np.char.encode(texts)])
@pytest.mark.parametrize("puzzles", [CLASSICS, MIXED])
def test_numpy_strings_equal_arrow(make: Callable[[Any], Any], puzzles: list[str]) -> None:
    columns = pencilmark.solve_batch(make(puzzles))
    for name, values in pencilmark.solve_batch(pa.array(puzzles)).to_pydict().items():
        texts = columns[name] if name == "reason" else columns[name].astype(str)
        assert [text or None for text in texts] == values


@pytest.mark.parametrize("dtype", [np.uint8, np.int8, np.int64, np.uint64])
@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
def test_numbers_come_back_in_their_shape(dtype: type, shape: tuple[int, ...]) -> None:
    puzzles = MADE.grid.astype(dtype).reshape(shape)[::-1]
    solved = pencilmark.solve_batch(puzzles)
    assert (solved.status == "unique").all()
    assert np.array_equal(solved.solution, MADE.solution.reshape(shape)[::-1])
    assert np.array_equal(solved.other, np.zeros_like(puzzles))
    assert pencilmark.solve_batch(puzzles[:0]).solution.shape == puzzles[:0].shape
    from_lists = pencilmark.solve_batch(pa.array(puzzles.tolist()))
    assert from_lists["solution"].to_pylist() == [
        line(rows) for rows in MADE.solution[::-1].tolist()
    ]


def test_a_number_out_of_range_spoils_only_its_own_row() -> None:
    puzzles = MADE.grid[:4].astype(np.int32)
    puzzles[1, 0, 0], puzzles[2, 0, 0] = 256, -3
    solved = pencilmark.solve_batch(puzzles)
    assert solved.status.tolist() == ["unique", "invalid", "invalid", "unique"]
    assert np.array_equal(solved.solution[::3], MADE.solution[:4:3])
    assert not solved.solution[1:3].any()
    with pytest.raises(TypeError, match="float64"):
        pencilmark.solve_batch(puzzles / 2)


@pytest.mark.parametrize(("kind", "size"), [("sudoku", 6), ("hitori", 9), ("hitori", "5x7")])
def test_generated_columns_equal_generated_puzzles(kind: str, size: Any) -> None:
    puzzles = pencilmark.generate(kind, count=9, seed=5, size=size)
    made = pencilmark.generate_batch(kind, count=9, seed=5, size=size)
    assert [pencilmark.Puzzle(text) for text in made.puzzle] == puzzles
    assert made.solution.tolist() == [puzzle.solution for puzzle in puzzles]
    assert made.rating.tolist() == [puzzle.rating for puzzle in puzzles]
    assert np.array_equal(pencilmark.solve_batch(made.grid).solution, made.solution)


def test_skyscrapers_are_solved_from_their_clues() -> None:
    made = pencilmark.generate_batch("skyscrapers", count=30, seed=5, size=5, clues="all")
    bare = ~made.grid.any(axis=(1, 2))
    solved = pencilmark.solve_batch(made.clues[bare], kind="skyscrapers")
    assert bare.any()
    assert np.array_equal(solved.solution, made.solution[bare])


def test_a_puzzle_that_was_not_found_is_a_row_that_says_so() -> None:
    made = pencilmark.generate_batch("sudoku", count=1, seed=1, size=4, level="expert", to="arrow")
    [row] = made.to_pylist()
    assert (row["id"], row["status"], row["puzzle"]) == (0, "unknown", None)
    assert row["reason"].startswith("found no expert 4x4 sudoku")


def test_no_python_object_is_made_for_each_puzzle() -> None:
    puzzles = np.tile(MADE.grid, (100, 1, 1))
    tracemalloc.start()
    solved = pencilmark.solve_batch(puzzles)
    blocks = len(tracemalloc.take_snapshot().traces)
    tracemalloc.stop()
    assert len(solved.status) == 30_000
    assert blocks < 1000


@pytest.mark.parametrize(
    "endless",
    [
        lambda: pencilmark.count("." * 81, limit=0),
        lambda: pencilmark.count_batch(np.zeros((1000, 81), np.uint8), limit=0),
        lambda: pencilmark.canonical_batch(np.zeros((10**6, 81), np.uint8)),
        lambda: pencilmark.generate_batch("sudoku", count=10**15, seed=1, level="expert"),
    ],
)
def test_ctrl_c_stops_work_that_would_never_end(endless: Callable[[], object]) -> None:
    # The timer's thread can run only if the call has released the GIL.
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        endless()
    signal.signal(signal.SIGINT, previous)
