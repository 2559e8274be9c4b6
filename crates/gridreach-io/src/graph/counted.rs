//! The judges' counted list: `N M`, then M edges among the vertices 1 to N.

use super::file::{GraphFile, or_edges};
use super::keys::Name;
use super::pairs;
use gridreach::Control;
use gridreach_text::escape::quoted;
use gridreach_text::table::{Row, Table};
use gridreach_text::{Error, Hint, Kind, Result};

pub(super) fn read(mut table: Table, control: &Control) -> Result<GraphFile> {
    let head = table.next().ok_or_else(|| Error::new("the file is empty"))??;
    let counts = counts(&head).ok_or_else(|| {
        let found = quoted(head.text());
        head.error(format!("expected the numbers of vertices and of edges, but found {found}"))
    })?;
    let (names, ends) = pairs::read_declared(&table, &head, counts, control)?;
    Ok(GraphFile::new(names, ends, "a counted list"))
}

fn counts(row: &Row) -> Option<[u64; 2]> {
    (row.width() == 2).then_some([row[0].parse().ok()?, row[1].parse().ok()?])
}

/// Refuses a `file` that was read as an edge list, but could equally be a counted list. If the only
/// evidence against that is its numbering from 0, it gets a note instead.
pub(super) fn rule_out(first: &Row, file: &mut GraphFile) -> Result<()> {
    let Some([vertices, edges]) = counts(first) else { return Ok(()) };
    if edges.checked_add(1) != Some(file.edges() as u64) || vertices == 0 {
        return Ok(());
    }
    let all_within = |lowest: u64| {
        let range = lowest..=vertices - 1 + lowest;
        file.ends[2..].iter().all(|&id| match file.names.name(id) {
            Name::Number(number) => range.contains(&number.into()),
            Name::Text(text) => text.parse().is_ok_and(|number| range.contains(&number)),
        })
    };
    if all_within(1) {
        let cause =
            format!("this may be an edge, or the counts of {vertices} vertices and {edges} edges");
        let help =
            Hint::from("give ").choice("format", "counted").text(" for a judge's input, or ");
        let help = or_edges(help).text(" for a plain edge list");
        return Err(first.error(cause).of_kind(Kind::Ambiguous).with_help(help));
    }
    if all_within(0) && edges > 0 {
        let line = first.line();
        let fact =
            format!("line {line} was read as an edge, since a counted list has no vertex 0; ");
        file.notes.push(or_edges(fact).text(" confirms it"));
    }
    Ok(())
}
