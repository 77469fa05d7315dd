//! One file's puzzles held in memory, and the library timed on them.

use std::time::{Duration, Instant};

use anyhow::Result;
use pencilmark::format::Batch;
use pencilmark::{Classic, Counters, Puzzle, Solver, Status};

use crate::input::{Feed, Source};
use crate::options::Input;
use crate::output::complain;
use crate::pipeline;
use crate::remedy::refusal;
use crate::tally::{Exit, Tally};

pub(super) struct Method {
    pub(super) solver: Solver,
    pub(super) logic_only: bool,
    pub(super) threads: usize,
}

impl Method {
    fn answer(&self, puzzle: &Puzzle) -> (Status, Counters) {
        if self.logic_only {
            let status = match self.solver.deduce(puzzle) {
                Ok(deduction) => deduction.status(),
                Err(improper) => improper.verdict().status(),
            };
            return (status, Counters::default());
        }
        let outcome = self.solver.solve(puzzle);
        (outcome.verdict.status(), outcome.counters)
    }
}

#[derive(Default)]
pub(super) struct Set {
    classics: Vec<Classic>,
    others: Vec<Puzzle>,
}

/// One pass over a set.
#[derive(Default)]
pub(super) struct Run {
    pub(super) took: Duration,
    pub(super) tally: Tally,
    pub(super) nodes: u64,
    pub(super) guesses: u64,
}

impl Run {
    fn add(&mut self, (status, counters): (Status, Counters)) {
        self.tally.add(status, !matches!(status, Status::Unknown | Status::Stalled));
        self.nodes += counters.nodes;
        self.guesses += counters.guesses;
    }
}

impl Set {
    /// Records that cannot be read are reported and left out.
    pub(super) fn read(input: &Input, source: Source) -> Result<(Self, Exit)> {
        let name = source.name();
        let mut feed = Feed::from_sources(input, vec![source]);
        let (mut set, mut exit) = (Self::default(), Exit::Success);
        while let Some(batch) = feed.next_batch(4096).transpose()? {
            let records = match batch {
                Batch::Classics(classics) => {
                    set.classics.extend(classics);
                    continue;
                }
                other => other.into_records(),
            };
            for record in records {
                match record.map(|record| (record.puzzle.to_classic(), record.puzzle)) {
                    Ok((Some(classic), _)) => set.classics.push(classic),
                    Ok((None, puzzle)) => set.others.push(puzzle),
                    Err(error) => {
                        complain(refusal(error));
                        exit = Exit::Trouble;
                    }
                }
            }
        }
        anyhow::ensure!(set.len() > 0, "{name}: no puzzle to time");
        Ok((set, exit))
    }

    pub(super) fn len(&self) -> usize {
        self.classics.len() + self.others.len()
    }

    /// Solves everything as `solve` would, but with nothing to read or write.
    pub(super) fn run(&self, method: &Method) -> Result<Run> {
        let (mut classics, mut others) = (&self.classics[..], &self.others[..]);
        let next = |most: usize| match classics.split_off(..most.min(classics.len()))? {
            [] => Some((
                &[][..],
                others.split_off(..most.min(others.len())).filter(|job| !job.is_empty())?,
            )),
            job => Some((job, &[][..])),
        };
        let work = |(classics, others): (&[Classic], &[Puzzle])| {
            let mut run = Run::default();
            if method.logic_only {
                classics.iter().for_each(|&classic| run.add(method.answer(&classic.into())));
            } else {
                let outcomes = method.solver.solve_classics(classics);
                outcomes.iter().for_each(|outcome| run.add((outcome.status(), outcome.counters())));
            }
            others.iter().for_each(|puzzle| run.add(method.answer(puzzle)));
            (classics.len() + others.len(), run)
        };
        let (mut total, started) = (Run::default(), Instant::now());
        pipeline::run(method.threads, next, work, |run: Run| {
            total.tally.merge(&run.tally);
            total.nodes += run.nodes;
            total.guesses += run.guesses;
            Ok(())
        })?;
        Ok(Run { took: started.elapsed(), ..total })
    }

    /// The time of each puzzle on its own, through the library's single call, shortest first.
    pub(super) fn times_alone(&self, method: &Method) -> Vec<Duration> {
        let time = |puzzle: &Puzzle| {
            let started = Instant::now();
            std::hint::black_box(method.answer(puzzle));
            started.elapsed()
        };
        let mut worst = Duration::ZERO;
        let mut steady_time = |puzzle: &Puzzle| {
            // A new worst time may be due to an interruption, so it counts as the best of three.
            let mut took = time(puzzle);
            for _ in 0..2 {
                took = if took > worst { took.min(time(puzzle)) } else { took };
            }
            worst = worst.max(took);
            took
        };
        let classics = self.classics.iter().map(|&classic| Puzzle::from(classic));
        let puzzles = classics.chain(self.others.iter().cloned());
        let mut times: Vec<Duration> = puzzles.map(|puzzle| steady_time(&puzzle)).collect();
        times.sort_unstable();
        times
    }
}
