//! Writing the JSON of f-puzzles. A rule that only an add-on knows gets a drawn copy too, as the
//! add-ons give it, so that f-puzzles and SudokuPad show it. What cannot be drawn is refused.

use serde_json::{Value, json};

use super::keys::SLANTS;
use crate::format::formats::variants::types::*;
use crate::format::formats::variants::{
    Place, STRAIGHT, are_beside, corner, is_pill, lookout, parts, place, reversed, sorted, step,
    write_each,
};
use crate::format::unwritable::{Reread, Unwritable, lacks};
use crate::shared::latin::{Houses, Latin};
use crate::{Cell, Constraint, Puzzle, Sudoku, Values};

/// A rule of an add-on: its key, the name that marks its drawings, and their colour.
struct AddOn(&'static str, &'static str, &'static str);

const GERMAN: AddOn = AddOn("whispers", "German Whispers", "#67F067");
const DUTCH: AddOn = AddOn("whispers", "Dutch Whispers", "#FF9A00");
const RENBAN: AddOn = AddOn("renban", "Renban", "#F067F0");
const NABNER: AddOn = AddOn("nabner", "Nabner", "#C9C883");
const ENTROPIC: AddOn = AddOn("entropicline", "Entropic Line", "#FFCCAA");
const MODULAR: AddOn = AddOn("modularline", "Modular Line", "#33BBBB");
const REGION_SUM: AddOn = AddOn("regionsumline", "Region Sum Line", "#2ECBFF");
const ZIPPER: AddOn = AddOn("zipperline", "Zipper Line", "#CDB1EC");
const SLOW_THERMO: AddOn = AddOn("slowthermometer", "Slow Thermometer", "#A9C4F5");
const DOUBLE_ARROW: AddOn = AddOn("doublearrow", "Double Arrow", "#C54B8B");
const LOCKOUT: AddOn = AddOn("lockout", "Lockout", "#7F7FFF");
const ROW_INDEXER: AddOn = AddOn("rowindexer", "Row Indexer", "#7CC77C");
const COLUMN_INDEXER: AddOn = AddOn("columnindexer", "Column Indexer", "#C77C7C");
const X_SUM: AddOn = AddOn("xsum", "X Sum", "#000000");
const SKYSCRAPER: AddOn = AddOn("skyscraper", "Skyscraper", "#000000");

pub(crate) fn write(puzzle: &Puzzle, reread: Reread) -> Result<String, Unwritable> {
    let (square, constraints) = parts(puzzle)?;
    let size = square.size();
    let json = json!({"size": size, "grid": grid(square)});
    let mut document = Document { json, size, constraints, taken: Vec::new(), forts: Vec::new() };
    if square.houses().has_diagonals() {
        document.flag("diagonal+").and(document.flag("diagonal-"));
    }
    write_each(constraints, |constraint| document.add(constraint))?;
    // The rules are told as they will be read, so that the reader knows them for its own.
    let read = reread(&document.json.to_string()).ok_or_else(|| lacks("so many constraints"))?;
    document.json["ruleset"] = json!(read.layout().rules);
    Ok(document.json.to_string())
}

fn grid(square: &Latin) -> Vec<Vec<Value>> {
    let (size, houses) = (square.size(), square.houses());
    let usual = Houses::boxed(size, Sudoku::default_box(size).0);
    let cell = |cell: Cell| {
        let mut json = match square.givens()[cell] {
            0 => json!({}),
            given => json!({"value": given, "given": true}),
        };
        let region = houses.has_regions().then(|| houses.region_number(cell));
        if region != Some(usual.region_number(cell)) {
            json["region"] = json!(region);
        }
        let marks = square.candidates().map(|marks| marks[cell]);
        if let Some(marks) = marks.filter(|&marks| marks != Values::up_to(size)) {
            // SudokuPad shows only the second.
            json["givenPencilMarks"] = marks.iter().collect();
            json["centerPencilMarks"] = marks.iter().collect();
        }
        json
    };
    (0..size).map(|row| (0..size).map(|column| cell(Cell::new(row, column))).collect()).collect()
}

struct Document<'a> {
    json: Value,
    size: usize,
    constraints: &'a [Constraint],
    /// The places outside the grid that hold a clue.
    taken: Vec<Place>,
    /// The cells under `maximum` and `minimum`.
    forts: Vec<(&'static str, Cell)>,
}

impl Document<'_> {
    fn add(&mut self, constraint: &Typed) -> Option<()> {
        let size = self.size;
        match constraint {
            Typed::AntiKing(_) => self.flag("antiking"),
            Typed::AntiKnight(_) => self.flag("antiknight"),
            Typed::Disjoint(_) => self.flag("disjointgroups"),
            Typed::Diagonal(it) if it.direction == Direction::Up => self.flag("diagonal+"),
            Typed::Diagonal(_) => self.flag("diagonal-"),
            Typed::Nonconsecutive(_) if !self.has_dots() => self.flag("nonconsecutive"),
            Typed::Negative(it) => self.negative(it),
            Typed::Cage(Cage { cells, sum: None }) if cells.len() == size => {
                self.area("extraregion", cells, None)
            }
            Typed::Cage(it) if it.sum != Some(0) => self.area("killercage", &it.cells, it.sum),
            Typed::Difference(it) if are_beside(&it.cells) => {
                self.area("difference", &it.cells, it.value)
            }
            Typed::Ratio(it) if are_beside(&it.cells) => self.area("ratio", &it.cells, it.value),
            Typed::Xv(Xv { cells, sum: sum @ (5 | 10) }) if are_beside(cells) => self.push(
                "xv",
                json!({"cells": names(cells), "value": if *sum == 5 { "V" } else { "X" }}),
            ),
            Typed::Quad(it) if it.digits.len() <= 4 && corner(&it.cells).is_some() => {
                self.push("quadruple", json!({"cells": names(&it.cells), "values": it.digits}))
            }
            Typed::Clones(it) => self
                .push("clone", json!({"cells": names(&it.cells), "cloneCells": names(&it.copy)})),
            Typed::Odd(it) => self.spots("odd", &it.cells),
            Typed::Even(it) => self.spots("even", &it.cells),
            Typed::Maximum(it) => self.fortress("maximum", &it.cells),
            Typed::Minimum(it) => self.fortress("minimum", &it.cells),
            Typed::Indexer(it) => self.indexer(it),
            Typed::Arrow(it) => self.arrow(it),
            Typed::Thermo(it) if it.slow => {
                self.drawn_line(&SLOW_THERMO, &it.cells, None)?;
                self.shape("circle", &SLOW_THERMO, it.cells[0], json!({"baseC": SLOW_THERMO.2}))
            }
            Typed::Thermo(it) => self.line("thermometer", &it.cells, None),
            Typed::Palindrome(it) => self.line("palindrome", &it.cells, None),
            Typed::Between(it) => self.line("betweenline", &it.cells, None),
            Typed::Renban(it) => self.drawn_line(&RENBAN, &it.cells, None),
            Typed::Nabner(it) => self.drawn_line(&NABNER, &it.cells, None),
            Typed::Zipper(it) => self.drawn_line(&ZIPPER, &it.cells, None),
            Typed::Whisper(it) => {
                let add_on = if it.gap(size) as usize == size.div_ceil(2) { GERMAN } else { DUTCH };
                let cells = looped(&it.cells, it.closed).filter(|_| it.closed);
                self.drawn_line(&add_on, cells.as_ref().unwrap_or(&it.cells), Some(it.gap(size)))
            }
            Typed::Entropic(it) => self.drawn_line(&ENTROPIC, &looped(&it.cells, it.closed)?, None),
            Typed::Modular(it) if it.modulus() == 3 => {
                self.drawn_line(&MODULAR, &looped(&it.cells, it.closed)?, None)
            }
            Typed::RegionSum(it) => {
                self.drawn_line(&REGION_SUM, &looped(&it.cells, it.closed)?, None)
            }
            Typed::DoubleArrow(it) => {
                self.ended_line(&DOUBLE_ARROW, &it.cells, "circle", json!({}))
            }
            Typed::Lockout(it) if it.gap(size) as usize == size / 2 => {
                let diamond = json!({"width": 0.6, "height": 0.6, "angle": 45});
                self.ended_line(&LOCKOUT, &it.cells, "rectangle", diamond)
            }
            Typed::LittleKiller(it) => self.little_killer(it),
            Typed::Sandwich(it) => {
                let cells = it.cells.clone().min(reversed(&it.cells));
                self.outside("sandwichsum", &cells, it.sum).map(drop)
            }
            Typed::XSum(it) => self.drawn_clue(&X_SUM, &it.cells, it.sum, "circle"),
            Typed::Skyscraper(it) => self.drawn_clue(&SKYSCRAPER, &it.cells, it.count, "rectangle"),
            _ => None,
        }
    }

    fn flag(&mut self, key: &str) -> Option<()> {
        self.json[key] = true.into();
        Some(())
    }

    fn push(&mut self, key: &str, item: Value) -> Option<()> {
        let list = self.json.as_object_mut()?.entry(key).or_insert(json!([]));
        list.as_array_mut().map(|list| list.push(item))
    }

    fn has_dots(&self) -> bool {
        self.constraints.iter().any(|it| matches!(it.0, Typed::Difference(_) | Typed::Ratio(_)))
    }

    fn negative(&mut self, negative: &Negative) -> Option<()> {
        let ratio = |it: &Constraint| match &it.0 {
            Typed::Ratio(dot) => Some(dot.value.unwrap_or(2)),
            _ => None,
        };
        let ratios = sorted(&self.constraints.iter().filter_map(ratio).collect::<Vec<_>>());
        match (negative.of, &sorted(negative.values())[..]) {
            (Of::Difference, [1]) => self.flag("nonconsecutive"),
            (Of::Xv, [5, 10]) => self.push("negative", "xv".into()),
            (Of::Ratio, values) if values == if ratios.is_empty() { &[2] } else { &ratios[..] } => {
                self.push("negative", "ratio".into())
            }
            _ => None,
        }
    }

    fn area(&mut self, key: &str, cells: &[Cell], value: Option<u32>) -> Option<()> {
        self.push(key, valued(json!({"cells": names(cells)}), value))
    }

    fn spots(&mut self, key: &str, cells: &[Cell]) -> Option<()> {
        sorted(cells).iter().try_for_each(|&it| self.push(key, json!({"cell": name(place(it))})))
    }

    /// All fortresses of a sort are read as one, so none may touch another.
    fn fortress(&mut self, key: &'static str, cells: &[Cell]) -> Option<()> {
        if cells.iter().flat_map(|cell| cell.beside()).any(|it| self.forts.contains(&(key, it))) {
            return None;
        }
        self.forts.extend(sorted(cells).into_iter().map(|cell| (key, cell)));
        self.spots(key, cells)
    }

    fn indexer(&mut self, Indexer { cells, axis }: &Indexer) -> Option<()> {
        let add_on = if *axis == Axis::Row { ROW_INDEXER } else { COLUMN_INDEXER };
        self.area(add_on.0, &sorted(cells), None)?;
        self.draw("cage", &add_on, json!({"cells": names(&sorted(cells)), "fontC": "#000000"}))
    }

    fn arrow(&mut self, Arrow { circle, cells }: &Arrow) -> Option<()> {
        let starts = circle.iter().filter(|&&start| touch(start, cells[0]));
        let start = starts.min_by_key(|&&start| !are_beside(&[start, cells[0]]))?;
        let line = path(&[&[*start], &cells[..]].concat()).filter(|_| is_pill(circle))?;
        self.push("arrow", json!({"cells": names(circle), "lines": [line]}))
    }

    fn line(&mut self, key: &str, cells: &[Cell], value: Option<u32>) -> Option<()> {
        self.push(key, valued(json!({"lines": [path(cells)?]}), value))
    }

    fn draw(&mut self, sort: &str, add_on: &AddOn, mut drawing: Value) -> Option<()> {
        (drawing["fromConstraint"], drawing["outlineC"]) = (add_on.1.into(), add_on.2.into());
        self.push(sort, drawing)
    }

    fn drawn_line(&mut self, add_on: &AddOn, cells: &[Cell], value: Option<u32>) -> Option<()> {
        self.line(add_on.0, cells, value)?;
        self.draw("line", add_on, json!({"lines": [names(cells)], "width": 0.25}))
    }

    /// A white shape that nearly fills a cell, unless `style` says otherwise.
    fn shape(&mut self, sort: &str, add_on: &AddOn, cell: Cell, style: Value) -> Option<()> {
        let mut drawing = blank(place(cell));
        drawing.as_object_mut()?.extend(style.as_object()?.clone());
        self.draw(sort, add_on, drawing)
    }

    fn ended_line(
        &mut self,
        add_on: &AddOn,
        cells: &[Cell],
        sort: &str,
        style: Value,
    ) -> Option<()> {
        self.drawn_line(add_on, cells, None)?;
        self.shape(sort, add_on, *cells.first()?, style.clone())?;
        self.shape(sort, add_on, *cells.last()?, style)
    }

    /// The free place from which a clue looks along these cells, and its step. It is now taken.
    fn claim(&mut self, cells: &[Cell], steps: &[Place]) -> Option<(Place, Place)> {
        let found = lookout(cells, steps, self.size).filter(|it| !self.taken.contains(&it.0))?;
        self.taken.push(found.0);
        Some(found)
    }

    fn outside(&mut self, key: &str, cells: &[Cell], value: u32) -> Option<Place> {
        let (from, _) = self.claim(cells, &STRAIGHT)?;
        self.push(key, valued(json!({"cell": name(from)}), Some(value))).and(Some(from))
    }

    /// Its frame tells it from a sandwich's clue.
    fn drawn_clue(
        &mut self,
        add_on: &AddOn,
        cells: &[Cell],
        value: u32,
        frame: &str,
    ) -> Option<()> {
        let from = self.outside(add_on.0, cells, value)?;
        self.draw(frame, add_on, blank(from))?;
        let text = json!({"cells": [name(from)], "fontC": "#000000", "size": 0.7});
        self.draw("text", add_on, valued(text, Some(value)))
    }

    fn little_killer(&mut self, it: &LittleKiller) -> Option<()> {
        let (cells, (from, step)) = [it.cells.clone(), reversed(&it.cells)]
            .into_iter()
            .find_map(|cells| Some((names(&cells), self.claim(&cells, &SLANTS.map(|it| it.1))?)))?;
        let direction = SLANTS.iter().find(|slant| slant.1 == step)?.0;
        let item = json!({"cell": name(from), "cells": cells, "direction": direction});
        self.push("littlekillersum", valued(item, Some(it.sum)))
    }
}

fn name([row, column]: Place) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| name(place(cell))).collect()
}

fn valued(mut item: Value, value: Option<u32>) -> Value {
    if let Some(value) = value {
        item["value"] = value.to_string().into();
    }
    item
}

fn blank(place: Place) -> Value {
    json!({"cells": [name(place)], "baseC": "#FFFFFF", "fontC": "#000000", "width": 0.8, "height": 0.8})
}

fn touch(a: Cell, b: Cell) -> bool {
    a != b && step(a, b).iter().all(|length| length.abs() <= 1)
}

/// A line that leaps would be drawn across cells that are not on it.
fn path(cells: &[Cell]) -> Option<Vec<String>> {
    (cells.len() > 1 && cells.windows(2).all(|it| touch(it[0], it[1]))).then(|| names(cells))
}

/// A closed line ends where it began, so an open one must not.
fn looped(cells: &[Cell], closed: bool) -> Option<Vec<Cell>> {
    match closed {
        true => Some([cells, &cells[..1]].concat()),
        false => (cells.first() != cells.last()).then(|| cells.to_vec()),
    }
}
