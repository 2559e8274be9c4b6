//! The keys of one row and of the rows round it, kept as a scan moves down the stacked rows.

use super::hills::{HillWord, Hills};
use super::relief::Relief;
use crate::grid::keys::Key;
use crate::support::bits::{east_of, west_of};
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Result};

/// One stacked row.
pub(super) struct Line<'a, K> {
    /// Column `c` is at `c + 1`, with room to load a whole word's neighbours.
    keys: Vec<K>,
    /// Word `w` is at `w + 1`, between two empty words.
    present: Vec<u64>,
    pub hills: &'a [HillWord],
    /// All ones, or zero where the line lies past an edge of the middle line's plane or volume.
    pub is_beside: u64,
}

impl<K: Key> Line<'_, K> {
    /// The keys of a word's cells, each replaced by the one `shift` (-1, 0 or 1) to its right.
    #[inline(always)]
    pub fn keys(&self, index: usize, shift: isize) -> &[K; 64] {
        self.keys[index * 64 + (shift + 1) as usize..].first_chunk().expect("the keys are padded")
    }

    /// Which of those cells are present.
    #[inline(always)]
    pub fn present(&self, index: usize, shift: isize) -> u64 {
        match shift {
            0 => self.present[index + 1],
            ..0 => west_of(self.present[index + 1], self.present[index]),
            1.. => east_of(self.present[index + 1], self.present[index + 2]),
        }
    }
}

pub(super) struct Window<'a, K> {
    relief: &'a Relief<'a>,
    hills: &'a Hills,
    /// Three rows in each of three planes. A grid uses only the middle plane.
    lines: [[Line<'a, K>; 3]; 3],
    /// The steps to the planes in use.
    planes: &'static [isize],
}

impl<'a, K: Key> Window<'a, K> {
    /// A window that is ready to be centred on `first_row`.
    pub fn new(
        relief: &'a Relief,
        hills: &'a Hills,
        first_row: usize,
        control: &Control,
    ) -> Result<Self> {
        let planes: &[isize] = if relief.lattice.shape.planes() > 1 { &[-1, 0, 1] } else { &[0] };
        let unused = |_| Line { keys: Vec::new(), present: Vec::new(), hills: &[], is_beside: 0 };
        let lines = std::array::from_fn(|_| std::array::from_fn(unused));
        let (mut window, stride) = (Self { relief, hills, lines, planes }, relief.present.stride());
        for &plane in planes {
            for line in &mut window.lines[(plane + 1) as usize] {
                line.keys = memory::zeroed(stride * 64 + 2)?;
                line.present = memory::zeroed(stride + 2)?;
            }
        }
        window.shift_in(first_row.wrapping_sub(1), control);
        window.shift_in(first_row, control);
        Ok(window)
    }

    /// How many stacked rows away a neighbour can be.
    pub fn reach(&self) -> usize {
        if self.planes.len() > 1 { self.relief.lattice.shape.rows() + 1 } else { 1 }
    }

    /// The line so many planes and rows from the middle one.
    #[inline(always)]
    pub fn line(&self, planes: isize, rows: isize) -> &Line<'a, K> {
        &self.lines[(planes + 1) as usize][(rows + 1) as usize]
    }

    /// Moves on to the next row, which is `row`.
    pub fn centre_on(&mut self, row: usize, control: &Control) {
        self.shift_in(row + 1, control);
        let shape = self.relief.lattice.shape;
        let (plane, row) = (row / shape.rows(), row % shape.rows());
        for &planes in self.planes {
            for (rows, line) in (-1..).zip(&mut self.lines[(planes + 1) as usize]) {
                let is_inside = plane.wrapping_add_signed(planes) < shape.planes()
                    && row.wrapping_add_signed(rows) < shape.rows();
                line.is_beside = if is_inside { u64::MAX } else { 0 };
            }
        }
    }

    /// Replaces the top line of each plane by a new bottom line, which is `row` in the middle plane.
    fn shift_in(&mut self, row: usize, control: &Control) {
        let Relief { present, lattice, .. } = *self.relief;
        for &planes in self.planes {
            let lines = &mut self.lines[(planes + 1) as usize];
            lines.swap(0, 1);
            lines.swap(1, 2);
            let row = row.wrapping_add_signed(planes * lattice.shape.rows() as isize);
            if row < present.rows() {
                let line = &mut lines[2];
                dispatch!(control, _ => self.relief.read_row(row, &mut line.keys[1..]));
                line.present[1..=present.stride()].copy_from_slice(present.row(row));
                line.hills = self.hills.row(row);
            }
        }
    }
}
