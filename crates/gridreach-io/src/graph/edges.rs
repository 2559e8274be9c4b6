//! An edge list as the table model sees it: which rows are edges, and where their two ends stand.

use super::header;
use gridreach_text::escape::quoted;
use gridreach_text::table::{
    Content, Layout, Odds, Row, Schema, Separator, content, counts_rows, is_number, is_short,
    names_an_index,
};
use gridreach_text::{Hint, Result};

/// What people put between two names.
const ARROWS: [&str; 8] = ["->", "--", "-", "-->", "=>", "→", "–", "—"];
const BACKWARD_ARROWS: [&str; 4] = ["<-", "<--", "<=", "←"];

/// Rows of two names, perhaps with further columns, and this separator.
pub(super) struct Edges(pub Separator);

impl Schema for Edges {
    /// Any words could be vertex names, so a row counts as a title only if numbers or a blank line
    /// follow it.
    fn is_body(&self, row: &Row, below: &[Row]) -> bool {
        let (words, rest) =
            below.split_at(below.iter().take_while(|it| !is_number(&it[0])).count());
        let is_numbered =
            |it: &Row| is_number(&it[0]) && is_number(&it[1]) || it.is_textual() || it.is_total();
        let is_title_of = |title: &Row, edge: &Row| {
            title.is_title() || title.width() > edge.width() || title[0].contains(": ")
        };
        let is_above_numbers = |first: &Row| {
            is_title_of(row, first)
                && words.iter().rev().skip(1).all(|it| is_title_of(it, first))
                && is_number(&first[1])
                && rest.iter().all(is_numbered)
        };
        let (titles, edges) = below.split_at(below.iter().take_while(|it| it.is_title()).count());
        let is_set_apart = |first: &Row| {
            let is_unbroken =
                || edges.len() > 1 && !edges.windows(2).any(|it| it[0].is_apart_from(&it[1]));
            edges.iter().all(|edge| is_title_of(row, edge))
                && titles.last().unwrap_or(row).is_apart_from(first)
                && (row.is_title() || is_unbroken())
        };
        is_number(&row[0])
            || !(rest.first().is_some_and(is_above_numbers)
                || edges.first().is_some_and(is_set_apart))
    }

    fn named(&self, row: &Row) -> Option<Vec<usize>> {
        header::ends(row).map(Vec::from)
    }

    fn suggested(&self, row: &Row, below: &[Row]) -> Option<Vec<usize>> {
        // No edge starts with a blank, so such a row can only stand above an index.
        let has_corner = row[0].is_empty() && row.width() > 2 && row.counts(1, 0);
        header::loose_ends(row, below).map(Vec::from).or(has_corner.then(Vec::new))
    }

    /// The two ends of an edge share names, so this checks which pair of columns does.
    fn index_odds(&self, shows: Odds, header: Option<&Row>, body: &[Row]) -> Odds {
        let share =
            |a: usize, b: usize| body.iter().any(|one| body.iter().any(|it| it[a] == one[b]));
        let [first, second, third] = [0, 1, 2].map(|column| content(body, column));
        let is_short = header.is_some_and(|header| is_short(header, body));
        let name = |column: usize| header.map_or(String::new(), |it| it[column].to_lowercase());
        // In a tree, a row's id is one end of its edge.
        let is_tree = ["parent", "manager"].iter().any(|word| name(1).contains(word));
        let is_called_so = header.is_some_and(names_an_index);
        let are_ends = share(1, 2) || name(1).ends_with("id") && name(2).ends_with("id");
        let is_named = header.is_some_and(|header| header::ends(header).is_some());
        match shows {
            Odds::Sure if !is_short || third != Content::Fractions => shows,
            _ if second != third || body.iter().any(|row| row.width() < 3) => Odds::No,
            _ if is_short => shows,
            _ if is_named || is_tree => Odds::No,
            _ if is_called_so && are_ends && (counts_rows(body) || !share(0, 1)) => Odds::Likely,
            Odds::No => Odds::No,
            _ if first != second && share(1, 2) => Odds::Likely,
            _ if first == second
                && (self.0 == Separator::Spaces || share(0, 1) && !share(1, 2)) =>
            {
                Odds::No
            }
            _ => Odds::Unlikely,
        }
    }
}

/// Where the ends of an edge stand in a row.
pub(super) struct Ends<'l> {
    pub columns: [usize; 2],
    /// Whether names with spaces in them stand on either side of an arrow instead.
    has_arrows: bool,
    layout: Option<&'l Layout<'l>>,
}

impl<'l> Ends<'l> {
    pub const FIRST_TWO: Self = Self { columns: [0, 1], has_arrows: false, layout: None };

    pub fn of(layout: &'l Layout<'l>) -> Self {
        let (heading, columns) = (&layout.heading, layout.heading.leading_columns());
        let all = |holds: fn(&Row) -> bool| {
            heading.columns.is_none()
                && !heading.sample.is_empty()
                && heading.sample.iter().all(holds)
        };
        let is_plain = all(|row| ARROWS.contains(&&row[1]) && row.width() > 2)
            && (all(|row| is_attribute(&row[3]))
                || all(|row| row[3].starts_with(char::is_lowercase)));
        let has_arrows = layout.body.separator() == Separator::Spaces
            && all(|row| around_arrow(row.text()).is_some())
            && (!is_plain || all(|row| row.width() == 3));
        let columns = if is_plain || has_arrows { [0, 2] } else { [columns[0], columns[1]] };
        Self { columns, has_arrows, layout: Some(layout) }
    }

    /// The source's column, if it is the first or second and the target's is the next.
    pub fn first_of_neighbours(&self) -> Option<usize> {
        matches!(self.columns, [0, 1] | [1, 2]).then_some(self.columns[0])
    }

    /// The names at the ends of the edge in `row`, unless the row repeats the header or holds sums.
    #[inline]
    pub fn names<'r>(&self, row: &'r Row) -> Result<Option<[&'r str; 2]>> {
        if self.layout.is_some_and(|layout| layout.is_aside(row)) {
            return Ok(None);
        }
        if self.has_arrows {
            let lacks =
                || row.error(format!("{} is not two names and one arrow", quoted(row.text())));
            return around_arrow(row.text()).map(Some).ok_or_else(lacks);
        }
        let names = self.columns.map(|column| &row[column]);
        let Some(end) = names.iter().position(|name| name.is_empty()) else {
            return Ok(Some(names));
        };
        let (column, line) = (self.columns[end] + 1, quoted(row.text()));
        let help = Hint::from("mend or remove the row; vertices without edges go in a ");
        Err(row
            .error(format!("an edge needs two vertices, but {line} has none in column {column}"))
            .with_help(help.option("vertices").text(" file")))
    }
}

/// Whether a field after an edge is nothing, a weight, attributes or a remark.
pub(super) fn is_attribute(field: &str) -> bool {
    field.is_empty() || is_number(field) || field.starts_with(['{', '[', '#', ':'])
}

/// Whether `word` is an arrow that points to the left, or `None` if it is no arrow.
pub(super) fn points_back(word: &str) -> Option<bool> {
    let is_backward = BACKWARD_ARROWS.contains(&word);
    (is_backward || ARROWS.contains(&word)).then_some(is_backward)
}

/// The names before and after the one arrow of a line. A dash may be part of a name beside a true arrow.
fn around_arrow(line: &str) -> Option<[&str; 2]> {
    let words = || line.split_whitespace();
    let arrow = ARROWS.iter().find_map(|arrow| words().find(|word| word == arrow))?;
    let (before, after) = line.split_at(arrow.as_ptr().addr() - line.as_ptr().addr());
    let names = [before, &after[arrow.len()..]].map(|name| name.trim().trim_matches('"'));
    (!names.contains(&"") && words().filter(|&word| word == arrow).count() == 1).then_some(names)
}
