//! Exact search of a variant: its constraints are lowered to primitives, which are propagated
//! between guesses.

mod automata;
mod backtrack;
mod blame;
mod board;
mod clauses;
mod derive;
mod houses;
mod impact;
mod lanes;
mod learn;
mod merge;
mod network;
mod pairs;
mod pass;
mod propagate;
mod signs;
mod sums;
mod tables;
#[cfg(all(test, feature = "formats"))]
mod tests;
mod turns;
mod vector;

use backtrack::Backtrack;
use network::Network;
pub(super) use signs::SignedSquare;
use turns::{FIRST_ALLOWANCE, Turns};

use super::model::Model;
use crate::shared::search::{Learning, Search, Searchable, Settings, Witnesses};
use crate::{Budget, Cell, Variant, Violation};

/// The nodes that are spent on each constraint, in looking for one that is impossible by itself.
const NODES_TO_BLAME: u64 = 24;

impl Variant {
    fn network(&self) -> Network {
        let (mut model, board) = (Model::of_square(self.square()), self.board());
        model.pairs.reserve(self.constraints().len());
        self.constraints().iter().for_each(|it| it.rule().lower(&board, &mut model));
        Network::new(model)
    }
}

impl Searchable for Variant {
    fn search(&self, learning: Learning) -> Box<dyn Search + '_> {
        Box::new(Turns::new(self.network(), learning, FIRST_ALLOWANCE))
    }

    fn witnesses(&self, settings: &Settings) -> Box<dyn Witnesses + '_> {
        Box::new(Turns::new(self.network(), settings.learning, FIRST_ALLOWANCE))
    }

    fn impossible_clues(&self) -> Vec<Violation> {
        let is_refuted = |model| {
            let mut meter = Budget::unlimited().with_nodes(NODES_TO_BLAME).start();
            Backtrack::new(Network::new(model)).next(&mut meter) == Ok(None)
        };
        let board = self.board();
        let blame = |start: fn(_) -> Model, why: &str| -> Vec<Violation> {
            let constraints = self.constraints().iter().enumerate();
            let impossible = constraints.filter_map(|(index, constraint)| {
                let mut model = start(self.square());
                constraint.rule().lower(&board, &mut model);
                let cells: Vec<Cell> = model.constrained_cells();
                let message = || format!("{} cannot be met{why}", constraint.label(index));
                let violation = || Violation::new(constraint.name(), cells, message());
                is_refuted(model).then(|| violation().of_constraint(index))
            });
            impossible.collect()
        };
        if is_refuted(Model::of_square(self.square())) {
            return Vec::new();
        }
        let alone = blame(Model::of_houses, "");
        let has_givens = self.givens().values().iter().any(|&given| given != 0);
        if alone.is_empty() && (has_givens || self.candidates().is_some()) {
            return blame(Model::of_square, " with these givens");
        }
        alone
    }
}
