//! Merges the small patches of a class map into their neighbours, with the result of GDAL's sieve.
//!
//! A *patch* is a region of equal values. Each patch points to its largest neighbour, judged by the
//! areas before any merge. A tie goes to the neighbour that a row-major scan meets first. A small
//! patch follows these pointers to the first large patch, and takes its value. If they lead to no
//! large patch, it keeps its own.

use crate::grid::keys::with_key_type;
use crate::label::Labelling;
use crate::support::memory;
use crate::{AnyGrid, Connectivity, Control, Grid, Neighbours, Result, Samples, Selection};
use bytemuck::Pod;
use std::borrow::Cow;

/// How [`sieve`] forms patches. The default is connectivity 4.
#[derive(Clone, Copy, Debug, Default)]
pub struct SieveOptions {
    connectivity: Connectivity,
}

impl SieveOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which cells are neighbours.
    #[must_use]
    pub fn with_connectivity(self, connectivity: Connectivity) -> Self {
        Self { connectivity }
    }
}

/// The result of [`sieve`].
#[derive(Clone, Debug, PartialEq)]
pub struct Sieved {
    classes: Samples<'static>,
    patches: usize,
    merged: usize,
    changed: u64,
}

impl Sieved {
    /// The class of every cell, row by row, in the input's type. Missing cells are as they were.
    pub fn into_classes(self) -> Samples<'static> {
        self.classes
    }

    /// How many patches the input has.
    pub fn patches(&self) -> usize {
        self.patches
    }

    /// How many patches took another value.
    pub fn merged(&self) -> usize {
        self.merged
    }

    /// How many cells took another value.
    pub fn changed(&self) -> u64 {
        self.changed
    }
}

/// Gives each patch of fewer than `min_area` equal cells the value of its largest neighbour.
///
/// Zero is a class like any other. Missing cells never change, and no patch merges into them. When
/// the largest neighbour is small too, its own largest neighbour decides, and so on.
///
/// ```
/// use gridreach::{Control, Grid, SieveOptions, sieve};
///
/// let classes = Grid::new(vec![1u8, 1, 1, 7, 2, 2], 1, 6)?;
/// let sieved = sieve(&classes, 2, &SieveOptions::new(), &Control::new())?;
/// assert_eq!(sieved.into_classes(), vec![1u8, 1, 1, 1, 2, 2].into());
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn sieve(
    classes: &Grid,
    min_area: usize,
    options: &SieveOptions,
    control: &Control,
) -> Result<Sieved> {
    let lattice = Neighbours::from(options.connectivity).on(classes.shape())?;
    let present = Cow::Owned(classes.select(&Selection::All, control)?);
    let patches = Labelling::on(present, Some(classes), lattice, control)?;
    let areas = patches.areas_from_zero(control)?;
    let mut targets = largest_neighbours(&patches, &areas, options.connectivity, control)?;
    follow_to_large(&mut targets, |patch| areas[patch] >= min_area as u64);
    drop(areas);
    with_key_type!(classes.samples(), Raw => repaint::<Raw>(classes, &patches, &targets, control))
}

/// The largest neighbour of each patch; 0 if it has none. The background's area is 0.
fn largest_neighbours(
    patches: &Labelling,
    areas: &[u64],
    connectivity: Connectivity,
    control: &Control,
) -> Result<Vec<u32>> {
    let mut largest = memory::zeroed::<u32>(areas.len())?;
    let mut offer = |patch: u32, neighbour: u32| {
        let known = &mut largest[patch as usize];
        let is_larger = areas[neighbour as usize] > areas[*known as usize];
        *known =
            std::hint::select_unpredictable(is_larger & (patch != neighbour), neighbour, *known);
    };
    let corners = connectivity.joins_corners();
    patches.for_each_contact(
        corners,
        control,
        #[inline(always)]
        |patch, neighbour| {
            offer(patch, neighbour);
            offer(neighbour, patch);
        },
    )?;
    largest[0] = 0;
    Ok(largest)
}

/// Makes each patch point to the first large patch along its chain of pointers, or to 0 if there is
/// none. A large patch points to itself.
fn follow_to_large(pointers: &mut [u32], is_large: impl Fn(usize) -> bool) {
    for (patch, pointer) in pointers.iter_mut().enumerate().skip(1) {
        if is_large(patch) {
            *pointer = patch as u32;
        }
    }
    // The patches already on the chain point to 0 for now, so a cycle ends at 0.
    let mut chain = Vec::new();
    for start in 1..pointers.len() {
        let mut patch = start;
        while pointers[patch] as usize != patch {
            chain.push(patch);
            patch = std::mem::take(&mut pointers[patch]) as usize;
        }
        chain.drain(..).for_each(|passed| pointers[passed] = patch as u32);
    }
}

fn repaint<T: Pod + Eq>(
    classes: &Grid,
    patches: &Labelling,
    targets: &[u32],
    control: &Control,
) -> Result<Sieved> {
    let (stored, cols) = (classes.samples().raw::<T>(), classes.cols());
    let old = patches.first_values(stored, control)?;
    let mut new = memory::with_capacity(old.len())?;
    new.extend(old.iter().zip(&targets[1..]).map(|(&own, &target)| match target {
        0 => own,
        _ => old[target as usize - 1],
    }));
    let (mut cells, mut changed) = (memory::with_capacity(stored.len())?, 0);
    cells.extend_from_slice(stored);
    patches.for_each_span(control, |row, span, patch| {
        if new[patch - 1] != old[patch - 1] {
            changed += span.len() as u64;
            cells[row * cols..][span].fill(new[patch - 1]);
        }
    })?;
    Ok(Sieved {
        classes: classes.samples().encoding().samples_of_raw(cells),
        patches: old.len(),
        merged: old.iter().zip(&new).filter(|(old, new)| old != new).count(),
        changed,
    })
}
