//! `sudoku_cruncher BOX FILE.sku`

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pencilmark::Sudoku;

use super::smallest::smallest_solution;
use super::text::read_file;

pub(super) fn run(arguments: &[OsString]) -> Result<String> {
    let (side, path) = match arguments {
        [side, path] if side == "2" => (2, Path::new(path)),
        [side, path] if side == "3" => (3, Path::new(path)),
        _ => bail!("expected the arguments BOX FILE.sku, where BOX is 2 or 3"),
    };
    let givens = cells(&read_file(path)?, side * side);
    let solution = givens
        .and_then(|givens| Ok(smallest_solution(givens, |grid| Ok(Sudoku::new(grid)?.into()))?))
        .with_context(|| path.display().to_string())?;
    Ok(match solution {
        Some(solution) => board(&solution, side) + "Board complete~\n",
        None => "Puzzle impossible!!\n".to_owned(),
    })
}

fn cells(text: &str, size: usize) -> Result<Vec<u8>> {
    let characters = text.chars().filter(|c| !matches!(c, ' ' | '\n' | '\r'));
    let cells: Vec<u8> = characters.map(|c| c.to_digit(10).unwrap_or(0) as u8).collect();
    ensure!(cells.len() == size * size, "expected {} cells, not {}", size * size, cells.len());
    Ok(cells)
}

fn board(solution: &[u8], side: usize) -> String {
    let group = |digits: &[u8]| digits.iter().map(u8::to_string).collect::<String>() + "|";
    let row = |row: &[u8]| format!("|{}\n", row.chunks(side).map(group).collect::<String>());
    let band = |band: &[u8]| band.chunks(side * side).map(row).collect::<String>() + "\n";
    solution.chunks(side * side * side).map(band).collect()
}
