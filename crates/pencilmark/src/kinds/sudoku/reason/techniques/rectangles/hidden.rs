//! Hidden rectangles, and those that some call type 6: a candidate that would force the other three
//! corners, through houses in which a value has no place outside the rectangle.

use std::ops::ControlFlow;

use super::corners::{self, Corners};
use crate::ground::words::list;
use crate::kinds::sudoku::reason::survey::Survey;
use crate::shared::latin::reason::chains::lines;
use crate::shared::latin::reason::wording::{cells_of, outcome, values_of};
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor};
use crate::shared::reason::telling::numbered;
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Cause, Chain, Link, Premises, Step, Technique};

pub(crate) const HIDDEN_RECTANGLE: Technique =
    Technique::new("hidden-rectangle", "Hidden rectangle")
        .of(Family::Uniqueness, Basis::Links)
        .modern();

struct Hidden {
    corners: Corners,
    /// The victim, and then two links for each corner that it forces.
    links: Vec<Link>,
}

pub(crate) fn find(survey: &Survey, visit: &mut Visitor) -> ControlFlow<()> {
    corners::each_open(survey, &mut |corners, values| {
        let deadly = [0, 1, 2, 3].map(|at| Candidate { cell: corners[at], value: values[at] });
        let chains = deadly.iter().filter_map(|&victim| force(survey.board, victim, &deadly));
        let by_house = |link: &Link| link.holds && matches!(link.cause, Cause::House(_));
        // Without such a link it is a rectangle of type 1.
        let mut hidden = chains.filter(|links| links.iter().any(by_house));
        hidden.try_for_each(|links| visit(&Hidden { corners, links }))
    })
}

/// The chain from one of four candidates to all the others, if there is one.
fn force(board: &CandidateGrid, start: Candidate, deadly: &[Candidate; 4]) -> Option<Vec<Link>> {
    let mut links = vec![Link::new(start, true, Vec::new(), Cause::Assumed)];
    for _ in 1..4 {
        let open = deadly.iter().filter(|&&next| links.iter().all(|link| link.candidate != next));
        let mut ways =
            open.flat_map(|&next| (0..links.len()).step_by(2).map(move |from| (from, next)));
        let (from, next, (gone, [weak, strong])) = ways.find_map(|(from, next)| {
            Some((from, next, forces(board, links[from].candidate, next)?))
        })?;
        links.push(Link::new(gone, false, vec![from], weak));
        links.push(Link::new(next, true, vec![links.len() - 1], strong));
    }
    Some(links)
}

/// If one corner forces the next: the candidate that it rules out on the way, and the two causes.
fn forces(
    board: &CandidateGrid,
    known: Candidate,
    next: Candidate,
) -> Option<(Candidate, [Cause; 2])> {
    let (geometry, own) = (board.geometry(), board.candidates(next.cell));
    let mut houses = geometry.shared(known.cell, next.cell);
    if own.len() == 2 && own.contains(known.value) {
        let house = geometry.name(houses.last()?);
        return Some((
            Candidate { value: known.value, ..next },
            [Cause::House(house), Cause::Cell],
        ));
    }
    let gone = Candidate { value: next.value, ..known };
    let is_pair = |&house: &usize| {
        board.places(house, next.value).count_ones() == 2
            && board.spots(house, next.value).any(|it| it == gone)
    };
    Some((gone, [Cause::Cell, Cause::House(geometry.name(houses.find(is_pair)?))]))
}

impl Pattern for Hidden {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        HIDDEN_RECTANGLE
    }

    fn removals(&self, _: &CandidateGrid, out: &mut Vec<Candidate>) {
        out.push(self.links[0].candidate);
    }

    /// `cells` are the corners in order, and `candidates` the four that could be swapped.
    fn premises(&self, _: &CandidateGrid) -> Premises {
        Premises {
            cells: self.corners.to_vec(),
            candidates: self.links.iter().step_by(2).map(|link| link.candidate).collect(),
            chains: vec![Chain { links: self.links.clone() }],
            ..Premises::default()
        }
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let Premises { candidates, chains, .. } = &step.premises;
    let links = numbered(lines(chains.first()?, &|_| String::new()));
    Some(format!(
        "{}, as that would give a second solution.{links}\nThen the {} in {} could be swapped.",
        outcome(step),
        list(values_of(candidates).iter().map(|value| format!("{value}s"))),
        list(cells_of(candidates))
    ))
}
