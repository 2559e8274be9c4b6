//! From pixels of several bands to one value a cell: the luma or one band, missing where transparent.

use super::store::{Store, copy_strided};
use super::{Raster, ReadOptions};
use bytemuck::Pod;
use gridreach::internal::{map, zeroed};
use gridreach::{Control, Mask, Samples, Value, with_samples};
use gridreach_text::{Error, Result};
use std::collections::HashMap;

/// Pixels that one thread converts between two reports of progress.
const PIXELS_PER_STEP: usize = 1 << 20;

/// What the bands of a pixel are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bands {
    pub count: usize,
    /// The first three are red, green and blue.
    pub colour: bool,
    /// The band that says how opaque the pixel is.
    pub alpha: Option<usize>,
}

impl Bands {
    /// Grey, grey with alpha, RGB or RGBA, by the count.
    pub fn of_image(count: usize) -> Self {
        Self { count, colour: count >= 3, alpha: count.is_multiple_of(2).then(|| count - 1) }
    }

    /// Bands that are just numbers.
    pub fn plain(count: usize) -> Self {
        Self { count, colour: false, alpha: None }
    }

    /// The band, from 0, that the user's choice means; `None` for the luma.
    pub fn choose(self, band: Option<usize>) -> Result<Option<usize>> {
        match band {
            None => Ok((!self.colour).then_some(0)),
            Some(band) if (1..=self.count).contains(&band) => Ok(Some(band - 1)),
            Some(band) => Err(Error::new(format!("there is no band {band}"))
                .with_help(format!("--band counts from 1, and this file has {}", self.count))),
        }
    }

    /// What the summary says about a choice.
    pub fn note(self, chosen: Option<usize>) -> Option<String> {
        match chosen {
            None => Some("value = luma".into()),
            Some(0) if self.count == 1 + usize::from(self.alpha.is_some()) => None,
            Some(band) => Some(format!("band {} of {}", band + 1, self.count)),
        }
    }
}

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
        let note = self.bands.note(chosen);
        let mut raster = self.reduce(chosen, format, options, control)?;
        raster.description.extend(note);
        Ok(raster)
    }

    /// The grid of one band, or of the luma.
    pub fn reduce(
        self,
        band: Option<usize>,
        format: impl ToString,
        options: &ReadOptions,
        control: &Control,
    ) -> Result<Raster> {
        if self.bands.count == 1 {
            return Ok(Raster::new(self.store, self.rows, self.cols, format));
        }
        let values = band.map_or_else(|| self.luma(control), |band| self.band(band))?;
        let mut raster = Raster::new(values, self.rows, self.cols, format);
        raster.missing = with_samples!(self.store.samples(), samples => self.missing(&samples))?;
        if band.is_none() && options.keep_colours {
            raster.colours = Some(self.colours(control)?);
        }
        Ok(raster)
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

    /// One number for each colour.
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
                let (mut ids, mut seen) = (zeroed::<u64>(pixels.len())?, HashMap::new());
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
