//! The regions that hold a seed, by a flood fill on words of 64 cells.
//!
//! A word that has been entered fills its runs at once, and offers them to the words round it. While
//! many words wait, sweeps take them in the order of memory, forwards and backwards in turn, which
//! crosses open ground in one visit a word. The last few wait in a queue, so a winding corridor still
//! takes time linear in its runs. Unlike labelling, this never looks into regions that it does not
//! reach.

use crate::grid::neighbours::Lattice;
use crate::support::memory;
use crate::{Control, Error, Mask, Result};

/// Words between two checks for cancellation.
const WORDS_PER_STEP: usize = 1 << 18;

/// Sweeping continues while at least one word in this many has work to do. A higher number scans
/// more idle words, and a lower one hands more words to the slower queue.
const MAX_WORDS_PER_VISIT: usize = 32;

/// The cells of the regions of `mask` that hold a cell of `seeds`. Both are stacked.
pub(crate) fn regions_touching(
    mask: &Mask,
    seeds: &Mask,
    lattice: Lattice,
    control: &Control,
) -> Result<Mask> {
    seeds.expect_shape(mask.rows(), mask.cols())?;
    fill(mask, Through::Set, lattice, control, &|row, words| words.copy_from_slice(seeds.row(row)))
}

/// The stacked `mask`, with the clear cells set that cannot reach the border of its grid or volume.
pub(crate) fn with_enclosed(mask: &Mask, lattice: Lattice, control: &Control) -> Result<Mask> {
    let shape = lattice.shape;
    fill(mask, Through::Clear, lattice, control, &|row, words| {
        words.fill(if shape.is_outer_row(row) { u64::MAX } else { 0 });
        words[0] |= 1;
        words[(shape.cols() - 1) / 64] |= 1 << ((shape.cols() - 1) % 64);
    })
}

/// The cells of a mask that a flood may enter.
#[derive(PartialEq)]
enum Through {
    Set,
    Clear,
}

/// `mask`, with each cell flipped that the flood may enter but does not reach. `seeds` writes the
/// seeds of a row.
fn fill(
    mask: &Mask,
    through: Through,
    lattice: Lattice,
    control: &Control,
    seeds: &dyn Fn(usize, &mut [u64]),
) -> Result<Mask> {
    let (shape, stride) = (lattice.shape, mask.stride());
    let mut flipped = Mask::new(mask.rows(), mask.cols())?;
    if shape.cells() == 0 {
        return Ok(flipped);
    }
    // Empty words surround each row and each plane, so that every word has all its neighbours.
    let (line, slab) = (stride + 1, (stride + 1) * (shape.rows() + 1));
    let margin = usize::from(shape.is_volume()) * slab + line + 1;
    let starts = || {
        let rows =
            move |plane| (0..shape.rows()).map(move |row| margin + plane * slab + row * line);
        (0..shape.planes()).flat_map(rows).enumerate()
    };
    let words = 2 * margin + shape.planes() * slab;
    let too_many = Error::Limit { what: "blocks of 64 cells", limit: u32::MAX.into() };
    u32::try_from(words).map_err(|_| too_many)?;
    let (mut free, mut entered) = (memory::zeroed(words)?, memory::zeroed(words)?);
    let flip = if through == Through::Clear { u64::MAX } else { 0 };
    for (row, start) in starts() {
        let (free, entered) = (&mut free[start..][..stride], &mut entered[start..][..stride]);
        seeds(row, entered);
        for ((free, entered), cells) in free.iter_mut().zip(&mut *entered).zip(mask.row(row)) {
            let open = cells ^ flip;
            (*free, *entered) = (open & !*entered, open & *entered);
        }
        free[stride - 1] &= mask.last_word_cells();
        entered[stride - 1] &= mask.last_word_cells();
    }

    let steps: Vec<_> = lattice.steps().collect();
    let offset = |[planes, rows, _]: [isize; 3]| planes * slab as isize + rows * line as isize;
    let widens = |[planes, rows, _]: [isize; 3]| steps.contains(&[planes, rows, 1]);
    let across = steps.iter().filter(|step| step[2] == 0);
    let across: Vec<_> =
        across.map(|&step| (offset(step), if widens(step) { u64::MAX } else { 0 })).collect();
    let along: Vec<_> =
        steps.iter().filter(|step| step[2] == 1).map(|&step| offset(step)).collect();
    let flood = Flood { free: &mut free, entered: &mut entered, across: &across, along: &along };
    flood.run(control)?;

    for ((row, start), words) in starts().zip(flipped.words_mut().chunks_exact_mut(stride)) {
        for ((word, cells), free) in words.iter_mut().zip(mask.row(row)).zip(&free[start..]) {
            *word = cells ^ free;
        }
    }
    Ok(flipped)
}

struct Flood<'a> {
    /// The cells that are not reached yet.
    free: &'a mut [u64],
    /// The cells by which each waiting word was entered.
    entered: &'a mut [u64],
    /// The offset of each neighbouring row, with a mask of all ones if a step there may be diagonal.
    across: &'a [(isize, u64)],
    /// The offsets of the rows, the word's own included, in which a step may change the column.
    along: &'a [isize],
}

impl Flood<'_> {
    fn run(mut self, control: &Control) -> Result<()> {
        let words = self.free.len();
        let mut is_forwards = true;
        while self.sweep(is_forwards, control)? >= words.div_ceil(MAX_WORDS_PER_VISIT) {
            is_forwards = !is_forwards;
        }
        let (mut round, mut next) = (Vec::new(), Vec::new());
        for word in (0..words).filter(|&word| self.entered[word] != 0) {
            memory::push(&mut round, word as u32)?;
        }
        let mut visits = 0;
        while !round.is_empty() {
            for word in round.drain(..) {
                memory::reserve(&mut next, self.across.len() + 2 * self.along.len())?;
                self.visit(word as usize, |word| next.push(word as u32));
                visits += 1;
                if visits % WORDS_PER_STEP == 0 {
                    control.step("filling", visits.min(words), words)?;
                }
            }
            std::mem::swap(&mut round, &mut next);
        }
        Ok(())
    }

    /// Visits every word that waits when its turn comes, and returns how many there were.
    fn sweep(&mut self, is_forwards: bool, control: &Control) -> Result<usize> {
        let (words, mut visits) = (self.free.len(), 0);
        for done in (0..words).step_by(WORDS_PER_STEP) {
            control.step("filling", done, words)?;
            for turn in done..words.min(done + WORDS_PER_STEP) {
                let word = if is_forwards { turn } else { words - 1 - turn };
                if self.entered[word] != 0 {
                    self.visit(word, |_| {});
                    visits += 1;
                }
            }
        }
        Ok(visits)
    }

    /// Fills the runs by which `word` was entered, and calls `starts_waiting` with each neighbour
    /// that did not wait before.
    #[inline(always)]
    fn visit(&mut self, word: usize, mut starts_waiting: impl FnMut(usize)) {
        let (free, entered) = (&mut *self.free, &mut *self.entered);
        let entered = &mut entered[..free.len()];
        let cells = runs_through(std::mem::take(&mut entered[word]), free[word]);
        free[word] &= !cells;
        let mut offer = |offset: isize, cells: u64| {
            let word = word.wrapping_add_signed(offset);
            let (new, earlier) = (cells & free[word], entered[word]);
            free[word] ^= new;
            entered[word] = earlier | new;
            if new != 0 && earlier == 0 {
                starts_waiting(word);
            }
        };
        for &(offset, reach) in self.across {
            offer(offset, cells | (cells << 1 | cells >> 1) & reach);
        }
        for &offset in self.along {
            offer(offset - 1, cells << 63);
            offer(offset + 1, cells >> 63);
        }
    }
}

/// `seeds`, and the `free` cells that a row of such cells joins to one.
#[inline(always)]
fn runs_through(seeds: u64, free: u64) -> u64 {
    let open = free | seeds;
    if open == u64::MAX {
        return open;
    }
    // Adding a seed carries through its run to the right. To the left, each shift doubles the reach.
    let (mut cells, mut clear) = (open & !open.wrapping_add(seeds) | seeds, open);
    for shift in [1, 2, 4, 8, 16, 32] {
        cells |= cells >> shift & clear;
        clear &= clear >> shift;
    }
    cells
}
