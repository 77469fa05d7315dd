//! Lines that pass for a title or a comment, but beside a grid are a row with a damaged cell.

use super::labels::counts_up;
use super::row::is_caption;
use crate::Kind;
use crate::format::token::Token;

/// A line of numbers with a stray or two among them: `5 4 NaN 1`, `# 4 1 1`, `54#1`.
pub(in crate::format) struct Suspect {
    text: String,
    line: usize,
    /// Its cells, strays included.
    width: usize,
    is_packed: bool,
    /// Whether it may name the columns, as `row,1,2,3` does.
    is_heading: bool,
}

/// What stands between the signs that part a row's cells. `#N/A` is one field.
fn fields(line: Token<'_>) -> impl Iterator<Item = Token<'_>> + Clone {
    line.split(|byte| b" \t,;|\"[]".contains(&byte)).filter(|field| !field.text.is_empty())
}

fn is_number(field: Token<'_>) -> bool {
    let whole = field.part(field.text.strip_suffix(".0").unwrap_or(field.text));
    whole.is_digits() && whole.text.len() <= 3 || field.is_blank()
}

impl Suspect {
    pub(in crate::format) fn new(line: Token<'_>) -> Option<Self> {
        let mut cells: Vec<Token<'_>> =
            fields(line).take(crate::ground::grid::MAX_SIDE + 3).collect();
        let is_packed = cells.len() == 1 && cells[0].text.len() <= 9;
        if is_packed {
            cells = cells[0].characters().collect();
        }
        let strays = || cells.iter().filter(|&&cell| !is_number(cell)).map(|cell| cell.text);
        let is_new = |&(index, stray): &(usize, &str)| !strays().take(index).any(|s| s == stray);
        let width = cells.len();
        // A title has several words, and a sheet's gaps are all spelled alike.
        let is_row = (1..=width / 2).contains(&strays().count())
            && width >= 3
            && !is_caption(line.text.trim())
            && strays().enumerate().filter(is_new).count() <= width / 3
            && strays().all(|stray| stray.parse::<Kind>().is_err());
        is_row.then(|| Self {
            text: line.text.to_owned(),
            line: line.line,
            width,
            is_packed,
            is_heading: counts_up(cells[1..].iter().copied()),
        })
    }

    pub(in crate::format) fn token(&self) -> Token<'_> {
        Token::line(&self.text, self.line)
    }

    /// Whether a later line is near enough to be the next row, with an empty line or a rule between.
    fn reaches(&self, row: Token<'_>) -> bool {
        row.line <= self.line + if self.is_packed { 1 } else { 2 }
    }

    /// Whether it may be the first row above `next`. Only a full grid can lose its first row and
    /// still be read, so where there are blanks it is safe to take it for a title.
    pub(super) fn may_head(&self, next: Token<'_>) -> bool {
        let has_blank = |line| fields(line).any(Token::is_blank);
        let has_gap = [",,", ";;", "\t\t"]
            .iter()
            .any(|gap| next.text.trim_end_matches([',', ';', '\t']).contains(gap));
        self.reaches(next) && !has_gap && !has_blank(next) && !has_blank(self.token())
    }

    /// Whether it is as wide as a row that it touches.
    pub(super) fn belongs_with(&self, row: Token<'_>) -> bool {
        let Some(first) = fields(row).next() else { return false };
        if self.is_packed {
            // `#123` is a usual title. Only a full grid can lose a row and still be read.
            let is_full = first.is_digits() && !first.text.contains('0');
            return is_full && first.text.len() == self.width && fields(row).count() == 1;
        }
        let is_label = matches!(first.text, "0" | "1" | "A" | "a") && row.line > self.line;
        !(self.is_heading && is_label) && fields(row).count() == self.width
    }
}
