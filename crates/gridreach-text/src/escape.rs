//! Escapes users' text for the place where it is written, so that it is shown and never obeyed.

use std::borrow::Cow;

/// Whether a terminal may obey this character instead of showing it.
pub fn acts_on_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// For a terminal: control characters and direction overrides become visible escapes.
pub fn terminal(text: &str) -> Cow<'_, str> {
    if !text.contains(acts_on_terminal) {
        return text.into();
    }
    let escaped =
        |c: char| if acts_on_terminal(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(escaped).collect::<String>().into()
}

/// As [`terminal`], but line breaks stay.
pub fn terminal_lines(text: &str) -> String {
    text.split('\n').map(terminal).collect::<Vec<_>>().join("\n")
}

/// For a message: in quotes, and cut short when long.
pub fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("\"{}…\"", terminal(&text[..end])),
        None => format!("\"{}\"", terminal(text)),
    }
}

/// For the content or an attribute of an HTML or SVG element.
pub fn markup(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            '\n' | '\t' => escaped.push(c),
            // XML cannot represent these, even as character references.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(c),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        assert_eq!(terminal("a\x1b[2J\n민수"), "a\\u{1b}[2J\\n민수");
        assert_eq!(quoted(&"x".repeat(50)), format!("\"{}…\"", "x".repeat(40)));
        assert_eq!(markup("<a b=\"&'\">\x07"), "&lt;a b=&quot;&amp;&#39;&quot;&gt;\u{fffd}");
    }
}
