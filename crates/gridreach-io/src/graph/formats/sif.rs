//! Cytoscape's simple interaction format: a source, a kind of interaction, and any number of targets.

use super::builder::{Builder, Way, for_each_line};
use gridreach_text::escape::quoted;
use gridreach_text::{Error, Result};

/// The kinds that Cytoscape's manual suggests, and the one that it writes by default.
const USUAL_KINDS: [&str; 9] = ["pp", "pd", "pr", "rc", "cr", "gl", "pm", "mp", "interacts with"];

/// Whether the first `lines` have the usual kinds of interaction in their second field.
pub(super) fn fits(lines: &[&str]) -> bool {
    let has_tabs = lines.iter().any(|line| line.contains('\t'));
    let rows = lines.iter().map(|line| fields(line, has_tabs).take(3).collect::<Vec<_>>());
    let mut rows = rows.filter(|row| row.len() > 1).peekable();
    let is_interaction = |row: Vec<&str>| {
        row.len() == 3 && USUAL_KINDS.contains(&row[1]) && row[2].parse::<f64>().is_err()
    };
    rows.peek().is_some() && rows.all(is_interaction)
}

pub(super) fn read(text: &str, graph: &mut Builder) -> Result<()> {
    let has_tabs = text.contains('\t');
    for_each_line(text, graph, |_, line, graph| {
        let mut fields = fields(line, has_tabs).peekable();
        let Some(source) = fields.next().filter(|first| !first.starts_with('#')) else {
            return Ok(());
        };
        let source = graph.vertex(source)?;
        if fields.next().is_some() && fields.peek().is_none() {
            return Err(Error::new(format!(
                "{} has a kind of interaction but no target",
                quoted(line)
            )));
        }
        for target in fields {
            let target = graph.vertex(target)?;
            graph.edge(source, target, Way::Directed)?;
        }
        Ok(())
    })
}

/// In a file that has any tab, names may hold spaces.
fn fields(line: &str, has_tabs: bool) -> impl Iterator<Item = &str> {
    line.split(if has_tabs { '\t' } else { ' ' }).map(str::trim).filter(|field| !field.is_empty())
}
