//! Helpers that the property tests of all questions share.

use crate::support::random::Random;
use crate::{
    Cell, Connectivity, Control, InstructionSet, Mask, Neighbours, Shape, VolumeMask, Voxel,
};

pub(crate) const BOTH: [Connectivity; 2] = [Connectivity::Four, Connectivity::Eight];

/// The neighbours of `cell`, sides first. One that would lie before the first row or column wraps
/// to a huge index, which is outside any grid.
pub(crate) fn neighbours(cell: Cell, connectivity: Connectivity) -> impl Iterator<Item = Cell> {
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let step = move |(down, right)| {
        Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
    };
    steps.into_iter().take(connectivity.neighbours()).map(step)
}

/// Every instruction set of this machine, each on one thread and on several.
pub(crate) fn controls() -> Vec<Control> {
    let on = |set| {
        [1, 2, 5].map(|threads| Control::new().with_instruction_set(set).with_threads(threads))
    };
    InstructionSet::available()
        .into_iter()
        .flat_map(on)
        .map(Control::with_small_work_split)
        .collect()
}

/// Runs `property` on the seeds `0..cases`, and names the seed that fails.
pub(crate) fn for_seeds(cases: u64, mut property: impl FnMut(&mut Random)) {
    struct NameOnPanic(u64);
    impl Drop for NameOnPanic {
        fn drop(&mut self) {
            if std::thread::panicking() {
                eprintln!("the failing seed is {}", self.0);
            }
        }
    }
    for seed in 0..cases {
        let _name = NameOnPanic(seed);
        property(&mut Random::new(seed));
    }
}

/// A length up to `max`, often next to a multiple of 64, where words meet.
pub(crate) fn side(random: &mut Random, max: usize) -> usize {
    match random.below(3) {
        0 => random.between(1, 9),
        1 => 64 * random.between(1, 3) + random.below(3) - 1,
        _ => random.between(1, max),
    }
    .min(max)
}

/// Noise of a random shape, density and grain.
pub(crate) fn noise(random: &mut Random, max_rows: usize, max_cols: usize) -> Mask {
    let (rows, cols) = (side(random, max_rows), side(random, max_cols));
    let density = [0.03, 0.3, 0.45, 0.6, 0.75, 0.9, 0.98, 1.0][random.below(8)];
    let (tall, wide) = ([1, 1, 2, 5][random.below(4)], [1, 1, 3, 40][random.below(4)]);
    let grains: Vec<bool> = (0..rows * cols).map(|_| random.chance(density)).collect();
    Mask::from_fn(rows, cols, |cell| grains[cell.row / tall * cols + cell.col / wide]).unwrap()
}

/// The cells drawn as `glyph` in a picture such as `"#.#/.#."`.
pub(crate) fn drawn(picture: &str, glyph: char) -> Mask {
    let rows: Vec<Vec<char>> = picture.split('/').map(|row| row.trim().chars().collect()).collect();
    Mask::from_fn(rows.len(), rows[0].len(), |Cell { row, col }| rows[row][col] == glyph).unwrap()
}

/// Noise in a grid or a volume of a random shape, density and grain, with neighbours that fit it.
pub(crate) fn any_noise(random: &mut Random, max_cols: usize) -> (VolumeMask, Neighbours) {
    let (rows, cols) = (side(random, 12), side(random, max_cols));
    let (shape, count) = match [4, 8, 6, 18, 26][random.below(5)] {
        count @ (4 | 8) => (Shape::grid(rows * random.between(1, 4), cols), count),
        count => (Shape::volume(side(random, 8), rows, cols), count),
    };
    let density = [0.03, 0.15, 0.3, 0.45, 0.6, 0.8, 0.95, 1.0][random.below(8)];
    let (thick, wide) = ([1, 1, 2][random.below(3)], [1, 1, 3, 40][random.below(4)]);
    let grains: Vec<bool> = (0..shape.cells()).map(|_| random.chance(density)).collect();
    let mask = VolumeMask::from_fn(shape, |Voxel { plane, row, col }| {
        grains[shape.index(Voxel::new(plane / thick, row / thick, col / wide)).unwrap()]
    });
    (mask.unwrap(), Neighbours::from_count(count).unwrap())
}

/// The flat indices of the neighbours of the cell at `index`.
pub(crate) fn neighbour_indices(index: usize, shape: Shape, neighbours: Neighbours) -> Vec<usize> {
    let Voxel { plane, row, col } = shape.voxel(index);
    let moved = |[planes, rows, cols]: [isize; 3]| {
        let (plane, row) = (plane.checked_add_signed(planes)?, row.checked_add_signed(rows)?);
        let col = col.checked_add_signed(cols)?;
        let is_inside = plane < shape.planes() && row < shape.rows() && col < shape.cols();
        is_inside.then(|| (plane * shape.rows() + row) * shape.cols() + col)
    };
    neighbours.on(shape).unwrap().steps().filter_map(moved).collect()
}
