//! A kind's table of techniques. It has one row a technique, easiest first, and the list of names,
//! the ladder, the generator's aim and the sentences are all read from it.

use std::ops::RangeInclusive;

use super::Rung;
use super::telling::in_short_sentences;
use crate::{Step, Technique};

/// All that is known of one technique of the kind `P`, whose ladder understands finders `F`.
pub(crate) struct Row<P, F> {
    pub(crate) technique: Technique,
    /// The ratings, in tenths, that its steps can have.
    pub(crate) span: RangeInclusive<u8>,
    /// How its steps are found.
    pub(crate) finder: F,
    wording: Wording<P>,
}

/// How a step is put into words. It gives `None` if the step lacks a premise that the words need.
pub(crate) enum Wording<P> {
    /// From the step alone.
    Says(fn(&Step) -> Option<String>),
    /// From the step and what is printed on the puzzle.
    Reads(fn(&P, &Step) -> Option<String>),
}

/// The row of a technique that is named where it is found.
pub(crate) const fn row<P, F>(
    technique: Technique,
    span: RangeInclusive<u8>,
    finder: F,
    wording: Wording<P>,
) -> Row<P, F> {
    Row { technique, span, finder, wording }
}

/// The row of a technique that is named here, and whose steps all have one rating.
pub(crate) const fn named<P, F>(
    name: &'static str,
    title: &'static str,
    tenths: u8,
    finder: F,
    wording: Wording<P>,
) -> Row<P, F> {
    row(Technique::new(name, title), tenths..=tenths, finder, wording)
}

impl<P, F> Row<P, F> {
    /// The technique at its lowest rating.
    #[inline]
    pub(crate) const fn rung(&self) -> Rung {
        Rung::new(*self.span.start(), self.technique)
    }
}

/// The technique of each row.
pub(crate) const fn techniques<P, F, const N: usize>(table: &[Row<P, F>]) -> [Technique; N] {
    let (mut all, mut index) = ([table[0].technique; N], 0);
    while index < N {
        all[index] = table[index].technique;
        index += 1;
    }
    all
}

pub(crate) fn row_of<P, F>(table: &[Row<P, F>], technique: Technique) -> Option<&Row<P, F>> {
    table.iter().find(|row| row.technique == technique)
}

/// Words a step by its row. One that cannot be worded gets the title of its technique.
pub(crate) fn sentence<P, F>(table: &[Row<P, F>], puzzle: &P, step: &Step) -> String {
    let words = row_of(table, step.technique).and_then(|row| match row.wording {
        Wording::Says(words) => words(step),
        Wording::Reads(words) => words(puzzle, step),
    });
    words.map_or_else(|| step.technique.title().to_owned(), in_short_sentences)
}
