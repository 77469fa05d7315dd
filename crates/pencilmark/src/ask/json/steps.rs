//! Steps and explanations as JSON. Places count from 1.

use serde::{Serialize, Serializer};

use super::places::{CandidateJson, EdgeClueJson, HouseJson};
use super::serialize_as;
use crate::{
    Cause, Cell, Deduction, Difficulty, Explanation, Grid, Link, Premises, Puzzle, Rating,
    Solution, Step, Technique, Values,
};

serialize_as! {
    /// `status`, and `solution` or else the `board` and `candidates` at which it stalled. The
    /// steps are left to [`Puzzle::steps_json`].
    Deduction => DeductionJson,
    /// The fields of [`Difficulty`], `solution` and `steps`.
    Explanation => ExplanationJson,
}

/// How far logic gets without a guess.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Deduction"))]
#[serde(tag = "status", rename_all = "lowercase")]
enum DeductionJson<'a> {
    Unique { solution: &'a Solution },
    Stalled { board: &'a Grid, candidates: Grid<Values> },
}

impl<'a> DeductionJson<'a> {
    fn new(Deduction { solution, position, .. }: &'a Deduction) -> Self {
        match solution {
            Some(solution) => Self::Unique { solution },
            None => Self::Stalled { board: position.entries(), candidates: position.candidates() },
        }
    }
}

/// Every step that a person would take.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Explanation"))]
struct ExplanationJson<'a> {
    #[serde(flatten)]
    difficulty: &'a Difficulty,
    solution: &'a Solution,
    steps: Steps<'a>,
}

impl<'a> ExplanationJson<'a> {
    fn new(Explanation { start, steps, solution, difficulty }: &'a Explanation) -> Self {
        Self { difficulty, solution, steps: Steps(start.puzzle(), steps) }
    }
}

impl Puzzle {
    /// Steps of this puzzle, ready to be serialised as a list, each with its sentence.
    pub fn steps_json<'a>(&'a self, steps: &'a [Step]) -> impl Serialize + 'a {
        Steps(self, steps)
    }
}

// Sentences are made one at a time, since a long explanation is many times larger as text.
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(inline, with = "Vec<StepJson>"))]
pub(in crate::ask) struct Steps<'a>(pub(in crate::ask) &'a Puzzle, pub(in crate::ask) &'a [Step]);

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|step| StepJson::told(self.0, step)))
    }
}

/// One deduction.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Step"))]
pub(super) struct StepJson {
    technique: Technique,
    title: &'static str,
    rating: Rating,
    /// A step inside a chain has none, because the outer step's sentence covers it.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// Where the manual describes its technique, from the root of the repository. A step inside a
    /// chain has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    manual: Option<String>,
    /// The values that it proves.
    place: Vec<CandidateJson>,
    /// The candidates that it rules out.
    remove: Vec<CandidateJson>,
    premises: PremisesJson,
}

impl StepJson {
    fn new(step: &Step) -> Self {
        Self {
            place: all(&step.place, CandidateJson::new),
            remove: all(&step.remove, CandidateJson::new),
            premises: PremisesJson::new(&step.premises),
            ..Self::technique_only(step)
        }
    }

    fn technique_only(&Step { technique, rating, .. }: &Step) -> Self {
        let (text, manual, place, remove, premises) = Default::default();
        Self { technique, title: technique.title(), rating, text, manual, place, remove, premises }
    }

    pub(super) fn told(puzzle: &Puzzle, step: &Step) -> Self {
        Self::new(step).with_text(puzzle, puzzle.sentence(step))
    }

    /// The step with nothing that gives it away.
    pub(super) fn veiled(puzzle: &Puzzle, step: &Step, text: String) -> Self {
        Self::technique_only(step).with_text(puzzle, text)
    }

    fn with_text(self, puzzle: &Puzzle, text: String) -> Self {
        Self { text: Some(text), manual: Some(puzzle.manual(self.technique)), ..self }
    }
}

/// What a step rests on, in parts that can be drawn without knowing the technique.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Premises"))]
struct PremisesJson {
    /// The houses that the pattern is found in.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    houses: Vec<HouseJson>,
    /// The houses that it acts on, or that shut a value out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    covers: Vec<HouseJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<CandidateJson>,
    /// The clues whose lines of sight it uses.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clues: Vec<EdgeClueJson>,
    /// The constraints that it uses, by their places in the puzzle's list.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    constraints: Vec<usize>,
    /// The diagonal run of shaded cells that would split the white ones, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wall: Vec<Cell>,
    /// Groups of cells that each act as one, such as almost locked sets or colours.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sets: Vec<Vec<Cell>>,
    /// One chain for each case that is followed, with its assumption first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chains: Vec<Vec<LinkJson>>,
}

impl PremisesJson {
    fn new(premises: &Premises) -> Self {
        Self {
            houses: all(&premises.houses, HouseJson::new),
            covers: all(&premises.covers, HouseJson::new),
            cells: premises.cells.clone(),
            candidates: all(&premises.candidates, CandidateJson::new),
            clues: all(&premises.clues, |&(side, index)| EdgeClueJson(side, index + 1)),
            constraints: all(&premises.constraints, |index| index + 1),
            wall: premises.wall.clone(),
            sets: premises.sets.clone(),
            chains: all(&premises.chains, |chain| all(&chain.links, LinkJson::new)),
        }
    }
}

/// One claim in a chain.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Link"))]
struct LinkJson {
    candidate: CandidateJson,
    /// If it is about a group of cells, the others. It holds if any of them has the value.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    with: Vec<Cell>,
    /// Whether the cell holds that value, or cannot.
    holds: bool,
    /// The earlier links that it follows from, by their places in the chain.
    from: Vec<usize>,
    #[serde(flatten)]
    cause: CauseJson,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "cause", rename_all = "lowercase")]
enum CauseJson {
    Assumed,
    Cell,
    House { house: HouseJson },
    Set { set: usize },
    Step { step: Box<StepJson> },
}

impl LinkJson {
    fn new(link: &Link) -> Self {
        let cause = match &link.cause {
            Cause::Assumed => CauseJson::Assumed,
            Cause::Cell => CauseJson::Cell,
            Cause::House(house) => CauseJson::House { house: HouseJson::new(house) },
            Cause::Set(set) => CauseJson::Set { set: set + 1 },
            Cause::Step(step) => CauseJson::Step { step: Box::new(StepJson::new(step)) },
        };
        let from = all(&link.from, |earlier| earlier + 1);
        Self {
            candidate: CandidateJson::new(&link.candidate),
            with: link.with.clone(),
            holds: link.holds,
            from,
            cause,
        }
    }
}

pub(super) fn all<T, U>(items: &[T], convert: impl Fn(&T) -> U) -> Vec<U> {
    items.iter().map(convert).collect()
}
