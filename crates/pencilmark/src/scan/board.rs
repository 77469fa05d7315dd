//! All that is seen of one grid, the right way up.

use super::grid::{Finder, Mesh, turned};
use super::patch::Patch;
use super::picture::Picture;
use super::point::Quad;
use super::sight::Sight;
use super::walls::Walls;
use crate::ground::grid::cells;
use crate::{Grid, Side};

/// Cells are tried in all four ways up until one way has this lead, which takes four at the least.
const LEAD: f32 = 20.0;
const MOST_WITNESSES: usize = 24;

pub(super) struct Board<'a> {
    picture: &'a Picture,
    finder: &'a Finder,
    pub(super) mesh: Mesh,
    pub(super) cells: Grid<Sight>,
    pub(super) walls: Walls,
}

impl<'a> Board<'a> {
    pub(super) fn new(picture: &'a Picture, finder: &'a Finder, mut mesh: Mesh) -> Self {
        let cut = |mesh: &Mesh, cell| Patch::cut(picture, mesh.cell(cell));
        let columns = mesh.columns();
        let patches = Vec::from_iter(cells(mesh.rows(), columns).map(|cell| cut(&mesh, cell)));
        let mut places = Grid::from_fn(mesh.rows(), columns, |cell| cell.index(columns));
        // A Skyscrapers may have nothing but its clues.
        let rim = || {
            Side::ALL
                .iter()
                .flat_map(|&side| rim(&mesh, side, 0.8))
                .map(|it| Patch::cut(picture, it))
        };
        let turns = turns_to_upright(&patches)
            .or_else(|| turns_to_upright(&Vec::from_iter(patches.iter().cloned().chain(rim()))));
        let turns = turns.unwrap_or_else(|| mesh.turns_to_level());
        for _ in 0..turns {
            (mesh, places) = (mesh.turned(), turned(&places));
        }
        let cells = places.map(|place| Sight::careful(picture, &patches[place].turned(turns)));
        let walls = Walls::new(finder.floors(&mesh), finder.floors(&mesh.turned()));
        Self { picture, finder, mesh, cells, walls }
    }

    pub(super) fn has_diagonal(&self) -> bool {
        self.finder.has_diagonal(&self.mesh) || self.finder.has_diagonal(&self.mesh.turned())
    }

    /// The places of clues on one side. Clues are often small, and stand close to the grid.
    pub(super) fn rim(&self, side: Side) -> Vec<Sight> {
        let see = |quad| Sight::of(&Patch::cut(self.picture, quad));
        let tries =
            [0.6, 0.8, 1.0].map(|width| Vec::from_iter(rim(&self.mesh, side, width).map(see)));
        let legibility = |sights: &[Sight]| sights.iter().map(Sight::legibility).sum::<f32>();
        tries.into_iter().max_by(|a, b| legibility(a).total_cmp(&legibility(b))).unwrap_or_default()
    }
}

/// The places that touch one side of a square grid, each `width` cells wide.
fn rim(mesh: &Mesh, side: Side, width: f32) -> impl Iterator<Item = Quad> + use<> {
    let size = if mesh.rows() == mesh.columns() { mesh.rows() } else { 0 };
    let (outline, far) = (mesh.outline(), size as f32);
    (0..size).map(move |index| {
        let along = index as f32 + (1.0 - width) / 2.0;
        let (left, top) = match side {
            Side::Top => (along, -width),
            Side::Bottom => (along, far),
            Side::Left => (-width, along),
            Side::Right => (far, along),
        };
        let corners = [(0.0, 0.0), (width, 0.0), (width, width), (0.0, width)];
        Quad(corners.map(|(x, y)| outline.seen_at((left + x) / far, (top + y) / far)))
    })
}

/// How many quarter turns make the boldest digits stand upright, unless they leave that in doubt.
fn turns_to_upright(patches: &[Patch]) -> Option<usize> {
    let mut boldest = Vec::from_iter(patches);
    boldest.sort_by(|a, b| b.look.strength.total_cmp(&a.look.strength));
    let mut votes = [0, 1, 2, 3].map(|turns| (turns, 0.0_f32));
    boldest.into_iter().take(MOST_WITNESSES).find_map(|patch| {
        for (turns, vote) in &mut votes {
            *vote += Sight::of(&patch.turned(*turns)).reads_upright();
        }
        votes.sort_by(|a, b| b.1.total_cmp(&a.1));
        (votes[0].1 - votes[1].1 > LEAD).then_some(votes[0].0)
    })
}
