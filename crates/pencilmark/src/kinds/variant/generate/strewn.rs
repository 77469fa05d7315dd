//! Variants whose constraints lie here and there. Plenty are drawn, then givens are added until the
//! puzzle is proper and easy enough, and then all that is not needed is taken away, givens first.

use super::futoshiki;
use super::prune::Pruner;
use super::recipes::Recipe;
use super::room::Room;
use super::squares::{Squares, give, neighbours};
use super::types::Types;
use crate::ground::budget::Stopped;
use crate::ground::grid::cells;
use crate::shared::generate::{Bounds, Draft, Job, Order, TOP_OF_HARD};
use crate::shared::latin::Latin;
use crate::{Cell, Constraint, Grid, Kind, Level, Malformed, Puzzle, Rating, Variant};

/// The search for a grid that keeps the rules is given up after this many nodes.
const NODES: u64 = 5_000;
const TOP_OF_EASY: Rating = Rating::from_tenths(15);

pub(super) struct Strewn {
    pub(super) types: Types,
    pub(super) is_futoshiki: bool,
}

impl Strewn {
    pub(super) fn new(order: &Order, squares: &Squares) -> Result<Self, Malformed> {
        let types = Types::new(order, squares)?;
        let has_signs_alone = types.recipes.iter().map(|recipe| recipe.name).eq(["greater"]);
        Ok(Self { types, is_futoshiki: has_signs_alone && order.kind() == Kind::Latin })
    }

    pub(super) fn label(&self) -> String {
        self.types.recipes.iter().map(|recipe| recipe.name).collect()
    }

    /// With nothing drawn on the board, a beginner has only the givens to start from.
    pub(super) fn usual_givens(&self, level: Level, size: usize) -> Option<Bounds> {
        let (least, most) = match (level, self.types.recipes.len(), self.types.rules.len()) {
            (Level::Easy, 0, _) => (45, 55),
            (Level::Easy, 1, 1) => (26, 32),
            _ => return None,
        };
        Some(Bounds::percent(least, most, size * size))
    }

    pub(super) fn draft(&self, squares: &Squares, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let Some((mut square, solution)) = self.solved(squares, job)? else { return Ok(None) };
        let fewest = squares.give_wanted(&mut square, &solution, job);
        let pruner = Pruner { types: &self.types, squares, fewest };
        if self.is_futoshiki
            && job.aim.ceiling.is_some_and(|it| it >= TOP_OF_EASY)
            && !job.aim.is_free()
        {
            let quota = self.schedule(square.size(), job).len();
            let puzzle = futoshiki::easy(square, &solution, quota, squares, job)?.into();
            // There is no need to rate a puzzle that is known to be too easy.
            let draft = match job.aim.floor > TOP_OF_EASY {
                true => Some(Draft { puzzle, solution, hardest: None }),
                false => job.deduce(&puzzle, TOP_OF_EASY)?.into_draft(puzzle, &solution),
            };
            return draft.map_or(Ok(None), |draft| pruner.harden(draft, job));
        }
        let quick = job.aim.ceiling.map(|ceiling| ceiling.min(TOP_OF_HARD));
        let built = job.under(quick, |job| self.build_up(square, &solution, squares, job))?;
        built.map_or(Ok(None), |draft| pruner.prune(draft, &[], job))
    }

    /// Adds a few givens, so that other clues may go in their place.
    pub(super) fn vary(
        &self,
        variant: &Variant,
        solution: &Grid,
        squares: &Squares,
        job: &mut Job,
    ) -> Result<Option<Draft>, Stopped> {
        let mut square = variant.square().clone();
        let spare = squares.orbits.iter().filter(|orbit| square.givens()[orbit[0]] == 0);
        let mut added = job.random.shuffled(spare.map(Vec::as_slice));
        added.truncate(1 + job.random.below(2));
        added.iter().for_each(|orbit| give(&mut square, orbit, solution));
        let fuller = Variant::from_checked(square, variant.constraints().to_vec());
        let Some(draft) = job.admit(fuller.into(), solution)? else { return Ok(None) };
        let fewest = job.aim.padding().map_or(0, |padding| padding.least as usize);
        Pruner { types: &self.types, squares, fewest }.prune(draft, &added, job)
    }

    /// A square with no givens, and a random grid that keeps the rules for the whole board.
    fn solved(&self, squares: &Squares, job: &mut Job) -> Result<Option<(Latin, Grid)>, Stopped> {
        let found = squares.random(job)?;
        let Some((blank, any)) = found.as_ref().filter(|_| !self.types.rules.is_empty()) else {
            return Ok(found);
        };
        // A few cells of any grid make the search random, and seldom break the rules.
        let (mut seeded, size) = (blank.clone(), blank.size());
        let seeds = job.random.shuffled(cells(size, size));
        give(&mut seeded, &seeds[..2 + job.random.below(size - 1)], any);
        let seeded = Variant::from_checked(seeded, self.types.rules.clone());
        Ok(job.complete(&seeded.into(), NODES)?.map(|solution| (blank.clone(), solution)))
    }

    /// Draws two thirds of the constraints anywhere. The rest, and then givens, go where the puzzle
    /// is stuck.
    fn build_up(
        &self,
        mut square: Latin,
        solution: &Grid,
        squares: &Squares,
        job: &mut Job,
    ) -> Result<Option<Draft>, Stopped> {
        let (size, houses) = (square.size(), square.houses().clone());
        let (mut room, mut constraints) = (Room::new(&houses, solution), self.types.rules.clone());
        let mut open: Vec<Cell> = cells(size, size).collect();
        for (negative, marks) in &self.types.negatives {
            constraints.extend(neighbours(size).filter_map(|pair| room.draw_at(marks, &pair)));
            constraints.push(negative.clone());
        }
        let mut due = self.schedule(size, job);
        let mut batch = due.len() * 2 / 3;
        loop {
            let enough = constraints.len() + batch;
            while constraints.len() < enough
                && let Some(recipe) = due.pop()
            {
                job.charge(4)?;
                constraints.extend(room.draw(recipe, &open, &mut job.random));
            }
            if constraints.len() + batch == enough && batch > 0 {
                let Some(cell) = job.random.pick(&open) else { return Ok(None) };
                give(&mut square, squares.orbit_of(cell), solution);
            }
            constraints.sort_by_key(Constraint::name);
            let puzzle = Puzzle::from(Variant::from_checked(square.clone(), constraints.clone()));
            let grade = job.examine(&puzzle, solution)?;
            if grade.open.is_empty() || !job.has_work_left() {
                return Ok(grade.into_draft(puzzle, solution));
            }
            (open, batch) = (grade.open, 1 + due.len() / 4);
        }
    }

    /// The type of each constraint that may be drawn, with the types evenly mixed.
    fn schedule(&self, size: usize, job: &Job) -> Vec<&'static Recipe> {
        // An order for few givens gets all the constraints that there is room for.
        let is_short = job.aim.givens.is_some_and(|givens| (givens.most as usize) < size);
        let mut due = Vec::new();
        for recipe in self.types.strewn() {
            let is_rival =
                |other: &&Recipe| other.shape.fills_cells() == recipe.shape.fills_cells();
            let rivals = self.types.strewn().filter(is_rival).count();
            let quota = (recipe.quota * size * size).div_ceil(81 * rivals) << usize::from(is_short);
            due.extend((0..quota).map(|number| (1000 * (quota - number) / quota, recipe)));
        }
        due.sort_by_key(|&(share, _)| share);
        due.into_iter().map(|(_, recipe)| recipe).collect()
    }
}
