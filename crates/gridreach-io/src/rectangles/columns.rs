//! Which columns of a table hold the corners. A header may name them in any order and among others;
//! without such names, a row must have exactly four numbers.

use gridreach_text::table::{Heading, Odds, Row, Schema, is_number};
use gridreach_text::{Hint, Kind, Result, escape};

pub(super) const WHAT_A_ROW_IS: &str = "a row is x1,y1,x2,y2";

/// The usual names of `x1, y1, x2, y2`, without punctuation. ImageJ's `X,Y` is a centroid, so its
/// corner `BX,BY` comes first.
const CORNER_NAMES: [[&str; 4]; 12] = [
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
    ["bx", "by", "bx2", "by2"],
    ["x", "y", "x2", "y2"],
];

const SIZE_NAMES: [[&str; 2]; 11] = [
    ["breite", "höhe"],
    ["largeur", "hauteur"],
    ["ancho", "alto"],
    ["宽", "高"],
    ["幅", "高さ"],
    ["width", "height"],
    ["w", "h"],
    ["dx", "dy"],
    ["너비", "높이"],
    ["폭", "높이"],
    ["가로", "세로"],
];

/// Rows with four numbers.
pub(super) struct Corners;

impl Schema for Corners {
    fn is_body(&self, row: &Row, _: &[Row]) -> bool {
        let (numbers, filled) =
            (row.filled().filter(|it| is_number(it)).count(), row.filled().count());
        numbers >= 4 || numbers == filled || numbers >= 2 && 2 * numbers >= filled
    }

    fn named(&self, row: &Row) -> Option<Vec<usize>> {
        named(row).map(|(places, _)| places.into())
    }

    /// A row has four coordinates, so a fifth number suggests an index.
    fn index_odds(&self, shows: Odds, header: Option<&Row>, body: &[Row]) -> Odds {
        let Some(first) = body.first().filter(|_| shows != Odds::Sure) else { return shows };
        let numbers = first.filled().filter(|field| is_number(field)).count();
        match header {
            Some(header) if numbers > 4 && header.width() < first.width() && shows > Odds::No => {
                if shows == Odds::Likely {
                    Odds::Sure
                } else {
                    Odds::Likely
                }
            }
            _ if numbers == 5 && shows > Odds::No && body.len() > 1 => Odds::Likely,
            _ => Odds::No,
        }
    }
}

pub(super) struct Columns {
    pub places: [usize; 4],
    /// The last two are a width and a height.
    pub are_sizes: bool,
    /// The number of columns. A row with a number beyond them is damaged.
    pub width: usize,
    pub note: Option<Hint>,
}

impl Columns {
    /// `are_picked` says that the user has chosen the columns.
    pub fn of(heading: &Heading, are_picked: bool) -> Result<Self> {
        let first = heading.sample.first().cloned().unwrap_or_default();
        let header = heading.header.as_ref();
        let width = match header {
            Some(header) if heading.columns.is_some() && !heading.has_index && !are_picked => {
                header.width()
            }
            _ => header.map_or(0, Row::width).max(first.width()),
        };
        let are_sizes =
            !are_picked && header.and_then(named).is_some_and(|(_, are_sizes)| are_sizes);
        let (places, note) = match heading.columns.as_deref() {
            Some(&[x1, y1, x2, y2]) => ([x1, y1, x2, y2], None),
            _ => {
                let places = numeric(&first, heading.has_index)?;
                (places, header.map_or(Ok(None), |header| doubt_names(header, heading, places))?)
            }
        };
        Ok(Self { places, are_sizes, width, note })
    }

    /// How the table was read, for the summary.
    pub fn description(&self, heading: &Heading) -> String {
        let shown = self.places.map(|place| match heading.name(place) {
            "" => (place + 1).to_string(),
            name => name.chars().take(20).collect(),
        });
        format!(
            "{} header row; {} in columns {}",
            if heading.header.is_some() { "a" } else { "no" },
            if self.are_sizes { "a corner and a size" } else { "corners" },
            shown.join(", ")
        )
    }
}

fn name_them() -> Hint {
    Hint::default()
        .option("columns")
        .text(" names the columns of x1,y1,x2,y2, or numbers them from 1")
}

/// The columns that have the usual names, and whether the last two are sizes.
fn named(header: &Row) -> Option<([usize; 4], bool)> {
    let names = header.names();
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

/// The four columns of `first` that hold numbers.
fn numeric(first: &Row, has_index: bool) -> Result<[usize; 4]> {
    let columns = usize::from(has_index)..first.width();
    match columns.filter(|&column| is_number(&first[column])).take(5).collect::<Vec<_>>()[..] {
        [x1, y1, x2, y2] => Ok([x1, y1, x2, y2]),
        [_, _, _, _, _] => {
            Err(first.error("this row has more than four numbers").with_help(name_them()))
        }
        // If one of the four is not a number, the row reader reports it.
        _ if first.width() == 0 || first.width() == 4 => Ok([0, 1, 2, 3]),
        _ => {
            let help = Hint::from(format!("{WHAT_A_ROW_IS}; ")).option("sheet");
            Err(first
                .error(format!("{} is not four numbers", escape::quoted(first.text())))
                .with_help(
                    help.text(" gives the sheet, and `solve regions` reads the judge's input"),
                ))
        }
    }
}

/// Refuses column names that suggest something other than two corners, and adds a note for names
/// that are unclear.
fn doubt_names(header: &Row, heading: &Heading, places: [usize; 4]) -> Result<Option<Hint>> {
    let names = places.map(|place| heading.name(place).to_lowercase());
    let is_size = |name: &String| {
        SIZE_NAMES.as_flattened().contains(&&**name)
            || name.contains("width")
            || name.contains("height")
    };
    let is_by_axis = names[1].contains('x') && names[2].contains('y') && !names[1].contains('y');
    let is_lone_corner = names[..2] == ["x", "y"] && !names[2].contains('x') && names[2].len() > 1;
    let help = name_them().text("; sizes are called width and height");
    let is_word = names[2].len() > 2 && !names[2].contains(|c: char| c.is_numeric() || c == 'x');
    // The larger corner is seldom written first, so a third column below the first suggests a size.
    let falls = |row: &Row| {
        let [x1, _, x2, _] = places.map(|place| row[place].parse::<f64>().ok());
        x2 < x1 && x2 >= Some(0.0)
    };
    if is_by_axis
        || is_lone_corner
        || names.iter().any(is_size)
        || is_word && heading.sample.iter().any(falls)
    {
        let cause = "these names do not look like two corners, x before y";
        return Err(header.error(cause).of_kind(Kind::Ambiguous).with_help(help));
    }
    let fact =
        || format!("the columns {} were read as two corners; ", escape::quoted(&names.join(",")));
    Ok(is_word.then(|| Hint::from(fact()).then(help)))
}
