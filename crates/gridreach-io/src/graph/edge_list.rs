//! Edge lists, CSV and TSV, with notes on what else their rows might have meant.

use super::edges::{Edges, Ends, is_attribute, points_back};
use super::file::{GraphFile, GraphOptions, or_edges};
use super::{counted, pairs};
use gridreach::Control;
use gridreach_text::escape::quoted;
use gridreach_text::table::{Choices, Content, Heading, Layout, Row, Separator, Table, content};
use gridreach_text::{Hint, Kind, Result};
use memchr::memmem;

pub(super) fn read(table: Table, options: &GraphOptions, control: &Control) -> Result<GraphFile> {
    let GraphOptions { header, index, .. } = *options;
    let choices =
        Choices { header, index, columns: options.columns.iter().flatten().cloned().collect() };
    let separator = table.separator();
    let layout = Layout::find(table, &Edges(separator), &choices)?;
    let (ends, text) = (Ends::of(&layout), layout.body.rest());
    if options.format.is_none() && options.columns.is_none() && ends.columns == [0, 1] {
        refuse_other_rows(&layout.heading, separator)?;
    }
    let (names, ids) = pairs::read_named(&layout.body, &ends, control)?;
    let columns = ends.columns;
    let mut heading = layout.finish();

    let mut file =
        GraphFile::new(names, ids, format!("an edge list separated by {}", separator.name()));
    file.assumptions.extend(heading.description());
    if let Some(phrase) = file.assumptions.last_mut().filter(|_| heading.header.is_some()) {
        let [from, to] = columns.map(|column| quoted(heading.name(column)));
        *phrase += &format!(", with edges from {from} to {to}");
    }
    if let Some(first) = heading.sample.first().filter(|_| heading.header.is_none()) {
        if options.format.is_none() && options.columns.is_none() {
            counted::rule_out(first, &mut file)?;
        }
        if header.is_none() && stands_alone(first, &file) {
            heading.doubt_header("its names occur in no other edge, as those of a header do");
        }
    }
    file.notes.extend(heading.notes());
    if options.columns.is_none() && columns[1] == columns[0] + 1 && !heading.may_have_index {
        file.notes.extend(doubt_columns(&heading, columns, separator));
    }
    follow_directions(&heading, text, &mut file);
    Ok(file)
}

/// Refuses rows whose first two fields are evidently not an edge.
fn refuse_other_rows(heading: &Heading, separator: Separator) -> Result<()> {
    let rows = &heading.sample;
    let occurs = |name: &str, column: usize| rows.iter().any(|row| &row[column] == name);
    let is_sign = |row: &Row| {
        row.width() > 2 && !row[1].is_empty() && !row[1].contains(char::is_alphanumeric)
    };
    let is_relation = |row: &Row| row.width() > 2 && !occurs(&row[1], 0) && !occurs(&row[1], 2);
    let has_long_name =
        |row: &&Row| row[2].starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    let is_text = (1..3).all(|column| content(rows, column) == Content::Text);
    let has_relations = heading.header.is_none()
        && (rows.iter().all(is_sign)
            || is_text
                && rows.iter().all(is_relation)
                && rows.iter().any(|row| occurs(&row[2], 0)));
    let is_ragged =
        separator == Separator::Spaces && rows.iter().any(|row| row.width() != rows[0].width());
    let is_backward = rows.first().and_then(|first| points_back(&first[1]));
    if let Some(is_backward) = is_backward.filter(|_| has_relations) {
        refuse_irregular_arrows(rows, is_backward)?;
    }
    let (row, cause, help) = match (rows.first(), rows.iter().find(has_long_name)) {
        (Some(first), _) if has_relations => {
            let columns = if is_backward == Some(true) { "3,1" } else { "1,3" };
            let help =
                Hint::from("give ").choice("columns", columns).text(" for the names round it, or ");
            (first, "the second column looks like a relation, and not like vertices", help)
        }
        (_, Some(row)) if is_text && is_ragged => {
            let help =
                "put such names in quotes, or commas between them; to read two words a row, give ";
            (row, "this row may hold a name with a space in it", help.into())
        }
        _ => return Ok(()),
    };
    Err(row.error(cause).of_kind(Kind::Ambiguous).with_help(or_edges(help)))
}

/// No choice of columns would read a chain of arrows, or arrows in both directions.
fn refuse_irregular_arrows(rows: &[Row], is_backward: bool) -> Result<()> {
    let is_irregular = |row: &&Row| {
        let mut arrows = row.filled().filter_map(points_back);
        arrows.next() == Some(!is_backward) || arrows.next().is_some()
    };
    rows.iter().find(is_irregular).map_or(Ok(()), |row| {
        let cause =
            format!("{} has several arrows, or one that points the other way", quoted(row.text()));
        Err(row.error(cause).with_help("write each edge on a line of its own, as A -> B"))
    })
}

/// Whether `first`, the first of several edges, is all words and shares no vertex with the others.
fn stands_alone(first: &Row, file: &GraphFile) -> bool {
    let is_words = first.filled().all(|field| field.starts_with(char::is_alphabetic));
    is_words
        && matches!(&file.ends[..], [0, 1, rest @ ..] if !rest.is_empty() && rest.iter().all(|&id| id > 1))
}

/// A note if columns that were chosen only by their position may not be the ends of edges.
fn doubt_columns(heading: &Heading, [from, to]: [usize; 2], separator: Separator) -> Option<Hint> {
    let (rows, is_named) = (&heading.sample, heading.columns.is_some());
    let [source, target, next] = [from, to, to + 1].map(|column| content(rows, column));
    let is_name = |field: &str| !is_attribute(field) && field.contains(char::is_alphabetic);
    let mut widths = rows
        .iter()
        .map(|row| row.filled().skip(to + 1).take_while(|it| !it.starts_with(['{', '#'])).count());
    let is_ragged = widths.next().is_some_and(|first| widths.any(|width| width != first));
    let has_more_names = source != target && target == next
        || target == Content::Text && rows.iter().all(|row| is_name(&row[to + 1]));
    let doubt = match heading.header {
        _ if is_ragged && separator == Separator::Spaces => "the rows differ in length",
        _ if is_named => return None,
        _ if source == Content::Fractions || target == Content::Fractions => "they hold fractions",
        None if is_ragged && next == target => "the rows differ in length",
        None if has_more_names => "the next column may hold vertices too",
        _ => return None,
    };
    let fact =
        format!("columns {} and {} were read as the edges, though {doubt}; ", from + 1, to + 1);
    Some(Hint::from(fact).option("columns").text(" decides"))
}

/// Gephi says in a column called Type whether each edge has a direction. Other such columns get a note.
fn follow_directions(heading: &Heading, text: &str, file: &mut GraphFile) {
    const NAMES: [&str; 6] =
        ["directed", "undirected", "direction", "bidirectional", "mutual", "oneway"];
    let Some((header, first)) = heading.header.as_ref().zip(heading.sample.first()) else { return };
    let names = header.names();
    let is_typed =
        names.iter().any(|name| name == "type") && first.filled().any(|it| it.ends_with("irected"));
    let undirected =
        if is_typed { memmem::find_iter(text.as_bytes(), "ndirected").count() } else { 0 };
    if undirected > 0 && undirected >= file.edges() {
        file.is_symmetric = true;
        file.assumptions.push("undirected, so edges lead both ways".into());
    } else if undirected > 0 {
        let note =
            format!("every edge was read one way, though the Type of {undirected} is Undirected");
        file.notes.push(note.into());
    } else if let Some(name) = names.iter().find(|name| NAMES.contains(&name.as_str())) {
        file.notes
            .push(format!("every edge was read one way, whatever the column {name} says").into());
    }
}
