//! A sample of each format, saved in each of the ways that people save files.

use std::io::Write;

use super::*;

const FRAMED: &str = "\
+-----+-----+
| . 1 | . . |
| . . | . 2 |
+-----+-----+
| 3 . | . . |
| . . | 3 . |
+-----+-----+
";

const DRAWN: &str = "     2   2   1   3
  -+---+---+---+---+-
3  |   |   |   |   |  2
  -+---+---+---+---+-
1  |   |   |   |   |  2
  -+---+---+---+---+-
2  |   |   |   |   |  3
  -+---+---+---+---+-
3  |   |   |   |   |  1
  -+---+---+---+---+-
     3   2   2   1
";

/// Samples in which spaces only part the cells, and those in which they may not be changed.
fn samples() -> [Vec<(String, Puzzle)>; 2] {
    let (nine, four) = (sudoku(LINE), sudoku(".1.....23.....3."));
    let (towers, three) = (skyscrapers(CLUES), hitori(&[[2, 3, 2], [3, 2, 1], [1, 1, 1]]));
    let spaced = vec![
        (format!("{LINE} {SOLVED}\n"), nine.clone()),
        (rows(LINE, " ", "."), nine.clone()),
        (rows(LINE, " ", "0"), nine.clone()),
        (rows(&sixteen(), " ", "."), sudoku(&sixteen())),
        (format!("id puzzle solution\na {LINE} {SOLVED}\n"), nine.clone()),
        (format!("{CLUES}\n"), towers.clone()),
        ("3 3\n2 3 2\n3 2 1\n1 1 1\n".into(), three.clone()),
        ("2 3 2\n3 2 1\n1 1 1\n".into(), three.clone()),
        ("pzprv3\nhitori\n3\n3\n2 3 2\n3 2 1\n1 1 1\n# . .\n. + .\n. . .\n".into(), three.clone()),
    ];
    let fixed = vec![
        (format!("{LINE}\n"), nine.clone()),
        (
            format!(
                "#A Somebody\n[Puzzle]\n{}[State]\n{}",
                rows(LINE, "", "."),
                rows(SOLVED, "", ".")
            ),
            nine.clone(),
        ),
        (rows(LINE, ",", ""), nine.clone()),
        (format!("<opensudoku>\n<game data='{}'/>\n</opensudoku>\n", LINE.replace('.', "0")), nine),
        (FRAMED.into(), four.clone()),
        ("-1 --\n-- -2\n\n3- --\n-- 3-\n".into(), four.clone()),
        ("https://puzz.link/p?sudoku/4/4/g1k23k3g\n".into(), four.clone()),
        ("2x2:a1e2_3e3a\n".into(), four),
        (DRAWN.into(), towers.clone()),
        ("4:2/2/1/3/3/2/2/1/3/1/2/3/2/2/3/1\n".into(), towers),
        ("{\"kind\": \"hitori\",\n \"grid\": [[2,3,2], [3,2,1], [1,1,1]]}\n".into(), three),
    ];
    [spaced, fixed]
}

fn full_width(sign: char) -> char {
    if sign.is_ascii_digit() { char::from_u32(sign as u32 + 0xfee0).unwrap() } else { sign }
}

fn retyped(text: &str) -> Vec<String> {
    let mut texts = vec![
        text.to_owned(),
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        text.replace('\n', "  \n"),
        text.replace('\n', "\n\n"),
        format!("\n\n{text}\n\n\x1a"),
        text.trim_end().to_owned(),
        text.chars().map(full_width).collect(),
        text.to_uppercase(),
        text.to_lowercase(),
        text.replace("--", "──").replace('|', "│").replace('+', "┼"),
        format!("```\n{text}```\n"),
    ];
    texts.extend((!text.starts_with('<')).then(|| text.replace(' ', "\u{a0}")));
    let titles =
        ["Puzzle 12 (hard)", "Daily, 3 May", "2024-05-03", "No. 7", "7", "数独", "=== Easy ==="];
    texts.extend(
        titles.iter().flat_map(|title| [format!("{title}\n{text}"), format!("{title}\n\n{text}")]),
    );
    texts
}

fn encoded(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(marked.as_bytes()).unwrap();
    vec![
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.chars().flat_map(|sign| u32::from(sign).to_le_bytes()).collect(),
        [b"Grille \xe9l\xe9mentaire\n", text.as_bytes()].concat(),
        gzip.finish().unwrap(),
    ]
}

#[test]
fn every_way_of_saving_gives_the_same_puzzle() {
    let mut faults = Vec::new();
    for (text, puzzle) in samples().concat() {
        for bytes in retyped(&text).into_iter().map(String::into_bytes).chain(encoded(&text)) {
            let read = outcomes(&bytes, ReadOptions::default());
            if read != [Ok(puzzle.clone())] {
                faults.push(format!("{:?} gave {read:?}", String::from_utf8_lossy(&bytes)));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn any_delimiter_may_stand_for_a_space() {
    let [spaced, _] = samples();
    for (text, puzzle) in spaced {
        for delimiter in ["\t", ";", ",", ", ", "  "] {
            assert_reads(&text.replace(' ', delimiter), &[&puzzle]);
        }
        let quote = |line: &str| format!("\"{}\"\n", line.replace(' ', "\",\""));
        assert_reads(&text.lines().map(quote).collect::<String>(), &[&puzzle]);
    }
}

#[test]
fn all_formats_may_be_mixed_in_one_file() {
    let (texts, puzzles): (Vec<String>, Vec<Puzzle>) = samples().concat().into_iter().unzip();
    assert_reads(&texts.join("\n"), &puzzles.iter().collect::<Vec<_>>());
}

#[test]
fn a_table_may_number_its_columns() {
    let puzzle = sudoku(LINE);
    assert_reads(&format!(",0\n0,{LINE}\n1,{LINE}\n"), &[&puzzle, &puzzle]);
    assert_reads(&format!(",0,1\n0,{LINE},{SOLVED}\n"), &[&puzzle]);
    assert_reads(&format!("\t0\t1\n0\t{LINE}\t{SOLVED}\n"), &[&puzzle]);
}
