//! What the name of a JSON key or of a table's column says of the value under it.

use std::borrow::Cow;

use crate::format::options::Hints;
use crate::format::recognise::reading::Unwrap;
use crate::format::recognise::rules;
use crate::format::recognise::titles::Titles;
use crate::format::split::tidy::tidy;
use crate::format::{ReadError, Record};
use crate::{Grid, Kind};

/// What a puzzle is called, likeliest first.
pub(crate) const PUZZLES: &[&str] = COLUMNS.split_at(COLUMNS.len() - 1).0;

/// The columns that make a table one of puzzles: those, and last the first side of Skyscrapers.
pub(crate) const COLUMNS: &[&str] = &[
    "puzzle",
    "puzzles",
    "quizzes",
    "quiz",
    "question",
    "problem",
    "unsolved",
    "mission",
    "givens",
    "sudoku",
    "grid",
    "board",
    "game_id",
    "url",
    "link",
    "hitori",
    "skyscrapers",
    "clues",
    "top",
];

/// What an answer is called, likeliest first.
pub(crate) const ANSWERS: &[&str] =
    &["answer", "answers", "progress", "solution", "solutions", "solved"];

/// The keys that results add to a record and that hold `true`, a list or an object.
pub(crate) const RESULTS: &[&str] = &[
    "meta",
    "remedies",
    "solution",
    "solutions",
    "other",
    "reason",
    "clashes",
    "exact",
    "steps",
    "step",
    "mistakes",
    "violations",
    "blanks",
    "doubtful",
    "crossings",
];

/// Other names whose values say nothing of the rules, whatever they hold.
const HARMLESS: &[&str] = &[
    "metadata",
    "source",
    "info",
    "tags",
    "author",
    "authors",
    "difficulty",
    "rating",
    "stats",
    "techniques",
    "symmetry",
    "redundant",
    "unique",
    "is_unique",
    "valid",
    "success",
    "ok",
    "status",
    "counters",
    "columns",
    "index",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meaning {
    Puzzle,
    Solution,
    /// A player's entries or marks.
    Work,
    /// The kind of puzzle, or its variant.
    Kind,
    Title,
    /// The rules in words.
    Ruleset,
    Rule,
    Harmless,
    Unknown,
}

pub(crate) fn meaning(name: &str) -> Meaning {
    let is_in = |names: &[&str]| names.iter().any(|it| name.eq_ignore_ascii_case(it));
    let words = || name.split(|it: char| !it.is_ascii_alphanumeric());
    match () {
        () if is_in(&["kind", "type", "variant", "variants", "genre", "game"]) => Meaning::Kind,
        () if is_in(PUZZLES) => Meaning::Puzzle,
        () if is_in(&["name", "title", "description", "instructions"]) => Meaning::Title,
        () if is_in(&["rules", "ruleset"]) => Meaning::Ruleset,
        () if is_in(&["entries", "marks", "struck"]) => Meaning::Work,
        () if words().any(|word| ANSWERS.iter().any(|it| word.eq_ignore_ascii_case(it))) => {
            Meaning::Solution
        }
        () if is_in(RESULTS) || is_in(HARMLESS) => Meaning::Harmless,
        () if is_in(&["spare_shading", "box"]) || rules::is_rule(name) => Meaning::Rule,
        () => Meaning::Unknown,
    }
}

/// Whether a word for a kind says that there are no unusual rules.
pub(crate) fn is_plain(kind: &str) -> bool {
    let kind = kind.to_ascii_lowercase();
    ["classic", "standard", "normal", "regular", "sudoku"].iter().any(|word| kind.contains(word))
}

/// Takes in a value that names the kind or is a title.
pub(crate) fn add_to<'a>(
    titles: &mut Titles,
    meaning: Meaning,
    text: impl FnOnce() -> Cow<'a, str>,
) {
    if !matches!(meaning, Meaning::Kind | Meaning::Title | Meaning::Ruleset) {
        return;
    }
    let text = &*text();
    match meaning {
        // A kind such as `diagonal` is that of a Sudoku.
        Meaning::Kind
            if text.parse::<Kind>().is_err() && rules::mentioned(text.as_bytes()).is_some() =>
        {
            titles.add(&format!("{} sudoku", tidy(text)))
        }
        Meaning::Ruleset => titles.add_ruleset(&tidy(text)),
        _ => titles.add(&tidy(text)),
    }
}

/// A JSON string or list as text that the stages can read.
pub(crate) fn text(raw: &str) -> Option<Cow<'_, str>> {
    if !raw.starts_with('[') {
        let plain = raw.strip_prefix('"')?.strip_suffix('"').filter(|text| !text.contains('\\'));
        return plain
            .map(Cow::from)
            .or_else(|| serde_json::from_str::<String>(raw).ok().map(Cow::from));
    }
    let lines = serde_json::from_str::<Vec<String>>(raw)
        .ok()
        .filter(|items| items.iter().any(|item| item.len() > 2));
    Some(
        match lines {
            Some(items) => items.join(if items.iter().any(|item| item.contains('\n')) {
                "\n```\n"
            } else {
                "\n"
            }),
            None => raw.split_whitespace().collect::<Vec<_>>().join(" "),
        }
        .into(),
    )
}

/// The one record of a text that stands for one puzzle.
pub(crate) fn only(
    records: impl IntoIterator<Item = Result<Record, ReadError>>,
) -> Result<Record, ReadError> {
    let mut records = records.into_iter();
    let first = records.next().unwrap_or_else(|| Err(ReadError::new("expected a puzzle")))?;
    match records.next().transpose()? {
        None => Ok(first),
        Some(second) => {
            Err(ReadError::new("expected one puzzle, but here is another").at(second.line(), 1))
        }
    }
}

/// Refuses a puzzle if the text of its stored solution shows other rules.
pub(crate) fn require_fit(
    solution: &str,
    record: &Record,
    hints: Hints,
    unwrap: Unwrap,
) -> Result<(), ReadError> {
    let digits = solution.bytes().filter(u8::is_ascii_digit).map(|digit| u16::from(digit - b'0'));
    let size = record.puzzle.layout().numbers.rows();
    let numbers = match size {
        _ if hints.no_other_rules || record.puzzle.kind() == Kind::Hitori => None,
        ..=9 => Grid::new(size, size, digits.collect()).ok(),
        _ => only(unwrap(solution, hints.inside().with_kind(Kind::Sudoku)))
            .ok()
            .map(|it| it.puzzle.layout().numbers),
    };
    numbers.map_or(Ok(()), |numbers| rules::require_fit(&numbers, &record.puzzle))
}
