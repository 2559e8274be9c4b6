//! The fast path for *bare* lines, as nearly all lines of a large file are: fields of visible ASCII
//! between single separators, with no quote. The fields' ends are found eight bytes at a time.

use super::{Row, Separator, Table};

const EACH_BYTE: u64 = u64::MAX / 255;

/// Longer lines take the path that checks the limits.
const MAX_BYTES: usize = 1024;

impl<'t> Table<'t> {
    /// Reads the next line if it is bare.
    #[inline]
    pub(super) fn read_bare(&mut self, row: &mut Row<'t>) -> bool {
        let (rest, mark) = (self.rest(), self.separator.byte());
        let bytes = &rest.as_bytes()[..rest.len().min(MAX_BYTES)];
        if self.separator == Separator::Bar || matches!(bytes, [b'#' | b'%' | b'`', ..]) {
            return false;
        }
        row.fields.clear();
        let (mut start, mut at) = (0, 0);
        while let Some(&chunk) = bytes[at..].first_chunk() {
            // Top bits mark the bytes below `#`, past ASCII, or equal to the mark. Borrows spoil
            // only the bytes after such a one.
            let word = u64::from_le_bytes(chunk);
            let below =
                |word: u64, bound: u8| word.wrapping_sub(EACH_BYTE * u64::from(bound)) & !word;
            let stops = word | below(word, b'#') | below(word ^ (EACH_BYTE * u64::from(mark)), 1);
            let plain = (stops & (EACH_BYTE * 128)).trailing_zeros() as usize / 8;
            at += plain;
            if plain == chunk.len() {
                continue;
            }
            let line_end = match bytes[at..] {
                _ if at == start => return false,
                [b'\n', ..] => 1,
                [b'\r', b'\n', ..] => 2,
                [stop, ..] if stop == mark => 0,
                _ => return false,
            };
            row.fields.push(rest[start..at].into());
            if line_end > 0 {
                self.pass(at + line_end, 1);
                (row.text, row.uncounted, row.line) =
                    (&rest[..at], &self.text[..self.origin], self.lines_read);
                return true;
            }
            (start, at) = (at + 1, at + 1);
        }
        false
    }
}
