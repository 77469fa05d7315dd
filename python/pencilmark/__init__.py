"""Solves, checks, explains, rates and generates Sudoku, Skyscrapers and Hitori.

The verbs, their options and the fields of their results have the names that they have in the
command and its JSON. The jobs for a Ray cluster are in `pencilmark.ray`.
"""

from . import _engine
from ._batch import (
    canonical_batch,
    count_batch,
    generate_batch,
    rate_batch,
    score_batch,
    solve_batch,
)
from ._columns import Columns
from ._engine import ReadError, Unmet
from ._puzzle import Generated, Puzzle, PuzzleLike, read
from ._results import (
    Count,
    Difficulty,
    Explanation,
    Hint,
    Inspection,
    Result,
    Revision,
    Scan,
    Score,
    Step,
    TrueCandidates,
    Verdict,
    Violation,
)
from ._verbs import (
    candidates,
    check,
    count,
    explain,
    generate,
    hint,
    inspect,
    minimize,
    rate,
    repair,
    scan,
    score,
    solve,
)

__version__ = _engine.VERSION

__all__ = [
    "Columns",
    "Count",
    "Difficulty",
    "Explanation",
    "Generated",
    "Hint",
    "Inspection",
    "Puzzle",
    "PuzzleLike",
    "ReadError",
    "Result",
    "Revision",
    "Scan",
    "Score",
    "Step",
    "TrueCandidates",
    "Unmet",
    "Verdict",
    "Violation",
    "candidates",
    "canonical_batch",
    "check",
    "count",
    "count_batch",
    "explain",
    "generate",
    "generate_batch",
    "hint",
    "inspect",
    "minimize",
    "rate",
    "rate_batch",
    "read",
    "repair",
    "scan",
    "score",
    "score_batch",
    "solve",
    "solve_batch",
]
