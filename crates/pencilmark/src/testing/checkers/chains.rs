//! Replays chains link by link, and then the argument that is made from them.

use super::latin::{Checked, Checker, ensure};
use crate::{Candidate, Cause, Chain, Link, Step};

impl Checker {
    pub(super) fn chains(&self, step: &Step) -> Checked {
        let chains = &step.premises.chains;
        chains.iter().try_for_each(|chain| self.chain(chain))?;
        uses_only_allowed_links(step)?;
        match (step.technique.name(), &chains[..]) {
            ("x-chain" | "xy-chain" | "alternating-chain", [chain]) => {
                self.either_end(step, &chain.links)
            }
            ("x-cycle" | "xy-cycle" | "alternating-cycle", [chain]) => {
                self.cycle(step, &chain.links)
            }
            (
                "nishio"
                | "dynamic-forcing-chains"
                | "dynamic-forcing-chains-plus"
                | "nested-forcing-chains",
                [chain],
            ) => contradiction(step, &chain.links),
            _ => self.cases(step),
        }
    }

    fn chain(&self, chain: &Chain) -> Checked {
        for (place, link) in chain.links.iter().enumerate() {
            ensure!(self.open.contains(&link.candidate));
            ensure!(link.from.iter().all(|&parent| parent < place));
            ensure!((link.cause == Cause::Assumed) == (place == 0));
            let parents = |holds| {
                let links = link.from.iter().map(|&parent| &chain.links[parent]);
                links
                    .filter(|link| link.holds == holds)
                    .map(|link| link.candidate)
                    .collect::<Vec<_>>()
            };
            self.link(link, &parents(true), &parents(false))?;
        }
        Ok(())
    }

    fn link(&self, link: &Link, trues: &[Candidate], falses: &[Candidate]) -> Checked {
        let candidate = link.candidate;
        let mut others = match &link.cause {
            Cause::Assumed => return Ok(()),
            Cause::Cell => self.in_cell(candidate.cell),
            Cause::House(house) => self.in_house(*house, candidate.value),
            Cause::Step(inner) => {
                ensure!(if link.holds { &inner.place } else { &inner.remove }.contains(&candidate));
                let mut supposed = self.clone();
                supposed.strike(falses);
                return supposed.check(inner);
            }
        };
        ensure!(others.contains(&candidate));
        others.retain(|&other| other != candidate);
        if link.holds {
            ensure!(others.iter().all(|other| falses.contains(other)));
        } else {
            ensure!(others.iter().any(|other| trues.contains(other)));
        }
        Ok(())
    }

    fn either_end(&self, step: &Step, links: &[Link]) -> Checked {
        let (first, last) = (&links[0], &links[links.len() - 1]);
        ensure!(!first.holds && last.holds);
        self.follows(step, &[vec![first.candidate, last.candidate]])
    }

    /// In a cycle, any one of the false candidates and any one of the true ones make a truth.
    fn cycle(&self, step: &Step, links: &[Link]) -> Checked {
        let (first, last) = (&links[0], &links[links.len() - 1]);
        ensure!(!first.holds && last.holds && self.clash(first.candidate, last.candidate));
        ensure!(links.iter().enumerate().skip(1).all(|(place, link)| link.from == [place - 1]));
        ensure!(step.place.is_empty());
        for &victim in &step.remove {
            let sees =
                |holds| links.iter().any(|l| l.holds == holds && self.clash(l.candidate, victim));
            ensure!(sees(true) && sees(false));
        }
        Ok(())
    }

    fn cases(&self, step: &Step) -> Checked {
        let premises = &step.premises;
        let cases = match (&premises.houses[..], &premises.cells[..]) {
            (&[house], []) => self.in_house(house, premises.candidates[0].value),
            ([], &[cell]) => self.in_cell(cell),
            _ => Vec::new(),
        };
        ensure!(!cases.is_empty());
        ensure!(
            step.technique.name()
                != if premises.cells.is_empty() {
                    "cell-forcing-chains"
                } else {
                    "region-forcing-chains"
                }
        );
        let claims =
            step.place.iter().map(|&c| (c, true)).chain(step.remove.iter().map(|&c| (c, false)));
        for claim in claims {
            for &case in &cases {
                ensure!(premises.chains.iter().any(|Chain { links }| {
                    claim_of(&links[0]) == (case, true)
                        && links.iter().any(|link| claim_of(link) == claim)
                }));
            }
        }
        Ok(())
    }
}

fn claim_of(link: &Link) -> (Candidate, bool) {
    (link.candidate, link.holds)
}

fn contradiction(step: &Step, links: &[Link]) -> Checked {
    let (first, last) = (&links[0], &links[links.len() - 1]);
    ensure!(links.iter().any(|link| claim_of(link) == (last.candidate, !last.holds)));
    ensure!(first.holds && step.place.is_empty() && step.remove == [first.candidate]);
    Ok(())
}

/// Checks that the links are only of the sorts that the technique's name allows.
fn uses_only_allowed_links(step: &Step) -> Checked {
    let links = || step.premises.chains.iter().flat_map(|chain| &chain.links);
    let inner = || {
        links().filter_map(
            |link| if let Cause::Step(inner) = &link.cause { Some(inner) } else { None },
        )
    };
    let value = step.premises.chains[0].links[0].candidate.value;
    let one_value = links().all(|link| link.candidate.value == value);
    let is_plain = inner().next().is_none();
    let is_static = is_plain && links().all(|link| link.from.len() <= 1);
    let by_cells = links().all(|link| !link.holds || link.cause == Cause::Cell);
    ensure!(match step.technique.name() {
        "x-chain" | "x-cycle" => is_static && one_value,
        "xy-chain" | "xy-cycle" => is_static && by_cells,
        "alternating-chain"
        | "alternating-cycle"
        | "cell-forcing-chains"
        | "region-forcing-chains" => is_static,
        "nishio" => is_plain && one_value,
        "dynamic-forcing-chains" => is_plain,
        "dynamic-forcing-chains-plus" => inner().all(|inner| inner.premises.chains.is_empty()),
        technique => technique == "nested-forcing-chains",
    });
    Ok(())
}
