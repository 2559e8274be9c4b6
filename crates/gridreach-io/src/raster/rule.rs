//! Which cells are selected.

use super::model::{Cells, Raster};
use gridreach::{AnyMask, Control, Selection, Value, VolumeMask};
use gridreach_text::{Hint, Result, escape};

/// What the selected cells are for, which decides the default in a character grid.
#[derive(Clone, Copy)]
pub enum Role {
    /// They make regions.
    Foreground,
    /// They can be walked on.
    Open,
}

/// A selection rule as the user typed it. Its values are numbers or characters, depending on the
/// cells. The default is every cell that is not zero.
#[derive(Default)]
pub struct CellRule<'a> {
    /// Cells strictly above this value.
    pub above: Option<&'a str>,
    /// Cells strictly below this value.
    pub below: Option<&'a str>,
    /// Cells equal to one of these values.
    pub equal: Vec<&'a str>,
}

impl CellRule<'_> {
    /// The selected cells, and the rule in words.
    pub fn select(
        &self,
        raster: &Raster,
        role: Role,
        control: &Control,
    ) -> Result<(VolumeMask, String)> {
        let cells = raster.volume()?;
        let show = |text: &str| match raster.cells {
            Cells::Numbers => text.trim().to_owned(),
            _ => escape::quoted(text),
        };
        let any_of =
            |characters: &str| Selection::Equal(characters.bytes().map(Value::from).collect());
        let (above, below) = (|v| raster.value_of("above", v), |v| raster.value_of("below", v));
        let (selection, words) = match (self.above, self.below, raster.cells) {
            (Some(low), Some(high), _) => (
                Selection::Between(above(low)?, below(high)?),
                format!("above {} and below {}", show(low), show(high)),
            ),
            (Some(low), ..) => (Selection::Above(above(low)?), format!("above {}", show(low))),
            (_, Some(high), _) => (Selection::Below(below(high)?), format!("below {}", show(high))),
            _ if !self.equal.is_empty() => {
                let words: Vec<_> = self.equal.iter().map(|text| show(text)).collect();
                let mask = raster.cells_equal_to("equal", &self.equal, control)?;
                return Ok((mask, format!("equal to {}", words.join(" or "))));
            }
            // A very dark colour can have luma 0, so the colours are compared instead.
            (.., Cells::Numbers) if raster.colours.is_some() => {
                let mut mask = cells.select(&Selection::All, control)?.into_stacked();
                let black = Selection::Equal(vec![0.into()]);
                mask.remove(raster.classes()?.select(&black, control)?.stacked())?;
                return Ok((VolumeMask::from_stacked(mask, raster.shape)?, "not black".into()));
            }
            (.., Cells::Numbers) => (Selection::NonZero, "non-zero".into()),
            (.., Cells::MapTerrain) => (any_of(".GS"), r#"".", "G" and "S""#.into()),
            (.., Cells::Characters) => {
                let (left_out, words) = match role {
                    Role::Foreground => (". ", r#"all but "." and space"#),
                    Role::Open => ("#", r##"all but "#""##),
                };
                let mut mask = cells.select(&Selection::All, control)?.into_stacked();
                mask.remove(cells.select(&any_of(left_out), control)?.stacked())?;
                return Ok((VolumeMask::from_stacked(mask, raster.shape)?, words.into()));
            }
        };
        Ok((cells.select(&selection, control)?, words))
    }
}

impl Raster {
    /// The cell value that the user gave as `option`.
    pub fn value_of(&self, option: &'static str, text: &str) -> Result<Value> {
        self.parse_value(text).map_err(|error| {
            let format = &self.description[0];
            let help = Hint::default().option(option).text(" takes a value of the cells; ");
            let help = help.text(format!("the file was read as {format}, and ")).option("format");
            error.with_help(help.text(" decides"))
        })
    }

    /// The cells that have one of the values that the user gave as `option`.
    pub fn cells_equal_to(
        &self,
        option: &'static str,
        texts: &[&str],
        control: &Control,
    ) -> Result<VolumeMask> {
        let values = texts.iter().map(|text| self.value_of(option, text));
        Ok(self.volume()?.select(&Selection::Equal(values.collect::<Result<_>>()?), control)?)
    }
}
