//! `gridreach reach`

use crate::graph_args::{self, GraphArgs, MAX_SHOWN, describe, listed, names};
use crate::json::Json;
use crate::session::{Session, Verdict};
use crate::summary::{self, Summary, counted};
use gridreach::{Control, Reach};
use gridreach_io::graph::GraphFile;
use gridreach_io::{Outputs, expect_extension};
use gridreach_text::escape::quoted;
use gridreach_text::{Error, Result};
use serde_json::json;
use std::path::{Path, PathBuf};

/// Find who can reach whom in a graph
///
/// A vertex reaches another, or itself, by a path of at least one edge.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach reach flights.csv -o matrix.csv
  gridreach reach flights.csv --queries trips.csv --answers possible.csv
  gridreach reach flights.csv --from Oslo --to Cusco
  gridreach reach imports.txt --from parser --from log --reverse -o affected.csv")]
pub struct Args {
    /// Ask only what this vertex reaches; repeat it to start from several
    #[arg(long, value_name = "A", conflicts_with = "queries")]
    from: Vec<String>,

    /// Find a shortest path to this vertex
    #[arg(long, value_name = "B", requires = "from")]
    to: Option<String>,

    /// Follow the edges backwards: ask what reaches the --from vertex
    #[arg(long, requires = "from")]
    reverse: bool,

    /// Let every edge lead both ways
    #[arg(long)]
    undirected: bool,

    /// Answer each row of this edge list: does its first vertex reach its second?
    #[arg(long, value_name = "FILE")]
    queries: Option<PathBuf>,

    /// Write each query with its answer
    #[arg(long, value_name = "FILE.csv", requires = "queries")]
    answers: Option<PathBuf>,

    /// Write the matrix (.npy or .csv); with --from, the vertices reached or on the path (.csv); -
    /// is CSV on standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    graph: GraphArgs,
}

impl Args {
    fn prepare(&self, file: &GraphFile, control: &Control) -> Result<Reach> {
        let graph = if self.reverse { file.graph()?.reversed() } else { file.graph()? };
        Ok(Reach::new(&if self.undirected { graph.undirected() } else { graph }, control)?)
    }

    fn outputs(&self) -> impl Iterator<Item = &Path> {
        [&self.output, &self.answers].into_iter().filter_map(Option::as_deref)
    }
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let files = Outputs::plan(args.graph.inputs(args.queries.as_deref())?, args.outputs())?;
    expect_extension(args.answers.as_deref(), "csv")?;
    if !args.from.is_empty() {
        expect_extension(args.output.as_deref(), "csv")?;
    } else {
        expect_extension(args.output.as_deref().filter(|path| !is_npy(path)), "csv")
            .map_err(|error| error.with_help("end the name in .npy or .csv"))?;
    }
    let mut file = args.graph.read(session)?;
    let queries = args.queries.as_deref().map(|path| file.read_queries(&session.open(path)?));
    let queries = queries.transpose()?.unwrap_or_default();
    session.add_notes(&file.notes);
    match args.from.is_empty() {
        false => search(args, &file, files, session)?,
        true => all_pairs(args, &file, &queries, files, session)?,
    }
    Ok(Verdict::Answered)
}

fn is_npy(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("npy"))
}

fn all_pairs(
    args: &Args,
    file: &GraphFile,
    queries: &[(u32, u32)],
    mut files: Outputs,
    session: &Session,
) -> Result<()> {
    let (control, tables) = (&session.control, args.graph.tables(file, &session.control));
    let reach = args.prepare(file, control)?;

    if let Some(path) = &args.output {
        reach.expect_writable_matrix().map_err(|error| {
            Error::from(error).with_help("leave out -o; --queries and --from work at any size")
        })?;
        let matrix = reach.matrix(control)?;
        files.write(path, |sink| match is_npy(path) {
            true => tables.matrix_npy(&matrix, sink),
            false => tables.matrix_csv(&matrix, sink),
        })?;
    }
    let answers = reach.query(queries, control)?;
    if let Some(path) = &args.answers {
        files.write(path, |sink| tables.answers(queries, &answers, sink))?;
    }
    // On a huge graph the count can take far longer than a few queries.
    let pairs =
        (session.json || args.queries.is_none()).then(|| reach.pairs(control)).transpose()?;
    files.commit()?;

    let json = || {
        let json = Json::from(
            json!({"vertices": file.names.len(), "edges": file.edges(), "pairs": pairs}),
        );
        if args.queries.is_some() { json.with_list("answers", &answers) } else { json }
    };
    session.answer(args.outputs(), json, || {
        let Some(pairs) = pairs else {
            return describe(answer_lines(file, queries, &answers), file);
        };
        describe(Summary::new(counted(pairs, "reachable pair")), file)
    })
}

fn answer_lines(file: &GraphFile, queries: &[(u32, u32)], answers: &[bool]) -> Summary {
    let yes = answers.iter().filter(|&&answer| answer).count();
    let mut summary =
        Summary::new(format!("{yes} of {} reachable", counted(answers.len(), "pair")));
    for (&(from, to), &answer) in queries.iter().zip(answers).take(MAX_SHOWN) {
        summary = summary.line(if answer { "yes" } else { "no" }, listed(file, &[from, to], " → "));
    }
    if answers.len() > MAX_SHOWN {
        summary = summary.line("…", "--answers and --json give them all");
    }
    summary
}

fn search(args: &Args, file: &GraphFile, mut files: Outputs, session: &Session) -> Result<()> {
    let control = &session.control;
    let starts =
        args.from.iter().map(|from| file.names.expect(from)).collect::<Result<Vec<_>>>()?;
    let goal = args.to.as_deref().map(|to| file.names.expect(to)).transpose()?;
    let reach = args.prepare(file, control)?.for_one_path();
    let path = goal.map(|goal| reach.path_from_any(&starts, goal, control)).transpose()?;
    let path = path.map(Option::unwrap_or_default);
    // When a path is asked for, only the JSON also counts the vertices that are reached.
    let is_counted = goal.is_none() || session.json;
    let reached = if is_counted { reach.reached_from_any(&starts, control)? } else { Vec::new() };

    if let Some(output) = &args.output {
        let tables = args.graph.tables(file, control);
        files.write(output, |sink| tables.list(path.as_ref().unwrap_or(&reached), sink))?;
    }
    files.commit()?;

    let json = || {
        let json = Json::default().with("count", reached.len());
        match &path {
            None => json,
            Some(path) => {
                json.with("reachable", !path.is_empty()).with_list("path", names(file, path))
            }
        }
    };
    session.answer(args.outputs(), json, || {
        describe(headline(args, file, &reached, path.as_deref()), file)
    })
}

fn headline(args: &Args, file: &GraphFile, reached: &[u32], path: Option<&[u32]>) -> Summary {
    // A path starts at only one of the vertices that were given.
    let from: Vec<_> = match path {
        Some([first, ..]) => vec![quoted(&file.names.name(*first).to_string())],
        _ => args.from.iter().map(|name| quoted(name)).collect(),
    };
    let (reaches, misses) = match (args.reverse, from.len()) {
        (true, 1) => ("is reached from", "is not reached from"),
        (true, _) => ("are reached from", "are not reached from"),
        (false, 1) => ("reaches", "does not reach"),
        (false, _) => ("reach", "do not reach"),
    };
    let from = summary::listed(from.iter(), ", ");
    let to = quoted(args.to.as_deref().unwrap_or_default());
    match path {
        None if reached.is_empty() => Summary::new(format!("{from} {reaches} no vertex")),
        None => Summary::new(format!("{from} {reaches} {}", graph_args::vertices(reached.len())))
            .line("nearest", listed(file, reached, ", ")),
        Some([]) => Summary::new(format!("{from} {misses} {to}")),
        Some(path) => {
            let (steps, arrow) =
                (counted(path.len() - 1, "step"), if args.reverse { " ← " } else { " → " });
            Summary::new(format!("{from} {reaches} {to} in {steps}"))
                .line("path", listed(file, path, arrow))
        }
    }
}
