//! The CCITT codings of scanned pages. Each gives a row as the columns where its colour changes.

use fax::decoder::{DecodeStatus, Group4Decoder};
use fax::maps::{black, white};
use fax::{BitReader, ByteReader};
use std::convert::Infallible;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fax {
    /// Run lengths, with each row starting on a byte.
    RunLengths,
    /// Run lengths, with an end-of-line code before each row.
    Group3,
    /// Each row as it differs from the one above.
    Group4,
}

impl Fax {
    /// Fills `rows` with bits, 1 for the coding's black; `None` when the data is bad or ends early.
    pub fn decode(self, packed: &[u8], rows: &mut [u8], cols: usize) -> Option<()> {
        let width = u32::try_from(cols).ok().filter(|&width| width < 1 << 30)?;
        // The readers look ahead, also at the last code.
        let bytes = packed.iter().copied().chain([0; 4]).map(Ok::<u8, Infallible>);
        let rows = rows.chunks_exact_mut(cols.div_ceil(8));
        if self == Self::Group4 {
            let mut decoder = Group4Decoder::new(bytes, width).ok()?;
            for row in rows {
                decoder.advance().ok().filter(|&status| status != DecodeStatus::End)?;
                paint(decoder.transition(), width, row);
            }
            return Some(());
        }
        let mut reader = ByteReader::new(bytes).ok()?;
        let mut changes = Vec::new();
        for row in rows {
            if self == Self::Group3 {
                while reader.peek(1)? == 0 {
                    reader.consume(1).ok()?;
                }
                reader.consume(1).ok()?;
            }
            read_runs(&mut reader, width, &mut changes)?;
            paint(&changes, width, row);
            if self == Self::RunLengths {
                reader.consume(reader.bits_to_byte_boundary()).ok()?;
            }
        }
        Some(())
    }
}

fn read_runs(reader: &mut impl BitReader, width: u32, changes: &mut Vec<u32>) -> Option<()> {
    /// A longer run takes several codes, and ends with a shorter one.
    const MIN_MAKE_UP: u16 = 64;
    changes.clear();
    let mut col = 0;
    while changes.last() != Some(&width) {
        let run = if changes.len().is_multiple_of(2) {
            white::decode(reader)
        } else {
            black::decode(reader)
        }?;
        col = Some(col + u32::from(run)).filter(|&col| col <= width)?;
        if run < MIN_MAKE_UP {
            changes.push(col);
        }
    }
    Some(())
}

fn paint(changes: &[u32], width: u32, row: &mut [u8]) {
    row.fill(0);
    for run in changes.chunks(2) {
        let (start, end) =
            (run[0] as usize, run.get(1).map_or(width, |&end| end.min(width)) as usize);
        if start < end {
            let (first, last) = (start / 8, (end - 1) / 8);
            let (head, tail) = (0xff >> (start % 8), 0xff << (7 - (end - 1) % 8));
            if first == last {
                row[first] |= head & tail;
            } else {
                row[first] |= head;
                row[first + 1..last].fill(0xff);
                row[last] |= tail;
            }
        }
    }
}
