"""Puzzles with constraints. Each sample has many solutions without them, and one with them."""

import json
import pickle
from collections.abc import Callable
from typing import Any

import numpy as np
import pyarrow as pa
import pytest

import pencilmark
from pencilmark import Puzzle

Command = Callable[..., list[dict[str, Any]]]

SIGN = {"type": "greater", "cells": [[1, 1], [1, 2]]}
FUTOSHIKI = {"kind": "latin", "size": 2, "givens": [[0, 0], [0, 0]], "constraints": [SIGN]}
THERMO = {"type": "thermo", "cells": [[1, 1], [1, 2], [1, 3], [1, 4]]}
CAGE = {"type": "cage", "cells": [[2, 1]], "sum": 3}
GIVENS = [[0, 0, 0, 0], [0, 0, 1, 0], [2, 0, 4, 0], [0, 0, 0, 0]]
MIXED = {"kind": "sudoku", "size": 4, "givens": GIVENS, "constraints": [THERMO, CAGE]}
SOLUTIONS = ["2112", "1234341221434321"]
RECORDS: list[dict[str, Any]] = [FUTOSHIKI, {**MIXED, "givens": [*GIVENS[:3], [0, 3, 0, 0]]}]


@pytest.mark.parametrize("record", RECORDS)
@pytest.mark.parametrize("verb", ["solve", "check", "count", "inspect"])
def test_a_verb_gives_what_the_command_gives(
    command: Command, record: dict[str, Any], verb: str
) -> None:
    result = getattr(pencilmark, verb)(record)
    assert result.status == "unique"
    assert [result.to_dict()] == command(verb, Puzzle(record).write("json"))
    assert pencilmark.solve({**record, "constraints": []}).status == "multiple"


def test_a_wrong_answer_names_its_constraint() -> None:
    [broken] = pencilmark.check(FUTOSHIKI, [[1, 2], [2, 1]]).violations or []
    assert (broken.constraint, broken.cells) == (1, SIGN["cells"])
    assert pencilmark.score_batch([FUTOSHIKI] * 2, ["12\n21", "21\n12"]).score.tolist() == [0, 1]


@pytest.mark.parametrize("record", RECORDS)
def test_a_puzzle_keeps_its_constraints_in_every_form(record: dict[str, Any]) -> None:
    puzzle = Puzzle(record)
    assert (puzzle.kind, puzzle.constraints) == (record["kind"], record["constraints"])
    assert puzzle != Puzzle({**record, "constraints": []})
    assert pickle.loads(pickle.dumps(puzzle)) == eval(repr(puzzle)) == puzzle
    assert puzzle.to_dict() == record
    for form in ("line", "sdk", "puzzlink"):
        with pytest.raises(ValueError, match="cannot"):
            puzzle.write(form)


def test_a_batch_keeps_the_constraints_in_every_form() -> None:
    puzzles = [Puzzle(record) for record in RECORDS]
    lines = [puzzle.to_line() for puzzle in puzzles]
    forms: list[Any] = [RECORDS, puzzles, np.array(lines), pa.array(lines), pa.array(RECORDS)]
    for form in [*forms, pa.table({"puzzle": RECORDS})]:
        assert np.asarray(pencilmark.solve_batch(form)["solution"]).tolist() == SOLUTIONS
        assert np.asarray(pencilmark.count_batch(form)["count"]).tolist() == [1, 1]


def test_constraints_beside_the_column_of_puzzles_are_not_dropped() -> None:
    for rows in (pa.Table.from_pylist([MIXED]), pa.array([MIXED])):
        with pytest.raises(ValueError, match="the column 'constraints' is not read"):
            pencilmark.solve_batch(rows, column="givens")
        plain = pencilmark.solve_batch(rows, column="givens", no_other_rules=True)
        assert plain["status"].to_pylist() == ["multiple"]


def test_only_equal_variants_are_repeats() -> None:
    lists = [[THERMO, CAGE], [THERMO], [THERMO, {**CAGE, "sum": 4}], [], [THERMO, CAGE]]
    records = [{**MIXED, "constraints": constraints} for constraints in lists]
    forms = pencilmark.canonical_batch([*records, {**MIXED, "kind": "latin"}])
    assert forms.first.tolist() == [0, 1, 2, 3, 0, 5]
    assert [bool(line) for line in forms.canonical] == [False, False, False, True, False, False]


def test_a_variant_is_rated_alone_and_in_a_batch() -> None:
    rated = pencilmark.rate_batch([FUTOSHIKI, ".1.....23.....3."])
    assert rated.status.tolist() == ["unique", "unique"]
    assert rated.level[0] == pencilmark.rate(FUTOSHIKI).level == "easy"


def test_variants_are_generated_alone_and_in_batches() -> None:
    orders: list[tuple[str, dict[str, Any], set[str]]] = [
        ("killer", {"size": 6, "level": "medium"}, {"cage"}),
        ("futoshiki", {"givens": (2, 3)}, {"greater"}),
        ("sudoku", {"size": 6, "constraint": ["thermo", "xv"]}, {"thermo", "xv"}),
    ]
    for kind, order, types in orders:
        made = pencilmark.generate(kind, count=2, seed=1, **order)
        batch = pencilmark.generate_batch(kind, count=2, seed=1, distinct=True, **order)
        assert [Puzzle(line) for line in batch.puzzle] == made
        lines = ["".join(map(str, board.flat)) for board in batch.solution]
        assert pencilmark.solve_batch(batch.puzzle).solution.tolist() == lines
        for line in batch.puzzle:
            assert {it["type"] for it in json.loads(line)["constraints"]} == types
