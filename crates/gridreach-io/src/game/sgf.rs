//! The main line of an SGF's first game. The first variation at each fork comes first in the text,
//! so the main line is every node before the first `)`. One scan with a depth counter reads it, and
//! no tree is built, however deep the file nests.

use super::model::{Format, Game};
use gridreach::{Cell, OmokBoard, Stone};
use gridreach_text::encoding::Encoding;
use gridreach_text::lines::line_at;
use gridreach_text::{Error, Hint, Result, escape};

/// Where the first game opens. Mail headers and the like may stand before it.
pub(super) fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let node = text[at + 1..].trim_start().strip_prefix(';');
        let rest = node.map(|node| {
            node.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c.is_whitespace())
        });
        rest.is_some_and(|rest| rest.starts_with(['[', ';', '(']) || rest.trim_end() == ")")
    })
}

/// What the first `CA` property names.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    let value = &bytes[memchr::memmem::find(bytes, b"CA[")? + 3..];
    let name = str::from_utf8(&value[..memchr::memchr(b']', value)?]).ok()?;
    // The property was found among single bytes, so the text is not in UTF-16.
    name.parse().ok().filter(|encoding: &Encoding| !encoding.is_wide())
}

pub(super) fn read(text: &str, size: usize) -> Result<Game> {
    // The size may follow the stones that need it.
    let mut board = None;
    scan(text, |name, value| {
        if is_named(name, "SZ") && board.is_none() {
            board = Some(sized_board(value)?);
        }
        Ok(())
    })?;
    let has_size = board.is_some();
    let mut game = Game::new(Format::Sgf, board.map_or_else(|| OmokBoard::new(size, size), Ok)?);
    let rest = scan(text, |name, value| {
        apply(&mut game, name, value).map_err(|error| match has_size {
            false if error.help.is_none() => error.with_help(
                Hint::from("the record has no SZ; ").option("size").text(" gives the size"),
            ),
            _ => error,
        })
    })?;
    if start(rest).is_some() {
        game.notes.push("the file holds further games, and only the first was read".into());
    }
    Ok(game)
}

/// Old files spell names out, as in `SiZe`, where only the capitals count. Some have none.
fn is_named(name: &str, wanted: &str) -> bool {
    name.eq_ignore_ascii_case(wanted)
        || name.chars().filter(char::is_ascii_uppercase).eq(wanted.chars())
}

fn sized_board(value: &str) -> Result<OmokBoard> {
    let (cols, rows) = value.split_once(':').unwrap_or((value, value));
    match (rows.trim().parse(), cols.trim().parse()) {
        (Ok(rows), Ok(cols)) => Ok(OmokBoard::new(rows, cols)?),
        _ => Err(Error::new(format!("{} is not a board size", escape::quoted(value)))),
    }
}

fn apply(game: &mut Game, name: &str, value: &str) -> Result<()> {
    let (black, white, value) = (Some(Stone::Black), Some(Stone::White), value.trim());
    match ["B", "W", "AB", "AW", "AE", "RU"].into_iter().find(|wanted| is_named(name, wanted)) {
        Some("B") => play(game, Stone::Black, value),
        Some("W") => play(game, Stone::White, value),
        Some("AB") => set_up(game, black, value),
        Some("AW") => set_up(game, white, value),
        Some("AE") => set_up(game, None, value),
        Some(_) => {
            game.mention_rule(value);
            Ok(())
        }
        None => Ok(()),
    }
}

fn play(game: &mut Game, stone: Stone, value: &str) -> Result<()> {
    let is_pass =
        value.is_empty() || value == "tt" && game.start.rows().max(game.start.cols()) <= 19;
    let cell = if is_pass { None } else { Some(point(game, value)?) };
    game.play(stone, cell)
}

/// Places or removes a point, or all points of a rectangle `aa:cc`.
fn set_up(game: &mut Game, stone: Option<Stone>, value: &str) -> Result<()> {
    if value.is_empty() {
        return Ok(());
    }
    if !game.moves.is_empty() {
        return Err(Error::new("stones are added or removed after the first move")
            .with_help("save the edited position as a record of its own"));
    }
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (point(game, first)?, point(game, last)?);
    for row in first.row.min(last.row)..=first.row.max(last.row) {
        for col in first.col.min(last.col)..=first.col.max(last.col) {
            game.start.set(Cell::new(row, col), stone)?;
        }
    }
    Ok(())
}

/// Column, then row, from `a` at the top left. Capitals go on from `z`, on a board that large.
fn point(game: &Game, value: &str) -> Result<Cell> {
    let after_z = if game.start.rows().max(game.start.cols()) > 26 { 26 } else { 0 };
    let index = |letter: u8| match letter {
        b'a'..=b'z' => Some(usize::from(letter - b'a')),
        b'A'..=b'Z' => Some(usize::from(letter - b'A') + after_z),
        _ => None,
    };
    match *value.as_bytes() {
        [col, row] => game.point(index(row), index(col), value),
        _ => game.point(None, None, value),
    }
}

/// Hands each name and value of the main line to `visit`, and checks that the first game is whole.
/// Returns the text after it.
fn scan(text: &str, mut visit: impl FnMut(&str, &str) -> Result<()>) -> Result<&str> {
    let line = |offset: usize| line_at(text, offset);
    let mut offset = start(text).ok_or_else(|| {
        Error::new("no SGF game starts here").with_help("a game opens with \"(;\"")
    })?;
    let (mut depth, mut is_main, mut name) = (0usize, true, "");
    while let Some(next) = text[offset..].chars().next() {
        let (rest, mut len) = (&text[offset..], next.len_utf8());
        let refuse = |cause: &str| Error::new(cause).at_line(line(offset));
        match next {
            '(' => (depth, name) = (depth + 1, ""),
            ')' if depth == 1 => return Ok(&rest[len..]),
            ')' => (depth, is_main, name) = (depth - 1, false, ""),
            ';' => name = "",
            '[' if name.is_empty() => return Err(refuse("a value has no property name")),
            '[' => {
                len =
                    value_len(rest).ok_or_else(|| refuse("a value opens here and never closes"))?;
                if is_main {
                    visit(name, &rest[1..len - 1]).map_err(|error| error.at_line(line(offset)))?;
                }
            }
            'A'..='Z' | 'a'..='z' => {
                len = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
                name = &rest[..len];
                if !rest[len..].trim_start().starts_with('[') {
                    return Err(refuse(&format!(
                        "{} has no value in brackets",
                        escape::quoted(name)
                    )));
                }
            }
            _ if next.is_whitespace() => {}
            _ => {
                return Err(refuse(&format!(
                    "{} has no place in SGF",
                    escape::quoted(&rest[..len])
                )));
            }
        }
        offset += len;
    }
    Err(Error::new("the record is cut short: its game never closes with \")\"")
        .at_line(line(text.trim_end().len())))
}

/// The length of the value that `rest` starts with, brackets included.
fn value_len(rest: &str) -> Option<usize> {
    let mut is_escaped = false;
    let end = rest.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    });
    end.map(|end| end + 1)
}
