//! A vertical line sweeps the sheet from left to right and keeps its free spans, the *gaps*.
//!
//! A rectangle's left side cuts the gaps that it meets. Its right side frees whatever nothing else
//! covers, and each freed span merges with the gaps beside it, which unites their regions. Every
//! cut or freed span is a vertical edge of a region. The edges alone give the area, so an event
//! costs nothing for the gaps that it leaves alone. At equal x all cuts come first. What remains of
//! the gaps is then free on both sides of x, so regions never join through a corner.

use super::active::{ActiveRegions, Finished};
use super::cover::Cover;
use super::events::Events;
use super::gaps::{Gap, Gaps};
use super::outlines::Edge;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Result};
use fearless_simd::Simd;

/// The memory for this many events is read ahead in one loop, so that their cache misses overlap.
/// Larger batches overlap more, until they evict their own data.
const EVENTS_PER_BATCH: usize = 64;

/// Reading ahead is skipped for a sweep line with fewer stretches, which stays in the cache anyway.
const MIN_STRETCHES_TO_TOUCH: usize = 1 << 15;

/// Batches between two reports of progress. It is small because one event may visit every gap.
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
        Line { xs, ys, gaps: Gaps::new(stretches)?, active: ActiveRegions::new(finished), edges };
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
    Ok(line.active.finished)
}

struct Line<'a> {
    xs: &'a [i64],
    ys: &'a [i64],
    gaps: Gaps,
    active: ActiveRegions,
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
                (self.active.root(gap.region), [gap.start.max(start), gap.end.min(end)]);
            self.active.right_edge(region, self.moment(x, edge), x, edge);
            self.trace(Edge { x, span: edge, is_left: false })?;
            if gap.start < start {
                self.active.retain(region);
                self.gaps.insert(Gap { start: gap.start, end: start, region });
            }
            if gap.end > end {
                self.gaps.insert(Gap { start: end, end: gap.end, region });
                break;
            }
            self.gaps.remove(gap);
            self.active.release(region)?;
            from = gap.end;
        }
        Ok(())
    }

    /// Adds to the gaps the parts of `span` that are now free. All of `span` was covered until now.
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
                (Some(below), Some(above)) => self.active.join(below.region, above.region),
                (Some(gap), None) | (None, Some(gap)) => self.active.root(gap.region),
                (None, None) => self.active.start(x)?,
            };
            self.active.left_edge(region, self.moment(x, [start, end]));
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
