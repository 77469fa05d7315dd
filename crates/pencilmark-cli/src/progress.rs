//! A progress line on standard error, for long runs on a terminal.

use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

/// A run shorter than this shows nothing.
const QUIET_START: Duration = Duration::from_millis(400);
const STEPS: u64 = 1000;

pub(crate) struct Progress {
    started: Instant,
    wanted: bool,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub(crate) fn new() -> Self {
        Self { started: Instant::now(), wanted: stderr().is_terminal(), bar: None }
    }

    /// Shows how many puzzles are done and, if it is known, what share of all that is.
    pub(crate) fn update(&mut self, puzzles: u64, share: Option<f64>) {
        if !self.wanted || self.started.elapsed() < QUIET_START {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let template = match share {
                Some(_) => "{spinner} {msg} {wide_bar} {percent}% {elapsed}",
                None => "{spinner} {msg} {elapsed}",
            };
            let style =
                ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
            let bar =
                ProgressBar::new(STEPS).with_style(style).with_elapsed(self.started.elapsed());
            bar.enable_steady_tick(Duration::from_millis(200));
            bar
        });
        bar.set_message(format!("{} puzzles", HumanCount(puzzles)));
        bar.set_position((share.unwrap_or(0.0) * STEPS as f64) as u64);
    }

    /// Runs `print` with the line out of the way.
    pub(crate) fn around<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
