//! Predictors: a writer may store each sample as its difference from the one to its left.

use super::directory::Directory;
use super::errors::unsupported;
use super::tag;
use crate::raster::store::Endian;
use gridreach_text::Result;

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
                spare.copy_from_slice(row);
                match size {
                    2 => undo_planes::<2>(spare, bands, row),
                    4 => undo_planes::<4>(spare, bands, row),
                    _ => undo_planes::<8>(spare, bands, row),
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
            let add = |sum: $type, sample: &mut [u8; size_of::<$type>()]| {
                *sample = sum.wrapping_add(<$type>::from_ne_bytes(*sample)).to_ne_bytes();
                <$type>::from_ne_bytes(*sample)
            };
            match bands {
                1 => _ = samples.iter_mut().fold(0, add),
                _ => (0..bands)
                    .for_each(|band| _ = samples[band..].iter_mut().step_by(bands).fold(0, add)),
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

/// Undoes the floating-point predictor, whose running sum passes through one byte plane after
/// another. With a single band, each plane starts from the total of the planes before it, so all
/// the bytes of a sample can then be summed in parallel.
fn undo_planes<const SIZE: usize>(planes: &mut [u8], bands: usize, row: &mut [u8]) {
    const HIGH_BITS: u64 = 0x8080_8080_8080_8080;
    let samples = row.as_chunks_mut::<SIZE>().0;
    let len = samples.len();
    if bands > 1 {
        add_up(planes, 1, bands);
    } else {
        for start in (1..SIZE).map(|plane| plane * len) {
            let total =
                planes[start - len..start].iter().fold(0u8, |sum, &byte| sum.wrapping_add(byte));
            planes[start] = planes[start].wrapping_add(total);
        }
    }
    let plane_of = |byte| if Endian::NATIVE == Endian::Big { byte } else { SIZE - 1 - byte };
    let planes: [&[u8]; SIZE] = std::array::from_fn(|byte| &planes[plane_of(byte) * len..][..len]);
    for (index, sample) in samples.iter_mut().enumerate() {
        *sample = std::array::from_fn(|byte| planes[byte][index]);
    }
    if bands == 1 {
        // The highest bit of each byte is added apart, so that no carry crosses into the next.
        let (mut low, mut high) = (0, 0);
        for sample in samples {
            let mut word = [0; 8];
            word[..SIZE].copy_from_slice(sample);
            let word = u64::from_ne_bytes(word);
            let sum = low + (word & !HIGH_BITS);
            (low, high) = (sum & !HIGH_BITS, high ^ (sum ^ word) & HIGH_BITS);
            sample.copy_from_slice(&(low | high).to_ne_bytes()[..SIZE]);
        }
    }
}
