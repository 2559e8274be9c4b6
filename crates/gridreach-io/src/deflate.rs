//! Fast Deflate compression in pieces that threads can make side by side.

use flate2::{Compress, Compression, Crc, FlushCompress};
use gridreach::internal::with_capacity;
use gridreach_text::{Error, Result};
use std::io::Write;

/// The most bytes that one byte of Deflate data can stand for.
pub const MAX_RATIO: usize = 1032;

/// The compressor counts bytes in 32 bits.
const MAX_BYTES_AT_ONCE: usize = 1 << 30;

/// A whole zlib stream.
pub fn zlib(bytes: &[u8]) -> Result<Vec<u8>> {
    compress(bytes, true, FlushCompress::Finish)
}

/// A part of a gzip stream, which ends on a whole byte and refers to no other part.
pub struct Piece {
    packed: Vec<u8>,
    checksum: Crc,
}

pub fn piece(bytes: &[u8]) -> Result<Piece> {
    let mut checksum = Crc::new();
    checksum.update(bytes);
    Ok(Piece { packed: compress(bytes, false, FlushCompress::Sync)?, checksum })
}

fn compress(bytes: &[u8], has_header: bool, end: FlushCompress) -> Result<Vec<u8>> {
    // The fastest level spends at most nine bits on a byte.
    let mut packed = with_capacity(bytes.len() + bytes.len() / 8 + 64)?;
    let mut compressor = Compress::new(Compression::fast(), has_header);
    let parts = bytes.chunks(MAX_BYTES_AT_ONCE);
    for (left, part) in (0..parts.len()).rev().zip(parts) {
        let flush = if left == 0 { end } else { FlushCompress::None };
        compressor.compress_vec(part, &mut packed, flush).map_err(Error::new)?;
    }
    if compressor.total_in() != bytes.len() as u64 || packed.len() == packed.capacity() {
        return Err(Error::new("the cells could not be compressed"));
    }
    packed.shrink_to_fit();
    Ok(packed)
}

/// One gzip member, written piece by piece.
pub struct Gzip(Crc);

impl Gzip {
    pub fn start(sink: &mut dyn Write) -> Result<Self> {
        /// Deflate, with no name, time or system.
        const HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255];
        sink.write_all(&HEADER)?;
        Ok(Self(Crc::new()))
    }

    pub fn add(&mut self, piece: &Piece, sink: &mut dyn Write) -> Result<()> {
        self.0.combine(&piece.checksum);
        Ok(sink.write_all(&piece.packed)?)
    }

    pub fn finish(self, sink: &mut dyn Write) -> Result<()> {
        const EMPTY_LAST_BLOCK: [u8; 2] = [3, 0];
        let [sum, len] = [self.0.sum(), self.0.amount()].map(u32::to_le_bytes);
        Ok(sink.write_all(&[&EMPTY_LAST_BLOCK[..], &sum, &len].concat())?)
    }
}
