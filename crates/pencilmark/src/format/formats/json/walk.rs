//! The puzzles in a JSON value, however deep they lie.

use std::cell::Cell;

use serde_json::value::RawValue;

use super::fields::Fields;
use super::own;
use crate::format::error::other_rules;
use crate::format::formats::keys::{self, Meaning};
use crate::format::formats::{fpuzzles, sides};
use crate::format::options::Hints;
use crate::format::recognise::pairs;
use crate::format::recognise::reading::{Found, Unwrap};
use crate::format::recognise::titles::Titles;
use crate::format::split::json::syntax;
use crate::format::split::tidy::plain;
use crate::format::{Format, Id, ReadError, Record, limits};
use crate::{Kind, Side};

/// With more boards than this, an object is a collection, and not one puzzle told in several ways.
const FORMS: usize = 4;

/// The puzzles in a value, with places counted from its start.
pub(crate) fn read(text: &str, hints: Hints, unwrap: Unwrap) -> Vec<Found> {
    let found = Walk::new(text, hints, unwrap).top();
    if text.is_ascii() && !text.contains('\'') || found.iter().any(|found| found.record.is_ok()) {
        return found;
    }
    // JSON that has been through a word processor or Python's `print` has its own spelling put back.
    let mut plain: String = text.chars().filter_map(plain).collect();
    if !plain.contains('"') {
        let changes = [("'", "\""), ("None", "null"), ("True", "true"), ("False", "false")];
        plain = changes.iter().fold(plain, |text, (from, to)| text.replace(from, to));
    }
    let again = Walk::new(&plain, hints, unwrap).top();
    if again.iter().any(|found| found.record.is_ok()) { again } else { found }
}

/// The same, for a text that may not be one whole value. `None` unless it is, and all goes well.
pub(crate) fn read_sound(text: &str, hints: Hints, unwrap: Unwrap) -> Option<Vec<Found>> {
    let fields = Fields::split(text, text).ok()?;
    let found = Walk::new(text, hints, unwrap).object(fields, &Titles::default(), false, 0);
    (!found.is_empty() && found.iter().all(|found| found.record.is_ok())).then_some(found)
}

struct Walk<'a> {
    text: &'a str,
    hints: Hints,
    unwrap: Unwrap,
    /// The offset, line and column that were last asked for. The next are usually just after them.
    cursor: Cell<(usize, usize, usize)>,
}

impl<'a> Walk<'a> {
    fn new(text: &'a str, hints: Hints, unwrap: Unwrap) -> Self {
        Self { text, hints, unwrap, cursor: Cell::new((0, 1, 1)) }
    }

    fn top(&self) -> Vec<Found> {
        let found = self.value(self.text, &Titles::default(), self.text.starts_with('['), 0);
        match found.is_empty() && self.text.starts_with('{') {
            true => vec![Found::new(
                Format::Json,
                Err(ReadError::new("expected the key \"kind\", or a puzzle under any key")),
            )],
            false => found,
        }
    }

    /// The line and the column at which a part of the text starts.
    fn place(&self, part: &str) -> (usize, usize) {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        let (from, line, column) = self.cursor.get();
        let between = &self.text[from.min(offset)..from.max(offset)];
        let lines = between.matches('\n').count();
        let column = match lines {
            0 if offset < from => column - between.chars().count(),
            0 => column + between.chars().count(),
            _ => 1 + self.text[..offset].chars().rev().take_while(|&it| it != '\n').count(),
        };
        let line = if offset < from { line - lines } else { line + lines };
        self.cursor.set((offset, line, column));
        (line, column)
    }

    fn found(&self, format: Format, record: Result<Record, ReadError>, part: &str) -> Found {
        let (line, column) = self.place(part);
        Found::new(
            format,
            record.map(|record| record.on_line(line)).map_err(|error| error.within(line, column)),
        )
    }

    /// Only a value that `is_meant` as a puzzle gives an error if it is none.
    fn value(&self, raw: &'a str, titles: &Titles, is_meant: bool, depth: usize) -> Vec<Found> {
        let fault = |error| vec![self.found(Format::Json, Err(error), raw)];
        if depth > limits::NESTING {
            return fault(ReadError::new(format!(
                "JSON is nested past the limit of {} levels",
                limits::NESTING
            )));
        } else if raw.starts_with('{') {
            return Fields::split(raw, raw).map_or_else(
                |error| fault(syntax(&error)),
                |fields| self.object(fields, titles, is_meant, depth),
            );
        } else if raw.starts_with('[')
            && raw.contains('{')
            && let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(raw)
        {
            return items
                .iter()
                .flat_map(|item| self.value(item.get(), titles, is_meant, depth + 1))
                .collect();
        } else if depth > 0
            && raw.starts_with('[')
            && let Err(error) = serde_json::from_str::<&RawValue>(raw)
        {
            return fault(syntax(&error));
        }
        let Some(text) = keys::text(raw).filter(|text| is_meant || depth == 0 || text.len() >= 16)
        else {
            return if depth == 0 {
                fault(ReadError::new("bad JSON: expected a puzzle"))
            } else {
                Vec::new()
            };
        };
        self.wrapped(&text, raw, titles, is_meant || depth == 0)
    }

    /// The puzzles in a text of any format, which stands for the part `raw`.
    fn wrapped(&self, text: &str, raw: &str, titles: &Titles, is_meant: bool) -> Vec<Found> {
        let mut records = (self.unwrap)(text, titles.hints(self.hints.inside()));
        if records.is_empty() && is_meant {
            records.push(Err(ReadError::new("expected a puzzle")));
        } else if !is_meant
            && !records.iter().any(|record| {
                record.as_ref().map_or_else(
                    |error| !error.remedies().is_empty() && text.contains(':'),
                    |it| it.puzzle.layout().numbers.values().len() >= 16,
                )
            })
        {
            records.clear();
        }
        records
            .into_iter()
            .map(|record| self.found(Format::Json, record.map_err(ReadError::without_place), raw))
            .collect()
    }

    fn object(
        &self,
        mut fields: Fields<'a>,
        above: &Titles,
        is_meant: bool,
        depth: usize,
    ) -> Vec<Found> {
        let raw = fields.record();
        let id = match fields.optional("id", |value| value.id()) {
            Ok(id) => id,
            Err(error) => return vec![self.found(Format::Json, Err(error), raw)],
        };
        // Pencilmark's own records say all their rules, and may come with a player's wrong answer.
        let named =
            fields.peek("kind").and_then(keys::text).map(|kind| kind.trim().parse::<Kind>());
        let own = named
            .clone()
            .and_then(Result::ok)
            .map(|kind| own::as_kind(kind, fields.clone(), self.hints));
        if let Some(record) =
            own.filter(|own| !(own.as_ref().is_err_and(own::is_missing) && has_puzzle(&fields)))
        {
            return vec![self.found(Format::Json, with_id(record, id), raw)];
        }
        let mut titles = above.clone();
        for (key, value) in
            fields.iter().filter(|(_, value)| value.starts_with('"') || value.starts_with("[\""))
        {
            keys::add_to(&mut titles, keys::meaning(key), || keys::text(value).unwrap_or_default());
        }
        let mut found = match (named, self.whole(&fields, &titles)) {
            (Some(Err(unknown)), _)
                if titles.are_idle() && !fields.peek("kind").is_some_and(keys::is_plain) =>
            {
                vec![self.found(Format::Json, Err(ReadError::new(unknown.to_string())), raw)]
            }
            (_, Some((format, record))) => vec![self.found(format, record, raw)],
            (_, None) => self.parts(fields, &titles, is_meant, depth),
        };
        if let ([found], Some(_)) = (&mut found[..], &id) {
            found.record = with_id(found.record.clone(), id);
        }
        found
    }

    /// The puzzle that all the keys of an object make, if they are those of a format.
    fn whole(
        &self,
        fields: &Fields<'a>,
        titles: &Titles,
    ) -> Option<(Format, Result<Record, ReadError>)> {
        if !fields.has("kind")
            && fields.peek("grid").is_some_and(|grid| grid.starts_with('[') && grid.contains('{'))
        {
            return Some((Format::Fpuzzles, fpuzzles::read(fields.record(), self.hints)));
        }
        let is_rows = |key| {
            fields
                .peek(key)
                .is_some_and(|it| it.starts_with(['[', '{']) && it[1..].contains(['[', '{']))
        };
        let is_own = |it: &Result<_, _>| {
            it.is_ok() || !has_puzzle(fields) && (is_rows("givens") || is_rows("clues"))
        };
        let record = own::as_any(fields, titles.hints(self.hints)).filter(is_own)?;
        Some((Format::Json, record.and_then(|record| self.checked(record, fields, titles))))
    }

    /// The record, unless a title or a stored solution beside it shows other rules.
    fn checked(
        &self,
        record: Record,
        fields: &Fields<'a>,
        titles: &Titles,
    ) -> Result<Record, ReadError> {
        for (_, value) in fields.iter().filter(|(key, _)| keys::meaning(key) == Meaning::Solution) {
            keys::require_fit(
                &keys::text(value).unwrap_or_default(),
                &record,
                self.hints,
                self.unwrap,
            )?;
        }
        titles.apply(record, self.hints)
    }

    /// The puzzles under the keys of an object.
    fn parts(
        &self,
        mut fields: Fields<'a>,
        titles: &Titles,
        is_meant: bool,
        depth: usize,
    ) -> Vec<Found> {
        let raw = fields.record();
        let (mut found, mut used) = self.under_keys(&fields, titles, is_meant, depth);
        let is_collection = found.len() > FORMS.min(used.len())
            || fields.iter().any(|(key, _)| key.starts_with(|it: char| it.is_ascii_digit()));
        if !is_collection {
            found = pairs::all_joined(found, self.hints);
            found.dedup_by(|a, b| {
                a.record
                    .as_ref()
                    .is_ok_and(|a| b.record.as_ref().is_ok_and(|b| a.puzzle == b.puzzle))
            });
        }
        // What stands beside a whole record or an address is about its source, unless it names a rule.
        let is_whole =
            |part: &&str| part.starts_with('{') || part.contains('{') || part.contains("://");
        let is_beside_grid = found.len() == 1 && !used.iter().all(is_whole);
        used.sort_by_key(|part| part.as_ptr());
        fields.retain(|key, value| {
            let is_used = used.binary_search_by_key(&value.as_ptr(), |part| part.as_ptr()).is_ok();
            let meaning = keys::meaning(key);
            !is_used
                && (matches!(meaning, Meaning::Rule | Meaning::Solution | Meaning::Work)
                    || is_beside_grid && meaning == Meaning::Unknown)
        });
        if found.len() > 1 {
            fields.retain(|key, _| keys::meaning(key) == Meaning::Rule);
        }
        let finish = |record: Record| {
            let (mut rest, (line, id)) = (fields.clone(), (record.line(), record.id.clone()));
            let record = own::with_rules(record, &mut rest)
                .and_then(|record| self.checked(record, &rest, titles));
            rest.retain(|key, _| {
                !self.hints.no_other_rules && keys::meaning(key) != Meaning::Solution
            });
            let record = record.and_then(|record| rest.refuse_rules().map(|()| record));
            record
                .map(|record| record.on_line(line))
                .or_else(|error| self.found(Format::Json, Err(error.with_id(id)), raw).record)
        };
        found.into_iter().map(|it| Found { record: it.record.and_then(finish), ..it }).collect()
    }

    /// The puzzles under the likeliest keys that have any, and the values that held them.
    fn under_keys(
        &self,
        fields: &Fields<'a>,
        titles: &Titles,
        is_meant: bool,
        depth: usize,
    ) -> (Vec<Found>, Vec<&'a str>) {
        let sides =
            fields.iter().filter(|(key, _)| sides::side(key.trim_end_matches("_clues")).is_some());
        if sides.clone().count() == Side::ALL.len() {
            let givens =
                fields.iter().filter(|(key, _)| keys::meaning(key) == Meaning::Puzzle).take(1);
            let line = |(key, value): (&str, &str)| {
                format!(
                    "{}: {}\n",
                    key.trim_end_matches("_clues"),
                    value.replace(['\n', '\r'], " ")
                )
            };
            let text: String = sides
                .clone()
                .map(line)
                .chain(
                    givens.clone().filter_map(|(_, value)| Some(keys::text(value)?.into_owned())),
                )
                .collect();
            let mut found = self.wrapped(&text, fields.record(), titles, true);
            if found.len() > 1 {
                found = vec![self.found(
                    Format::Json,
                    Err(other_rules("the grid does not fit the clues beside it")),
                    fields.record(),
                )];
            }
            return (found, sides.chain(givens).map(|(_, value)| value).collect());
        }
        let under = |wanted: &dyn Fn(&str) -> bool, is_meant: bool| {
            let values = fields
                .iter()
                .filter(|(key, value)| wanted(key) && value.starts_with(['"', '[', '{']));
            let values =
                values.map(|(_, value)| (self.value(value, titles, is_meant, depth + 1), value));
            let (found, used): (Vec<_>, _) = values.filter(|(found, _)| !found.is_empty()).unzip();
            Some((found.concat(), used))
                .filter(|(found, _): &(Vec<Found>, Vec<_>)| !found.is_empty())
        };
        let is_sound = |(found, _): &(Vec<Found>, _)| found.iter().any(|it| it.record.is_ok());
        let mut named = keys::PUZZLES
            .iter()
            .filter_map(|name| under(&|key| key.eq_ignore_ascii_case(name), true));
        let first = named.next();
        // `"question"` may be only the words that ask, with the board under another key.
        let is_words = |(found, _): &(Vec<Found>, _)| {
            found.iter().all(|it| {
                it.record
                    .as_ref()
                    .is_err_and(|error| error.reason().starts_with("expected a puzzle"))
            })
        };
        let has_numbers =
            fields.iter().all(|(key, _)| key.starts_with(|it: char| it.is_ascii_digit()));
        match first {
            Some(first) if !is_words(&first) => Some(first),
            first => named
                .find(is_sound)
                .or_else(|| {
                    under(&|key| keys::meaning(key) == Meaning::Unknown, is_meant && has_numbers)
                })
                .or(first)
                .or_else(|| {
                    under(
                        &|key| keys::meaning(key) == Meaning::Solution && fields.has("status"),
                        false,
                    )
                    .filter(|(found, _)| {
                        found.iter().all(|it| {
                            it.record.as_ref().is_ok_and(|it| it.puzzle.kind() == Kind::Sudoku)
                        })
                    })
                }),
        }
        .unwrap_or_default()
    }
}

/// Whether an object has a key for a whole puzzle, beside those of Pencilmark's records.
fn has_puzzle(fields: &Fields<'_>) -> bool {
    fields.iter().any(|(key, _)| {
        keys::meaning(key) == Meaning::Puzzle && !["givens", "clues"].contains(&key)
    })
}

fn with_id(record: Result<Record, ReadError>, id: Option<Id>) -> Result<Record, ReadError> {
    match record {
        Ok(record) => Ok(record.with_id(id)),
        Err(error) => Err(error.with_id(id)),
    }
}
