//! The finders of the table, in the lists that the ladder goes through.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::table::{Finder, Renamer, SearchFn, TABLE};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::chains::{Detail, Method, shortest_forcing};
use crate::shared::latin::reason::{self as latin, CandidateGrid};
use crate::{Rating, Step, Technique};

pub(super) static RUNGS: LazyLock<Rungs> = LazyLock::new(Rungs::new);

#[derive(Default)]
pub(super) struct Rungs {
    pub(super) patterns: Vec<PatternRung>,
    /// These are tried after all the patterns.
    pub(super) searches: Vec<SearchRung>,
    /// Each with its place in the order of preference, and the chains that it may rename.
    pub(super) renamers: Vec<(u8, Renamer, &'static [Technique])>,
    /// The rating of trial and error, which is above that of any chain.
    pub(super) last_resort: Rating,
}

pub(super) struct PatternRung {
    /// The rating of its simplest pattern.
    pub(super) base: Rating,
    pub(super) find: latin::Finder,
    pub(super) assumes_unique: bool,
}

pub(super) enum SearchRung {
    Plain(Rating, SearchFn),
    /// With the most candidates that it is tried on.
    Forcing(Method, usize),
}

impl Rungs {
    fn new() -> Self {
        let mut rungs = Self::default();
        for row in TABLE {
            let lowest = row.rung().rating;
            let mut add = |base, find, assumes_unique| {
                rungs.patterns.push(PatternRung { base, find, assumes_unique });
            };
            match row.finder {
                Finder::Pattern(find) => add(lowest, find, false),
                Finder::Patterns(finders) => {
                    for &(tenths, find) in finders {
                        add(Rating::from_tenths(tenths), find, false);
                    }
                }
                Finder::Unique(find) => add(lowest, find, true),
                Finder::Search(find) => rungs.searches.push(SearchRung::Plain(lowest, find)),
                Finder::Forcing(methods) => {
                    let forcing = |&(method, most): &_| SearchRung::Forcing(method, most);
                    rungs.searches.extend(methods.iter().map(forcing));
                }
                Finder::Renames(order, find, chains) => rungs.renamers.push((order, find, chains)),
                Finder::With(_) => {}
                Finder::LastResort => rungs.last_resort = lowest,
            }
        }
        rungs.renamers.sort_by_key(|&(order, ..)| order);
        rungs
    }

    /// The same step under the name of a pattern that rules out the same candidates, if one does.
    pub(super) fn rename(&self, board: &CandidateGrid, mut step: Step) -> Step {
        let (chain, Some(&victim)) = (step.technique, step.remove.first()) else { return step };
        let mut renamers = self.renamers.iter().filter(|(.., chains)| chains.contains(&chain));
        let _ = renamers.try_for_each(|(_, find, _)| {
            find(board, victim, &mut |pattern| {
                let named = pattern.step(board, step.rating);
                if !step.remove.iter().all(|candidate| named.remove.contains(candidate)) {
                    return ControlFlow::Continue(());
                }
                (step.technique, step.premises) = (named.technique, named.premises);
                ControlFlow::Break(())
            })
        });
        step
    }
}

impl SearchRung {
    pub(super) fn lowest_rating(&self) -> Rating {
        match *self {
            Self::Plain(rating, _) => rating,
            Self::Forcing(method, _) => Rating::from_tenths(method.base),
        }
    }

    pub(super) fn find(
        &self,
        board: &CandidateGrid,
        detail: Detail,
        meter: &Meter,
    ) -> Result<Option<Step>, Stopped> {
        let candidates = || board.open_cells().map(|(_, values)| values.len()).sum::<usize>();
        match *self {
            Self::Plain(rating, find) => find(board, rating, meter),
            Self::Forcing(_, most) if candidates() > most => Ok(None),
            Self::Forcing(method, _) => shortest_forcing(board, method, detail, meter),
        }
    }
}
