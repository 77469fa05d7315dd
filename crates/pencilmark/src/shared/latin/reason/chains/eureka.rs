//! Chains in Eureka notation, in which `=` is a strong link and `-` a weak one:
//! `(5)r1c1=(5)r1c4-(5=7)r3c4 => r3c1<>7`.

use super::names::{ALTERNATING_CYCLE, X_CYCLE, XY_CYCLE};
use crate::{Candidate, Cause, Cell, Chain, Link, Premises, Step};

/// Whether the two ends of an alternating chain are weakly linked, so that it closes. Where the
/// technique's name does not say so, the step cites the house or the cell of that link.
pub(super) fn is_loop(step: &Step) -> bool {
    let Premises { covers, cells, chains, .. } = &step.premises;
    matches!(step.technique, X_CYCLE | XY_CYCLE | ALTERNATING_CYCLE)
        || chains.len() == 1 && covers.len() + cells.len() == 1
}

/// The cases are separated by `||`. A chain with other steps inside it has no such form.
pub(super) fn eureka(step: &Step) -> Option<String> {
    let (chains, sets) = (&step.premises.chains, &step.premises.sets);
    let mut links = chains.iter().flat_map(|chain| &chain.links);
    if links.any(|link| matches!(link.cause, Cause::Step(_))) {
        return None;
    }
    let cases: Vec<String> = chains.iter().map(|chain| net(chain, sets)).collect();
    let argument = if is_loop(step) { format!("{}-loop", cases[0]) } else { cases.join(" || ") };
    let placed = step.place.iter().map(|Candidate { cell, value }| format!("{cell}={value}"));
    let removed = step.remove.iter().map(|Candidate { cell, value }| format!("{cell}<>{value}"));
    Some(format!("{argument} => {}", placed.chain(removed).collect::<Vec<_>>().join(",")))
}

/// Where a chain branches, each branch starts again after a `;`, from all that it rests on.
fn net(chain: &Chain, sets: &[Vec<Cell>]) -> String {
    let (mut text, links) = (String::new(), &chain.links);
    for (place, link) in links.iter().enumerate() {
        let parents: Vec<&Link> = link.from.iter().filter_map(|&from| links.get(from)).collect();
        let goes_on = place > 0 && link.from == [place - 1];
        if place > 0 && !goes_on {
            text += ";";
            text += &parents.iter().map(|parent| node(parent)).collect::<Vec<_>>().join("|");
        }
        // Both ends of a link within one cell or one set are written as one node.
        let shared = match link.cause {
            Cause::Cell if link.holds => Some(vec![link.candidate.cell]),
            Cause::Set(set) => sets.get(set).cloned(),
            _ => None,
        };
        match (shared, &parents[..]) {
            (Some(cells), [parent]) => {
                text.truncate(text.len().saturating_sub(node(parent).len()));
                let (from, to) = (parent.candidate.value, link.candidate.value);
                text += &format!("({from}={to}){}", group(&cells));
            }
            _ if place == 0 => text += &node(link),
            _ => text += &format!("{}{}", if link.holds { '=' } else { '-' }, node(link)),
        }
    }
    text
}

fn node(link: &Link) -> String {
    let cells: Vec<Cell> = link.candidates().map(|candidate| candidate.cell).collect();
    format!("({}){}", link.candidate.value, group(&cells))
}

/// `r1c245` or `r245c1` for cells in one line, and otherwise `r1c2,r2c1`.
fn group(cells: &[Cell]) -> String {
    let digits = |of: fn(Cell) -> usize| {
        let mut numbers: Vec<usize> = cells.iter().map(|&cell| of(cell) + 1).collect();
        numbers.dedup();
        let fit = numbers.iter().all(|&number| number < 10);
        fit.then(|| numbers.iter().map(usize::to_string).collect::<String>())
    };
    match (digits(Cell::row), digits(Cell::column)) {
        (Some(rows), Some(columns)) if rows.len() == 1 || columns.len() == 1 => {
            format!("r{rows}c{columns}")
        }
        _ => cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(","),
    }
}
