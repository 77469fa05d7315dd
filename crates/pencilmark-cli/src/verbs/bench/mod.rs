//! `bench`: time, nodes and guesses for each file, beside any other program.

mod process;
mod report;
mod set;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result};
use clap::Args;

use self::process::Program;
use self::report::Row;
use self::set::{Method, Set};
use crate::input::Source;
use crate::options::{Common, Form};
use crate::output::complain;
use crate::tally::Exit;

#[derive(Args)]
pub(crate) struct Options {
    /// How many times to run each file
    #[arg(long, value_name = "N", default_value = "5")]
    runs: NonZeroUsize,
    /// Stop at the first solution
    #[arg(long)]
    any: bool,
    /// Time reasoning that never guesses
    #[arg(long, conflicts_with_all = ["search", "any"])]
    logic_only: bool,
    /// Time exact search (the default)
    #[arg(long)]
    search: bool,
    /// Also time this shell command on each file, which replaces {} or else goes at the end
    #[arg(long, value_name = "NAME=COMMAND", value_parser = Program::peer)]
    peer: Vec<Program>,
    #[command(flatten)]
    common: Common,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        let mut sink = self.common.output.open()?;
        let (mut rows, mut exit) = (Vec::new(), Exit::Success);
        for source in self.common.input.sources() {
            let measured = self.measure(source, &mut rows).unwrap_or_else(|error| {
                complain(format_args!("{error:#}"));
                Exit::Trouble
            });
            exit = exit.max(measured);
        }
        if !rows.is_empty() {
            sink.write_all(&report::write(&rows, self.common.form().unwrap_or(Form::Text))?)?;
            sink.finish()?;
        }
        Ok(exit)
    }

    fn measure(&self, source: Source, rows: &mut Vec<Row>) -> Result<Exit> {
        let (name, path) = (source.name(), source.path().map(Path::to_owned));
        let (set, read) = Set::read(&self.common.input, source)?;
        let engine = &self.common.engine;
        let method = Method {
            solver: engine.solver().with_any(self.any),
            logic_only: self.logic_only,
            threads: engine.threads(),
        };
        let runs = (0..self.runs.get()).map(|_| set.run(&method)).collect::<Result<Vec<_>>>()?;
        let times: Vec<_> = runs.iter().map(|run| run.took).collect();
        let row = Row::new(&name, "library", set.len(), &times);
        rows.push(row.with_details(&method, &runs[0], &set.times_alone(&method)));

        if !self.peer.is_empty() {
            let path = path.with_context(|| format!("{name}: --peer needs a file to run on"))?;
            rows.extend(self.race(&path, &name, set.len())?);
        }
        Ok(read.max(runs[0].tally.exit))
    }

    /// Times whole processes, this command's and the peers', in turn so that all meet the same noise.
    fn race(&self, path: &Path, name: &str, puzzles: usize) -> Result<Vec<Row>> {
        let programs = [vec![Program::this(&self.arguments())], self.peer.clone()].concat();
        let mut times = vec![Vec::new(); programs.len()];
        for _ in 0..self.runs.get() {
            for (program, times) in programs.iter().zip(&mut times) {
                times.push(program.time(path)?);
            }
        }
        let row =
            |(program, times): (&Program, &Vec<_>)| Row::new(name, &program.name, puzzles, times);
        let rows: Vec<Row> = programs.iter().zip(&times).map(row).collect();
        let ours = rows[0].median_us;
        Ok(rows.into_iter().map(|row| row.compared_with(ours)).collect())
    }

    /// The arguments of a `solve` that does the work of this benchmark.
    fn arguments(&self) -> Vec<String> {
        let input = &self.common.input.reading;
        let flags = [
            (self.any, "--any"),
            (self.logic_only, "--logic-only"),
            (!input.spare_shading, "--no-spare-shading"),
            (input.no_other_rules, "--no-other-rules"),
        ];
        let mut arguments = vec!["solve".to_owned(), "--to=line".to_owned()];
        arguments.extend(flags.iter().filter(|flag| flag.0).map(|flag| flag.1.to_owned()));
        arguments.extend(input.from.map(|format| format!("--from={format}")));
        arguments.extend(input.kind.map(|kind| format!("--kind={kind}")));
        arguments.extend(self.common.engine.arguments());
        arguments
    }
}
