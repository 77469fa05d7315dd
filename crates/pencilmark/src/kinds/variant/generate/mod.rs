//! Making variants. Each starts from a random full grid. A killer or a Calcudoku is then cut into
//! cages (`caged`), and any other gets constraints drawn on it here and there (`strewn`).

mod caged;
mod futoshiki;
mod prune;
mod recipes;
mod room;
mod shapes;
mod squares;
mod strewn;
#[cfg(test)]
mod tests;
mod tiling;
mod types;

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use caged::Caged;
use squares::Squares;
use strewn::Strewn;
use tiling::Style;

use super::reason::span;
use crate::ground::budget::Stopped;
use crate::ground::error::require;
use crate::shared::generate::{Bounds, Draft, Generable, Job, Order, Pace, Setter, TOP_OF_HARD};
use crate::{Cell, Genre, Level, Malformed, Rating, Symmetry, Technique, Variant};

impl Generable for Variant {
    fn setter(order: &Order) -> Result<Box<dyn Setter>, Malformed> {
        let squares = Squares::new(order)?;
        let design = match order.genre {
            Some(genre @ (Genre::Killer | Genre::Calcudoku)) => {
                let (style, cage) = match genre {
                    Genre::Killer => (Style::Killer, "cage"),
                    _ => (Style::Calcudoku, "arithmetic"),
                };
                require!(
                    order.constraints.is_empty(),
                    "a {genre} has no other constraints: ask for {} with {cage},{}",
                    genre.kind(),
                    order.constraints.join(",")
                );
                Design::Caged(Caged::new(style, &squares))
            }
            _ => Design::Strewn(Strewn::new(order, &squares)?),
        };
        Ok(Box::new(VariantSetter { squares, design }))
    }

    /// A variant is equivalent to itself alone. No other kind's fingerprint starts with the largest
    /// number.
    fn fingerprint(&self) -> Vec<u16> {
        let mut transcript = Transcript(vec![u16::MAX]);
        (self.givens(), self.square().houses(), self.constraints()).hash(&mut transcript);
        transcript.0
    }
}

/// Keeps all that it is given to hash, which differs for any two values.
struct Transcript(Vec<u16>);

impl Hasher for Transcript {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend(bytes.iter().copied().map(u16::from));
    }

    fn finish(&self) -> u64 {
        self.0.len() as u64
    }
}

struct VariantSetter {
    squares: Squares,
    design: Design,
}

enum Design {
    Caged(Caged),
    Strewn(Strewn),
}

impl Setter for VariantSetter {
    fn size(&self) -> (usize, usize) {
        (self.squares.size(), self.squares.size())
    }

    fn span(&self, technique: Technique) -> Option<RangeInclusive<u8>> {
        span(technique)
    }

    fn usual_ceiling(&self) -> Option<Rating> {
        Some(TOP_OF_HARD)
    }

    fn usual_symmetry(&self) -> Symmetry {
        self.squares.usual_symmetry
    }

    fn usual_givens(&self, level: Level) -> Option<Bounds> {
        let Design::Strewn(strewn) = &self.design else { return None };
        strewn.usual_givens(level, self.squares.size())
    }

    fn orbits(&self) -> &[Vec<Cell>] {
        &self.squares.orbits
    }

    fn label(&self) -> String {
        let Design::Strewn(strewn) = &self.design else { return String::new() };
        strewn.label()
    }

    fn pace(&self) -> Pace {
        let patience = match &self.design {
            Design::Caged(_) => 30,
            // A fresh one is cheaper than a variation.
            Design::Strewn(strewn) if strewn.is_futoshiki => 0,
            Design::Strewn(_) => 4,
        };
        // Most of the time goes on the techniques, which are slower than a Sudoku's at any size.
        Pace { patience, node_cost: 1500 + self.squares.size().pow(4) as u64 / 16 }
    }

    fn draft(&self, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        match &self.design {
            Design::Caged(caged) => caged.draft(&self.squares, job),
            Design::Strewn(strewn) => strewn.draft(&self.squares, job),
        }
    }

    fn vary(&self, draft: &Draft, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let crate::Puzzle::Variant(variant) = &draft.puzzle else { return Ok(None) };
        match &self.design {
            Design::Caged(caged) => caged.vary(variant, &draft.solution, job),
            Design::Strewn(strewn) => strewn.vary(variant, &draft.solution, &self.squares, job),
        }
    }

    fn approves(&self, draft: &Draft, job: &mut Job) -> Result<bool, Stopped> {
        let crate::Puzzle::Variant(variant) = &draft.puzzle else { return Ok(false) };
        match &self.design {
            Design::Caged(_) => Ok(true),
            Design::Strewn(strewn) => strewn.types.are_all_needed(variant, job),
        }
    }
}
