//! A board of five in a row, with its winning line and its forbidden points.

use super::canvas::{ACCENT, Rgb, WALL};
use super::svg::{self, Hex};
use crate::game::column_name;
use gridreach::{Cell, OmokFoul, OmokVerdict, Stone};
use gridreach_text::Result;
use std::io::Write;

const WOOD: Rgb = [226, 186, 118];
const INK: Rgb = [92, 68, 34];
const BLACK: Rgb = [28, 30, 36];
const WHITE: Rgb = [253, 253, 250];

/// In pixels: from one point to the next, and from the edge to the first.
const STEP: usize = 40;
const MARGIN: usize = 56;
const STONE_RADIUS: usize = 18;

/// Enough for the caption under a small board.
const MIN_WIDTH: usize = 440;

/// Writes the SVG of the last position. Stones that were among `moves` show their numbers.
pub fn write_board(
    verdict: &OmokVerdict,
    moves: &[(Stone, Option<Cell>)],
    caption: &str,
    sink: &mut dyn Write,
) -> Result<()> {
    let board = verdict.board();
    let [width, height] = [board.cols(), board.rows()].map(|points| (points - 1) * STEP);
    let size = [MIN_WIDTH.max(width + 2 * MARGIN), height + 2 * MARGIN + 28];
    let left = (size[0] - width) / 2;
    let centre = |cell: Cell| [left + cell.col * STEP, MARGIN + cell.row * STEP];
    let played = &moves[..verdict.deciding_move().unwrap_or(moves.len())];

    svg::write(sink, size, caption, |sink| {
        let (x, y, rim) = (left - STEP / 2 - 4, MARGIN - STEP / 2 - 4, STEP + 8);
        writeln!(
            sink,
            r#"<rect x="{x}" y="{y}" width="{}" height="{}" rx="6" fill="{}"/>"#,
            width + rim,
            height + rim,
            Hex(WOOD)
        )?;
        let across =
            (0..board.rows()).map(|row| format!("M{left} {}h{width}", MARGIN + row * STEP));
        let down = (0..board.cols()).map(|col| format!("M{} {MARGIN}v{height}", left + col * STEP));
        writeln!(
            sink,
            r#"<path d="{}" stroke="{}"/>"#,
            across.chain(down).collect::<String>(),
            Hex(INK)
        )?;
        for col in 0..board.cols() {
            svg::text(
                sink,
                [left + col * STEP, MARGIN + height + STEP + 2],
                14,
                WALL,
                &column_name(col),
            )?;
        }
        for row in 0..board.rows() {
            svg::text(
                sink,
                [left - STEP, MARGIN + row * STEP + 5],
                14,
                WALL,
                &(board.rows() - row).to_string(),
            )?;
        }

        let ending = played.last().and_then(|last| last.1).filter(|_| verdict.reason().is_some());
        for cell in
            (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| Cell::new(row, col)))
        {
            let Some(stone) = board.get(cell) else { continue };
            let ([x, y], (fill, ink)) = (centre(cell), colours(stone));
            let is_marked = verdict.stones().contains(&cell) || ending == Some(cell);
            let (rim, rim_width) = if is_marked { (ACCENT, 4) } else { (BLACK, 1) };
            writeln!(
                sink,
                r#"<circle cx="{x}" cy="{y}" r="{STONE_RADIUS}" fill="{}" stroke="{}" stroke-width="{rim_width}"/>"#,
                Hex(fill),
                Hex(rim)
            )?;
            if let Some(index) = played.iter().position(|played| played.1 == Some(cell)) {
                svg::text(sink, [x, y + 5], 14, ink, &(index + 1).to_string())?;
            }
        }
        for points in verdict.forbidden().chunk_by(|a, b| a.cell == b.cell) {
            let [x, y] = centre(points[0].cell);
            let why: Vec<_> =
                points.iter().map(|point| format!("{} for {}", point.kind, point.colour)).collect();
            writeln!(
                sink,
                r#"<g><title>{}</title><rect x="{}" y="{}" width="28" height="20" rx="4" fill="{}"/>"#,
                why.join(", "),
                x - 14,
                y - 10,
                Hex(ACCENT)
            )?;
            svg::text(sink, [x, y + 4], 12, WHITE, label(points[0].kind))?;
            writeln!(sink, "</g>")?;
        }
        svg::text(sink, [size[0] / 2, size[1] - 14], 17, WALL, caption)
    })
}

/// Of a stone, and of the number on it.
fn colours(stone: Stone) -> (Rgb, Rgb) {
    match stone {
        Stone::Black => (BLACK, WHITE),
        Stone::White => (WHITE, BLACK),
    }
}

fn label(foul: OmokFoul) -> &'static str {
    match foul {
        OmokFoul::DoubleThree => "3-3",
        OmokFoul::DoubleFour => "4-4",
        OmokFoul::Overline => "6+",
        _ => "×",
    }
}
