//! What the words above a puzzle say of it: `3. Diagonal Sudoku (hard)`, `Hitori no. 7`.

use super::additions::with_rule;
use super::rules::{NAMES, OTHER_PUZZLES, all_names, joined, mentioned};
use crate::format::error::other_rules;
use crate::format::options::Hints;
use crate::format::record::trial;
use crate::format::{ReadError, Record};
use crate::{Kind, Status};

/// A longer line is a sentence, which may mention a rule and not be about the next puzzle.
const MOST_WORDS: usize = 8;

/// With one of these, a title speaks of a rule and does not announce it.
const HEDGES: [&str; 8] = ["and", "or", "vs", "no", "not", "without", "unlike", "is"];

const LEVELS: [&str; 7] = ["easy", "medium", "hard", "expert", "extreme", "puzzle", "puzzles"];

/// The words in which the usual rules are told.
const USUAL: &str = "normal standard classic usual regular sudoku rules apply place fill put the \
    digits digit numbers number from into each every row column box and once exactly grid with \
    that contains contain must appear appears cell cells empty such";

#[derive(Clone, Default)]
pub(crate) struct Titles {
    /// The kind that a title mentions, and the one whose name is all of a title.
    leaning: Option<Kind>,
    caption: Option<Kind>,
    /// The rules that a title says the puzzle has.
    announced: Vec<&'static str>,
    /// A rule that is only spoken of. It stops a puzzle that is not proper without it.
    mentioned: Option<&'static str>,
    /// Whether that rule was only announced for an earlier puzzle.
    is_carried_over: bool,
    no_spare_shading: bool,
    /// Whether the title says that what follows is no puzzle.
    pub(crate) is_solution: bool,
}

impl Titles {
    /// Whether they leave a Sudoku as it is.
    pub(crate) fn are_idle(&self) -> bool {
        self.announced.is_empty() && self.mentioned.is_none()
    }

    pub(crate) fn is_captioned(&self) -> bool {
        self.caption.is_some()
    }

    pub(crate) fn hints(&self, hints: Hints) -> Hints {
        Hints {
            kind: hints.kind.or(self.caption),
            leaning: self.leaning.or(hints.leaning),
            ..hints
        }
    }

    /// What is left of them for the puzzles after the first.
    pub(crate) fn carried_over(&self) -> Self {
        let (announced, is_carried_over) =
            (self.announced.first().copied(), self.is_carried_over || !self.announced.is_empty());
        Self { mentioned: announced.or(self.mentioned), is_carried_over, ..Self::default() }
    }

    /// What is left of them for the next line of a list.
    pub(crate) fn of_list(&self) -> Self {
        Self {
            announced: self.announced.clone(),
            leaning: None,
            caption: None,
            is_solution: false,
            ..*self
        }
    }

    /// Takes in the words on a puzzle's own line. Without "Sudoku", `killer` may be its level.
    pub(crate) fn add_beside(&mut self, line: &str) {
        match line.to_ascii_lowercase().contains("sudoku") {
            true => self.add(line),
            false => self.add_remark(line),
        }
    }

    /// Takes in the words below the puzzle. What those announce is about the next, if there is one.
    pub(crate) fn add_below(&mut self, below: &Self, is_last: bool) {
        let announced = below.announced.first().copied().filter(|_| is_last);
        self.mentioned = self.mentioned.or(announced).or(below
            .mentioned
            .filter(|_| !below.is_carried_over && (is_last || below.leaning.is_none())));
    }

    /// Takes in a comment, or any other text that can only mention a rule.
    pub(crate) fn add_remark(&mut self, text: &str) {
        if let rule @ Some(_) = mentioned(text.as_bytes()) {
            (self.mentioned, self.is_carried_over) = (rule, false);
        }
    }

    /// Takes in a text whose whole purpose is to tell the rules. Whatever it says beyond the usual
    /// ones may be why a puzzle is not proper.
    pub(crate) fn add_ruleset(&mut self, text: &str) {
        let is_usual = |word: &str| {
            word.len() < 3
                || word.starts_with(|it: char| it.is_ascii_digit())
                || USUAL.split(' ').any(|usual| word.eq_ignore_ascii_case(usual))
        };
        if !text.split(|it: char| !it.is_ascii_alphanumeric()).all(is_usual) {
            self.mentioned =
                mentioned(text.as_bytes()).filter(|&rule| rule != "region").or(Some("ruleset"));
        }
    }

    /// Takes in a title. One that names a kind starts afresh.
    pub(crate) fn add(&mut self, title: &str) {
        let lower = title.trim_matches(|it: char| !it.is_ascii_alphanumeric()).to_ascii_lowercase();
        let mut named = Kind::ALL.iter().copied().filter(|&kind| {
            kind != Kind::Latin && lower.contains(kind.name().trim_end_matches('s'))
        });
        if let (Some(kind), None) = (named.next(), named.next()) {
            (self.leaning, self.mentioned) = (Some(kind), None);
            self.announced.clear();
        }
        let no_spare_shading = lower == "hitori with no spare shading";
        let is_caption = no_spare_shading
            || ["diagonal sudoku", "sudoku x", "sudoku-x", "x-sudoku"].contains(&&*lower);
        self.caption = self.leaning.filter(|_| is_caption).or(lower.parse().ok()).or(self.caption);
        self.no_spare_shading |= no_spare_shading;
        self.is_solution =
            ["solution", "answer", "solved"].iter().any(|word| lower.starts_with(word));
        match announced(title)[..] {
            [] => self.add_remark(title),
            ref rules => self.announced.extend(rules),
        }
        self.announced.dedup();
        self.announced.truncate(MOST_WORDS);
    }

    /// The record with the rules that they add, unless they tell of one that it lacks.
    pub(crate) fn apply(&self, record: Record, hints: Hints) -> Result<Record, ReadError> {
        if self.are_idle() && !self.no_spare_shading {
            return Ok(record);
        }
        let refusal = |error: ReadError| error.at(record.line(), 1).with_id(record.id.clone());
        let mut puzzle = record.puzzle.clone();
        if self.no_spare_shading {
            puzzle = puzzle.with_spare_shading(false);
        }
        for &rule in &self.announced {
            match with_rule(&puzzle, rule) {
                Some(ruled) => puzzle = ruled,
                None if hints.no_other_rules => {}
                None => {
                    return Err(refusal(other_rules(format_args!(
                        "the title names the variant \"{rule}\", whose rules were not read"
                    ))));
                }
            }
        }
        // A rule that was another puzzle's is not missed here unless it would make this one proper.
        let is_lacking = |rule: &&str| {
            with_rule(&puzzle, rule).is_none_or(|ruled| {
                ruled != puzzle && (!self.is_carried_over || trial(&ruled) == Status::Unique)
            })
        };
        let is_other_kind = self.is_carried_over && puzzle.kind() != Kind::Sudoku;
        match self.mentioned.filter(is_lacking).filter(|_| !is_other_kind) {
            Some(rule)
                if !hints.no_other_rules
                    && matches!(trial(&puzzle), Status::None | Status::Multiple) =>
            {
                Err(refusal(lacking(rule)))
            }
            _ => Ok(record.with_puzzle(puzzle)),
        }
    }
}

/// The refusal of a puzzle that is not proper, beside words that speak of a rule.
fn lacking(rule: &str) -> ReadError {
    other_rules(format_args!(
        "the text speaks of \"{rule}\", and without that rule this puzzle does not \
         have exactly one solution"
    ))
}

/// The rules that a title announces.
fn announced(title: &str) -> Vec<&'static str> {
    // A small x between spaces multiplies, as in `2 x Sudoku`.
    let is_product = title.starts_with("Sudoku x ") || title.contains(" x Sudoku");
    let title =
        joined(&if is_product { title.replace(" x ", " times ") } else { title.to_owned() });
    let title = title.replace(" - ", ",").replace("sudoku", " sudoku ").replace("no.", " ");
    let phrases: Vec<Vec<&str>> =
        title.split([',', ':', ';', '(', '[']).take(MOST_WORDS).map(words).collect();
    let all = phrases.concat();
    if all.len() > MOST_WORDS || all.iter().any(|word| HEDGES.contains(word)) {
        return Vec::new();
    }
    let in_phrase = |(place, phrase): (usize, &Vec<&str>)| {
        let above = phrases[..place].iter().flatten().next_back().copied();
        (0..phrase.len()).filter_map(|index| name_at(phrase, index, above)).collect::<Vec<_>>()
    };
    phrases.iter().enumerate().flat_map(in_phrase).collect()
}

/// The words of a phrase, without its numbers and sizes.
fn words(phrase: &str) -> Vec<&str> {
    let all: Vec<&str> = phrase.split(|it: char| !it.is_ascii_alphanumeric()).collect();
    let is_number = |index: usize| all.get(index).is_some_and(|it| it.parse::<u32>().is_ok());
    let is_word = |&index: &usize| match all[index] {
        "no" | "nr" => !is_number(index + 1),
        "x" => !is_number(index + 1) || !is_number(index.wrapping_sub(1)),
        word => word.starts_with(|first: char| first.is_ascii_alphabetic()),
    };
    (0..all.len()).filter(is_word).map(|index| all[index]).collect()
}

fn name(word: &str) -> Option<&'static str> {
    all_names().copied().find(|&name| name == word)
}

/// The rule that a word of a phrase names. `above` is the last word before the phrase.
fn name_at(phrase: &[&str], index: usize, above: Option<&str>) -> Option<&'static str> {
    let found = name(phrase[index])?;
    let is_other = |word: &&&str| name(word).is_none();
    let before = phrase[..index].iter().rfind(is_other).copied();
    let mut after = phrase[index..].iter().filter(is_other).copied();
    // In `Sudoku X-Wing` or `Killer level`, the name describes the next word.
    let ends = after.clone().all(|word| LEVELS.contains(&word));
    let counts = match (before, after.next()) {
        (_, Some("sudoku")) => true,
        (Some("sudoku"), _) => ends,
        (None, None) => above.map_or(NAMES.contains(&found), |word| word == "sudoku"),
        _ => false,
    };
    (counts || OTHER_PUZZLES.contains(&found)).then_some(found)
}
