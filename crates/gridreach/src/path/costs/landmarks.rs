//! The costs from a few far-apart cells to all others, which sharpen the estimate of a long batch.

use super::estimate::{LANDMARKS, LandmarkCosts};
use super::search::Search;
use super::terrain::Terrain;
use crate::support::memory;
use crate::{Control, Result};

/// Landmarks take 32 bytes a place, and are given up where that would pass a gibibyte.
const MAX_PLACES: usize = 1 << 25;

/// One place in this many is a candidate for a landmark. Fewer are quicker to try, and miss narrow
/// ends.
const CANDIDATE_PITCH: usize = 7;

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
    let candidates = (0..len).step_by(CANDIDATE_PITCH);
    let mut nearest = memory::filled(candidates.len(), f64::INFINITY)?;
    let mut search = Search::new(terrain.layout)?;
    let mut furthest = origin;
    for landmark in 0..LANDMARKS {
        search.spread(terrain, &[furthest], f64::INFINITY, control)?;
        for (costs, label) in table.iter_mut().zip(&search.labels) {
            costs.0[landmark] = label.cost() as f32;
        }
        let mut dearest = 0.0;
        for (place, nearest) in candidates.clone().zip(&mut nearest) {
            *nearest = search.labels[place].cost().min(*nearest);
            if *nearest > dearest && nearest.is_finite() {
                (dearest, furthest) = (*nearest, place as u32);
            }
        }
    }
    Ok(Some(table))
}
