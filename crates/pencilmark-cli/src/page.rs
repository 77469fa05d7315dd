//! The replies of one batch, written in the form that was asked for.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use pencilmark::ask::{Answer, Invalid, Listing, Reply, Verb};
use pencilmark::format::{Id, Record, csv_cell};
use pencilmark::{Classic, Drawing, Position, Status, Style};

use crate::options::Form;
use crate::pipeline::Turn;
use crate::show::{self, text::Text};
use crate::tally::{Exit, Tally};
use crate::task::Task;

/// A page that holds more bytes than this waits for its turn, and sends them out.
const MOST_HELD: usize = 4 << 20;

/// A result that grows slowly is sent out this often, and one that grows fast in parts this long.
const PULSE: Duration = Duration::from_millis(50);
const PART: usize = 1 << 16;

/// How a page is set out.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    pub(crate) form: Form,
    pub(crate) style: Style,
    /// Whether a result stands before the next, on this page or an earlier one.
    pub(crate) follows: bool,
}

/// What a page sends to be printed.
#[derive(Default)]
pub(crate) struct Part {
    pub(crate) bytes: Vec<u8>,
    /// For standard error.
    pub(crate) messages: Vec<String>,
    pub(crate) tally: Tally,
    /// The share of the input that has been read.
    pub(crate) share: Option<f64>,
}

pub(crate) struct Page<'a> {
    pub(crate) part: Part,
    task: &'a Task,
    setting: Setting,
    turn: &'a dyn Turn<io::Result<Part>>,
    /// Where the result that is being written starts among the bytes.
    start: usize,
    /// When the time for that result's puzzle runs out.
    deadline: Option<Instant>,
    next_pulse: Instant,
}

impl<'a> Page<'a> {
    pub(crate) fn new(
        task: &'a Task,
        setting: Setting,
        turn: &'a dyn Turn<io::Result<Part>>,
    ) -> Self {
        let (part, deadline) = (Part::default(), task.deadline());
        Self { part, task, setting, turn, start: 0, deadline, next_pulse: Instant::now() }
    }

    /// What goes before the first result.
    pub(crate) fn header(&mut self) -> io::Result<()> {
        let columns = show::csv::columns(&self.task.verb);
        match self.setting.form {
            Form::Csv => self.row([&["id", "status"], columns, &["reason"]].concat()),
            _ => Ok(()),
        }
    }

    /// The fast way through bare 9x9 lines. Returns false if the task or the form needs records.
    pub(crate) fn classics(&mut self, classics: &[Classic]) -> bool {
        let Task { verb, solver, .. } = self.task;
        let (Form::Line, Some(solver)) = (self.setting.form, verb.batch_solver(solver)) else {
            return false;
        };
        self.part.bytes.reserve(classics.len() * 91);
        for outcome in &solver.solve_classics(classics) {
            self.part.tally.add(outcome.status(), self.task.succeeded(outcome.status()));
            show::line::classic(verb, outcome, &mut self.part.bytes);
        }
        true
    }

    /// A whole source that could not be read has no results, only a message.
    pub(crate) fn unreadable(&mut self, error: &anyhow::Error) -> io::Result<()> {
        self.part.tally.exit = Exit::Trouble;
        self.part.messages.push(format!("{error:#}"));
        Ok(())
    }

    /// Writes the reply that `verb` gave, which is the task's with this puzzle's board in it.
    pub(crate) fn reply(&mut self, verb: &Verb, reply: &Reply) -> io::Result<()> {
        self.start = self.part.bytes.len();
        let status = match reply {
            _ if self.setting.form == Form::Json => self.json(reply)?,
            Reply::Invalid(invalid) => self.invalid(invalid)?,
            Reply::Answered(record, Answer::Listing(listing)) => self.list(record, listing)?,
            Reply::Answered(record, answer) => self.answer(verb, record, answer)?,
        };
        self.part.messages.extend(crate::remedy::note(reply));
        self.part.tally.add(status, self.task.is_met_by(reply, status));
        if self.part.bytes.len() > MOST_HELD {
            self.send()?;
        }
        self.deadline = self.task.deadline();
        Ok(())
    }

    fn json(&mut self, reply: &Reply) -> io::Result<Status> {
        match reply {
            Reply::Answered(_, Answer::Listing(_)) => serde_json::to_writer(Grids(self), reply)?,
            _ => serde_json::to_writer(&mut *self, reply)?,
        }
        self.part.bytes.push(b'\n');
        Ok(match reply {
            Reply::Answered(_, answer) => status(answer),
            Reply::Invalid(_) => Status::Invalid,
        })
    }

    fn invalid(&mut self, Invalid { id, reason, .. }: &Invalid) -> io::Result<Status> {
        self.heading(id.as_ref())?;
        match self.setting.form {
            Form::Csv => self.csv(id.as_ref(), Status::Invalid, Vec::new(), reason)?,
            _ => writeln!(self, "{}", Status::Invalid)?,
        }
        Ok(Status::Invalid)
    }

    fn answer(&mut self, verb: &Verb, record: &Record, answer: &Answer) -> io::Result<Status> {
        let (id, status) = (record.id.as_ref(), status(answer));
        self.heading(id)?;
        match self.setting.form {
            Form::Text => {
                let text = show::text::text(verb, &record.puzzle, answer, self.setting.style);
                return Ok(if self.text(record, text)? { status } else { Status::Unknown });
            }
            Form::Csv => {
                let (cells, reason) = show::csv::cells(verb, answer);
                self.csv(id, status, cells, &reason.unwrap_or_default())?;
            }
            _ => writeln!(
                self,
                "{}",
                show::line::line(verb, answer).as_deref().unwrap_or(status.name())
            )?,
        }
        Ok(status)
    }

    /// Returns false if the time ran out before the last step.
    fn text(
        &mut self,
        record: &Record,
        Text { before, steps, start, after }: Text<'_>,
    ) -> io::Result<bool> {
        self.write_all(before.as_bytes())?;
        let mut position = self
            .task
            .boards
            .then(|| start.cloned().unwrap_or_else(|| Position::new(record.puzzle.clone())));
        for (number, step) in (1..).zip(steps) {
            if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return self.write_all(show::text::OUT_OF_TIME.as_bytes()).map(|()| false);
            }
            self.write_all(show::teaching::step(&record.puzzle, number, step).as_bytes())?;
            if let Some(position) = &mut position {
                writeln!(
                    self,
                    "{}",
                    Drawing::of_steps(position, std::slice::from_ref(step))
                        .with_style(self.setting.style)
                )?;
                *position = position.after(step).map_err(io::Error::other)?;
                self.offer()?;
            }
        }
        self.write_all(after.as_bytes()).map(|()| true)
    }

    fn list(&mut self, record: &Record, listing: &Listing) -> io::Result<Status> {
        let (Setting { form, style, .. }, id, mut number) =
            (self.setting, record.id.as_ref(), 0u64);
        self.heading(id)?;
        let board = Drawing::new(&record.puzzle).with_style(style);
        let count = listing.try_for_each(|solution| {
            number += 1;
            match form {
                Form::Text => writeln!(self, "{}", board.clone().with_answer(&solution)),
                Form::Csv => {
                    self.csv(id, Status::Solved, vec![number.to_string(), solution.to_line()], "")
                }
                _ => writeln!(self, "{}", solution.to_line()),
            }?;
            self.offer()
        })?;
        match (form, count.status) {
            (Form::Text, _) => self.write_all(show::text::count(&count).as_bytes())?,
            (_, Status::Unique | Status::Multiple) => {}
            (Form::Csv, status) => self.csv(id, status, Vec::new(), "")?,
            (_, status) => writeln!(self, "{status}")?,
        }
        Ok(count.status)
    }

    /// An empty line between results that take several lines, and in text, the id.
    fn heading(&mut self, id: Option<&Id>) -> io::Result<()> {
        let form = self.setting.form;
        let is_paragraph = form == Form::Text || form == Form::Line && self.task.lists_solutions();
        if std::mem::replace(&mut self.setting.follows, true) && is_paragraph {
            writeln!(self)?;
        }
        match id.filter(|_| form == Form::Text) {
            // An id comes from the input, so it must not send control codes to the terminal.
            Some(id) => writeln!(self, "# {}", id.as_str().replace(char::is_control, " ")),
            None => Ok(()),
        }
    }

    fn csv(
        &mut self,
        id: Option<&Id>,
        status: Status,
        mut cells: Vec<String>,
        reason: &str,
    ) -> io::Result<()> {
        cells.resize(show::csv::columns(&self.task.verb).len(), String::new());
        let (id, reason) = (csv_cell(id.map_or("", Id::as_str)), csv_cell(reason));
        self.row(
            [&*id, status.name()].into_iter().chain(cells.iter().map(|it| &**it)).chain([&*reason]),
        )
    }

    fn row<'c>(&mut self, cells: impl IntoIterator<Item = &'c str>) -> io::Result<()> {
        let mut writer =
            csv::WriterBuilder::new().buffer_capacity(256).from_writer(&mut self.part.bytes);
        writer.write_record(cells)?;
        writer.flush()
    }

    /// Between the items of a long result: sends out those so far, if that needs no waiting.
    fn offer(&mut self) -> io::Result<()> {
        let is_due = self.part.bytes.len() > PART || Instant::now() >= self.next_pulse;
        if is_due && self.turn.has_come() { self.send() } else { Ok(()) }
    }

    fn send(&mut self) -> io::Result<()> {
        // Waiting for other puzzles is not this puzzle's time.
        let before = Instant::now();
        self.turn.wait();
        self.deadline = self.deadline.and_then(|deadline| deadline.checked_add(before.elapsed()));
        self.turn.emit(Ok(std::mem::take(&mut self.part)))?;
        (self.start, self.next_pulse) = (0, Instant::now() + PULSE);
        Ok(())
    }
}

/// A result is cut in parts only if it is itself too long to hold.
impl Write for Page<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.part.bytes.len() - self.start > MOST_HELD {
            self.send()?;
        }
        self.part.bytes.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.write(bytes).map(drop)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.offer()
    }
}

/// Writes a JSON list of grids, and offers the page after each, which ends in `]]`.
struct Grids<'a, 'p>(&'a mut Page<'p>);

impl Write for Grids<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(bytes)?;
        if self.0.part.bytes.ends_with(b"]]") {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

fn status(answer: &Answer) -> Status {
    answer.status().expect("every verb of the command gives a status")
}
