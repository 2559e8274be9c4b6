//! The options of `gridreach spread`.

use crate::grid_args::{
    COSTS_HEADING, CellRule, GridFile, GridOutputs, GroundArgs, Neighbourhood, Sources,
    not_negative,
};
use std::path::{Path, PathBuf};

/// Find how many steps it takes, or what it costs, to spread from the sources to every open cell
#[derive(clap::Args)]
#[command(mut_group("sources", |group| group.required(true)))]
#[command(mut_arg("cut_corners", |arg| arg.requires("priced")))]
#[command(after_help = "Examples:
  gridreach spread caves.map --from 40,64 -o distances.npy --picture distances.png
  gridreach spread tomatoes.txt --equal 0 --from-value 1
  gridreach spread friction.tif --costs --from-mask towns.tif -o minutes.tif --nearest town.tif")]
pub struct Args {
    #[command(flatten)]
    pub(super) neighbours: Neighbourhood,

    #[command(flatten)]
    pub(super) outputs: GridOutputs,

    #[command(flatten)]
    pub(super) ground: GroundArgs,

    /// Stop at this cost
    #[arg(long, value_name = "COST", value_parser = not_negative, allow_hyphen_values = true)]
    #[arg(requires = "priced", help_heading = COSTS_HEADING)]
    pub(super) limit: Option<f64>,

    /// Write each cell's cheapest source, from 0: first --from, then --from-xy, then the rest by rows
    #[arg(long, value_name = "FILE", requires = "priced", help_heading = COSTS_HEADING)]
    pub(super) nearest: Option<PathBuf>,

    /// Write the flat index of each cell's next step towards its source
    #[arg(long, value_name = "FILE", requires = "priced", help_heading = COSTS_HEADING)]
    pub(super) toward: Option<PathBuf>,

    #[command(flatten)]
    pub(super) sources: Sources,

    #[command(flatten)]
    pub(super) cell_rule: CellRule,

    #[command(flatten)]
    pub(super) file: GridFile,
}

impl Args {
    /// The grids that are written besides the main one.
    pub(super) fn extra_paths(&self) -> impl Iterator<Item = &Path> {
        [&self.nearest, &self.toward].into_iter().flat_map(Option::as_deref)
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.outputs.paths(None).chain(self.extra_paths())
    }
}
