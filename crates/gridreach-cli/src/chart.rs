//! A bar chart in the terminal: a count that changes in steps along an axis.

use std::fmt::Write;

const COLUMNS: usize = 64;
const LINES: usize = 6;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The highest count within each column of the chart. `changes` are ascending, and lie from `low`
/// to `high`. The first column shows `before`, the count ahead of the first change.
fn columns(
    before: usize,
    changes: impl Iterator<Item = (f64, usize)>,
    low: f64,
    high: f64,
) -> Vec<usize> {
    let (mut changes, mut count) = (changes.peekable(), before);
    let edge = |column: usize| {
        let share = column as f64 / (COLUMNS - 1) as f64;
        low * (1.0 - share) + high * share
    };
    let highest_from = |column: usize| {
        while let Some((_, next)) = changes.next_if(|&(at, _)| at <= edge(column)) {
            count = next;
        }
        let mut highest = count;
        while let Some((_, next)) = changes.next_if(|&(at, _)| at < edge(column + 1)) {
            (count, highest) = (next, highest.max(next));
        }
        highest
    };
    std::iter::once(before).chain((0..COLUMNS - 1).map(highest_from)).collect()
}

/// Draws the chart. Each end of the axis is given as a position and the text to print under it.
pub fn steps(
    before: usize,
    changes: impl Iterator<Item = (f64, usize)>,
    [(low, left), (high, right)]: [(f64, String); 2],
    caption: &str,
) -> String {
    let columns = columns(before, changes, low, high);
    let peak = columns.iter().copied().max().unwrap_or(0).max(1);
    let (blue, margin) = (anstyle::AnsiColor::Blue.on_default(), peak.to_string().len());
    let mut chart = String::new();
    for line in (0..LINES).rev() {
        let eighths =
            |count: &usize| (count * LINES * 8).div_ceil(peak).saturating_sub(line * 8).min(8);
        let bars: String = columns.iter().map(|count| EIGHTHS[eighths(count)]).collect();
        let axis =
            if line + 1 == LINES { format!("{peak} ┤") } else { format!("{:margin$} │", "") };
        let _ = writeln!(chart, "  {axis}{blue}{}{blue:#}", bars.trim_end());
    }
    let room = (COLUMNS - 1).saturating_sub(left.len() + right.len());
    let _ = writeln!(chart, "  {:>margin$} └{}", 0, "─".repeat(COLUMNS));
    let _ = writeln!(chart, "  {:margin$}   {left}{caption:^room$}{right}", "");
    chart
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_peak_is_kept_and_a_count_holds_until_it_changes() {
        let changes = [(0.0, 2), (10.2, 9), (10.3, 3), (63.0, 0)];
        let expected = [vec![1], vec![2; 10], vec![9], vec![3; 52]].concat();
        assert_eq!(columns(1, changes.into_iter(), 0.0, 63.0), expected);
    }
}
