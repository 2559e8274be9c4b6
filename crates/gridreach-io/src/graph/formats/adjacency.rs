//! Adjacency lists: a vertex, followed by its successors. NetworkX writes `app db log`. People, and
//! compilers that emit make rules, write `app: db log` or `app: db, log`.

use super::builder::{Builder, Way, for_each_line};
use crate::graph::file::or_edges;
use gridreach::internal::push;
use gridreach_text::escape::quoted;
use gridreach_text::lines::{line_at, lines};
use gridreach_text::{Error, Kind, Result};
use std::borrow::Cow;

/// A file is read as rules if it has this many rules for each other line. Those other lines are
/// then errors.
const RULES_PER_STRAY_LINE: usize = 3;

/// Whether `text` opens with the comments that NetworkX writes above its lists.
pub(super) fn is_from_networkx(text: &str) -> bool {
    text.starts_with('#') && lines(text).nth(1).is_some_and(|(_, line)| line.starts_with("# GMT "))
}

/// Whether `lines` are rules with a colon, and what goes with such rules.
pub(super) fn has_colons(lines: &[&str]) -> bool {
    let previous = [""].iter().chain(lines);
    let starts = lines.iter().zip(previous).filter(|(_, previous)| !is_continued(previous));
    let starts = starts.map(|(&line, _)| line).filter(|line| !is_aside(line));
    let (rules, strays): (Vec<_>, Vec<_>) =
        starts.partition(|line| rule(line).is_some_and(|(_, after)| rule(after).is_none()));
    // Names in a table may hold colons, but then every row has as many separators as the first.
    let separators = |line: &str| {
        let is_separator = |pair: &&[u8]| pair[0] != b':' && b",;|\t".contains(&pair[1]);
        line.replace(", ", " ").trim_end().as_bytes().windows(2).filter(is_separator).count()
    };
    let Some(first) = rules.first().map(|line| separators(line)) else { return false };
    let is_table = first > 0 && rules.iter().all(|line| separators(line) == first);
    // One such line above indented ones is more likely a title.
    let is_title = rules.len() == 1 && lines.iter().any(|line| line.starts_with('\t'));
    !is_table && !is_title && rules.len() >= RULES_PER_STRAY_LINE * strays.len()
}

/// Reads lists whose first name has no colon after it.
pub(super) fn read_plain(text: &str, graph: &mut Builder) -> Result<()> {
    let separator =
        ['\t', ',', ';'].into_iter().find(|&it| data(text).any(|line| line.contains(it)));
    for_each_line(text, graph, |_, line, graph| {
        if is_comment(line) {
            return Ok(());
        }
        if line.contains('{') || line.starts_with('(') {
            return Err(Error::new(
                "an adjacency list with tuples or with data on its edges is not read",
            )
            .of_kind(Kind::Unsupported)
            .with_help("write it with NetworkX's write_graphml or write_edgelist"));
        }
        let mut source = None;
        for name in names(line, separator) {
            let vertex = graph.vertex(&name)?;
            source.map_or(Ok(()), |source| graph.edge(source, vertex, Way::Directed))?;
            source.get_or_insert(vertex);
        }
        Ok(())
    })
}

/// Reads rules with colons. Each name before the colon gets an edge to each name after it.
pub(super) fn read_rules(text: &str, graph: &mut Builder) -> Result<()> {
    let mut lists = data(text).filter(|line| !is_aside(line)).filter_map(rule);
    let separator = lists.any(|(_, list)| list.contains(',')).then_some(',');
    let (mut whole, mut sources, mut shared_line) = (String::new(), Vec::new(), None);
    let mut after_empty_rule = false;
    for_each_line(text, graph, |number, line, graph| {
        whole += line.trim_end();
        if is_continued(line) {
            whole.replace_range(whole.len() - 1.., " ");
            return Ok(());
        }
        let whole = std::mem::take(&mut whole);
        let line = whole.split(" #").next().unwrap_or_default();
        if line.starts_with('\t') && !line.trim().contains(' ') && after_empty_rule {
            return Err(Error::new("this may be a recipe, or a name that the rule above leads to")
                .with_help("write the names after the colon, in the same line"));
        }
        if is_comment(line) || is_aside(line) || line.trim().is_empty() {
            return Ok(());
        }
        let (before, after) = rule(line).ok_or_else(|| {
            Error::new(format!("expected a name and a colon, but found {}", quoted(line)))
                .with_help(or_edges("if this is an edge list, give "))
        })?;
        if line.contains("$(") || line.contains("${") || before.contains('%') {
            return Err(Error::new(
                "this rule has a variable or a pattern, which only make can expand",
            )
            .of_kind(Kind::Unsupported)
            .with_help("write the names out, as a compiler does with -M"));
        }
        after_empty_rule = after.trim().is_empty();
        sources.clear();
        for name in names(before, separator) {
            push(&mut sources, graph.vertex(&name)?)?;
        }
        if sources.len() > 1 && separator.is_none() {
            shared_line.get_or_insert(number);
        }
        let after = after.trim().trim_start_matches('[').trim_end_matches(']');
        for name in names(after, separator).filter(|name| name != "|") {
            let target = graph.vertex(&name)?;
            sources.iter().try_for_each(|&source| graph.edge(source, target, Way::Directed))?;
        }
        Ok(())
    })?;
    if !whole.is_empty() {
        let last = line_at(text, text.trim_end().len());
        return Err(Error::new("the file ends after a backslash").at_line(last));
    }
    graph.notes.extend(shared_line.map(|line| {
        format!("the words before the colon in line {line} are taken as several names; in lists with commas, names may hold spaces").into()
    }));
    Ok(())
}

/// What stands before and after a colon that ends a word.
fn rule(line: &str) -> Option<(&str, &str)> {
    let mut parts = line.match_indices(':').map(|(at, _)| (&line[..at], &line[at + 1..]));
    let (before, after) =
        parts.find(|(_, after)| after.chars().next().is_none_or(char::is_whitespace))?;
    // A colon among NetworkX's attributes, or in a remark after an edge, makes no rule.
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_after_edge = ["{'", "{\"", " # "].iter().any(|opener| before.contains(opener))
        || before.split_whitespace().take(2).filter(is_number).count() == 2;
    let before = before.trim_end_matches(':');
    (!is_after_edge && !before.trim().is_empty()).then_some((before, after))
}

/// The names in `list`, divided by `separator` or else by spaces that have no backslash before them.
fn names(list: &str, separator: Option<char>) -> impl Iterator<Item = Cow<'_, str>> {
    let (mut previous, mut is_quoted) = (' ', false);
    let divides = move |letter: char| {
        is_quoted ^= letter == '"';
        let is_escaped = std::mem::replace(&mut previous, letter) == '\\';
        !is_quoted && separator.map_or(letter.is_whitespace() && !is_escaped, |it| it == letter)
    };
    let names = list.split(divides).map(|name| name.trim().trim_matches('"'));
    let unescaped = |name| {
        if str::contains(name, "\\ ") { name.replace("\\ ", " ").into() } else { Cow::from(name) }
    };
    names.filter(|name| !name.is_empty()).map(unescaped)
}

fn data(text: &str) -> impl Iterator<Item = &str> {
    lines(text).map(|(_, line)| line).filter(|line| !is_comment(line))
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

fn is_continued(line: &str) -> bool {
    line.trim_end().ends_with('\\')
}

/// Whether `line` is one of make's recipes, variables or special targets such as `.PHONY`.
fn is_aside(line: &str) -> bool {
    let is_word =
        |it: &str| !it.is_empty() && it.chars().all(|it| it.is_ascii_uppercase() || it == '_');
    let variable =
        line.split_once('=').map(|(name, _)| name.trim_end_matches([':', '?', '+']).trim());
    let special = rule(line).and_then(|(name, _)| name.trim().strip_prefix('.'));
    line.starts_with('\t') || variable.is_some_and(is_word) || special.is_some_and(is_word)
}
