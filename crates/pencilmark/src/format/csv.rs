//! Tables with a column of puzzles.

use std::borrow::Cow;

/// A user's text, made safe to put in a CSV cell: what a spreadsheet would take for a formula gets
/// an apostrophe in front. Quoting is left to the CSV writer.
///
/// ```
/// use pencilmark::format::csv_cell;
///
/// assert_eq!(csv_cell("=1+1"), "'=1+1");
/// assert_eq!(csv_cell("daily-7"), "daily-7");
/// ```
pub fn csv_cell(text: &str) -> Cow<'_, str> {
    if is_formula(text) { format!("'{text}").into() } else { text.into() }
}

/// Apostrophes that are there already are looked past, so that reading can take exactly one off.
fn is_formula(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    bare.starts_with(['\t', '\r', '\n'])
        || bare.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}
