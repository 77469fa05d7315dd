//! Which markings can share a board without hiding one another, or seeming to be one.

use std::collections::BTreeMap;

use crate::Cell;
use crate::shared::marking::{End, Forks, Line, Marking, Pen, Spot, Symbol, step};

/// Takes the symbols from each marking that would clash with an earlier one, or with itself, so
/// that it is listed in words.
pub(crate) fn settle(markings: &mut [Marking]) {
    let (mut taken, mut clashing) = (BTreeMap::new(), Vec::new());
    for (number, marking) in markings.iter().enumerate() {
        let mut own = BTreeMap::new();
        let symbols = marking.symbols.iter().enumerate();
        let mut wanted = symbols.flat_map(|(at, symbol)| claims(symbol, number, at));
        let is_free = wanted.all(|(place, holder)| {
            *taken.get(&place).unwrap_or_else(|| own.entry(place).or_insert(holder)) == holder
        });
        if is_free { taken.extend(own) } else { clashing.push(number) }
    }
    clashing.into_iter().for_each(|number| markings[number].symbols.clear());
}

/// A part of the board that has room for one thing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Cage(Cell),
    Ground(Cell),
    Frame(Cell),
    Initial(Cell),
    Letter(Cell),
    Bulb(Cell),
    Spot(Spot),
    Wedge([Cell; 2]),
    /// From a cell to the next. A narrow line can be seen on top of a wide one.
    Step {
        cells: [Cell; 2],
        wide: bool,
    },
    /// One of the four ways through a cell. Lines of one pen may cross only if both run straight.
    Through {
        cell: Cell,
        pen: Pen,
        way: (i32, i32),
    },
}

/// Two claims to a place agree if their holders are equal.
#[derive(Clone, Copy, PartialEq)]
enum Holder<'a> {
    Symbol(&'a Symbol),
    /// A marking by its number, and a place in its symbols or along its line.
    Marking(usize, usize),
    /// Any line that has come by these cells.
    Stem(Pen, &'a [Cell]),
    Pen(Pen),
}

/// For the symbol at `index` in marking `number`.
fn claims(symbol: &Symbol, number: usize, index: usize) -> Vec<(Place, Holder<'_>)> {
    let places = match *symbol {
        Symbol::Line(ref line) => return line_claims(line, number),
        Symbol::Cage { ref cells, .. } => cells.iter().map(|&cell| Place::Cage(cell)).collect(),
        Symbol::Shade(_) | Symbol::Pointer { .. } => Vec::new(),
        Symbol::Disc(cell) | Symbol::Block(cell) => vec![Place::Ground(cell)],
        Symbol::Ring([first, last]) => {
            let middle =
                Cell::new((first.row() + last.row()) / 2, (first.column() + last.column()) / 2);
            [first, middle, last].map(Place::Frame).into()
        }
        Symbol::Diamond(cell) => vec![Place::Frame(cell)],
        Symbol::Badge { at, .. } => vec![Place::Spot(at)],
        Symbol::Sign(cells) => vec![Place::Spot(Spot::midway(cells))],
        Symbol::Wedge { cells, .. } => vec![Place::Wedge(cells)],
        Symbol::Initial(cell, _) => vec![Place::Initial(cell)],
        Symbol::Twins(cells) => cells.map(Place::Letter).into(),
    };
    // Two equal numbers outside the grid may point different ways, and equal twins get two letters.
    let holder = match symbol {
        Symbol::Badge { .. } | Symbol::Twins(_) => Holder::Marking(number, index),
        _ => Holder::Symbol(symbol),
    };
    places.into_iter().map(|place| (place, holder)).collect()
}

fn line_claims(line: &Line, number: usize) -> Vec<(Place, Holder<'_>)> {
    const WAYS: [(i32, i32); 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];
    let (cells, pen) = (&line.cells, line.pen);
    let holder = |at: usize| match line.forks {
        Forks::Nowhere => Holder::Marking(number, at),
        Forks::FromStart => Holder::Stem(pen, &cells[..=at]),
        Forks::Anywhere => Holder::Pen(pen),
    };
    let mut claims = Vec::new();
    for at in 1..cells.len() {
        let (before, cell) = (cells[at - 1], cells[at]);
        let [low, high] = [before.min(cell), before.max(cell)];
        claims.push((Place::Step { cells: [low, high], wide: pen.is_wide() }, holder(at)));
        let next = cells.get(at + 1).or((line.ends[1] == End::Joined).then(|| &cells[1]));
        if let Some(&next) = next {
            let bends = step(before, cell) != step(cell, next);
            let ways = WAYS.into_iter().filter(|&way| bends || way == step(low, high));
            claims.extend(ways.map(|way| (Place::Through { cell, pen, way }, holder(at))));
        }
    }
    // A bulb on the stem of another line would seem to be that line's.
    if line.ends[0] == End::Bulb {
        claims.push((Place::Bulb(cells[0]), holder(0)));
        claims.extend(cells[1..].iter().map(|&cell| (Place::Bulb(cell), Holder::Pen(Pen::Wide))));
    }
    claims
}
