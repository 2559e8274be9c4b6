//! The compressions of a strip or tile.

use super::directory::Directory;
use super::errors::{corrupt, unsupported};
use super::fax::Fax;
use super::tag;
use crate::deflate;
use crate::raster::jpeg;
use flate2::{Decompress, FlushDecompress, Status};
use gridreach_text::Result;
use weezl::decode::Configuration;
use weezl::{BitOrder, LzwStatus};
use zstd::stream::raw::{self, Operation};

#[derive(Clone, PartialEq, Eq)]
pub enum Codec {
    None,
    PackBits,
    Lzw,
    Deflate,
    Zstandard,
    Fax(Fax),
    Jpeg {
        /// A JPEG stream with the tables that all chunks share, or empty.
        tables: Vec<u8>,
        photometric: usize,
    },
}

impl Codec {
    pub fn of(directory: &Directory) -> Result<Self> {
        let refuse = |name: &str| Err(unsupported(format!("{name} compression")));
        match directory.number_or(tag::COMPRESSION, 1)? {
            1 => Ok(Self::None),
            2 => Ok(Self::Fax(Fax::RunLengths)),
            3 if directory.number_or(tag::GROUP_3_OPTIONS, 0)? & 1 == 1 => {
                refuse("two-dimensional CCITT Group 3")
            }
            3 => Ok(Self::Fax(Fax::Group3)),
            4 => Ok(Self::Fax(Fax::Group4)),
            5 => Ok(Self::Lzw),
            7 => Ok(Self::Jpeg {
                tables: directory.bytes(tag::JPEG_TABLES)?.to_vec(),
                photometric: directory.number_or(tag::PHOTOMETRIC, 1)?,
            }),
            8 | 32946 => Ok(Self::Deflate),
            32773 => Ok(Self::PackBits),
            50000 => Ok(Self::Zstandard),
            6 => refuse("old-style JPEG"),
            33003..=33005 | 34712 => refuse("JPEG 2000"),
            34887 => refuse("LERC"),
            34925 => refuse("LZMA"),
            50001 => refuse("WebP"),
            50002 | 52546 => refuse("JPEG XL"),
            code => Err(unsupported(format!("compression number {code}"))),
        }
    }

    pub fn is_fax(&self) -> bool {
        matches!(self, Self::Fax(_))
    }

    pub fn takes_predictor(&self) -> bool {
        matches!(self, Self::Lzw | Self::Deflate | Self::Zstandard)
    }

    pub fn check_samples(&self, bits: usize, bands: usize) -> Result<()> {
        match self {
            Self::Fax(_) if bits * bands != 1 => {
                Err(unsupported("CCITT compression of more than 1 bit a cell"))
            }
            Self::Jpeg { .. } if bits != 8 => {
                Err(unsupported(format!("{bits}-bit JPEG compression")))
            }
            _ => Ok(()),
        }
    }

    /// Whether `size` bytes could stand for so many rows, at the best ratio that the coding allows.
    pub fn can_hold(&self, size: usize, rows: usize, row_bytes: usize) -> bool {
        let best_ratio = match self {
            Self::None => 1,
            Self::PackBits => 64,
            Self::Deflate => deflate::MAX_RATIO,
            Self::Lzw => 4096,
            Self::Jpeg { .. } => jpeg::MAX_RATIO,
            Self::Zstandard => 1 << 15,
            // One bit can repeat a row.
            Self::Fax(_) => 8 * row_bytes,
        };
        size.saturating_mul(best_ratio) >= rows * row_bytes
    }
}

/// The state of the decoders, which takes longer to set up than a small strip takes to decode.
#[derive(Default)]
pub struct Decoders {
    deflate: Option<Decompress>,
    /// For the present bit order, and for the old one.
    lzw: [Option<weezl::decode::Decoder>; 2],
    zstandard: Option<raw::Decoder<'static>>,
}

/// The size of a chunk that is decoded.
#[derive(Clone, Copy)]
pub struct Shape {
    pub cols: usize,
    pub bands: usize,
    /// With the rows of a tile that lie below the image.
    pub full_bytes: usize,
}

impl Decoders {
    /// Fills `rows`, whole rows from the top of a chunk, from its `packed` bytes.
    pub fn decode(
        &mut self,
        codec: &Codec,
        packed: &[u8],
        rows: &mut [u8],
        shape: Shape,
    ) -> Result<()> {
        match codec {
            Codec::None => rows.copy_from_slice(packed.get(..rows.len()).ok_or_else(ends_early)?),
            Codec::PackBits => unpack_runs(packed, rows).ok_or_else(ends_early)?,
            Codec::Lzw => self.lzw(packed, rows)?,
            Codec::Deflate => self.deflate(packed, rows, shape.full_bytes)?,
            Codec::Zstandard => self.zstandard(packed, rows)?,
            Codec::Fax(fax) => {
                fax.decode(packed, rows, shape.cols).ok_or_else(|| corrupt("bad CCITT data"))?
            }
            Codec::Jpeg { tables, photometric } => {
                // The tables without their end marker, then the chunk without its start marker.
                let stream = match (tables.split_last_chunk::<2>(), packed.get(2..)) {
                    (Some((tables, _)), Some(scan)) => &[tables, scan].concat(),
                    _ => packed,
                };
                // A JFIF marker means YCbCr, though some writers call the result RGB.
                let is_jfif = packed.get(6..10) == Some(b"JFIF");
                let is_y_cb_cr =
                    *photometric == tag::Y_CB_CR || *photometric == tag::RGB && is_jfif;
                jpeg::decode_chunk(
                    stream,
                    is_y_cb_cr,
                    shape.cols,
                    shape.bands,
                    shape.full_bytes,
                    rows,
                )?;
            }
        }
        Ok(())
    }

    fn lzw(&mut self, mut packed: &[u8], mut rows: &mut [u8]) -> Result<()> {
        // A stream starts with the code 256. Before TIFF 5 its lowest bit came first.
        let is_old = matches!(packed, [0, second, ..] if second & 1 == 1);
        let decoder = self.lzw[usize::from(is_old)].get_or_insert_with(|| {
            let configuration = match is_old {
                true => Configuration::new(BitOrder::Lsb, 8),
                false => Configuration::with_tiff_size_switch(BitOrder::Msb, 8),
            };
            configuration.with_yield_on_full_buffer(true).build()
        });
        decoder.reset();
        while !rows.is_empty() {
            let step = decoder.decode_bytes(packed, rows);
            (packed, rows) = (&packed[step.consumed_in..], &mut rows[step.consumed_out..]);
            match step.status {
                _ if rows.is_empty() => {}
                Ok(LzwStatus::Ok) => {}
                Ok(_) => return Err(ends_early()),
                Err(error) => return Err(corrupt(format!("bad LZW data: {error}"))),
            }
        }
        Ok(())
    }

    fn zstandard(&mut self, mut packed: &[u8], mut rows: &mut [u8]) -> Result<()> {
        let bad = |error| corrupt(format!("bad Zstandard data: {error}"));
        let decoder = match &mut self.zstandard {
            Some(decoder) => decoder,
            none => none.insert(raw::Decoder::new().map_err(bad)?),
        };
        decoder.reinit().map_err(bad)?;
        while !rows.is_empty() {
            let step = decoder.run_on_buffers(packed, rows).map_err(bad)?;
            if step.bytes_read + step.bytes_written == 0 {
                return Err(ends_early());
            }
            (packed, rows) = (&packed[step.bytes_read..], &mut rows[step.bytes_written..]);
        }
        Ok(())
    }

    fn deflate(&mut self, packed: &[u8], rows: &mut [u8], full_bytes: usize) -> Result<()> {
        let stream = self.deflate.get_or_insert_with(|| Decompress::new(true));
        stream.reset(true);
        // The stream is followed to its end, past the rows that are wanted, for its checksum.
        loop {
            let (read, written) = (stream.total_in() as usize, stream.total_out() as usize);
            let place =
                if written < rows.len() { &mut rows[written..] } else { &mut [0; 4096][..] };
            match stream.decompress(&packed[read..], place, FlushDecompress::None) {
                Ok(Status::StreamEnd) if stream.total_out() as usize >= rows.len() => return Ok(()),
                Ok(Status::Ok) if written / 2 <= full_bytes => {}
                Ok(Status::Ok) => {
                    return Err(corrupt("a strip or tile holds far more than its size"));
                }
                Ok(_) => return Err(ends_early()),
                Err(error) => return Err(corrupt(format!("bad Deflate data: {error}"))),
            }
        }
    }
}

fn ends_early() -> gridreach_text::Error {
    corrupt("a strip or tile ends before its last row")
}

/// PackBits: a count, then as many bytes to copy, or one to repeat.
fn unpack_runs(mut packed: &[u8], mut rows: &mut [u8]) -> Option<()> {
    while !rows.is_empty() {
        let count = packed.split_off_first()?.cast_signed();
        let len = rows.len().min(usize::from(count.unsigned_abs()) + 1);
        match count {
            -128 => {}
            0.. => rows.split_off_mut(..len)?.copy_from_slice(packed.split_off(..len)?),
            _ => rows.split_off_mut(..len)?.fill(*packed.split_off_first()?),
        }
    }
    Some(())
}
