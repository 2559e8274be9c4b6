//! The numbers of a text grid, stored in a type that widens as needed.

use crate::raster::store::Store;
use gridreach::internal::{push, reserve, with_capacity};
use gridreach_text::table::{Numbers, word_value};
use gridreach_text::{Error, Result};
use std::str::FromStr;

/// One of the types of [`Values`].
pub trait Number: FromStr {
    /// The number with these digits and this sign, divided by any `scale`, if the type holds it.
    fn from_digits(digits: u64, is_negative: bool, scale: Option<u64>) -> Option<Self>;
}

impl Number for i64 {
    #[inline]
    fn from_digits(digits: u64, is_negative: bool, scale: Option<u64>) -> Option<Self> {
        scale.is_none().then_some(if is_negative { -(digits as i64) } else { digits as i64 })
    }
}

impl Number for i16 {
    #[inline]
    fn from_digits(digits: u64, is_negative: bool, scale: Option<u64>) -> Option<Self> {
        i64::from_digits(digits, is_negative, scale)?.try_into().ok()
    }
}

impl Number for f64 {
    /// Both terms are exact, so their quotient is rounded correctly.
    #[inline]
    fn from_digits(digits: u64, is_negative: bool, scale: Option<u64>) -> Option<Self> {
        let size =
            scale.map_or(digits as i64 as f64, |scale| digits as i64 as f64 / scale as i64 as f64);
        Some(if is_negative { -size } else { size })
    }
}

/// Numbers in the narrowest of three types that has held them all so far. NaN is a missing cell.
pub enum Values {
    Short(Vec<i16>),
    Whole(Vec<i64>),
    Real(Vec<f64>),
}

macro_rules! with_values {
    ($values:expr, $name:pat => $body:expr) => {
        match $values {
            Values::Short($name) => $body,
            Values::Whole($name) => $body,
            Values::Real($name) => $body,
        }
    };
}

pub(super) use with_values;

impl Default for Values {
    fn default() -> Self {
        Self::Short(Vec::new())
    }
}

fn converted<A: Copy, B>(from: &[A], convert: impl Fn(A) -> B) -> Result<Vec<B>> {
    let mut to = with_capacity(from.len())?;
    to.extend(from.iter().map(|&value| convert(value)));
    Ok(to)
}

impl Values {
    pub fn len(&self) -> usize {
        with_values!(self, values => values.len())
    }

    pub fn get(&self, index: usize) -> f64 {
        match self {
            Self::Short(values) => values[index].into(),
            Self::Whole(values) => values[index] as f64,
            Self::Real(values) => values[index],
        }
    }

    fn push_whole(&mut self, number: i64) -> Result<()> {
        match self {
            Self::Short(values) if number as i16 as i64 == number => push(values, number as i16)?,
            Self::Real(values) => push(values, number as f64)?,
            Self::Whole(values) => push(values, number)?,
            Self::Short(_) => push(self.wholes()?, number)?,
        }
        Ok(())
    }

    pub fn push_real(&mut self, number: f64) -> Result<()> {
        match self {
            Self::Real(values) => Ok(push(values, number)?),
            _ => Ok(push(self.reals()?, number)?),
        }
    }

    /// Takes a float, as a whole number if it is one.
    pub fn push(&mut self, number: f64) -> Result<()> {
        let is_whole = number.fract() == 0.0 && number.abs() < 1e18;
        if is_whole { self.push_whole(number as i64) } else { self.push_real(number) }
    }

    pub fn push_field(&mut self, field: &str, numbers: Numbers) -> Result<()> {
        if let Some(value) = word_value(field) {
            return self.push(value);
        }
        let plain = numbers.plain(field)?;
        match plain.parse() {
            Ok(whole) => self.push_whole(whole),
            Err(_) => self.push_real(plain.parse().map_err(Error::new)?),
        }
    }

    /// Switches to a type that holds `field`, and returns whether that is a wider one.
    pub fn widen_for(&mut self, field: &str) -> Result<bool> {
        match (&*self, field.parse::<i64>(), field.parse::<f64>()) {
            (Self::Short(_), Ok(_), _) => self.wholes().map(|_| true),
            (Self::Short(_) | Self::Whole(_), Err(_), Ok(_)) => self.reals().map(|_| true),
            _ => Ok(false),
        }
    }

    /// Widens the values to `i64`. They must be whole numbers.
    #[cold]
    fn wholes(&mut self) -> Result<&mut Vec<i64>> {
        if let Self::Short(values) = self {
            *self = Self::Whole(converted(values, i64::from)?);
        }
        let Self::Whole(values) = self else { unreachable!("the values are whole") };
        Ok(values)
    }

    #[cold]
    pub fn reals(&mut self) -> Result<&mut Vec<f64>> {
        match self {
            Self::Short(values) => *self = Self::Real(converted(values, f64::from)?),
            Self::Whole(values) => *self = Self::Real(converted(values, |whole| whole as f64)?),
            Self::Real(_) => {}
        }
        let Self::Real(values) = self else { unreachable!("the values were just made real") };
        Ok(values)
    }

    pub fn append(&mut self, mut more: Self) -> Result<()> {
        fn extend<T: Copy>(values: &mut Vec<T>, more: &[T]) -> Result<()> {
            reserve(values, more.len())?;
            values.extend_from_slice(more);
            Ok(())
        }
        match (&mut *self, &more) {
            (Self::Short(values), Self::Short(more)) => extend(values, more),
            (Self::Real(_), _) | (_, Self::Real(_)) => extend(self.reals()?, more.reals()?),
            _ => extend(self.wholes()?, more.wholes()?),
        }
    }

    pub fn into_store(self) -> Store {
        with_values!(self, mut values => {
            values.shrink_to_fit();
            values.into()
        })
    }
}
