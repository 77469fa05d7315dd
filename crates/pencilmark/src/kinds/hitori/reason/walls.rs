//! Diagonal runs of shaded cells, and the gaps that would close one into a wall.

use std::collections::{BTreeMap, VecDeque};

use super::spot::{OPEN, OUTSIDE, SHADED, Spot};

/// The whole frame counts as one shaded cell, at this spot. A run from edge to edge is then a
/// loop like any other.
const FRAME: Spot = 0;

/// The runs, as a union-find that can be undone.
pub(super) struct Walls {
    nodes: Vec<Node>,
    /// The undo log: the runs that were merged into others. [`FRAME`] marks where each added cell's
    /// entries start.
    merged: Vec<Spot>,
}

#[derive(Clone, Copy)]
struct Node {
    parent: u16,
    size: u16,
    /// The cells of a run form a ring.
    next: u16,
}

/// The spots that a shaded cell would join: the frame, once, and its shaded diagonal neighbours.
fn contacts(
    spot: Spot,
    colours: &[u8],
    stride: usize,
    is_shaded: impl Fn(Spot) -> bool,
) -> impl Iterator<Item = Spot> {
    let corners = corners(spot, stride);
    let on_edge = colours[corners[0]] == OUTSIDE || colours[corners[3]] == OUTSIDE;
    on_edge.then_some(FRAME).into_iter().chain(corners.into_iter().filter(move |&c| is_shaded(c)))
}

fn corners(spot: Spot, stride: usize) -> [Spot; 4] {
    [spot - stride - 1, spot - stride + 1, spot + stride - 1, spot + stride + 1]
}

impl Walls {
    pub(super) fn new(spots: usize) -> Self {
        let alone = |spot| Node { parent: spot, size: 1, next: spot };
        let mut nodes: Vec<Node> = (0..spots as u16).map(alone).collect();
        // Larger than any run, so that the frame is never the one that is merged away.
        nodes[FRAME].size = spots as u16;
        Self { nodes, merged: Vec::new() }
    }

    /// Adds a shaded cell, and reports each open cell that would now close a wall.
    pub(super) fn add(
        &mut self,
        spot: Spot,
        colours: &[u8],
        stride: usize,
        mut gap: impl FnMut(Spot),
    ) {
        self.merged.push(FRAME);
        for contact in contacts(spot, colours, stride, |corner| colours[corner] == SHADED) {
            let mut runs = [self.run(spot), self.run(contact)];
            runs.sort_by_key(|&run| self.nodes[run].size);
            let [small, large] = runs;
            if small == large {
                continue;
            }
            self.nodes[small].parent = large as u16;
            self.nodes[large].size += self.nodes[small].size;
            // A new gap touches both runs, so it is enough to look round the smaller.
            let nearby = self.members(small).flat_map(|member| corners(member, stride));
            nearby.filter(|&near| self.is_gap(near, colours, stride)).for_each(&mut gap);
            self.splice(small, large);
            self.merged.push(small);
        }
    }

    pub(super) fn remove_latest(&mut self) {
        while let Some(small) = self.merged.pop().filter(|&small| small != FRAME) {
            let large = std::mem::replace(&mut self.nodes[small].parent, small as u16).into();
            self.splice(small, large);
            self.nodes[large].size -= self.nodes[small].size;
        }
    }

    /// Whether a cell is open and touches one run twice.
    fn is_gap(&self, spot: Spot, colours: &[u8], stride: usize) -> bool {
        if colours[spot] != OPEN {
            return false;
        }
        let mut runs = [Spot::MAX; 4];
        let touched = contacts(spot, colours, stride, |corner| colours[corner] == SHADED);
        touched.enumerate().any(|(count, contact)| {
            runs[count] = self.run(contact);
            runs[..count].contains(&runs[count])
        })
    }

    fn run(&self, mut spot: Spot) -> Spot {
        while usize::from(self.nodes[spot].parent) != spot {
            spot = self.nodes[spot].parent.into();
        }
        spot
    }

    fn members(&self, run: Spot) -> impl Iterator<Item = Spot> {
        let next = move |&spot: &Spot| Some(self.nodes[spot].next.into()).filter(|&s| s != run);
        std::iter::successors(Some(run), next)
    }

    /// Joins two rings into one. Doing it again separates them.
    fn splice(&mut self, a: Spot, b: Spot) {
        (self.nodes[a].next, self.nodes[b].next) = (self.nodes[b].next, self.nodes[a].next);
    }
}

/// The shortest wall that `gap` would close among the cells that are taken to be shaded, in
/// order; or none. The board must not be a strip.
pub(super) fn shortest_wall(
    gap: Spot,
    colours: &[u8],
    stride: usize,
    is_shaded: impl Fn(Spot) -> bool,
) -> Vec<Spot> {
    let is_shaded = |spot| spot != gap && is_shaded(spot);
    let ends: Vec<Spot> = contacts(gap, colours, stride, is_shaded).collect();
    let paths =
        (1..ends.len()).filter_map(|end| path(ends[end], &ends[..end], colours, stride, is_shaded));
    let Some(mut wall) = paths.min_by_key(Vec::len) else { return Vec::new() };
    wall.push(gap);
    if let Some(frame) = wall.iter().position(|&spot| spot == FRAME) {
        wall.rotate_left(frame);
        wall.remove(0);
    }
    wall
}

/// The shortest diagonal run from `start` to one of `goals`.
fn path(
    start: Spot,
    goals: &[Spot],
    colours: &[u8],
    stride: usize,
    is_shaded: impl Fn(Spot) -> bool + Copy,
) -> Option<Vec<Spot>> {
    let (mut came_from, mut frontier) = (BTreeMap::from([(start, None)]), VecDeque::from([start]));
    while let Some(spot) = frontier.pop_front() {
        if goals.contains(&spot) {
            return Some(std::iter::successors(Some(spot), |spot| came_from[spot]).collect());
        }
        let onward: Vec<Spot> = match spot {
            FRAME => edge(colours.len(), stride).filter(|&spot| is_shaded(spot)).collect(),
            _ => contacts(spot, colours, stride, is_shaded).collect(),
        };
        for next in onward {
            came_from.entry(next).or_insert_with(|| {
                frontier.push_back(next);
                Some(spot)
            });
        }
    }
    None
}

/// The cells along the four edges.
fn edge(spots: usize, stride: usize) -> impl Iterator<Item = Spot> {
    let bottom = spots - 2 * stride;
    let across = (1..stride - 1).flat_map(move |column| [stride + column, bottom + column]);
    let down = (stride..=bottom).step_by(stride).flat_map(move |row| [row + 1, row + stride - 2]);
    across.chain(down)
}
