//! Simple colouring. Join the places of one value that are the only two in a house, and give the
//! two ends of each join different colours. One colour is all true and the other all false. So a
//! candidate that sees both colours is false, and so is a colour that sees itself.

use std::ops::ControlFlow;

use super::links::conjugate_pairs;
use crate::Step;
use crate::ground::words::list;
use crate::shared::latin::reason::wording::{cells_of, concluding, houses};
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Cell, Premises, Technique};

pub(crate) const COLOURING: Technique =
    Technique::new("colouring", "Colouring").of(Family::Colouring, Basis::Places);

pub(super) struct Colouring {
    value: u8,
    pub(super) colours: [Vec<Cell>; 2],
    /// The houses of the conjugate pairs that connect the cells.
    pub(super) joins: Vec<usize>,
}

pub(crate) fn find(
    board: &CandidateGrid,
    victim: Candidate,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    for colouring in clusters(board, victim.value) {
        let mut removals = Vec::new();
        colouring.removals(board, &mut removals);
        if removals.contains(&victim) {
            visit(&colouring)?;
        }
    }
    ControlFlow::Continue(())
}

/// Each group of a value's places that joins connect, coloured.
pub(super) fn clusters(board: &CandidateGrid, value: u8) -> Vec<Colouring> {
    let pairs: Vec<_> = conjugate_pairs(board, value).collect();
    let mut clusters: Vec<Colouring> = Vec::new();
    for &(_, start, _) in &pairs {
        if clusters.iter().all(|cluster| cluster.colour_of(start).is_none()) {
            clusters.push(Colouring::spread(start, value, &pairs));
        }
    }
    clusters
}

impl Colouring {
    fn spread(start: Cell, value: u8, pairs: &[(usize, Cell, Cell)]) -> Self {
        let mut colouring = Self { value, colours: [vec![start], Vec::new()], joins: Vec::new() };
        while let Some((house, cell, colour)) = pairs.iter().rev().find_map(|&(house, from, to)| {
            let colour = colouring.colour_of(from).filter(|_| colouring.colour_of(to).is_none())?;
            Some((house, to, 1 - colour))
        }) {
            colouring.colours[colour].push(cell);
            colouring.joins.push(house);
        }
        colouring
    }

    fn colour_of(&self, cell: Cell) -> Option<usize> {
        self.colours.iter().position(|colour| colour.contains(&cell))
    }

    pub(super) fn sees(&self, board: &CandidateGrid, cell: Cell, colour: usize) -> bool {
        self.colours[colour].iter().any(|&other| board.geometry().sees(cell, other))
    }

    /// A colour that has two cells in one house, and that house.
    fn false_colour(&self, board: &CandidateGrid) -> Option<(usize, usize)> {
        (0..2).find_map(|colour| {
            let cells = &self.colours[colour];
            let mut pairs = cells
                .iter()
                .flat_map(|a| cells.iter().filter(move |b| a < *b).map(move |b| (*a, *b)));
            Some((colour, pairs.find_map(|(a, b)| board.geometry().shared(a, b).next())?))
        })
    }

    pub(super) fn candidates(&self, colour: usize) -> impl Iterator<Item = Candidate> {
        self.colours[colour].iter().map(|&cell| Candidate { cell, value: self.value })
    }
}

impl Pattern for Colouring {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        COLOURING
    }

    fn removals(&self, board: &CandidateGrid, out: &mut Vec<Candidate>) {
        if let Some((colour, _)) = self.false_colour(board) {
            return out.extend(self.candidates(colour));
        }
        let rivals = self.candidates(0).flat_map(|candidate| board.rivals(candidate));
        out.extend(rivals.filter(|rival| self.sees(board, rival.cell, 1)));
    }

    /// `houses` are the joins, `candidates` all that are coloured, and `cells` those of one colour.
    /// If that colour is false, `covers` has a house that holds it twice.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let name = |house| board.geometry().name(house);
        let (colour, twice_in) = self.false_colour(board).unzip();
        let mut premises = Premises {
            houses: self.joins.iter().copied().map(name).collect(),
            covers: twice_in.into_iter().map(name).collect(),
            cells: self.colours[colour.unwrap_or(0)].clone(),
            candidates: self.candidates(0).chain(self.candidates(1)).collect(),
            ..Premises::default()
        };
        premises.houses.sort_unstable();
        premises.cells.sort_unstable();
        premises.candidates.sort_unstable();
        premises
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (value, first) = (premises.candidates.first()?.value, list(&premises.cells));
    let others =
        cells_of(&premises.candidates).into_iter().filter(|cell| !premises.cells.contains(cell));
    let start = format!(
        "The {value} has two places in each of {}. So it is either in {first}, or in {}",
        houses(&premises.houses),
        list(others)
    );
    let reason = match premises.covers.first() {
        Some(house) => format!("{start}. The first set would put two in {house}"),
        None => format!("{start}. A cell that sees both sets cannot have it"),
    };
    concluding(reason, step)
}
