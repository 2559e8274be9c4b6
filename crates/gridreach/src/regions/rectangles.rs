//! Rectangles with exact coordinates, packed as whole numbers on one common scale.

use crate::support::memory;
use crate::{Decimal, Error, Result, Samples, Value, with_samples};

/// Coordinates lie within plus and minus this, so that every area fits 128 bits.
const MAX_COORDINATE: i64 = 1_000_000_000;
const MAX_PLACES: u32 = 9;

/// Each rectangle has two sides on each axis, and those are numbered in 32 bits.
const MAX_RECTANGLES: usize = 1 << 30;

/// An upright rectangle between two opposite corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the corners are (x1, y1) and (x2, y2)")]
pub struct Rectangle {
    pub x1: Decimal,
    pub y1: Decimal,
    pub x2: Decimal,
    pub y2: Decimal,
}

impl Rectangle {
    /// The coordinates in the order `x1, y1, x2, y2`.
    #[inline]
    pub fn coordinates(self) -> [Decimal; 4] {
        [self.x1, self.y1, self.x2, self.y2]
    }

    #[inline]
    pub(super) fn from_units(units: [i64; 4], places: u32) -> Self {
        units.map(|units| Decimal::new(units.into(), places)).into()
    }

    /// The decimal places that the coordinates need. A coordinate beyond the limits is an error.
    #[inline]
    pub(super) fn places(self) -> Result<u32> {
        let mut places = 0;
        for coordinate in self.coordinates() {
            let exact = coordinate.trimmed();
            if exact.places() > MAX_PLACES {
                return Err(Error::Invalid(format!(
                    "{exact} has more than {MAX_PLACES} decimal places; round it"
                )));
            }
            if exact.units().unsigned_abs() > (MAX_COORDINATE * 10i64.pow(exact.places())) as u128 {
                return Err(Error::Invalid(format!(
                    "{exact} is beyond the limit of ±{MAX_COORDINATE} for a coordinate; use a larger unit"
                )));
            }
            places = places.max(exact.places());
        }
        Ok(places)
    }

    /// The coordinates times `10^places`, lower corner first. `places` must be at least
    /// [`Self::places`].
    #[inline]
    pub(super) fn to_units(self, places: u32) -> [i64; 4] {
        let scaled = |exact: Decimal| exact.units() as i64 * 10i64.pow(places - exact.places());
        lower_corner_first(self.coordinates().map(|coordinate| scaled(coordinate.trimmed())))
    }
}

/// From `x1, y1, x2, y2`.
impl From<[Decimal; 4]> for Rectangle {
    #[inline]
    fn from([x1, y1, x2, y2]: [Decimal; 4]) -> Self {
        Self { x1, y1, x2, y2 }
    }
}

/// From `x1, y1, x2, y2`.
impl From<[i64; 4]> for Rectangle {
    #[inline]
    fn from(coordinates: [i64; 4]) -> Self {
        Self::from_units(coordinates, 0)
    }
}

#[inline]
fn lower_corner_first([x1, y1, x2, y2]: [i64; 4]) -> [i64; 4] {
    [x1.min(x2), y1.min(y2), x1.max(x2), y1.max(y2)]
}

/// A list of rectangles, 32 bytes each. Coordinates lie within ±10^9 and have at most 9 decimal
/// places; corners may come in either order.
#[derive(Clone, Debug, Default)]
pub struct Rectangles {
    /// `x1, y1, x2, y2` times `10^places`, lower corner first.
    pub(super) units: Vec<[i64; 4]>,
    pub(super) places: u32,
}

impl Rectangles {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// A rectangle for each four numbers `x1, y1, x2, y2`. A float counts as the decimal that it
    /// prints as, rounded to 9 places.
    pub fn from_samples(samples: &Samples<'_>) -> Result<Self> {
        if !samples.len().is_multiple_of(4) {
            return Err(Error::Invalid(format!(
                "{} numbers do not make rectangles of four each",
                samples.len()
            )));
        }
        let mut list = Self { units: memory::with_capacity(samples.len() / 4)?, places: 0 };
        match samples {
            // An `f32` goes by way of its text, since widening it would turn 0.1 into 0.100000001.
            Samples::F32(values) => list.extend(values, |value| match value.fract() {
                0.0 => value.into(),
                _ => Value::Float(value.to_string().parse().unwrap_or(f64::NAN)),
            })?,
            _ => with_samples!(samples, values => list.extend(values, Value::from)?),
        }
        Ok(list)
    }

    fn extend<T: Copy>(&mut self, values: &[T], widen: impl Fn(T) -> Value) -> Result<()> {
        let small_whole = |value| match value {
            Value::Int(whole) => whole.unsigned_abs() <= MAX_COORDINATE as u128,
            Value::Float(float) => {
                float.abs() <= MAX_COORDINATE as f64 && float as i64 as f64 == float
            }
        };
        let whole = |value| match value {
            Value::Int(whole) => whole as i64,
            Value::Float(float) => float as i64,
        };
        for (index, row) in values.as_chunks::<4>().0.iter().enumerate() {
            let row = row.map(&widen);
            let pushed = if self.places == 0 && row.into_iter().all(small_whole) {
                self.push_units(lower_corner_first(row.map(whole)))
            } else {
                self.push_values(row)
            };
            pushed.map_err(|error| match error {
                Error::Invalid(cause) => Error::Invalid(format!("rectangle {index}: {cause}")),
                error => error,
            })?;
        }
        Ok(())
    }

    fn push_values(&mut self, row: [Value; 4]) -> Result<()> {
        let [x1, y1, x2, y2] = row.map(Decimal::try_from);
        self.push([x1?, y1?, x2?, y2?].into())
    }

    /// Adds a rectangle. A coordinate beyond the limits is an error.
    #[inline]
    pub fn push(&mut self, rectangle: Rectangle) -> Result<()> {
        let places = rectangle.places()?;
        if places > self.places {
            let factor = 10i64.pow(places - self.places);
            self.units.as_flattened_mut().iter_mut().for_each(|units| *units *= factor);
            self.places = places;
        }
        self.push_units(rectangle.to_units(self.places))
    }

    #[inline]
    fn push_units(&mut self, units: [i64; 4]) -> Result<()> {
        if self.len() == MAX_RECTANGLES {
            return Err(Error::Limit { what: "rectangles", limit: MAX_RECTANGLES as u64 });
        }
        memory::push(&mut self.units, units)
    }

    /// How many there are, empty ones included.
    pub fn len(&self) -> usize {
        self.units.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.units.is_empty()
    }

    /// The rectangles in the order in which they were added, each with its lower corner first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Rectangle> + '_ {
        self.units.iter().map(|&units| Rectangle::from_units(units, self.places))
    }
}
