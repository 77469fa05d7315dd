//! The replies of one batch, written in the form that was asked for.

use std::io::{self, Write};
use std::time::Instant;

use pencilmark::ask::{Answer, Invalid, Listing, Reply, Verb};
use pencilmark::format::{Id, Record, csv_cell};
use pencilmark::{Classic, Drawing, Position, Status, Style};

use crate::options::Form;
use crate::outflow::{Grids, Outflow, Part};
use crate::pipeline::Turn;
use crate::show::{self, text::Text};
use crate::tally::Exit;
use crate::task::Task;

/// How the replies are set out.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    pub(crate) form: Form,
    pub(crate) style: Style,
    /// Whether a result stands before the next, in this batch or an earlier one.
    pub(crate) follows: bool,
}

pub(crate) struct Replies<'a> {
    pub(crate) out: Outflow<'a>,
    task: &'a Task,
    setting: Setting,
}

impl<'a> Replies<'a> {
    pub(crate) fn new(
        task: &'a Task,
        setting: Setting,
        turn: &'a dyn Turn<io::Result<Part>>,
    ) -> Self {
        Self { out: Outflow::new(turn, task.deadline()), task, setting }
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
        self.out.part.bytes.reserve(classics.len() * 91);
        for outcome in &solver.solve_classics(classics) {
            self.out.part.tally.add(outcome.status(), self.task.succeeded(outcome.status()));
            show::line::classic(verb, outcome, &mut self.out.part.bytes);
        }
        true
    }

    /// A whole source that could not be read has no results, only a message.
    pub(crate) fn unreadable(&mut self, error: &anyhow::Error) -> io::Result<()> {
        self.out.part.tally.exit = Exit::Trouble;
        self.out.part.messages.push(format!("{error:#}"));
        Ok(())
    }

    /// Writes the reply that `verb` gave, which is the task's with this puzzle's board in it.
    pub(crate) fn reply(&mut self, verb: &Verb, reply: &Reply) -> io::Result<()> {
        self.out.start_result();
        let status = match reply {
            _ if self.setting.form == Form::Json => self.json(reply)?,
            Reply::Invalid(invalid) => self.invalid(invalid)?,
            Reply::Answered(record, Answer::Listing(listing)) => self.list(record, listing)?,
            Reply::Answered(record, answer) => self.answer(verb, record, answer)?,
        };
        self.out.part.messages.extend(crate::remedy::note(reply));
        self.out.part.tally.add(status, self.task.is_met_by(reply, status));
        self.out.end_result()?;
        self.out.deadline = self.task.deadline();
        Ok(())
    }

    fn json(&mut self, reply: &Reply) -> io::Result<Status> {
        match reply {
            Reply::Answered(_, Answer::Listing(_)) => {
                serde_json::to_writer(Grids(&mut self.out), reply)?
            }
            _ => serde_json::to_writer(&mut self.out, reply)?,
        }
        self.out.part.bytes.push(b'\n');
        Ok(match reply {
            Reply::Answered(_, answer) => status(answer),
            Reply::Invalid(_) => Status::Invalid,
        })
    }

    fn invalid(&mut self, Invalid { id, reason, .. }: &Invalid) -> io::Result<Status> {
        self.heading(id.as_ref())?;
        match self.setting.form {
            Form::Csv => self.csv(id.as_ref(), Status::Invalid, Vec::new(), reason)?,
            _ => writeln!(self.out, "{}", Status::Invalid)?,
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
                self.out,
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
        self.out.write_all(before.as_bytes())?;
        let mut position = self
            .task
            .boards
            .then(|| start.cloned().unwrap_or_else(|| Position::new(record.puzzle.clone())));
        for (number, step) in (1..).zip(steps) {
            if self.out.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return self.out.write_all(show::text::OUT_OF_TIME.as_bytes()).map(|()| false);
            }
            self.out.write_all(show::teaching::step(&record.puzzle, number, step).as_bytes())?;
            if let Some(position) = &mut position {
                writeln!(
                    self.out,
                    "{}",
                    Drawing::of_steps(position, std::slice::from_ref(step))
                        .with_style(self.setting.style)
                )?;
                *position = position.after(step).map_err(io::Error::other)?;
                self.out.offer()?;
            }
        }
        self.out.write_all(after.as_bytes()).map(|()| true)
    }

    fn list(&mut self, record: &Record, listing: &Listing) -> io::Result<Status> {
        let (Setting { form, style, .. }, id, mut number) =
            (self.setting, record.id.as_ref(), 0u64);
        self.heading(id)?;
        let board = Drawing::new(&record.puzzle).with_style(style);
        let count = listing.try_for_each(|solution| {
            number += 1;
            match form {
                Form::Text => writeln!(self.out, "{}", board.clone().with_answer(&solution)),
                Form::Csv => {
                    self.csv(id, Status::Solved, vec![number.to_string(), solution.to_line()], "")
                }
                _ => writeln!(self.out, "{}", solution.to_line()),
            }?;
            self.out.offer()
        })?;
        match (form, count.status) {
            (Form::Text, _) => self.out.write_all(show::text::count(&count).as_bytes())?,
            (_, Status::Unique | Status::Multiple) => {}
            (Form::Csv, status) => self.csv(id, status, Vec::new(), "")?,
            (_, status) => writeln!(self.out, "{status}")?,
        }
        Ok(count.status)
    }

    /// An empty line between results that take several lines, and in text, the id.
    fn heading(&mut self, id: Option<&Id>) -> io::Result<()> {
        let form = self.setting.form;
        let is_paragraph = form == Form::Text || form == Form::Line && self.task.lists_solutions();
        if std::mem::replace(&mut self.setting.follows, true) && is_paragraph {
            writeln!(self.out)?;
        }
        match id.filter(|_| form == Form::Text) {
            // An id comes from the input, so it must not send control codes to the terminal.
            Some(id) => writeln!(self.out, "# {}", id.as_str().replace(char::is_control, " ")),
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
            csv::WriterBuilder::new().buffer_capacity(256).from_writer(&mut self.out.part.bytes);
        writer.write_record(cells)?;
        writer.flush()
    }
}

fn status(answer: &Answer) -> Status {
    answer.status().expect("every verb of the command gives a status")
}
