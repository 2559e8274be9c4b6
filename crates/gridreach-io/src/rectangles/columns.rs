//! Which columns of a table hold the corners. A header may name them in any order and among others;
//! without such names, a row must have exactly four numbers.

use super::TableOptions;
use gridreach_text::table::{Row, Separator, Table, is_number};
use gridreach_text::{Error, Result, escape};

pub(super) const WHAT_A_ROW_IS: &str = "a row is x1,y1,x2,y2";

const NAME_THEM: &str = "--columns names the columns of x1,y1,x2,y2, or numbers them from 1";

/// The usual names of `x1, y1, x2, y2`, without punctuation.
const CORNER_NAMES: [[&str; 4]; 11] = [
    ["x1", "y1", "x2", "y2"],
    ["x0", "y0", "x1", "y1"],
    ["xmin", "ymin", "xmax", "ymax"],
    ["minx", "miny", "maxx", "maxy"],
    ["left", "top", "right", "bottom"],
    ["left", "bottom", "right", "top"],
    ["west", "south", "east", "north"],
    ["llx", "lly", "urx", "ury"],
    ["xstart", "ystart", "xend", "yend"],
    ["startx", "starty", "endx", "endy"],
    ["x", "y", "x2", "y2"],
];

const SIZE_NAMES: [[&str; 2]; 4] =
    [["width", "height"], ["w", "h"], ["dx", "dy"], ["너비", "높이"]];

/// A name further right is not looked for.
const MAX_NAMES: usize = 1000;

/// A header is looked for in this many comments.
const MAX_COMMENTS: usize = 32;

pub(super) struct Columns<'t> {
    pub places: [usize; 4],
    /// The last two are a width and a height.
    pub are_sizes: bool,
    /// A number beyond this many columns shows a damaged row.
    pub width: usize,
    /// What was assumed, for the summary.
    pub note: String,
    header: Option<Row<'t>>,
}

impl<'t> Columns<'t> {
    /// Reads all that stands above the first rectangle.
    pub fn find(table: &mut Table<'t>, options: &TableOptions) -> Result<Self> {
        let header = take_header(table, options)?;
        let first = table.peek()?.unwrap_or_default();
        let names = header.as_ref().map(names).unwrap_or_default();
        let mut width = header.as_ref().map_or(first.width(), Row::width);
        let (places, are_sizes) = match (&options.columns, named(&names)) {
            (Some(wanted), _) => {
                width = width.max(first.width());
                let [x1, y1, x2, y2] =
                    wanted.each_ref().map(|wanted| chosen(wanted, header.as_ref()));
                ([x1?, y1?, x2?, y2?], false)
            }
            (None, Some(found)) => found,
            (None, None) => {
                width = width.max(first.width());
                (unnamed(&first, header.as_ref(), &names)?, false)
            }
        };
        let shown =
            places.map(|place| match header.as_ref().filter(|header| header.width() > place) {
                Some(header) => header[place].chars().take(20).collect(),
                None => (place + 1).to_string(),
            });
        let note = format!(
            "{} header row; {} in columns {}",
            if header.is_some() { "a" } else { "no" },
            if are_sizes { "a corner and a size" } else { "corners" },
            shown.join(", ")
        );
        Ok(Self { places, are_sizes, width, note, header })
    }

    pub fn are_plain(&self) -> bool {
        self.places == [0, 1, 2, 3] && !self.are_sizes
    }

    /// Files that were joined end to end have their header more than once.
    pub fn repeats_header(&self, row: &Row) -> bool {
        self.header
            .as_ref()
            .is_some_and(|header| header.text() == row.text() && header.is_textual())
    }
}

/// A damaged first row counts as data, so that it is refused and not passed over as a title.
fn is_data(row: &Row) -> bool {
    let numbers = row.fields().iter().filter(|field| is_number(field)).count();
    let filled = row.fields().iter().filter(|field| !field.is_empty()).count();
    numbers >= 4 || numbers == filled || numbers >= 2 && 2 * numbers >= filled
}

fn take_header<'t>(table: &mut Table<'t>, options: &TableOptions) -> Result<Option<Row<'t>>> {
    if options.header == Some(false) {
        return Ok(None);
    }
    // Of titles, names and units, the names are the row that is understood, or else the first wide one.
    let heading = table.take_heading(is_data)?;
    let is_understood = |row: &&Row| match &options.columns {
        Some(wanted) => wanted.iter().any(|name| column_called(name, row).is_some()),
        None => named(&names(row)).is_some(),
    };
    let wide = || heading.iter().rfind(|row| row.width() >= 4);
    let (comments, width) = (comments_ahead(table), table.peek()?.map(|first| first.width()));
    let commented =
        || comments.iter().filter(|row| Some(row.width()) == width).rfind(is_understood);
    if let Some(header) = heading.iter().find(is_understood).or_else(wide).or_else(commented) {
        return Ok(Some(header.clone()));
    }
    let mut ahead = table.clone();
    let (Some(first), second) = (ahead.next().transpose()?, ahead.next().transpose()?) else {
        return Ok(None);
    };
    let is_above_index = first.heads_an_index()
        && first.counts_from_zero(1)
        && second.as_ref().is_some_and(|row| !row[0].is_empty());
    if options.header == Some(true) || is_above_index || is_understood(&&first) {
        return table.next().transpose();
    }
    if first.width() >= 4
        && first.counts_from_zero(0)
        && second.is_some()
        && table.separator() != Separator::Spaces
    {
        return Err(first
            .error("0,1,2,3 may be a rectangle, or the header that pandas gives to columns without names")
            .with_help("--no-header takes it as a rectangle, and --header leaves it out"));
    }
    Ok(None)
}

/// The comments above the next row, as rows. NumPy writes its header so, and people `# columns: x y w h`.
fn comments_ahead<'t>(table: &Table<'t>) -> Vec<Row<'t>> {
    let lines =
        table.rest().lines().take(MAX_COMMENTS).map(str::trim).filter(|line| !line.is_empty());
    let comments = lines.map_while(|line| line.strip_prefix(['#', '%'])?.rsplit(':').next());
    comments.filter_map(|comment| Table::new(comment).next()?.ok()).collect()
}

/// In lower case, without punctuation or a unit in brackets: `X_min (nm)` is `xmin`.
fn names(header: &Row) -> Vec<String> {
    let bare = |field: &str| {
        let name = field.chars().take(40).take_while(|c| !matches!(c, '(' | '['));
        name.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
    };
    header.fields().iter().take(MAX_NAMES).map(|field| bare(field)).collect()
}

/// The columns that have the usual names, and whether the last two are sizes.
fn named(names: &[String]) -> Option<([usize; 4], bool)> {
    let find = |wanted: [&str; 4]| {
        let [a, b, c, d] = wanted.map(|wanted| names.iter().position(|name| name == wanted));
        Some([a?, b?, c?, d?])
    };
    let with_size = |[x, y, ..]: [&str; 4]| {
        SIZE_NAMES.into_iter().find_map(|[width, height]| find([x, y, width, height]))
    };
    let corners = CORNER_NAMES.into_iter().find_map(find).map(|places| (places, false));
    corners.or_else(|| CORNER_NAMES.into_iter().find_map(with_size).map(|places| (places, true)))
}

fn column_called(name: &str, header: &Row) -> Option<usize> {
    header
        .fields()
        .iter()
        .position(|field| field.eq_ignore_ascii_case(name.trim()) && !is_number(field))
}

fn chosen(wanted: &str, header: Option<&Row>) -> Result<usize> {
    let numbered = || wanted.trim().parse::<usize>().ok()?.checked_sub(1);
    header.and_then(|header| column_called(wanted, header)).or_else(numbered).ok_or_else(|| {
        Error::new(format!("there is no column {}", escape::quoted(wanted))).with_help(NAME_THEM)
    })
}

/// The four columns of `first` that hold numbers, unless the header speaks against that reading.
fn unnamed(first: &Row, header: Option<&Row>, names: &[String]) -> Result<[usize; 4]> {
    let skipped = usize::from(header.is_some_and(Row::heads_an_index));
    let numeric: Vec<_> =
        (skipped..first.width()).filter(|&column| is_number(&first[column])).take(5).collect();
    let places = match numeric[..] {
        [x1, y1, x2, y2] => [x1, y1, x2, y2],
        [_, _, _, _, _] => {
            return Err(first.error("this row has more than four numbers").with_help(NAME_THEM));
        }
        // The reader of rows names the field that is no number.
        _ if first.width() == 0 || first.width() == 4 => [0, 1, 2, 3],
        _ => {
            let help = format!(
                "{WHAT_A_ROW_IS}; --sheet gives the sheet, and `solve regions` reads the judge's input"
            );
            return Err(first
                .error(format!("{} is not four numbers", escape::quoted(first.text())))
                .with_help(help));
        }
    };
    let name = |index: usize| names.get(places[index]).map_or("", String::as_str);
    let is_size = |name: &str| {
        SIZE_NAMES.as_flattened().contains(&name)
            || ["width", "height"].iter().any(|size| name.contains(size))
    };
    let is_by_axis = name(1).contains('x') && name(2).contains('y') && !name(1).contains('y');
    match header {
        Some(header) if is_by_axis || (0..4).map(name).any(is_size) => Err(header
            .error("these names do not look like two corners, x before y")
            .with_help(NAME_THEM)),
        _ => Ok(places),
    }
}
