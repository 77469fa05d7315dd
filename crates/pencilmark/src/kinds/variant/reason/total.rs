//! A sum whose digits may repeat, or have weights.

use super::pencil::Pencil;
use crate::kinds::variant::model::{
    CellSet, Digits, Sum, Term, each_digit, is_single, largest, only, smallest,
};

/// The digits of some cells, each times a weight, add up to a number.
pub(super) struct Total {
    runs: Vec<Run>,
    total: i32,
}

/// Cells of one weight that see one another.
struct Run {
    weight: i32,
    cells: Vec<u8>,
}

impl Run {
    /// The least and the most that its cells but one can add. Each in turn takes the nearest digit
    /// to its own extreme that none has taken, and no filling without repeats can do better.
    fn span(&self, pencil: &Pencil, but: Option<u8>) -> Option<[i32; 2]> {
        let cells = || self.cells.iter().filter(|&&cell| Some(cell) != but);
        let all = cells().fold(0, |digits, &cell| digits | pencil[cell]);
        let (mut rising, mut falling, mut low, mut high) = (all, all, 0, 0);
        for &cell in cells() {
            if pencil[cell] == 0 {
                return None;
            }
            let above = rising & Digits::MAX << (smallest(pencil[cell]) - 1);
            let below = falling & Digits::MAX >> (Digits::BITS - largest(pencil[cell]));
            if above == 0 || below == 0 {
                return None;
            }
            (rising, falling) = (rising ^ only(smallest(above)), falling ^ only(largest(below)));
            (low, high) = (low + smallest(above) as i32, high + largest(below) as i32);
        }
        let (low, high) = (low * self.weight, high * self.weight);
        Some([low.min(high), low.max(high)])
    }
}

impl Total {
    pub(super) fn new(sum: &Sum, peers: &[CellSet]) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for &Term { cell, weight } in &sum.terms {
            let sees = |&other: &u8| peers[usize::from(cell)].contains(other);
            let takes =
                |run: &&mut Run| run.weight == i32::from(weight) && run.cells.iter().all(sees);
            match runs.iter_mut().find(takes) {
                Some(run) => run.cells.push(cell),
                None => runs.push(Run { weight: weight.into(), cells: vec![cell] }),
            }
        }
        Self { runs, total: sum.total }
    }

    /// Each cell with its weight.
    pub(super) fn terms(&self) -> impl Iterator<Item = Term> {
        self.runs
            .iter()
            .flat_map(|run| run.cells.iter().map(|&cell| Term { cell, weight: run.weight as i16 }))
    }

    /// The least and the most that the cells can make.
    pub(super) fn span(&self, pencil: &Pencil) -> Option<[i32; 2]> {
        self.runs.iter().try_fold([0, 0], |[low, high], run| {
            run.span(pencil, None).map(|[least, most]| [low + least, high + most])
        })
    }

    /// Drops each digit that is too large or too small for what the other cells can make.
    pub(super) fn bound(&self, pencil: &mut Pencil) -> Option<()> {
        let [low, high] = self.span(pencil).filter(|it| (it[0]..=it[1]).contains(&self.total))?;
        for run in &self.runs {
            let [least, most] = run.span(pencil, None)?;
            for &cell in &run.cells {
                if is_single(pencil[cell]) {
                    continue;
                }
                let rest = run.span(pencil, Some(cell))?;
                let room =
                    self.total - (high - most + rest[1])..=self.total - (low - least + rest[0]);
                let fits = |&digit: &u32| room.contains(&(run.weight * digit as i32));
                pencil[cell] = each_digit(pencil[cell]).filter(fits).map(only).sum();
                if pencil[cell] == 0 {
                    return None;
                }
            }
        }
        Some(())
    }

    /// The same, and if two cells are left, each digit that has no partner in the other.
    pub(super) fn narrow(&self, pencil: &mut Pencil) -> Option<()> {
        self.bound(pencil)?;
        let (mut open, mut count, mut rest) = ([(0, 0); 2], 0, self.total);
        for (number, run) in self.runs.iter().enumerate() {
            for &cell in &run.cells {
                if is_single(pencil[cell]) {
                    rest -= run.weight * smallest(pencil[cell]) as i32;
                } else if count == 2 {
                    return Some(());
                } else {
                    open[count] = (cell, number);
                    count += 1;
                }
            }
        }
        if let (2, [(a, of_a), (b, of_b)]) = (count, open) {
            let (mut first, mut second) = (0, 0);
            for x in each_digit(pencil[a]) {
                let owed = rest - self.runs[of_a].weight * x as i32;
                let pays = |&y: &u32| self.runs[of_b].weight * y as i32 == owed;
                if let Some(y) =
                    each_digit(pencil[b]).find(pays).filter(|&y| x != y || of_a != of_b)
                {
                    (first, second) = (first | only(x), second | only(y));
                }
            }
            (pencil[a], pencil[b]) = (first, second);
        }
        Some(())
    }
}
