//! CSV output. Numbers go out as they are; users' text is quoted where it must be, and kept from
//! running as a formula when a spreadsheet opens the file.

use gridreach_text::Result;
use gridreach_text::table::needs_guard;
use std::fmt::Display;
use std::io::Write;

/// Writes rows field by field.
///
/// ```
/// let mut bytes = Vec::new();
/// let mut csv = gridreach_io::CsvWriter::new(&mut bytes);
/// csv.header(&["vertex", "component"])?;
/// csv.text("=1+1")?.integer(7)?.end_row()?;
/// assert_eq!(bytes, b"vertex,component\n'=1+1,7\n");
/// # Ok::<(), gridreach_text::Error>(())
/// ```
pub struct CsvWriter<'w> {
    sink: &'w mut dyn Write,
    row: Vec<u8>,
    verbatim: bool,
}

impl<'w> CsvWriter<'w> {
    /// A writer that guards against formulas.
    pub fn new(sink: &'w mut dyn Write) -> Self {
        Self { sink, row: Vec::new(), verbatim: false }
    }

    /// With `verbatim`, text that looks like a formula is written as it is.
    #[must_use]
    pub fn with_verbatim(self, verbatim: bool) -> Self {
        Self { verbatim, ..self }
    }

    /// A whole row of column names.
    pub fn header(&mut self, names: &[&str]) -> Result<()> {
        for name in names {
            self.text(name)?;
        }
        self.end_row()
    }

    /// A field of text, such as a name.
    pub fn text(&mut self, text: &str) -> Result<&mut Self> {
        let guard = if !self.verbatim && needs_guard(text) { "'" } else { "" };
        // Also what our own reader would take for a separator, padding, a comment or a tuple.
        let needs_quotes = text.contains([',', '"', '\n', '\r', '\t', ';', '|'])
            || text.starts_with(['#', '%', '(', '[', '{', '`'])
            || text.trim().len() != text.len();
        if needs_quotes {
            write!(self.row, "\"{guard}{}\",", text.replace('"', "\"\""))?;
        } else {
            write!(self.row, "{guard}{text},")?;
        }
        Ok(self)
    }

    /// A field that holds a whole number; faster than [`number`](Self::number).
    #[inline]
    pub fn integer(&mut self, number: impl itoa::Integer) -> Result<&mut Self> {
        self.row.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        self.row.push(b',');
        Ok(self)
    }

    /// A field that holds a float, in the shortest text that reads back as the same number.
    #[inline]
    pub fn real(&mut self, number: f64) -> Result<&mut Self> {
        self.row.extend_from_slice(ryu::Buffer::new().format(number).as_bytes());
        self.row.push(b',');
        Ok(self)
    }

    /// A field for each of `digits`, which are below 10.
    pub fn digits(&mut self, digits: &[u8]) -> &mut Self {
        self.row.extend(digits.iter().flat_map(|digit| [b'0' + digit, b',']));
        self
    }

    /// A field that holds any number, or nothing for `""`.
    pub fn number(&mut self, number: impl Display) -> Result<&mut Self> {
        write!(self.row, "{number},")?;
        Ok(self)
    }

    /// Ends the row and writes it.
    pub fn end_row(&mut self) -> Result<()> {
        self.row.pop();
        self.row.push(b'\n');
        self.sink.write_all(&self.row)?;
        self.row.clear();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(text: &str, verbatim: bool) -> String {
        let mut bytes = Vec::new();
        CsvWriter::new(&mut bytes).with_verbatim(verbatim).header(&[text]).unwrap();
        String::from_utf8(bytes).unwrap().trim_end_matches('\n').to_owned()
    }

    #[test]
    fn formulas_are_guarded_and_numbers_are_not() {
        for (text, field) in [
            ("=A1", "'=A1"),
            ("@home", "'@home"),
            ("-2+3", "'-2+3"),
            ("\t=A1", "\"'\t=A1\""),
            ("-2.5", "-2.5"),
            ("+7", "+7"),
            ("a,\"b\"", "\"a,\"\"b\"\"\""),
        ] {
            assert_eq!(written(text, false), field);
        }
        assert_eq!(written("=A1", true), "=A1");
    }
}
