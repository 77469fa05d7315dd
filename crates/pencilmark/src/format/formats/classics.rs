//! The hot path: lines that are one 9x9 Sudoku each. It declines any line of which the stages might
//! make something else.

use memchr::memchr2;

use crate::Classic;
use crate::format::recognise::rules::mentioned;
use crate::format::split::window::Window;

/// No field shorter than this is taken for a second board.
const SHORT: usize = 78;

/// Whether a short label comes before the puzzle on a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Label {
    Never,
    Perhaps,
    Always,
}

/// Takes lines until `classics` holds `most`.
pub(crate) fn take(window: &mut Window, classics: &mut Vec<Classic>, most: usize, labelled: Label) {
    let (bytes, before) = (window.bytes(), classics.len());
    let mut rest = bytes;
    while classics.len() < most {
        let Some((classic, after)) = split(rest, labelled) else { break };
        if classics.capacity() == 0 {
            classics.reserve(most.min(rest.len() / (rest.len() - after.len())));
        }
        classics.push(classic);
        rest = after;
    }
    if classics.len() > before {
        window.consume_lines(bytes.len() - rest.len(), classics.len() - before);
    }
}

/// The puzzle that starts a whole line, and the text after that line.
#[inline(always)]
pub(crate) fn split(bytes: &[u8], labelled: Label) -> Option<(Classic, &[u8])> {
    if labelled != Label::Always
        && let Some(found) = split_bare(bytes)
    {
        return Some(found);
    }
    let length = bytes.iter().take(15).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let bytes = match bytes.split_at(length) {
        (label, [b',' | b' ' | b'\t' | b';', rest @ ..])
            if labelled != Label::Never && length > 0 && is_idle(label) =>
        {
            rest
        }
        _ if labelled == Label::Always => return None,
        _ => bytes,
    };
    split_bare(bytes.strip_prefix(b"\"").unwrap_or(bytes))
}

#[inline(always)]
fn split_bare(bytes: &[u8]) -> Option<(Classic, &[u8])> {
    let (cells, rest) = bytes.split_first_chunk::<81>()?;
    let classic = Classic::from_line(cells)?;
    let end = match rest.first()? {
        b'\n' | b'\r' => rest,
        b',' | b' ' | b'\t' | b';' | b':' | b'"' => {
            let (tail, end) = rest.split_at(memchr2(b'\n', b'\r', rest)?);
            adds_nothing(cells, tail).then_some(end)?
        }
        _ => return None,
    };
    let after = match end {
        [b'\r', b'\n', after @ ..] | [_, after @ ..] => after,
        [] => return None,
    };
    Some((classic, after))
}

/// Whether the rest of a puzzle's line is at most its solution, and words that name no rule.
fn adds_nothing(cells: &[u8; 81], tail: &[u8]) -> bool {
    let gap = tail.iter().take_while(|byte| b", \t;:\"".contains(byte)).count();
    match tail[gap..].split_first_chunk() {
        Some((second, rest)) if has_boxes(second) => !is_full(cells) && is_idle(rest),
        _ => is_idle(tail),
    }
}

fn is_idle(text: &[u8]) -> bool {
    let is_short = text.len() < SHORT
        || text.split(|byte| b", \t;".contains(byte)).all(|field| field.len() < SHORT);
    is_short && (!text.iter().any(u8::is_ascii_alphabetic) || mentioned(text).is_none())
}

fn is_full(cells: &[u8; 81]) -> bool {
    cells.iter().fold(true, |is_full, cell| is_full & matches!(cell, b'1'..=b'9'))
}

/// Whether a grid is full, and each of its boxes adds up as a solution's does.
fn has_boxes(cells: &[u8; 81]) -> bool {
    let adds_up = |band: &[u8; 27]| {
        let columns: [u8; 9] =
            std::array::from_fn(|i| (band[i] & 15) + (band[i + 9] & 15) + (band[i + 18] & 15));
        columns.as_chunks().0.iter().fold(true, |all, [a, b, c]| all & (a + b + c == 45))
    };
    is_full(cells) && cells.as_chunks().0.iter().all(adds_up)
}
