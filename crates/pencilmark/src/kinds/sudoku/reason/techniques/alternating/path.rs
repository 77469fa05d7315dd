//! A chain that has been found, and what it rules out.
//!
//! At least one end of a strong link is true, and at most one end of a weak link. So if a chain's
//! first node is false, its last is true, and what is weakly linked to both of them is false.
//!
//! If those two are weakly linked to each other, the chain is a loop, and either every odd node is
//! true or every even one. Each weak link then has a true end, and each set lacks one of the two
//! values by which it is linked, and so holds all its others.

use crate::kinds::sudoku::reason::survey::{AlmostLockedSet, CellSet, Group, Survey};
use crate::shared::latin::reason::{CandidateGrid, Pattern};
use crate::{Candidate, Cause, Chain, Link, Premises, Technique, Values};

/// Why at most one of some nodes is false.
#[derive(Clone, Copy)]
pub(super) enum Bond<'a> {
    /// They are the two candidates of a cell.
    Cell,
    /// They are all the places of a value in a house.
    House(usize),
    /// They are the values of a set of two cells or more.
    Set(&'a AlmostLockedSet),
}

/// If `off` is false, `on` is true.
#[derive(Clone, Copy)]
pub(super) struct Strong<'a> {
    pub(super) off: Group,
    pub(super) on: Group,
    pub(super) bond: Bond<'a>,
}

pub(super) struct Path<'a> {
    pub(super) survey: &'a Survey<'a>,
    pub(super) links: &'a [Strong<'a>],
    /// What it is called if it is open, and if it is a loop.
    pub(super) names: [Technique; 2],
}

impl<'a> Bond<'a> {
    pub(super) fn of(set: &'a AlmostLockedSet) -> Self {
        if set.size == 1 { Self::Cell } else { Self::Set(set) }
    }

    /// How many cells a player must read the candidates of.
    pub(super) fn cells(self) -> usize {
        if let Self::Set(set) = self { set.size } else { 1 }
    }
}

/// Why two nodes cannot both be true, if they cannot.
pub(super) fn weak_link(survey: &Survey, a: &Group, b: &Group) -> Option<Cause> {
    if a.value != b.value {
        return (a.cells == b.cells && a.cells.single().is_some()).then_some(Cause::Cell);
    }
    let houses = b.cells.is_within(a.seen).then(|| survey.houses_round(a.cells | b.cells))?;
    // Lines come after boxes, and players name the line.
    houses.last().map(|house| Cause::House(survey.board.geometry().name(house)))
}

impl Path<'_> {
    fn ends(&self) -> (Group, Group) {
        (self.links[0].off, self.links[self.links.len() - 1].on)
    }

    fn closing_link(&self) -> Option<Cause> {
        let (first, last) = self.ends();
        weak_link(self.survey, &last, &first)
    }

    /// The candidates that are weakly linked to both of two nodes.
    fn rivals(&self, a: Group, b: Group, out: &mut Vec<Candidate>) {
        let survey = self.survey;
        if a.value == b.value {
            out.extend(survey.candidates(a.seen & b.seen, a.value));
        }
        for (one, other) in [(a, b), (b, a)] {
            let Some(cell) = one.cells.single() else { continue };
            let values = match one.cells == other.cells {
                true => survey.values[cell] - Values::only(other.value),
                false if other.seen.contains(cell) => Values::only(other.value),
                false => Values::NONE,
            };
            let values = (values - Values::only(one.value)).iter();
            out.extend(values.map(|value| Candidate { cell: survey.cells[cell], value }));
        }
    }
}

impl Pattern for Path<'_> {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        self.names[usize::from(self.names[0] != self.names[1] && self.closing_link().is_some())]
    }

    fn removals(&self, _: &CandidateGrid, out: &mut Vec<Candidate>) {
        let (first, last) = self.ends();
        self.rivals(first, last, out);
        if self.closing_link().is_none() {
            return;
        }
        self.links.windows(2).for_each(|pair| self.rivals(pair[0].on, pair[1].off, out));
        for link in self.links {
            let Bond::Set(set) = link.bond else { continue };
            let is_held = |group: &&Group| ![link.off.value, link.on.value].contains(&group.value);
            for group in set.groups.iter().filter(is_held) {
                out.extend(self.survey.candidates(group.seen, group.value));
            }
        }
    }

    /// A tenth for each strong link beyond three, and for each three further cells in sets.
    fn extra_tenths(&self) -> u8 {
        let in_sets = self.links.iter().map(|link| link.bond.cells() - 1).sum::<usize>();
        (self.links.len().saturating_sub(3) + in_sets / 3).min(9) as u8
    }

    fn size(&self) -> usize {
        self.links.iter().map(|it| it.bond.cells() + (it.off.cells | it.on.cells).len()).sum()
    }

    /// `candidates` are those of the nodes and of the sets. A loop that is not named as one has the
    /// house of its closing link in `covers`, or the cell in `cells`.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let (survey, mut premises) = (self.survey, Premises::default());
        let mut links: Vec<Link> = Vec::new();
        for (place, &Strong { off, on, bond }) in self.links.iter().enumerate() {
            let before = place.checked_sub(1).map(|before| &self.links[before].on);
            let weak = before.and_then(|before| weak_link(survey, before, &off));
            links.push(link(survey, off, false, links.len(), weak.unwrap_or(Cause::Assumed)));
            let strong = match bond {
                Bond::Cell => Cause::Cell,
                Bond::House(house) => Cause::House(board.geometry().name(house)),
                Bond::Set(set) => cite(survey, set.cells, &mut premises),
            };
            links.push(link(survey, on, true, links.len(), strong));
        }
        premises.candidates.extend(links.iter().flat_map(Link::candidates));
        premises.candidates.sort_unstable();
        premises.candidates.dedup();
        match self.closing_link().filter(|_| self.names[0] == self.names[1]) {
            Some(Cause::House(house)) => premises.covers.push(house),
            Some(_) => premises.cells.push(links[0].candidate.cell),
            None => {}
        }
        Premises { chains: vec![Chain { links }], ..premises }
    }
}

/// The claim about a group, as the link at `place` in a chain that does not branch.
pub(crate) fn link(survey: &Survey, group: Group, holds: bool, place: usize, cause: Cause) -> Link {
    let mut with = survey.named(group.cells);
    let candidate = Candidate { cell: with.remove(0), value: group.value };
    Link { candidate, with, holds, from: place.checked_sub(1).into_iter().collect(), cause }
}

/// Adds a set to the premises, and gives it as a cause.
pub(crate) fn cite(survey: &Survey, cells: CellSet, premises: &mut Premises) -> Cause {
    let cells = survey.named(cells);
    premises.candidates.extend(survey.board.candidates_in(&cells));
    premises.sets.push(cells);
    Cause::Set(premises.sets.len() - 1)
}
