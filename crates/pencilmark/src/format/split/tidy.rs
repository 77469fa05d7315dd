//! Text as people save it, reduced to the ASCII that it stands for.

use std::borrow::Cow;

/// Stands for a character that means nothing in any format.
const FOREIGN: char = '~';

/// A line in ASCII. Each visible character keeps its column, but for those after an ellipsis.
pub(crate) fn tidy(line: &str) -> Cow<'_, str> {
    if line.bytes().fold(true, |plain, byte| plain & matches!(byte, b'\t' | b' '..=b'~')) {
        return line.into();
    }
    let mut text = String::with_capacity(line.len());
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        match character {
            // A terminal's colour code runs to its first letter.
            '\x1b' => _ = characters.find(char::is_ascii_alphabetic),
            // A word processor makes one of these out of three blanks.
            '…' => text.push_str("..."),
            _ => text.extend(
                plain(character)
                    .map(|character| if character.is_ascii() { character } else { FOREIGN }),
            ),
        }
    }
    text.into()
}

/// The ASCII that `character` stands for, or else itself; `None` if it takes no room.
pub(crate) fn plain(character: char) -> Option<char> {
    let shifted = |zero: char, to: u8| char::from((character as u32 - zero as u32) as u8 + to);
    Some(match character {
        '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        '\t' | '\n' | '\r' => character,
        _ if character.is_whitespace() => ' ',
        '！'..='～' => shifted('！', b'!'),
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '०'..='९' => shifted('०', b'0'),
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '。' | '□' | '☐' | '⬜' => '.',
        '◻' | '◽' | '▫' | '░' => '.',
        '■' | '█' | '▓' | '⬛' | '●' | '◼' | '◾' | '▪' | '⚫' => '#',
        '○' | '◯' | '⚪' | '⭕' | '✅' | '✓' | '✔' => 'O',
        '×' | '✕' | '✖' | '✗' | '❌' => 'x',
        '❓' | '❔' => '?',
        '∧' | '˄' | '︿' | '▲' | '△' | 'Λ' => '^',
        '∨' | '˅' | '﹀' | '▼' | '▽' => 'v',
        '÷' => '/',
        '、' => ',',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '‐'..='―' | '−' | 'ー' | '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => {
            '-'
        }
        '│' | '┃' | '║' | '¦' => '|',
        '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => ':',
        '─'..='╿' => '+',
        _ => character,
    })
}

/// The column of the first character that text files do not hold.
pub(crate) fn binary_column(text: &str) -> Option<usize> {
    text.bytes().position(|byte| byte < b' ' && byte != b'\t').map(|index| index + 1)
}
