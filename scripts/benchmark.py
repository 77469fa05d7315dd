#!/usr/bin/env python3
"""Measures every figure of docs/benchmarks.md, and writes its tables and its chart.

That page says what the script needs, and how to name the peers.
"""

import argparse
import re
import tempfile
from collections.abc import Callable
from pathlib import Path

from bench import chart, generating, jobs, solving
from bench.race import ROOT, Race

PAGE = ROOT / "docs/benchmarks.md"
SECTIONS: dict[str, Callable[[Race], str]] = {
    "machine": jobs.machine,
    "classic": solving.classic,
    "single": solving.single,
    "counting": solving.counting,
    "large": solving.large,
    "recorded": solving.recorded,
    "rating": solving.rating,
    "generating": generating.beside_peers,
    "levels": generating.levels,
    "threads": jobs.threads,
    "jobs": jobs.whole_jobs,
    "slow": jobs.slow_cases,
    "packages": jobs.packages,
}


def with_section(page: str, name: str, text: str) -> str:
    start, end = f"<!-- {name} -->", "<!-- end -->"
    page, count = re.subn(f"(?s){start}.*?{end}", lambda _: f"{start}\n\n{text}\n\n{end}", page)
    assert count == 1, f"the page has no place for {name}"
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", action="append", default=[], metavar="JOB:NAME=COMMAND")
    parser.add_argument("--command", default=str(ROOT / "target/release/pencilmark"))
    parser.add_argument("--corpus", type=Path, default=ROOT.parent / "shared/corpus")
    parser.add_argument(
        "--only", action="append", choices=SECTIONS, help="print, and write nothing"
    )
    args = parser.parse_args()
    page = PAGE.read_text()
    with tempfile.TemporaryDirectory() as scratch:
        race = Race(args.command, args.corpus, Path(scratch), args.peer)
        for name in args.only or SECTIONS:
            text = SECTIONS[name](race)
            print(text, end="\n\n", flush=True)
            page = with_section(page, name, text)
    if not args.only:
        PAGE.write_text(page)
        (ROOT / "docs/speed.svg").write_text(chart.chart(race.bars))


if __name__ == "__main__":
    main()
