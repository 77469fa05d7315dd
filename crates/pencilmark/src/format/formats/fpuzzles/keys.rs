//! The keys of f-puzzles and of its add-ons, as constraints.

use serde_json::{Map, Value};

use crate::format::ReadError;
use crate::format::error::quoted;
use crate::format::formats::packed::{Evidence, is_set, items, number};
use crate::format::formats::variants::types::*;
use crate::format::formats::variants::{Place, STRAIGHT, cell_at, ray, sorted};
use crate::{Cell, Constraint};

/// The directions of a little killer.
pub(super) const SLANTS: [(&str, Place); 4] =
    [("DR", [1, 1]), ("DL", [1, -1]), ("UR", [-1, 1]), ("UL", [-1, -1])];

/// The constraints of one item of a key's list, or what is wrong with it.
type Read = Result<Vec<Constraint>, String>;

/// The constraints that a key holds. `None` if it is not the key of any.
pub(super) fn read(
    key: &str,
    document: &Map<String, Value>,
    size: usize,
    evidence: &mut Evidence,
) -> Option<Result<Vec<Constraint>, ReadError>> {
    let (value, list) = (&document[key], |key: &str| document.get(key).map_or(&[][..], items));
    if let Some(flag) = flag(key, list("difference").len() + list("ratio").len() > 0) {
        return Some(Ok(Vec::from_iter(is_set(value).then_some(flag))));
    } else if is_set(value) && !value.is_array() {
        return None;
    } else if key == "negative" {
        let each = items(value).iter().filter_map(|of| negative(of, list("ratio"), evidence));
        return Some(Ok(each.collect()));
    }
    let (read, mut constraints) = (reader(key)?, Vec::new());
    for (index, json) in items(value).iter().enumerate() {
        let name = || format!("item {} of \"{key}\"", index + 1);
        if let Some(text) = number(&json["value"]).err().filter(|_| key != "xv") {
            evidence.unread.push(format!("the value {text} in {} was not read", name()));
        }
        match read(Item { json, size }) {
            Ok(read) => constraints.extend(read),
            Err(cause) => return Some(Err(ReadError::new(format!("{}: {cause}", name())))),
        }
    }
    Some(Ok(constraints.into_iter().fold(Vec::new(), merged)))
}

fn flag(key: &str, has_dots: bool) -> Option<Constraint> {
    Some(match key {
        "diagonal-" => Diagonal { direction: Direction::Down }.into(),
        "diagonal+" => Diagonal { direction: Direction::Up }.into(),
        "antiknight" => AntiKnight {}.into(),
        "antiking" => AntiKing {}.into(),
        "disjointgroups" => Disjoint {}.into(),
        "nonconsecutive" if has_dots => Negative { of: Of::Difference, values: None }.into(),
        "nonconsecutive" => Nonconsecutive {}.into(),
        _ => return None,
    })
}

fn negative(of: &Value, dots: &[Value], evidence: &mut Evidence) -> Option<Constraint> {
    let ratio = |dot: &Value| number(&dot["value"]).ok().flatten().unwrap_or(2);
    match of.as_str() {
        Some("xv") => Some(Negative { of: Of::Xv, values: None }.into()),
        // It rules out each ratio that some dot shows.
        Some("ratio") => {
            let ratios = sorted(&dots.iter().map(ratio).collect::<Vec<_>>());
            let values = Some(ratios).filter(|ratios| !matches!(ratios[..], [] | [2]));
            Some(Negative { of: Of::Ratio, values }.into())
        }
        name => {
            evidence.add_rule(&format!("negative {}", name.unwrap_or_default()));
            None
        }
    }
}

/// Cells that are listed one to an item make one constraint.
fn merged(mut list: Vec<Constraint>, next: Constraint) -> Vec<Constraint> {
    match (list.last_mut().map(|last| &mut last.0), &next.0) {
        (Some(Typed::Odd(Odd { cells })), Typed::Odd(Odd { cells: more }))
        | (Some(Typed::Even(Even { cells })), Typed::Even(Even { cells: more }))
        | (Some(Typed::Maximum(Maximum { cells })), Typed::Maximum(Maximum { cells: more }))
        | (Some(Typed::Minimum(Minimum { cells })), Typed::Minimum(Minimum { cells: more })) => {
            cells.extend(more)
        }
        _ => list.push(next),
    }
    list
}

fn reader(key: &str) -> Option<fn(Item<'_>) -> Read> {
    Some(match key {
        "killercage" => {
            |it| it.area(|cells| Cage { cells, sum: it.value().filter(|&sum| sum > 0) })
        }
        "extraregion" => |it| it.area(|cells| Cage { cells, sum: None }),
        "difference" => |it| it.area(|cells| Difference { cells, value: it.value() }),
        "ratio" => |it| it.area(|cells| Ratio { cells, value: it.value() }),
        "columnindexer" => |it| it.area(|cells| Indexer { cells, axis: Axis::Column }),
        "rowindexer" => |it| it.area(|cells| Indexer { cells, axis: Axis::Row }),
        "odd" => |it| it.spot(|cells| Odd { cells }),
        "even" => |it| it.spot(|cells| Even { cells }),
        "maximum" => |it| it.spot(|cells| Maximum { cells }),
        "minimum" => |it| it.spot(|cells| Minimum { cells }),
        "thermometer" => |it| it.lines(2, |cells| Thermo { cells, slow: false }),
        "slowthermometer" => |it| it.lines(2, |cells| Thermo { cells, slow: true }),
        "palindrome" => |it| it.lines(2, |cells| Palindrome { cells }),
        "betweenline" => |it| it.lines(3, |cells| Between { cells }),
        "doublearrow" => |it| it.lines(2, |cells| DoubleArrow { cells }),
        "zipperline" => |it| it.lines(2, |cells| Zipper { cells }),
        "lockout" => |it| it.lines(2, |cells| Lockout { cells, difference: it.value() }),
        "renban" => |it| it.lines(2, |cells| Renban { cells: once_each(cells) }),
        "nabner" => |it| it.lines(2, |cells| Nabner { cells: once_each(cells) }),
        "whispers" => {
            |it| it.loops(|cells, closed| Whisper { cells, difference: it.value(), closed })
        }
        "modularline" => {
            |it| it.loops(|cells, closed| Modular { cells, modulus: it.value(), closed })
        }
        "entropicline" => |it| it.loops(|cells, closed| Entropic { cells, closed }),
        "regionsumline" => |it| it.loops(|cells, closed| RegionSum { cells, closed }),
        "sandwichsum" => |it| it.outside(&STRAIGHT, |cells, sum| Sandwich { cells, sum }),
        "xsum" => |it| it.outside(&STRAIGHT, |cells, sum| XSum { cells, sum }),
        "skyscraper" => |it| it.outside(&STRAIGHT, |cells, count| Skyscraper { cells, count }),
        "littlekillersum" => little_killer,
        "arrow" => arrow,
        "clone" => clone,
        "quadruple" => quad,
        "xv" => xv,
        _ => return None,
    })
}

fn once_each(mut cells: Vec<Cell>) -> Vec<Cell> {
    let mut seen = std::collections::BTreeSet::new();
    cells.retain(|&cell| seen.insert(cell));
    cells
}

fn little_killer(it: Item<'_>) -> Read {
    match (SLANTS.iter().find(|slant| it.json["direction"] == slant.0), it.value()) {
        (Some(&(_, step)), _) => it.outside(&[step], |cells, sum| LittleKiller { cells, sum }),
        (None, Some(sum)) => it.area(|cells| LittleKiller { cells, sum }),
        (None, None) => Ok(Vec::new()),
    }
}

/// Each line begins inside the circle.
fn arrow(it: Item<'_>) -> Read {
    let circle = sorted(&it.cells(&it.json["cells"])?);
    it.lines(2, |line| Arrow { circle: circle.clone(), cells: line[1..].to_vec() })
}

fn clone(it: Item<'_>) -> Read {
    let copy = it.cells(&it.json["cloneCells"])?;
    it.area(|cells| Clones { cells, copy })
}

fn quad(it: Item<'_>) -> Read {
    let digits = items(&it.json["values"]).iter().filter_map(|digit| number(digit).transpose());
    match digits.collect::<Result<Vec<u32>, _>>() {
        Ok(digits) if digits.is_empty() => Ok(Vec::new()),
        Ok(digits) => it.area(|cells| Quad { cells, digits }),
        Err(text) => Err(format!("expected a digit, not {text}")),
    }
}

fn xv(it: Item<'_>) -> Read {
    let sum = match (it.json["value"].as_str(), number(&it.json["value"])) {
        (Some("X" | "x"), _) => 10,
        (Some("V" | "v"), _) => 5,
        (_, Ok(None)) => return Ok(Vec::new()),
        (_, Ok(Some(sum))) => sum,
        (_, Err(text)) => return Err(format!("expected X or V, not {text}")),
    };
    it.area(|cells| Xv { cells, sum })
}

#[derive(Clone, Copy)]
struct Item<'a> {
    json: &'a Value,
    size: usize,
}

impl Item<'_> {
    fn value(self) -> Option<u32> {
        number(&self.json["value"]).ok().flatten()
    }

    fn cell(self, name: &Value) -> Result<Cell, String> {
        let cell = place(name).and_then(|place| cell_at(place, self.size));
        cell.ok_or_else(|| expected("a cell of the board", name))
    }

    fn cells(self, names: &Value) -> Result<Vec<Cell>, String> {
        let names = names.as_array().ok_or_else(|| expected("a list of cells", names))?;
        names.iter().map(|name| self.cell(name)).collect()
    }

    fn spot<T: Into<Constraint>>(self, rule: impl FnOnce(Vec<Cell>) -> T) -> Read {
        Ok(vec![rule(vec![self.cell(&self.json["cell"])?]).into()])
    }

    fn area<T: Into<Constraint>>(self, rule: impl FnOnce(Vec<Cell>) -> T) -> Read {
        Ok(vec![rule(self.cells(&self.json["cells"])?).into()])
    }

    /// A line of fewer than `least` cells says nothing.
    fn lines<T: Into<Constraint>>(self, least: usize, rule: impl Fn(Vec<Cell>) -> T) -> Read {
        let lines = &self.json["lines"];
        let lines = lines.as_array().ok_or_else(|| expected("a list of lines", lines))?;
        let lines: Vec<_> = lines.iter().map(|line| self.cells(line)).collect::<Result<_, _>>()?;
        Ok(lines.into_iter().filter(|it| it.len() >= least).map(|it| rule(it).into()).collect())
    }

    /// A line that ends where it began is closed.
    fn loops<T: Into<Constraint>>(self, rule: impl Fn(Vec<Cell>, bool) -> T) -> Read {
        self.lines(2, |mut cells| {
            let closed = cells.len() > 2 && cells.first() == cells.last();
            cells.truncate(cells.len() - usize::from(closed));
            rule(cells, closed)
        })
    }

    /// A clue outside the grid, which looks in by one of `steps`. With no value it says nothing.
    fn outside<T: Into<Constraint>>(self, steps: &[Place], rule: fn(Vec<Cell>, u32) -> T) -> Read {
        let name = &self.json["cell"];
        let from = place(name).filter(|&from| cell_at(from, self.size).is_none());
        let mut rays = steps.iter().filter_map(|&step| Some(ray(from?, step, self.size)));
        match (self.value(), rays.find(|cells| !cells.is_empty())) {
            (None, _) => Ok(Vec::new()),
            (Some(value), Some(cells)) => Ok(vec![rule(cells, value).into()]),
            (_, None) => Err(expected("a place that looks into the board", name)),
        }
    }
}

/// `R1C1` is the first cell, and row 0 lies above the board.
fn place(name: &Value) -> Option<Place> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let number = |text: &str| Some(isize::from(text.parse::<u8>().ok()?) - 1);
    Some([number(row)?, number(column)?])
}

fn expected(what: &str, found: &Value) -> String {
    format!("expected {what}, not {}", quoted(found.to_string().trim_matches('"')))
}
