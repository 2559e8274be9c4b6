//! The search for many walls, which may be stopped at any time. It runs in rounds, each with
//! several times the work of the one before. A round tightens the bound from the [`Relaxation`]. It
//! then improves the best placement by large neighbourhood search: it removes a few walls, and
//! places them again with the exact search. Last, it tries the exact search on all the walls, which
//! proves the answer if it finishes.

use super::exact::{self, MAX_WALLS};
use super::limits::{Limits, finished};
use super::padded_grid::{PaddedGrid, Placement, Vertex};
use super::reduction::Core;
use super::relaxation::Relaxation;
use crate::Result;
use crate::support::random::Random;

/// The work that the first round may spend on a proof, for each cell. More proves easy grids in
/// fewer rounds, but delays the first good answer on hard ones.
const FIRST_WORK_PER_CELL: u64 = 64;

/// The factor by which work grows each round. At 4, the failed attempts together cost at most a
/// third of the last round's allowance. A larger factor repeats less, but moves walls less often.
const GROWTH: u64 = 4;

/// Moving walls gets the work of the attempt at a proof, divided by this. A smaller divisor gives
/// better early answers and later proofs.
const MOVE_WORK_DIVISOR: u64 = 2;

/// The most walls moved at once in the first round; each round allows one more. Larger moves escape
/// more local optima, but each further wall makes a move several times as slow.
const FIRST_MOST_MOVED: usize = 3;

/// How often a move starts from the relaxation's cut with too many walls instead of the best
/// placement. Such restarts find different answers, at the expense of refining the best one.
const RESTART_CHANCE: f64 = 0.15;

/// Returns the best placement of `count` walls found in time, and a lower bound on the cells that
/// the spread reaches under any placement.
pub(super) fn search(
    grid: &PaddedGrid,
    count: usize,
    limits: &mut Limits<'_>,
) -> Result<(Placement, usize)> {
    let core = Core::new(grid, &[], limits)?;
    let mut relaxation = Relaxation::new(&core, count);
    let best = grid.evaluate(core.heaviest_first()?[..count].to_vec())?;
    let mut search = Search { grid, count, best, random: Random::new(0), limits };
    let (mut work, mut is_tight) = (FIRST_WORK_PER_CELL * grid.kinds.len() as u64, false);
    for most_moved in FIRST_MOST_MOVED.. {
        if !is_tight {
            search.limits.allow(work);
            is_tight = finished(relaxation.tighten(&core, count, search.limits))?;
            search.fill(&relaxation.under.walls, work)?;
        }
        let goal = search.limits.work().saturating_add(work / MOVE_WORK_DIVISOR);
        while search.limits.work() < goal && search.may_improve(&relaxation) {
            search.move_walls(
                &relaxation.over.walls,
                most_moved.min(MAX_WALLS),
                work / MOVE_WORK_DIVISOR,
            )?;
        }
        if search.may_improve(&relaxation) && search.attempt(&[], count, work)?.1 {
            relaxation.least_reached = search.best.reached;
        }
        if !search.may_improve(&relaxation) {
            break;
        }
        work = work.saturating_mul(GROWTH);
    }
    Ok((search.best, relaxation.least_reached))
}

struct Search<'a, 'b> {
    grid: &'a PaddedGrid,
    count: usize,
    best: Placement,
    random: Random,
    limits: &'a mut Limits<'b>,
}

impl Search<'_, '_> {
    /// Whether the bound leaves room for a better placement, and there is time to look for it.
    fn may_improve(&self, relaxation: &Relaxation) -> bool {
        self.best.reached > relaxation.least_reached && !self.limits.is_out_of_time()
    }

    /// Adds walls to `kept` until there are `count`. Returns them, and whether the exact search
    /// finished.
    fn attempt(&mut self, kept: &[Vertex], count: usize, work: u64) -> Result<(Vec<Vertex>, bool)> {
        self.limits.control.check()?;
        self.limits.allow(work);
        let is_whole = count == self.count;
        // A placement that ties with the best replaces it, since it leads to different moves.
        let to_beat =
            if is_whole { self.best.reached + usize::from(!kept.is_empty()) } else { usize::MAX };
        let (placement, proved) = exact::extend(self.grid, kept, count, to_beat, self.limits)?;
        if is_whole && placement.reached <= self.best.reached {
            self.best.clone_from(&placement);
        }
        Ok((placement.walls, proved))
    }

    /// Adds the missing walls greedily, a few at a time. When `work` or the time runs out, adds the
    /// rest at once.
    fn fill(&mut self, walls: &[Vertex], work: u64) -> Result<()> {
        let (mut walls, goal) = (walls.to_vec(), self.limits.work().saturating_add(work));
        while walls.len() + FIRST_MOST_MOVED < self.count
            && self.limits.work() < goal
            && !self.limits.is_out_of_time()
        {
            walls = self.attempt(&walls, walls.len() + FIRST_MOST_MOVED, work)?.0;
        }
        self.attempt(&walls, self.count, work).map(drop)
    }

    /// Removes some walls, either close together or at random, and places them again.
    fn move_walls(&mut self, too_many: &[Vertex], most_moved: usize, work: u64) -> Result<()> {
        let mut walls = if self.random.chance(RESTART_CHANCE) {
            too_many.to_vec()
        } else {
            self.best.walls.clone()
        };
        self.random.shuffle(&mut walls);
        if self.random.chance(0.5) {
            let centre = self.grid.cell(walls[0]);
            walls.sort_by_key(|&wall| {
                let cell = self.grid.cell(wall);
                cell.row.abs_diff(centre.row) + cell.col.abs_diff(centre.col)
            });
        }
        let kept = self.count - self.random.between(2, most_moved.min(self.count - 1));
        self.attempt(&walls[walls.len() - kept..], self.count, work).map(drop)
    }
}
