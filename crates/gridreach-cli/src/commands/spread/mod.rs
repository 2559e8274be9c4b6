//! `gridreach spread`

mod args;
mod field;
mod steps;

pub use args::Args;

use crate::session::{Session, Verdict};
use gridreach::{AnyMask, VolumeMask};
use gridreach_io::Outputs;
use gridreach_io::raster::OutputFormat;
use gridreach_text::{Error, Result};

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let inputs = || [&*args.file.path].into_iter().chain(args.sources.input());
    args.outputs.plan(inputs(), None)?;
    let files = Outputs::plan(inputs(), args.paths())?;
    let raster = args.file.read(session)?;
    let sheet = args.ground.size.sheet(&raster)?;
    args.neighbours.on(&sheet)?;
    args.outputs.expect_fit(&sheet)?;
    for path in args.extra_paths() {
        OutputFormat::of(path)?.expect_fit(sheet.shape).map_err(|e| e.in_file(path.display()))?;
    }

    let mut ground =
        args.ground.select(&args.cell_rule, &raster, args.sources.has_values(), session)?;
    let sources = args.sources.select(&args.file, &raster, &mut ground.open, session)?;
    args.ground.keep_clear(&mut ground, &sheet, session)?;
    if let Some((_, words)) =
        args.sources.named(&sheet)?.iter().find(|it| !ground.open.contains(it.0))
    {
        return Err(Error::new(format!("{words} is within --radius of a closed cell")));
    }
    // The radius closes the other sources as it does any cell.
    let mut sources = sources.into_stacked();
    if args.ground.has_radius() {
        let mut closed = ground.open.stacked().clone();
        closed.invert();
        sources.remove(&closed)?;
    }
    let sources = VolumeMask::from_stacked(sources, sheet.shape)?;
    if args.ground.has_costs() {
        return field::run(args, (raster, sheet), (ground, sources), files, session);
    }
    drop(raster);
    steps::run(args, &sheet, (ground, sources), files, session)
}
