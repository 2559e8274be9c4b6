//! The options of `gridreach path`.

use super::ends::{self, Ends};
use crate::grid_args::{self, CellRule, GridFile, GroundArgs};
use gridreach::{Control, Neighbours, VolumeMask};
use gridreach_io::raster::{Cells, Raster};
use gridreach_text::Result;
use std::path::{Path, PathBuf};

/// Find the shortest or the cheapest way between two cells, or for each query of a scenario file
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("question").args(["from", "from_xy", "from_value", "scenarios"]).required(true))]
#[command(after_help = "Examples:
  gridreach path maze.txt --from-value S --to-value G --picture way.png
  gridreach path floor.yaml --from-xy 1,1 --to-xy 9,5 --radius 0.3 --connectivity 8 -o way.csv
  gridreach path friction.tif --costs --from 10,12 --to 300,410 -o way.geojson
  gridreach path caves.map --scenarios caves.map.scen")]
pub struct Args {
    /// Step to a side (4), or also diagonally (8); in a volume 6, 18 or 26 [default: 4; 8 for scenarios]
    #[arg(long, value_name = "4|8", value_parser = grid_args::neighbours)]
    pub(super) connectivity: Option<Neighbours>,

    /// Write the path as .csv or .geojson, or the length of each scenario; - is CSV on standard output
    #[arg(short, long, value_name = "FILE.csv")]
    pub(super) output: Option<PathBuf>,

    /// Draw the path, or that of the longest scenario
    #[arg(long, value_name = "FILE.png")]
    pub(super) picture: Option<PathBuf>,

    #[command(flatten)]
    pub(super) ground: GroundArgs,

    /// Answer the queries of a Moving AI scenario file, and check its lengths
    #[arg(long, value_name = "FILE.scen", help_heading = ends::HEADING)]
    #[arg(conflicts_with_all = ["start", "goal", "priced", "cut_corners", "radius", "spacing"])]
    pub(super) scenarios: Option<PathBuf>,

    #[command(flatten)]
    pub(super) ends: Ends,

    #[command(flatten)]
    pub(super) cell_rule: CellRule,

    #[command(flatten)]
    pub(super) file: GridFile,
}

impl Args {
    pub(super) fn outputs(&self) -> impl Iterator<Item = &Path> {
        self.output.as_deref().into_iter().chain(self.picture.as_deref())
    }

    /// The water of a Moving AI map, unless the user has said which cells are open. It can be
    /// crossed, but not entered from the ground.
    pub(super) fn water(&self, raster: &Raster, control: &Control) -> Result<Option<VolumeMask>> {
        let is_decided = self.cell_rule.is_given() || self.ground.has_costs();
        let has_water = raster.cells == Cells::MapTerrain && !is_decided;
        has_water.then(|| raster.cells_equal_to("equal", &["W"], control)).transpose()
    }
}
