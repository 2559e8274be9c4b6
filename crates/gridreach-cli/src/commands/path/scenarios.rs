//! Many queries of one map, checked against the lengths in their file.

use super::{Args, Map, rounded};
use crate::json::Json;
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::{Connectivity, Route};
use gridreach_io::scenarios::Scenarios;
use gridreach_io::{Outputs, picture};
use gridreach_text::Result;
use serde_json::json;
use std::path::Path;

const MAX_LISTED_MISMATCHES: usize = 5;

pub fn run(
    args: &Args,
    path: &Path,
    map: &Map,
    mut files: Outputs,
    session: &Session,
) -> Result<Verdict> {
    let control = &session.control;
    let scenarios =
        Scenarios::read(&session.open(path)?, map.sheet.shape.rows(), map.sheet.shape.cols())?;
    session.add_notes(&scenarios.notes);
    let finder = map.finder(control)?;
    let lengths = finder.lengths(&scenarios.queries, control)?;
    let wrong =
        || scenarios.claims.iter().zip(&lengths).filter(|(claim, length)| !claim.holds(**length));
    // A file's lengths are those with diagonal steps.
    let mismatches = (map.connectivity == Connectivity::Eight).then(|| wrong().count());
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
        let ends = longest.map(|(ends, _)| ends);
        let route =
            ends.map(|(start, goal)| finder.path(start, goal, control)).transpose()?.flatten();
        let picture =
            picture::route(&map.open, ends, route.as_ref().map_or(&[], Route::cells), control)?;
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
            map.describe(summary)
        },
    )?;
    Ok(if mismatches > Some(0) { Verdict::Failed } else { Verdict::Answered })
}
