"""The keywords and the results' fields are those of the JSON Schema, which Rust's types make."""

import dataclasses
import inspect
import json
from pathlib import Path
from typing import Any

import pytest

import pencilmark
from pencilmark._options import Options, OrderOptions

SCHEMA = Path(__file__).parents[2] / "docs" / "schema.json"
DEFINITIONS = json.loads(SCHEMA.read_text())["definitions"]


def keys(schema: dict[str, Any]) -> set[str]:
    """Every key that an object of this schema may have."""
    if "$ref" in schema:
        return keys(DEFINITIONS[schema["$ref"].rpartition("/")[2]])
    parts = [part for word in ("allOf", "anyOf", "oneOf") for part in schema.get(word, [])]
    return set(schema.get("properties", {})).union(*map(keys, parts))


@pytest.mark.parametrize(
    "verb",
    [
        *["solve", "check", "count", "inspect", "rate", "explain", "hint", "generate"],
        *["candidates", "repair", "minimize", "scan"],
    ],
)
def test_a_verb_has_the_options_and_defaults_of_its_request(verb: str) -> None:
    options = DEFINITIONS[f"{verb.title()}Request"]["properties"]
    own = dict(inspect.signature(getattr(pencilmark, verb)).parameters)
    del own["options"]
    shared = (OrderOptions if verb == "generate" else Options).__annotations__
    ours = {name.removesuffix("_") for name in [*own, *shared]} - {"threads"}
    # A call is given one puzzle, and takes the name from its path.
    assert ours == options.keys() - {"verb", "puzzles", "name", "first"}
    for name in own.keys() - {"puzzle", "kind"}:
        assert own[name].default == options[name].get("default"), name


@pytest.mark.parametrize(
    ("result", "definitions"),
    [
        (pencilmark.Verdict, ["Verdict", "Judgement", "Deduced", "Lesson"]),
        (pencilmark.Count, ["Verdict", "Count", "Listing"]),
        (pencilmark.Difficulty, ["Verdict", "Difficulty"]),
        (pencilmark.Explanation, ["Verdict", "Lesson"]),
        (pencilmark.Hint, ["Verdict", "Advice"]),
        (pencilmark.Inspection, ["Verdict", "Report"]),
        (pencilmark.TrueCandidates, ["Verdict", "TrueCandidates"]),
        (pencilmark.Revision, ["Verdict", "Revision"]),
        (pencilmark.Scan, ["Verdict", "Scan"]),
        (pencilmark.Step, ["Step"]),
        (pencilmark.Violation, ["Violation"]),
    ],
)
def test_a_result_has_the_fields_of_its_replies(result: type, definitions: list[str]) -> None:
    ours = {field.name for field in dataclasses.fields(result)} - {"id", "doubtful"}
    assert ours == set().union(*(keys(DEFINITIONS[name]) for name in definitions))
