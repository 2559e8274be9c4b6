//! `gridreach spread`

mod args;
mod field;
mod steps;

pub use args::Args;

use crate::session::{Session, Verdict};
use gridreach_io::Outputs;
use gridreach_text::{Error, Result};

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let inputs = [&*args.file.path].into_iter().chain(args.sources.input());
    let files = Outputs::plan(inputs, args.paths())?;
    args.outputs.expect_extensions(None)?;
    let raster = args.file.read(session)?;
    let info = args.ground.size.grid_info(&raster)?;
    args.neighbours.on(&info)?;
    args.outputs.expect_fit(&info)?;
    args.extra_paths().try_for_each(|path| info.expect_fit(path))?;

    let mut ground =
        args.ground.select(&args.cell_rule, &raster, args.sources.has_values(), session)?;
    let mut sources = args.sources.select(&args.file, &raster, &mut ground.open, session)?;
    args.ground.keep_clear(&mut ground, &info, session)?;
    if let Some((_, words)) =
        args.sources.named(&info)?.iter().find(|it| !ground.open.contains(it.0))
    {
        return Err(Error::new(format!("{words} is within --radius of a closed cell")));
    }
    // A source that was given by value or by mask is dropped if the radius has closed it.
    sources.intersect(&ground.open)?;
    if args.ground.has_costs() {
        return field::run(args, (raster, info), (ground, sources), files, session);
    }
    drop(raster);
    steps::run(args, &info, (ground, sources), files, session)
}
