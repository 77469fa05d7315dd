//! Where the first board among some lines starts and ends. Each place is tried in turn, likeliest
//! first, until the lines between have a reading.

use std::ops::Range;

use super::choose::choose;
use super::edges::{are_rows, belongs, is_like};
use crate::format::Format;
use crate::format::formats::{self, puz, sku};
use crate::format::options::Hints;
use crate::format::recognise::grid;
use crate::format::recognise::reading::{Found, Reading};
use crate::format::recognise::titles::Titles;
use crate::format::split::line::{Line, Role};
use crate::format::split::token::Token;
use crate::{Kind, Variant};

/// A board may be spread over this many paragraphs: a header, and the five bands of a 25x25. As
/// many lines may be titles above it, and it is tried as ending at as many other places.
pub(super) const TRIES: usize = 6;

/// The most lines in a board: 100 rows, each with a rule, and some to spare.
pub(super) const LINES: usize = 256;

/// Some lines, and what they hold.
pub(super) type Cut = (Range<usize>, Vec<Found>);

#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub(super) lines: &'a [Line],
    pub(super) titles: &'a Titles,
    pub(super) hints: Hints,
    /// The empty lines that follow every line, in text that is double spaced.
    pub(super) spacing: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(lines: &'a [Line], titles: &'a Titles, hints: Hints) -> Self {
        let spacing = lines.iter().skip(1).take(3).map(|line| line.gap).min().unwrap_or(0);
        Self { lines, titles, hints, spacing }
    }

    /// Where a grid may start: at the first line, or after lines that may be its titles.
    fn starts(self) -> impl Iterator<Item = usize> + Clone {
        let may_be_title = move |&index: &usize| {
            let (line, next) = (&self.lines[index], &self.lines[index + 1]);
            line.role != Role::Row && !(next.gap <= self.spacing && are_rows(line, next))
        };
        let titles = (0..TRIES.min(self.lines.len() - 1)).take_while(may_be_title);
        [0].into_iter().chain(
            titles.filter(move |&index| self.lines[index].has_cells()).map(|index| index + 1),
        )
    }

    /// Where the paragraphs from `start` end.
    pub(super) fn paragraphs(self, start: usize) -> Vec<usize> {
        let is_end = |&end: &usize| self.lines.get(end).is_none_or(|next| next.gap > self.spacing);
        (start + 1..=self.lines.len()).filter(is_end).take(TRIES).collect()
    }

    /// Where else a grid may end: before a page number, a title, an empty row or another frame.
    fn breaks(self, start: usize) -> impl Iterator<Item = usize> {
        let is_break = move |&end: &usize| match (&self.lines[end - 1], &self.lines[end]) {
            (last, next) if next.role == Role::Loose => !are_rows(last, next),
            (last, next) if next.role == Role::Hollow => last.symbols != next.symbols,
            (last, next) => last.role == Role::Rule && next.role == Role::Rule,
        };
        (start + 2..self.lines.len().min(start + LINES)).filter(is_break).take(2 * TRIES)
    }

    /// The board that all the lines make, if no later line could be part of it.
    pub(super) fn whole(self) -> Option<Cut> {
        let is_open = matches!(self.hints.format, Some(Format::Puz | Format::Sku));
        self.starts()
            .filter(|_| !is_open)
            .find_map(|start| self.cut(start..self.lines.len(), |it| it.is_complete))
    }

    /// The first board of a file whose name or option says that its lines mean nothing.
    pub(super) fn named(self) -> Option<Cut> {
        let (all, ends) = (self.lines.len(), self.paragraphs(0));
        match self.hints.format? {
            Format::Sku => Some((0..all, sku::reading(self.lines)?.found)),
            Format::Puz => {
                let is_list = ends.len() > 1
                    && [0..ends[0], ends[0]..ends[1]]
                        .into_iter()
                        .all(|it| !puz::readings(&self.lines[it]).is_empty());
                let start = self.lines.iter().position(|line| {
                    line.body().words().next().is_some_and(Token::is_digits)
                        && line.label().is_empty()
                })?;
                let end = if is_list { ends[0].max(start + 1) } else { all };
                Some((
                    start..end,
                    vec![Found::new(Format::Puz, puz::read(&self.lines[start..end]))],
                ))
            }
            _ => None,
        }
    }

    pub(super) fn first(self, is_closed: bool) -> Option<Cut> {
        if let Some(cut) = self.ruled() {
            return Some(cut);
        }
        let ends = |start| self.paragraphs(start).into_iter().chain(self.breaks(start));
        let square = |start| ends(start).find_map(|end| self.cut(start..end, |it| it.is_complete));
        // Where more rows could belong to a reading, the most that do is the board.
        let longest = |start| {
            let mut ends: Vec<usize> = ends(start).collect();
            ends.sort_unstable();
            ends.into_iter().rev().find_map(|end| self.cut(start..end, |it| !it.is_complete))
        };
        let stacked = |start| self.top_of_stack(start, is_closed);
        (self.starts().find_map(square).or_else(|| self.listed()))
            .or_else(|| self.starts().find_map(stacked))
            .or_else(|| self.starts().find_map(longest))
    }

    /// The first board, or its fault, if rules are typed beside its cells. Any line between two
    /// rows of a Futoshiki may be empty, so it may take many paragraphs.
    fn ruled(self) -> Option<Cut> {
        let (lines, paragraphs) = (&self.lines[..self.lines.len().min(LINES)], self.paragraphs(0));
        let head = if paragraphs[0] <= 2 {
            2 * Variant::MAX_SIZE
        } else {
            *paragraphs.get(1).unwrap_or(&paragraphs[0])
        };
        let head = head.min(lines.len());
        formats::ruled(&lines[..head], self.hints).is_some().then_some(())?;
        let is_end = |&end: &usize| {
            lines.get(end).is_none_or(|next| next.gap > 0 || next.role == Role::Loose)
        };
        let ends = |start| (start + 1..=lines.len()).filter(is_end);
        let board = |start| {
            ends(start).find_map(|end| {
                self.cut(start..end, |it| it.is_complete && it.found[0].format == Format::Text)
            })
        };
        self.starts().find_map(board).or_else(|| {
            // A word in small letters is a title, and one in capitals a row of a map.
            let is_word =
                |line: &Line| line.words == 1 && line.whole().text.contains(char::is_lowercase);
            let start = self.starts().find(|&start| !is_word(&lines[start])).unwrap_or(0);
            let (end, error) = (head, formats::ruled(lines.get(start..head)?, self.hints)?.err()?);
            Some((start..end, vec![Found::new(Format::Text, Err(error))]))
        })
    }

    /// The reading of these lines that passes `test`, if they need none of their neighbours.
    fn cut(self, range: Range<usize>, test: impl Fn(&Reading) -> bool) -> Option<Cut> {
        let (lines, mut titles) = (&self.lines[range.clone()], self.titles.clone());
        self.lines[..range.start].iter().for_each(|line| titles.add(line.whole().text));
        let hints = titles.hints(self.hints);
        let mut readings = self.readings(lines, hints);
        let has_gap = self.paragraphs(range.start)[0] < range.end;
        let is_one_oblong = |it: &Reading| {
            it.found.len() == 1 && it.found[0].board.as_ref().is_some_and(|it| it.size().is_none())
        };
        readings.retain(|it| {
            test(it) && !(has_gap && is_one_oblong(it)) && !self.needs_neighbour(range.clone(), it)
        });
        choose(readings, hints).map(|found| (range, found))
    }

    fn readings(self, lines: &[Line], hints: Hints) -> Vec<Reading> {
        if let Some(ruled) = formats::ruled(&lines[..lines.len().min(LINES)], hints) {
            return ruled.unwrap_or_default();
        }
        let may_be_puz = hints.allows(Kind::Hitori) && hints.size.is_none();
        let puz = if may_be_puz { puz::readings(lines) } else { Vec::new() };
        // A header that counts the numbers under it is no row, unless all rows are as short.
        let is_headed = !puz.is_empty()
            && puz::header(&lines[0]).is_some()
            && lines.iter().any(|line| line.words != 2);
        let separates_frames = |three: &[Line]| {
            three[0].has_cells()
                && three[1..].iter().all(|line| line.role == Role::Rule)
                && three[2].gap > 0
        };
        match is_headed
            || lines.len() > LINES
            || lines.iter().any(|line| line.is_sentence)
            || lines.windows(3).any(separates_frames)
            || self.is_list(lines)
        {
            true => puz,
            false => [grid::readings(lines, hints), puz].concat(),
        }
    }

    /// Whether a line that touches these is part of their board.
    fn needs_neighbour(self, range: Range<usize>, reading: &Reading) -> bool {
        let rows = || range.clone().filter(|&index| self.lines[index].has_cells());
        let spacing = rows().skip(1).take(3).map(|index| self.lines[index].gap).min().unwrap_or(0);
        let touch = |above: usize, below: usize| {
            self.lines[above + 1..=below].iter().all(|line| line.gap <= spacing)
        };
        let is_cells = |&index: &usize| self.lines[index].has_cells();
        let above = (0..range.start)
            .rfind(is_cells)
            .zip(rows().next())
            .filter(|&(line, row)| touch(line, row));
        let below = (range.end..self.lines.len())
            .take(3)
            .find(is_cells)
            .zip(rows().next_back())
            .filter(|&(line, row)| touch(row, line));
        above
            .into_iter()
            .chain(below)
            .any(|(line, row)| belongs(&self.lines[line], &self.lines[row], reading))
    }

    /// Whether a line would be a good puzzle by itself. `0 0 0 1` would, but is more likely a row.
    pub(super) fn is_puzzle(self, line: &Line) -> bool {
        line.symbols >= 12 && self.reads_alone(line)
    }

    fn reads_alone(self, line: &Line) -> bool {
        formats::lone(line.whole(), self.hints).is_some_and(|lone| lone.is_sound())
    }

    /// Sixteen one-line 4x4 puzzles are no 16x16.
    fn is_list(self, lines: &[Line]) -> bool {
        lines.iter().all(|line| self.is_puzzle(line))
            && lines.iter().any(|line| line.body().text.contains(['1', '2', '3', '4']))
    }

    /// The first line by itself, if the lines after it are puzzles too.
    fn listed(self) -> Option<Cut> {
        let rest = self.lines[1..].iter().take_while(|line| {
            line.gap <= self.spacing
                && (line.role != Role::Loose || is_like(line, &self.lines[0], self.lines[0].words))
        });
        let is_list = rest.take(3).all(|line| self.reads_alone(line))
            || self.lines.iter().take(2).any(|line| self.is_puzzle(line));
        let lone = formats::lone(self.lines[0].whole(), self.hints).filter(|_| is_list)?;
        choose(lone.readings, self.titles.hints(self.hints)).map(|found| (0..1, found))
    }

    /// The first of several squares that follow each other with nothing between them.
    fn top_of_stack(self, start: usize, is_closed: bool) -> Option<Cut> {
        let is_row = |line: &&Line| {
            line.gap <= self.spacing
                && (line.role != Role::Loose || line.symbols == self.lines[start].symbols)
        };
        let lines = &self.lines
            [start..=start + self.lines[start + 1..].iter().take(LINES).take_while(is_row).count()];
        let size = grid::width(&lines[..lines.len().min(4)]).max(1);
        // Squares of Hitori may also be one tall board, which only the solver can tell.
        let is_latin = |Found { record, board, .. }: &Found| {
            let is_sparse = board.as_ref().is_some_and(|it| it.blanks() > 0 || it.repeats() == 0);
            is_sparse && !record.as_ref().is_ok_and(|it| it.puzzle.kind() == Kind::Hitori)
        };
        [true, false].into_iter().find_map(|hollow| {
            let rows = grid::rows(lines, hollow);
            let is_stack = !is_closed || lines.len() > LINES || rows.len().is_multiple_of(size);
            let last = rows.get(size - 1).filter(|_| is_stack && size >= 4 && rows.len() > size)?;
            let end = lines.iter().position(|line| std::ptr::eq(line.body().text, last.text))? + 1;
            self.cut(start..start + end, |it| it.is_complete && is_latin(&it.found[0]))
        })
    }
}
