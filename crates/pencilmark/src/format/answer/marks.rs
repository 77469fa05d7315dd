//! The marks on one line of a Hitori's shading, before it is known what they mean.

use crate::format::ReadError;
use crate::format::split::token::Token;

const SYMBOLS: &str = "# or X for a shaded cell, O for a white one, or a dot";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Shaded,
    White,
    Open,
    /// White or undecided, as the other marks show.
    Dot,
    /// A flag, or the number in the cell.
    Number(usize),
    /// `[5]`: shaded, unless the brackets only point at it.
    Boxed(usize),
    /// `<5>`, which a drawing points at.
    Pointed(usize),
}

fn mark(cell: &str) -> Option<Mark> {
    let cell = cell.trim_matches('\'');
    let within = |open, close| cell.strip_prefix(open)?.strip_suffix(close)?.parse().ok();
    if let Some(mark) = within('[', ']').map(Mark::Boxed).or(within('<', '>').map(Mark::Pointed)) {
        return Some(mark);
    }
    let bare = cell.trim_matches(['[', ']', '<', '>', '\'']);
    let words = [
        ("true", Mark::Shaded),
        ("false", Mark::White),
        ("null", Mark::Open),
        ("none", Mark::Open),
    ];
    if let Some((_, mark)) = words.iter().find(|(word, _)| bare.eq_ignore_ascii_case(word)) {
        return Some(*mark);
    } else if bare.starts_with('(') && bare.ends_with(')') {
        return Some(Mark::White);
    }
    // A symbol is doubled to fill a wide cell.
    let symbol = match *bare.trim_matches(|symbol: char| symbol.is_ascii_digit()).as_bytes() {
        [] => return bare.parse().ok().map(Mark::Number),
        [symbol] => symbol,
        [symbol, twin] if symbol == twin && bare.len() == 2 => symbol,
        _ => return None,
    };
    match symbol.to_ascii_uppercase() {
        b'#' | b'B' | b'X' | b'*' | b'@' => Some(Mark::Shaded),
        b'O' | b'W' | b'+' => Some(Mark::White),
        b'?' | b'U' => Some(Mark::Open),
        b'.' | b'-' | b'_' => Some(Mark::Dot),
        _ => None,
    }
}

fn is_gap(symbol: char) -> bool {
    " \t,;|/\"".contains(symbol)
}

/// What stands between gaps. A bracket separates words too, and stays with the one that it
/// encloses.
fn words(line: Token<'_>) -> Vec<Token<'_>> {
    let (mut words, mut start) = (Vec::new(), 0);
    for (index, symbol) in line.text.char_indices().chain([(line.text.len(), ' ')]) {
        let (end, next) = match symbol {
            '[' | '<' | '(' if !line.text[start..index].ends_with('<') => (index, index),
            ']' | '>' | ')' => (index + 1, index + 1),
            _ if is_gap(symbol) => (index, index + 1),
            _ => continue,
        };
        words.push(line.part(&line.text[start..end]));
        start = next;
    }
    words.retain(|word| !word.text.trim_matches(['[', ']', '<', '>']).is_empty());
    words
}

/// The marks of a word in which each character is a cell.
fn symbols(word: Token<'_>) -> Option<Vec<Mark>> {
    let bare = word.part(word.text.trim_matches(['[', ']', '<', '>']));
    match bare.text.len() == 1 || word.text.starts_with('(') {
        true => mark(word.text).map(|mark| vec![mark]),
        false => bare.characters().map(|symbol| mark(symbol.text)).collect(),
    }
}

/// The fields of a spreadsheet's or a table's row, if some are empty.
fn fields(line: Token<'_>) -> Option<Vec<Token<'_>>> {
    let delimiter = "\t;,|".chars().find(|&symbol| line.text.contains(symbol))?;
    let ruled = line.text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let inner = ruled.filter(|_| delimiter == '|').unwrap_or(line.text);
    let fields = line.part(inner).split(|byte| char::from(byte) == delimiter);
    let fields: Vec<_> = fields.map(|it| it.part(it.text.trim_matches([' ', '"']))).collect();
    fields.iter().any(|field| field.text.is_empty()).then_some(fields)
}

fn field_mark(field: &Token<'_>) -> Option<Mark> {
    if field.text.is_empty() { Some(Mark::Dot) } else { mark(field.text) }
}

/// The marks of a line, if it has `count` of them, as fields, as words or as characters.
pub(super) fn marks(line: Token<'_>, count: usize) -> Option<Vec<Mark>> {
    // A sheet may have empty columns after the board.
    let is_padding = |rest: &[Token<'_>]| rest.iter().all(|field| field.text.is_empty());
    let by_field = fields(line).and_then(|fields| {
        let (cells, _) = fields.split_at_checked(count).filter(|(_, rest)| is_padding(rest))?;
        cells.iter().map(field_mark).collect()
    });
    let words = words(line);
    let by_word = words.iter().map(|word| mark(word.text)).collect();
    let by_sign = words.iter().map(|&word| symbols(word)).collect::<Option<Vec<_>>>();
    // `solve` may put an id and a status beside its line of cells.
    let beside = words.iter().filter(|_| count > 3).map(|&word| symbols(word));
    let ways = [by_word, by_field, by_sign.map(|words| words.concat())].into_iter().chain(beside);
    ways.flatten().find(|marks| marks.len() == count)
}

/// What is wrong with a line that is meant as a row of `count` marks. `None` for prose.
pub(super) fn fault(line: Token<'_>, count: usize) -> Option<ReadError> {
    let mut cells = fields(line).unwrap_or_else(|| words(line));
    if let [word] = cells[..] {
        cells = word.characters().collect();
    }
    let strays: Vec<&Token<'_>> = cells.iter().filter(|cell| field_mark(cell).is_none()).collect();
    // A picture that is no known symbol has been tidied to this.
    let words = strays.iter().filter(|stray| stray.text != "~").count();
    let is_near = cells.len() >= 3 && cells.len().abs_diff(count) <= count / 2;
    (is_near && 4 * words <= cells.len()).then(|| match strays.first() {
        Some(stray) => stray.expected(SYMBOLS),
        None => line.error(format_args!("expected {count} cells in this row, not {}", cells.len())),
    })
}

/// The error for a text in which no line is a row.
pub(super) fn missing(rows: usize, columns: usize) -> ReadError {
    ReadError::new(format!("expected {rows} rows of {columns} cells, with {SYMBOLS}")).unplaced()
}
