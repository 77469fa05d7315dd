//! Remote pairs. Along a chain of cells that have the same two candidates, each seeing the next, the
//! two values alternate. So the ends of a chain of even length hold one each.

use std::ops::ControlFlow;

use crate::ground::words::list;
use crate::kinds::sudoku::reason::survey::{CellSet, Survey};
use crate::shared::latin::reason::wording::{concluding, either, values_of};
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Premises, Step, Technique};

pub(crate) const REMOTE_PAIR: Technique =
    Technique::new("remote-pair", "Remote pair").of(Family::Chains, Basis::Cells).modern();

struct RemotePair<'a> {
    survey: &'a Survey<'a>,
    chain: &'a [usize],
}

pub(crate) fn find(survey: &Survey, visit: &mut Visitor) -> ControlFlow<()> {
    for (start, &pair) in survey.values.iter().enumerate().filter(|(_, pair)| pair.len() == 2) {
        let mut reached = CellSet::only(start);
        let (mut chains, mut next) = (vec![vec![start]], 0);
        while let Some(chain) = chains.get(next).cloned() {
            let end = chain[chain.len() - 1];
            let found = RemotePair { survey, chain: &chain };
            if chain.len() > 2
                && chain.len() % 2 == 0
                && end > start
                && found.victims().next().is_some()
            {
                visit(&found)?;
            }
            for cell in (survey.peers[end] - reached).iter().filter(|&it| survey.values[it] == pair)
            {
                reached = reached | CellSet::only(cell);
                chains.push([&chain[..], &[cell]].concat());
            }
            next += 1;
        }
    }
    ControlFlow::Continue(())
}

impl RemotePair<'_> {
    fn victims(&self) -> impl Iterator<Item = Candidate> {
        let (survey, start, end) = (self.survey, self.chain[0], self.chain[self.chain.len() - 1]);
        let seen = survey.peers[start] & survey.peers[end];
        survey.values[start].iter().flat_map(move |value| survey.candidates(seen, value))
    }
}

impl Pattern for RemotePair<'_> {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        REMOTE_PAIR
    }

    fn removals(&self, _: &CandidateGrid, out: &mut Vec<Candidate>) {
        out.extend(self.victims());
    }

    fn size(&self) -> usize {
        self.chain.len()
    }

    /// `cells` are the chain, in order.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let cells: Vec<_> = self.chain.iter().map(|&cell| self.survey.cells[cell]).collect();
        Premises { candidates: board.candidates_in(&cells), cells, ..Premises::default() }
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let (cells, pair) = (&step.premises.cells, values_of(&step.premises.candidates));
    let (start, end) = (cells.first()?, cells.last()?);
    concluding(
        format!(
            "{} are each {}. Each sees the next, and so the two values alternate. {start} and {end} \
             hold one each",
            list(cells),
            either(pair.iter())
        ),
        step,
    )
}
