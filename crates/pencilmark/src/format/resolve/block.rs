//! Lines that look like parts of grids, held until it is clear where the first grid starts and
//! ends.

use std::collections::VecDeque;
use std::ops::Range;

use super::cuts::{LINES, Lines};
use super::faults;
use crate::Kind;
use crate::format::formats::puz;
use crate::format::limits;
use crate::format::options::Hints;
use crate::format::recognise::grid;
use crate::format::recognise::reading::Found;
use crate::format::recognise::titles::Titles;
use crate::format::split::line::{Line, Role};
use crate::format::split::token::Token;

/// The first lines of a block: those that are titles, and then what the others hold.
pub(super) struct Taken {
    pub(super) titles: Vec<Line>,
    pub(super) found: Vec<Found>,
}

#[derive(Default)]
pub(super) struct Block {
    lines: VecDeque<Line>,
    /// The empty lines since the last of them.
    gap: usize,
    bytes: usize,
}

impl Block {
    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    /// Whether a `.puz` header calls for another row as wide as this one.
    pub(super) fn awaits(&self, line: Token<'_>) -> bool {
        let header = self.lines.front().and_then(puz::header);
        header.is_some_and(|[rows, columns]| self.len() <= rows && line.words().count() == columns)
    }

    /// If it holds too much to wait any longer, how many lines it should keep: the last ones may be
    /// the start of a board whose end has not arrived.
    pub(super) fn overflow(&self) -> Option<usize> {
        (self.len() > limits::BLOCK || self.bytes > limits::LINE).then(|| LINES.min(self.len() / 2))
    }

    pub(super) fn push(&mut self, mut line: Line) {
        line.gap = std::mem::take(&mut self.gap);
        self.bytes += line.whole().text.len();
        self.lines.push_back(line);
    }

    /// A Sudoku needs no wait after its last row, if nothing about it is in doubt.
    pub(super) fn take_if_sure(&mut self, titles: &Titles, hints: Hints) -> Option<Taken> {
        let last = self.lines.back().filter(|last| last.role == Role::Row && self.len() < 64)?;
        let rows = self.lines.iter().filter(|line| line.role == Role::Row).count();
        (rows >= 4 && [last.words, last.symbols].contains(&rows) && hints.size.is_none())
            .then_some(())?;
        let gaps: Vec<usize> =
            self.lines.iter().filter(|line| line.role == Role::Row).map(|row| row.gap).collect();
        let band = gaps[1..].iter().position(|&gap| gap > 0).map_or(rows, |index| index + 1);
        (rows % band == 0 && (1..rows).all(|row| gaps[row] == 0 || row % band == 0))
            .then_some(())?;
        // Clues may follow a frame that has no boxes.
        let has_bars = !last.bars().is_empty();
        let lines = Lines::new(self.lines.make_contiguous(), titles, hints);
        let (range, found) = lines.whole().filter(|_| !grid::may_be_named(lines.lines))?;
        let [Found { board: Some(board), record: Ok(record), .. }] = &found[..] else {
            return None;
        };
        let is_sure = record.puzzle.kind() == Kind::Sudoku
            && board.size() == Some(rows)
            && board.blanks() > 0
            && board.repeats() == 0;
        (is_sure && (board.regions.is_some() || !has_bars)).then(|| self.take(range, found))
    }

    /// An empty line, which may end a board or only a band of it.
    pub(super) fn take_at_gap(&mut self, titles: &Titles, hints: Hints) -> Option<Taken> {
        self.gap += 1;
        (!self.lines.is_empty() && self.len() <= LINES).then_some(())?;
        let lines = Lines::new(self.lines.make_contiguous(), titles, hints);
        let is_bare = lines.lines.iter().all(|line| line.role == Role::Rule);
        (self.gap == lines.spacing + 1).then_some(())?;
        let (range, found) =
            if is_bare { (0..lines.lines.len(), Vec::new()) } else { lines.whole()? };
        Some(self.take(range, found))
    }

    /// Takes the first board, or else the lines that should have been one.
    pub(super) fn take_first(&mut self, titles: &Titles, hints: Hints, is_closed: bool) -> Taken {
        let lines = Lines::new(self.lines.make_contiguous(), titles, hints);
        let (range, found) = lines
            .named()
            .or_else(|| lines.first(is_closed))
            .unwrap_or_else(|| faults::first(lines));
        self.take(range, found)
    }

    fn take(&mut self, range: Range<usize>, found: Vec<Found>) -> Taken {
        let mut titles: Vec<Line> = self.lines.drain(..range.end).collect();
        self.bytes -= titles.iter().map(|line| line.whole().text.len()).sum::<usize>();
        // The label of a first row may be its title too.
        let label = titles
            .get(range.start)
            .map(|row| row.whole().cut(row.label().len()).0)
            .filter(|it| !it.text.is_empty());
        let label = label.map(|label| Line::with(label, label, Role::Loose));
        titles.truncate(range.start);
        titles.extend(label);
        Taken { titles, found }
    }
}
