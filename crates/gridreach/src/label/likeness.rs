//! Which neighbours hold equal values, as one bit plane per direction.

use crate::support::simd::dispatch;
use crate::{Connectivity, Control, Grid, Mask, Result, Samples};
use fearless_simd::{prelude::*, u8x64};

/// Fewer cells are compared before a second thread has started.
const MIN_CELLS_PER_THREAD: usize = 1 << 20;

/// Each plane holds the pairs of selected cells that are equal, at the later row and later column
/// of the pair.
#[derive(Clone, Debug)]
pub(crate) struct Likeness {
    pub west: Mask,
    pub north: Mask,
    /// The `\` and `/` pairs, at connectivity 8.
    pub diagonals: Option<[Mask; 2]>,
}

/// A cell of a pair, as rows up and columns left from the pair's bit.
type Offset = (usize, usize);

impl Likeness {
    pub fn new(
        grid: &Grid,
        mask: &Mask,
        connectivity: Connectivity,
        control: &Control,
    ) -> Result<Self> {
        let plane = |a, b| match grid.samples() {
            // Compared as floats because zero has two bit patterns.
            Samples::F32(values) => equal_pairs(values, mask, [a, b], control),
            Samples::F64(values) => equal_pairs(values, mask, [a, b], control),
            samples => match samples.encoding().bits {
                8 => equal_pairs::<u8>(samples.raw(), mask, [a, b], control),
                16 => equal_pairs::<u16>(samples.raw(), mask, [a, b], control),
                32 => equal_pairs::<u32>(samples.raw(), mask, [a, b], control),
                _ => equal_pairs::<u64>(samples.raw(), mask, [a, b], control),
            },
        };
        let diagonals = match connectivity {
            Connectivity::Four => None,
            Connectivity::Eight => Some([plane((0, 0), (1, 1))?, plane((0, 1), (1, 0))?]),
        };
        Ok(Self { west: plane((0, 0), (0, 1))?, north: plane((0, 0), (1, 0))?, diagonals })
    }
}

fn equal_pairs<T: Copy + PartialEq + Sync>(
    values: &[T],
    mask: &Mask,
    pair: [Offset; 2],
    control: &Control,
) -> Result<Mask> {
    let (cols, stride) = (mask.cols(), mask.stride());
    let mut plane = Mask::new(mask.rows(), cols)?;
    let first_row = pair[0].0.max(pair[1].0);
    plane.fill_bands(MIN_CELLS_PER_THREAD, "comparing", control, &|top, words| {
        dispatch!(control, simd => {
            for (row, words) in (top..).zip(words.chunks_exact_mut(stride)) {
                if row < first_row {
                    continue;
                }
                for (index, word) in words.iter_mut().enumerate() {
                    let selected = |(up, left): Offset| mask.shifted_word(row - up, index, -(left as isize));
                    let both = selected(pair[0]) & selected(pair[1]);
                    if both != 0 {
                        let start = |(up, left): Offset| ((row - up) * cols + index * 64).wrapping_sub(left);
                        *word = equal_among(simd, values, [start(pair[0]), start(pair[1])], both);
                    }
                }
            }
        });
    })?;
    Ok(plane)
}

/// The bits `i` of `wanted` for which the values `i` after the two starts are equal.
#[inline(always)]
fn equal_among<S: Simd, T: Copy + PartialEq>(
    simd: S,
    values: &[T],
    starts: [usize; 2],
    wanted: u64,
) -> u64 {
    let block = |start: usize| values.get(start..).and_then(<[T]>::first_chunk::<64>);
    if let (Some(a), Some(b)) = (block(starts[0]), block(starts[1])) {
        let mut equal = [0; 64];
        for lane in 0..64 {
            equal[lane] = u8::from(a[lane] == b[lane]);
        }
        return u8x64::from_slice(simd, &equal).simd_eq(1).to_bitmask() & wanted;
    }
    let is_equal =
        |&bit: &usize| values[starts[0].wrapping_add(bit)] == values[starts[1].wrapping_add(bit)];
    crate::support::bits::set_bits(wanted).filter(is_equal).fold(0, |word, bit| word | 1 << bit)
}
