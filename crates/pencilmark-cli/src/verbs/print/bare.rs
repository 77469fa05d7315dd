//! Boards with nothing round them.

use std::time::Instant;

use anyhow::{Result, anyhow, bail, ensure};
use pencilmark::format::Batch;
use pencilmark::print::Pages;
use pencilmark::{Drawing, Position, Puzzle, Solver, Status};

use super::fonts;
use super::options::{MOST_PUZZLES, Options};
use super::sheets::flaw;
use super::target::{Medium, Target};
use crate::input::Feed;
use crate::output::complain;
use crate::pipeline;
use crate::progress::Progress;
use crate::remedy::refusal;
use crate::tally::{Exit, Tally};
use crate::temporary::Temporary;

/// What became of one record.
struct Drawn {
    status: Status,
    /// What there is to say against it.
    flaw: Option<String>,
    picture: Option<Picture>,
}

enum Picture {
    File(Result<Vec<u8>>),
    /// For the one file that takes all.
    Page(Box<Pages>),
}

/// File N of a set shows record N, so a record that cannot be drawn leaves a gap.
pub(super) fn print(options: &Options, target: &Target) -> Result<Exit> {
    let (started, fonts) = (Instant::now(), fonts::with(options.font.as_deref())?);
    let (mut feed, solver) = (Feed::new(&options.input).with_lines(), options.engine.solver());
    let work = |(batch, name): (Result<Batch>, String)| {
        let records: Vec<Result<_>> = match batch {
            Ok(batch) => batch.into_records().into_iter().map(|it| it.map_err(refusal)).collect(),
            Err(error) => vec![Err(error)],
        };
        let draw = |record: Result<pencilmark::format::Record>| match record {
            Ok(record) => {
                let (status, flaw, drawing) = drawing(options, &solver, &record.puzzle);
                let picture = drawing.map(|drawing| {
                    let page = Pages::from(&drawing);
                    let page = if options.grey { page.in_one_ink() } else { page };
                    match target.is_set {
                        true => Picture::File(target.encode(&page, &fonts)),
                        false => Picture::Page(Box::new(page)),
                    }
                });
                let flaw = flaw.map(|flaw| format!("{name}:{}: {flaw}", record.line()));
                Drawn { status, flaw, picture }
            }
            Err(error) => {
                Drawn { status: Status::Invalid, flaw: Some(format!("{error:#}")), picture: None }
            }
        };
        (records.len(), records.into_iter().map(draw).collect::<Vec<_>>())
    };

    let (mut tally, mut progress) = (Tally::default(), Progress::new());
    let (mut temporaries, mut all) = (Vec::new(), None::<Pages>);
    let emit = |drawn: Vec<Drawn>| {
        for Drawn { status, flaw, picture } in drawn {
            tally.add(status, flaw.is_none());
            flaw.into_iter().for_each(|flaw| progress.around(|| complain(flaw)));
            let number = tally.puzzles() as usize;
            match (picture, &mut all) {
                (None, _) => {}
                (Some(Picture::File(bytes)), _) => {
                    temporaries.extend(target.write(number, &bytes?)?)
                }
                (Some(Picture::Page(page)), None) => all = Some(*page),
                (Some(Picture::Page(page)), Some(all)) if target.medium == Medium::Pdf => {
                    ensure!(number <= MOST_PUZZLES, "a PDF holds at most {MOST_PUZZLES} puzzles");
                    all.append(*page);
                }
                _ => bail!(
                    "--bare draws one board, and there are more; use -o with {{}} in the name"
                ),
            }
        }
        progress.update(tally.puzzles(), None);
        Ok(())
    };
    let next = |most| Some((feed.next_batch(most)?, feed.name().to_owned()));
    pipeline::run(options.engine.threads(), next, work, emit)?;
    drop(progress);
    match all {
        Some(pages) => target.save(pages, fonts)?,
        None => Temporary::publish(&temporaries)?,
    }
    Ok(tally.close(started.elapsed()))
}

/// An improper puzzle is drawn with a warning, but what a puzzle does not have is not drawn.
fn drawing(
    options: &Options,
    solver: &Solver,
    puzzle: &Puzzle,
) -> (Status, Option<String>, Option<Drawing>) {
    let verdict = solver.solve(puzzle).verdict;
    let (status, start) = (verdict.status(), Position::new(puzzle.clone()));
    let drawn = match (options.step, options.solutions, verdict.solution()) {
        (Some(number), ..) => step(solver, start, number.get()),
        (_, true, Some(solution)) => Ok((start, Drawing::new(puzzle).with_answer(solution))),
        (_, true, None) => Err(anyhow!(flaw(status))),
        _ => Ok((start, Drawing::new(puzzle))),
    };
    match drawn {
        Ok((position, board)) => {
            let board =
                if options.marks { board.with_candidates(&position.candidates()) } else { board };
            (status, (status != Status::Unique).then(|| flaw(status).to_owned()), Some(board))
        }
        Err(error) => (status, Some(error.to_string()), None),
    }
}

/// The position before a step, and the step on it.
fn step(solver: &Solver, start: Position, number: usize) -> Result<(Position, Drawing)> {
    let steps = solver.explain(start.puzzle())?.steps;
    ensure!(
        number <= steps.len(),
        "there is no step {number}: the explanation has {}",
        steps.len()
    );
    let before =
        steps[..number - 1].iter().try_fold(start, |position, step| position.after(step))?;
    let board = Drawing::of_steps(&before, &steps[number - 1..number]);
    Ok((before, board))
}
