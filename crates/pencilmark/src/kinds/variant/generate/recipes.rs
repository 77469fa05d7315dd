//! How each type of constraint is drawn from a solution: one row a type.
//!
//! A row only proposes a constraint. Whether the solution keeps it is left to the type's own rule.

use super::shapes::Shape::{self, *};
use crate::kinds::variant::constraints::arithmetic::{Arithmetic, Operation};
use crate::kinds::variant::constraints::diagonal::Direction;
use crate::kinds::variant::constraints::indexer::Axis;
use crate::kinds::variant::constraints::{self as types, fortress, moves, parity};
use crate::shared::latin::Houses;
use crate::{Constraint, Grid, UnknownWord};

pub(super) struct Recipe {
    pub(super) name: &'static str,
    pub(super) shape: Shape,
    /// The most that a 9x9 gets if it has no other type. Those that are not needed then go.
    pub(super) quota: usize,
    /// The constraint for some cells, unless it would say nothing there.
    pub(super) make: fn(&Site) -> Option<Constraint>,
}

/// Cells of a solution.
pub(super) struct Site<'a> {
    pub(super) cells: &'a [crate::Cell],
    pub(super) solution: &'a Grid,
    pub(super) houses: &'a Houses,
}

const fn row(
    name: &'static str,
    shape: Shape,
    quota: usize,
    make: fn(&Site) -> Option<Constraint>,
) -> Recipe {
    Recipe { name, shape, quota, make }
}

fn some(rule: impl Into<Constraint>) -> Option<Constraint> {
    Some(rule.into())
}

#[rustfmt::skip]
pub(super) const RECIPES: &[Recipe] = &[
    row("antiking", Everywhere, 0, |_| some(moves::AntiKing {})),
    row("antiknight", Everywhere, 0, |_| some(moves::AntiKnight {})),
    row("arithmetic", Cage, 22, arithmetic),
    row("arrow", Line(3, 5), 14, |it| some(types::arrow::Arrow { circle: it.cells[..1].to_vec(), cells: it.cells[1..].to_vec() })),
    row("between", Line(3, 6), 11, |it| some(types::between::Between { cells: it.list() })),
    row("cage", Cage, 24, |it| some(types::cage::Cage { cells: it.list(), sum: Some(it.digits().sum()) })),
    row("clone", Twins, 3, clone),
    row("diagonal", Everywhere, 0, |_| some(types::diagonal::Diagonal { direction: Direction::Down })),
    row("difference", Edge, 32, |it| some(types::difference::Difference { cells: it.sorted(), value: None })),
    row("disjoint", Everywhere, 0, |_| some(types::disjoint::Disjoint {})),
    row("doublearrow", Line(3, 6), 11, |it| some(types::double_arrow::DoubleArrow { cells: it.list() })),
    row("entropic", Trail(4, 7), 9, |it| some(types::entropic::Entropic { cells: it.list(), closed: false })),
    row("even", Cell, 14, |it| some(parity::Even { cells: it.list() })),
    row("greater", Edge, 66, |it| some(types::greater::Greater { cells: it.list() })),
    row("indexer", Everywhere, 0, indexer),
    row("littlekiller", Diagonal, 16, |it| some(types::little_killer::LittleKiller { cells: it.list(), sum: it.digits().sum() })),
    row("lockout", Line(3, 5), 12, |it| some(types::lockout::Lockout { cells: it.list(), difference: None })),
    row("maximum", Cell, 14, |it| some(fortress::Maximum { cells: it.list() })),
    row("minimum", Cell, 14, |it| some(fortress::Minimum { cells: it.list() })),
    row("modular", Trail(4, 7), 9, |it| some(types::modular::Modular { cells: it.list(), modulus: None, closed: false })),
    row("nabner", Trail(3, 4), 12, |it| some(types::nabner::Nabner { cells: it.list() })),
    row("negative", Absence, 0, |_| None),
    row("nonconsecutive", Everywhere, 0, |_| some(types::nonconsecutive::Nonconsecutive {})),
    row("odd", Cell, 14, |it| some(parity::Odd { cells: it.list() })),
    row("palindrome", Line(3, 7), 8, |it| some(types::palindrome::Palindrome { cells: it.list() })),
    row("quad", Corner, 16, quad),
    row("ratio", Edge, 24, |it| some(types::ratio::Ratio { cells: it.sorted(), value: None })),
    row("regionsum", Line(3, 7), 11, region_sum),
    row("renban", Line(3, 6), 12, |it| some(types::renban::Renban { cells: it.list() })),
    row("sandwich", Row, 18, sandwich),
    row("skyscraper", Sight, 24, skyscraper),
    row("thermo", Trail(3, 7), 12, |it| some(types::thermo::Thermo { cells: it.list(), slow: false })),
    row("whisper", Trail(3, 7), 10, |it| some(types::whisper::Whisper { cells: it.list(), difference: None, closed: false })),
    row("xsum", Sight, 18, |it| some(types::x_sum::XSum { cells: it.list(), sum: it.digits().take(it.digits().next()? as usize).sum() })),
    row("xv", Edge, 28, xv),
    row("zipper", Line(3, 7), 10, |it| (it.cells.len() % 2 == 1).then(|| types::zipper::Zipper { cells: it.list() }.into())),
];

/// Other words that players have for types.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("dot", &["difference", "ratio"]),
    ("kropki", &["difference", "ratio"]),
    ("killer", &["cage"]),
    ("thermometer", &["thermo"]),
];

/// The recipes that a word names. Letter case, punctuation and a plural ending do not matter.
pub(super) fn named(word: &str) -> Result<Vec<&'static Recipe>, UnknownWord> {
    let letters = word.replace(['-', '_', ' '], "").to_ascii_lowercase();
    let is =
        |name: &str| letters.strip_prefix(name).is_some_and(|rest| ["", "s", "es"].contains(&rest));
    let names = SYNONYMS.iter().find(|(synonym, _)| is(synonym)).map_or(&[][..], |it| it.1);
    let found = Vec::from_iter(RECIPES.iter().filter(|it| is(it.name) || names.contains(&it.name)));
    if found.is_empty() {
        return Err(UnknownWord::new(
            "constraint",
            word,
            RECIPES.iter().map(|it| it.name).collect(),
        ));
    }
    Ok(found)
}

impl Site<'_> {
    fn list(&self) -> Vec<crate::Cell> {
        self.cells.to_vec()
    }

    fn sorted(&self) -> Vec<crate::Cell> {
        let mut cells = self.list();
        cells.sort_unstable();
        cells
    }

    fn digits(&self) -> impl Iterator<Item = u32> + Clone {
        self.cells.iter().map(|&cell| self.solution[cell].into())
    }
}

/// Two cells are divided or subtracted. More are multiplied if that gives a small number.
fn arithmetic(site: &Site) -> Option<Constraint> {
    let (low, high) = (site.digits().min()?, site.digits().max()?);
    let (op, value) = match (site.cells.len(), site.digits().product()) {
        (2, _) if high % low == 0 => (Operation::Divide, high / low),
        (2, _) if high - low > 2 => (Operation::Subtract, high - low),
        (_, product @ ..100) => (Operation::Multiply, product),
        _ => (Operation::Add, site.digits().sum()),
    };
    some(Arithmetic { cells: site.list(), op: Some(op), value: value.into() })
}

fn clone(site: &Site) -> Option<Constraint> {
    let (cells, copy) = site.cells.split_at(site.cells.len() / 2);
    some(types::clone::Clones { cells: cells.to_vec(), copy: copy.to_vec() })
}

/// The first, the middle and the last column, which on a 9x9 is the rule "159".
fn indexer(site: &Site) -> Option<Constraint> {
    let size = site.houses.size();
    let cells = site.solution.iter().map(|(cell, _)| cell);
    let cells = cells.filter(|cell| [0, size / 2, size - 1].contains(&cell.column())).collect();
    some(types::indexer::Indexer { cells, axis: Axis::Column })
}

fn quad(site: &Site) -> Option<Constraint> {
    let mut digits: Vec<u32> = site.digits().collect();
    digits.sort_unstable();
    some(types::quad::Quad { cells: site.list(), digits })
}

/// A line within one region would be true of any digits.
fn region_sum(site: &Site) -> Option<Constraint> {
    let region = |&cell| site.houses.region_of(cell);
    let leaves = site.cells.iter().any(|cell| region(cell) != region(&site.cells[0]));
    leaves.then(|| types::region_sum::RegionSum { cells: site.list(), closed: false }.into())
}

fn sandwich(site: &Site) -> Option<Constraint> {
    let is_filling = |digit: &u32| (2..site.houses.size() as u32).contains(digit);
    let sum = site.digits().skip_while(is_filling).skip(1).take_while(is_filling).sum();
    some(types::sandwich::Sandwich { cells: site.list(), sum })
}

fn skyscraper(site: &Site) -> Option<Constraint> {
    let see = |(count, record): (u32, u32), digit: u32| {
        (count + u32::from(digit > record), digit.max(record))
    };
    some(types::skyscraper::Skyscraper {
        cells: site.list(),
        count: site.digits().fold((0, 0), see).0,
    })
}

fn xv(site: &Site) -> Option<Constraint> {
    let sum = site.digits().sum();
    matches!(sum, 5 | 10).then(|| types::xv::Xv { cells: site.sorted(), sum }.into())
}
