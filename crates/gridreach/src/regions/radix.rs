//! A stable least-significant-digit radix sort on a range of bits.

use crate::{Control, Result, memory};
use bytemuck::Pod;

/// With wider digits, the places being written no longer fit the first-level cache.
const MAX_DIGIT_BITS: u32 = 11;

/// Fewer items are sorted by comparison sooner than the counters are cleared.
const MIN_ITEMS: usize = 256;

/// Sorts `items` by `key`, which is below `2^bits`, keeping equal keys in order.
pub(super) fn sort<T: Pod>(
    items: &mut Vec<T>,
    bits: u32,
    key: impl Fn(T) -> u64,
    control: &Control,
) -> Result<()> {
    if items.len() < MIN_ITEMS || bits == 0 {
        items.sort_by_key(|&item| key(item));
        return Ok(());
    }
    let passes = bits.div_ceil(MAX_DIGIT_BITS);
    let width = bits.div_ceil(passes);
    let mut spare = memory::zeroed::<T>(items.len())?;
    for pass in 0..passes {
        control.check()?;
        let mask = ((1 << width) - 1) & ((1 << MAX_DIGIT_BITS) - 1);
        let digit = |item| (key(item) >> (pass * width)) as usize & mask;
        let mut places = [0u32; 1 << MAX_DIGIT_BITS];
        items.iter().for_each(|&item| places[digit(item)] += 1);
        let mut start = 0;
        places[..=mask].iter_mut().for_each(|place| start += std::mem::replace(place, start));
        for &item in items.iter() {
            let place = &mut places[digit(item)];
            spare[*place as usize] = item;
            *place += 1;
        }
        std::mem::swap(items, &mut spare);
    }
    Ok(())
}
