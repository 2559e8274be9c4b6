//! Detects a game's format, and calls the reader for it.

use super::model::{Format, Game};
use super::{moves, position, psq, sgf};
use crate::input::Input;
use gridreach::Control;
use gridreach_text::{Error, Kind, Result};
use std::borrow::Cow;

/// Room for a large SGF collection, of which only the first game is read, and for any single game.
const MAX_SGF_MIB: usize = 64;
const MAX_OTHER_MIB: usize = 1;

/// Reads a position or a record. `size` is the side of the board when the file does not give one.
pub fn read(input: Input, format: Option<Format>, size: usize, control: &Control) -> Result<Game> {
    let name = input.name().to_owned();
    let parse = || {
        expect_size(&input, MAX_SGF_MIB)?;
        let text = decode(&input);
        if sgf::start(&text).is_none() || format.is_some_and(|format| format != Format::Sgf) {
            expect_size(&input, MAX_OTHER_MIB)?;
        }
        match format.unwrap_or_else(|| format_of(&input, &text)) {
            Format::Psq => psq::read(&text),
            Format::Sgf => sgf::read(&text, size),
            Format::Moves => moves::read(&text, size),
            Format::Position if !is_binary(&text) && position::is_drawn(&text) => {
                position::read_drawn(&text)
            }
            Format::Position => position::read_numbers(input, control),
        }
    };
    parse().map_err(|error| error.in_file(name))
}

fn expect_size(input: &Input, max_mib: usize) -> Result<()> {
    if input.bytes().len() <= max_mib << 20 {
        return Ok(());
    }
    Err(Error::new(format!(
        "too large for a game: the limit is {MAX_OTHER_MIB} MiB, or {MAX_SGF_MIB} MiB for SGF"
    ))
    .of_kind(Kind::Limit))
}

/// Decodes a record. Names and comments may be in any encoding, but only the ASCII around them
/// matters, so a guess needs no note. An SGF's declared encoding is still used, because the second
/// byte of a Chinese or Japanese character can be `]` or `\`.
fn decode(input: &Input) -> Cow<'_, str> {
    let bytes = input.bytes();
    let is_open = input.encoding().is_none() && str::from_utf8(bytes).is_err();
    match sgf::declared_encoding(bytes).filter(|_| is_open) {
        Some(encoding) => encoding.decode_lossily(bytes),
        None => input.text().unwrap_or_else(|_| String::from_utf8_lossy(bytes)),
    }
}

/// Images, arrays and workbooks all have a zero byte near their start.
fn is_binary(text: &str) -> bool {
    text.trim_end_matches('\0').bytes().take(64).any(|byte| byte == 0)
}

fn format_of(input: &Input, text: &str) -> Format {
    match input.extension().as_deref() {
        _ if is_binary(text) && sgf::start(text) != Some(0) => Format::Position,
        _ if sgf::start(text).is_some() => Format::Sgf,
        _ if psq::has_header(text) => Format::Psq,
        _ if position::is_drawn(text) => Format::Position,
        _ if moves::is_list(text) => Format::Moves,
        Some("psq") => Format::Psq,
        Some("sgf") => Format::Sgf,
        _ => Format::Position,
    }
}
