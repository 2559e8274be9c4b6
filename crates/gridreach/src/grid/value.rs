//! One number of any sample type.

use crate::Error;
use std::fmt;
use std::str::FromStr;

/// A threshold, level or nodata value. It holds every sample type exactly, 64-bit integers included.
///
/// Against a float grid it is first rounded to the grid's type; against an integer grid it is
/// compared exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A whole number.
    Int(i128),
    /// A floating-point number.
    Float(f64),
}

impl Value {
    /// The value as an error message shows it. NaN is called "missing", because it usually comes
    /// from a blank cell in a file.
    pub(crate) fn or_missing(self) -> String {
        if self.to_f64().is_nan() { "missing".into() } else { self.to_string() }
    }

    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Int(value) => value as f64,
            Self::Float(value) => value,
        }
    }
}

macro_rules! value_from {
    ($variant:ident: $($type:ty),*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
value_from!(Int: u8, i8, u16, i16, u32, i32, u64, i64);
value_from!(Float: f32, f64);

impl FromStr for Value {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = text.trim();
        (number.parse().map(Self::Int))
            .or_else(|_| number.parse().map(Self::Float))
            .map_err(|_| Error::Invalid(format!("{text:?} is not a number")))
    }
}

/// Prints the shortest text that reads back as the same number.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Int(value) => value.fmt(f),
            Self::Float(value) if value == 0.0 || (1e-5..1e16).contains(&value.abs()) => {
                value.fmt(f)
            }
            Self::Float(value) => fmt::LowerExp::fmt(&value, f),
        }
    }
}
