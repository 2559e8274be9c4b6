//! A stable radix sort, lowest digit first, that skips the bits in which all keys agree.

use crate::{Control, Result, memory};

/// Wider digits mean fewer passes, until the open cache lines outgrow the cache.
const MAX_DIGIT_BITS: u32 = 11;

/// Fewer items do not pay for clearing the counters.
const MIN_RADIX_LEN: usize = 400;

pub(crate) fn sort_by_key<T: Copy>(
    items: &mut Vec<T>,
    key: impl Fn(&T) -> u64,
    control: &Control,
) -> Result<()> {
    if items.len() < MIN_RADIX_LEN {
        items.sort_by_key(key);
        return Ok(());
    }
    let first = key(&items[0]);
    let differing = items.iter().fold(0, |bits, item| bits | key(item) ^ first);
    if differing == 0 {
        return Ok(());
    }
    let (low_bit, end_bit) = (differing.trailing_zeros(), 64 - differing.leading_zeros());
    let digit_bits = (end_bit - low_bit).div_ceil((end_bit - low_bit).div_ceil(MAX_DIGIT_BITS));
    let mut sorted = memory::filled(items.len(), items[0])?;
    for shift in (low_bit..end_bit).step_by(digit_bits as usize) {
        control.step("sorting", (shift - low_bit) as usize, (end_bit - low_bit) as usize)?;
        let mut places = [0usize; 1 << MAX_DIGIT_BITS];
        let digit_mask = ((1 << digit_bits) - 1) % places.len();
        let digit = |item: &T| (key(item) >> shift) as usize & digit_mask;
        items.iter().for_each(|item| places[digit(item)] += 1);
        places[..=digit_mask]
            .iter_mut()
            .fold(0, |start, place| start + std::mem::replace(place, start));
        for item in items.iter() {
            let place = &mut places[digit(item)];
            sorted[*place] = *item;
            *place += 1;
        }
        std::mem::swap(items, &mut sorted);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn equals_a_stable_comparison_sort() {
        for_seeds(60, |random| {
            let varying = random.bits() >> random.below(64) << random.below(64);
            let mut items: Vec<_> =
                (0..random.below(1500)).map(|place| (random.bits() & varying, place)).collect();
            let mut expected = items.clone();
            expected.sort_unstable();
            sort_by_key(&mut items, |item| item.0, &Control::new()).unwrap();
            assert_eq!(items, expected);
        });
    }
}
