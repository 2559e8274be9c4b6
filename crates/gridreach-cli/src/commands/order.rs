//! `gridreach order`

use crate::graph_args::{GraphArgs, MAX_SHOWN, describe, listed, names, vertices};
use crate::json::Json;
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::{Cycle, Order};
use gridreach_io::graph::GraphFile;
use gridreach_io::{Outputs, expect_extension};
use gridreach_text::{Hint, Result};
use std::path::PathBuf;

/// The most cycle groups that a summary shows.
const MAX_SHOWN_CYCLES: usize = 100;
/// The most vertices that a summary shows of one cycle.
const MAX_CYCLE_VERTICES: usize = 40;

/// Put a graph in build order, and find its cycles
///
/// Every edge goes forwards, or stays inside a cycle group: vertices that all reach each other. The
/// vertices of one layer can run side by side.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach order steps.dot -o plan.csv
  gridreach order imports.txt --reverse")]
pub struct Args {
    /// An edge means "depends on": put its target first
    #[arg(long)]
    reverse: bool,

    /// Write the vertices in order, each with its layer and cycle group; - is standard output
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
    if file.is_undirected() {
        session.add_notes([&Hint::from("the edges have no direction, so each of them is a cycle")]);
    }
    let graph = if args.reverse { file.graph()?.reversed() } else { file.graph()? };
    let order = gridreach::order(&graph, control)?;
    let cycles = order.shortest_cycles(if session.json { 0 } else { MAX_SHOWN_CYCLES }, control)?;

    if let Some(path) = output {
        files.write(path, |sink| args.graph.tables(&file, control).order(&order, sink))?;
    }
    files.commit()?;

    let json = || {
        let named = |group| names(&file, group).collect::<Vec<_>>();
        Json::default()
            .with("vertices", file.names.len())
            .with("edges", file.edges())
            .with_list("order", names(&file, order.order()))
            .with_list("layers", order.by_layer().map(named))
            .with_list("cycles", order.cycles().map(named))
    };
    session.answer(output, json, || describe(summary(args, &file, &order, &cycles), &file))?;
    Ok(Verdict::Answered)
}

fn summary(args: &Args, file: &GraphFile, order: &Order, cycles: &[Cycle]) -> Summary {
    let (layers, groups) = (order.by_layer().len(), order.cycles().len());
    let cycle_groups = if groups == 0 { "no cycle".into() } else { counted(groups, "cycle group") };
    let mut summary = Summary::new(format!("{}, {cycle_groups}", counted(layers, "layer")));
    for (number, layer) in order.by_layer().enumerate().take(MAX_SHOWN) {
        summary = summary.line(&format!("layer {number}"), listed(file, layer, ", "));
    }
    for (number, (cycle, group)) in (1..).zip(cycles.iter().zip(order.cycles())) {
        let line = cycle_line(file, cycle, group.len(), args.reverse);
        summary = summary.line(&format!("cycle {number}"), line);
    }
    if layers > MAX_SHOWN || groups > cycles.len() {
        summary = summary.line("…", "-o and --json give all layers and cycle groups");
    }
    summary
}

/// The arrows follow the file's edges, whichever way the order runs.
fn cycle_line(file: &GraphFile, cycle: &Cycle, group: usize, is_reversed: bool) -> String {
    let mut way = cycle.vertices().to_vec();
    if is_reversed {
        way.reverse();
    }
    let mut line = names(file, &way).take(MAX_CYCLE_VERTICES).collect::<Vec<_>>().join(" → ");
    if way.len() > MAX_CYCLE_VERTICES {
        line += &format!(" → … ({})", counted(way.len() - 1, "edge"));
    }
    if group >= way.len() {
        line += &format!(", in a group of {}", vertices(group));
    }
    if !cycle.is_shortest() {
        line += ", which may have a shorter cycle";
    }
    line
}
