//! The pages that say how each kind of puzzle is played.

use super::compositor::{Compositor, LEADING, Span};
use super::example::Example;
use super::matter::Interior;
use super::words::Words;
use crate::{Drawing, Entry, Layout};

/// The puzzles of a book that have one title.
pub(super) struct Kind {
    title: &'static str,
    /// Whether its boards differ in size.
    has_sizes: bool,
    /// The sentences that are in the rules of all of them.
    common: Vec<String>,
}

/// In the order in which they first appear.
pub(super) fn kinds(book: &Interior) -> Vec<Kind> {
    let layouts = || book.items().map(|item| &item.drawing.layout);
    let mut kinds: Vec<Kind> = Vec::new();
    for first in layouts() {
        if kinds.iter().all(|kind| kind.title != first.title) {
            let alike = || layouts().filter(|layout| layout.title == first.title);
            let has_sizes = alike().any(|it| it.numbers.columns() != first.numbers.columns());
            let mut kind = Kind { title: first.title, has_sizes, common: Vec::new() };
            kind.common = kind.sentences(first);
            for layout in alike() {
                let own = kind.sentences(layout);
                kind.common.retain(|sentence| own.contains(sentence));
            }
            kinds.push(kind);
        }
    }
    kinds
}

impl Kind {
    fn sentences(&self, layout: &Layout) -> Vec<String> {
        let rules = if self.has_sizes { layout.rules_for_any_size() } else { layout.rules.clone() };
        rules.split_inclusive(". ").map(|sentence| sentence.trim_end().to_owned()).collect()
    }
}

/// What stands under a board: the rules that are not on its kind's page, and the constraints that
/// it cannot show.
pub(super) fn own_rules(kinds: &[Kind], drawing: &Drawing, words: &Words) -> String {
    let mut own = Vec::new();
    for kind in kinds.iter().filter(|kind| kind.title == drawing.layout.title) {
        own.extend(
            kind.sentences(&drawing.layout).into_iter().filter(|it| !kind.common.contains(it)),
        );
    }
    own.push(drawing.unshown());
    words.translate(own.join(" ").trim())
}

impl Compositor<'_, '_> {
    pub(super) fn rules(&mut self, kinds: &[Kind]) {
        let (words, span) = (&self.book.words, self.measure());
        for (number, kind) in kinds.iter().enumerate() {
            self.opening_page();
            if number == 0 {
                self.enter(words.get("how_to_play"));
            }
            let name = words.name(kind.title);
            let part = self.heading_here(&name);
            self.found.headings.last_mut().expect("it has been entered").parts.push(part);

            // In the place of the running head.
            let label = self.shaper.shorten(words.get("how_to_play"), self.small(), span.width);
            self.y -= 13.0;
            self.put(span, self.y - self.small().size * LEADING, &label, self.small());
            self.headline(&name);
            let english = words.translate(&kind.common.join(" "));
            self.flow(span, words.of_kind(kind.title, "rules").unwrap_or(&english), self.body());
            if let Some((_, example)) = self.book.examples.iter().find(|it| it.0 == kind.title) {
                self.example(example);
            }
        }
    }

    fn example(&mut self, example: &Example) {
        let (words, span, layout) = (&self.book.words, self.measure(), &example.solved.layout);
        let gap = self.body().size;
        self.y += 0.8 * gap;
        self.need(8.0 * gap);
        self.flow(span, words.get("example"), self.bold(12.0));
        let mut notes = vec![words.get("notation").to_owned()];
        notes.extend(layout.regions.as_ref().map(|_| words.get("boxes").to_owned()));
        if let Entry::Digits(size) = layout.entry {
            notes.insert(0, words.say("smaller", &[("size", &size)]));
        }
        notes.push(words.translate(&example.solved.unshown()));
        self.flow(span, &notes.join(" "), self.small());

        let moves =
            example.moves.iter().map(|(made, board)| (words.tell("step", layout, made), board));
        let mut panels: Vec<_> = moves.collect();
        panels.push((words.get("solved").to_owned(), &example.solved));
        let (across, down) = example.solved.extent();
        let fitting = |count: usize| ((self.bottom() - self.y) / count as f32 - gap) / down;
        let least = panels.iter().map(|(_, board)| board.type_unit(self.design.least_type()));
        let least = least.fold(0.0, f32::max);
        // The last move gives way, if the rest then fit on this page.
        let count = panels.len();
        if count > 3 && fitting(count) < least && fitting(count - 1) >= least {
            panels.remove(count - 2);
        }
        let unit = fitting(panels.len()).min(0.36 * span.width / across).max(least);
        let unit = unit.min(span.width / across).min((self.bottom() - self.top()) / down);
        for (text, board) in panels {
            self.y += gap;
            self.panel(board, unit, &text);
        }
    }

    /// A board with its text beside it or, if that leaves little room, below it.
    fn panel(&mut self, board: &Drawing, unit: f32, text: &str) {
        let (span, font) = (self.measure(), self.body());
        let (width, height) = (board.extent().0 * unit, board.extent().1 * unit);
        let beside = span.after(width + 1.6 * font.size);
        if beside.width < 9.0 * font.size {
            self.need(height);
            self.board(span.centred(width), self.y, board);
            self.y += height + 0.5 * font.size;
            return self.flow(span, text, font);
        }
        let depth = self.height(beside, text, font);
        self.need(height.max(depth));
        self.board(Span { width, ..span }, self.y, board);
        let spare = (height - depth).max(0.0) / 2.0;
        self.y += spare;
        self.flow(beside, text, font);
        self.y += spare;
    }
}
