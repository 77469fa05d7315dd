//! The modern ladder: the techniques that players use today, in the order in which they learn them.
//! It chooses steps, and has no say in a puzzle's rating.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::survey::Survey;
use super::table::Renamer;
use super::techniques::alternating::{self, ALS_CHAIN, ALS_XY_WING, ALS_XZ, GROUPED_CHAIN, Sort};
use super::techniques::*;
use crate::ground::budget::Meter;
use crate::shared::latin::reason::chains::names::*;
use crate::shared::latin::reason::{
    self as latin, CandidateGrid, Visitor, listed, locked, sets, singles,
};
use crate::shared::reason::{Family, Reach};
use crate::{Candidate, Grid, Rating, Step, Technique};
use Finder::*;

#[derive(Clone, Copy)]
enum Finder {
    Board(latin::Finder),
    Surveyed(fn(&Survey, &mut Visitor) -> ControlFlow<()>),
    /// From each candidate in turn, as its victim.
    AnyVictim(Renamer),
    /// The same for a pattern in one value, whose victim must be a [suspect](Survey::suspects).
    Suspect(Renamer),
    Chains(Sort),
}

/// The techniques of each rung, the rating of its simplest step in tenths, and its finder.
#[rustfmt::skip]
const RUNGS: &[(&[Technique], u8, Finder)] = &[
    (&[singles::FULL_HOUSE], 10, Board(singles::full_houses)),
    (&[singles::HIDDEN_SINGLE], 12, Board(singles::hidden_in_boxes)),
    (&[singles::HIDDEN_SINGLE], 15, Board(singles::hidden_in_lines)),
    (&[singles::NAKED_SINGLE], 23, Board(singles::naked)),
    (&[locked::POINTING], 26, Board(locked::find::<true>)),
    (&[locked::CLAIMING], 28, Board(locked::find::<false>)),
    (&[sets::NAKED_PAIR], 30, Board(sets::every_naked::<2>)),
    (&[sets::HIDDEN_PAIR], 34, Board(sets::every_hidden::<2>)),
    (&[sets::NAKED_TRIPLE], 36, Board(sets::every_naked::<3>)),
    (&[sets::HIDDEN_TRIPLE], 40, Board(sets::every_hidden::<3>)),
    (&[sets::X_WING], 32, Board(sets::every_fish::<2>)),
    (&[sets::NAKED_QUAD], 50, Board(sets::every_naked::<4>)),
    (&[sets::HIDDEN_QUAD], 54, Board(sets::every_hidden::<4>)),
    (&[sets::SWORDFISH], 38, Board(sets::every_fish::<3>)),
    (&[remote_pair::REMOTE_PAIR], 40, Surveyed(remote_pair::find)),
    (&[two_houses::SKYSCRAPER], 40, Suspect(two_houses::find)),
    (&[two_houses::KITE], 41, Suspect(two_houses::find)),
    (&[wings::XY_WING], 42, Board(wings::find::<2>)),
    (&[two_houses::TURBOT_FISH, two_houses::EMPTY_RECTANGLE], 43, Suspect(two_houses::find)),
    (&[wings::XYZ_WING], 44, Board(wings::find::<3>)),
    (&[w_wing::W_WING], 44, AnyVictim(w_wing::find)),
    (&[bug::BUG_1], 56, Board(bug::find)),
    (&loops::RECTANGLES, 45, Board(loops::find)),
    (&loops::RECTANGLES, 45, Surveyed(rectangles::incomplete)),
    (&[rectangles::AVOIDABLE_RECTANGLE], 45, Surveyed(rectangles::avoidable)),
    (&[rectangles::HIDDEN_RECTANGLE], 47, Surveyed(rectangles::hidden)),
    (&[finned::FINNED_X_WING], 48, Suspect(finned::find::<2>)),
    (&[colouring::COLOURING], 50, Suspect(colouring::find)),
    (&[sets::JELLYFISH], 52, Board(sets::every_fish::<4>)),
    (&[multi_colouring::MULTI_COLOURING], 54, Suspect(multi_colouring::find)),
    (&[finned::FINNED_SWORDFISH], 55, Suspect(finned::find::<3>)),
    (&[alternating::WXYZ_WING], 56, Surveyed(alternating::wxyz_wing)),
    (&[loops::UNIQUE_LOOP], 45, Board(loops::find)),
    (&[bug::BUG_2, bug::BUG_3, bug::BUG_4], 56, Board(bug::find)),
    (&[finned::FINNED_JELLYFISH], 59, Suspect(finned::find::<4>)),
    (&[sue_de_coq::SUE_DE_COQ], 60, Surveyed(sue_de_coq::find)),
    (&[X_CHAIN, X_CYCLE], 65, Chains(Sort::OneValue)),
    (&[XY_CHAIN, XY_CYCLE], 67, Chains(Sort::Cells)),
    (&[ALTERNATING_CHAIN, ALTERNATING_CYCLE], 70, Chains(Sort::Mixed)),
    (&[complex_fish::FRANKEN_FISH], 71, Surveyed(complex_fish::find_simple)),
    (&[complex_fish::MUTANT_FISH], 71, Surveyed(complex_fish::find_simple)),
    (&[GROUPED_CHAIN], 72, Chains(Sort::Grouped)),
    (&[ALS_XZ], 73, Surveyed(alternating::als_xz)),
    (&[ALS_XY_WING], 75, Chains(Sort::ThreeSets)),
    (&[blossom::DEATH_BLOSSOM], 78, Surveyed(blossom::find)),
    (&[ALS_CHAIN], 79, Chains(Sort::MoreSets)),
    (&[GROUPED_CHAIN], 80, Chains(Sort::GroupedWithSets)),
    (&[complex_fish::FRANKEN_FISH], 80, Surveyed(complex_fish::find)),
    (&[complex_fish::MUTANT_FISH], 80, Surveyed(complex_fish::find)),
];

/// Of the patterns of one rung, only so many are compared.
const MOST_COMPARED: usize = 2000;

/// One look at a board.
pub(super) struct Modern<'a> {
    board: &'a CandidateGrid,
    givens: &'a Grid,
    /// Here `unique` also says that the rules allow values to be swapped.
    reach: Reach,
    meter: &'a Meter,
    survey: OnceCell<Survey<'a>>,
}

/// Whether a technique has a rung.
pub(super) fn has(technique: Technique) -> bool {
    RUNGS.iter().any(|(techniques, ..)| techniques.contains(&technique))
}

impl<'a> Modern<'a> {
    /// `None` if the board has too many empty cells.
    pub(super) fn new(
        board: &'a CandidateGrid,
        givens: &'a Grid,
        reach: Reach,
        meter: &'a Meter,
    ) -> Option<Self> {
        Survey::fits(board).then(|| Self { board, givens, reach, meter, survey: OnceCell::new() })
    }

    /// The best step of the first rung that has any. The meter must be asked whether it was stopped.
    pub(super) fn next_step(&self) -> Option<Step> {
        RUNGS.iter().find_map(|&(techniques, tenths, finder)| {
            let allowed: Vec<Technique> =
                techniques.iter().copied().filter(|&it| self.allows(it)).collect();
            let base = Rating::from_tenths(tenths);
            (!allowed.is_empty() && base <= self.reach.ceiling)
                .then(|| self.best(&allowed, base, finder))?
        })
    }

    pub(super) fn steps_of(&self, technique: Technique) -> Vec<Step> {
        let rungs =
            RUNGS.iter().filter(|rung| rung.0.contains(&technique) && self.allows(technique));
        let steps = rungs.map(|&(_, tenths, finder)| (Rating::from_tenths(tenths), finder));
        let within = steps.filter(|&(base, _)| base <= self.reach.ceiling);
        let list = |(base, finder)| {
            listed(self.board, (technique, base), |visit| self.find(finder, visit))
        };
        within.flat_map(list).collect()
    }

    fn allows(&self, technique: Technique) -> bool {
        self.reach.allows(technique)
            && (self.reach.unique || technique.family != Some(Family::Uniqueness))
    }

    /// A step that leaves a single is preferred to one that is a little simpler.
    fn best(&self, techniques: &[Technique], base: Rating, finder: Finder) -> Option<Step> {
        let (board, mut best, mut victims, mut compared) = (self.board, None, Vec::new(), 0);
        let _ = self.find(finder, &mut |pattern| {
            if techniques.contains(&pattern.technique(board))
                && pattern.rating(base) <= self.reach.ceiling
            {
                victims.clear();
                pattern.removals(board, &mut victims);
                victims.sort_unstable();
                victims.dedup();
                let cost = pattern.extra_tenths() + 2 * distance_to_entry(board, &victims);
                let key = (cost, pattern.size(), Reverse(victims.len()));
                if best.as_ref().is_none_or(|(best, _)| key < *best) {
                    best = Some((key, pattern.step(board, base)));
                }
                compared += 1;
            }
            let is_done =
                compared == MOST_COMPARED || pattern.placement().is_some() && best.is_some();
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        best.map(|(_, step)| step)
    }

    fn find(&self, finder: Finder, visit: &mut Visitor) -> ControlFlow<()> {
        let board = self.board;
        let survey = || self.survey.get_or_init(|| Survey::new(board, self.givens, self.meter));
        let mut against = |victims: &[Candidate], find: Renamer| {
            victims.iter().try_for_each(|&victim| find(board, victim, visit))
        };
        match finder {
            Board(find) => find(board, visit),
            Surveyed(find) => find(survey(), visit),
            AnyVictim(find) => against(&board.candidates_in(&survey().cells), find),
            Suspect(find) => against(survey().suspects(), find),
            // A player who does without sets does not want them inside a chain either.
            Chains(Sort::GroupedWithSets) if !self.allows(ALS_CHAIN) => ControlFlow::Continue(()),
            Chains(sort) => alternating::find(survey(), sort, visit),
        }
    }
}

/// How many more candidates must go, after `victims`, before one of their cells has a single
/// candidate or one of their values a single place. It counts up to two.
fn distance_to_entry(board: &CandidateGrid, victims: &[Candidate]) -> u8 {
    let left = |&Candidate { cell, value }: &Candidate| {
        let in_cell =
            board.candidates(cell).len() - victims.iter().filter(|it| it.cell == cell).count();
        let in_house = |house| board.spots(house, value).filter(|it| !victims.contains(it)).count();
        board.geometry().houses_of(cell).map(in_house).fold(in_cell, usize::min)
    };
    victims.iter().map(left).min().map_or(0, |left| left.clamp(1, 3) as u8 - 1)
}
