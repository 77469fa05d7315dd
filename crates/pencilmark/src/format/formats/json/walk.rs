//! The puzzles in a JSON value, however deep they lie.

use serde_json::value::RawValue;

use super::fields::Fields;
use super::places::Places;
use super::{beside, own, rows};
use crate::format::error::other_rules;
use crate::format::formats::keys::{self, Meaning};
use crate::format::formats::{fpuzzles, sides};
use crate::format::options::Hints;
use crate::format::recognise::pairs;
use crate::format::recognise::reading::{Found, Unwrap};
use crate::format::recognise::titles::Titles;
use crate::format::split::json::{syntax, too_deep};
use crate::format::split::tidy::plain;
use crate::format::{Format, Id, ReadError, Record, limits};
use crate::{Kind, Side};

/// With more boards than this, an object is a collection, and not one puzzle told in several ways.
const FORMS: usize = 4;

const NO_PUZZLE: &str = "expected a puzzle";

/// The puzzles in a value, with places counted from its start.
pub(crate) fn read(text: &str, hints: Hints, unwrap: Unwrap) -> Vec<Found> {
    let found = Walk::new(text, hints, unwrap).top();
    if text.is_ascii() && !text.contains('\'') || found.iter().any(|found| found.record.is_ok()) {
        return found;
    }
    // JSON that has been through a word processor or Python's `print` has its own spelling put
    // back.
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
    let found = Walk::new(text, hints, unwrap).object(fields, Above::top(&Titles::default()));
    (!found.is_empty() && found.iter().all(|found| found.record.is_ok())).then_some(found)
}

struct Walk<'a> {
    text: &'a str,
    places: Places<'a>,
    hints: Hints,
    unwrap: Unwrap,
}

/// What the objects round a value say of it.
#[derive(Clone, Copy)]
struct Above<'a> {
    titles: &'a Titles,
    /// Whether its key calls it a puzzle, so that it is an error if it is none.
    is_meant: bool,
    depth: usize,
}

impl<'a> Above<'a> {
    fn top(titles: &'a Titles) -> Self {
        Self { titles, is_meant: true, depth: 0 }
    }

    fn inside(self, is_meant: bool) -> Self {
        Self { is_meant, depth: self.depth + 1, ..self }
    }
}

/// Some puzzles, and the values that held them.
#[derive(Default)]
struct Held<'a> {
    found: Vec<Found>,
    values: Vec<&'a str>,
}

impl<'a> Walk<'a> {
    fn new(text: &'a str, hints: Hints, unwrap: Unwrap) -> Self {
        Self { text, places: Places::new(text), hints, unwrap }
    }

    fn top(&self) -> Vec<Found> {
        let found = self.value(self.text, Above::top(&Titles::default()));
        let cause = "expected the key \"kind\", or a puzzle under any key";
        if found.is_empty() { self.fault(ReadError::new(cause), self.text) } else { found }
    }

    fn fault(&self, error: ReadError, raw: &str) -> Vec<Found> {
        vec![self.places.found(Format::Json, Err(error), raw)]
    }

    fn value(&self, raw: &'a str, above: Above<'_>) -> Vec<Found> {
        if above.depth > limits::NESTING {
            return self.fault(too_deep(), raw);
        } else if let Some(grid) = rows::grid(raw) {
            return grid.map_or_else(|it| self.fault(it, raw), |it| self.wrapped(&it, raw, above));
        } else if raw.starts_with('{') {
            return match Fields::split(raw, raw) {
                Ok(fields) => self.object(fields, above),
                Err(error) => self.fault(syntax(&error), raw),
            };
        }
        // A list that stands alone may be Python's or NumPy's, which the stages read as text.
        match raw.starts_with('[').then(|| serde_json::from_str::<Vec<&RawValue>>(raw)) {
            Some(Ok(items)) if raw.contains('{') => {
                if let Some(rows) =
                    items.iter().map(|it| rows::row(it.get())).collect::<Option<Vec<_>>>()
                {
                    return self.wrapped(&rows.join("\n"), raw, above);
                }
                let above = above.inside(above.is_meant);
                items.iter().flat_map(|item| self.value(item.get(), above)).collect()
            }
            Some(Err(error)) if above.depth > 0 => self.fault(syntax(&error), raw),
            _ => keys::text(raw).map(|text| self.wrapped(&text, raw, above)).unwrap_or_default(),
        }
    }

    /// The puzzles in a text of any format, which stands for the part `raw`.
    fn wrapped(&self, text: &str, raw: &str, above: Above<'_>) -> Vec<Found> {
        if !above.is_meant && text.len() < 16 {
            return Vec::new();
        }
        let mut records = (self.unwrap)(text, above.titles.hints(self.hints.inside()));
        if records.is_empty() && above.is_meant {
            records.push(Err(ReadError::new(NO_PUZZLE)));
        } else if !above.is_meant && !records.iter().any(|record| is_no_accident(record, text)) {
            records.clear();
        }
        let found = |record: Result<_, _>| {
            self.places.found(Format::Json, record.map_err(ReadError::without_place), raw)
        };
        records.into_iter().map(found).collect()
    }

    fn object(&self, mut fields: Fields<'a>, above: Above<'_>) -> Vec<Found> {
        let raw = fields.record();
        let id = match fields.optional("id", |value| value.id()) {
            Ok(id) => id,
            Err(error) => return self.fault(error, raw),
        };
        // Pencilmark's own records say all their rules, so their other keys are no titles.
        let kind = fields.peek("kind").and_then(keys::text).map(|kind| kind.trim().parse::<Kind>());
        if let Some(Ok(kind)) = kind
            && let Some(record) = own::named(kind, &fields, self.hints)
        {
            return vec![self.places.found(Format::Json, with_id(record, id), raw)];
        }
        let mut titles = above.titles.clone();
        let is_text = |value: &str| value.trim_start_matches('[').starts_with('"');
        for (key, value) in fields.iter().filter(|(_, value)| is_text(value)) {
            keys::add_to(&mut titles, keys::meaning(key), || keys::text(value).unwrap_or_default());
        }
        let is_understood = !titles.are_idle() || fields.peek("kind").is_some_and(keys::is_plain);
        let mut found = match (kind, self.whole(&fields, &titles)) {
            (Some(Err(unknown)), _) if !is_understood => {
                self.fault(ReadError::new(unknown.to_string()), raw)
            }
            (_, Some((format, record))) => vec![self.places.found(format, record, raw)],
            (_, None) => self.parts(fields, Above { titles: &titles, ..above }),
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
        let has_squares =
            fields.peek("grid").is_some_and(|grid| grid.starts_with('[') && grid.contains('{'));
        if has_squares && !fields.has("kind") {
            return Some((Format::Fpuzzles, fpuzzles::read(fields.record(), self.hints)));
        }
        let record = own::unnamed(fields, titles.hints(self.hints))?.and_then(|record| {
            beside::require_fit(&record, fields, self.hints, self.unwrap)?;
            titles.apply(record, self.hints)
        });
        Some((Format::Json, record))
    }

    /// The puzzles under the keys of an object, with what the other keys say of them.
    fn parts(&self, mut fields: Fields<'a>, above: Above<'_>) -> Vec<Found> {
        let Held { mut found, mut values } =
            self.by_sides(&fields, above).unwrap_or_else(|| self.by_names(&fields, above));
        if found.len() <= FORMS.min(values.len()) && !fields.iter().any(|(key, _)| is_index(key)) {
            found = pairs::all_joined(found, self.hints);
            found.dedup_by(
                |a, b| matches!((&a.record, &b.record), (Ok(a), Ok(b)) if a.puzzle == b.puzzle),
            );
        }
        // What stands beside a whole record or an address is about its source, unless it names a
        // rule.
        let is_beside_grid =
            !values.iter().all(|value| value.contains('{') || value.contains("://"));
        values.sort_by_key(|value| value.as_ptr());
        let is_telling = |key: &str| match keys::meaning(key) {
            Meaning::Rule => true,
            Meaning::Solution | Meaning::Work => found.len() == 1,
            Meaning::Unknown => found.len() == 1 && is_beside_grid,
            _ => false,
        };
        let is_used =
            |value: &str| values.binary_search_by_key(&value.as_ptr(), |it| it.as_ptr()).is_ok();
        fields.retain(|key, value| !is_used(value) && is_telling(key));
        let finish = |record: Record| {
            let id = record.id.clone();
            let record = beside::applied(record, fields.clone(), self.hints, self.unwrap);
            let record = record.and_then(|record| {
                above.titles.apply(record, self.hints).map_err(ReadError::without_place)
            });
            record.or_else(|error| {
                self.places.found(Format::Json, Err(error.with_id(id)), fields.record()).record
            })
        };
        found.into_iter().map(|it| Found { record: it.record.and_then(finish), ..it }).collect()
    }

    /// Skyscrapers, if there is a key for each side. A grid beside them is its given towers.
    fn by_sides(&self, fields: &Fields<'a>, above: Above<'_>) -> Option<Held<'a>> {
        let sides = fields.iter().filter(|(_, value)| value.starts_with(['[', '"']));
        let sides = sides.filter_map(|(key, value)| Some((sides::of_key(key)?, value)));
        (sides.clone().count() == Side::ALL.len()).then_some(())?;
        let givens = fields.iter().find(|(key, _)| keys::meaning(key) == Meaning::Puzzle);
        let line =
            |(key, value): (&str, &str)| format!("{key}: {}\n", value.replace(['\n', '\r'], " "));
        let mut text: String = sides.clone().map(line).collect();
        text.extend(givens.and_then(|(_, value)| keys::text(value)));
        let mut found = self.wrapped(&text, fields.record(), above.inside(true));
        if found.len() > 1 {
            found = self
                .fault(other_rules("the grid does not fit the clues beside it"), fields.record());
        }
        Some(Held { found, values: sides.chain(givens).map(|(_, value)| value).collect() })
    }

    /// The puzzles under the likeliest keys that have any.
    fn by_names(&self, fields: &Fields<'a>, above: Above<'_>) -> Held<'a> {
        let under = |is_meant, wanted: &dyn Fn(&str) -> bool| {
            let values = fields.iter().filter(|(key, _)| wanted(key)).map(|(_, value)| value);
            let found = values.map(|value| (self.value(value, above.inside(is_meant)), value));
            let (found, values): (Vec<_>, Vec<_>) =
                found.filter(|(found, _)| !found.is_empty()).unzip();
            (!values.is_empty()).then(|| Held { found: found.concat(), values })
        };
        // A `"question"` may be only the words that ask, with the board under another key.
        let is_words = |found: &Found| {
            found.record.as_ref().is_err_and(|it| it.reason().starts_with(NO_PUZZLE))
        };
        let mut named = keys::PUZZLES
            .iter()
            .filter_map(|name| under(true, &|key| key.eq_ignore_ascii_case(name)));
        let is_list =
            above.is_meant && above.depth > 0 && fields.iter().all(|(key, _)| is_index(key));
        let unnamed = || under(is_list, &|key| keys::meaning(key) == Meaning::Unknown);
        // Of the results of `solve`, only a Sudoku's is a whole puzzle.
        let is_sudoku =
            |found: &Found| found.record.as_ref().is_ok_and(|it| it.puzzle.kind() == Kind::Sudoku);
        let solutions =
            || under(false, &|key| keys::meaning(key) == Meaning::Solution && fields.has("status"));
        let solutions = || solutions().filter(|held| held.found.iter().all(is_sudoku));
        let has_board = |held: &Held<'_>| !held.found.iter().all(is_words);
        named
            .clone()
            .find(has_board)
            .or_else(unnamed)
            .or_else(|| named.next())
            .or_else(solutions)
            .unwrap_or_default()
    }
}

fn is_index(key: &str) -> bool {
    key.starts_with(|first: char| first.is_ascii_digit())
}

/// Whether what was read under a key that says nothing is a puzzle, sound or damaged, and not a
/// date, a name or a list of scores.
fn is_no_accident(record: &Result<Record, ReadError>, text: &str) -> bool {
    let cells = text.bytes().filter(|byte| byte.is_ascii_digit() || *byte == b'.').count();
    match record {
        Ok(record) => record.puzzle.layout().numbers.values().len() >= 16,
        // An address of a puzzle may name a rule that was not read.
        Err(error) if text.contains("://") => !error.remedies().is_empty() || text.contains("/p?"),
        Err(_) => {
            cells >= 60
                && (cells == text.len() || text.starts_with("[[") || text.starts_with("[ ["))
        }
    }
}

fn with_id(record: Result<Record, ReadError>, id: Option<Id>) -> Result<Record, ReadError> {
    match record {
        Ok(record) => Ok(record.with_id(id)),
        Err(error) => Err(error.with_id(id)),
    }
}
