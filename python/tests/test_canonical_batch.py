"""`canonical_batch` and `distinct`, against disguises that NumPy makes."""

import itertools
from collections.abc import Callable
from typing import Any

import numpy as np
import pyarrow as pa
import pytest

import pencilmark


def turns(board: Any) -> list[Any]:
    return [np.rot90(side, turn) for side in (board, board.T) for turn in range(4)]


def least_disguise(board: Any) -> str:
    """Of a 4x4 Sudoku, by trying them all."""
    pairs = [(0, 1), (1, 0)], [(2, 3), (3, 2)]
    orders = [[*a, *b] for one, two in (pairs, pairs[::-1]) for a in one for b in two]
    labels = [np.array([0, *digits]) for digits in itertools.permutations([1, 2, 3, 4])]
    boards = (it[rows][:, cols] for it in (board, board.T) for rows in orders for cols in orders)
    least = min(label[it].ravel().tolist() for it in boards for label in labels)
    return "".join(map(str, least)).replace("0", ".")


def test_the_canonical_form_is_the_least_disguise() -> None:
    boards = pencilmark.generate_batch("sudoku", count=60, seed=1, size=4, rate=False).grid
    forms, wanted = pencilmark.canonical_batch(boards, threads=3), list(map(least_disguise, boards))
    assert forms.canonical.tolist() == wanted
    assert forms.first.tolist() == [wanted.index(form) for form in wanted]
    assert 1 < forms.distinct.sum() == len(set(wanted)) < 60


def test_the_form_of_a_9x9_is_the_commands(command: Callable[..., list[dict[str, Any]]]) -> None:
    puzzles = pencilmark.generate_batch("sudoku", count=5, seed=1, rate=False).puzzle
    records = command("convert", "--canonical", stdin="\n".join(puzzles))
    forms = pencilmark.canonical_batch(puzzles).canonical
    assert [pencilmark.Puzzle(form).to_dict() for form in forms] == records


@pytest.mark.parametrize(
    ("kind", "order"),
    [
        ("hitori", {"size": "5x12"}),
        ("sudoku", {"size": 6, "jigsaw": True}),
        ("sudoku", {"diagonal": True}),
        ("sudoku", {"size": 16, "level": "easy"}),
    ],
)
def test_other_boards_are_the_same_when_turned_and_relabelled(kind: str, order: Any) -> None:
    records = []
    for puzzle in pencilmark.generate(kind, count=2, seed=1, rate=False, **order):
        record = puzzle.to_dict()
        del record["size"]
        cells = "grid" if kind == "hitori" else "givens"
        numbers = np.array(record[cells])
        relabelled = np.where(numbers > 0, numbers % max(numbers.shape) + 1, 0)
        regions = turns(np.array(record["regions"])) if "regions" in record else [None] * 8
        records.append(record)
        for board, shapes in zip(turns(relabelled), regions, strict=True):
            records.append({**record, cells: board, "regions": shapes})
    forms = pencilmark.canonical_batch(records)
    assert forms.first.tolist() == [0] * 9 + [9] * 9
    assert set(forms.canonical) == {""}


def test_skyscrapers_are_the_same_when_turned_but_not_when_relabelled() -> None:
    def record(rim: Any) -> dict[str, Any]:
        sides = {"top": rim[0], "bottom": rim[-1], "left": rim[:, 0], "right": rim[:, -1]}
        clues = {side: line[1:-1] for side, line in sides.items()}
        return {"kind": "skyscrapers", "clues": clues, "givens": rim[1:-1, 1:-1]}

    rim = np.zeros((6, 6), int)
    rim[0, 1], rim[2, 0], rim[3, 2] = 2, 3, 1
    rims = [*turns(rim), np.where(rim == 1, 4, rim)]
    assert pencilmark.canonical_batch(list(map(record, rims))).first.tolist() == [0] * 8 + [8]


def test_what_differs_is_never_taken_for_a_repeat() -> None:
    zeros, full = [[0] * 4] * 4, [[[1, 2, 3, 4]] * 4] * 3
    marked = [
        {"kind": "sudoku", "givens": zeros, "candidates": [[marks] * 4, *full]}
        for marks in ([1, 2, 3], [1, 2])
    ]
    diagonal = {"kind": "sudoku", "givens": zeros, "diagonal": True}
    hitori = [{"kind": "hitori", "grid": [[1] * columns] * (4 // columns)} for columns in (2, 4)]
    puzzles = [*marked, diagonal, *hitori, "." * 16, "0 " * 16, "?", "?", marked[0]]
    forms = pencilmark.canonical_batch(puzzles)
    assert forms.first.tolist() == [*range(9), 0]
    assert [reason is not None for reason in forms.reason] == [False] * 7 + [True, True, False]


@pytest.mark.parametrize(("kind", "size"), [("sudoku", 4), ("skyscrapers", 3), ("hitori", 3)])
def test_distinct_keeps_the_puzzles_that_generate_keeps(kind: str, size: int) -> None:
    order: dict[str, Any] = {"count": 150, "seed": 1, "size": size, "distinct": True}
    kept = [(it.id, it.to_line(), it.solution) for it in pencilmark.generate(kind, **order)]
    made = pencilmark.generate_batch(kind, **order)
    assert 1 < len(kept) < 150
    assert list(zip(made.id, made.puzzle, made.solution.tolist(), strict=True)) == kept
    table = pencilmark.generate_batch(kind, to="arrow", **order)
    assert table["id"] == pa.chunked_array([made.id])
