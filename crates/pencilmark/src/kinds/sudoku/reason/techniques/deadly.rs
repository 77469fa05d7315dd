//! Deadly patterns: cells that would allow a second solution if they had no *extra* candidates. So
//! one of the extras is true. Unique rectangles, unique loops and BUGs all use that fact in the
//! same four ways, which players call types 1 to 4.

use crate::Step;
use crate::ground::values::ones;
use crate::ground::words::list;
use crate::shared::latin::reason::wording::{cells_of, concluding, either, values_in, values_of};
use crate::shared::latin::reason::{CandidateGrid, Pattern};
use crate::{Candidate, Cell, Premises, Technique, Values};

/// A pattern that would give two solutions, but for its extras.
#[derive(Clone)]
pub(super) struct DeadlyPattern {
    /// The cells of a loop in order, or the cells of a BUG that have extras.
    pub(super) cells: Vec<Cell>,
    /// The extra candidates, with those of one cell next to each other.
    pub(super) extras: Vec<Candidate>,
    /// The two values of a loop.
    pub(super) pair: Option<Values>,
    /// What each type is called, from type 1.
    pub(super) techniques: [Technique; 4],
}

#[derive(Clone, Copy)]
pub(super) enum Case {
    /// Type 1: the extras are in one cell, so it holds one of them.
    OneCell,
    /// Type 2: they are one value, so a cell that sees them all cannot have it.
    OneValue,
    /// Type 3: their cells count as one, which makes a naked subset with the cells at `slots`.
    Naked { house: usize, slots: u32, values: Values },
    /// Type 3 again: at most one of two cells holds the pair, so the two count as one cell of a
    /// hidden subset.
    Hidden { house: usize, slots: u32, values: Values },
    /// Type 4: of two cells, one holds `value`, so the other holds an extra.
    Locked { house: usize, value: u8 },
}

impl Case {
    pub(super) fn number(self) -> usize {
        match self {
            Self::OneCell => 1,
            Self::OneValue => 2,
            Self::Naked { .. } | Self::Hidden { .. } => 3,
            Self::Locked { .. } => 4,
        }
    }
}

/// A deadly pattern, a way to use it, and the candidates which that rules out.
pub(super) struct Elimination {
    deadly: DeadlyPattern,
    pub(super) case: Case,
    victims: Vec<Candidate>,
}

/// The most values in a subset of type 3.
const LARGEST_SUBSET: u32 = 6;

impl DeadlyPattern {
    /// Adds each way that rules something out to `found`, the easiest first.
    pub(super) fn eliminations(&self, board: &CandidateGrid, found: &mut Vec<Elimination>) {
        let mut roof: Vec<Cell> = self.extras.iter().map(|extra| extra.cell).collect();
        roof.dedup();
        let start = found.len();
        self.each_case(board, &roof, &mut |case| {
            let victims = self.victims(board, &roof, case);
            if !victims.is_empty() {
                found.push(Elimination { deadly: self.clone(), case, victims });
            }
        });
        found[start..].sort_by_key(|elimination| elimination.extra_tenths());
    }

    /// `roof` are the cells that have extras.
    fn each_case(&self, board: &CandidateGrid, roof: &[Cell], visit: &mut dyn FnMut(Case)) {
        let (geometry, extra_values) = (board.geometry(), values_of(&self.extras));
        let [first, others @ ..] = roof else { return };
        if others.is_empty() {
            return visit(Case::OneCell);
        }
        if extra_values.len() == 1 {
            visit(Case::OneValue);
        }
        let shared = others
            .iter()
            .fold(geometry.houses_of(*first), |houses, &cell| houses & geometry.houses_of(cell));
        for house in shared {
            let members = geometry.members(house).iter();
            let roof_slots =
                members.rfold(0, |bits, cell| bits << 1 | u32::from(roof.contains(cell)));
            for value in (board.candidates(*first) - extra_values).iter() {
                if roof.len() == 2 && board.places(house, value) == roof_slots {
                    visit(Case::Locked { house, value });
                }
            }
            if extra_values.len() > 1 {
                self.each_subset(board, (house, roof_slots), visit);
            }
        }
    }

    fn each_subset(
        &self,
        board: &CandidateGrid,
        (house, roof): (usize, u32),
        visit: &mut dyn FnMut(Case),
    ) {
        let (extras, empty) = (values_of(&self.extras), board.empty_slots(house));
        let in_slot = |slot| board.candidates(board.geometry().member(house, slot)).0;
        let Some(pair) = self.pair else {
            return each_closed(
                empty & !roof,
                (0, extras.0),
                LARGEST_SUBSET,
                &in_slot,
                &mut |slots, values| {
                    visit(Case::Naked { house, slots, values: Values(values) });
                },
            );
        };
        // A naked subset and the hidden one that complements it rule out the same candidates.
        // Sudoku Explainer takes the smaller.
        let half = |cells: u32| (cells / 2).min(LARGEST_SUBSET);
        each_closed(
            empty & !roof,
            (0, extras.0),
            half(empty.count_ones()),
            &in_slot,
            &mut |slots, values| {
                visit(Case::Naked { house, slots, values: Values(values) });
            },
        );
        let places = |value| board.places(house, value as u8) & !roof;
        let of_pair = pair.iter().fold(0, |slots, value| slots | places(value.into()));
        let others = board.missing(house) - pair - extras;
        each_closed(
            others.0,
            (0, of_pair),
            half(empty.count_ones() - 1) - 1,
            &places,
            &mut |values, slots| {
                visit(Case::Hidden { house, slots, values: Values(values) | pair });
            },
        );
    }

    fn victims(&self, board: &CandidateGrid, roof: &[Cell], case: Case) -> Vec<Candidate> {
        let is_extra = |candidate: &Candidate| self.extras.contains(candidate);
        let mut victims;
        match case {
            Case::OneCell => {
                victims = board.candidates_in(roof);
                victims.retain(|candidate| !is_extra(candidate));
            }
            Case::OneValue => {
                victims = board.rivals(self.extras[0]).collect();
                victims.retain(|victim| {
                    roof.iter().all(|&cell| board.geometry().sees(cell, victim.cell))
                });
            }
            Case::Naked { house, slots, values } => {
                victims = candidates_at(board, house, board.empty_slots(house) & !slots);
                victims
                    .retain(|victim| values.contains(victim.value) && !roof.contains(&victim.cell));
            }
            Case::Hidden { house, slots, values } => {
                victims = candidates_at(board, house, slots);
                victims.retain(|victim| !values.contains(victim.value));
            }
            Case::Locked { value, .. } => {
                victims = board.candidates_in(roof);
                victims.retain(|victim| victim.value != value && !is_extra(victim));
            }
        }
        victims
    }
}

/// Adds keys from `choices` to a set of keys and their spots. It visits each set that has one spot
/// more than it has keys, up to `most` spots. The cells with extras supply the missing key.
fn each_closed(
    choices: u32,
    (keys, spots): (u32, u32),
    most: u32,
    spots_of: &dyn Fn(usize) -> u32,
    visit: &mut dyn FnMut(u32, u32),
) {
    if spots.count_ones() > most {
        return;
    }
    if spots.count_ones() == keys.count_ones() + 1 {
        return visit(keys, spots);
    }
    for key in ones(choices.into()) {
        each_closed(
            choices & !1 << key,
            (keys | 1 << key, spots | spots_of(key)),
            most,
            spots_of,
            visit,
        );
    }
}

impl Pattern for Elimination {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        self.deadly.techniques[self.case.number() - 1]
    }

    fn removals(&self, _: &CandidateGrid, out: &mut Vec<Candidate>) {
        out.extend(&self.victims);
    }

    fn extra_tenths(&self) -> u8 {
        let for_subset = match self.case {
            Case::Naked { values, .. } => values.len() as u8 - 1,
            Case::Hidden { values, .. } => values.len() as u8 - 2,
            _ => 0,
        };
        for_subset
            + match (self.deadly.pair, self.deadly.cells.len()) {
                (None, _) => u8::from(!matches!(self.case, Case::OneCell)),
                (_, 4) => 0,
                (_, 6) => 1,
                (_, 8) => 2,
                _ => 5,
            }
    }

    /// `cells` are those of the deadly pattern. For a loop, `candidates` are all those of its
    /// cells, and its first cell has only the pair. For a BUG they are the extras. Types 3 and 4
    /// name a house. Type 3 adds the candidates of its subset, and a BUG of type 4 the two places
    /// of its value.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let DeadlyPattern { cells, extras, pair, .. } = self.deadly.clone();
        let mut candidates = if pair.is_some() { board.candidates_in(&cells) } else { extras };
        let house = match self.case {
            Case::OneCell | Case::OneValue => None,
            Case::Naked { house, slots, values } | Case::Hidden { house, slots, values } => {
                let subset = candidates_at(board, house, slots).into_iter();
                candidates.extend(subset.filter(|candidate| values.contains(candidate.value)));
                Some(house)
            }
            Case::Locked { house, value } => {
                candidates.extend(board.spots(house, value).filter(|_| pair.is_none()));
                Some(house)
            }
        };
        let houses = house.into_iter().map(|house| board.geometry().name(house)).collect();
        Premises { houses, cells, candidates, ..Premises::default() }
    }
}

fn candidates_at(board: &CandidateGrid, house: usize, slots: u32) -> Vec<Candidate> {
    board.candidates_in(&board.cells_at(house, slots).collect::<Vec<_>>())
}

/// The sentence for any type, which starts with the `danger` of a second solution. `held` is the
/// pair of a loop, or the value of a BUG of type 4.
pub(super) fn say(step: &Step, danger: &str, extras: &[Candidate], held: Values) -> Option<String> {
    let (premises, roof) = (&step.premises, cells_of(extras));
    let cases =
        roof.iter().map(|&cell| format!("{cell} is {}", either(values_in(extras, cell).iter())));
    let start = format!("{danger}. That means {}", cases.collect::<Vec<_>>().join(", or "));
    let Some(house) = premises.houses.first() else { return concluding(start, step) };
    let mut subset = premises.candidates.clone();
    subset.retain(|candidate| !premises.cells.contains(&candidate.cell));
    let (cells, values) = (cells_of(&subset), values_of(&subset));
    let more = if subset.is_empty() {
        let locked = (held - values_of(&step.remove)).iter().next()?;
        format!("One of those two cells holds the {locked} of {house}")
    } else if cells.contains(&step.remove.first()?.cell) {
        let values = list((values | held).iter());
        format!(
            "At most one of those two cells takes any of {values}, which in {house} must then fill {}",
            list(cells)
        )
    } else {
        let values = list((values | values_of(extras)).iter());
        format!("Together with {}, that uses up {values} in {house}", list(cells))
    };
    concluding(format!("{start}. {more}"), step)
}
