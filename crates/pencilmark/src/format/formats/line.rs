//! One Sudoku a line, with whatever stands around it.

use crate::format::options::Hints;
use crate::format::recognise::board::Board;
use crate::format::recognise::reading::{Found, Lone, Reading, Standing};
use crate::format::recognise::spelling::{is_cell, is_placed_marks, spell};
use crate::format::recognise::{kinds, pairs};
use crate::format::split::line::without_label;
use crate::format::split::token::{BLANKS, Token, is_separator};
use crate::format::unwritable::{Reread, Unwritable, lacks, plain_sudoku, possible, symbols};
use crate::format::{Format, ReadError};
use crate::{Grid, Kind, Puzzle, Sudoku, Values};

/// A line of pencil marks has nine places for each cell.
const MARKS: usize = 729;

/// The Sudokus that a line holds, or may hold.
pub(crate) fn read(line: Token<'_>, hints: Hints) -> Option<Lone> {
    if let Some(number) = scientific(line) {
        let cause = "a spreadsheet has rounded this puzzle to a number; save its column as text";
        return Some(Lone {
            readings: vec![Reading::plain(Format::Line, Err(number.error(cause)))],
            is_sure: true,
        });
    } else if let Some(lone) = with_spaces(line, hints) {
        return Some(lone);
    }
    let fields = fields(line, hints);
    let packed = fields.first().map(|field| field.characters().collect());
    let cells: Vec<Token<'_>> = packed.or_else(|| spread(without_label(line), hints))?;
    if hints.size == Some(cells.len()) && cells.len() > 1 {
        // It is one row of an answer.
        return None;
    }
    let mut first = lone(&cells, hints);
    if let [reading] = &mut first.readings[..]
        && fields.len() > 1
    {
        let found = |field: &Token<'_>| {
            lone(&field.characters().collect::<Vec<_>>(), hints).readings.swap_remove(0).found
        };
        reading.found.extend(fields[1..].iter().flat_map(found));
        reading.found = puzzles(std::mem::take(&mut reading.found), hints);
    }
    Some(first)
}

/// The boards on a line, without those that are the solution or the regions of another.
fn puzzles(found: Vec<Found>, hints: Hints) -> Vec<Found> {
    if hints.size.is_some() {
        return found;
    }
    let mut puzzles = pairs::all_joined(found, hints);
    let is_full =
        |found: &Found| found.numbers().is_some_and(|numbers| !numbers.values().contains(&0));
    // A solution that is wrong, or whose puzzle is damaged, is no puzzle either.
    if !puzzles.iter().all(is_full) {
        puzzles.retain(|found| !is_full(found));
    }
    if puzzles.iter().all(|found| is_full(found) || found.record.is_err()) {
        puzzles.truncate(1);
    }
    puzzles
}

/// A field such as `4.30021E+77`.
fn scientific(line: Token<'_>) -> Option<Token<'_>> {
    let (number, rest) = line.split_once('+')?;
    let digits = number.text.strip_suffix(['E', 'e'])?;
    let power: u8 = rest.text.get(..2)?.parse().ok()?;
    let is_first = !number.words().any(|word| word.text.len() >= 81);
    (is_first && power >= 15 && digits.ends_with(|symbol: char| symbol.is_ascii_digit()))
        .then(|| number.words().last())?
}

fn is_whole(cells: usize, hints: Hints) -> bool {
    let size = cells.isqrt();
    cells == MARKS || size * size == cells && ((4..=25).contains(&size) || hints.size == Some(size))
}

fn is_blank(byte: u8) -> bool {
    byte == b'0' || BLANKS.contains(&byte)
}

/// Whether a field is a puzzle or a damaged one, and not an id, a word or a rule.
fn is_cells(field: Token<'_>, hints: Hints) -> bool {
    let (bytes, length) = (field.text.as_bytes(), field.text.len());
    let count = |test: &dyn Fn(u8) -> bool| bytes.iter().filter(|&&byte| test(byte)).count();
    if length < 16 {
        return is_whole(length, hints) && count(&|b| b.is_ascii_digit() || b == b'.') == length;
    }
    let (digits, empty) = (count(&|byte| byte.is_ascii_digit() && byte != b'0'), count(&is_blank));
    let (letters, crosses) =
        (count(&|byte| byte.is_ascii_alphabetic()), count(&|byte| byte | 32 == b'x'));
    if digits + letters == 0 {
        return count(&|byte| byte == b'0' || byte == b'.') == length;
    }
    let is_lettered = length >= 81 && (is_whole(length, hints) || 10 * empty >= length);
    let plain = digits + empty + if is_lettered { letters } else { crosses };
    100 * plain >= 85 * length && (is_whole(length, hints) || digits >= 3 || length >= 60)
}

/// The fields that are boards: the first long one, and those that are about as long.
fn fields(line: Token<'_>, hints: Hints) -> Vec<Token<'_>> {
    let fields =
        line.split(|byte| is_separator(byte) && byte != b'+' || byte == b'#' || byte == b'=');
    let mut fields: Vec<Token<'_>> = fields.filter(|&field| is_cells(field, hints)).collect();
    let Some(first) = fields.first() else { return fields };
    let long = fields.iter().find(|field| field.text.len() >= 60);
    // A full grid after a piece of a puzzle is that puzzle's solution, and must not stand in for
    // it.
    let is_piece = first.text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let length = long
        .filter(|long| !is_piece || long.text.bytes().any(is_blank))
        .unwrap_or(first)
        .text
        .len();
    fields.retain(|field| field.text.len().abs_diff(length) <= length / 25);
    fields
}

/// 81 characters in which a space is a blank.
fn with_spaces(line: Token<'_>, hints: Hints) -> Option<Lone> {
    let (cells, rest) = line.text.split_at_checked(81)?;
    let is_symbol = |byte: u8| matches!(byte, b' ' | b'1'..=b'9');
    let has_run = cells.split(' ').any(|run| run.len() > 1) && cells.contains("  ");
    if !rest.trim().is_empty() || !cells.bytes().all(is_symbol) || !has_run || is_row_of_marks(line)
    {
        return None;
    }
    let blank = |cell| if Token::byte(cell) == b' ' { Token::end(cell) } else { cell };
    let cells: Vec<Token<'_>> = line.part(cells).characters().map(blank).collect();
    let digits = cells.iter().map(|cell| cell.byte() & 15).collect::<Vec<_>>();
    // A row of a wide Hitori can look the same, but as a Sudoku its digits clash.
    let is_sure = Puzzle::from(Sudoku::from_checked(Grid::from_values(9, digits)))
        .reason()
        .violations()
        .is_empty();
    Some(Lone { is_sure, ..lone(&cells, hints) })
}

/// Whether it is a row of nine cells' pencil marks, which may well be 81 characters wide.
fn is_row_of_marks(line: Token<'_>) -> bool {
    let rises = |word: Token<'_>| word.is_digits() && word.text.bytes().is_sorted_by(|a, b| a < b);
    line.words().count() == 9 && line.words().all(|word| rises(word) || is_placed_marks(word, 9))
}

/// Cells with separators between them, or between equal groups of them.
fn spread(line: Token<'_>, hints: Hints) -> Option<Vec<Token<'_>>> {
    let (words, length) = (line.words(), line.words().next()?.text.len());
    let count = words.clone().count();
    if count < 3 || count == MARKS || line.text.trim_start().starts_with('|') {
        return None;
    }
    let is_rule = line.symbols().all(|symbol| b"-_*".contains(&symbol.byte()));
    if is_rule || is_row_of_marks(line) && length == 9 {
        return None;
    }
    if is_whole(count, hints) && words.clone().all(is_cell) {
        return Some(words.collect());
    }
    let is_group = |word: Token<'_>| word.text.len() == length && word.characters().all(is_cell);
    let is_marked = hints.size.is_some()
        || line.text.contains(['0', '.'])
        || line.text.contains(['-', '_'])
            && line.text.contains(|symbol: char| symbol.is_ascii_digit());
    let is_square = count * length == 81 || count == length && is_whole(count * length, hints);
    if is_square && is_marked && words.clone().all(is_group) {
        return Some(line.symbols().collect());
    }
    let fields = line.split(|byte| b",;\t".contains(&byte)).take(82);
    let fields: Vec<Token<'_>> =
        fields.map(|it| it.part(it.text.trim_matches([' ', '"', '\'', '[', ']']))).collect();
    (fields.len() == 81 && fields.iter().all(|&field| field.text.len() <= 1 && is_cell(field)))
        .then_some(fields)
}

/// The Sudoku that `cells` are. A short line may also be a row of a large board.
fn lone(cells: &[Token<'_>], hints: Hints) -> Lone {
    let (count, size) = (cells.len(), cells.len().isqrt());
    let is_packed = cells.windows(2).all(|pair| pair[1].offset == pair[0].offset + 1);
    let board = match count {
        MARKS => pencil_marks(cells),
        _ if is_whole(count, hints) => spell(cells, size, hints),
        _ => Err(wrong_length(cells)),
    };
    let kind = hints.kind.filter(|_| count != MARKS).unwrap_or(Kind::Sudoku);
    let board = board.map(|board| board.of_kind(kind));
    let is_no_row = |board: &Board| {
        let numbers = board.numbers.values();
        let repeats = (0..count).any(|i| numbers[i] != 0 && numbers[..i].contains(&numbers[i]));
        kind != Kind::Hitori
            && repeats
            && board.largest() <= size
            && (is_packed || board.blanks() > 0)
    };
    let is_sure = is_packed && count > 35
        || count > 100
        || hints.format == Some(Format::Line)
        || hints.size == Some(size) && size * size == count && size > 1
        || board.as_ref().is_ok_and(is_no_row);
    let readings = match board {
        Ok(board) if hints.kind.is_none() && board.blanks() == 0 && board.repeats() > size => {
            let hitori = kinds::readings(board.clone().of_kind(Kind::Hitori), Format::Line, hints);
            let hitori = hitori.into_iter().map(|reading| reading.at_most(Standing::Doubtful));
            kinds::readings(board, Format::Line, hints).into_iter().chain(hitori).collect()
        }
        Ok(board) => kinds::readings(board, Format::Line, hints),
        Err(error) => vec![Reading::plain(Format::Line, Err(error))],
    };
    Lone { readings, is_sure }
}

fn wrong_length(cells: &[Token<'_>]) -> ReadError {
    let count = cells.len();
    let sizes = [16, 36, 81, 144, 256, 625, MARKS];
    // Most lines are 9x9, and most damage cuts them short.
    let is_near = |&size: &usize| count.abs_diff(size) <= size / 8;
    let expected = sizes.into_iter().find(is_near).unwrap_or(81);
    let place = cells.get(expected).copied().unwrap_or(cells[count - 1].end());
    place.error(format_args!("expected a Sudoku of {expected} cells, but this has {count}"))
}

fn pencil_marks(places: &[Token<'_>]) -> Result<Board, ReadError> {
    let mark = |(digit, place): (u8, &Token<'_>)| match place.byte() {
        symbol if symbol == b'0' + digit => Some(Ok(digit)),
        symbol if is_blank(symbol) => None,
        _ => Some(Err(place.expected(format_args!("the pencil mark {digit} or a blank")))),
    };
    let cell = |places: &[Token<'_>]| (1..).zip(places).filter_map(mark).collect();
    let marks: Vec<Values> = places.chunks(9).map(cell).collect::<Result<_, _>>()?;
    Ok(Board::pencilled(Grid::from_values(9, marks), places[0]))
}

pub(crate) fn write(puzzle: &Puzzle, reread: Reread) -> Result<String, Unwritable> {
    let sudoku = plain_sudoku(puzzle, true)?;
    match (sudoku.candidates(), sudoku.size()) {
        (None, ..4) => Err(lacks("a Sudoku smaller than 4x4")),
        (None, size) => {
            let line = symbols(sudoku.givens().values());
            let is_sure = size == 9 || line.contains('.');
            let reads_back =
                is_sure || reread(&line).is_some_and(|read| read.kind() == Kind::Sudoku);
            reads_back.then_some(line).ok_or_else(|| lacks("a full board that looks like a Hitori"))
        }
        (Some(_), 9) => {
            let places =
                |marks: Values| (1..=9).map(move |digit| digit * u8::from(marks.contains(digit)));
            Ok(symbols(&possible(sudoku).flat_map(places).collect::<Vec<_>>()))
        }
        (Some(_), _) => Err(lacks("pencil marks, except on a 9x9")),
    }
}
