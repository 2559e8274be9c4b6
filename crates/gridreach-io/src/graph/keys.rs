//! From names to 32-bit *keys*.
//!
//! A small number in its plain spelling is its own key, so most numeric files are never hashed. Any
//! other name, `007` included, is stored once and keyed by its place in the store. A look-up mostly
//! waits for memory, so the hash table holds short names whole, and a [`Batch`] waits for many at once.

use super::names::{Name, out_of_memory, too_many};
use foldhash::quality::RandomState;
use gridreach::internal::{push, zeroed};
use gridreach_text::Result;
use std::hash::BuildHasher;
use std::hint::black_box;

/// Keys from here on stand for stored text.
pub(super) const FIRST_TEXT_KEY: u32 = 1 << 31;

/// Enough look-ups to keep the memory busy, and few enough to stay in the first-level cache.
const BATCH_NAMES: usize = 128;

/// A name of up to 11 bytes, with its length in the twelfth; or a longer one's hash, and `LONG`.
type Tag = u128;
const LONG: Tag = 1 << 95;

/// A tag with its key in the top 32 bits, or 0.
type Slot = u128;

fn key_in(slot: Slot) -> u32 {
    (slot >> 96) as u32
}

fn tag_in(slot: Slot) -> Tag {
    slot << 32 >> 32
}

/// Strings side by side.
#[derive(Default)]
struct Texts {
    text: String,
    ends: Vec<usize>,
}

impl Texts {
    #[inline]
    fn push(&mut self, text: &str) -> Result<()> {
        self.text.try_reserve(text.len()).map_err(out_of_memory)?;
        self.text.push_str(text);
        Ok(push(&mut self.ends, self.text.len())?)
    }

    #[inline]
    fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.text[start..self.ends[index]]
    }
}

/// The store of names that are not their own keys.
#[derive(Default)]
pub(super) struct Keys {
    stored: Texts,
    /// Probed linearly. The length is a power of two, and at most half are in use.
    slots: Vec<Slot>,
    hasher: RandomState,
}

impl Keys {
    /// How many names are stored.
    pub fn len(&self) -> usize {
        self.stored.ends.len()
    }

    pub fn name(&self, key: u32) -> Name<'_> {
        if key < FIRST_TEXT_KEY { Name::Number(key) } else { Name::Text(self.text(key)) }
    }

    /// The stored name with this key.
    #[inline]
    pub fn text(&self, key: u32) -> &str {
        self.stored.get((key - FIRST_TEXT_KEY) as usize)
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        match name.into() {
            Name::Number(number) => Some(number),
            Name::Text(_) if self.slots.is_empty() => None,
            Name::Text(_) => {
                let tag = self.tag(name);
                self.probe(name, tag, self.home(tag)).ok()
            }
        }
    }

    /// The key of `name`, which is stored if it is new.
    pub fn key(&mut self, name: &str) -> Result<u32> {
        if let Some(key) = self.find(name) {
            return Ok(key);
        }
        self.make_room(1)?;
        let tag = self.tag(name);
        self.key_of_text(name, tag, self.home(tag))
    }

    #[inline]
    fn key_of_text(&mut self, name: &str, tag: Tag, home: usize) -> Result<u32> {
        self.probe(name, tag, home).or_else(|free| {
            let key = FIRST_TEXT_KEY.checked_add(self.len() as u32);
            let key =
                key.ok_or_else(|| too_many("names that are not small numbers", FIRST_TEXT_KEY))?;
            self.stored.push(name)?;
            self.slots[free] = Slot::from(key) << 96 | tag;
            Ok(key)
        })
    }

    /// The key of `name`, or else the free slot where it belongs.
    #[inline(always)]
    fn probe(&self, name: &str, tag: Tag, mut at: usize) -> Result<u32, usize> {
        loop {
            let slot = self.slots[at];
            if tag_in(slot) == tag && (tag & LONG == 0 || self.text(key_in(slot)) == name) {
                return Ok(key_in(slot));
            }
            if slot == 0 {
                return Err(at);
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    #[inline]
    fn tag(&self, name: &str) -> Tag {
        let (bytes, len) = (name.as_bytes(), name.len());
        let word = |at: usize| {
            Tag::from(bytes[at..].first_chunk().map_or(0, |it| u32::from_le_bytes(*it)))
        };
        // Words that overlap cover every byte without a loop.
        let text = match len {
            0..4 => bytes.iter().fold(1, |text, &byte| text << 8 | Tag::from(byte)),
            4..8 => word(0) | word(len - 4) << 32,
            8..12 => word(0) | word(4) << 32 | word(len - 4) >> 8 << 64,
            _ => return Tag::from(self.hasher.hash_one(bytes)) | LONG,
        };
        text | (len as Tag) << 88
    }

    #[inline]
    fn home(&self, tag: Tag) -> usize {
        self.hasher.hash_one(tag) as usize & (self.slots.len() - 1)
    }

    fn make_room(&mut self, extra: usize) -> Result<()> {
        let needed = 2 * (self.len() + extra);
        if needed > self.slots.len() {
            let old = std::mem::replace(&mut self.slots, zeroed(needed.next_power_of_two())?);
            for slot in old.into_iter().filter(|&slot| slot != 0) {
                let mut at = self.home(tag_in(slot));
                while self.slots[at] != 0 {
                    at = (at + 1) & (self.slots.len() - 1);
                }
                self.slots[at] = slot;
            }
        }
        Ok(())
    }
}

/// Fills a store, and appends the names' keys to a list: at the latest in [`finish`](Self::finish).
#[derive(Default)]
pub(super) struct Batch {
    keys: Keys,
    names: Texts,
    /// The tag of each name that waits, and the place of its key in the list.
    waiting: Vec<(Tag, usize)>,
}

impl Batch {
    /// Goes on with a store that has names already.
    pub fn new(keys: Keys) -> Self {
        Self { keys, ..Self::default() }
    }

    #[inline]
    pub fn push(&mut self, name: &str, list: &mut Vec<u32>) -> Result<()> {
        if let Name::Number(number) = name.into() {
            return Ok(push(list, number)?);
        }
        self.names.push(name)?;
        self.waiting.push((self.keys.tag(name), list.len()));
        push(list, 0)?;
        if self.waiting.len() == BATCH_NAMES { self.look_up(list) } else { Ok(()) }
    }

    pub fn finish(mut self, list: &mut [u32]) -> Result<Keys> {
        self.look_up(list)?;
        Ok(self.keys)
    }

    fn look_up(&mut self, list: &mut [u32]) -> Result<()> {
        let Self { keys, names, waiting } = self;
        keys.make_room(waiting.len())?;
        let mut homes = [0; BATCH_NAMES];
        let homes = &mut homes[..waiting.len()];
        homes.iter_mut().zip(&*waiting).for_each(|(home, &(tag, _))| *home = keys.home(tag));

        // These loops only read what the look-ups will, in steps so short that the misses overlap.
        black_box(homes.iter().fold(0, |bits, &home| bits | key_in(keys.slots[home])));
        for &home in &*homes {
            if keys.slots[home] & LONG != 0 {
                black_box(keys.text(key_in(keys.slots[home])));
            }
        }

        for (index, ((tag, place), &home)) in waiting.drain(..).zip(&*homes).enumerate() {
            list[place] = keys.key_of_text(names.get(index), tag, home)?;
        }
        names.text.clear();
        names.ends.clear();
        Ok(())
    }
}
