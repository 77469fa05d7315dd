//! The kinds of puzzle as a book's file names them.

pub(super) struct Kind {
    pub(super) key: &'static str,
    /// That of its layout.
    pub(super) title: &'static str,
    /// The order for a puzzle that is small enough to be worked through on a page.
    pub(super) example: &'static str,
}

const fn kind(key: &'static str, title: &'static str, example: &'static str) -> Kind {
    Kind { key, title, example }
}

pub(super) const KINDS: [Kind; 11] = [
    kind("sudoku", "Sudoku", r#"{"kind":"sudoku","size":4}"#),
    kind("diagonal", "Diagonal Sudoku", r#"{"kind":"sudoku","size":4,"diagonal":true}"#),
    kind("jigsaw", "Jigsaw Sudoku", r#"{"kind":"sudoku","size":5,"jigsaw":true}"#),
    kind(
        "diagonal_jigsaw",
        "Diagonal Jigsaw Sudoku",
        r#"{"kind":"sudoku","size":5,"jigsaw":true,"diagonal":true}"#,
    ),
    kind("killer", "Killer Sudoku", r#"{"kind":"killer","size":4}"#),
    kind("variant", "Variant Sudoku", r#"{"kind":"sudoku","size":6}"#),
    kind("calcudoku", "Calcudoku", r#"{"kind":"calcudoku","size":4}"#),
    kind("futoshiki", "Futoshiki", r#"{"kind":"futoshiki","size":4}"#),
    kind("latin", "Latin Square", r#"{"kind":"latin","size":4}"#),
    kind("skyscrapers", "Skyscrapers", r#"{"kind":"skyscrapers","size":4,"clues":"all"}"#),
    kind("hitori", "Hitori", r#"{"kind":"hitori","size":5}"#),
];
