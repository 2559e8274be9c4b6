//! A stable radix sort that skips the bits in which all keys agree. Items that fit the cache are
//! sorted lowest digit first; more are first dealt into piles that do.

use crate::support::memory;
use crate::support::stream::LINE_BYTES;
use crate::{Control, Result};

/// Wider digits mean fewer passes, until the open cache lines outgrow the cache.
const MAX_DIGIT_BITS: u32 = 11;

/// Below this many items, clearing the counters costs more than the radix sort saves.
const MIN_RADIX_LEN: usize = 400;

/// More items are sorted sooner by comparisons than by counting; a power of two.
const MAX_COUNTED_LEN: usize = 64;

/// More than this does not fit the cache, so it is first dealt into piles that do.
const MAX_UNDEALT_BYTES: usize = 1 << 20;

/// A pile and its copy fit the second-level cache. Smaller piles would be more numerous, and slower
/// to deal.
const PILE_BYTES: usize = 1 << 17;

/// Piles are made of this many slots of equal width; plenty, as the keys of floats crowd into a few.
const SLOT_BITS: u32 = 16;

pub(crate) fn sort_by_key<T: Copy>(
    items: &mut Vec<T>,
    key: impl Fn(&T) -> u64 + Copy,
    control: &Control,
) -> Result<()> {
    if items.len() < MIN_RADIX_LEN {
        sort_few(items, key);
        return Ok(());
    }
    let span = Span::of(items, key);
    if size_of_val(&items[..]) <= MAX_UNDEALT_BYTES || span.bits <= MAX_DIGIT_BITS {
        let mut spare = memory::filled(items.len(), items[0])?;
        if sort_digits(items, &mut spare, span, key) {
            *items = spare;
        }
        return control.check();
    }
    let ends = deal(items, span, key, control)?;
    let (mut start, mut spare) = (0, Vec::new());
    for end in ends {
        control.step("sorting", start, items.len())?;
        let pile = &mut items[std::mem::replace(&mut start, end)..end];
        if pile.len() < MIN_RADIX_LEN {
            sort_few(pile, key);
            continue;
        }
        if spare.len() < pile.len() {
            spare = memory::filled(pile.len(), pile[0])?;
        }
        let spare = &mut spare[..pile.len()];
        if sort_digits(pile, spare, Span::of(pile, key), key) {
            pile.copy_from_slice(spare);
        }
    }
    Ok(())
}

/// An item's place is the number of items that go before it. Counting them takes quadratic time, but
/// it is done in vectors and no branch is mispredicted, which wins while the items are few.
fn sort_few<T: Copy>(items: &mut [T], key: impl Fn(&T) -> u64 + Copy) {
    let Some(&first) = items.first() else { return };
    let span = Span::of(items, key);
    if items.len() > MAX_COUNTED_LEN || span.bits + MAX_COUNTED_LEN.ilog2() >= i32::BITS {
        return items.sort_by_key(key);
    }
    // Each key is followed by the item's index, so that no two are equal and the sort is stable.
    let (mut keys, mut unsorted) = ([i32::MAX; MAX_COUNTED_LEN], [first; MAX_COUNTED_LEN]);
    for (index, item) in items.iter().enumerate() {
        let narrow = (key(item) - span.lowest) >> span.low_bit;
        (keys[index], unsorted[index]) =
            ((narrow as usize * MAX_COUNTED_LEN + index) as i32, *item);
    }
    let groups = &keys.as_chunks::<8>().0[..items.len().div_ceil(8)];
    let len = items.len();
    for (group, moved) in groups.iter().zip(unsorted[..len].chunks(8)) {
        let mut places = [0u32; 8];
        for &other in &keys[..len] {
            for (place, &own) in places.iter_mut().zip(group) {
                *place += u32::from(other < own);
            }
        }
        for (place, item) in places.into_iter().zip(moved) {
            items[place as usize] = *item;
        }
    }
}

/// The bits that tell some keys apart: `bits` of them from `low_bit` on, once `lowest` is taken off.
#[derive(Clone, Copy)]
struct Span {
    lowest: u64,
    low_bit: u32,
    bits: u32,
}

impl Span {
    fn of<T>(items: &[T], key: impl Fn(&T) -> u64) -> Self {
        let first = key(&items[0]);
        let (mut lowest, mut highest, mut differing) = (first, first, 0);
        for key in items.iter().map(key) {
            (lowest, highest, differing) =
                (lowest.min(key), highest.max(key), differing | key ^ first);
        }
        let low_bit = differing.trailing_zeros() % 64;
        Self { lowest, low_bit, bits: 64 - ((highest - lowest) >> low_bit).leading_zeros() }
    }
}

/// Sorts by each digit in turn, to and fro. True when the result is in `spare`.
fn sort_digits<'a, T: Copy>(
    mut items: &'a mut [T],
    mut spare: &'a mut [T],
    span: Span,
    key: impl Fn(&T) -> u64,
) -> bool {
    const DIGITS: usize = 1 << MAX_DIGIT_BITS;
    let passes = span.bits.div_ceil(MAX_DIGIT_BITS);
    let digit_bits = span.bits.div_ceil(passes.max(1));
    let mask = ((1 << digit_bits) - 1) % DIGITS;
    for shift in (0..passes).map(|pass| span.low_bit + pass * digit_bits) {
        let digit = |item: &T| ((key(item) - span.lowest) >> shift) as usize & mask;
        // Neighbours often share a digit, and would wait for each other's counter. So the two halves
        // go side by side, each with counters of its own.
        let (front, back) = items.split_at(items.len() / 2);
        let odd_one = back.get(front.len());
        let mut places = [[0usize; 2]; DIGITS];
        for (a, b) in front.iter().zip(back) {
            places[digit(a)][0] += 1;
            places[digit(b)][1] += 1;
        }
        odd_one.inspect(|last| places[digit(last)][1] += 1);
        let counters = places[..=mask].as_flattened_mut().iter_mut();
        counters.fold(0, |start, place| start + std::mem::replace(place, start));
        let mut put = |item: &T, half: usize| {
            let place = &mut places[digit(item)][half];
            spare[*place] = *item;
            *place += 1;
        };
        for (a, b) in front.iter().zip(back) {
            put(a, 0);
            put(b, 1);
        }
        odd_one.inspect(|last| put(last, 1));
        std::mem::swap(&mut items, &mut spare);
    }
    passes % 2 == 1
}

/// Deals the items into piles of rising keys, and returns where each pile ends.
fn deal<T: Copy>(
    items: &mut Vec<T>,
    span: Span,
    key: impl Fn(&T) -> u64,
    control: &Control,
) -> Result<Vec<usize>> {
    const SLOTS: usize = 1 << SLOT_BITS;
    let shift = span.low_bit + span.bits.saturating_sub(SLOT_BITS);
    let slot = |item: &T| ((key(item) - span.lowest) >> shift) as usize % SLOTS;
    let mut counts = memory::zeroed::<usize>(SLOTS)?;
    items.iter().for_each(|item| counts[slot(item)] += 1);
    control.check()?;

    let pile_len = (PILE_BYTES / size_of::<T>()).max(items.len() >> MAX_DIGIT_BITS);
    let (mut places, mut start, mut end) = (vec![0], 0, 0);
    let pile_of = |count: usize| {
        if end > start && end + count - start > pile_len && count > 0 {
            start = end;
            places.push(start);
        }
        end += count;
        (places.len() - 1) as u16
    };
    let piles: Vec<u16> = counts.into_iter().map(pile_of).collect();
    let mut dealt = memory::filled(items.len(), items[0])?;
    for item in items.iter() {
        let place = &mut places[usize::from(piles[slot(item)])];
        // The piles are too many for the processor to foresee these stores.
        memory::prefetch(dealt.as_ptr().wrapping_add(*place).wrapping_byte_add(2 * LINE_BYTES));
        dealt[*place] = *item;
        *place += 1;
    }
    *items = dealt;
    Ok(places)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn equals_a_stable_comparison_sort() {
        for_seeds(120, |random| {
            let varying = random.bits() >> random.below(64) << random.below(64);
            let most = [2 * MAX_UNDEALT_BYTES / 16, 1500, 1500, 80, 80, 80][random.below(6)];
            let mut items: Vec<_> =
                (0..random.below(most)).map(|place| (random.bits() & varying, place)).collect();
            let mut expected = items.clone();
            expected.sort_unstable();
            sort_by_key(&mut items, |item| item.0, &Control::new()).unwrap();
            assert_eq!(items, expected);
        });
    }
}
