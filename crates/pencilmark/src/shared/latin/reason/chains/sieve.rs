//! Which candidates can start an alternating chain that proves something. Few can, and following
//! many starts at once, with a bit for each, finds them far sooner than a search from each.

use std::mem::take;

use super::graph::Node;

/// A set of starts, by their places in the list that was given.
type Starts = u64;
/// The most starts that are followed at once.
pub(super) const WIDTH: usize = Starts::BITS as usize;

/// The starts that have reached one node.
#[derive(Clone, Copy, Default)]
struct Reached {
    /// Those that it is a rival of.
    as_rival: Starts,
    as_true: Starts,
    /// Those for which the last link made it true for the first time, or false.
    newly_true: Starts,
    newly_false: Starts,
}

/// The chains from some starts, all grown to the same length.
pub(super) struct Sieve<'a, Rivals> {
    rivals: Rivals,
    /// Each strong link, once in each direction.
    links: &'a [[Node; 2]],
    nodes: Vec<Reached>,
    /// The nodes that the last link made true for some start.
    front: Vec<Node>,
}

/// The starts whose chains, at one length, have something to offer.
pub(super) struct Ends {
    /// Their two ends have a rival in common.
    pub(super) open: Starts,
    /// Their two ends are rivals.
    pub(super) closed: Starts,
}

impl<'a, Rivals: Fn(Node) -> &'a [Node]> Sieve<'a, Rivals> {
    pub(super) fn new(
        nodes: usize,
        links: &'a [[Node; 2]],
        rivals: Rivals,
        starts: &[Node],
    ) -> Self {
        let mut nodes = vec![Reached::default(); nodes];
        for (bit, &start) in starts.iter().enumerate() {
            nodes[usize::from(start)].newly_false = 1 << bit;
            rivals(start).iter().for_each(|&rival| nodes[usize::from(rival)].as_rival |= 1 << bit);
        }
        Self { rivals, links, nodes, front: Vec::new() }
    }

    /// Adds a strong link to every chain, and a weak one after it. `None` if no chain goes on.
    pub(super) fn grow(&mut self) -> Option<Ends> {
        let (nodes, mut ends) = (&mut self.nodes[..], Ends { open: 0, closed: 0 });
        for &[off, on] in self.links {
            nodes[usize::from(on)].newly_true |= nodes[usize::from(off)].newly_false;
        }
        self.front.resize(nodes.len() + 1, 0);
        let mut count = 0;
        for (number, node) in nodes.iter_mut().enumerate() {
            node.newly_true &= !node.as_true;
            (node.as_true, node.newly_false) = (node.as_true | node.newly_true, 0);
            ends.closed |= node.newly_true & node.as_rival;
            self.front[count] = number as Node;
            count += usize::from(node.newly_true != 0);
        }
        for &on in &self.front[..count] {
            let starts = take(&mut nodes[usize::from(on)].newly_true);
            for &rival in (self.rivals)(on) {
                let rival = &mut nodes[usize::from(rival)];
                rival.newly_false |= starts;
                ends.open |= starts & rival.as_rival;
            }
        }
        (count > 0).then_some(ends)
    }
}
