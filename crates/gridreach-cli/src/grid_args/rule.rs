//! Which cells are selected.

use gridreach::{Control, Mask, Selection, Value};
use gridreach_io::raster::{Cells, Raster};
use gridreach_text::{Error, Result, escape};

const HEADING: &str = "Selecting cells (default: non-zero)";

/// What the selected cells are for, which decides the default in a character grid.
#[derive(Clone, Copy)]
pub enum Role {
    Foreground,
    Open,
}

#[derive(clap::Args, Default)]
pub struct CellRule {
    /// Cells strictly above V
    #[arg(long, value_name = "V", allow_hyphen_values = true, help_heading = HEADING)]
    above: Option<String>,

    /// Cells strictly below V
    #[arg(long, value_name = "V", allow_hyphen_values = true, help_heading = HEADING)]
    below: Option<String>,

    /// Cells equal to one of these numbers, or characters in a character grid
    #[arg(long, value_name = "V[,V...]", allow_hyphen_values = true, help_heading = HEADING)]
    #[arg(conflicts_with_all = ["above", "below"])]
    equal: Vec<String>,
}

impl CellRule {
    /// The selected cells, and the rule in words.
    pub fn select(&self, raster: &Raster, role: Role, control: &Control) -> Result<(Mask, String)> {
        let grid = raster.grid()?;
        let show = |text: &str| match raster.cells {
            Cells::Numbers => text.trim().to_owned(),
            _ => escape::quoted(text),
        };
        let any_of =
            |characters: &str| Selection::Equal(characters.bytes().map(Value::from).collect());
        let (above, below) = (|v| value(raster, "--above", v), |v| value(raster, "--below", v));
        let (selection, words) = match (&self.above, &self.below, raster.cells) {
            (Some(low), Some(high), _) => (
                Selection::Between(above(low)?, below(high)?),
                format!("above {} and below {}", show(low), show(high)),
            ),
            (Some(low), ..) => (Selection::Above(above(low)?), format!("above {}", show(low))),
            (_, Some(high), _) => (Selection::Below(below(high)?), format!("below {}", show(high))),
            _ if !self.equal.is_empty() => {
                let texts: Vec<_> = self.equal.iter().flat_map(|list| items(list)).collect();
                let words: Vec<_> = texts.iter().map(|text| show(text)).collect();
                (equal_to(raster, "--equal", &texts)?, format!("equal to {}", words.join(" or ")))
            }
            (.., Cells::Numbers) => (Selection::NonZero, "non-zero".into()),
            (.., Cells::MapTerrain) => (any_of(".GS"), r#"".", "G" and "S""#.into()),
            (.., Cells::Characters) => {
                let (left_out, words) = match role {
                    Role::Foreground => (". ", r#"all but "." and space"#),
                    Role::Open => ("#", r##"all but "#""##),
                };
                let mut mask = grid.select(&Selection::All, control)?;
                mask.remove(&grid.select(&any_of(left_out), control)?)?;
                return Ok((mask, words.into()));
            }
        };
        Ok((grid.select(&selection, control)?, words))
    }
}

/// The items of a list with commas between them. A comma alone is the character.
pub fn items(list: &str) -> Vec<&str> {
    if list == "," { vec![list] } else { list.split(',').collect() }
}

/// The rule that picks the values that `flag` gave.
pub fn equal_to(raster: &Raster, flag: &str, texts: &[&str]) -> Result<Selection> {
    texts.iter().map(|text| value(raster, flag, text)).collect::<Result<_>>().map(Selection::Equal)
}

/// The cell value that `flag` gave.
pub fn value(raster: &Raster, flag: &str, text: &str) -> Result<Value> {
    raster.parse_value(text).map_err(|error| {
        Error::new(format!("{flag}: {error}"))
            .with_help(format!("the file was read as {}; --format decides", raster.description[0]))
    })
}
