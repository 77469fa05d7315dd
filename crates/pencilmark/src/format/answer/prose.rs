//! An answer somewhere in free text, such as the reply of a language model.

use super::work::read_answer;
use crate::format::ReadError;
use crate::format::split::tidy::tidy;
use crate::ground::grid::symbol;
use crate::{Entry, Grid, Layout, Puzzle};

/// Finds the answer to `puzzle` in prose, Markdown, LaTeX or code, as [`Puzzle::check`] takes it.
///
/// The answer is the last board that has no blanks or, failing that, the last board. Whether a
/// board is right plays no part in choosing it, so a text gains nothing by offering several. What
/// stands in `<think>` tags is no answer, and nor are the columns or boxes that a text lists.
///
/// ```
/// use pencilmark::format::find_answer;
/// use pencilmark::{Judgement, Puzzle};
///
/// let puzzle: Puzzle = "2 3 2 / 3 2 1 / 1 1 1".parse()?;
/// let reply = "Row 3 has three 1s, so I get [[1,0,0],[0,0,0],[1,0,1]]. That took 2 tries.";
/// assert_eq!(puzzle.check(&find_answer(reply, &puzzle)?), Judgement::Correct);
/// # Ok::<(), pencilmark::format::ReadError>(())
/// ```
pub fn find_answer(text: &str, puzzle: &Puzzle) -> Result<Grid, ReadError> {
    let text = &*without_checks(reply(text));
    let (layout, blank) = (puzzle.layout(), puzzle.as_dyn().blank());
    let mut finder = Finder { layout: &layout, block: Block::default(), boards: Vec::new() };
    text.split(['\n', '\r']).for_each(|line| finder.line(&tidy(line)));
    finder.close();
    let found = finder.boards.iter().rev().filter_map(|board| read_answer(board, puzzle).ok());
    // A board in a frame, or with clues round it, is more than rows of cells.
    let drawn = std::iter::once_with(|| read_answer(text, puzzle).ok()).flatten();
    let mut partial = None;
    for board in found.chain(drawn) {
        if board.has_size_of(&layout.numbers) && !board.values().contains(&blank) {
            return Ok(board);
        }
        partial.get_or_insert(board);
    }
    partial.map_or_else(|| read_answer(text, puzzle), Ok)
}

/// The tags in which models think aloud.
const THOUGHTS: [&str; 5] = ["think", "thinking", "thought", "reasoning", "scratchpad"];

/// The part of a text that is meant for the reader: what follows the last thought, or stands before
/// one that was never finished. If that has an `<answer>`, it is the last of those.
fn reply(text: &str) -> &str {
    let lower = text.to_ascii_lowercase();
    let ends = THOUGHTS.iter().filter_map(|tag| lower.rfind(&format!("</{tag}>")));
    let opens = |from: usize| {
        THOUGHTS
            .iter()
            .filter_map(|tag| Some(from + lower[from..].find(&format!("<{tag}>"))?))
            .min()
    };
    let (mut start, mut end) = match ends.max() {
        // A thought may also be an afterword.
        Some(last)
            if lower[last..].split_once('>').is_some_and(|(_, rest)| rest.trim().is_empty()) =>
        {
            (0, opens(0).unwrap_or(0))
        }
        last => (last.unwrap_or(0), opens(last.unwrap_or(0)).unwrap_or(text.len())),
    };
    if let Some(answer) = lower[start..end].rfind("<answer>") {
        start += answer + "<answer>".len();
        end = lower[start..end].find("</answer>").map_or(end, |length| start + length);
    }
    &text[start..end]
}

/// A text without the lines that list columns or boxes: those that start with such a label, and
/// those under a heading that is one.
fn without_checks(text: &str) -> String {
    let mut is_under_heading = false;
    let is_kept = |line: &&str| {
        let words = words(&tidy(line));
        let labels: Vec<String> = words
            .iter()
            .filter(|word| word.contains(char::is_alphabetic) && word.len() > 1)
            .map(|word| word.to_ascii_lowercase())
            .collect();
        let names = |names: &[&str]| {
            labels.iter().any(|label| {
                names.contains(
                    &label
                        .trim_end_matches(|it: char| it.is_ascii_digit() || it == '.')
                        .trim_end_matches('s'),
                )
            })
        };
        let is_check = names(&[
            "column", "col", "c", "box", "boxe", "block", "b", "subgrid", "region", "square",
            "quadrant",
        ]) && !names(&["row", "r", "answer", "solution", "grid"]);
        let is_short = labels.len() <= 3;
        if !labels.is_empty() {
            is_under_heading = is_check
                && is_short
                && words
                    .last()
                    .is_some_and(|word| word == ":" || word.contains(char::is_alphabetic));
        }
        !(is_check && is_short || is_under_heading && !line.contains(['|', '+']))
    };
    text.split(['\n', '\r']).filter(is_kept).collect::<Vec<_>>().join("\n")
}

/// Gathers the boards in a text, line by line.
struct Finder<'a> {
    layout: &'a Layout,
    block: Block,
    /// Each as plain rows.
    boards: Vec<String>,
}

/// Rows that follow each other.
#[derive(Default)]
struct Block {
    cells: Vec<String>,
    /// The word before the first row, such as `Row`. Later rows have the same one, or none.
    label: String,
}

impl Finder<'_> {
    fn line(&mut self, line: &str) {
        let words = words(line);
        let (mut label, mut has_rows) = ("", false);
        let entry = self.layout.entry;
        for run in words.chunk_by(|a, b| is_cells(a, entry) == is_cells(b, entry)) {
            if !is_cells(&run[0], entry) {
                label = run.iter().rfind(|word| *word != ":").map_or(label, String::as_str);
                // `r1` and `r2` are the same label.
                label =
                    label.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
            } else if let Some(cells) = self.rows(run) {
                self.add(label, cells);
                has_rows = true;
            }
        }
        if !has_rows && words.iter().any(|word| word != ":") {
            self.close();
        }
    }

    fn add(&mut self, label: &str, cells: Vec<String>) {
        let is_whole = cells.len() == self.layout.numbers.values().len();
        if is_whole || !(label.is_empty() || label.eq_ignore_ascii_case(&self.block.label)) {
            self.close();
            self.block.label = label.to_owned();
        }
        self.block.cells.extend(cells);
        if is_whole {
            self.close();
        }
    }

    fn close(&mut self) {
        let Block { cells, label } = std::mem::take(&mut self.block);
        let (numbers, columns) = (self.layout.numbers.values(), self.layout.numbers.columns());
        let extra = cells.len() % numbers.len();
        // One row too many is the end of a sentence, or the numbers of the columns.
        let has_heading = extra == columns && (!label.is_empty() || spell(&cells[..extra], 1..));
        let Some(last) = cells.rchunks_exact(numbers.len()).next() else { return };
        let is_copy = self.layout.entry == Entry::Shading && spell(last, numbers.iter().copied());
        if (extra == 0 || has_heading) && !is_copy {
            let rows: Vec<String> = last.chunks(columns).map(|row| row.join(" ")).collect();
            self.boards.push(rows.join("\n"));
        }
    }

    /// The cells of a run of words, if they fill whole rows. A bullet, the row's number and a
    /// full stop are not cells.
    fn rows(&self, run: &[String]) -> Option<Vec<String>> {
        let (rows, columns) = (self.layout.numbers.rows(), self.layout.numbers.columns());
        let next = self.block.cells.len() / columns;
        let number = run[0].trim_end_matches('.').parse::<usize>();
        // A heading may have been counted as a row.
        let is_marked = run[0] == "*" || number.is_ok_and(|n| n == next % rows + 1 || n == next);
        (0..=usize::from(is_marked)).find_map(|skipped| {
            let mut cells: Vec<String> =
                run[skipped..].iter().flat_map(|w| self.cells(w)).collect();
            if !cells.len().is_multiple_of(columns) {
                cells.pop_if(|last| last == ".");
            }
            (!cells.is_empty() && cells.len().is_multiple_of(columns)).then_some(cells)
        })
    }

    /// A number that the board can hold is one cell. Any other word is a cell to each symbol.
    fn cells(&self, word: &str) -> Vec<String> {
        let digits = word.strip_suffix('.').unwrap_or(word);
        let is_held = |number: u16| match self.layout.entry {
            Entry::Digits(size) => number <= size.into(),
            Entry::Shading => self.layout.numbers.values().contains(&number),
        };
        match digits.parse() {
            Ok(number @ 10..) if !digits.starts_with('0') && is_held(number) => vec![digits.into()],
            _ => word.chars().map(String::from).collect(),
        }
    }
}

/// Whether all the symbols of a word can stand for cells.
fn is_cells(word: &str, entry: Entry) -> bool {
    word.chars().all(|character| match entry {
        _ if character.is_ascii_digit() || "._?".contains(character) => true,
        Entry::Digits(size) => ('A'..=symbol(size)).contains(&character),
        Entry::Shading => "#*BbXxOoWw".contains(character),
    })
}

/// Whether the cells are these numbers.
fn spell(cells: &[String], numbers: impl Iterator<Item = u16>) -> bool {
    cells.iter().zip(numbers).all(|(cell, number)| cell.parse() == Ok(number))
}

/// The words of a line without punctuation, bold marks and LaTeX commands. A colon or an equals
/// symbol is kept, as `:`, because it separates a row's number from its cells.
fn words(line: &str) -> Vec<String> {
    let line = line.replace("**", "").replace([':', '='], " : ");
    let is_gap = |symbol: char| !(symbol.is_ascii_alphanumeric() || "._?#*:".contains(symbol));
    let parts = line.split('\\').enumerate().map(|(index, part)| match index {
        0 => part,
        _ => part.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic()),
    });
    let words = parts.flat_map(|part| part.split(is_gap));
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Drawing, Status};

    /// One of its solutions is 1234 3412 2143 4321.
    const SUDOKU: &str = "1..4.4..2..3.3..";
    const HITORI: &str = "2 3 2 / 3 2 1 / 1 1 1";

    fn status(puzzle: &str, text: &str) -> Status {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        find_answer(text, &puzzle).map_or(Status::Invalid, |answer| puzzle.check(&answer).status())
    }

    #[test]
    fn finds_a_board_however_it_is_dressed() {
        for text in [
            "The answer is 1234341221434321.",
            "I get 1234 3412 2143 4321 after 3 tries",
            "<answer>1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1</answer>",
            "Use 1, 2, 3, 4\n```\n12|34\n34|12\n--+--\n21|43\n43|21\n```\nAll rows have 1,2,3,4.",
            "Row 1: 1, 2, 3, 4 (given)\nRow 2: 3, 4, 1, 2\n**Row 3:** 2, 1, 4, 3\nRow 4: 4, 3, 2, 1.",
            "r1=1234, r2=3412, r3=2143, r4=4321",
            "1. 1 2 3 4\n2. 3 4 1 2\n3. 2 1 4 3\n4. 4 3 2 1",
            "* 1 **2** 3 4\n* 3 4 1 2\n* 2 1 4 3\n* 4 3 2 1",
            "| |1|2|3|4|\n|:-:|-|-|-|-|\n|1|1|2|3|4|\n|2|3|4|1|2|\n|3|2|1|4|3|\n|4|4|3|2|1|",
            "grid = [[1, 2, 3, 4],\n [3, 4, 1, 2], [2, 1, 4, 3],\n [4, 3, 2, 1]]",
            r#"Here: {"answer": "1234\n3412\n2143\n4321"}"#,
            r"$\boxed{\begin{array}{cccc}1&2&3&4\\3&4&1&2\\\hline 2&1&4&3\\4&3&2&1\end{array}}$",
            "1234\n3412\n2143\n4321\n\nwhich solves\n\n1..4\n.4..\n2..3\n.3..",
        ] {
            assert_eq!(status(SUDOKU, text), Status::Correct, "{text}");
        }
    }

    #[test]
    fn the_last_board_counts_whether_or_not_it_is_right() {
        let (right, wrong) = ("1234\n3412\n2143\n4321\n", "1234\n3412\n2143\n4312\n");
        for gap in ["\n", "No, wait:\n"] {
            assert_eq!(status(SUDOKU, &[wrong, right].join(gap)), Status::Correct);
            assert_eq!(status(SUDOKU, &[right, wrong].join(gap)), Status::Wrong);
        }
        assert_eq!(status(SUDOKU, "So far: 1234 3412 2..3 .3.."), Status::Incomplete);
        assert_eq!(status(SUDOKU, "I give up after 4 tries."), Status::Invalid);
    }

    #[test]
    fn checks_and_thoughts_are_no_answer() {
        let right = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";
        for checks in [
            "Column 1: 1 3 2 4\nColumn 2: 2 4 1 3\nColumn 3: 3 1 4 2\nColumn 4: 4 2 3 1",
            "Box 1: 1 2 3 4\nBox 2: 3 4 1 2\nBox 3: 2 1 4 3\nBox 4: 4 3 1 2",
            "Checking the columns:\n1 3 2 4\n2 4 1 3\n3 1 4 2\n4 2 3 1",
            "<think>or 4321 2143 3412 1234</think>",
        ] {
            assert_eq!(status(SUDOKU, &format!("{right}{checks}")), Status::Correct, "{checks}");
        }
        for thought in [
            "<think>A</think> I cannot.",
            "<think>A",
            "A</think> No idea.",
            "A<answer>none yet</answer>",
        ] {
            assert_eq!(status(SUDOKU, &thought.replace('A', right)), Status::Invalid, "{thought}");
        }
    }

    #[test]
    fn a_hitori_that_is_only_repeated_is_not_the_answer() {
        let text = "Shaded:\n# 3 2\n3 2 1\n# 1 #\nwhere the grid was\n2 3 2\n3 2 1\n1 1 1";
        assert_eq!(status(HITORI, text), Status::Correct);
        assert_eq!(status(HITORI, "It is 100/000/101."), Status::Correct);
        assert_eq!(status(HITORI, "It is 110/000/101."), Status::Wrong);
    }

    #[test]
    fn finds_what_the_engine_writes() {
        let (towers, large) = ("2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1", ".".repeat(256));
        for text in [SUDOKU, HITORI, towers, &large] {
            let puzzle: Puzzle = text.parse().unwrap();
            let solution = puzzle.solve().solution().unwrap().clone();
            let drawing = Drawing::new(&puzzle).with_answer(&solution);
            for answer in [format!("\n{drawing}"), solution.to_line(), format!("{:?}", *solution)] {
                let reply = format!("After 2 passes I have: {answer}\nThat is all.");
                assert_eq!(status(text, &reply), Status::Correct, "{reply}");
            }
        }
    }
}
