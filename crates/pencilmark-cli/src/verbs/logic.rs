//! `solve --logic-only` and `solve --explain`: a solution reached as a person would reach it.

use pencilmark::{Deduction, Drawing, Explanation, Improper, Puzzle, Solver, Status, Style};
use serde::{Serialize, Serializer};

use super::explain::{listed, paragraph};
use super::reply::Reply;
use super::solve::{self, describe};
use crate::options::Form;
use crate::stream::Verb;

/// Solves without guessing, and with `STEPS` shows how.
pub(super) struct ByLogic<const STEPS: bool>(pub(super) Solver);

pub(super) struct Reached<const STEPS: bool>(Result<Deduction, Improper>);

impl<const STEPS: bool> Serialize for Reached<STEPS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct WithSteps<'a, T> {
            #[serde(flatten)]
            deduction: &'a Deduction,
            steps: T,
        }
        match &self.0 {
            Ok(deduction) if STEPS => {
                let steps = deduction.position.puzzle().steps_json(&deduction.steps);
                WithSteps { deduction, steps }.serialize(serializer)
            }
            Ok(deduction) => deduction.serialize(serializer),
            Err(improper) => improper.serialize(serializer),
        }
    }
}

impl<const STEPS: bool> Verb for ByLogic<STEPS> {
    type Answer = Reached<STEPS>;

    const COLUMNS: &'static [&'static str] =
        if STEPS { &["solution", "board", "steps"] } else { &["solution", "board"] };
    const FORM_FOR_LINES: Form = if STEPS { Form::Text } else { Form::Line };

    fn answer(&self, puzzle: &Puzzle) -> Self::Answer {
        Reached(self.0.deduce(puzzle))
    }

    fn status(&self, Reached(result): &Self::Answer) -> Status {
        result.as_ref().map_or_else(|improper| improper.verdict().status(), Deduction::status)
    }

    fn succeeded(&self, status: Status) -> bool {
        status == Status::Unique
    }

    fn line(&self, reached: &Self::Answer) -> String {
        match &reached.0 {
            Ok(Deduction { solution: Some(solution), .. }) => solution.to_line(),
            _ => self.status(reached).to_string(),
        }
    }

    fn text(&self, puzzle: &Puzzle, Reached(result): &Self::Answer, style: Style) -> String {
        let deduction @ Deduction { steps, position, .. } = match result {
            Ok(deduction) => deduction,
            Err(improper) => return describe(puzzle, improper.verdict(), style),
        };
        let board = Drawing::new(puzzle).with_style(style).with_answer(position.entries());
        let steps = if STEPS { listed(puzzle, steps) } else { String::new() };
        format!("{}\n{}{steps}", deduction.status(), board.with_candidates(&position.candidates()))
    }

    fn columns(&self, Reached(result): &Self::Answer) -> Vec<String> {
        let mut columns = vec![String::new(); Self::COLUMNS.len()];
        if let Ok(Deduction { steps, position, solution, .. }) = result {
            columns[usize::from(solution.is_none())] = position.entries().to_line();
            if STEPS {
                columns[2] = paragraph(position.puzzle(), steps);
            }
        }
        columns
    }

    fn reason(&self, Reached(result): &Self::Answer) -> Option<String> {
        solve::reason(result.as_ref().err()?.verdict())
    }
}

/// Solves as usual, and shows the steps if the puzzle is proper.
pub(super) struct Explained(pub(super) Solver);

impl Verb for Explained {
    type Answer = Reply<Explanation>;

    const COLUMNS: &'static [&'static str] = &["solution", "other", "steps"];
    const FORM_FOR_LINES: Form = Form::Text;

    fn answer(&self, puzzle: &Puzzle) -> Self::Answer {
        self.0.explain(puzzle).into()
    }

    fn status(&self, reply: &Self::Answer) -> Status {
        reply.status()
    }

    fn succeeded(&self, status: Status) -> bool {
        matches!(status, Status::Unique | Status::Multiple)
    }

    fn line(&self, reply: &Self::Answer) -> String {
        reply.either(|explanation| explanation.solution.to_line(), solve::line)
    }

    fn text(&self, puzzle: &Puzzle, reply: &Self::Answer, style: Style) -> String {
        reply.text(puzzle, style, |Explanation { solution, steps, .. }| {
            let board = Drawing::new(puzzle).with_style(style).with_answer(solution);
            format!("{}\n{board}{}", reply.status(), listed(puzzle, steps))
        })
    }

    fn columns(&self, reply: &Self::Answer) -> Vec<String> {
        reply.either(
            |Explanation { start, solution, steps, .. }| {
                vec![solution.to_line(), String::new(), paragraph(start.puzzle(), steps)]
            },
            |verdict| [solve::columns(verdict), vec![String::new()]].concat(),
        )
    }

    fn reason(&self, reply: &Self::Answer) -> Option<String> {
        reply.reason()
    }
}
