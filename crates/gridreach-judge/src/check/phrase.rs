//! A sentence that is made during a check, before anyone has chosen its language.

use crate::{Lang, Text};

/// A text: English, then Korean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase(pub String, pub String);

impl Phrase {
    /// The text in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.0, &self.1)
    }
}

impl From<Text> for Phrase {
    fn from(Text(english, korean): Text) -> Self {
        Self(english.into(), korean.into())
    }
}

/// A [`Phrase`] from an English and a Korean template.
#[macro_export]
macro_rules! phrase {
    ($en:literal, $ko:literal $(,)?) => {
        $crate::Phrase(format!($en), format!($ko))
    };
}
