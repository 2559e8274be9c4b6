//! Ways to make an input simpler.

use super::Table;
use std::ops::Range;

pub(crate) use crate::case::Edit;

pub(crate) fn edit<'a>(write: impl Fn() -> String + Sync + 'a) -> Edit<'a> {
    Box::new(write)
}

/// Of more spans of one length than this, only the first and the last are tried.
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

impl Table {
    fn cut(&self, rows: &Range<usize>, cols: &Range<usize>) -> Self {
        let skip =
            |at: usize, gone: &Range<usize>| if at < gone.start { at } else { at + gone.len() };
        Self::from_fn(self.rows - rows.len(), self.cols - cols.len(), |row, col| {
            self.at(skip(row, rows), skip(col, cols))
        })
    }

    /// With some rows or some columns dropped.
    pub fn cuts(&self, write: fn(&Self) -> String) -> Vec<Edit<'_>> {
        let rows = spans(self.rows).into_iter().map(|rows| (rows, 0..0));
        let cols = spans(self.cols).into_iter().map(|cols| (0..0, cols));
        let mut cuts: Vec<_> = rows.chain(cols).collect();
        cuts.sort_by_key(|(rows, cols)| (self.rows - rows.len()) * (self.cols - cols.len()));
        cuts.into_iter().map(|(rows, cols)| edit(move || write(&self.cut(&rows, &cols)))).collect()
    }

    /// With the same rows and columns dropped, as when vertices leave a matrix.
    pub fn symmetric_cuts(&self, write: fn(&Self) -> String) -> Vec<Edit<'_>> {
        let cut = |span: Range<usize>| edit(move || write(&self.cut(&span, &span)));
        spans(self.rows).into_iter().map(cut).collect()
    }

    /// With as many rows dropped as columns.
    pub fn square_cuts(&self, write: fn(&Self) -> String) -> Vec<Edit<'_>> {
        /// Up to this side, every row is tried with every column.
        const EVERY_PAIR: usize = 7;
        let (side, mut edits) = (self.rows, Vec::new());
        for rows in spans(side) {
            let starts = match rows.len() {
                1 if side <= EVERY_PAIR => (0..side).collect(),
                _ => vec![rows.start, side - rows.end],
            };
            for start in starts {
                let (rows, cols) = (rows.clone(), start..start + rows.len());
                edits.push(edit(move || write(&self.cut(&rows, &cols))));
            }
        }
        edits
    }

    /// With some of the cells that hold `from` changed to `to`.
    pub fn changes(&self, from: i32, to: i32, write: fn(&Self) -> String) -> Vec<Edit<'_>> {
        let change = |span: Range<usize>| {
            edit(move || write(&self.with(&self.find(from).collect::<Vec<_>>()[span.clone()], to)))
        };
        spans(self.find(from).count()).into_iter().map(change).collect()
    }
}
