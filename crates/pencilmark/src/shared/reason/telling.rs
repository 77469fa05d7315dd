//! The shape of a step's text: short sentences, and a line for each link of a chain.

/// The most words in a sentence.
const MOST_WORDS: usize = 45;

/// The most cells that a conclusion lists in one clause.
pub(crate) const CELLS_IN_A_CLAUSE: usize = 12;

/// Where a sentence can be ended, and how the next then starts. The best places come first.
const JOINTS: [(&str, &str); 4] =
    [(", so ", ". So "), (": ", ". "), ("; ", ". "), (", and ", ". ")];

/// The same text, with each sentence that is too long ended at a joint between its clauses.
pub(crate) fn in_short_sentences(text: String) -> String {
    if text.bytes().filter(|&byte| byte == b' ').count() < MOST_WORDS {
        return text;
    }
    let sentences = |line: &str| line.split(". ").map(shortened).collect::<Vec<_>>().join(". ");
    text.split('\n').map(sentences).collect::<Vec<_>>().join("\n")
}

fn shortened(sentence: &str) -> String {
    let middle = sentence.len() / 2;
    let halves = |&(joint, start): &(&str, &str)| {
        let places = sentence.match_indices(joint).map(|(at, _)| at);
        let at = places.min_by_key(|at| at.abs_diff(middle))?;
        let rest = format!("{}{}", &start[2..], &sentence[at + joint.len()..]);
        Some(format!("{}. {}", shortened(&sentence[..at]), shortened(&capitalised(rest))))
    };
    let is_long = sentence.split_whitespace().count() > MOST_WORDS;
    JOINTS.iter().filter(|_| is_long).find_map(halves).unwrap_or_else(|| sentence.to_owned())
}

/// A cell's name, such as `r1c2`, stays as it is.
fn capitalised(mut text: String) -> String {
    if text.get(..2).is_some_and(|start| start.bytes().all(|byte| byte.is_ascii_lowercase())) {
        text[..1].make_ascii_uppercase();
    }
    text
}

/// `A`, `A, and B`, `A; B; C`.
pub(crate) fn clauses(clauses: impl IntoIterator<Item = String>) -> String {
    let clauses = Vec::from_iter(clauses);
    clauses.join(if clauses.len() > 2 { "; " } else { ", and " })
}

/// Each item on a new line, after its number. The further lines of an item are indented.
pub(crate) fn numbered(items: impl IntoIterator<Item = String>) -> String {
    let line = |(item, number): (String, usize)| format!("\n({number}) {}", indented(&item));
    items.into_iter().zip(1..).map(line).collect()
}

pub(crate) fn indented(text: &str) -> String {
    text.replace('\n', "\n    ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_sentence_is_ended_between_clauses_and_loses_no_word() {
        let clause = ["r1c1"; 30].join(" ");
        let long = format!("Short, so kept. {clause}, so {clause}, and row {clause}.\nNext: line.");
        let short = format!("Short, so kept. {clause}. So {clause}. Row {clause}.\nNext: line.");
        assert_eq!(in_short_sentences(long), short);
    }
}
