//! Gives ids to names that are already in memory, in order of first appearance as for a file.

use super::header;
use super::keys::{BATCH_NAMES, FIRST_TEXT_KEY, Keys};
use super::names::{Names, SLOTS_PER_NAME};
use gridreach::Control;
use gridreach::internal::{push, with_capacity, zeroed};
use gridreach_text::table::Table;
use gridreach_text::{Error, Result};

/// Batches between two reports of progress.
const BATCHES_PER_STEP: usize = 1 << 10;

/// Strings side by side, as Arrow keeps them: string `i` is `bytes[offsets[i]..offsets[i + 1]]`.
#[derive(Clone, Copy)]
pub struct TextColumn<'c> {
    offsets: &'c [i64],
    bytes: &'c [u8],
}

impl<'c> TextColumn<'c> {
    /// Fails unless the offsets rise and stay within the bytes.
    pub fn new(offsets: &'c [i64], bytes: &'c [u8]) -> Result<Self> {
        let is_inside = |offset: &i64| usize::try_from(*offset).is_ok_and(|it| it <= bytes.len());
        let is_sound = offsets.first().is_some_and(is_inside)
            && offsets.last().is_some_and(is_inside)
            && offsets.is_sorted();
        let column = is_sound.then_some(Self { offsets, bytes });
        column.ok_or_else(|| Error::new("the offsets of a column of strings are damaged"))
    }

    fn len(self) -> usize {
        self.offsets.len() - 1
    }

    #[inline(always)]
    fn get(self, row: usize) -> &'c [u8] {
        &self.bytes[self.offsets[row] as usize..self.offsets[row + 1] as usize]
    }
}

/// The places of the source and the target among a table's `headers`: those that the header of a file
/// would name, or else the first two.
pub fn edge_columns(headers: &[String]) -> [usize; 2] {
    let quoted: Vec<_> = headers.iter().map(|it| format!("\"{}\"", it.replace('"', ""))).collect();
    let line = quoted.join(",");
    let row = Table::new(&line).next().and_then(Result::ok);
    row.and_then(|row| header::ends(&row)).unwrap_or([0, 1])
}

/// The distinct strings of two columns.
pub struct NumberedTexts(Keys);

impl NumberedTexts {
    /// The name of each id.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.0.len() as u32).map(|id| self.0.text(FIRST_TEXT_KEY + id))
    }
}

/// The ids at the ends of each edge from `sources` to `targets`, and their names.
pub fn number_texts(
    [sources, targets]: [TextColumn; 2],
    control: &Control,
) -> Result<(Vec<u32>, NumberedTexts)> {
    if sources.len() != targets.len() {
        return Err(Error::new("the sources and the targets differ in number"));
    }
    let (mut store, mut names) = (Keys::default(), [[&[][..]; 2]; BATCH_NAMES / 2]);
    let ends = in_batches(2 * sources.len(), control, |first, keys| {
        for (pair, row) in names.iter_mut().zip(first / 2..sources.len()) {
            *pair = [sources.get(row), targets.get(row)];
        }
        store.look_up_texts(|index| names.as_flattened()[index], keys)
    })?;
    Ok((ends, NumberedTexts(store)))
}

/// The id of each of `names`, which may be any 64 bits, and the name of each id.
pub fn number_ids(names: &[u64], control: &Control) -> Result<(Vec<u32>, Vec<u64>)> {
    let bound = names.iter().fold(0, |bits, name| bits | name);
    let ends = if bound < (SLOTS_PER_NAME as u64 * names.len() as u64).min(FIRST_TEXT_KEY.into()) {
        let mut keys = with_capacity(names.len())?;
        keys.extend(names.iter().map(|&name| name as u32));
        Names::of_parts(vec![(keys, Keys::default())])?.1
    } else {
        let mut store = Keys::default();
        in_batches(names.len(), control, |first, keys| store.look_up_ids(&names[first..], keys))?
    };
    let mut distinct = Vec::new();
    for (&id, &name) in ends.iter().zip(names) {
        if id as usize == distinct.len() {
            push(&mut distinct, name)?;
        }
    }
    Ok((ends, distinct))
}

/// Collects the ids of `count` names, by calling `look_up` with the start of each batch. A new
/// store hands out keys in order of first appearance, so subtracting the first key turns them into
/// ids.
fn in_batches(
    count: usize,
    control: &Control,
    mut look_up: impl FnMut(usize, &mut [u32]) -> Result<()>,
) -> Result<Vec<u32>> {
    let mut ends = zeroed(count)?;
    for (batch, keys) in ends.chunks_mut(BATCH_NAMES).enumerate() {
        if batch % BATCHES_PER_STEP == 0 {
            control.step("numbering", batch * BATCH_NAMES, count)?;
        }
        look_up(batch * BATCH_NAMES, keys)?;
        keys.iter_mut().for_each(|key| *key -= FIRST_TEXT_KEY);
    }
    Ok(ends)
}
