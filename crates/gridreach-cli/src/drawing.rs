//! Boards and ladders for the terminal. They are drawn in ASCII, because Korean terminals may give
//! box-drawing characters and round stones two columns each.

use gridreach::{Cell, Ladder, OmokVerdict, Stone};
use gridreach_io::game::column_name;
use gridreach_text::escape;
use unicode_width::UnicodeWidthStr;

/// The largest ladder that is drawn in the terminal. A larger one would wrap or scroll away, and is
/// left to `--picture`.
const MAX_COLUMNS: usize = 200;
const MAX_LINES: usize = 100;

/// The minimum number of columns from one pole to the next.
const MIN_SPACING: usize = 6;

/// The last position, with the winning line in brackets and `!` on the forbidden points.
pub fn board(verdict: &OmokVerdict) -> String {
    let (board, red) = (verdict.board(), anstyle::AnsiColor::Red.on_default().bold());
    let mut lines = Vec::new();
    for row in 0..board.rows() {
        let point = |col| {
            let cell = Cell::new(row, col);
            let glyph = match board.get(cell) {
                Some(Stone::Black) => 'X',
                Some(Stone::White) => 'O',
                None if verdict.forbidden().iter().any(|point| point.cell == cell) => {
                    return format!(" {red}!{red:#} ");
                }
                None => '.',
            };
            if verdict.stones().contains(&cell) {
                format!("{red}[{glyph}]{red:#}")
            } else {
                format!(" {glyph} ")
            }
        };
        lines.push(format!(
            "{:>4} {}",
            board.rows() - row,
            (0..board.cols()).map(point).collect::<String>()
        ));
    }
    let letters: String =
        (0..board.cols()).map(|col| format!(" {:<2}", column_name(col))).collect();
    lines.push(format!("     {letters}"));
    joined(lines)
}

/// The ladder after a blank line, with `tops` and `feet` centred on the ends of its poles, or nothing
/// if it is too large. Rows without a rung are left out.
pub fn ladder(ladder: &Ladder, tops: &[String], feet: &[String]) -> String {
    let (starts, rows) = (ladder.starts(), ladder.rungs().chunk_by(|a, b| a.row == b.row));
    let spacing = tops.iter().chain(feet).map(|name| width(name) + 2).fold(MIN_SPACING, usize::max);
    if spacing * starts.len() > MAX_COLUMNS || rows.clone().count() > MAX_LINES {
        return String::new();
    }
    let names = |names: &[String]| -> String {
        let centred = |name: &String| {
            let before = spacing / 2 - width(name) / 2;
            " ".repeat(before) + &padded(name, spacing - before)
        };
        names.iter().map(centred).collect()
    };
    let poles = |rungs: &[Cell]| -> String {
        let pole = |&col: &usize| {
            let fill = if rungs.iter().any(|rung| rung.col == col) { "-" } else { " " };
            format!("|{}", fill.repeat(spacing - 1))
        };
        " ".repeat(spacing / 2) + &starts.iter().map(pole).collect::<String>()
    };
    let mut lines = vec![String::new(), names(tops), poles(&[])];
    lines.extend(rows.map(poles));
    lines.extend([poles(&[]), names(feet)]);
    joined(lines)
}

/// A line for each pair, with the arrows one above the other.
pub fn pairs<'a>(pairs: impl Iterator<Item = (&'a String, &'a String)> + Clone) -> String {
    let longest = pairs.clone().map(|(from, _)| width(from)).max().unwrap_or(0);
    joined(
        pairs.map(|(from, to)| format!("  {} → {}", padded(from, longest), escape::terminal(to))),
    )
}

/// The columns that a name takes in a terminal: two for a Hangul syllable.
fn width(name: &str) -> usize {
    escape::terminal(name).width()
}

fn padded(name: &str, columns: usize) -> String {
    crate::summary::padded(&escape::terminal(name), columns)
}

fn joined(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("{}\n", line.trim_end())).collect()
}
