//! The clauses, given and learnt, each watched through two of its literals.
//!
//! A clause needs a visit only when a watched literal turns false. Then it watches another that is
//! not false, and if there is none, its other watched literal must be true.

use super::Literal;
use super::trail::{Conflict, Reason, Trail};

/// The clauses lie end to end, and the address of one is where it starts:
///
/// ```text
/// length | glue | last use | watched | watched | the other literals ...
/// ```
///
/// Its glue (LBD) is the number of levels that it spanned when it was learnt. Clauses with less
/// glue are more useful, and are kept longer.
pub(super) struct Clauses {
    words: Vec<u32>,
    /// For each literal, the clauses to visit when it turns false.
    watches: Vec<Vec<Watch>>,
    /// How many clauses might be forgotten.
    learnt: usize,
}

const GLUE: usize = 1;
const LAST_USE: usize = 2;
const HEADER: usize = 3;

/// The glue of a clause that must be kept.
pub(super) const PERMANENT: u32 = 0;

#[derive(Clone, Copy)]
struct Watch {
    address: u32,
    /// Some literal of the clause. While it is true, the clause is not even read.
    blocker: Literal,
}

impl Clauses {
    pub(super) fn new(variables: usize) -> Self {
        Self { words: Vec::new(), watches: vec![Vec::new(); 2 * variables], learnt: 0 }
    }

    pub(super) fn learnt(&self) -> usize {
        self.learnt
    }

    /// Adds a clause that watches its first two literals, and returns its address.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u32, now: u32) -> u32 {
        let address = self.words.len() as u32;
        self.words.extend([literals.len() as u32, glue, now]);
        self.words.extend(literals.iter().map(|literal| literal.0));
        self.watches[literals[0].index()].push(Watch { address, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { address, blocker: literals[0] });
        self.learnt += usize::from(glue != PERMANENT);
        address
    }

    #[inline]
    pub(super) fn literals(&self, address: u32) -> impl Iterator<Item = Literal> {
        let clause = &self.words[address as usize..];
        clause[HEADER..HEADER + clause[0] as usize].iter().map(|&word| Literal(word))
    }

    /// Notes that the clause took part in a conflict.
    pub(super) fn touch(&mut self, address: u32, now: u32) {
        self.words[address as usize + LAST_USE] = now;
    }

    /// Visits the clauses that watch `lost`, which has turned false.
    #[inline]
    pub(super) fn propagate(&mut self, lost: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        if self.watches[lost.index()].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[lost.index()]);
        let (mut next, mut outcome) = (0, Ok(()));
        while let Some(watch) = watches.get_mut(next) {
            next += 1;
            if trail.is_true(watch.blocker) {
                continue;
            }
            let clause = &mut self.words[watch.address as usize..];
            let length = clause[0] as usize;
            let (watched, others) = clause[HEADER..HEADER + length].split_at_mut(2);
            let partner = Literal(watched[0] ^ watched[1] ^ lost.0);
            watch.blocker = partner;
            if trail.is_true(partner) {
                continue;
            }
            if let Some(spare) = others.iter_mut().find(|word| !trail.is_false(Literal(**word))) {
                let spare = Literal(std::mem::replace(spare, lost.0));
                watched.copy_from_slice(&[partner.0, spare.0]);
                next -= 1;
                self.watches[spare.index()].push(watches.swap_remove(next));
            } else if let Err(conflict) = trail.require(partner, Reason::Clause(watch.address)) {
                outcome = Err(conflict);
                break;
            }
        }
        self.watches[lost.index()] = watches;
        outcome
    }

    /// Forgets the less useful half of the learnt clauses, except those that are reasons now.
    pub(super) fn forget(&mut self, trail: &mut Trail) {
        let worth = |clause: &[u32]| match clause[GLUE] {
            PERMANENT => u32::MAX,
            glue => clause[LAST_USE].saturating_add(20_000 / (glue * glue)),
        };
        let words = std::mem::take(&mut self.words);
        let learnt = split(&words).filter(|(_, clause)| clause[GLUE] != PERMANENT);
        let mut worths: Vec<u32> = learnt.map(|(_, clause)| worth(clause)).collect();
        let median = *worths.select_nth_unstable(self.learnt / 2).1;

        self.watches.iter_mut().for_each(Vec::clear);
        self.learnt = 0;
        let mut literals = Vec::new();
        for (address, clause) in split(&words) {
            literals.clear();
            literals.extend(clause[HEADER..].iter().map(|&word| Literal(word)));
            let implied = literals[..2].iter().copied().find(|&literal| {
                trail.is_true(literal) && trail.origin(literal).reason == Reason::Clause(address)
            });
            if implied.is_some() || worth(clause) >= median {
                let address = self.add(&literals, clause[GLUE], clause[LAST_USE]);
                implied.inspect(|&literal| trail.move_reason(literal, address));
            }
        }
    }
}

/// Each clause with its address and its header.
fn split(words: &[u32]) -> impl Iterator<Item = (u32, &[u32])> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end;
        end += HEADER + *words.get(start)? as usize;
        Some((start as u32, &words[start..end]))
    })
}
