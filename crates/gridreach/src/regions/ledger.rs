//! The regions that touch the sweep line: a union-find whose entries count who refers to them.
//! A region is finished when the last gap lets go of it, and its entries are used again, so the
//! ledger stays as small as the line however many regions pass.

use crate::support::{memory, radix};
use crate::{Control, Error, Result};

const MAX_REGIONS: usize = 100_000_000;

/// Finished regions, in the smallest form that serves.
#[derive(Clone, Debug)]
pub(super) enum Finished {
    Small(Vec<u64>),
    Large(Vec<u128>),
    /// With the ranks of each bounding box.
    Boxed(Vec<(u128, [u32; 4])>),
}

impl Default for Finished {
    fn default() -> Self {
        Self::Small(Vec::new())
    }
}

impl Finished {
    pub fn new(sheet_area: u128, boxes: bool) -> Self {
        match u64::try_from(sheet_area) {
            _ if boxes => Self::Boxed(Vec::new()),
            Ok(_) => Self::Small(Vec::new()),
            Err(_) => Self::Large(Vec::new()),
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        match self {
            Self::Small(areas) => areas.len(),
            Self::Large(areas) => areas.len(),
            Self::Boxed(regions) => regions.len(),
        }
    }

    #[inline]
    pub fn area(&self, index: usize) -> u128 {
        match self {
            Self::Small(areas) => areas[index].into(),
            Self::Large(areas) => areas[index],
            Self::Boxed(regions) => regions[index].0,
        }
    }

    #[inline]
    fn push(&mut self, entry: &Entry) -> Result<()> {
        if self.len() == MAX_REGIONS {
            return Err(Error::Limit { what: "free regions", limit: MAX_REGIONS as u64 });
        }
        match self {
            Self::Small(areas) => memory::push(areas, entry.area as u64),
            Self::Large(areas) => memory::push(areas, entry.area),
            Self::Boxed(regions) => memory::push(regions, (entry.area, entry.bounds)),
        }
    }

    pub fn sort(&mut self, control: &Control) -> Result<()> {
        match self {
            Self::Small(areas) => radix::sort_by_key(areas, |&area| area, control)?,
            Self::Large(areas) => areas.sort_unstable(),
            Self::Boxed(regions) => regions.sort_unstable(),
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Entry {
    /// The sum of `x * height` over the right edges so far, less that over the left edges. It
    /// wraps, and is the area once the region is finished.
    area: u128,
    /// The ranks of `x1, y1, x2, y2`.
    bounds: [u32; 4],
    /// Itself for a root; in an unused entry, the next unused one.
    parent: u32,
    /// The gaps and the entries that refer to this one.
    holders: u32,
    height: u32,
}

const NONE: u32 = u32::MAX;

pub(super) struct Ledger {
    entries: Vec<Entry>,
    unused: u32,
    pub finished: Finished,
}

impl Ledger {
    pub fn new(finished: Finished) -> Self {
        Self { entries: Vec::new(), unused: NONE, finished }
    }

    /// Starts a region at the rank `x`, held once.
    #[inline(always)]
    pub fn start(&mut self, x: u32) -> Result<u32> {
        let mut entry =
            Entry { area: 0, bounds: [x, NONE, 0, 0], parent: self.unused, holders: 1, height: 0 };
        if self.unused == NONE {
            entry.parent = self.entries.len() as u32;
            memory::push(&mut self.entries, entry)?;
        } else {
            self.unused = std::mem::replace(&mut self.entries[self.unused as usize], entry).parent;
        }
        Ok(entry.parent)
    }

    /// Trades a hold on `region` for one on its root.
    #[inline(always)]
    pub fn root(&mut self, mut region: u32) -> u32 {
        loop {
            let entry = &mut self.entries[region as usize];
            let parent = entry.parent;
            if parent == region {
                return region;
            }
            entry.holders -= 1;
            if entry.holders == 0 {
                // The caller takes over the entry's hold on its parent.
                entry.parent = std::mem::replace(&mut self.unused, region);
            } else {
                self.hold(parent);
            }
            region = parent;
        }
    }

    #[inline(always)]
    pub fn hold(&mut self, region: u32) {
        self.entries[region as usize].holders += 1;
    }

    /// Lets go of a root.
    #[inline(always)]
    pub fn release(&mut self, root: u32) -> Result<()> {
        let entry = &mut self.entries[root as usize];
        entry.holders -= 1;
        if entry.holders == 0 {
            self.finished.push(entry)?;
            entry.parent = std::mem::replace(&mut self.unused, root);
        }
        Ok(())
    }

    /// Trades holds on two regions for one on the root of their union.
    #[inline(always)]
    pub fn join(&mut self, a: u32, b: u32) -> u32 {
        let (mut root, mut child) = (self.root(a), self.root(b));
        if root == child {
            self.entries[root as usize].holders -= 1;
            return root;
        }
        if self.entries[root as usize].height < self.entries[child as usize].height {
            (root, child) = (child, root);
        }
        let merged = self.entries[child as usize];
        let entry = &mut self.entries[root as usize];
        entry.area = entry.area.wrapping_add(merged.area);
        entry.height = entry.height.max(merged.height + 1);
        let ([x1, y1, x2, y2], other) = (entry.bounds, merged.bounds);
        entry.bounds = [x1.min(other[0]), y1.min(other[1]), x2.max(other[2]), y2.max(other[3])];
        // The caller's hold on the root becomes the child's, and its hold on the child moves up.
        self.entries[child as usize].parent = root;
        self.root(child)
    }

    /// Notes a left edge of the region `root`; `moment` is its x times its height.
    #[inline(always)]
    pub fn left_edge(&mut self, root: u32, moment: u128) {
        let entry = &mut self.entries[root as usize];
        entry.area = entry.area.wrapping_sub(moment);
    }

    /// Notes a right edge at the ranks `x` and `span`. These reach a region's top and bottom too.
    #[inline(always)]
    pub fn right_edge(&mut self, root: u32, moment: u128, x: u32, span: [u32; 2]) {
        let entry = &mut self.entries[root as usize];
        entry.area = entry.area.wrapping_add(moment);
        let [x1, y1, _, y2] = entry.bounds;
        entry.bounds = [x1, y1.min(span[0]), x, y2.max(span[1])];
    }
}
