//! From rows of text to numbers, on all threads. Plain rows are parsed straight from their bytes;
//! any other row goes through the table reader, which knows quotes, comments and local spellings.

use super::shape::{Size, as_characters, ragged};
use super::values::{Number, Values, with_values};
use gridreach::Control;
use gridreach::internal::{map, push};
use gridreach_text::digits::{Digits, Run};
use gridreach_text::lines::first_line;
use gridreach_text::table::{Numbers, Row, Separator, Table, is_number};
use gridreach_text::{Error, Result, escape};
use std::ops::Range;

/// Text between two reports of progress.
const BYTES_PER_STEP: usize = 1 << 22;

/// A number of this many digits, and the power of ten that divides it, are exact in an `f64`.
const MAX_EXACT_DIGITS: usize = 15;
const POWERS_OF_TEN: [u64; MAX_EXACT_DIGITS + 1] = {
    let (mut powers, mut at) = ([1; MAX_EXACT_DIGITS + 1], 0);
    while at < MAX_EXACT_DIGITS {
        (powers[at + 1], at) = (10 * powers[at], at + 1);
    }
    powers
};

/// The fields that every row of a grid has.
#[derive(Clone, Copy)]
pub struct Columns {
    /// 1 where an index column comes first.
    pub first: usize,
    /// A row has at least this many fields, and any after `most` are empty.
    pub least: usize,
    pub most: usize,
}

/// The cells of some rows, and where they were blank.
pub struct Rows {
    pub values: Values,
    pub count: usize,
    pub blanks: usize,
    /// The columns from the first to the last that hold anything.
    pub filled: Range<usize>,
    /// For each row that holds only separators, the number of rows above it.
    pub bare: Vec<usize>,
    /// The same for each empty line, in a grid of one column.
    pub empty: Vec<usize>,
}

/// Reads the rest of `table`. Without `columns`, rows may have any length.
pub fn read_rows(
    table: &Table,
    numbers: Numbers,
    columns: Option<Columns>,
    control: &Control,
) -> Result<Rows> {
    let parts = map(control, table.split(control), |part| {
        let mut rows = Rows::new();
        rows.read(part, numbers, columns, control).map(|()| rows)
    })?;
    let mut parts = parts.into_iter();
    let mut all = parts.next().unwrap_or_else(Rows::new);
    for part in parts {
        all.values.append(part.values)?;
        part.bare.iter().try_for_each(|above| push(&mut all.bare, all.count + above))?;
        part.empty.iter().try_for_each(|above| push(&mut all.empty, all.count + above))?;
        all.cover(part.filled);
        all.count += part.count;
        all.blanks += part.blanks;
    }
    Ok(all)
}

impl Rows {
    fn new() -> Self {
        let (values, filled) = (Values::default(), Range { start: usize::MAX, end: 0 });
        Self { values, count: 0, blanks: 0, filled, bare: Vec::new(), empty: Vec::new() }
    }

    pub fn cover(&mut self, columns: Range<usize>) {
        self.filled = self.filled.start.min(columns.start)..self.filled.end.max(columns.end);
    }

    fn read(
        &mut self,
        mut table: Table,
        numbers: Numbers,
        columns: Option<Columns>,
        control: &Control,
    ) -> Result<()> {
        let (mark, total) = (table.separator().byte(), table.rest().len());
        let may_be_plain = !numbers.has_decimal_commas() && table.separator() != Separator::Bar;
        let (mut row, mut next_step) = (Row::default(), BYTES_PER_STEP);
        while !table.rest().is_empty() {
            if total - table.rest().len() > next_step {
                control.step("reading", next_step, total)?;
                next_step += BYTES_PER_STEP;
            }
            if may_be_plain && self.take_plain(&mut table, columns)? {
                continue;
            }
            let line = first_line(table.rest()).0;
            let is_bare = line.bytes().all(|byte| byte == mark || matches!(byte, b' ' | b'"'));
            if !is_bare && !table.is_ignored(line) {
                if table.read(&mut row)? {
                    self.take(&row, numbers, columns).map_err(|error| error.at_line(row.line()))?;
                }
                continue;
            }
            match columns {
                _ if is_bare && !line.trim_matches(' ').is_empty() => {
                    push(&mut self.bare, self.count)?
                }
                Some(Columns { most: 1, .. }) if is_bare => push(&mut self.empty, self.count)?,
                Some(columns) => refuse_hidden_row(&table, line, columns)?,
                None => {}
            }
            table.take_line();
        }
        Ok(())
    }

    /// Reads rows of plain numbers by the fast path, and returns whether that is worth trying
    /// again.
    fn take_plain(&mut self, table: &mut Table, columns: Option<Columns>) -> Result<bool> {
        let (text, mark) = (table.rest(), table.separator().byte());
        let run =
            with_values!(&mut self.values, values => plain_rows(text, mark, columns, values))?;
        table.pass(run.bytes, run.rows);
        self.count += run.rows;
        if let Some(columns) = columns.filter(|_| run.rows > 0) {
            self.cover(0..columns.most - columns.first);
        }
        Ok(self.values.widen_for(run.odd_field)? || run.bytes >= BYTES_PER_STEP.min(text.len()))
    }

    fn take(&mut self, row: &Row, numbers: Numbers, columns: Option<Columns>) -> Result<()> {
        let width = row.width();
        let Columns { first, least, most } =
            columns.unwrap_or(Columns { first: 0, least: 0, most: width });
        for column in first..most.min(row.span()) {
            self.values.push_field(&row[column], numbers).map_err(|mut error| {
                let is_character = row[column].chars().count() == 1 || width == 1;
                error.help.get_or_insert(match (columns, is_character) {
                    (None, _) => "a missing cell holds the nodata value".into(),
                    (_, true) => as_characters(),
                    (_, false) => {
                        "a grid holds only numbers; a missing cell is blank, NA or nan".into()
                    }
                });
                error
            })?;
        }
        if width > most || row.span() < least {
            return Err(ragged(width.saturating_sub(first), least.saturating_sub(first)));
        }
        (row.span()..most).try_for_each(|_| self.values.push_real(f64::NAN))?;
        self.blanks += (first..most).filter(|&column| row[column].is_empty()).count();
        if let Some(start) = (first..width).find(|&column| !row[column].is_empty()) {
            self.cover(start - first..width - first);
        }
        self.count += 1;
        Ok(())
    }
}

/// Refuses a comment that is probably a row of the grid: one that starts with a wall, as `# 0 1`
/// does, or with a spreadsheet's error in any language. A size such as `# 3 3` stays a comment.
fn refuse_hidden_row(table: &Table, line: &str, columns: Columns) -> Result<()> {
    let Some(after) = line.trim().strip_prefix('#') else { return Ok(()) };
    let Some((word, rest)) = after.split_once(char::from(table.separator().byte())) else {
        return Ok(());
    };
    let mut fields =
        rest.split(char::from(table.separator().byte())).map(str::trim).filter(|it| !it.is_empty());
    let is_sign = |field: &str| matches!(field.as_bytes(), [sign] if !sign.is_ascii_alphabetic());
    let is_size = Size::of(after).is_some_and(|size| size.beside(columns.most).is_some());
    let is_error = word.starts_with(char::is_alphabetic) && !word.contains(char::is_lowercase);
    let is_row = fields.clone().count() + 1 == columns.most
        && if word.is_empty() {
            !is_size && fields.all(is_sign)
        } else {
            is_error && fields.all(is_number)
        };
    if !is_row {
        return Ok(());
    }
    let cause = format!("{} is not a number", escape::quoted(&format!("#{word}")));
    Err(Error::new(cause).at_line(table.line()).with_help(as_characters()))
}

/// How far the plain rows went, and the field that ended them, if one did.
#[derive(Default)]
struct PlainRun<'t> {
    bytes: usize,
    rows: usize,
    odd_field: &'t str,
}

/// Reads whole rows for as long as every field is a number of type `T`, up to about
/// [`BYTES_PER_STEP`].
#[inline(never)]
fn plain_rows<'t, T: Number>(
    text: &'t str,
    mark: u8,
    columns: Option<Columns>,
    values: &mut Vec<T>,
) -> Result<PlainRun<'t>> {
    let (mut digits, mut done) = (Digits::new(text), PlainRun::default());
    let is_end = |stop: u8| stop == mark || stop == b'\n' || stop == b'\r';
    let (has_index, cols) =
        (columns.is_some_and(|it| it.first > 0), columns.map(|it| it.most - it.first));
    while done.bytes < BYTES_PER_STEP.min(text.len()) {
        let before = values.len();
        if has_index && !matches!(digits.run(), Run { len: 1.., stop, .. } if stop == mark) {
            break;
        }
        let is_whole_row = loop {
            let (start, run) = (digits.position(), digits.run());
            let (value, stop) = if is_end(run.stop) && (1..=MAX_EXACT_DIGITS).contains(&run.len) {
                (T::from_digits(run.value, false, None), run.stop)
            } else if run.is_bare(b' ') {
                continue;
            } else if run.len == 0 && is_end(run.stop) {
                break mark == b' ' && values.len() > before && digits.ends_line(run.stop);
            } else {
                let is_negative = run.is_bare(b'-');
                let whole = if is_negative { digits.run() } else { run };
                let fraction = (whole.stop == b'.').then(|| digits.run());
                let (mut stop, places) = fraction.map_or((whole.stop, 0), |it| (it.stop, it.len));
                let is_simple = is_end(stop)
                    && whole.len > 0
                    && whole.len + places <= MAX_EXACT_DIGITS
                    && fraction.is_none_or(|it| it.len > 0);
                if is_simple {
                    let scale = POWERS_OF_TEN[places];
                    let units = whole.value * scale + fraction.map_or(0, |it| it.value);
                    (T::from_digits(units, is_negative, fraction.map(|_| scale)), stop)
                } else {
                    while !is_end(stop) {
                        stop = digits.run().stop;
                    }
                    (text[start..digits.position() - 1].trim_ascii_end().parse().ok(), stop)
                }
            };
            let Some(value) = value else {
                done.odd_field = &text[start..digits.position() - 1];
                break false;
            };
            push(values, value)?;
            if stop != mark {
                break digits.ends_line(stop);
            }
        };
        if !is_whole_row || cols.is_some_and(|cols| values.len() - before != cols) {
            values.truncate(before);
            break;
        }
        (done.bytes, done.rows) = (digits.position(), done.rows + 1);
    }
    Ok(done)
}
