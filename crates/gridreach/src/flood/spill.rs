//! The widest path from every node of a graph to one *outlet*: the path whose lowest link is highest.
//! On a terrain turned upside down, that link is where a basin spills on its way to the sea.
//!
//! This is Borůvka's algorithm, which needs no sorting. Each node but the outlet picks its highest
//! link, and the picked links merge the nodes into at most half as many. Picks only get higher along
//! a chain of them, so a node's answer is the lower of its own pick and its merged node's answer.

use super::terrain::{Link, retain};
use crate::grid::keys::Key;
use crate::support::memory;
use crate::support::union_find::UnionFind;
use crate::{Control, Result};
use std::hint::select_unpredictable;

/// One round of merging, with an entry for each node that entered it.
struct Round<K> {
    picked_keys: Vec<K>,
    merged_into: Vec<u32>,
}

/// The rounds that merged a graph until no link was left.
pub(super) struct Spills<K> {
    rounds: Vec<Round<K>>,
    /// The nodes that are left, one for each connected part.
    parts: usize,
    outlet: usize,
}

impl<K: Key> Spills<K> {
    /// Solves a graph of `nodes`, of which the last is the outlet.
    pub fn new(mut links: Vec<Link<K>>, mut nodes: usize, control: &Control) -> Result<Self> {
        let (mut rounds, mut outlet) = (Vec::new(), nodes - 1);
        while !links.is_empty() {
            // A node without links picks itself.
            let mut picked_keys = memory::zeroed::<K>(nodes)?;
            let mut picked_nodes = memory::with_capacity(nodes)?;
            picked_nodes.extend(0..nodes as u32);
            let (keys, others) = (&mut picked_keys[..nodes], &mut picked_nodes[..nodes]);
            for &Link { key, ends: [a, b] } in &links {
                for (node, other) in [(a as usize, b), (b as usize, a)] {
                    others[node] = select_unpredictable(key >= keys[node], other, others[node]);
                    keys[node] = keys[node].max(key);
                }
            }
            (keys[outlet], others[outlet]) = (!K::zeroed(), outlet as u32);
            control.check()?;

            let mut sets = UnionFind::new(nodes)?;
            for (node, other) in (0..).zip(picked_nodes) {
                sets.union(node, other);
            }
            let (mut merged_into, merged) = sets.into_numbers();
            merged_into.iter_mut().for_each(|number| *number -= 1);
            retain(&mut links, control, |link| {
                let [a, b] = link.ends;
                let (a, b) = (merged_into[a as usize], merged_into[b as usize]);
                link.ends = [a, b];
                a != b
            })?;
            (nodes, outlet) = (merged, merged_into[outlet] as usize);
            rounds.push(Round { picked_keys, merged_into });
        }
        Ok(Self { rounds, parts: nodes, outlet })
    }

    /// Whether each node has a path to the outlet; `None` when all have.
    pub fn reached(&self) -> Result<Option<Vec<bool>>> {
        (self.parts > 1).then(|| self.unwind(true, false, |_, reached| reached)).transpose()
    }

    /// The lowest key on each node's widest path, or `otherwise` if it has no path.
    pub fn keys(&self, otherwise: K) -> Result<Vec<K>> {
        self.unwind(!K::zeroed(), otherwise, |picked, merged| picked.max(otherwise).min(merged))
    }

    /// Carries a value for the outlet's part, and one for all other parts, back through the rounds.
    fn unwind<T: Copy>(&self, outlet: T, others: T, own: impl Fn(K, T) -> T) -> Result<Vec<T>> {
        let mut values = memory::filled(self.parts, others)?;
        values[self.outlet] = outlet;
        for Round { picked_keys, merged_into } in self.rounds.iter().rev() {
            let nodes = picked_keys.iter().zip(merged_into);
            let mut earlier = memory::with_capacity(nodes.len())?;
            earlier.extend(nodes.map(|(&key, &merged)| own(key, values[merged as usize])));
            values = earlier;
        }
        Ok(values)
    }
}
