//! Large allocations: a refusal is an error value, and the pages are huge where Linux offers that.
//! Faulting in 4 KiB pages can take longer than the work that fills them.

use crate::{Error, Result};
use bytemuck::Zeroable;

/// The size from which NumPy, too, asks for huge pages.
#[cfg(target_os = "linux")]
const MIN_HUGE_BYTES: usize = 4 << 20;

/// Where pages are larger, the calls that rely on this fail, which does no harm.
#[cfg(target_os = "linux")]
const PAGE: usize = 4096;

/// From this size on, allocators hand out fresh pages, which are zero at no cost. Smaller arrays
/// tend to be recycled.
pub(crate) const MIN_FRESH_BYTES: usize = 32 << 20;

const HUGE_PAGE: usize = 2 << 20;

/// `len`, and for a fresh array enough more that its last page can be huge too.
fn with_slack<T>(len: usize) -> usize {
    let is_fresh = len.saturating_mul(size_of::<T>()) >= MIN_FRESH_BYTES;
    if is_fresh { len.saturating_add(HUGE_PAGE / size_of::<T>()) } else { len }
}

/// The error for `len` items that were refused.
pub fn out_of_memory<T>(len: usize) -> Error {
    Error::OutOfMemory { bytes: len.saturating_mul(size_of::<T>()) }
}

/// `len` zeros. Pages that are never touched cost nothing.
pub fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>> {
    let mut items =
        bytemuck::try_zeroed_vec(with_slack::<T>(len)).map_err(|()| out_of_memory::<T>(len))?;
    items.truncate(len);
    advise_huge_pages(&mut items);
    Ok(items)
}

/// `len` copies of `value`.
pub fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// An empty vector with room for `capacity` items.
pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(with_slack::<T>(capacity)).map_err(|_| out_of_memory::<T>(capacity))?;
    advise_huge_pages(&mut items);
    Ok(items)
}

/// As [`Iterator::collect`], but a refused allocation is an error.
pub fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut collected = with_capacity(items.len())?;
    collected.extend(items);
    Ok(collected)
}

/// Makes room for `extra` more items, with amortised growth.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, extra: usize) -> Result<()> {
    if items.capacity() - items.len() < extra { grow(items, extra) } else { Ok(()) }
}

/// [`Vec::push`], for vectors that grow with the input.
#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    reserve(items, 1)?;
    items.push(item);
    Ok(())
}

/// Moves `more` to the end of `items`.
pub fn append<T>(items: &mut Vec<T>, more: Vec<T>) -> Result<()> {
    if items.is_empty() {
        *items = more;
    } else {
        reserve(items, more.len())?;
        items.extend(more);
    }
    Ok(())
}

/// Asks for the cache line at `address`, which need not be valid.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
#[allow(clippy::not_unsafe_ptr_arg_deref, reason = "nothing is read from the address")]
pub fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it never faults.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
}

/// Whether the page of `item` is known to have been touched before.
#[allow(unsafe_code, unused_variables, unused_mut)]
pub(crate) fn is_resident<T>(item: &T) -> bool {
    let mut flags = 0u8;
    #[cfg(target_os = "linux")]
    // SAFETY: for one page, `mincore` writes one byte, and it reads no memory.
    unsafe {
        let page = std::ptr::from_ref(item).map_addr(|address| address / PAGE * PAGE);
        libc::mincore(page.cast_mut().cast(), 1, &raw mut flags);
    }
    flags & 1 != 0
}

#[cold]
fn grow<T>(items: &mut Vec<T>, extra: usize) -> Result<()> {
    items.try_reserve(extra).map_err(|_| out_of_memory::<T>(items.len().max(extra)))?;
    advise_huge_pages(items);
    Ok(())
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn advise_huge_pages<T>(items: &mut Vec<T>) {
    let bytes = items.capacity() * size_of::<T>();
    if bytes >= MIN_HUGE_BYTES {
        // Whole pages, so that the mapping stays in one piece and can still grow without a copy.
        let start = items.as_mut_ptr().cast::<libc::c_void>();
        let lead = start.addr() % PAGE;
        // SAFETY: MADV_HUGEPAGE changes neither the contents nor the validity of any memory. A
        // failure only means ordinary pages.
        unsafe { libc::madvise(start.wrapping_byte_sub(lead), bytes + lead, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn advise_huge_pages<T>(_: &mut Vec<T>) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_impossible_allocation_is_an_error() {
        let refusal = Err(Error::OutOfMemory { bytes: usize::MAX });
        assert_eq!(zeroed::<u64>(usize::MAX / 4), refusal);
        assert_eq!(filled(usize::MAX / 4, 1u64), refusal);
    }
}
