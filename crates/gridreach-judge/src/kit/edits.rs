//! The parts of an input that shrinking tries to do without.

use std::ops::Range;

use crate::case::Edit;

pub(crate) fn edit<'a>(write: impl Fn() -> String + Sync + 'a) -> Edit<'a> {
    Box::new(write)
}

/// If there are more spans of one length than this, only the first and the last are tried. Trying
/// them all would shrink a little further, at a run for each.
const MAX_SPANS_OF_A_LENGTH: usize = 64;

/// Parts of `0..len`: the whole, its halves, its quarters and so on down to single items.
pub(crate) fn spans(len: usize) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut step = len;
    while step > 0 {
        if len.div_ceil(step) <= MAX_SPANS_OF_A_LENGTH {
            spans.extend((0..len).step_by(step).rev().map(|start| start..len.min(start + step)));
        } else {
            spans.extend([len - step..len, 0..step]);
        }
        step = if step == 1 { 0 } else { step.div_ceil(2) };
    }
    spans
}

pub(crate) fn without<T: Clone>(items: &[T], span: &Range<usize>) -> Vec<T> {
    [&items[..span.start], &items[span.end..]].concat()
}
