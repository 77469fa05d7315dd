//! The items of an ISS string, as a puzzle.

use super::notation::{self, Relation};
use crate::format::error::{other_rules, quoted, unsupported};
use crate::format::formats::variants::types::*;
use crate::format::formats::variants::{
    are_beside, assemble, block, groups, ray, reversed, sorted, with_marks,
};
use crate::format::options::Hints;
use crate::format::recognise::additions::windows;
use crate::format::recognise::areas::with_areas;
use crate::format::split::token::Token;
use crate::format::{ReadError, Record};
use crate::{Cell, Constraint, Grid, Sudoku, Values, Variant};

/// The most arguments of an item, but for one that lists givens.
const MOST_ARGUMENTS: usize = 600;

type Read<T> = Result<T, ReadError>;

#[derive(Clone, Copy)]
struct Item<'a> {
    name: Token<'a>,
    arguments: &'a [Token<'a>],
    size: usize,
}

struct Draft {
    marks: Grid<Values>,
    has_boxes: bool,
    jigsaw: Vec<Vec<Cell>>,
    constraints: Vec<Constraint>,
    /// Whether it says that all dots or letters are given.
    is_strict: bool,
}

pub(super) fn read<'a>(lines: impl Iterator<Item = Token<'a>>, hints: Hints) -> Read<Record> {
    let texts = lines.flat_map(|line| line.split(|byte| byte == b'.')).map(Token::trimmed);
    let parts = |text: Token<'a>| text.split(|byte| byte == b'~').map(Token::trimmed).collect();
    let all: Vec<Vec<Token<'_>>> = texts.filter(|it| !it.text.is_empty()).map(parts).collect();
    let size = all.iter().find(|it| it[0].text == "Shape").map_or(Ok(9), |shape| size(shape))?;
    let mut draft = Draft {
        marks: Grid::filled(size, size, Values::up_to(size)),
        has_boxes: Sudoku::default_box(size).0 > 1,
        jigsaw: Vec::new(),
        constraints: Vec::new(),
        is_strict: all.iter().any(|parts| parts[0].text.starts_with("Strict")),
    };
    // What a group such as `Or` holds is no rule by itself.
    let mut depth = 0_usize;
    for parts in &all {
        let (name, most) = (parts[0], Variant::MAX_CONSTRAINTS);
        let is_read = depth > 0 || draft.add(Item { name, arguments: &parts[1..], size })?;
        if !is_read && !hints.no_other_rules {
            let cause = format_args!("the rule {} was not read", quoted(name.text));
            return Err(name.place(other_rules(cause)));
        } else if draft.constraints.len() + draft.jigsaw.len() > most + size {
            return Err(name.error(format_args!("the constraints are past the limit of {most}")));
        }
        depth += usize::from(["Or", "And", "Replicate"].contains(&name.text));
        depth = depth.saturating_sub(usize::from(name.text == "End"));
    }
    draft.record(size)
}

/// `Shape~6x6`, perhaps with the range of its digits.
fn size(shape: &[Token<'_>]) -> Read<usize> {
    let (sides, most) = (*shape.get(1).unwrap_or(&shape[0].end()), Variant::MAX_SIZE);
    let size = sides.split_once('x').filter(|(rows, columns)| rows.text == columns.text);
    let size = size.and_then(|(rows, _)| rows.number()).filter(|size| (1..=most).contains(size));
    let size = size.ok_or_else(|| sides.expected(format_args!("a square up to {most}x{most}")))?;
    let usual = [String::new(), size.to_string(), format!("1-{size}")];
    match shape[2..].iter().find(|it| !usual.iter().any(|usual| usual == it.text)) {
        Some(other) => {
            Err(other.place(unsupported(format_args!("a Shape with {}", quoted(other.text)))))
        }
        None => Ok(size),
    }
}

impl Draft {
    /// Returns whether the item is understood.
    fn add(&mut self, item: Item<'_>) -> Read<bool> {
        match item.name.text {
            "" | "Given" => item.arguments.iter().try_for_each(|&it| self.add_given(it, item))?,
            "Shape" | "SearchPriority" => {}
            "NoBoxes" => self.has_boxes = false,
            "Jigsaw" => {
                let layout = item.argument(item.arguments.len().saturating_sub(1));
                let names = Grid::new(item.size, item.size, layout.text.bytes().collect());
                let pieces = groups(&names.map_err(|error| layout.place(error))?).into_iter();
                // The cells of one name may be those that are in no piece.
                let (whole, others): (Vec<_>, Vec<_>) =
                    pieces.map(|it| it.1).partition(|cells| cells.len() == item.size);
                if others.len() > 1 {
                    return Err(
                        layout.error(format_args!("expected regions of {} cells", item.size))
                    );
                }
                self.jigsaw.extend(whole);
            }
            _ if item.arguments.len() > MOST_ARGUMENTS => {
                let cause = format_args!("this item is past the limit of {MOST_ARGUMENTS} parts");
                return Err(item.name.error(cause));
            }
            _ => match item.constraints(self.is_strict)? {
                Some(constraints) => self.constraints.extend(constraints),
                None => return Ok(false),
            },
        }
        Ok(true)
    }

    /// `R1C1_5`, or `R1C1_2_4` for pencil marks.
    fn add_given(&mut self, given: Token<'_>, item: Item<'_>) -> Read<()> {
        let mut parts = given.split(|byte| byte == b'_');
        let cell = item.cell(parts.next().unwrap_or(given))?;
        let digit = |part: Token<'_>| match part.number() {
            Some(digit) if (1..=item.size).contains(&digit) => Ok(digit as u8),
            _ => Err(part.expected(format_args!("a digit from 1 to {}", item.size))),
        };
        self.marks.set(cell, self.marks[cell] & parts.map(digit).collect::<Read<Values>>()?);
        Ok(())
    }

    fn record(mut self, size: usize) -> Read<Record> {
        let given = |marks: Values| marks.iter().next().filter(|_| marks.len() == 1).unwrap_or(0);
        let mut sudoku = Sudoku::new(self.marks.map(given))?;
        let usual = sudoku.box_shape();
        if self.marks.values().iter().any(|marks| ![1, size].contains(&marks.len())) {
            sudoku = with_marks(sudoku, self.marks)?;
        }
        let is_jigsaw = !self.has_boxes
            && self.jigsaw.len() == size
            && sorted(&self.jigsaw.concat()).len() == size * size;
        if is_jigsaw {
            let region =
                |cell| self.jigsaw.iter().take_while(|it| !it.contains(&cell)).count() as u8;
            sudoku = with_areas(sudoku, Grid::from_fn(size, size, region))?;
        } else {
            let cages = self.jigsaw.into_iter().map(|cells| Cage { cells, sum: None }.into());
            self.constraints.extend(cages);
        }
        // The sets of ISS always follow the usual boxes.
        if sudoku.box_shape() != usual && self.constraints.contains(&Disjoint {}.into()) {
            return Err(unsupported("DisjointSets with other regions than the usual boxes"));
        }
        Ok(Record::new(assemble(sudoku, self.has_boxes || is_jigsaw, self.constraints)?))
    }
}

fn one(rule: impl Into<Constraint>) -> Vec<Constraint> {
    vec![rule.into()]
}

impl<'a> Item<'a> {
    /// `None` if it is a rule that Pencilmark lacks.
    fn constraints(self, is_strict: bool) -> Read<Option<Vec<Constraint>>> {
        let (first, closed) = (self.argument(0), false);
        let (cells, rest, value) = (|| self.cells(0), || self.cells(1), || self.number(0));
        let negative = |of| Negative { of, values: None }.into();
        Ok(Some(match self.name.text {
            "AntiKnight" => one(AntiKnight {}),
            "AntiKing" => one(AntiKing {}),
            "AntiConsecutive" => one(Nonconsecutive {}),
            "DisjointSets" => one(Disjoint {}),
            "Windoku" if self.size == 9 => windows().collect(),
            "StrictKropki" => vec![negative(Of::Difference), negative(Of::Ratio)],
            "StrictXV" => vec![negative(Of::Xv)],
            "Diagonal" if first.text == "1" => one(Diagonal { direction: Direction::Up }),
            "Diagonal" if first.text == "-1" => one(Diagonal { direction: Direction::Down }),
            "Cage" => one(Cage { sum: Some(value()?).filter(|&sum| sum > 0), cells: rest()? }),
            "AllDifferent" => one(Cage { cells: cells()?, sum: None }),
            "Sum" if first.is_digits() => {
                one(Arithmetic { cells: rest()?, op: Some(Operation::Add), value: value()?.into() })
            }
            "Thermo" => one(Thermo { cells: cells()?, slow: false }),
            "Whisper" if first.is_digits() => {
                one(Whisper { cells: rest()?, difference: Some(value()?), closed })
            }
            "Whisper" => one(Whisper { cells: cells()?, difference: Some(5), closed }),
            "Renban" => one(Renban { cells: cells()? }),
            "Modular" => one(Modular { modulus: Some(value()?), cells: rest()?, closed }),
            "Entropic" => one(Entropic { cells: cells()?, closed }),
            "RegionSumLine" => one(RegionSum { cells: cells()?, closed }),
            "Between" if cells()?.len() == 2 => Vec::new(),
            "Between" => one(Between { cells: cells()? }),
            "Lockout" => one(Lockout { difference: Some(value()?), cells: rest()? }),
            "Palindrome" => one(Palindrome { cells: cells()? }),
            "Zipper" => one(Zipper { cells: cells()? }),
            "DoubleArrow" => one(DoubleArrow { cells: cells()? }),
            "Arrow" => one(Arrow { circle: vec![self.cell(first)?], cells: rest()? }),
            "PillArrow" => {
                let (mut circle, length) = (rest()?, value()? as usize);
                let cells = circle.split_off(length.min(circle.len()));
                circle.sort();
                one(Arrow { circle, cells })
            }
            "WhiteDot" => self.pairs(|cells| Difference { cells, value: None })?,
            "BlackDot" => self.pairs(|cells| Ratio { cells, value: None })?,
            "X" => self.pairs(|cells| Xv { cells, sum: 10 })?,
            "V" => self.pairs(|cells| Xv { cells, sum: 5 })?,
            "GreaterThan" => self.pairs(|cells| Greater { cells })?,
            "Quad" => {
                let digits = (1..self.arguments.len()).map(|index| self.number(index));
                one(Quad { cells: block(self.cell(first)?), digits: digits.collect::<Read<_>>()? })
            }
            "Indexing" if first.text == "C" => one(Indexer { cells: rest()?, axis: Axis::Column }),
            "Indexing" if first.text == "R" => one(Indexer { cells: rest()?, axis: Axis::Row }),
            "SameValues" if self.arguments.len() > 2 && value()? as usize == rest()?.len() => {
                let cells = rest()?;
                one(Clones { copy: cells[1..].to_vec(), cells: cells[..cells.len() - 1].to_vec() })
            }
            "LittleKiller" => {
                let start = self.argument(1);
                let cells = notation::diagonal(self.cell(start)?, self.size);
                let cells = cells.ok_or_else(|| start.expected("the first cell of a diagonal"))?;
                one(LittleKiller { cells, sum: value()? })
            }
            "Sandwich" => one(Sandwich { cells: self.line(1)?, sum: value()? }),
            "XSum" => self.both_ends(|cells, sum| XSum { cells, sum })?,
            "Skyscraper" => self.both_ends(|cells, count| Skyscraper { cells, count })?,
            "Pair" | "PairX" => return self.custom(is_strict),
            _ => return Ok(None),
        }))
    }

    fn argument(self, index: usize) -> Token<'a> {
        let last = self.arguments.last().unwrap_or(&self.name);
        self.arguments.get(index).copied().unwrap_or(last.end())
    }

    fn number(self, index: usize) -> Read<u32> {
        let text = self.argument(index);
        text.text.parse().map_err(|_| text.expected("a number"))
    }

    fn cell(self, name: Token<'_>) -> Read<Cell> {
        notation::cell(name.text, self.size).ok_or_else(|| name.expected("a cell of the board"))
    }

    fn cells(self, start: usize) -> Read<Vec<Cell>> {
        self.arguments.iter().skip(start).map(|&name| self.cell(name)).collect()
    }

    /// The rule binds every two of its cells that are beside each other.
    fn pairs<T: Into<Constraint>>(self, rule: fn(Vec<Cell>) -> T) -> Read<Vec<Constraint>> {
        let cells = self.cells(0)?;
        let later = |(at, &a): (usize, &Cell)| cells[at..].iter().map(move |&b| [a, b]);
        let pairs = cells.iter().enumerate().flat_map(later).filter(|pair| are_beside(pair));
        let rules: Vec<_> = pairs.map(|pair| rule(pair.to_vec()).into()).collect();
        let cause = "expected two cells that are beside each other";
        if rules.is_empty() { Err(self.name.error(cause)) } else { Ok(rules) }
    }

    /// The row or column that is named as `R2` or `C2`.
    fn line(self, index: usize) -> Read<Vec<Cell>> {
        let name = self.argument(index);
        let at = name.text.as_bytes().get(1).copied().filter(|_| name.text.len() == 2);
        match (name.byte(), at.and_then(|at| notation::index(at, self.size))) {
            (b'R' | b'r', Some(row)) => Ok(ray([row as isize, -1], [0, 1], self.size)),
            (b'C' | b'c', Some(column)) => Ok(ray([-1, column as isize], [1, 0], self.size)),
            _ => Err(name.expected("a row or a column")),
        }
    }

    fn both_ends<T: Into<Constraint>>(
        self,
        rule: fn(Vec<Cell>, u32) -> T,
    ) -> Read<Vec<Constraint>> {
        let line = self.line(0)?;
        let ends = [(1, line.clone()), (2, reversed(&line))].into_iter();
        let clued = ends.filter(|&(index, _)| !self.argument(index).text.is_empty());
        clued.map(|(index, cells)| Ok(rule(cells, self.number(index)?).into())).collect()
    }

    /// A table of the pairs that fit, and lists of cells, each after a name or an empty argument.
    /// `Pair` binds the neighbours in a list, and `PairX` every two.
    fn custom(self, is_strict: bool) -> Read<Option<Vec<Constraint>>> {
        let key = self.argument(0).text;
        let Some(relation) = Relation::all(self.size).find(|it| it.key(self.size) == key) else {
            return Ok(None);
        };
        let is_gap = |it: &Token<'_>| it.text.is_empty() || it.byte() == b'_';
        let lists = self.arguments.get(1..).unwrap_or_default().split(is_gap);
        let mut constraints = Vec::new();
        for arguments in lists.filter(|list| list.len() > 1) {
            let cells = Self { arguments, ..self }.cells(0)?;
            let is_chain = self.name.text == "Pair" || cells.len() == 2;
            let pairs = cells.windows(2).map(<[Cell]>::to_vec);
            // A dot or a letter would exempt its cells from a strict rule, and a table does not.
            let may_mark = is_chain && !is_strict;
            constraints.extend(match relation {
                Relation::NotFalling => one(Thermo { cells, slow: true }),
                Relation::Apart if self.name.text == "PairX" => one(Nabner { cells }),
                Relation::Apart => one(Whisper { cells, difference: Some(2), closed: false }),
                Relation::Difference(value) if may_mark => {
                    pairs.map(|cells| Difference { cells, value: Some(value) }.into()).collect()
                }
                Relation::Ratio(value) if may_mark => {
                    pairs.map(|cells| Ratio { cells, value: Some(value) }.into()).collect()
                }
                Relation::Sum(sum) if may_mark => {
                    pairs.map(|cells| Xv { cells, sum }.into()).collect()
                }
                _ => return Ok(None),
            });
        }
        Ok(Some(constraints))
    }
}
