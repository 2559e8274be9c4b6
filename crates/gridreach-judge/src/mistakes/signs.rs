//! What a source shows of the mistakes that behaviour alone cannot settle. A sign never names a
//! mistake: it only rules one out, or decides between two that give the same outputs.

use crate::mistake::Sign;

/// Whether a source chooses three things in every order. From outside, that looks like any other
/// solution that is six times too slow, so the mistake is ruled out unless the source shows it.
pub(crate) fn of_every_order(source: &str) -> Sign {
    let code = Code::new(source);
    // A function that is told only how deep it is cannot know where the last choice stood.
    let recurses_by_depth = code.0.windows(6).any(|call| {
        let [name, "(", depth, "+", "1", ")"] = *call else { return false };
        let is_parameter = code.count(&[name, "(", depth, ")"]) > 0
            || code.count(&[name, "(", "int", depth, ")"]) > 0;
        is_parameter && code.count(call) == 1
    });
    let asks_for_orders =
        code.count(&["permutations", "("]) > 0 || code.count(&["repeat", "=", "3"]) > 0;
    if recurses_by_depth || asks_for_orders { Sign::Present } else { Sign::Absent }
}

/// Whether a source has a union-find, which shows in its test for a root: `parent[x] == x`.
pub(crate) fn of_union_find(source: &str) -> Sign {
    let code = Code::new(source);
    let tests_for_a_root = code.0.windows(6).any(|test| match *test {
        [_, "[", index, "]", "==" | "!=" | "===" | "!==", value]
        | [value, "==" | "!=" | "===" | "!==", _, "[", index, "]"] => {
            index == value && index.parse::<u32>().is_err()
        }
        _ => false,
    });
    // Other ways to write one mark a root with a negative number, or at least use the usual names.
    let has_negative_roots = code.count(&["]", "<", "0"]) + code.count(&["]", "==", "-", "1"]) > 0;
    let lower = source.to_lowercase();
    let has_usual_names =
        ["find", "union", "parent", "root"].iter().any(|name| lower.contains(name));
    if tests_for_a_root {
        Sign::Present
    } else if has_negative_roots || has_usual_names || source.is_empty() {
        Sign::Unclear
    } else {
        Sign::Absent
    }
}

/// The words and operators of a source, without its `#` and `//` comments.
struct Code<'a>(Vec<&'a str>);

impl<'a> Code<'a> {
    fn new(source: &'a str) -> Self {
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
        let is_in_comparison = |c: char| c == '=' || c == '!';
        let mut tokens = Vec::new();
        for line in source.lines() {
            let comment = ["#", "//"].iter().filter_map(|mark| line.find(mark)).min();
            let mut rest = line[..comment.unwrap_or(line.len())].trim_start();
            while let Some(first) = rest.chars().next() {
                let after = match first {
                    _ if is_in_word(first) => rest.trim_start_matches(is_in_word),
                    _ if is_in_comparison(first) => rest.trim_start_matches(is_in_comparison),
                    _ => &rest[first.len_utf8()..],
                };
                tokens.push(&rest[..rest.len() - after.len()]);
                rest = after.trim_start();
            }
        }
        Self(tokens)
    }

    fn count(&self, tokens: &[&str]) -> usize {
        self.0.windows(tokens.len()).filter(|window| *window == tokens).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_choice_that_starts_afresh_is_in_every_order() {
        let sources = [
            ("for walls in permutations(empty, 3):", Sign::Present),
            ("def wall(cnt):\n  wall(cnt+1)", Sign::Present),
            ("void dfs(int depth) { dfs( depth + 1 ); }", Sign::Present),
            ("from itertools import combinations, permutations", Sign::Absent),
            ("combinations(empty, 3)  # was permutations(empty, 3)", Sign::Absent),
            ("def wall(cnt, start):\n  wall(cnt + 1, i + 1)", Sign::Absent),
            ("def wall(start):\n  for i in range(start, n): wall(i + 1)", Sign::Absent),
            ("def wall(i):\n  wall(i + 1)\n  take(i)\n  wall(i + 1)", Sign::Absent),
            ("", Sign::Absent),
        ];
        for (source, sign) in sources {
            assert_eq!(of_every_order(source), sign, "{source}");
        }
    }

    #[test]
    fn a_union_find_is_told_by_its_test_for_a_root() {
        for source in ["if (p[x]==x) return x;", "while 정점 != 부모[정점]:", "up[v] === v"] {
            assert_eq!(of_union_find(source), Sign::Present, "{source}");
        }
        for source in ["if (p[x] < 0) return x;", "int getRoot(int x)", ""] {
            assert_eq!(of_union_find(source), Sign::Unclear, "{source}");
        }
        for source in ["if seen[v] == 0:", "p[x] = x", "row[1] == 1"] {
            assert_eq!(of_union_find(source), Sign::Absent, "{source}");
        }
    }
}
