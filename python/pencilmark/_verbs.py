"""The command's verbs, for one puzzle. Each releases the GIL and stops on Ctrl-C."""

from __future__ import annotations

import operator
import secrets
from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from . import _engine
from ._options import Options, OrderOptions, ReadOptions, for_order, limit_or_none, reading, request
from ._puzzle import Generated, PuzzleLike, Text, answer_text, encoded, record_of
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
    TrueCandidates,
    Verdict,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

R = TypeVar("R", bound=Result)
Names: TypeAlias = str | Iterable[str]


def solve(
    puzzle: PuzzleLike,
    *,
    any: bool = False,
    logic_only: bool = False,
    explain: bool = False,
    **options: Unpack[Options],
) -> Verdict:
    """A solution, and whether it is the only one.

    `any` stops at the first solution, `logic_only` never guesses, and `explain` adds the steps.
    """
    if any and (logic_only or explain):
        raise ValueError("any cannot be used with logic_only or explain")
    return _ask(Verdict, "solve", puzzle, options, any=any, logic_only=logic_only, explain=explain)


def check(puzzle: PuzzleLike, answer: Text | None = None, **options: Unpack[Options]) -> Verdict:
    """Whether the puzzle is proper (`unique`) or, given an answer, whether that is `correct`."""
    return _ask(Verdict, "check", puzzle, options, answer=_board(answer))


def count(
    puzzle: PuzzleLike,
    *,
    limit: int | None = 1_000_000,
    list: bool = False,
    **options: Unpack[Options],
) -> Count:
    """How many solutions, up to `limit` (0 or None for no limit), and with `list` which."""
    return _ask(Count, "count", puzzle, options, limit=limit_or_none(limit) or 0, list=list)


def inspect(puzzle: PuzzleLike, **options: Unpack[Options]) -> Inspection:
    """The clues, their symmetry and those that could go."""
    return _ask(Inspection, "inspect", puzzle, options)


def candidates(puzzle: PuzzleLike, **options: Unpack[Options]) -> TrueCandidates:
    """The values that each cell has in at least one solution."""
    return _ask(TrueCandidates, "candidates", puzzle, options)


def repair(
    puzzle: PuzzleLike,
    *,
    symmetry: str | None = None,
    seed: int | None = None,
    **options: Unpack[Options],
) -> Revision:
    """A small change that makes an improper puzzle proper."""
    return _ask(Revision, "repair", puzzle, options, symmetry=symmetry, seed=seed)


def minimize(
    puzzle: PuzzleLike,
    *,
    symmetry: str | None = None,
    seed: int | None = None,
    level: str | None = None,
    **options: Unpack[Options],
) -> Revision:
    """The puzzle without the clues that it does not need, and no harder than `level`."""
    return _ask(Revision, "minimize", puzzle, options, symmetry=symmetry, seed=seed, level=level)


def scan(puzzle: PuzzleLike, **options: Unpack[Options]) -> Scan:
    """The puzzle and the player's entries in a photo or a screenshot, given as a path or bytes."""
    return _ask(Scan, "scan", puzzle, options)


def rate(puzzle: PuzzleLike, **options: Unpack[Options]) -> Difficulty:
    """How hard the puzzle is."""
    return _ask(Difficulty, "rate", puzzle, options)


def explain(
    puzzle: PuzzleLike,
    progress: Text | None = None,
    *,
    marks: str = "complete",
    ladder: str = "classic",
    without: Names | None = None,
    draft: bool = False,
    summary: bool = False,
    **options: Unpack[Options],
) -> Explanation:
    """Every step that a person would take, from the start or from a player's `progress`.

    `ladder` is `classic` or `modern`, and `without` names techniques or families to do without.
    `draft` assumes nothing about the number of solutions. `summary` counts the steps by technique.
    """
    teaching = _teaching(progress, marks, ladder, without)
    return _ask(Explanation, "explain", puzzle, options, **teaching, draft=draft, summary=summary)


def hint(
    puzzle: PuzzleLike,
    progress: Text | None = None,
    *,
    reveal: bool = False,
    stage: str = "technique",
    marks: str = "complete",
    ladder: str = "classic",
    without: Names | None = None,
    all: bool = False,
    technique: Names | None = None,
    **options: Unpack[Options],
) -> Hint:
    """The mistakes in a player's `progress`, or else the steps to the next entry.

    `stage` is how much to give away: `where`, `technique` or, as with `reveal`, `move`. With
    `marks="notes"` pencil marks prove nothing. `all` lists every step that applies now, and
    `technique` those of one technique or family. The rest are as in `explain`.
    """
    own = {"reveal": reveal, "stage": stage, "all": all, "technique": _names(technique)}
    return _ask(Hint, "hint", puzzle, options, **_teaching(progress, marks, ladder, without), **own)


def score(puzzle: PuzzleLike, answer: Text | None, **options: Unpack[ReadOptions]) -> Score:
    """1.0 if the last board in a free text obeys the puzzle's rules, and otherwise 0.0.

    No text raises an error, and none is taken for a path.
    """
    record = record_of(puzzle, reading(options))
    try:
        reply = _engine.judge(record, encoded(answer).decode(errors="replace"))
    except _engine.ReadError as error:
        return Score._of("invalid", error.reason)
    verdict = Verdict._from_json(reply, None)
    return Score._of(verdict.status, verdict.reason)


def generate(
    kind: str,
    *,
    count: int = 1,
    seed: int | None = None,
    start: int = 0,
    distinct: bool = False,
    rate: bool = True,
    **options: Unpack[OrderOptions],
) -> list[Generated]:
    """New puzzles, each with one solution, numbered from `start`.

    `kind` may also be "killer", "calcudoku" or "futoshiki".

    A puzzle depends only on the order, the seed and its number. `distinct` drops those that are
    an earlier one in disguise. An order that cannot be met raises `Unmet`.
    """
    # 53 bits pass unharmed through any program that reads JSON.
    seed = secrets.randbits(53) if seed is None else operator.index(seed)
    engine = for_order(
        kind, options, seed=seed, start=start, count=count, distinct=distinct, rate=rate
    )
    return [Generated._made(record, text, seed) for record, text in _engine.generate(engine)]


def _ask(result: type[R], verb: str, puzzle: PuzzleLike, options: Options, **own: object) -> R:
    engine = request(verb, options, Options, **own)
    return result._from_json(*_engine.ask(engine, record_of(puzzle, engine.reading)))


def _teaching(
    progress: Text | None, marks: str, ladder: str, without: Names | None
) -> dict[str, object]:
    board, names = _board(progress), _names(without)
    return {"progress": board, "marks": marks, "ladder": ladder, "without": names}


def _names(names: Names | None) -> list[str]:
    return [names] if isinstance(names, str) else [*(names or ())]


def _board(source: Text | None) -> str | None:
    return None if source is None else answer_text(source)
