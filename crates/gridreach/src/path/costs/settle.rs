//! Lowers the labels of one tile until no step within it improves any.
//!
//! A *pass* sweeps down the rows and up again, and lowers each row from the one before it, eight
//! cells at once. Diagonal steps are part of it. The tile is then transposed, and a second pass takes
//! the steps along the rows. A way needs one pass for each of its turns, and nothing branches on a
//! single cell.

use super::cells::MAX_COST;
use super::label::{self, Label};
use super::layout::SIDE;
use super::steps::Steps;
use super::terrain::Terrain;
use fearless_simd::{f64x2, f64x4, f64x8, prelude::*, u64x8};

type Row<S> = f64x8<S>;

#[derive(bytemuck_derive::Zeroable)]
#[repr(align(64))]
struct Tile([[f64; SIDE]; SIDE]);

/// The rows between which the steps of a pass go, in turn. The two sweeps alternate, so that the
/// processor can work on both at once.
const MOVES: [(usize, usize); 2 * (SIDE - 1)] = {
    let (mut moves, mut row) = ([(0, 0); 2 * (SIDE - 1)], 0);
    while row < SIDE - 1 {
        (moves[2 * row], moves[2 * row + 1]) = ((row, row + 1), (SIDE - 1 - row, SIDE - 2 - row));
        row += 1;
    }
    moves
};

/// What it costs to enter each cell of a row in each of the [`MOVES`]: straight, from the west and
/// from the east.
#[derive(bytemuck_derive::Zeroable)]
#[repr(align(64))]
struct StepCosts([[[f64; SIDE]; MOVES.len()]; 3]);

/// Room for the tile that is being settled. Everything is held twice, the second time transposed.
#[derive(bytemuck_derive::Zeroable)]
pub(super) struct Settler {
    labels: [Tile; 2],
    cell_costs: [Tile; 2],
    step_costs: [StepCosts; 2],
}

impl Settler {
    /// Settles the tile whose first cell is at `first`. Returns the cells whose labels fell.
    #[inline(always)]
    pub fn settle<S: Simd, const DIAGONALS: bool>(
        &mut self,
        simd: S,
        terrain: Terrain,
        labels: &mut [Label],
        first: usize,
    ) -> u64 {
        let pitch = terrain.layout.pitch;
        for row in 0..SIDE {
            let place = first + row * pitch;
            self.cell_costs[0].0[row] = terrain.cells.load(place);
            self.labels[0].0[row] = label::load(labels, place);
        }
        transpose(simd, &mut self.cell_costs, 0);
        let [down, across] = &mut self.step_costs;
        price::<S, DIAGONALS>(simd, terrain.steps, 0, &self.cell_costs[0], down);
        price::<S, false>(simd, terrain.steps, 1, &self.cell_costs[1], across);

        let mut is_first = true;
        loop {
            let has_changed = pass::<S, DIAGONALS>(simd, &mut self.labels[0], down);
            if !has_changed && !is_first {
                break;
            }
            is_first = false;
            transpose(simd, &mut self.labels, 0);
            // A pass of straight steps leaves nothing to do along its own axis. One with diagonals may.
            if pass::<S, false>(simd, &mut self.labels[1], across) {
                transpose(simd, &mut self.labels, 1);
            } else if !(DIAGONALS && has_changed) {
                break;
            }
        }

        let mut lowered = 0;
        for row in 0..SIDE {
            let (place, settled) = (first + row * pitch, &self.labels[0].0[row]);
            let before = Row::from_slice(simd, &label::load::<SIDE>(labels, place));
            lowered |= Row::from_slice(simd, settled).simd_lt(before).to_bitmask() << (row * SIDE);
            label::store(settled, labels, place);
        }
        lowered
    }

    /// The labels and the costs of four cells of the settled tile, from the cell `4 * group` on.
    #[inline(always)]
    pub fn four_cells(&self, group: usize) -> [&[f64; 4]; 2] {
        [&self.labels[0], &self.cell_costs[0]]
            .map(|tile| &tile.0.as_flattened().as_chunks().0[group])
    }
}

/// Finds the costs of the steps along `axis`, from cell costs whose rows lie across that axis.
#[inline(always)]
fn price<S: Simd, const DIAGONALS: bool>(
    simd: S,
    steps: &Steps,
    axis: usize,
    Tile(costs): &Tile,
    StepCosts([straight, from_west, from_east]): &mut StepCosts,
) {
    let (closed, zero) = (Row::splat(simd, f64::INFINITY), Row::splat(simd, 0.0));
    let (left_weight, [straight_factor, diagonal_factor]) =
        (steps.left_weight, [axis, 2].map(|it| steps.plane_factors[it]));
    let cuts_corners = steps.cuts_corners;
    for (index, &(from, to)) in MOVES.iter().enumerate() {
        let (from, to) = (Row::from_slice(simd, &costs[from]), Row::from_slice(simd, &costs[to]));
        // Capped, because a closed cell with a weight of zero would give NaN.
        let left = from.min(MAX_COST) * left_weight;
        ((to + left) * straight_factor).store_slice(&mut straight[index]);
        if DIAGONALS {
            let mut west = (to + west_of(left, zero)) * diagonal_factor;
            let mut east = (to + east_of(left, zero)) * diagonal_factor;
            if !cuts_corners {
                west = from.max(west_of(to, zero)).simd_eq(closed).select(closed, west);
                east = from.max(east_of(to, zero)).simd_eq(closed).select(closed, east);
            }
            west.store_slice(&mut from_west[index]);
            east.store_slice(&mut from_east[index]);
        }
    }
}

/// Makes all the [`MOVES`]. True if a label fell.
#[inline(always)]
fn pass<S: Simd, const DIAGONALS: bool>(
    simd: S,
    Tile(labels): &mut Tile,
    StepCosts([straight, from_west, from_east]): &StepCosts,
) -> bool {
    let unreached = Row::splat(simd, f64::INFINITY);
    let mut rows = [unreached; SIDE];
    for (row, labels) in rows.iter_mut().zip(&*labels) {
        *row = Row::from_slice(simd, labels);
    }
    // Written out, so that the rows stay in registers.
    macro_rules! make_moves {
        ($($index:literal)*) => {$(
            let (from, to) = MOVES[$index];
            rows[to] = rows[to].min(rows[from] + Row::from_slice(simd, &straight[$index]));
            if DIAGONALS {
                let west = west_of(rows[from], unreached) + Row::from_slice(simd, &from_west[$index]);
                let east = east_of(rows[from], unreached) + Row::from_slice(simd, &from_east[$index]);
                rows[to] = rows[to].min(west.min(east));
            }
        )*};
    }
    make_moves!(0 1 2 3 4 5 6 7 8 9 10 11 12 13);
    let mut changed_bits = u64x8::splat(simd, 0);
    for (row, labels) in rows.into_iter().zip(labels) {
        changed_bits |=
            row.bitcast::<u64x8<S>>() ^ Row::from_slice(simd, labels).bitcast::<u64x8<S>>();
        row.store_slice(labels);
    }
    !changed_bits.simd_eq(0).all_true()
}

/// Each cell's western neighbour, and `edge` for the first cell.
#[inline(always)]
fn west_of<S: Simd>(row: Row<S>, edge: Row<S>) -> Row<S> {
    edge.slide::<{ SIDE - 1 }>(row)
}

/// Each cell's eastern neighbour, and `edge` for the last cell.
#[inline(always)]
fn east_of<S: Simd>(row: Row<S>, edge: Row<S>) -> Row<S> {
    row.slide::<1>(edge)
}

/// Makes the other of two tiles the mirror image of tile `from`.
#[inline(always)]
fn transpose<S: Simd>(simd: S, [first, second]: &mut [Tile; 2], from: usize) {
    let (Tile(tile), Tile(mirrored)) = if from == 0 { (first, second) } else { (second, first) };
    for col in [0, 2, 4, 6] {
        for row in [0, 4] {
            // Two squares of 2 by 2 cells, side by side, are mirrored at once.
            let upper = two_pairs(simd, &tile[row][col..], &tile[row + 2][col..]);
            let lower = two_pairs(simd, &tile[row + 1][col..], &tile[row + 3][col..]);
            for side in 0..2 {
                let cells = [upper[side], lower[side], upper[side + 2], lower[side + 2]];
                f64x4::from_slice(simd, &cells)
                    .store_slice(&mut mirrored[col + side][row..row + 4]);
            }
        }
    }
}

/// The first two cells of each slice.
#[inline(always)]
fn two_pairs<S: Simd>(simd: S, first: &[f64], second: &[f64]) -> [f64; 4] {
    f64x2::from_slice(simd, &first[..2]).combine(f64x2::from_slice(simd, &second[..2])).to_array()
}
