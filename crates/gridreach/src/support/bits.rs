//! Tricks on 64 cells at a time. Bit 0 is the leftmost cell.

/// The positions of the ones in `word`, lowest first.
#[inline(always)]
pub(crate) fn set_bits(word: u64) -> SetBits {
    SetBits(word)
}

pub(crate) struct SetBits(u64);

impl Iterator for SetBits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(bit)
    }
}

/// How many of the bits `0..=bit` are set.
#[inline(always)]
pub(crate) fn ones_through(word: u64, bit: usize) -> usize {
    (word << (63 - bit)).count_ones() as usize
}

/// Each cell's left neighbour, given the word before.
#[inline(always)]
pub(crate) fn west_of(word: u64, previous: u64) -> u64 {
    word << 1 | previous >> 63
}

/// Each cell's right neighbour, given the word after.
#[inline(always)]
pub(crate) fn east_of(word: u64, next: u64) -> u64 {
    word >> 1 | next << 63
}

/// Each of eight bits as a byte of 0 or 1. A table is quicker here than spreading them by a product.
#[inline(always)]
pub(crate) fn as_bytes(bits: u8) -> [u8; 8] {
    const TABLE: [[u8; 8]; 256] = {
        let (mut table, mut at) = ([[0; 8]; 256], 0);
        while at < 256 * 8 {
            table[at / 8][at % 8] = ((at / 8) >> (at % 8)) as u8 & 1;
            at += 1;
        }
        table
    };
    TABLE[usize::from(bits)]
}

/// Mirrors a square of 64 by 64 bits in its main diagonal, by swapping ever smaller quarters.
pub(crate) fn transpose(rows: &mut [u64; 64]) {
    let mut left_halves = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        left_halves ^= left_halves << half;
        for block in rows.chunks_exact_mut(2 * half) {
            let (upper, lower) = block.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let swapped = (*upper >> half ^ *lower) & left_halves;
                *upper ^= swapped << half;
                *lower ^= swapped;
            }
        }
    }
}
