//! Finds the peaks and saddles of a terrain, 64 cells at a time, keeping nothing per cell.
//!
//! Vector comparisons say which surrounding cells are higher, and [`groups`](super::groups) what
//! follows from that. A hill's summit climbs on to a hill in another row, or is a *peak*. A saddle
//! links its own hill to others.

use super::groups::{Moves, Ring, Shell, Surroundings};
use super::hills::{HillWord, Hills};
use super::relief::Relief;
use super::terrain::{Link, PEAK, Terrain, Uphill, keep_spanning, retain};
use super::window::Window;
use crate::grid::keys::Key;
use crate::support::bits::set_bits;
use crate::support::simd::dispatch;
use crate::support::{memory, parallel};
use crate::{Control, Result};
use fearless_simd::Simd;
use std::ops::Range;

pub(super) fn scan<K: Key>(relief: &Relief, control: &Control) -> Result<(Hills, Terrain<K>)> {
    let (hills, lattice) = (Hills::new::<K>(relief, control)?, relief.lattice);
    let mut climbs = memory::zeroed(hills.count() + 1)?;
    let mut rest = &mut climbs[1..];
    let strips = relief.strips(control).into_iter().map(|rows| {
        let first_hill = hills.first_from(rows.start);
        let len = (hills.first_from(rows.end) - first_hill) as usize;
        let climbs = rest.split_off_mut(..len).expect("the strips share out the hills");
        Strip { rows, first_hill, climbs, peaks: Vec::new(), links: Vec::new() }
    });
    let strips = parallel::map(control, strips, |strip| match lattice.shape.planes() {
        1 => strip.scan(relief, &hills, &Ring { joins_corners: lattice.max_axes > 1 }, control),
        _ => strip.scan(relief, &hills, &Shell::new(lattice), control),
    })?;

    let (mut peaks, mut links) = (Vec::new(), Vec::new());
    for strip in strips {
        let earlier = peaks.len() as u32;
        if earlier > 0 {
            strip.climbs.iter_mut().for_each(|up| *up += if *up >= PEAK { earlier } else { 0 });
        }
        memory::append(&mut peaks, strip.peaks)?;
        memory::append(&mut links, strip.links)?;
    }
    let mut uphill = Uphill::new(climbs, control)?;
    retain(&mut links, control, |link| {
        let [a, b] = link.ends;
        let (a, b) = (uphill.peak_of(a), uphill.peak_of(b));
        link.ends = [a, b];
        a != b
    })?;
    Ok((hills, Terrain { uphill, peaks, links }))
}

/// One thread's rows, and what it finds in them. Its peaks are numbered from 0.
struct Strip<'a, K: Key> {
    rows: Range<usize>,
    first_hill: u32,
    climbs: &'a mut [u32],
    peaks: Vec<K>,
    links: Vec<Link<K>>,
}

impl<K: Key> Strip<'_, K> {
    fn scan<const STEPS: usize>(
        mut self,
        relief: &Relief,
        hills: &Hills,
        surroundings: &impl Surroundings<STEPS>,
        control: &Control,
    ) -> Result<Self> {
        let rows = self.rows.clone();
        let mut window = Window::new(relief, hills, rows.start, control)?;
        let reach = window.reach();
        let band_rows = relief.band_rows().max(4 * reach);
        for top in rows.clone().step_by(band_rows) {
            control.step("flooding", top - rows.start, rows.len())?;
            let (first_link, end) = (self.links.len(), rows.end.min(top + band_rows));
            for row in top..end {
                window.centre_on(row, control);
                dispatch!(control, simd => self.add_row(simd, &window, surroundings))?;
            }
            // Where links outnumber hills, as on a checkerboard, most of them close a cycle.
            let first_hill = hills.first_from(top.saturating_sub(reach));
            let nearby = (hills.first_from(end + reach) - first_hill) as usize;
            if self.links.len() - first_link > nearby + nearby / 8 {
                let mut links = self.links.split_off(first_link);
                keep_spanning(&mut links, first_hill, nearby, control)?;
                self.links.extend(links);
            }
        }
        Ok(self)
    }

    /// Adds the summits and saddles of the window's middle line.
    #[inline(always)]
    fn add_row<S: Simd, const STEPS: usize, R: Surroundings<STEPS>>(
        &mut self,
        simd: S,
        window: &Window<K>,
        surroundings: &R,
    ) -> Result<()> {
        let line = window.line(0, 0);
        for (index, &own) in line.hills.iter().enumerate() {
            let (cells, keys) = (line.present(index, 0), line.keys(index, 0));
            if cells == 0 {
                continue;
            }
            let mut higher = [0; STEPS];
            R::for_each_step(
                #[inline(always)]
                |step| {
                    let [planes, rows, cols] = R::STEPS[step];
                    let other = window.line(planes, rows);
                    let theirs = other.keys(index, cols);
                    let wins = match 9 * planes + 3 * rows + cols < 0 {
                        true => K::at_least(simd, theirs, keys),
                        false => !K::at_least(simd, keys, theirs),
                    };
                    higher[step] = wins & cells & other.present(index, cols) & other.is_beside;
                },
            );
            let Moves { climbs, links } = surroundings.moves(&higher);

            let mut peaks = cells;
            memory::reserve(&mut self.links, STEPS * 64)?;
            R::for_each_step(
                #[inline(always)]
                |step| {
                    let [planes, rows, cols] = R::STEPS[step];
                    peaks &= !climbs[step];
                    // A climb along the row stays within its hill.
                    let summits = if planes == 0 && rows == 0 { 0 } else { climbs[step] };
                    if summits | links[step] == 0 {
                        return;
                    }
                    let other = HillWord::shifted(window.line(planes, rows).hills, index, cols);
                    for bit in set_bits(summits) {
                        self.climbs[(own.hill(bit) - self.first_hill) as usize] = other.hill(bit);
                    }
                    for bit in set_bits(links[step]) {
                        self.links
                            .push(Link { key: keys[bit], ends: [own.hill(bit), other.hill(bit)] });
                    }
                },
            );
            for bit in set_bits(peaks) {
                let hill = (own.hill(bit) - self.first_hill) as usize;
                self.climbs[hill] = PEAK | self.peaks.len() as u32;
                memory::push(&mut self.peaks, keys[bit])?;
            }
        }
        Ok(())
    }
}
