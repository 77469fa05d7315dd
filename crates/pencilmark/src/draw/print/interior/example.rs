//! The worked example on a page of rules.

use std::collections::HashSet;

use crate::{Candidate, Cell, Drawing, Entry, Explanation, Technique};

/// How many cells an example fills before it shows the solution.
const MOVES: usize = 3;

/// The value of a cell, and how it is found.
#[derive(Clone, Debug)]
pub(super) struct Move {
    pub(super) cell: Cell,
    pub(super) value: u8,
    pub(super) technique: Technique,
    pub(super) text: String,
}

/// The first moves of a small puzzle, each on its board, and the solution.
#[derive(Clone, Debug)]
pub struct Example {
    pub(super) moves: Vec<(Move, Drawing)>,
    pub(super) solved: Drawing,
}

impl Example {
    /// Of some explanations, the one whose first moves show the most in the fewest words.
    pub fn plainest(explanations: &[Explanation]) -> Option<Self> {
        /// A further technique is worth this many characters, and so is doing without pencil marks.
        const VARIETY: usize = 60;
        explanations.iter().map(Self::new).min_by_key(|example| {
            let moves = || example.moves.iter().map(|(made, _)| made);
            let techniques: HashSet<_> = moves().map(|made| made.technique.name()).collect();
            let length: usize = moves().map(|made| made.text.len()).sum();
            let marked = example.moves.iter().filter(|it| it.1.layout.candidates.is_some()).count();
            (MOVES - moves().count(), length + VARIETY * (MOVES - techniques.len() + marked))
        })
    }

    fn new(Explanation { start, steps, solution, .. }: &Explanation) -> Self {
        let (puzzle, mut position) = (start.puzzle(), start.clone());
        let solved = Drawing::new(puzzle).with_answer(solution);
        // A player writes digits and shades cells, but need not mark the cells that stay white.
        let is_written = |placed: &&Candidate| {
            solved.layout.entry != Entry::Shading || placed.value == Entry::SHADED
        };
        let (mut moves, mut sentences) = (Vec::new(), Vec::new());
        for step in steps {
            sentences.push(puzzle.sentence(step));
            if let Some(&Candidate { cell, value }) = step.place.iter().find(is_written) {
                let text = std::mem::take(&mut sentences).join(" ");
                let made = Move { cell, value, technique: step.technique, text };
                moves.push((made, Drawing::of_steps(&position, std::slice::from_ref(step))));
            }
            match position.after(step) {
                Ok(next) if moves.len() < MOVES => position = next,
                _ => break,
            }
        }
        Self { moves, solved }
    }
}
