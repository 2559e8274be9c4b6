//! `gridreach spread --costs`: the least cost from the sources to every cell.

use super::args::Args;
use crate::grid_args::{GridInfo, Ground};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted, rounded};
use gridreach::internal::{push, with_capacity};
use gridreach::{VolumeMask, Voxel};
use gridreach_io::raster::{Output, Raster};
use gridreach_io::{Outputs, picture};
use gridreach_text::Result;
use serde_json::json;

/// The nearest source, or the next cell, of a cell that has none.
const NONE: i32 = -1;

pub fn run(
    args: &Args,
    (raster, info): (Raster, GridInfo),
    (ground, sources): (Ground, VolumeMask),
    mut files: Outputs,
    session: &Session,
) -> Result<Verdict> {
    let control = &session.control;
    let steps = (args.neighbours.on(&info)?, args.ground.spacing(&info, session));
    let map = args.ground.cost_map(&ground, &raster, steps, session)?;
    drop(raster);
    let (costs, flow) =
        map.field(in_order(args, &sources, &info)?, args.limit, control)?.into_parts();
    drop(map);

    let reached_costs = || costs.iter().copied().filter(|cost| cost.is_finite());
    let (reached, highest) = (reached_costs().count(), reached_costs().reduce(f64::max));
    let unreached = ground.open.count() - reached;
    let output = Output::new(&costs[..], info.shape).with_nodata(f64::INFINITY);
    args.outputs.write(&mut files, &info, output, session)?;
    args.outputs.draw(&mut files, &info, sources.voxels().next(), control, |slices| {
        // The costs are rounded to levels about one cell apart, which keeps the contours one cell
        // wide.
        let steps = slices.rows().max(slices.cols()).max(u8::MAX.into());
        let scale = steps as f64 / highest.filter(|&cost| cost > 0.0).unwrap_or(1.0);
        let shown = slices.values(&costs)?;
        let mut levels = with_capacity(shown.len())?;
        levels.extend(shown.iter().map(|cost| match cost.is_finite() {
            true => ((cost * scale) as i32).min(steps as i32),
            false => NONE,
        }));
        let (open, sources) = (slices.mask(&ground.open)?, slices.mask(&sources)?);
        picture::distances(&levels, steps, &open, &sources, control)
    })?;
    if args.toward.is_some() || args.nearest.is_some() {
        let (toward, nearest) = flow.into_toward_and_nearest(control)?;
        for (path, values) in [(&args.toward, toward), (&args.nearest, nearest)] {
            if let Some(path) = path {
                info.write(
                    &mut files,
                    path,
                    Output::new(values, info.shape).with_nodata(NONE),
                    session,
                )?;
            }
        }
    }
    files.commit()?;

    session.answer(
        args.paths(),
        || {
            info.json(json!({
                "sources": sources.count(), "cost": highest, "reached": reached, "unreached": unreached,
            }))
        },
        || {
            let answer = match (highest.map(rounded), unreached) {
                (None, _) => "No source, so nothing spreads".into(),
                (Some(cost), 0) => format!("Every open cell is reached at a cost of {cost} or less"),
                (Some(cost), _) => {
                    let left = counted(unreached, "open cell");
                    format!("The spread ends at a cost of {cost}, with {left} unreached")
                }
            };
            let from = format!("{}, from {}", counted(reached, "cell"), counted(sources.count(), "source"));
            let summary = args.ground.describe(Summary::new(answer).line("reached", from));
            info.describe(args.neighbours.describe(&info, summary.line("open cells", &ground.words)))
        },
    )?;
    Ok(Verdict::Answered)
}

/// The sources as they are numbered: those named one by one, then the others in row-major order.
fn in_order(args: &Args, sources: &VolumeMask, info: &GridInfo) -> Result<Vec<Voxel>> {
    let mut listed: Vec<_> = args.sources.named(info)?.into_iter().map(|named| named.0).collect();
    let mut others = sources.clone();
    listed.iter().try_for_each(|&named| others.set(named, false))?;
    others.voxels().try_for_each(|source| push(&mut listed, source))?;
    Ok(listed)
}
