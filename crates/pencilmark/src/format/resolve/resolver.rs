//! Each piece to the recognisers that may know it, and their readings to records.

use super::block::{Block, Taken};
use super::choose::choose;
use super::document::Document;
use super::neighbours::Neighbours;
use super::outbox::Outbox;
use crate::format::formats::classics::Label;
use crate::format::formats::csv::Columns;
use crate::format::formats::{self, cages, json, opensudoku, signs};
use crate::format::options::Hints;
use crate::format::recognise::reading::{Found, Reading, Unwrap};
use crate::format::recognise::rules::mentioned;
use crate::format::recognise::titles::Titles;
use crate::format::split::line::{Line, Role, is_number_or_blank, without_comment};
use crate::format::split::markup::unmarked;
use crate::format::split::piece::{BREAK, Piece, binary_data};
use crate::format::split::rows::unfolded;
use crate::format::split::tidy::{binary_column, tidy};
use crate::format::split::token::Token;
use crate::format::{Format, ReadError, Record, limits};
use crate::{Kind, Status};

/// A row of a 9x9 whose blanks are spaces, which is not just an empty line.
const EMPTY_ROW: &str = "         ";

pub(crate) struct Resolver {
    hints: Hints,
    unwrap: Unwrap,
    /// The titles since the last puzzle, and whether they are those of a list that has begun.
    titles: Titles,
    is_in_list: bool,
    block: Block,
    document: Option<Document>,
    columns: Option<Columns>,
    neighbours: Neighbours,
    /// The first line that was passed over as prose.
    first_prose: Option<usize>,
}

impl Resolver {
    pub(crate) fn new(hints: Hints, unwrap: Unwrap) -> Self {
        Self {
            hints,
            unwrap,
            titles: Titles::default(),
            is_in_list: false,
            block: Block::default(),
            document: None,
            columns: None,
            neighbours: Neighbours::new(Outbox::new(hints.format), hints),
            first_prose: None,
        }
    }

    pub(crate) fn outbox(&self) -> &Outbox {
        &self.neighbours.outbox
    }

    pub(crate) fn outbox_mut(&mut self) -> &mut Outbox {
        &mut self.neighbours.outbox
    }

    /// Whether the next line is plain text, whatever it looks like.
    pub(crate) fn awaits_text(&self) -> bool {
        self.document.as_ref().is_some_and(Document::is_in_notes)
    }

    /// Whether nothing is held back.
    pub(crate) fn is_idle(&self) -> bool {
        self.block.len() == 0 && self.document.is_none() && !self.neighbours.is_holding()
    }

    /// Whether the hot path may take the next line, and if so whether a label may come first.
    pub(crate) fn hot_path(&self, is_in_table: bool) -> Option<Label> {
        let is_plain = self.hints.allows(Kind::Sudoku)
            && self.titles.are_idle()
            && !matches!(self.hints.format, Some(Format::Hex | Format::Sku));
        let is_list = self.outbox().format.is_none_or(|format| format == Format::Line);
        let columns = self.columns.as_ref().filter(|_| is_in_table);
        let labelled = columns.map_or(Some(Label::Perhaps), |columns| {
            columns.hot_path(self.hints.ids_optional && is_list)
        });
        labelled.filter(|_| is_plain && self.is_idle() && self.outbox().takes_classics())
    }

    pub(crate) fn note_classics(&mut self) {
        self.titles = Titles::default();
        self.neighbours.forget();
        self.outbox_mut().note_classics();
    }

    /// Returns whether a line is one sound JSON object, and has been read.
    pub(crate) fn take_object(&mut self, text: &str, line: usize) -> bool {
        let found = json::read_sound(text, self.hints, self.unwrap);
        found.map(|found| self.emit_placed(found, line, 1)).is_some()
    }

    /// No more has arrived for now.
    pub(crate) fn pause(&mut self) {
        self.neighbours.release_if_settled();
    }

    pub(crate) fn finish(&mut self) {
        self.close();
        self.neighbours.hear(&self.titles, true);
        self.neighbours.release();
        if let (None, Some(line)) = (self.outbox().format, self.first_prose) {
            self.refuse(
                ReadError::new("expected a puzzle, but found none in any known format").at(line, 1),
            );
        }
        self.outbox_mut().finish();
    }

    pub(crate) fn piece(&mut self, piece: Piece<'_>) {
        // The strings of an array may be the rows of one grid, and so may its objects.
        if let Piece::Json { text, line, .. } = piece
            && let Some(text) =
                serde_json::from_str::<String>(text).ok().or_else(|| json::row(text))
        {
            let is_whole = text.contains('\n');
            return text
                .lines()
                .chain(is_whole.then_some(BREAK))
                .for_each(|text| self.line(text, line));
        } else if !matches!(piece, Piece::Line(..)) {
            self.close();
        }
        match piece {
            Piece::Line(text, number) => self.line(text, number),
            Piece::Header(header) => self.columns = Some(Columns::new(header)),
            Piece::Row(cells, line) => {
                let Some(columns) = &self.columns else { return };
                let record = columns.record(cells, line, self.hints, self.unwrap);
                let is_sudoku =
                    record.as_ref().ok().is_none_or(|row| row.puzzle.kind() == Kind::Sudoku);
                self.emit(vec![Found::new(
                    if is_sudoku { Format::Line } else { Format::Csv },
                    record,
                )]);
            }
            Piece::Json { text, line, column } => {
                let hints = Hints { earlier: self.neighbours.earlier(), ..self.hints };
                self.emit_placed(json::read(text, hints, self.unwrap), line, column)
            }
            Piece::Game { data, line, column } => {
                let record = opensudoku::read(data)
                    .map(|it| it.on_line(1))
                    .map_err(ReadError::without_place);
                self.emit_placed(vec![Found::new(Format::OpenSudoku, record)], line, column);
            }
            Piece::Fault(error) => self.refuse(error),
            Piece::Fatal(error) => {
                self.refuse(error);
                self.outbox_mut().finish();
            }
        }
    }

    fn line(&mut self, raw: &str, number: usize) {
        let text = tidy(raw);
        let is_bare = self.hints.format == Some(Format::Sku) || self.awaits_text();
        let Some(text) = (if is_bare { Some(text[..].into()) } else { unmarked(&text) }) else {
            return;
        };
        let line = Token::line(&text, number);
        if self.document.as_mut().is_some_and(|document| document.take(line)) {
            return;
        }
        self.close_document();
        if let Some(column) = binary_column(line.text) {
            self.close();
            return self.refuse(binary_data().at(number, column));
        }
        let start = line.text.trim_matches([' ', '"']);
        if start.is_empty() && line.text != EMPTY_ROW || is_comment(line) && !is_bare {
            self.gap(start);
        } else if let document @ Some(_) = Document::open(line) {
            self.close();
            self.document = document;
        } else if let readings @ [_, ..] = &formats::codes(line, self.hints(), self.unwrap)[..] {
            self.close();
            self.emit_chosen(readings.to_vec());
        } else if signs::compares_places(line.text) {
            self.close();
            self.title(Token { text: "Inequalities", ..line }, false);
        } else if !self.neighbours.play(start) {
            match unfolded(line) {
                Some(rows) => rows.into_iter().for_each(|row| self.row(row)),
                None => self.row(line),
            }
        }
    }

    /// An empty line or a comment.
    fn gap(&mut self, comment: &str) {
        if comment.is_empty() && self.is_in_list {
            self.leave_list();
        }
        let taken = self.block.take_at_gap(&self.titles, self.hints());
        self.emit_taken(taken);
        self.titles.add_remark(comment);
    }

    fn row(&mut self, text: Token<'_>) {
        if text.text.trim().starts_with(BREAK) {
            return self.close();
        }
        let is_named = matches!(self.hints.format, Some(Format::Puz | Format::Sku));
        let lone = formats::lone(without_comment(text), self.hints)
            .filter(|_| self.hints.format != Some(Format::Puz) && !self.block.awaits(text));
        let line = Line::new(text).or_else(|| {
            (lone.is_none() && is_named || cages::is_part(text))
                .then(|| Line::with(text, text, Role::Loose))
        });
        match (lone, line) {
            (Some(lone), line) if lone.is_sure && !is_named || line.is_none() => {
                self.close();
                let titles = self.titles.clone();
                if mentioned(text.text.as_bytes()).is_some() {
                    self.titles.add_beside(text.text);
                }
                self.emit_chosen(lone.readings);
                self.titles =
                    if self.is_in_list { titles.of_list() } else { titles.carried_over() };
            }
            (_, Some(_)) if text.text.len() > limits::ROW && !is_named => {
                self.close();
                self.refuse(
                    text.error(format_args!(
                        "a row is past the limit of {} characters",
                        limits::ROW
                    )),
                );
            }
            (_, Some(line)) => {
                self.block.push(line);
                let taken = self.block.take_if_sure(&self.titles, self.hints());
                self.emit_taken(taken);
                self.block.overflow().into_iter().for_each(|keep| self.shrink_block(keep));
            }
            (_, None) => {
                self.close();
                self.title(text, false);
            }
        }
    }

    /// A line that is no part of a puzzle. A status word in place of a board is a bad record, so
    /// that line N stays puzzle N. Only `stalled` is also written above a board.
    fn title(&mut self, line: Token<'_>, is_above_board: bool) {
        let status = [Status::Invalid, Status::None, Status::Unknown, Status::Stalled]
            .into_iter()
            .find(|it| line.text.trim() == it.name());
        if let Some(status) = status.filter(|&status| status != Status::Stalled || !is_above_board)
        {
            let error = line.error(format_args!(
                "expected a board, but its place is kept by the word {status}"
            ));
            return self.emit(vec![Found::new(Format::Line, Err(error))]);
        } else if self.is_in_list {
            self.leave_list();
        }
        self.first_prose = self.first_prose.or((!line.trimmed().is_digits()).then_some(line.line));
        self.titles.add(line.text);
        self.neighbours.hear(&self.titles, false);
    }

    fn leave_list(&mut self) {
        (self.titles, self.is_in_list) = (self.titles.carried_over(), false);
    }

    fn hints(&self) -> Hints {
        Hints {
            earlier: self.neighbours.earlier().or(self.hints.earlier),
            leaning: self.titles.hints(self.hints).leaning,
            ..self.hints
        }
    }

    /// Something starts that is no part of what is held.
    fn close(&mut self) {
        self.close_document();
        self.shrink_block(0);
    }

    fn close_document(&mut self) {
        if let Some(document) = self.document.take() {
            self.emit(vec![document.read(self.hints)]);
        }
    }

    fn shrink_block(&mut self, keep: usize) {
        while self.block.len() > keep {
            let taken = self.block.take_first(&self.titles, self.hints(), keep == 0);
            self.emit_taken(Some(taken));
        }
    }

    fn emit_taken(&mut self, taken: Option<Taken>) {
        let Some(Taken { titles, found }) = taken else { return };
        for line in titles.iter().filter(|line| line.has_cells()) {
            self.title(line.whole(), !found.is_empty());
        }
        self.emit(found);
    }

    fn emit_chosen(&mut self, readings: Vec<Reading>) {
        self.emit(choose(readings, self.hints()).unwrap_or_default());
    }

    /// For records whose places are counted from this line and column.
    fn emit_placed(&mut self, found: Vec<Found>, line: usize, column: usize) {
        let placed = |record: Record| {
            let line = line + record.line() - 1;
            record.on_line(line)
        };
        let placed = |it: Found| Found {
            record: it.record.map(placed).map_err(|error| error.within(line, column)),
            ..it
        };
        self.emit(found.into_iter().map(placed).collect());
    }

    fn refuse(&mut self, error: ReadError) {
        self.emit(vec![Found::new(Format::Text, Err(error))]);
        self.neighbours.forget();
    }

    fn emit(&mut self, found: Vec<Found>) {
        let Some(format) = found.last().map(|found| found.format) else { return };
        found.into_iter().for_each(|found| self.neighbours.add(found, self.titles.clone()));
        // The title of a list is about all its lines.
        self.is_in_list = format == Format::Line;
        self.titles =
            if self.is_in_list { self.titles.of_list() } else { self.titles.carried_over() };
    }
}

/// A hash that stands among numbers may be a damaged cell.
fn is_comment(line: Token<'_>) -> bool {
    let Some(rest) = ["#", "//"]
        .iter()
        .find_map(|start| line.text.trim_start_matches([' ', '"', '\t']).strip_prefix(start))
    else {
        return false;
    };
    let rest = line.part(rest);
    let is_error_value = rest.byte().is_ascii_uppercase()
        && rest.words().filter(|word| word.is_digits()).count() >= 3
        && Line::new(line).is_some();
    let is_row = rest.words().all(is_number_or_blank)
        && rest.symbols().count() >= 2
        && rest.text.trim().len() < 60
        && (rest.words().count() > 1 || !rest.text.starts_with(' '));
    !is_row && !is_error_value
}
