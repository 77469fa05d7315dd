//! Wording that the forms share.

use pencilmark::ask::Answer;
use pencilmark::{Difficulty, Judgement, Puzzle, Step, Technique, Verdict};

pub(crate) const OUT_OF_TIME: &str = "unknown: out of time\n";

pub(super) fn joined<T: ToString>(items: &[T], between: &str) -> String {
    let words: Vec<String> = items.iter().map(T::to_string).collect();
    if words.is_empty() { "none".to_owned() } else { words.join(between) }
}

/// The sentences of the steps, on one line.
pub(super) fn paragraph(puzzle: &Puzzle, steps: &[Step]) -> String {
    steps.iter().map(|step| puzzle.sentence(step)).collect::<Vec<_>>().join(" ")
}

pub(super) fn difficulty(
    &Difficulty { rating, level, hardest, effort, .. }: &Difficulty,
) -> Vec<String> {
    let hardest = hardest.map_or("none", Technique::name);
    vec![rating.to_string(), level.to_string(), hardest.to_owned(), effort.to_string()]
}

/// Why a puzzle has no solution, or why an answer is not correct.
pub(super) fn reason(answer: &Answer) -> Option<String> {
    match answer {
        Answer::Verdict(Verdict::None(reason)) => Some(reason.to_string()),
        Answer::Candidates(found) => found.reason.as_ref().map(ToString::to_string),
        Answer::Revision(revision) => revision.reason.clone(),
        Answer::Judgement(Judgement::Wrong(violations)) => Some(joined(violations, "; ")),
        Answer::Judgement(Judgement::Incomplete(blanks)) => {
            Some(format!("no rule is broken so far; {} still to fill", blanks.len()))
        }
        _ => None,
    }
}
