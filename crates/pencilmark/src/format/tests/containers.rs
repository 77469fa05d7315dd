//! Puzzles in workbooks, web pages and other people's JSON.

use super::*;

#[test]
fn puzzles_are_found_deep_in_json() {
    let (puzzle, towers) = (sudoku(LINE), skyscrapers(CLUES));
    let sides = r#""top":[2,2,1,3],"bottom":[3,2,2,1],"left":[3,1,2,3],"right":[2,2,3,1]"#;
    for (text, puzzles) in [
        (r#"{"a":{"b":[{"start":"P","answer":"S"},{"start":"P"}]}}"#, vec![&puzzle; 2]),
        (r#"{"quizzes":{"0":"P","1":"P"},"solutions":{"0":"S","1":"S"}}"#, vec![&puzzle; 2]),
        (r#"{"first":"S","second":"P"}"#, vec![&puzzle]),
        (r#"{"question":"Solve it.","board":"P"}"#, vec![&puzzle]),
        ("{'id': 3, 'puzzle': 'P', 'rating': None}", vec![&puzzle]),
        (&format!(r#"{{"n":4,{sides}}}"#), vec![&towers]),
    ] {
        let quoted =
            |text: &str, quote: char| text.replace(&format!("P{quote}"), &format!("{LINE}{quote}"));
        assert_reads(
            &quoted(&quoted(text, '"'), '\'').replace("\"S\"", &format!("\"{SOLVED}\"")),
            &puzzles,
        );
    }
    let damaged =
        format!("{{\"data\": [\n{{\"puzzle\":\"{LINE}\"}},\n {{\"puzzle\":\"{}\"}}]}}", &LINE[1..]);
    let lines: Vec<_> = read(&damaged)
        .into_iter()
        .map(|it| it.map(|it| it.line()).map_err(|it| (it.line(), it.column())))
        .collect();
    assert_eq!(lines, [Ok(2), Err((3, 12))]);
}

#[test]
fn cells_may_be_objects_or_stand_in_brackets() {
    let (line, puzzle) = (".1.....23.....3.", sudoku(".1.....23.....3."));
    let object = |key: &str| {
        let cell = |cell: char| {
            format!(r#"{{"value":{},"{key}":{}}}"#, cell.to_digit(10).unwrap_or(0), cell != '.')
        };
        let rows = Vec::from_iter(
            Vec::from_iter(line.chars().map(cell)).chunks(4).map(|row| row.join(",")),
        );
        format!(r#"{{"size":4,"grid":[[{}]]}}"#, rows.join("],["))
    };
    assert_reads(&object("fixed"), &[&puzzle]);
    assert_refused(&object("printed"), "\"given\"");
    for gap in ["] [", "]["] {
        assert_reads(
            &String::from_iter(rows(line, gap, " ").lines().map(|row| format!("[{row}]\n"))),
            &[&puzzle],
        );
    }
}

#[test]
fn a_web_page_may_have_a_table_for_each_box() {
    let table = |cells: [&str; 4]| {
        format!(
            "<table><tr><td>{}<td>{}<tr><td>{}<td>{}</table>",
            cells[0], cells[1], cells[2], cells[3]
        )
    };
    let boxes = [
        ["", "1", "&nbsp;", ""],
        ["", "", "", "<b>2</b>"],
        ["<input value=3>", "", "", ""],
        ["", "", "&#51;", ""],
    ]
    .map(table);
    let page = format!(
        "<html><script>a<b && [1,2]</script><h1>No. 7</h1>{}</html>",
        table(boxes.each_ref().map(String::as_str))
    );
    for end in ["", "\n", "\r\n", "\r"] {
        assert_reads(&page.replace("<t", &format!("{end}<t")), &[&sudoku(".1.....23.....3.")]);
    }
    assert_refused(&"<table><tr><td>".repeat(40), "nested past the limit");
}

#[cfg(feature = "workbooks")]
mod workbooks {
    use std::io::{Cursor, Write};

    use super::*;

    fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in parts {
            zip.start_file(
                *name,
                zip::write::SimpleFileOptions::default().compression_level(Some(1)),
            )
            .unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    fn xlsx(cells: &[(&str, &str)]) -> Vec<u8> {
        let cell = |&(place, value): &(&str, &str)| {
            format!(
                "<row r='{}'><c r='{place}'><v>{value}</v></c></row>",
                place.trim_start_matches(char::is_alphabetic)
            )
        };
        let relation = |kind: &str, target: &str| {
            format!(
                "<Relationships><Relationship Id='r' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}' Target='{target}'/></Relationships>"
            )
        };
        archive(&[
            ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
            (
                "xl/workbook.xml",
                "<workbook><sheets><sheet name='Sheet1' r:id='r'/></sheets></workbook>",
            ),
            ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/a.xml")),
            (
                "xl/worksheets/a.xml",
                &format!(
                    "<worksheet><sheetData>{}</sheetData></worksheet>",
                    String::from_iter(cells.iter().map(cell))
                ),
            ),
        ])
    }

    /// Each row is how often it is repeated, and its cells with how often they are.
    fn ods(rows: &[(u32, &[(u32, &str)])]) -> Vec<u8> {
        let cell = |&(count, value): &(u32, &str)| {
            let value = if value.is_empty() {
                String::new()
            } else {
                format!("office:value-type='float' office:value='{value}'")
            };
            format!("<table:table-cell table:number-columns-repeated='{count}' {value}/>")
        };
        let row = |(count, cells): &(u32, &[_])| {
            format!(
                "<table:table-row table:number-rows-repeated='{count}'>{}</table:table-row>",
                String::from_iter(cells.iter().map(cell))
            )
        };
        let table = format!(
            "<table:table table:name='Sheet1'>{}</table:table>",
            String::from_iter(rows.iter().map(row))
        );
        archive(&[
            ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
            ("META-INF/manifest.xml", "<m/>"),
            ("content.xml", &table),
        ])
    }

    #[test]
    fn a_board_lies_anywhere_in_a_sheet() {
        let puzzle = [Ok(sudoku(".1.....23.....3."))];
        let cells = [("D3", "1"), ("F4", "2"), ("C5", "3"), ("E6", "3")];
        assert_eq!(outcomes(xlsx(&cells), ReadOptions::default()), puzzle);
        let rows: [(u32, &[_]); 6] = [
            (2, &[(9, "")]),
            (1, &[(1, ""), (1, "1")]),
            (1, &[(3, ""), (1, "2")]),
            (1, &[(1, "3"), (1000, "")]),
            (1, &[(2, ""), (1, "3")]),
            (1_000_000, &[(1024, "")]),
        ];
        assert_eq!(outcomes(ods(&rows), ReadOptions::default()), puzzle);
    }

    #[test]
    fn a_workbook_that_is_damaged_or_grows_too_far_is_refused() {
        for (bytes, words) in [
            (xlsx(&[("A1", "4.3e80")]), "rounded"),
            (xlsx(&[("A1", "1")])[..200].to_vec(), "workbook"),
            (ods(&[(1_000_000, &[(16_000, "1")])]), "past the limit"),
            (
                ods(&[(1, &[(1, "1")]), (1_000_000, &[(1, "")]), (1, &[(16_000, ""), (1, "1")])]),
                "past the limit",
            ),
            (archive(&[("a", &" ".repeat(33 << 20))]), "past the limit"),
        ] {
            let read = outcomes(bytes, ReadOptions::default());
            assert!(matches!(&read[..], [Err(message)] if message.contains(words)), "{read:?}");
        }
    }
}

#[test]
fn a_grid_may_be_as_a_program_or_a_forum_writes_it() {
    let puzzle = sudoku(LINE);
    let each = |gap, blank, row: &dyn Fn(usize, &str) -> String| {
        let rows = rows(LINE, gap, blank);
        Vec::from_iter(rows.lines().enumerate().map(|(index, cells)| row(index, cells)))
    };
    let object = |_, row: &str| {
        let cells = row.split(',').enumerate().map(|(key, cell)| format!("\"{key}\":{cell}"));
        format!("{{{}}}", Vec::from_iter(cells).join(","))
    };
    let (lists, objects) =
        (each(", ", "0", &|_, row| format!("[{row}]")), each(",", "null", &object));
    let spelled = |suffix| {
        rows(LINE, " ", "0")
            .replace(' ', &format!("{suffix} "))
            .replace('\n', &format!("{suffix}\n"))
    };
    for text in [
        format!(
            "{{| class=wikitable\n|-\n| {}\n|}}",
            each(" || ", " ", &|_, row| row.into()).join("\n|-\n| ")
        ),
        format!("[quote=Sam][code]{}[/code][/quote]", rows(LINE, " ", ".").trim_end()),
        format!(">>> grid = [{}]", lists.join(",\n...         ")),
        format!("grid = [ {}\n ]", lists.join("\n , ")),
        format!(
            "val grid = List({})",
            each(",", "0", &|_, row| format!("List({row})")).join(",\n")
        ),
        format!("(def grid '(({})))", rows(LINE, " ", "0").trim_end().replace('\n', ")\n(")),
        format!(
            "tensor([[{}]])",
            spelled(".").trim_end().replace(' ', ", ").replace('\n', "],\n[")
        ),
        spelled(".000000000000000000e+00"),
        spelled("\u{fe0f}\u{20e3}"),
        rows(LINE, ", ", "blank"),
        format!("[{}]", objects.join(",")),
        format!("{{\"puzzle\":[{}]}}", objects.join(",")),
        format!(
            "{{{}}}",
            each(",", "0", &|at, row| format!("\"row{}\":[{row}]", at + 1)).join(",")
        ),
    ] {
        assert_reads(&text, &[&puzzle]);
    }
    let columns = each(",", "0", &|at, row| format!("\"{at}\":{}", object(at, row)));
    assert_refused(&format!("{{{}}}", columns.join(",")), "rows or its columns");
}

#[test]
fn the_sides_of_skyscrapers_may_be_keys_or_columns_in_any_order() {
    for text in [
        r#"{"N":[2,2,1,3],"E":[2,2,3,1],"S":[3,2,2,1],"W":[3,1,2,3]}"#,
        r#"{"topClues":[2,2,1,3],"cluesRight":[2,2,3,1],"bottom_clues":[3,2,2,1],"left":[3,1,2,3]}"#,
        "n,top,right,bottom,left\n4,2 2 1 3,2 2 3 1,3 2 2 1,3 1 2 3",
        "top,right,bottom,left\n2,2,3,3\n2,2,2,1\n1,3,2,2\n3,1,1,3",
        "Top, bottom, left, right:\n2 2 1 3\n3 2 2 1\n3 1 2 3\n2 2 3 1",
        "top left right bottom\n2 2 1 3 3 1 2 3 2 2 3 1 3 2 2 1",
        "side,1,2,3,4\ntop,2,2,1,3\nbottom,3,2,2,1\nleft,3,1,2,3\nright,2,2,3,1",
    ] {
        assert_reads(text, &[&skyscrapers(CLUES)]);
    }
}
