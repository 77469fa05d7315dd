"""`candidates`, `repair` and `minimize`, against the command."""

from collections.abc import Callable
from typing import Any

import pytest

import pencilmark

Command = Callable[..., list[dict[str, Any]]]

FULL = "2143431234211234"
DRAFTS = [FULL, ".1.....23.......", "1.1....23.....3.", "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 2"]


@pytest.mark.parametrize("draft", DRAFTS)
@pytest.mark.parametrize(
    ("verb", "options"),
    [
        ("candidates", {}),
        ("repair", {"symmetry": "rot180", "seed": 3}),
        ("minimize", {"level": "easy", "seed": 2**63}),
    ],
)
def test_a_verb_gives_what_the_command_does(
    command: Command, draft: str, verb: str, options: dict[str, Any]
) -> None:
    flags = [f"--{name}={value}" for name, value in options.items()]
    assert [getattr(pencilmark, verb)(draft, **options).to_dict()] == command(verb, draft, *flags)


@pytest.mark.parametrize("draft", DRAFTS)
def test_a_repaired_puzzle_can_be_passed_on(draft: str) -> None:
    repaired = pencilmark.repair(draft)
    assert repaired.puzzle is not None
    lesser = pencilmark.minimize(repaired.puzzle)
    assert lesser.puzzle is not None
    assert pencilmark.solve(lesser.puzzle).solution == repaired.solution
