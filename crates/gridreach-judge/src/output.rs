//! Outputs as a judge compares them.

/// The lines of an output, without blanks at their ends or at its end.
pub(crate) fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

pub(crate) fn is_same(one: &str, other: &str) -> bool {
    lines(one).eq(lines(other))
}
