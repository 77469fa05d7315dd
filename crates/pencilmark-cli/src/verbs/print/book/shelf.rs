//! Gathering the puzzles of a book: each proper, none twice, and each chapter's in order of effort.

use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pencilmark::format::{Batch, Record};
use pencilmark::print::Item;
use pencilmark::{Difficulty, Fingerprint, Generator, Position, Puzzle, Solution, Solver, Unmet};

use super::source::{Origin, Source};
use crate::input::Feed;
use crate::options::Input;
use crate::output::complain;
use crate::pipeline;
use crate::progress::Progress;
use crate::remedy::refusal;
use crate::verbs::print::options::{MOST_PUZZLES, Options};

/// After so many repeats in a row, an order is taken to have no more puzzles.
const MOST_REPEATS: usize = 1000;
/// The same for puzzles that the generator does not find.
const MOST_MISSES: usize = 3;

struct Found {
    puzzle: Puzzle,
    fingerprint: Fingerprint,
    effort: u32,
    item: Item,
}

/// Makes a puzzle ready for the book, on any thread.
struct Editor {
    solver: Solver,
    has_hints: bool,
}

impl Editor {
    fn edit(
        &self,
        puzzle: Puzzle,
        solution: &Solution,
        difficulty: Option<Difficulty>,
    ) -> Result<Found> {
        let difficulty = difficulty.map_or_else(|| self.solver.rate(&puzzle), Ok)?;
        let mut item = Item::new(&puzzle, solution).with_level(difficulty.level);
        if self.has_hints {
            item = item.with_hint(&self.solver.hint(&Position::new(puzzle.clone()))?);
        }
        Ok(Found {
            fingerprint: Fingerprint::with_marks(&puzzle),
            puzzle,
            effort: difficulty.effort,
            item,
        })
    }

    fn edit_record(&self, puzzle: Puzzle) -> Result<Found> {
        let difficulty = self.solver.rate(&puzzle)?;
        let verdict = self.solver.solve(&puzzle).verdict;
        self.edit(puzzle, verdict.solution().context("the time ran out")?, Some(difficulty))
    }
}

/// The puzzles so far.
pub(super) struct Stock {
    pub(super) seen: HashSet<Fingerprint>,
    likenesses: HashSet<u64>,
    /// The first of each kind, with its title.
    pub(super) firsts: Vec<(&'static str, Puzzle)>,
    /// Those of the chapter at hand, with their efforts.
    chapter: Vec<(u32, Item)>,
    progress: Progress,
}

impl Stock {
    /// Whether the puzzle is new.
    fn add(&mut self, Found { puzzle, fingerprint, effort, item }: Found) -> Result<bool> {
        let looks_new = item.likeness().is_none_or(|likeness| self.likenesses.insert(likeness));
        if !(looks_new && self.seen.insert(fingerprint)) {
            return Ok(false);
        }
        ensure!(self.seen.len() <= MOST_PUZZLES, "a book holds at most {MOST_PUZZLES} puzzles");
        let title = puzzle.layout().title;
        if self.firsts.iter().all(|first| first.0 != title) {
            self.firsts.push((title, puzzle));
        }
        self.chapter.push((effort, item));
        self.progress.update(self.seen.len() as u64, None);
        Ok(true)
    }
}

pub(super) struct Shelf<'a> {
    pub(super) options: &'a Options,
    pub(super) stock: Stock,
    editor: Editor,
}

impl<'a> Shelf<'a> {
    pub(super) fn new(options: &'a Options, has_hints: bool) -> Self {
        let (seen, likenesses, progress) = (HashSet::new(), HashSet::new(), Progress::new());
        let stock = Stock { seen, likenesses, firsts: Vec::new(), chapter: Vec::new(), progress };
        Self { options, stock, editor: Editor { solver: options.engine.solver(), has_hints } }
    }

    pub(super) fn chapter(&mut self, sources: &[Source]) -> Result<Vec<Item>> {
        for Source { place, origin } in sources {
            let added = match origin {
                Origin::File(path) => self.read(path),
                Origin::Order { generator, start, count } => {
                    self.generate(generator, *start, *count)
                }
            };
            added.map_err(|error| place.fault(error))?;
        }
        let mut items = std::mem::take(&mut self.stock.chapter);
        if items.is_empty() {
            return Err(sources[0]
                .place
                .fault("all of this chapter's puzzles are in earlier ones"));
        }
        items.sort_by_key(|&(effort, _)| effort);
        Ok(items.into_iter().map(|(_, item)| item).collect())
    }

    pub(super) fn feed(&self, path: &Path) -> Feed {
        let reading = self.options.input.reading.clone();
        Feed::new(&Input { inputs: vec![path.to_owned()], reading, is_scanned: false }).with_lines()
    }

    pub(super) fn warn(&self, warning: String) {
        self.stock.progress.around(|| complain(format_args!("warning: {warning}")));
    }

    fn read(&mut self, path: &Path) -> Result<()> {
        let mut feed = self.feed(path);
        let Self { options, stock, editor } = self;
        let work = |(batch, name): (Result<Batch>, String)| {
            let edit = |record: Record| {
                let place = format!("{name}:{}", record.line());
                Ok((editor.edit_record(record.puzzle).context(place.clone())?, place))
            };
            let found = batch.and_then(|batch| {
                batch.into_records().into_iter().map(|it| edit(it.map_err(refusal)?)).collect()
            });
            (1, found)
        };
        let emit = |found: Result<Vec<(Found, String)>>| {
            for (found, place) in found? {
                if !stock.add(found)? {
                    let cause = "left out, as the book has this puzzle already, perhaps turned or relabelled";
                    stock.progress.around(|| complain(format_args!("warning: {place}: {cause}")));
                }
            }
            Ok(())
        };
        let next = |most| Some((feed.next_batch(most)?, feed.name().to_owned()));
        pipeline::run(options.engine.threads(), next, work, emit)
    }

    /// The first `count` puzzles from `start` on that are new to the book.
    fn generate(&mut self, generator: &Generator, start: u64, count: usize) -> Result<()> {
        let Self { options, stock, editor } = self;
        let work = |numbers: Range<u64>| {
            let edit = |made: pencilmark::Generated| {
                editor.edit(made.puzzle, &made.solution, made.difficulty)
            };
            let made: Vec<_> =
                generator.puzzles(numbers).into_iter().map(|it| it.map(edit)).collect();
            (made.len(), made)
        };
        let (mut left, mut added, mut repeats, mut misses) = (start..start, 0, 0, 0);
        while added < count {
            // No more than are needed, so that the book is the same for any threads.
            left.end += (count - added) as u64;
            let next = |most| pipeline::next_numbers(&mut left, most);
            let emit = |made: Vec<Result<Result<Found>, Unmet>>| {
                for found in made {
                    match found {
                        Ok(found) => match stock.add(found?)? {
                            true => (added, repeats, misses) = (added + 1, 0, 0),
                            false => repeats += 1,
                        },
                        Err(Unmet::Stopped) => bail!("the time ran out"),
                        Err(why) if added == 0 || misses + 1 == MOST_MISSES => bail!(why),
                        Err(_) => misses += 1,
                    }
                    ensure!(
                        repeats < MOST_REPEATS,
                        "this order gives only {added} puzzles that are new to the book, not \
                         {count}; ask for fewer, or for a larger size or another seed"
                    );
                }
                Ok(())
            };
            pipeline::run(options.engine.threads(), next, work, emit)?;
        }
        Ok(())
    }
}
