//! Vertex-disjoint paths from a growing pocket to the *terminals*: the junctions that may be walls
//! of the pocket, but never inside it. By Menger's theorem, the fewest walls that close the pocket
//! equal the most such paths. The paths are a maximum flow with unit vertex capacities, found by
//! augmenting paths. Every change is logged, so that the search can backtrack.

use crate::Result;
use crate::contain::padded_grid::{NONE, Vertex};
use crate::support::memory;

/// The longest path that the greedy walk tries before it leaves the job to a full search. A longer
/// walk seldom ends at a terminal, and would block other paths.
const MAX_GREEDY_LINKS: usize = 8;

/// What a vertex is to the current pocket. The order matters: a path may enter `Open` and all later
/// roles, and ends at `Terminal` and later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// Not a junction.
    Closed,
    /// In the pocket, or already visited by the current search for a path.
    Inside,
    /// Not yet decided.
    Open,
    /// A junction that has had its turn, or has been chosen as a wall.
    Terminal,
    /// Next to a source, and therefore a terminal from the start.
    Entry,
}

#[derive(Clone, Copy)]
struct Node {
    /// The previous junction on the path through this one, or `NONE` if no path uses it.
    predecessor: Vertex,
    role: Role,
}

impl Node {
    #[inline(always)]
    fn is_free(self) -> bool {
        (self.role >= Role::Open) & (self.predecessor == NONE)
    }
}

/// An entry in the queue of the search for an augmenting path.
#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
struct Step {
    vertex: Vertex,
    /// The index of the step that led here.
    parent: u32,
    /// The junction that the parent step entered. It is `vertex` itself or, if a path already used
    /// it, the junction after `vertex` on that path.
    via: Vertex,
}

/// A state to which the search can roll back.
#[derive(Clone, Copy, Default)]
pub(super) struct Checkpoint {
    pub inside: usize,
    logged: usize,
}

pub(super) struct DisjointPaths<'a> {
    links: &'a [[Vertex; 4]],
    nodes: Vec<Node>,
    /// `steps[..len]` holds the pocket. During the search for a path, its queue follows the pocket.
    steps: Vec<Step>,
    len: usize,
    /// The undo log: each changed node, with its state before the change.
    log: Vec<(Vertex, Node)>,
    /// The steps taken since this was last cleared.
    pub work: usize,
}

impl<'a> DisjointPaths<'a> {
    pub fn new(links: &'a [[Vertex; 4]], junctions: &[Vertex]) -> Result<Self> {
        let mut nodes =
            memory::filled(links.len(), Node { predecessor: NONE, role: Role::Closed })?;
        junctions.iter().for_each(|&vertex| nodes[vertex as usize].role = Role::Open);
        let steps = memory::zeroed(junctions.len() + 1)?;
        Ok(Self { links, nodes, steps, len: 0, log: Vec::new(), work: 0 })
    }

    #[inline(always)]
    pub fn role(&self, vertex: Vertex) -> Role {
        self.nodes[vertex as usize].role
    }

    /// Changes a role without logging it, so a rollback does not undo the change.
    #[inline(always)]
    pub fn set_role(&mut self, vertex: Vertex, role: Role) {
        self.nodes[vertex as usize].role = role;
    }

    /// The junctions that have joined the pocket since `checkpoint`.
    #[inline(always)]
    pub fn inside(&self, checkpoint: Checkpoint) -> impl ExactSizeIterator<Item = Vertex> {
        self.steps[checkpoint.inside..self.len].iter().map(|step| step.vertex)
    }

    #[inline(always)]
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { inside: self.len, logged: self.log.len() }
    }

    #[inline(always)]
    pub fn roll_back(&mut self, checkpoint: Checkpoint) {
        self.shrink(checkpoint.inside);
        for &(vertex, node) in self.log[checkpoint.logged..].iter().rev() {
            self.nodes[vertex as usize] = node;
        }
        self.log.truncate(checkpoint.logged);
    }

    #[inline(always)]
    fn shrink(&mut self, len: usize) {
        for step in &self.steps[len..self.len] {
            self.nodes[step.vertex as usize].role = Role::Open;
        }
        self.len = len;
    }

    /// Adds `vertex` to the pocket, together with everything on this side of the nearest minimum
    /// cut. Returns false if that needs more than `spare` new paths; the caller must then roll
    /// back.
    #[inline(always)]
    pub fn absorb(&mut self, vertex: Vertex, spare: usize) -> Result<bool> {
        let root = self.len;
        self.steps[root].vertex = vertex;
        self.len += 1;
        self.set_role(vertex, Role::Inside);
        let mut paths = self.add_greedy_paths(vertex, spare)?;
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

    /// Finds the easy paths, which are most of them, by always taking the first free link: up,
    /// left, right or down. Returns their number, and stops once it exceeds `spare`.
    #[inline(always)]
    fn add_greedy_paths(&mut self, root: Vertex, spare: usize) -> Result<usize> {
        memory::reserve(&mut self.log, 4 * MAX_GREEDY_LINKS)?;
        let (links, nodes, log) = (self.links, &mut self.nodes[..], &mut self.log);
        let mut paths = 0;
        for first in links[root as usize] {
            if !nodes[first as usize].is_free() {
                continue;
            }
            let (logged, mut before, mut vertex) = (log.len(), root, first);
            loop {
                let node = &mut nodes[vertex as usize];
                log.push((vertex, *node));
                node.predecessor = before;
                if node.role >= Role::Terminal {
                    paths += 1;
                    break;
                }
                match links[vertex as usize].iter().find(|&&next| nodes[next as usize].is_free()) {
                    Some(&next) if log.len() - logged < MAX_GREEDY_LINKS => {
                        (before, vertex) = (vertex, next)
                    }
                    _ => {
                        log.drain(logged..)
                            .for_each(|(vertex, node)| nodes[vertex as usize] = node);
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

    /// Searches the residual graph breadth first for an unused terminal. Entering a junction on an
    /// existing path takes over the rest of that path, so the search continues from the junction's
    /// predecessor, which now needs another route. Returns the last step and the terminal.
    #[inline(always)]
    fn find_path(&mut self, root: usize) -> Option<(usize, Vertex)> {
        let (nodes, steps) = (&mut self.nodes[..], &mut self.steps[..]);
        let (mut index, mut len) = (root, self.len);
        let found = 'search: loop {
            if index == len {
                break None;
            }
            let (from, parent) = (steps[index].vertex, index as u32);
            let mut reach = |nodes: &mut [Node], vertex: Vertex, via: Vertex| {
                if nodes[vertex as usize].role == Role::Open {
                    nodes[vertex as usize].role = Role::Inside;
                    steps[len] = Step { vertex, parent, via };
                    len += 1;
                }
            };
            for via in self.links[from as usize] {
                match nodes[via as usize] {
                    Node { role: Role::Closed | Role::Inside, .. } => {}
                    Node { role: Role::Open, predecessor: NONE } => reach(nodes, via, via),
                    Node { predecessor: NONE, .. } => break 'search Some((index, via)),
                    Node { predecessor, .. } => reach(nodes, predecessor, via),
                }
            }
            // The path through this junction may also be rerouted to avoid it altogether.
            reach(nodes, nodes[from as usize].predecessor, from);
            index += 1;
        };
        self.len = len;
        found
    }

    /// Reroutes the paths along the steps that lead to `terminal`, and empties the queue.
    #[inline(always)]
    fn add_path(&mut self, root: usize, mut index: usize, terminal: Vertex) -> Result<()> {
        self.shrink(root + 1);
        let mut entered = terminal;
        loop {
            let Step { vertex, parent, via } = self.steps[index];
            self.edit(entered)?.predecessor = if entered == vertex { NONE } else { vertex };
            if index == root {
                return Ok(());
            }
            (index, entered) = (parent as usize, via);
        }
    }

    /// Fixes `wall` as a wall. It becomes a terminal, which frees the rest of its path.
    #[inline(always)]
    pub fn end_path_at(&mut self, wall: Vertex) -> Result<()> {
        let mut vertex = wall;
        while let Some(next) = self.links[vertex as usize]
            .into_iter()
            .find(|&next| self.nodes[next as usize].predecessor == vertex)
        {
            self.edit(next)?.predecessor = NONE;
            vertex = next;
        }
        self.edit(wall)?.role = Role::Terminal;
        Ok(())
    }

    /// Logs a node's state, and returns the node to be changed.
    #[inline(always)]
    fn edit(&mut self, vertex: Vertex) -> Result<&mut Node> {
        let node = &mut self.nodes[vertex as usize];
        memory::push(&mut self.log, (vertex, *node))?;
        Ok(node)
    }
}
