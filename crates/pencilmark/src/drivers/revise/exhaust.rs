//! Trying every way to write a few more clues.
//!
//! Each solution that turns up is kept. Two that agree with a draft's clues show that it is not
//! proper, so most drafts need no search.

use std::rc::Rc;

use super::mend::{Mend, Mender};
use super::trials::{Trial, Trials};
use crate::drivers::candidates::Survey;
use crate::shared::amend::{Change, Place};
use crate::{Clue, Grid, Puzzle, Values};

/// The most solutions that are kept for one draft.
const MOST_KNOWN: usize = 4096;

/// Where to look for a mend.
pub(super) struct Scope<'a> {
    /// The changes that are settled. They empty the `dropped` places, or correct them.
    pub(super) changes: Vec<Change>,
    pub(super) dropped: &'a [Place],
    /// The places that are to get a number first.
    pub(super) refilled: &'a [Place],
    /// How many further clues may be written.
    pub(super) room: usize,
}

impl Mender<'_> {
    /// A mend within the scope, or if there is none, whether that is proved.
    pub(super) fn exhaust(&mut self, scope: Scope<'_>) -> Result<Mend, bool> {
        let Scope { changes, dropped, refilled, room } = scope;
        let possible = (room > 0).then(|| self.true_candidates(&changes)).flatten();
        let mut groups = if room > 0 { self.open_groups() } else { Vec::new() };
        groups.retain(|group| changes.iter().all(|(place, _)| *place != group[0]));
        // A given that all solutions share rules none out.
        let is_idle = |place: &Place| match (place, &possible) {
            (&Place::Number(Clue::Given(cell)), Some(possible)) => possible[cell].len() < 2,
            _ => false,
        };
        groups.retain(|group| !group.iter().all(is_idle));
        let (puzzle, only_adds) = (self.puzzle, self.only_adds());
        let choice = |&place: &Place| Choice::new(puzzle, place, possible.as_ref());
        let choices = |places: &[Place]| places.iter().map(choice).collect::<Vec<_>>();
        let groups: Vec<_> = groups.iter().map(|group| choices(group)).collect();
        let mut walk = Walk { puzzle, trials: self.trials, changes, only_adds, is_exact: true };
        match walk.write(&choices(refilled), &groups, room, &mut Vec::new()) {
            Some(solution) => Ok(Mend::new(&walk.changes, dropped, solution)),
            None => Err(walk.is_exact),
        }
    }

    /// Those of a draft, if they bound the solutions of all that is made from it.
    fn true_candidates(&mut self, changes: &[Change]) -> Option<Grid<Values>> {
        let kind = self.puzzle.as_dyn();
        let mut marks = kind.complete_sets().into_iter().flat_map(|(_, marks)| marks);
        if !self.only_adds() || marks.any(|mark| changes.contains(&(mark, None))) {
            return None;
        }
        let draft = kind.amended(changes);
        self.trials.run(self.trials.generous(), |settings, meter| {
            let mut survey = Survey::new(&draft, settings);
            survey.finish(meter).map(|()| survey.shown)
        })
    }
}

/// A place, and what may be put there.
struct Choice {
    place: Place,
    numbers: Vec<Option<u64>>,
}

impl Choice {
    fn new(puzzle: &Puzzle, place: Place, possible: Option<&Grid<Values>>) -> Self {
        let mut numbers = puzzle.as_dyn().numbers_for(place);
        if let (Place::Number(Clue::Given(cell)), Some(possible)) = (place, possible) {
            numbers.retain(|&number| possible[cell].contains(number as u8));
        }
        // A constraint is left out if no number suits it.
        let left_out = (!matches!(place, Place::Number(_))).then_some(None);
        Self { place, numbers: numbers.into_iter().map(Some).chain(left_out).collect() }
    }
}

/// A depth-first walk over drafts. It stops at the first proper one, whose changes it then holds.
struct Walk<'a> {
    puzzle: &'a Puzzle,
    trials: &'a mut Trials,
    changes: Vec<Change>,
    only_adds: bool,
    is_exact: bool,
}

impl Walk<'_> {
    /// Writes at the places that are `due`, and then at some of the `groups`, up to `room` places.
    /// `known` holds different solutions of the draft so far, and gets those that turn up.
    fn write(
        &mut self,
        due: &[Choice],
        groups: &[Vec<Choice>],
        room: usize,
        known: &mut Vec<Rc<Grid>>,
    ) -> Option<Grid> {
        self.trials.charge(1);
        let is_whole = due.is_empty();
        if known.len() < if is_whole { 2 } else { usize::from(self.only_adds) } {
            match self.examine(known) {
                Trial::Unique(only) if is_whole => return Some(only),
                Trial::None if self.only_adds && !self.may_loosen(due) => return None,
                _ => {}
            }
        }
        if let [choice, due @ ..] = due {
            return self.choose(choice, due, groups, room, known);
        }
        if room == 0 {
            return None;
        }
        let mut affordable = groups.iter().enumerate().filter(|(_, group)| group.len() <= room);
        affordable.find_map(|(at, group)| {
            self.choose(&group[0], &group[1..], &groups[at + 1..], room - group.len(), known)
        })
    }

    /// Tries each number at one place.
    fn choose(
        &mut self,
        &Choice { place, ref numbers }: &Choice,
        due: &[Choice],
        groups: &[Vec<Choice>],
        room: usize,
        known: &mut Vec<Rc<Grid>>,
    ) -> Option<Grid> {
        let kind = self.puzzle.as_dyn();
        let enough = if due.is_empty() && room == 0 { 2 } else { usize::MAX };
        let clue = match place {
            Place::Number(clue) if self.only_adds => Some(clue),
            _ => None,
        };
        for &number in numbers {
            if self.trials.is_spent() {
                self.is_exact = false;
                return None;
            }
            let agrees = |solution: &&Rc<Grid>| {
                clue.is_some_and(|clue| kind.number_in(clue, solution).map(u64::from) == number)
            };
            let mut agreeing: Vec<_> = known.iter().filter(agrees).take(enough).cloned().collect();
            let inherited = agreeing.len();
            self.changes.push((place, number));
            if let Some(solution) = self.write(due, groups, room, &mut agreeing) {
                return Some(solution);
            }
            self.changes.pop();
            if clue.is_some() && known.len() < MOST_KNOWN {
                known.extend(agreeing.drain(inherited..));
            }
        }
        None
    }

    /// Solves the draft so far, and adds its solutions to those `known`.
    fn examine(&mut self, known: &mut Vec<Rc<Grid>>) -> Trial {
        let draft = self.puzzle.as_dyn().amended(&self.changes);
        let trial = self.trials.solve(&draft, self.trials.generous());
        let mut keep = |solution: &Grid| {
            if known.iter().all(|other| **other != *solution) {
                known.push(Rc::new(solution.clone()));
            }
        };
        match &trial {
            Trial::Unique(only) => keep(only),
            Trial::Multiple(first, other) => [first, other].into_iter().for_each(keep),
            Trial::Undecided => self.is_exact = false,
            Trial::None => {}
        }
        trial
    }

    /// Putting back a mark exempts its cells from "all marks are given".
    fn may_loosen(&self, due: &[Choice]) -> bool {
        due.iter().any(|choice| matches!(choice.place, Place::Constraint(_)))
    }
}
