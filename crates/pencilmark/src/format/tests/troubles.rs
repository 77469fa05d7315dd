//! Proper puzzles of every kind, typed in random combinations of the ways in which people type
//! them. A text may be refused, but it must never be read as another puzzle.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;
use crate::{Generator, Kind, Order, Side};

type Random = Xoshiro256PlusPlus;

/// Rows of cells. An empty one is `None`.
type Cells = Vec<Vec<Option<u16>>>;

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    *choices.choose(random).unwrap()
}

fn puzzles() -> Vec<Puzzle> {
    let sizes = [
        (Kind::Sudoku, &[4, 6, 8, 9, 9, 9, 12][..]),
        (Kind::Skyscrapers, &[4, 5, 6]),
        (Kind::Hitori, &[5, 6, 8, 10]),
    ];
    let orders =
        sizes.iter().flat_map(|&(kind, sizes)| sizes.iter().map(move |&size| (kind, size)));
    let made = |(seed, (kind, size))| {
        let generator = Generator::new(&Order::new(kind).with_size(size, size), seed).unwrap();
        generator.puzzles(0..6).into_iter().map(|made| made.unwrap().puzzle).collect::<Vec<_>>()
    };
    (0..).zip(orders).flat_map(made).collect()
}

/// What is printed, with the clues of a Skyscrapers as its rim.
fn cells(puzzle: &Puzzle) -> Cells {
    let some = |&number: &u16| Some(number).filter(|&number| number > 0);
    let rows: Cells =
        puzzle.layout().numbers.iter_rows().map(|row| row.iter().map(some).collect()).collect();
    let Puzzle::Skyscrapers(towers) = puzzle else { return rows };
    let side =
        |side| towers.clues().side(side).iter().map(|&clue| some(&clue.into())).collect::<Vec<_>>();
    let edge = |which| [vec![None], side(which), vec![None]].concat();
    let row = |(index, row): (usize, Vec<_>)| {
        [vec![side(Side::Left)[index]], row, vec![side(Side::Right)[index]]].concat()
    };
    [
        vec![edge(Side::Top)],
        rows.into_iter().enumerate().map(row).collect(),
        vec![edge(Side::Bottom)],
    ]
    .concat()
}

fn spelled(cells: &Cells, blank: &str) -> Vec<Vec<String>> {
    let cell = |cell: &Option<u16>| cell.map_or(blank.to_owned(), |number| number.to_string());
    cells.iter().map(|row| row.iter().map(cell).collect()).collect()
}

fn lines(rows: &[Vec<String>], line: impl Fn(usize, &[String]) -> String) -> String {
    rows.iter().enumerate().map(|(index, row)| line(index, row) + "\n").collect()
}

/// With names on the rows, the columns, both or neither.
fn named(random: &mut Random, mut rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let name = |style: usize, index: usize, letter: char| match style {
        0 => index.to_string(),
        1 => (index + 1).to_string(),
        2 => char::from(b'A' + index as u8).to_string(),
        _ => format!("{letter}{}", index + 1),
    };
    let (down, across) = (random.random_range(0..9), random.random_range(0..9));
    let mut head: Vec<String> = (0..rows.len()).map(|index| name(across, index, 'C')).collect();
    if down < 4 {
        rows.iter_mut().enumerate().for_each(|(index, row)| row.insert(0, name(down, index, 'R')));
        head.insert(0, String::new());
    }
    rows.splice(0..0, (across < 4).then_some(head));
    rows
}

fn plain(random: &mut Random, cells: &Cells) -> String {
    let rows = spelled(cells, pick(random, &[".", "0", "_", "-", "*", "x"]));
    let gap = pick(
        random,
        &[" ", "  ", ",", ", ", "\t", ";", " | ", if cells.len() < 10 { "" } else { " " }],
    );
    if !gap.is_empty() && random.random_bool(0.3) {
        return lines(&named(random, rows), |_, row| row.join(gap));
    }
    let label = pick(random, &["", "", "", "", "N. ", "N) ", "Row N: ", "rN: ", "> ", "    "]);
    let text =
        lines(&rows, |index, row| label.replace('N', &(index + 1).to_string()) + &row.join(gap));
    let size = cells.len();
    match random.random_range(0..8) {
        0 if label.is_empty() => format!("{size} {size}\n{text}"),
        1 => format!("{size}\n{text}"),
        2 if label.is_empty() => format!("Puzzle: {text}"),
        3 => text + "27\n",
        _ => text,
    }
}

fn code(random: &mut Random, cells: &Cells) -> String {
    let rows = spelled(cells, pick(random, &["0", "None", "null", "\".\"", "''"]));
    let (open, close) = pick(random, &[("[", "]"), ("[", "]"), ("{", "}"), ("(", ")")]);
    let (comma, between) =
        (pick(random, &[",", ", "]), pick(random, &[", ", ",\n", ",\n        "]));
    let lists: Vec<String> =
        rows.iter().map(|row| format!("{open}{}{close}", row.join(comma))).collect();
    let inset = if between.contains('\n') && random.random() { "\n" } else { "" };
    let form = pick(
        random,
        &[
            "@",
            "grid = @",
            "const board = @;",
            "np.array(@, dtype=uint8)",
            "int a[9][9] = @;",
            "Solve this, where 0 is empty: @ and check it.",
        ],
    );
    form.replace('@', &format!("{open}{inset}{}{inset}{close}", lists.join(between))) + "\n"
}

fn sheet(random: &mut Random, cells: &Cells) -> String {
    let (gap, mut rows) = (pick(random, &[",", ";", "\t"]), spelled(cells, ""));
    if random.random_bool(0.3) {
        rows = named(random, rows);
    }
    let [above, below, left, right] = [(); 4].map(|()| pick(random, &[0, 0, 0, 1, 2]));
    let empty = gap.repeat(left + rows[0].len() + right - 1) + "\n";
    empty.repeat(above)
        + &lines(&rows, |_, row| gap.repeat(left) + &row.join(gap) + &gap.repeat(right))
        + &empty.repeat(below)
}

fn table(random: &mut Random, cells: &Cells) -> String {
    let rows = spelled(cells, pick(random, &["", " ", "."]));
    match random.random_range(0..3) {
        0 => {
            let rows = named(random, rows);
            let rule = format!("\n|{}", "---|".repeat(rows[0].len()));
            lines(&rows, |index, row| {
                format!("| {} |{}", row.join(" | "), if index == 0 { &rule } else { "" })
            })
        }
        1 => {
            let rule = pick(random, &["", " \\hline", "\n\\hline"]);
            let body = lines(&rows, |_, row| format!("{} \\\\{rule}", row.join(" & ")));
            format!("\\begin{{tabular}}{{|c|c|c|}}\n{body}\\end{{tabular}}\n")
        }
        _ => {
            let gap = pick(random, &["</td><td>", "</td>\n  <td class=\"cell\">"]);
            format!(
                "<table>\n{}</table>\n",
                lines(&rows, |_, row| format!("<tr><td>{}</td></tr>", row.join(gap)))
            )
        }
    }
}

fn json(random: &mut Random, cells: &Cells) -> String {
    let mut value = match random.random_range(0..3) {
        0 => serde_json::json!(cells),
        1 => serde_json::json!(
            cells
                .iter()
                .map(|row| row.iter().map(|it| it.unwrap_or(0)).collect())
                .collect::<Vec<Vec<_>>>()
        ),
        _ => lines(&spelled(cells, "."), |_, row| row.join(" ")).into(),
    };
    for _ in 0..random.random_range(usize::from(value.is_string())..4) {
        let key = pick(random, &["puzzle", "grid", "data", "value", "daily", "items"]);
        value = serde_json::json!({ key: value, "count": 1, "date": "2024-03-14" });
    }
    (if random.random() { format!("{value:#}") } else { value.to_string() }) + "\n"
}

/// One or two puzzles, typed.
fn typed(random: &mut Random, pair: [&Puzzle; 2]) -> (String, usize) {
    let [first, second] = pair.map(cells);
    if first.len() == second.len() && random.random_bool(0.3) {
        let [left, right] = [&first, &second].map(|cells| spelled(cells, "."));
        return (
            lines(&left, |index, row| format!("{}      {}", row.join(" "), right[index].join(" "))),
            2,
        );
    }
    let way: fn(&mut Random, &Cells) -> String =
        pick(random, &[plain, plain, code, sheet, table, json]);
    let title = pick(
        random,
        &["", "", "", "Puzzle 48, 14 March 2024\n", "Daily no. 7\n\n", "# 12\n", "Level 3 of 10\n"],
    );
    match random.random_range(0..5) {
        0 => (format!("{title}{}\nAnother one\n{}", way(random, &first), way(random, &second)), 2),
        1 => (format!("{title}```\n{}```\nGood luck!\n", way(random, &first)), 1),
        _ => (format!("{title}{}", way(random, &first)), 1),
    }
}

#[test]
fn a_puzzle_typed_in_any_way_is_never_read_as_another() {
    const TEXTS: usize = 4000;
    let (puzzles, mut random) = (puzzles(), Random::seed_from_u64(12));
    let (mut refused, mut misread) = (Vec::new(), Vec::new());
    for _ in 0..TEXTS {
        let pair = [(); 2].map(|()| puzzles.choose(&mut random).unwrap());
        let (text, count) = typed(&mut random, pair);
        let read = outcomes(&text, ReadOptions::default());
        let is_stranger = |outcome: &Outcome| {
            outcome.as_ref().is_ok_and(|puzzle| !pair[..count].contains(&puzzle))
        };
        match read.iter().find_map(|outcome| outcome.as_ref().err()) {
            Some(message) if !read.iter().any(is_stranger) => {
                refused.push(format!("{text}{message}"))
            }
            _ if read.iter().flatten().eq(pair[..count].iter().copied()) && read.len() == count => {
            }
            _ => misread.push(text),
        }
    }
    misread.sort_by_key(String::len);
    refused.sort_by_key(String::len);
    assert!(
        misread.is_empty(),
        "{} misread:\n{}",
        misread.len(),
        misread[..misread.len().min(20)].join("=====\n")
    );
    assert!(
        100 * refused.len() <= TEXTS,
        "{} refused:\n{}",
        refused.len(),
        refused[..refused.len().min(20)].join("\n=====\n")
    );
}
