//! The digit scanner that the fast paths of all readers share.
//!
//! A bit mask marks the non-digits in each 64-byte block. Every set bit ends a run of digits, so
//! the next run is located before this one is converted, and no branch depends on a number's
//! length. Eight digits are converted with three multiplications.

const EACH_BYTE: u64 = u64::MAX / 255;
const BLOCK_BYTES: usize = 64;

/// Some digits, perhaps none, and the byte that ends them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// Their value, if there are 1 to [`MAX_LEN`](Self::MAX_LEN) of them.
    pub value: u64,
    /// How many there are.
    pub len: usize,
    /// The byte after them. The end of the text counts as a line feed.
    pub stop: u8,
}

impl Run {
    /// The most digits whose value is known.
    pub const MAX_LEN: usize = 16;

    /// Whether the run is just the byte `stop`.
    #[inline]
    pub fn is_bare(self, stop: u8) -> bool {
        self.len == 0 && self.stop == stop
    }
}

/// Cuts a text into runs of digits.
///
/// ```
/// let mut digits = gridreach_text::digits::Digits::new("12,-7");
/// let runs = [digits.run(), digits.run(), digits.run()];
/// assert_eq!(runs.map(|run| (run.len, run.stop)), [(2, b','), (0, b'-'), (1, b'\n')]);
/// assert_eq!((runs[0].value, runs[2].value), (12, 7));
/// ```
#[derive(Clone, Debug)]
pub struct Digits<'t> {
    bytes: &'t [u8],
    position: usize,
    /// Where the current block starts. `stops` has a bit for each of its non-digits from `position`
    /// on.
    block: usize,
    stops: u64,
    /// The mask of the next block, computed early so that no run has to wait for it.
    next_stops: u64,
}

impl<'t> Digits<'t> {
    /// Starts at the beginning of `text`.
    #[inline]
    pub fn new(text: &'t str) -> Self {
        let bytes = text.as_bytes();
        Self {
            bytes,
            position: 0,
            block: 0,
            stops: stops_from(bytes, 0),
            next_stops: stops_from(bytes, BLOCK_BYTES),
        }
    }

    /// Where the next run starts. After the last run this is one past the end of the text.
    #[inline]
    pub fn position(&self) -> usize {
        self.position
    }

    /// Passes over everything before `position`.
    #[inline]
    pub fn skip_to(&mut self, position: usize) {
        self.position = position;
        while position - self.block >= BLOCK_BYTES {
            self.next_block();
        }
        self.stops &= u64::MAX << (position - self.block);
    }

    #[inline(always)]
    fn next_block(&mut self) {
        self.block += BLOCK_BYTES;
        self.stops = self.next_stops;
        self.next_stops = stops_from(self.bytes, self.block + BLOCK_BYTES);
    }

    /// Takes the next run and its stop.
    #[inline(always)]
    pub fn run(&mut self) -> Run {
        while self.stops == 0 {
            self.next_block();
        }
        let (start, end) = (self.position, self.block + self.stops.trailing_zeros() as usize);
        (self.position, self.stops) = (end + 1, self.stops & (self.stops - 1));
        let len = end - start;
        let value = if len <= 8 {
            self.value(start, len)
        } else {
            self.value(start, len - 8) * 100_000_000 + self.value(end - 8, 8)
        };
        Run { value, len, stop: self.bytes.get(end).copied().unwrap_or(b'\n') }
    }

    /// Takes the next run with any minus sign before it, and says whether there was one.
    #[inline(always)]
    pub fn signed_run(&mut self) -> (Run, bool) {
        let run = self.run();
        if run.is_bare(b'-') { (self.run(), true) } else { (run, false) }
    }

    /// Whether `stop`, which was just taken, is LF or the start of CR LF. That LF is taken too.
    #[inline(always)]
    pub fn ends_line(&mut self, stop: u8) -> bool {
        stop == b'\n' || stop == b'\r' && self.run().is_bare(b'\n')
    }

    /// The value of up to eight digits. Neighbours merge into numbers of two, four and eight digits.
    #[inline(always)]
    fn value(&self, start: usize, len: usize) -> u64 {
        let word = u64::from_le_bytes(padded(self.bytes, start));
        let ones =
            word.wrapping_shl((len as u32).wrapping_mul(8).wrapping_neg()) & (EACH_BYTE * 15);
        let twos = (ones.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
        fours.wrapping_mul(1 + (10_000 << 32)) >> 32
    }
}

/// `N` bytes from `start` on, with zeros past the end.
#[inline(always)]
fn padded<const N: usize>(bytes: &[u8], start: usize) -> [u8; N] {
    #[cold]
    fn last<const N: usize>(bytes: &[u8], start: usize) -> [u8; N] {
        std::array::from_fn(|index| bytes.get(start + index).copied().unwrap_or(0))
    }
    match bytes.get(start..).and_then(<[u8]>::first_chunk) {
        Some(chunk) => *chunk,
        None => last(bytes, start),
    }
}

/// A bit for each non-digit in the block at `start`.
#[inline]
fn stops_from(bytes: &[u8], start: usize) -> u64 {
    // One multiplication gathers the low bits of a word's bytes in its top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let flags = padded::<BLOCK_BYTES>(bytes, start).map(|byte| u8::from(!byte.is_ascii_digit()));
    let words = flags.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
    words.rev().fold(0, |stops, word| stops << 8 | word.wrapping_mul(GATHER) >> 56)
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridreach::internal::Random;

    #[test]
    fn runs_are_those_that_splitting_gives() {
        for seed in 0..500 {
            let mut random = Random::new(seed);
            let mut text = String::new();
            for _ in 0..random.below(40) {
                let len = random.below([3, 20, 150][seed as usize % 3]);
                text.extend((0..len).map(|_| char::from(b'0' + random.below(10) as u8)));
                text.push([',', '/', ':', '\n', 'é', '\0'][random.below(6)]);
            }
            text += ["", "7"][random.below(2)];
            let (mut digits, mut end) = (Digits::new(&text), 0);
            for piece in text.as_bytes().split(|byte| !byte.is_ascii_digit()) {
                end += piece.len() + 1;
                if random.chance(0.1) {
                    digits.skip_to(end);
                    continue;
                }
                let (run, stop) = (digits.run(), text.as_bytes().get(end - 1).unwrap_or(&b'\n'));
                assert_eq!((run.len, run.stop, digits.position()), (piece.len(), *stop, end));
                if (1..=Run::MAX_LEN).contains(&run.len) {
                    assert_eq!(str::from_utf8(piece).unwrap().parse(), Ok(run.value));
                }
            }
        }
    }
}
