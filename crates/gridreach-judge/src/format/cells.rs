//! The cells of a table, and how they are written.

use crate::kit::Table;
use std::ops::RangeInclusive;

/// What the cells of a table hold.
pub(crate) enum Cells {
    /// One of a few digits, with spaces between them.
    Spaced(RangeInclusive<i32>),
    /// One of a few digits, with nothing between them.
    Packed(RangeInclusive<i32>),
    /// A measure, whose upper limit is only the judge's.
    Measures(RangeInclusive<i32>),
    /// One of these characters, with nothing between them. A cell holds the index of its character.
    Letters(&'static str),
}

impl Cells {
    pub fn values(&self) -> RangeInclusive<i32> {
        match self {
            Self::Spaced(values) | Self::Packed(values) | Self::Measures(values) => values.clone(),
            Self::Letters(letters) => 0..=letters.len() as i32 - 1,
        }
    }

    pub fn separator(&self) -> &'static str {
        if matches!(self, Self::Packed(_) | Self::Letters(_)) { "" } else { " " }
    }

    pub fn symbol(&self, value: i32) -> String {
        match self {
            Self::Letters(letters) => letters[value as usize..][..1].into(),
            _ => value.to_string(),
        }
    }

    /// The rows of a table as lines.
    pub fn text(&self, table: &Table) -> String {
        let Self::Letters(letters) = self else { return table.text(self.separator()) };
        let letter = |&value: &i32| char::from(letters.as_bytes()[value as usize]);
        (0..table.rows).flat_map(|row| table.row(row).iter().map(letter).chain(['\n'])).collect()
    }

    /// The `allowed` values, for a message.
    pub fn in_words(&self, allowed: &RangeInclusive<i32>) -> String {
        match (self, allowed.start(), allowed.end()) {
            (Self::Letters(letters), ..) => format!("one of the characters {letters}"),
            (_, least, most) if most - least == 1 => format!("{least} or {most}"),
            (_, least, most) => format!("a value from {least} to {most}"),
        }
    }
}
