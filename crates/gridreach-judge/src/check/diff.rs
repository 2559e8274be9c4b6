//! The expected and the actual output side by side. Lines are aligned, so that a missing one reads
//! as missing, and within a line only the values that differ are marked.

use crate::Lang;
use crate::output::lines;
use std::ops::Range;

/// The rows that are shown, and the characters of each. More would push the hint off the screen.
pub(super) const MAX_LINES: usize = 30;
pub(super) const MAX_CHARS: usize = 200;

/// A line that is cut keeps this many characters, which fit a terminal. [`LEAD_CHARS`] of them come
/// before the difference.
const CUT_CHARS: usize = 72;
const LEAD_CHARS: usize = 24;

/// Aligning takes quadratic time, so only this many items from the first difference on are aligned.
/// That is far more than are shown.
const MAX_ALIGNED: usize = 400;

/// A longer value that keeps its length, such as a row of digits, is compared by its characters.
const MAX_NUMBER_CHARS: usize = 20;

/// One line of each output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The expected line, and the actual one.
    pub sides: [Vec<Span>; 2],
    /// Whether the two differ.
    pub differs: bool,
}

/// A part of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// It may hold the solution's own words, and is not escaped.
    pub text: String,
    /// How to show it.
    pub mark: Mark,
}

/// What a [`Span`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Output on which both sides agree.
    Plain,
    /// Output that the other side lacks, or has differently.
    Wrong,
    /// No output, but a remark on it, such as that a line is missing.
    Aside,
}

/// The index of an item on each side that has it.
type Pair = [Option<usize>; 2];

/// Two outputs, aligned.
pub(super) struct Diff<'a> {
    outputs: [Vec<&'a str>; 2],
    pairs: Vec<Pair>,
}

impl<'a> Diff<'a> {
    pub fn new(expected: &'a str, actual: &'a str) -> Self {
        let outputs = [expected, actual].map(|output| lines(output).collect::<Vec<_>>());
        // Lines that start alike, as with the number of a case, belong together even if they differ.
        let likeness = |one: &str, other: &str| match one.split_once(' ') {
            _ if one == other => 2,
            Some((label, _)) => u32::from(other.split(' ').next() == Some(label)),
            None => 0,
        };
        Self { pairs: align(&outputs, likeness), outputs }
    }

    /// The first expected line that the actual output lacks or has differently.
    pub fn first_wrong_line(&self) -> Option<usize> {
        self.pairs.iter().filter(|pair| self.differs(pair)).find_map(|pair| pair[0])
    }

    pub fn has_extra_lines(&self) -> bool {
        self.pairs.iter().any(|pair| pair[0].is_none())
    }

    /// Only the row of this expected line.
    pub fn row_of(&self, line: usize, lang: Lang) -> Vec<Row> {
        let pairs = self.pairs.iter().filter(|pair| pair[0] == Some(line));
        pairs.map(|pair| self.row(pair, true, lang)).collect()
    }

    /// The rows round the first difference.
    pub fn rows(&self, lang: Lang) -> Vec<Row> {
        let first_wrong = self.pairs.iter().position(|pair| self.differs(pair)).unwrap_or(0);
        let start = first_wrong.saturating_sub(MAX_LINES / 2);
        let end = self.pairs.len().min(start + MAX_LINES);
        let gap = || Row { sides: [vec![aside("…")], vec![aside("…")]], differs: false };
        let shown = (start..end).map(|index| self.row(&self.pairs[index], index == 0, lang));
        let (above, below) = ((start > 0).then(gap), (end < self.pairs.len()).then(gap));
        above.into_iter().chain(shown).chain(below).collect()
    }

    fn lines(&self, pair: &Pair) -> [Option<&'a str>; 2] {
        [0, 1].map(|side| pair[side].map(|line| self.outputs[side][line]))
    }

    fn differs(&self, pair: &Pair) -> bool {
        let [expected, actual] = self.lines(pair);
        expected != actual
    }

    fn row(&self, pair: &Pair, is_first: bool, lang: Lang) -> Row {
        let whole = |line: &str| match line {
            "" => vec![aside(lang.pick("(empty line)", "(빈 줄)"))],
            _ => spans(line, std::slice::from_ref(&(0..line.len()))),
        };
        let absent = |side: usize| match (self.outputs[side].is_empty(), side) {
            (true, _) if is_first => vec![aside(lang.pick("(no output)", "(출력 없음)"))],
            (false, 1) => vec![aside(lang.pick("(missing)", "(빠진 줄)"))],
            _ => Vec::new(),
        };
        let sides = match self.lines(pair) {
            [Some(expected), Some(actual)] => {
                let [left, right] = wrong_parts([expected, actual]);
                [spans(expected, &left), spans(actual, &right)]
            }
            lines => [0, 1].map(|side| lines[side].map_or_else(|| absent(side), whole)),
        };
        Row { sides, differs: self.differs(pair) }
    }
}

fn aside(text: &str) -> Span {
    Span { text: text.into(), mark: Mark::Aside }
}

/// Pairs up the items of two sequences so that their likeness is greatest. Sequences of one length
/// are paired by position, since in an answer a value's place is its meaning.
fn align([left, right]: &[Vec<&str>; 2], likeness: fn(&str, &str) -> u32) -> Vec<Pair> {
    let same = left.iter().zip(right).take_while(|(one, other)| one == other).count();
    let most = if left.len() == right.len() { 0 } else { MAX_ALIGNED };
    let [rows, cols] = [left, right].map(|items| (items.len() - same).min(most));
    let gain = |row: usize, col: usize| likeness(left[same + row], right[same + col]);
    let mut best = vec![vec![0; cols + 1]; rows + 1];
    for (row, col) in (0..rows).rev().flat_map(|row| (0..cols).rev().map(move |col| (row, col))) {
        best[row][col] = (best[row + 1][col + 1] + gain(row, col))
            .max(best[row + 1][col])
            .max(best[row][col + 1]);
    }

    let mut pairs: Vec<_> = (0..same).map(|index| [Some(index); 2]).collect();
    let (mut row, mut col) = (0, 0);
    while same + row < left.len() || same + col < right.len() {
        let takes = match row < rows && col < cols {
            true if best[row][col] == best[row + 1][col + 1] + gain(row, col) => [true, true],
            true if best[row][col] == best[row + 1][col] => [true, false],
            true => [false, true],
            false => [same + row < left.len(), same + col < right.len()],
        };
        pairs.push([takes[0].then_some(same + row), takes[1].then_some(same + col)]);
        (row, col) = (row + usize::from(takes[0]), col + usize::from(takes[1]));
    }
    pairs
}

/// The bytes of each line that differ from the other.
fn wrong_parts(lines: [&str; 2]) -> [Vec<Range<usize>>; 2] {
    fn words(line: &str) -> Vec<&str> {
        line.split([' ', '\t', ',', '[', ']']).filter(|word| !word.is_empty()).collect()
    }
    fn characters(line: &str) -> Vec<&str> {
        line.split_inclusive(|_| true).collect()
    }
    let mut items = lines.map(words);
    let is_one_long_value =
        |words: &Vec<&str>| matches!(words[..], [word] if word.len() > MAX_NUMBER_CHARS);
    // With the same values, it is the blanks or the punctuation that differ.
    if items[0] == items[1] || items.iter().all(is_one_long_value) {
        items = lines.map(characters);
    }
    let mut parts = [Vec::new(), Vec::new()];
    for pair in align(&items, |one, other| u32::from(one == other)) {
        let paired = [0, 1].map(|side| pair[side].map(|index| items[side][index]));
        for side in (0..2).filter(|_| paired[0] != paired[1]) {
            parts[side].extend(paired[side].map(|item| {
                let start = item.as_ptr().addr() - lines[side].as_ptr().addr();
                start..start + item.len()
            }));
        }
    }
    parts
}

/// A line with these parts marked. A long one is cut round the first of them, or else to its end,
/// where the other line goes on.
fn spans(line: &str, wrong: &[Range<usize>]) -> Vec<Span> {
    let mut shown = 0..line.len();
    if line.chars().nth(MAX_CHARS).is_some() {
        let first = wrong.first().map_or(line.len(), |part| part.start);
        let start = line[..first].char_indices().nth_back(LEAD_CHARS).map_or(0, |(at, _)| at);
        let end =
            line[start..].char_indices().nth(CUT_CHARS).map_or(line.len(), |(at, _)| start + at);
        shown = start..end;
    }
    let mut spans: Vec<_> = (shown.start > 0).then(|| aside("…")).into_iter().collect();
    let mut push = |part: Range<usize>, mark| match (&line[part], spans.last_mut()) {
        ("", _) => {}
        (text, Some(last)) if last.mark == mark => last.text += text,
        (text, _) => spans.push(Span { text: text.into(), mark }),
    };
    let mut done = shown.start;
    for part in wrong.iter().take_while(|part| part.start < shown.end) {
        push(done..part.start, Mark::Plain);
        done = part.end.min(shown.end);
        push(part.start..done, Mark::Wrong);
    }
    push(done..shown.end, Mark::Plain);
    spans.extend((shown.end < line.len()).then(|| aside("…")));
    spans
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each row as `expected|actual`, with the wrong parts in angle brackets.
    fn shown(expected: &str, actual: &str) -> Vec<String> {
        let span = |span: &Span| match span.mark {
            Mark::Wrong => format!("<{}>", span.text),
            _ => span.text.clone(),
        };
        let row = |row: &Row| {
            row.sides.each_ref().map(|side| side.iter().map(span).collect::<String>()).join("|")
        };
        Diff::new(expected, actual).rows(Lang::En).iter().map(row).collect()
    }

    #[test]
    fn only_the_wrong_values_are_marked() {
        assert_eq!(shown("1 0 1\n0 0 1\n", "1 0 1\n0 1 1\n"), ["1 0 1|1 0 1", "0 <0> 1|0 <1> 1"]);
        assert_eq!(shown("1 2 3", "1 3"), ["1 <2> 3|1 3"]);
        assert_eq!(shown("1 2", "1  2"), ["1 2|1 < >2"]);
        assert_eq!(shown("[1,2]", "[1,3]"), ["[1,<2>]|[1,<3>]"]);
    }

    #[test]
    fn a_missing_or_extra_line_shifts_no_other() {
        let rows = shown("#1 5\n#2 6\n#3 7\n", "#2 9\n#3 7\n");
        assert_eq!(rows, ["<#1 5>|(missing)", "#2 <6>|#2 <9>", "#3 7|#3 7"]);
        assert_eq!(shown("3\n", "debug\n3\n"), ["|<debug>", "3|3"]);
        assert_eq!(shown("3\n4\n", ""), ["<3>|(no output)", "<4>|"]);
    }

    #[test]
    fn long_outputs_are_cut_round_their_first_difference() {
        let line = |middle| format!("{}{middle}{}", "가 ".repeat(5000), " 나".repeat(5000));
        let [row] = &shown(&line("1"), &line("2"))[..] else { panic!("one row is wanted") };
        assert!(
            row.contains("가 <1> 나") && row.contains("가 <2> 나") && row.chars().count() < 160,
            "{row}"
        );
        let rows = shown(&("0\n".repeat(9000) + "1\n"), &("0\n".repeat(9000) + "2\n"));
        assert!(rows[0] == "…|…" && rows.last().unwrap() == "<1>|<2>" && rows.len() <= MAX_LINES);
    }
}
