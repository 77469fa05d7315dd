//! An answer on one line.

use pencilmark::ask::{Answer, Report, Verb};
use pencilmark::{ClassicOutcome, Ending, Inspection, Status};

use super::drafts::marks;
use super::words::{FOR_NOTES, difficulty, joined, on_one_line, steps};

/// The line without its end, or `None` where the status word says it all.
pub(crate) fn line(verb: &Verb, answer: &Answer) -> Option<String> {
    Some(match (verb, answer) {
        (Verb::Solve(options), Answer::Verdict(verdict)) if !options.logic_only => {
            verdict.solution()?.to_line() + verdict.other().map_or("", |_| " multiple")
        }
        (_, Answer::Explanation(explanation)) => explanation.solution.to_line(),
        (_, Answer::Deduction { deduction, .. }) => deduction.solution.as_ref()?.to_line(),
        (_, Answer::Lesson { lesson, summary, .. }) => {
            let start = match &lesson.ending {
                Ending::Solved(_, rated) => difficulty(rated).join(" "),
                _ => lesson.status().to_string(),
            };
            format!("{start} {}", steps(lesson, *summary)).trim_end().to_owned()
        }
        (_, Answer::Difficulty(rated)) => difficulty(rated).join(" "),
        (_, Answer::Advice(advice)) => on_one_line(&advice.text(FOR_NOTES)),
        (_, Answer::Count(count)) if count.status != Status::Unknown => {
            format!("{}{}", count.count, if count.exact { "" } else { "+" })
        }
        (_, Answer::Report(report)) => inspection(report),
        (_, Answer::Candidates(found))
            if matches!(found.status, Status::Unique | Status::Multiple) =>
        {
            marks(found) + if found.exact { "" } else { " +" }
        }
        (_, Answer::Revision(revision)) => revision.puzzle.as_ref()?.to_line(),
        (_, Answer::Scanned(scanned)) => scanned.scan.puzzle.to_line(),
        _ => return None,
    })
}

/// The line of a verdict on a 9x9, with its end, written with no allocation.
#[inline]
pub(crate) fn classic(verb: &Verb, outcome: &ClassicOutcome, bytes: &mut Vec<u8>) {
    match outcome.solution().filter(|_| matches!(verb, Verb::Solve(_))) {
        Some(solution) => {
            bytes.extend(solution.digits().iter().map(|digit| b'0' + digit));
            if outcome.status() == Status::Multiple {
                bytes.extend_from_slice(b" multiple");
            }
        }
        None => bytes.extend_from_slice(outcome.status().name().as_bytes()),
    }
    bytes.push(b'\n');
}

fn inspection(Report { kind, rows, columns, inspection, .. }: &Report) -> String {
    let Inspection { status, clue_count, symmetry, redundant, .. } = inspection;
    let redundant = redundant.as_ref().map_or("-".to_owned(), |clues| clues.len().to_string());
    let symmetry = joined(symmetry, ",");
    format!(
        "{kind} {rows}x{columns} {status} clues={clue_count} symmetry={symmetry} redundant={redundant}"
    )
}
