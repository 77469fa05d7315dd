//! What `scan` says, in each form.

use pencilmark::ask::Scanned;
use pencilmark::{Clue, Drawing, Scan, Style, Verdict};

use super::teaching::marked;
use super::words::joined;

pub(crate) fn doubts(scan: &Scan) -> Option<String> {
    (!scan.doubtful.is_empty()).then(|| format!("{} may be misread", joined(&scan.doubtful, ", ")))
}

/// The verdict, the puzzle, and if the player has begun it, their board.
pub(crate) fn text(Scanned { scan, verdict, .. }: &Scanned, style: Style) -> String {
    let doubtful = scan.doubtful.iter().filter_map(|place| match place {
        Clue::Given(cell) => Some(*cell),
        _ => None,
    });
    let board = marked(Drawing::new(&scan.puzzle).with_style(style), doubtful);
    let mut text = match verdict {
        Verdict::None(reason) => format!("{}: {reason}\n{board}", verdict.status()),
        _ => format!("{}\n{board}", verdict.status()),
    };
    if scan.entries.values().iter().any(|&entry| entry != 0) {
        text += &format!("with the player's entries:\n{}", board.with_answer(&scan.entries));
    }
    text + &doubts(scan).map(|doubts| doubts + "\n").unwrap_or_default()
}

/// The cells of its row in a table.
pub(super) fn cells(scan: &Scan) -> Vec<String> {
    vec![scan.puzzle.to_line(), scan.entries.to_line(), joined(&scan.doubtful, "; ")]
}
