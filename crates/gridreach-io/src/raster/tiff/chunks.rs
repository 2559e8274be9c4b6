//! Decodes the strips or tiles of an image on all threads. A *tier* is one row of chunks, and so
//! one stretch of the result. Strips are decoded straight into it; tiles pass through a buffer that
//! stays in cache.

use super::codec::{Decoders, Shape};
use super::layout::Layout;
use crate::raster::store::{Store, copy_strided, unpack_bits};
use gridreach::internal::{map, zeroed};
use gridreach::{Control, Value};
use gridreach_text::Result;

/// Tiers are grouped until a task fills this many bytes. Larger tasks set up fewer decoders;
/// smaller ones balance the threads better.
const MIN_TASK_BYTES: usize = 1 << 19;

const HALF_NAN: u16 = 0x7e00;

/// Decodes the `kept` bands of pages that have the same layout, with the bands interleaved and the
/// pages one below the other. A chunk that the file leaves out is filled with `nodata`, or else 0.
pub fn decode(
    file: &[u8],
    pages: &[Layout],
    kept: &[usize],
    nodata: Option<Value>,
    control: &Control,
) -> Result<Store> {
    let Layout { rows, cols, sample_type, is_half, .. } = pages[0];
    let mut store =
        Store::zeroed(sample_type, (pages.len() * rows * cols).saturating_mul(kept.len()))?;
    let blank =
        nodata.map(|value| sample_type.bytes_of(if is_half { HALF_NAN.into() } else { value }));
    let row_bytes = cols * kept.len() * sample_type.size();
    let mut tasks = Vec::new();
    for (layout, page) in pages.iter().zip(store.bytes_mut().chunks_mut(rows * row_bytes)) {
        let task_tiers = MIN_TASK_BYTES.div_ceil(layout.chunk_rows * row_bytes);
        let parts = page.chunks_mut(task_tiers * layout.chunk_rows * row_bytes).enumerate();
        tasks.extend(parts.map(|(part, tiers)| (layout, part * task_tiers, tiers)));
    }
    let task_count = tasks.len();
    map(control, tasks.into_iter().enumerate(), |(task, (layout, first_tier, tiers))| {
        let mut worker = Worker::new(file, layout, kept, blank.as_deref())?;
        for (tier, pixels) in (first_tier..).zip(tiers.chunks_mut(layout.chunk_rows * row_bytes)) {
            worker.fill_tier(tier, pixels)?;
        }
        Result::<()>::Ok(control.step("reading", task, task_count)?)
    })?;
    Ok(store)
}

struct Worker<'a> {
    file: &'a [u8],
    layout: &'a Layout,
    kept: &'a [usize],
    blank: Option<&'a [u8]>,
    decoders: Decoders,
    chunk: Vec<u8>,
    /// One row of a chunk, with whole bytes for each sample.
    row: Vec<u8>,
}

impl<'a> Worker<'a> {
    fn new(
        file: &'a [u8],
        layout: &'a Layout,
        kept: &'a [usize],
        blank: Option<&'a [u8]>,
    ) -> Result<Self> {
        let chunk = zeroed(if layout.has_final_rows(kept) {
            0
        } else {
            layout.rows_in(0) * layout.row_bytes()
        })?;
        let row = zeroed(layout.chunk_cols * layout.chunk_bands() * layout.sample_type.size())?;
        Ok(Self { file, layout, kept, blank, decoders: Decoders::default(), chunk, row })
    }

    fn fill_tier(&mut self, tier: usize, pixels: &mut [u8]) -> Result<()> {
        let (layout, kept) = (self.layout, self.kept);
        // Each plane to read, with its bands: their place in its chunks, and in the result.
        let planes: Vec<(usize, Vec<(usize, usize)>)> = match layout.is_planar {
            true => kept.iter().enumerate().map(|(slot, &band)| (band, vec![(0, slot)])).collect(),
            false => vec![(0, kept.iter().copied().zip(0..).collect())],
        };
        for (plane, bands) in &planes {
            for column in 0..layout.across() {
                let index = (plane * layout.down() + tier) * layout.across() + column;
                let left = column * layout.chunk_cols;
                if layout.sizes[index] == 0 {
                    self.fill_blank(pixels, left, bands);
                } else if layout.has_final_rows(kept) {
                    self.decode_chunk(index, pixels)?;
                } else {
                    let mut chunk = std::mem::take(&mut self.chunk);
                    self.decode_chunk(
                        index,
                        &mut chunk[..layout.rows_in(tier) * layout.row_bytes()],
                    )?;
                    self.place(&chunk, pixels, left, bands);
                    self.chunk = chunk;
                }
            }
        }
        Ok(())
    }

    fn decode_chunk(&mut self, index: usize, rows: &mut [u8]) -> Result<()> {
        let layout = self.layout;
        let offset = layout.offsets[index];
        let mut packed = &self.file[offset..][..layout.sizes[index]];
        let reversed: Vec<u8>;
        if layout.bits_reversed {
            reversed = packed.iter().map(|byte| byte.reverse_bits()).collect();
            packed = &reversed;
        }
        let (row_bytes, bands) = (layout.row_bytes(), layout.chunk_bands());
        let shape =
            Shape { cols: layout.chunk_cols, bands, full_bytes: layout.chunk_rows * row_bytes };
        self.decoders
            .decode(&layout.codec, packed, rows, shape)
            .map_err(|error| error.at_offset(offset))?;
        if layout.has_whole_bytes() {
            for row in rows.chunks_exact_mut(row_bytes) {
                layout.predictor.undo(
                    row,
                    layout.sample_type.size(),
                    bands,
                    layout.endian,
                    &mut self.row,
                );
            }
        }
        Ok(())
    }

    /// The part of each row of a tier that the chunk at column `left` covers.
    fn spans<'p>(
        &self,
        pixels: &'p mut [u8],
        left: usize,
    ) -> impl Iterator<Item = &'p mut [u8]> + use<'p> {
        let (cols, pixel) = (self.layout.cols, self.kept.len() * self.layout.sample_type.size());
        let right = cols.min(left + self.layout.chunk_cols);
        pixels.chunks_exact_mut(cols * pixel).map(move |row| &mut row[left * pixel..right * pixel])
    }

    fn place(&mut self, chunk: &[u8], pixels: &mut [u8], left: usize, bands: &[(usize, usize)]) {
        let layout = self.layout;
        let (size, is_single) =
            (layout.sample_type.size(), layout.chunk_bands() == 1 && self.kept.len() == 1);
        for (span, mut row) in self.spans(pixels, left).zip(chunk.chunks_exact(layout.row_bytes()))
        {
            match (is_single, layout.has_whole_bytes()) {
                (true, true) => span.copy_from_slice(&row[..span.len()]),
                (true, false) => unpack_bits(row, layout.bits, span),
                (false, has_whole_bytes) => {
                    if !has_whole_bytes {
                        unpack_bits(row, layout.bits, &mut self.row);
                        row = &self.row;
                    }
                    for &(from, to) in bands {
                        copy_strided(
                            &row[from * size..],
                            layout.chunk_bands(),
                            &mut span[to * size..],
                            self.kept.len(),
                            size,
                        );
                    }
                }
            }
        }
    }

    fn fill_blank(&mut self, pixels: &mut [u8], left: usize, bands: &[(usize, usize)]) {
        let Some(blank) = self.blank else { return };
        self.row.chunks_exact_mut(blank.len()).for_each(|sample| sample.copy_from_slice(blank));
        for span in self.spans(pixels, left) {
            for &(_, to) in bands {
                copy_strided(
                    &self.row,
                    1,
                    &mut span[to * blank.len()..],
                    self.kept.len(),
                    blank.len(),
                );
            }
        }
    }
}
