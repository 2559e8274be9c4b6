//! Finds the peaks and saddles of a terrain, 64 cells at a time, keeping nothing per cell.
//!
//! Of two equal heights the earlier in row-major order counts as higher, so there are no ties. Each
//! row falls into *hills*: stretches whose cells all climb sideways to one summit. Like the runs of
//! `label`, hills are numbered by counting start bits. A summit climbs on to a hill in the next row
//! up or down, or is a *peak*. A cell is a *saddle* when its higher neighbours form several groups
//! round it; it links the hills of those groups.

use super::keys::Key;
use super::merge;
use crate::support::bits::{east_of, ones_through, set_bits, west_of};
use crate::support::simd::dispatch;
use crate::support::{memory, parallel};
use crate::{Connectivity, Control, Error, Grid, Mask, Result};
use fearless_simd::Simd;
use std::ops::Range;

/// Fewer cells are scanned before a second thread has started.
const MIN_CELLS_PER_THREAD: usize = 1 << 16;

/// Cells between two reports of progress, and two looks at how fast the links grow.
const CELLS_PER_BAND: usize = 1 << 18;

/// Marks an entry of [`Terrain::uphill`] as the number of a peak, not of a hill.
pub(super) const PEAK: u32 = 1 << 31;

/// The neighbours, clockwise from north, as row and column in the 3 by 3 block round a cell.
const RING: [(usize, usize); 8] = [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)];

/// A saddle's height, and two hills (later, two peaks) that it links.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(super) struct Link<K: Copy> {
    pub key: K,
    pub ends: [u32; 2],
}

pub(super) struct Terrain<K: Key> {
    /// For each hill, the hill that its summit climbs to, or its [`PEAK`].
    pub uphill: Vec<u32>,
    pub peaks: Vec<K>,
    pub links: Vec<Link<K>>,
}

pub(super) fn scan<K: Key>(
    heights: &Grid,
    present: &Mask,
    connectivity: Connectivity,
    control: &Control,
) -> Result<Terrain<K>> {
    let mut whole = Terrain::new();
    if heights.samples().is_empty() {
        return Ok(whole);
    }
    let strips =
        parallel::split(control, heights.rows(), MIN_CELLS_PER_THREAD.div_ceil(heights.cols()));
    let scan = |rows| scan_strip(heights, present, rows, connectivity, control);
    for strip in parallel::map(control, strips, scan)? {
        whole.append(strip)?;
    }
    Ok(whole)
}

/// Numbers hills from the strip's first row, so those of the row above are negative, wrapped below
/// [`PEAK`].
fn scan_strip<K: Key>(
    heights: &Grid,
    present: &Mask,
    rows: Range<usize>,
    connectivity: Connectivity,
    control: &Control,
) -> Result<Terrain<K>> {
    let mut terrain = Terrain::new();
    let mut window = [Line::new(present)?, Line::new(present)?, Line::new(present)?];
    let load = |line: &mut Line<K>, row: usize, first_hill: u32| {
        dispatch!(control, simd => line.load(simd, heights, present, row, first_hill));
    };
    load(&mut window[1], rows.start.wrapping_sub(1), 0);
    let hills_above = window[1].end_hill;
    load(&mut window[1], rows.start.wrapping_sub(1), hills_above.wrapping_neg());
    load(&mut window[2], rows.start, 0);

    let band_rows = CELLS_PER_BAND.div_ceil(heights.cols());
    for top in rows.clone().step_by(band_rows) {
        control.step("flooding", top - rows.start, rows.len())?;
        let (first_link, first_hill) = (terrain.links.len(), window[1].first_hill);
        for row in top..rows.end.min(top + band_rows) {
            window.rotate_left(1);
            let first_hill = window[1].end_hill;
            load(&mut window[2], row + 1, first_hill);
            match connectivity {
                Connectivity::Four => {
                    dispatch!(control, simd => terrain.add_row::<_, false>(simd, &window))
                }
                Connectivity::Eight => {
                    dispatch!(control, simd => terrain.add_row::<_, true>(simd, &window))
                }
            }?;
        }
        // Where links outnumber hills, as on a checkerboard, most of them close a cycle.
        let hills = window[2].end_hill.wrapping_sub(first_hill) as usize;
        if terrain.links.len() - first_link > hills + hills / 8 {
            let mut links = terrain.links.split_off(first_link);
            merge::keep_spanning(&mut links, hills, |hill| hill.wrapping_sub(first_hill), control)?;
            terrain.links.extend(links);
        }
    }
    Ok(terrain)
}

/// One row of the terrain. Outside the grid it has no cells.
struct Line<K> {
    /// Column `c` is at `c + 1`, with room to load a whole word's neighbours.
    keys: Vec<K>,
    /// Word `w` is at `w + 1`, between two empty words.
    present: Vec<u64>,
    /// For each word, the cells that start a hill, and the last hill before them.
    starts: Vec<(u64, u32)>,
    first_hill: u32,
    end_hill: u32,
}

impl<K: Key> Line<K> {
    fn new(present: &Mask) -> Result<Self> {
        let stride = present.stride();
        let (keys, present) = (memory::zeroed(stride * 64 + 2)?, memory::zeroed(stride + 2)?);
        Ok(Self {
            keys,
            present,
            starts: memory::filled(stride, (0, 0))?,
            first_hill: 0,
            end_hill: 0,
        })
    }

    #[inline(always)]
    fn load<S: Simd>(
        &mut self,
        simd: S,
        heights: &Grid,
        present: &Mask,
        row: usize,
        first_hill: u32,
    ) {
        (self.first_hill, self.end_hill) = (first_hill, first_hill);
        if row >= heights.rows() {
            return self.present.fill(0);
        }
        let raw = &heights.samples().raw()[row * heights.cols()..][..heights.cols()];
        K::convert(heights.samples().encoding(), raw, &mut self.keys[1..]);
        self.present[1..=present.stride()].copy_from_slice(present.row(row));
        let mut climbed_east = 0;
        for index in 0..self.starts.len() {
            let climbs_west = self.present(index, 0)
                & K::at_least(simd, self.keys(index, 0), self.keys(index, 1));
            let climbs_east = self.present(index, 1) & !climbs_west;
            let starts = climbs_east & !west_of(climbs_east, climbed_east);
            self.starts[index] = (starts, self.end_hill.wrapping_sub(1));
            self.end_hill = self.end_hill.wrapping_add(starts.count_ones());
            climbed_east = climbs_east;
        }
    }

    /// The keys of a word's cells (`side` 1), or of their left (0) or right (2) neighbours.
    #[inline(always)]
    fn keys(&self, index: usize, side: usize) -> &[K; 64] {
        self.keys[index * 64 + side..].first_chunk().expect("the keys are padded")
    }

    #[inline(always)]
    fn present(&self, index: usize, side: usize) -> u64 {
        match side {
            0 => west_of(self.present[index + 1], self.present[index]),
            1 => self.present[index + 1],
            _ => east_of(self.present[index + 1], self.present[index + 2]),
        }
    }

    #[inline(always)]
    fn hill(&self, col: usize) -> u32 {
        let (starts, before) = self.starts[col / 64];
        before.wrapping_add(ones_through(starts, col % 64) as u32)
    }
}

impl<K: Key> Terrain<K> {
    fn new() -> Self {
        Self { uphill: Vec::new(), peaks: Vec::new(), links: Vec::new() }
    }

    /// Adds the summits and saddles of the middle line.
    #[inline(always)]
    fn add_row<S: Simd, const EIGHT: bool>(
        &mut self,
        simd: S,
        window: &[Line<K>; 3],
    ) -> Result<()> {
        let line = &window[1];
        for index in 0..line.starts.len() {
            let (cells, keys) = (line.present(index, 1), line.keys(index, 1));
            if cells == 0 {
                continue;
            }
            let mut higher = [0; 8];
            for direction in 0..8 {
                let (row, side) = RING[direction];
                let theirs = window[row].keys(index, side);
                let is_earlier = (row, side) < (1, 1);
                let wins = if is_earlier {
                    K::at_least(simd, theirs, keys)
                } else {
                    !K::at_least(simd, keys, theirs)
                };
                higher[direction] = wins & cells & window[row].present(index, side);
            }
            self.add_summits::<EIGHT>(window, index, cells, higher)?;
            self.add_saddles::<EIGHT>(window, index, higher)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn add_summits<const EIGHT: bool>(
        &mut self,
        window: &[Line<K>; 3],
        index: usize,
        cells: u64,
        higher: [u64; 8],
    ) -> Result<()> {
        let [north, north_east, east, south_east, south, south_west, west, north_west] = higher;
        let summits = cells & !east & !west;
        let (mut up, mut left, mut right) = (north, 0, 0);
        if EIGHT {
            left = !(north | south) & (north_west | south_west);
            right = !(north | south | left) & (north_east | south_east);
            up |= left & north_west | right & north_east;
        }
        let peaks = summits & !(north | south | left | right);

        let first = self.uphill.len();
        memory::reserve(&mut self.uphill, 64)?;
        for bit in set_bits(summits) {
            let col = index * 64 + bit + (right >> bit & 1) as usize - (left >> bit & 1) as usize;
            self.uphill.push(window[2 - 2 * (up >> bit & 1) as usize].hill(col) & !PEAK);
        }
        for bit in set_bits(peaks) {
            self.uphill[first + ones_through(summits, bit) - 1] = PEAK | self.peaks.len() as u32;
            memory::push(&mut self.peaks, window[1].keys(index, 1)[bit])?;
        }
        Ok(())
    }

    #[inline(always)]
    fn add_saddles<const EIGHT: bool>(
        &mut self,
        window: &[Line<K>; 3],
        index: usize,
        higher: [u64; 8],
    ) -> Result<()> {
        // Two sides are one group through the corner between them: always at connectivity 8, and at
        // 4 only when the corner is higher too. At 4, a corner alone is no neighbour.
        let mut grouped = higher;
        for corner in [1, 3, 5, 7] {
            let sides = higher[corner - 1] & higher[(corner + 1) % 8];
            grouped[corner] = if EIGHT { higher[corner] | sides } else { higher[corner] & sides };
        }
        let (mut heads, mut any_head, mut saddles) = ([0; 8], 0, 0);
        for direction in 0..8 {
            if EIGHT || direction % 2 == 0 {
                heads[direction] = grouped[direction] & !grouped[(direction + 7) % 8];
                saddles |= any_head & heads[direction];
                any_head |= heads[direction];
            }
        }
        memory::reserve(&mut self.links, 3 * 64)?;
        for bit in set_bits(saddles) {
            let mut directions = 0;
            for (direction, heads) in heads.iter().enumerate() {
                directions |= (heads >> bit & 1) << direction;
            }
            let hill = |direction: usize| {
                let (row, side) = RING[direction % 8];
                window[row].hill(index * 64 + bit + side - 1)
            };
            let (key, first) =
                (window[1].keys(index, 1)[bit], hill(directions.trailing_zeros() as usize));
            for direction in set_bits(directions & (directions - 1)) {
                self.links.push(Link { key, ends: [first, hill(direction)] });
            }
        }
        Ok(())
    }

    /// Adds the strip below, renumbering its hills and peaks.
    fn append(&mut self, strip: Self) -> Result<()> {
        if self.uphill.len() + strip.uphill.len() >= PEAK as usize {
            return Err(Error::Limit { what: "summits along the rows", limit: (PEAK - 1).into() });
        }
        if self.uphill.is_empty() {
            *self = strip;
            return Ok(());
        }
        let (hills, peaks) = (self.uphill.len() as u32, self.peaks.len() as u32);
        let hill = |hill: u32| hill.wrapping_add(hills) & !PEAK;
        memory::reserve(&mut self.uphill, strip.uphill.len())?;
        self.uphill.extend(
            strip.uphill.into_iter().map(|up| if up >= PEAK { up + peaks } else { hill(up) }),
        );
        memory::reserve(&mut self.peaks, strip.peaks.len())?;
        self.peaks.extend(strip.peaks);
        memory::reserve(&mut self.links, strip.links.len())?;
        self.links.extend(
            strip.links.into_iter().map(|Link { key, ends }| Link { key, ends: ends.map(hill) }),
        );
        Ok(())
    }
}
