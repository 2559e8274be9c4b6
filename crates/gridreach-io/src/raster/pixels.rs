//! From pixels of several bands to one value a cell: the luma or one band, missing where transparent.

use super::bands::Bands;
use super::model::Raster;
use super::options::ReadOptions;
use super::store::{Store, copy_strided};
use bytemuck::Pod;
use gridreach::internal::{map, zeroed};
use gridreach::{Control, Grid, Mask, Samples, Selection, Value, with_samples};
use gridreach_text::{Error, Hint, Result};
use std::collections::HashMap;

/// Pixels that one thread converts between two reports of progress.
const PIXELS_PER_STEP: usize = 1 << 20;

/// Decoded pixels, each with its bands side by side.
pub struct Pixels {
    pub store: Store,
    pub rows: usize,
    pub cols: usize,
    pub bands: Bands,
    /// The red, green and blue that stand for a missing pixel.
    pub missing_colour: Option<[Value; 3]>,
}

impl Pixels {
    pub fn new(store: Store, rows: usize, cols: usize, bands: Bands) -> Self {
        Self { store, rows, cols, bands, missing_colour: None }
    }

    /// The grid that the options ask for.
    pub fn into_raster(
        self,
        format: impl ToString,
        options: &ReadOptions,
        control: &Control,
    ) -> Result<Raster> {
        let chosen = self.bands.choose(options.band)?;
        let bands = self.bands;
        let mut raster = self.reduce(chosen, format, options, control)?;
        raster.description.extend(bands.describe(chosen));
        raster.notes.extend(bands.left_out(options.band, "band"));
        Ok(raster)
    }

    /// The grid of one band, or of the luma.
    pub fn reduce(
        mut self,
        band: Option<usize>,
        format: impl ToString,
        options: &ReadOptions,
        control: &Control,
    ) -> Result<Raster> {
        if self.bands.count == 1 {
            return Ok(Raster::new(self.store, self.rows, self.cols, format));
        }
        // An alpha band that is the value hides nothing.
        self.bands.alpha.take_if(|alpha| band == Some(*alpha));
        let values = band.map_or_else(|| self.luma(control), |band| self.band(band))?;
        let mut raster = Raster::new(values, self.rows, self.cols, format);
        raster.missing = with_samples!(self.store.samples(), samples => self.missing(&samples))?;
        raster.is_luma = band.is_none();
        if raster.is_luma && options.keep_colours {
            raster.colours = (!self.is_grey()).then(|| self.colours(control)).transpose()?;
        } else if raster.is_luma {
            raster.notes.extend(self.dark_colours_note(&raster.store));
        }
        if self.bands.alpha.is_some() {
            raster.notes.extend(transparency_note(&raster, options, control)?);
        }
        Ok(raster)
    }

    /// Whether red, green and blue are equal everywhere, so that the luma loses nothing.
    fn is_grey(&self) -> bool {
        let size = self.store.sample_type.size();
        let mut pixels = self.store.bytes().chunks_exact(self.bands.count * size);
        pixels.all(|pixel| pixel[..2 * size].iter().eq(&pixel[size..3 * size]))
    }

    /// A note for an image that stores ids in one colour channel, where the lowest ids get luma 0
    /// and would be taken for background.
    fn dark_colours_note(&self, lumas: &Store) -> Option<Hint> {
        /// The luma of full red. Any picture of a scene has a brighter pixel.
        const DARK: u8 = 76;
        let (Samples::U8(lumas), pixels) = (lumas.samples(), self.store.bytes()) else {
            return None;
        };
        let is_lost = |(&luma, pixel): (&u8, &[u8])| luma == 0 && pixel[..3] != [0; 3];
        let is_dark =
            lumas.chunks(1 << 12).all(|part| part.iter().fold(0, |a, &b| a.max(b)) <= DARK);
        (is_dark && lumas.iter().zip(pixels.chunks_exact(self.bands.count)).any(is_lost)).then(
            || {
                Hint::from("some colours are so dark that their luma is 0, as that of black is; ")
                    .option("band")
                    .text(" picks one channel")
            },
        )
    }

    fn band(&self, band: usize) -> Result<Store> {
        let size = self.store.sample_type.size();
        let mut values = Store::zeroed(self.store.sample_type, self.rows * self.cols)?;
        let from = &self.store.bytes()[band * size..];
        copy_strided(from, self.bands.count, values.bytes_mut(), 1, size);
        Ok(values)
    }

    fn luma(&self, control: &Control) -> Result<Store> {
        let whole = |[r, g, b]: [u32; 3]| (299 * r + 587 * g + 114 * b + 500) / 1000;
        let weighted = |[r, g, b]: [f64; 3]| 299.0 * r + 587.0 * g + 114.0 * b;
        match self.store.samples() {
            Samples::U8(all) => self.convert(&all, control, |rgb| whole(rgb.map(u32::from)) as u8),
            Samples::U16(all) => {
                self.convert(&all, control, |rgb| whole(rgb.map(u32::from)) as u16)
            }
            Samples::F32(all) => {
                self.convert(&all, control, |rgb| (weighted(rgb.map(f64::from)) / 1000.0) as f32)
            }
            Samples::F64(all) => self.convert(&all, control, |rgb| weighted(rgb) / 1000.0),
            integers => with_samples!(integers, all => self.convert(&all, control, |rgb| {
                ((weighted(rgb.map(|part| Value::from(part).to_f64())) + 500.0) / 1000.0).floor()
            })),
        }
    }

    /// One number for each colour, and 0 for black.
    fn colours(&self, control: &Control) -> Result<Store> {
        match self.store.samples() {
            Samples::U8(all) => {
                self.convert(&all, control, |[r, g, b]| u32::from_le_bytes([r, g, b, 0]))
            }
            Samples::U16(all) => {
                self.convert(&all, control, |[r, g, b]| bytemuck::cast::<_, u64>([r, g, b, 0]))
            }
            _ => {
                let size = self.store.sample_type.size();
                let pixels = self.store.bytes().chunks_exact(self.bands.count * size);
                let black = vec![0; 3 * size];
                let (mut ids, mut seen) =
                    (zeroed::<u64>(pixels.len())?, HashMap::from([(&black[..], 0)]));
                for (id, pixel) in ids.iter_mut().zip(pixels) {
                    seen.try_reserve(1).map_err(Error::new)?;
                    let unused = seen.len() as u64;
                    *id = *seen.entry(&pixel[..3 * size]).or_insert(unused);
                }
                Ok(ids.into())
            }
        }
    }

    fn convert<T: Pod + Sync, V: Pod + Send>(
        &self,
        samples: &[T],
        control: &Control,
        value: impl Fn([T; 3]) -> V + Sync,
    ) -> Result<Store>
    where
        Store: From<Vec<V>>,
    {
        let (count, cells) = (self.bands.count, self.rows * self.cols);
        let mut values = zeroed::<V>(cells)?;
        let parts = values.chunks_mut(PIXELS_PER_STEP).zip(samples.chunks(PIXELS_PER_STEP * count));
        map(control, parts.enumerate(), |(part, (values, samples))| {
            // A constant count lets the compiler use vectors.
            match count {
                3 => convert_each(samples, 3, values, &value),
                4 => convert_each(samples, 4, values, &value),
                _ => convert_each(samples, count, values, &value),
            }
            control.step("converting", part * PIXELS_PER_STEP, cells)
        })?;
        Ok(values.into())
    }

    fn missing<T: Pod + PartialEq + Into<Value>>(&self, samples: &[T]) -> Result<Option<Mask>> {
        let (alpha, colour) = (self.bands.alpha, self.missing_colour.map(|c| c.map(Value::to_f64)));
        let is_clear = |pixel: &[T]| alpha.is_some_and(|band| pixel[band] == T::zeroed());
        let pixels = || samples.chunks_exact(self.bands.count);
        if colour.is_none() && (alpha.is_none() || !pixels().any(is_clear)) {
            return Ok(None);
        }
        let has_colour = |pixel: &[T]| {
            colour.is_some_and(|colour| {
                (0..3).all(|band| pixel[band].into().to_f64() == colour[band])
            })
        };
        let mut pixels = pixels();
        let is_missing = |_| pixels.next().is_some_and(|p| is_clear(p) || has_colour(p));
        Ok(Some(Mask::from_fn(self.rows, self.cols, is_missing)?))
    }
}

/// A note if transparency does more than cut away a plain background: if it hides real values, as
/// when an infrared band is marked as alpha, or if it is the picture's only content.
fn transparency_note(
    raster: &Raster,
    options: &ReadOptions,
    control: &Control,
) -> Result<Option<Hint>> {
    let Some(missing) = &raster.missing else { return Ok(None) };
    let Some(first) = missing.cells().next() else { return Ok(None) };
    let grid = Grid::new(raster.store.samples(), raster.rows(), raster.cols())?;
    let background = grid.get(first).filter(|_| options.band.is_none()).unwrap_or(0.into());
    let plain = grid.select(&Selection::Equal(vec![background]), control)?;
    let mut hidden = missing.clone();
    hidden.remove(&plain)?;
    let note = match hidden.count() {
        _ if plain.count() == raster.shape.cells() => "the picture is all in its alpha band",
        0 => return Ok(None),
        _ => "cells that have values of their own are missing where the alpha band is 0",
    };
    Ok(Some(Hint::from(format!("{note}; ")).option("band").text(" can pick that band itself")))
}

#[inline(always)]
fn convert_each<T: Copy, V>(
    samples: &[T],
    count: usize,
    values: &mut [V],
    value: impl Fn([T; 3]) -> V,
) {
    for (slot, pixel) in values.iter_mut().zip(samples.chunks_exact(count)) {
        *slot = value([pixel[0], pixel[1], pixel[2]]);
    }
}
