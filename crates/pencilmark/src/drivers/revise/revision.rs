//! What repairing or minimizing gives, as data and in words.

use std::fmt;

use super::conflict::without;
use crate::ground::words::list;
use crate::shared::amend::{Change, Place, emptying};
use crate::{Cell, Clue, Constraint, Grid, Puzzle, Side, Solution, Status, Values, Verdict};

/// A clue of any sort, with what it says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// A number in a cell or on the edge.
    Number(Clue, u16),
    /// The pencil marks that a cell is held to.
    Marks(Cell, Values),
    /// A constraint, with its index in its puzzle's list.
    Constraint(usize, Constraint),
}

/// `r2c3=5`, `top 4=2`, `r2c3={1,5}` or `constraint 3 (cage)`.
impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(clue, number) => write!(f, "{clue}={number}"),
            Self::Marks(cell, marks) => {
                write!(f, "{cell}={}", format!("{marks:?}").replace(' ', ""))
            }
            Self::Constraint(index, constraint) => f.write_str(&constraint.label(*index)),
        }
    }
}

/// The result of [`Editor::repair`](crate::Editor::repair) and
/// [`Editor::minimize`](crate::Editor::minimize).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Revision {
    /// That of the puzzle that was given.
    pub status: Status,
    /// The new puzzle, if there is one. It is proved to have one solution.
    pub puzzle: Option<Puzzle>,
    /// That solution.
    pub solution: Option<Solution>,
    /// The clues that only the new puzzle has.
    pub add: Vec<Part>,
    /// The clues that only the old puzzle has. One that got another number is in both lists.
    pub drop: Vec<Part>,
    /// From repairing a puzzle with no solution: clues that cannot hold together.
    pub conflict: Vec<Part>,
    /// The old puzzle with no clues but those, for drawing them.
    pub conflict_board: Option<Puzzle>,
    /// Why the old puzzle has no solution, if it has none.
    pub reason: Option<String>,
    /// The changes in words, or why there is no new puzzle.
    pub text: String,
    /// Whether it is proved that no smaller repair exists and no clue of the conflict is spare, or
    /// that no further clue can go.
    pub exact: bool,
}

impl Revision {
    pub(super) fn new(verdict: &Verdict) -> Self {
        Self {
            status: verdict.status(),
            puzzle: None,
            solution: None,
            add: Vec::new(),
            drop: Vec::new(),
            conflict: Vec::new(),
            conflict_board: None,
            reason: if let Verdict::None(why) = verdict { Some(why.to_string()) } else { None },
            text: String::new(),
            exact: false,
        }
    }

    pub(super) fn failed(self, why: &str) -> Self {
        Self { text: why.to_owned(), ..self }
    }

    /// Records the places of a conflict.
    pub(super) fn blame(&mut self, puzzle: &Puzzle, places: &[Place]) {
        let (kind, named) = (puzzle.as_dyn(), Named::new(puzzle));
        self.conflict = places.iter().filter_map(|&place| named.part(place)).collect();
        self.conflict_board = Some(kind.amended(&emptying(&without(&kind.held_places(), places))));
        let clues = list(self.conflict.iter().map(|part| named.words(part)));
        self.reason = Some(match places.len() {
            0 => "this board has no solution even without its clues".to_owned(),
            1 => format!("{clues} cannot hold"),
            _ => format!("{clues} cannot hold together"),
        });
    }

    /// With the puzzle that `changes`, each at a place of its own, make of `old`.
    pub(super) fn made(
        mut self,
        old: &Puzzle,
        changes: &[Change],
        solution: Grid,
        exact: bool,
    ) -> Self {
        let (new, mut changes) = (old.as_dyn().amended(changes), changes.to_vec());
        changes.sort_unstable();
        let (before, after) = (Named::new(old), Named::new(&new));
        let (mut changed, mut dropped, mut added) = (Vec::new(), Vec::new(), Vec::new());
        let mut constraints_gone = 0;
        for (place, number) in changes {
            let now = match (place, number) {
                (Place::Constraint(_), None) => {
                    constraints_gone += 1;
                    None
                }
                (Place::Constraint(index), _) => {
                    after.part(Place::Constraint(index - constraints_gone))
                }
                _ => number.and_then(|_| after.part(place)),
            };
            let was = before.part(place);
            match (&was, &now) {
                (Some(was), Some(now)) if !says_the_same(was, now) => {
                    changed.push(format!("{} to {}", before.words(was), after.content(now)));
                }
                (Some(was), None) => dropped.push(before.words(was)),
                (None, Some(now)) => added.push(after.words(now)),
                _ => continue,
            }
            self.drop.extend(was);
            self.add.extend(now);
        }
        let sentences = [("Change", changed), ("Drop", dropped), ("Add", added)];
        let sentences = sentences.into_iter().filter(|(_, clues)| !clues.is_empty());
        let sentences: Vec<_> =
            sentences.map(|(verb, it)| format!("{verb} {}.", list(it))).collect();
        let text = if sentences.is_empty() { "No change.".to_owned() } else { sentences.join(" ") };
        Self { puzzle: Some(new), solution: Some(Solution(solution)), text, exact, ..self }
    }
}

fn says_the_same(was: &Part, now: &Part) -> bool {
    match (was, now) {
        (Part::Constraint(_, was), Part::Constraint(_, now)) => was == now,
        _ => was == now,
    }
}

/// A puzzle, and the words that its board has for each constraint.
struct Named<'a> {
    puzzle: &'a Puzzle,
    constraints: Vec<String>,
}

impl<'a> Named<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, constraints: puzzle.layout().markings.iter().map(|it| it.words()).collect() }
    }

    fn part(&self, place: Place) -> Option<Part> {
        match (place, self.puzzle) {
            (Place::Number(clue), puzzle) => match puzzle.as_dyn().number_at(clue) {
                0 => None,
                number => Some(Part::Number(clue, number)),
            },
            (Place::Marks(cell), Puzzle::Sudoku(it)) => {
                Some(Part::Marks(cell, it.candidates()?[cell]))
            }
            (Place::Marks(cell), Puzzle::Variant(it)) => {
                Some(Part::Marks(cell, it.candidates()?[cell]))
            }
            (Place::Constraint(index), Puzzle::Variant(it)) => {
                Some(Part::Constraint(index, it.constraints()[index].clone()))
            }
            _ => None,
        }
    }

    /// What a part says, without its place.
    fn content(&self, part: &Part) -> String {
        match part {
            Part::Number(_, number) => number.to_string(),
            Part::Marks(..) => part.to_string(),
            Part::Constraint(index, _) => self.constraints[*index].split(':').take(1).collect(),
        }
    }

    fn words(&self, part: &Part) -> String {
        match part {
            Part::Constraint(index, _) => {
                format!("constraint {} ({})", index + 1, self.constraints[*index])
            }
            Part::Number(Clue::Edge(side, index), number) => {
                let beside = match side {
                    Side::Top => "above",
                    Side::Bottom => "below",
                    Side::Left => "left of",
                    Side::Right => "right of",
                };
                format!("the {number} {beside} {}", side.line(*index))
            }
            _ => part.to_string(),
        }
    }
}
