//! Arguments by cases, read link by link.

use super::proof::goes_without_saying;
use crate::ground::words::list;
use crate::shared::reason::telling::{indented, numbered};
use crate::{Candidate, Cause, Chain, Link, Step};

/// The phrases that a kind of puzzle gives to its chains.
pub(crate) trait ChainWording {
    /// Such as `r1c2 is white`.
    fn claim(&self, candidate: Candidate, holds: bool) -> String;

    /// A few words for why a link follows by a simple rule.
    fn because(&self, link: &Link) -> String;

    /// The opposite of a claim.
    fn opposite(&self, candidate: Candidate, holds: bool) -> String {
        self.claim(candidate, !holds)
    }

    /// The whole argument of a step that has chains: its conclusion, and then a link to a line.
    fn argument(&self, step: &Step) -> Option<String> {
        let placed = step.place.iter().map(|&candidate| self.claim(candidate, true));
        let removed = step.remove.iter().map(|&candidate| self.claim(candidate, false));
        let result = list(placed.chain(removed));
        Some(match &step.premises.chains[..] {
            [] => return None,
            [only] => {
                let last = only.links.last()?;
                let clash = self.opposite(last.candidate, last.holds);
                let links = numbered(self.links(only));
                format!("{result}, as the opposite leads to a contradiction.{links}\nBut {clash}.")
            }
            cases => {
                let case = |(chain, name): (&Chain, &str)| {
                    format!("\n{name} case:{}", indented(&numbered(self.links(chain))))
                };
                let cases: String = cases.iter().zip(["One", "The other"]).map(case).collect();
                format!("{result}, whichever case holds.{cases}")
            }
        })
    }

    /// The assumption, and each later link with its reason.
    fn links(&self, chain: &Chain) -> Vec<String> {
        let is_told = |&(place, link): &(usize, &Link)| {
            place + 1 == chain.links.len() || !goes_without_saying(link.holds, &link.cause)
        };
        let tell = |(_, link): (usize, &Link)| {
            let claim = self.claim(link.candidate, link.holds);
            match &link.cause {
                Cause::Assumed => format!("Suppose {claim}."),
                Cause::Step(inner) if !inner.premises.chains.is_empty() => {
                    self.argument(inner).unwrap_or(claim)
                }
                _ => format!("{claim} ({}).", self.because(link)),
            }
        };
        chain.links.iter().enumerate().filter(is_told).map(tell).collect()
    }
}
