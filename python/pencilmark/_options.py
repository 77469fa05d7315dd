"""The keyword arguments that several calls share."""

import json
import operator
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from . import _engine


class ReadOptions(TypedDict, total=False):
    """The command's `--kind`, `--from` and (as False) `--no-spare-shading`."""

    kind: str | None
    from_: str | None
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
    symmetry: str | None
    box: str | tuple[int, int] | None
    jigsaw: bool
    diagonal: bool
    pattern: str | Sequence[Sequence[int]] | None
    clues: str | None


def _split(options: Mapping[str, Any], known: type) -> tuple[_engine.Engine, dict[str, Any]]:
    rest = dict(options)
    for name in rest.keys() - known.__annotations__.keys():
        choices = ", ".join(known.__annotations__)
        raise TypeError(f"unexpected keyword argument {name!r}: the options are {choices}")
    own = {name: rest.pop(name) for name in EngineOptions.__annotations__ if name in rest}
    return _engine.Engine(**own), rest


def for_reading(options: Options) -> tuple[_engine.Engine, _engine.Reading]:
    engine, rest = _split(options, Options)
    return engine, _engine.Reading(**rest)


def for_order(kind: str, options: OrderOptions) -> tuple[_engine.Engine, str]:
    engine, rest = _split(options, OrderOptions)
    return engine, to_json({"kind": kind, **rest})


def natural(name: str, number: int) -> int:
    if not 0 <= operator.index(number) < 2**64:
        raise ValueError(f"{name}: expected a number from 0 to 2**64 - 1, not {number}")
    return operator.index(number)


def seed_or_random(seed: int | None) -> int:
    # 53 bits pass unharmed through any program that reads JSON.
    return secrets.randbits(53) if seed is None else natural("seed", seed)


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
