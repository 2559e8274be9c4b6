//! Where a path starts and ends.

use crate::grid_args::{Position, Sheet};
use gridreach::{Cell, Control, Mask, Voxel};
use gridreach_io::raster::Raster;
use gridreach_text::{Error, Result, escape};

pub const HEADING: &str = "Where to go (a start and a goal, or scenarios)";

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("start").requires("goal"))]
#[command(group = clap::ArgGroup::new("goal").requires("start"))]
pub struct Ends {
    /// The start, counted from 0 at the top left
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    #[arg(group = "start", help_heading = HEADING)]
    from: Option<Position>,

    /// The goal
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    #[arg(group = "goal", help_heading = HEADING)]
    to: Option<Position>,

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
        let mut find =
            |flag: &str, by_value, cell: &Option<Position>, value: &Option<String>| match cell {
                Some(cell) => Sheet::of(raster).voxel(flag, cell).map(Voxel::cell),
                None => {
                    let cell = only_cell(
                        raster,
                        flag,
                        by_value,
                        value.as_deref().unwrap_or_default(),
                        control,
                    )?;
                    open.set(cell, true)?;
                    Ok(cell)
                }
            };
        Ok((
            find("--from", "from-value", &self.from, &self.from_value)?,
            find("--to", "to-value", &self.to, &self.to_value)?,
        ))
    }
}

fn only_cell(
    raster: &Raster,
    flag: &str,
    by_value: &'static str,
    value: &str,
    control: &Control,
) -> Result<Cell> {
    let cells = raster.cells_equal_to(by_value, &[value], control)?.into_stacked();
    let found = match cells.cells().take(2).collect::<Vec<_>>()[..] {
        [only] => return Ok(only),
        [first, second] => format!("{} cells have, first {first} and {second}", cells.count()),
        _ => "no cell has".into(),
    };
    Err(Error::new(format!(
        "--{by_value} needs one cell of the value {}, which {found}",
        escape::quoted(value)
    ))
    .with_help(format!("name the cell with {flag} ROW,COL")))
}
