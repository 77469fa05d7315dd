//! The strings of the Interactive Sudoku Solver: items `.Type~argument~cell~cell`, bare or in a
//! link.

mod items;
mod notation;
mod write;

use percent_encoding::percent_decode_str;

use crate::format::options::Hints;
use crate::format::record::is_proper;
use crate::format::split::line::Line;
use crate::format::split::token::Token;
use crate::format::{ReadError, Record};
pub(crate) use write::write;

/// The most lines of one string that are solved to see whether it has ended.
const MOST_TRIED: usize = 200;

/// Whether a text starts with an item. A line of cells may start with a dot too.
pub(crate) fn opens(text: Token<'_>) -> bool {
    let Some(item) = text.text.trim_start().strip_prefix('.') else { return false };
    let (name, rest) = item.split_at(item.bytes().take_while(u8::is_ascii_alphabetic).count());
    let is_word = name.starts_with(|it: char| it.is_ascii_uppercase())
        && name.bytes().filter(u8::is_ascii_lowercase).count() >= 2;
    match name {
        "" | "X" | "V" => rest.starts_with("~R") || rest.starts_with("~r"),
        "NFA" | "Or" => rest.starts_with(['~', '.']) || rest.is_empty(),
        _ => {
            is_word
                && (rest.starts_with('~')
                    || name.len() >= 7 && !rest.starts_with(' ')
                    || rest.starts_with(" ."))
        }
    }
}

/// White space means nothing, so a string may take many lines. In a list of strings, the next one
/// starts with a second size, or where a first line or a paragraph has made a proper puzzle.
pub(crate) fn continues(lines: &[Line], next: &Line) -> bool {
    let has_size = |line: &Line| line.whole().text.contains(".Shape~");
    let is_whole = || read(lines, Hints::default()).is_ok_and(|it| is_proper(&it.puzzle));
    let may_end = lines.len() == 1 || next.gap > 0 && lines.len() <= MOST_TRIED;
    (opens(next.whole()) || is_comment(next))
        && !(has_size(next) && lines.iter().any(has_size))
        && !(may_end && is_whole())
}

fn is_comment(line: &Line) -> bool {
    line.whole().text.trim_start().starts_with('#')
}

pub(crate) fn read(lines: &[Line], hints: Hints) -> Result<Record, ReadError> {
    let lines = lines.iter().filter(|line| !is_comment(line)).map(Line::whole);
    items::read(lines.map(|line| line.split_once('#').map_or(line, |(code, _)| code)), hints)
}

/// The puzzle of a link, or of a string that stands after other words.
pub(crate) fn read_in(line: Token<'_>, hints: Hints) -> Option<Result<Record, ReadError>> {
    if let Some((_, query)) = line.text.split_once("?q=.").or_else(|| line.text.split_once("&q=."))
    {
        let string = query.split(['&', '#', ' ', '\t', '"', '\'', ',', ')', ']', '>']).next()?;
        let text =
            format!(".{}", percent_decode_str(&string.replace('+', " ")).decode_utf8_lossy());
        let string = Token::line(&text, line.line);
        let read = || items::read([string].into_iter(), hints).map_err(ReadError::without_place);
        return opens(string).then(read);
    }
    let fields = line.split(|byte| b"\t\"',;`".contains(&byte));
    let mut strings = fields.filter(|field| field.text.contains("~R")).filter_map(|field| {
        let start = field.split(|byte| byte == b' ').find(|&word| opens(word))?;
        Some(field.cut(start.offset - field.offset).1)
    });
    strings.next().map(|string| items::read([string].into_iter(), hints))
}
