//! Forcing chains. A candidate that leads to a contradiction is false, and what follows from every
//! candidate of a unit is true.

use super::findings::{Finding, Findings, Keep, Literal};
use super::graph::{Confined, Graph, Node, Unit};
use super::method::Method;
use super::names::{CELL_CHAINS, REGION_CHAINS};
use super::run::{Run, Runner};
use super::scale::rating;
use super::trail::{Entry, Why};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::CandidateGrid;
use crate::shared::reason::MOST_LISTED;
use crate::{Cause, Chain, Link, Premises, Step};

/// How much of a step is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Only what it places and removes, and its rating.
    Outcome,
    Proof,
}

/// The steps with the shortest proofs that `method` allows, the shortest first.
pub(crate) fn forcing_steps(
    board: &CandidateGrid,
    method: Method,
    (keep, detail): (Keep, Detail),
    meter: &Meter,
) -> Result<Vec<Step>, Stopped> {
    let graph = Graph::new(board, method.one_value);
    let mut forcing = Forcing::new(&graph, method);
    let findings = forcing.search(Findings::new(&graph, keep, u32::MAX), meter)?;
    let write = |finding| match detail {
        Detail::Outcome => Ok(forcing.outcome(finding, Premises::default())),
        Detail::Proof => forcing.step(finding, meter),
    };
    findings.iter().take(if keep == Keep::Every { MOST_LISTED } else { 1 }).map(write).collect()
}

#[derive(Clone, Copy)]
pub(super) enum Proof {
    /// Supposing the candidate true leads to a contradiction.
    Contradiction,
    /// The runs from every member of this unit agree.
    Cases(u16),
}

pub(super) struct Forcing<'a> {
    graph: &'a Graph<'a>,
    method: Method,
    /// One for each node.
    runs: Vec<Run>,
}

impl<'a> Forcing<'a> {
    pub(super) fn new(graph: &'a Graph, method: Method) -> Self {
        Self { graph, method, runs: Vec::with_capacity(graph.len()) }
    }

    pub(super) fn search(
        &mut self,
        mut findings: Findings<Proof>,
        meter: &Meter,
    ) -> Result<Vec<Finding<Proof>>, Stopped> {
        let mut runner = Runner::new(self.graph, self.method);
        let mut votes = vec![Votes::default(); 2 * self.graph.len()];
        for node in self.graph.nodes() {
            let run = runner.run(node, findings.bound(), meter)?;
            // A contradiction by static links alone is an alternating chain, and is left to that
            // technique.
            if let Some(length) = run.clash.filter(|_| self.method.dynamic) {
                findings.offer(Literal::new(node, false), length, || Proof::Contradiction);
            }
            self.runs.push(run);
            // A unit's cases are compared as soon as the last has been run, so that the bound falls
            // early.
            for &unit in self.graph.units_of(node).iter().filter(|_| !self.method.one_value) {
                if self.graph.members(unit).last() == Some(&node) {
                    self.compare_cases(unit, &mut votes, &mut findings);
                }
            }
        }
        Ok(findings.into_sorted())
    }

    fn compare_cases(&self, unit: u16, votes: &mut [Votes], findings: &mut Findings<Proof>) {
        let cases = self.graph.members(unit);
        // Sudoku Explainer's static forcing chains need three cases or more, and skip any unit
        // whose first case lies in a cell with two candidates.
        let starts_small =
            || self.graph.board.candidates(self.graph.candidate(cases[0]).cell).len() == 2;
        if cases.len() < 2 || !self.method.dynamic && (cases.len() == 2 || starts_small()) {
            return;
        }
        let trail = |case: Node| &self.runs[usize::from(case)].trail;
        // Each unit has its own range of rounds, so that votes left from another unit never match.
        let mut round = 32 * u32::from(unit) + 1;
        for entry in trail(cases[0]) {
            votes[entry.literal.index()] = Votes { round, length: entry.length };
        }
        for &case in &cases[1..] {
            let mut agreed = false;
            for entry in trail(case) {
                let votes = &mut votes[entry.literal.index()];
                let agrees =
                    (votes.round == round) & (votes.length + entry.length < findings.bound());
                *votes = Votes {
                    round: (round + 1) * u32::from(agrees),
                    length: (votes.length + entry.length) * u32::from(agrees),
                };
                agreed |= agrees;
            }
            if !agreed {
                return;
            }
            round += 1;
        }
        for entry in trail(cases[0]) {
            let votes = votes[entry.literal.index()];
            if votes.round == round {
                findings.offer(entry.literal, votes.length, || Proof::Cases(unit));
            }
        }
    }

    /// The runs that a finding uses, each with the claims that it needs of that run.
    fn branches(&self, finding: &Finding<Proof>) -> impl Iterator<Item = (&Run, [Literal; 2])> {
        let (proves, proof) = (finding.proves, finding.proof);
        let (refuted, cases) = match proof {
            Proof::Contradiction => (Some(proves.node()), &[][..]),
            Proof::Cases(unit) => (None, self.graph.members(unit)),
        };
        refuted.into_iter().chain(cases.iter().copied()).map(move |case| {
            let run = &self.runs[usize::from(case)];
            match (proof, run.trail.last()) {
                (Proof::Contradiction, Some(last)) => {
                    (run, [last.literal.opposite(), last.literal])
                }
                _ => (run, [proves; 2]),
            }
        })
    }

    /// Adds what a finding rests on to `out`.
    pub(super) fn basis(&self, finding: &Finding<Proof>, out: &mut Vec<Confined>) {
        let (graph, board) = (self.graph, self.graph.board);
        if let Proof::Cases(unit) = finding.proof {
            out.push(graph.unit(unit).as_on(board));
        }
        let mut needed = vec![false; 2 * graph.len()];
        for (run, goals) in self.branches(finding) {
            goals.iter().for_each(|goal| needed[goal.index()] = true);
            for &entry in run.trail.iter().rev() {
                if !std::mem::take(&mut needed[entry.literal.index()]) {
                    continue;
                }
                run.each_parent(graph, entry, |parent| needed[parent.index()] = true);
                match entry.why {
                    Why::Assumed | Why::Rival(_) => {}
                    Why::Last(unit) => out.push(graph.unit(unit).as_on(board)),
                    Why::Inner(index) => {
                        // Candidates that are still on this board were ruled out within the run, so
                        // the finding does not depend on their absence.
                        let widen = |&Confined { unit, within }| Confined {
                            unit,
                            within: within | unit.bits(board),
                        };
                        out.extend(run.inner[usize::from(index)].basis.iter().map(widen));
                    }
                }
            }
        }
    }

    fn outcome(&self, finding: &Finding<Proof>, premises: Premises) -> Step {
        let technique = self.method.technique.unwrap_or(match finding.proof {
            Proof::Cases(unit) if matches!(self.graph.unit(unit), Unit::Cell(_)) => CELL_CHAINS,
            _ => REGION_CHAINS,
        });
        let rating = rating(self.method.base, finding.length);
        finding.proves.claim(self.graph).step(technique, rating, premises)
    }

    pub(super) fn step(&self, finding: &Finding<Proof>, meter: &Meter) -> Result<Step, Stopped> {
        let mut premises = Premises::default();
        if let Proof::Cases(unit) = finding.proof {
            match self.graph.unit(unit) {
                Unit::Cell(cell) => premises.cells.push(cell),
                Unit::Places { house, .. } => {
                    premises.houses.push(self.graph.board.geometry().name(house.into()));
                }
            }
        }
        for (run, goals) in self.branches(finding) {
            let mut writer = ChainWriter::new(self.graph, run, meter);
            // The assumption comes first, even where an inner step has no need of it.
            for goal in [run.trail[0].literal].into_iter().chain(goals) {
                writer.link(goal)?;
            }
            premises.candidates.push(writer.links[0].candidate);
            premises.chains.push(Chain { links: writer.links });
        }
        Ok(self.outcome(finding, premises))
    }
}

/// How many cases of a unit agree on a claim, and the sum of the lengths of their proofs.
#[derive(Clone, Copy, Default)]
struct Votes {
    round: u32,
    length: u32,
}

/// Turns the part of a run that some claims need into a chain. Each link comes straight after the
/// last of those that it follows from.
struct ChainWriter<'a> {
    graph: &'a Graph<'a>,
    run: &'a Run,
    meter: &'a Meter,
    /// For each literal of the run, its entry, and its place in `links` once it has one.
    known: Vec<Option<(Entry, Option<usize>)>>,
    links: Vec<Link>,
}

impl<'a> ChainWriter<'a> {
    fn new(graph: &'a Graph, run: &'a Run, meter: &'a Meter) -> Self {
        let mut known = vec![None; 2 * graph.len()];
        for &entry in &run.trail {
            known[entry.literal.index()] = Some((entry, None));
        }
        Self { graph, run, meter, known, links: Vec::new() }
    }

    fn link(&mut self, literal: Literal) -> Result<usize, Stopped> {
        let (entry, place) = self.known[literal.index()].expect("a run holds what it has used");
        if let Some(place) = place {
            return Ok(place);
        }
        let mut parents = Vec::new();
        self.run.each_parent(self.graph, entry, |parent| parents.push(parent));
        let mut from =
            parents.iter().map(|&parent| self.link(parent)).collect::<Result<Vec<_>, _>>()?;
        from.sort_unstable();
        from.dedup();
        let (candidate, cause) = (self.graph.candidate(literal.node()), self.cause(entry)?);
        self.known[literal.index()] = Some((entry, Some(self.links.len())));
        self.links.push(Link::new(candidate, literal.holds(), from, cause));
        Ok(self.links.len() - 1)
    }

    fn cause(&self, entry: Entry) -> Result<Cause, Stopped> {
        let (graph, trail) = (self.graph, &self.run.trail);
        let cause = match entry.why {
            Why::Assumed => Some(Cause::Assumed),
            Why::Rival(place) => {
                let unit =
                    graph.between(trail[usize::from(place)].literal.node(), entry.literal.node());
                unit.map(|unit| unit.cause(graph.board))
            }
            Why::Last(unit) => Some(graph.unit(unit).cause(graph.board)),
            Why::Inner(index) => {
                let inner = &self.run.inner[usize::from(index)];
                let proved = (entry.literal.claim(graph), &inner.basis[..]);
                let step = inner.source.step((graph, trail), proved, self.meter)?;
                step.map(|step| Cause::Step(Box::new(step)))
            }
        };
        Ok(cause.expect("a link has the cause that it was made from"))
    }
}
