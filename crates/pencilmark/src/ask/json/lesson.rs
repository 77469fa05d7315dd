//! The reply of `explain` as JSON.

use serde::{Serialize, Serializer};

use super::steps::{Steps, all};
use crate::{Cell, Difficulty, Ending, Grid, Hint, Lesson, Solution, Stage, Technique, Values};

/// The steps from a board, and where they end.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Lesson"))]
pub(in crate::ask) struct LessonJson<'a> {
    #[serde(flatten)]
    ending: EndingJson<'a>,
    steps: Steps<'a>,
    /// With `summary`: the number of steps of each technique, easiest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(
        feature = "schema",
        schemars(with = "Option<std::collections::BTreeMap<String, usize>>")
    )]
    summary: Option<Counts>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "status", rename_all = "lowercase")]
enum EndingJson<'a> {
    Unique {
        #[serde(flatten)]
        difficulty: &'a Difficulty,
        solution: &'a Solution,
    },
    Stalled {
        board: &'a Grid,
        candidates: Grid<Values>,
    },
    Multiple {
        board: &'a Grid,
        candidates: Grid<Values>,
    },
    Wrong {
        reason: String,
        mistakes: Vec<Cell>,
    },
}

struct Counts(Vec<(Technique, usize)>);

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(technique, count)| (technique.name(), count)))
    }
}

impl<'a> LessonJson<'a> {
    pub(in crate::ask) fn new(lesson: &'a Lesson, summary: bool) -> Self {
        let ending = match &lesson.ending {
            Ending::Solved(solution, difficulty) => EndingJson::Unique { difficulty, solution },
            Ending::Stalled(end) => {
                EndingJson::Stalled { board: end.entries(), candidates: end.candidates() }
            }
            Ending::Draft(end) => {
                EndingJson::Multiple { board: end.entries(), candidates: end.candidates() }
            }
            Ending::Mistakes(found) => EndingJson::Wrong {
                reason: Hint::Mistakes(found.clone()).text(Stage::Move),
                mistakes: all(found, |mistake| mistake.cell()),
            },
        };
        let (steps, summary) = (
            Steps(lesson.start.puzzle(), &lesson.steps),
            summary.then(|| Counts(lesson.summary())),
        );
        Self { ending, steps, summary }
    }
}
