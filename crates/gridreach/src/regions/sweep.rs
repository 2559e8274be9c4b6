//! A vertical line sweeps the sheet from left to right and keeps its free spans, the *gaps*.
//!
//! A rectangle's left side cuts the gaps that it meets. Its right side frees whatever nothing else
//! covers, and each freed span joins the gaps beside it, whose regions thereby become one. Every
//! such cut or freed span is a vertical edge of a region, and the edges alone give the area, so
//! gaps that an event does not change cost nothing. At one x all cuts come first: what is left of
//! the gaps then is free on both sides of x, so regions never join through a corner.

use super::cover::Cover;
use super::events::Events;
use super::gaps::{Gap, Gaps};
use super::ledger::{Finished, Ledger};
use super::outlines::Edge;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Result};
use fearless_simd::Simd;

/// The memory that a batch of events needs is read first, in one loop whose cache misses overlap.
const EVENTS_PER_BATCH: usize = 64;

/// A shorter line stays in the cache anyway.
const MIN_STRETCHES_TO_TOUCH: usize = 1 << 15;

/// Batches between two reports of progress. One event may meet every gap.
const BATCHES_PER_STEP: usize = 16;

/// Adds the regions to `finished`, and their vertical edges to `edges`.
pub(super) fn sweep(
    events: &Events,
    finished: Finished,
    edges: Option<&mut Vec<Edge>>,
    control: &Control,
) -> Result<Finished> {
    dispatch!(control, simd => sweep_with(simd, events, finished, edges, control))
}

#[inline(always)]
fn sweep_with<S: Simd>(
    simd: S,
    events: &Events,
    finished: Finished,
    edges: Option<&mut Vec<Edge>>,
    control: &Control,
) -> Result<Finished> {
    let Events { sorted, xs, ys } = events;
    let (stretches, last_x) = (ys.len() - 1, xs.len() as u32 - 1);
    let mut line =
        Line { xs, ys, gaps: Gaps::new(stretches)?, ledger: Ledger::new(finished), edges };
    let mut cover = Cover::new(stretches)?;
    let mut freed = memory::with_capacity(stretches.div_ceil(2))?;

    // The left edge of the sheet acts as the right side of a rectangle outside it.
    let (whole, mut on_edge) = ([0, stretches as u32], true);
    for (index, batch) in sorted.chunks(EVENTS_PER_BATCH).enumerate() {
        if index.is_multiple_of(BATCHES_PER_STEP) {
            control.step("sweeping", index * EVENTS_PER_BATCH, sorted.len())?;
        }
        if stretches >= MIN_STRETCHES_TO_TOUCH {
            let ends = batch.iter().flat_map(|event| [event.span[0], event.span[1] - 1]);
            let touch = |at: usize| cover.touch(at) ^ line.gaps.touch(at) ^ ys[at] as u32;
            std::hint::black_box(ends.fold(0, |all, at| all ^ touch(at as usize)));
        }
        for event in batch {
            let (x, span) = (event.x(), event.span);
            if on_edge && x > 0 {
                on_edge = false;
                line.free(0, whole, &cover, &mut freed)?;
            }
            if !event.is_right_side() {
                cover.change::<S, true>(simd, span);
                line.cut(x, span)?;
            } else if x < last_x {
                cover.change::<S, false>(simd, span);
                line.free(x, span, &cover, &mut freed)?;
            }
        }
    }
    if on_edge {
        line.free(0, whole, &cover, &mut freed)?;
    }
    line.cut(last_x, whole)?;
    Ok(line.ledger.finished)
}

struct Line<'a> {
    xs: &'a [i64],
    ys: &'a [i64],
    gaps: Gaps,
    ledger: Ledger,
    edges: Option<&'a mut Vec<Edge>>,
}

impl Line<'_> {
    #[inline(always)]
    fn moment(&self, x: u32, [start, end]: [u32; 2]) -> u128 {
        let height = self.ys[end as usize] - self.ys[start as usize];
        (i128::from(self.xs[x as usize]) * i128::from(height)) as u128
    }

    #[inline(always)]
    fn trace(&mut self, edge: Edge) -> Result<()> {
        self.edges.as_mut().map_or(Ok(()), |edges| edge.add_to(edges))
    }

    /// Takes `start..end` out of the gaps.
    #[inline(always)]
    fn cut(&mut self, x: u32, [start, end]: [u32; 2]) -> Result<()> {
        let mut from = start;
        while let Some(gap) = self.gaps.after(from).filter(|gap| gap.start < end) {
            let (region, edge) =
                (self.ledger.root(gap.region), [gap.start.max(start), gap.end.min(end)]);
            self.ledger.right_edge(region, self.moment(x, edge), x, edge);
            self.trace(Edge { x, span: edge, is_left: false })?;
            if gap.start < start {
                self.ledger.hold(region);
                self.gaps.insert(Gap { start: gap.start, end: start, region });
            }
            if gap.end > end {
                self.gaps.insert(Gap { start: end, end: gap.end, region });
                break;
            }
            self.gaps.remove(gap);
            self.ledger.release(region)?;
            from = gap.end;
        }
        Ok(())
    }

    /// Adds to the gaps what is now free of `span`, all of which was covered.
    #[inline(always)]
    fn free(
        &mut self,
        x: u32,
        span: [u32; 2],
        cover: &Cover,
        freed: &mut Vec<[u32; 2]>,
    ) -> Result<()> {
        freed.clear();
        cover.free_spans(span, freed);
        for &[start, end] in freed.iter() {
            let below = if start == span[0] { self.gaps.ending_at(start) } else { None };
            let above = if end == span[1] {
                self.gaps.after(end).filter(|gap| gap.start == end)
            } else {
                None
            };
            let region = match (below, above) {
                (Some(below), Some(above)) => self.ledger.join(below.region, above.region),
                (Some(gap), None) | (None, Some(gap)) => self.ledger.root(gap.region),
                (None, None) => self.ledger.start(x)?,
            };
            self.ledger.left_edge(region, self.moment(x, [start, end]));
            self.trace(Edge { x, span: [start, end], is_left: true })?;
            if let Some(below) = below {
                self.gaps.remove(below);
            }
            let (start, end) =
                (below.map_or(start, |gap| gap.start), above.map_or(end, |gap| gap.end));
            self.gaps.insert(Gap { start, end, region });
        }
        Ok(())
    }
}
