//! `catalogue`: what a program with a board of its own can offer in its menus. It has no options.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::kinds::variant::constraints::tools::{Gesture, TOOLS};
use crate::{Kind, Technique};

/// The techniques of each kind, and the constraints that a setter can draw.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Catalogue {
    techniques: Vec<Named>,
    tools: Vec<Tool>,
}

/// A technique of one kind of puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Named {
    kind: Kind,
    name: Technique,
    title: &'static str,
}

/// One way to add a constraint.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Tool {
    name: &'static str,
    /// The kinds that take constraints.
    kinds: [Kind; 2],
    gesture: Gesture,
    /// The constraint, in which each text that starts with `$` is a blank to fill.
    template: Map<String, Value>,
}

impl Catalogue {
    pub(in crate::ask) fn new() -> Self {
        let named = |&kind: &Kind| {
            kind.techniques().iter().map(move |&name| Named { kind, name, title: name.title() })
        };
        let tool = |&(name, gesture, keys): &(_, _, &str)| Tool {
            name,
            kinds: [Kind::Sudoku, Kind::Latin],
            gesture,
            template: serde_json::from_str(&format!("{{{keys}}}")).expect("each template is JSON"),
        };
        Self {
            techniques: Kind::ALL.iter().flat_map(named).collect(),
            tools: TOOLS.iter().map(tool).collect(),
        }
    }
}
