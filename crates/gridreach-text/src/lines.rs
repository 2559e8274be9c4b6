//! The one line splitter. A line ends at LF, CR LF or a lone CR.

use memchr::{memchr2, memchr2_iter};

/// The first line without its end, and the text after it.
#[inline]
pub fn first_line(text: &str) -> (&str, &str) {
    let Some(end) = memchr2(b'\n', b'\r', text.as_bytes()) else { return (text, "") };
    let (line, rest) = text.split_at(end);
    (line, rest.strip_prefix("\r\n").unwrap_or(&rest[1..]))
}

/// Each line with its number, from 1.
pub fn lines(mut text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(std::iter::from_fn(move || {
        let (line, rest) = first_line(text);
        (!std::mem::replace(&mut text, rest).is_empty()).then_some(line)
    }))
}

/// The number, from 1, of the line that holds byte `offset`. It takes a pass over the text above.
pub fn line_at(text: impl AsRef<[u8]>, offset: usize) -> usize {
    let text = text.as_ref();
    let ends = memchr2_iter(b'\n', b'\r', &text[..offset]);
    1 + ends.filter(|&at| !text[at..].starts_with(b"\r\n")).count()
}

/// Where the line that holds byte `offset` starts.
pub fn line_start(text: &str, offset: usize) -> usize {
    memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..offset]).map_or(0, |end| end + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_counts_once() {
        let text = "a\r\nb\r\rc\nd";
        assert!(lines(text).eq([(1, "a"), (2, "b"), (3, ""), (4, "c"), (5, "d")]));
        assert_eq!([0, 2, 3, 6, 8].map(|offset| line_at(text, offset)), [1, 1, 2, 4, 5]);
        assert_eq!(line_start(text, 7), 6);
    }
}
