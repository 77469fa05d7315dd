//! What to guess next: the variable most often seen in recent conflicts.

use super::{Literal, Trail};

const ABSENT: u32 = u32::MAX;

/// A heap of variables by activity. It holds every open variable, and some others.
pub(super) struct VariableOrder {
    heap: Vec<u32>,
    /// For each variable, where it is in the heap.
    places: Vec<u32>,
    activities: Vec<f32>,
    /// For each variable, its saved phase: the literal that was true last.
    sides: Vec<Literal>,
    reward: f32,
}

impl VariableOrder {
    pub(super) fn new(preferences: &[(Literal, f32)]) -> Self {
        let (sides, activities) = preferences.iter().copied().unzip();
        let places = vec![ABSENT; preferences.len()];
        let mut order = Self { heap: Vec::new(), places, activities, sides, reward: 1.0 };
        preferences.iter().for_each(|&(side, _)| order.reopen(side));
        order
    }

    /// The most active unassigned variable, in its saved phase.
    pub(super) fn best(&mut self, trail: &Trail) -> Option<Literal> {
        if trail.is_full() {
            return None;
        }
        loop {
            let literal = self.sides[self.heap[0] as usize];
            if trail.is_open(literal) {
                return Some(literal);
            }
            self.pop();
        }
    }

    /// The most active of some unassigned literals, in its saved phase.
    pub(super) fn best_of(&self, literals: impl Iterator<Item = Literal>) -> Option<Literal> {
        // Floats that are not negative are in the order of their bits.
        let rank = |variable: usize| {
            u64::from(self.activities[variable].to_bits()) << 32 | variable as u64
        };
        let best = literals.map(|literal| rank(literal.variable())).max()?;
        Some(self.sides[best as u32 as usize])
    }

    /// Notes that `literal` was true, and is open again.
    #[inline]
    pub(super) fn reopen(&mut self, literal: Literal) {
        let variable = literal.variable();
        self.sides[variable] = literal;
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.rise(variable, self.heap.len() - 1);
        }
    }

    /// Notes that `variable` has a part in the present conflict.
    #[inline]
    pub(super) fn reward(&mut self, variable: usize) {
        self.activities[variable] += self.reward;
        if self.places[variable] != ABSENT {
            self.rise(variable, self.places[variable] as usize);
        }
    }

    /// Moves on to the next conflict, which counts `growth` times as much.
    pub(super) fn age(&mut self, growth: f32) {
        self.reward *= growth;
        if self.reward > 1e30 {
            self.reward *= 1e-30;
            self.activities.iter_mut().for_each(|activity| *activity *= 1e-30);
        }
    }

    fn rise(&mut self, variable: usize, mut place: usize) {
        let activity = self.activities[variable];
        while place > 0 {
            let parent = self.heap[(place - 1) / 2] as usize;
            if self.activities[parent] >= activity {
                break;
            }
            self.put(parent, place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    /// Removes the top of the heap. The hole sinks to a leaf, and the last variable rises from
    /// there.
    fn pop(&mut self) {
        self.places[self.heap[0] as usize] = ABSENT;
        let Some(last) = self.heap.pop().filter(|_| !self.heap.is_empty()) else { return };
        let mut hole = 0;
        while let Some(&[left, right]) = self.heap.get(2 * hole + 1..2 * hole + 3) {
            let go_right = self.activities[right as usize] > self.activities[left as usize];
            let child = 2 * hole + 1 + usize::from(go_right);
            self.put(self.heap[child] as usize, hole);
            hole = child;
        }
        if let Some(&only_child) = self.heap.get(2 * hole + 1) {
            self.put(only_child as usize, hole);
            hole = 2 * hole + 1;
        }
        self.rise(last as usize, hole);
    }

    #[inline]
    fn put(&mut self, variable: usize, place: usize) {
        self.heap[place] = variable as u32;
        self.places[variable] = place as u32;
    }
}
