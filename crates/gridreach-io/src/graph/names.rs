//! The names of vertices, and the ids from 0 that the engine knows them by.

use super::keys::{Batch, FIRST_TEXT_KEY, Keys, Name, out_of_memory, too_many};
use super::similar::most_similar;
use foldhash::HashMap;
use gridreach::internal::{push, reserve, with_capacity, zeroed};
use gridreach_text::escape::quoted;
use gridreach_text::{Error, Hint, Result};

/// Numeric names are looked up in a direct table of at most this many slots for each name in the
/// file, and larger numbers are hashed. More slots speed up sparse ids, and take more memory.
pub(super) const SLOTS_PER_NAME: usize = 4;

/// The most declared vertices that no edge could touch. They take memory but no bytes of the file,
/// so a wrong count could otherwise exhaust it.
const MAX_ISOLATED_VERTICES: u32 = 100_000_000;

/// Keys that are turned into ids at a time.
const BLOCK_KEYS: usize = 256;

/// The vertices of a graph, numbered from 0 in the order in which they were added.
#[derive(Default)]
pub struct Names {
    /// The first this many vertices are called 1, 2, 3 and so on, and their names are not stored.
    declared: u32,
    /// The key of each further vertex.
    further: Vec<u32>,
    keys: Keys,
    /// Each of these three holds one more than the id, or 0 for none.
    by_low_number: Vec<u32>,
    by_high_number: HashMap<u32, u32>,
    by_text: Vec<u32>,
}

impl Names {
    /// Vertices called 1 to `count`, of which the file's edges can touch at most `touched`.
    pub(super) fn declared(count: u64, touched: u64) -> Result<Self> {
        let declared = u32::try_from(count).map_err(|_| too_many("vertices", u32::MAX))?;
        if count.saturating_sub(touched) > MAX_ISOLATED_VERTICES.into() {
            return Err(too_many(
                "declared vertices that no edge can touch",
                MAX_ISOLATED_VERTICES,
            ));
        }
        Ok(Self { declared, ..Self::default() })
    }

    /// Names the vertices of `parts`, whose keys come from stores of their own, in order of first
    /// appearance. Returns the ids of all parts, joined.
    pub(super) fn of_parts(parts: Vec<(Vec<u32>, Keys)>) -> Result<(Self, Vec<u32>)> {
        let total: usize = parts.iter().map(|(keys, _)| keys.len()).sum();
        // OR gives a bound below twice the highest number, and is faster than finding the maximum.
        let add_bits = |bits, &key: &u32| bits | if key < FIRST_TEXT_KEY { key } else { 0 };
        let bound = parts.iter().fold(0, |bits, (keys, _)| keys.iter().fold(bits, add_bits));
        let slots = (bound as usize + 1).min(SLOTS_PER_NAME * total);
        let mut names = Self { by_low_number: zeroed(slots)?, ..Self::default() };

        let mut ids = Vec::new();
        for (mut part, store) in parts {
            let own_keys = names.absorb(store)?;
            // As `by_text`, but in the part's own order, which spares most names a second look-up.
            let mut by_own_text: Vec<u32> = zeroed(own_keys.len())?;
            for block in part.chunks_mut(BLOCK_KEYS) {
                // These tight loops overlap their cache misses, and leave only new keys for the
                // slow loop below.
                let slots = &mut [0; BLOCK_KEYS][..block.len()];
                gather(&names.by_low_number, 0, block, slots);
                gather(&by_own_text, FIRST_TEXT_KEY, block, slots);
                if !slots.contains(&0) {
                    block.iter_mut().zip(slots).for_each(|(key, slot)| *key = *slot - 1);
                    continue;
                }
                for (key, &mut slot) in block.iter_mut().zip(slots) {
                    *key = match (slot, key.checked_sub(FIRST_TEXT_KEY)) {
                        (1.., _) => slot - 1,
                        (0, None) => names.add_key(*key)?,
                        (0, Some(text)) => {
                            let id = names.add_key(own_keys[text as usize])?;
                            by_own_text[text as usize] = id + 1;
                            id
                        }
                    };
                }
            }
            append(&mut ids, part)?;
        }
        Ok((names, ids))
    }

    /// Takes over the names in `store`, and returns the key that each has here.
    fn absorb(&mut self, store: Keys) -> Result<Vec<u32>> {
        let theirs = (0..store.len() as u32).map(|index| FIRST_TEXT_KEY + index);
        let mut own_keys = with_capacity(store.len())?;
        if self.keys.len() == 0 {
            own_keys.extend(theirs);
            self.keys = store;
        } else {
            let mut batch = Batch::new(std::mem::take(&mut self.keys));
            for key in theirs {
                batch.push(store.text(key), &mut own_keys)?;
            }
            self.keys = batch.finish(&mut own_keys)?;
        }
        self.cover_keys()?;
        Ok(own_keys)
    }

    fn cover_keys(&mut self) -> Result<()> {
        let extra = self.keys.len() - self.by_text.len();
        reserve(&mut self.by_text, extra)?;
        self.by_text.resize(self.keys.len(), 0);
        Ok(())
    }

    /// How many vertices there are.
    pub fn len(&self) -> usize {
        self.declared as usize + self.further.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The name of vertex `id`, which must exist.
    pub fn name(&self, id: u32) -> Name<'_> {
        match id.checked_sub(self.declared) {
            Some(index) => self.keys.name(self.further[index as usize]),
            None => Name::Number(id + 1),
        }
    }

    /// The vertex called `name`, if there is one.
    pub fn find(&self, name: &str) -> Option<u32> {
        if let Some(id) = self.find_declared(name) {
            return Some(id);
        }
        let key = self.keys.find(name)?;
        let slot = match key.checked_sub(FIRST_TEXT_KEY) {
            Some(index) => self.by_text.get(index as usize),
            None => self.by_low_number.get(key as usize).or_else(|| self.by_high_number.get(&key)),
        };
        slot?.checked_sub(1)
    }

    /// The vertex called `name`, or an error that suggests a near miss.
    pub fn expect(&self, name: &str) -> Result<u32> {
        self.find(name).ok_or_else(|| {
            let known = (0..self.len() as u32).map(|id| self.name(id));
            let help = match most_similar(name, known) {
                Some(near) => format!("did you mean {}?", quoted(&near.to_string())).into(),
                None => Hint::from("a vertex without edges must be listed in a ")
                    .option("vertices")
                    .text(" file"),
            };
            Error::new(format!("the graph has no vertex {}", quoted(name))).with_help(help)
        })
    }

    /// The vertex called `name`, which is added if it is new.
    pub(super) fn add(&mut self, name: &str) -> Result<u32> {
        match self.find_declared(name) {
            Some(id) => Ok(id),
            None => self.key(name).and_then(|key| self.add_key(key)),
        }
    }

    fn find_declared(&self, name: &str) -> Option<u32> {
        if self.declared == 0 || name.starts_with(['0', '+']) {
            return None;
        }
        name.parse::<u32>().ok().filter(|&number| number <= self.declared).map(|number| number - 1)
    }

    fn key(&mut self, name: &str) -> Result<u32> {
        let key = self.keys.key(name)?;
        self.cover_keys()?;
        Ok(key)
    }

    #[inline]
    fn add_key(&mut self, key: u32) -> Result<u32> {
        let len = self.len();
        let slot = if let Some(index) = key.checked_sub(FIRST_TEXT_KEY) {
            &mut self.by_text[index as usize]
        } else if let Some(slot) = self.by_low_number.get_mut(key as usize) {
            slot
        } else {
            self.by_high_number.try_reserve(1).map_err(out_of_memory)?;
            self.by_high_number.entry(key).or_insert(0)
        };
        if *slot == 0 {
            *slot = u32::try_from(len + 1).map_err(|_| too_many("vertices", u32::MAX))?;
            push(&mut self.further, key)?;
        }
        Ok(*slot - 1)
    }
}

/// Copies into `slots` what `table`, which starts at key `first`, holds for each of `keys`.
fn gather(table: &[u32], first: u32, keys: &[u32], slots: &mut [u32]) {
    if !table.is_empty() {
        for (slot, key) in slots.iter_mut().zip(keys) {
            if let Some(&found) = table.get(key.wrapping_sub(first) as usize) {
                *slot = found;
            }
        }
    }
}

/// Moves `part` to the end of `whole`; the first part is not copied.
pub(super) fn append(whole: &mut Vec<u32>, part: Vec<u32>) -> Result<()> {
    if whole.is_empty() {
        *whole = part;
    } else {
        reserve(whole, part.len())?;
        whole.extend(part);
    }
    Ok(())
}
