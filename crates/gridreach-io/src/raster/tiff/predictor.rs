//! Predictors: a writer may store each sample as its difference from the one to its left.

use super::directory::Directory;
use super::{tag, unsupported};
use crate::Result;
use crate::raster::store::Endian;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Predictor {
    None,
    /// Differences of whole samples, in the file's byte order.
    Samples,
    /// A row is split into planes of bytes, the highest first; then differences of bytes.
    BytePlanes,
}

impl Predictor {
    pub fn of(directory: &Directory, bits: usize) -> Result<Self> {
        match (directory.number_or(tag::PREDICTOR, 1)?, bits) {
            (0 | 1, _) => Ok(Self::None),
            (2, 8 | 16 | 32 | 64) => Ok(Self::Samples),
            (3, 16 | 32 | 64) => Ok(Self::BytePlanes),
            (predictor, _) => {
                Err(unsupported(format!("predictor {predictor} on {bits}-bit samples")))
            }
        }
    }

    /// Turns a stored row, of `bands` samples of `size` bytes a pixel, into the machine's numbers.
    /// `spare` is as long as the row.
    pub fn undo(self, row: &mut [u8], size: usize, bands: usize, endian: Endian, spare: &mut [u8]) {
        match self {
            Self::None => endian.make_native(row, size),
            Self::Samples => {
                endian.make_native(row, size);
                add_up(row, size, bands);
            }
            Self::BytePlanes => {
                add_up(row, 1, bands);
                spare.copy_from_slice(row);
                match size {
                    2 => join_planes::<2>(spare, row),
                    4 => join_planes::<4>(spare, row),
                    _ => join_planes::<8>(spare, row),
                }
            }
        }
    }
}

/// The running sum of each band.
fn add_up(row: &mut [u8], size: usize, bands: usize) {
    macro_rules! sum {
        ($type:ty) => {{
            let samples = row.as_chunks_mut().0;
            for band in 0..bands {
                let mut sum: $type = 0;
                for sample in samples[band..].iter_mut().step_by(bands) {
                    sum = sum.wrapping_add(<$type>::from_ne_bytes(*sample));
                    *sample = sum.to_ne_bytes();
                }
            }
        }};
    }
    match size {
        1 => sum!(u8),
        2 => sum!(u16),
        4 => sum!(u32),
        _ => sum!(u64),
    }
}

fn join_planes<const SIZE: usize>(planes: &[u8], row: &mut [u8]) {
    let samples = row.as_chunks_mut::<SIZE>().0;
    let len = samples.len();
    let plane_of = |byte| if Endian::NATIVE == Endian::Big { byte } else { SIZE - 1 - byte };
    let planes: [&[u8]; SIZE] = std::array::from_fn(|byte| &planes[plane_of(byte) * len..][..len]);
    for (index, sample) in samples.iter_mut().enumerate() {
        *sample = std::array::from_fn(|byte| planes[byte][index]);
    }
}
