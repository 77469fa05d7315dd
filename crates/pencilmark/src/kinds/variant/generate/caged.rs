//! Killers and Calcudokus. The grid is cut into cages at random, and cut again wherever the puzzle
//! is ambiguous or too hard.

use super::squares::{Squares, neighbours};
use super::tiling::{Edge, Style, Tiling};
use crate::ground::budget::Stopped;
use crate::ground::random::Random;
use crate::kinds::variant::model::CellSet;
use crate::shared::generate::{Aim, Draft, Job};
use crate::shared::latin::Latin;
use crate::{Cell, Grid, Level, Puzzle, Symmetry, Variant};

/// How the cages of a level are cut.
#[derive(Clone, Copy)]
struct Cut {
    /// Whether cages that can be filled in few ways are preferred.
    is_telling: bool,
    /// Of a hundred cells that are left over by the pairs, how many stay alone.
    alone: usize,
    /// For a hundred cells, how often two cages are made one.
    mergers: usize,
    /// The most cells in a cage.
    most: u32,
}

impl Cut {
    fn new(style: Style, size: usize, aim: &Aim) -> Self {
        let cut = |is_telling, alone, mergers, most| Self { is_telling, alone, mergers, most };
        // An order with no floor gets the cages of a medium one, unless those would be too hard.
        let usual = aim.ceiling.map_or(Level::Medium, |it| it.level().min(Level::Medium));
        match (style, aim.floor.level().max(usual)) {
            // With so many digits, too few sums tell enough by themselves.
            (_, Level::Easy) if size > 9 => cut(true, 100, 0, 3),
            (Style::Killer, Level::Easy) => cut(true, 0, 0, 3),
            (Style::Killer, Level::Medium) => cut(false, 0, 0, 4),
            (Style::Killer, Level::Hard) => cut(false, 0, 6, 5),
            (Style::Calcudoku, Level::Easy) => cut(true, 75, 0, 3),
            (Style::Calcudoku, Level::Medium | Level::Hard) => cut(false, 0, 3, 4),
            (_, Level::Expert) => cut(false, 0, 8, 5),
            (_, Level::Extreme) => cut(false, 0, 10, 6),
        }
    }
}

pub(super) struct Caged {
    style: Style,
    size: usize,
    symmetry: Symmetry,
    /// Cages are joined across these groups of edges, the orbits of the symmetry.
    edges: Vec<Vec<Edge>>,
}

impl Caged {
    pub(super) fn new(style: Style, squares: &Squares) -> Self {
        let (size, symmetry) = (squares.size(), squares.symmetry);
        let edge = |pair: [Cell; 2]| {
            let [a, b] = pair.map(|cell| cell.index(size) as u8);
            [a.min(b), a.max(b)]
        };
        let orbit = |first: [Cell; 2]| -> Vec<Edge> {
            let next = |pair: &[Cell; 2]| {
                Some(pair.map(|cell| symmetry.image(cell, size)))
                    .filter(|&it| edge(it) != edge(first))
            };
            std::iter::successors(Some(first), next).map(edge).collect()
        };
        let orbits = neighbours(size).map(orbit);
        let edges = orbits.filter(|orbit| orbit.iter().min() == orbit.first()).collect();
        Self { style, size, symmetry, edges }
    }

    pub(super) fn draft(&self, squares: &Squares, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let Some((mut square, solution)) = squares.random(job)? else { return Ok(None) };
        squares.give_wanted(&mut square, &solution, job);
        let (cut, random) = (Cut::new(self.style, self.size, &job.aim), &mut job.random);
        let mut tiling = Tiling::of_single_cells(self.style, &solution);
        self.gather(&mut tiling, cut, &[], random);
        (0..cut.mergers * self.size.pow(2) / 100)
            .for_each(|_| self.merge(&mut tiling, cut, random));
        self.mend(tiling, &square, &solution, self.size, job)
    }

    /// Makes two cages one, or cuts a few afresh.
    pub(super) fn vary(
        &self,
        variant: &Variant,
        solution: &Grid,
        job: &mut Job,
    ) -> Result<Option<Draft>, Stopped> {
        let (cut, random) = (Cut::new(self.style, self.size, &job.aim), &mut job.random);
        let mut tiling = Tiling::of_cages(self.style, solution, variant.constraints());
        if random.one_in(3) {
            let cell = Cell::from_index(random.below(self.size.pow(2)), self.size);
            self.recut(&mut tiling, &[cell], Cut { is_telling: false, ..cut }, random);
        } else {
            self.merge(&mut tiling, Cut { most: cut.most + 1, ..cut }, random);
        }
        self.mend(tiling, variant.square(), solution, 2, job)
    }

    /// Cuts the cages afresh round the cells that stay open, until none does.
    fn mend(
        &self,
        mut tiling: Tiling,
        square: &Latin,
        solution: &Grid,
        rounds: usize,
        job: &mut Job,
    ) -> Result<Option<Draft>, Stopped> {
        let cut = Cut::new(self.style, self.size, &job.aim);
        for _ in 0..rounds {
            let cages = tiling.constraints(cut.is_telling, &mut job.random);
            let puzzle = Puzzle::from(Variant::from_checked(square.clone(), cages));
            let grade = job.examine(&puzzle, solution)?;
            if grade.open.is_empty() || !job.has_work_left() {
                return Ok(grade.into_draft(puzzle, solution));
            }
            // One deadly pattern has few cells, but one obstacle to the techniques may leave many.
            let cells_a_site = if grade.hardest.is_none() { 8 } else { 24 };
            let mut sites = job.random.shuffled(grade.open);
            sites.truncate(sites.len().div_ceil(cells_a_site).min(self.size.div_ceil(2)));
            self.recut(&mut tiling, &sites, cut, &mut job.random);
        }
        Ok(None)
    }

    /// Breaks up the cage of each site and one beside it, and their images, and gathers their cells
    /// again so that no site has the mates that it had.
    fn recut(&self, tiling: &mut Tiling, sites: &[Cell], cut: Cut, random: &mut Random) {
        let (size, mut walls) = (self.size, Vec::new());
        let place = |cell: Cell| cell.index(size) as u8;
        for &site in sites {
            let cage = tiling.cage_of(place(site));
            let beside = site.beside().filter(|next| next.row().max(next.column()) < size);
            let (mates, others): (Vec<_>, Vec<_>) =
                beside.partition(|&it| cage.contains(place(it)));
            let other = random.pick(&others);
            walls.extend(mates.iter().map(|&mate| [place(site.min(mate)), place(site.max(mate))]));
            for mut cell in [Some(site), other].into_iter().flatten() {
                for _ in 0..4 {
                    tiling.dissolve(place(cell));
                    cell = self.symmetry.image(cell, size);
                }
            }
        }
        self.gather(tiling, cut, &walls, random);
    }

    /// Pairs off the single cells, and adds those that are left over to a cage beside them. It
    /// crosses one of the `walls` only for a cell that would otherwise stay alone.
    fn gather(&self, tiling: &mut Tiling, cut: Cut, walls: &[Edge], random: &mut Random) {
        let singles = |tiling: &Tiling, edges: &[Edge]| {
            edges[0].iter().filter(|&&cell| tiling.cage_of(cell).len() == 1).count()
        };
        let mut orbits = random.shuffled(self.edges.iter().filter(|it| singles(tiling, it) > 0));
        if cut.is_telling {
            orbits.sort_by_cached_key(|edges| self.ways(edges[0].map(|cell| tiling.digit(cell))));
        }
        let is_open = |edges: &[Edge]| !edges.iter().any(|edge| walls.contains(edge));
        for edges in &orbits {
            if singles(tiling, edges) == 2 && is_open(edges) {
                tiling.join(edges, cut.most);
            }
        }
        let cells = (0..self.size.pow(2)).map(|cell| cell as u8);
        let alone =
            cells.filter(|&it| tiling.cage_of(it).len() == 1 && random.below(100) < cut.alone);
        let alone = CellSet::of(&Vec::from_iter(alone));
        orbits.retain(|edges| !edges.as_flattened().iter().any(|&cell| alone.contains(cell)));
        for (most, heeds_walls) in [(3, true), (4, true), (cut.most.max(5), false)] {
            orbits.retain(|edges| singles(tiling, edges) > 0);
            for edges in &orbits {
                if singles(tiling, edges) > 0 && (!heeds_walls || is_open(edges)) {
                    tiling.join(edges, most);
                }
            }
        }
    }

    /// About how many pairs of digits have the same clue as these.
    fn ways(&self, [a, b]: [u8; 2]) -> usize {
        let sum = usize::from(a + b);
        let by_sum = (sum - 1).min(2 * self.size + 1 - sum) / 2;
        match self.style {
            Style::Killer => by_sum,
            Style::Calcudoku => by_sum.min(2),
        }
    }

    /// Makes two cages one, if a few tries find two that may be.
    fn merge(&self, tiling: &mut Tiling, cut: Cut, random: &mut Random) {
        for _ in 0..self.edges.len().min(20) {
            let edges = &self.edges[random.below(self.edges.len())];
            if !tiling.cage_of(edges[0][0]).contains(edges[0][1]) && tiling.join(edges, cut.most) {
                return;
            }
        }
    }
}
