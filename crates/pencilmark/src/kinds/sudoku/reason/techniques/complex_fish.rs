//! Franken and mutant fish: fish whose bases and covers are not all parallel lines. A franken fish
//! has boxes among them, and a mutant fish has both rows and columns on one side.
//!
//! N bases hold the value N times. If all their places lie in N covers, those have no room for it
//! elsewhere. A place that lies in no cover, or in two bases, is a *fin*. Either a fin is true or the
//! fish is, so what the fish would rule out is false if it also sees every fin.

use std::ops::ControlFlow;

use crate::kinds::sudoku::reason::survey::{CellSet, Survey};
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor, sets};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, House, Premises, Step, Technique};

pub(crate) const FRANKEN_FISH: Technique =
    Technique::new("franken-fish", "Franken fish").of(Family::Fish, Basis::Places).modern();
pub(crate) const MUTANT_FISH: Technique =
    Technique::new("mutant-fish", "Mutant fish").of(Family::Fish, Basis::Places).modern();

struct Fish<'a> {
    survey: &'a Survey<'a>,
    value: u8,
    bases: Vec<usize>,
    covers: Vec<usize>,
}

/// Those that a player might spot: up to three bases, and at most one fin.
pub(crate) fn find_simple(survey: &Survey, visit: &mut Visitor) -> ControlFlow<()> {
    up_to(3, survey, &mut |fish| {
        if fish.size() <= 1 { visit(fish) } else { ControlFlow::Continue(()) }
    })
}

pub(crate) fn find(survey: &Survey, visit: &mut Visitor) -> ControlFlow<()> {
    up_to(if survey.board.size() <= 9 { 4 } else { 3 }, survey, visit)
}

/// If a suspect were true, N bases would have to share N - 1 covers. So this looks for such bases
/// among the places that do not see it, and takes one of its own houses as the last cover.
fn up_to(largest: usize, survey: &Survey, visit: &mut Visitor) -> ControlFlow<()> {
    for size in 2..=largest {
        for &Candidate { cell, value } in survey.suspects() {
            survey.poll()?;
            let victim = survey.number(cell);
            let left = survey.spots(value) - survey.peers[victim] - CellSet::only(victim);
            let fish = Fish { survey, value, bases: Vec::new(), covers: Vec::new() };
            Search { fish, size, victim, left, visit }.choose_bases(0, CellSet::NONE)?;
        }
    }
    ControlFlow::Continue(())
}

struct Search<'a, 'v> {
    fish: Fish<'a>,
    size: usize,
    victim: usize,
    /// The places that do not see the victim.
    left: CellSet,
    visit: &'a mut Visitor<'v>,
}

impl Search<'_, '_> {
    /// Adds bases from the house `first` on. `places` are those that the bases so far have left.
    fn choose_bases(&mut self, first: usize, places: CellSet) -> ControlFlow<()> {
        if self.fish.bases.len() == self.size {
            return self.choose_covers(places);
        }
        for (house, &cells) in self.fish.survey.houses.iter().enumerate().skip(first) {
            if cells.meets(self.left) && !cells.meets(places) {
                self.fish.bases.push(house);
                self.choose_bases(house + 1, places | cells & self.left)?;
                self.fish.bases.pop();
            }
        }
        ControlFlow::Continue(())
    }

    fn choose_covers(&mut self, uncovered: CellSet) -> ControlFlow<()> {
        let survey = self.fish.survey;
        let is_last = self.fish.covers.len() + 1 == self.size;
        let next = match (uncovered.iter().next(), is_last) {
            (Some(place), false) => place,
            (None, true) => self.victim,
            _ => return ControlFlow::Continue(()),
        };
        for house in survey.board.geometry().houses_of(survey.cells[next]) {
            if self.fish.bases.contains(&house) {
                continue;
            }
            self.fish.covers.push(house);
            if !is_last {
                self.choose_covers(uncovered - survey.houses[house])?;
            } else if self.fish.places(&self.fish.bases).meets(survey.houses[house])
                && !self.fish.is_plain()
            {
                (self.visit)(&self.fish)?;
            }
            self.fish.covers.pop();
        }
        ControlFlow::Continue(())
    }
}

impl Fish<'_> {
    fn places(&self, houses: &[usize]) -> CellSet {
        let cells =
            houses.iter().fold(CellSet::NONE, |all, &house| all | self.survey.houses[house]);
        cells & self.survey.spots(self.value)
    }

    fn fins(&self) -> CellSet {
        let (mut once, mut twice) = (CellSet::NONE, CellSet::NONE);
        for places in self.bases.iter().map(|&base| self.places(&[base])) {
            (once, twice) = (once | places, twice | once & places);
        }
        twice | (once - self.places(&self.covers))
    }

    fn names(&self, houses: &[usize]) -> Vec<House> {
        let geometry = self.survey.board.geometry();
        let mut names: Vec<House> = houses.iter().map(|&house| geometry.name(house)).collect();
        names.sort_unstable();
        names
    }

    /// Whether the lines among its bases all run one way, and those among its covers the other.
    fn keeps_lines_apart(&self) -> bool {
        let geometry = self.survey.board.geometry();
        let keeps_to = |houses: &[usize], lines: std::ops::Range<usize>| {
            houses.iter().all(|house| lines.contains(house) || geometry.boxes().contains(house))
        };
        let ways = [(geometry.rows(), geometry.columns()), (geometry.columns(), geometry.rows())];
        ways.into_iter().any(|(a, b)| keeps_to(&self.bases, a) && keeps_to(&self.covers, b))
    }

    fn is_plain(&self) -> bool {
        let boxes = self.survey.board.geometry().boxes();
        self.keeps_lines_apart()
            && !self.bases.iter().chain(&self.covers).any(|it| boxes.contains(it))
    }
}

impl Pattern for Fish<'_> {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        if self.keeps_lines_apart() { FRANKEN_FISH } else { MUTANT_FISH }
    }

    fn removals(&self, _: &CandidateGrid, out: &mut Vec<Candidate>) {
        let outside = self.places(&self.covers) - self.places(&self.bases);
        out.extend(
            self.survey
                .candidates(outside & self.survey.seeing(self.fins(), self.value), self.value),
        );
    }

    fn extra_tenths(&self) -> u8 {
        2 * (self.bases.len() as u8 - 2)
    }

    fn size(&self) -> usize {
        self.fins().len()
    }

    /// As for a finned fish.
    fn premises(&self, _: &CandidateGrid) -> Premises {
        Premises {
            houses: self.names(&self.bases),
            covers: self.names(&self.covers),
            cells: self.survey.named(self.fins()),
            candidates: self.survey.candidates(self.places(&self.bases), self.value).collect(),
            ..Premises::default()
        }
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    if step.premises.cells.is_empty() { sets::say_fish(step) } else { super::finned::say(step) }
}
