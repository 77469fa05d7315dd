//! The game IDs of Simon Tatham's Towers, Singles, Solo, Keen and Unequal: `PARAMS:DESCRIPTION`.

mod keen;
mod unequal;
mod walls;
mod write;

use percent_encoding::percent_decode_str;
pub(crate) use write::write;

use super::variants::types::Cage;
use super::variants::{assemble, groups};
use crate::format::ReadError;
use crate::format::error::{quoted, unsupported};
use crate::format::recognise::areas::{as_regions, with_areas};
use crate::format::split::token::Token;
use crate::{Clues, Constraint, Grid, Hitori, Kind, Puzzle, Skyscrapers, Sudoku, Variant};

/// A Singles cell is its number's place in this.
const SINGLES: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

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
        let is_flag = |flag: char| "jxkarmd248tbieuhn".contains(flag.to_ascii_lowercase());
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
    let of_latin = |game| {
        let puzzle = split(id)?.and_then(|(params, description)| latin(params, description, game));
        Some(puzzle.map_err(|error| id.place(error)))
    };
    match &*game.text.to_ascii_lowercase() {
        "solo" => of_kind(id, Some(Kind::Sudoku)),
        "towers" => of_kind(id, Some(Kind::Skyscrapers)),
        "singles" => of_kind(id, Some(Kind::Hitori)),
        "keen" => of_latin(Game::Keen),
        "unequal" => of_latin(Game::Unequal),
        _ => Some(Err(game.place(unsupported(quoted(game.text))))),
    }
}

/// The parameters and the description, or the refusal of a seed.
fn split<'a>(id: Token<'a>) -> Option<Result<(Params<'a>, Token<'a>), ReadError>> {
    if let Some((params, seed)) = id.split_once('#') {
        let cause = "this is a request for a random game; use its game ID, which has a colon";
        return (Params::parse(params.text).is_some()
            && seed.is_digits()
            && (!params.is_digits() || seed.text.len() > 8))
            .then(|| Err(id.error(cause)));
    }
    let (params, description) = id.split_once(':')?;
    let description = description.part(description.text.trim_end_matches(','));
    Some(Ok((Params::parse(params.text).filter(|_| !description.text.is_empty())?, description)))
}

/// The games that are played on a square with no boxes.
#[derive(Clone, Copy)]
enum Game {
    Keen,
    Unequal,
}

fn latin(params: Params<'_>, description: Token<'_>, game: Game) -> Result<Puzzle, ReadError> {
    let (size, most) = (params.first, Variant::MAX_SIZE);
    match game {
        _ if !(1..=most).contains(&size) => {
            Err(ReadError::new(format!("expected a size from 1 to {most}, not {size}")))
        }
        Game::Keen => keen::read(size, description),
        Game::Unequal => unequal::read(size, description, params.has('a')),
    }
}

fn of_kind(id: Token<'_>, kind: Option<Kind>) -> Option<Result<Puzzle, ReadError>> {
    let (params, description) = match split(id)? {
        Ok(parts) => parts,
        Err(error) => return Some(Err(error)),
    };
    let puzzle = match params.second {
        None if description.text.matches('/').count() >= 3 => towers(params.first, description),
        None if params.has('j') => solo(params, description),
        None if keen::is_it(description) => latin(params, description, Game::Keen),
        None if unequal::is_it(description, params.has('a')) => {
            latin(params, description, Game::Unequal)
        }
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
        Some(givens) => puzzle.with_givens(runs(givens, size, size)?)?.into(),
        None => puzzle.into(),
    })
}

fn solo(params: Params<'_>, description: Token<'_>) -> Result<Puzzle, ReadError> {
    let (size, most) = (params.first.saturating_mul(params.second.unwrap_or(1)), Sudoku::MAX_SIZE);
    if !(1..=most).contains(&size) {
        return Err(ReadError::new(format!(
            "expected a Sudoku of a size from 1 to {most}, not {size}"
        )));
    }
    let mut parts = description.split(|byte| byte == b',');
    let mut next = || parts.next().unwrap_or(description.end());
    let sudoku = Sudoku::new(runs(next(), size, size)?)?.with_diagonal(params.has('x'));
    let sudoku = match params.second {
        Some(columns) if !params.has('j') => sudoku.with_box(params.first, columns)?,
        _ => with_areas(sudoku, regions(next(), size)?)?,
    };
    let cages = if params.has('k') { cages(next(), next(), size)? } else { Vec::new() };
    match parts.next() {
        Some(extra) => Err(extra.expected("the end of the game ID")),
        None => assemble(sudoku, true, cages),
    }
}

/// Each sum stands in one cell of its cage.
fn cages(walls: Token<'_>, sums: Token<'_>, size: usize) -> Result<Vec<Constraint>, ReadError> {
    let (areas, grid) = (walls::read(walls, size)?, runs(sums, size, u8::MAX.into())?);
    let cage = |(_, cells): (_, Vec<_>)| {
        let mut found = cells.iter().map(|&cell| u32::from(grid[cell])).filter(|&sum| sum != 0);
        match (found.next(), found.next()) {
            (sum, None) => Ok(Cage { cells, sum }.into()),
            _ => Err(sums.error(format_args!("the cage at {} has two sums", cells[0]))),
        }
    };
    groups(&areas).into_iter().map(cage).collect()
}

/// A square of numbers up to `most`, with a letter for each run of empty cells.
fn runs(text: Token<'_>, size: usize, most: usize) -> Result<Grid, ReadError> {
    let (mut values, mut rest) = (Vec::new(), text);
    while !rest.text.is_empty() && values.len() <= size * size {
        let digits = rest.text.bytes().take_while(u8::is_ascii_digit).count();
        let (piece, after) = rest.text.split_at(digits.max(1));
        match (text.part(piece).number(), rest.byte().to_ascii_lowercase()) {
            (Some(number), _) if (1..=most).contains(&number) => values.push(number as u8),
            (None, run @ b'a'..=b'z') => values.extend((b'a'..=run).map(|_| 0)),
            (None, b'_') => {}
            _ => {
                return Err(text
                    .part(piece)
                    .expected(format_args!("a letter or a number up to {most}")));
            }
        }
        rest = text.part(after);
    }
    Grid::new(size, size, values).map_err(|error| rest.place(error))
}

fn regions(text: Token<'_>, size: usize) -> Result<Grid, ReadError> {
    as_regions(&walls::read(text, size)?)
        .ok_or_else(|| text.error(format_args!("expected walls round regions of {size} cells")))
}
