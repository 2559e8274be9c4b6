//! Decodes bytes into text. UTF-8 and UTF-16 are recognised directly; any other encoding is guessed
//! by `chardetng`, with a note.

use crate::hint::Hint;
use crate::lines::line_at;
use crate::{Error, Result, escape};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, UTF_8, UTF_16BE, UTF_16LE};
use gridreach::internal::zeroed;
use std::borrow::Cow;
use std::str::FromStr;

/// The bytes at the start of a file that are examined to decide whether it is text.
const OPENING_BYTES: usize = 512;

/// The guess rests on this many bytes of the lines that are not ASCII. More would seldom change it,
/// and the detector is a hundred times slower than the readers.
const GUESSED_FROM_BYTES: usize = 1 << 16;

/// The names that Windows and Python use, where the Encoding Standard has others.
const ALIASES: [(&str, &str); 9] = [
    ("cp949", "euc-kr"),
    ("ms949", "euc-kr"),
    ("uhc", "euc-kr"),
    ("cp932", "shift_jis"),
    ("cp936", "gbk"),
    ("cp950", "big5"),
    ("cp874", "windows-874"),
    ("macroman", "macintosh"),
    ("utf8sig", "utf-8"),
];

/// A text encoding, parsed from a name such as `cp949`, `latin-1` or `utf-16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// Whether it is UTF-16, in which ASCII takes two bytes.
    pub fn is_wide(self) -> bool {
        self.0 == UTF_16LE || self.0 == UTF_16BE
    }

    /// `bytes` as text, with U+FFFD for those that are not in this encoding.
    pub fn decode_lossily(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode(bytes).0
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let dashed = name.to_ascii_lowercase().replace('_', "-");
        let bare = dashed.replace('-', "");
        let alias = ALIASES.iter().find(|(alias, _)| *alias == bare).map_or("", |it| it.1);
        let mut labels = [name, &dashed, &bare, alias, &bare.replace("utf", "utf-")]
            .map(|label| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()));
        labels.iter_mut().find_map(Option::take).map(Self).ok_or_else(|| {
            Error::new(format!(
                "{} is no known encoding; some are utf-8, utf-16, cp949, cp1252, gbk and shift_jis",
                escape::quoted(name)
            ))
        })
    }
}

/// The encoding that a byte-order mark, the user or the start of the file gives, in that order, and
/// the bytes after the mark.
fn evident(
    bytes: &[u8],
    chosen: Option<Encoding>,
) -> (Option<&'static encoding_rs::Encoding>, &[u8]) {
    if let Some((encoding, mark)) = encoding_rs::Encoding::for_bom(bytes) {
        return (Some(encoding), &bytes[mark..]);
    }
    // Tables are mostly ASCII, so without a mark UTF-16 shows as a zero in every other byte.
    let pairs = bytes[..bytes.len().min(OPENING_BYTES)].as_chunks::<2>().0;
    let is_ascii_at = |side: usize| {
        let is_ascii = |pair: &&[u8; 2]| pair[1 - side] == 0 && matches!(pair[side], 9..=126);
        2 * pairs.iter().filter(is_ascii).count() > pairs.len().max(2)
    };
    let wide = [UTF_16LE, UTF_16BE].into_iter().zip([0, 1]).find(|it| is_ascii_at(it.1));
    (chosen.map(|it| it.0).or(wide.map(|it| it.0)), bytes)
}

/// The first characters of a file, or `None` if they show that it is not text.
pub fn opening(bytes: &[u8], chosen: Option<Encoding>) -> Option<Cow<'_, str>> {
    let (encoding, bytes) = evident(bytes, chosen);
    let start = &bytes[..bytes.len().min(OPENING_BYTES)];
    let text = encoding.unwrap_or(UTF_8).decode_without_bom_handling(start).0;
    let is_binary = |c| matches!(c, '\0'..='\x08' | '\x0e'..='\x19' | '\x1c'..='\x1f');
    (!text.trim_end_matches('\0').contains(is_binary) && !text.starts_with('\0')).then_some(text)
}

/// The whole of `bytes` as text, and a note if the encoding was guessed.
pub fn decode(bytes: &[u8], chosen: Option<Encoding>) -> Result<(Cow<'_, str>, Option<Hint>)> {
    let (known, bytes) = evident(bytes, chosen);
    if known.is_none_or(|encoding| encoding == UTF_8)
        && let Ok(text) = str::from_utf8(bytes)
    {
        return Ok((text.into(), None));
    }
    let encoding = known.unwrap_or_else(|| guess(bytes));
    let note = known.is_none().then(|| {
        Hint::from(format!("the text is not UTF-8, and was read as {}; ", encoding.name()))
            .option("encoding")
            .text(" decides")
    });
    Ok((convert(encoding, bytes)?.into(), note))
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(GUESSED_FROM_BYTES).collect();
    detector.feed(&sample, sample.len() < GUESSED_FROM_BYTES);
    detector.guess(None, Utf8Detection::Deny)
}

fn convert(encoding: &'static encoding_rs::Encoding, bytes: &[u8]) -> Result<String> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let most = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = zeroed(most.unwrap_or(usize::MAX))?;
    let (outcome, _, len) = decoder.decode_to_utf8_without_replacement(bytes, &mut text, true);
    if outcome != DecoderResult::InputEmpty {
        let help = Hint::from("name the encoding with ").option("encoding");
        return Err(Error::new(format!("not text in {}", encoding.name()))
            .at_line(line_at(&text, len))
            .with_help(help.text(", or save the file as UTF-8")));
    }
    text.truncate(len);
    text.shrink_to_fit();
    String::from_utf8(text).map_err(Error::new)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unicode_needs_no_note() {
        let text = "name,x\n민수,1\n";
        let wide =
            |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let (little, big) = (wide(u16::to_le_bytes), wide(u16::to_be_bytes));
        for bytes in [
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
            little,
            big,
        ] {
            assert_eq!(decode(&bytes, None).unwrap(), (text.into(), None));
            assert!(opening(&bytes, None).unwrap().starts_with("name"));
        }
    }

    #[test]
    fn other_encodings_are_guessed_with_a_note_or_named_without_one() {
        for (name, text) in [
            ("CP949", "from,to\n대전,광주\n인천,대구\n"),
            ("latin-1", "from,to\nZürich,Genève\nÅre,Malmö\n"),
            ("shift_jis", "from,to\n東京,さいたま\n"),
            ("cp1251", "from,to\nМосква,Казань\n"),
        ] {
            let encoding: Encoding = name.parse().unwrap();
            let bytes = encoding.0.encode(text).0;
            let (guessed, note) = decode(&bytes, None).unwrap();
            assert!(guessed == text && note.is_some(), "{guessed}");
            assert_eq!(decode(&bytes, Some(encoding)).unwrap(), (text.into(), None));
        }
        assert!("utf_16_le".parse::<Encoding>().unwrap().is_wide());
        assert!("klingon".parse::<Encoding>().is_err());
    }

    #[test]
    fn damaged_text_is_refused_with_its_line() {
        let error = decode(&["\u{feff}€\n".as_bytes(), b"\xff,1"].concat(), None).unwrap_err();
        assert_eq!(error.to_string(), "line 2: not text in UTF-8");
        assert_eq!(opening(b"\x01\x02\x03\x04", None), None);
    }
}
