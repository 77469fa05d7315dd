"""Reads a book back with Poppler, and checks it as a printer and a reader would.

Usage: check_book.py BOOK.pdf WIDTH HEIGHT PUZZLES LEAST_TYPE, with the size in inches.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

DPI = 96
# The least inside margin in inches, by the most pages that it serves.
GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}


def run(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def check_size(book: str, width: float, height: float) -> int:
    sizes = re.findall(r"size: +([\d.]+) x ([\d.]+) pts", run("pdfinfo", "-l", "9999", book))
    assert {(float(w) / 72, float(h) / 72) for w, h in sizes} == {(width, height)}, sizes
    assert len(sizes) >= 24, len(sizes)
    assert len(sizes) % 2 == 0, len(sizes)
    return len(sizes)


def check_fonts(book: str) -> None:
    """Each is embedded, is cut down, and maps back to characters."""
    fonts = run("pdffonts", book).splitlines()[2:]
    assert fonts
    assert all("yes yes yes" in font for font in fonts), fonts


def margins(picture: bytes) -> tuple[float, float, float, float] | None:
    """The paper with no ink to the left, to the right, above and below, in inches."""
    _, size, _, pixels = picture.split(b"\n", 3)
    width, height = map(int, size.split())
    rows = [pixels[y * width : (y + 1) * width] for y in range(height)]
    inked = [y for y, row in enumerate(rows) if row.strip(b"\xff")]
    if not inked:
        return None
    left = width - max(len(row.lstrip(b"\xff")) for row in rows)
    right = width - max(len(row.rstrip(b"\xff")) for row in rows)
    return left / DPI, right / DPI, inked[0] / DPI, (height - 1 - inked[-1]) / DPI


def check_margins(book: str, pages: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        run("pdftoppm", "-gray", "-r", str(DPI), book, f"{folder}/page")
        found = [margins(page.read_bytes()) for page in sorted(Path(folder).iterdir())]
    assert len(found) == pages
    rights, lefts = [it for it in found[0::2] if it], [it for it in found[1::2] if it]
    inside = min(it[0] for it in rights), min(it[1] for it in lefts)
    outside = min(it[1] for it in rights), min(it[0] for it in lefts)
    ends = min(min(it[2:]) for it in rights + lefts)
    assert min(inside) >= next(g for most, g in GUTTERS.items() if pages <= most), inside
    assert min(*outside, ends) >= 0.25, (outside, ends)
    is_mirrored = all(abs(a - b) < 0.03 for a, b in (inside, outside))
    assert is_mirrored, (inside, outside)
    assert min(inside) > max(outside), (inside, outside)
    print(f"{pages} pages; margins: {min(inside):.2f} in inside, {min(outside):.2f} outside")


def check_lines(book: str) -> None:
    widths = re.findall(r"^([\d.]+) w$", run("pdftops", book, "-"), re.MULTILINE)
    assert min(map(float, widths)) >= 0.75, sorted(set(widths))


def check_text(book: str, puzzles: int, least_type: float) -> None:
    xml = run("pdftohtml", "-xml", "-stdout", "-i", "-zoom", "3", book)
    document = ElementTree.fromstring(xml)
    sizes = [float(font.attrib["size"]) / 3 for font in document.iter("fontspec")]
    assert min(sizes) >= least_type, sorted(sizes)

    pages = ["", *run("pdftotext", "-raw", book, "-").split("\f")]
    pointers = re.findall(
        r"Puzzle (\d+)\b(?:(?!Puzzle \d).)*?Solution on page (\d+)", "".join(pages), re.S
    )
    assert [int(number) for number, _ in pointers] == list(range(1, puzzles + 1))
    for number, page in pointers:
        assert re.search(rf"Puzzle {number}\b", pages[int(page)]), (number, page)
        assert "Solution on page" not in pages[int(page)], (number, page)

    bookmarks = {item.text or "": int(item.attrib["page"]) for item in document.iter("item")}
    chapters = [page for page, text in enumerate(pages) if re.search(r"^Chapter \d", text, re.M)]
    assert chapters
    assert all(page % 2 == 1 for page in chapters), chapters
    assert set(chapters) <= set(bookmarks.values()), bookmarks
    contents = " ".join(pages[bookmarks.pop("Contents")].split())
    for title, page in bookmarks.items():
        assert title in " ".join(pages[page].split()), title
        assert f"{title} {page}" in contents, title


def main(book: str, width: str, height: str, puzzles: str, least_type: str) -> None:
    check_margins(book, check_size(book, float(width), float(height)))
    check_fonts(book)
    check_lines(book)
    check_text(book, int(puzzles), float(least_type))


if __name__ == "__main__":
    main(*sys.argv[1:])
