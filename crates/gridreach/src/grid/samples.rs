//! Numbers of any type, and the order-preserving keys that let one kernel serve them all.

use crate::Value;
use bytemuck::{Pod, cast_vec};
use std::borrow::Cow;

macro_rules! samples {
    ($($variant:ident: $type:ty),*) => {
        /// A sequence of numbers of one type, borrowed or owned. Slices and vectors convert with
        /// `into`.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Samples<'a> {
            $(#[doc = concat!("`", stringify!($type), "` samples.")] $variant(Cow<'a, [$type]>),)*
        }
        $(
            impl<'a> From<&'a [$type]> for Samples<'a> {
                fn from(values: &'a [$type]) -> Self {
                    Self::$variant(values.into())
                }
            }
            impl From<Vec<$type>> for Samples<'_> {
                fn from(values: Vec<$type>) -> Self {
                    Self::$variant(values.into())
                }
            }
        )*
    };
}
samples!(U8: u8, I8: i8, U16: u16, I16: i16, U32: u32, I32: i32, U64: u64, I64: i64, F32: f32, F64: f64);

/// Evaluates `$body` with `$values` bound to the typed contents of a [`Samples`].
#[doc(hidden)]
#[macro_export]
macro_rules! with_samples {
    ($samples:expr, $values:pat => $body:expr) => {
        match $samples {
            $crate::Samples::U8($values) => $body,
            $crate::Samples::I8($values) => $body,
            $crate::Samples::U16($values) => $body,
            $crate::Samples::I16($values) => $body,
            $crate::Samples::U32($values) => $body,
            $crate::Samples::I32($values) => $body,
            $crate::Samples::U64($values) => $body,
            $crate::Samples::I64($values) => $body,
            $crate::Samples::F32($values) => $body,
            $crate::Samples::F64($values) => $body,
            #[allow(unreachable_patterns)]
            _ => unreachable!("the macro lists every sample type"),
        }
    };
}

impl Samples<'_> {
    /// How many numbers there are.
    pub fn len(&self) -> usize {
        with_samples!(self, values => values.len())
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number at `index`, if there is one.
    pub fn get(&self, index: usize) -> Option<Value> {
        with_samples!(self, values => values.get(index).map(|&value| value.into()))
    }

    pub(crate) fn encoding(&self) -> Encoding {
        let (kind, bits) = match self {
            Self::U8(_) => (Kind::Unsigned, 8),
            Self::I8(_) => (Kind::Signed, 8),
            Self::U16(_) => (Kind::Unsigned, 16),
            Self::I16(_) => (Kind::Signed, 16),
            Self::U32(_) => (Kind::Unsigned, 32),
            Self::I32(_) => (Kind::Signed, 32),
            Self::U64(_) => (Kind::Unsigned, 64),
            Self::I64(_) => (Kind::Signed, 64),
            Self::F32(_) => (Kind::Float, 32),
            Self::F64(_) => (Kind::Float, 64),
        };
        Encoding { kind, bits }
    }

    /// The raw bits, as unsigned integers of the samples' width.
    pub(crate) fn raw<T: Pod>(&self) -> &[T] {
        with_samples!(self, values => bytemuck::cast_slice(values))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Unsigned,
    Signed,
    Float,
}

/// How a sample type stores numbers. A sample's *key* is an unsigned integer of the same width that
/// sorts as the numbers do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Encoding {
    pub kind: Kind,
    pub bits: u32,
}

impl Encoding {
    pub fn sign_bit(self) -> u64 {
        1 << (self.bits - 1)
    }

    pub fn all_bits(self) -> u64 {
        u64::MAX >> (64 - self.bits)
    }

    /// The stored bits of the sample with this key.
    pub fn raw_of_key(self, key: u64) -> u64 {
        match self.kind {
            Kind::Unsigned => key,
            Kind::Float if key < self.sign_bit() => key ^ self.all_bits(),
            Kind::Signed | Kind::Float => key ^ self.sign_bit(),
        }
    }

    /// The number with this key.
    pub fn value_of_key(self, key: u64) -> Value {
        match (self.kind, self.bits) {
            (Kind::Unsigned, _) => key.into(),
            (Kind::Signed, _) => Value::Int(i128::from(key) - i128::from(self.sign_bit())),
            (Kind::Float, 32) => f32::from_bits(self.raw_of_key(key) as u32).into(),
            (Kind::Float, _) => f64::from_bits(self.raw_of_key(key)).into(),
        }
    }

    /// Stored bits of this width as samples of this type, without a copy.
    pub fn samples_of_raw<T: Pod>(self, raw: Vec<T>) -> Samples<'static> {
        match (self.kind, self.bits) {
            (Kind::Unsigned, 8) => cast_vec::<_, u8>(raw).into(),
            (Kind::Unsigned, 16) => cast_vec::<_, u16>(raw).into(),
            (Kind::Unsigned, 32) => cast_vec::<_, u32>(raw).into(),
            (Kind::Unsigned, _) => cast_vec::<_, u64>(raw).into(),
            (Kind::Signed, 8) => cast_vec::<_, i8>(raw).into(),
            (Kind::Signed, 16) => cast_vec::<_, i16>(raw).into(),
            (Kind::Signed, 32) => cast_vec::<_, i32>(raw).into(),
            (Kind::Signed, _) => cast_vec::<_, i64>(raw).into(),
            (Kind::Float, 32) => cast_vec::<_, f32>(raw).into(),
            (Kind::Float, _) => cast_vec::<_, f64>(raw).into(),
        }
    }

    /// The first and last key of the samples that equal `value`, or `None` for NaN. If the type
    /// cannot hold the value, the range is empty, but still lies between the lower samples and the
    /// higher.
    pub fn keys_equal_to(self, value: Value) -> Option<(i128, i128)> {
        if value.to_f64().is_nan() {
            return None;
        }
        let sign_bit = i128::from(self.sign_bit());
        if self.kind != Kind::Float {
            let (first, last) = match value {
                Value::Int(value) => (value, value),
                Value::Float(value) => (value.ceil() as i128, value.floor() as i128),
            };
            let offset = if self.kind == Kind::Signed { sign_bit } else { 0 };
            let key = |number: i128| number.clamp(-(1 << 65), 1 << 65) + offset;
            return Some((key(first), key(last)));
        }
        let raw = match (self.bits, value) {
            (32, Value::Int(value)) => (value as f32).to_bits().into(),
            (32, Value::Float(value)) => (value as f32).to_bits().into(),
            _ => value.to_f64().to_bits(),
        };
        let magnitude = i128::from(raw & !self.sign_bit());
        let (negative, positive) = (sign_bit - 1 - magnitude, sign_bit + magnitude);
        Some(match magnitude {
            0 => (negative, positive),
            _ if raw & self.sign_bit() == 0 => (positive, positive),
            _ => (negative, negative),
        })
    }

    /// The first and last key of all samples but NaN.
    pub fn key_limits(self) -> (i128, i128) {
        let key = |infinity: f64| self.keys_equal_to(infinity.into()).map_or(0, |keys| keys.0);
        (key(f64::NEG_INFINITY).max(0), key(f64::INFINITY).min(self.all_bits().into()))
    }
}
