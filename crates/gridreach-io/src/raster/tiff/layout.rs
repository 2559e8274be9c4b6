//! How one image is cut into chunks and what its samples are, checked against the file's size.

use super::codec::Codec;
use super::directory::{Directory, part};
use super::errors::{corrupt, unsupported};
use super::predictor::Predictor;
use super::samples::{FLOAT, UNSIGNED, bands, sample_type, shared};
use super::tag::{self, BLACK_IS_ZERO, INKS, PALETTE, RGB, WHITE_IS_ZERO, Y_CB_CR};
use crate::raster::bands::Bands;
use crate::raster::options::ReadOptions;
use crate::raster::store::{Endian, SampleType};
use gridreach_text::Result;

/// Tiles of up to this size are accepted even for a much smaller image. Larger ones are taken as
/// damage, so that a tiny file cannot claim much memory.
const AMPLE_TILE_CELLS: usize = 1 << 24;

pub struct Layout {
    pub rows: usize,
    pub cols: usize,
    pub bands: Bands,
    pub bits: usize,
    pub sample_type: SampleType,
    pub is_half: bool,
    pub endian: Endian,
    pub white_is_zero: bool,
    pub is_palette: bool,
    /// The first four bands are cyan, magenta, yellow and black.
    pub is_cmyk: bool,
    /// Each band has chunks of its own.
    pub is_planar: bool,
    pub chunk_rows: usize,
    pub chunk_cols: usize,
    pub codec: Codec,
    pub predictor: Predictor,
    /// The lowest bit of each byte comes first.
    pub bits_reversed: bool,
    /// The planes that this one directory holds. Their chunks follow each other.
    depth: usize,
    pub offsets: Vec<usize>,
    /// 0 for a chunk that a sparse file leaves out.
    pub sizes: Vec<usize>,
}

impl Layout {
    pub fn of(directory: &Directory, options: &ReadOptions) -> Result<Self> {
        let (rows, cols) =
            (directory.length(tag::HEIGHT, "height")?, directory.length(tag::WIDTH, "width")?);
        let cells = options.cells(rows, cols)?;
        let codec = Codec::of(directory)?;
        let (bits, format) =
            (shared(directory, tag::BITS_PER_SAMPLE)?, shared(directory, tag::SAMPLE_FORMAT)?);
        let sample_type = sample_type(bits, format)?;
        let photometric = directory.number_or(
            tag::PHOTOMETRIC,
            if codec.is_fax() { WHITE_IS_ZERO } else { BLACK_IS_ZERO },
        )?;
        if photometric == Y_CB_CR && !matches!(codec, Codec::Jpeg { .. }) {
            return Err(unsupported("YCbCr colour outside JPEG compression"));
        }
        let is_cmyk = photometric == INKS
            && matches!((bits, format), (8 | 16, UNSIGNED))
            && directory.number_or(tag::SAMPLES_PER_PIXEL, 1)? >= 4;
        let bands = bands(directory, is_cmyk, matches!(photometric, RGB | Y_CB_CR))?;
        codec.check_samples(bits, bands.count)?;

        let (chunk_rows, chunk_cols) = match directory.has(tag::TILE_WIDTH) {
            true => (
                directory.length(tag::TILE_HEIGHT, "tile height")?,
                directory.length(tag::TILE_WIDTH, "tile width")?,
            ),
            false => (
                directory
                    .number_or(tag::ROWS_PER_STRIP, 0)
                    .map(|n| if n == 0 { rows } else { n.min(rows) })?,
                cols,
            ),
        };
        if chunk_rows.saturating_mul(chunk_cols) > cells.saturating_mul(4).max(AMPLE_TILE_CELLS) {
            return Err(corrupt(format!(
                "tiles of {chunk_rows} by {chunk_cols} cells dwarf the image"
            )));
        }
        if chunk_rows.saturating_mul(chunk_cols).max(cells).checked_mul(bands.count * 64).is_none()
        {
            return Err(corrupt("the image is larger than any memory"));
        }
        let either =
            |tile, strip| directory.numbers(if directory.has(tile) { tile } else { strip });
        if directory.number_or(tag::TILE_DEPTH, 1)? > 1 {
            return Err(unsupported("three-dimensional tiles"));
        }
        let mut layout = Self {
            depth: directory.number_or(tag::IMAGE_DEPTH, 1)?.max(1),
            rows,
            cols,
            bands,
            bits,
            sample_type,
            is_half: (bits, format) == (16, FLOAT),
            endian: directory.endian,
            white_is_zero: photometric == WHITE_IS_ZERO && format == UNSIGNED,
            is_palette: photometric == PALETTE,
            is_cmyk,
            is_planar: bands.count > 1 && directory.number_or(tag::PLANAR, 1)? == 2,
            chunk_rows,
            chunk_cols,
            predictor: if codec.takes_predictor() {
                Predictor::of(directory, bits)?
            } else {
                Predictor::None
            },
            codec,
            bits_reversed: directory.number_or(tag::FILL_ORDER, 1)? == 2,
            offsets: either(tag::TILE_OFFSETS, tag::STRIP_OFFSETS)?,
            sizes: either(tag::TILE_BYTES, tag::STRIP_BYTES)?,
        };
        layout.mend_sizes(directory.file.len());
        layout.check_chunks(directory.file)?;
        Ok(layout)
    }

    /// Repairs the chunk sizes. Some writers leave them out, or give a wrong one for a single
    /// uncompressed strip. Only a chunk without an offset is really absent.
    fn mend_sizes(&mut self, file_len: usize) {
        if self.sizes.is_empty() {
            self.sizes = vec![0; self.offsets.len()];
        }
        let plain_bytes = self.rows_in(0) * self.row_bytes();
        let is_single = self.offsets.len() == 1;
        for (size, &offset) in self.sizes.iter_mut().zip(&self.offsets).filter(|it| *it.1 > 0) {
            if self.codec == Codec::None && is_single {
                *size = plain_bytes;
            } else if *size == 0 {
                // Every decoder stops when it has filled its rows.
                *size = file_len.saturating_sub(offset).max(1);
            }
        }
    }

    fn check_chunks(&self, file: &[u8]) -> Result<()> {
        let (needed, listed) = (
            self.chunk_count().saturating_mul(self.depth),
            self.offsets.len().min(self.sizes.len()),
        );
        if listed < needed {
            return Err(corrupt(format!(
                "{} rows of {} cells need {needed} strips or tiles, but it lists {listed}",
                self.rows, self.cols
            )));
        }
        if self.depth > 1 && self.is_planar {
            return Err(unsupported("separate bands in a three-dimensional image"));
        }
        for chunk in (0..needed).filter(|&chunk| self.sizes[chunk] > 0) {
            let (offset, size) = (self.offsets[chunk], self.sizes[chunk]);
            part(file, offset, size, "a strip or tile")?;
            let rows = self.rows_in(chunk / self.across() % self.down());
            if !self.codec.can_hold(size, rows, self.row_bytes()) {
                let cause =
                    format!("{size} bytes cannot hold {rows} rows of {} cells", self.chunk_cols);
                return Err(corrupt(cause).at_offset(offset));
            }
        }
        Ok(())
    }

    /// Chunks side by side.
    pub fn across(&self) -> usize {
        self.cols.div_ceil(self.chunk_cols)
    }

    /// Chunks one above the other.
    pub fn down(&self) -> usize {
        self.rows.div_ceil(self.chunk_rows)
    }

    fn chunk_count(&self) -> usize {
        self.across() * self.down() * (self.bands.count / self.chunk_bands())
    }

    /// The bands in one chunk.
    pub fn chunk_bands(&self) -> usize {
        if self.is_planar { 1 } else { self.bands.count }
    }

    /// The rows of the image in the `tier`th row of chunks.
    pub fn rows_in(&self, tier: usize) -> usize {
        self.chunk_rows.min(self.rows - tier * self.chunk_rows)
    }

    /// The bytes in one row of a chunk, once it is decompressed.
    pub fn row_bytes(&self) -> usize {
        (self.chunk_cols * self.chunk_bands() * self.bits).div_ceil(8)
    }

    pub fn has_whole_bytes(&self) -> bool {
        self.bits == self.sample_type.size() * 8
    }

    /// Whether a decoded chunk already has the layout of the `kept` bands, so it needs no
    /// rearranging.
    pub fn has_final_rows(&self, kept: &[usize]) -> bool {
        let has_kept_bands = if self.is_planar {
            kept.len() == 1
        } else {
            kept.iter().copied().eq(0..self.bands.count)
        };
        has_kept_bands && self.chunk_cols == self.cols && self.has_whole_bytes()
    }

    /// How many pages this directory stands for: its depth, or as many of the `promised` plain
    /// images as follow each other in the file.
    pub fn layers(&self, promised: usize, file_len: usize) -> usize {
        let all: Vec<_> = (0..self.bands.count).collect();
        match self.start_of(&all) {
            Some(start) if self.depth == 1 => {
                promised.min((file_len - start) / self.page_bytes()).max(1)
            }
            _ => self.depth,
        }
    }

    /// One of the [`layers`](Self::layers).
    pub fn layer(&self, layer: usize) -> Self {
        let (first, shift) = match self.depth {
            1 => (0, layer * self.page_bytes()),
            _ => (layer * self.chunk_count(), 0),
        };
        let chunks = first..first + self.chunk_count();
        let offsets = self.offsets[chunks.clone()].iter().map(|offset| offset + shift).collect();
        let mut sizes = self.sizes[chunks].to_vec();
        if shift > 0 {
            (0..)
                .zip(&mut sizes)
                .for_each(|(tier, size)| *size = self.rows_in(tier) * self.row_bytes());
        }
        Self { depth: 1, offsets, sizes, codec: self.codec.clone(), ..*self }
    }

    pub fn expect_flat(&self) -> Result<()> {
        if self.depth > 1 { Err(unsupported("several three-dimensional images")) } else { Ok(()) }
    }

    /// Whether both can be planes of one volume.
    pub fn is_like(&self, other: &Self) -> bool {
        let key = |it: &Self| {
            (
                it.rows,
                it.cols,
                it.bands,
                it.bits,
                it.sample_type,
                it.is_half,
                it.white_is_zero,
                it.is_cmyk,
            )
        };
        key(self) == key(other)
    }

    fn page_bytes(&self) -> usize {
        self.rows * self.row_bytes()
    }

    /// Where the `kept` bands of these pages start, if the file holds them as one plain array.
    pub fn plain_start(pages: &[Self], kept: &[usize]) -> Option<usize> {
        let start = pages[0].start_of(kept)?;
        let is_in_place = |(index, page): (usize, &Self)| {
            page.start_of(kept) == start.checked_add(index * page.page_bytes())
        };
        pages.iter().enumerate().all(is_in_place).then_some(start)
    }

    fn start_of(&self, kept: &[usize]) -> Option<usize> {
        let is_plain =
            self.codec == Codec::None && !self.bits_reversed && self.has_final_rows(kept);
        let first = if self.is_planar { kept[0] * self.down() } else { 0 };
        let start = self.offsets[first];
        let is_in_place = |tier: usize| {
            let due = start.checked_add(tier * self.chunk_rows * self.row_bytes());
            self.sizes[first + tier] > 0 && Some(self.offsets[first + tier]) == due
        };
        (is_plain && (0..self.down()).all(is_in_place)).then_some(start)
    }

    /// The samples, in words.
    pub fn describe(&self) -> String {
        let samples = match self.bits {
            _ if self.is_half => "float16".into(),
            _ if self.has_whole_bytes() => self.sample_type.name().into(),
            bits => format!("{bits}-bit"),
        };
        if self.is_palette { format!("{samples} palette indices") } else { samples }
    }
}
