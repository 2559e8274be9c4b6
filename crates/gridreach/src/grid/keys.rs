//! Heights as unsigned keys of the same width, which sort as the heights do.

use crate::grid::samples::{Encoding, Kind};
use bytemuck::Pod;
use fearless_simd::{prelude::*, u8x64, u16x32, u32x16, u64x8};
use std::ops::Not;

pub(crate) trait Key: Pod + Ord + Not<Output = Self> + Into<u64> + Send + Sync {
    fn truncate(wide: u64) -> Self;

    /// Converts stored samples. Both zeros of a float get the same key.
    fn convert(encoding: Encoding, raw: &[Self], keys: &mut [Self]);

    /// The key of one stored sample.
    #[inline(always)]
    fn of(encoding: Encoding, raw: Self) -> Self {
        let mut key = [raw];
        Self::convert(encoding, &[raw], &mut key);
        key[0]
    }

    /// Turns keys back into stored samples.
    fn restore(encoding: Encoding, keys: &mut [Self]);

    /// Bit `i` says whether `a[i] >= b[i]`.
    fn at_least<S: Simd>(simd: S, a: &[Self; 64], b: &[Self; 64]) -> u64;
}

macro_rules! key {
    ($($type:ty: $vector:ident),*) => {$(
        impl Key for $type {
            #[inline(always)]
            fn truncate(wide: u64) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn convert(encoding: Encoding, raw: &[Self], keys: &mut [Self]) {
                const SIGN: $type = 1 << (<$type>::BITS - 1);
                let pairs = keys.iter_mut().zip(raw);
                match encoding.kind {
                    Kind::Float if Self::BITS >= 32 => {
                        for (key, &raw) in pairs {
                            *key = if raw > SIGN { !raw } else { raw | SIGN };
                        }
                    }
                    kind => {
                        let flip = if kind == Kind::Signed { SIGN } else { 0 };
                        for (key, &raw) in pairs {
                            *key = raw ^ flip;
                        }
                    }
                }
            }

            #[inline(always)]
            fn restore(encoding: Encoding, keys: &mut [Self]) {
                const SIGN: $type = 1 << (<$type>::BITS - 1);
                let [low, high] = [0, SIGN].map(|key| encoding.raw_of_key(key.into()) as Self ^ key);
                for key in keys {
                    *key ^= if *key < SIGN { low } else { high };
                }
            }

            #[inline(always)]
            fn at_least<S: Simd>(simd: S, a: &[Self; 64], b: &[Self; 64]) -> u64 {
                const LANES: usize = 64 / size_of::<$type>();
                let mut word = 0;
                for part in 0..64 / LANES {
                    let a = $vector::from_slice(simd, &a[part * LANES..][..LANES]);
                    let b = $vector::from_slice(simd, &b[part * LANES..][..LANES]);
                    word |= a.simd_ge(b).to_bitmask() << (part * LANES);
                }
                word
            }
        }
    )*};
}
key!(u8: u8x64, u16: u16x32, u32: u32x16, u64: u64x8);

/// Evaluates `$body` with `$key` as the key type of `$samples`.
macro_rules! with_key_type {
    ($samples:expr, $key:ident => $body:expr) => {
        match $samples.encoding().bits {
            8 => {
                type $key = u8;
                $body
            }
            16 => {
                type $key = u16;
                $body
            }
            32 => {
                type $key = u32;
                $body
            }
            _ => {
                type $key = u64;
                $body
            }
        }
    };
}
pub(crate) use with_key_type;
