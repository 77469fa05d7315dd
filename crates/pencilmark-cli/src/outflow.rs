//! The bytes of one batch's results, held until their turn, and sent sooner if they are long or slow.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::pipeline::Turn;
use crate::tally::Tally;

/// A batch that holds more bytes than this waits for its turn, and sends them out.
const MOST_HELD: usize = 4 << 20;

/// A result that grows slowly is sent out this often, and one that grows fast in parts this long.
const PULSE: Duration = Duration::from_millis(50);
const PART: usize = 1 << 16;

/// What is sent to be printed.
#[derive(Default)]
pub(crate) struct Part {
    pub(crate) bytes: Vec<u8>,
    /// For standard error.
    pub(crate) messages: Vec<String>,
    pub(crate) tally: Tally,
    /// The share of the input that has been read.
    pub(crate) share: Option<f64>,
}

pub(crate) struct Outflow<'a> {
    pub(crate) part: Part,
    turn: &'a dyn Turn<io::Result<Part>>,
    /// Where the result that is being written starts among the bytes.
    start: usize,
    /// When the time for that result's puzzle runs out.
    pub(crate) deadline: Option<Instant>,
    next_pulse: Instant,
}

impl<'a> Outflow<'a> {
    pub(crate) fn new(turn: &'a dyn Turn<io::Result<Part>>, deadline: Option<Instant>) -> Self {
        Self { part: Part::default(), turn, start: 0, deadline, next_pulse: Instant::now() }
    }

    pub(crate) fn start_result(&mut self) {
        self.start = self.part.bytes.len();
    }

    pub(crate) fn end_result(&mut self) -> io::Result<()> {
        if self.part.bytes.len() > MOST_HELD { self.send() } else { Ok(()) }
    }

    /// Between the items of a long result: sends out those so far, if that needs no waiting.
    pub(crate) fn offer(&mut self) -> io::Result<()> {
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
impl Write for Outflow<'_> {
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

/// Writes a JSON list of grids, and offers the bytes after each, which ends in `]]`.
pub(crate) struct Grids<'a, 'p>(pub(crate) &'a mut Outflow<'p>);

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
