//! The constraints that a setter can draw, described so that an editor needs to know none of them.

use serde::Serialize;

/// How the cells of a constraint are picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Gesture {
    /// Some cells, in any order.
    Area,
    /// Cells in order.
    Line,
    /// Two cells in order.
    Pair,
    /// A whole row or column, from the edge.
    Ray,
    /// A whole diagonal, from the edge.
    Slant,
    /// No cells: it holds for the whole board.
    Board,
}

use Gesture::{Area, Board, Line, Pair, Ray, Slant};

/// Each tool's name, its gesture, and the keys of its JSON, with blanks for the editor to fill.
#[rustfmt::skip]
pub(crate) const TOOLS: &[(&str, Gesture, &str)] = &[
    ("Killer cage", Area, r#""type":"cage","cells":"$cells","sum":"$number?""#),
    ("Cage +", Area, r#""type":"arithmetic","cells":"$cells","op":"+","value":"$number""#),
    ("Cage –", Area, r#""type":"arithmetic","cells":"$cells","op":"-","value":"$number""#),
    ("Cage ×", Area, r#""type":"arithmetic","cells":"$cells","op":"*","value":"$number""#),
    ("Cage ÷", Area, r#""type":"arithmetic","cells":"$cells","op":"/","value":"$number""#),
    ("Cage with no sign", Area, r#""type":"arithmetic","cells":"$cells","value":"$number""#),
    ("Odd cells", Area, r#""type":"odd","cells":"$cells""#),
    ("Even cells", Area, r#""type":"even","cells":"$cells""#),
    ("Maximum", Area, r#""type":"maximum","cells":"$cells""#),
    ("Minimum", Area, r#""type":"minimum","cells":"$cells""#),
    ("Quad", Area, r#""type":"quad","cells":"$cells","digits":"$numbers""#),
    ("Clone (cells, then their copies)", Area, r#""type":"clone","cells":"$front","copy":"$back""#),
    ("Column indexer", Area, r#""type":"indexer","cells":"$cells","axis":"column""#),
    ("Row indexer", Area, r#""type":"indexer","cells":"$cells","axis":"row""#),
    ("Thermometer", Line, r#""type":"thermo","cells":"$cells""#),
    ("Slow thermometer", Line, r#""type":"thermo","cells":"$cells","slow":true"#),
    ("Arrow", Line, r#""type":"arrow","circle":"$first","cells":"$rest""#),
    ("Double arrow", Line, r#""type":"doublearrow","cells":"$cells""#),
    ("Whisper line", Line, r#""type":"whisper","cells":"$cells","difference":"$number?""#),
    ("Renban line", Line, r#""type":"renban","cells":"$cells""#),
    ("Palindrome", Line, r#""type":"palindrome","cells":"$cells""#),
    ("Between line", Line, r#""type":"between","cells":"$cells""#),
    ("Lockout line", Line, r#""type":"lockout","cells":"$cells","difference":"$number?""#),
    ("Region sum line", Line, r#""type":"regionsum","cells":"$cells""#),
    ("Entropic line", Line, r#""type":"entropic","cells":"$cells""#),
    ("Modular line", Line, r#""type":"modular","cells":"$cells","modulus":"$number?""#),
    ("Zipper line", Line, r#""type":"zipper","cells":"$cells""#),
    ("Nabner line", Line, r#""type":"nabner","cells":"$cells""#),
    ("White dot", Pair, r#""type":"difference","cells":"$cells","value":"$number?""#),
    ("Black dot", Pair, r#""type":"ratio","cells":"$cells","value":"$number?""#),
    ("X", Pair, r#""type":"xv","cells":"$cells","sum":10"#),
    ("V", Pair, r#""type":"xv","cells":"$cells","sum":5"#),
    ("Greater than", Pair, r#""type":"greater","cells":"$cells""#),
    ("Sandwich", Ray, r#""type":"sandwich","cells":"$cells","sum":"$number""#),
    ("X-sum", Ray, r#""type":"xsum","cells":"$cells","sum":"$number""#),
    ("Skyscraper", Ray, r#""type":"skyscraper","cells":"$cells","count":"$number""#),
    ("Little killer", Slant, r#""type":"littlekiller","cells":"$cells","sum":"$number""#),
    ("Falling diagonal", Board, r#""type":"diagonal","direction":"down""#),
    ("Rising diagonal", Board, r#""type":"diagonal","direction":"up""#),
    ("Anti-knight", Board, r#""type":"antiknight""#),
    ("Anti-king", Board, r#""type":"antiking""#),
    ("Non-consecutive", Board, r#""type":"nonconsecutive""#),
    ("Disjoint groups", Board, r#""type":"disjoint""#),
    ("All white dots are given", Board, r#""type":"negative","of":"difference""#),
    ("All black dots are given", Board, r#""type":"negative","of":"ratio""#),
    ("All X and V are given", Board, r#""type":"negative","of":"xv""#),
];
