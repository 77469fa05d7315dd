"""Every kind of column is read as the puzzles that it holds, or refused."""

from typing import Any

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc
import pytest
from ray.data.extensions import ArrowTensorArray

import pencilmark

SUDOKUS = pencilmark.generate_batch("sudoku", count=3, seed=1)
TEXTS = [*SUDOKUS.puzzle.tolist(), None, str(SUDOKUS.puzzle[0])]


def lines(boards: Any) -> list[str]:
    return ["".join(map(str, board.ravel())) for board in boards]


def solutions(puzzles: Any, **options: Any) -> list[str | None]:
    return list(pencilmark.solve_batch(puzzles, **options)["solution"].to_pylist())


@pytest.mark.parametrize(
    "column",
    [
        pa.array(TEXTS, pa.string_view()).dictionary_encode(),
        pa.array(TEXTS, pa.binary_view()).dictionary_encode(),
        pa.chunked_array([pa.array(part).dictionary_encode() for part in (TEXTS[:2], TEXTS[2:])]),
        pc.run_end_encode(pa.array(TEXTS)),
        pc.run_end_encode(pa.array(["before", *TEXTS]))[1:],
        pa.array(TEXTS, pa.json_()),
        pa.array(TEXTS, pa.binary(81)),
        pl.Series(TEXTS),
        pl.Series(TEXTS, dtype=pl.Categorical),
        pl.Series(TEXTS, dtype=pl.Enum(SUDOKUS.puzzle.tolist())),
        pl.DataFrame({"puzzle": TEXTS}, schema={"puzzle": pl.Categorical}),
        pd.Series(TEXTS, dtype="category"),
        pd.DataFrame({"puzzle": TEXTS}),
        pa.record_batch({"puzzle": TEXTS}),
    ],
)
def test_texts_in_any_encoding(column: Any) -> None:
    wanted = lines(SUDOKUS.solution)
    assert solutions(column) == [*wanted, None, wanted[0]]


# Flat, the first would be taken for Skyscrapers clues and the second for a Sudoku.
@pytest.mark.parametrize(("kind", "size"), [("sudoku", 4), ("hitori", 9), ("hitori", "4x6")])
def test_boards_keep_their_shape_in_any_type(kind: str, size: Any) -> None:
    made = pencilmark.generate_batch(kind, count=3, seed=1, size=size)
    wanted, tensors = lines(made.solution), pa.FixedShapeTensorArray.from_numpy_ndarray(made.grid)
    for column in [
        tensors,
        pa.chunked_array([tensors[:1], tensors[1:]]),
        pa.table({"puzzle": tensors}),
        pa.DictionaryArray.from_arrays([2, 1, 0], pa.array(made.grid[::-1].tolist())),
        pa.array(made.grid.tolist(), pa.list_view(pa.large_list(pa.int16()))),
        pl.Series(made.grid),
        ArrowTensorArray.from_numpy(made.grid),
    ]:
        assert solutions(column) == wanted, column
    assert solutions(tensors.take([0, None, 2])) == [wanted[0], None, wanted[2]]
    assert solutions(tensors[:0]) == solutions(pa.chunked_array([], tensors.type)) == []

    by_column = made.grid.transpose(0, 2, 1)
    permuted = pa.fixed_shape_tensor(pa.uint8(), by_column.shape[1:], permutation=[1, 0])
    storage = pa.array(by_column.reshape(3, -1).tolist(), permuted.storage_type)
    assert solutions(pa.ExtensionArray.from_storage(permuted, storage)) == wanted


def test_column_names_a_field_of_a_stream_or_of_structs() -> None:
    table = pa.table({"puzzle": ["." * 81] * 3, "quiz": SUDOKUS.puzzle})
    for puzzles in table.to_reader(), table.to_struct_array():
        assert solutions(puzzles, column="quiz") == lines(SUDOKUS.solution)


def test_a_masked_cell_is_a_blank_and_a_masked_text_is_missing() -> None:
    for shape in (3, 9, 9), (3, 81):
        masked = np.ma.array(SUDOKUS.solution, mask=SUDOKUS.grid == 0).reshape(shape)
        assert pencilmark.rate_batch(masked).rating.tolist() == SUDOKUS.rating.tolist()
        assert pencilmark.Puzzle(masked[0]).to_line() == SUDOKUS.puzzle[0]
    for dtype in "U81", "S81", object:
        texts = np.ma.array(SUDOKUS.puzzle.astype(dtype), mask=[False, True, False])
        assert pencilmark.solve_batch(texts).status.tolist() == ["unique", "invalid", "unique"]


def test_the_largest_unsigned_number_is_no_blank() -> None:
    boards = SUDOKUS.grid.astype(np.uint64)
    boards[1][boards[1] == 0] = 2**64 - 1
    assert pencilmark.solve_batch(boards).status.tolist() == ["unique", "invalid", "unique"]


@pytest.mark.parametrize(
    "column",
    [
        pa.array([1, 2]),
        pa.array([1.5]).dictionary_encode(),
        pa.FixedShapeTensorArray.from_numpy_ndarray(SUDOKUS.grid / 2),
        pa.FixedShapeTensorArray.from_numpy_ndarray(SUDOKUS.grid.reshape(3, 3, 3, 9)),
        SUDOKUS.grid == 0,
    ],
)
def test_what_holds_no_puzzles_is_refused(column: Any) -> None:
    with pytest.raises(TypeError, match="expected"):
        pencilmark.solve_batch(column)
