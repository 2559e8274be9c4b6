//! The steps from a cell to its neighbours: where each leads, how long it is and what it needs.

use super::layout::{Layout, SIDE};
use super::options::{CostOptions, CostRule};
use crate::Result;

/// Room for the 26 steps of a volume.
pub(super) const MAX_STEPS: usize = 32;

pub(super) struct Step {
    /// How far it goes in planes, rows and columns.
    pub vector: [isize; 3],
    /// How far it goes in rows and columns of the sheet.
    pub shift: [isize; 2],
    /// What it adds to a place.
    pub offset: isize,
    pub length: f64,
    /// It costs `factor * (left_weight * the cell left + the cell entered)`.
    pub factor: f64,
    /// The offsets of the cells that it passes, which must be open too.
    pub needs: Vec<isize>,
    /// The cells of a tile from which it leaves the tile or the plane, and the same by where it leads.
    pub leaving: u64,
    pub exits: Vec<Exit>,
}

/// The cells of a tile from which a step leads into one other tile.
pub(super) struct Exit {
    pub cells: u64,
    /// What to add to the number of the tile.
    pub tile_offset: isize,
    /// Rotating the bit of a cell left by this gives the bit of the cell that it reaches.
    pub rotation: u32,
}

pub(super) struct Steps {
    /// The steps along one axis come first, then those along two, then three.
    pub all: Vec<Step>,
    pub left_weight: f64,
    /// The size of a cell along each axis.
    pub sizes: [f64; 3],
    /// The factors of a step down, across and diagonally within a plane.
    pub plane_factors: [f64; 3],
    pub has_diagonals: bool,
    pub cuts_corners: bool,
}

impl Steps {
    pub fn new(layout: &Layout, options: &CostOptions) -> Result<Self> {
        let shape = layout.shape;
        let (lattice, sizes) = (options.neighbours.on(shape)?, options.spacing.on(shape)?);
        let left_weight = match options.rule {
            CostRule::Mean => 1.0,
            CostRule::Enter => 0.0,
        };
        let factor = |moves| length(sizes, moves) / (1.0 + left_weight);
        let sides = [shape.planes(), shape.rows(), shape.cols()];
        let fits = |vector: &[isize; 3]| (0..3).all(|axis| vector[axis] == 0 || sides[axis] > 1);
        let mut vectors: Vec<_> = lattice.steps().filter(fits).collect();
        vectors.sort_by_key(|vector| vector.iter().filter(|&&along| along != 0).count());

        let shift = |[plane, row, col]: [isize; 3]| [plane * layout.plane_rows as isize + row, col];
        let offset = |vector| shift(vector)[0] * layout.pitch as isize + shift(vector)[1];
        let step = |&vector: &[isize; 3]| {
            let is_passed = |part: &[isize; 3]| {
                *part != vector && (0..3).all(|axis| part[axis] == 0 || part[axis] == vector[axis])
            };
            let passed = vectors.iter().copied().filter(is_passed);
            let mut exits = exits(layout, shift(vector));
            exits.retain(|exit| exit.tile_offset != 0 || vector[0] != 0);
            let moves = vector.map(|along| along != 0);
            Step {
                vector,
                shift: shift(vector),
                offset: offset(vector),
                length: length(sizes, moves),
                factor: factor(moves),
                needs: if options.cuts_corners { Vec::new() } else { passed.map(offset).collect() },
                leaving: exits.iter().fold(0, |cells, exit| cells | exit.cells),
                exits,
            }
        };
        Ok(Self {
            all: vectors.iter().map(step).collect(),
            left_weight,
            sizes,
            plane_factors: [[false, true, false], [false, false, true], [false, true, true]]
                .map(factor),
            has_diagonals: lattice.max_axes > 1,
            cuts_corners: options.cuts_corners,
        })
    }

    /// Whether a way costs the same in both directions.
    pub fn is_symmetric(&self) -> bool {
        self.left_weight == 1.0
    }

    /// The `r` for which every way costs `r * (its last cell - its first cell)` more than the same way
    /// backwards, if there is one.
    pub fn reversal(&self) -> Option<f64> {
        let shortest = self.shortest();
        match self.is_symmetric() {
            true => Some(0.0),
            false => self.all.iter().all(|step| step.length == shortest).then_some(shortest),
        }
    }

    pub fn shortest(&self) -> f64 {
        self.all.iter().map(|step| step.length).reduce(f64::min).unwrap_or(0.0)
    }
}

/// Sorts the cells of a tile by the tile that `shift` takes them to, their own included.
fn exits(layout: &Layout, shift: [isize; 2]) -> Vec<Exit> {
    let (side, mut exits) = (SIDE as isize, Vec::<Exit>::new());
    for bit in 0..side * side {
        let (row, col) = (bit / side + shift[0], bit % side + shift[1]);
        let tile_offset = row.div_euclid(side) * layout.across() as isize + col.div_euclid(side);
        let reached = row.rem_euclid(side) * side + col.rem_euclid(side);
        let rotation = (reached - bit).rem_euclid(side * side) as u32;
        match exits.iter_mut().find(|it| (it.tile_offset, it.rotation) == (tile_offset, rotation)) {
            Some(exit) => exit.cells |= 1 << bit,
            None => exits.push(Exit { cells: 1 << bit, tile_offset, rotation }),
        }
    }
    exits
}

/// The length of a step along the axes that `moves` marks.
pub(super) fn length(sizes: [f64; 3], moves: [bool; 3]) -> f64 {
    (0..3).filter(|&axis| moves[axis]).map(|axis| sizes[axis].powi(2)).sum::<f64>().sqrt()
}
