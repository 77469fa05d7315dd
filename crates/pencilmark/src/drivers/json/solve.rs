//! Results as JSON, with the same fields in the command and in every binding.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::{
    Cell, Clue, Clues, Count, Entry, Grid, Judgement, Layout, Reason, Side, Solution, Values,
    Verdict, Violation,
};

/// `[row, column]`, counted from 1.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row() + 1, self.column() + 1].serialize(serializer)
    }
}

/// `[row, column]` for a given and `["top", place]` for an edge clue, counted from 1.
impl Serialize for Clue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Given(cell) => cell.serialize(serializer),
            Self::Edge(side, index) => (side, index + 1).serialize(serializer),
        }
    }
}

/// A list of rows.
impl<T: Copy + Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter_rows())
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl Serialize for Violation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(Some(3))?;
        fields.serialize_entry("rule", self.rule())?;
        fields.serialize_entry("cells", self.cells())?;
        fields.serialize_entry("text", &self.to_string())?;
        fields.end()
    }
}

/// Adds `reason`, and `violations` if there are any.
fn reason<M: SerializeMap>(fields: &mut M, reason: &Reason) -> Result<(), M::Error> {
    fields.serialize_entry("reason", &reason.to_string())?;
    match reason.violations() {
        [] => Ok(()),
        violations => fields.serialize_entry("violations", violations),
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("status", &self.status())?;
        if let Some(solution) = self.solution() {
            fields.serialize_entry("solution", solution)?;
        }
        if let Some(other) = self.other() {
            fields.serialize_entry("other", other)?;
        }
        if let Self::None(why) = self {
            reason(&mut fields, why)?;
        }
        fields.end()
    }
}

impl Serialize for Judgement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("status", &self.status())?;
        match self {
            Self::Correct => {}
            Self::Incomplete(blanks) => fields.serialize_entry("blanks", blanks)?,
            Self::Wrong(broken) => reason(&mut fields, &Reason { violations: broken.clone() })?,
        }
        fields.end()
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(Some(3))?;
        fields.serialize_entry("status", &self.status)?;
        fields.serialize_entry("count", &self.count)?;
        fields.serialize_entry("exact", &self.exact)?;
        fields.end()
    }
}

/// A list, in rising order.
impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// A list for each side, by its name.
impl Serialize for Clues {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Side::ALL.iter().map(|&side| (side, self.side(side))))
    }
}

/// Its fields, with `entry` as `"shading"`, or as `"digits"` beside their `highest`.
impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("title", self.title)?;
        fields.serialize_entry("rules", &self.rules)?;
        fields.serialize_entry("numbers", &self.numbers)?;
        match self.entry {
            Entry::Digits(highest) => {
                fields.serialize_entry("entry", "digits")?;
                fields.serialize_entry("highest", &highest)?;
            }
            Entry::Shading => fields.serialize_entry("entry", "shading")?,
        }
        fields.serialize_entry("regions", &self.regions)?;
        fields.serialize_entry("diagonal", &self.diagonal)?;
        fields.serialize_entry("clues", &self.clues)?;
        fields.serialize_entry("candidates", &self.candidates)?;
        fields.end()
    }
}
