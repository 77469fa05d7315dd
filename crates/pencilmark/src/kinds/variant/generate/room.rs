//! Drawing constraints on a solution so that none covers or crosses another.

use super::recipes::{Recipe, Site};
use super::shapes::Pencil;
use crate::ground::random::Random;
use crate::kinds::variant::constraints::{Answer, Board};
use crate::shared::latin::Houses;
use crate::shared::marking::Spot;
use crate::{Cell, Constraint, Grid};

/// A solution, and the spots on it and round it that have been drawn on.
pub(super) struct Room<'a> {
    answer: Answer<'a>,
    taken: Grid<bool>,
}

/// Spots count half cells, from -1 for a clue before the first row or column.
fn place_of(spot: Spot) -> Cell {
    Cell::new((spot.down + 1) as usize, (spot.across + 1) as usize)
}

impl<'a> Room<'a> {
    pub(super) fn new(houses: &'a Houses, solution: &'a Grid) -> Self {
        let answer = Answer { board: Board { houses, marks: Vec::new() }, grid: solution };
        Self { answer, taken: Grid::filled(2 * houses.size() + 3, 2 * houses.size() + 3, false) }
    }

    /// Draws a constraint through one of the `anchors`, the longest that a few tries find.
    pub(super) fn draw(
        &mut self,
        recipe: &Recipe,
        anchors: &[Cell],
        random: &mut Random,
    ) -> Option<Constraint> {
        let (tries, enough) = recipe.shape.ambition(random);
        let is_free = |spot| !self.taken[place_of(spot)];
        let holds = |cells: &[Cell]| self.kept(recipe, cells).is_some();
        let size = self.answer.grid.columns();
        let mut pencil = Pencil { size, random, is_free: &is_free, holds: &holds };
        let mut best = Vec::new();
        for _ in 0..tries {
            let found = recipe.shape.place(pencil.random.pick(anchors)?, &mut pencil);
            best = found.filter(|found| found.len() > best.len()).unwrap_or(best);
            if best.len() >= enough.max(1) {
                break;
            }
        }
        self.draw_at(recipe, Some(&best[..]).filter(|best| !best.is_empty())?)
    }

    /// Draws a constraint in these cells, if there is room and the solution keeps it.
    pub(super) fn draw_at(&mut self, recipe: &Recipe, cells: &[Cell]) -> Option<Constraint> {
        let size = self.answer.grid.columns();
        let has_room = recipe.shape.all_spots(cells, size, |spot| !self.taken[place_of(spot)]);
        let constraint = self.kept(recipe, cells).filter(|_| has_room)?;
        recipe.shape.all_spots(cells, size, |spot| {
            self.taken.set(place_of(spot), true);
            true
        });
        Some(constraint)
    }

    fn kept(&self, recipe: &Recipe, cells: &[Cell]) -> Option<Constraint> {
        let site = Site { cells, solution: self.answer.grid, houses: self.answer.board.houses };
        (recipe.make)(&site).filter(|made| made.rule().faults(&self.answer).is_empty())
    }
}
