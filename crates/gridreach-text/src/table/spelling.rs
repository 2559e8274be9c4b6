//! Recognises what a single field holds: a number, a missing value, a truth value or a formula.

/// What pandas, R, databases and spreadsheets in several languages write for a missing value.
const MISSING: [&str; 10] =
    ["", "NA", "N/A", "<NA>", "null", "None", "#N/A", "#NV", "#N/D", "#N/B"];

/// Longer fields are not examined as spreadsheet errors or localised numbers, which keeps long text
/// cheap.
const MAX_WORD_BYTES: usize = 128;

/// The longest name in brackets. The bound keeps a line of unclosed brackets from taking quadratic
/// time.
const MAX_GROUP_BYTES: usize = 256;

/// Whether `field` is a number under either decimal mark. `nan` and `inf` are numbers.
pub fn is_number(field: &str) -> bool {
    is_plain(field)
        || field.len() <= MAX_WORD_BYTES
            && field.contains(char::is_numeric)
            && ['.', ','].iter().any(|&mark| respell(field, mark).is_some())
}

/// The value of a word that stands for a number: 1 or 0 for a truth value, NaN for a missing one.
pub fn word_value(field: &str) -> Option<f64> {
    let is = |word: &str| field.eq_ignore_ascii_case(word);
    match () {
        () if MISSING.into_iter().any(is) => Some(f64::NAN),
        () if is("true") => Some(1.0),
        () if is("false") => Some(0.0),
        () => None,
    }
}

/// Whether `field` can stand in a column of numbers.
pub fn is_cell(field: &str) -> bool {
    is_number(field) || word_value(field).is_some()
}

/// Whether `text` needs a `'` in front in a CSV, so that a spreadsheet does not run it as a
/// formula. Reading removes one `'`, so a formula that already starts with one gets another.
pub fn needs_guard(text: &str) -> bool {
    // Spreadsheets look past leading white space. To them `-inf` is a formula, not a number.
    let text = text.trim_start_matches('\'');
    text.trim_start().starts_with(['=', '+', '-', '@'])
        && !text.parse::<f64>().is_ok_and(f64::is_finite)
}

/// Whether `line` starts with a spreadsheet's error, such as `#N/A`, `#DIV/0!` or `#WERT!`.
pub(super) fn starts_with_cell_error(line: &str) -> bool {
    let line = &line[..line.floor_char_boundary(MAX_WORD_BYTES)];
    let field = line.split([' ', '\t', ',', ';', '|']).next().unwrap_or(line);
    let is_shouted = field.len() > 3 && !field.contains(char::is_lowercase);
    // A number that is too wide for its column is saved as `####`.
    let is_too_wide = field.len() > 2
        && matches!(line.trim_start_matches('#').as_bytes(), [b',' | b';', b'0'..=b'9', ..]);
    word_value(field).is_some() || is_too_wide || is_shouted && field.ends_with(['!', '?'])
}

/// The length of the `(…)`, `[…]` or `{…}` that `text` starts with. NetworkX writes tuples and attributes
/// so, with separators inside and no quotes.
pub(super) fn group_len(text: &[u8]) -> Option<usize> {
    let mut depth = 0;
    let line = text.iter().take(MAX_GROUP_BYTES).take_while(|byte| !matches!(byte, b'\n' | b'\r'));
    for (len, byte) in (1..).zip(line) {
        depth += i32::from(matches!(byte, b'(' | b'{' | b'['))
            - i32::from(matches!(byte, b')' | b'}' | b']'));
        if depth <= 0 {
            return (len > 1).then_some(len);
        }
    }
    None
}

/// Trims white space, the NUL padding of fixed-width exports, and the byte-order marks that
/// concatenated files contain.
pub(super) fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] | [b'!'..=b'~'] => text,
        _ => text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{feff}')),
    }
}

pub(super) fn is_plain(field: &str) -> bool {
    let is_whole = !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    is_whole || field.parse::<f64>().is_ok()
}

/// The plain spelling of `field`, if it is a number when `decimal_mark` is the decimal mark.
pub(super) fn respell(field: &str, decimal_mark: char) -> Option<String> {
    let narrow = |c: char| match c {
        '\u{2212}' => '-',
        '\u{ff0b}'..='\u{ff19}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    };
    let text: String = field.chars().map(narrow).collect();
    let (sign, unsigned) = text.split_at(usize::from(text.starts_with(['-', '+'])));
    let (whole, fraction) = match unsigned.split_once(decimal_mark) {
        Some((whole, fraction)) => (whole, Some(fraction)),
        None => (unsigned, None),
    };
    if decimal_mark == ',' && (whole.is_empty() || fraction == Some("")) {
        return None;
    }
    let mut groups = whole.split(['.', ',', '\'', '\u{a0}', '\u{202f}', '\u{2009}']);
    let first = groups.next()?;
    let mut plain = format!("{sign}{first}");
    for group in groups {
        let is_thousand = group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
        if !is_thousand || !(1..=3).contains(&first.len()) || first.starts_with('0') {
            return None;
        }
        plain += group;
    }
    if let Some(fraction) = fraction {
        plain = format!("{plain}.{fraction}");
    }
    is_plain(&plain).then_some(plain)
}
