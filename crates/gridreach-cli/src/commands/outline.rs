//! `gridreach outline`

use crate::grid_args::{GridInfo, Labels};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::AnyGrid;
use gridreach_io::geojson::{GeoJson, write_outlines};
use gridreach_io::{Outputs, expect_extension, picture};
use gridreach_text::Result;
use serde_json::json;
use std::path::PathBuf;

/// Trace each label of a grid as polygons with holes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach outline patches.tif -o patches.geojson
  gridreach outline terrain.tif --below 2 -o flooded.geojson

With --above, --below, --equal or --connectivity, the regions are numbered first, as label does.")]
pub struct Args {
    /// Write a MultiPolygon for each label, in the grid's coordinates; - is standard output
    #[arg(short, long, value_name = "FILE.geojson")]
    output: Option<PathBuf>,

    /// Draw the labels with their outlines
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,

    #[command(flatten)]
    labels: Labels,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let (control, file) = (&session.control, &args.labels.file);
    let outputs = || args.output.iter().chain(&args.picture).map(PathBuf::as_path);
    let mut files = Outputs::plan([&*file.path], outputs())?;
    expect_extension(args.output.as_deref(), "json")
        .or_else(|_| expect_extension(args.output.as_deref(), "geojson"))?;
    expect_extension(args.picture.as_deref(), "png")?;

    let raster = args.labels.read(session)?;
    file.expect_flat("outline", &raster)?;
    let info = GridInfo::of(&raster);
    let (labels, rule) = args.labels.find(&raster, &info, session)?;
    let found = gridreach::outlines(labels.stacked(), control)
        .map_err(|error| args.labels.refusal(error))?;

    if let Some(path) = &args.output {
        let place = info.placement.georeference.as_ref();
        session.add_notes(&GeoJson::note(place));
        files.write(path, |sink| write_outlines(&found, place, sink, control))?;
    }
    if let Some(path) = &args.picture {
        files.write(path, |sink| {
            picture::outlines(labels.stacked(), &found, control)?.write_png(sink, control)
        })?;
    }
    files.commit()?;

    let (count, polygons) = (found.labels().len(), found.polygon_offsets().len() - 1);
    let rings = found.ring_offsets().len() - 1;
    let (holes, corners) = (rings - polygons, found.corners().len() - rings);
    session.answer(
        outputs(),
        || {
            info.json(
                json!({"count": count, "polygons": polygons, "holes": holes, "corners": corners}),
            )
        },
        || {
            let answer =
                format!("{} for {}", counted(polygons, "polygon"), counted(count, "label"));
            let summary = Summary::new(answer).line("holes", holes).line("corners", corners);
            args.labels.describe(rule, &info, summary)
        },
    )?;
    Ok(Verdict::Answered)
}
