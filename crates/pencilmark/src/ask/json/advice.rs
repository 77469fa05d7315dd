//! Hints as JSON.

use serde::Serialize;

use super::places::HouseJson;
use super::steps::{StepJson, Steps, all};
use crate::ask::verbs::hint::Advice;
use crate::{Cell, Hint, Nudge, Refutation, Stage, Status, Step};

impl Hint {
    /// The hint up to `stage`, ready to be serialised: `text`, and then `mistakes`, or `look`, `step`
    /// and `steps`. The steps are left out at [`Stage::Where`], and until [`Stage::Move`] their
    /// `place`, `remove` and `premises` are empty.
    pub fn json(&self, stage: Stage) -> impl Serialize + use<> {
        HintJson::new(self, stage, self.text(stage))
    }
}

/// The mistakes in a game, or else where to look and, past the first stage, the steps.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Hint"))]
struct HintJson {
    /// All that is said so far, for the player.
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    look: Option<Vec<HouseJson>>,
    /// The one of `steps` to look for.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<StepJson>,
    /// Those that the next entry needs, in order, or with `all`, all that apply now.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepJson>>,
}

impl HintJson {
    fn new(hint: &Hint, stage: Stage, text: String) -> Self {
        let mut json = Self { text, mistakes: None, look: None, step: None, steps: None };
        match hint {
            Hint::Mistakes(found) => json.mistakes = Some(all(found, |mistake| mistake.cell())),
            Hint::Next(nudge) => json.add(nudge, stage),
            Hint::Stalled => json.steps = Some(Vec::new()),
            Hint::Solved => {}
        }
        json
    }

    fn add(&mut self, nudge: &Nudge, stage: Stage) {
        self.look = Some(all(&nudge.look(), HouseJson::new));
        let shown = |step: &Step, veiled: String| match stage {
            Stage::Move => StepJson::told(&nudge.puzzle, step),
            _ => StepJson::veiled(&nudge.puzzle, step, veiled),
        };
        if stage != Stage::Where {
            let named = |step: &Step| format!("Technique: {}.", step.technique.title());
            self.step = Some(shown(nudge.step(), self.text.clone()));
            self.steps = Some(all(nudge.steps(), |step| shown(step, named(step))));
        }
    }
}

/// The reply of `hint` for a proper puzzle.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Advice"))]
pub(in crate::ask) struct AdviceJson<'a> {
    #[cfg_attr(feature = "schema", schemars(with = "String", extend("enum" = ["unique", "stalled"])))]
    status: Status,
    #[serde(flatten)]
    hint: HintJson,
    /// Why the first of the `mistakes` is one, with `reveal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<RefutationJson<'a>>,
}

impl<'a> AdviceJson<'a> {
    pub(in crate::ask) fn new(advice: &'a Advice) -> Self {
        Self {
            status: advice.status(),
            hint: HintJson::new(&advice.hint, advice.stage, advice.text(r#"marks="notes""#)),
            why: advice.why.as_deref().map(RefutationJson::new),
        }
    }
}

/// Why a mistake is one. It rests on the player's right entries alone.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Refutation"))]
struct RefutationJson<'a> {
    cell: Cell,
    text: String,
    /// Whether the steps start from the wrong entry, and lead to something impossible.
    supposes: bool,
    steps: Steps<'a>,
}

impl<'a> RefutationJson<'a> {
    fn new(why: &'a Refutation) -> Self {
        let steps = Steps(why.start.puzzle(), &why.steps);
        Self { cell: why.mistake.cell(), text: why.to_string(), supposes: why.supposes, steps }
    }
}
