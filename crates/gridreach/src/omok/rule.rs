//! The rule sets, and what they forbid.

use super::Stone;
use crate::Error;
use std::fmt;
use std::str::FromStr;

/// Which lines win and which moves are forbidden. It reads and prints as its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OmokRule {
    /// Exactly five win. A longer line is legal, and play goes on.
    #[default]
    Standard,
    /// Five or more win.
    Freestyle,
    /// Black wins with exactly five and White with five or more. Black loses by an overline, a
    /// double four or a double three.
    Renju,
    /// Exactly five win, and a double three loses, for both colours.
    Omok,
}

impl OmokRule {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Standard, Self::Freestyle, Self::Renju, Self::Omok];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Freestyle => "freestyle",
            Self::Renju => "renju",
            Self::Omok => "omok",
        }
    }

    pub(super) fn wins(self, stone: Stone, in_a_row: isize) -> bool {
        let longer_wins = self == Self::Freestyle || (self, stone) == (Self::Renju, Stone::White);
        in_a_row == 5 || in_a_row > 5 && longer_wins
    }

    pub(super) fn restricts(self, stone: Stone) -> bool {
        self == Self::Omok || (self, stone) == (Self::Renju, Stone::Black)
    }
}

impl fmt::Display for OmokRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for OmokRule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|rule| rule.name().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let names: Vec<_> = Self::ALL.iter().map(|rule| rule.name()).collect();
                Error::Invalid(format!("{name:?} is not a rule; use one of {}", names.join(", ")))
            },
        )
    }
}

/// Why a move is forbidden. Where several reasons hold, the first of these is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OmokFoul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, which may share a line.
    DoubleFour,
    /// Two threes at once, each of which a playable stone would make a straight four.
    DoubleThree,
}

/// `overline`, `double-four` or `double-three`.
impl fmt::Display for OmokFoul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double-four",
            Self::DoubleThree => "double-three",
        })
    }
}
