//! Breadth-first searches that cost only what they visit: their memory is kept between calls, and
//! each one wipes its own marks.
//!
//! A path is found from both ends, by growing a whole level of the side whose frontier has fewer
//! edges. Where the sides meet, the earliest vertex of the forward queue is taken, and from there
//! the earliest edge into each backward level. That is the path of a plain forward search, so the
//! result does not depend on how far the backward side went.
//!
//! Whether a vertex is new can seldom be predicted, so the loops do not branch on it: they write
//! every successor to the end of the queue, and move the end past the new ones.

use super::adjacency::{Adjacency, Gathered};
use super::pace::Pace;
use super::side::{BACKWARD, FORWARD, Side, is_cheaper};
use crate::support::memory;
use crate::{Control, Result};

/// A search may visit one part in this many of the graph before it asks for the predecessors. Small
/// searches thus never pay for sorting all edges, and large ones waste little before they do.
const ONE_SIDED_PARTS: usize = 256;

/// When fewer than one edge in this many finds a new vertex, a branch is predicted well, and is
/// cheaper than writing every successor.
const EDGES_PER_RARE_FIND: usize = 24;

/// Once one vertex in this many is marked, clearing the whole array is faster than clearing each mark.
const WIPE_ALL_PARTS: usize = 32;

/// The reversed edges, which the backward side needs.
pub(super) enum Predecessors<'a> {
    Ready(&'a Adjacency),
    OnDemand(&'a dyn Fn() -> Result<&'a Adjacency>),
    Never,
}

/// The memory of one search at a time.
pub(super) struct Searcher {
    /// All zero between searches.
    marks: Vec<u8>,
    forward: Side<FORWARD>,
    backward: Side<BACKWARD>,
    /// Where each level of the backward side ends in its queue.
    level_ends: Vec<usize>,
    gathered: Box<Gathered>,
}

impl Searcher {
    pub fn new(vertices: usize) -> Result<Self> {
        Ok(Self {
            marks: memory::zeroed(vertices)?,
            forward: Side::default(),
            backward: Side::default(),
            level_ends: Vec::new(),
            gathered: Box::new(Gathered::new()),
        })
    }

    /// The vertices that `sources` reach, nearest first. A source is found only through an edge.
    pub fn flood(
        &mut self,
        adjacency: &Adjacency,
        sources: &[u32],
        control: &Control,
    ) -> Result<Vec<u32>> {
        let mut pace = Pace::new("searching", adjacency.size(), control);
        self.forward.start(sources, self.marks.len())?;
        let (marks, queue) = (&mut self.marks[..], &mut self.forward.queue[..]);
        let (mut done, mut len, mut are_finds_rare) = (0, sources.len(), false);
        while done < len {
            let (taken, successors) = adjacency.gather(&queue[done..len], &mut self.gathered);
            let old_len = len;
            if are_finds_rare {
                for &next in successors {
                    if marks[next as usize] == 0 {
                        (marks[next as usize], queue[len]) = (FORWARD, next);
                        len += 1;
                    }
                }
            } else {
                for &next in successors {
                    queue[len] = next;
                    len += usize::from(marks[next as usize] == 0);
                    marks[next as usize] = FORWARD;
                }
            }
            are_finds_rare = (len - old_len) * EDGES_PER_RARE_FIND < successors.len();
            done += taken;
            pace.add(taken + successors.len())?;
        }
        let found = &queue[sources.len()..len];
        wipe(marks, found);
        let mut copy = memory::with_capacity(found.len())?;
        copy.extend_from_slice(found);
        Ok(copy)
    }

    /// A shortest path of at least one edge from any of `sources` to `goal`.
    pub fn path(
        &mut self,
        successors: &Adjacency,
        predecessors: Predecessors,
        sources: &[u32],
        goal: u32,
        pace: &mut Pace,
    ) -> Result<Option<Vec<u32>>> {
        self.forward.start(sources, self.marks.len())?;
        self.backward.start(&[goal], self.marks.len())?;
        self.marks[goal as usize] = BACKWARD;
        self.level_ends.clear();

        let mut path = None;
        if self.meet(successors, predecessors, pace)? {
            let Side { queue, done, len, .. } = &self.forward;
            let has_met = |&place: &usize| self.marks[queue[place] as usize] & BACKWARD != 0;
            let meeting = (sources.len().max(*done)..*len).find(has_met);
            path = meeting.map(|place| self.trace(place, sources.len(), successors)).transpose()?;
        }
        wipe(&mut self.marks, &self.forward.queue[..self.forward.len]);
        wipe(&mut self.marks, &self.backward.queue[..self.backward.len]);
        Ok(path)
    }

    /// Grows the two sides until a vertex has both marks, or one side has nowhere to go.
    fn meet(
        &mut self,
        successors: &Adjacency,
        mut predecessors: Predecessors,
        pace: &mut Pace,
    ) -> Result<bool> {
        let Self { marks, forward, backward, level_ends, .. } = self;
        let one_sided_until = pace.done() + successors.size() / ONE_SIDED_PARTS;
        // The forward side goes first, since the sources carry no mark for the other to meet.
        let mut has_met = forward.grow(successors, marks, pace)?;
        while !has_met && forward.has_frontier() && backward.has_frontier() {
            if let Predecessors::OnDemand(make) = predecessors
                && pace.done() + forward.cost_up_to(usize::MAX, successors) > one_sided_until
            {
                predecessors = Predecessors::Ready(make()?);
            }
            has_met = match predecessors {
                Predecessors::Ready(edges) if is_cheaper(backward, edges, forward, successors) => {
                    memory::push(level_ends, backward.len)?;
                    backward.grow(edges, marks, pace)?
                }
                _ => forward.grow(successors, marks, pace)?,
            };
        }
        Ok(has_met)
    }

    /// The path through the vertex at `place` in the forward queue, which is in the last backward
    /// level too. It wipes the backward marks on its way.
    fn trace(
        &mut self,
        mut place: usize,
        sources: usize,
        successors: &Adjacency,
    ) -> Result<Vec<u32>> {
        let Self { marks, forward, backward, level_ends, .. } = self;
        let mut vertex = forward.queue[place];
        let mut path = Vec::with_capacity(16);
        path.push(vertex);
        while place >= sources {
            place = forward.parents[place] as usize;
            memory::push(&mut path, forward.queue[place])?;
        }
        path.reverse();

        memory::reserve(&mut path, level_ends.len())?;
        for &start in level_ends.iter().rev() {
            // Without this level's marks, a marked successor can only be in the level before it.
            backward.queue[start..backward.len].iter().for_each(|&it| marks[it as usize] = 0);
            backward.len = start;
            let is_nearer = |next: &&u32| marks[**next as usize] & BACKWARD != 0;
            vertex = *successors.successors(vertex).iter().find(is_nearer).unwrap_or(&vertex);
            path.push(vertex);
        }
        Ok(path)
    }
}

fn wipe(marks: &mut [u8], marked: &[u32]) {
    if marked.len() > marks.len() / WIPE_ALL_PARTS {
        marks.fill(0);
    } else {
        marked.iter().for_each(|&vertex| marks[vertex as usize] = 0);
    }
}
