//! Depth-first search: guess a digit, and when nothing more lies that way, strike it out.

use fearless_simd::Simd;

use super::blame::Blame;
use super::board::{Board, Guess, Saved};
use super::derive::derived_sums;
use super::impact::{Impacts, freedom};
use super::lanes;
use super::network::Network;
use super::propagate::{Scratch, propagate};
use crate::ground::budget::{Meter, Stopped};
use crate::ground::simd::dispatch;
use crate::kinds::variant::model::{Digits, each_digit, only, smallest};
use crate::shared::search::Search;
use crate::{Grid, Values};

/// Deriving sums from more than this many would keep a time-out waiting.
const MOST_SUMS: usize = 1000;
/// Few searches have more guesses open than this.
const USUAL_DEPTH: usize = 16;
/// Each guess moves its candidate's residue a 32nd of the way to what it left.
const MEMORY: u32 = 5;

pub(super) struct Backtrack {
    pub(super) network: Network,
    board: Board,
    scratch: Scratch,
    blame: Option<Blame>,
    impacts: Option<Impacts>,
    /// The open guesses, each with the share of the tree that lies in its other branch.
    guesses: Vec<(Guess, f32)>,
    /// The board before each.
    saved: Vec<Saved>,
    /// The share of the tree that lies under the board, if a choice's branches are equally large.
    share: f32,
    /// Whether the board is a solution that has been given, or a contradiction.
    is_spent: bool,
    /// The first guess, if only the solutions that have it are looked for.
    goal: Option<Guess>,
    /// For each cell, the digits of which a solution must have one to be of interest. It is empty if
    /// all are.
    wanted: Vec<Digits>,
    /// Whether those are guessed before any others.
    pub(super) is_eager: bool,
}

impl Backtrack {
    pub(super) fn new(network: Network) -> Self {
        Self {
            board: Board::new(&network),
            network,
            scratch: Scratch::default(),
            blame: None,
            impacts: None,
            guesses: Vec::with_capacity(USUAL_DEPTH),
            saved: Vec::with_capacity(USUAL_DEPTH),
            share: 1.0,
            is_spent: false,
            goal: None,
            wanted: Vec::new(),
            is_eager: false,
        }
    }

    /// Restarts, to look only for solutions with this digit in this cell. Returns false if that has
    /// been struck out. The puzzle has several solutions, so the board is never full with no guess.
    pub(super) fn aim_at(&mut self, cell: u8, digit: Digits) -> bool {
        self.restart();
        self.goal = Some(Guess { cell, digit, one_of: 1 });
        self.board.get(cell) & digit != 0
    }

    /// Its network, with the goal as a given.
    pub(super) fn network_with_goal(&self) -> Network {
        let mut network = self.network.clone();
        if let Some(Guess { cell, digit, .. }) = self.goal {
            network.model.allowed[usize::from(cell)] &= digit;
        }
        network
    }

    /// About what share of the tree has been searched since the last restart.
    pub(super) fn progress(&self) -> f32 {
        1.0 - self.share - self.guesses.iter().map(|&(_, share)| share).sum::<f32>()
    }

    pub(super) fn has_impacts(&self) -> bool {
        self.impacts.is_some()
    }

    /// Takes back every guess. What has been struck out with no guess open stays so.
    pub(super) fn restart(&mut self) {
        while self.guesses.pop().is_some() {
            self.board.restore(&self.network, &mut self.saved);
            self.is_spent = false;
        }
        self.share = 1.0;
    }

    /// Restarts with the sums that follow from the puzzle's own, if there are any.
    pub(super) fn derive_sums(&mut self, thoroughly: bool, meter: &Meter) {
        if !(1..=MOST_SUMS).contains(&self.network.model.sums.len()) {
            return;
        }
        self.restart();
        let (board, model) = (&self.board, &mut self.network.model);
        (0..=u8::MAX)
            .zip(&mut model.allowed)
            .for_each(|(cell, allowed)| *allowed = board.get(cell));
        let sums = dispatch!(meter.simd.level_or_best(), _simd => derived_sums(model, thoroughly));
        self.network.set_derived(&sums);
        self.blame = None;
        self.board.wake_all(&self.network);
    }

    /// Restarts, and tries every candidate to see how much it leaves. From then on guesses are chosen
    /// by that.
    pub(super) fn measure_impacts(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        self.restart();
        let mut impacts = Impacts::new(&self.network);
        dispatch!(meter.simd.level_or_best(), simd => self.probe(simd, &mut impacts, meter))?;
        self.impacts = Some(impacts);
        Ok(())
    }

    #[inline(always)]
    fn probe<S: Simd>(
        &mut self,
        simd: S,
        impacts: &mut Impacts,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let Self { network, board, scratch, saved, is_spent, .. } = self;
        for cell in (0..=u8::MAX).take(network.watchers.len()) {
            for digit in each_digit(board.get(cell)).map(only) {
                *is_spent = *is_spent || propagate(simd, network, board, scratch).is_err();
                if *is_spent || board.get(cell) & digit == 0 || board.get(cell) == digit {
                    continue;
                }
                meter.node()?;
                let before = freedom(network, board);
                board.save(network, saved);
                board.keep(network, cell, digit);
                let holds = propagate(simd, network, board, scratch).is_ok();
                let after = holds.then(|| freedom(network, board));
                impacts.record(Guess { cell, digit, one_of: 1 }, before, after, 0);
                board.restore(network, saved);
                if !holds {
                    board.keep(network, cell, !digit);
                }
            }
        }
        Ok(())
    }

    /// Whether it has come to another solution.
    #[inline(always)]
    fn descend<S: Simd>(&mut self, simd: S, meter: &mut Meter) -> Result<bool, Stopped> {
        if self.network.sight.is_empty() {
            self.network.sight = lanes::sight(simd, &self.network.model);
        }
        let Self {
            network, board, scratch, blame, impacts, guesses, saved, share, is_spent, ..
        } = self;
        // The cell of the latest choice, and if that was a guess, it and the freedom before it.
        let (mut latest, mut tried) = (None, None);
        loop {
            if *is_spent {
                let Some((guess, rest)) = guesses.pop() else { return Ok(false) };
                board.restore(network, saved);
                board.keep(network, guess.cell, !guess.digit);
                (latest, *share, *is_spent) = (Some(guess.cell), rest, false);
            }
            meter.node()?;
            *is_spent = propagate(simd, network, board, scratch).is_err();
            if !*is_spent && !self.wanted.is_empty() && !board.has_any(&self.wanted) {
                (*is_spent, tried) = (true, None);
                continue;
            }
            if !*is_spent && board.is_full(network) {
                *is_spent = true;
                return Ok(true);
            }
            let blame = blame.get_or_insert_with(
                #[inline(always)]
                || Blame::new(network),
            );
            let left =
                if impacts.is_some() && !*is_spent { Some(freedom(network, board)) } else { None };
            if let (Some(impacts), Some((guess, Some(before)))) = (&mut *impacts, tried.take()) {
                impacts.record(guess, before, left, MEMORY);
            }
            if *is_spent {
                let is_due = blame.add(network, latest, scratch.culprit);
                if let Some(impacts) =
                    impacts.as_mut().filter(|_| is_due && !network.model.sums.is_empty())
                {
                    impacts.weigh(&blame.cells[..network.watchers.len()]);
                }
                continue;
            }
            let mut guess = match (self.goal.filter(|_| guesses.is_empty()), &mut *impacts) {
                (Some(goal), _) if board.get(goal.cell) & goal.digit == 0 => return Ok(false),
                (Some(goal), _) => goal,
                (None, Some(impacts)) => impacts.choose(simd, network, board),
                (None, None) => blame.choose(board),
            };
            let wanted = self
                .wanted
                .get(usize::from(guess.cell))
                .filter(|_| self.is_eager && guess.one_of > 1);
            if let Some(digits @ 1..) = wanted.map(|wanted| wanted & board.get(guess.cell)) {
                guess.digit = 1 << digits.trailing_zeros();
            }
            meter.guess();
            board.save(network, saved);
            board.keep(network, guess.cell, guess.digit);
            let part = *share / guess.one_of as f32;
            guesses.push((guess, *share - part));
            (latest, tried, *share) = (Some(guess.cell), Some((guess, left)), part);
        }
    }
}

impl Search for Backtrack {
    fn focus(&mut self, wanted: &Grid<Values>) {
        self.wanted.clear();
        self.wanted.extend(wanted.values().iter().map(|it| (it.0 >> 1) as Digits));
        self.is_eager = true;
    }

    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        let found = dispatch!(meter.simd.level_or_best(), simd => self.descend(simd, meter))?;
        let size = self.network.model.size;
        let digit = |cell| smallest(self.board.get(cell as u8)) as u8;
        Ok(found.then(|| Grid::from_values(size, (0..size * size).map(digit).collect::<Vec<_>>())))
    }
}
