//! Numbers of givens and efforts that no puzzle of any kind can have.

use crate::ground::error::require;
use crate::shared::generate::{Order, Setter};
use crate::{Level, Malformed, Symmetry};

/// With fewer empty cells than this, one is the last of its row or column, or a second solution exists.
const FEWEST_EMPTY: u32 = 4;

pub(super) fn check(order: &Order, setter: &dyn Setter) -> Result<(), Malformed> {
    if let Some(effort) = order.effort {
        require!(effort.least <= effort.most, "the effort {effort} runs backward");
    }
    let Some(givens) = order.givens else { return Ok(()) };
    require!(givens.least <= givens.most, "the givens {givens} run backward");
    let (rows, columns) = setter.size();
    let cells = (rows * columns) as u32;
    require!(givens.least <= cells, "{givens} givens do not fit in {cells} cells");
    require!(
        givens.least + FEWEST_EMPTY <= cells || order.level.is_none_or(|it| it == Level::Easy),
        "with {givens} givens in {cells} cells, every puzzle is easy"
    );
    let symmetry = order.symmetry.unwrap_or(setter.usual_symmetry());
    require!(
        order.pattern.is_some()
            || (givens.least..=givens.most.min(cells)).any(|count| allows(symmetry, rows, count)),
        "{givens} givens on a {rows}x{columns} board cannot have the symmetry {symmetry}; \
         the symmetry none allows any number"
    );
    Ok(())
}

/// Whether some orbits of the symmetry have `count` cells in all.
fn allows(symmetry: Symmetry, size: usize, count: u32) -> bool {
    let orbits = symmetry.orbits(size);
    let fixed = orbits.iter().filter(|orbit| orbit.len() == 1).count();
    // Every other orbit is as long as the longest.
    let length = orbits.iter().map(Vec::len).max().unwrap_or(1);
    count as usize % length <= fixed
}
