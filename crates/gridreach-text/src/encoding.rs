//! From bytes to text, in the encodings that editors and spreadsheets save.

use crate::{Error, Result};
use encoding_rs::{DecoderResult, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use gridreach::internal::zeroed;
use std::borrow::Cow;

/// The start of a file shows whether it is text.
const OPENING_BYTES: usize = 512;

/// The encoding that the start of the file shows, if any, and the bytes after a byte-order mark.
fn evident(bytes: &[u8]) -> (Option<&'static Encoding>, &[u8]) {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return (Some(encoding), &bytes[mark..]);
    }
    // Tables are mostly ASCII, so without a mark UTF-16 shows as a zero in every other byte.
    let pairs = bytes[..bytes.len().min(OPENING_BYTES)].as_chunks::<2>().0;
    let is_ascii_at = |side: usize| {
        let is_ascii = |pair: &&[u8; 2]| pair[1 - side] == 0 && matches!(pair[side], 9..=126);
        2 * pairs.iter().filter(is_ascii).count() > pairs.len().max(2)
    };
    (
        [UTF_16LE, UTF_16BE].into_iter().zip([0, 1]).find(|it| is_ascii_at(it.1)).map(|it| it.0),
        bytes,
    )
}

/// The first characters, unless they show that this is not text.
pub fn opening(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (encoding, bytes) = evident(bytes);
    let start = &bytes[..bytes.len().min(OPENING_BYTES)];
    let text = encoding.unwrap_or(UTF_8).decode_without_bom_handling(start).0;
    let is_binary = |c| matches!(c, '\0'..='\x08' | '\x0e'..='\x19' | '\x1c'..='\x1f');
    (!text.trim_end_matches('\0').contains(is_binary) && !text.starts_with('\0')).then_some(text)
}

/// The whole of `bytes` as text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (encoding, body) = evident(bytes);
    if let Some(wide) = encoding.filter(|&encoding| encoding != UTF_8) {
        let damaged = || Error::new("the UTF-16 text is damaged or cut short").with_help(AS_UTF_8);
        return convert(wide, body)?.map(Cow::Owned).ok_or_else(damaged);
    }
    let fault = match str::from_utf8(body) {
        Ok(text) => return Ok(text.into()),
        Err(fault) => fault,
    };
    if encoding.is_none() {
        if let Some(text) = convert(EUC_KR, body)? {
            return Ok(text.into());
        }
        // Any bytes are Windows-1252, so it is tried only where nothing speaks against it.
        if opening(body).is_some() && body.utf8_chunks().all(|chunk| chunk.valid().is_ascii()) {
            return Ok(convert(WINDOWS_1252, body)?.unwrap_or_default().into());
        }
    }
    let line = memchr::memchr_iter(b'\n', &body[..fault.valid_up_to()]).count() + 1;
    let cause = "not text in UTF-8, UTF-16, CP949 or Windows-1252";
    Err(Error::new(cause).at_line(line).with_help(AS_UTF_8))
}

const AS_UTF_8: &str = "save the file as UTF-8";

/// `None` when the bytes are not in this encoding.
fn convert(encoding: &'static Encoding, bytes: &[u8]) -> Result<Option<String>> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let most = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = zeroed(most.unwrap_or(usize::MAX))?;
    let (outcome, _, len) = decoder.decode_to_utf8_without_replacement(bytes, &mut text, true);
    text.truncate(len);
    text.shrink_to_fit();
    Ok(String::from_utf8(text).ok().filter(|_| outcome == DecoderResult::InputEmpty))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_gives_the_same_text() {
        let text = "name,x\n민수,1\n";
        let wide =
            |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let (little, big) = (wide(u16::to_le_bytes), wide(u16::to_be_bytes));
        for bytes in [
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
            EUC_KR.encode(text).0.into_owned(),
            little,
            big,
        ] {
            assert_eq!(decode(&bytes).unwrap(), text);
            assert!(opening(&bytes).unwrap().starts_with("name"));
        }
        assert_eq!(decode(b"Z\xfcrich,Gen\xe8ve").unwrap(), "Zürich,Genève");
    }

    #[test]
    fn damaged_text_is_refused_with_its_line() {
        let error = decode(&["€\n".as_bytes(), b"\xff,1"].concat()).unwrap_err();
        assert!(error.to_string().starts_with("line 2: not text"), "{error}");
        assert_eq!(opening(b"\x01\x02\x03\x04"), None);
    }
}
