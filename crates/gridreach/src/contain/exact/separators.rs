//! Finds the pockets that a best answer can have.
//!
//! If a larger pocket can be closed with no more walls, it is at least as good, whatever the other
//! walls do. So only *important separators* matter (Marx, 2006), and any one junction is surrounded
//! by at most 4^k of them with k walls or fewer.
//!
//! The junctions take turns. Each lists the pockets around itself, and then becomes a terminal,
//! which later pockets may not contain. That avoids duplicates, and keeps the few [`DisjointPaths`]
//! of each turn short, because terminals are near. Row-major order keeps them nearest, but is
//! quadratic when pockets nest deeply. So whenever turns prove costly, some work goes to turns in
//! random order. These split the nests, as random pivots do in quicksort, and bound the total by
//! O(n log n).

use super::disjoint_paths::{Checkpoint, DisjointPaths, Role};
use super::junctions::JunctionGraph;
use super::pockets::Pockets;
use crate::contain::limits::{Limits, Stop};
use crate::contain::padded_grid::Vertex;
use crate::contain::reduction::Core;
use crate::support::random::Random;

/// The steps that a turn may take before the rest count as costly. A lower value starts random
/// turns sooner, which helps nested pockets and slows ordinary grids.
const CHEAP_TURN_STEPS: u64 = 128;

/// Random turns get the costly work so far, divided by this. A smaller divisor splits nests sooner,
/// but wastes more where there are none.
const RANDOM_WORK_DIVISOR: u64 = 2;

/// Adds to `found` the pockets that contain a junction and have at most `budget` walls.
pub(super) fn find(
    core: &Core,
    junctions: &JunctionGraph,
    budget: usize,
    found: &mut Pockets<'_>,
    limits: &mut Limits<'_>,
) -> Result<(), Stop> {
    let mut paths = DisjointPaths::new(&junctions.links, &junctions.vertices)?;
    core.entries.iter().for_each(|&entry| paths.set_role(entry, Role::Entry));
    let mut search = Search { core, junctions, budget, paths, cuts: Vec::new(), found, limits };
    let (mut random, mut costly_work, mut random_work) = (Random::new(0), 0, 0);
    for (done, &vertex) in junctions.vertices.iter().enumerate() {
        costly_work += search.take_turn(vertex)?.saturating_sub(CHEAP_TURN_STEPS);
        let waiting = &junctions.vertices[done..];
        while RANDOM_WORK_DIVISOR * random_work < costly_work {
            random_work += 1 + search.take_turn(waiting[random.below(waiting.len())])?;
        }
    }
    Ok(())
}

struct Search<'a, 'b, 'c> {
    core: &'a Core,
    junctions: &'a JunctionGraph,
    budget: usize,
    paths: DisjointPaths<'a>,
    /// A stack of cuts. A cut is the junctions that surround the pocket, one on each disjoint path.
    cuts: Vec<Vertex>,
    found: &'a mut Pockets<'b>,
    limits: &'a mut Limits<'c>,
}

impl Search<'_, '_, '_> {
    /// Lists the pockets around `vertex` and makes it a terminal. Returns the work that this took.
    fn take_turn(&mut self, vertex: Vertex) -> Result<u64, Stop> {
        if self.paths.role(vertex) != Role::Open {
            return Ok(0);
        }
        let before = self.limits.work();
        self.cuts.clear();
        if self.widen(vertex, 0)? {
            self.explore(0)?;
        }
        self.paths.roll_back(Checkpoint::default());
        self.paths.set_role(vertex, Role::Terminal);
        Ok(self.limits.work() - before)
    }

    /// Decides for each junction of the top cut, which begins at `start`, whether it is inside the
    /// pocket or a wall. If taking it in needs no more walls, it is inside; otherwise both are
    /// tried. Each recursive call has a larger cut, so the depth is at most the budget.
    fn explore(&mut self, start: usize) -> Result<(), Stop> {
        let end = self.cuts.len();
        while let Some(&vertex) =
            self.cuts[start..].iter().find(|&&vertex| self.paths.role(vertex) == Role::Open)
        {
            let checkpoint = self.paths.checkpoint();
            if self.widen(vertex, start)? {
                if self.cuts.len() - end == end - start {
                    self.cuts.drain(start..end);
                    continue;
                }
                self.explore(end)?;
                self.cuts.truncate(end);
            }
            self.paths.roll_back(checkpoint);
            self.paths.end_path_at(vertex)?;
        }
        self.record(start)
    }

    /// Adds `vertex` to the pocket and pushes the new cut. Returns false if that exceeds the
    /// budget.
    fn widen(&mut self, vertex: Vertex, start: usize) -> Result<bool, Stop> {
        let (checkpoint, end) = (self.paths.checkpoint(), self.cuts.len());
        let fits = self.paths.absorb(vertex, self.budget - (end - start))?;
        self.limits.spend(1 + std::mem::take(&mut self.paths.work))?;
        if fits {
            for index in start..end {
                let old = self.cuts[index];
                self.cuts.extend((self.paths.role(old) >= Role::Open).then_some(old));
            }
            for inside in self.paths.inside(checkpoint) {
                for next in self.junctions.links[inside as usize] {
                    if self.paths.role(next) >= Role::Open
                        && self.cuts[end..].iter().all(|&old| old != next)
                    {
                        self.cuts.push(next);
                    }
                }
            }
        }
        Ok(fits)
    }

    /// Records the pocket, unless one of its walls has a single neighbour outside. That wall would
    /// save more if it moved there.
    fn record(&mut self, start: usize) -> Result<(), Stop> {
        let (paths, walls) = (&self.paths, &self.cuts[start..]);
        let JunctionGraph { links, corridors, .. } = self.junctions;
        let is_outside = |&&vertex: &&Vertex| {
            paths.role(vertex) >= Role::Open && walls.iter().all(|&wall| wall != vertex)
        };
        let exits = |wall: Vertex| links[wall as usize].iter().filter(is_outside).count();
        if walls.iter().any(|&wall| paths.role(wall) != Role::Entry && exits(wall) < 2) {
            return Ok(());
        }
        let mut weight = 0;
        for vertex in paths.inside(Checkpoint::default()) {
            weight += self.core.weight(&[vertex]);
            for (cell, next) in
                self.core.stride.neighbours(vertex).into_iter().zip(links[vertex as usize])
            {
                // A corridor with both ends inside is counted from one of them.
                let is_counted = (paths.role(next) != Role::Inside) | (vertex < next);
                weight += corridors[cell as usize].weight * u32::from(is_counted);
            }
        }
        self.found.add(walls, paths.inside(Checkpoint::default()), weight)?;
        self.limits.spend(paths.checkpoint().inside)
    }
}
