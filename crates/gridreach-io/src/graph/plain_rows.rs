//! Rows that start with two plain numbers, parsed eight digits at a time.
//!
//! A row can start only once the one before it has been measured, so that chain sets the pace. Both
//! numbers are therefore measured at once, in one mask of the row's first 16 bytes.

use super::names::MAX_DIGITS;
use gridreach_text::table::{Separator, Table};
use std::ops::RangeInclusive;

const EACH_BYTE: u64 = u64::MAX / 255;

/// Holds two numbers and their separators, and a whole word from any of their digits on.
type Window = [u8; 32];

/// Reads rows for as long as they are plain, or until `ends` is `full`.
pub(super) fn read(
    table: &mut Table,
    allowed: &RangeInclusive<u32>,
    ends: &mut Vec<u32>,
    full: usize,
) {
    let marks = match table.separator() {
        Separator::Spaces => [b' ', b'\t'],
        other => [other.byte(); 2],
    };
    let (mut text, before) = (table.rest().as_bytes(), ends.len());
    let (&lowest, &highest) = (allowed.start(), allowed.end());
    while ends.len() < full
        && let Some(([from, to], len)) = row(text, marks)
        && from.min(to) >= lowest
        && from.max(to) <= highest
    {
        ends.extend_from_slice(&[from, to]);
        text = &text[len..];
    }
    table.pass(table.rest().len() - text.len(), (ends.len() - before) / 2);
}

/// The two numbers that `text` starts with, and the length of their line with its end.
#[inline(always)]
fn row(text: &[u8], marks: [u8; 2]) -> Option<([u32; 2], usize)> {
    let is_mark = |byte: u8| (byte == marks[0]) | (byte == marks[1]);
    let window: &Window = text.first_chunk()?;
    let stops = u128::from(non_digits(window, 0)) | u128::from(non_digits(window, 8)) << 64;
    let middle = stops.trailing_zeros() as usize / 8;
    let mut end = (stops & stops.wrapping_sub(1)).trailing_zeros() as usize / 8;
    if end == 16 {
        std::hint::cold_path();
        end += non_digits(window, 16).trailing_zeros() as usize / 8;
    }
    let pair = [number(window, 0, middle)?, number(window, middle + 1, end)?];
    if !is_mark(window[middle]) {
        return None;
    }
    if window[end] == b'\n' {
        return Some((pair, end + 1));
    }
    if is_mark(window[end]) {
        end += memchr::memchr3(b'\n', b'\r', b'"', &text[end..])?;
    }
    match text[end..] {
        [b'\n', ..] => Some((pair, end + 1)),
        [b'\r', b'\n', ..] => Some((pair, end + 2)),
        _ => None,
    }
}

/// The eight bytes from `start` on, in which a digit has become its value.
#[inline(always)]
fn digits(window: &Window, start: usize) -> u64 {
    let bytes = window[start..].first_chunk().copied().unwrap_or_default();
    u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'))
}

/// The top bit of each of those bytes that is no digit. Carries spoil only what follows a byte past
/// ASCII, and that byte is no separator.
#[inline(always)]
fn non_digits(window: &Window, start: usize) -> u64 {
    let digits = digits(window, start);
    (digits.wrapping_add(EACH_BYTE * (128 - 10)) | digits) & (EACH_BYTE * 128)
}

/// The value of the digits from `start` to `end`, unless they are too many or have a leading zero.
#[inline(always)]
fn number(window: &Window, start: usize, end: usize) -> Option<u32> {
    let len = end.wrapping_sub(start);
    if !(1..=MAX_DIGITS).contains(&len) || (window[start] == b'0') & (len > 1) {
        return None;
    }
    // Neighbours merge into numbers of two, four and eight digits.
    let merged = |ones: u64| {
        let twos = (ones.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
        (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as u32
    };
    if len == MAX_DIGITS {
        std::hint::cold_path();
        return Some(merged(digits(window, start)) * 10 + u32::from(window[end - 1] - b'0'));
    }
    Some(merged(digits(window, start) << (64 - 8 * len)))
}
