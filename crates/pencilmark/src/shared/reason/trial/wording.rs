//! Arguments by cases, read link by link.

use super::proof::goes_without_saying;
use crate::{Candidate, Cause, Chain, Link, Step};

/// The phrases that a kind of puzzle gives to its chains.
pub(crate) trait ChainWording {
    /// Such as `r1c2 is white`.
    fn claim(&self, candidate: Candidate, holds: bool) -> String;

    /// A few words for why a link follows by a simple rule.
    fn because(&self, link: &Link) -> String;

    /// The whole argument of a step that has chains.
    fn argument(&self, step: &Step) -> Option<String> {
        let placed = step.place.iter().map(|&candidate| self.claim(candidate, true));
        let removed = step.remove.iter().map(|&candidate| self.claim(candidate, false));
        let result = crate::ground::words::list(placed.chain(removed));
        Some(match &step.premises.chains[..] {
            [] => return None,
            [only] => format!("Suppose {}. So {result}.", self.refutation(only, ". Then", ". But")),
            cases => {
                let case = |chain| format!("If {}. ", self.links(chain, ", then"));
                format!("{}Either way, {result}.", cases.iter().map(case).collect::<String>())
            }
        })
    }

    /// A chain that ends in a clash, and the fact that it clashes with.
    fn refutation(&self, chain: &Chain, then: &str, but: &str) -> String {
        let clash = chain.links.last().map(|last| self.opposite(last.candidate, last.holds));
        format!("{}{but} {}", self.links(chain, then), clash.unwrap_or_default())
    }

    /// The opposite of a claim.
    fn opposite(&self, candidate: Candidate, holds: bool) -> String {
        self.claim(candidate, !holds)
    }

    /// The assumption, `then`, and each later link with its reason.
    fn links(&self, chain: &Chain, then: &str) -> String {
        let [first, later @ ..] = &chain.links[..] else { return String::new() };
        let is_told = |&(place, link): &(usize, &Link)| {
            place + 1 == later.len() || !goes_without_saying(link.holds, &link.cause)
        };
        let tell = |(_, link): (usize, &Link)| {
            let claim = self.claim(link.candidate, link.holds);
            match &link.cause {
                Cause::Step(inner) if !inner.premises.chains.is_empty() => {
                    let chain = &inner.premises.chains[0];
                    format!("{claim} [if {}]", self.refutation(chain, ", then", "; but"))
                }
                _ => format!("{claim} ({})", self.because(link)),
            }
        };
        let told: Vec<String> = later.iter().enumerate().filter(is_told).map(tell).collect();
        format!("{}{then} {}", self.claim(first.candidate, first.holds), told.join(", "))
    }
}
