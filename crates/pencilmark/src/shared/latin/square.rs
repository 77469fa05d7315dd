//! Random Latin rectangles.

use crate::Grid;
use crate::ground::random::Random;

/// A rectangle of the numbers from 1 to its longer side, with none twice in a row or a column.
///
/// Each row is a random matching of columns to the numbers that they lack. By Hall's theorem there
/// always is one, so no row is ever taken back.
pub(crate) fn random_rectangle(rows: usize, columns: usize, random: &mut Random) -> Grid {
    let size = rows.max(columns);
    let mut lacking: Vec<Vec<u8>> = vec![(1..=size as u8).collect(); size];
    let mut lines = Vec::new();
    for _ in 0..rows {
        lacking.iter_mut().for_each(|numbers| random.shuffle(numbers));
        let mut row = Matching { lacking: &lacking, holders: vec![None; size + 1], tried: 0 };
        for column in random.shuffled(0..size) {
            row.tried = 0;
            row.assign(column);
        }
        let mut line = vec![0; size];
        for (number, holder) in (0..).zip(row.holders) {
            if let Some(column) = holder {
                line[column] = number;
                lacking[column].retain(|&other| other != number);
            }
        }
        line.truncate(columns);
        lines.push(line);
    }
    // The last rows had the least choice, so the rows are shuffled to hide that bias.
    random.shuffle(&mut lines);
    Grid::from_values(columns, lines.concat())
}

struct Matching<'a> {
    lacking: &'a [Vec<u8>],
    /// For each number, the column that has it in this row.
    holders: Vec<Option<usize>>,
    /// The numbers that the present search for an augmenting path has tried, a bit each.
    tried: u128,
}

impl Matching<'_> {
    /// Gives a column a free number, or else takes one from a column that can be given another.
    fn assign(&mut self, column: usize) -> bool {
        let numbers = self.lacking[column].iter().map(|&number| usize::from(number));
        let free = numbers.clone().find(|&number| self.holders[number].is_none());
        let number = free.or_else(|| {
            numbers.clone().find(|&number| {
                let is_new = self.tried >> number & 1 == 0;
                self.tried |= 1 << number;
                is_new && self.holders[number].is_some_and(|holder| self.assign(holder))
            })
        });
        number.inspect(|&number| self.holders[number] = Some(column)).is_some()
    }
}
