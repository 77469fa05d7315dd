"""The command, which is the reference for most results, and a guard round Ray."""

import json
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from typing import Any

import pytest

os.environ.update(RAY_USAGE_STATS_ENABLED="0", AWS_EC2_METADATA_DISABLED="true")
os.environ.pop("RAY_ADDRESS", None)


@pytest.fixture(scope="session")
def command() -> Callable[..., list[dict[str, Any]]]:
    """Runs the `pencilmark` on the PATH, and gives its JSON without the fields that are null."""
    program = shutil.which("pencilmark")
    assert program, "these tests need the command on the PATH"

    def run(*arguments: str, stdin: str = "") -> list[dict[str, Any]]:
        line = [program, *arguments, "--to", "json"]
        printed = subprocess.run(line, input=stdin, capture_output=True, text=True).stdout
        assert printed, f"{line} printed nothing"
        results = [json.loads(result) for result in printed.splitlines()]
        return [{k: v for k, v in result.items() if v is not None} for result in results]

    return run


@pytest.fixture(scope="module")
def own_cluster() -> Iterator[None]:
    """Ends the cluster that a module's tests start."""
    import ray

    yield
    ray.shutdown()
