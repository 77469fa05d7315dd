//! Chains in words: the conclusion, and then a link or a case to a line.

use super::eureka::{eureka, is_loop};
use crate::ground::words::list;
use crate::shared::latin::reason::wording::{either, outcome, values_of};
use crate::shared::reason::telling::{indented, numbered};
use crate::{Candidate, Cause, Chain, Link, Premises, Step};

const NOTATION: &str = "\nEureka: ";

/// Words a step that has chains. `inner` words a step inside one.
pub(crate) fn sentence(step: &Step, inner: &dyn Fn(&Step) -> String) -> Option<String> {
    let (premises, outcome) = (&step.premises, outcome(step));
    let chain = premises.chains.first()?;
    let (first, last) = (chain.links.first()?, chain.links.last()?);
    let (sets, links) = (sets(premises), numbered(lines(chain, inner)));
    let argument = if !first.holds {
        let (start, end) = (claim(first, true), claim(last, true));
        match is_loop(step) {
            true => format!(
                "{outcome}. That is because of a loop.{sets}{links}\nThat agrees with its start. If instead \
                 {start}, the loop runs backwards. Either way those candidates are ruled out."
            ),
            false => format!("{outcome}. That is because either {start}, or {end}.{sets}{links}"),
        }
    } else if let [_] = premises.chains[..] {
        let Candidate { cell, value } = last.candidate;
        format!(
            "{outcome}, as that leads to a contradiction.{links}\n\
             But {cell} cannot both be {value} and not be."
        )
    } else {
        let case = |(chain, number): (&Chain, usize)| {
            format!("\nCase {number}:{}", indented(&numbered(lines(chain, inner))))
        };
        let cases: String = premises.chains.iter().zip(1..).map(case).collect();
        format!("{outcome}, whichever case holds. {}.{sets}{cases}", choice(premises)?)
    };
    Some(argument + &eureka(step).map(|line| format!("{NOTATION}{line}")).unwrap_or_default())
}

/// Inside another argument, a chain's notation would pass for that of the whole.
fn without_notation(mut text: String) -> String {
    text.truncate(text.find(NOTATION).unwrap_or(text.len()));
    text
}

/// The cases of which one is true.
fn choice(premises: &Premises) -> Option<String> {
    let cases = premises.chains.iter().filter_map(|chain| Some(chain.links.first()?.candidate));
    let Candidate { cell, value } = cases.clone().next()?;
    Some(match premises.houses.first() {
        Some(house) => format!("In {house}, the {value} is in {}", either(cases.map(|it| it.cell))),
        None => format!("{cell} is {}", either(cases.map(|case| case.value))),
    })
}

/// A line for each almost locked set.
fn sets(premises: &Premises) -> String {
    let line = |(place, cells): (usize, &Vec<_>)| {
        let mut own = premises.candidates.clone();
        own.retain(|candidate| cells.contains(&candidate.cell));
        let (name, values) = (set_name(place), list(values_of(&own).iter()));
        format!("\nSet {name} is {}, and holds all but one of {values}.", list(cells))
    };
    premises.sets.iter().enumerate().map(line).collect()
}

fn set_name(place: usize) -> char {
    char::from(b'A' + (place % 26) as u8)
}

/// A line for each link. A false claim shares its line with the true one that it leads to.
pub(crate) fn lines(chain: &Chain, inner: &dyn Fn(&Step) -> String) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut is_open = false;
    for (place, link) in chain.links.iter().enumerate() {
        let follows_last = link.from.iter().any(|&parent| parent + 1 == place);
        let parent = link.from.first().and_then(|&parent| chain.links.get(parent));
        let told = claim(link, link.holds) + &reason(link, parent.filter(|_| !follows_last));
        match (&link.cause, lines.last_mut()) {
            (Cause::Assumed, _) => lines.push(format!("Suppose {told}.")),
            (Cause::Step(step), _) => lines.push(without_notation(inner(step))),
            (_, Some(line)) if is_open && follows_last && link.holds => {
                line.pop();
                *line += &format!("{} {told}.", if place == 1 { ". Then" } else { ", so" });
            }
            _ => lines.push(format!("{} {told}.", if follows_last { "Then" } else { "Also" })),
        }
        is_open = !link.holds && !matches!(link.cause, Cause::Step(_));
    }
    lines
}

/// A link that does not follow from the one before says where it comes from, its `distant` parent.
fn reason(link: &Link, distant: Option<&Link>) -> String {
    match (&link.cause, link.holds, distant.map(|parent| parent.candidate)) {
        (Cause::Cell, true, _) => " (its last candidate)".to_owned(),
        (Cause::Cell, false, Some(parent)) => format!(" (it is {})", parent.value),
        (Cause::House(house), true, _) if link.with.is_empty() => {
            format!(" (the last place in {house})")
        }
        (Cause::House(house), true, _) => format!(" (the last places in {house})"),
        (Cause::House(house), false, Some(parent)) => {
            format!(" ({house} has it in {})", parent.cell)
        }
        (Cause::House(house), false, None) => format!(" ({house})"),
        (Cause::Set(set), ..) => format!(" (set {} needs all its other values)", set_name(*set)),
        _ => String::new(),
    }
}

/// Such as `r1c1 or r1c2 is 5`, or `r1c1 and r1c2 are not 5`.
fn claim(link: &Link, holds: bool) -> String {
    let (cells, value) = (link.candidates().map(|it| it.cell), link.candidate.value);
    match (holds, link.with.is_empty()) {
        (true, _) => format!("{} is {value}", either(cells)),
        (false, true) => format!("{} is not {value}", list(cells)),
        (false, false) => format!("{} are not {value}", list(cells)),
    }
}
