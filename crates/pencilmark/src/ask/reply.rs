//! What a request gives for each puzzle, and its JSON.

use serde::Serialize;

use super::json::advice::AdviceJson;
use super::json::lesson::LessonJson;
use super::json::serialize_as;
use super::verbs::count::{Listing, ListingJson};
use super::verbs::hint::Advice;
use super::verbs::inspect::Report;
use super::verbs::position::PositionJson;
use super::verbs::scan::{ScanJson, Scanned};
use super::verbs::solve::Deduced;
use crate::format::{Id, ReadError, Record, Remedy};
use crate::{
    Clue, Count, Deduction, Difficulty, Explanation, Improper, Judgement, Layout, Lesson, Position,
    Puzzle, Revision, Status, TrueCandidates, Verdict,
};

/// The reply for one record. It serializes as the line that the command prints with `--to json`.
#[derive(Clone, Debug)]
pub enum Reply {
    /// A record, and what the verb says of it.
    Answered(Record, Answer),
    /// A record that could not be read, or that an option does not fit.
    Invalid(Invalid),
}

/// Why a record got no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Invalid {
    /// The record's id, if that much could be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    #[cfg_attr(feature = "schema", schemars(with = "String", extend("const" = "invalid")))]
    status: Status,
    /// Where the fault is, and what it is.
    pub reason: String,
    /// Options of the request, any one of which would get the record read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<Vec<RemedyJson>>"))]
    pub remedies: Vec<Remedy>,
}

/// One option of a request.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[schemars(rename = "Remedy", rename_all = "snake_case")]
#[expect(dead_code, reason = "it only describes the JSON")]
enum RemedyJson {
    Kind(crate::Kind),
    From(crate::format::Format),
    NoOtherRules(bool),
}

impl Invalid {
    /// The reply for the record with this id.
    pub fn new(id: Option<&Id>, reason: impl ToString) -> Self {
        Self {
            id: id.cloned(),
            status: Status::Invalid,
            reason: reason.to_string(),
            remedies: Vec::new(),
        }
    }
}

impl From<ReadError> for Invalid {
    fn from(error: ReadError) -> Self {
        Self { remedies: error.remedies().to_vec(), ..Self::new(error.id(), &error) }
    }
}

/// What a verb says of a puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Answer {
    /// From `solve` and `check`, and from any verb that needs a proper puzzle and did not get one.
    Verdict(Verdict),
    /// From `solve` with `logic_only`.
    #[non_exhaustive]
    Deduction {
        /// How far logic got.
        deduction: Deduction,
        /// Whether its steps were asked for.
        with_steps: bool,
    },
    /// From `check` with an `answer`.
    Judgement(Judgement),
    /// From `count`.
    Count(Count),
    /// From `count` with `list`.
    Listing(Box<Listing>),
    /// From `inspect`.
    Report(Box<Report>),
    /// From `candidates`.
    Candidates(TrueCandidates),
    /// From `repair` and `minimize`.
    Revision(Box<Revision>),
    /// From `scan`.
    Scanned(Box<Scanned>),
    /// From `solve` with `explain`.
    Explanation(Box<Explanation>),
    /// From `explain`.
    #[non_exhaustive]
    Lesson {
        /// The steps, and where they end.
        lesson: Box<Lesson>,
        /// Whether their counts were asked for.
        summary: bool,
    },
    /// From `hint`.
    Advice(Advice),
    /// From `rate`.
    Difficulty(Difficulty),
    /// From `position`.
    Position(Position),
    /// From `layout`.
    Layout(Box<Layout>),
    /// From `read` and `with_clue`.
    Puzzle(Box<Puzzle>),
}

impl Answer {
    /// The status word. A position, a layout and a puzzle have none.
    pub fn status(&self) -> Option<Status> {
        Some(match self {
            Self::Verdict(verdict) => verdict.status(),
            Self::Deduction { deduction, .. } => deduction.status(),
            Self::Judgement(judgement) => judgement.status(),
            Self::Count(count) => count.status,
            Self::Listing(listing) => listing.count().status,
            Self::Report(report) => report.inspection.status,
            Self::Candidates(found) => found.status,
            Self::Revision(revision) => revision.status,
            Self::Scanned(scanned) => scanned.verdict.status(),
            Self::Lesson { lesson, .. } => lesson.status(),
            Self::Advice(advice) => advice.status(),
            Self::Explanation(_) | Self::Difficulty(_) => Status::Unique,
            Self::Position(_) | Self::Layout(_) | Self::Puzzle(_) => return None,
        })
    }
}

impl From<Improper> for Answer {
    fn from(improper: Improper) -> Self {
        Self::Verdict(improper.verdict().clone())
    }
}

serialize_as!(Reply => ReplyJson);

/// The reply for one record.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Reply"))]
#[serde(untagged)]
enum ReplyJson<'a> {
    Answered {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a Id>,
        #[serde(flatten)]
        answer: AnswerJson<'a>,
        /// If the puzzle is from a picture: the places that may be misread.
        #[serde(skip_serializing_if = "Option::is_none")]
        doubtful: Option<&'a [Clue]>,
    },
    Invalid(&'a Invalid),
}

impl<'a> ReplyJson<'a> {
    fn new(reply: &'a Reply) -> Self {
        match reply {
            Reply::Answered(record, answer) => {
                let doubtful = record.scan().map(|scan| &scan.doubtful[..]);
                Self::Answered { id: record.id.as_ref(), answer: AnswerJson::new(answer), doubtful }
            }
            Reply::Invalid(invalid) => Self::Invalid(invalid),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum AnswerJson<'a> {
    Verdict(&'a Verdict),
    Deduction(Deduced<'a>),
    Judgement(&'a Judgement),
    Count(&'a Count),
    Listing(ListingJson<'a>),
    Report(&'a Report),
    Candidates(&'a TrueCandidates),
    Revision(&'a Revision),
    Scanned(ScanJson<'a>),
    Explanation(Proper<&'a Explanation>),
    Lesson(LessonJson<'a>),
    Advice(Box<AdviceJson<'a>>),
    Difficulty(Proper<&'a Difficulty>),
    Position(PositionJson<'a>),
    Layout(&'a Layout),
    Puzzle(&'a Puzzle),
}

impl<'a> AnswerJson<'a> {
    fn new(answer: &'a Answer) -> Self {
        match answer {
            Answer::Verdict(verdict) => Self::Verdict(verdict),
            Answer::Deduction { deduction, with_steps } => {
                Self::Deduction(Deduced::new(deduction, *with_steps))
            }
            Answer::Judgement(judgement) => Self::Judgement(judgement),
            Answer::Count(count) => Self::Count(count),
            Answer::Listing(listing) => Self::Listing(ListingJson::new(listing)),
            Answer::Report(report) => Self::Report(report),
            Answer::Candidates(found) => Self::Candidates(found),
            Answer::Revision(revision) => Self::Revision(revision),
            Answer::Scanned(scanned) => Self::Scanned(ScanJson::new(scanned)),
            Answer::Explanation(explanation) => Self::Explanation(Proper::new(explanation)),
            Answer::Lesson { lesson, summary } => Self::Lesson(LessonJson::new(lesson, *summary)),
            Answer::Advice(advice) => Self::Advice(AdviceJson::new(advice).into()),
            Answer::Difficulty(difficulty) => Self::Difficulty(Proper::new(difficulty)),
            Answer::Position(position) => Self::Position(PositionJson::new(position)),
            Answer::Layout(layout) => Self::Layout(layout),
            Answer::Puzzle(puzzle) => Self::Puzzle(puzzle),
        }
    }
}

// A result that only a puzzle with one solution gets.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Proper<T> {
    #[cfg_attr(feature = "schema", schemars(with = "String", extend("const" = "unique")))]
    status: Status,
    #[serde(flatten)]
    result: T,
}

impl<T> Proper<T> {
    fn new(result: T) -> Self {
        Self { status: Status::Unique, result }
    }
}
