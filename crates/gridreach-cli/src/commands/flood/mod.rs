//! `gridreach flood`

mod report;

use crate::grid_args::{CellSize, GridFile, GridInfo, GridOutputs, Neighbourhood, Sources};
use crate::session::{Session, Verdict};
use gridreach::{
    FloodOptions, LabelOptions, Neighbours, Selection, Value, Volume, VolumeMask, WaterOptions,
};
use gridreach_io::raster::{self, Columns, Output, Raster};
use gridreach_io::{Outputs, expect_extension, picture};
use gridreach_text::{Error, Result};
use report::{Best, Land, Report, Water};
use std::path::{Path, PathBuf};

/// Flood a terrain: its dry regions at one water level or at all, and the level that reaches each cell
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("flow").args(["level", "curve", "levels", "depth"]).multiple(true))]
#[command(mut_group("sources", |group| group.requires("flow").conflicts_with("from_edge")))]
#[command(after_help = "Examples:
  gridreach flood island.tif --curve levels.csv --picture most-islands.png
  gridreach flood coast.tif --level 2.5 --from 0,0 --depth depth.tif --stats islands.csv
  gridreach flood valley.tif --connectivity 8 --levels filled.tif")]
pub struct Args {
    /// Put the water at this height; higher cells are dry [default: the level with the most regions]
    #[arg(long, value_name = "L", allow_hyphen_values = true)]
    level: Option<Value>,

    /// Water comes only from the border and from missing cells, so a hollow behind a dyke stays dry
    #[arg(long, requires = "flow")]
    from_edge: bool,

    /// Write the regions and dry cells at each distinct height
    #[arg(long, value_name = "FILE.csv")]
    curve: Option<PathBuf>,

    /// Write the level at which water from the sources, or else the edge, first reaches each cell:
    /// the terrain with its sinks filled
    #[arg(long, value_name = "FILE")]
    levels: Option<PathBuf>,

    /// Write the depth of the water at --level, or without it the depth of each filled sink
    #[arg(long, value_name = "FILE")]
    depth: Option<PathBuf>,

    /// Write each dry region's area, bounding box and centroid
    #[arg(long, value_name = "FILE.csv")]
    stats: Option<PathBuf>,

    #[command(flatten)]
    neighbours: Neighbourhood,

    #[command(flatten)]
    size: CellSize,

    #[command(flatten)]
    outputs: GridOutputs,

    #[command(flatten)]
    sources: Sources,

    #[command(flatten)]
    file: GridFile,
}

impl Args {
    /// The results for every cell, besides `-o`.
    fn float_grids(&self) -> impl Iterator<Item = &Path> {
        [&self.levels, &self.depth].into_iter().filter_map(Option::as_deref)
    }

    fn paths(&self) -> impl Iterator<Item = &Path> {
        let tables = [&self.curve, &self.stats].into_iter().filter_map(Option::as_deref);
        self.outputs.paths(None).chain(tables).chain(self.float_grids())
    }

    /// Whether the question is how the sinks fill, and not what one level covers.
    fn fills_sinks(&self) -> bool {
        self.level.is_none() && self.float_grids().next().is_some()
    }
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let inputs = [&*args.file.path].into_iter().chain(args.sources.input());
    let files = Outputs::plan(inputs, args.paths())?;
    args.outputs.expect_extensions(args.curve.as_deref())?;
    expect_extension(args.stats.as_deref(), "csv")?;
    let raster = args.file.read_heights(session)?;
    let (info, heights) = (args.size.grid_info(&raster)?, raster.volume()?);
    let neighbours = args.neighbours.on(&info)?;
    args.outputs.expect_fit(&info)?;
    args.float_grids().try_for_each(|path| info.expect_fit(path))?;
    let sources =
        args.sources.any().then(|| sources(args, &raster, &heights, session)).transpose()?;

    let flowing = WaterOptions::new().with_neighbours(neighbours);
    let flowing = sources.as_ref().map_or(flowing, |sources| flowing.with_sources(sources));
    let mut job = Job {
        args,
        raster: &raster,
        info: &info,
        heights: &heights,
        neighbours,
        flowing,
        files,
        session,
    };
    let mut report = Report {
        level: args.level,
        sources: sources.as_ref().map(VolumeMask::count),
        from_edge: args.from_edge,
        ..Report::default()
    };
    job.all_levels(&mut report, !session.json)?;
    job.one_level(&mut report)?;
    job.files.commit()?;

    session.answer(
        args.paths(),
        || info.json(report.json()),
        || {
            info.describe(args.neighbours.describe(&info, report.summary(&heights)))
                + report.chart()
        },
    )?;
    Ok(Verdict::Answered)
}

fn sources(
    args: &Args,
    raster: &Raster,
    heights: &Volume,
    session: &Session,
) -> Result<VolumeMask> {
    let mut present = heights.select(&Selection::All, &session.control)?;
    let sources = args.sources.select(&args.file, raster, &mut present, session)?;
    if sources.count() == 0 {
        return Err(Error::new("no cell is a source of water")
            .with_help("a missing cell cannot be one; --from-edge lets water in beside those"));
    }
    Ok(sources)
}

/// A terrain that has been read, and the files that are being written about it.
struct Job<'a> {
    args: &'a Args,
    raster: &'a Raster,
    info: &'a GridInfo,
    heights: &'a Volume<'a>,
    neighbours: Neighbours,
    /// Water from the sources, or else from the edge.
    flowing: WaterOptions<'a>,
    files: Outputs,
    session: &'a Session,
}

impl Job<'_> {
    /// Whether a cell is dry until water flows to it, and not only until the level passes it.
    fn must_flow(&self) -> bool {
        self.args.from_edge || self.args.sources.any()
    }

    /// The flood levels, the sinks, the curve and the best level, as far as they are wanted.
    fn all_levels(&mut self, report: &mut Report, wants_chart: bool) -> Result<()> {
        let Self { args, heights, info, session: Session { control, .. }, .. } = *self;
        let wants_counts = args.level.is_none() || args.curve.is_some();
        let wants_levels =
            args.levels.is_some() || args.fills_sinks() || wants_counts && self.must_flow();
        let levels = wants_levels.then(|| gridreach::flood_levels(heights, &self.flowing, control));
        let levels = levels.transpose()?;
        if let (Some(levels), Some(path)) = (&levels, &args.levels) {
            self.write_floats(path, Output::new(levels.to_floats(control)?, info.shape))?;
        }
        if let Some(levels) = levels.as_ref().filter(|_| args.fills_sinks()) {
            let depths = levels.depths(heights, control)?;
            let water = self.write_depths(&depths)?;
            args.outputs.draw(&mut self.files, info, water.deepest_cell, control, |slices| {
                let (heights, depths) = (slices.grid(heights, control)?, slices.values(&depths)?);
                picture::lakes(&heights, &depths, water.deepest, control)
            })?;
            report.water = Some(water);
        }
        if wants_counts {
            let everywhere = FloodOptions::new().with_neighbours(self.neighbours);
            let flood = match levels.as_ref().filter(|_| self.must_flow()) {
                Some(levels) => levels.flood(heights, control)?,
                None => gridreach::flood_volume(heights, &everywhere, control)?,
            };
            if let Some(path) = &args.curve {
                let curve = flood.curve(control)?;
                self.files.write(path, |sink| raster::write_curve(&curve, sink, control))?;
            }
            report.best = Best::of(&flood, heights, wants_chart && !args.fills_sinks());
        }
        Ok(())
    }

    /// The dry regions and the depths at the level that was given, or else at the best one.
    fn one_level(&mut self, report: &mut Report) -> Result<()> {
        let Self { args, heights, info, session: Session { control, .. }, .. } = *self;
        if args.level.is_none() && args.stats.is_none() && !args.outputs.any() {
            return Ok(());
        }
        let level = args.level.or(report.best.level);
        let water =
            if self.must_flow() { self.flowing } else { self.flowing.with_water_everywhere() };
        let land = gridreach::dry_voxels(heights, level, &water, control)?;
        if let (Some(level), Some(_)) = (args.level, &args.depth) {
            let depths = gridreach::water_depths(heights, level, &land, control)?;
            report.water = Some(self.write_depths(&depths)?);
        }
        if !args.fills_sinks() {
            args.outputs.draw(&mut self.files, info, None, control, |slices| {
                let (heights, land) = (slices.grid(heights, control)?, slices.mask(&land)?);
                picture::terrain(&heights, &land, level, control)
            })?;
        }
        let options = LabelOptions::new().with_neighbours(self.neighbours);
        let regions = gridreach::label_volume(&land, &options, control)?;
        report.land = Land { regions: regions.count(), cells: land.count() };
        if let Some(path) = &args.stats {
            let stats = regions.stats(control)?;
            let columns = Columns::of_regions(stats, None, info.spacing(), Some(&info.placement))?;
            self.files.write(path, |sink| columns.write_csv(sink, control))?;
        }
        if args.outputs.has_grid() {
            let labels = Output::new(regions.into_labels(control)?, info.shape);
            args.outputs.write(&mut self.files, info, labels, self.session)?;
        }
        Ok(())
    }

    /// Writes the depths if they are wanted, and sums them up.
    fn write_depths(&mut self, depths: &[f32]) -> Result<Water> {
        if let Some(path) = &self.args.depth {
            self.write_floats(path, Output::new(depths, self.info.shape))?;
        }
        Ok(Water::of(depths, self.info))
    }

    fn write_floats(&mut self, path: &Path, floats: Output) -> Result<()> {
        let floats = floats.with_missing(self.raster.missing_cells(&self.session.control)?);
        self.info.write(&mut self.files, path, floats, self.session)
    }
}
