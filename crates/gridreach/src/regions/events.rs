//! Turns rectangles into the sorted events of the sweep, with coordinates replaced by their ranks.

use crate::support::{memory, radix};
use crate::{Control, Result};

/// The sweep line meets the left or the right side of a rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Event {
    /// Twice the rank of x, plus 1 for a right side.
    place: u32,
    /// The ranks of `y1` and `y2`.
    pub span: [u32; 2],
}

impl Event {
    pub fn x(self) -> u32 {
        self.place / 2
    }

    pub fn is_right_side(self) -> bool {
        self.place % 2 == 1
    }
}

pub(super) struct Events {
    /// Sorted by x. At equal x the left sides come first, so no gap opens between rectangles that
    /// abut.
    pub sorted: Vec<Event>,
    /// The distinct coordinates, ascending, from one edge of the sheet to the other.
    pub xs: Vec<i64>,
    pub ys: Vec<i64>,
}

impl Events {
    /// The events of `rectangles` times `factor`, clipped to a sheet that is not empty.
    pub fn new(
        rectangles: &[[i64; 4]],
        factor: i64,
        sheet: [i64; 4],
        control: &Control,
    ) -> Result<Self> {
        let [left, bottom, right, top] = sheet;
        if (right - left).max(top - bottom) <= u32::MAX.into() {
            Self::with_sides::<u64>(rectangles, factor, sheet, control)
        } else {
            Self::with_sides::<[u32; 3]>(rectangles, factor, sheet, control)
        }
    }

    fn with_sides<S: Side>(
        rectangles: &[[i64; 4]],
        factor: i64,
        sheet: [i64; 4],
        control: &Control,
    ) -> Result<Self> {
        let [left, bottom, right, top] = sheet;
        let clipped = rectangles.iter().filter_map(|units| {
            let [x1, y1, x2, y2] = units.map(|units| units * factor);
            let [x1, y1, x2, y2] = [x1.max(left), y1.max(bottom), x2.min(right), y2.min(top)];
            (x1 < x2 && y1 < y2).then_some([x1 - left, y1 - bottom, x2 - left, y2 - bottom])
        });

        let mut sides: Vec<S> = memory::with_capacity(2 * rectangles.len())?;
        for (index, [_, y1, _, y2]) in clipped.clone().enumerate() {
            sides.extend([S::new(y1, 2 * index), S::new(y2, 2 * index + 1)]);
        }
        let mut spans = memory::zeroed::<[u32; 2]>(sides.len() / 2)?;
        let ranks = spans.as_flattened_mut();
        let ys = rank(&mut sides, bottom, top, control, |side, rank| ranks[side] = rank)?;

        let count = spans.len();
        for (index, [x1, _, x2, _]) in clipped.enumerate() {
            sides[index] = S::new(x1, 2 * index);
            sides[count + index] = S::new(x2, 2 * index + 1);
        }
        let mut sorted = memory::with_capacity(sides.len())?;
        let xs = rank(&mut sides, left, right, control, |side, rank| {
            sorted.push(Event { place: 2 * rank + side as u32 % 2, span: spans[side / 2] });
        })?;
        Ok(Self { sorted, xs, ys })
    }
}

/// Sorts `sides`, tells `visit` the number and rank of each, and returns the distinct coordinates.
fn rank<S: Side>(
    sides: &mut Vec<S>,
    low: i64,
    high: i64,
    control: &Control,
    mut visit: impl FnMut(usize, u32),
) -> Result<Vec<i64>> {
    radix::sort_by_key(sides, |side| side.offset(), control)?;
    let mut coordinates = memory::zeroed(sides.len() + 2)?;
    coordinates[0] = low;
    let (mut rank, mut previous) = (0, 0);
    for side in sides.iter() {
        rank += usize::from(side.offset() != previous);
        previous = side.offset();
        coordinates[rank] = low + previous as i64;
        visit(side.number(), rank as u32);
    }
    rank += usize::from(coordinates[rank] != high);
    coordinates[rank] = high;
    coordinates.truncate(rank + 1);
    Ok(coordinates)
}

/// A side's offset from the edge of the sheet, packed with its number: twice its rectangle's, plus
/// 1 for the far side.
trait Side: Copy {
    fn new(offset: i64, number: usize) -> Self;
    fn offset(self) -> u64;
    fn number(self) -> usize;
}

impl Side for u64 {
    fn new(offset: i64, number: usize) -> Self {
        (offset as u64) << 32 | number as u64
    }

    fn offset(self) -> u64 {
        self >> 32
    }

    fn number(self) -> usize {
        self as u32 as usize
    }
}

impl Side for [u32; 3] {
    fn new(offset: i64, number: usize) -> Self {
        [offset as u32, (offset >> 32) as u32, number as u32]
    }

    fn offset(self) -> u64 {
        u64::from(self[1]) << 32 | u64::from(self[0])
    }

    fn number(self) -> usize {
        self[2] as usize
    }
}
