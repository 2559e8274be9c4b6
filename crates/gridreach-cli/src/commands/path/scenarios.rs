//! Many queries of one map, checked against the lengths in their file.

use super::args::Args;
use crate::grid_args::{self, GridInfo};
use crate::json::Json;
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted, rounded};
use gridreach::{AnyMask, Cell, Connectivity, Mask, Neighbours, PathFinder, PathOptions, Route};
use gridreach_io::scenarios::Scenarios;
use gridreach_io::{Outputs, expect_extension, picture};
use gridreach_text::Result;
use serde_json::json;
use std::path::Path;

const MAX_LISTED_MISMATCHES: usize = 5;

pub fn run(args: &Args, path: &Path, mut files: Outputs, session: &Session) -> Result<Verdict> {
    let control = &session.control;
    expect_extension(args.output.as_deref(), "csv")?;
    let raster = args.file.read_flat("--scenarios", session)?;
    let (ground, info) =
        (args.ground.select(&args.cell_rule, &raster, true, session)?, GridInfo::of(&raster));
    let water = args.water(&raster, control)?.map(|water| water.into_stacked());
    drop(raster);
    let connectivity = grid_args::planar(args.connectivity.unwrap_or(Neighbours::Eight), &info)?;
    let scenarios = Scenarios::read(&session.open(path)?, info.shape.rows(), info.shape.cols())?;
    session.add_notes(&scenarios.notes);

    let finder = |open: &Mask| {
        PathFinder::new(open, &PathOptions::new().with_connectivity(connectivity), control)
    };
    let water_at = |start: Cell| water.as_ref().filter(|water| water.contains(start));
    let mut lengths = finder(ground.open.stacked())?.lengths(&scenarios.queries, control)?;
    if let Some(water) = scenarios.queries.iter().find_map(|query| water_at(query.0)) {
        // No query has a path both on the ground and in the water.
        let afloat = finder(water)?.lengths(&scenarios.queries, control)?;
        lengths.iter_mut().zip(afloat).for_each(|(length, afloat)| *length = length.or(afloat));
    }
    let wrong =
        || scenarios.claims.iter().zip(&lengths).filter(|(claim, length)| !claim.holds(**length));
    // A scenario file's lengths assume diagonal steps, so nothing is compared at connectivity 4.
    let mismatches = (connectivity == Connectivity::Eight).then(|| wrong().count());
    let found = || {
        scenarios
            .queries
            .iter()
            .zip(&lengths)
            .filter_map(|(ends, length)| Some((*ends, (*length)?)))
    };
    let longest = found().max_by(|a, b| a.1.total_cmp(&b.1));

    if let Some(path) = &args.output {
        files.write(path, |sink| scenarios.write_lengths(&lengths, sink))?;
    }
    if let Some(path) = &args.picture {
        let open = longest.and_then(|(ends, _)| water_at(ends.0)).unwrap_or(ground.open.stacked());
        let mut picture = picture::ground(open, None, control)?;
        if let Some((ends, _)) = longest {
            let route = finder(open)?.path(ends.0, ends.1, control)?;
            picture::draw_route(&mut picture, ends, route.as_ref().map_or(&[], Route::cells));
        }
        files.write(path, |sink| picture.write_png(sink, control))?;
    }
    files.commit()?;

    session.answer(
        args.outputs(),
        || {
            Json::from(json!({"queries": lengths.len(), "mismatches": mismatches}))
                .with_list("lengths", &lengths)
        },
        || {
            let verdict = match mismatches {
                None => "not checked: the file's lengths are for connectivity 8".into(),
                Some(0) => "every length as in the file".into(),
                Some(count) => format!("{} not as in the file", counted(count, "length")),
            };
            let mut summary =
                Summary::new(format!("{}, {verdict}", counted(lengths.len(), "scenario")));
            for (claim, length) in wrong().take(mismatches.map_or(0, |_| MAX_LISTED_MISMATCHES)) {
                let found =
                    length.map_or("there is no path".into(), |it| format!("it is {}", rounded(it)));
                let detail = format!("the file says {}, but {found}", claim.length);
                summary = summary.line(&format!("line {}", claim.line), detail);
            }
            if let Some(((start, goal), length)) = longest {
                summary =
                    summary.line("longest", format!("{} from {start} to {goal}", rounded(length)));
            }
            let without_path = lengths.len() - found().count();
            if without_path > 0 {
                summary = summary.line("no path", counted(without_path, "scenario"));
            }
            info.describe(
                summary
                    .line("open cells", &ground.words)
                    .line("connectivity", connectivity.neighbours()),
            )
        },
    )?;
    Ok(if mismatches > Some(0) { Verdict::Failed } else { Verdict::Answered })
}
