//! The separator of a table's fields, and how it is detected from the first lines.

use super::spelling::{group_len, is_number, trim};

/// The lines that vote on the separator: enough for the data to outnumber any titles and headers.
const SAMPLE_LINES: usize = 80;

/// Only this much of each line is examined, which keeps very long lines cheap.
const SAMPLE_CHARS: usize = 1024;

/// What divides the fields of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Any run of white space, tabs included.
    Spaces,
    /// One tab.
    Tab,
    /// `,`
    Comma,
    /// `;`
    Semicolon,
    /// `|`, also as in a Markdown table.
    Bar,
}

impl Separator {
    /// The candidates, in rising order of preference on a tie. The comma comes first because it is
    /// the likeliest to be part of a field.
    const MARKS: [Self; 4] = [Self::Comma, Self::Bar, Self::Semicolon, Self::Tab];

    /// The character itself.
    pub fn byte(self) -> u8 {
        match self {
            Self::Spaces => b' ',
            Self::Tab => b'\t',
            Self::Comma => b',',
            Self::Semicolon => b';',
            Self::Bar => b'|',
        }
    }

    /// Its name in the plural, for messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Spaces => "spaces",
            Self::Tab => "tabs",
            Self::Comma => "commas",
            Self::Semicolon => "semicolons",
            Self::Bar => "bars",
        }
    }

    /// The separator that a first line such as `sep=;` names.
    pub(super) fn declared_by(line: &str) -> Option<Self> {
        let (key, mark) = line.trim_matches('"').split_at_checked(4)?;
        let mut all = Self::MARKS.into_iter().chain([Self::Spaces]);
        all.find(|it| {
            key.eq_ignore_ascii_case("sep=") && mark.as_bytes().first() == Some(&it.byte())
        })
    }

    /// The mark that divides most of the first lines, or else spaces.
    pub(super) fn sniff<'t>(lines: impl Iterator<Item = &'t str>) -> Self {
        let lines: Vec<String> = lines.take(SAMPLE_LINES).map(outline).collect();
        let votes = |mark: Self| lines.iter().filter(|line| mark.divides(line)).count();
        let best = Self::MARKS.into_iter().max_by_key(|&mark| votes(mark)).unwrap_or(Self::Comma);
        let Some(first) = lines.iter().position(|line| best.divides(line)) else {
            // Rows with one filled field each still have all their tabs.
            let tabs = |line: &String| line.matches('\t').count();
            let is_sparse = |line| {
                tabs(line) > 0 && tabs(line) == tabs(&lines[0]) && !trim(line).contains([' ', '\t'])
            };
            return if lines.len() > 1 && lines.iter().all(is_sparse) {
                Self::Tab
            } else {
                Self::Spaces
            };
        };
        let (above, below) = lines.split_at(first);
        let is_titled = !above.iter().any(|line| starts_with_numbers(line, 1));
        let accepted = if best == Self::Tab {
            // `Spaces` also splits at tabs, so it is the better choice where the two are mixed.
            !above.iter().any(|line| starts_with_numbers(line, 2))
                && below.iter().all(|line| best.divides(line) || !trim(line).contains(' '))
        } else {
            2 * votes(best) >= lines.len() || is_titled && votes(best) == below.len()
        };
        if accepted { best } else { Self::Spaces }
    }

    fn divides(self, line: &str) -> bool {
        match self {
            Self::Tab => trim(line).split_once('\t').is_some_and(|(first, _)| {
                !first.ends_with([',', ';']) && !starts_with_numbers(first, 2)
            }),
            Self::Comma if has_only_decimal_commas(line) => false,
            Self::Bar if has_barred_names(line) => false,
            _ => {
                let first = line.split_once(char::from(self.byte()));
                first.is_some_and(|(first, _)| !holds_three_fields(first))
            }
        }
    }

    /// The separator for one line. In a tab-separated file of numbers, a row may have been typed in
    /// by hand with spaces.
    #[inline]
    pub(super) fn for_line(self, line: &str) -> Self {
        let is_number_part = |byte: u8| byte.is_ascii_digit() || b" \t.+-e".contains(&byte);
        let is_typed = self == Self::Tab
            && line.contains(' ')
            && line.bytes().all(is_number_part)
            && line.trim_end().split('\t').all(|field| !field.trim().is_empty())
            && line.split_ascii_whitespace().all(is_number);
        if is_typed { Self::Spaces } else { self }
    }

    /// A line without the bars round a row of a Markdown table.
    pub(super) fn without_frame(self, line: &str) -> &str {
        let framed = || trim(line).strip_prefix('|')?.strip_suffix('|');
        if self == Self::Bar { framed().unwrap_or(line) } else { line }
    }

    /// `rest` from the first character of its first field on.
    pub(super) fn skip_padding(self, rest: &str) -> &str {
        match self {
            Self::Spaces => rest.trim_start(),
            Self::Tab => rest.trim_start_matches(' '),
            _ => rest.trim_start_matches([' ', '\t']),
        }
    }

    /// The first field of `rest`, and what follows from its separator on.
    pub(super) fn cut(self, rest: &str) -> (&str, &str) {
        let rest = self.skip_padding(rest);
        let group = group_len(rest.as_bytes()).unwrap_or(0);
        rest.split_at(group + self.cut_here(&rest[group..]).0.len())
    }

    /// How many fields `rest` has, which holds no quote: in all, and up to the last filled one.
    pub(super) fn count(self, rest: &str) -> [usize; 2] {
        if self == Self::Spaces {
            return [rest.split_ascii_whitespace().count(); 2];
        }
        let fields = |text: &str| 1 + memchr::memchr_iter(self.byte(), text.as_bytes()).count();
        let filled = rest.trim_end_matches([char::from(self.byte()), ' ']);
        [fields(rest), if filled.is_empty() { 0 } else { fields(filled) }]
    }

    /// As [`cut`](Self::cut), where the field has begun already.
    pub(super) fn cut_here(self, rest: &str) -> (&str, &str) {
        let end = match self {
            Self::Spaces => rest.find(char::is_whitespace),
            _ => rest.bytes().position(|byte| byte == self.byte()),
        };
        rest.split_at(end.unwrap_or(rest.len()))
    }

    /// What follows the separator that `rest` starts with, unless the row ends here.
    pub(super) fn after(self, rest: &str) -> Option<&str> {
        match self {
            Self::Spaces => Some(rest.trim_start()).filter(|rest| !rest.is_empty()),
            _ => rest.get(1..),
        }
    }
}

/// The start of a line with its quoted text and bracketed groups removed, since separators inside
/// those do not count.
fn outline(line: &str) -> String {
    let (mut is_quoted, mut previous) = (false, ' ');
    let unquoted = line.chars().take(SAMPLE_CHARS).filter(|&c| {
        is_quoted ^= c == '"' && (is_quoted || !previous.is_alphanumeric());
        previous = c;
        !is_quoted
    });
    let mut outline: String = unquoted.collect();
    outline.truncate(outline.find(" {").unwrap_or(outline.len()));
    while let Some(open) = outline.find(['(', '['])
        && let Some(len) = group_len(&outline.as_bytes()[open..])
    {
        outline.replace_range(open..open + len, "_");
    }
    outline
}

fn starts_with_numbers(line: &str, count: usize) -> bool {
    line.split_ascii_whitespace().take(count).filter(|word| is_number(word)).count() == count
}

/// Whether `text` already splits into three fields, like `1 2 a` or `a,b,c`. A mark that follows it
/// is then part of a later column, and not the separator.
fn holds_three_fields(text: &str) -> bool {
    let mut later = text.split_ascii_whitespace().skip(2);
    let has_third_word =
        later.next().is_some_and(|word| word == "#" || !is_number(word) && later.next().is_none());
    starts_with_numbers(text, 2) && has_third_word
        || text.matches(',').count() > 1 && !text.contains(", ") && !is_number(text.trim())
}

/// Whether the line is like `sp|P1,sp|P2`.
fn has_barred_names(line: &str) -> bool {
    let mut bars = line.split(',').map(|field| field.matches('|').count());
    let is_decimal = |field: &str| field.contains(',') && is_number(field.trim());
    bars.next() == bars.next() && !line.contains(", ") && !line.split('|').any(is_decimal)
}

/// Whether the line is like `1,5 2,5` or `a b 0,5`.
fn has_only_decimal_commas(line: &str) -> bool {
    let words = || line.split_ascii_whitespace();
    (starts_with_numbers(line, 2) || words().count() > 2)
        && words().all(|word| !word.contains(',') || is_number(word))
}
