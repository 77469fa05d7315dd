//! The words that a book prints of its own, and those that take their places.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::example::Move;
use crate::ground::error::require;
use crate::{Entry, Layout, Malformed, UnknownWord};

const MOVE: &[&str] = &["text", "row", "column", "value", "technique"];

/// Each key with its English, and the blanks that may stand in it.
const WORDS: &[(&str, &str, &[&str])] = &[
    ("contents", "Contents", &[]),
    ("introduction", "Introduction", &[]),
    ("how_to_play", "How to play", &[]),
    ("example", "Example", &[]),
    ("notation", "r2c3 is the cell in row 2, column 3.", &[]),
    ("boxes", "Boxes are counted in reading order.", &[]),
    ("smaller", "This grid has the numbers 1 to {size}.", &["size"]),
    ("step", "{text}", MOVE),
    ("solved", "Go on in this way until the grid is solved.", &[]),
    ("chapter", "Chapter {number}", &["number"]),
    ("puzzles", "Puzzles {first} to {last}", &["first", "last"]),
    ("puzzle", "Puzzle {number}", &["number"]),
    ("solution_on", "Solution on page {page}", &["page"]),
    ("overleaf", "Its rules are on the next page.", &[]),
    ("hints", "First hints", &[]),
    ("hint", "{text}", MOVE),
    ("shaded", "shaded", &[]),
    ("white", "white", &[]),
    ("solutions", "Solutions", &[]),
    ("easy", "Easy", &[]),
    ("medium", "Medium", &[]),
    ("hard", "Hard", &[]),
    ("expert", "Expert", &[]),
    ("extreme", "Extreme", &[]),
];

/// What may be said otherwise for one kind of puzzle.
const KIND_WORDS: &[(&str, &str, &[&str])] =
    &[("name", "", &[]), ("rules", "", &[]), ("step", "", MOVE), ("hint", "", MOVE)];

/// Replacements for the English of a book. The manual's page on printing lists the keys.
#[derive(Clone, Debug, Default)]
pub struct Words {
    /// By the title of a kind, or an empty one for the whole book, and the key.
    texts: BTreeMap<(String, &'static str), String>,
    /// The longest first.
    phrases: Vec<(String, String)>,
}

impl Words {
    /// Replaces a heading, a level's name or a line such as `Solution on page {page}`.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), Malformed> {
        self.texts.insert((String::new(), checked(WORDS, key, text)?), text.to_owned());
        Ok(())
    }

    /// Replaces the `name`, the `rules`, the `step` or the `hint` of puzzles with this
    /// [title](Layout::title).
    pub fn set_for(&mut self, title: &str, key: &str, text: &str) -> Result<(), Malformed> {
        self.texts.insert((title.to_owned(), checked(KIND_WORDS, key, text)?), text.to_owned());
        Ok(())
    }

    /// Replaces a phrase wherever it stands in rules, constraints, techniques and explanations.
    pub fn replace(&mut self, phrase: &str, text: &str) -> Result<(), Malformed> {
        require!(!phrase.is_empty(), "the phrase to replace is empty");
        let place = self.phrases.partition_point(|(other, _)| other.len() > phrase.len());
        self.phrases.insert(place, (phrase.to_owned(), text.to_owned()));
        Ok(())
    }

    pub(super) fn get(&self, key: &'static str) -> &str {
        let english = || WORDS.iter().find(|word| word.0 == key).map_or(key, |word| word.1);
        self.of_kind("", key).unwrap_or_else(english)
    }

    pub(super) fn of_kind(&self, title: &str, key: &'static str) -> Option<&str> {
        self.texts.get(&(title.to_owned(), key)).map(String::as_str)
    }

    pub(super) fn say(&self, key: &'static str, values: &[(&str, &dyn Display)]) -> String {
        fill(self.get(key), values)
    }

    pub(super) fn name(&self, title: &str) -> String {
        self.of_kind(title, "name").map_or_else(|| self.translate(title), str::to_owned)
    }

    /// `key` is `step` or `hint`.
    pub(super) fn tell(&self, key: &'static str, layout: &Layout, made: &Move) -> String {
        let value = match (layout.entry, made.value) {
            (Entry::Shading, Entry::SHADED) => self.get("shaded").to_owned(),
            (Entry::Shading, _) => self.get("white").to_owned(),
            (_, digit) => digit.to_string(),
        };
        let values: [(&str, &dyn Display); 5] = [
            ("text", &self.translate(&made.text)),
            ("row", &(made.cell.row() + 1)),
            ("column", &(made.cell.column() + 1)),
            ("value", &value),
            ("technique", &self.translate(made.technique.title())),
        ];
        fill(self.of_kind(layout.title, key).unwrap_or(self.get(key)), &values)
    }

    pub(super) fn translate(&self, english: &str) -> String {
        substitute(english, &self.phrases)
    }
}

/// The table's own copy of `key`, if it has one and `text` has no blank that cannot be filled.
fn checked(
    table: &[(&'static str, &str, &[&str])],
    key: &str,
    text: &str,
) -> Result<&'static str, Malformed> {
    let Some(&(key, _, blanks)) = table.iter().find(|word| word.0 == key) else {
        let keys = table.iter().map(|word| word.0).collect();
        return Err(Malformed(UnknownWord::new("key", key, keys).to_string()));
    };
    let known = match blanks {
        [] => "none".to_owned(),
        _ => format!("{{{}}}", blanks.join("}, {")),
    };
    for (blank, _) in text.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
        require!(
            blanks.contains(&blank),
            "{key}: {{{blank}}} is none of its blanks, which are: {known}"
        );
    }
    Ok(key)
}

fn fill(text: &str, values: &[(&str, &dyn Display)]) -> String {
    let pair = |(name, value): &(&str, &dyn Display)| (format!("{{{name}}}"), value.to_string());
    substitute(text, &values.iter().map(pair).collect::<Vec<_>>())
}

/// Replaces whole words in one pass, so that what is put in is never replaced again.
fn substitute(text: &str, pairs: &[(String, String)]) -> String {
    let is_in_word = |at: usize| {
        text[..at].ends_with(char::is_alphabetic) && text[at..].starts_with(char::is_alphabetic)
    };
    let (mut done, mut at) = (String::new(), 0);
    while let Some(next) = text[at..].chars().next() {
        let stands_here = |(from, _): &&(String, String)| {
            text[at..].starts_with(from) && !is_in_word(at) && !is_in_word(at + from.len())
        };
        let same = &text[at..at + next.len_utf8()];
        let (from, to) = pairs.iter().find(stands_here).map_or((same, same), |(a, b)| (a, b));
        done += to;
        at += from.len();
    }
    done
}
