//! The game IDs of Simon Tatham's Towers, Singles and Solo: `PARAMS:DESCRIPTION`.

use std::fmt::Write;

use percent_encoding::percent_decode_str;

use crate::format::ReadError;
use crate::format::error::{quoted, unsupported};
use crate::format::recognise::areas::{areas, as_regions, with_areas};
use crate::format::split::token::Token;
use crate::format::unwritable::{Unwritable, lacks};
use crate::ground::grid::cells;
use crate::{Cell, Clues, Grid, Hitori, Kind, Puzzle, Skyscrapers, Sudoku};

/// A Singles cell is its number's place in this.
const SINGLES: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The most open borders that one letter counts.
const LONGEST_GAP: usize = 25;

/// The parameters: `5`, `3x3`, `9j`, and then letters.
#[derive(Clone, Copy)]
struct Params<'a> {
    first: usize,
    second: Option<usize>,
    flags: &'a str,
}

impl<'a> Params<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let number = |text: &'a str| {
            let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
            Some((Token::line(&text[..text.len() - rest.len()], 0).number()?, rest))
        };
        let (first, rest) = number(text)?;
        let (second, flags) = rest.strip_prefix(['x', 'X']).and_then(number).unzip();
        let flags = flags.unwrap_or(rest);
        let is_flag = |flag: char| "jxkarmd248tbieuh".contains(flag.to_ascii_lowercase());
        flags.chars().all(is_flag).then_some(Self { first, second, flags })
    }

    /// Whether Solo has a rule. The letters come in any order, and none of its difficulties or
    /// symmetries has the letter of a rule.
    fn has(self, rule: char) -> bool {
        self.flags.to_ascii_lowercase().contains(rule)
    }
}

/// The puzzle of a word that is a game ID, bare or at the end of an address.
pub(crate) fn read(word: Token<'_>, kind: Option<Kind>) -> Option<Result<Puzzle, ReadError>> {
    match word.split_once('#') {
        Some((page, id)) if page.text.ends_with(".html") && page.text.contains("puzzles") => {
            let game = page.part(page.text.rsplit('/').next()?.strip_suffix(".html")?);
            let text =
                percent_decode_str(id.text).decode_utf8().ok().filter(|text| text.is_ascii())?;
            of_game(game, Token { text: &text, ..id })
        }
        _ => of_kind(word, kind),
    }
}

/// The puzzle of a game ID whose game is known.
pub(crate) fn of_game(game: Token<'_>, id: Token<'_>) -> Option<Result<Puzzle, ReadError>> {
    match &*game.text.to_ascii_lowercase() {
        "solo" => of_kind(id, Some(Kind::Sudoku)),
        "towers" => of_kind(id, Some(Kind::Skyscrapers)),
        "singles" => of_kind(id, Some(Kind::Hitori)),
        _ => Some(Err(game.place(unsupported(quoted(game.text))))),
    }
}

fn of_kind(id: Token<'_>, kind: Option<Kind>) -> Option<Result<Puzzle, ReadError>> {
    if let Some((params, seed)) = id.split_once('#') {
        let cause = "this is a request for a random game; use its game ID, which has a colon";
        return (Params::parse(params.text).is_some()
            && seed.is_digits()
            && (!params.is_digits() || seed.text.len() > 8))
            .then(|| Err(id.error(cause)));
    }
    let (params, description) = id.split_once(':')?;
    let description = description.part(description.text.trim_end_matches(','));
    let params = Params::parse(params.text).filter(|_| !description.text.is_empty())?;
    let puzzle = match params.second {
        None if description.text.matches('/').count() >= 3 => towers(params.first, description),
        None if params.has('j') => solo(params, description),
        None => return None,
        Some(rows)
            if kind
                .map_or_else(|| is_singles(params, description), |kind| kind == Kind::Hitori) =>
        {
            singles(params.first, rows, description).map(Into::into)
        }
        Some(_) => solo(params, description),
    };
    Some(puzzle.map_err(|error| id.place(error)))
}

/// Singles has a character for each cell. Solo has many more cells, and runs of empty ones.
fn is_singles(params: Params<'_>, description: Token<'_>) -> bool {
    let (columns, rows) = (params.first, params.second.unwrap_or(1));
    let is_too_large_for_solo = columns.saturating_mul(rows) > 31;
    // `dk` is a difficulty of Singles. A killer's description has commas.
    (params.flags.eq_ignore_ascii_case("dk") || !"jxk".chars().any(|rule| params.has(rule)))
        && !description.text.contains(',')
        && (description.is_digits()
            || is_too_large_for_solo
            || singles(columns, rows, description).is_ok_and(|hitori| fits(&hitori)))
}

/// Whether Singles takes these numbers.
fn fits(hitori: &Hitori) -> bool {
    let grid = hitori.grid();
    let most = grid.rows().max(grid.columns()).min(SINGLES.len() - 1);
    grid.values().iter().all(|&number| (1..=most).contains(&usize::from(number)))
}

fn singles(columns: usize, rows: usize, description: Token<'_>) -> Result<Hitori, ReadError> {
    let number = |symbol: Token<'_>| match SINGLES.iter().position(|&known| known == symbol.byte())
    {
        // Capitals that are too large for the board stand for small letters.
        Some(number @ 36..) if number > rows.max(columns) => Ok(number as u16 - 26),
        Some(number @ 1..) => Ok(number as u16),
        _ => Err(symbol.expected("a digit from 1, or a letter")),
    };
    let numbers = description.characters().map(number).collect::<Result<_, _>>()?;
    Ok(Hitori::new(Grid::new(rows, columns, numbers)?))
}

fn towers(size: usize, description: Token<'_>) -> Result<Puzzle, ReadError> {
    let (clues, givens) = description.split_once(',').unzip();
    let fields = clues.unwrap_or(description).split(|byte| byte == b'/');
    let clue = |field: Token<'_>| match field.number() {
        None if field.text.is_empty() => Ok(0),
        Some(clue) if (1..=size.min(255)).contains(&clue) => Ok(clue as u8),
        _ => Err(field.expected(format_args!("a clue from 1 to {size}"))),
    };
    let clues: Vec<u8> = fields.map(clue).collect::<Result<_, _>>()?;
    if Some(clues.len()) != size.checked_mul(4) {
        return Err(
            description.error(format_args!("expected 4 times {size} clues, not {}", clues.len()))
        );
    }
    let puzzle = Skyscrapers::new(Clues::new(clues)?);
    Ok(match givens {
        Some(givens) => puzzle.with_givens(runs(givens, size)?)?.into(),
        None => puzzle.into(),
    })
}

fn solo(params: Params<'_>, description: Token<'_>) -> Result<Puzzle, ReadError> {
    let (size, most) = (params.first.saturating_mul(params.second.unwrap_or(1)), Sudoku::MAX_SIZE);
    if params.has('k') {
        return Err(unsupported("a Sudoku with killer cages"));
    } else if !(1..=most).contains(&size) {
        return Err(ReadError::new(format!(
            "expected a Sudoku of a size from 1 to {most}, not {size}"
        )));
    }
    let mut parts = description.split(|byte| byte == b',');
    let mut next = || parts.next().unwrap_or(description.end());
    let sudoku = Sudoku::new(runs(next(), size)?)?.with_diagonal(params.has('x'));
    let sudoku = match params.second {
        Some(columns) if !params.has('j') => sudoku.with_box(params.first, columns)?,
        _ => with_areas(sudoku, regions(next(), size)?)?,
    };
    parts.next().map_or(Ok(sudoku.into()), |extra| Err(extra.expected("the end of the game ID")))
}

/// A square of numbers, with a letter for each run of empty cells.
fn runs(text: Token<'_>, size: usize) -> Result<Grid, ReadError> {
    let (mut values, mut rest) = (Vec::new(), text);
    while !rest.text.is_empty() && values.len() <= size * size {
        let digits = rest.text.bytes().take_while(u8::is_ascii_digit).count();
        let (piece, after) = rest.text.split_at(digits.max(1));
        match (text.part(piece).number(), rest.byte().to_ascii_lowercase()) {
            (Some(number), _) if (1..=size).contains(&number) => values.push(number as u8),
            (None, run @ b'a'..=b'z') => values.extend((b'a'..=run).map(|_| 0)),
            (None, b'_') => {}
            _ => {
                return Err(text
                    .part(piece)
                    .expected(format_args!("a letter or a number up to {size}")));
            }
        }
        rest = text.part(after);
    }
    Grid::new(size, size, values).map_err(|error| rest.place(error))
}

/// The inner borders in the order of a game ID: upright ones by rows, then level ones by columns.
fn borders(size: usize) -> impl Iterator<Item = (Cell, Cell)> {
    let upright = cells(size, size - 1).map(|c| (c, Cell::new(c.row(), c.column() + 1)));
    let flip = |cell: Cell| Cell::new(cell.column(), cell.row());
    upright.clone().chain(upright.map(move |(cell, next)| (flip(cell), flip(next))))
}

fn regions(text: Token<'_>, size: usize) -> Result<Grid, ReadError> {
    let wanted = 2 * size * (size - 1) + 1;
    let decode = |z: usize| {
        let run = |symbol: u8| match symbol.to_ascii_lowercase() {
            b'_' => Some(vec![false]),
            b'z' => Some(vec![true; z]),
            symbol @ b'a'..=b'y' => Some((b'a'..=symbol).map(|_| true).chain([false]).collect()),
            _ => None,
        };
        let open =
            text.text.bytes().take(wanted + 1).map(run).collect::<Option<Vec<_>>>()?.concat();
        (open.len() == wanted).then_some(open)
    };
    // Tatham's writer means 25 by z, and some versions of his reader take 26.
    let open = decode(LONGEST_GAP).or_else(|| decode(LONGEST_GAP + 1));
    let open =
        open.ok_or_else(|| text.expected(format_args!("the walls of a {size}x{size} jigsaw")))?;
    let open: Vec<_> =
        borders(size).zip(open).filter(|border| border.1).map(|border| border.0).collect();
    as_regions(&areas(size, |cell, next| open.contains(&(cell, next))))
        .ok_or_else(|| text.error(format_args!("expected walls round regions of {size} cells")))
}

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, Unwritable> {
    if let Puzzle::Hitori(hitori) = puzzle {
        write_singles(hitori)
    } else if let Puzzle::Skyscrapers(skyscrapers) = puzzle {
        write_towers(skyscrapers)
    } else if let Puzzle::Sudoku(sudoku) = puzzle {
        write_solo(sudoku)
    } else {
        Err(lacks(puzzle.kind()))
    }
}

fn write_singles(hitori: &Hitori) -> Result<String, Unwritable> {
    let (rows, columns) = (hitori.grid().rows(), hitori.grid().columns());
    if rows.min(columns) < 2 || rows.max(columns) > SINGLES.len() {
        return Err(lacks(format_args!("a {rows}x{columns} Hitori")));
    } else if !fits(hitori) {
        return Err(lacks("a cell with no number, or a number above the size of the board"));
    }
    let symbols =
        hitori.grid().values().iter().map(|&number| char::from(SINGLES[usize::from(number)]));
    Ok(format!("{columns}x{rows}:{}", symbols.collect::<String>()))
}

fn write_towers(puzzle: &Skyscrapers) -> Result<String, Unwritable> {
    let (size, givens) = (puzzle.size(), puzzle.givens());
    if !(3..=9).contains(&size) {
        return Err(lacks(format_args!("Skyscrapers of size {size}")));
    }
    let clue = |&clue: &u8| if clue == 0 { String::new() } else { clue.to_string() };
    let clues = puzzle.clues().values().iter().map(clue).collect::<Vec<_>>().join("/");
    Ok(match givens.values().iter().any(|&height| height != 0) {
        true => format!("{size}:{clues},{}", write_runs(givens)),
        false => format!("{size}:{clues}"),
    })
}

fn write_solo(sudoku: &Sudoku) -> Result<String, Unwritable> {
    let (size, givens) = (sudoku.size(), write_runs(sudoku.givens()));
    let rule = if sudoku.diagonal() { "x" } else { "" };
    let is_open = |cell, next| sudoku.region_of(cell) == sudoku.region_of(next);
    match sudoku.box_shape() {
        _ if sudoku.candidates().is_some() => Err(lacks("pencil marks")),
        Some((rows @ 2.., columns @ 2..)) => Ok(format!("{rows}x{columns}{rule}:{givens}")),
        _ if as_regions(&areas(size, is_open)).is_none() => {
            Err(lacks("a region that is in pieces"))
        }
        _ => {
            let open: Vec<bool> = borders(size).map(|(cell, next)| is_open(cell, next)).collect();
            let mut walls = String::new();
            for gap in open.split(|&open| !open).map(<[bool]>::len) {
                let longs = gap.saturating_sub(1) / LONGEST_GAP;
                walls.extend(std::iter::repeat_n('z', longs));
                walls.push(if gap == 0 { '_' } else { letter(gap - longs * LONGEST_GAP) });
            }
            Ok(format!("{size}j{rule}:{givens},{walls}"))
        }
    }
}

fn letter(count: usize) -> char {
    char::from(b'a' - 1 + count as u8)
}

fn write_runs(grid: &Grid) -> String {
    let mut text = String::new();
    for run in grid.values().chunk_by(|&a, &b| a == 0 && b == 0).flat_map(|run| run.chunks(26)) {
        let gap = if text.ends_with(|symbol: char| symbol.is_ascii_digit()) { "_" } else { "" };
        let _ = match run[0] {
            0 => text.write_char(letter(run.len())),
            number => write!(text, "{gap}{number}"),
        };
    }
    text
}
