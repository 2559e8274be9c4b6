//! One attempt at the exact search, from start to end or until its effort is spent.

use super::clusters;
use super::effort::{Effort, Stop, finished};
use super::field::Field;
use super::index::Index;
use super::junctions::Junctions;
use super::packing;
use super::pockets::Pockets;
use super::separators::{self, MAX_WALLS};
use super::terrain::{Plan, Spot, Terrain};
use crate::Result;
use crate::support::memory;

/// The walls that keep the most cells from the spread, of those seen so far.
pub(super) struct Best {
    /// Those cells, the walls' own included.
    pub worth: u32,
    walls: Vec<Spot>,
}

impl Best {
    #[inline]
    pub fn offer(&mut self, worth: u32, walls: &[Spot]) {
        if worth > self.worth {
            self.worth = worth;
            walls.clone_into(&mut self.walls);
        }
    }
}

/// Adds walls to `kept` until there are `count`, which is fewer than the entries. The flag says
/// that no other addition lets the spread reach fewer cells than both the plan and `to_beat`.
pub(super) fn extend(
    terrain: &Terrain,
    kept: &[Spot],
    count: usize,
    to_beat: usize,
    effort: &mut Effort<'_>,
) -> Result<(Plan, bool)> {
    let (field, budget) = (Field::new(terrain, kept, effort)?, count - kept.len());
    let mut best = Best { worth: field.reached.saturating_sub(to_beat) as u32, walls: Vec::new() };
    let mut proved = budget <= 1;
    if (2..=MAX_WALLS).contains(&budget) {
        proved = finished(search(&field, budget, &mut best, effort))?;
    }

    let mut walls = memory::with_capacity(count)?;
    walls.extend(kept.iter().chain(&best.walls));
    if walls.len() < count {
        let field =
            if best.walls.is_empty() { field } else { Field::new(terrain, &walls, effort)? };
        walls.extend(&field.by_weight()?[..count - walls.len()]);
    }
    effort.note(terrain.ground.len());
    Ok((terrain.plan(walls)?, proved))
}

fn search(
    field: &Field,
    budget: usize,
    best: &mut Best,
    effort: &mut Effort<'_>,
) -> Result<(), Stop> {
    let lone = field.by_weight()?;
    best.offer(field.weight(&lone[..budget]), &lone[..budget]);
    let junctions = Junctions::new(field)?;
    effort.spend(field.core.len())?;
    let mut pockets = Pockets::new(field, &junctions)?;
    let listed = separators::find(field, &junctions, budget, &mut pockets, effort);
    for &pocket in &pockets.list {
        let walls = pockets.walls(pocket);
        best.offer(pocket.weight + field.weight(walls), walls);
    }
    listed?;
    let index = Index::new(field, &pockets)?;
    let shelves = clusters::list(&index, lone, budget, best, effort)?;
    packing::pack(&index, &shelves, best, effort)
}
