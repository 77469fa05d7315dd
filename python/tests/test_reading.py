"""The ways out of a refusal, saved games and workbooks."""

import pickle
import zipfile
from pathlib import Path
from typing import Any

import pytest

import pencilmark
from pencilmark import Puzzle, ReadError

SMALL = ".1.....23.....3."
SAVED = "[Puzzle]\n.1..\n...2\n3...\n..3.\n[State]\n41..\n...2\n3...\n..34\n"


@pytest.mark.parametrize(
    ("text", "remedies", "advice"),
    [
        (
            f"Killer Sudoku\n{SMALL}",
            [{"no_other_rules": True}],
            "; use no_other_rules=True if it has no further rule",
        ),
        ("1 0 2\n2 1 0", [{"kind": "hitori"}], "; use kind='hitori'"),
        (
            "4 1 4 4\n3 2 3 4\n0 1 1 3\n2 3 2 3",
            [{"kind": "sudoku"}, {"kind": "hitori"}],
            "; use kind='sudoku' or kind='hitori'",
        ),
    ],
)
def test_a_refusal_has_the_keywords_that_get_it_read(
    text: str, remedies: list[dict[str, Any]], advice: str
) -> None:
    with pytest.raises(ReadError) as raised:
        pencilmark.solve(text)
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.remedies == remedies
    assert str(error).endswith(error.reason + advice)
    assert pencilmark.solve_batch([text]).reason[0] == error.reason + advice
    for remedy in remedies:
        [puzzle] = pencilmark.read(text, **remedy)
        status = pencilmark.solve(puzzle).status
        assert pencilmark.solve(text, **remedy).status == status
        assert pencilmark.count_batch([text], **remedy).status[0] == status


def test_hint_and_check_go_on_from_a_saved_game(tmp_path: Path) -> None:
    path = tmp_path / "game.sdk"
    path.write_text(SAVED)
    puzzle = Puzzle(SAVED)
    games: list[Any] = [SAVED, path, puzzle, *pencilmark.read(path)]
    for game in [*games, pickle.loads(pickle.dumps(puzzle))]:
        assert pencilmark.hint(game).mistakes == [[1, 1]]
        assert pencilmark.check(game).status == "incomplete"
        assert pencilmark.solve(game) == pencilmark.solve(SMALL)
    assert pencilmark.hint(SAVED, SMALL).mistakes is None


def test_a_pickled_game_keeps_its_id() -> None:
    record = Puzzle(SMALL).to_dict()
    entries = [[4, 1, 0, 0], *record["givens"][1:]]
    marks: list[list[list[int]]] = [[[]] * 4] * 4
    game = Puzzle(
        {"version": 1, "puzzle": {**record, "id": "a"}, "entries": entries, "marks": marks}
    )
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.id, pencilmark.hint(twin).mistakes) == ("a", [[1, 1]])


def test_reads_a_workbook(tmp_path: Path) -> None:
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = f'<Relationships><Relationship Id="a" Type="{links}/%s" Target="%s"/></Relationships>'
    cells = {"B1": 1, "D2": 2, "A3": 3, "C4": 3}
    rows = "".join(f'<row r="{at[1]}"><c r="{at}"><v>{n}</v></c></row>' for at, n in cells.items())
    sheets = '<sheets><sheet name="A" sheetId="1" r:id="a"/></sheets>'
    parts = {
        "_rels/.rels": link % ("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook xmlns:r="{links}">{sheets}</workbook>',
        "xl/_rels/workbook.xml.rels": link % ("worksheet", "worksheets/sheet1.xml"),
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }
    path = tmp_path / "puzzle.xlsx"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as workbook:
        for name, text in parts.items():
            workbook.writestr(name, text)
    assert pencilmark.read(tmp_path) == [Puzzle(path)] == [Puzzle(SMALL)]
