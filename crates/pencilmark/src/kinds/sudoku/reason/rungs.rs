//! The finders of the table, in the lists that the ladder goes through.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::table::{Finder, Renamer, SearchFn, TABLE};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::chains::{Detail, Keep, Method, forcing_steps};
use crate::shared::latin::reason::{self as latin, CandidateGrid};
use crate::shared::reason::{Family, Reach};
use crate::{Rating, Step, Technique};

pub(super) static RUNGS: LazyLock<Rungs> = LazyLock::new(Rungs::new);

#[derive(Default)]
pub(super) struct Rungs {
    pub(super) patterns: Vec<PatternRung>,
    /// These are tried after all the patterns.
    pub(super) searches: Vec<SearchRung>,
    /// Each with its place in the order of preference, and the chains that it may rename.
    renamers: Vec<(u8, Renamer, &'static [Technique])>,
    /// The rating of trial and error, which is above that of any chain.
    pub(super) last_resort: Rating,
}

pub(super) struct PatternRung {
    /// The rating of its simplest pattern.
    pub(super) base: Rating,
    pub(super) find: latin::Finder,
    pub(super) assumes_unique: bool,
    /// Those that its steps can have.
    pub(super) techniques: Vec<Technique>,
}

pub(super) struct SearchRung {
    pub(super) lowest_rating: Rating,
    search: Search,
    /// Those that its steps can have, as they are found or once they are renamed.
    pub(super) techniques: Vec<Technique>,
}

enum Search {
    Plain(SearchFn),
    /// With the most candidates that it is tried on.
    Forcing(Method, usize),
}

/// Chains from this rating on are too slow to list, so only the shortest is found.
const TOO_SLOW_TO_LIST: u8 = 90;

impl Rungs {
    fn new() -> Self {
        let mut rungs = Self::default();
        for row in TABLE {
            let (lowest, techniques) = (row.rung().rating, || found_with(row.technique));
            let assumes_unique = row.technique.family == Some(Family::Uniqueness);
            let pattern =
                |base, find| PatternRung { base, find, assumes_unique, techniques: techniques() };
            let search = |lowest_rating, search| SearchRung {
                lowest_rating,
                search,
                techniques: techniques(),
            };
            match row.finder {
                Finder::Pattern(find) => rungs.patterns.push(pattern(lowest, find)),
                Finder::Patterns(finders) => {
                    let rung = |&(tenths, find): &_| pattern(Rating::from_tenths(tenths), find);
                    rungs.patterns.extend(finders.iter().map(rung));
                }
                Finder::Search(find) => rungs.searches.push(search(lowest, Search::Plain(find))),
                Finder::Forcing(methods) => {
                    for &(method, most) in methods {
                        let forcing = Search::Forcing(method, most);
                        rungs.searches.push(search(Rating::from_tenths(method.base), forcing));
                    }
                }
                Finder::Renames(order, find, chains) => rungs.renamers.push((order, find, chains)),
                Finder::With(_) | Finder::Modern => {}
                Finder::LastResort => rungs.last_resort = lowest,
            }
        }
        rungs.renamers.sort_by_key(|&(order, ..)| order);
        rungs
    }

    /// The step of a pattern that rules out the same candidates and maybe more, with the same rating.
    /// If no pattern within reach does, the step as it is.
    fn rename(&self, board: &CandidateGrid, mut step: Step, reach: &Reach) -> Step {
        let (chain, Some(&victim)) = (step.technique, step.remove.first()) else { return step };
        let mut renamers = self.renamers.iter().filter(|(.., chains)| chains.contains(&chain));
        let _ = renamers.try_for_each(|(_, find, _)| {
            find(board, victim, &mut |pattern| {
                let named = pattern.step(board, step.rating);
                let does_as_much =
                    step.remove.iter().all(|candidate| named.remove.contains(candidate));
                if !does_as_much || !reach.allows(named.technique) {
                    return ControlFlow::Continue(());
                }
                step = named;
                ControlFlow::Break(())
            })
        });
        step
    }
}

/// The techniques that come of the finder of one row: its own, and those of the rows that use it.
fn found_with(technique: Technique) -> Vec<Technique> {
    let mut all = vec![technique];
    for row in TABLE.iter().chain(TABLE) {
        let uses = match row.finder {
            Finder::With(other) => all.contains(&other),
            Finder::Renames(.., chains) => chains.iter().any(|chain| all.contains(chain)),
            _ => false,
        };
        all.extend((uses && !all.contains(&row.technique)).then_some(row.technique));
    }
    all
}

impl SearchRung {
    pub(super) fn is_forcing(&self) -> bool {
        matches!(self.search, Search::Forcing(..))
    }

    /// Its easiest step, or many with the easiest first. They may be beyond `reach`.
    pub(super) fn find(
        &self,
        board: &CandidateGrid,
        (keep, detail): (Keep, Detail),
        reach: &Reach,
        meter: &Meter,
    ) -> Result<Vec<Step>, Stopped> {
        let candidates = || board.open_cells().map(|(_, values)| values.len()).sum::<usize>();
        let mut steps = match self.search {
            Search::Plain(find) => find(board, (self.lowest_rating, keep), meter)?,
            Search::Forcing(_, most) if candidates() > most => Vec::new(),
            Search::Forcing(method, _) => {
                let keep = if method.base < TOO_SLOW_TO_LIST { keep } else { Keep::Shortest };
                forcing_steps(board, method, (keep, detail), meter)?
            }
        };
        steps.sort_by_key(|step| step.rating);
        Ok(steps.into_iter().map(|step| RUNGS.rename(board, step, reach)).collect())
    }
}
