//! Detection: which format each line of text belongs to.

use super::csv::{Entry, Table};
use super::found::{Finding, Found, Lone};
use super::hints::Hints;
use super::placeholder::Placeholder;
use super::results::binary_data;
use super::sides::Sides;
use super::text::{self, Block, Row, Suspect};
use super::tidy::{binary_column, tidy};
use super::token::Token;
use super::{Format, ReadError};
use super::{clues, fpuzzles, limits, line, puzzlink, pzprv3, sdk, sku, tatham};
use crate::{Kind, Puzzle};

/// Takes lines, and finds the puzzles in them as early as it can.
pub(super) struct Scanner {
    pub(super) findings: Vec<Finding>,
    /// What the options say, and that with the titles since the last puzzle.
    given: Hints,
    hints: Hints,
    block: Block,
    table: Option<Table>,
    pub(super) pzprv3: Option<pzprv3::File>,
    sku: Option<sku::File>,
    sides: Option<Sides>,
    /// Earlier lines whose meaning a later one settles.
    suspect: Option<Suspect>,
    placeholder: Option<Placeholder>,
    /// Whether the variant in `hints` comes from the title of a list that has begun.
    is_in_list: bool,
    /// The lines that are left of a section that is not the puzzle.
    skip: usize,
    /// The first line that was passed over as prose.
    pub(super) first_prose: Option<usize>,
}

impl Scanner {
    pub(super) fn new(hints: Hints) -> Self {
        Self {
            findings: Vec::new(),
            given: hints,
            hints: Hints { is_first: true, ..hints },
            block: Block::default(),
            table: None,
            pzprv3: None,
            sku: (hints.format == Some(Format::Sku)).then(sku::File::default),
            sides: None,
            suspect: None,
            placeholder: None,
            is_in_list: false,
            skip: 0,
            first_prose: None,
        }
    }

    /// Whether the line that starts `bytes` has to come here, though it may look like JSON or XML.
    pub(super) fn holds(&self, bytes: &[u8]) -> bool {
        let is_in_notes = self.pzprv3.as_ref().is_some_and(pzprv3::File::is_in_notes);
        let is_in_row = self.table.as_ref().is_some_and(Table::is_open);
        // An id that is written to a table may start with anything.
        let is_row = self.table.as_ref().is_some_and(Table::has_ids) && !bytes.starts_with(b"{\"");
        is_in_notes || is_in_row || is_row
    }

    fn is_busy(&self) -> bool {
        let is_waiting = self.sides.is_some() || self.placeholder.is_some();
        is_waiting
            || self.pzprv3.is_some()
            || self.skip > 0
            || self.table.as_ref().is_some_and(Table::is_open)
    }

    /// Whether the hot path may take the next line, and if so whether a label may come first.
    pub(super) fn hot_path(&self, ids_optional: bool) -> Option<bool> {
        let is_plain = self.hints.kind.is_none_or(|kind| kind == Kind::Sudoku)
            && self.hints.variant.is_plain()
            && self.hints.format != Some(Format::Hex);
        let is_idle = !self.is_busy() && self.block.is_empty() && self.sku.is_none();
        let labelled = self.table.as_ref().map_or(Some(true), |table| table.hot_path(ids_optional));
        labelled.filter(|_| is_plain && is_idle)
    }

    /// A puzzle has been read, here or elsewhere, so the titles above it are used up.
    pub(super) fn advance(&mut self) {
        (self.hints, self.is_in_list) = (self.given, false);
    }

    pub(super) fn line(&mut self, raw: &str, number: usize) {
        if self.table.is_some() && self.table_row(raw, number) {
            return;
        }
        let text = tidy(raw);
        let line = Token::line(&text, number);
        match self.sku.as_mut().map(|file| file.push(line)) {
            Some(true) => {}
            Some(false) => self.leave_sku(),
            None => self.tidy_line(line),
        }
    }

    /// The text ends here, or something that is not text starts.
    pub(super) fn close(&mut self) {
        match self.sku.as_ref().and_then(sku::File::board) {
            Some(board) => self.emit(Format::Sku, Ok(Found::board(Format::Sku, board))),
            None => self.leave_sku(),
        }
        self.sku = None;
        self.close_placeholder();
        self.close_sides();
        let cut_short = self.pzprv3.as_ref().and_then(pzprv3::File::cut_short);
        let unclosed = self.table.as_mut().and_then(|table| table.break_off(None));
        self.pzprv3.take_if(|_| cut_short.is_some());
        cut_short.into_iter().chain(unclosed).for_each(|error| self.emit(Format::Text, Err(error)));
        self.close_block();
    }

    fn emit(&mut self, format: Format, found: Result<Found, ReadError>) {
        let variant = self.hints.variant;
        let is_line = found.as_ref().map_or(format, |found| found.format) == Format::Line;
        self.findings.push(Finding { found, hints: self.hints, format });
        self.advance();
        // The title of a list is about all its lines.
        if is_line {
            (self.hints.variant, self.is_in_list) = (variant, true);
        }
    }

    fn close_list(&mut self) {
        if self.is_in_list {
            self.advance();
        }
    }

    fn close_placeholder(&mut self) {
        if let Some(placeholder) = self.placeholder.take() {
            self.emit(Format::Line, Err(placeholder.error()));
        }
    }

    fn close_sides(&mut self) {
        if let Some(sides) = self.sides.take() {
            self.emit(Format::Clues, sides.finish());
        }
    }

    fn emit_drawn(&mut self, found: Option<Result<Found, ReadError>>) {
        found.into_iter().for_each(|found| self.emit(Format::Text, found));
    }

    fn close_block(&mut self) {
        self.shrink_block(0);
    }

    fn shrink_block(&mut self, keep: usize) {
        while self.block.len() > keep {
            let found = self.block.take_first(self.hints, keep == 0);
            self.emit_drawn(found);
        }
    }

    /// The file is more than a bare `.sku` grid, so it is read as any other text.
    fn leave_sku(&mut self) {
        if let Some(file) = self.sku.take() {
            file.lines().for_each(|line| self.tidy_line(line));
        }
    }

    /// Returns whether the table took the line.
    fn table_row(&mut self, raw: &str, number: usize) -> bool {
        if let Some(error) = self.table.as_mut().and_then(|table| table.break_off(Some(raw))) {
            self.emit(Format::Line, Err(error));
        }
        let Some(table) = &mut self.table else { return false };
        // `# 7` is a usual id.
        let is_id =
            |rest: &str| table.has_ids() && rest.starts_with(|it: char| it.is_ascii_digit());
        let is_comment = raw.strip_prefix("# ").is_some_and(|rest| !is_id(rest));
        if !table.is_open() && (raw.trim().is_empty() || is_comment) {
            return false;
        }
        match table.read(raw, number, self.hints) {
            Entry::Used => {}
            Entry::Row(row) => {
                self.close_block();
                let is_sudoku =
                    row.as_ref().ok().is_none_or(|row| row.puzzle.kind() == Kind::Sudoku);
                let format = if is_sudoku { Format::Line } else { Format::Csv };
                self.emit(format, row.map(|record| Found::record(format, record)));
            }
            Entry::Foreign => {
                let text = tidy(raw);
                let line = Token::line(&text, number);
                let is_used = table.is_proved() && line.words().next().is_none();
                // A title with a comma in it only looks like a header until a grid follows.
                let is_grid = text::shape(line, None) == Some(text::Shape::Cells);
                self.table.take_if(|table| is_grid && !table.is_proved());
                return is_used;
            }
        }
        true
    }

    fn tidy_line(&mut self, line: Token<'_>) {
        let start = line.text.trim_start_matches([' ', '"']);
        // A drawing starts with its frame, or with clues that are set in.
        let is_inset = || line.text.starts_with(' ') && line.words().all(|it| it.text.len() < 16);
        if self.placeholder.is_some() && (line.text.starts_with('+') || is_inset()) {
            self.placeholder = None;
        } else if !start.is_empty() {
            self.close_placeholder();
        }
        if !start.is_empty() && !start.starts_with('#') && self.sides_line(line) {
            return;
        }
        if let Some(column) = binary_column(line.text) {
            self.close_block();
            self.emit(Format::Line, Err(binary_data().at(line.line, column)));
            return;
        }
        if !start.is_empty() && self.pzprv3_line(line) {
            return;
        }
        let is_gap = start.is_empty() && line.text != text::EMPTY_ROW;
        if is_gap {
            self.close_list();
            if self.sides.as_ref().is_some_and(Sides::is_paragraph) {
                self.close_sides();
            }
        }
        if self.skip == 0 && self.damaged_row(line) {
            return;
        }
        if is_fence(start) {
            self.close_block();
        } else if is_gap || start.trim_start().starts_with('#') || start.starts_with("//") {
            let found = self.block.pause(self.hints);
            self.emit_drawn(found);
        } else if self.skip > 0 && !start.starts_with('[') {
            self.skip -= 1;
        } else {
            self.skip = sdk::lines_to_skip(start);
            self.content(line);
        }
    }

    /// Returns whether the line is a row of the grid above it, though it looks like none.
    fn damaged_row(&mut self, line: Token<'_>) -> bool {
        // An empty line or a rule may stand between any two rows.
        if !line.text.bytes().any(|byte| byte.is_ascii_alphanumeric()) {
            return false;
        }
        let suspect = Suspect::new(line)
            .filter(|_| line.text.contains('#') || text::shape(line, self.block.width()).is_none());
        let continues = suspect.as_ref().is_some_and(|it| self.block.continues_with(it));
        let earlier = std::mem::replace(&mut self.suspect, suspect.filter(|_| !continues));
        if continues {
            self.push_row(Row::new(line, text::Shape::Cells, None));
        } else if let Some(earlier) = earlier
            && !line.text.contains('#')
            && text::shape(line, None) == Some(text::Shape::Cells)
        {
            self.block.start_with(&earlier, line);
        }
        continues
    }

    /// Returns whether the line gives the clues of a side.
    fn sides_line(&mut self, line: Token<'_>) -> bool {
        let line = without_comment(line);
        if self.sides.as_ref().is_some_and(|sides| !sides.awaits(line)) {
            self.close_sides();
        }
        // In an answer, they would only be the puzzle told again.
        let opened = || Sides::open(line).filter(|_| self.hints.size.is_none());
        let Some(mut sides) = self.sides.take().or_else(opened) else { return false };
        self.close_block();
        match sides.read(line) {
            true => self.emit(Format::Clues, sides.finish()),
            false => self.sides = Some(sides),
        }
        true
    }

    /// Returns whether the line is part of a pzprv3 file.
    fn pzprv3_line(&mut self, line: Token<'_>) -> bool {
        if let Some(file) = &mut self.pzprv3 {
            let (first, text) = (file.line, pzprv3::without_notes(line.text));
            match file.read(Token { text: &text, ..line }) {
                pzprv3::Progress::Used => return true,
                pzprv3::Progress::Completed(puzzle) => {
                    let found = puzzle.map(|puzzle| Found::puzzle(Format::Pzprv3, puzzle, first));
                    self.emit(Format::Pzprv3, found);
                    return true;
                }
                pzprv3::Progress::Foreign => self.close(),
            }
            self.pzprv3 = None;
        }
        if !pzprv3::is_header(line) {
            return false;
        }
        self.close_block();
        self.pzprv3 = Some(pzprv3::File::new(line.line));
        // A file may be written on one line, with a slash for each line end.
        let parts =
            line.split(|byte| byte == b'/').skip(1).filter(|part| !part.text.trim().is_empty());
        for part in parts.take_while(|&part| !pzprv3::is_header(part)) {
            self.pzprv3_line(part);
        }
        true
    }

    fn content(&mut self, whole: Token<'_>) {
        if let Some((format, puzzle)) = address(whole, self.given) {
            self.close_block();
            return self
                .emit(format, puzzle.map(|puzzle| Found::puzzle(format, puzzle, whole.line)));
        }
        let line = without_comment(whole);
        if let Some(rows) = text::folded_rows(line) {
            self.close_block();
            rows.into_iter().for_each(|row| self.row(row, None));
            return self.close_block();
        }
        // A title says nothing of a line that is plainly a puzzle of another kind.
        let hints = Hints { kind: self.given.kind, ..self.hints };
        let is_row = hints.format == Some(Format::Puz) || self.block.awaits(line);
        match lone(line, hints).filter(|_| !is_row) {
            Some(Lone { found, is_sure: true }) => {
                self.close_block();
                self.suspect.take_if(|_| found.is_ok());
                self.emit(Format::Line, found);
            }
            lone => self.row(line, lone.map(|lone| lone.found)),
        }
    }

    fn row(&mut self, line: Token<'_>, alone: Option<Result<Found, ReadError>>) {
        let is_puz = self.hints.format == Some(Format::Puz);
        let shape = text::shape(line, self.block.width());
        match (shape.or((is_puz && !self.block.is_empty()).then_some(text::Shape::Cells)), alone) {
            (Some(_), _) if line.text.len() > limits::ROW && !is_puz => {
                self.close_block();
                let cause = format_args!("a row is past the limit of {} characters", limits::ROW);
                self.emit(Format::Text, Err(line.error(cause)));
            }
            (Some(shape), alone) => self.push_row(Row::new(line, shape, alone)),
            (None, alone) => {
                self.close_block();
                match alone {
                    Some(found) => self.emit(Format::Line, found),
                    None => self.prose(line),
                }
            }
        }
    }

    fn push_row(&mut self, row: Row) {
        let found = self.block.push(row, self.hints);
        self.emit_drawn(found);
        self.block.overflow().into_iter().for_each(|keep| self.shrink_block(keep));
    }

    fn prose(&mut self, line: Token<'_>) {
        if let Some(placeholder) = Placeholder::new(line) {
            self.placeholder = Some(placeholder);
            if !placeholder.may_be_title() {
                self.close_placeholder();
            }
            return;
        }
        self.close_list();
        self.first_prose.get_or_insert(line.line);
        match Table::new(line.text) {
            Some(table) => self.table = Some(table),
            None => self.hints = self.hints.under(line),
        }
    }
}

fn without_comment(line: Token<'_>) -> Token<'_> {
    line.part(line.text.split(" #").next().unwrap_or_default())
}

/// Whether a line is Markdown's fence round a block of code, and names no language.
fn is_fence(text: &str) -> bool {
    let text = text.trim_end();
    text.len() >= 3 && text.bytes().all(|byte| byte == b'`')
}

/// What a line is by itself. A clue string comes before a Sudoku, and either before an error.
fn lone(line: Token<'_>, hints: Hints) -> Option<Lone> {
    match clues::read(line, hints) {
        Some(clues) if clues.found.is_ok() || hints.kind.is_some() => Some(clues),
        faulty => line::read(line, hints).or(faulty),
    }
}

/// The puzzle of an address or a game ID.
fn address(line: Token<'_>, hints: Hints) -> Option<(Format, Result<Puzzle, ReadError>)> {
    if let Some(query) = puzzlink::find(line) {
        Some((Format::Puzzlink, puzzlink::read(query).map_err(|error| query.place(error))))
    } else if let Some(data) = fpuzzles::find(line) {
        Some((Format::Fpuzzles, fpuzzles::read_address(data)))
    } else {
        tatham::find(line, hints.kind).map(|puzzle| (Format::Tatham, puzzle))
    }
}
