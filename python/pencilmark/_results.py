"""Results, with the fields of the command's JSON. A field that does not apply is None.

Rows and columns in steps, mistakes and violations count from 1.
"""

from __future__ import annotations

import json
from collections import UserList
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ._puzzle import Rows

if TYPE_CHECKING:
    from typing_extensions import Self

# As lists, a cell takes some twenty bytes. Past this many cells, solutions stay at a byte a cell.
_MOST_CELLS_UNPACKED = 1 << 20


def _without_nulls(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: value for name, value in fields if value is not None}


class _Solutions(UserList[Rows]):
    """A list held as one array. Reading makes rows as needed; any other use unpacks it all."""

    def __init__(self, items: Any = ()) -> None:
        self._packed = items
        if not isinstance(items, np.ndarray):
            super().__init__([*items])

    @cached_property
    def data(self) -> list[Rows]:  # type: ignore[override]
        return list(self._packed.tolist())

    def __len__(self) -> int:
        return len(vars(self).get("data", self._packed))

    def __getitem__(self, index: Any) -> Any:
        return self.data[index] if "data" in vars(self) else self._packed[index].tolist()

    def __copy__(self) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        return f"<{len(self)} solutions>"


@dataclass(frozen=True, kw_only=True)
class Violation:
    """A broken rule, and the cells at fault. A variant's `constraint` is numbered from 1."""

    rule: str
    constraint: int | None = None
    cells: list[list[int]]
    text: str


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction. `place` and `remove` are lists of `[row, column, value]`."""

    technique: str
    title: str
    rating: float
    text: str
    place: list[list[int]]
    remove: list[list[int]]
    premises: dict[str, Any]
    manual: str | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Result:
    """What any verb may say. An improper puzzle gets these fields and none of the verb's own.

    If the puzzle is from a picture, `doubtful` lists the places that may be misread.
    """

    id: str | float | None = None
    status: str
    solution: Rows | None = None
    other: Rows | None = None
    reason: str | None = None
    violations: list[Violation] | None = None
    doubtful: list[list[str | int]] | None = None

    @classmethod
    def _from_json(cls, text: str, solutions: NDArray[np.uint8] | None) -> Self:
        fields = json.loads(text)
        for name, part in (("violations", Violation), ("steps", Step)):
            if fields.get(name):
                fields[name] = [part(**each) for each in fields[name]]
        if "step" in fields:
            fields["step"] = Step(**fields["step"])
        if solutions is not None:
            is_short = solutions.size <= _MOST_CELLS_UNPACKED
            fields["solutions"] = solutions.tolist() if is_short else _Solutions(solutions)
        return cls(**fields)

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON, without the fields that are null."""
        fields = asdict(self, dict_factory=_without_nulls)
        return fields | {"solutions": [*fields["solutions"]]} if "solutions" in fields else fields

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in vars(self).items() if value is not None)
        return f"{type(self).__name__}({', '.join(fields)})"


@dataclass(frozen=True, kw_only=True, repr=False)
class Difficulty(Result):
    """From `rate`."""

    rating: float | None = None
    level: str | None = None
    hardest: str | None = None
    effort: int | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Explanation(Difficulty):
    """From `explain`.

    `board` and `candidates` show where the steps stop, if that is short of the solution.
    """

    steps: list[Step] | None = None
    summary: dict[str, int] | None = None
    board: Rows | None = None
    candidates: list[Rows] | None = None
    mistakes: list[list[int]] | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Verdict(Explanation):
    """From `solve` and `check`.

    `board` and `candidates` show where logic stalled, and `blanks` what an answer leaves open.
    """

    blanks: list[list[int]] | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Count(Result):
    """From `count`. It is not `exact` if the limit or the time cut it short."""

    count: int
    exact: bool
    solutions: list[Rows] | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Inspection(Result):
    """From `inspect`. `redundant` has the clues that could go, and is not `exact` if cut short."""

    kind: str
    rows: int
    columns: int
    clue_count: int
    symmetry: list[str]
    redundant: list[list[str | int]] | None = None
    exact: bool
    puzzle: dict[str, Any]


@dataclass(frozen=True, kw_only=True, repr=False)
class TrueCandidates(Result):
    """From `candidates`. If it is not `exact`, the time ran out and values may be missing."""

    candidates: list[Rows]
    exact: bool


@dataclass(frozen=True, kw_only=True, repr=False)
class Revision(Result):
    """From `repair` and `minimize`. `status` is that of the old puzzle, and `solution` of the new.

    A clue is `[row, column, number]`, `[side, place, number]`, or a dictionary for a constraint or
    for a cell's pencil marks. `text` has the changes in words, or why there is no new `puzzle`.
    """

    conflict: list[Any] | None = None
    text: str
    add: list[Any]
    drop: list[Any]
    exact: bool
    puzzle: dict[str, Any] | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Hint(Result):
    """From `hint`: `text` for the player, and either `mistakes`, or where to `look` and `steps`.

    `step` is the one to look for. `why` says why the first mistake is one, if that is revealed.
    """

    text: str | None = None
    mistakes: list[list[int]] | None = None
    look: list[list[str | int]] | None = None
    step: Step | None = None
    steps: list[Step] | None = None
    why: dict[str, Any] | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Scan(Result):
    """From `scan`. `crossings` has the x and y in pixels of each point where grid lines cross."""

    puzzle: dict[str, Any]
    entries: Rows
    crossings: list[Rows]


class Score(float):
    """1.0 for a right answer and 0.0 for any other.

    `status` is `correct`, `wrong`, `incomplete`, or `invalid` if no answer was found.
    """

    status: str
    reason: str | None

    @classmethod
    def _of(cls, status: str, reason: str | None) -> Self:
        score = cls(status == "correct")
        score.status, score.reason = status, reason
        return score
