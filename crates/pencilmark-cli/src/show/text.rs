//! An answer for a person to read, with its boards.

use pencilmark::ask::{Answer, Report, Verb};
use pencilmark::format::read_answer;
use pencilmark::{
    Count, Drawing, Inspection, Judgement, Position, Puzzle, Status, Step, Style, Verdict,
    Violation,
};

use super::teaching::{self, marked, rating};
pub(crate) use super::words::OUT_OF_TIME;
use super::words::{joined, reason};
use super::{drafts, scan};

/// Whole lines. The steps stand between the other two parts, and are written one at a time.
#[derive(Default)]
pub(crate) struct Text<'a> {
    pub(crate) before: String,
    pub(crate) steps: &'a [Step],
    /// The board before the steps, if it is not the puzzle's own.
    pub(crate) start: Option<&'a Position>,
    pub(crate) after: String,
}

pub(crate) fn text<'a>(verb: &Verb, puzzle: &Puzzle, answer: &'a Answer, style: Style) -> Text<'a> {
    let board = Drawing::new(puzzle).with_style(style);
    let mut text = Text::default();
    text.before = match (verb, answer) {
        // Someone who checks a puzzle may still want to solve it, so it is not given away.
        (Verb::Check(_), Answer::Verdict(Verdict::Unique(_))) => {
            "unique: it has exactly one solution\n".to_owned()
        }
        (Verb::Check(options), Answer::Judgement(judgement)) => {
            let reason = reason(answer).map(|reason| format!(": {reason}")).unwrap_or_default();
            let given = options.answer.as_ref().and_then(|text| read_answer(text, puzzle).ok());
            let board = match (judgement, given) {
                (Judgement::Wrong(broken), Some(given)) => {
                    at_fault(board.with_answer(&given), broken)
                }
                _ => String::new(),
            };
            format!("{}{reason}\n{board}", judgement.status())
        }
        (_, Answer::Verdict(verdict)) => evidence(board, verdict),
        (_, Answer::Explanation(explanation)) => {
            text.steps = &explanation.steps;
            format!("{}\n{}", Status::Unique, board.with_answer(&explanation.solution))
        }
        (_, Answer::Lesson { lesson, summary, .. }) => {
            text.steps = if *summary { &[] } else { &lesson.steps };
            text.start = Some(&lesson.start);
            text.after = teaching::lesson(board, lesson, *summary);
            String::new()
        }
        (_, Answer::Deduction { deduction, with_steps, .. }) => {
            text.steps = if *with_steps { &deduction.steps } else { &[] };
            let board = board.with_answer(deduction.position.entries());
            let board = board.with_candidates(&deduction.position.candidates());
            format!("{}\n{board}", deduction.status())
        }
        (_, Answer::Difficulty(difficulty)) => rating(difficulty),
        (_, Answer::Advice(advice)) => teaching::hint(board, advice, style),
        (_, Answer::Count(solutions)) => count(solutions),
        (_, Answer::Report(report)) => inspection(&board, report),
        (_, Answer::Candidates(found)) => drafts::candidates(puzzle, found, style),
        (_, Answer::Revision(revision)) => drafts::revision(revision, style),
        (_, Answer::Scanned(scanned)) => scan::text(scanned, style),
        _ => String::new(),
    };
    text
}

/// The status word, and the boards that prove it.
fn evidence(board: Drawing, verdict: &Verdict) -> String {
    let status = verdict.status();
    match verdict {
        Verdict::Unique(only) | Verdict::Solved(only) => {
            format!("{status}\n{}", board.with_answer(only))
        }
        Verdict::Multiple(first, other) => {
            let differ = first.iter().filter(|&(cell, value)| other[cell] != value);
            let marked = marked(board.clone(), differ.map(|(cell, _)| cell));
            let (first, other) = (board.with_answer(first), marked.with_answer(other));
            format!("{status}\n{first}another solution, with the differences marked:\n{other}")
        }
        Verdict::None(reason) if reason.violations().is_empty() => format!("{status}: {reason}\n"),
        Verdict::None(why) => format!("{status}: {why}\n{}", at_fault(board, why.violations())),
        _ => OUT_OF_TIME.to_owned(),
    }
}

fn at_fault(board: Drawing, violations: &[Violation]) -> String {
    marked(board, violations.iter().flat_map(Violation::cells).copied()).to_string()
}

pub(crate) fn count(&Count { status, count, exact, .. }: &Count) -> String {
    let solutions = if count == 1 { "solution" } else { "solutions" };
    match (exact, status) {
        (true, _) => format!("{count} {solutions}\n"),
        (false, Status::Unknown) => format!("unknown: out of time after {count} {solutions}\n"),
        (false, _) => format!("more than {count} {solutions}\n"),
    }
}

fn inspection(board: &Drawing, Report { kind, rows, columns, inspection, .. }: &Report) -> String {
    let Inspection { status, clue_count, symmetry, redundant, exact, .. } = inspection;
    let mut text =
        format!("{kind} {rows}x{columns}\n{board}status: {status}\nclues: {clue_count}\n");
    text += &format!("symmetry: {}\n", joined(symmetry, ", "));
    if let Some(redundant) = redundant {
        let caveat = if *exact { "" } else { " (of those that there was time to try)" };
        text += &format!("could go: {}{caveat}\n", joined(redundant, ", "));
    }
    text
}
