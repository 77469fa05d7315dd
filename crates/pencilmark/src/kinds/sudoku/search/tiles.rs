//! Boards with boxes of up to 4x4 as sixteen vectors, and locked candidates on them.
//!
//! A *tile* is one place in a box, for every box at once: lane `4 * band + stack` holds the
//! candidates of that box's cell, with bit 0 for the digit 1. Lanes and tiles that a smaller board
//! lacks stay zero.
//!
//! ```text
//!  tiles of a box     lanes of a tile      A *segment* is where a box meets a line. The
//!   0  1  2  3         0  1  2  3          segments *across* are the ORs of a row of tiles,
//!   4  5  6  7         4  5  6  7          and those *down* the ORs of a column. So only
//!   8  9 10 11         8  9 10 11          segments, and never cells, are shuffled between
//!  12 13 14 15        12 13 14 15          lanes.
//! ```

use fearless_simd::{prelude::*, u16x16, u64x4};

use crate::ground::simd::each;

/// The candidates of every cell, by tile and lane.
pub(super) type Tiles = [[u16; 16]; 16];

/// The tiles in registers, by row and column.
type Cells<S> = [[u16x16<S>; 4]; 4];

/// Four segments of each box, side by side.
type Segments<S> = [u16x16<S>; 4];

/// What locked candidates show of the segments of one direction, across or down.
struct Locks<S: Simd> {
    /// The digits that must stand in a segment.
    needed: Segments<S>,
    /// The digits that are needed elsewhere in its box or its line.
    barred: Segments<S>,
    /// The digits that have no place left in some line or box.
    missing: u16x16<S>,
}

/// Applies singles and locked candidates until they say no more. `blank` is the board with every
/// digit in every cell. At a dead end, the lanes of the boxes at fault are not zero.
#[inline(always)]
pub(super) fn settle<S: Simd>(simd: S, tiles: &mut Tiles, blank: &Tiles) -> Result<(), u16x16<S>> {
    loop {
        let (cells, blank) = (load(simd, tiles), load(simd, blank));
        let solved = each!(row < 4 => each!(column < 4 => if_single(cells[row][column])));
        let across = locks::<S, true>(cells, solved, blank);
        let down = locks::<S, false>(flip(cells), flip(solved), flip(blank));
        let (mut changed, mut faults) = (u16x16::splat(simd, 0), across.missing | down.missing);
        each!(row < 4 => each!(column < 4 => {
            let old = cells[row][column];
            // A digit that a box needs in one of its rows and in one of its columns is where they
            // cross. That covers hidden singles of every kind.
            let pinned = across.needed[row] & down.needed[column];
            let allowed = old & !(across.barred[row] | down.barred[column]);
            let new = allowed & (pinned | is_zero(pinned));
            changed |= new ^ old;
            faults |= without_lowest(pinned) | (is_zero(new) & old);
            new.store_array(&mut tiles[4 * row + column]);
        }));
        if faults.simd_eq(0).any_false() {
            return Err(faults);
        }
        if changed.simd_eq(0).all_true() {
            return Ok(());
        }
    }
}

/// After a dead end, blames the cells that were emptied, and their boxes a little. Old blame fades,
/// so that it stays below 64 times the most that is added.
#[inline(always)]
pub(super) fn add_blame<S: Simd>(
    blame: &mut Tiles,
    tiles: &Tiles,
    blank: &Tiles,
    faults: u16x16<S>,
) {
    let load = |tile| u16x16::load_array(faults.simd, tile);
    for ((blame, &tile), &blank) in blame.iter_mut().zip(tiles).zip(blank) {
        let emptied = is_zero(load(tile)) & !is_zero(load(blank));
        let faded = load(*blame) - (load(*blame) >> 6);
        (faded + (emptied & 256) + (!is_zero(faults) & 16)).store_array(blame);
    }
}

/// The tile and lane of the cell to guess at. Of the open cells with the fewest candidates, it has
/// the most blame, its own and that of the open cells in its houses.
#[inline(always)]
pub(super) fn best_cell<S: Simd>(simd: S, tiles: &Tiles, blame: &Tiles) -> Option<(usize, usize)> {
    let (cells, blame) = (load(simd, tiles), load(simd, blame));
    let spare =
        each!(row < 4 => each!(column < 4 => without_lowest(cells[row][column]).count_ones()));
    let open = each!(row < 4 => each!(column < 4 => !is_zero(spare[row][column])));
    let weights =
        each!(row < 4 => each!(column < 4 => ((blame[row][column] >> 5) + 1) & open[row][column]));
    let (across, down) = (each!(i < 4 => sum(weights[i])), each!(i < 4 => sum(flip(weights)[i])));
    let of_box = sum(down);
    let of_row = each!(i < 4 => sum_of_line::<S, true>(across[i]));
    let of_column = each!(i < 4 => sum_of_line::<S, false>(down[i]));

    let (mut scores, mut most) = ([[0; 16]; 16], u16x16::splat(simd, 0));
    each!(row < 4 => each!(column < 4 => {
        let weight = of_box + of_row[row] + of_column[column] + (weights[row][column] << 4);
        // The top four bits are higher for fewer candidates, and the other twelve hold the weight.
        let score = ((!spare[row][column] << 12) | weight.min(0xfff)) & open[row][column];
        most = most.max(score);
        score.store_array(&mut scores[4 * row + column]);
    }));
    let best = Some(most.reduce_max()).filter(|&best| best != 0)?;
    let lane = most.simd_eq(best).to_bitmask().trailing_zeros() as usize % 16;
    Some((scores.iter().position(|tile| tile[lane] == best)?, lane))
}

#[inline(always)]
fn load<S: Simd>(simd: S, tiles: &Tiles) -> Cells<S> {
    each!(row < 4 => each!(column < 4 => u16x16::load_array(simd, tiles[4 * row + column])))
}

/// The same tiles by column and row.
#[inline(always)]
fn flip<S: Simd>(cells: Cells<S>) -> Cells<S> {
    each!(column < 4 => each!(row < 4 => cells[row][column]))
}

/// Works out the locks from each cell's candidates, its digit if it is solved, and its candidates
/// on a blank board. A segment needs a digit that it already holds, or that its line or its box can
/// have nowhere else.
#[inline(always)]
fn locks<S: Simd, const ACROSS: bool>(
    cells: Cells<S>,
    solved: Cells<S>,
    blank: Cells<S>,
) -> Locks<S> {
    let possible = each!(i < 4 => any(cells[i]));
    let in_line = each!(i < 4 => rest_of_line::<S, ACROSS>(possible[i]));
    let in_box = rest_of_box(possible);
    let needed = each!(i < 4 => any(solved[i]) | (possible[i] & !(in_line[i] & in_box[i])));
    let needed_in_box = rest_of_box(needed);
    Locks {
        needed,
        barred: each!(i < 4 => needed_in_box[i] | rest_of_line::<S, ACROSS>(needed[i])),
        missing: any(each!(i < 4 => blank[i][0] & !(possible[i] | (in_line[i] & in_box[i])))),
    }
}

/// For each segment, the union of the other three in its line.
#[inline(always)]
fn rest_of_line<S: Simd, const ACROSS: bool>(segment: u16x16<S>) -> u16x16<S> {
    if ACROSS {
        let band: u64x4<S> = segment.bitcast();
        let opposite = (band << 32) | (band >> 32);
        let both = band | opposite;
        (opposite | ((both << 16) | (both >> 48))).bitcast()
    } else {
        let opposite = segment.rotate_elements_left::<8>();
        opposite | (segment | opposite).slide_within_blocks::<4>(segment | opposite)
    }
}

/// For each segment, the union of the other three in its box.
#[inline(always)]
fn rest_of_box<S: Simd>([a, b, c, d]: Segments<S>) -> Segments<S> {
    [b | (c | d), a | (c | d), (a | b) | d, (a | b) | c]
}

#[inline(always)]
fn any<S: Simd>([a, b, c, d]: Segments<S>) -> u16x16<S> {
    (a | b) | (c | d)
}

#[inline(always)]
fn without_lowest<S: Simd>(digits: u16x16<S>) -> u16x16<S> {
    digits & (digits - 1)
}

/// All ones in the lanes that are zero.
#[inline(always)]
fn is_zero<S: Simd>(digits: u16x16<S>) -> u16x16<S> {
    digits.simd_eq(0).to_vector().bitcast()
}

#[inline(always)]
fn if_single<S: Simd>(digits: u16x16<S>) -> u16x16<S> {
    digits & is_zero(without_lowest(digits))
}

/// For each segment, the sum over its whole line.
#[inline(always)]
fn sum_of_line<S: Simd, const ACROSS: bool>(segment: u16x16<S>) -> u16x16<S> {
    if ACROSS {
        let band: u64x4<S> = segment.bitcast();
        let both = band + ((band << 32) | (band >> 32));
        (both + ((both << 16) | (both >> 48))).bitcast()
    } else {
        let both = segment + segment.rotate_elements_left::<8>();
        both + both.slide_within_blocks::<4>(both)
    }
}

#[inline(always)]
fn sum<S: Simd>([a, b, c, d]: Segments<S>) -> u16x16<S> {
    (a + b) + (c + d)
}
