//! The addresses of puzz.link and pzv.jp: `https://puzz.link/p?KIND/COLUMNS/ROWS/BODY`.

use crate::format::ReadError;
use crate::format::error::{quoted, unsupported};
use crate::format::split::token::Token;
use crate::format::unwritable::{Unwritable, lacks, plain_sudoku};
use crate::ground::grid::MAX_SIDE;
use crate::{Clues, Grid, Hitori, Kind, Puzzle, Skyscrapers, Sudoku};

/// The longest run of blanks that one letter stands for: `g` is 1 and `z` is 20.
const LONGEST_RUN: usize = 20;

/// The puzzle of a word that is such an address.
pub(crate) fn read(word: Token<'_>) -> Option<Result<Puzzle, ReadError>> {
    query(word).map(|query| puzzle(query).map_err(|error| query.place(error)))
}

/// The part after `?`.
fn query(line: Token<'_>) -> Option<Token<'_>> {
    let (site, query) = line.split_once('?')?;
    let address = site.text.to_ascii_lowercase();
    let is_player = ["/p", "/p.html", "/p/", "/m.html"].iter().any(|page| address.ends_with(page));
    let query = query.split(|byte| b" \t,;\"'<>)]#&".contains(&byte)).next()?;
    (is_player && (query.text.contains('/') || address.contains("puzz.link"))).then_some(query)
}

pub(crate) fn kind(name: Token<'_>) -> Result<Kind, ReadError> {
    let word = name.text.trim().to_ascii_lowercase();
    match word.trim_end_matches("_edit").trim_end_matches("_play") {
        "skyscrapers" | "skyscraper" | "building" => Ok(Kind::Skyscrapers),
        "sudoku" => Ok(Kind::Sudoku),
        "hitori" => Ok(Kind::Hitori),
        _ => Err(name.place(unsupported(quoted(name.text)))),
    }
}

pub(crate) fn side(number: Token<'_>) -> Result<usize, ReadError> {
    let side = number.number().filter(|side| (1..=MAX_SIDE).contains(side));
    side.ok_or_else(|| number.expected(format_args!("a size from 1 to {MAX_SIDE}")))
}

/// A Sudoku of a size for which puzz.link's boxes are those of the rules.
pub(crate) fn sudoku(givens: Grid) -> Result<Sudoku, ReadError> {
    match givens.columns() {
        size if has_boxes(size) => Ok(Sudoku::new(givens)?),
        size => Err(ReadError::new(format!("puzz.link has no boxes for a Sudoku of size {size}"))),
    }
}

fn has_boxes(size: usize) -> bool {
    size == 6 || size.isqrt().pow(2) == size
}

pub(crate) fn question_mark(symbol: Token<'_>) -> ReadError {
    symbol.place(unsupported("a \"?\" clue"))
}

fn puzzle(query: Token<'_>) -> Result<Puzzle, ReadError> {
    let mut parts = query.split(|byte| byte == b'/').peekable();
    let kind = kind(parts.next().unwrap_or(query))?;
    if let Some(variant) = parts.next_if(|part| part.text.to_ascii_lowercase().starts_with("v:")) {
        return Err(variant.place(unsupported("a variant (\"v:\")")));
    }
    parts.next_if(|flags| !flags.byte().is_ascii_digit());
    let mut next = || parts.next().unwrap_or(query.end());
    let (columns, rows, mut body) = (side(next())?, side(next())?, Body(next()));
    let puzzle = if kind == Kind::Hitori {
        let numbers =
            (0..rows * columns).map(|_| body.hitori_number()).collect::<Result<_, _>>()?;
        Hitori::new(Grid::new(rows, columns, numbers)?).into()
    } else if kind == Kind::Skyscrapers {
        let clues = Clues::new(body.numbers(4 * columns)?)?;
        Skyscrapers::new(clues)
            .with_givens(Grid::new(rows, columns, body.numbers(rows * columns)?)?)?
            .into()
    } else {
        sudoku(Grid::new(rows, columns, body.numbers(rows * columns)?)?)?.into()
    };
    match body.0.text {
        "" => Ok(puzzle),
        _ => Err(body.0.expected("the end of the address after the last cell")),
    }
}

/// What is left of the body.
struct Body<'a>(Token<'a>);

impl<'a> Body<'a> {
    fn take(&mut self, count: usize) -> Token<'a> {
        let (taken, rest) = self.0.text.split_at(count.min(self.0.text.len()));
        let taken = self.0.part(taken);
        self.0 = self.0.part(rest);
        taken
    }

    /// The number that starts with `first`: one digit, or `-` and two.
    fn number(&mut self, first: Token<'a>, radix: u32) -> Result<u16, ReadError> {
        let (digits, length) = if first.text == "-" { (self.take(2), 2) } else { (first, 1) };
        match u16::from_str_radix(digits.text, radix) {
            Ok(0) => Err(digits.place(unsupported("a 0 or a park"))),
            Ok(number) if digits.text.len() == length => Ok(number),
            _ => Err(digits.expected("a cell")),
        }
    }

    fn hitori_number(&mut self) -> Result<u16, ReadError> {
        let symbol = self.take(1);
        match symbol.text {
            "." => Ok(0),
            "%" | "@" => Err(question_mark(symbol)),
            _ => self.number(symbol, 36),
        }
    }

    /// `count` numbers and runs of blanks. Where the body ends early, the rest are blank.
    fn numbers(&mut self, count: usize) -> Result<Vec<u8>, ReadError> {
        let mut numbers = Vec::new();
        while numbers.len() < count && !self.0.text.is_empty() {
            let symbol = self.take(1);
            match symbol.byte().to_ascii_lowercase() {
                b'.' => return Err(question_mark(symbol)),
                run @ b'g'..=b'z' => numbers.extend((b'g'..=run).map(|_| 0)),
                _ => numbers.push(self.number(symbol, 16)? as u8),
            }
        }
        numbers.resize(count, 0);
        Ok(numbers)
    }
}

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, Unwritable> {
    let body = if let Puzzle::Hitori(hitori) = puzzle {
        let cell = |&number: &u16| match number {
            0 => Ok(".".to_owned()),
            _ => digits(number, 36).ok_or_else(|| lacks(format_args!("the number {number}"))),
        };
        hitori.grid().values().iter().map(cell).collect::<Result<String, _>>()?
    } else if let Puzzle::Skyscrapers(skyscrapers) = puzzle {
        let givens = Some(skyscrapers.givens().values()).filter(|all| all.iter().any(|&n| n != 0));
        encode(skyscrapers.clues().values()) + &givens.map(encode).unwrap_or_default()
    } else {
        match plain_sudoku(puzzle, false)? {
            sudoku if has_boxes(sudoku.size()) => encode(sudoku.givens().values()),
            sudoku => return Err(lacks(format_args!("a Sudoku of size {}", sudoku.size()))),
        }
    };
    let (kind, board) = (puzzle.kind(), puzzle.layout().numbers);
    Ok(format!("https://puzz.link/p?{kind}/{}/{}/{body}", board.columns(), board.rows()))
}

fn digits(number: u16, radix: u32) -> Option<String> {
    let digit = |value| char::from_digit(value, radix);
    let (high, low) = (u32::from(number) / radix, digit(u32::from(number) % radix)?);
    Some(if high == 0 { low.into() } else { format!("-{}{low}", digit(high)?) })
}

fn encode(numbers: &[u8]) -> String {
    let runs = numbers.chunk_by(|&a, &b| a == 0 && b == 0).flat_map(|run| run.chunks(LONGEST_RUN));
    let code = |run: &[u8]| match run[0] {
        0 => Some(char::from(b'f' + run.len() as u8).into()),
        number => digits(number.into(), 16),
    };
    runs.filter_map(code).collect()
}
