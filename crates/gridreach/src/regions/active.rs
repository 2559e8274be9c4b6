//! The regions that touch the sweep line, as a union-find with reference counts. A region is
//! finished when no gap refers to it any more, and its entries are then reused. Memory therefore
//! follows the length of the line, not the number of regions.

use crate::support::{memory, radix};
use crate::{Control, Error, Result};

/// A few thousand crossing rectangles leave millions of regions, so the result's size is limited.
const MAX_REGIONS: usize = 100_000_000;

/// The finished regions, in the smallest type that holds what was asked for.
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
    /// The sum of `x * height` over the right edges so far, minus that over the left edges. It may
    /// wrap on the way, and equals the area once the region is finished.
    area: u128,
    /// The ranks of `x1, y1, x2, y2`.
    bounds: [u32; 4],
    /// The parent, which for a root is itself. In an unused entry, it links to the next unused one.
    parent: u32,
    /// How many gaps and entries refer to this one.
    references: u32,
    height: u32,
}

const NONE: u32 = u32::MAX;

pub(super) struct ActiveRegions {
    entries: Vec<Entry>,
    unused: u32,
    pub finished: Finished,
}

impl ActiveRegions {
    pub fn new(finished: Finished) -> Self {
        Self { entries: Vec::new(), unused: NONE, finished }
    }

    /// Starts a region at the rank `x`, with one reference.
    #[inline(always)]
    pub fn start(&mut self, x: u32) -> Result<u32> {
        let mut entry = Entry {
            area: 0,
            bounds: [x, NONE, 0, 0],
            parent: self.unused,
            references: 1,
            height: 0,
        };
        if self.unused == NONE {
            entry.parent = self.entries.len() as u32;
            memory::push(&mut self.entries, entry)?;
        } else {
            self.unused = std::mem::replace(&mut self.entries[self.unused as usize], entry).parent;
        }
        Ok(entry.parent)
    }

    /// Finds the root of `region`, and moves the caller's reference to it.
    #[inline(always)]
    pub fn root(&mut self, mut region: u32) -> u32 {
        loop {
            let entry = &mut self.entries[region as usize];
            let parent = entry.parent;
            if parent == region {
                return region;
            }
            entry.references -= 1;
            if entry.references == 0 {
                // The entry is freed, and the caller inherits its reference to the parent.
                entry.parent = std::mem::replace(&mut self.unused, region);
            } else {
                self.retain(parent);
            }
            region = parent;
        }
    }

    #[inline(always)]
    pub fn retain(&mut self, region: u32) {
        self.entries[region as usize].references += 1;
    }

    /// Drops a reference to a root. Dropping the last one finishes the region.
    #[inline(always)]
    pub fn release(&mut self, root: u32) -> Result<()> {
        let entry = &mut self.entries[root as usize];
        entry.references -= 1;
        if entry.references == 0 {
            self.finished.push(entry)?;
            entry.parent = std::mem::replace(&mut self.unused, root);
        }
        Ok(())
    }

    /// Unites two regions. The caller's two references become one, to the root that is returned.
    #[inline(always)]
    pub fn join(&mut self, a: u32, b: u32) -> u32 {
        let (mut root, mut child) = (self.root(a), self.root(b));
        if root == child {
            self.entries[root as usize].references -= 1;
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
        // The child takes over the caller's reference to the root, and the caller's reference to
        // the child then moves to the root.
        self.entries[child as usize].parent = root;
        self.root(child)
    }

    /// Adds a left edge to the region `root`. `moment` is the edge's x times its height.
    #[inline(always)]
    pub fn left_edge(&mut self, root: u32, moment: u128) {
        let entry = &mut self.entries[root as usize];
        entry.area = entry.area.wrapping_sub(moment);
    }

    /// Adds a right edge at the ranks `x` and `span`. A region's right edges span its full height,
    /// so they alone give its top and bottom.
    #[inline(always)]
    pub fn right_edge(&mut self, root: u32, moment: u128, x: u32, span: [u32; 2]) {
        let entry = &mut self.entries[root as usize];
        entry.area = entry.area.wrapping_add(moment);
        let [x1, y1, _, y2] = entry.bounds;
        entry.bounds = [x1, y1.min(span[0]), x, y2.max(span[1])];
    }
}
