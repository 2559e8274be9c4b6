//! Samples in memory, and their conversion from a file's bits and bytes.

use super::errors::cut_short;
use crate::input::Bytes;
use gridreach::internal::zeroed;
use gridreach::{Samples, Value, with_samples};
use gridreach_text::Result;
use std::ops::Range;

/// The bytes that are copied and converted at a time, so that the conversion finds them in the
/// cache.
const CACHED_BYTES: usize = 1 << 16;

/// The order of the bytes in a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endian {
    Little,
    Big,
}

impl Endian {
    pub const NATIVE: Self = if cfg!(target_endian = "big") { Self::Big } else { Self::Little };

    /// The unsigned number in up to eight `bytes`.
    pub fn read(self, bytes: &[u8]) -> u64 {
        let append = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
        match self {
            Self::Little => bytes.iter().rev().fold(0, append),
            Self::Big => bytes.iter().fold(0, append),
        }
    }

    /// Brings numbers of `size` bytes from this order into the machine's.
    pub fn make_native(self, bytes: &mut [u8], size: usize) {
        macro_rules! swap {
            ($type:ty) => {
                for number in bytes.as_chunks_mut().0 {
                    *number = <$type>::from_ne_bytes(*number).swap_bytes().to_ne_bytes();
                }
            };
        }
        match size {
            _ if self == Self::NATIVE => {}
            2 => swap!(u16),
            4 => swap!(u32),
            8 => swap!(u64),
            _ => {}
        }
    }
}

macro_rules! sample_types {
    ($($variant:ident: $type:ty = $name:literal),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SampleType {
            $($variant,)*
        }

        impl SampleType {
            pub fn size(self) -> usize {
                match self {
                    $(Self::$variant => size_of::<$type>(),)*
                }
            }

            pub fn of(samples: &Samples) -> Self {
                match samples {
                    $(Samples::$variant(_) => Self::$variant,)*
                    _ => unreachable!("the macro lists every sample type"),
                }
            }

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The stored form of the nearest sample to `value`.
            pub fn bytes_of(self, value: Value) -> Vec<u8> {
                match (self, value) {
                    $((Self::$variant, Value::Int(whole)) if whole as $type as i128 == whole => {
                        (whole as $type).to_ne_bytes().into()
                    }
                    (Self::$variant, _) => (value.to_f64() as $type).to_ne_bytes().into(),)*
                }
            }

            /// Whether a sample can be exactly `value`.
            pub fn holds(self, value: Value) -> bool {
                match self {
                    $(Self::$variant => value.to_f64() as $type as f64 == value.to_f64(),)*
                }
            }

            fn zeros(self, len: usize) -> Result<Samples<'static>> {
                Ok(match self {
                    $(Self::$variant => zeroed::<$type>(len)?.into(),)*
                })
            }

            /// `bytes` are aligned for this type.
            pub fn view(self, bytes: &[u8]) -> Samples<'_> {
                match self {
                    $(Self::$variant => bytemuck::cast_slice::<u8, $type>(bytes).into(),)*
                }
            }
        }

        $(impl From<Vec<$type>> for Store {
            fn from(values: Vec<$type>) -> Self {
                Self { sample_type: SampleType::$variant, memory: Memory::Own(values.into()) }
            }
        })*
    };
}
sample_types!(
    U8: u8 = "uint8", I8: i8 = "int8", U16: u16 = "uint16", I16: i16 = "int16",
    U32: u32 = "uint32", I32: i32 = "int32", U64: u64 = "uint64", I64: i64 = "int64",
    F32: f32 = "float32", F64: f64 = "float64"
);

impl SampleType {
    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    /// The narrowest type for unsigned numbers of this many bits.
    pub fn unsigned(bits: usize) -> Self {
        match bits {
            ..=8 => Self::U8,
            9..=16 => Self::U16,
            17..=32 => Self::U32,
            _ => Self::U64,
        }
    }

    pub fn signed(bits: usize) -> Option<Self> {
        [Self::I8, Self::I16, Self::I32, Self::I64].into_iter().find(|t| t.size() * 8 == bits)
    }

    /// Half-precision numbers are held as their bits until [`Store::widen_halves`].
    pub fn float(bits: usize) -> Option<Self> {
        [Self::U16, Self::F32, Self::F64].into_iter().find(|t| t.size() * 8 == bits)
    }
}

/// Samples of one type, in the machine's byte order.
pub struct Store {
    pub sample_type: SampleType,
    memory: Memory,
}

enum Memory {
    Own(Samples<'static>),
    /// An aligned part of the file's own bytes, which spares a copy.
    File(Bytes, Range<usize>),
}

impl Store {
    pub fn zeroed(sample_type: SampleType, len: usize) -> Result<Self> {
        Ok(Self { sample_type, memory: Memory::Own(sample_type.zeros(len)?) })
    }

    /// The `len` samples that `file` holds from `start` on.
    pub fn in_file(
        file: Bytes,
        start: usize,
        len: usize,
        sample_type: SampleType,
        endian: Endian,
    ) -> Result<Self> {
        let size = sample_type.size();
        let bytes = len.saturating_mul(size);
        let present = file.len().saturating_sub(start);
        if bytes > present {
            return Err(cut_short(bytes, present));
        }
        let range = start..start + bytes;
        let is_native = size == 1 || endian == Endian::NATIVE;
        if is_native && file[start..].as_ptr().addr().is_multiple_of(size) {
            return Ok(Self { sample_type, memory: Memory::File(file, range) });
        }
        let mut store = Self::zeroed(sample_type, len)?;
        for (to, from) in
            store.bytes_mut().chunks_mut(CACHED_BYTES).zip(file[range].chunks(CACHED_BYTES))
        {
            to.copy_from_slice(from);
            endian.make_native(to, size);
        }
        Ok(store)
    }

    /// A copy of `samples`, as they are in their own type, or as `scale * sample + offset` in a
    /// floating-point type.
    #[allow(clippy::unnecessary_cast, reason = "one of the sample types is f64")]
    pub fn converted(
        samples: &Samples,
        sample_type: SampleType,
        [scale, offset]: [f64; 2],
    ) -> Result<Self> {
        let mut store = Self::zeroed(sample_type, samples.len())?;
        let (is_copy, bytes) = (
            SampleType::of(samples) == sample_type && [scale, offset] == [1.0, 0.0],
            store.bytes_mut(),
        );
        with_samples!(samples, values => {
            let scaled = values.iter().map(|&value| value as f64 * scale + offset);
            match sample_type {
                _ if is_copy => bytes.copy_from_slice(bytemuck::cast_slice(values)),
                SampleType::F32 => (bytes.as_chunks_mut().0.iter_mut().zip(scaled))
                    .for_each(|(to, value)| *to = (value as f32).to_ne_bytes()),
                _ => (bytes.as_chunks_mut().0.iter_mut().zip(scaled))
                    .for_each(|(to, value)| *to = value.to_ne_bytes()),
            }
        });
        Ok(store)
    }

    /// The samples in memory of their own, which no longer depends on the file.
    pub fn into_samples(self) -> Result<Samples<'static>> {
        match self.memory {
            Memory::Own(samples) => Ok(samples),
            Memory::File(..) => {
                Self::converted(&self.samples(), self.sample_type, [1.0, 0.0])?.into_samples()
            }
        }
    }

    pub fn samples(&self) -> Samples<'_> {
        self.sample_type.view(self.bytes())
    }

    pub fn bytes(&self) -> &[u8] {
        match &self.memory {
            Memory::Own(samples) => with_samples!(samples, values => bytemuck::cast_slice(values)),
            Memory::File(file, range) => &file[range.clone()],
        }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        match &mut self.memory {
            Memory::Own(samples) => {
                with_samples!(samples, values => bytemuck::cast_slice_mut(values.to_mut()))
            }
            Memory::File(file, range) => &mut file[range.clone()],
        }
    }

    /// Takes 16-bit samples as IEEE half-precision numbers, which `f32` holds exactly.
    pub fn widen_halves(&self) -> Result<Self> {
        let halves: &[u16] = bytemuck::cast_slice(self.bytes());
        let mut floats = zeroed::<f32>(halves.len())?;
        for (float, &half) in floats.iter_mut().zip(halves) {
            let (sign, rest) = (u32::from(half & 0x8000) << 16, u32::from(half & 0x7fff) << 13);
            let magnitude = match half & 0x7c00 {
                0x7c00 => f32::from_bits(rest | 0x7f80_0000),
                // The factor moves the exponent from one bias to the other.
                _ => f32::from_bits(rest) * 2f32.powi(127 - 15),
            };
            *float = f32::from_bits(magnitude.to_bits() | sign);
        }
        Ok(floats.into())
    }
}

/// Copies every `from_step`th sample of `size` bytes to every `to_step`th place, while both last.
pub fn copy_strided(from: &[u8], from_step: usize, to: &mut [u8], to_step: usize, size: usize) {
    fn copy<const SIZE: usize>(from: &[u8], from_step: usize, to: &mut [u8], to_step: usize) {
        let (from, to) = (from.as_chunks::<SIZE>().0, to.as_chunks_mut::<SIZE>().0);
        for index in 0..from.len().div_ceil(from_step).min(to.len().div_ceil(to_step)) {
            to[index * to_step] = from[index * from_step];
        }
    }
    match size {
        1 => copy::<1>(from, from_step, to, to_step),
        2 => copy::<2>(from, from_step, to, to_step),
        4 => copy::<4>(from, from_step, to, to_step),
        _ => copy::<8>(from, from_step, to, to_step),
    }
}

/// The eight bits of each byte, highest first, as eight samples.
const BITS_OF_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        table[index / 8][index % 8] = ((index / 8) >> (7 - index % 8) & 1) as u8;
        index += 1;
    }
    table
};

/// Fills `samples`, of type [`SampleType::unsigned`], from numbers of `bits` bits each, highest bit first.
pub fn unpack_bits(packed: &[u8], bits: usize, samples: &mut [u8]) {
    if bits == 1 {
        let (groups, tail) = samples.as_chunks_mut::<8>();
        for (group, &byte) in groups.iter_mut().zip(packed) {
            *group = BITS_OF_BYTE[usize::from(byte)];
        }
        if let Some(&byte) = packed.get(groups.len()) {
            tail.copy_from_slice(&BITS_OF_BYTE[usize::from(byte)][..tail.len()]);
        }
        return;
    }
    let (mut bytes, mut window, mut held) = (packed.iter(), 0u64, 0);
    let mut next = || {
        while held < bits {
            window = window << 8 | bytes.next().map_or(0, |&byte| u64::from(byte));
            held += 8;
        }
        held -= bits;
        window >> held & ((1 << bits) - 1)
    };
    match SampleType::unsigned(bits) {
        SampleType::U8 => samples.fill_with(|| next() as u8),
        SampleType::U16 => samples.as_chunks_mut().0.fill_with(|| (next() as u16).to_ne_bytes()),
        _ => samples.as_chunks_mut().0.fill_with(|| (next() as u32).to_ne_bytes()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_unpack_highest_first() {
        let unpacked = |bits, len| {
            let mut samples = vec![9; len];
            unpack_bits(&[0b1100_1000, 0b0110_0001, 0xff], bits, &mut samples);
            samples
        };
        assert_eq!(unpacked(1, 11), [1, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1]);
        assert_eq!(unpacked(2, 5), [3, 0, 2, 0, 1]);
        assert_eq!(unpacked(3, 4), [6, 2, 0, 6]);
        assert_eq!(unpacked(12, 4), [0xc86u16.to_ne_bytes(), 0x1ffu16.to_ne_bytes()].concat());
    }

    #[test]
    fn samples_are_found_at_any_alignment() {
        for start in 0..10 {
            let file = [&vec![0; start][..], &1.5f64.to_le_bytes(), &2f64.to_le_bytes()].concat();
            let store =
                Store::in_file(Bytes::Read(file), start, 2, SampleType::F64, Endian::Little)
                    .unwrap();
            assert_eq!(store.samples(), vec![1.5, 2.0].into());
        }
    }

    #[test]
    fn halves_widen_exactly() {
        let store = Store::from(vec![0x3c00u16, 0xc100, 1, 0x7bff, 0xfc00]).widen_halves().unwrap();
        let expected = vec![1.0, -2.5, 2f32.powi(-24), 65504.0, f32::NEG_INFINITY];
        assert_eq!(store.samples(), expected.into());
    }
}
