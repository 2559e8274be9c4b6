//! The Netpbm formats: PBM, PGM and PPM, as text or binary. Samples are not scaled by the maximum.

use super::bands::Bands;
use super::errors::{corrupt, cut_short};
use super::model::Raster;
use super::options::ReadOptions;
use super::pixels::Pixels;
use super::store::{Endian, SampleType, Store, unpack_bits};
use crate::input::Bytes;
use gridreach::Control;
use gridreach_text::{Error, Result};

pub fn read(file: Bytes, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let &[b'P', magic @ b'1'..=b'6', ..] = &file[..] else {
        return Err(corrupt("PNM", "it does not start with P1 to P6"));
    };
    let (is_text, kind) = (magic <= b'3', usize::from(magic - b'1') % 3);
    let (name, bands) = [("PBM", 1), ("PGM", 1), ("PPM", 3)][kind];
    let is_bitmap = kind == 0;

    let mut scanner = Scanner { file: &file, at: 2 };
    let cols = scanner.number("the width", usize::MAX)?;
    let rows = scanner.number("the height", usize::MAX)?;
    let max = if is_bitmap { 1 } else { scanner.number("the maximum", usize::MAX)? };
    if !(1..=u16::MAX.into()).contains(&max) {
        return Err(scanner.error(format!("the maximum is {max}, not 1 to 65535")));
    }
    let len = options.cells(rows, cols)?.saturating_mul(bands);
    let sample_type = SampleType::unsigned(max.ilog2() as usize + 1);

    let stored_bytes =
        if is_bitmap { cols.div_ceil(8) * rows } else { len.saturating_mul(sample_type.size()) };
    let rest = file.get(scanner.at.saturating_add(stored_bytes)..).filter(|_| !is_text);
    let has_more = matches!(rest, Some([_, b'P', b'4'..=b'6', b' ' | b'\n' | b'\r', ..]));

    let mut store = if is_text {
        scanner.samples(len, sample_type, max, is_bitmap)?
    } else if is_bitmap {
        let (packed, row_bytes) = (&file[scanner.end_of_header()..], cols.div_ceil(8));
        if packed.len() / row_bytes < rows {
            return Err(cut_short(rows * row_bytes, packed.len()));
        }
        let mut store = Store::zeroed(sample_type, len)?;
        for (samples, packed) in store.bytes_mut().chunks_mut(cols).zip(packed.chunks(row_bytes)) {
            unpack_bits(packed, 1, samples);
        }
        store
    } else {
        let start = scanner.end_of_header();
        Store::in_file(file, start, len, sample_type, Endian::Big)?
    };
    if is_bitmap {
        // The file has 1 for black.
        store.bytes_mut().iter_mut().for_each(|sample| *sample ^= 1);
    }
    let format =
        format!("{name}, {}", if is_bitmap { "black = 0".into() } else { format!("0 to {max}") });
    let pixels = Pixels::new(store, rows, cols, Bands::of_image(bands));
    let mut raster = pixels.into_raster(format, options, control)?;
    raster.white = Some(max as u16);
    raster.notes.extend(has_more.then(|| "only the first of the file's images was read".into()));
    Ok(raster)
}

struct Scanner<'a> {
    file: &'a [u8],
    at: usize,
}

impl Scanner<'_> {
    fn error(&self, cause: String) -> Error {
        corrupt("PNM", cause).at_offset(self.at)
    }

    fn skip_comment(&mut self) {
        let rest = &self.file[self.at..];
        if rest.starts_with(b"#") {
            self.at += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        }
    }

    fn number(&mut self, what: &str, max_digits: usize) -> Result<usize> {
        self.skip_comment();
        while self.file.get(self.at).is_some_and(u8::is_ascii_whitespace) {
            self.at += 1;
            self.skip_comment();
        }
        let rest = &self.file[self.at..];
        let len = rest.iter().take(max_digits).take_while(|byte| byte.is_ascii_digit()).count();
        if len == 0 {
            let cause =
                if rest.is_empty() { "the file ends before" } else { "no number stands for" };
            return Err(self.error(format!("{cause} {what}")));
        }
        self.at += len;
        let append =
            |n: usize, &digit| n.saturating_mul(10).saturating_add(usize::from(digit - b'0'));
        Ok(rest[..len].iter().fold(0, append))
    }

    /// Binary samples follow exactly one white-space byte.
    fn end_of_header(&mut self) -> usize {
        self.skip_comment();
        (self.at + 1).min(self.file.len())
    }

    fn samples(
        &mut self,
        len: usize,
        sample_type: SampleType,
        max: usize,
        is_bitmap: bool,
    ) -> Result<Store> {
        let present = self.file.len() - self.at;
        if len > present {
            return Err(cut_short(format!("at least {len}"), present));
        }
        let mut store = Store::zeroed(sample_type, len)?;
        for sample in store.bytes_mut().chunks_exact_mut(sample_type.size()) {
            // The digits of a bitmap need no space between them.
            let value = self.number("a pixel", if is_bitmap { 1 } else { usize::MAX })?;
            match sample {
                _ if value > max => {
                    return Err(self.error(format!("{value} is above the maximum, {max}")));
                }
                [byte] => *byte = value as u8,
                pair => pair.copy_from_slice(&(value as u16).to_ne_bytes()),
            }
        }
        Ok(store)
    }
}
