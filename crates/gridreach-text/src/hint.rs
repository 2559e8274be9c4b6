//! A sentence that may name options, which each front end spells in its own way.

use std::fmt::Display;

/// Who reads a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Options are flags: `--max-cells`, `--format digits`, `--no-header`.
    Command,
    /// Options are keyword arguments: `max_cells=`, `format="digits"`, `header=False`.
    Python,
}

/// Advice on how to fix an error, or a note on how a file was read.
///
/// ```
/// use gridreach_text::{Audience, Hint};
///
/// let hint = Hint::from("say ").switch("no-header").text(" or ").choice("format", "digits");
/// assert_eq!(hint.words(Audience::Command), "say --no-header or --format digits");
/// assert_eq!(hint.words(Audience::Python), "say header=False or format=\"digits\"");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hint(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    Switch(&'static str),
    Option(&'static str),
    Choice(&'static str, String),
}

impl Hint {
    /// Adds plain words.
    #[must_use]
    pub fn text(self, words: impl Display) -> Self {
        self.with(Part::Text(words.to_string()))
    }

    /// Adds an option that takes no value, such as `header` or `no-header`.
    #[must_use]
    pub fn switch(self, name: &'static str) -> Self {
        self.with(Part::Switch(name))
    }

    /// Adds an option whose value is left to the user.
    #[must_use]
    pub fn option(self, name: &'static str) -> Self {
        self.with(Part::Option(name))
    }

    /// Adds an option with its value.
    #[must_use]
    pub fn choice(self, name: &'static str, value: impl Display) -> Self {
        self.with(Part::Choice(name, value.to_string()))
    }

    /// Adds all of another hint.
    #[must_use]
    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// The sentence, with its options spelled for `audience`.
    pub fn words(&self, audience: Audience) -> String {
        let spell = match audience {
            Audience::Command => Part::as_flag,
            Audience::Python => Part::as_keyword,
        };
        self.0.iter().map(spell).collect()
    }

    fn with(mut self, part: Part) -> Self {
        self.0.push(part);
        self
    }
}

impl Part {
    fn as_flag(&self) -> String {
        match self {
            Self::Text(words) => words.clone(),
            Self::Switch(name) | Self::Option(name) => format!("--{name}"),
            Self::Choice(name, value) => format!("--{name} {value}"),
        }
    }

    fn as_keyword(&self) -> String {
        let keyword = |name: &str| name.replace('-', "_");
        match self {
            Self::Text(words) => words.clone(),
            Self::Switch(name) => match name.strip_prefix("no-") {
                Some(name) => format!("{}=False", keyword(name)),
                None => format!("{}=True", keyword(name)),
            },
            Self::Option(name) => format!("{}=", keyword(name)),
            Self::Choice(name, value) if value.parse::<i64>().is_ok() => {
                format!("{}={value}", keyword(name))
            }
            Self::Choice(name, value) => format!("{}={value:?}", keyword(name)),
        }
    }
}

impl From<String> for Hint {
    fn from(words: String) -> Self {
        Self(vec![Part::Text(words)])
    }
}

impl From<&str> for Hint {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}
