//! The table of techniques. Their order is that of the ladder, which is what defines a rating.

use std::ops::{ControlFlow, RangeInclusive};

use super::techniques::*;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::chains::names::*;
use crate::shared::latin::reason::chains::{self, Keep, Method};
use crate::shared::latin::reason::{self as latin, CandidateGrid, Visitor, locked, sets, singles};
use crate::shared::reason::Family;
use crate::shared::reason::table::Wording::{Reads, Says};
use crate::shared::reason::table::{self, Row, row, row_of};
use crate::{Candidate, Rating, Step, Sudoku, Technique};
use Finder::*;

/// How the steps of a technique are found.
pub(super) enum Finder {
    /// As patterns, which are tried before any search.
    Pattern(latin::Finder),
    /// The same, by several finders, each with its own rating in tenths.
    Patterns(&'static [(u8, latin::Finder)]),
    /// By a search that assumes nothing.
    Search(SearchFn),
    /// By following assumptions. Each method is tried only up to so many candidates, since a nested
    /// search grows as their cube or worse, and a large board would take hours.
    Forcing(&'static [(Method, usize)]),
    /// As another name for a chain of one of these techniques, once that has been chosen and rated.
    /// So it cannot move a rating. Of several names that fit, the lowest number is taken.
    Renames(u8, Renamer, &'static [Technique]),
    /// By the finder of another row.
    With(Technique),
    /// By the exact search, when all else has failed.
    LastResort,
    /// Only by the [modern ladder](super::modern), which has its own order and finders.
    Modern,
}

/// Finds the easiest step or many, given the lowest rating of its row.
pub(super) type SearchFn = fn(&CandidateGrid, (Rating, Keep), &Meter) -> Result<Vec<Step>, Stopped>;

/// Passes each pattern that rules out a given candidate to a visitor.
pub(super) type Renamer = fn(&CandidateGrid, Candidate, &mut Visitor) -> ControlFlow<()>;

const ANY: usize = usize::MAX;

/// The chains that can keep to one value.
const OF_ONE_VALUE: &[Technique] = &[X_CHAIN, ALTERNATING_CHAIN, NISHIO];

const NESTED_METHODS: &[(Method, usize)] = &[
    (Method::NESTED[0], 729),
    (Method::NESTED[1], 400),
    (Method::NESTED[2], 400),
    (Method::NESTED[3], 300),
    (Method::NESTED[4], 200),
    (Method::NESTED[5], 200),
];

/// The technique, its ratings in tenths, its finder and its wording.
#[rustfmt::skip]
pub(super) const TABLE: &[Row<Sudoku, Finder>] = &[
    row(singles::FULL_HOUSE, 10..=10, Pattern(singles::full_houses), Says(singles::say_full_house)),
    row(singles::HIDDEN_SINGLE, 12..=15,
        Patterns(&[(12, singles::hidden_in_boxes), (15, singles::hidden_in_lines)]), Says(singles::say_hidden)),
    row(direct::DIRECT_POINTING, 17..=17,
        Pattern(direct::locked::<true>), Says(direct::say_locked)),
    row(direct::DIRECT_CLAIMING, 19..=19,
        Pattern(direct::locked::<false>), Says(direct::say_locked)),
    row(direct::DIRECT_HIDDEN_PAIR, 20..=20,
        Pattern(direct::hidden::<2>), Says(direct::say_hidden)),
    row(singles::NAKED_SINGLE, 23..=23, Pattern(singles::naked), Reads(say_naked_single)),
    row(direct::DIRECT_HIDDEN_TRIPLE, 25..=25,
        Pattern(direct::hidden::<3>), Says(direct::say_hidden)),
    row(locked::POINTING, 26..=26, Pattern(locked::find::<true>), Says(locked::say)),
    row(locked::CLAIMING, 28..=28, Pattern(locked::find::<false>), Says(locked::say)),
    row(sets::NAKED_PAIR, 30..=30, Pattern(sets::naked::<2>), Says(sets::say_naked)),
    row(sets::X_WING, 32..=32, Pattern(sets::fish::<2>), Says(sets::say_fish)),
    row(sets::HIDDEN_PAIR, 34..=34, Pattern(sets::hidden::<2>), Says(sets::say_hidden)),
    row(sets::NAKED_TRIPLE, 36..=36, Pattern(sets::naked::<3>), Says(sets::say_naked)),
    row(sets::SWORDFISH, 38..=38, Pattern(sets::fish::<3>), Says(sets::say_fish)),
    row(sets::HIDDEN_TRIPLE, 40..=40, Pattern(sets::hidden::<3>), Says(sets::say_hidden)),
    row(wings::XY_WING, 42..=42, Pattern(wings::find::<2>), Says(wings::say)),
    row(wings::XYZ_WING, 44..=44, Pattern(wings::find::<3>), Says(wings::say)),
    row(loops::UNIQUE_RECTANGLE_1, 45..=45, Pattern(loops::find), Says(loops::say)),
    row(loops::UNIQUE_RECTANGLE_2, 45..=45, With(loops::UNIQUE_RECTANGLE_1), Says(loops::say)),
    row(loops::UNIQUE_RECTANGLE_3, 45..=48, With(loops::UNIQUE_RECTANGLE_1), Says(loops::say)),
    row(loops::UNIQUE_RECTANGLE_4, 45..=45, With(loops::UNIQUE_RECTANGLE_1), Says(loops::say)),
    row(loops::UNIQUE_LOOP, 46..=53, With(loops::UNIQUE_RECTANGLE_1), Says(loops::say)),
    row(sets::NAKED_QUAD, 50..=50, Pattern(sets::naked::<4>), Says(sets::say_naked)),
    row(sets::JELLYFISH, 52..=52, Pattern(sets::fish::<4>), Says(sets::say_fish)),
    row(sets::HIDDEN_QUAD, 54..=54, Pattern(sets::hidden::<4>), Says(sets::say_hidden)),
    row(bug::BUG_1, 56..=56, Pattern(bug::find), Says(bug::say)),
    row(bug::BUG_2, 57..=57, With(bug::BUG_1), Says(bug::say)),
    row(bug::BUG_4, 57..=57, With(bug::BUG_1), Says(bug::say)),
    row(bug::BUG_3, 58..=61, With(bug::BUG_1), Says(bug::say)),
    row(exclusion::ALIGNED_PAIR, 62..=62, Search(exclusion::find::<2>), Says(exclusion::say)),
    row(X_CYCLE, 65..=80, Search(find_alternating), Reads(say_chains)),
    row(XY_CYCLE, 65..=80, With(X_CYCLE), Reads(say_chains)),
    row(two_houses::SKYSCRAPER, 65..=80,
        Renames(2, two_houses::find, OF_ONE_VALUE), Says(two_houses::say)),
    row(two_houses::KITE, 65..=80, With(two_houses::SKYSCRAPER), Says(two_houses::say)),
    row(two_houses::TURBOT_FISH, 65..=80, With(two_houses::SKYSCRAPER), Says(two_houses::say)),
    row(colouring::COLOURING, 65..=80,
        Renames(6, colouring::find, &[X_CHAIN]), Says(colouring::say)),
    row(X_CHAIN, 65..=80, With(X_CYCLE), Reads(say_chains)),
    row(ALTERNATING_CYCLE, 65..=80, With(X_CYCLE), Reads(say_chains)),
    row(w_wing::W_WING, 65..=80,
        Renames(1, w_wing::find, &[XY_CHAIN, ALTERNATING_CHAIN]), Says(w_wing::say)),
    row(XY_CHAIN, 65..=80, With(X_CYCLE), Reads(say_chains)),
    row(ALTERNATING_CHAIN, 65..=80, With(X_CYCLE), Reads(say_chains)),
    row(exclusion::ALIGNED_TRIPLE, 75..=75, Search(exclusion::find::<3>), Says(exclusion::say)),
    row(two_houses::EMPTY_RECTANGLE, 65..=85, With(two_houses::SKYSCRAPER), Says(two_houses::say)),
    row(finned::FINNED_X_WING, 65..=85,
        Renames(3, finned::find::<2>, OF_ONE_VALUE), Says(finned::say)),
    row(finned::FINNED_SWORDFISH, 75..=85,
        Renames(4, finned::find::<3>, &[NISHIO]), Says(finned::say)),
    row(finned::FINNED_JELLYFISH, 75..=85,
        Renames(5, finned::find::<4>, &[NISHIO]), Says(finned::say)),
    row(NISHIO, 75..=85, Forcing(&[(Method::NISHIO, ANY)]), Reads(say_chains)),
    row(CELL_CHAINS, 80..=90, Forcing(&[(Method::STATIC, ANY)]), Reads(say_chains)),
    row(REGION_CHAINS, 80..=90, With(CELL_CHAINS), Reads(say_chains)),
    row(DYNAMIC_CHAINS, 85..=98, Forcing(&[(Method::DYNAMIC, ANY)]), Reads(say_chains)),
    row(DYNAMIC_PLUS, 90..=103, Forcing(&[(Method::PLUS, 1500)]), Reads(say_chains)),
    row(NESTED_CHAINS, 95..=129, Forcing(NESTED_METHODS), Reads(say_chains)),
    row(trial::TRIAL_AND_ERROR, 130..=130, LastResort, Says(trial::say)),
    row(remote_pair::REMOTE_PAIR, 40..=40, Modern, Says(remote_pair::say)),
    row(rectangles::AVOIDABLE_RECTANGLE, 45..=46, Modern, Says(rectangles::say_avoidable)),
    row(rectangles::HIDDEN_RECTANGLE, 47..=47, Modern, Says(rectangles::say_hidden)),
    row(multi_colouring::MULTI_COLOURING, 54..=54, Modern, Says(multi_colouring::say)),
    row(alternating::WXYZ_WING, 56..=56, Modern, Says(alternating::say_wxyz_wing)),
    row(sue_de_coq::SUE_DE_COQ, 60..=60, Modern, Says(sue_de_coq::say)),
    row(complex_fish::FRANKEN_FISH, 71..=84, Modern, Says(complex_fish::say)),
    row(complex_fish::MUTANT_FISH, 71..=84, Modern, Says(complex_fish::say)),
    row(alternating::GROUPED_CHAIN, 72..=89, Modern, Reads(say_chains)),
    row(alternating::ALS_XZ, 73..=82, Modern, Reads(say_chains)),
    row(alternating::ALS_XY_WING, 75..=84, Modern, Reads(say_chains)),
    row(blossom::DEATH_BLOSSOM, 78..=87, Modern, Reads(say_chains)),
    row(alternating::ALS_CHAIN, 79..=88, Modern, Reads(say_chains)),
];

pub(super) const TECHNIQUES: [Technique; TABLE.len()] = table::techniques(TABLE);

/// The ratings, in tenths, that a step of a technique can have. One that assumes a single solution
/// has none unless the puzzle is plain, since swapping two digits may break any other rule.
pub(crate) fn span(technique: Technique, is_plain: bool) -> Option<RangeInclusive<u8>> {
    let applies = is_plain || technique.family != Some(Family::Uniqueness);
    row_of(TABLE, technique).filter(|_| applies).map(|row| row.span.clone())
}

/// Each sort of alternating chain has a lowest rating of its own.
fn find_alternating(
    board: &CandidateGrid,
    (_, keep): (Rating, Keep),
    meter: &Meter,
) -> Result<Vec<Step>, Stopped> {
    match keep {
        Keep::Shortest => chains::shortest_alternating(board, meter).map(Vec::from_iter),
        Keep::Every => chains::every_alternating(board, meter),
    }
}

fn say_naked_single(puzzle: &Sudoku, step: &Step) -> Option<String> {
    singles::say_naked(step, puzzle.size())
}

fn say_chains(puzzle: &Sudoku, step: &Step) -> Option<String> {
    chains::sentence(step, &|inner| table::sentence(TABLE, puzzle, inner))
}
