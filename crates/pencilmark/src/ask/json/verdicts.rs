//! Verdicts, judgements and counts as JSON.

use serde::{Serialize, Serializer};

use super::serialize_as;
use crate::{Cell, Count, Improper, Judgement, Reason, Solution, Status, Verdict, Violation};

serialize_as! {
    Violation => ViolationJson,
    Verdict => VerdictJson,
    Judgement => JudgementJson,
    Count => CountJson,
}

/// As its verdict.
impl Serialize for Improper {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.verdict().serialize(serializer)
    }
}

/// A broken rule.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Violation"))]
struct ViolationJson<'a> {
    /// A fixed word for the rule, such as `repeat`.
    rule: &'static str,
    /// If the rule is a constraint, its number, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    constraint: Option<usize>,
    /// The cells at fault.
    cells: &'a [Cell],
    text: String,
}

impl<'a> ViolationJson<'a> {
    fn new(violation: &'a Violation) -> Self {
        Self {
            rule: violation.rule(),
            constraint: violation.constraint().map(|index| index + 1),
            cells: violation.cells(),
            text: violation.to_string(),
        }
    }
}

/// How many solutions a puzzle has, with the evidence.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Verdict"))]
#[serde(tag = "status", rename_all = "lowercase")]
enum VerdictJson<'a> {
    Unique {
        solution: &'a Solution,
    },
    Solved {
        solution: &'a Solution,
    },
    Multiple {
        solution: &'a Solution,
        other: &'a Solution,
    },
    None {
        reason: String,
        /// The rules that the givens and clues break as they stand.
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        violations: &'a [Violation],
    },
    Unknown,
}

impl<'a> VerdictJson<'a> {
    fn new(verdict: &'a Verdict) -> Self {
        match verdict {
            Verdict::Unique(solution) => Self::Unique { solution },
            Verdict::Solved(solution) => Self::Solved { solution },
            Verdict::Multiple(solution, other) => Self::Multiple { solution, other },
            Verdict::None(why) => {
                Self::None { reason: why.to_string(), violations: why.violations() }
            }
            Verdict::Unknown => Self::Unknown,
        }
    }
}

/// What the rules say of an answer.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Judgement"))]
#[serde(tag = "status", rename_all = "lowercase")]
enum JudgementJson<'a> {
    Correct,
    Incomplete { blanks: &'a [Cell] },
    Wrong { reason: String, violations: &'a [Violation] },
}

impl<'a> JudgementJson<'a> {
    fn new(judgement: &'a Judgement) -> Self {
        match judgement {
            Judgement::Correct => Self::Correct,
            Judgement::Incomplete(blanks) => Self::Incomplete { blanks },
            Judgement::Wrong(violations) => {
                let reason = Reason { violations: violations.clone() }.to_string();
                Self::Wrong { reason, violations }
            }
        }
    }
}

/// A number of solutions.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Count"))]
struct CountJson {
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["none", "unique", "multiple", "unknown"])))]
    status: Status,
    count: u64,
    /// False if the limit or the time cut the count short.
    exact: bool,
}

impl CountJson {
    fn new(&Count { status, count, exact, .. }: &Count) -> Self {
        Self { status, count, exact }
    }
}
