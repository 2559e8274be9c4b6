//! Lists of names, as people type or paste them.

use super::cursor::{Comments, Table};
use super::separator::Separator;
use crate::Result;
use crate::lines::lines;

/// The items of a pasted column, or of one line with commas, tabs or semicolons between them.
///
/// In a column each line that is not blank is one item, commas and all. Quotes keep an item whole
/// and are taken off. A single line keeps its empty items, for the caller to refuse.
///
/// ```
/// use gridreach_text::table::list;
///
/// assert_eq!(list("Ann Lee, \"10,000원\",#3")?, ["Ann Lee", "10,000원", "#3"]);
/// assert_eq!(list("Lee, Ann\r\n\r\n\"Kim\"\r\n")?, ["Lee, Ann", "Kim"]);
/// # Ok::<(), gridreach_text::Error>(())
/// ```
pub fn list(text: &str) -> Result<Vec<String>> {
    let is_column = lines(text).filter(|(_, line)| !line.trim().is_empty()).nth(1).is_some();
    let mut table = Table::with_comments(text, Comments::None);
    table.set_separator(match table.separator() {
        _ if is_column => Separator::Tab,
        Separator::Semicolon if !text.contains(',') => Separator::Semicolon,
        Separator::Tab => Separator::Tab,
        _ => Separator::Comma,
    });
    let mut items = Vec::new();
    for row in table {
        let row = row?;
        let fields = row.fields().iter().filter(|field| !is_column || !field.is_empty());
        let fields: Vec<_> = fields.map(|field| field.to_string()).collect();
        if is_column && fields.len() > 1 {
            return Err(row.error("this line has several columns").with_help("give one column"));
        }
        items.extend(fields);
    }
    Ok(items)
}
