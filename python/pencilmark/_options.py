"""The keyword arguments that several calls share, and the request that a call makes of them."""

import json
import operator
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from . import _engine

_DETECTING = _engine.Engine('{"verb":"read"}', None).reading


class ReadOptions(TypedDict, total=False):
    """The command's `--kind`, `--from`, `--no-other-rules` and (as False) `--no-spare-shading`."""

    kind: str | None
    from_: str | None
    no_other_rules: bool
    spare_shading: bool


class EngineOptions(TypedDict, total=False):
    """The command's `--timeout`, `--simd` and `--threads`."""

    timeout: float | None
    simd: str
    threads: int | None


class Options(ReadOptions, EngineOptions, total=False):
    """What every call that is given puzzles takes."""


class OrderOptions(EngineOptions, total=False):
    """What to generate, as in the options of `pencilmark generate`."""

    size: int | str | tuple[int, int] | None
    level: str | None
    rating: float | str | tuple[float, float] | None
    technique: str | None
    givens: int | str | tuple[int, int] | None
    effort: int | str | tuple[int, int] | None
    constraint: str | Sequence[str] | None
    symmetry: str | None
    box: str | tuple[int, int] | None
    jigsaw: bool
    diagonal: bool
    pattern: str | Sequence[Sequence[int]] | None
    clues: str | None


def request(verb: str, options: Mapping[str, Any], known: type, **own: object) -> _engine.Engine:
    """The engine for a verb, with the shared `options` that `known` allows, and its `own`."""
    for name in options.keys() - known.__annotations__.keys():
        choices = ", ".join(known.__annotations__)
        raise TypeError(f"unexpected keyword argument {name!r}: the options are {choices}")
    fields = {name.removesuffix("_"): value for name, value in options.items()}
    threads, timeout = fields.pop("threads", None), fields.get("timeout")
    if timeout is not None:
        if not timeout > 0:
            raise ValueError("timeout: expected a number of seconds above 0")
        # JSON has no infinity.
        fields["timeout"] = min(float(timeout), 1e300)
    return _engine.Engine(to_json({"verb": verb, **fields, **own}), threads)


def reading(options: ReadOptions) -> _engine.Reading:
    return request("read", options, ReadOptions).reading if options else _DETECTING


def for_reading(options: Options) -> tuple[_engine.Engine, _engine.Reading]:
    engine = request("read", options, Options)
    return engine, engine.reading


def for_order(
    kind: str, options: OrderOptions, *, seed: int, start: int, count: int, **own: bool
) -> _engine.Engine:
    seed, start, count = natural("seed", seed), natural("start", start), natural("count", count)
    numbers = {"seed": seed, "start": start, "count": count}
    return request("generate", options, OrderOptions, kind=kind, **numbers, **own)


def natural(name: str, number: int) -> int:
    if not 0 <= operator.index(number) < 2**64:
        raise ValueError(f"{name}: expected a number from 0 to 2**64 - 1, not {number}")
    return operator.index(number)


def limit_or_none(limit: int | None) -> int | None:
    return natural("limit", limit) if limit else None


def to_json(value: object) -> str:
    """JSON of lists and dictionaries, which may hold NumPy's arrays and numbers."""

    def plain(other: Any) -> Any:
        if isinstance(other, Mapping):
            return dict(other)
        if hasattr(other, "tolist"):
            return other.tolist()
        raise TypeError(f"expected text, rows or a JSON record, not {type(other).__name__}")

    return json.dumps(value, default=plain, separators=(",", ":"))
