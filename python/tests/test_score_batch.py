"""`score_batch`, against `score` and against counting cells."""

from typing import Any

import numpy as np
import polars as pl
import pyarrow as pa
import pytest

import pencilmark

SUDOKU, RIGHT = ".1.....23.....3.", "2143 4312 3421 1234"
HITORI = "1 1 1 4 / 1 4 2 3 / 3 3 2 1 / 4 2 1 3"
CASES = [
    (SUDOKU, f"So the answer is {RIGHT}.", 1.0),
    (SUDOKU, "2143 4312 3421 1233", 11 / 12),
    (SUDOKU, "2143 4312 3... ..3.", 6 / 12),
    (SUDOKU, SUDOKU, 0.0),
    # Every open cell is right, but a given is changed.
    (SUDOKU, "2243 4312 3421 1234", 12 / 13),
    (SUDOKU, "I give up.", 0.0),
    (SUDOKU, None, 0.0),
    ("." * 16, RIGHT, 1.0),
    ("." * 16, "1234 1234 1234 1234", None),
    ("2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1", "1342 4213 3421 2143", 14 / 16),
    (HITORI, "1010 0000 1010 0001", 1.0),
    (HITORI, "1010 0000 1010 0000", 15 / 16),
]
PUZZLES, ANSWERS, SHARES = map(list, zip(*CASES, strict=True))


@pytest.mark.parametrize("threads", [1, 3])
def test_rows_equal_the_single_scores(threads: int) -> None:
    rows = pencilmark.score_batch(pa.array(PUZZLES * 9), ANSWERS * 9, threads=threads).to_pylist()
    for row, (puzzle, answer, share) in zip(rows, CASES * 9, strict=True):
        one = pencilmark.score(puzzle, answer or "")
        assert row == {
            "score": one,
            "cells_right": share,
            "status": one.status,
            "reason": one.reason,
        }


def test_the_share_is_that_of_the_open_cells_that_agree_with_the_solution() -> None:
    made = pencilmark.generate_batch("sudoku", count=200, seed=1, rate=False)
    is_open, random = made.grid == 0, np.random.default_rng(1)
    is_spoilt = is_open & (random.random(is_open.shape) < 0.03)
    answers = np.where(is_spoilt, made.solution % 9 + 1, made.solution)
    shares = 1 - is_spoilt.sum(axis=(1, 2)) / is_open.sum(axis=(1, 2))
    for given in answers, answers.reshape(-1, 81), answers.tolist(), pa.array(answers.tolist()):
        scored = pencilmark.score_batch(made.grid, given)
        assert scored.cells_right == pytest.approx(shares)
        assert scored.score.tolist() == (shares == 1).tolist()
    assert 10 < scored.score.sum() < 190


def test_a_table_may_hold_the_answers() -> None:
    columns: dict[str, Any] = {"puzzle": PUZZLES, "answer": ANSWERS, "other": [RIGHT] * len(CASES)}
    for table in pa.table(columns), pl.DataFrame(columns), pa.table(columns).to_reader():
        scored = pencilmark.score_batch(table)
        assert scored.column_names == [*columns, "score", "cells_right", "status", "reason"]
        assert scored["cells_right"].to_pylist() == SHARES
    assert pencilmark.score_batch(pa.table(columns), "other")["score"][1].as_py() == 1.0


def test_an_unreadable_puzzle_has_no_score_and_spoils_no_other_row() -> None:
    scored = pencilmark.score_batch(["?", SUDOKU], [RIGHT, b"\xff " + RIGHT.encode()])
    assert np.array_equal(scored.score, [np.nan, 1.0], equal_nan=True)
    assert (scored.status[0], scored.reason[0][:11]) == ("invalid", "the puzzle:")
    assert len(pencilmark.score_batch([], []).score) == 0


def test_answers_that_do_not_fit_are_refused() -> None:
    with pytest.raises(ValueError, match="1 puzzles and 2 answers"):
        pencilmark.score_batch([SUDOKU], [RIGHT, RIGHT])
    with pytest.raises(TypeError, match="one for each puzzle"):
        pencilmark.score_batch([SUDOKU], RIGHT)
    with pytest.raises(ValueError, match="no column 'answer'"):
        pencilmark.score_batch(pa.table({"puzzle": [SUDOKU]}))
    with pytest.raises(TypeError, match="masked"):
        pencilmark.score_batch([HITORI], np.ma.array(np.ones((1, 4, 4), int), mask=True))
