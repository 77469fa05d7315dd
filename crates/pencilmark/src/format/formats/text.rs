//! A board as its drawing, under a caption where the drawing alone would be read as another.

use crate::format::unwritable::{Reread, Unwritable, lacks, possible};
use crate::{Drawing, Puzzle, Style, Sudoku};

pub(crate) fn write(puzzle: &Puzzle, style: Style, reread: Reread) -> Result<String, Unwritable> {
    let drawing = |style| Drawing::new(puzzle).with_style(style).to_string();
    let (plain, layout) = (drawing(Style::Ascii), puzzle.layout());
    let caption = match puzzle {
        Puzzle::Hitori(hitori) if !hitori.spare_shading() => {
            "Hitori with no spare shading\n".into()
        }
        _ if layout.diagonal => "Diagonal Sudoku\n".into(),
        _ => format!("{:?}\n", puzzle.kind()),
    };
    // With no caption, a full board would pass for the solution of the board before it.
    let is_full = layout.entry != crate::Entry::Shading && !layout.numbers.values().contains(&0);
    let is_classic = matches!(puzzle, Puzzle::Sudoku(sudoku) if sudoku.to_classic().is_some());
    let reads_back = |caption: &&str| {
        is_classic
            || reread(&format!("{caption}{plain}")).is_some_and(|read| is_same(puzzle, &read))
    };
    let caption = ["", &caption].into_iter().skip(is_full.into()).find(reads_back);
    let caption =
        caption.ok_or_else(|| lacks("all the regions and pencil marks of this puzzle"))?;
    let board = if style == Style::Ascii { plain } else { drawing(style) };
    Ok(format!("{caption}{}", board.trim_end_matches('\n')))
}

/// Whether two puzzles have the same rules, however their regions are numbered.
fn is_same(puzzle: &Puzzle, other: &Puzzle) -> bool {
    let (Puzzle::Sudoku(a), Puzzle::Sudoku(b)) = (puzzle, other) else { return puzzle == other };
    let leaders = |sudoku: &Sudoku| {
        let regions: Vec<usize> =
            sudoku.givens().iter().map(|(cell, _)| sudoku.region_of(cell)).collect();
        regions.iter().map(|region| regions.iter().position(|r| r == region)).collect::<Vec<_>>()
    };
    a.diagonal() == b.diagonal() && possible(a).eq(possible(b)) && leaders(a) == leaders(b)
}
