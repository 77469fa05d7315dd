//! Writing an ISS string. It starts with the size, by which a list of them is told apart.

use super::notation::{self, Relation, name, symbol};
use crate::format::formats::variants::types::*;
use crate::format::formats::variants::{
    STRAIGHT, are_beside, cell_at, corner, is_pill, lookout, parts, place, reversed, sorted,
    write_each,
};
use crate::format::unwritable::{Unwritable, joined, lacks};
use crate::shared::latin::{Houses, Latin};
use crate::{Cell, Constraint, Puzzle, Sudoku, Values};

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, Unwritable> {
    let (square, constraints) = parts(puzzle)?;
    let (size, houses) = (square.size(), square.houses());
    if size == 1 {
        return Err(lacks("a board of size 1"));
    }
    let mut text = format!(".Shape~{size}x{size}");
    let board = Board { size, houses, constraints };
    if !board.has_usual_boxes() {
        text += ".NoBoxes";
        if houses.has_regions() {
            let numbers = houses.region_numbers();
            let symbols = numbers.values().iter().map(|&region| symbol(region.into()));
            text += &format!(".Jigsaw~{}", symbols.collect::<String>());
        }
    }
    if houses.has_diagonals() {
        text += ".Diagonal~1.Diagonal~-1";
    }
    text += &givens(square)?;
    Ok(text + &write_each(constraints, |constraint| board.item(constraint))?.concat())
}

fn givens(square: &Latin) -> Result<String, Unwritable> {
    let (all, mut text) = (Values::up_to(square.size()), String::new());
    for (cell, given) in square.givens().iter() {
        let marks = square.candidates().map_or(all, |marks| marks[cell]);
        if given != 0 && !marks.contains(given) {
            return Err(lacks("a given that its pencil marks rule out"));
        } else if given != 0 {
            text += &digits(cell, [given].into_iter());
        } else if marks != all {
            text += &digits(cell, marks.iter());
        }
    }
    Ok(if text.is_empty() { text } else { format!(".{text}") })
}

fn digits(cell: Cell, digits: impl Iterator<Item = u8>) -> String {
    format!("~{}_{}", name(cell), joined(&digits.collect::<Vec<_>>(), "_"))
}

fn item(head: impl std::fmt::Display, cells: &[Cell]) -> String {
    cells.iter().fold(format!(".{head}"), |text, &cell| text + "~" + &name(cell))
}

/// A closed line goes on until every run of `width` cells has been on it.
fn unrolled(cells: &[Cell], closed: bool, width: usize) -> Vec<Cell> {
    let count = cells.len() + if closed { width - 1 } else { 0 };
    cells.iter().copied().cycle().take(count).collect()
}

struct Board<'a> {
    size: usize,
    houses: &'a Houses,
    constraints: &'a [Constraint],
}

impl Board<'_> {
    fn has_usual_boxes(&self) -> bool {
        let usual = Sudoku::default_box(self.size);
        usual.0 > 1 && self.houses.box_shape() == Some(usual)
    }

    fn item(&self, constraint: &Typed) -> Option<String> {
        let size = self.size;
        Some(match constraint {
            Typed::AntiKing(_) => ".AntiKing".into(),
            Typed::AntiKnight(_) => ".AntiKnight".into(),
            Typed::Nonconsecutive(_) => ".AntiConsecutive".into(),
            Typed::Disjoint(_) if self.has_usual_boxes() => ".DisjointSets".into(),
            Typed::Diagonal(it) if it.direction == Direction::Up => ".Diagonal~1".into(),
            Typed::Diagonal(_) => ".Diagonal~-1".into(),
            Typed::Negative(it) => self.negative(it)?.into(),
            Typed::Cage(Cage { cells, sum: None }) => item("AllDifferent", cells),
            Typed::Cage(Cage { cells, sum: Some(sum @ 1..) }) => {
                item(format_args!("Cage~{sum}"), cells)
            }
            Typed::Arithmetic(Arithmetic { cells, op: Some(Operation::Add), value }) => {
                sum(u32::try_from(*value).ok()?, cells)?
            }
            Typed::Arrow(Arrow { circle, cells }) if is_pill(circle) => match circle.len() {
                1 => item("Arrow", &[&circle[..], cells].concat()),
                length => item(format_args!("PillArrow~{length}"), &[&circle[..], cells].concat()),
            },
            Typed::Thermo(it) if it.slow => self.table("Pair", Relation::NotFalling, &it.cells)?,
            Typed::Thermo(it) => item("Thermo", &it.cells),
            Typed::Greater(it) if are_beside(&it.cells) => item("GreaterThan", &it.cells),
            Typed::Greater(it) => item("Thermo", &reversed(&it.cells)),
            Typed::Difference(it) => {
                self.mark(Relation::Difference(it.value.unwrap_or(1)), &it.cells)?
            }
            Typed::Ratio(it) => self.mark(Relation::Ratio(it.value.unwrap_or(2)), &it.cells)?,
            Typed::Xv(it) => self.mark(Relation::Sum(it.sum), &it.cells)?,
            Typed::Nabner(it) => self.table("PairX", Relation::Apart, &it.cells)?,
            Typed::Whisper(it) => {
                item(format_args!("Whisper~{}", it.gap(size)), &unrolled(&it.cells, it.closed, 2))
            }
            Typed::Entropic(it) if size == 9 => {
                item("Entropic", &unrolled(&it.cells, it.closed, 3))
            }
            Typed::Modular(it) => {
                let cells = unrolled(&it.cells, it.closed, it.modulus() as usize);
                item(format_args!("Modular~{}", it.modulus()), &cells)
            }
            Typed::RegionSum(it) => item("RegionSumLine", &self.opened(it)),
            Typed::Renban(it) => item("Renban", &it.cells),
            Typed::Between(it) => item("Between", &it.cells),
            Typed::Lockout(it) => item(format_args!("Lockout~{}", it.gap(size)), &it.cells),
            Typed::Palindrome(it) => item("Palindrome", &it.cells),
            Typed::Zipper(it) => item("Zipper", &it.cells),
            Typed::DoubleArrow(it) => item("DoubleArrow", &it.cells),
            Typed::Indexer(it) if it.axis == Axis::Row => item("Indexing~R", &it.cells),
            Typed::Indexer(it) => item("Indexing~C", &it.cells),
            Typed::Quad(it) => {
                format!(".Quad~{}~{}", name(corner(&it.cells)?), joined(&it.digits, "~"))
            }
            Typed::Clones(it) => {
                let pairs = it.cells.iter().zip(&it.copy).filter(|(a, b)| a != b);
                pairs.map(|(&a, &b)| item("SameValues~2", &[a, b])).collect()
            }
            Typed::Odd(it) => self.parity(1, &it.cells)?,
            Typed::Even(it) => self.parity(2, &it.cells)?,
            Typed::Maximum(it) => self.fortress(&it.cells, |inner, outer| [inner, outer]),
            Typed::Minimum(it) => self.fortress(&it.cells, |inner, outer| [outer, inner]),
            Typed::LittleKiller(it) => {
                let is_known =
                    |it: &Vec<Cell>| notation::diagonal(it[0], size).as_ref() == Some(it);
                match [it.cells.clone(), reversed(&it.cells)].into_iter().find(is_known) {
                    Some(cells) => item(format_args!("LittleKiller~{}", it.sum), &cells[..1]),
                    None => sum(it.sum, &it.cells)?,
                }
            }
            Typed::Sandwich(it) => format!(".Sandwich~{}~{}", it.sum, self.line(&it.cells)?.0),
            Typed::XSum(it) => self.outside("XSum", &it.cells, it.sum)?,
            Typed::Skyscraper(it) => self.outside("Skyscraper", &it.cells, it.count)?,
            _ => return None,
        })
    }

    /// Whether the puzzle says that all the usual marks of a sort are given.
    fn has_negative(&self, of: Of) -> bool {
        let is_it = |it: &Negative| it.of == of && is_usual(it);
        self.constraints.iter().any(|it| matches!(&it.0, Typed::Negative(it) if is_it(it)))
    }

    fn negative(&self, negative: &Negative) -> Option<&'static str> {
        let is_kropki = self.has_negative(Of::Difference) && self.has_negative(Of::Ratio);
        let is_dot = |it: &Constraint| matches!(it.0, Typed::Difference(_) | Typed::Ratio(_));
        match negative.of {
            _ if !is_usual(negative) => None,
            Of::Xv => Some(".StrictXV"),
            Of::Difference if is_kropki => Some(".StrictKropki"),
            Of::Ratio if is_kropki => Some(""),
            Of::Difference if !self.constraints.iter().any(is_dot) => Some(".AntiConsecutive"),
            _ => None,
        }
    }

    /// Only the usual marks exempt their cells from a strict rule.
    fn mark(&self, relation: Relation, cells: &[Cell]) -> Option<String> {
        let is_strict = self.constraints.iter().any(|it| matches!(it.0, Typed::Negative(_)));
        match (relation, are_beside(cells)) {
            (Relation::Difference(1), true) => Some(item("WhiteDot", cells)),
            (Relation::Ratio(2), true) => Some(item("BlackDot", cells)),
            (Relation::Sum(10), true) => Some(item("X", cells)),
            (Relation::Sum(5), true) => Some(item("V", cells)),
            _ => self.table("Pair", relation, cells).filter(|_| !is_strict),
        }
    }

    fn table(&self, head: &str, relation: Relation, cells: &[Cell]) -> Option<String> {
        let key = Some(relation.key(self.size)).filter(|key| !key.is_empty() && cells.len() > 1)?;
        Some(item(format_args!("{head}~{key}~_"), cells))
    }

    /// A closed line is cut at a border, so that no piece is cut.
    fn opened(&self, line: &RegionSum) -> Vec<Cell> {
        let mut cells = line.cells.clone();
        let region = |cell: &Cell| self.houses.region_of(*cell);
        let first = cells.iter().take_while(|cell| region(cell) == region(&cells[0])).count();
        cells.rotate_left(if line.closed { first } else { 0 });
        cells
    }

    fn parity(&self, least: u8, cells: &[Cell]) -> Option<String> {
        let each = cells.iter().map(|&cell| digits(cell, (least..=self.size as u8).step_by(2)));
        (usize::from(least) <= self.size).then(|| format!(".{}", each.collect::<String>()))
    }

    fn fortress(&self, cells: &[Cell], order: fn(Cell, Cell) -> [Cell; 2]) -> String {
        let is_outer =
            |cell: &Cell| cell_at(place(*cell), self.size).is_some() && !cells.contains(cell);
        let signs = |inner: Cell| {
            inner
                .beside()
                .filter(is_outer)
                .map(move |outer| item("GreaterThan", &order(inner, outer)))
        };
        sorted(cells).into_iter().flat_map(signs).collect()
    }

    /// The name of a whole row or column, and whether the cells run from the top or the left.
    fn line(&self, cells: &[Cell]) -> Option<(String, bool)> {
        let (_, [down, right]) = lookout(cells, &STRAIGHT, self.size)?;
        let (axis, index) =
            if down == 0 { ('R', cells[0].row()) } else { ('C', cells[0].column()) };
        Some((format!("{axis}{}", symbol(index)), down + right > 0))
    }

    fn outside(&self, head: &str, cells: &[Cell], value: u32) -> Option<String> {
        Some(match self.line(cells).filter(|_| value > 0)? {
            (line, true) => format!(".{head}~{line}~{value}~"),
            (line, false) => format!(".{head}~{line}~~{value}"),
        })
    }
}

fn is_usual(negative: &Negative) -> bool {
    sorted(negative.values()) == Negative { of: negative.of, values: None }.values()
}

fn sum(total: u32, cells: &[Cell]) -> Option<String> {
    (sorted(cells).len() == cells.len()).then(|| item(format_args!("Sum~{total}"), cells))
}
