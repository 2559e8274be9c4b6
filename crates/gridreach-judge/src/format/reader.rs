//! Judge inputs, line by line. One description of a format serves two purposes: the forgiving mode
//! takes whatever has only one meaning, and the strict mode holds an input to the judge's layout,
//! limits and promises.

use super::cells::Cells;
use crate::kit::Table;
use gridreach::internal::{push, reserve};
use gridreach_text::{Error, Result, escape};

/// How much a reader lets pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Forgiving,
    Strict,
}

pub(crate) struct Reader<'a> {
    mode: Mode,
    rest: &'a str,
    /// The number of the line last taken, from 1.
    line: usize,
    /// The line of each row of the last table.
    row_lines: Vec<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, mode: Mode) -> Self {
        // Ctrl-Z is how typed input ends on Windows.
        let rest = text.trim_start_matches('\u{feff}').trim_end_matches(is_blank_or_end_mark);
        Self { mode, rest, line: 0, row_lines: Vec::new() }
    }

    pub fn is_strict(&self) -> bool {
        self.mode == Mode::Strict
    }

    /// An error on the line last read.
    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(cause).at_line(self.line)
    }

    /// An error on a row of the last table.
    pub fn error_in_row(&self, row: usize, cause: impl std::fmt::Display) -> Error {
        Error::new(cause).at_line(self.row_lines.get(row).copied().unwrap_or(self.line))
    }

    /// Fills `values` from a line of exactly so many whole numbers, which `what` names.
    pub fn numbers(&mut self, values: &mut [i64], what: &dyn Fn() -> String) -> Result<()> {
        self.each_number(values.len(), what, |index, value| values[index] = value)
    }

    /// The same, for a count that may be far more than the line holds. A count of 0 reads no line.
    pub fn line_of(&mut self, count: usize, what: &dyn Fn() -> String) -> Result<Vec<i64>> {
        let mut values = Vec::new();
        if count > 0 {
            self.each_number(count, what, |_, value| values.push(value))?;
        }
        Ok(values)
    }

    fn each_number(
        &mut self,
        count: usize,
        what: &dyn Fn() -> String,
        mut take: impl FnMut(usize, i64),
    ) -> Result<()> {
        let mut found = 0;
        for word in words(self.expect_line(what)?) {
            let value = self.number(word, what)?;
            if found < count {
                take(found, value);
            }
            found += 1;
        }
        if found != count {
            let (what, wanted) = (what(), counted(count, "number"));
            return Err(self.error(format!("expected {wanted} for {what}, but found {found}")));
        }
        Ok(())
    }

    /// `rows` lines of `cols` values each.
    pub fn table(&mut self, rows: usize, cols: usize, cells: &Cells) -> Result<Table> {
        let mut values = Vec::new();
        self.row_lines.clear();
        for row in 0..rows {
            let line = self.expect_line(&|| format!("row {} of {rows}", row + 1))?;
            push(&mut self.row_lines, self.line)?;
            // Reserved by the line's length, since a short file can claim any `cols`.
            reserve(&mut values, line.len().min(cols))?;
            let found = self.row(line, cols, cells, &mut values)?;
            if found != cols {
                let wanted = counted(cols, "value");
                let error =
                    self.error(format!("expected {wanted} in row {}, but found {found}", row + 1));
                return Err(if row == 0 && found == rows && self.lines_left() + 1 == cols {
                    swapped(error)
                } else {
                    error
                });
            }
        }
        Ok(Table { rows, cols, cells: values })
    }

    /// A table of `side` rows and columns. The forgiving mode takes the side from the first row.
    pub fn square(&mut self, side: usize, cells: &Cells) -> Result<Table> {
        let mut ahead = self.ahead();
        let side = match ahead.next_line()? {
            Some(line) if !self.is_strict() => ahead.row(line, 0, cells, &mut Vec::new())?,
            _ => side,
        };
        self.table(side, side, cells)
    }

    /// A forgiving copy, to look at what is coming.
    pub fn ahead(&self) -> Self {
        Self { mode: Mode::Forgiving, row_lines: Vec::new(), ..*self }
    }

    /// How many lines are left that are not blank.
    pub fn lines_left(&self) -> usize {
        let mut ahead = self.ahead();
        std::iter::from_fn(|| ahead.next_line().ok()?).count()
    }

    pub fn is_at_end(&self) -> bool {
        matches!(self.ahead().next_line(), Ok(None))
    }

    /// Takes the next line if it is `0 0`.
    pub fn take_zeros(&mut self) -> Result<bool> {
        let is_zeros = self.ahead().next_line()?.is_some_and(|line| words(line).eq(["0", "0"]));
        Ok(is_zeros && self.next_line()?.is_some())
    }

    /// All that is left, and the number of its first line, on which later errors are.
    pub fn take_rest(&mut self) -> (&'a str, usize) {
        self.line += 1;
        (std::mem::take(&mut self.rest), self.line)
    }

    /// Makes sure that nothing follows.
    pub fn expect_end(&self) -> Result<()> {
        let mut ahead = self.ahead();
        match ahead.next_line()? {
            None => Ok(()),
            Some(line) => Err(ahead
                .error(format!("expected the end of the input, but found {}", escape::quoted(line)))
                .with_help("check the counts, and give one input at a time")),
        }
    }

    /// Appends at most `cols` values, and returns how many the line has.
    fn row(&self, line: &str, cols: usize, cells: &Cells, values: &mut Vec<i32>) -> Result<usize> {
        if let Cells::Letters(letters) = cells {
            return self.row_of_letters(line, cols, letters, values);
        }
        let is_one_word = words(line).nth(1).is_none();
        let (allowed, packed) = match (cells, self.mode) {
            (Cells::Packed(_), Mode::Strict) if !is_one_word => {
                return Err(self.error("the digits of a row must have nothing between them"));
            }
            (Cells::Spaced(_), Mode::Strict)
                if is_one_word && cols > 1 && line.len() >= cols.max(3) =>
            {
                return Err(self.error("the values of a row must have a space between them"));
            }
            (Cells::Spaced(limits) | Cells::Measures(limits), Mode::Strict) => {
                (limits.clone(), false)
            }
            (Cells::Packed(digits) | Cells::Spaced(digits), _) => (digits.clone(), is_one_word),
            (Cells::Measures(limits), Mode::Forgiving) => (*limits.start()..=i32::MAX, false),
            (Cells::Letters(_), _) => (cells.values(), true),
        };
        let what = || cells.in_words(&allowed);
        let mut found = 0;
        let mut take = |word: &str| {
            found += 1;
            match i32::try_from(self.number(word, &what)?) {
                Ok(value) if allowed.contains(&value) => {
                    values.extend((found <= cols).then_some(value));
                    Ok(())
                }
                _ => Err(self.error(format!("value {found} is {word}, but must be {}", what()))),
            }
        };
        if packed {
            let digits = words(line).flat_map(|word| word.split_inclusive(|c| c != '-'));
            digits.into_iter().try_for_each(&mut take)?;
        } else {
            words(line).try_for_each(&mut take)?;
        }
        Ok(found)
    }

    fn row_of_letters(
        &self,
        line: &str,
        cols: usize,
        letters: &str,
        values: &mut Vec<i32>,
    ) -> Result<usize> {
        let mut found = 0;
        for letter in line.chars().filter(|&letter| self.is_strict() || !is_separator(letter)) {
            found += 1;
            let folded = if self.is_strict() { letter } else { letter.to_ascii_uppercase() };
            let Some(value) = letters.chars().position(|known| known == folded) else {
                let letter = escape::quoted(&letter.to_string());
                return Err(self.error(format!(
                    "character {found} is {letter}, but must be one of {letters}"
                )));
            };
            values.extend((found <= cols).then_some(value as i32));
        }
        Ok(found)
    }

    fn number(&self, word: &str, what: &dyn Fn() -> String) -> Result<i64> {
        if let &[digit @ b'0'..=b'9'] = word.as_bytes() {
            return Ok(i64::from(digit - b'0'));
        }
        let is_plain = || !matches!(word.as_bytes(), [b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..]);
        match word.parse() {
            Ok(value) if !self.is_strict() || is_plain() => Ok(value),
            _ => {
                Err(self.error(format!("expected {}, but found {}", what(), escape::quoted(word))))
            }
        }
    }

    fn expect_line(&mut self, what: &dyn Fn() -> String) -> Result<&'a str> {
        self.next_line()?.ok_or_else(|| {
            Error::new(format!("expected {}, but the input has ended", what()))
                .at_line(self.line + 1)
                .with_help("check the counts, and that the input was copied whole")
        })
    }

    /// The next line that is not blank.
    fn next_line(&mut self) -> Result<Option<&'a str>> {
        while !self.rest.is_empty() {
            let end = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes());
            let (line, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.line += 1;
            self.rest = match rest.strip_prefix("\r\n") {
                Some(rest) => rest,
                None if self.is_strict() && rest.starts_with('\r') => {
                    return Err(self.error("a line must end in LF or CRLF, not in CR alone"));
                }
                None => rest.get(1..).unwrap_or_default(),
            };
            let line = line.trim_end();
            if self.is_strict() {
                self.expect_plain_layout(line)?;
            }
            if words(line).next().is_some() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    fn expect_plain_layout(&self, line: &str) -> Result<()> {
        let cause = if line.is_empty() {
            "a blank line is not allowed"
        } else if line.starts_with(' ') {
            "a line must not start with a space"
        } else if line.contains("  ") || line.contains(|c| c != ' ' && is_separator(c)) {
            "numbers must be separated by one space and nothing else"
        } else {
            return Ok(());
        };
        Err(self.error(cause))
    }
}

/// Adds the hint that two sizes look swapped.
pub(crate) fn swapped(error: Error) -> Error {
    error.with_help("the two sizes on the first line look swapped")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn is_blank_or_end_mark(c: char) -> bool {
    c.is_whitespace() || c == '\x1a'
}

/// Spaces of every kind, and what a spreadsheet puts between and around its cells.
fn is_separator(c: char) -> bool {
    !c.is_ascii_digit() && (c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\u{200b}'))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}
