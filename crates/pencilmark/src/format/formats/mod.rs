//! One file a format: how it is recognised, and how it is written. This file lists those that name
//! themselves, so that a new one is a file and a row.

pub(crate) mod cages;
pub(crate) mod classics;
pub(crate) mod clues;
mod coach;
pub(crate) mod csv;
pub(crate) mod fpuzzles;
mod hodoku;
pub(crate) mod iss;
pub(crate) mod json;
pub(crate) mod keys;
mod killer;
pub(crate) mod line;
mod link;
pub(crate) mod opensudoku;
mod packed;
pub(crate) mod puz;
pub(crate) mod puzzlink;
mod pzprv3;
mod sav;
pub(crate) mod sdk;
pub(crate) mod sides;
pub(crate) mod signs;
pub(crate) mod sku;
pub(crate) mod ss;
pub(crate) mod sudokupad;
mod sudokuwiki;
pub(crate) mod tatham;
pub(crate) mod text;
mod variants;

use super::options::Hints;
use super::recognise::reading::{Found, Lone, Reading, Standing, Unwrap};
use super::split::line::Line;
use super::split::token::Token;
use super::{Format, ReadError, Record};

/// A format that takes several lines, and is known by the first.
pub(crate) struct Form {
    pub(crate) format: Format,
    /// Whether it may hold a player's moves.
    pub(crate) is_saved_game: bool,
    pub(crate) opens: fn(Token<'_>) -> bool,
    /// Whether a line belongs with those before it.
    pub(crate) continues: fn(&[Line], &Line) -> bool,
    pub(crate) read: fn(&[Line], Hints) -> Result<Record, ReadError>,
}

pub(crate) static FORMS: [Form; 5] = [
    Form {
        format: Format::Pzprv3,
        is_saved_game: true,
        opens: pzprv3::opens,
        continues: pzprv3::continues,
        read: pzprv3::read,
    },
    Form {
        format: Format::Tatham,
        is_saved_game: true,
        opens: sav::opens,
        continues: sav::continues,
        read: sav::read,
    },
    Form {
        format: Format::Text,
        is_saved_game: true,
        opens: sdk::opens,
        continues: sdk::continues,
        read: sdk::read,
    },
    Form {
        format: Format::Clues,
        is_saved_game: false,
        opens: sides::opens,
        continues: sides::continues,
        read: sides::read,
    },
    Form {
        format: Format::Iss,
        is_saved_game: false,
        opens: iss::opens,
        continues: iss::continues,
        read: iss::read,
    },
];

/// The puzzles of the addresses and codes in a line, each of which names its format.
pub(crate) fn codes(line: Token<'_>, hints: Hints, unwrap: Unwrap) -> Vec<Reading> {
    if let readings @ [_, ..] = &hodoku::readings(line)[..] {
        return readings.to_vec();
    }
    let placed = |word: Token<'_>, (format, record): Code| {
        let record = record.map(|record| record.on_line(line.line));
        Found::new(format, record.map_err(|error| word.place(error)))
    };
    let in_word = |word: Token<'_>| Some(placed(word, code(word, hints, unwrap)?));
    let words =
        line.split(|byte| b" \t\"';<>()[]`".contains(&byte)).filter(|word| word.text.len() >= 4);
    let mut found: Vec<Found> = match spaced_code(line, hints) {
        Some(code) => vec![placed(line.trimmed(), code)],
        None => words.clone().filter_map(in_word).collect(),
    };
    // A space in a packed address was a `+`.
    if let [Found { format: Format::Fpuzzles | Format::SudokuPad, record: Err(_), .. }] = found[..]
        && let Some(word) = words.clone().find(|word| word.text.contains("N4"))
        && let Some(whole) = in_word(line.cut(word.offset - line.offset).1)
    {
        found = vec![whole];
    }
    // A link may show its own address.
    found.dedup_by(|a, b| a.record.is_ok() && a.record == b.record);
    let Some(first) = found.first() else { return Vec::new() };
    vec![Reading { found: found.clone(), ..Reading::plain(first.format, first.record.clone()) }]
}

type Code = (Format, Result<Record, ReadError>);

/// An address or a code that is one word.
fn code(word: Token<'_>, hints: Hints, unwrap: Unwrap) -> Option<Code> {
    let puzzle = |format, puzzle: Option<Result<crate::Puzzle, _>>| {
        puzzle.map(|it| (format, it.map(Record::new)))
    };
    let of_line = || {
        let game = coach::read(word, hints).or_else(|| sudokuwiki::read(word));
        game.or_else(|| killer::read_numbers(word))
    };
    puzzle(Format::Puzzlink, puzzlink::read(word))
        .or_else(|| Some((Format::Fpuzzles, fpuzzles::read_address(word, hints)?)))
        .or_else(|| Some((Format::SudokuPad, sudokupad::read(word, hints)?)))
        .or_else(|| Some((Format::Json, link::read(word, hints, unwrap)?)))
        .or_else(|| Some((Format::Line, of_line()?)))
        .or_else(|| puzzle(Format::Tatham, tatham::read(word, hints.kind)))
}

/// One that the usual gaps between words would cut up, or that counts only as a whole line.
fn spaced_code(line: Token<'_>, hints: Hints) -> Option<Code> {
    let killer = line.split(|byte| b" \t\";".contains(&byte)).find_map(killer::read_pointers);
    killer
        .map(|record| (Format::Line, record))
        .or_else(|| Some((Format::Iss, iss::read_in(line, hints)?)))
        .or_else(|| Some((Format::SudokuPad, Err(sudokupad::short_name(line)?))))
}

/// The readings of lines in which rules are typed beside the cells. `None` if none are.
pub(crate) fn ruled(lines: &[Line], hints: Hints) -> Option<Result<Vec<Reading>, ReadError>> {
    if cages::are_in(lines) {
        return Some(cages::readings(lines, hints));
    }
    (hints.size.is_none() && lines.iter().any(signs::are_in)).then(|| signs::readings(lines, hints))
}

/// What a line is by itself. A clue string comes before a Sudoku, and either before an error.
pub(crate) fn lone(line: Token<'_>, hints: Hints) -> Option<Lone> {
    if is_side_by_side(line) {
        return None;
    }
    match (clues::read(line, hints), || line::read(line, hints)) {
        // Sixteen numbers in brackets may also be the cells of a 4x4.
        (Some(mut clues), cells) if clues.readings.len() > 1 => {
            clues.readings.extend(
                cells()
                    .into_iter()
                    .flat_map(|it| it.readings)
                    .map(|it| it.at_most(Standing::Doubtful)),
            );
            Some(clues)
        }
        (Some(clues), _) if clues.is_sound() || hints.kind.is_some() => Some(clues),
        (faulty, cells) => cells().or(faulty),
    }
}

/// Whether wide gaps cut a line into the rows of two or three boards.
fn is_side_by_side(line: Token<'_>) -> bool {
    let mut groups =
        line.text.split("   ").map(|group| line.part(group).words().count()).filter(|&it| it > 0);
    let (width, others) = (groups.next().unwrap_or(0), groups.clone().count());
    (4..=25).contains(&width) && (1..=2).contains(&others) && groups.all(|other| other == width)
}
