//! A board as lines of text.

use std::fmt::{self, Write};

use super::claims::settle;
use super::legend::legend;
use super::walls::Walls;
use crate::ground::grid::symbol;
use crate::{Cell, Entry, Grid, Layout, Puzzle, Side, Step, Values};

/// The characters that a [`Drawing`] may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// ASCII only, for files and pipes.
    #[default]
    Ascii,
    /// Box-drawing characters.
    Unicode,
    /// Box-drawing characters and a terminal's colours, which set the givens apart.
    Color,
}

/// Why a cell is marked in a [`Drawing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Emphasis {
    /// A deduction rests on it: `<5>`.
    Premise,
    /// It is the cell in question: `[5]`.
    Subject,
}

/// A board to be shown as text, through `Display`, or [as SVG](Self::to_svg).
///
/// ```
/// use pencilmark::{Drawing, Grid, Puzzle, Sudoku};
///
/// let givens = Grid::from_rows(&[[0, 1, 0, 0], [0, 0, 0, 2], [3, 0, 0, 0], [0, 0, 3, 0]])?;
/// let text = Drawing::new(&Sudoku::new(givens)?.into()).to_string();
/// assert_eq!(text.lines().nth(1), Some("| .  1 | .  . |"));
/// # Ok::<(), pencilmark::Malformed>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    pub(super) layout: Layout,
    pub(super) answer: Option<Grid>,
    pub(super) marks: Vec<(Cell, Emphasis)>,
    pub(super) step: Option<Box<Step>>,
    style: Style,
}

const BOLD: &str = "1";
const DIM: &str = "2";
const BLUE: &str = "36";

impl Drawing {
    /// The unsolved puzzle.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut layout = puzzle.layout();
        settle(&mut layout.markings);
        Self { layout, answer: None, marks: Vec::new(), step: None, style: Style::Ascii }
    }

    /// With a solution or a partial answer filled in.
    #[must_use]
    pub fn with_answer(self, answer: &Grid) -> Self {
        Self { answer: Some(answer.clone()), ..self }
    }

    /// With pencil marks in the empty cells.
    #[must_use]
    pub fn with_candidates(mut self, candidates: &Grid<Values>) -> Self {
        self.layout.candidates = Some(candidates.clone());
        self
    }

    /// With these cells marked. A later mark replaces an earlier one.
    #[must_use]
    pub fn with_emphasis(
        mut self,
        cells: impl IntoIterator<Item = Cell>,
        emphasis: Emphasis,
    ) -> Self {
        self.marks.extend(cells.into_iter().map(|cell| (cell, emphasis)));
        self
    }

    /// In another style than ASCII.
    #[must_use]
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub(super) fn entry(&self, cell: Cell) -> Option<u8> {
        self.answer.as_ref()?.get(cell)
    }

    fn digit_text(&self, cell: Cell) -> CellText {
        let given = self.layout.numbers[cell];
        let candidates = self.layout.candidates.as_ref().and_then(|marks| marks.get(cell));
        match (self.entry(cell).map_or(given, u16::from), candidates) {
            (0, Some(digits)) if !digits.is_empty() => {
                CellText::new(digits.iter().map(symbol).collect(), DIM)
            }
            (0, _) => CellText::new(".".to_owned(), DIM),
            (digit, _) => {
                CellText::new(digit.to_string(), if digit == given { BOLD } else { BLUE })
            }
        }
    }

    fn shading_text(&self, cell: Cell, finished: bool) -> CellText {
        let number = self.layout.numbers[cell];
        let text = if number == 0 { ".".to_owned() } else { number.to_string() };
        match (self.entry(cell), self.style) {
            (Some(Entry::SHADED), Style::Color) => CellText::new(text, "7"),
            (Some(Entry::SHADED), _) => CellText::new("#".to_owned(), BOLD),
            (Some(Entry::WHITE), _) if !finished => {
                CellText { rim: ['(', ')'], ..CellText::new(text, BOLD) }
            }
            _ => CellText::new(text, BOLD),
        }
    }

    fn cell_texts(&self) -> Vec<CellText> {
        let finished = self.answer.iter().all(|grid| !grid.values().contains(&Entry::UNDECIDED));
        let cell_text = |(cell, _)| match self.layout.entry {
            Entry::Digits(_) => self.digit_text(cell),
            Entry::Shading => self.shading_text(cell, finished),
        };
        let mut cell_texts: Vec<CellText> = self.layout.numbers.iter().map(cell_text).collect();
        let numbers = &self.layout.numbers;
        for &(cell, emphasis) in self.marks.iter().filter(|mark| numbers.get(mark.0).is_some()) {
            let cell_text = &mut cell_texts[cell.index(numbers.columns())];
            (cell_text.rim, cell_text.tint) = match emphasis {
                Emphasis::Premise => (['<', '>'], ";33"),
                Emphasis::Subject => (['[', ']'], ";35"),
            };
        }
        cell_texts
    }

    fn clue(&self, side: Side, index: usize) -> String {
        let clue = self.layout.clues.as_ref().map_or(0, |clues| clues.side(side)[index]);
        if clue == 0 { String::new() } else { clue.to_string() }
    }
}

/// What is written in a cell.
struct CellText {
    text: String,
    rim: [char; 2],
    ink: &'static str,
    tint: &'static str,
}

impl CellText {
    fn new(text: String, ink: &'static str) -> Self {
        Self { text, rim: [' ', ' '], ink, tint: "" }
    }
}

/// A drawing with its measurements taken.
struct MeasuredDrawing<'a> {
    drawing: &'a Drawing,
    cell_texts: Vec<CellText>,
    walls: Walls,
    /// The width of the text in a cell.
    width: usize,
    /// The width of the clues on the left, with the space after them.
    margin: usize,
}

impl MeasuredDrawing<'_> {
    fn columns(&self) -> usize {
        self.drawing.layout.numbers.columns()
    }

    fn clue_line(&self, side: Side) -> String {
        let width = self.width;
        let clues =
            (0..self.columns()).map(|i| format!("  {:>width$} ", self.drawing.clue(side, i)));
        " ".repeat(self.margin) + &clues.collect::<String>()
    }

    /// The line above `row`.
    fn rule(&self, row: usize) -> String {
        " ".repeat(self.margin) + &self.walls.rule(row, self.width + 2)
    }

    fn cell_line(&self, row: usize) -> Result<String, fmt::Error> {
        let (width, margin) = (self.width, self.margin);
        let mut line = String::new();
        if margin > 0 {
            write!(line, "{:>1$} ", self.drawing.clue(Side::Left, row), margin - 1)?;
        }
        for column in 0..self.columns() {
            line.extend(self.walls.before(row, column));
            let CellText { text, rim: [open, close], ink, tint } =
                &self.cell_texts[row * self.columns() + column];
            let plain = format!("{open}{text:>width$}{close}");
            if self.drawing.style == Style::Color {
                let on_diagonal = self.drawing.layout.marks_diagonal_at(Cell::new(row, column));
                let under = if on_diagonal { ";4" } else { "" };
                write!(line, "\x1b[{ink}{tint}{under}m{plain}\x1b[0m")?;
            } else {
                line.push_str(&plain);
            }
        }
        line.extend(self.walls.before(row, self.columns()));
        write!(line, " {}", self.drawing.clue(Side::Right, row))?;
        Ok(line)
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (layout, cell_texts) = (&self.layout, self.cell_texts());
        let digits = match layout.entry {
            Entry::Digits(size) => size.to_string().len(),
            Entry::Shading => {
                layout.numbers.values().iter().max().map_or(1, |n| n.to_string().len())
            }
        };
        let measured = MeasuredDrawing {
            drawing: self,
            width: cell_texts.iter().map(|cell_text| cell_text.text.len()).fold(digits, usize::max),
            margin: if layout.clues.is_some() { digits + 1 } else { 0 },
            walls: Walls::new(layout, self.style == Style::Ascii),
            cell_texts,
        };
        let rows = layout.numbers.rows();
        let mut lines = Vec::new();
        lines.extend(layout.clues.is_some().then(|| measured.clue_line(Side::Top)));
        for row in 0..rows {
            lines.extend(measured.walls.has_rule(row).then(|| measured.rule(row)));
            lines.push(measured.cell_line(row)?);
        }
        lines.push(measured.rule(rows));
        lines.extend(layout.clues.is_some().then(|| measured.clue_line(Side::Bottom)));
        lines.extend(legend(layout, self.style == Style::Ascii));
        lines.iter().try_for_each(|line| writeln!(f, "{}", line.trim_end()))
    }
}
