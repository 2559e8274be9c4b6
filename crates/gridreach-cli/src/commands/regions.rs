//! `gridreach regions`

use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted, listed};
use gridreach::{Decimal, Rectangle, Rectangles, RegionsOptions};
use gridreach_io::rectangles::{self, RectangleFile};
use gridreach_io::{Outputs, expect_extension, picture};
use gridreach_text::table::Choices;
use gridreach_text::{Error, Result};
use serde_json::{Number, json};
use std::path::PathBuf;

const HEADING: &str = "Reading the table";

/// Find the regions that rectangles leave free, with exact areas
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach regions layout.csv -o regions.csv
  gridreach regions floor.txt --sheet 0,0,12.5,8 --picture floor.svg")]
pub struct Args {
    /// A table with a rectangle x1,y1,x2,y2 in each row, as text or .npy; - is standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,

    /// The sheet, which clips the rectangles [default: their bounding box]
    #[arg(long, value_name = "X1,Y1,X2,Y2", value_parser = sheet, allow_hyphen_values = true)]
    sheet: Option<Rectangle>,

    /// Write each region's area and bounding box, by ascending area; - is standard output
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,

    /// Draw the regions
    #[arg(long, value_name = "FILE.svg")]
    picture: Option<PathBuf>,

    /// The columns of the corners, by name or by number from 1
    #[arg(long, value_name = "X1,Y1,X2,Y2", value_parser = four, help_heading = HEADING)]
    columns: Option<[String; 4]>,

    /// The first row is a header
    #[arg(long, help_heading = HEADING)]
    header: bool,

    /// The first row is a rectangle
    #[arg(long, conflicts_with = "header", help_heading = HEADING)]
    no_header: bool,

    /// The first column is an index, and the corners follow it
    #[arg(long, help_heading = HEADING)]
    index: bool,
}

fn four(text: &str) -> Result<[String; 4], String> {
    let items: Vec<_> =
        text.trim_matches(['[', ']', '(', ')']).split(',').map(String::from).collect();
    items.try_into().map_err(|_| "it takes four values with commas between them".into())
}

fn sheet(text: &str) -> Result<Rectangle, Box<dyn std::error::Error + Send + Sync>> {
    let [x1, y1, x2, y2] = four(text)?.map(|number| number.parse::<Decimal>());
    let sheet = [x1?, y1?, x2?, y2?].into();
    // The limits on coordinates are checked here, so that the message names the flag.
    Rectangles::new().push(sheet)?;
    Ok(sheet)
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let control = &session.control;
    let paths = [args.output.as_deref(), args.picture.as_deref()].into_iter().flatten();
    let mut files = Outputs::plan([&*args.file], paths.clone())?;
    expect_extension(args.output.as_deref(), "csv")?;
    expect_extension(args.picture.as_deref(), "svg")?;

    let header = (args.header || args.no_header).then_some(args.header);
    let columns = args.columns.iter().flatten().cloned().collect();
    let choices = Choices { header, index: args.index, columns };
    let input = session.open(&args.file)?;
    if args.sheet.is_none() && input.bytes().trim_ascii().is_empty() {
        return Err(Error::new("the file is empty")
            .in_file(input.name())
            .with_help("with --sheet, it stands for no rectangles"));
    }
    let RectangleFile { rectangles, description, notes } =
        rectangles::read(input, &choices, control)?;
    session.add_notes(&notes);
    let options = RegionsOptions::new()
        .with_boxes(args.output.is_some())
        .with_outlines(args.picture.is_some());
    let options = args.sheet.into_iter().fold(options, RegionsOptions::with_sheet);
    let free = gridreach::regions(&rectangles, &options, control).map_err(|error| match error {
        gridreach::Error::Limit { .. } => {
            Error::from(error).with_help("--sheet takes a part at a time")
        }
        error => error.into(),
    })?;
    let (answer, free_area) = (counted(free.count(), "free region"), free.free_area());

    if let Some(path) = &args.output {
        files.write(path, |sink| rectangles::write_regions(&free, sink))?;
    }
    if let Some(path) = &args.picture {
        let caption = format!("{answer}, of area {free_area} in all");
        files.write(path, |sink| picture::write_sheet(&free, &caption, sink))?;
    }
    files.commit()?;

    // Areas reach the JSON as digits, since a float cannot hold all of them exactly.
    let exact = |number: Decimal| number.to_string().parse::<Number>().ok();
    session.answer(
        paths,
        || {
            json!({
                "rectangles": rectangles.len(),
                "count": free.count(),
                "free_area": exact(free_area),
                "largest": exact(free.largest()),
                "sheet": free.sheet().map_or(Vec::new(), |sheet| sheet.coordinates().map(exact).into()),
            })
        },
        || {
            let origin = if args.sheet.is_some() { "" } else { ", the bounding box" };
            let corners = |sheet: Rectangle| listed(sheet.coordinates().iter(), ",") + origin;
            Summary::new(&answer)
                .line("free area", free_area)
                .line("largest", listed(free.areas().rev(), ", "))
                .line("sheet", free.sheet().map_or("none; --sheet gives one".into(), corners))
                .line("table", format!("{}; {description}", counted(rectangles.len(), "rectangle")))
                .finish()
        },
    )?;
    Ok(Verdict::Answered)
}
