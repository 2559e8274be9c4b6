//! Contracts the core into a smaller graph. A *corridor* is a chain of cells that have two
//! neighbours each and are not entries. No pocket needs a wall in a corridor, since the same wall
//! would save more one cell further out. So corridors become edges, and only the other cells, the
//! *junctions*, remain vertices.

use crate::Result;
use crate::contain::padded_grid::{NONE, Vertex};
use crate::contain::reduction::Core;
use crate::support::memory;
use bytemuck_derive::Zeroable;

#[derive(Clone, Copy, Zeroable)]
pub(super) struct Corridor {
    pub ends: [Vertex; 2],
    pub weight: u32,
    /// One of its cells, which identifies the corridor.
    pub id: Vertex,
}

pub(super) struct JunctionGraph {
    /// The junctions, in row-major order.
    pub vertices: Vec<Vertex>,
    /// Indexed by vertex: the next junction on each side, or `NONE`.
    pub links: Vec<[Vertex; 4]>,
    /// Indexed by vertex: the corridor that the cell belongs to, or all zeros.
    pub corridors: Vec<Corridor>,
    /// The id of every corridor.
    pub corridor_ids: Vec<Vertex>,
}

impl JunctionGraph {
    pub fn new(core: &Core) -> Result<Self> {
        let len = core.weights.len();
        let (mut links, mut is_junction) =
            (memory::zeroed::<[Vertex; 4]>(len)?, memory::filled(len, false)?);
        core.entries.iter().for_each(|&entry| is_junction[entry as usize] = true);
        let in_core =
            |vertex: Vertex| if core.weights[vertex as usize] > 0 { vertex } else { NONE };
        let mut vertices = memory::with_capacity(core.vertices.len())?;
        for &vertex in &core.vertices {
            let around = core.stride.neighbours(vertex).map(in_core);
            links[vertex as usize] = around;
            is_junction[vertex as usize] |= around.iter().filter(|&&next| next != NONE).count() > 2;
            vertices.extend(is_junction[vertex as usize].then_some(vertex));
        }

        let (mut corridors, mut corridor_ids) = (memory::zeroed::<Corridor>(len)?, Vec::new());
        let mut cells = Vec::new();
        for &start in &vertices {
            for (side, id) in links[start as usize].into_iter().enumerate() {
                if id == NONE || is_junction[id as usize] {
                    continue;
                }
                let (mut before, mut vertex) = (start, id);
                cells.clear();
                while !is_junction[vertex as usize] {
                    memory::push(&mut cells, vertex)?;
                    // The links hold two neighbours and two zeros, so XOR with the neighbour that
                    // the walk came from leaves the other one.
                    (before, vertex) = (
                        vertex,
                        links[vertex as usize].iter().fold(before, |other, next| other ^ next),
                    );
                }
                let corridor = Corridor { ends: [start, vertex], weight: core.weight(&cells), id };
                cells.iter().for_each(|&cell| corridors[cell as usize] = corridor);
                memory::push(&mut corridor_ids, id)?;
                links[start as usize][side] = vertex;
                links[vertex as usize] =
                    links[vertex as usize].map(|next| if next == before { start } else { next });
            }
        }
        Ok(Self { vertices, links, corridors, corridor_ids })
    }
}
