//! One step of an explanation, on the board. Lengths are in cells.

use super::board::PlacedDrawing;
use super::geometry::{RING, arrowhead, middle, towards};
use super::lines::{DARK, THIN};
use super::picture::{BLACK, Color, Picture, Point, Shape};
use crate::{Candidate, Cell, Drawing, Emphasis, Entry, House, Position, Premises, Step};

const STRIKE: Color = [215, 40, 40];
const LINK: Color = [50, 110, 220];
/// More arrows than this would hide the board.
const MOST_LINKS: usize = 24;

impl Drawing {
    /// Steps that are made from `position`, with the cells that they change and rest on marked. If
    /// they are about candidates, those are shown as they were before the first.
    ///
    /// For the last, a picture also shades its houses and constraints, rings the candidates that it
    /// rests on, strikes out those that it removes, and has an arrow for each link of a short chain.
    pub fn of_steps(position: &Position, steps: &[Step]) -> Self {
        let (mut after, mut grounds, mut changed) = (position.clone(), Vec::new(), Vec::new());
        for step in steps {
            let Premises { cells, candidates, wall, chains, .. } = &step.premises;
            let links =
                chains.iter().flat_map(|chain| &chain.links).flat_map(|link| link.candidates());
            grounds.extend(links.chain(candidates.iter().copied()).map(|candidate| candidate.cell));
            grounds.extend(cells.iter().chain(wall));
            changed.extend(step.place.iter().chain(&step.remove).map(|candidate| candidate.cell));
            after = after.after(step).unwrap_or(after);
        }
        let mut board = Self::new(position.puzzle())
            .with_answer(after.entries())
            .with_emphasis(grounds, Emphasis::Premise)
            .with_emphasis(changed, Emphasis::Subject);
        board.step = steps.last().cloned().map(Box::new);
        let needs_candidates =
            |step: &Step| !step.remove.is_empty() || !step.premises.chains.is_empty();
        if steps.iter().any(needs_candidates) {
            board.with_candidates(&position.candidates())
        } else {
            board
        }
    }

    /// Whether a cell lies in a house or a constraint that the step is found in.
    pub(super) fn is_searched(&self, cell: Cell) -> bool {
        let Some(step) = &self.step else { return false };
        let (row, column) = (cell.row(), cell.column());
        let holds = |house: &House| match *house {
            House::Row(number) => row == usize::from(number),
            House::Column(number) => column == usize::from(number),
            House::Diagonal(0) => row == column,
            House::Diagonal(_) => row + column + 1 == self.layout.numbers.columns(),
            House::Box(number) | House::Region(number) => {
                self.layout.regions.as_ref().is_some_and(|regions| regions[cell] == number)
            }
        };
        let mut markings =
            step.premises.constraints.iter().filter_map(|&at| self.layout.markings.get(at));
        step.premises.houses.iter().any(holds)
            || markings.any(|marking| marking.cells.contains(&cell))
    }
}

impl PlacedDrawing<'_> {
    /// What a step adds over the digits.
    pub(super) fn argument(&self, picture: &mut Picture) {
        let Some(step) = &self.drawing.step else { return };
        let layout = &self.drawing.layout;
        match layout.entry {
            Entry::Digits(size) => self.candidates(picture, step, size),
            Entry::Shading => {
                let is_white = |&cell: &Cell| self.drawing.entry(cell) == Some(Entry::WHITE);
                for cell in layout.numbers.iter().map(|(cell, _)| cell).filter(is_white) {
                    self.circle(picture, middle(cell), RING);
                }
            }
        }
        for &(side, index) in layout.clues.iter().flat_map(|_| &step.premises.clues) {
            self.circle(picture, self.clue_place(side, index), 0.32);
        }
    }

    fn candidates(&self, picture: &mut Picture, step: &Step, size: u8) {
        let places = self.mark_places(size);
        let (radius, marks) = (places.side() / 2.0, &self.drawing.layout.candidates);
        let shown = |&Candidate { cell, value }: &Candidate| {
            let is_open = self.drawing.entry(cell) == Some(0);
            let is_shown = is_open && marks.as_ref()?.get(cell)?.contains(value);
            is_shown.then(|| places.of(cell, value))
        };
        let links = || step.premises.chains.iter().flat_map(|chain| &chain.links);
        let mut arrows = Vec::new();
        let mut grounds: Vec<&Candidate> = step.premises.candidates.iter().collect();
        if links().count() <= MOST_LINKS {
            grounds.extend(links().map(|link| &link.candidate));
            for chain in &step.premises.chains {
                for (link, &from) in
                    chain.links.iter().flat_map(|l| l.from.iter().map(move |f| (l, f)))
                {
                    let from = chain.links.get(from).map(|it| &it.candidate);
                    let from = from.filter(|from| from.cell != link.candidate.cell);
                    if let Some((from, to)) = from.and_then(shown).zip(shown(&link.candidate)) {
                        let (tail, tip) = (towards(from, to, radius), towards(to, from, radius));
                        arrows.extend([vec![tail, tip], arrowhead(from, tip, 0.1)]);
                    }
                }
            }
        }
        grounds.into_iter().filter_map(shown).for_each(|at| self.circle(picture, at, radius));

        let reach = 0.8 * radius;
        let strike = |(x, y): Point| vec![(x - reach, y + reach), (x + reach, y - reach)];
        let strikes: Vec<_> = step.remove.iter().filter_map(shown).map(strike).collect();
        for (strokes, width, grey, color) in
            [(arrows, 0.025, DARK, LINK), (strikes, 0.04, BLACK, STRIKE)]
        {
            let first = picture.shapes.len();
            self.stroke(picture, &strokes, width, grey, &[]);
            picture.tint(first, Some(color));
        }
    }

    fn circle(&self, picture: &mut Picture, centre: Point, radius: f32) {
        let (centre, width) = (self.at(centre), THIN.min(radius / 7.0) * self.unit);
        let radius = radius * self.unit;
        picture.shapes.push(Shape::Ring {
            first: centre,
            last: centre,
            radius,
            width,
            grey: BLACK,
        });
    }
}
