//! The death blossom. Each value of one cell, the *stem*, would be taken from an almost locked set,
//! its *petal*, which would then hold `z`. So a `z` that sees every `z` of the petals is false.

use std::ops::ControlFlow;

use super::alternating::{cite, link};
use crate::kinds::sudoku::reason::survey::{AlmostLockedSet, CellSet, Survey};
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Cause, Chain, Premises, Technique, Values};

pub(crate) const DEATH_BLOSSOM: Technique = Technique::new("death-blossom", "Death blossom")
    .of(Family::AlmostLockedSets, Basis::Cases)
    .modern();

struct Blossom<'a> {
    survey: &'a Survey<'a>,
    stem: usize,
    z: u8,
    /// Each value of the stem but `z`, with its petal.
    petals: Vec<(u8, &'a AlmostLockedSet)>,
}

pub(crate) fn find(survey: &Survey, visit: &mut Visitor) -> ControlFlow<()> {
    for z in Values::up_to(survey.board.size()).iter() {
        survey.poll()?;
        let with_z: Vec<_> = survey.sets().iter().filter(|set| set.values.contains(z)).collect();
        for victim in survey.spots(z).iter() {
            let mut petals = with_z.clone();
            petals.retain(|set| set.group(z).seen.contains(victim));
            // For each value, the cells in which it would make the victim false.
            let mut stems = [CellSet::NONE; 32];
            for group in petals.iter().flat_map(|set| &set.groups) {
                stems[usize::from(group.value)] = stems[usize::from(group.value)] | group.seen;
            }
            stems[usize::from(z)] = survey.peers[victim];
            for (stem, values) in survey.values.iter().enumerate() {
                if values.iter().all(|value| stems[usize::from(value)].contains(stem)) {
                    Blossom::new(survey, stem, z, &petals).iter().try_for_each(|it| visit(it))?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl<'a> Blossom<'a> {
    fn new(survey: &'a Survey, stem: usize, z: u8, sets: &[&'a AlmostLockedSet]) -> Option<Self> {
        let petal = |value| {
            let fits = |set: &&&AlmostLockedSet| {
                let group = set.values.contains(value).then(|| set.group(value));
                group.is_some_and(|group| {
                    let shared = survey.houses_round(group.cells | CellSet::only(stem));
                    group.seen.contains(stem) && !shared.is_empty()
                })
            };
            sets.iter().find(fits).map(|&set| (value, set))
        };
        let petals: Option<Vec<_>> =
            (survey.values[stem] - Values::only(z)).iter().map(petal).collect();
        petals.filter(|petals| petals.len() > 1).map(|petals| Self { survey, stem, z, petals })
    }
}

impl Pattern for Blossom<'_> {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        DEATH_BLOSSOM
    }

    fn removals(&self, _: &CandidateGrid, out: &mut Vec<Candidate>) {
        let holders = self.petals.iter().fold(CellSet::only(self.stem), |all, it| all | it.1.cells);
        out.extend(self.survey.candidates(self.survey.group(holders, self.z).seen, self.z));
    }

    fn extra_tenths(&self) -> u8 {
        (self.size() / 3).min(9) as u8
    }

    fn size(&self) -> usize {
        self.petals.iter().map(|petal| petal.1.size).sum()
    }

    /// `cells` is the stem, and there is a chain for each of its values.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let (survey, stem) = (self.survey, CellSet::only(self.stem));
        let mut premises = Premises { cells: survey.named(stem), ..Premises::default() };
        for value in survey.values[self.stem].iter() {
            let mut links = vec![link(survey, survey.group(stem, value), true, 0, Cause::Assumed)];
            if let Some((_, set)) = self.petals.iter().find(|petal| petal.0 == value) {
                let (lost, held) = (*set.group(value), *set.group(self.z));
                let house = survey.houses_round(lost.cells | stem).last().unwrap_or_default();
                links.push(link(
                    survey,
                    lost,
                    false,
                    1,
                    Cause::House(board.geometry().name(house)),
                ));
                let cause = if set.size == 1 {
                    Cause::Cell
                } else {
                    cite(survey, set.cells, &mut premises)
                };
                links.push(link(survey, held, true, 2, cause));
            }
            premises.chains.push(Chain { links });
        }
        premises
    }
}
