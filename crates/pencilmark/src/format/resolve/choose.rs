//! Choosing among the readings of one piece.

use crate::format::options::Hints;
use crate::format::recognise::reading::{Found, Reading, Standing};
use crate::format::record::is_proper;
use crate::format::{Format, ReadError, Record, Remedy};
use crate::{Kind, Puzzle};

/// What the piece holds, or `None` if no reading of it stands.
pub(super) fn choose(mut readings: Vec<Reading>, hints: Hints) -> Option<Vec<Found>> {
    readings.sort_by_key(|reading| reading.standing);
    if let Some(size) = hints.size {
        return answer(readings, size);
    }
    let mut sound: Vec<&Reading> = Vec::new();
    for reading in readings.iter().filter(|reading| reading.records().is_some()) {
        if !sound.iter().any(|other| puzzles(other).eq(puzzles(reading))) {
            sound.push(reading);
        }
    }
    let (firm, doubtful) =
        sound.split_at(sound.partition_point(|it| it.standing != Standing::Doubtful));
    let titled = settled(firm, Hints { earlier: None, ..hints })
        .filter(|_| firm.len() > 1 || doubtful.is_empty());
    if let Some(titled) = titled {
        return Some(titled.found.clone());
    }
    // A form that is plainly another puzzle's is not given up for a likely one that is improper
    // too.
    let plain = &firm[..firm.partition_point(|it| it.standing == Standing::Plain)];
    let proper = [firm, doubtful].into_iter().map(proper).find(|proper| !proper.is_empty());
    let chosen = match (proper, plain) {
        (Some(proper), _) => settled(&proper, hints).ok_or_else(|| ambiguity(&proper, "each")),
        (None, [first, ..]) => Ok(*first),
        (None, []) if !firm.is_empty() => {
            settled(firm, hints).ok_or_else(|| ambiguity(firm, "neither"))
        }
        (None, []) => {
            return readings
                .into_iter()
                .find(|it| it.standing != Standing::Doubtful)
                .map(|it| it.found);
        }
    };
    Some(chosen.map_or_else(|error| vec![error], |reading| reading.found.clone()))
}

fn puzzles(reading: &Reading) -> impl Iterator<Item = &Puzzle> {
    reading.found.iter().flat_map(|found| &found.record).map(|record| &record.puzzle)
}

fn proper<'a>(readings: &[&'a Reading]) -> Vec<&'a Reading> {
    // A solution that stands beside its puzzle is proper too.
    readings.iter().copied().filter(|reading| puzzles(reading).all(is_proper)).collect()
}

fn form(reading: &Reading) -> Option<(Format, Kind)> {
    Some((reading.found.first()?.format, puzzles(reading).next()?.kind()))
}

/// The only reading, or the only one that a title or the puzzle before it points to.
fn settled<'a>(readings: &[&'a Reading], hints: Hints) -> Option<&'a Reading> {
    let tests: [&dyn Fn(&Reading) -> bool; 3] =
        [&|_| true, &|reading| form(reading).map(|(_, kind)| kind) == hints.leaning, &|reading| {
            form(reading) == hints.earlier
        }];
    tests.iter().find_map(|test| {
        let mut passed = readings.iter().copied().filter(|reading| test(reading));
        passed.next().filter(|_| passed.next().is_none())
    })
}

/// The refusal that names two readings, of which `how_many` has exactly one solution.
fn ambiguity(readings: &[&Reading], how_many: &str) -> Found {
    let [first, second] = [0, 1].map(|index| &readings[index].found[0]);
    let [one, other] = [first, second].map(|found| found.record.as_ref().ok());
    let kinds = [one, other].map(|record| record.map(|it| it.puzzle.kind()));
    let remedies = match kinds {
        [Some(one), Some(other)] if one != other => vec![Remedy::Kind(one), Remedy::Kind(other)],
        _ if first.format != second.format => {
            vec![Remedy::Format(first.format), Remedy::Format(second.format)]
        }
        _ => Vec::new(),
    };
    let name = |found: &Found| {
        let Ok(Record { puzzle, .. }) = &found.record else { return String::new() };
        let board = puzzle.layout().numbers;
        let spelling =
            if kinds[0] == kinds[1] { format!(" as {}", found.format) } else { String::new() };
        format!("a {}x{} {}{spelling}", board.rows(), board.columns(), puzzle.kind())
    };
    let cause = match [name(first), name(second)] {
        [one, other] if one == other => format!(
            "this is ambiguous: {one} may lie in more than one place here; write 0 in its empty corners"
        ),
        [one, other] => format!(
            "this is ambiguous: it may be {one} or {other}, and {how_many} has exactly one solution"
        ),
    };
    let error = ReadError::new(cause).at(one.map_or(1, Record::line), 1).with_remedies(remedies);
    Found { record: Err(error), ..first.clone() }
}

/// An answer need not be proper, so it is the likeliest board that has its puzzle's size.
fn answer(readings: Vec<Reading>, size: usize) -> Option<Vec<Found>> {
    let fits = |reading: &&Reading| {
        reading.found[0].numbers().is_some_and(|it| it.rows() == size && it.columns() == size)
    };
    let is_firm = |reading: &&Reading| reading.standing != Standing::Doubtful;
    let fitting = readings
        .iter()
        .find(fits)
        .filter(|first| is_firm(first) || readings.iter().filter(fits).count() == 1);
    fitting.or(readings.iter().find(is_firm)).map(|reading| reading.found.clone())
}
