//! The games that Simon Tatham's puzzles save: lines of `KEY     :LENGTH:VALUE`.

use super::tatham;
use crate::format::options::Hints;
use crate::format::split::line::Line;
use crate::format::split::token::Token;
use crate::format::{ReadError, Record};
use crate::{Cell, Entry, Grid, Position, Values};

fn entry(line: Token<'_>) -> Option<(&str, Token<'_>)> {
    let (key, rest) = line.split_once(':').filter(|(key, _)| key.text.len() == 8)?;
    let (_, value) = rest.split_once(':').filter(|(length, _)| length.is_digits())?;
    Some((key.text.trim_end(), value.trimmed()))
}

pub(crate) fn opens(line: Token<'_>) -> bool {
    entry(line).is_some_and(|(key, _)| key == "SAVEFILE")
}

pub(crate) fn continues(_: &[Line], next: &Line) -> bool {
    entry(next.whole()).is_some_and(|(key, _)| key != "SAVEFILE")
}

pub(crate) fn read(lines: &[Line], _: Hints) -> Result<Record, ReadError> {
    let entries = || lines.iter().filter_map(|line| entry(line.whole()));
    let value = |wanted: &str| {
        let found = entries().find(|&(key, _)| key == wanted);
        found
            .map(|(_, value)| value)
            .ok_or_else(|| ReadError::new(format!("expected the line {wanted} in this saved game")))
    };
    // `PARAMS` is what the next new game would be.
    let description = value("DESC")?;
    let id = format!("{}:{}", value("CPARAMS")?.text, description.text);
    let puzzle = tatham::of_game(value("GAME")?, Token::line(&id, description.line));
    let record = Record::new(puzzle.unwrap_or_else(|| Err(description.expected("a game ID")))?);
    // The moves after `STATEPOS` have been undone.
    let count =
        value("STATEPOS").ok().and_then(Token::number).unwrap_or(usize::MAX).saturating_sub(1);
    let moves = entries().filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(key)).take(count);
    let start = Position::new(record.puzzle.clone());
    let mut game = Game::new(&start);
    for (key, moves) in moves {
        match key {
            "RESTART" => game = Game::new(&start),
            _ => moves
                .text
                .split(';')
                .for_each(|text| _ = game.play(text, start.puzzle().layout().entry)),
        }
    }
    Ok(record.with_work(game.entries, Some(game.marks)))
}

struct Game {
    entries: Grid,
    marks: Grid<Values>,
}

impl Game {
    fn new(start: &Position) -> Self {
        Self { entries: start.entries().clone(), marks: start.entries().map(|_| Values::NONE) }
    }

    /// A move is a letter, the column and the row from 0, and perhaps a digit.
    fn play(&mut self, text: &str, entry: Entry) -> Option<()> {
        let (letter, numbers) = text.split_at_checked(1)?;
        if let ("M", Entry::Digits(size)) = (letter, entry) {
            self.marks = self.marks.map(|_| Values::up_to(size.into()));
        }
        let mut numbers = numbers.split(',').map_while(|number| number.parse::<u8>().ok());
        let (column, row, digit) = (numbers.next()?, numbers.next()?, numbers.next());
        let cell = Cell::new(row.into(), column.into());
        let marks = self.marks.get(cell)?;
        match (letter, digit) {
            ("R", Some(digit)) | ("P", Some(digit @ 0)) => {
                self.entries.set(cell, digit);
                self.marks.set(cell, Values::NONE);
            }
            ("P", Some(digit)) if marks.contains(digit) => {
                self.marks.set(cell, marks - Values::only(digit))
            }
            ("P", Some(digit)) => self.marks.set(cell, marks | Values::only(digit)),
            ("B", None) => self.entries.set(cell, Entry::SHADED),
            ("C", None) => self.entries.set(cell, Entry::WHITE),
            ("E", None) => self.entries.set(cell, Entry::UNDECIDED),
            _ => {}
        }
        Some(())
    }
}
