//! Recognises ordinary words, to tell a title or a page of prose from a drawing.

use gridreach_text::lines::line_start;

/// Whether the text is JSON or XML, or ends in a sentence. A maze may have letters, but it has walls too.
pub fn is_prose(text: &str) -> bool {
    let text = text.trim();
    let last = &text[line_start(text, text.len())..];
    ["{\"", "<?xml", "<!", "<html", "<svg"].iter().any(|start| text.starts_with(start))
        || has_word(last) && last.contains(' ') && !last.contains('#')
}

/// Whether a line reads as prose: it has a run of letters, three of them different and lower case.
pub fn has_word(line: &str) -> bool {
    let is_word = |word: &str| {
        let mut letters: Vec<char> = word.chars().take(24).filter(|c| !c.is_uppercase()).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 3
    };
    line.split(|c: char| !c.is_alphabetic()).take(256).any(is_word)
}
