//! Breadth-first searches that cost only what they visit: their memory is kept between calls, and
//! each one wipes its own marks.
//!
//! A path is found from both ends, by growing a whole level of the side whose frontier has fewer
//! edges. Where the sides meet, the earliest vertex of the forward queue is taken, and from there
//! the earliest edge into each backward level. That is the path of a plain forward search, so the
//! result does not depend on how far the backward side went.
//!
//! Whether a vertex is new cannot be predicted, so the loops do not branch on it: they write every
//! successor to the end of the queue, and move the end past the new ones.

use super::adjacency::{Adjacency, Gathered};
use super::pace::Pace;
use crate::support::memory::{self, prefetch};
use crate::{Control, Result};

/// The bits of a vertex's mark: which sides have found it.
const FORWARD: u8 = 1;
const BACKWARD: u8 = 2;

/// A search may visit one part in so many of the graph before it asks for the predecessors. Small
/// searches thus never pay for sorting all edges, and large ones waste little before they do.
const ONE_SIDED_PARTS: usize = 256;

/// Once one vertex in so many is marked, wiping all marks is faster than wiping those.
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
        let (mut done, mut len) = (0, sources.len());
        while done < len {
            let (taken, successors) = adjacency.gather(&queue[done..len], &mut self.gathered);
            for &next in successors {
                queue[len] = next;
                len += usize::from(std::mem::replace(&mut marks[next as usize], FORWARD) ^ FORWARD);
            }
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
        let mut backward_cost = None;
        // The forward side goes first, since the sources carry no mark for the other to meet.
        loop {
            if forward.grow(successors, marks, pace)? {
                return Ok(true);
            }
            let forward_cost = forward.cost(successors);
            if forward_cost == 0 {
                return Ok(false);
            }
            if let Predecessors::OnDemand(make) = predecessors
                && pace.done() + forward_cost > one_sided_until
            {
                predecessors = Predecessors::Ready(make()?);
            }
            let Predecessors::Ready(predecessors) = predecessors else { continue };
            loop {
                match *backward_cost.get_or_insert_with(|| backward.cost(predecessors)) {
                    0 => return Ok(false),
                    cost if cost >= forward_cost => break,
                    _ => backward_cost = None,
                }
                memory::push(level_ends, backward.len)?;
                if backward.grow(predecessors, marks, pace)? {
                    return Ok(true);
                }
            }
        }
    }

    /// The path through the vertex at `place` in the forward queue, which is in the last backward
    /// level too. It wipes the backward marks on its way.
    fn trace(&mut self, mut place: usize, sources: usize, successors: &Adjacency) -> Result<Vec<u32>> {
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

/// The queue of the side that marks its vertices with `MARK`. Its frontier is `done..len`.
#[derive(Default)]
struct Side<const MARK: u8> {
    /// Has room for the starts, every vertex and one spare. Untouched pages cost nothing.
    queue: Vec<u32>,
    /// The place in the queue that each vertex was found from. Only the forward side keeps them.
    parents: Vec<u32>,
    done: usize,
    len: usize,
}

impl<const MARK: u8> Side<MARK> {
    fn start(&mut self, starts: &[u32], vertices: usize) -> Result<()> {
        let room = starts.len() + vertices + 1;
        if self.queue.len() < room {
            self.queue = memory::zeroed(room)?;
            self.parents = memory::zeroed(if MARK == FORWARD { room } else { 0 })?;
        }
        self.queue[..starts.len()].copy_from_slice(starts);
        (self.done, self.len) = (0, starts.len());
        Ok(())
    }

    /// The edges that leave the frontier. Counting them also asks for their memory.
    #[inline(always)]
    fn cost(&self, adjacency: &Adjacency) -> usize {
        let lists = self.queue[self.done..self.len].iter().map(|&it| adjacency.successors(it));
        lists.inspect(|list| prefetch(list.as_ptr())).map(<[u32]>::len).sum()
    }

    /// Finds the next level, and says whether it touches the other side. The forward side stops at
    /// the first touch; the backward side must find all, for the earliest to be taken.
    #[inline(always)]
    fn grow(&mut self, adjacency: &Adjacency, marks: &mut [u8], pace: &mut Pace) -> Result<bool> {
        let (queue, parents) = (&mut self.queue[..], &mut self.parents[..]);
        let (level_end, mut len, mut met) = (self.len, self.len, 0);
        for place in self.done..level_end {
            let list = adjacency.successors(queue[place]);
            for &next in list {
                let mark = marks[next as usize];
                marks[next as usize] = mark | MARK;
                met |= mark;
                queue[len] = next;
                if MARK == FORWARD {
                    parents[len] = place as u32;
                }
                len += usize::from(mark & MARK == 0);
            }
            pace.add(1 + list.len())?;
            if MARK == FORWARD && met & BACKWARD != 0 {
                break;
            }
        }
        (self.done, self.len) = (level_end, len);
        Ok(met & !MARK != 0)
    }
}

fn wipe(marks: &mut [u8], marked: &[u32]) {
    if marked.len() > marks.len() / WIPE_ALL_PARTS {
        marks.fill(0);
    } else {
        marked.iter().for_each(|&vertex| marks[vertex as usize] = 0);
    }
}
