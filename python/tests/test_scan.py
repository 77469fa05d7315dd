"""Pictures, which the command draws."""

import subprocess
from pathlib import Path

import pytest

import pencilmark

PUZZLE = ".1.....23.....3."


@pytest.fixture
def picture(tmp_path: Path) -> Path:
    path = tmp_path / "board.png"
    subprocess.run(["pencilmark", "print", PUZZLE, "--bare", "-o", path], check=True)
    return path


def test_scan_reads_a_path_or_bytes(picture: Path) -> None:
    for source in (picture, str(picture), picture.read_bytes()):
        scan = pencilmark.scan(source)
        assert (scan.status, scan.doubtful, scan.entries) == ("unique", [], [[0] * 4] * 4)
        assert pencilmark.Puzzle(scan.puzzle) == pencilmark.Puzzle(PUZZLE)


def test_other_verbs_take_a_picture_and_pass_on_its_doubts(picture: Path) -> None:
    hint = pencilmark.hint(picture)
    assert (hint.text, hint.doubtful) == (pencilmark.hint(PUZZLE).text, [])
    assert pencilmark.hint(PUZZLE).doubtful is None


def test_what_is_no_whole_picture_is_refused(picture: Path) -> None:
    with pytest.raises(pencilmark.ReadError, match="cannot read the picture"):
        pencilmark.scan(picture.read_bytes()[:100])
    with pytest.raises(ValueError, match="takes a picture"):
        pencilmark.scan(PUZZLE)
    with pytest.raises(FileNotFoundError):
        pencilmark.scan("absent.jpg")
