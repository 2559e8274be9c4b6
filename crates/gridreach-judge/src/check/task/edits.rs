//! Ways to make any input simpler, knowing nothing of its format.
//!
//! Most formats put a count above what it counts: lines, the tokens of lines, their characters, or
//! whole cases. So each number in a likely place is tried as each kind of count, and is lowered by
//! as much as is dropped. Most of these guesses are wrong, and the validator weeds them out.

use crate::case::Edit;
use crate::kit::{edit, spans};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

/// How many numbers are tried as counts, places as the start of what one counts, and single lines
/// and tokens as something to simplify. Each more costs runs of the validator at every step.
const MAX_COUNTS: usize = 24;
const MAX_STARTS: usize = 4;
const MAX_SINGLES: usize = 100;

/// A line of counts has at most this many tokens.
const MAX_HEADER_TOKENS: usize = 6;

/// The tokens of each line.
struct Layout<'a>(Vec<Vec<&'a str>>);

/// A number that may count something below or after it.
#[derive(Clone, Copy)]
struct Count {
    line: usize,
    token: usize,
    value: usize,
}

/// One edit.
#[derive(Clone, Default)]
struct Change {
    dropped_lines: Vec<Range<usize>>,
    /// Drops these tokens from each of these lines.
    dropped_tokens: Option<(Range<usize>, Range<usize>)>,
    /// Drops these characters from each of these lines.
    dropped_characters: Option<(Range<usize>, Range<usize>)>,
    /// Replaces some tokens of one line.
    replaced: Option<(usize, Range<usize>, String)>,
    /// Replaces each number on these lines by its rank in a sorted list.
    ranked: Option<(Range<usize>, Vec<usize>)>,
}

/// Simpler inputs, the boldest first.
pub(super) fn simpler(text: &str) -> Vec<Edit<'_>> {
    let layout = Arc::new(Layout(text.lines().map(|line| line.split(' ').collect()).collect()));
    let counts = layout.counts();
    let mut changes = layout.fewer_cases();
    // Edits that drop much come first, whichever count they lower.
    let mut counted: Vec<_> = counts.iter().flat_map(|&count| layout.fewer_items(count)).collect();
    counted.sort_by_key(|(thousandths, _)| std::cmp::Reverse(*thousandths));
    changes.extend(counted.into_iter().map(|(_, change)| change));
    changes.extend(counts.iter().filter_map(|&count| layout.renumbered(count)));
    changes.extend(layout.uncounted_drops());
    changes.extend(layout.lower_numbers());
    let write = |change| {
        let layout = Arc::clone(&layout);
        edit(move || layout.write(&change))
    };
    changes.into_iter().map(write).collect()
}

impl Count {
    fn set_to(self, value: usize) -> Change {
        let replaced = Some((self.line, self.token..self.token + 1, value.to_string()));
        Change { replaced, ..Change::default() }
    }
}

impl Layout<'_> {
    /// The first line, and the others whose number of tokens differs from that of the line above.
    fn changes_of_shape(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&line| line == 0 || self.0[line].len() != self.0[line - 1].len())
    }

    fn counts(&self) -> Vec<Count> {
        let opening = 0..self.0.len().min(3);
        let lines: BTreeSet<_> = opening.chain(self.changes_of_shape().take(MAX_COUNTS)).collect();
        let in_line = |line: usize| {
            let tokens = &self.0[line];
            let looked_at = if tokens.len() <= MAX_HEADER_TOKENS { tokens.len() } else { 1 };
            (0..looked_at).filter_map(move |token| {
                let value = tokens[token].parse().ok().filter(|&value| value > 0)?;
                Some(Count { line, token, value })
            })
        };
        lines.into_iter().flat_map(in_line).take(MAX_COUNTS).collect()
    }

    /// Drops whole cases, supposing that the first line counts them and each starts like the second.
    fn fewer_cases(&self) -> Vec<Change> {
        let [first, second, ..] = &self.0[..] else { return Vec::new() };
        let ([_], Ok(value @ 2..)) = (&first[..], first[0].parse()) else { return Vec::new() };
        let (count, end) = (Count { line: 0, token: 0, value }, self.0.len());
        let mut starts: Vec<_> =
            (1..end).filter(|&line| self.0[line].len() == second.len()).collect();
        if starts.len() != value && (end - 1) % value == 0 {
            starts = (1..end).step_by((end - 1) / value).collect();
        }
        let without = |dropped_lines, left| Change { dropped_lines, ..count.set_to(left) };
        if starts.len() == value {
            starts.push(end);
            let drop = |cases: Range<usize>| {
                let lines = starts[cases.start]..starts[cases.end];
                without(vec![lines], value - cases.len())
            };
            return spans(value).into_iter().map(drop).collect();
        }
        // Some of these lines start no case, so try the first and the last case at every length.
        let inner = || starts[1..].iter().copied();
        let only_first = inner().take(MAX_SINGLES).map(|cut| (cut..end, 1));
        let all_but_first = inner().take(MAX_SINGLES).map(|cut| (1..cut, value - 1));
        only_first.chain(all_but_first).map(|(lines, left)| without(vec![lines], left)).collect()
    }

    /// The edits that lower `count`, each with the share of it that goes.
    fn fewer_items(&self, count: Count) -> Vec<(usize, Change)> {
        let Count { line, token, value } = count;
        let rows = self.counted_lines(count);
        let wide = self.runs_below(line, |tokens| tokens.len() == value);
        let packed = self.runs_below(line, |tokens| matches!(tokens, [one] if one.len() == value));
        let is_inline = self.0[line].len() > value.saturating_add(token);
        if rows.is_empty() && wide.is_empty() && packed.is_empty() && !is_inline {
            return Vec::new();
        }
        let mut changes = Vec::new();
        for span in spans(value) {
            let shifted = |by: usize| span.start + by..span.end + by;
            let lowered = count.set_to(value - span.len());
            let narrower = wide.iter().map(|lines| Change {
                dropped_tokens: Some((lines.clone(), span.clone())),
                ..lowered.clone()
            });
            let shorter = packed.iter().map(|lines| Change {
                dropped_characters: Some((lines.clone(), span.clone())),
                ..lowered.clone()
            });
            // A count may be that of both the rows and the columns, or of one of the two.
            let mut found: Vec<_> = narrower.chain(shorter).chain([lowered.clone()]).collect();
            let with_rows = |change: &Change| {
                let dropping =
                    |&start| Change { dropped_lines: vec![shifted(start)], ..change.clone() };
                rows.iter().map(dropping).collect::<Vec<_>>()
            };
            let square: Vec<_> = found.iter().flat_map(with_rows).collect();
            found.pop();
            found.extend(square);
            if is_inline {
                let tokens = shifted(self.0[line].len() - value);
                found.push(Change { dropped_tokens: Some((line..line + 1, tokens)), ..lowered });
            }
            changes.extend(found.into_iter().map(|change| (1000 * span.len() / value, change)));
        }
        changes
    }

    /// Where the lines that `count` counts may start.
    fn counted_lines(&self, count: Count) -> Vec<usize> {
        let below = count.line + 1;
        let at_the_end = self.0.len().saturating_sub(count.value);
        let new_shapes = self.changes_of_shape().filter(|&line| line > below).take(MAX_STARTS);
        let starts: BTreeSet<_> = [below, at_the_end].into_iter().chain(new_shapes).collect();
        starts.into_iter().filter(|start| (below..=at_the_end).contains(start)).collect()
    }

    /// The first few runs of lines below `line` that `fits` accepts.
    fn runs_below(&self, line: usize, fits: impl Fn(&[&str]) -> bool) -> Vec<Range<usize>> {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for index in (line + 1..self.0.len()).filter(|&index| fits(&self.0[index])) {
            match runs.last_mut() {
                Some(run) if run.end == index => run.end += 1,
                _ => runs.push(index..index + 1),
            }
        }
        runs.truncate(MAX_STARTS);
        runs
    }

    /// Supposing that `count` counts vertices, keeps only those that the lines below name.
    fn renumbered(&self, count: Count) -> Option<Change> {
        let below = count.line + 1..self.0.len();
        let numbers = self.0[below.clone()].iter().flatten().filter_map(|token| token.parse().ok());
        let named: BTreeSet<usize> = numbers.filter(|n| (1..=count.value).contains(n)).collect();
        (1..count.value).contains(&named.len()).then(|| {
            let lowered = count.set_to(named.len());
            Change { ranked: Some((below, named.into_iter().collect())), ..lowered }
        })
    }

    /// Drops items that have no count, because the end of the input or of a line or a marker ends them.
    fn uncounted_drops(&self) -> Vec<Change> {
        let drop_lines = |lines| Change { dropped_lines: vec![lines], ..Change::default() };
        let mut changes: Vec<_> = spans(self.0.len()).into_iter().map(drop_lines).collect();
        let shapes: Vec<_> = self.changes_of_shape().take(MAX_COUNTS).collect();
        for (index, &start) in shapes.iter().enumerate() {
            changes.extend(shapes[index + 1..].iter().take(3).map(|&end| drop_lines(start..end)));
        }
        for (line, tokens) in self.0.iter().enumerate().take(MAX_COUNTS) {
            let within = |span| Some((line..line + 1, span));
            let is_text = |token: &str| token.len() > 18 || token.parse::<i64>().is_err();
            match tokens[..] {
                [token] if is_text(token) => {
                    changes.extend(spans(token.len()).into_iter().map(|span| Change {
                        dropped_characters: within(span),
                        ..Change::default()
                    }))
                }
                [_, _, ..] if self.0.len() <= 3 => {
                    changes.extend(
                        spans(tokens.len()).into_iter().map(|span| Change {
                            dropped_tokens: within(span),
                            ..Change::default()
                        }),
                    );
                }
                _ => {}
            }
        }
        changes
    }

    /// Whole lines of numbers first, and then one number at a time.
    fn lower_numbers(&self) -> Vec<Change> {
        let replace = |line, tokens, number: i64| Change {
            replaced: Some((line, tokens, number.to_string())),
            ..Change::default()
        };
        let number = |token: &str| token.parse::<i64>().ok().filter(|n| n.to_string() == token);
        let mut changes = Vec::new();
        for (line, tokens) in self.0.iter().enumerate().take(MAX_SINGLES) {
            let numbers: Option<Vec<_>> = tokens.iter().map(|token| number(token)).collect();
            if numbers.is_some_and(|all| all.len() > 2 && all.iter().any(|&number| number > 1)) {
                changes.extend([0, 1].map(|low| replace(line, 0..tokens.len(), low)));
            }
        }
        let places = self.0.iter().enumerate().flat_map(|(line, tokens)| {
            let numbers = tokens.iter().map(|token| number(token)).enumerate();
            numbers
                .filter_map(move |(token, value)| Some((line, token, value.filter(|&n| n != 0)?)))
        });
        for (line, token, value) in places.take(MAX_SINGLES) {
            let nearer = [
                0,
                1,
                2,
                value / 100,
                value / 10,
                value / 2,
                value - value / 4,
                value - value / 16,
            ];
            let lower = nearer.into_iter().chain([value - value.signum()]);
            let mut lower: Vec<_> =
                lower.filter(|n| n.unsigned_abs() < value.unsigned_abs()).collect();
            lower.sort_by_key(|n| n.unsigned_abs());
            lower.dedup();
            changes.extend(lower.into_iter().map(|low| replace(line, token..token + 1, low)));
        }
        changes
    }

    fn write(&self, change: &Change) -> String {
        let mut text = String::new();
        for (line, tokens) in self.0.iter().enumerate() {
            if change.dropped_lines.iter().any(|lines| lines.contains(&line)) {
                continue;
            }
            let here = |part: &Option<(Range<usize>, Range<usize>)>| {
                part.clone().filter(|(lines, _)| lines.contains(&line)).map_or(0..0, |part| part.1)
            };
            let (dropped, cut) = (here(&change.dropped_tokens), here(&change.dropped_characters));
            let kept = tokens.iter().enumerate().filter(|(token, _)| !dropped.contains(token));
            for (position, (token, &word)) in kept.enumerate() {
                text.extend((position > 0).then_some(' '));
                let rank = change.ranked.as_ref().filter(|(lines, _)| lines.contains(&line));
                let rank = rank.and_then(|(_, all)| all.binary_search(&word.parse().ok()?).ok());
                match (&change.replaced, rank) {
                    (Some((at, tokens, new)), _) if *at == line && tokens.contains(&token) => {
                        text += new
                    }
                    (_, Some(rank)) => text += &(rank + 1).to_string(),
                    _ if cut.is_empty() => text += word,
                    _ => text.extend(
                        word.char_indices().filter(|(at, _)| !cut.contains(at)).map(|(_, c)| c),
                    ),
                }
            }
            text.push('\n');
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::simpler;

    #[test]
    fn counts_go_down_with_what_they_count() {
        let wanted = [
            ("3\n5 6 7\n", "2\n5 7\n"),
            ("3 5 6 7\n", "2 5 6\n"),
            ("2 3\nabc\ndef\n", "2 2\nac\ndf\n"),
            ("2 3\nabc\ndef\n", "1 3\ndef\n"),
            ("2\n1 2\n3 4\n", "1\n4\n"),
            ("9 2\n1 2\n7 9\n", "9 1\n7 9\n"),
            ("9 1\n7 9\n", "2 1\n1 2\n"),
            ("2 2\n8 8 8\n1 2\n2 1\n", "2 1\n8 8 8\n2 1\n"),
            ("2\n1\n4 4\n2\n5 5\n6 6\n", "1\n2\n5 5\n6 6\n"),
            ("2\n1 1\n4 4\n2 2\n5 5\n6 6\n", "1\n1 1\n4 4\n"),
            ("1 2\n3 4\n0 0\n", "3 4\n0 0\n"),
            ("미로abc\n", "미로\n"),
            ("-1000\n", "-500\n"),
        ];
        for (input, edited) in wanted {
            assert!(simpler(input).iter().any(|edit| edit() == edited), "{input:?} to {edited:?}");
        }
    }

    #[test]
    fn extreme_inputs_can_be_edited() {
        let numbers = format!("{} {}\n{}\n", usize::MAX, i64::MIN, i64::MAX);
        for input in ["", "\n\n", " \n", "5\n", "2\n\n", &numbers] {
            assert!(simpler(input).iter().all(|edit| edit().len() <= input.len()), "{input:?}");
        }
    }
}
