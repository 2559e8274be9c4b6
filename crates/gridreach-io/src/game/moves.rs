//! Move lists such as `h8 i9 j10`, `H8I9J10` or `1. h8 2. i9`. Columns are letters with no `i`
//! skipped, and rows count from the bottom.

use super::model::{Format, Game};
use gridreach::{Cell, OmokBoard};
use gridreach_text::table::{Row, Table};
use gridreach_text::{Error, Hint, Result, escape};

/// The lines that decide whether a text is a list.
const SAMPLE_LINES: usize = 32;

/// `a` to `z`, then `aa`, `ab` and so on.
pub fn column_name(col: usize) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    (col / 26).checked_sub(1).map(letter).into_iter().chain([letter(col % 26)]).collect()
}

/// A point as players name it, such as `h8`.
pub fn point_name(board: &OmokBoard, cell: Cell) -> String {
    format!("{}{}", column_name(cell.col), board.rows() - cell.row)
}

#[derive(Clone, Copy)]
enum Word<'t> {
    /// Its letters and its digits.
    Point(&'t str, &'t str),
    Pass,
    Number(&'t str),
    Other(&'t str),
}

fn words<'t>(row: &Row<'t>) -> impl Iterator<Item = Word<'t>> {
    let mut rest = row.text();
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let (letters, after) = rest.split_at(
            rest.find(|c: char| !c.is_alphanumeric() || c.is_ascii_digit()).unwrap_or(rest.len()),
        );
        let (digits, after) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
        let whole = &std::mem::replace(&mut rest, after)[..letters.len() + digits.len()];
        let is_column = letters.len() <= 2 && letters.is_ascii();
        match (letters, digits) {
            ("", "") => None,
            ("", _) => Some(Word::Number(digits)),
            (_, "") if letters.eq_ignore_ascii_case("pass") => Some(Word::Pass),
            _ if is_column && (1..=2).contains(&digits.len()) => Some(Word::Point(letters, digits)),
            _ => Some(Word::Other(whole)),
        }
    })
}

fn has_point(row: &Row) -> bool {
    words(row).any(|word| matches!(word, Word::Point(..)))
}

/// Whether lines with points outnumber lines of numbers alone, as those under a grid's header are.
pub(super) fn is_list(text: &str) -> bool {
    let rows: Vec<Row> = Table::new(text).take(SAMPLE_LINES).flatten().collect();
    let is_numbers = |row: &&Row| words(row).all(|word| matches!(word, Word::Number(_)));
    rows.iter().filter(|row| has_point(row)).count() > rows.iter().filter(is_numbers).count()
}

pub(super) fn read(text: &str, size: usize) -> Result<Game> {
    let mut game = Game::new(Format::Moves, OmokBoard::new(size, size)?);
    for row in Table::new(text) {
        let row = row?;
        if has_point(&row) || !game.moves.is_empty() {
            words(&row)
                .try_for_each(|word| take(&mut game, word))
                .map_err(|error| error.at_line(row.line()))?;
        }
    }
    if game.moves.is_empty() {
        return Err(Error::new("there is no move").with_help(HOW_TO_WRITE));
    }
    Ok(game)
}

const HOW_TO_WRITE: &str = "a move is a column letter and a row number, such as h8, or \"pass\"";

fn take(game: &mut Game, word: Word) -> Result<()> {
    let (size, played) = (game.start.rows(), game.moves.len());
    // A number may count moves from 1 or from 0, or count pairs of moves. Any other is a damaged
    // move.
    let numbers = [played + 1, played, played / 2 + 1];
    match word {
        Word::Point(letters, digits) => {
            let col = (0..size).find(|&col| column_name(col).eq_ignore_ascii_case(letters));
            let row = digits.parse().ok().and_then(|number| size.checked_sub(number));
            let cell = game.point(row, col, &format!("{letters}{digits}"));
            game.play_in_turn(Some(cell.map_err(|error| {
                error.with_help(Hint::default().option("size").text(" gives the size of the board"))
            })?))
        }
        Word::Pass => game.play_in_turn(None),
        Word::Number(digits) if digits.parse().is_ok_and(|number| numbers.contains(&number)) => {
            Ok(())
        }
        Word::Number(text) | Word::Other(text) => {
            Err(Error::new(format!("{} is not a move", escape::quoted(text)))
                .with_help(HOW_TO_WRITE))
        }
    }
}
