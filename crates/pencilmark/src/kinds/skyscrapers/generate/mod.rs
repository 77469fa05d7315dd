//! Making Skyscrapers: a random Latin square with all its clues, given towers where the clues are
//! not enough, and then everything taken away that can go.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::reason::span;
use super::rules::towers_seen;
use crate::ground::budget::Stopped;
use crate::ground::grid::cells;
use crate::shared::edit::Edit;
use crate::shared::generate::{Draft, Generable, Job, Order, Orientation, Pace, Setter};
use crate::shared::latin::square::random_rectangle;
use crate::{Cell, Clue, Clues, Grid, Malformed, Puzzle, Rating, Side, Skyscrapers};
use crate::{Symmetry, Technique};

/// The techniques up to here look at one line at a time.
const LINE_RULES: Rating = Rating::from_tenths(44);
/// The techniques up to this rating do not enumerate a line, which is slow on a large, empty board.
const QUICK_RULES: Rating = Rating::from_tenths(30);

impl Generable for Skyscrapers {
    fn setter(order: &Order) -> Result<Box<dyn Setter>, Malformed> {
        order.allow_only(&["symmetry", "givens", "clues"])?;
        let size = order.square(6, Self::MAX_SIZE)?;
        let places = |&side| (0..size).map(move |index| Clue::Edge(side, index));
        let edges: Vec<Clue> = Side::ALL.iter().flat_map(places).collect();
        let towers: Vec<Clue> = cells(size, size).map(Clue::Given).collect();
        let orbits = order.symmetry.unwrap_or(Symmetry::None).orbits(size + 2);
        let grouped = |clues: &[Clue]| -> Vec<Vec<Clue>> {
            let at = |&cell: &Cell| clues.iter().copied().find(|clue| clue.on_rim(size) == cell);
            orbits.iter().filter_map(|orbit| orbit.iter().map(at).collect()).collect()
        };
        let edges = if order.all_clues == Some(true) { Vec::new() } else { grouped(&edges) };
        let orbits = order.symmetry.unwrap_or(Symmetry::None).orbits(size);
        Ok(Box::new(SkyscrapersSetter { size, orbits, towers: grouped(&towers), edges }))
    }

    /// Heights are compared with one another, so they cannot be relabelled.
    fn fingerprint(&self) -> Vec<u16> {
        let size = self.size();
        let mut board = Grid::filled(size + 2, size + 2, 0);
        for clue in self.clue_places() {
            board.set(clue.on_rim(size), self.number_at(clue).into());
        }
        Orientation::least(|way| way.read(&board))
    }
}

/// Clues are added and removed in groups, the orbits of the symmetry.
struct SkyscrapersSetter {
    size: usize,
    orbits: Vec<Vec<Cell>>,
    towers: Vec<Vec<Clue>>,
    /// The edge clues that may go.
    edges: Vec<Vec<Clue>>,
}

impl Setter for SkyscrapersSetter {
    fn size(&self) -> (usize, usize) {
        (self.size, self.size)
    }

    fn span(&self, technique: Technique) -> Option<RangeInclusive<u8>> {
        span(technique)
    }

    fn usual_ceiling(&self) -> Option<Rating> {
        match self.size {
            ..=7 => None,
            8..=12 => Some(LINE_RULES),
            _ => Some(QUICK_RULES),
        }
    }

    fn orbits(&self) -> &[Vec<Cell>] {
        &self.orbits
    }

    fn pace(&self) -> Pace {
        Pace { patience: 30, node_cost: self.size.max(6).pow(4) as u64 / 3 }
    }

    fn draft(&self, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        // Up to 6x6 a fair share of squares need no given tower, so it pays to look for one.
        let squares = if self.size <= 6 { 100 } else { 0 };
        for _ in 0..squares {
            let square = random_rectangle(self.size, self.size, &mut job.random);
            if let Some(draft) = job.admit(fully_clued(&square).into(), &square)? {
                return self.prune(draft, &[], job).map(Some);
            }
        }
        let square = random_rectangle(self.size, self.size, &mut job.random);
        let Some(draft) = self.build_up(&square, job)? else { return Ok(None) };
        self.prune(draft, &[], job).map(Some)
    }

    /// Puts a few clues back, so that others may go in their place.
    fn vary(&self, draft: &Draft, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let Puzzle::Skyscrapers(puzzle) = &draft.puzzle else { return Ok(None) };
        let groups = if self.edges.is_empty() { &self.towers } else { &self.edges };
        let absent = groups.iter().filter(|group| puzzle.number_at(group[0]) == 0);
        let mut restored = job.random.shuffled(absent);
        restored.truncate(self.size.div_ceil(2));
        let clues = restored.iter().flat_map(|group| group.iter());
        let fuller = clues.fold(puzzle.clone(), |puzzle, &clue| puzzle.with(clue, &draft.solution));
        let Some(fuller) = job.admit(fuller.into(), &draft.solution)? else { return Ok(None) };
        self.prune(fuller, &restored, job).map(Some)
    }
}

impl SkyscrapersSetter {
    /// Adds given towers where the quick techniques get stuck, until they finish the board.
    fn build_up(&self, square: &Grid, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let ceiling = job.aim.ceiling.map_or(QUICK_RULES, |ceiling| ceiling.min(QUICK_RULES));
        let mut puzzle = fully_clued(square);
        loop {
            let whole = puzzle.clone().into();
            let grade = job.deduce(&whole, ceiling)?;
            let Some(cell) = job.random.pick(&grade.open).map(Clue::Given) else {
                return Ok(grade.into_draft(whole, square));
            };
            let group = self.towers.iter().filter(|group| group.contains(&cell)).flatten();
            puzzle = group.fold(puzzle, |puzzle, &tower| puzzle.with(tower, square));
        }
    }

    /// Removes each group that can go: first the towers, then the edge clues, and then those in
    /// `last`.
    ///
    /// On a large board the techniques above the usual ceiling are slow, so they come in only
    /// afterwards, and only until the aim is met.
    fn prune(
        &self,
        mut draft: Draft,
        last: &[&Vec<Clue>],
        job: &mut Job,
    ) -> Result<Draft, Stopped> {
        let mut groups = job.random.shuffled(&self.towers);
        groups.extend(job.random.shuffled(&self.edges));
        groups.sort_by_key(|group| last.contains(group));
        let quick = self.usual_ceiling().filter(|&usual| Some(usual) < job.aim.ceiling);
        for group in &groups {
            draft = job.under(quick, |job| without(draft, group, job))?;
        }
        for group in groups {
            if quick.is_none() || job.accepts(&draft)? {
                break;
            }
            draft = without(draft, group, job)?;
        }
        Ok(draft)
    }
}

/// The draft without a group of clues if that is still a draft, and otherwise as it was.
fn without(draft: Draft, group: &[Clue], job: &mut Job) -> Result<Draft, Stopped> {
    let remove = |puzzle: Puzzle, &clue| puzzle.with_clue(clue, 0).ok();
    match group.iter().try_fold(draft.puzzle.clone(), remove) {
        Some(lesser) if lesser != draft.puzzle => {
            Ok(job.admit(lesser, &draft.solution)?.unwrap_or(draft))
        }
        _ => Ok(draft),
    }
}

fn fully_clued(square: &Grid) -> Skyscrapers {
    let size = square.columns();
    let on = |&side| (0..size).map(move |index| view(square, side, index));
    Skyscrapers::new(Clues::from_checked(Side::ALL.iter().flat_map(on).collect()))
}

/// How many towers of a full square are seen from a place on its edge.
fn view(square: &Grid, side: Side, index: usize) -> u8 {
    let heights: Vec<u8> = side.sight(index, square.columns()).map(|cell| square[cell]).collect();
    towers_seen(&heights).unwrap_or(0)
}

impl Skyscrapers {
    fn number_at(&self, clue: Clue) -> u8 {
        match clue {
            Clue::Given(cell) => self.givens()[cell],
            Clue::Edge(side, index) => self.clues().side(side)[index],
        }
    }

    /// The same with one more clue, which is read from the solution.
    fn with(mut self, clue: Clue, square: &Grid) -> Self {
        let number = match clue {
            Clue::Given(cell) => square[cell],
            Clue::Edge(side, index) => view(square, side, index),
        };
        self.set(clue, number);
        self
    }
}
