//! The costs from a few far-apart cells to all others, which sharpen the estimate of a long batch.

use super::estimate::{LANDMARKS, LandmarkCosts};
use super::search::Search;
use super::terrain::Terrain;
use crate::support::memory;
use crate::{Control, Result};

/// Landmarks take 32 bytes a place, and are given up where that would pass a gibibyte.
const MAX_PLACES: usize = 1 << 25;

/// Places each landmark at the cell that is dearest to reach from those before it, in the region of
/// `origin`. `None` when memory is short.
pub(super) fn place(
    terrain: Terrain,
    origin: u32,
    control: &Control,
) -> Result<Option<Vec<LandmarkCosts>>> {
    let len = terrain.layout.len;
    let Some(Ok(mut table)) = (len <= MAX_PLACES).then(|| memory::zeroed::<LandmarkCosts>(len))
    else {
        return Ok(None);
    };
    let mut furthest = origin;
    for landmark in 0..LANDMARKS {
        let mut search = Search::new(terrain.layout)?;
        search.spread(terrain, &[furthest], f64::INFINITY, control)?;
        let mut dearest = 0.0;
        for (place, (costs, label)) in table.iter_mut().zip(&search.labels).enumerate() {
            let cost = label.cost() as f32;
            let earlier = costs.0[..landmark].iter();
            let nearest =
                earlier.fold(cost, |least, &cost| if cost < least { cost } else { least });
            costs.0[landmark] = cost;
            if nearest > dearest && nearest.is_finite() {
                (dearest, furthest) = (nearest, place as u32);
            }
        }
    }
    Ok(Some(table))
}
