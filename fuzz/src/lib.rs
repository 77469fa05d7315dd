//! What must hold for any input, besides that nothing panics or hangs.

use std::io::Read;

use pencilmark::format::{Format, ReadOptions, Reader, Record, Writer, read};
use pencilmark::{Budget, Judgement, Kind, Puzzle, Solver};

/// One byte picks the options; most values leave everything to detection.
pub fn options(choice: u8) -> ReadOptions {
    let choice = usize::from(choice);
    ReadOptions::default()
        .with_format(Format::ALL.get(choice / 4).copied())
        .with_kind(Kind::ALL.get(choice % 16).copied())
}

/// The records do not depend on how the bytes arrive, and what is written is read back.
pub fn check(bytes: &[u8], options: &ReadOptions) {
    let records: Vec<_> = Reader::new(bytes, options.clone()).collect();
    // How much of a damaged gzip stream comes out does depend on that.
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        let trickled: Vec<_> = Reader::new(Trickle(bytes), options.clone()).collect();
        assert_eq!(records, trickled);
    }
    if let Some(record) = records.iter().flatten().next() {
        check_written(record, Writer::FORMATS[bytes.len() % Writer::FORMATS.len()]);
    }
}

fn check_written(record: &Record, format: Format) {
    let Ok(text) = Writer::new(format).and_then(|writer| writer.file([record])) else { return };
    let [Ok(again)] = &read(&text)[..] else { panic!("{text}\ngave {:?}", read(&text)) };
    assert!(is_same(&record.puzzle, &again.puzzle), "{text}\ngave {again:?}");
}

/// Region numbers, pencil marks and constraints have more than one spelling, and constraints more
/// than one order. So puzzles with those are compared by their solutions.
fn is_same(puzzle: &Puzzle, other: &Puzzle) -> bool {
    let has_spellings = match puzzle {
        Puzzle::Sudoku(sudoku) => {
            sudoku.box_shape().is_none_or(|(rows, columns)| rows.min(columns) == 1)
                || sudoku.candidates().is_some()
        }
        _ => matches!(puzzle, Puzzle::Variant(_)),
    };
    let solver = Solver::new().with_budget(Budget::unlimited().with_nodes(2000));
    let accepts = |judge: &Puzzle, source: &Puzzle| {
        solver.solutions(source).take(20).all(|it| judge.check(&it) == Judgement::Correct)
    };
    puzzle == other || has_spellings && accepts(puzzle, other) && accepts(other, puzzle)
}

/// A source that gives a few bytes at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(1 + self.0.len() % 13);
        self.0.read(&mut buffer[..most])
    }
}
