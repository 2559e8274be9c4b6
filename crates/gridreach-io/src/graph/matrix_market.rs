//! Matrix Market coordinate files. Every stored entry is an edge, a stored zero too.

use super::file::{GraphFile, or_edges};
use super::pairs;
use gridreach::Control;
use gridreach_text::escape::quoted;
use gridreach_text::lines::first_line;
use gridreach_text::table::{Separator, Table};
use gridreach_text::{Error, Kind, Result};

pub(super) fn has_banner(text: &str) -> bool {
    banner(text).is_some()
}

/// The words of the first line, in lower case. Some collections write it with a single `%`.
fn banner(text: &str) -> Option<Vec<String>> {
    let line = first_line(text.trim_start().strip_prefix('%')?).0;
    let words = line.trim_start_matches('%').split_whitespace().take(5);
    let words: Vec<_> = words.map(str::to_ascii_lowercase).collect();
    (words.first()? == "matrixmarket").then_some(words)
}

pub(super) fn read(text: &str, mut table: Table, control: &Control) -> Result<GraphFile> {
    let banner = banner(text).unwrap_or_default();
    let says = |words: &[&str]| banner.iter().any(|word| words.contains(&&**word));
    if says(&["array"]) {
        return Err(Error::new("a dense Matrix Market array does not say which entries are edges")
            .of_kind(Kind::Unsupported)
            .at_line(1)
            .with_help("save the matrix as a sparse one, in coordinate form"));
    }
    if table.separator() == Separator::Tab {
        table.set_separator(Separator::Spaces);
    }
    let head =
        table.next().ok_or_else(|| Error::new("the line with the matrix's size is missing"))??;
    let [Ok(rows), Ok(cols), Ok(entries)] = [0, 1, 2].map(|column| head[column].parse::<u64>())
    else {
        let found = quoted(head.text());
        return Err(head
            .error(format!("expected the numbers of rows, columns and entries, but found {found}"))
            .with_help(or_edges("if this is a plain edge list, give ")));
    };
    if rows != cols {
        return Err(
            head.error(format!("a graph's matrix is square, but this one is {rows} by {cols}"))
        );
    }
    let (names, ends) = pairs::read_declared(&table, &head, [rows, entries], control)?;
    let mut file = GraphFile::new(names, ends, "Matrix Market");
    file.assumptions.push("every stored entry is an edge".into());
    file.is_symmetric = says(&["symmetric", "skew-symmetric", "hermitian"]);
    if file.is_symmetric {
        file.assumptions.push("symmetric, so edges lead both ways".into());
    }
    Ok(file)
}
