//! A line that may be part of a grid, and how it differs from a line of prose.

use std::ops::Range;

use super::token::{BLANKS, Token, is_separator};
use crate::format::limits;

/// The part that a line can play in a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// It holds cells, so no reading may leave it out.
    Row,
    /// It may be a row, or else a title, a size or a page number: `Puzzle: 2 3 4`, `9 9`, `5 x? 1`.
    Loose,
    /// Only its neighbours can tell whether it is a row of blanks: `--- --- ---` or `,,,,,,,,`.
    Hollow,
    /// Part of a frame.
    Rule,
}

#[derive(Clone)]
pub(crate) struct Line {
    text: String,
    number: usize,
    offset: usize,
    /// The part without the code, the label or the comment round it.
    body: Range<usize>,
    pub(crate) role: Role,
    /// Whether it is prose, and is held only because a grid that it touches may have a row in it.
    pub(crate) is_sentence: bool,
    /// How many runs between separators its body has, and how many characters those have.
    pub(crate) words: usize,
    pub(crate) symbols: usize,
    /// The empty lines just before it.
    pub(crate) gap: usize,
}

impl Line {
    /// `None` for prose.
    pub(crate) fn new(whole: Token<'_>) -> Option<Self> {
        let line = without_comment(whole);
        if let Some(role) = role(line) {
            return Some(Self::with(whole, from_last_opening(line), role));
        }
        let body = from_last_opening(without_label(line));
        let cells = body.symbols().count().max(body.text.matches([',', ';', '\t', '&']).count());
        match role(body).filter(|_| cells >= 3) {
            Some(Role::Row | Role::Loose) if !is_list(body) => {
                Some(Self::with(whole, body, Role::Loose))
            }
            Some(Role::Row | Role::Loose) => Some(Self::with(whole, body, Role::Row)),
            Some(Role::Hollow) if is_list(body) => Some(Self::with(whole, body, Role::Hollow)),
            Some(Role::Hollow) if line.text[..body.offset - line.offset].contains(':') => {
                Some(Self::with(whole, body, Role::Loose))
            }
            _ if is_nearly_cells(whole) => Some(Self::with(whole, whole, Role::Loose)),
            _ => (line.text.len() <= limits::ROW && !runs(line).is_empty())
                .then(|| Self { is_sentence: true, ..Self::with(whole, whole, Role::Loose) }),
        }
    }

    /// A line that is known to play this part.
    pub(crate) fn with(whole: Token<'_>, body: Token<'_>, role: Role) -> Self {
        let start = body.offset - whole.offset;
        Self {
            text: whole.text.to_owned(),
            number: whole.line,
            offset: whole.offset,
            body: start..start + body.text.len(),
            role,
            is_sentence: false,
            words: body.words().count(),
            symbols: body.symbols().count(),
            gap: 0,
        }
    }

    pub(crate) fn whole(&self) -> Token<'_> {
        Token { text: &self.text, line: self.number, offset: self.offset }
    }

    pub(crate) fn body(&self) -> Token<'_> {
        self.whole().part(&self.text[self.body.clone()])
    }

    /// What stands before its cells.
    pub(crate) fn label(&self) -> &str {
        &self.text[..self.body.start]
    }

    pub(crate) fn has_cells(&self) -> bool {
        matches!(self.role, Role::Row | Role::Loose)
    }

    /// Whether it is a level line of a frame, or looks like one.
    pub(crate) fn is_level(&self) -> bool {
        self.role == Role::Rule || self.role == Role::Hollow && self.text.contains("--")
    }

    /// Where its upright bars stand.
    pub(crate) fn bars(&self) -> Vec<usize> {
        self.text.match_indices(['|', '!']).map(|(index, _)| index + self.offset).collect()
    }

    /// Whether it has a symbol for an empty cell. A zero does not count.
    pub(crate) fn has_blank(&self) -> bool {
        let is_blank = |word: Token<'_>| {
            word.is_missing()
                || !word.text.ends_with(".0")
                    && word.text.bytes().any(|byte| BLANKS.contains(&byte))
        };
        self.body().words().any(is_blank)
    }
}

/// A line without the comment at its end. A hash before a number in a row of nine starts none: it
/// points at a cell, as people do on forums.
pub(crate) fn without_comment(line: Token<'_>) -> Token<'_> {
    let is_comment = |&(at, start): &(usize, &str)| {
        start != " #"
            || !line.text[at + 2..].starts_with(|next: char| next.is_ascii_digit())
            || line.words().count() != 9
    };
    let starts = [" #", " // ", " % "]
        .iter()
        .filter_map(|start| line.text.match_indices(start).take(9).find(is_comment));
    starts
        .min()
        .filter(|&(at, _)| !line.text[..at].trim().is_empty())
        .map_or(line, |(at, _)| line.cut(at).0)
}

/// Commas before the bracket that opens a row, as in `, [5, 3]` or `int[,] { {5, 3}`,
/// stand between no cells.
fn from_last_opening(body: Token<'_>) -> Token<'_> {
    let first = body.words().next().map_or(0, |word| word.offset - body.offset);
    let list = body.cut(body.text[..first].rfind(['[', '{']).unwrap_or(0)).1;
    let is_row = list.split(|byte| b"]}".contains(&byte)).take(1).any(|it| it.words().count() > 1);
    if is_row { list } else { body }
}

fn is_list(body: Token<'_>) -> bool {
    body.text.trim_start().starts_with(['[', '{'])
}

/// A line without the words before its cells, and the code after its last bracket.
pub(crate) fn without_label(line: Token<'_>) -> Token<'_> {
    let text = line.text;
    let end = text
        .rfind([']', '}'])
        .or(text.rfind("))"))
        .filter(|&end| has_word(line.cut(end).1) && !text[end..].contains(['[', '{', '(']))
        .map_or(text.len(), |end| end + 1);
    let line = line.cut(end).0;
    let Some(word) = line.words().filter(|&word| is_word(word)).last() else { return line };
    let rest = line.cut(word.end().offset - line.offset).1;
    if let Some(start) = ["[[", "{{"].iter().find_map(|&lists| rest.text.find(lists)) {
        return rest.cut(start).1;
    }
    // The numbers of `Row 1:` and `int grid[9][9] =` are part of the label.
    match rest.text.find([':', '=']).filter(|&at| at < 24) {
        Some(mark) => rest.cut(mark + 1).1,
        None if word.text.ends_with('=')
            || rest.text.trim_start().starts_with(['[', '{', '('])
            || rest.text.starts_with(" \"")
            || rest.text.starts_with(" '") =>
        {
            rest
        }
        // With nothing to mark its end, a label is one word, and takes its delimiter with it.
        None if line.words().next().is_some_and(|first| first.offset == word.offset)
            && word.text.bytes().all(|it| it.is_ascii_alphabetic()) =>
        {
            rest.part(
                rest.text
                    .trim_start_matches('"')
                    .strip_prefix([',', ';', '\t'])
                    .unwrap_or(rest.text),
            )
        }
        None => line,
    }
}

/// Whether it is a word of a language, and not cells.
fn is_word(word: Token<'_>) -> bool {
    let letters =
        word.text.bytes().filter(|byte| byte.is_ascii_alphabetic() && byte | 32 != b'x').count();
    letters >= 2 && !word.is_missing() && !is_lettered(word) || word.text.ends_with('=')
}

fn has_word(line: Token<'_>) -> bool {
    line.words().any(is_word)
}

/// The role of a line that holds nothing but cells or a frame.
fn role(line: Token<'_>) -> Option<Role> {
    let text = line.text;
    if !text.bytes().any(|byte| byte.is_ascii_alphanumeric()) {
        let only =
            |allowed: &[u8]| text.bytes().all(|byte| is_separator(byte) || allowed.contains(&byte));
        return if text.contains(['+', '='])
            || text.contains("--") && text.contains(['*', '.', ':', '\''])
        {
            only(b"-=*._").then_some(Role::Rule)
        } else if only(b"-_*") && !(text.contains(['<', '>']) && line.symbols().count() > 1) {
            Some(Role::Hollow)
        } else {
            (only(b".-_*?^") && text.trim() != "...").then_some(Role::Row)
        };
    }
    let (words, symbols) = (line.words().count(), line.symbols().count());
    let is_plain = |byte: u8| byte.is_ascii_digit() || BLANKS.contains(&byte) || byte | 32 == b'x';
    let is_cells = |word: Token<'_>| {
        // A letter is a cell of a large board or a name, or else marks the number after it: `u5`,
        // `r1`.
        let number = word
            .text
            .strip_prefix(|first: char| {
                "uU^".contains(first)
                    || "rRcC".contains(first) && words > 1
                    || first == '#' && words == 9
            })
            .unwrap_or(word.text);
        let is_letter = word.text.len() == 1 && word.byte().is_ascii_alphabetic();
        word.text != "#" && number.bytes().all(is_plain)
            || is_letter
            || word.is_missing() && words > 1
            || is_lettered(word)
    };
    let are_names =
        words > 1 && line.words().all(|word| word.text.len() > 1 && b"rRcC".contains(&word.byte()));
    let is_row =
        line.words().all(is_cells) && !are_names || is_lettered(line) && !text.contains('(');

    let is_short = symbols <= 3
        || words <= 3
            && symbols <= 8
            && line.words().all(|word| word.is_digits() || word.text.len() == 1);
    // A number that stands in a frame, or after an empty field, is a cell.
    let is_placed = text.contains('|') || text.starts_with([',', ';']) || text.starts_with("\t\t");
    is_row.then(|| {
        if is_short && !is_placed || is_date_or_size(line) { Role::Loose } else { Role::Row }
    })
}

/// Whether a text is cells with no gaps between them, some of which are letters.
fn is_lettered(text: Token<'_>) -> bool {
    let symbols = || text.text.bytes().filter(|&byte| !is_separator(byte));
    let (letters, count) = (
        || symbols().filter(|byte| byte.is_ascii_alphabetic() && byte | 32 != b'x'),
        symbols().count(),
    );
    (4..=100).contains(&count)
        && symbols().all(|byte| byte.is_ascii_alphanumeric() || BLANKS.contains(&byte))
        && (count >= 12 || symbols().take(count - 1).any(|byte| BLANKS.contains(&byte)))
        && (letters().all(|it| it.is_ascii_lowercase())
            || letters().all(|it| it.is_ascii_uppercase()))
        && letters().all(|letter| {
            usize::from((letter | 32) - b'a') < count
                && letters().filter(|&it| it == letter).count() <= 3
        })
}

/// Whether a line would be a row but for a stray or two, or is one word that may be cells.
fn is_nearly_cells(line: Token<'_>) -> bool {
    let fields: Vec<Token<'_>> = fields(line).take(128).collect();
    if let [word] = fields[..] {
        let strays = word.characters().filter(|&symbol| !is_number_or_blank(symbol)).count();
        let is_sheet = line.text.matches([',', ';', '\t', '|', '&']).count() >= 3;
        return is_sheet
            || word.text.len() >= 3
                && (2 * strays < word.text.len()
                    || word.text.bytes().all(|byte| byte.is_ascii_alphabetic()));
    }
    let mut strays: Vec<&str> =
        fields.iter().filter(|&&it| !is_number_or_blank(it)).map(|it| it.text).collect();
    let count = strays.len();
    strays.dedup();
    2 * count <= fields.len()
        && strays.len() <= (fields.len() / 3).max(1)
        && !is_date_or_size(line)
        && (fields.len() >= 3
            || line.symbols().count() >= 6 && !has_word(line)
            || line.text.contains([',', ';', '\t']))
}

/// The length of each run of numbers in a line, which may be spaced or packed into one word.
pub(crate) fn runs(line: Token<'_>) -> Vec<usize> {
    let words = line.split(|byte| !byte.is_ascii_alphanumeric()).filter(|it| !it.text.is_empty());
    let words: Vec<Token<'_>> = words.take(256).collect();
    let is_cell = |word: &Token<'_>| word.is_digits() && word.text.len() <= 3;
    let spaced = words.chunk_by(|a, b| is_cell(a) && is_cell(b)).map(<[_]>::len);
    // Four digits are more likely a year.
    let packed = words.iter().filter(|it| it.is_digits() && it.text.len() > 4);
    spaced.filter(|&run| run >= 3).chain(packed.map(|word| word.text.len())).collect()
}

/// What stands between the gaps of a row, strays included: `#N/A` is one field.
pub(crate) fn fields(line: Token<'_>) -> impl Iterator<Item = Token<'_>> + Clone {
    line.split(|byte| b" \t,;|\"'[]".contains(&byte)).filter(|field| !field.text.is_empty())
}

pub(crate) fn is_number_or_blank(field: Token<'_>) -> bool {
    field.text.bytes().all(|byte| byte.is_ascii_digit() || BLANKS.contains(&byte))
}

/// `2024-01-31`, `31.01.2024 09:30`, `20240131` or `9x9`.
pub(crate) fn is_date_or_size(line: Token<'_>) -> bool {
    let text = line.text.trim_matches(|it: char| is_separator(it as u8));
    let first = text.split(' ').next().unwrap_or_default();
    let date = if first.contains(['-', '.', '/']) { first } else { text };
    let parts: Vec<&str> =
        match date.split_at_checked(4).filter(|_| date.len() == 8 && line.part(date).is_digits()) {
            Some((year, rest)) => vec![year, &rest[..2], &rest[2..]],
            None => date.split(['-', '.', '/', ' ']).take(4).collect(),
        };
    let is_year = |part: &str| {
        part.len() == 4 && part.parse().is_ok_and(|year: u16| (1900..2100).contains(&year))
    };
    let is_short = |part: &str| {
        (part.len() == 2 || part.len() == 1 && first.contains('/'))
            && part.parse().is_ok_and(|it: u8| it <= 31)
    };
    let is_date = match parts[..] {
        [a, b, c] => is_short(b) && (is_year(a) && is_short(c) || is_short(a) && is_year(c)),
        _ => false,
    };
    let sides = text.split_once(['x', 'X']).map(|(a, b)| (a.trim_end(), b.trim_start()));
    is_date
        || sides.is_some_and(|(a, b)| {
            [a, b].iter().all(|side| side.len() <= 2 && side.parse::<u8>().is_ok())
        })
}
