//! The jump points that searches have met so far, and the jumps between them.

use super::areas::Areas;
use super::sweep::{self, Heading};
use crate::path::board::Board;
use crate::path::metric::Point;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Error, Result, Shape};
use bytemuck::Zeroable;

/// Points are mapped to nodes in square tiles of this side, which are allocated on first use.
/// Larger tiles need a smaller directory, and waste more memory where jump points are sparse.
const TILE: usize = 8;

/// The limit on nodes, which leaves an [`Arrival`] two bits for its heading.
const MAX_NODES: usize = 1 << 30;

/// The graph is rebuilt from nothing once it holds this many discarded jumps, and four for each
/// live one. Less would save memory, and repeat more scans.
const MIN_GARBAGE: usize = 1 << 16;

/// A node and the heading with which a jump arrives there, packed as `4 * node + heading`.
#[derive(Clone, Copy)]
pub(super) struct Arrival(u32);

impl Arrival {
    #[inline(always)]
    pub fn node(self) -> usize {
        self.0 as usize / 4
    }

    #[inline(always)]
    fn heading(self) -> Heading {
        (self.0 % 4) as Heading
    }
}

/// Where a jump ends. The point is stored beside its node to save a cache miss on each jump.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub point: Point,
    pub arrival: Arrival,
}

pub(super) struct Graph {
    /// For each node, the least cost that the current search has found; otherwise `u64::MAX`.
    pub costs: Vec<u64>,
    pub lists: Lists,
    /// For each tile of the map, its index in `nodes`; 0 if it has no node.
    tiles: Vec<u32>,
    tiles_across: usize,
    /// The node of each cell of a tile; 0 if it has none.
    nodes: Vec<[u32; TILE * TILE]>,
    areas: Areas,
    /// How many jumps edits have discarded.
    garbage: usize,
}

pub(super) struct Lists {
    /// The lists, one after another. Each starts with a header, whose `point` is the list's origin
    /// and whose `arrival` holds its length. Index 0 is unused, and stands for no list.
    jumps: Vec<Jump>,
    /// For each arrival, where the list of its onward jumps starts; 0 until that is needed.
    starts: Vec<u32>,
}

impl Lists {
    /// The list of the jumps that follow `arrival`, or 0. It is also prefetched.
    #[inline(always)]
    pub fn after(&self, arrival: Arrival) -> u32 {
        let list = self.starts[arrival.0 as usize];
        memory::prefetch(self.jumps.as_ptr().wrapping_add(list as usize));
        memory::prefetch(self.jumps.as_ptr().wrapping_add(list as usize + 3));
        list
    }

    #[inline(always)]
    pub fn get(&self, list: u32) -> &[Jump] {
        let head = list as usize;
        &self.jumps[head + 1..][..self.jumps[head].arrival.0 as usize]
    }

    /// Takes out the last list, which starts at `list`.
    pub fn remove(&mut self, list: u32) {
        self.jumps.truncate(list as usize);
    }
}

impl Graph {
    pub fn new(shape: Shape) -> Result<Self> {
        let tiles_across = shape.cols().div_ceil(TILE);
        Ok(Self {
            costs: vec![u64::MAX],
            lists: Lists {
                jumps: vec![Jump { point: Point::zeroed(), arrival: Arrival(0) }],
                starts: vec![0; 4],
            },
            tiles: memory::zeroed(shape.rows().div_ceil(TILE) * tiles_across)?,
            tiles_across,
            nodes: vec![[0; TILE * TILE]],
            areas: Areas::default(),
            garbage: 0,
        })
    }

    /// Adds the list of the jumps from `origin`, and returns where it starts. If `origin` was
    /// reached by an `arrival`, the list is remembered for later searches.
    #[inline(never)]
    pub fn add_list(
        &mut self,
        board: &Board,
        origin: Point,
        arrival: Option<Arrival>,
        control: &Control,
    ) -> Result<u32> {
        let head = self.lists.jumps.len();
        let list = u32::try_from(head)
            .map_err(|_| Error::Limit { what: "jumps between corners", limit: u32::MAX.into() })?;
        let mut outcome =
            memory::push(&mut self.lists.jumps, Jump { point: origin, arrival: Arrival(0) });
        let heading = arrival.map(Arrival::heading);
        let area = dispatch!(control, _ => {
            sweep::for_each_jump(board, origin, heading, #[inline(always)] |point, heading| {
                if let Err(error) = self.add_jump(point, heading) {
                    outcome = Err(error);
                }
            })
        });
        outcome?;
        self.lists.jumps[head].arrival.0 = (self.lists.jumps.len() - head - 1) as u32;
        if let Some(Arrival(arrival)) = arrival {
            self.lists.starts[arrival as usize] = list;
            self.areas.add(area, arrival)?;
        }
        Ok(list)
    }

    /// Discards the lists that a change of the cell at `point` may alter. Returns whether the graph
    /// is still worth keeping.
    pub fn discard_near(&mut self, board: &Board, point: Point) -> Result<bool> {
        let cross = board.wide_cross(point);
        self.areas.discard_near(point, board.shape, |arrival| {
            let list = &mut self.lists.starts[arrival as usize];
            let Jump { point: origin, arrival: Arrival(len) } = self.lists.jumps[*list as usize];
            // Scans follow direct paths, so a scan that came near the point turned on its cross.
            let came_near = cross.contains(board.metric.turn(origin, point));
            if came_near {
                *list = 0;
                self.garbage += 1 + len as usize;
            }
            came_near
        })?;
        Ok(self.garbage < MIN_GARBAGE.max(4 * (self.lists.jumps.len() - self.garbage)))
    }

    #[inline(always)]
    fn add_jump(&mut self, point: Point, heading: Heading) -> Result<()> {
        let (row, col) = (point.row as usize, point.col as usize);
        let tile = &mut self.tiles[row / TILE * self.tiles_across + col / TILE];
        if *tile == 0 {
            *tile = self.nodes.len() as u32;
            memory::push(&mut self.nodes, [0; TILE * TILE])?;
        }
        let node = &mut self.nodes[*tile as usize][row % TILE * TILE + col % TILE];
        if *node == 0 {
            if self.costs.len() == MAX_NODES {
                return Err(Error::Limit { what: "corners in a map", limit: MAX_NODES as u64 });
            }
            *node = self.costs.len() as u32;
            memory::push(&mut self.costs, u64::MAX)?;
            memory::reserve(&mut self.lists.starts, 4)?;
            self.lists.starts.extend([0; 4]);
        }
        let arrival = Arrival(*node * 4 + u32::from(heading));
        memory::push(&mut self.lists.jumps, Jump { point, arrival })
    }
}
