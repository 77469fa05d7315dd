//! The constraints under a text board: a map of the cages, and a list of the rest.
//!
//! The map is a board of its own, since the walls of the first are those of the boxes.

use super::walls::Walls;
use crate::shared::marking::Symbol;
use crate::{Cell, Layout};

pub(super) fn legend(layout: &Layout, ascii: bool) -> Vec<String> {
    let spelled = |text: &str| match ascii {
        true => text.replace('×', "x").replace('÷', "/").replace('–', "-"),
        false => text.to_owned(),
    };
    let (mut cages, mut list) = (Vec::new(), Vec::new());
    for marking in &layout.markings {
        match &marking.symbols[..] {
            [Symbol::Cage { cells, label, .. }] => cages.push((&cells[..], spelled(label))),
            _ => list.push(spelled(&marking.words())),
        }
    }
    let mut lines = if cages.is_empty() { Vec::new() } else { map(layout, &cages, ascii) };
    lines.append(&mut list);
    lines
}

/// Each label is in the first cell of its cage, and a cell that is in no cage has a dot.
fn map(layout: &Layout, cages: &[(&[Cell], String)], ascii: bool) -> Vec<String> {
    let mut areas = layout.numbers.map(|_| 0);
    for (number, (cells, _)) in (1..).zip(cages) {
        cells.iter().for_each(|&cell| areas.set(cell, number));
    }
    let (rows, columns) = (areas.rows(), areas.columns());
    let width = cages.iter().map(|(_, label)| label.chars().count()).fold(3, usize::max);
    let text = |cell: Cell| match cages.iter().find(|(cells, _)| cells[0] == cell) {
        Some((_, label)) => format!("{label:width$}"),
        None => format!("{:^width$}", if areas[cell] == 0 { "." } else { "" }),
    };
    let walls = Walls::round(areas.clone(), ascii).with_every_gap();
    let mut lines = vec!["Cages:".to_owned()];
    for row in 0..rows {
        let mut line = String::new();
        for column in 0..columns {
            line.extend(walls.before(row, column));
            line += &text(Cell::new(row, column));
        }
        line.extend(walls.before(row, columns));
        lines.extend([walls.rule(row, width), line]);
    }
    lines.push(walls.rule(rows, width));
    lines
}
