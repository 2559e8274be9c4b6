//! The names of vertices, and the ids from 0 that the engine knows them by.
//!
//! A name is first turned into a 32-bit *key*. A small number in its plain spelling is its own key,
//! so most numeric files are never hashed; any other name, `007` included, is stored once and keyed
//! by its place in the store.

use crate::{Error, Result};
use gridreach::internal::{push, reserve, zeroed};
use hashbrown::{DefaultHashBuilder, HashMap, HashTable};
use std::fmt;
use std::hash::BuildHasher;

/// Keys from here on stand for stored text.
const FIRST_TEXT_KEY: u32 = 1 << 31;

/// Numbers of up to this many digits are their own keys.
pub(super) const MAX_DIGITS: usize = 9;

/// A table indexed by number may have this many slots for each name in the file, and no more, so
/// that a huge id costs what a small one does.
const SLOTS_PER_NAME: usize = 4;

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

/// The store of names that are not their own keys.
#[derive(Default)]
pub(super) struct Keys {
    text: String,
    /// Where each stored name ends in `text`.
    ends: Vec<usize>,
    places: HashTable<Place>,
    hasher: DefaultHashBuilder,
}

/// Holds the whole of a short name, which spares most look-ups a visit to the store.
#[derive(Clone, Copy)]
struct Place {
    head: Head,
    index: u32,
}

/// A name's first bytes, and last its length.
type Head = [u8; 12];

fn head(name: &str) -> Head {
    let mut head = Head::default();
    head.iter_mut().zip(name.bytes()).for_each(|(slot, byte)| *slot = byte);
    head[size_of::<Head>() - 1] = name.len().min(u8::MAX.into()) as u8;
    head
}

impl Keys {
    /// The key of `name`, which is stored if it is new.
    #[inline]
    pub fn key(&mut self, name: &str) -> Result<u32> {
        match self.find(name) {
            Some(key) => Ok(key),
            None => self.store(name),
        }
    }

    #[inline]
    fn find(&self, name: &str) -> Option<u32> {
        if let Name::Number(number) = name.into() {
            return Some(number);
        }
        let head = head(name);
        let is_it = |place: &Place| {
            place.head == head
                && (name.len() < head.len() || stored(&self.text, &self.ends, place.index) == name)
        };
        self.places
            .find(self.hasher.hash_one(name), is_it)
            .map(|place| FIRST_TEXT_KEY + place.index)
    }

    fn store(&mut self, name: &str) -> Result<u32> {
        let Self { text, ends, places, hasher } = self;
        let index = ends.len() as u32;
        if index == FIRST_TEXT_KEY {
            return Err(too_many("names that are not small numbers", FIRST_TEXT_KEY));
        }
        text.try_reserve(name.len()).map_err(out_of_memory)?;
        text.push_str(name);
        push(ends, text.len())?;
        let rehash = |place: &Place| hasher.hash_one(stored(text, ends, place.index));
        places.try_reserve(1, rehash).map_err(out_of_memory)?;
        places.insert_unique(hasher.hash_one(name), Place { head: head(name), index }, rehash);
        Ok(FIRST_TEXT_KEY + index)
    }

    fn name(&self, key: u32) -> Name<'_> {
        match key.checked_sub(FIRST_TEXT_KEY) {
            Some(index) => Name::Text(stored(&self.text, &self.ends, index)),
            None => Name::Number(key),
        }
    }
}

fn stored<'k>(text: &'k str, ends: &[usize], index: u32) -> &'k str {
    let start = index.checked_sub(1).map_or(0, |previous| ends[previous as usize]);
    &text[start..ends[index as usize]]
}

/// The vertices of a graph, numbered from 0 in the order in which they were added.
#[derive(Default)]
pub struct Names {
    /// So many vertices come first and are called 1, 2, 3 and so on, at no cost.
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
    /// Vertices called 1 to `count`.
    pub(super) fn declared(count: u32) -> Self {
        Self { declared: count, ..Self::default() }
    }

    /// Names the vertices of `parts`, whose keys come from stores of their own, in order of first
    /// appearance. Returns the ids of all parts, joined.
    pub(super) fn of_parts(parts: Vec<(Vec<u32>, Keys)>) -> Result<(Self, Vec<u32>)> {
        let total: usize = parts.iter().map(|(keys, _)| keys.len()).sum();
        let number = |&key: &u32| if key < FIRST_TEXT_KEY { key } else { 0 };
        let highest = parts.iter().filter_map(|(keys, _)| keys.iter().map(number).max()).max();
        let slots = (highest.unwrap_or(0) as usize + 1).min(SLOTS_PER_NAME * total);
        let mut names = Self { by_low_number: zeroed(slots)?, ..Self::default() };

        let mut ids = Vec::new();
        for (index, (mut part, mut store)) in parts.into_iter().enumerate() {
            if index == 0 {
                names.by_text = zeroed(store.ends.len())?;
                names.keys = std::mem::take(&mut store);
            }
            let mut own_keys: Vec<u32> = zeroed(store.ends.len())?;
            for (index, own) in (0..).zip(&mut own_keys) {
                *own = names.key(stored(&store.text, &store.ends, index))?;
            }
            for key in &mut part {
                *key = match names.by_low_number.get(*key as usize) {
                    Some(&slot) if slot != 0 => slot - 1,
                    _ => {
                        let own = own_keys.get(key.wrapping_sub(FIRST_TEXT_KEY) as usize);
                        names.add_key(*own.unwrap_or(key))?
                    }
                };
            }
            append(&mut ids, part)?;
        }
        Ok((names, ids))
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
            let quoted = crate::escape::quoted;
            let folded = |name: &str| name.trim().trim_start_matches('0').to_lowercase();
            let wanted = folded(name);
            let mut known = (0..self.len().min(1 << 20)).map(|id| self.name(id as u32).to_string());
            let help = match known.find(|known| folded(known) == wanted) {
                Some(near) => format!("names count as written; did you mean {}?", quoted(&near)),
                None => "a vertex without edges must be listed in a --vertices file".into(),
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
        if self.by_text.len() < self.keys.ends.len() {
            push(&mut self.by_text, 0)?;
        }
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

pub(super) fn too_many(what: &str, limit: u32) -> Error {
    Error::new(format!("too many {what}: the limit is {limit}"))
}

fn out_of_memory<E>(_: E) -> Error {
    Error::new("not enough memory: the vertices' names would pass the memory limit")
}
