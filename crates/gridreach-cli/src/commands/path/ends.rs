//! Where a path starts and ends.

use crate::grid_args::{self, Sheet};
use gridreach::{Cell, Control, Mask};
use gridreach_io::raster::Raster;
use gridreach_text::{Error, Result, escape};

pub const HEADING: &str = "Where to go (a start and a goal, or scenarios)";

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("start").requires("goal"))]
#[command(group = clap::ArgGroup::new("goal").requires("start"))]
pub struct Ends {
    /// The start, counted from 0 at the top left
    #[arg(long, value_name = "ROW,COL", value_parser = grid_args::cell, allow_hyphen_values = true)]
    #[arg(group = "start", help_heading = HEADING)]
    from: Option<Cell>,

    /// The goal
    #[arg(long, value_name = "ROW,COL", value_parser = grid_args::cell, allow_hyphen_values = true)]
    #[arg(group = "goal", help_heading = HEADING)]
    to: Option<Cell>,

    /// Start on the one cell of this value, which makes it open
    #[arg(long, value_name = "V", allow_hyphen_values = true)]
    #[arg(group = "start", help_heading = HEADING)]
    from_value: Option<String>,

    /// End on the one cell of this value, which makes it open
    #[arg(long, value_name = "V", allow_hyphen_values = true)]
    #[arg(group = "goal", help_heading = HEADING)]
    to_value: Option<String>,
}

impl Ends {
    /// The start and the goal. One that is given by value is added to `open`.
    pub fn find(
        &self,
        raster: &Raster,
        open: &mut Mask,
        control: &Control,
    ) -> Result<(Cell, Cell)> {
        let mut find = |flag: &str, cell: Option<Cell>, value: &Option<String>| match cell {
            Some(cell) => Sheet::of(raster).expect_inside(flag, cell).map(|()| cell),
            None => {
                let cell = only_cell(raster, flag, value.as_deref().unwrap_or_default(), control)?;
                open.set(cell, true)?;
                Ok(cell)
            }
        };
        Ok((find("--from", self.from, &self.from_value)?, find("--to", self.to, &self.to_value)?))
    }
}

fn only_cell(raster: &Raster, flag: &str, value: &str, control: &Control) -> Result<Cell> {
    let by_value = format!("{flag}-value");
    let cells =
        raster.grid()?.select(&grid_args::equal_to(raster, &by_value, &[value])?, control)?;
    let found = match cells.cells().take(2).collect::<Vec<_>>()[..] {
        [only] => return Ok(only),
        [first, second] => format!("{} cells have, first {first} and {second}", cells.count()),
        _ => "no cell has".into(),
    };
    Err(Error::new(format!(
        "{by_value} needs one cell of the value {}, which {found}",
        escape::quoted(value)
    ))
    .with_help(format!("name the cell with {flag} ROW,COL")))
}
