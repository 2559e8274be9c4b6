//! Where a path starts and ends.

use crate::grid_args::{GridInfo, Point, Position};
use gridreach::{Control, VolumeMask, Voxel};
use gridreach_io::raster::Raster;
use gridreach_text::{Error, Result, escape};

pub const HEADING: &str = "Where to go (a start and a goal, or scenarios)";

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("start").requires("goal"))]
#[command(group = clap::ArgGroup::new("goal").requires("start"))]
pub struct Ends {
    /// The start, counted from 0 at the top left; PLANE,ROW,COL in a volume
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    #[arg(group = "start", help_heading = HEADING)]
    from: Option<Position>,

    /// The goal
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    #[arg(group = "goal", help_heading = HEADING)]
    to: Option<Position>,

    /// Start at these map coordinates; X,Y,Z in a NIfTI volume
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    #[arg(group = "start", help_heading = HEADING)]
    from_xy: Option<Point>,

    /// End at these map coordinates
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    #[arg(group = "goal", help_heading = HEADING)]
    to_xy: Option<Point>,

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
    pub fn has_values(&self) -> bool {
        self.from_value.is_some() || self.to_value.is_some()
    }

    /// The start and the goal. One that is given by value is added to `open`.
    pub fn find(
        &self,
        raster: &Raster,
        info: &GridInfo,
        open: &mut VolumeMask,
        control: &Control,
    ) -> Result<[Voxel; 2]> {
        let mut find = |flag: &str, by_value, (cell, point, value): Given| match (cell, point) {
            (Some(cell), _) => info.voxel(flag, cell),
            (_, Some(point)) => info.voxel_at(&format!("{flag}-xy"), point),
            _ => {
                let value = value.as_deref().unwrap_or_default();
                let cells = raster.cells_equal_to(by_value, &[value], control)?;
                let cell = only_cell(&cells, info, flag, value)?;
                open.set(cell, true)?;
                Ok(cell)
            }
        };
        Ok([
            find("--from", "from-value", (&self.from, &self.from_xy, &self.from_value))?,
            find("--to", "to-value", (&self.to, &self.to_xy, &self.to_value))?,
        ])
    }
}

/// The three ways to name one end.
type Given<'a> = (&'a Option<Position>, &'a Option<Point>, &'a Option<String>);

fn only_cell(cells: &VolumeMask, info: &GridInfo, flag: &str, value: &str) -> Result<Voxel> {
    let found = match cells.voxels().take(2).collect::<Vec<_>>()[..] {
        [only] => return Ok(only),
        [first, second] => {
            let [first, second] = [first, second].map(|cell| info.show(cell));
            format!("{} cells have, first {first} and {second}", cells.count())
        }
        _ => "no cell has".into(),
    };
    let value = escape::quoted(value);
    Err(Error::new(format!("{flag}-value needs one cell of the value {value}, which {found}"))
        .with_help(format!("name the cell with {flag} ROW,COL")))
}
