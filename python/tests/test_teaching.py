"""`hint` and `explain`, by a choice of techniques."""

import pytest

import pencilmark

SUDOKU = ".1.....23.....3."


def test_entering_what_the_hints_place_finishes_a_hard_puzzle() -> None:
    [puzzle] = pencilmark.generate("sudoku", technique="wxyz-wing", seed=1)
    board, used = puzzle.to_dict()["givens"], set()
    while steps := pencilmark.hint(puzzle, board, reveal=True, ladder="modern").steps:
        used |= {step.technique for step in steps}
        [[row, column, value]] = steps[-1].place
        board[row - 1][column - 1] = value
    assert (board, len(used) > 3) == (puzzle.solution, True)


def test_explain_takes_a_board_and_counts_its_steps() -> None:
    whole = pencilmark.explain(SUDOKU, summary=True)
    rest = pencilmark.explain(SUDOKU, "2" + SUDOKU[1:], without=["uniqueness", "x-wing"])
    assert (sum(whole.summary.values()), len(rest.steps), rest.rating) == (12, 11, whole.rating)
    assert pencilmark.explain(SUDOKU, "4" + SUDOKU[1:]).mistakes == [[1, 1]]
    draft = pencilmark.explain("123.............", draft=True)
    assert (draft.status, draft.board[0]) == ("multiple", [1, 2, 3, 4])


def test_marks_may_be_notes_and_a_mistake_is_explained() -> None:
    marked = ". 1 . . / . . . 2 / 3 . . . / 24 . 3 ."
    assert pencilmark.hint(SUDOKU, marked, reveal=True).why["cell"] == [4, 1]
    assert pencilmark.hint(SUDOKU, marked, marks="notes").mistakes is None
    listed = pencilmark.hint(SUDOKU, technique="hidden-single").steps
    assert {step.technique for step in listed} == {"hidden-single"}
    with pytest.raises(ValueError, match="uniqueness"):
        pencilmark.hint(SUDOKU, without="uniqeness")
