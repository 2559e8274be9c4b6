//! The layout of a summary for a person: the answer in bold, then named details.

use gridreach::Value;
use gridreach_text::escape;
use std::fmt::Display;
use unicode_width::UnicodeWidthStr;

pub struct Summary(String);

impl Summary {
    pub fn new(answer: impl Display) -> Self {
        let bold = anstyle::Style::new().bold();
        Self(format!("{bold}{}{bold:#}\n", escape::terminal(&answer.to_string())))
    }

    #[must_use]
    pub fn line(self, name: &str, detail: impl Display) -> Self {
        Self(format!("{}  {name:<12} {}\n", self.0, escape::terminal(&detail.to_string())))
    }

    pub fn finish(self) -> String {
        self.0
    }
}

/// "1 region", "2 regions": for nouns whose plural adds an s.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// As in `3 rows × 1 column`.
pub fn shape(rows: usize, cols: usize) -> String {
    format!("{} × {}", counted(rows, "row"), counted(cols, "column"))
}

/// The first few items with `separator` between them, and how many more there are.
pub fn listed(items: impl ExactSizeIterator<Item: Display>, separator: &str) -> String {
    const MAX_ITEMS: usize = 10;
    let more = items.len().saturating_sub(MAX_ITEMS);
    let shown: Vec<_> = items.take(MAX_ITEMS).map(|item| item.to_string()).collect();
    match more {
        0 if shown.is_empty() => "none".into(),
        0 => shown.join(separator),
        _ => format!("{} and {more} more", shown.join(separator)),
    }
}

/// Pads `text` with spaces to `width` columns. A Hangul syllable is two columns wide.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// A length or a cost to five decimals, or to five digits if it is below 0.1. Final zeros are dropped.
pub fn rounded(number: f64) -> Value {
    let text = if number < 0.1 { format!("{number:.4e}") } else { format!("{number:.5}") };
    Value::Float(text.parse().unwrap_or(number))
}
