//! An upper bound that discards sets of walls which cannot be part of a better answer.
//!
//! Each pocket's weight is divided evenly among its walls, and a vertex's *share* is its own weight
//! plus what it gets from its pockets. An answer saves no more than the sum of its walls' shares.
//! So a partial answer can save at most its own shares, plus the highest shares on the grid for the
//! walls that are still to come.

use super::pocket_index::PocketIndex;
use super::pockets::Pocket;
use crate::contain::limits::{Limits, Stop};
use crate::contain::padded_grid::Vertex;
use crate::support::memory;
use std::cmp::Reverse;

/// Shares are fixed-point numbers with this many parts to a cell, rounded up. Twelve divides evenly
/// among two, three or four walls, which are the usual cases.
const PARTS: u64 = 12;

/// From this many walls on, there are so many clusters that the slower but tighter
/// [`share_by_sides`] saves more time than it takes.
const MIN_WALLS_FOR_SIDES: usize = 4;

pub(super) struct UpperBound {
    /// Each vertex's share, in [`PARTS`] of a cell.
    shares: Vec<u64>,
    /// `highest[k]` is the sum of the `k` highest shares.
    highest: Vec<u64>,
}

impl UpperBound {
    pub fn new(
        index: &PocketIndex<'_>,
        budget: usize,
        limits: &mut Limits<'_>,
    ) -> Result<Self, Stop> {
        let (mut shares, mut highest) =
            (memory::zeroed(index.core.weights.len())?, vec![0; budget + 1]);
        for &vertex in &index.core.vertices {
            limits.spend(1 + index.with_wall(vertex).len())?;
            let of_pockets = match budget {
                ..MIN_WALLS_FOR_SIDES => {
                    index.with_wall(vertex).map(|pocket| share(index, pocket)).sum()
                }
                _ => share_by_sides(index, vertex),
            };
            let share = of_pockets + PARTS * u64::from(index.core.weight(&[vertex]));
            shares[vertex as usize] = share;
            if share > highest[budget] {
                highest[budget] = share;
                highest[1..].sort_unstable_by_key(|&share| Reverse(share));
            }
        }
        (1..=budget).for_each(|count| highest[count] += highest[count - 1]);
        Ok(Self { shares, highest })
    }

    /// Whether every answer that includes `walls` saves at most `cells_saved`.
    #[inline]
    pub fn rules_out(&self, walls: &[Vertex], cells_saved: u32) -> bool {
        let own: u64 = walls.iter().map(|&wall| self.shares[wall as usize]).sum();
        (own + self.highest[self.highest.len() - 1 - walls.len()]) / PARTS <= cells_saved.into()
    }
}

/// The part of a pocket's weight that goes to each of its walls.
#[inline]
fn share(index: &PocketIndex<'_>, pocket: Pocket) -> u64 {
    u64::from(pocket.weight)
        * u64::from((PARTS as u32).div_ceil(index.pockets.walls(pocket).len() as u32))
}

/// A tighter share. In any one answer, each side of a wall touches at most one pocket, and one side
/// faces the spread. So only the best pocket on each of the best three sides counts.
fn share_by_sides(index: &PocketIndex<'_>, wall: Vertex) -> u64 {
    let mut sides = [0; 4];
    for pocket in index.with_wall(wall) {
        let touches =
            index.core.stride.neighbours(wall).map(|next| index.pockets.contains(pocket, next));
        let ways =
            index.pockets.walls(pocket).len() * touches.iter().filter(|&&touch| touch).count();
        let share = (PARTS * u64::from(pocket.weight)).div_ceil(ways as u64);
        for (side, touch) in sides.iter_mut().zip(touches) {
            *side = if touch { share.max(*side) } else { *side };
        }
    }
    sides.iter().sum::<u64>() - sides.into_iter().min().unwrap_or(0)
}
