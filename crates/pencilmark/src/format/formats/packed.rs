//! What f-puzzles and SudokuPad share: JSON that lz-string has packed into an address, and the
//! words and the solution that a setter stores beside the puzzle.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;

use crate::Grid;
use crate::format::error::{other_rules, quoted};
use crate::format::options::Hints;
use crate::format::recognise::additions::with_rule;
use crate::format::recognise::rules::{mentioned, require_fit};
use crate::format::recognise::titles::Titles;
use crate::format::record::is_proper;
use crate::format::split::tidy::tidy;
use crate::format::unwritable::{Unwritable, lacks};
use crate::format::{ReadError, Record, limits};

/// The object that is packed at the start of `data`. The packing marks its own end.
pub(super) fn unpack(data: &str, site: &str) -> Result<String, ReadError> {
    let symbol = |byte: u8| match byte {
        b' ' => Some('+'),
        b'-' => Some('/'),
        _ => (byte.is_ascii_alphanumeric() || b"+/".contains(&byte)).then_some(byte.into()),
    };
    let (base64, most): (String, _) =
        (percent_decode_str(data).map_while(symbol).collect(), limits::ADDRESS);
    if base64.len() > most {
        return Err(ReadError::new(format!("this address is past the limit of {most} characters")));
    }
    let units = lz_str::decompress_from_base64(&base64).filter(|units| units.len() <= limits::LINE);
    let text = units.map(|units| String::from_utf16_lossy(&units));
    text.filter(|text| text.trim_end().ends_with('}')).ok_or_else(|| damaged(site))
}

pub(super) fn damaged(site: &str) -> ReadError {
    ReadError::new(format!("this {site} address is damaged or cut short"))
}

/// Percent-encoded, since sites turn a `+` into a space and squeeze a `//`.
pub(super) fn pack(json: &str) -> Result<String, Unwritable> {
    let (base64, most) = (lz_str::compress_to_base64(json), limits::ADDRESS);
    match base64.trim_end_matches('=') {
        data if data.len() > most => Err(lacks(format_args!("more than {most} characters"))),
        data => Ok(utf8_percent_encode(data, NON_ALPHANUMERIC).to_string()),
    }
}

/// Whether a key's value turns a rule on.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => ["true", "1"].contains(&text.as_str()),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

/// The items of a list. Anything else has none.
pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A number that may be missing, or be written as `"3"` or `3.0`. The error is what stands there.
pub(super) fn number(value: &Value) -> Result<Option<u32>, String> {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match text.trim().trim_end_matches(".0") {
        "" | "null" => Ok(None),
        digits => digits.parse().map(Some).map_err(|_| quoted(&text)),
    }
}

/// The name and the text of a note that is stored as a cage's value, such as `title: Pressed`.
pub(super) fn note(cage: &Value) -> Option<(&str, &str)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    (name.len() > 3 && name.bytes().all(|it| it.is_ascii_lowercase())).then(|| (name, text.trim()))
}

/// All that speaks for a rule which was not read.
#[derive(Default)]
pub(super) struct Evidence {
    /// What is surely such a rule.
    pub(super) unread: Vec<String>,
    /// What may be one, or may be an ornament.
    pub(super) ornament: Option<&'static str>,
    pub(super) title: String,
    pub(super) rules: String,
    pub(super) solution: Vec<u16>,
}

impl Evidence {
    pub(super) fn add_rule(&mut self, name: &str) {
        self.unread.push(format!("the rule {} was not read", quoted(name)));
    }

    pub(super) fn add_drawing(&mut self, name: &str) {
        self.unread.push(format!("the drawing {} may stand for a rule", quoted(name)));
    }

    pub(super) fn add_note(&mut self, name: &str, value: &Value) {
        let text = || value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let digit = |value: &Value| number(value).ok().flatten()?.try_into().ok();
        match (name, value) {
            (_, Value::Null) => {}
            ("title", _) => self.title = text(),
            ("rules" | "ruleset", _) => self.rules += &text(),
            ("solution", Value::String(text)) => {
                self.solution = text.chars().map(|it| it.to_digit(10).unwrap_or(0) as u16).collect()
            }
            ("solution", _) => {
                self.solution = items(value).iter().map(|it| digit(it).unwrap_or(0)).collect()
            }
            ("author", _) => {}
            _ if is_set(value) => self.add_rule(name),
            _ => {}
        }
    }

    /// Refuses what is surely unread, unless the reader was told that there is no other rule.
    pub(super) fn require_all_read(&self, hints: Hints) -> Result<(), ReadError> {
        match self.unread.is_empty() || hints.no_other_rules {
            true => Ok(()),
            false => Err(other_rules(self.unread[..self.unread.len().min(4)].join("; "))),
        }
    }

    /// The record, unless the rest of the evidence shows that it lacks a rule.
    pub(super) fn confirm(self, record: Record, hints: Hints) -> Result<Record, ReadError> {
        if hints.no_other_rules {
            return Ok(record);
        }
        let (puzzle, size) = (&record.puzzle, self.solution.len().isqrt());
        if let Ok(solution) = Grid::new(size, size, self.solution) {
            require_fit(&solution, puzzle)?;
        }
        if let Some(name) = self.ornament.filter(|_| !is_proper(puzzle)) {
            return Err(other_rules(format_args!("the {name} may stand for a rule")));
        }
        let mut titles = Titles::default();
        titles.add_remark(&tidy(&self.title));
        if !self.rules.is_empty() && self.rules != puzzle.layout().rules {
            let rules = tidy(&self.rules);
            titles.add_ruleset(&rules);
            // The first rule that is told may be one that was read, and a later one not.
            let is_lacking = |sentence: &&str| {
                let rule = mentioned(sentence.as_bytes()).filter(|&rule| rule != "region");
                rule.is_some_and(|rule| with_rule(puzzle, rule).as_ref() != Some(puzzle))
            };
            titles.add_remark(rules.split('.').take(64).find(is_lacking).unwrap_or_default());
        }
        titles.apply(record, hints)
    }
}
