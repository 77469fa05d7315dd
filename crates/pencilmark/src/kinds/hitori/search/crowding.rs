//! A limit on how much can be shaded. Clause learning is very bad at counting arguments.

use super::frame::{Among, Frame, PerSpot, Spot};
use super::propagate::Propagator;
use super::shading::Colour;

/// Whether the twins call for more shading than a connected white area has room for.
///
/// Call two white cells that share an edge a link. To be connected, N white cells need at least N -
/// 1 links. A blank board has (rows - 1)(columns - 1) more than that. Shading a cell removes its
/// links to all its neighbours but lowers the need by only one, so it spends the difference.
pub(super) fn is_overcrowded(Propagator { twins, shading, .. }: &Propagator) -> bool {
    let frame @ Frame { rows, columns } = shading.frame;
    let on_board = |spot| shading.colours[spot] != Colour::Outside;
    let cost = |cell: Spot| Among::new(frame.beside(cell), on_board).count().saturating_sub(1);
    let shaded = frame.span().filter(|&cell| shading.colours[cell] == Colour::Shaded);
    let mut spent: usize = shaded.map(cost).sum();

    // Of the twins of a line all but one are shaded. No cell is counted in both of its lines.
    let mut uncounted = PerSpot::from_fn(frame, |spot| shading.is_open(spot));
    for cell in shading.open_cells() {
        let rings = twins.lines.iter().map(|line| line.all(cell).filter(|&twin| uncounted[twin]));
        let ring = rings.map(Vec::from_iter).max_by_key(Vec::len).unwrap_or_default();
        let costs = ring.iter().copied().map(cost);
        spent += costs.clone().sum::<usize>() - costs.max().unwrap_or(0);
        ring.into_iter().for_each(|twin| uncounted[twin] = false);
    }
    spent > (rows - 1) * (columns - 1)
}
