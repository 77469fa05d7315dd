//! Replays chains link by link, and then the argument that is made from them.

use super::latin::{Checked, Checker, Truth, ensure};
use crate::{Candidate, Cause, Cell, Chain, Link, Step};

impl Checker {
    pub(super) fn chains(&self, step: &Step) -> Checked {
        let chains = &step.premises.chains;
        chains.iter().try_for_each(|chain| self.chain(chain, &step.premises.sets))?;
        uses_only_allowed_links(step)?;
        match (step.technique.name(), &chains[..]) {
            ("x-cycle" | "xy-cycle" | "alternating-cycle", [chain]) => {
                self.cycle(step, &chain.links)
            }
            (_, [chain]) if step.premises.covers.len() + step.premises.cells.len() == 1 => {
                self.cycle(step, &chain.links)
            }
            (_, [chain]) if !chain.links[0].holds => self.either_end(step, &chain.links),
            ("death-blossom", _) => self.blossom(step),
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

    pub(super) fn chain(&self, chain: &Chain, sets: &[Vec<Cell>]) -> Checked {
        for (place, link) in chain.links.iter().enumerate() {
            ensure!(group(link).iter().all(|candidate| self.open.contains(candidate)));
            ensure!(link.from.iter().all(|&parent| parent < place));
            ensure!((link.cause == Cause::Assumed) == (place == 0));
            let parents = |holds| {
                let links = link.from.iter().map(|&parent| &chain.links[parent]);
                links.filter(|link| link.holds == holds).map(group).collect::<Vec<_>>()
            };
            self.link(link, sets, &parents(true), &parents(false).concat())?;
        }
        Ok(())
    }

    fn link(
        &self,
        link: &Link,
        sets: &[Vec<Cell>],
        trues: &[Truth],
        falses: &[Candidate],
    ) -> Checked {
        let (candidate, own) = (link.candidate, group(link));
        let mut others = match &link.cause {
            Cause::Assumed => return Ok(()),
            Cause::Cell => self.in_cell(candidate.cell),
            Cause::House(house) => self.in_house(*house, candidate.value),
            Cause::Set(set) => {
                let left = self.cells_without(&sets[*set], &[falses, &own].concat());
                ensure!(link.holds && !self.can_pick(&left, &mut Vec::new()));
                return Ok(());
            }
            Cause::Step(inner) => {
                ensure!(if link.holds { &inner.place } else { &inner.remove }.contains(&candidate));
                let mut supposed = self.clone();
                supposed.strike(falses);
                return supposed.check(inner);
            }
        };
        ensure!(own.iter().all(|candidate| others.contains(candidate)));
        others.retain(|other| !own.contains(other));
        if link.holds {
            ensure!(others.iter().all(|other| falses.contains(other)));
        } else {
            ensure!(trues.iter().any(|truth| truth.iter().all(|one| others.contains(one))));
        }
        Ok(())
    }

    fn cells_without(&self, cells: &[Cell], gone: &[Candidate]) -> Vec<Truth> {
        let left = |&cell| self.in_cell(cell).into_iter().filter(|it| !gone.contains(it)).collect();
        cells.iter().map(left).collect()
    }

    fn either_end(&self, step: &Step, links: &[Link]) -> Checked {
        let (first, last) = (&links[0], &links[links.len() - 1]);
        ensure!(!first.holds && last.holds);
        self.follows(step, &[[group(first), group(last)].concat()])
    }

    /// In a cycle, either all the links are as the chain has them, or all are the other way round.
    fn cycle(&self, step: &Step, links: &[Link]) -> Checked {
        let (first, last) = (&links[0], &links[links.len() - 1]);
        let closes = group(first).iter().all(|&a| group(last).iter().all(|&b| self.clash(a, b)));
        ensure!(!first.holds && last.holds && closes && step.place.is_empty());
        ensure!(links.iter().enumerate().skip(1).all(|(place, link)| link.from == [place - 1]));
        for holds in [true, false] {
            let (trues, falses): (Vec<&Link>, Vec<&Link>) =
                links.iter().partition(|it| it.holds == holds);
            let falses: Vec<Candidate> = falses.into_iter().flat_map(group).collect();
            let sets = step.premises.sets.iter().map(|set| self.cells_without(set, &falses));
            let facts: Vec<Vec<Truth>> =
                trues.into_iter().map(|it| vec![group(it)]).chain(sets).collect();
            for &victim in &step.remove {
                ensure!(facts.iter().any(|truths| !self.can_pick(truths, &mut vec![victim])));
            }
        }
        Ok(())
    }

    /// Each candidate of the stem leads to the end of its chain.
    fn blossom(&self, step: &Step) -> Checked {
        let (stem, chains) = (self.in_cell(step.premises.cells[0]), &step.premises.chains);
        ensure!(
            chains.iter().map(|it| claim_of(&it.links[0])).eq(stem.iter().map(|&it| (it, true)))
        );
        let ends = chains.iter().flat_map(|chain| chain.links.last());
        ensure!(ends.clone().all(|end| end.holds));
        self.follows(step, &[ends.flat_map(group).collect()])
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

fn group(link: &Link) -> Truth {
    let cells = [&[link.candidate.cell], &link.with[..]].concat();
    cells.into_iter().map(|cell| Candidate { cell, value: link.candidate.value }).collect()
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
    let has_groups = !step.premises.sets.is_empty() || links().any(|link| !link.with.is_empty());
    let is_plain = inner().next().is_none() && !has_groups;
    let is_static = is_plain && links().all(|link| link.from.len() <= 1);
    let by_sets = links()
        .all(|link| link.holds != matches!(link.cause, Cause::House(_)) || link.from.is_empty());
    let by_cells = links().all(|link| !link.holds || link.cause == Cause::Cell);
    ensure!(match step.technique.name() {
        "x-chain" | "x-cycle" => is_static && one_value,
        "xy-chain" | "xy-cycle" => is_static && by_cells,
        "alternating-chain"
        | "alternating-cycle"
        | "cell-forcing-chains"
        | "region-forcing-chains" => is_static,
        "grouped-chain" => has_groups && inner().next().is_none(),
        "als-xz" => by_sets && links().count() == 4,
        "als-xy-wing" => by_sets && links().count() == 6,
        "als-chain" => by_sets && links().count() > 6,
        "death-blossom" => by_sets && step.premises.chains.iter().all(|it| it.links.len() <= 3),
        "nishio" => is_plain && one_value,
        "dynamic-forcing-chains" => is_plain,
        "dynamic-forcing-chains-plus" => inner().all(|inner| inner.premises.chains.is_empty()),
        technique => technique == "nested-forcing-chains",
    });
    Ok(())
}
