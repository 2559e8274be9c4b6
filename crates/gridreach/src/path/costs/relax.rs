//! The inner loop of the search: the steps from a batch of cells that improve on their neighbours.
//!
//! Whether a step improves cannot be predicted, so nothing branches on it. One step at a time is
//! tried from all cells of the batch, in vectors, and leaves a bit for each cell. The cells differ,
//! and so do the places that they reach, so the labels can be set afterwards.

use super::cells::Store;
use super::entry::{BATCH, Batch, Found, Label, MAX_FOUND, MAX_STEPS, Way};
use super::terrain::Terrain;
use crate::Control;
use crate::support::bits::set_bits;
use crate::support::simd::dispatch;
use fearless_simd::{f64x4, i64x4, prelude::*};

const LANES: usize = 4;

/// Sets the labels that a step from `batch` lowers by more than `slack`, and lists those ways in
/// `found`. Returns how many there are.
#[inline(never)]
pub(super) fn relax(
    terrain: Terrain,
    labels: &mut [Label],
    slack: f64,
    batch: &mut Batch,
    found: &mut Found,
    control: &Control,
) -> usize {
    if batch.len == 0 {
        return 0;
    }
    match &terrain.cells.store {
        Store::Single(costs) => {
            dispatch!(control, simd => relax_in(simd, terrain, (costs, labels), slack, batch, found))
        }
        Store::Double(costs) => {
            dispatch!(control, simd => relax_in(simd, terrain, (costs, labels), slack, batch, found))
        }
    }
}

#[inline(always)]
fn relax_in<S: Simd, C: Copy + Into<f64>>(
    simd: S,
    Terrain { steps, .. }: Terrain,
    (costs, labels): (&[C], &mut [Label]),
    slack: f64,
    batch: &mut Batch,
    found: &mut Found,
) -> usize {
    let labels = &mut labels[..costs.len()];
    let (vectors, in_batch) =
        (batch.len.div_ceil(LANES).min(BATCH / LANES), u64::MAX >> (64 - batch.len));
    // The last vector is filled up with copies, whose bits are dropped.
    for spare in 0..LANES - 1 {
        batch.places[batch.len + spare] = batch.places[0];
    }
    let places = &batch.places.as_chunks::<LANES>().0[..vectors];
    let (so_far, left) =
        (batch.costs.as_chunks::<LANES>().0, batch.left.as_chunks_mut::<LANES>().0);
    for (left, places) in left.iter_mut().zip(places) {
        (gather(simd, costs, places.map(|place| place as usize)) * steps.left_weight)
            .store_slice(left);
    }

    let mut closed = [0; MAX_STEPS];
    let mut count = 0;
    for (step, onward) in steps.onward.iter().enumerate().take(MAX_STEPS) {
        let way = |place: u32| Way::onward(place, onward[place as usize % onward.len()]);
        let (factor, mut improving, mut walls) = (steps.factors[step], 0, 0);
        for vector in (0..vectors).rev() {
            let [a, b, c, d] = places[vector];
            let to = [way(a).place(), way(b).place(), way(c).place(), way(d).place()];
            let to = [to[0] as usize, to[1] as usize, to[2] as usize, to[3] as usize];
            let entered = gather(simd, costs, to);
            let known = [labels[to[0]], labels[to[1]], labels[to[2]], labels[to[3]]];
            let known = i64x4::from_slice(simd, bytemuck::cast_slice(&known));
            let known: f64x4<S> = (i64x4::splat(simd, Label::INFINITY_BITS) - known).bitcast();
            let sum = (entered + f64x4::from_slice(simd, &left[vector])) * factor
                + f64x4::from_slice(simd, &so_far[vector]);
            sum.store_slice(&mut batch.sums[vector * LANES..][..LANES]);
            improving = improving << LANES | (sum + slack).simd_lt(known).to_bitmask();
            walls = walls << LANES | entered.simd_eq(f64::INFINITY).to_bitmask();
        }
        closed[step] = walls;
        let blocked = set_bits(steps.needs[step].into())
            .fold(0, |bits, part| bits | closed[part % MAX_STEPS]);
        for cell in set_bits(improving & in_batch & !blocked) {
            let (cost, way) = (batch.sums[cell % BATCH], way(batch.places[cell % BATCH]));
            labels[way.place() as usize] = Label::new(cost);
            (found.costs[count % MAX_FOUND], found.ways[count % MAX_FOUND]) = (cost, way);
            count += 1;
        }
    }
    count
}

#[inline(always)]
fn gather<S: Simd, C: Copy + Into<f64>>(simd: S, costs: &[C], at: [usize; LANES]) -> f64x4<S> {
    let costs =
        [costs[at[0]].into(), costs[at[1]].into(), costs[at[2]].into(), costs[at[3]].into()];
    f64x4::from_slice(simd, &costs)
}
