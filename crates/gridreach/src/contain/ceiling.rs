//! Tells which sets of walls cannot be part of a better answer. Each pocket's weight is shared out
//! evenly among its walls; an answer is then worth no more than the shares that its walls can have.

use super::effort::{Effort, Stop};
use super::index::Index;
use super::pockets::Pocket;
use super::terrain::Spot;
use crate::support::memory;
use std::cmp::Reverse;

/// Shares are rounded up to a whole number of these parts of a cell.
const PARTS: u64 = 12;

/// From this many walls on, clusters are so many that the tighter share pays.
const MIN_WALLS_FOR_SIDES: usize = 4;

pub(super) struct Ceiling {
    /// By spot, in parts.
    shares: Vec<u64>,
    /// The sums of the highest 0, 1, 2, ... shares.
    highest: Vec<u64>,
}

impl Ceiling {
    pub fn new(index: &Index<'_>, budget: usize, effort: &mut Effort<'_>) -> Result<Self, Stop> {
        let (mut shares, mut highest) =
            (memory::zeroed(index.field.weights.len())?, vec![0; budget + 1]);
        for &spot in &index.field.core {
            effort.spend(1 + index.at(spot).len())?;
            let of_pockets = match budget {
                ..MIN_WALLS_FOR_SIDES => index.at(spot).map(|pocket| share(index, pocket)).sum(),
                _ => share_by_sides(index, spot),
            };
            let share = of_pockets + PARTS * u64::from(index.field.weight(&[spot]));
            shares[spot as usize] = share;
            if share > highest[budget] {
                highest[budget] = share;
                highest[1..].sort_unstable_by_key(|&share| Reverse(share));
            }
        }
        (1..=budget).for_each(|count| highest[count] += highest[count - 1]);
        Ok(Self { shares, highest })
    }

    /// Whether no answer with these walls is worth more than `worth`.
    #[inline]
    pub fn rules_out(&self, walls: &[Spot], worth: u32) -> bool {
        let own: u64 = walls.iter().map(|&wall| self.shares[wall as usize]).sum();
        (own + self.highest[self.highest.len() - 1 - walls.len()]) / PARTS <= worth.into()
    }
}

#[inline]
fn share(index: &Index<'_>, pocket: Pocket) -> u64 {
    u64::from(pocket.weight)
        * u64::from((PARTS as u32).div_ceil(index.pockets.walls(pocket).len() as u32))
}

/// A wall has one pocket at most on each side, and none on the side of the spread.
fn share_by_sides(index: &Index<'_>, wall: Spot) -> u64 {
    let mut sides = [0; 4];
    for pocket in index.at(wall) {
        let touches =
            index.field.width.neighbours(wall).map(|next| index.pockets.holds(pocket, next));
        let ways =
            index.pockets.walls(pocket).len() * touches.iter().filter(|&&touch| touch).count();
        let share = (PARTS * u64::from(pocket.weight)).div_ceil(ways as u64);
        for (side, touch) in sides.iter_mut().zip(touches) {
            *side = if touch { share.max(*side) } else { *side };
        }
    }
    sides.iter().sum::<u64>() - sides.into_iter().min().unwrap_or(0)
}
