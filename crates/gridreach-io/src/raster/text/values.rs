//! From rows of text to numbers, on all threads. Plain rows are parsed straight from their bytes;
//! any other row goes through the table reader, which knows quotes, comments and local spellings.

use super::{first_line, ragged};
use crate::raster::store::Store;
use gridreach::Control;
use gridreach::internal::{map, push, reserve, with_capacity};
use gridreach_text::Result;
use gridreach_text::table::{Numbers, Row, Separator, Table, is_number};
use std::ops::Range;

/// A number of this many digits, and the power of ten that divides it, are exact in an `f64`. So
/// their quotient is rounded correctly.
const MAX_EXACT_DIGITS: usize = 15;
const POWERS_OF_TEN: [f64; MAX_EXACT_DIGITS + 1] =
    [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

/// Text between two reports of progress.
const BYTES_PER_STEP: usize = 1 << 22;

/// Numbers in the narrowest of three types that has held them all so far. NaN is a missing cell.
pub enum Values {
    Short(Vec<i16>),
    Whole(Vec<i64>),
    Real(Vec<f64>),
}

macro_rules! with_values {
    ($values:expr, $name:pat => $body:expr) => {
        match $values {
            Values::Short($name) => $body,
            Values::Whole($name) => $body,
            Values::Real($name) => $body,
        }
    };
}

fn converted<A: Copy, B>(from: &[A], convert: impl Fn(A) -> B) -> Result<Vec<B>> {
    let mut to = with_capacity(from.len())?;
    to.extend(from.iter().map(|&value| convert(value)));
    Ok(to)
}

impl Values {
    pub fn len(&self) -> usize {
        with_values!(self, values => values.len())
    }

    pub fn get(&self, index: usize) -> f64 {
        match self {
            Self::Short(values) => values[index].into(),
            Self::Whole(values) => values[index] as f64,
            Self::Real(values) => values[index],
        }
    }

    fn push_whole(&mut self, number: i64) -> Result<()> {
        match self {
            Self::Short(values) if number as i16 as i64 == number => push(values, number as i16)?,
            Self::Real(values) => push(values, number as f64)?,
            Self::Whole(values) => push(values, number)?,
            Self::Short(_) => push(self.wholes()?, number)?,
        }
        Ok(())
    }

    fn push_real(&mut self, number: f64) -> Result<()> {
        match self {
            Self::Real(values) => Ok(push(values, number)?),
            _ => Ok(push(self.reals()?, number)?),
        }
    }

    /// Takes a number as Rust spells it; false for anything else.
    fn push_text(&mut self, text: &str) -> Result<bool> {
        if let Ok(whole) = text.parse() {
            self.push_whole(whole)?;
        } else if let Ok(real) = text.parse() {
            self.push_real(real)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Only for values that are whole.
    #[cold]
    fn wholes(&mut self) -> Result<&mut Vec<i64>> {
        if let Self::Short(values) = self {
            *self = Self::Whole(converted(values, i64::from)?);
        }
        let Self::Whole(values) = self else { unreachable!("the values are whole") };
        Ok(values)
    }

    #[cold]
    pub fn reals(&mut self) -> Result<&mut Vec<f64>> {
        match self {
            Self::Short(values) => *self = Self::Real(converted(values, f64::from)?),
            Self::Whole(values) => *self = Self::Real(converted(values, |whole| whole as f64)?),
            Self::Real(_) => {}
        }
        let Self::Real(values) = self else { unreachable!("the values were just made real") };
        Ok(values)
    }

    fn append(&mut self, mut more: Self) -> Result<()> {
        fn extend<T: Copy>(values: &mut Vec<T>, more: &[T]) -> Result<()> {
            reserve(values, more.len())?;
            values.extend_from_slice(more);
            Ok(())
        }
        match (&mut *self, &more) {
            (Self::Short(values), Self::Short(more)) => extend(values, more),
            (Self::Real(_), _) | (_, Self::Real(_)) => extend(self.reals()?, more.reals()?),
            _ => extend(self.wholes()?, more.wholes()?),
        }
    }

    pub fn into_store(self) -> Store {
        with_values!(self, mut values => {
            values.shrink_to_fit();
            values.into()
        })
    }

    /// Takes the fields of a line, and says whether all were plain numbers.
    fn push_plain_line(&mut self, line: &str, separator: u8) -> Result<bool> {
        let whole = |digits: i64, is_negative: bool, decimals: Option<usize>| {
            decimals.is_none().then_some(if is_negative { -digits } else { digits })
        };
        let real = |digits: i64, is_negative: bool, decimals: Option<usize>| {
            let magnitude = digits as f64 / POWERS_OF_TEN[decimals.unwrap_or(0)];
            Some(if is_negative { -magnitude } else { magnitude })
        };
        let short =
            |digits, is_negative, decimals| whole(digits, is_negative, decimals)?.try_into().ok();
        let mut rest = line.trim_end_matches(' ');
        loop {
            let left = match self {
                Self::Short(values) => {
                    take_simple_fields(rest.as_bytes(), separator, values, short)
                }
                Self::Whole(values) => {
                    take_simple_fields(rest.as_bytes(), separator, values, whole)
                }
                Self::Real(values) => take_simple_fields(rest.as_bytes(), separator, values, real),
            }?;
            rest = rest[rest.len() - left.len()..].trim_start_matches(' ');
            // The last field of the line, a long one, or one that needs a wider type.
            let end = rest.bytes().position(|byte| byte == separator);
            let is_number = self.push_text(&rest[..end.unwrap_or(rest.len())])?;
            match end {
                Some(end) if is_number => rest = &rest[end + 1..],
                _ => return Ok(is_number),
            }
        }
    }

    fn push_field(&mut self, field: &str, numbers: Numbers) -> Result<()> {
        match word_value(field) {
            Some(value) if value.is_nan() => self.push_real(value),
            Some(value) => self.push_whole(value as i64),
            None => self.push_text(&numbers.plain(field)?).map(drop),
        }
    }
}

/// Takes fields such as `-12` and `3.25`, each with one `separator` after it, for as long as `convert`
/// accepts their digits, sign and decimals. Returns what is left of `bytes`.
#[inline(never)]
fn take_simple_fields<'b, T>(
    mut bytes: &'b [u8],
    separator: u8,
    values: &mut Vec<T>,
    convert: impl Fn(i64, bool, Option<usize>) -> Option<T>,
) -> Result<&'b [u8]> {
    reserve(values, bytes.len() / 2)?;
    let take_digits = |mut number: i64, mut rest: &'b [u8]| {
        while let [digit @ b'0'..=b'9', after @ ..] = rest {
            (number, rest) = (number.wrapping_mul(10).wrapping_add((digit - b'0').into()), after);
        }
        (number, rest)
    };
    values.extend(std::iter::from_fn(|| {
        let mut field = bytes;
        while let [b' ', after @ ..] = field {
            field = after;
        }
        let is_negative = *field.first()? == b'-';
        let unsigned = &field[usize::from(is_negative)..];
        let (mut digits, mut rest) = take_digits(0, unsigned);
        let (mut len, mut decimals) = (unsigned.len() - rest.len(), None);
        if let [b'.', fraction @ ..] = rest {
            (digits, rest) = take_digits(digits, fraction);
            decimals = Some(fraction.len() - rest.len());
            len += fraction.len() - rest.len();
        }
        let after =
            rest.strip_prefix(&[separator]).filter(|_| (1..=MAX_EXACT_DIGITS).contains(&len))?;
        let value = convert(digits, is_negative, decimals)?;
        bytes = after;
        Some(value)
    }));
    Ok(bytes)
}

/// The value of a field that is a cell but no number: a truth value, or NaN for a missing one.
fn word_value(field: &str) -> Option<f64> {
    const MISSING: [&str; 7] = ["", "NA", "N/A", "#N/A", "<NA>", "null", "None"];
    let is = |word: &str| field.eq_ignore_ascii_case(word);
    match () {
        () if MISSING.into_iter().any(is) => Some(f64::NAN),
        () if is("true") => Some(1.0),
        () if is("false") => Some(0.0),
        () => None,
    }
}

/// Whether `field` can be a cell of a grid of numbers.
pub fn is_cell(field: &str) -> bool {
    is_number(field) || word_value(field).is_some()
}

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
    /// For each row of separators alone, the number of rows above it.
    pub bare: Vec<usize>,
}

/// Reads the rest of `table`. Without `columns`, rows may have any length.
pub fn read_rows(table: &Table, columns: Option<Columns>, control: &Control) -> Result<Rows> {
    let numbers = Numbers::of(table);
    let parts = map(control, table.split(control), |part| {
        let mut rows = Rows::new();
        rows.read(part, numbers, columns, control).map(|()| rows)
    })?;
    let mut parts = parts.into_iter();
    let mut all = parts.next().unwrap_or_else(Rows::new);
    for part in parts {
        all.values.append(part.values)?;
        part.bare.iter().try_for_each(|above| push(&mut all.bare, all.count + above))?;
        all.cover(part.filled);
        all.count += part.count;
        all.blanks += part.blanks;
    }
    Ok(all)
}

impl Rows {
    fn new() -> Self {
        let (values, filled) = (Values::Short(Vec::new()), Range { start: usize::MAX, end: 0 });
        Self { values, count: 0, blanks: 0, filled, bare: Vec::new() }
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
        let (separator, total) = (table.separator(), table.rest().len());
        let may_be_plain = !numbers.has_decimal_commas() && separator != Separator::Bar;
        let (mut row, mut next_step) = (Row::default(), BYTES_PER_STEP);
        while !table.rest().is_empty() {
            let (line, after) = first_line(table.rest());
            if total - after.len() > next_step {
                control.step("reading", next_step, total)?;
                next_step += BYTES_PER_STEP;
            }
            if line.bytes().all(|byte| byte == separator.byte() || byte == b' ') {
                if !line.trim_matches(' ').is_empty() {
                    push(&mut self.bare, self.count)?;
                }
            } else if !(may_be_plain && self.take_plain(line, separator.byte(), columns)?) {
                if table.read(&mut row)? {
                    self.take(&row, numbers, columns).map_err(|error| error.at_line(row.line()))?;
                }
                continue;
            }
            table.pass(table.rest().len() - after.len(), 1);
        }
        Ok(())
    }

    fn take_plain(&mut self, line: &str, separator: u8, columns: Option<Columns>) -> Result<bool> {
        let cells = match columns {
            Some(Columns { first: 1.., .. }) => match line.split_once(char::from(separator)) {
                Some((index, cells)) if !index.is_empty() && is_number(index) => cells,
                _ => return Ok(false),
            },
            _ => line,
        };
        let before = self.values.len();
        let is_plain = self.values.push_plain_line(cells, separator)?;
        let len = self.values.len() - before;
        if !is_plain || columns.is_some_and(|columns| columns.first + len != columns.most) {
            with_values!(&mut self.values, values => values.truncate(before));
            return Ok(false);
        }
        self.cover(0..len);
        self.count += 1;
        Ok(true)
    }

    fn take(&mut self, row: &Row, numbers: Numbers, columns: Option<Columns>) -> Result<()> {
        let width = row.width();
        let Columns { first, least, most } =
            columns.unwrap_or(Columns { first: 0, least: 0, most: width });
        for column in first..most.min(width.max(row.fields().len())).max(first) {
            self.values.push_field(&row[column], numbers).map_err(|mut error| {
                let is_character = row[column].chars().count() == 1 || row.width() == 1;
                let help = match (columns, is_character) {
                    (None, _) => "a missing cell holds the nodata value",
                    (_, true) => super::characters::AS_CHARACTERS,
                    (_, false) => "a grid holds only numbers; a missing cell is blank, NA or nan",
                };
                error.help.get_or_insert(help.into());
                error
            })?;
        }
        if width > most || row.fields().len() < least {
            return Err(ragged(width.saturating_sub(first), least.saturating_sub(first)));
        }
        (row.fields().len()..most).try_for_each(|_| self.values.push_real(f64::NAN))?;
        self.blanks += (first..most).filter(|&column| row[column].is_empty()).count();
        if let Some(start) = (first..width).find(|&column| !row[column].is_empty()) {
            self.cover(start - first..width - first);
        }
        self.count += 1;
        Ok(())
    }
}
