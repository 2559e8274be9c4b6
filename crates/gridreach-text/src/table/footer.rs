//! What stands below a table's body: a row of sums, or a caption that a blank line sets apart.

use super::cursor::Table;
use super::numbers::Numbers;
use super::row::Row;
use super::schema::Schema;
use crate::lines::{first_line, line_start, lines};

/// The most lines that a footer may have. It bounds how much data could be mistaken for one.
const MAX_LINES: usize = 16;
/// A longer line is never part of a footer.
const MAX_LINE_BYTES: usize = 1 << 16;

/// Spreadsheets round what they save, so a sum may be off by this share of its terms.
const ROUNDING: f64 = 1e-4;

/// Removes the footer from `body`, whose first rows are `sample`. Returns a note on what was done
/// with the last rows, if one is needed.
pub(super) fn take(body: &mut Table, sample: &[Row], schema: &dyn Schema) -> Option<String> {
    let (whole, text) = (body.clone(), body.rest());
    let is_gap = |c: char| c.is_whitespace() || c == char::from(whole.separator().byte());
    let (mut end, mut outcome) = (text.trim_end_matches(is_gap).len(), None);
    for _ in 0..MAX_LINES {
        let start = line_start(text, end);
        if start == 0 || end - start > MAX_LINE_BYTES {
            break;
        }
        let Ok(last) = whole.part(start..end + first_line(&text[end..]).0.len()).peek() else {
            break;
        };
        end = text[..start].trim_end_matches(is_gap).len();
        let Some(row) = last else { continue };
        let above = whole.part(0..start);
        let fact;
        if row.is_total() && holds_sums(&row, &above) {
            fact = Some(format!(
                "line {} holds the sums of the rows above, and was left out",
                row.line()
            ));
        } else if row.is_total() {
            if row.filled().count() == row.span() && !row.is_textual() && !row.is_subtotal() {
                let line = row.line();
                return Some(format!(
                    "line {line} was read as data, since it is no sum of the rows above"
                ));
            }
            continue;
        } else if schema.is_body(&row, sample) || end == 0 {
            break;
        } else if lines(&text[end..start]).nth(1).is_some() {
            fact = Some(format!("the text from line {} on was left out as a footer", row.line()));
        } else {
            continue;
        }
        // It is not a footer if any data follows it.
        if whole
            .part(start..body.rest().len())
            .flatten()
            .any(|it| schema.is_body(&it, sample) && !it.is_total())
        {
            break;
        }
        (*body, outcome) = (above, fact);
    }
    outcome
}

/// Whether `total` has numbers after its label, and each is the sum of its column in `above`.
fn holds_sums(total: &Row, above: &Table) -> bool {
    let numbers = Numbers::of(above);
    let value = |field: &str| numbers.plain(field).ok()?.parse::<f64>().ok();
    let mut sums = vec![(0.0, 0.0); total.width()];
    for row in above.clone().map_while(Result::ok).filter(|row| !row.is_total()) {
        for (column, (sum, size)) in sums.iter_mut().enumerate().skip(1) {
            let term = value(&row[column]).unwrap_or(0.0);
            (*sum, *size) = (*sum + term, *size + term.abs());
        }
    }
    let is_sum = |(column, (sum, size)): (usize, &(f64, f64))| {
        total[column].is_empty()
            || value(&total[column]).is_some_and(|it| (it - sum).abs() <= ROUNDING * size)
    };
    sums.iter().any(|&(_, size)| size > 0.0) && sums.iter().enumerate().skip(1).all(is_sum)
}
