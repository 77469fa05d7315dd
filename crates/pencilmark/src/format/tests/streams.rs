//! Records come out as soon as they have arrived, however the bytes are cut up.

use std::io::{self, Read, Write};

use super::*;
use crate::format::Batch;

/// Gives its bytes a few at a time.
struct Pipe<'a> {
    bytes: &'a [u8],
    size: usize,
    /// If not, it stays open, and to wait for more would be to wait for ever.
    closes: bool,
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(self.closes || !self.bytes.is_empty(), "waited while it held a whole record");
        let size = self.size.min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

#[test]
fn a_whole_record_is_not_held_back() {
    let json = r#"{"kind":"hitori","grid":[[1,1]]}"#;
    let (grid, element) = (rows(LINE, " ", "."), format!("[{json},"));
    for text in [LINE, CLUES, ".1.....23.....3.", json, &element, "2x2:a1d2b3d3a", grid.trim_end()]
    {
        let text = format!("{text}\n");
        let mut reader = Reader::new(
            Pipe { bytes: text.as_bytes(), size: 1, closes: false },
            ReadOptions::default(),
        );
        match reader.next_batch(1000) {
            Some(Batch::Classics(classics)) => assert_eq!(classics.len(), 1),
            Some(Batch::Records(records)) => assert!(matches!(records[..], [Ok(_)]), "{text}"),
            None => panic!("{text}"),
        }
    }
}

#[test]
fn records_and_their_lines_do_not_depend_on_the_reads() {
    let json = "{\"kind\":\"hitori\",\n\"grid\":[[1,1]]}";
    let text = format!("{LINE}\n# note\n{LINE},{SOLVED}\n1.2\n[{json},{json}]\n{CLUES}\n{LINE}");
    for text in [text.replace('\n', "\r\n"), text] {
        let whole = read(&text);
        let lines =
            whole.iter().map(|record| record.as_ref().map_or_else(|e| e.line(), Record::line));
        assert_eq!(lines.collect::<Vec<_>>(), [1, 3, 4, 5, 6, 8, 9]);
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for (bytes, size) in [(text.as_bytes(), 1), (text.as_bytes(), 41), (&wide, 1)] {
            let reader = Reader::new(Pipe { bytes, size, closes: true }, ReadOptions::default());
            assert_eq!(reader.collect::<Vec<_>>(), whole);
        }
    }
}

#[test]
fn a_brace_on_a_line_of_its_own_waits_for_what_follows() {
    let bytes = b"{\n{1,1},\n{1,2}\n}\n";
    let reader = Reader::new(Pipe { bytes, size: 1, closes: true }, ReadOptions::default());
    let puzzles: Vec<Puzzle> = reader.map(|record| record.unwrap().puzzle).collect();
    assert_eq!(puzzles, [hitori(&[[1, 1], [1, 2]])]);
}

#[test]
fn bare_lines_and_kaggle_rows_take_the_hot_path() {
    for (head, row) in
        [("", format!("{LINE}\r\n")), ("quizzes,solutions\n", format!("{LINE},{SOLVED}\n"))]
    {
        let text = format!("{head}{}", row.repeat(500));
        let mut reader = Reader::new(text.as_bytes(), ReadOptions::default());
        let sizes = std::iter::from_fn(|| reader.next_batch(100)).map(|batch| match batch {
            Batch::Classics(classics) => classics.len(),
            Batch::Records(records) => panic!("{records:?}"),
        });
        assert_eq!(sizes.inspect(|&size| assert!(size <= 100)).sum::<usize>(), 500);
    }
}

#[test]
fn a_column_of_ids_is_passed_over_only_on_request() {
    let text = format!("id,puzzle,solution\n7,{LINE},{SOLVED}\n");
    let options = ReadOptions::default().with_ids_optional(true);
    let Some(Batch::Classics(classics)) = Reader::new(text.as_bytes(), options).next_batch(9)
    else {
        panic!("not on the hot path");
    };
    assert_eq!(Puzzle::from(classics[0]), sudoku(LINE));
    assert_eq!(read(&text).remove(0).unwrap().id, Some("7".into()));
}

#[test]
fn more_boards_than_a_block_holds_are_all_read() {
    let text = rows(SOLVED, "", ".").repeat(1200);
    assert_reads(&text, &[&sudoku(SOLVED); 1200]);
}

#[test]
fn gzip_that_is_cut_short_or_grows_too_far_ends_in_an_error() {
    let gzip = |bytes: &[u8]| {
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        gzip.write_all(bytes).unwrap();
        gzip.finish().unwrap()
    };
    let last = |bytes: &[u8]| outcomes(bytes, ReadOptions::default()).pop().unwrap().unwrap_err();
    let whole = gzip(format!("{LINE}\n").repeat(100).as_bytes());
    assert!(last(&whole[..whole.len() - 9]).contains("cut short"));
    assert!(last(&gzip(&vec![b'a'; 1 << 20]).repeat(20)).contains("past the limit"));
}

#[test]
fn neither_a_held_board_nor_the_hot_path_makes_a_record_depend_on_the_reads() {
    let band = |line: &str, at: usize| {
        String::from_iter((3 * at..3 * at + 3).map(|row| format!("{}\n", &line[9 * row..][..9])))
    };
    let (top, middle, bottom) = (band(LINE, 0), band(LINE, 1), band(LINE, 2));
    let doubtful = format!("{top}{middle}{bottom}\n{0}{bottom}{0}\n", band(SOLVED, 0));
    let unlabelled = format!(",quizzes,solutions\n{LINE},{SOLVED}\n");
    let named_below = "3,3,1,1\n1,2,2,4\n4,4,4,3\n2,1,1,2\nkiller\n".to_owned();
    for text in [doubtful, unlabelled, named_below] {
        let pipe = Pipe { bytes: text.as_bytes(), size: 1, closes: true };
        assert_eq!(Reader::new(pipe, ReadOptions::default()).collect::<Vec<_>>(), read(&text));
    }
}

#[test]
fn a_title_may_start_as_a_picture_does() {
    for title in ["RIFF on a theme", "GIF8 collection", "RIFF"] {
        assert_reads(&format!("{title}\n{LINE}\n"), &[&sudoku(LINE)]);
    }
}
