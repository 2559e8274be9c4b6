//! Exact decimal numbers, for coordinates and areas.

use crate::{Error, Result, Value};
use std::fmt;
use std::str::FromStr;

/// A decimal number held exactly: `units / 10^places`. Equal numbers compare equal, whatever their
/// places, and print without trailing zeros.
///
/// ```
/// use gridreach::Decimal;
///
/// let width: Decimal = "-1.250e1".parse()?;
/// assert_eq!((width.units(), width.places()), (-125, 1));
/// assert_eq!(width.to_string(), "-12.5");
/// # Ok::<(), gridreach::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Decimal {
    units: i128,
    places: u32,
}

/// The largest power of ten in an `i128`.
const MAX_PLACES: u32 = 38;

impl Decimal {
    #[inline]
    pub(crate) const fn new(units: i128, places: u32) -> Self {
        Self { units, places }
    }

    /// The digits, as a whole number.
    #[inline]
    pub fn units(self) -> i128 {
        self.units
    }

    /// How many of the digits follow the decimal point.
    #[inline]
    pub fn places(self) -> u32 {
        self.places
    }

    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        // When the numerator and the denominator are exact floats, the division rounds only once.
        if self.units.unsigned_abs() <= 1 << 53 && self.places <= 18 {
            return self.units as i64 as f64 / 10i64.pow(self.places) as f64;
        }
        self.to_string().parse().unwrap_or(f64::NAN)
    }

    /// The exact sum, unless it has too many digits.
    #[doc(hidden)]
    pub fn plus(self, other: Self) -> Result<Self> {
        let places = self.places.max(other.places);
        let units = |number: Self| number.units.checked_mul(10i128.pow(places - number.places));
        let sum = || Some(Self::new(units(self)?.checked_add(units(other)?)?, places));
        sum().ok_or_else(|| Error::Invalid(format!("{self} + {other} has too many digits")))
    }

    /// The same number without trailing zeros after the point.
    #[inline]
    pub(crate) fn trimmed(mut self) -> Self {
        while self.places > 0 && self.units % 10 == 0 {
            self = Self::new(self.units / 10, self.places - 1);
        }
        self
    }
}

impl PartialEq for Decimal {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (self.trimmed(), other.trimmed());
        (a.units, a.places) == (b.units, b.places)
    }
}

impl Eq for Decimal {}

impl From<i64> for Decimal {
    #[inline]
    fn from(whole: i64) -> Self {
        Self::new(whole.into(), 0)
    }
}

/// A float becomes the shortest decimal that reads back as that float, rounded to 9 places if it
/// has more: `0.1 + 0.2` gives 0.3.
impl TryFrom<Value> for Decimal {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        let float = match value {
            Value::Int(whole) => return Ok(Self::new(whole, 0)),
            Value::Float(float) => float,
        };
        // Among decimals of up to 15 digits, at most one reads back as this float. Rounding to ever
        // more places finds it, without the cost of printing.
        let mut scale = 1.0;
        for places in 0..=9 {
            let scaled = float * scale;
            if scaled.is_nan() || scaled.abs() >= 1e15 {
                let shortest: Self = float.to_string().parse()?;
                return if shortest.places <= 9 {
                    Ok(shortest)
                } else {
                    format!("{float:.9}").parse()
                };
            }
            let units = (scaled + 0.5f64.copysign(scaled)) as i64;
            if places == 9 || units as f64 / scale == float {
                return Ok(Self::new(units.into(), places));
            }
            scale *= 10.0;
        }
        unreachable!("the last round returns")
    }
}

/// Reads `12`, `-0.5`, `.5` and `1.5e3`.
impl FromStr for Decimal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = |why: &str| {
            let shown: String = text.chars().take(50).collect();
            Error::Invalid(format!("{shown:?} {why}"))
        };
        let (not_a_number, too_long) =
            (|| refuse("is not a number"), || refuse("has too many digits"));
        let number = text.trim();
        let (mantissa, exponent) = match number.split_once(['e', 'E']) {
            Some((mantissa, exponent)) => {
                (mantissa, exponent.parse::<i16>().map_err(|_| not_a_number())?)
            }
            None => (number, 0),
        };
        let digits = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        if whole.is_empty() && fraction.is_empty() {
            return Err(not_a_number());
        }
        let fraction = fraction.trim_end_matches('0');
        let mut units = 0i128;
        for digit in whole.bytes().chain(fraction.bytes()) {
            if !digit.is_ascii_digit() {
                return Err(not_a_number());
            }
            let longer =
                units.checked_mul(10).and_then(|tens| tens.checked_add((digit - b'0').into()));
            units = longer.ok_or_else(too_long)?;
        }
        units *= if mantissa.starts_with('-') { -1 } else { 1 };
        let places = fraction.len() as i64 - i64::from(exponent);
        if places.abs() > MAX_PLACES.into() {
            return Err(too_long());
        }
        let units = units.checked_mul(10i128.pow((-places).max(0) as u32)).ok_or_else(too_long)?;
        Ok(Self::new(units, places.max(0) as u32).trimmed())
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { units, places } = self.trimmed();
        if places == 0 {
            return units.fmt(f);
        }
        let (size, one, width) = (units.unsigned_abs(), 10u128.pow(places), places as usize);
        f.pad_integral(units >= 0, "", &format!("{}.{:0width$}", size / one, size % one))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_reads_exactly() {
        let cases = [
            ("+7", "7"),
            ("-.50", "-0.5"),
            ("1.", "1"),
            ("25E-3", "0.025"),
            ("1.5e3", "1500"),
            ("-0.0", "0"),
        ];
        for (text, printed) in cases {
            assert_eq!(text.parse::<Decimal>().unwrap().to_string(), printed);
        }
        for text in
            ["", ".", "-", "1e", "1.2.3", "nan", "1e99", "1e-99", "--1", "1 2", &"9".repeat(40)]
        {
            assert!(text.parse::<Decimal>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_float_means_what_it_prints() {
        let cases = [
            (0.1 + 0.2, "0.3"),
            (-123456789.1, "-123456789.1"),
            (2.0 / 3.0, "0.666666667"),
            (1e9, "1000000000"),
            (12345678.12345678, "12345678.12345678"),
        ];
        for (float, printed) in cases {
            assert_eq!(Decimal::try_from(Value::Float(float)).unwrap().to_string(), printed);
        }
        for float in [f64::NAN, f64::INFINITY, 1e300] {
            assert!(Decimal::try_from(Value::Float(float)).is_err());
        }
    }
}
