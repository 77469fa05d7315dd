//! `explain`: every step that a person would take.

use anyhow::Result;
use clap::Args;
use pencilmark::{
    Drawing, Emphasis, Explanation, Position, Premises, Puzzle, Solver, Status, Step, Style,
};

use super::rate;
use super::reply::Reply;
use crate::options::{Common, Form};
use crate::stream::{self, Verb};
use crate::tally::Exit;

#[derive(Args)]
pub(crate) struct Options {
    /// Draw the board at each step, with [the cells that it changes] and <those that it rests on>
    #[arg(long)]
    boards: bool,
    #[command(flatten)]
    common: Common,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        let explain = Explain { solver: self.common.engine.solver(), boards: self.boards };
        stream::run(&self.common, &explain)
    }
}

struct Explain {
    solver: Solver,
    boards: bool,
}

impl Verb for Explain {
    type Answer = Reply<Explanation>;

    const COLUMNS: &'static [&'static str] = &["rating", "level", "hardest", "effort", "steps"];
    const FORM_FOR_LINES: Form = Form::Text;

    fn answer(&self, puzzle: &Puzzle) -> Self::Answer {
        self.solver.explain(puzzle).into()
    }

    fn status(&self, reply: &Self::Answer) -> Status {
        reply.status()
    }

    fn succeeded(&self, status: Status) -> bool {
        status == Status::Unique
    }

    fn line(&self, reply: &Self::Answer) -> String {
        reply.line(|explanation| fields(explanation).join(" "))
    }

    fn text(&self, puzzle: &Puzzle, reply: &Self::Answer, style: Style) -> String {
        reply.text(puzzle, style, |Explanation { start, steps, solution, difficulty, .. }| {
            let steps =
                if self.boards { drawn(start, steps, style) } else { listed(puzzle, steps) };
            let board = Drawing::new(puzzle).with_style(style).with_answer(solution);
            format!("{steps}{board}{}", rate::summary(difficulty))
        })
    }

    fn columns(&self, reply: &Self::Answer) -> Vec<String> {
        reply.columns::<Self>(fields)
    }

    fn reason(&self, reply: &Self::Answer) -> Option<String> {
        reply.reason()
    }
}

fn fields(Explanation { start, steps, difficulty, .. }: &Explanation) -> Vec<String> {
    [rate::fields(difficulty), vec![paragraph(start.puzzle(), steps)]].concat()
}

/// The sentences, on one line.
pub(super) fn paragraph(puzzle: &Puzzle, steps: &[Step]) -> String {
    steps.iter().map(|step| puzzle.sentence(step)).collect::<Vec<_>>().join(" ")
}

/// A numbered line for each step.
pub(super) fn listed(puzzle: &Puzzle, steps: &[Step]) -> String {
    (1..).zip(steps).map(|(number, step)| entry(puzzle, number, step)).collect()
}

fn entry(puzzle: &Puzzle, number: usize, step: &Step) -> String {
    format!("{number}. {} ({}). {}\n", step.technique.title(), step.rating, puzzle.sentence(step))
}

fn drawn(start: &Position, steps: &[Step], style: Style) -> String {
    let (mut position, mut text) = (start.clone(), String::new());
    for (number, step) in (1..).zip(steps) {
        text += &format!(
            "{}{}\n",
            entry(start.puzzle(), number, step),
            picture(&position, step, style)
        );
        position = position.after(step).unwrap_or(position);
    }
    text
}

/// The board with a step's values placed and its cells marked. The candidates are shown, as they
/// were before it, if the step is about them.
pub(super) fn picture(position: &Position, step: &Step, style: Style) -> Drawing {
    let Premises { cells, candidates, wall, chains, .. } = &step.premises;
    let links = chains.iter().flat_map(|chain| &chain.links).map(|link| &link.candidate);
    let grounds = candidates.iter().chain(links).map(|candidate| candidate.cell);
    let changed = step.place.iter().chain(&step.remove).map(|candidate| candidate.cell);
    let after = position.after(step).unwrap_or_else(|_| position.clone());
    let board = Drawing::new(position.puzzle())
        .with_style(style)
        .with_answer(after.entries())
        .with_emphasis(grounds.chain(cells.iter().chain(wall).copied()), Emphasis::Premise)
        .with_emphasis(changed, Emphasis::Subject);
    let needs_candidates = !step.remove.is_empty() || !chains.is_empty();
    if needs_candidates { board.with_candidates(&position.candidates()) } else { board }
}
