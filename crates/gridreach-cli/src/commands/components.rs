//! `gridreach components`

use crate::graph_args::{self, GraphArgs};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::ComponentsOptions;
use gridreach_io::{Outputs, expect_extension};
use gridreach_text::Result;
use serde_json::json;
use std::path::PathBuf;

/// Count the connected pieces of a graph
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach components friends.txt.gz
  gridreach components flights.csv --strong --columns origin,destination -o pieces.csv")]
pub struct Args {
    /// Vertices are together only when each can reach the other
    #[arg(long)]
    strong: bool,

    /// Write each vertex's component; - is standard output
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,

    #[command(flatten)]
    graph: GraphArgs,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let (control, output) = (&session.control, args.output.as_deref());
    let mut files = Outputs::plan(args.graph.inputs(None)?, output)?;
    expect_extension(output, "csv")?;

    let file = args.graph.read(session)?;
    let options = ComponentsOptions::new().with_strong(args.strong);
    let found = gridreach::components(&file.graph()?, &options, control)?;
    let (count, largest) = (found.count(), found.sizes()?.into_iter().max().unwrap_or(0));

    if let Some(path) = output {
        let tables = args.graph.tables(&file, control);
        files.write(path, |sink| tables.components(found.labels(), sink))?;
    }
    files.commit()?;

    session.answer(
        output,
        || json!({"vertices": file.names.len(), "edges": file.edges(), "count": count, "largest": largest}),
        || {
            let kind = if args.strong { "strong component" } else { "component" };
            let summary = Summary::new(counted(count, kind));
            graph_args::describe(summary.line("largest", graph_args::vertices(largest as usize)), &file)
        },
    )?;
    Ok(Verdict::Answered)
}
