//! BitGrid's way to search, and its account of it. Every deduction is a [`Step`] of the library's,
//! and every board is judged by the library's rules.
//!
//! [`Step`]: pencilmark::Step

use std::fmt::{Arguments, Write};

use anyhow::Result;
use pencilmark::{Cell, Grid, Hitori, Judgement, Puzzle, Solution, Solver, Status};

/// Guessing in reading order has a heavy tail. Once the boards that it has looked at have this many
/// cells in all, the engine's own search is asked which way to go.
const MOST_CELLS_UNGUIDED: u64 = 200_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    LogicOnly,
    Search,
}

pub(super) struct Run {
    /// Solved, stalled or none.
    pub(super) status: Status,
    pub(super) nodes: u64,
    pub(super) guesses: u64,
    /// The solution, or else as far as logic got.
    pub(super) board: Grid,
    pub(super) trace: Option<String>,
}

impl Run {
    pub(super) fn new(hitori: &Hitori, mode: Mode, explain: bool) -> Result<Self> {
        let (rows, columns) = (hitori.grid().rows(), hitori.grid().columns());
        let board = Grid::new(rows, columns, vec![Hitori::UNDECIDED; rows * columns])?;
        let puzzle = Puzzle::from(hitori.clone());
        let attempt = |mode: Mode, guide: Option<&Solution>| -> Result<Self> {
            let trace = explain.then(String::new);
            let run =
                Self { status: Status::Unknown, nodes: 0, guesses: 0, board: board.clone(), trace };
            let mut search = Search { hitori, puzzle: &puzzle, mode, guide, run };
            (search.run.status, search.run.board) = search.visit(board.clone(), 1)?;
            Ok(search.run)
        };
        let mut run = attempt(mode, None)?;
        if run.status == Status::Unknown {
            let outcome = Solver::new().with_any(true).solve(&puzzle);
            let spent =
                (run.nodes + outcome.counters.nodes, run.guesses + outcome.counters.guesses);
            run = match outcome.verdict.solution() {
                Some(solution) => attempt(mode, Some(solution))?,
                None => Self { status: Status::None, ..attempt(Mode::LogicOnly, None)? },
            };
            (run.nodes, run.guesses) = (run.nodes + spent.0, run.guesses + spent.1);
        }
        let status = run.status;
        run.note(1, format_args!("finish: {status}"));
        Ok(run)
    }

    fn note(&mut self, depth: usize, event: Arguments<'_>) {
        if let Some(trace) = &mut self.trace {
            let _ = writeln!(trace, "{}{event}", "  ".repeat(depth));
        }
    }
}

struct Search<'a> {
    hitori: &'a Hitori,
    puzzle: &'a Puzzle,
    mode: Mode,
    /// A solution that is known. Only the branches that lead to it are tried.
    guide: Option<&'a Solution>,
    run: Run,
}

impl Search<'_> {
    /// Solves from `board`. The status is unknown if too many boards have been looked at.
    fn visit(&mut self, board: Grid, depth: usize) -> Result<(Status, Grid)> {
        self.run.nodes += 1;
        let board = self.deduce(board, depth)?;
        let is_tired = self.guide.is_none()
            && self.run.nodes * board.values().len() as u64 > MOST_CELLS_UNGUIDED;
        let status = match self.puzzle.check(&board) {
            Judgement::Correct => Status::Solved,
            Judgement::Incomplete(_) if self.mode == Mode::LogicOnly => Status::Stalled,
            Judgement::Incomplete(_) if is_tired => Status::Unknown,
            Judgement::Incomplete(open) => return self.guess(board, open[0], depth),
            _ => Status::None,
        };
        Ok((status, board))
    }

    fn deduce(&mut self, board: Grid, depth: usize) -> Result<Grid> {
        let mut decided = Vec::new();
        for step in self.hitori.forced_steps(&board)? {
            let words = step.technique.title().to_lowercase();
            for place in step.place {
                let name = name(place.cell, place.value);
                self.run.note(depth, format_args!("deduction {name} count=1: {words}"));
                decided.push((place.cell, place.value));
            }
        }
        if let count @ 1.. = decided.len() {
            self.run.note(depth, format_args!("rule-pass count={count}: rule pass changed board"));
        }
        self.run.note(depth, format_args!("rule-pass: rule pass reached fixed point"));
        with_cells(&board, &decided)
    }

    fn guess(&mut self, board: Grid, cell: Cell, depth: usize) -> Result<(Status, Grid)> {
        self.run.guesses += 1;
        self.run.note(depth, format_args!("guess {}: first undecided cell", place(cell)));
        for value in [Hitori::SHADED, Hitori::WHITE] {
            if self.guide.is_some_and(|solution| solution[cell] != value) {
                continue;
            }
            let (name, colour) = (name(cell, value), colour(value));
            self.run.note(depth, format_args!("branch {name}: try {colour} branch"));
            let (status, reached) = self.visit(with_cells(&board, &[(cell, value)])?, depth + 1)?;
            self.run.note(depth, format_args!("branch-result {name}: {status}"));
            if status != Status::None {
                return Ok((status, reached));
            }
        }
        Ok((Status::None, board))
    }
}

fn with_cells(board: &Grid, cells: &[(Cell, u8)]) -> Result<Grid> {
    let mut values = board.values().to_vec();
    for &(cell, value) in cells {
        values[cell.row() * board.columns() + cell.column()] = value;
    }
    Ok(Grid::new(board.rows(), board.columns(), values)?)
}

fn colour(value: u8) -> &'static str {
    if value == Hitori::SHADED { "black" } else { "circle" }
}

fn place(cell: Cell) -> String {
    format!("r{} c{}", cell.row() + 1, cell.column() + 1)
}

/// `black r1 c2`
fn name(cell: Cell, value: u8) -> String {
    format!("{} {}", colour(value), place(cell))
}
