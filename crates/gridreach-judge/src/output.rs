//! Outputs as a judge compares them.

/// The lines of an output, without blanks at their ends or at its end.
pub(crate) fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

pub(crate) fn is_same(one: &str, other: &str) -> bool {
    lines(one).eq(lines(other))
}

/// Whether two outputs agree when a line break counts as a space, as it does on testcase.ac.
pub(crate) fn is_same_when_joined(one: &str, other: &str) -> bool {
    fn joined(output: &str) -> impl Iterator<Item = u8> {
        lines(output).flat_map(|line| line.bytes().chain([b' ']))
    }
    is_same(one, other) || joined(one).eq(joined(other))
}
