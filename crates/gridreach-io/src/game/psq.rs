//! Piskvork's `.psq`: a header with the size, a line `x,y,milliseconds` for each move, and a trailer
//! with names, a status and perhaps `digit,League`. That digit is not the winning colour, and a
//! trailer says nothing that the referee needs.

use super::model::{Format, Game};
use gridreach::OmokBoard;
use gridreach_text::table::{Row, Table};
use gridreach_text::{Error, Result, escape};

/// A header comes first, or under a title of at most this many lines.
const MAX_TITLE_LINES: usize = 8;

pub(super) fn has_header(text: &str) -> bool {
    Table::new(text).take(MAX_TITLE_LINES + 1).flatten().any(|row| is_header(&row))
}

fn is_header(row: &Row) -> bool {
    words(row).next().is_some_and(|word| word.eq_ignore_ascii_case("piskvorky"))
}

fn words<'t>(row: &Row<'t>) -> impl Iterator<Item = &'t str> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\0');
    row.text().split(is_gap).filter(|word| !word.is_empty())
}

pub(super) fn read(text: &str) -> Result<Game> {
    let mut table = Table::new(text);
    let header = table.find(|row| row.as_ref().map_or(true, is_header)).ok_or_else(|| {
        Error::new("the header of a .psq record is missing")
            .with_help("the first line is like: Piskvorky 15x15, 11:11, 0")
    })??;
    let mut game = Game::new(Format::Psq, board(&header)?);
    let mut trailer: Option<Row> = None;
    let mut move_words = None;
    for row in table {
        let row = row?;
        let words: Vec<_> = words(&row).take(4).collect();
        let is_whole = |word: &&str| word.parse::<i64>().is_ok();
        // Some programs give no times. The first move shows whether this one does.
        let is_move = matches!(words.len(), 2 | 3)
            && words.iter().all(is_whole)
            && words.len() == *move_words.get_or_insert(words.len());
        match (&words[..], &trailer) {
            (&[x, y, ..], None) if is_move => {
                let index = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
                game.point(index(y), index(x), &format!("{x},{y}"))
                    .and_then(|cell| game.play_in_turn(Some(cell)))
                    .map_err(|error| error.at_line(row.line()))?;
            }
            (_, Some(first)) if is_move => {
                return Err(not_a_move(first));
            }
            (_, None) if words.iter().filter(|word| is_whole(word)).count() >= 2 => {
                return Err(not_a_move(&row));
            }
            _ => {
                if let ["0" | "1" | "2", league, ..] = words[..] {
                    game.mention_rule(league);
                }
                trailer.get_or_insert(row);
            }
        }
    }
    Ok(game)
}

fn board(header: &Row) -> Result<OmokBoard> {
    let size = || {
        let (cols, rows) = words(header).nth(1)?.split_once(['x', 'X'])?;
        Some((rows.parse().ok()?, cols.parse().ok()?))
    };
    let (rows, cols) =
        size().ok_or_else(|| header.error("the header gives no size, such as 15x15"))?;
    OmokBoard::new(rows, cols).map_err(|error| header.error(error))
}

fn not_a_move(row: &Row) -> Error {
    row.error(format!("{} is not a move", escape::quoted(row.text())))
        .with_help("a move is x,y,milliseconds, with x and y from 1")
}
