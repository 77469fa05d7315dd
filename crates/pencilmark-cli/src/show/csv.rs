//! An answer as a row of a table: `id`, `status`, the verb's own columns, and `reason`.

use pencilmark::ask::{Answer, Report, SolveOptions, Verb};
use pencilmark::{Deduction, Ending, Solution};

use super::drafts::{marks, revision_cells};
use super::scan;
use super::words::{FOR_NOTES, difficulty, joined, on_one_line, paragraph, reason, steps};

/// The verb's own columns.
pub(crate) fn columns(verb: &Verb) -> &'static [&'static str] {
    match verb {
        Verb::Solve(SolveOptions { logic_only, explain, .. }) => match (logic_only, explain) {
            (false, false) => &["solution", "other"],
            (false, true) => &["solution", "other", "steps"],
            (true, false) => &["solution", "board"],
            (true, true) => &["solution", "board", "steps"],
        },
        Verb::Check(options) if options.answer.is_none() => &["solution", "other"],
        Verb::Count(options) if options.list => &["number", "solution"],
        Verb::Count(_) => &["count", "exact"],
        Verb::Inspect(_) => {
            &["kind", "rows", "columns", "clue_count", "symmetry", "redundant", "exact"]
        }
        Verb::Candidates(_) => &["candidates", "exact"],
        Verb::Repair(_) | Verb::Minimize(_) => &["puzzle", "add", "drop", "exact"],
        Verb::Scan(_) => &["puzzle", "entries", "doubtful"],
        Verb::Explain(_) => &["rating", "level", "hardest", "effort", "steps"],
        Verb::Rate(_) => &["rating", "level", "hardest", "effort"],
        Verb::Hint(_) => &["text"],
        _ => &[],
    }
}

/// The cells under the first of the verb's own [`columns`], and the reason. The others are empty.
pub(crate) fn cells(verb: &Verb, answer: &Answer) -> (Vec<String>, Option<String>) {
    let line = |solution: Option<&Solution>| solution.map(|it| it.to_line()).unwrap_or_default();
    let cells = match (verb, answer) {
        (
            Verb::Solve(SolveOptions { logic_only: false, .. }) | Verb::Check(_),
            Answer::Verdict(it),
        ) => {
            vec![line(it.solution()), line(it.other())]
        }
        (_, Answer::Explanation(it)) => {
            vec![it.solution.to_line(), String::new(), paragraph(it.start.puzzle(), &it.steps)]
        }
        (_, Answer::Deduction { deduction, with_steps, .. }) => {
            let Deduction { solution, position, steps, .. } = deduction;
            let stalled = solution.is_none().then(|| position.entries().to_line());
            let steps = with_steps.then(|| paragraph(position.puzzle(), steps));
            [line(solution.as_ref()), stalled.unwrap_or_default()]
                .into_iter()
                .chain(steps)
                .collect()
        }
        (_, Answer::Lesson { lesson, summary, .. }) => {
            let rated = match &lesson.ending {
                Ending::Solved(_, rated) => difficulty(rated),
                _ => vec![String::new(); 4],
            };
            [rated, vec![steps(lesson, *summary)]].concat()
        }
        (_, Answer::Difficulty(rated)) => difficulty(rated),
        (_, Answer::Advice(advice)) => vec![on_one_line(&advice.text(FOR_NOTES))],
        (_, Answer::Count(count)) => vec![count.count.to_string(), count.exact.to_string()],
        (_, Answer::Report(report)) => inspection(report),
        (_, Answer::Candidates(found)) => vec![marks(found), found.exact.to_string()],
        (_, Answer::Revision(revision)) => revision_cells(revision),
        (_, Answer::Scanned(scanned)) => scan::cells(&scanned.scan),
        _ => Vec::new(),
    };
    (cells, reason(answer))
}

fn inspection(Report { kind, rows, columns, inspection, .. }: &Report) -> Vec<String> {
    vec![
        kind.to_string(),
        rows.to_string(),
        columns.to_string(),
        inspection.clue_count.to_string(),
        joined(&inspection.symmetry, " "),
        inspection.redundant.as_ref().map(|clues| joined(clues, "; ")).unwrap_or_default(),
        inspection.exact.to_string(),
    ]
}
