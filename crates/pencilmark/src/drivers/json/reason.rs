//! Ratings, steps and hints as JSON, the same for every front end. Places count from 1.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::{
    Candidate, Cause, Cell, Deduction, Difficulty, Explanation, Hint, House, Improper, Link, Nudge,
    Premises, Puzzle, Rating, Side, Solution, Stage, Step, Technique,
};

/// As a number: `4.2`.
impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

/// As its name.
impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// As its verdict.
impl Serialize for Improper {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.verdict().serialize(serializer)
    }
}

/// `status`, and `solution` or else the `board` and `candidates` at which it stalled. The steps are
/// left to [`Puzzle::steps_json`].
impl Serialize for Deduction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("status", &self.status())?;
        if let Some(solution) = &self.solution {
            fields.serialize_entry("solution", solution)?;
        } else {
            fields.serialize_entry("board", self.position.entries())?;
            fields.serialize_entry("candidates", &self.position.candidates())?;
        }
        fields.end()
    }
}

/// The fields of [`Difficulty`], `solution` and `steps`.
impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a, T> {
            #[serde(flatten)]
            difficulty: &'a Difficulty,
            solution: &'a Solution,
            steps: T,
        }
        let steps = self.start.puzzle().steps_json(&self.steps);
        Fields { difficulty: &self.difficulty, solution: &self.solution, steps }
            .serialize(serializer)
    }
}

impl Puzzle {
    /// Steps of this puzzle, ready to be serialised as a list, each with its sentence.
    pub fn steps_json<'a>(&'a self, steps: &'a [Step]) -> impl Serialize + 'a {
        Steps(self, steps)
    }
}

/// Words one step at a time, since a long explanation is many times larger as text.
struct Steps<'a>(&'a Puzzle, &'a [Step]);

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let worded = |step| StepJson { text: Some(self.0.sentence(step)), ..StepJson::new(step) };
        serializer.collect_seq(self.1.iter().map(worded))
    }
}

impl Hint {
    /// The hint up to `stage`, ready to be serialised: `text`, and then `mistakes`, or `look` and
    /// `step`. The step is left out at [`Stage::Where`], and until [`Stage::Move`] its `place`,
    /// `remove` and `premises` are empty.
    pub fn json(&self, stage: Stage) -> impl Serialize + use<> {
        let mut json = HintJson { text: self.text(stage), mistakes: None, look: None, step: None };
        match self {
            Self::Mistakes(found) => {
                json.mistakes = Some(found.iter().map(|mistake| mistake.cell()).collect());
            }
            Self::Next(nudge) => {
                json.look = Some(all(&nudge.look(), house));
                json.step = StepJson::shown(nudge, stage, &json.text);
            }
            Self::Solved => {}
        }
        json
    }
}

#[derive(Serialize)]
struct HintJson {
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    look: Option<Vec<HouseJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    technique: Technique,
    title: &'static str,
    rating: Rating,
    /// A step inside a chain has none, because the outer step's sentence covers it.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    place: Vec<[usize; 3]>,
    remove: Vec<[usize; 3]>,
    premises: PremisesJson,
}

impl StepJson {
    fn new(step: &Step) -> Self {
        Self {
            place: all(&step.place, candidate),
            remove: all(&step.remove, candidate),
            premises: PremisesJson::new(&step.premises),
            ..Self::veiled(step)
        }
    }

    /// Only how it is made, and not where.
    fn veiled(&Step { technique, rating, .. }: &Step) -> Self {
        let (place, remove, premises) = Default::default();
        Self { technique, title: technique.title(), rating, text: None, place, remove, premises }
    }

    fn shown(nudge: &Nudge, stage: Stage, so_far: &str) -> Option<Self> {
        let (step, text) = match stage {
            Stage::Where => return None,
            Stage::Technique => (Self::veiled(nudge.step()), so_far.to_owned()),
            Stage::Move => (Self::new(nudge.step()), nudge.text(stage)),
        };
        Some(Self { text: Some(text), ..step })
    }
}

type HouseJson = (&'static str, usize);

#[derive(Default, Serialize)]
struct PremisesJson {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    houses: Vec<HouseJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    covers: Vec<HouseJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<[usize; 3]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clues: Vec<(Side, usize)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wall: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chains: Vec<Vec<LinkJson>>,
}

impl PremisesJson {
    fn new(premises: &Premises) -> Self {
        Self {
            houses: all(&premises.houses, house),
            covers: all(&premises.covers, house),
            cells: premises.cells.clone(),
            candidates: all(&premises.candidates, candidate),
            clues: all(&premises.clues, |&(side, index)| (side, index + 1)),
            wall: premises.wall.clone(),
            chains: all(&premises.chains, |chain| all(&chain.links, LinkJson::new)),
        }
    }
}

#[derive(Serialize)]
struct LinkJson {
    candidate: [usize; 3],
    holds: bool,
    from: Vec<usize>,
    #[serde(flatten)]
    cause: CauseJson,
}

#[derive(Serialize)]
#[serde(tag = "cause", rename_all = "lowercase")]
enum CauseJson {
    Assumed,
    Cell,
    House { house: HouseJson },
    Step { step: Box<StepJson> },
}

impl LinkJson {
    fn new(link: &Link) -> Self {
        let cause = match &link.cause {
            Cause::Assumed => CauseJson::Assumed,
            Cause::Cell => CauseJson::Cell,
            Cause::House(inside) => CauseJson::House { house: house(inside) },
            Cause::Step(step) => CauseJson::Step { step: Box::new(StepJson::new(step)) },
        };
        let from = all(&link.from, |earlier| earlier + 1);
        Self { candidate: candidate(&link.candidate), holds: link.holds, from, cause }
    }
}

fn all<T, U>(items: &[T], convert: impl Fn(&T) -> U) -> Vec<U> {
    items.iter().map(convert).collect()
}

fn candidate(&Candidate { cell, value }: &Candidate) -> [usize; 3] {
    [cell.row() + 1, cell.column() + 1, value.into()]
}

fn house(house: &House) -> HouseJson {
    let (word, number) = match *house {
        House::Box(number) => ("box", number),
        House::Region(number) => ("region", number),
        House::Row(number) => ("row", number),
        House::Column(number) => ("column", number),
        House::Diagonal(number) => ("diagonal", number),
    };
    (word, usize::from(number) + 1)
}
