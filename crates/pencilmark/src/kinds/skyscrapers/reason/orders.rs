//! The candidates that some order of a whole line uses, without listing the orders.
//!
//! Whether a tower shows depends only on the *set* of heights before it: from the near end it must
//! top them all, and from the far end it must top all that are not among them. So the N! orders
//! are paths through at most 2^N sets, and one pass each way finds the moves that lie on a path.
//! Each set carries, as bits, the counts with which it can be reached: of towers seen from the near
//! end until the tallest is placed, and from the far end after that.

use super::sight::{ANY, Heights, Sight, only};

/// Tables that are reused from line to line. They are made when they are first needed.
#[derive(Default)]
pub(super) struct Orders {
    /// For each set, the counts with which the near end can reach it.
    reached: Vec<u16>,
    /// Of those, the counts with which it can go on to the far end.
    viable: Vec<u16>,
    /// The sets that were reached, smallest first.
    sets: Vec<u16>,
    /// A cache of recent results, indexed by the hash of their sight.
    recent: Vec<(Sight, Heights)>,
}

/// How placing a height changes the counts.
struct Counting {
    tallest: u16,
    all: u16,
    /// The counts that each clue accepts, leaving the tallest tower out.
    near: u16,
    far: u16,
}

impl Counting {
    fn new(sight: &Sight) -> Self {
        let goal = |clue: u8| if clue == 0 { ANY } else { only(clue.into()) };
        let tallest = only(sight.size());
        Self {
            tallest,
            all: tallest | (tallest - 1),
            near: goal(sight.clue),
            far: goal(sight.facing),
        }
    }

    /// 1 if `height` shows when it comes next after `set`, else 0.
    fn shows(&self, set: u16, height: u16) -> u16 {
        let rivals = if set < self.tallest { set } else { self.all & !set & !height };
        u16::from(height > rivals)
    }

    fn after(&self, set: u16, height: u16, counts: u16) -> u16 {
        if height == self.tallest {
            return u16::from(counts & self.near != 0);
        }
        let goal = if set < self.tallest { self.near } else { self.far };
        counts << self.shows(set, height) & (goal | (goal - 1))
    }

    fn before(&self, set: u16, height: u16, counts: u16) -> u16 {
        if height == self.tallest {
            return self.near * (counts & 1);
        }
        counts >> self.shows(set, height)
    }
}

impl Orders {
    /// The candidates that appear in some order of the line that fits its clues. All are empty if
    /// no order fits.
    pub(super) fn used(&mut self, sight: &Sight) -> Heights {
        self.reached.resize(1 << sight.size, 0);
        self.viable.resize(1 << sight.size, 0);
        let counting = Counting::new(sight);
        let layers = self.forward(sight, &counting);
        let mut used = Heights::default();
        self.viable[usize::from(counting.all)] = counting.far;
        for depth in (0..sight.size()).rev() {
            for &set in &self.sets[layers[depth]..layers[depth + 1]] {
                let (reached, mut viable) = (self.reached[usize::from(set)], 0);
                for height in each(sight.heights[depth] & !set) {
                    let onward = self.viable[usize::from(set | height)];
                    let counts = counting.before(set, height, onward) & reached;
                    viable |= counts;
                    used[depth] |= if counts == 0 { 0 } else { height };
                }
                self.viable[usize::from(set)] = viable;
            }
        }
        for set in self.sets.drain(..).map(usize::from) {
            (self.reached[set], self.viable[set]) = (0, 0);
        }
        used
    }

    /// Fills in `reached` and `sets`, and returns where the sets of each size start.
    fn forward(&mut self, sight: &Sight, counting: &Counting) -> [usize; 17] {
        let mut layers = [0; _];
        self.reached[0] = 1;
        self.sets.push(0);
        for depth in 0..sight.size() {
            layers[depth + 1] = self.sets.len();
            // A height that has no place further on must be used by now.
            let due = sight.heights[depth + 1..].iter().fold(counting.all, |due, h| due & !h);
            for index in layers[depth]..layers[depth + 1] {
                let set = self.sets[index];
                let counts = self.reached[usize::from(set)];
                let choices = each(sight.heights[depth] & !set);
                for height in choices.filter(|height| due & !(set | height) == 0) {
                    let after = counting.after(set, height, counts);
                    let reached = &mut self.reached[usize::from(set | height)];
                    if *reached == 0 && after != 0 {
                        self.sets.push(set | height);
                    }
                    *reached |= after;
                }
            }
        }
        layers
    }

    /// As [`used`](Self::used), for trials, which meet the same lines again and again.
    pub(super) fn recall(&mut self, sight: &Sight) -> Heights {
        if self.recent.is_empty() {
            self.recent.resize(1 << (sight.size + 3).min(15), Default::default());
        }
        let (known, answer) = self.slot(sight);
        if known == sight {
            return *answer;
        }
        let heights = self.used(sight);
        // The narrowed line is asked about next, and its answer is the same.
        let trimmed = Sight { heights, ..*sight };
        *self.slot(&trimmed) = (trimmed, heights);
        *self.slot(sight) = (*sight, heights);
        heights
    }

    fn slot(&mut self, sight: &Sight) -> &mut (Sight, Heights) {
        let mix =
            |hash: u64, &part: &u16| (hash ^ u64::from(part)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let clues = u64::from(sight.clue) << 16 | u64::from(sight.facing) << 24;
        let hash = sight.heights[..sight.size()].iter().fold(clues, mix);
        let slot = (hash >> 48) as usize & (self.recent.len() - 1);
        &mut self.recent[slot]
    }
}

/// The heights of a set, each as a set of one.
pub(super) fn each(mut heights: u16) -> impl Iterator<Item = u16> + Clone {
    std::iter::from_fn(move || {
        let lowest = heights & heights.wrapping_neg();
        heights ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
