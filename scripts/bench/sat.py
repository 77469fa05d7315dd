"""A Sudoku with square boxes, given to CaDiCaL."""

import itertools
import math
from collections import defaultdict
from pathlib import Path

from .race import run


def clauses(givens: list[list[int]]) -> list[list[int]]:
    """The direct encoding: a variable for each candidate, with a clause for each pair of rivals."""
    size, box = len(givens), math.isqrt(len(givens))

    def needs(row: int, column: int, digit: int) -> list[tuple[int, int, int]]:
        houses = [row, column, row // box * box + column // box]
        return [(3, row, column), *((sort, house, digit) for sort, house in enumerate(houses))]

    cells = list(itertools.product(range(size), repeat=2))
    met = {need for r, c in cells if givens[r][c] for need in needs(r, c, givens[r][c])}
    every = [needs(r, c, digit) for r, c in cells for digit in range(1, size + 1)]
    suppliers = defaultdict(list)
    for variable, candidate in enumerate(filter(met.isdisjoint, every), 1):
        for need in candidate:
            suppliers[need].append(variable)
    groups = [suppliers[need] for need in sorted(set(itertools.chain(*every)) - met)]
    pairs = {pair for group in groups for pair in itertools.combinations(group, 2)}
    return groups + [[-one, -other] for one, other in sorted(pairs)]


def verdict(givens: list[list[int]], scratch: Path) -> tuple[str, float]:
    """The status, and the CPU time of a run for one solution and of a run for another."""
    formula, seconds = clauses(givens), 0.0
    variables = max((max(clause) for clause in formula if clause), default=0)
    problem, answer = scratch / "sudoku.cnf", scratch / "answer"
    for status in ("none", "unique"):
        body = "".join(f"{' '.join(map(str, clause))} 0\n" for clause in formula)
        problem.write_text(f"p cnf {variables} {len(formula)}\n{body}")
        seconds += run(["cadical", "-q", problem], output=answer).cpu
        lines = answer.read_text().splitlines()
        if "s UNSATISFIABLE" in lines:
            return status, seconds
        values = [int(word) for line in lines if line[0] == "v" for word in line.split()[1:]]
        formula.append([-value for value in values if value > 0])
    return "multiple", seconds
