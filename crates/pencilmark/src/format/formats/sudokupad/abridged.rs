//! SudokuPad's abridged JSON, such as `{ce:[[,{v:4}]],ca:[{unique:t,v:'title: A',c:187BCD}]}`.

use serde_json::Value;

/// The short keys that matter to the rules, or to a message.
const KEYS: [(&str, &str); 12] = [
    ("a", "arrows"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("d", "duration"),
    ("l", "lines"),
    ("o", "overlays"),
    ("re", "regions"),
    ("t", "title"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
];

/// Its value, with the keys in full. It may also be plain JSON.
pub(super) fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&expanded(text))).ok()
}

fn expanded(mut rest: &str) -> String {
    let mut json = String::new();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' | '"' => string(rest, first, &mut json),
            '{' | '}' | '[' | ']' | ',' | ':' => {
                json.push(first);
                // An item that is left out is an empty object.
                if ["[,", ",,", ",]"].iter().any(|gap| rest.starts_with(gap)) {
                    json.push_str("{}");
                }
                1
            }
            _ => bare(rest, &mut json),
        };
        rest = &rest[length..];
    }
    json
}

/// Adds the string at the start of `text`, and gives its length there.
fn string(text: &str, quote: char, json: &mut String) -> usize {
    let mut characters = text.char_indices().skip(1);
    json.push('"');
    while let Some((index, character)) = characters.next() {
        match character {
            _ if character == quote => {
                json.push('"');
                return index + 1;
            }
            '\\' => match characters.next() {
                Some((_, '\'')) => json.push('\''),
                next => json.extend([character].into_iter().chain(next.map(|(_, next)| next))),
            },
            '"' => json.push_str("\\\""),
            _ => json.push(character),
        }
    }
    text.len()
}

/// The same for a key, a number, a boolean or a colour.
fn bare(text: &str, json: &mut String) -> usize {
    let length = text.find(['{', '}', '[', ']', ',', ':', '\'', '"']).unwrap_or(text.len());
    let value = match text[..length].trim() {
        "" => return length,
        key if text[length..].starts_with(':') => {
            KEYS.iter().find(|known| known.0 == key).map_or(key, |known| known.1).into()
        }
        "t" => true.into(),
        "f" => false.into(),
        word => serde_json::from_str(word).unwrap_or_else(|_| Value::from(word)),
    };
    json.push_str(&value.to_string());
    length
}
