//! What the name of a rule does to a puzzle.

use crate::ground::grid::cells;
use crate::kinds::variant::constraints::cage::Cage;
use crate::kinds::variant::constraints::disjoint::Disjoint;
use crate::kinds::variant::constraints::moves::{AntiKing, AntiKnight};
use crate::kinds::variant::constraints::nonconsecutive::Nonconsecutive;
use crate::{Cell, Constraint, Puzzle, Variant};

/// Names that only tell of what must be drawn, each with the types of constraint that it may mean.
const DRAWN: [(&str, &str); 13] = [
    ("killer cage", "cage arithmetic littlekiller"),
    ("kenken calcudoku mathdoku kendoku", "arithmetic"),
    ("futoshiki unequal greaterthan inequalit", "greater difference"),
    ("kropki consecutive", "difference ratio"),
    ("consecutive", "nonconsecutive renban"),
    ("thermo thermometer", "thermo"),
    ("whisper whispers", "whisper"),
    ("evenodd oddeven parity", "odd even"),
    ("fortress", "maximum minimum"),
    ("quadruple", "quad"),
    ("knight chess", "antiknight"),
    ("chess", "antiking"),
    ("diagonal x", "diagonal littlekiller"),
];

/// The puzzle with the rule of this name, if it has that rule or the name is all that it takes.
pub(crate) fn with_rule(puzzle: &Puzzle, rule: &str) -> Option<Puzzle> {
    let (square, constraints) = match puzzle {
        Puzzle::Sudoku(sudoku) => (sudoku.latin(), &[][..]),
        Puzzle::Variant(variant) => (variant.square(), variant.constraints()),
        // Every Hitori has a rule about its neighbours and its white region.
        Puzzle::Hitori(_)
            if ["adjacent", "orthogonally", "region", "diagonal", "constraint"].contains(&rule) =>
        {
            return Some(puzzle.clone());
        }
        _ => return None,
    };
    let is_in = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let is_meant = |it: &Constraint| {
        it.name() == rule
            || DRAWN.iter().any(|(names, types)| is_in(names, rule) && is_in(types, it.name()))
    };
    let is_general =
        is_in("constraint variant adjacent orthogonally region", rule) && !constraints.is_empty();
    let is_jigsaw =
        is_in("jigsaw irregular squiggly region", rule) && square.houses().jigsaw().is_some();
    if is_general || is_jigsaw || constraints.iter().any(is_meant) {
        return Some(puzzle.clone());
    }
    let added: Vec<Constraint> = match (rule, puzzle) {
        ("diagonal" | "x", Puzzle::Sudoku(sudoku)) => {
            return Some(sudoku.clone().with_diagonal(true).into());
        }
        ("diagonal" | "x", _) => {
            return Variant::new(square.clone().with_diagonals(true), constraints.into())
                .ok()
                .map(Into::into);
        }
        ("antiknight", _) => vec![AntiKnight {}.into()],
        ("antiking", _) => vec![AntiKing {}.into()],
        ("nonconsecutive", _) => vec![Nonconsecutive {}.into()],
        ("disjoint", _) => vec![Disjoint {}.into()],
        ("miracle", _) if constraints.is_empty() => {
            vec![AntiKnight {}.into(), AntiKing {}.into(), Nonconsecutive {}.into()]
        }
        ("windoku" | "hyper", _) if square.size() == 9 => {
            windows().filter(|window| !constraints.contains(window)).collect()
        }
        _ => return None,
    };
    Variant::new(square.clone(), [constraints, &added].concat()).ok().map(Into::into)
}

/// The four extra boxes of a Windoku.
pub(crate) fn windows() -> impl Iterator<Item = Constraint> {
    cells(2, 2).map(|window| {
        let cell = |cell: Cell| {
            Cell::new(1 + 4 * window.row() + cell.row(), 1 + 4 * window.column() + cell.column())
        };
        Cage { cells: cells(3, 3).map(cell).collect(), sum: None }.into()
    })
}
