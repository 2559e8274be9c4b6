//! The programming languages, and what the judges allow the slower ones.

use super::runner::Limits;
use std::time::Duration;

/// The language of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the languages'")]
pub enum Language {
    C,
    Cpp,
    CSharp,
    Go,
    Java,
    JavaScript,
    Kotlin,
    PyPy,
    Python,
    Rust,
    Swift,
}

impl Language {
    /// Its usual name.
    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::CSharp => "C#",
            Self::Go => "Go",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
            Self::Kotlin => "Kotlin",
            Self::PyPy => "PyPy",
            Self::Python => "Python",
            Self::Rust => "Rust",
            Self::Swift => "Swift",
        }
    }

    /// The limits that a problem states, with this language's allowance.
    pub fn limits(self, time: Duration, megabytes: u32) -> Limits {
        // A factor and an addition, for the seconds and for the megabytes.
        let (seconds, memory) = match self {
            Self::C | Self::Cpp | Self::Rust => ((1, 0), (1, 0)),
            Self::Swift => ((1, 0), (1, 512)),
            Self::Go => ((1, 2), (1, 512)),
            Self::CSharp | Self::Java | Self::Kotlin => ((2, 1), (2, 16)),
            Self::JavaScript => ((3, 2), (2, 0)),
            Self::Python => ((3, 2), (2, 32)),
            Self::PyPy => ((3, 2), (2, 128)),
        };
        Limits::new(
            time * seconds.0 + Duration::from_secs(seconds.1),
            (u64::from(megabytes) * memory.0 + memory.1) << 20,
        )
    }
}
