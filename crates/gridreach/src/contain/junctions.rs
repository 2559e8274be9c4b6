//! The core as a graph. A *corridor* is a chain of cells that have two neighbours each and are no
//! entries. No pocket needs a wall in one, since that wall would do better one cell further on. So
//! corridors become edges, and the other cells, the *junctions*, become vertices.

use super::field::Field;
use super::terrain::{NONE, Spot};
use crate::Result;
use crate::support::memory;
use bytemuck_derive::Zeroable;

#[derive(Clone, Copy, Zeroable)]
pub(super) struct Corridor {
    pub ends: [Spot; 2],
    pub weight: u32,
    /// One of its cells, which stands for all.
    pub name: Spot,
}

pub(super) struct Junctions {
    /// In row-major order.
    pub spots: Vec<Spot>,
    /// By spot: the next junction on each side, if any.
    pub links: Vec<[Spot; 4]>,
    /// By spot: the corridor that the cell is part of, or zeros.
    pub corridors: Vec<Corridor>,
    /// Of all corridors.
    pub names: Vec<Spot>,
}

impl Junctions {
    pub fn new(field: &Field) -> Result<Self> {
        let len = field.weights.len();
        let (mut links, mut is_junction) =
            (memory::zeroed::<[Spot; 4]>(len)?, memory::filled(len, false)?);
        field.entries.iter().for_each(|&entry| is_junction[entry as usize] = true);
        let in_core = |spot: Spot| if field.weights[spot as usize] > 0 { spot } else { NONE };
        let mut spots = memory::with_capacity(field.core.len())?;
        for &spot in &field.core {
            let around = field.width.neighbours(spot).map(in_core);
            links[spot as usize] = around;
            is_junction[spot as usize] |= around.iter().filter(|&&next| next != NONE).count() > 2;
            spots.extend(is_junction[spot as usize].then_some(spot));
        }

        let (mut corridors, mut names) = (memory::zeroed::<Corridor>(len)?, Vec::new());
        let mut cells = Vec::new();
        for &start in &spots {
            for (side, name) in links[start as usize].into_iter().enumerate() {
                if name == NONE || is_junction[name as usize] {
                    continue;
                }
                let (mut before, mut spot) = (start, name);
                cells.clear();
                while !is_junction[spot as usize] {
                    memory::push(&mut cells, spot)?;
                    // Of its two neighbours, the other one.
                    (before, spot) = (
                        spot,
                        links[spot as usize].iter().fold(before, |other, next| other ^ next),
                    );
                }
                let corridor = Corridor { ends: [start, spot], weight: field.weight(&cells), name };
                cells.iter().for_each(|&cell| corridors[cell as usize] = corridor);
                memory::push(&mut names, name)?;
                links[start as usize][side] = spot;
                links[spot as usize] =
                    links[spot as usize].map(|next| if next == before { start } else { next });
            }
        }
        Ok(Self { spots, links, corridors, names })
    }
}
