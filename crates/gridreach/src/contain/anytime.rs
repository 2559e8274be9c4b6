//! The search for many walls, which may be stopped at any time. Each round has several times the
//! work of the one before. It tightens the bound, improves the best plan by taking a few walls down
//! and placing them anew with the exact search, and then attempts the whole proof.

use super::effort::{Effort, finished};
use super::exact;
use super::field::Field;
use super::relaxation::Relaxation;
use super::separators::MAX_WALLS;
use super::terrain::{Plan, Spot, Terrain};
use crate::Result;
use crate::support::random::Random;

/// The work of the first round's attempt at a proof, for each cell.
const FIRST_WORK_PER_CELL: u64 = 64;

/// How the work grows. Failed attempts then cost a third of the one that succeeds, at most.
const GROWTH: u64 = 4;

/// Improving gets this many times less work than the attempt at a proof.
const IMPROVING_DIVISOR: u64 = 2;

/// The walls moved at once in the first round; each round allows one more.
const FIRST_MOST_MOVED: usize = 3;

/// How often a move starts from the cut that has too many walls, and not from the best plan.
const FRESH_START_CHANCE: f64 = 0.15;

/// The best plan of `count` walls found in time, and how many cells any plan must leave reached.
pub(super) fn search(
    terrain: &Terrain,
    count: usize,
    effort: &mut Effort<'_>,
) -> Result<(Plan, usize)> {
    let field = Field::new(terrain, &[], effort)?;
    let mut relaxation = Relaxation::new(&field, count);
    let best = terrain.plan(field.by_weight()?[..count].to_vec())?;
    let mut search = Search { terrain, count, best, random: Random::new(0), effort };
    let (mut work, mut is_tight) = (FIRST_WORK_PER_CELL * terrain.ground.len() as u64, false);
    for most_moved in FIRST_MOST_MOVED.. {
        if !is_tight {
            search.effort.allow(work);
            is_tight = finished(relaxation.tighten(&field, count, search.effort))?;
            search.fill(&relaxation.under.walls, work)?;
        }
        let goal = search.effort.work().saturating_add(work / IMPROVING_DIVISOR);
        while search.effort.work() < goal && search.may_gain(&relaxation) {
            search.move_walls(
                &relaxation.over.walls,
                most_moved.min(MAX_WALLS),
                work / IMPROVING_DIVISOR,
            )?;
        }
        if search.may_gain(&relaxation) && search.attempt(&[], count, work)?.1 {
            relaxation.least_reached = search.best.reached;
        }
        if !search.may_gain(&relaxation) {
            break;
        }
        work = work.saturating_mul(GROWTH);
    }
    Ok((search.best, relaxation.least_reached))
}

struct Search<'a, 'b> {
    terrain: &'a Terrain,
    count: usize,
    best: Plan,
    random: Random,
    effort: &'a mut Effort<'b>,
}

impl Search<'_, '_> {
    fn may_gain(&self, relaxation: &Relaxation) -> bool {
        self.best.reached > relaxation.least_reached && !self.effort.is_late()
    }

    /// Extends `kept` to `count` walls. Returns them, and whether the exact search came to its end.
    fn attempt(&mut self, kept: &[Spot], count: usize, work: u64) -> Result<(Vec<Spot>, bool)> {
        self.effort.control.check()?;
        self.effort.allow(work);
        let is_whole = count == self.count;
        // A plan that only equals the best is taken too, since it opens other moves.
        let to_beat =
            if is_whole { self.best.reached + usize::from(!kept.is_empty()) } else { usize::MAX };
        let (plan, proved) = exact::extend(self.terrain, kept, count, to_beat, self.effort)?;
        if is_whole && plan.reached <= self.best.reached {
            self.best.clone_from(&plan);
        }
        Ok((plan.walls, proved))
    }

    /// Completes `walls` a few at a time, and all at once when `work` or the time runs out.
    fn fill(&mut self, walls: &[Spot], work: u64) -> Result<()> {
        let (mut walls, goal) = (walls.to_vec(), self.effort.work().saturating_add(work));
        while walls.len() + FIRST_MOST_MOVED < self.count
            && self.effort.work() < goal
            && !self.effort.is_late()
        {
            walls = self.attempt(&walls, walls.len() + FIRST_MOST_MOVED, work)?.0;
        }
        self.attempt(&walls, self.count, work).map(drop)
    }

    /// Takes down some walls, either near one another or anywhere, and places them anew.
    fn move_walls(&mut self, too_many: &[Spot], most_moved: usize, work: u64) -> Result<()> {
        let mut walls = if self.random.chance(FRESH_START_CHANCE) {
            too_many.to_vec()
        } else {
            self.best.walls.clone()
        };
        self.random.shuffle(&mut walls);
        if self.random.chance(0.5) {
            let centre = self.terrain.cell(walls[0]);
            walls.sort_by_key(|&wall| {
                let cell = self.terrain.cell(wall);
                cell.row.abs_diff(centre.row) + cell.col.abs_diff(centre.col)
            });
        }
        let kept = self.count - self.random.between(2, most_moved.min(self.count - 1));
        self.attempt(&walls[walls.len() - kept..], self.count, work).map(drop)
    }
}
