//! Positions: a grid of 0, 1 and 2 in any grid format, or a board drawn with `.`, `X` and `O`, which
//! may have spaces between its points and coordinates round its edge.

use super::model::{Format, Game};
use crate::input::Input;
use crate::raster::{self, Cells, ReadOptions};
use gridreach::{Cell, Control, OmokBoard, Stone};
use gridreach_text::table::{Row, Table};
use gridreach_text::{Error, Result, escape};

/// The lines in which a drawn board must start.
const SAMPLE_LINES: usize = 32;

/// Far more than a board has, so that the board's own limit is the one that a user meets.
const MAX_CELLS: usize = 1 << 20;

const HOW_TO_WRITE: &str = "a position is a grid of 0, 1 and 2, or of \".\", \"X\" and \"O\"";

pub(super) fn read_numbers(input: Input, control: &Control) -> Result<Game> {
    let options = ReadOptions {
        max_cells: MAX_CELLS as u64,
        has_small_cells: true,
        ..ReadOptions::default()
    };
    let help = format!("{HOW_TO_WRITE}; a record is .psq, SGF or a list such as h8 i9");
    let raster =
        raster::read(input, &options, control).map_err(|error| error.with_help(help.as_str()))?;
    if raster.cells != Cells::Numbers {
        return Err(Error::new("this is neither a position nor a record").with_help(help));
    }
    let board = OmokBoard::from_grid(&raster.grid()?)?;
    Ok(Game { notes: raster.notes, ..Game::new(Format::Position, board) })
}

fn point(glyph: char) -> Option<Option<Stone>> {
    match glyph {
        '.' | '+' | '·' => Some(None),
        'X' | 'x' | '●' => Some(Some(Stone::Black)),
        'O' | 'o' | '○' => Some(Some(Stone::White)),
        _ => None,
    }
}

/// The characters of a row, without its spaces and the row number at either end.
fn glyphs<'r>(row: &'r Row) -> impl Iterator<Item = char> + Clone + 'r {
    let is_label = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
    let mut fields = &row.fields()[..row.width()];
    fields =
        fields.split_first().filter(|(first, _)| is_label(first)).map_or(fields, |(_, rest)| rest);
    fields =
        fields.split_last().filter(|(last, _)| is_label(last)).map_or(fields, |(_, rest)| rest);
    fields.iter().flat_map(|field| field.chars()).filter(|c| !c.is_whitespace())
}

/// Whether a row is mostly points. A row with a typo must be reported, not skipped as a title.
fn is_board_row(row: &Row) -> bool {
    let points = glyphs(row).filter(|&glyph| point(glyph).is_some()).count();
    2 * points > glyphs(row).count()
}

/// Whether what looks like a title or a caption is really a row of `cols` points, written with
/// other symbols or followed by a remark.
fn is_row_in_disguise(row: &Row, cols: usize) -> bool {
    let signs: Vec<char> = glyphs(row).take(cols + 1).collect();
    let mut strange: Vec<_> = signs.iter().filter(|&&sign| point(sign).is_none()).collect();
    strange.sort_unstable();
    strange.dedup();
    let is_rule = strange.iter().all(|sign| "-=_#*~|".contains(**sign));
    cols > 2
        && signs.len() >= cols
        && (signs[..cols].iter().all(|&sign| point(sign).is_some())
            || signs.len() == cols && strange.len() <= 2 && !is_rule)
}

pub(super) fn is_drawn(text: &str) -> bool {
    Table::new(text).take(SAMPLE_LINES).flatten().any(|row| is_board_row(&row))
}

pub(super) fn read_drawn(text: &str) -> Result<Game> {
    let (mut points, mut cols) = (Vec::new(), 0);
    let (mut caption, mut blank): (Option<Row>, Option<Error>) = (None, None);
    for row in Table::new(text) {
        let row = row?;
        if !is_board_row(&row) {
            caption = caption.or(Some(row).filter(|_| cols > 0));
            continue;
        }
        if let Some(caption) = &caption {
            return Err(caption.error("this is not a row of the board").with_help(HOW_TO_WRITE));
        }
        let before = points.len();
        for glyph in glyphs(&row).take(MAX_CELLS) {
            let shown = || escape::quoted(&glyph.to_string());
            points.push(point(glyph).ok_or_else(|| {
                row.error(format!("{} is not a point", shown())).with_help(HOW_TO_WRITE)
            })?);
        }
        let len = points.len() - before;
        if row.fields().iter().any(|field| field.is_empty()) {
            blank.get_or_insert_with(|| {
                row.error("a cell is blank").with_help("write \".\" for an empty point")
            });
        }
        if before > 0 && len != cols {
            let ragged = row.error(format!("this row has {len} points, but the first has {cols}"));
            return Err(blank.unwrap_or(ragged));
        }
        cols = len;
        OmokBoard::new(points.len() / cols, cols).map_err(|error| row.error(error))?;
    }
    // If blanks stand for the empty points, entirely empty rows will have been skipped unnoticed.
    if let Some(blank) = blank.filter(|_| !points.contains(&None)) {
        return Err(blank);
    }
    if let Some(row) =
        Table::new(text).flatten().find(|row| !is_board_row(row) && is_row_in_disguise(row, cols))
    {
        return Err(row.error("this row has more than points in it").with_help(HOW_TO_WRITE));
    }
    let mut board = OmokBoard::new(points.len() / cols.max(1), cols)?;
    for (index, stone) in points.into_iter().enumerate() {
        board.set(Cell::new(index / cols, index % cols), stone)?;
    }
    Ok(Game::new(Format::Position, board))
}
