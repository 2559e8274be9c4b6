//! Disjoint paths from a growing pocket to the *terminals*, the junctions that it may have as walls
//! but never inside. By Menger's theorem the pocket needs a wall for each path. Every change is
//! logged, so that a search can go back.

use super::terrain::{NONE, Spot};
use crate::Result;
use crate::support::memory;

/// A longer walk seldom ends at a terminal, and would stand in the way of other paths.
const MAX_GREEDY_LINKS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Closed,
    /// In the pocket, or reached by the search for a path that is under way.
    Inside,
    Open,
    Terminal,
    /// A terminal from the start.
    Entry,
}

#[derive(Clone, Copy)]
struct Node {
    /// The previous junction on the path that runs through this one.
    feeder: Spot,
    role: Role,
}

impl Node {
    #[inline(always)]
    fn is_free(self) -> bool {
        (self.role >= Role::Open) & (self.feeder == NONE)
    }
}

/// A junction from which the search for a path can go on.
#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
struct Step {
    spot: Spot,
    /// The index of the step before.
    parent: u32,
    /// The junction that the step before entered: this one, or else the one that this one feeds.
    via: Spot,
}

/// A state to go back to.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    pub inside: usize,
    logged: usize,
}

pub(super) struct Flow<'a> {
    links: &'a [[Spot; 4]],
    nodes: Vec<Node>,
    /// `steps[..len]` is the pocket, and after it the queue of the search for a path.
    steps: Vec<Step>,
    len: usize,
    /// Earlier states of nodes.
    log: Vec<(Spot, Node)>,
    /// The steps taken since this was last cleared.
    pub work: usize,
}

impl<'a> Flow<'a> {
    pub fn new(links: &'a [[Spot; 4]], junctions: &[Spot]) -> Result<Self> {
        let mut nodes = memory::filled(links.len(), Node { feeder: NONE, role: Role::Closed })?;
        junctions.iter().for_each(|&spot| nodes[spot as usize].role = Role::Open);
        let steps = memory::zeroed(junctions.len() + 1)?;
        Ok(Self { links, nodes, steps, len: 0, log: Vec::new(), work: 0 })
    }

    #[inline(always)]
    pub fn role(&self, spot: Spot) -> Role {
        self.nodes[spot as usize].role
    }

    /// Changes a role for good.
    #[inline(always)]
    pub fn set_role(&mut self, spot: Spot, role: Role) {
        self.nodes[spot as usize].role = role;
    }

    /// The junctions that have come into the pocket since `mark`.
    #[inline(always)]
    pub fn inside(&self, mark: Mark) -> impl ExactSizeIterator<Item = Spot> {
        self.steps[mark.inside..self.len].iter().map(|step| step.spot)
    }

    #[inline(always)]
    pub fn mark(&self) -> Mark {
        Mark { inside: self.len, logged: self.log.len() }
    }

    #[inline(always)]
    pub fn go_back(&mut self, mark: Mark) {
        self.shrink(mark.inside);
        for &(spot, node) in self.log[mark.logged..].iter().rev() {
            self.nodes[spot as usize] = node;
        }
        self.log.truncate(mark.logged);
    }

    #[inline(always)]
    fn shrink(&mut self, len: usize) {
        for step in &self.steps[len..self.len] {
            self.nodes[step.spot as usize].role = Role::Open;
        }
        self.len = len;
    }

    /// Takes `spot` into the pocket, with all that lies before the nearest smallest cut. False if
    /// that takes more than `spare` new paths; the caller must then go back.
    #[inline(always)]
    pub fn absorb(&mut self, spot: Spot, spare: usize) -> Result<bool> {
        let root = self.len;
        self.steps[root].spot = spot;
        self.len += 1;
        self.set_role(spot, Role::Inside);
        let mut paths = self.add_greedy_paths(spot, spare)?;
        while paths <= spare {
            let found = self.find_path(root);
            self.work += self.len - root;
            let Some((last, terminal)) = found else { return Ok(true) };
            paths += 1;
            if paths <= spare {
                self.add_path(root, last, terminal)?;
            }
        }
        Ok(false)
    }

    /// Most paths are found without a search, by always taking the first free link: up, left, right
    /// or down. Stops once there are more than `spare`.
    #[inline(always)]
    fn add_greedy_paths(&mut self, root: Spot, spare: usize) -> Result<usize> {
        memory::reserve(&mut self.log, 4 * MAX_GREEDY_LINKS)?;
        let (links, nodes, log) = (self.links, &mut self.nodes[..], &mut self.log);
        let mut paths = 0;
        for first in links[root as usize] {
            if !nodes[first as usize].is_free() {
                continue;
            }
            let (logged, mut before, mut spot) = (log.len(), root, first);
            loop {
                let node = &mut nodes[spot as usize];
                log.push((spot, *node));
                node.feeder = before;
                if node.role >= Role::Terminal {
                    paths += 1;
                    break;
                }
                match links[spot as usize].iter().find(|&&next| nodes[next as usize].is_free()) {
                    Some(&next) if log.len() - logged < MAX_GREEDY_LINKS => {
                        (before, spot) = (spot, next)
                    }
                    _ => {
                        log.drain(logged..).for_each(|(spot, node)| nodes[spot as usize] = node);
                        break;
                    }
                }
            }
            if paths > spare {
                break;
            }
        }
        Ok(paths)
    }

    /// Searches breadth first for an unused terminal. To enter a junction that a path uses is to take
    /// that path over, and then its feeder needs a new way on. Returns the last step and the terminal.
    #[inline(always)]
    fn find_path(&mut self, root: usize) -> Option<(usize, Spot)> {
        let (nodes, steps) = (&mut self.nodes[..], &mut self.steps[..]);
        let (mut index, mut len) = (root, self.len);
        let found = 'search: loop {
            if index == len {
                break None;
            }
            let (from, parent) = (steps[index].spot, index as u32);
            let mut reach = |nodes: &mut [Node], spot: Spot, via: Spot| {
                if nodes[spot as usize].role == Role::Open {
                    nodes[spot as usize].role = Role::Inside;
                    steps[len] = Step { spot, parent, via };
                    len += 1;
                }
            };
            for via in self.links[from as usize] {
                match nodes[via as usize] {
                    Node { role: Role::Closed | Role::Inside, .. } => {}
                    Node { role: Role::Open, feeder: NONE } => reach(nodes, via, via),
                    Node { feeder: NONE, .. } => break 'search Some((index, via)),
                    Node { feeder, .. } => reach(nodes, feeder, via),
                }
            }
            // A path may also give this junction up.
            reach(nodes, nodes[from as usize].feeder, from);
            index += 1;
        };
        self.len = len;
        found
    }

    /// Reroutes the paths along the steps that lead to `terminal`, and empties the queue.
    #[inline(always)]
    fn add_path(&mut self, root: usize, mut index: usize, terminal: Spot) -> Result<()> {
        self.shrink(root + 1);
        let mut entered = terminal;
        loop {
            let Step { spot, parent, via } = self.steps[index];
            self.edit(entered)?.feeder = if entered == spot { NONE } else { spot };
            if index == root {
                return Ok(());
            }
            (index, entered) = (parent as usize, via);
        }
    }

    /// Settles on `wall`: it becomes a terminal, which frees the rest of its path.
    #[inline(always)]
    pub fn end_path_at(&mut self, wall: Spot) -> Result<()> {
        let mut spot = wall;
        while let Some(next) = self.links[spot as usize]
            .into_iter()
            .find(|&next| self.nodes[next as usize].feeder == spot)
        {
            self.edit(next)?.feeder = NONE;
            spot = next;
        }
        self.edit(wall)?.role = Role::Terminal;
        Ok(())
    }

    #[inline(always)]
    fn edit(&mut self, spot: Spot) -> Result<&mut Node> {
        let node = &mut self.nodes[spot as usize];
        memory::push(&mut self.log, (spot, *node))?;
        Ok(node)
    }
}
