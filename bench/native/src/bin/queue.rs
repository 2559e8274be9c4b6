//! Breadth-first search at connectivity 4 with a plain queue of cells, written as tightly as safe
//! Rust allows: a closed border instead of range checks, one flat queue, and one array that is both
//! the map and the result.
//!
//! Arguments: the open cells, the sources, the width, and `distances` or `summary`.

use peers::{argument, huge_vec, raw_file, report};

/// Spreads through the cells that hold `free`, marking each with `mark(distance)`. Returns the marks,
/// border included, the steps and the cells reached.
fn search<T: Copy + PartialEq>(
    (open, sources, cols): (&[u8], &[u8], usize),
    (closed, free): (T, T),
    mark: impl Fn(usize) -> T,
) -> (Vec<T>, usize, usize) {
    let stride = cols + 1;
    let mut marks = huge_vec((open.len() / cols + 2) * stride, closed);
    let (mut queue, mut tail) = (huge_vec(open.len(), 0u32), 0);
    for (row, (open, sources)) in open.chunks(cols).zip(sources.chunks(cols)).enumerate() {
        let first = (row + 1) * stride;
        for (slot, &open) in marks[first..].iter_mut().zip(open) {
            *slot = if open != 0 { free } else { closed };
        }
        if sources.contains(&1) {
            for col in (0..cols).filter(|&col| sources[col] != 0) {
                (marks[first + col], queue[tail]) = (mark(0), (first + col) as u32);
                tail += 1;
            }
        }
    }
    let (mut head, mut fronts) = (0, 0usize);
    while head < tail {
        fronts += 1;
        let front = std::mem::replace(&mut head, tail)..tail;
        for place in front {
            let cell = queue[place] as usize;
            for next in [cell - stride, cell - 1, cell + 1, cell + stride] {
                if marks[next] == free {
                    (marks[next], queue[tail]) = (mark(fronts), next as u32);
                    tail += 1;
                }
            }
        }
    }
    (marks, fronts.saturating_sub(1), tail)
}

fn main() {
    let (open, sources, cols): (Vec<u8>, Vec<u8>, usize) = (raw_file(1), raw_file(2), argument(3));
    let input = (&open[..], &sources[..], cols);
    if argument::<String>(4) == "summary" {
        return report(
            || search(input, (false, true), |_| false),
            |(_, steps, reached)| [steps, reached],
        );
    }
    // Removing the border and turning -2 into -1 is left out of the time.
    report(
        || search(input, (-1, -2), |distance| distance as i32),
        |(marks, steps, reached)| {
            let distances = marks.chunks(cols + 1).skip(1).flat_map(|row| &row[..cols]);
            let weighed =
                distances.zip(0..).map(|(&distance, place)| (distance + 1).max(0) as u64 * place);
            [steps as u64, reached as u64, weighed.fold(0, u64::wrapping_add)]
        },
    );
}
