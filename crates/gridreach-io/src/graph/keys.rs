//! From names to 32-bit *keys*.
//!
//! A small number in its plain spelling is its own key, so most numeric files are never hashed. Any
//! other name, including `007`, is stored once and keyed by its index in the store. Lookups are
//! dominated by cache misses. So the hash table holds short names inline, and a [`Batch`]
//! prefetches for many names at once.

use foldhash::quality::RandomState;
use gridreach::internal::{prefetch, push, zeroed};
use gridreach_text::{Error, Kind, Result};
use std::fmt;
use std::hash::BuildHasher;

/// Numbers of up to this many digits are their own keys.
const MAX_DIGITS: usize = 9;

/// Keys from here on stand for stored text.
pub(super) const FIRST_TEXT_KEY: u32 = 1 << 31;

/// The names that are looked up together. More overlap more cache misses, until the batch no longer
/// fits in the first-level cache.
pub(super) const BATCH_NAMES: usize = 128;

/// What a slot holds of a name. It is one of three things: a name of up to 11 bytes with its length
/// in the twelfth, the hash of a longer name with `LONG` set, or a 64-bit id with `ID` set.
type Tag = u128;
const LONG: Tag = 1 << 95;
const ID: Tag = 1 << 94;

/// A tag with its key in the top 32 bits, or 0.
type Slot = u128;

fn key_in(slot: Slot) -> u32 {
    (slot >> 96) as u32
}

fn index_of(key: u32) -> usize {
    (key - FIRST_TEXT_KEY) as usize
}

fn tag_in(slot: Slot) -> Tag {
    slot << 32 >> 32
}

/// The name of a vertex, which prints as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name<'n> {
    /// A small number without sign or leading zeros.
    Number(u32),
    /// Anything else.
    Text(&'n str),
}

impl<'n> From<&'n str> for Name<'n> {
    #[inline]
    fn from(text: &'n str) -> Self {
        let digits = text.as_bytes();
        let is_plain = matches!(digits, [b'0'] | [b'1'..=b'9', ..])
            && digits.len() <= MAX_DIGITS
            && digits.iter().all(u8::is_ascii_digit);
        let value = || digits.iter().fold(0, |value, digit| value * 10 + u32::from(digit - b'0'));
        if is_plain { Self::Number(value()) } else { Self::Text(text) }
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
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
    fn range(&self, index: usize) -> std::ops::Range<usize> {
        index.checked_sub(1).map_or(0, |previous| self.ends[previous])..self.ends[index]
    }

    #[inline]
    fn bytes(&self, index: usize) -> &[u8] {
        &self.text.as_bytes()[self.range(index)]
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
        &self.stored.text[self.stored.range(index_of(key))]
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        match name.into() {
            Name::Number(number) => Some(number),
            Name::Text(_) if self.slots.is_empty() => None,
            Name::Text(_) => {
                let tag = self.tag(name.as_bytes());
                self.probe(|| name.as_bytes(), tag, self.home(tag)).ok()
            }
        }
    }

    /// The key of `name`, which is stored if it is new.
    pub fn key(&mut self, name: &str) -> Result<u32> {
        if let Some(key) = self.find(name) {
            return Ok(key);
        }
        self.make_room(1)?;
        let tag = self.tag(name.as_bytes());
        let found = self.probe(|| name.as_bytes(), tag, self.home(tag));
        found.or_else(|free| self.insert(name.as_bytes(), tag, free))
    }

    /// Fills `keys`, at most [`BATCH_NAMES`], with the key of each `name(index)`. Numbers too are
    /// stored as text.
    #[inline]
    pub fn look_up_texts<'n>(
        &mut self,
        name: impl Fn(usize) -> &'n [u8],
        keys: &mut [u32],
    ) -> Result<()> {
        self.look_up(|store, index| store.tag(name(index)), &name, keys)
    }

    /// The same for 64-bit `ids`, which take keys in turn but have no text.
    pub fn look_up_ids(&mut self, ids: &[u64], keys: &mut [u32]) -> Result<()> {
        self.look_up(|_, index| ID | Tag::from(ids[index]), |_| &[], keys)
    }

    #[inline(always)]
    fn look_up<'n>(
        &mut self,
        tag: impl Fn(&Self, usize) -> Tag,
        name: impl Fn(usize) -> &'n [u8],
        keys: &mut [u32],
    ) -> Result<()> {
        self.make_room(keys.len())?;
        let (mut tags, mut homes, mut flags) = ([0; BATCH_NAMES], [0; BATCH_NAMES], 0);
        let (tags, homes) = (&mut tags[..keys.len()], &mut homes[..keys.len()]);
        for index in 0..keys.len() {
            tags[index] = tag(self, index);
            homes[index] = self.home(tags[index]);
            flags |= tags[index];
            prefetch(self.slots.as_ptr().wrapping_add(homes[index]));
        }
        // Comparing a long name with its stored text takes two more cache misses, so those are
        // prefetched too.
        if flags & LONG != 0 {
            let Texts { text, ends } = &self.stored;
            let previous =
                |&home: &usize| key_in(self.slots[home]).wrapping_sub(FIRST_TEXT_KEY + 1) as usize;
            homes.iter().for_each(|home| prefetch(ends.as_ptr().wrapping_add(previous(home))));
            let starts = homes.iter().filter_map(|home| ends.get(previous(home)));
            starts.for_each(|&start| prefetch(text.as_ptr().wrapping_add(start)));
        }
        for (index, key) in keys.iter_mut().enumerate() {
            *key = match self.probe(|| name(index), tags[index], homes[index]) {
                Ok(key) => key,
                Err(free) => self.insert(name(index), tags[index], free)?,
            };
        }
        Ok(())
    }

    #[inline(never)]
    fn insert(&mut self, name: &[u8], tag: Tag, free: usize) -> Result<u32> {
        let key = FIRST_TEXT_KEY.checked_add(self.len() as u32);
        let key =
            key.ok_or_else(|| too_many("names that are not small numbers", FIRST_TEXT_KEY))?;
        self.stored.push(str::from_utf8(name).map_err(|_| Error::new("a name is not UTF-8"))?)?;
        self.slots[free] = Slot::from(key) << 96 | tag;
        Ok(key)
    }

    /// The key of `name`, or else the free slot where it belongs.
    #[inline(always)]
    fn probe<'n>(
        &self,
        name: impl Fn() -> &'n [u8],
        tag: Tag,
        mut at: usize,
    ) -> Result<u32, usize> {
        loop {
            let slot = self.slots[at];
            if tag_in(slot) == tag
                && (tag & LONG == 0 || self.stored.bytes(index_of(key_in(slot))) == name())
            {
                return Ok(key_in(slot));
            }
            if slot == 0 {
                return Err(at);
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    #[inline(always)]
    fn tag(&self, name: &[u8]) -> Tag {
        let len = name.len();
        let word =
            |at: usize| Tag::from(name[at..].first_chunk().map_or(0, |it| u32::from_le_bytes(*it)));
        // Words that overlap cover every byte without a loop.
        let text = match len {
            0..4 => name.iter().fold(1, |text, &byte| text << 8 | Tag::from(byte)),
            4..12 => word(0) | word((len - 4).min(4)) << 32 | word(len - 4) >> 8 << 64,
            _ => return Tag::from(self.hasher.hash_one(name)) | LONG,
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

/// Looks names up in batches, and appends their keys to a list. The list is complete only after
/// [`finish`](Self::finish).
#[derive(Default)]
pub(super) struct Batch {
    keys: Keys,
    names: Texts,
    /// For each name that waits, the place of its key in the list.
    places: Vec<usize>,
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
        self.places.push(list.len());
        push(list, 0)?;
        if self.places.len() == BATCH_NAMES { self.look_up(list) } else { Ok(()) }
    }

    pub fn finish(mut self, list: &mut [u32]) -> Result<Keys> {
        self.look_up(list)?;
        Ok(self.keys)
    }

    fn look_up(&mut self, list: &mut [u32]) -> Result<()> {
        let Self { keys, names, places } = self;
        let found = &mut [0; BATCH_NAMES][..places.len()];
        keys.look_up_texts(|index| names.bytes(index), found)?;
        places.drain(..).zip(found).for_each(|(place, key)| list[place] = *key);
        names.text.clear();
        names.ends.clear();
        Ok(())
    }
}

pub(super) fn too_many(what: &str, limit: u32) -> Error {
    Error::new(format!("too many {what}: the limit is {limit}")).of_kind(Kind::Limit)
}

pub(super) fn out_of_memory<E>(_: E) -> Error {
    Error::new("not enough memory: the vertices' names would pass the memory limit")
        .of_kind(Kind::Memory)
}
