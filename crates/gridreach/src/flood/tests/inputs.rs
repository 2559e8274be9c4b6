//! Random terrains in every type.

use crate::support::random::Random;
use crate::testing::{any_noise, neighbour_indices};
use crate::{AnyMask, Grid, Mask, Neighbours, Samples, Shape, Value, Volume, VolumeMask};

/// Whole heights from -60 to 60: noise, plateaus or a checkerboard.
pub(crate) fn heights(random: &mut Random, rows: usize, cols: usize) -> Vec<i8> {
    let (kinds, grain) = ([1, 2, 4, 12][random.below(4)], [1, 1, 2, 4][random.below(4)]);
    let grains: Vec<i8> = (0..rows * cols).map(|_| (random.below(kinds) as i8 - 6) * 5).collect();
    let relief = if random.chance(0.2) { 30 } else { 0 };
    let height = |row: usize, col: usize| {
        grains[row / grain * cols + col / grain] + (row + col) as i8 % 2 * relief
    };
    (0..rows * cols).map(|index| height(index / cols, index % cols)).collect()
}

/// The same heights in any of the ten types, and the number added to them for it.
pub(crate) fn retyped(random: &mut Random, heights: &[i8]) -> (Samples<'static>, i128) {
    macro_rules! retype {
        ($type:ty, $offset:expr) => {
            (
                heights
                    .iter()
                    .map(|&h| (i128::from(h) + $offset) as $type)
                    .collect::<Vec<_>>()
                    .into(),
                $offset,
            )
        };
    }
    match random.below(10) {
        0 => retype!(u8, 128),
        1 => retype!(i8, 0),
        2 => retype!(u16, 1 << 15),
        3 => retype!(i16, 0),
        4 => retype!(u32, 1 << 31),
        5 => retype!(i32, 0),
        6 => retype!(u64, 1 << 63),
        7 => retype!(i64, 0),
        8 => retype!(f64, 0),
        _ => {
            let signed = |&h: &i8| if h == 0 && random.chance(0.5) { -0.0 } else { f32::from(h) };
            (heights.iter().map(signed).collect::<Vec<_>>().into(), 0)
        }
    }
}

pub(crate) fn complement(mut mask: Mask) -> Mask {
    mask.invert();
    mask
}

/// A grid or a volume with missing cells, both as the engine and as a plain reference sees it.
pub(crate) struct Land {
    pub volume: Volume<'static>,
    pub shape: Shape,
    pub neighbours: Neighbours,
    /// The height of each cell that is present.
    pub heights: Vec<Option<i8>>,
    /// The neighbours of each cell that are present.
    pub beside: Vec<Vec<usize>>,
    offset: i128,
}

impl Land {
    pub fn new(random: &mut Random) -> Self {
        let (mut present, neighbours) = any_noise(random, 70);
        let shape = present.shape();
        if random.chance(0.4) {
            present = VolumeMask::from_fn(shape, |_| true).unwrap();
        }
        let all = heights(random, shape.stacked_rows(), shape.cols());
        let (samples, offset) = retyped(random, &all);
        let grid = Grid::new(samples, shape.stacked_rows(), shape.cols()).unwrap();
        let grid = grid.with_missing(complement(present.stacked().clone())).unwrap();
        let height = |index| present.contains(shape.voxel(index)).then_some(all[index]);
        let heights: Vec<_> = (0..shape.cells()).map(height).collect();
        let beside = |index| {
            let all = neighbour_indices(index, shape, neighbours).into_iter();
            all.filter(|&other| heights[other].is_some()).collect()
        };
        let beside = (0..shape.cells()).map(beside).collect();
        let volume = Volume::from_stacked(grid, shape).unwrap();
        Self { volume, shape, neighbours, heights, beside, offset }
    }

    /// The cells that are present, with their heights.
    pub fn cells(&self) -> impl Iterator<Item = (usize, i8)> {
        self.heights.iter().enumerate().filter_map(|(index, height)| Some((index, (*height)?)))
    }

    /// A height as the engine has it.
    pub fn value(&self, height: i8) -> Value {
        Value::Int(i128::from(height) + self.offset)
    }

    /// The reverse of [`value`](Self::value).
    pub fn height(&self, value: Value) -> i8 {
        match value {
            Value::Int(value) => (value - self.offset) as i8,
            Value::Float(value) => value as i8,
        }
    }

    pub fn mask(&self, mut is_set: impl FnMut(usize) -> bool) -> VolumeMask {
        VolumeMask::from_fn(self.shape, |voxel| is_set(self.shape.index(voxel).unwrap())).unwrap()
    }

    /// The cells that `start` reaches through cells that `may_enter`, itself included.
    pub fn reach(&self, start: usize, may_enter: impl Fn(usize) -> bool) -> Vec<usize> {
        let (mut found, mut seen) = (vec![start], vec![false; self.heights.len()]);
        seen[start] = true;
        let mut next = 0;
        while let Some(&cell) = found.get(next) {
            for &other in &self.beside[cell] {
                if may_enter(other) && !std::mem::replace(&mut seen[other], true) {
                    found.push(other);
                }
            }
            next += 1;
        }
        found
    }
}
