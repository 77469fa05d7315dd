"""The command's verbs, for one puzzle. Each releases the GIL and stops on Ctrl-C."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _engine
from ._options import (
    Options,
    OrderOptions,
    ReadOptions,
    for_order,
    for_reading,
    limit_or_none,
    natural,
    seed_or_random,
)
from ._puzzle import Generated, PuzzleLike, Text, answer_text, encoded, record_of
from ._results import Count, Difficulty, Explanation, Hint, Score, Verdict

if TYPE_CHECKING:
    from typing_extensions import Unpack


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
    engine, record = _prepare(puzzle, options)
    if logic_only:
        reply = _engine.deduce(engine, record, explain)
    elif explain:
        reply = _engine.explain(engine, record)
    else:
        reply = _engine.solve(engine, record, any)
    return Verdict._from_json(reply, record.id)


def check(puzzle: PuzzleLike, answer: Text | None = None, **options: Unpack[Options]) -> Verdict:
    """Whether the puzzle is proper (`unique`) or, given an answer, whether that is `correct`."""
    if answer is None:
        return solve(puzzle, **options)
    _, record = _prepare(puzzle, options)
    return Verdict._from_json(_engine.judge(record, answer_text(answer), False), record.id)


def count(
    puzzle: PuzzleLike,
    *,
    limit: int | None = 1_000_000,
    list: bool = False,
    **options: Unpack[Options],
) -> Count:
    """How many solutions, up to `limit` (0 or None for no limit), and with `list` which."""
    engine, record = _prepare(puzzle, options)
    return Count._from_json(_engine.count(engine, record, limit_or_none(limit), list), record.id)


def rate(puzzle: PuzzleLike, **options: Unpack[Options]) -> Difficulty:
    """How hard the puzzle is."""
    engine, record = _prepare(puzzle, options)
    return Difficulty._from_json(_engine.rate(engine, record), record.id)


def explain(puzzle: PuzzleLike, **options: Unpack[Options]) -> Explanation:
    """Every step that a person would take."""
    engine, record = _prepare(puzzle, options)
    return Explanation._from_json(_engine.explain(engine, record), record.id)


def hint(
    puzzle: PuzzleLike,
    progress: Text | None = None,
    *,
    reveal: bool = False,
    stage: str = "technique",
    **options: Unpack[Options],
) -> Hint:
    """The mistakes in a player's `progress`, or else the next step.

    `stage` is how much to give away: `where`, `technique` or, as with `reveal`, `move`.
    """
    engine, record = _prepare(puzzle, options)
    board = None if progress is None else answer_text(progress)
    reply = _engine.hint(engine, record, board, "move" if reveal else stage)
    return Hint._from_json(reply, record.id)


def score(puzzle: PuzzleLike, answer: Text | None, **options: Unpack[ReadOptions]) -> Score:
    """1.0 if the last board in a free text obeys the puzzle's rules, and otherwise 0.0.

    No text raises an error, and none is taken for a path.
    """
    record = record_of(puzzle, _engine.Reading(**options))
    try:
        reply = _engine.judge(record, encoded(answer).decode(errors="replace"), True)
    except _engine.ReadError as error:
        return Score._of("invalid", error.reason)
    verdict = Verdict._from_json(reply, record.id)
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

    A puzzle depends only on the order, the seed and its number. `distinct` drops those that are
    an earlier one in disguise. An order that cannot be met raises `Unmet`.
    """
    engine, order = for_order(kind, options)
    seed = seed_or_random(seed)
    request = (order, seed, natural("start", start), natural("count", count), rate)
    made = _engine.generate(engine, request, distinct)
    return [Generated._made(record, text, seed) for record, text in made]


def _prepare(puzzle: PuzzleLike, options: Options) -> tuple[_engine.Engine, _engine.Record]:
    engine, reading = for_reading(options)
    return engine, record_of(puzzle, reading)
