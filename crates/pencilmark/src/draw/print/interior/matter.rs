//! What a book holds.

use super::design::Design;
use super::example::{Example, Move};
use super::words::Words;
use crate::{Drawing, Hint, Level, Puzzle, Solution, Stage};

/// All the pages between the covers of a book: a title page, a copyright page, the contents, the
/// rules of each kind of puzzle, the chapters, any hints, and the solutions.
///
/// In its texts, each line is a paragraph.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Interior {
    /// On the title page, and at the head of each left-hand page.
    pub title: String,
    /// Under the title.
    pub subtitle: String,
    /// On the title page.
    pub author: String,
    /// The text of the copyright page. By default the author reserves all rights.
    pub copyright: Option<String>,
    /// A text that follows the contents.
    pub introduction: String,
    /// Such as `ja`. It chooses among a font's forms of a character, and translates nothing.
    pub language: String,
    /// How it looks.
    pub design: Design,
    /// The words that it prints of its own.
    pub words: Words,
    /// The puzzles, which are numbered through the whole book.
    pub chapters: Vec<Chapter>,
    /// For the pages of rules, by the [title](crate::Layout::title) of the kind.
    pub examples: Vec<(&'static str, Example)>,
}

impl Interior {
    /// A book with no chapter yet.
    pub fn new(title: &str) -> Self {
        Self { title: title.to_owned(), ..Self::default() }
    }

    pub(super) fn items(&self) -> impl Iterator<Item = &Item> + Clone {
        self.chapters.iter().flat_map(|chapter| &chapter.items)
    }
}

/// Puzzles that follow a page with their title.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chapter {
    /// On its first page, in the contents, and at the head of its right-hand pages.
    pub title: String,
    /// A text under the title.
    pub introduction: String,
    /// In place of the [design's](Design::per_page).
    pub per_page: Option<usize>,
    /// In the order in which they are printed.
    pub items: Vec<Item>,
}

impl Chapter {
    /// A chapter with no puzzle yet.
    pub fn new(title: &str) -> Self {
        let title = title.to_owned();
        Self { title, introduction: String::new(), per_page: None, items: Vec::new() }
    }
}

/// A puzzle, with what a book prints about it.
#[derive(Clone, Debug)]
pub struct Item {
    pub(super) drawing: Drawing,
    pub(super) solution: Solution,
    pub(super) level: Option<Level>,
    pub(super) hint: Option<Move>,
    /// The side of a cell at which the smallest type of the puzzle has one point.
    pub(super) type_unit: f32,
    /// The same for the digits of the solution.
    pub(super) digits_unit: f32,
}

impl Item {
    /// With no level and no hint.
    pub fn new(puzzle: &Puzzle, solution: &Solution) -> Self {
        let drawing = Drawing::new(puzzle);
        let digits_unit = without_constraints(drawing.clone().with_answer(solution)).type_unit(1.0);
        let type_unit = drawing.type_unit(1.0);
        Self {
            drawing,
            solution: solution.clone(),
            level: None,
            hint: None,
            type_unit,
            digits_unit,
        }
    }

    /// With its level beside its number.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// With a line on the pages of hints, if this is the hint for a move.
    #[must_use]
    pub fn with_hint(self, hint: &Hint) -> Self {
        let Hint::Next(nudge) = hint else { return self };
        let step = nudge.step();
        let cell = step.place.iter().chain(&step.remove).next().map(|candidate| candidate.cell);
        let entry = cell.and_then(|cell| Some((cell, self.solution.get(cell)?)));
        let text = match step.place.first() {
            Some(placed) => format!("Start at {}: {}.", placed.cell, step.technique.title()),
            None => hint.text(Stage::Technique),
        };
        let hint = entry.map(|(cell, value)| Move { cell, value, technique: step.technique, text });
        Self { hint, ..self }
    }

    /// A solution is read for its digits, so it can do without constraints that would be too small.
    pub(super) fn solved(&self, unit: f32, least_type: f32) -> Drawing {
        let solved = self.drawing.clone().with_answer(&self.solution);
        let is_legible = solved.layout.markings.is_empty() || solved.type_unit(least_type) <= unit;
        if is_legible { solved } else { without_constraints(solved) }
    }
}

fn without_constraints(mut drawing: Drawing) -> Drawing {
    drawing.layout.markings.clear();
    drawing
}
