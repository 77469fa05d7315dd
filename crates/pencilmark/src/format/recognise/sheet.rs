//! Grids from a spreadsheet or a ruled table, in which an empty field is an empty cell. Nothing
//! shows where such a board ends, so there is a cut for each place where it may lie.

use super::reading::Standing;
use crate::format::limits;
use crate::format::split::token::{Matrix, Token};
use crate::ground::grid::MAX_SIDE;

/// Where an empty edge of a sheet may or may not belong to the board, these sizes come first.
const USUAL_SIZES: [usize; 7] = [4, 6, 8, 9, 12, 16, 25];

/// The empty rows or columns that a proper puzzle may have beyond its last number.
const MARGIN: usize = 3;

pub(super) struct Sheet<'a> {
    fields: Matrix<'a>,
    /// The rows and the columns that hold something.
    rows: Vec<usize>,
    columns: Vec<usize>,
    width: usize,
    /// Whether its rows have lost the empty fields at their ends, as it may have whole rows.
    pub(super) is_trimmed: bool,
}

impl<'a> Sheet<'a> {
    /// If the rows have a delimiter, and empty fields that are more than the same padding in each.
    pub(super) fn new(rows: &[Token<'a>]) -> Option<Self> {
        let has = |delimiter: &char| {
            rows.iter().any(|row| row.text.trim_matches(' ').matches(*delimiter).count() > 1)
        };
        let delimiter = "\t;,&|".chars().find(has)?;
        let mut fields: Matrix<'a> =
            rows.iter().map(|&row| split(row, delimiter)).collect::<Option<_>>()?;
        let width = fields.iter().map(Vec::len).max().filter(|&width| width >= 3)?;
        let is_trimmed = fields.iter().any(|row| row.len() < width && used(row).next().is_some())
            || fields.iter().any(|row| row.len() <= 2 && width > 3);
        // Where blanks have a symbol, a short row has lost a cell.
        let is_symbol = |cell: &Token<'_>| cell.is_blank() || cell.text == "0";
        let has_gaps =
            fields.iter().any(|row| row.iter().rev().skip(1).any(|cell| cell.text.is_empty()));
        if is_trimmed && (delimiter == '|' || !has_gaps || fields.iter().flatten().any(is_symbol)) {
            return None;
        }
        if is_trimmed && delimiter == '\t' {
            fields = with_empty_lines(fields);
        }
        let rows: Vec<usize> =
            (0..fields.len()).filter(|&row| used(&fields[row]).next().is_some()).collect();
        let is_used = |&column: &usize| {
            fields.iter().any(|row| row.get(column).is_some_and(|it| !it.text.is_empty()))
        };
        let columns: Vec<usize> = (0..width).filter(is_used).collect();
        let has_empty_cells = rows.len() == 1 && fields.len() > 1
            || rows.iter().any(|&row| !used(&fields[row]).eq(columns.iter().copied()));
        has_empty_cells.then_some(Self { fields, rows, columns, width, is_trimmed })
    }

    /// How many rows and columns it has.
    pub(super) fn shape(&self) -> (usize, usize) {
        (self.fields.len(), self.width)
    }

    /// The places where a board may lie, likeliest first.
    pub(super) fn cuts(&self) -> Vec<(Matrix<'a>, Standing)> {
        let height = self.fields.len();
        let largest = self.fields.iter().flatten().filter_map(|cell| cell.number()).max();
        let is_exact =
            height == self.width && USUAL_SIZES.contains(&height) && largest >= Some(height - 1);
        // Every row may end in a delimiter.
        let sizes = [self.width, self.width - 1, span(&self.columns), self.columns.len()];
        let (down, across) = (self.ways(&self.rows, height), self.ways(&self.columns, self.width));
        let mut cuts = Vec::new();
        for (rows, is_natural) in &down {
            for (columns, is_also) in
                across.iter().filter(|way| way.0.len() == rows.len() && rows.len() >= 3)
            {
                let is_whole = rows.len() == height && height == self.width;
                let is_plain = *is_natural
                    && *is_also
                    && sizes.contains(&rows.len())
                    && (is_whole || !is_exact && !self.is_trimmed);
                // A square that just holds all the numbers, which run up to its size, needs no
                // margin.
                let is_tight = *is_natural
                    && *is_also
                    && [span(&self.rows), span(&self.columns)] == [rows.len(); 2]
                    && largest.is_some_and(|it| (it..=it + 1).contains(&rows.len()));
                cuts.push((
                    rows,
                    columns,
                    if is_plain || is_tight && !is_exact {
                        Standing::Plain
                    } else {
                        Standing::Doubtful
                    },
                ));
            }
        }
        let is_unusual = |size: usize| (largest != Some(size), !USUAL_SIZES.contains(&size));
        cuts.sort_by_key(|&(rows, _, standing)| {
            (standing, is_unusual(rows.len()), std::cmp::Reverse(rows.len()))
        });
        cuts.truncate(limits::READINGS);
        let mut cuts: Vec<_> = cuts
            .into_iter()
            .map(|(rows, columns, standing)| (self.cut(rows, columns), standing))
            .collect();
        // Boards side by side, or an oblong Hitori.
        let oblongs = down
            .iter()
            .take(2)
            .flat_map(|rows| across.iter().take(3).map(move |columns| (&rows.0, &columns.0)));
        cuts.extend(
            oblongs
                .filter(|(rows, columns)| rows.len() != columns.len())
                .map(|(rows, columns)| (self.cut(rows, columns), Standing::Likely)),
        );
        cuts
    }

    /// The lists of rows, or of columns, that hold all that are `filled`, and whether each is one
    /// that people often choose. A place before the first is `usize::MAX` or just under it.
    fn ways(&self, filled: &[usize], length: usize) -> Vec<(Vec<usize>, bool)> {
        let (Some(&first), Some(&last)) = (filled.first(), filled.last()) else {
            return Vec::new();
        };
        let mut ways = vec![((first..=last).collect::<Vec<_>>(), true)];
        // Empty rows or columns may stand between boxes, or between boards.
        let mut runs = filled.chunk_by(|a, b| a + 1 == *b).map(<[usize]>::len);
        let is_regular =
            runs.next().is_some_and(|length| length >= 2 && runs.all(|other| other == length));
        ways.extend(is_regular.then(|| (filled.to_vec(), true)));
        for start in [0, first].into_iter().chain(first.checked_sub(1)) {
            let is_spacer = |period: usize, place: usize| (place - start) % period == period - 1;
            for period in (3..=26).filter(|&period| {
                last - start >= period && !filled.iter().any(|&it| is_spacer(period, it))
            }) {
                let end = start + (last - start + 1).next_multiple_of(period);
                ways.push((
                    (start..end).filter(|&place| !is_spacer(period, place)).collect(),
                    false,
                ));
            }
        }
        ways.extend((last + 1..=length.min(last + 26)).map(|end| ((0..end).collect(), true)));
        let lost = if self.is_trimmed { MARGIN } else { 0 };
        for before in 0..=MARGIN.min(first + lost) {
            for after in 0..=MARGIN.min(length - last - 1 + lost) {
                ways.push((
                    (first..=last + before + after)
                        .map(|place| place.wrapping_sub(before))
                        .collect(),
                    false,
                ));
            }
        }
        let mut seen = std::collections::BTreeSet::new();
        ways.retain(|(way, _)| way.len() <= MAX_SIDE && seen.insert(way.clone()));
        ways
    }

    fn cut(&self, rows: &[usize], columns: &[usize]) -> Matrix<'a> {
        let cell = |row: usize, column: usize| match self.fields.get(row) {
            Some(row) => row.get(column).copied().unwrap_or(row[row.len() - 1].end()),
            None => self.fields[0][0].end(),
        };
        rows.iter().map(|&row| columns.iter().map(|&column| cell(row, column)).collect()).collect()
    }
}

fn span(filled: &[usize]) -> usize {
    filled.last().map_or(0, |last| last + 1 - filled[0])
}

/// The columns in which a row holds something.
fn used(row: &[Token<'_>]) -> impl Iterator<Item = usize> {
    (0..row.len()).filter(|&column| !row[column].text.is_empty())
}

/// An editor that trims tabs makes an empty line of an empty row.
fn with_empty_lines(fields: Matrix<'_>) -> Matrix<'_> {
    let mut rows: Matrix<'_> = Vec::new();
    for row in fields {
        let skipped = rows.last().map_or(0, |last| row[0].line.saturating_sub(last[0].line + 1));
        rows.extend(vec![vec![row[0].end()]; skipped.min(MARGIN + 1)]);
        rows.push(row);
    }
    rows
}

/// The fields of a row, unless one holds more than one word.
fn split(row: Token<'_>, delimiter: char) -> Option<Vec<Token<'_>>> {
    let inner = match (delimiter, row.text.trim()) {
        ('|', text) => text.strip_prefix('|')?.strip_suffix('|').unwrap_or(&text[1..]),
        // The comma after a list of cells is none of them.
        (',', text) => text
            .strip_suffix(',')
            .filter(|list| list.ends_with([']', '}', ')']))
            .unwrap_or(row.text),
        _ => row.text,
    };
    let fields = row.part(inner).split(|byte| char::from(byte) == delimiter);
    let cell = |field| {
        let mut words = Token::words(field);
        let word = words.next().unwrap_or(field.cut(0).0);
        words.next().is_none().then_some(word)
    };
    // Two bars with nothing between them are a thick wall, unless no cell has room in it.
    let has_room = delimiter == '|' && inner.contains("| |");
    fields.filter(|field| !has_room || !field.text.is_empty()).map(cell).collect()
}
