//! Chains in words, link by link.

use super::names::{ALTERNATING_CYCLE, X_CYCLE, XY_CYCLE};
use crate::shared::latin::reason::wording::{either, outcome};
use crate::{Candidate, Cause, Chain, Link, Step};

/// Words a step that has chains. `inner` words a step inside one.
pub(crate) fn sentence(step: &Step, inner: &dyn Fn(&Step) -> String) -> Option<String> {
    let premises = &step.premises;
    let links = &premises.chains.first()?.links;
    let (first, last) = (links.first()?, links.last()?);
    let chains: Vec<String> = premises.chains.iter().map(|chain| follow(chain, inner)).collect();
    let (chains, outcome) = (chains.join(". "), outcome(step));
    let Candidate { cell, value } = first.candidate;
    Some(if matches!(step.technique, X_CYCLE | XY_CYCLE | ALTERNATING_CYCLE) {
        format!(
            "{chains}. If instead {cell} is {value}, the loop runs backwards, and each of these is \
             the other way round. Either way {outcome}."
        )
    } else if !first.holds {
        format!("{chains}. Either {cell} is {value} or {}, so {outcome}.", claim(last))
    } else if let [_] = premises.chains[..] {
        let Candidate { cell, value } = last.candidate;
        format!("{chains}. But {cell} cannot both be {value} and not be, so {outcome}.")
    } else {
        let cases = premises.candidates.iter();
        let start = match premises.houses.first() {
            Some(house) => {
                format!("In {house}, the {value} is in {}", either(cases.map(|case| case.cell)))
            }
            None => format!("{cell} is {}", either(cases.map(|case| case.value))),
        };
        format!("{start}. {chains}. In every case {outcome}.")
    })
}

fn follow(chain: &Chain, inner: &dyn Fn(&Step) -> String) -> String {
    let mut text = String::new();
    for (place, link) in chain.links.iter().enumerate() {
        let follows_last = link.from.iter().any(|&parent| parent + 1 == place);
        text += match place {
            0 => "If ",
            1 => ", then ",
            _ if follows_last => ", so ",
            _ => "; also ",
        };
        text += &claim(link);
        // A link that does not follow from the one before says where it comes from.
        let parent = link.from.first().and_then(|&parent| chain.links.get(parent));
        let parent = parent.filter(|_| !follows_last).map(|parent| parent.candidate);
        text += &match (&link.cause, link.holds, parent) {
            (Cause::Step(step), ..) => format!(" [{}]", inner(step).trim_end_matches('.')),
            (Cause::Cell, true, _) => " (its last candidate)".to_owned(),
            (Cause::House(house), true, _) => format!(" (the last place in {house})"),
            (Cause::House(house), false, Some(parent)) => {
                format!(" ({house} has it in {})", parent.cell)
            }
            (Cause::House(house), false, None) => format!(" ({house})"),
            (Cause::Cell, false, Some(parent)) => format!(" (it is {})", parent.value),
            (Cause::Cell, false, None) | (Cause::Assumed, ..) => String::new(),
        };
    }
    text
}

fn claim(link: &Link) -> String {
    let Candidate { cell, value } = link.candidate;
    format!("{cell} is {}{value}", if link.holds { "" } else { "not " })
}
