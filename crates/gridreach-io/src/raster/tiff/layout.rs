//! How one image is cut into chunks and what its samples are, checked against the file's size.

use super::codec::Codec;
use super::directory::{Directory, part};
use super::predictor::Predictor;
use super::{corrupt, tag, unsupported};
use crate::raster::ReadOptions;
use crate::raster::pixels::Bands;
use crate::raster::store::{Endian, SampleType};
use gridreach_text::Result;

/// The photometric interpretations.
const WHITE_IS_ZERO: usize = 0;
const BLACK_IS_ZERO: usize = 1;
const RGB: usize = 2;
const PALETTE: usize = 3;
const INKS: usize = 5;
const Y_CB_CR: usize = 6;

/// The sample formats.
const UNSIGNED: usize = 1;
const SIGNED: usize = 2;
const FLOAT: usize = 3;
const UNDEFINED: usize = 4;

/// A tile may be this large even where the image is smaller.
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
    is_palette: bool,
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
        let layout = Self {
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
        layout.check_chunks(directory.file)?;
        Ok(layout)
    }

    fn check_chunks(&self, file: &[u8]) -> Result<()> {
        let (needed, listed) = (self.chunk_count(), self.offsets.len().min(self.sizes.len()));
        if listed < needed {
            return Err(corrupt(format!(
                "{} rows of {} cells need {needed} strips or tiles, but it lists {listed}",
                self.rows, self.cols
            )));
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

    /// Whether the rows of a chunk are, as they stand, the rows of the `kept` bands.
    pub fn has_final_rows(&self, kept: &[usize]) -> bool {
        let has_kept_bands = if self.is_planar {
            kept.len() == 1
        } else {
            kept.iter().copied().eq(0..self.bands.count)
        };
        has_kept_bands && self.chunk_cols == self.cols && self.has_whole_bytes()
    }

    /// Where the `kept` bands start, if the file holds them as one plain array.
    pub fn plain_start(&self, kept: &[usize]) -> Option<usize> {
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
        match () {
            () if self.is_palette => format!("{samples} palette indices"),
            () if self.white_is_zero => format!("{samples}, black = 0"),
            () => samples,
        }
    }
}

/// The value of a field that has one for each band, and 1 by default.
fn shared(directory: &Directory, tag: u16) -> Result<usize> {
    match directory.numbers(tag)?.split_first() {
        None => Ok(1),
        Some((first, rest)) if rest.iter().all(|other| other == first) => Ok(*first),
        _ => Err(unsupported("bands of different types")),
    }
}

fn sample_type(bits: usize, format: usize) -> Result<SampleType> {
    let (found, kind) = match format {
        // GDAL and libtiff disagree on the order of the bytes in 24 bits.
        UNSIGNED | UNDEFINED => {
            (matches!(bits, 1..=23 | 25..=32 | 64).then(|| SampleType::unsigned(bits)), "unsigned")
        }
        SIGNED => (SampleType::signed(bits), "signed"),
        FLOAT => (SampleType::float(bits), "floating-point"),
        _ => (None, "complex"),
    };
    found.ok_or_else(|| unsupported(format!("{bits}-bit {kind} samples")))
}

fn bands(directory: &Directory, is_cmyk: bool, is_rgb: bool) -> Result<Bands> {
    let count = directory.number_or(tag::SAMPLES_PER_PIXEL, 1)?;
    if !(1..=u16::MAX.into()).contains(&count) {
        return Err(corrupt(format!("it claims {count} bands")));
    }
    let extras = directory.numbers(tag::EXTRA_SAMPLES)?;
    let (colour, first_extra) =
        (is_cmyk || is_rgb && count >= 3, count.saturating_sub(extras.len()));
    let alpha =
        extras.iter().position(|kind| matches!(kind, 1 | 2)).map(|extra| first_extra + extra);
    // OpenCV does not declare its fourth band, which libtiff then takes as alpha.
    let alpha = alpha.or((is_rgb && count == 4 && extras.is_empty()).then_some(3));
    let first_free = if colour { 3 } else { 1 };
    Ok(Bands { count, colour, alpha: alpha.filter(|band| (first_free..count).contains(band)) })
}
