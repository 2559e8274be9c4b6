//! Stores that go past the cache. An ordinary store first fetches its line from memory; these do
//! not, which halves the traffic of filling an array that is larger than the cache.

use crate::Control;
use crate::support::memory;
use fearless_simd::{Level, i32x8, prelude::*};
use std::marker::PhantomData;
use std::mem::MaybeUninit;

/// The stores pay only when they fill whole lines of this size.
pub(crate) const LINE_BYTES: usize = 64;

/// A smaller array tends to stay in the cache, where its reader wants it.
const MIN_BYTES: usize = 16 << 20;

/// Whether `out` is better filled by a [`Stream`]. Fresh pages are not: the system clears each as it
/// is first touched, which leaves it in the cache.
pub(crate) fn pays<T>(out: &[T], control: &Control) -> bool {
    size_of_val(out) >= MIN_BYTES
        && has_stores(control.instruction_set().level)
        && memory::is_resident(&out[out.len() / 2])
}

#[inline(always)]
#[allow(unused_variables)]
fn has_stores(level: Level) -> bool {
    #[cfg(target_arch = "x86_64")]
    return level.as_avx2().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Keeps what it has written borrowed until it is dropped, when the stores become visible.
#[derive(Default)]
pub(crate) struct Stream<'a>(PhantomData<&'a mut &'a ()>);

#[allow(unsafe_code)]
impl<'a> Stream<'a> {
    /// Fills `out` with the vectors that `cells` gives for 0, 8, 16 and so on. Where the processor has
    /// no such stores, or `out` does not start a line, they are ordinary ones.
    #[inline(always)]
    pub fn store<S: Simd>(
        &mut self,
        out: &'a mut [MaybeUninit<i32>; 64],
        cells: impl Fn(usize) -> i32x8<S>,
    ) {
        #[cfg(target_arch = "x86_64")]
        if has_stores(cells(0).simd.level()) && out.as_ptr().addr().is_multiple_of(LINE_BYTES) {
            for (first, out) in (0..).step_by(8).zip(out.as_chunks_mut::<8>().0) {
                let cells = bytemuck::cast(cells(first).to_array());
                // SAFETY: the processor has AVX2, and `out` is 32 aligned bytes that nothing can
                // reach again before the fence in `drop`.
                unsafe { std::arch::x86_64::_mm256_stream_si256(out.as_mut_ptr().cast(), cells) };
            }
            return;
        }
        for (first, out) in (0..).step_by(8).zip(out.as_chunks_mut::<8>().0) {
            out.write_copy_of_slice(&cells(first).to_array());
        }
    }
}

#[allow(unsafe_code)]
impl Drop for Stream<'_> {
    fn drop(&mut self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has this instruction.
        unsafe {
            std::arch::x86_64::_mm_sfence();
        }
    }
}
