//! Wording that the forms share.

use pencilmark::ask::Answer;
use pencilmark::{
    Difficulty, Ending, Hint, Judgement, Lesson, Mistake, Puzzle, Stage, Step, Technique, Verdict,
};

/// The option that makes pencil marks notes.
pub(super) const FOR_NOTES: &str = "--marks notes";

pub(crate) const OUT_OF_TIME: &str = "unknown: out of time\n";

pub(super) fn joined<T: ToString>(items: &[T], between: &str) -> String {
    let words: Vec<String> = items.iter().map(T::to_string).collect();
    if words.is_empty() { "none".to_owned() } else { words.join(between) }
}

/// The sentences of the steps, on one line.
pub(super) fn paragraph(puzzle: &Puzzle, steps: &[Step]) -> String {
    steps.iter().map(|step| on_one_line(&puzzle.sentence(step))).collect::<Vec<_>>().join(" ")
}

pub(super) fn on_one_line(text: &str) -> String {
    text.lines().map(str::trim_start).collect::<Vec<_>>().join(" ")
}

/// The steps of a lesson on one line, or their counts.
pub(super) fn steps(lesson: &Lesson, is_summary: bool) -> String {
    let count = |(technique, count): &(Technique, usize)| format!("{technique}={count}");
    match is_summary {
        true => lesson.summary().iter().map(count).collect::<Vec<_>>().join(" "),
        false => paragraph(lesson.start.puzzle(), &lesson.steps),
    }
}

pub(super) fn mistakes(found: &[Mistake]) -> String {
    let text = Hint::Mistakes(found.to_vec()).text(Stage::Move);
    match found {
        [Mistake::StruckOut(_), ..] => {
            format!("{text} If the pencil marks are only notes, use {FOR_NOTES}.")
        }
        _ => text,
    }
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
        Answer::Verdict(verdict) => why_none(verdict),
        Answer::Scanned(scanned) => why_none(&scanned.verdict),
        Answer::Candidates(found) => found.reason.as_ref().map(ToString::to_string),
        Answer::Revision(revision) => revision.reason.clone(),
        Answer::Judgement(Judgement::Wrong(violations)) => Some(joined(violations, "; ")),
        Answer::Judgement(Judgement::Incomplete(blanks)) => {
            Some(format!("no rule is broken so far; {} still to fill", blanks.len()))
        }
        Answer::Lesson { lesson, .. } => match &lesson.ending {
            Ending::Mistakes(found) => Some(mistakes(found)),
            _ => None,
        },
        _ => None,
    }
}

fn why_none(verdict: &Verdict) -> Option<String> {
    match verdict {
        Verdict::None(reason) => Some(reason.to_string()),
        _ => None,
    }
}
