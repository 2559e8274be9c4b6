//! Reads a problem folder in the format of testcase.ac, where a file's name says what it is.

use super::definition::ProblemFiles;
use crate::build::is_source;
use crate::files::{entries, read_text};
use gridreach_text::{Error, Result};
use serde_json::Value;
use std::path::Path;
use std::time::Duration;

/// The format's standard for a C++ source that names no other.
const USUAL_STANDARD: &str = "23";

/// A longer limit must be a typing error, and would overflow once allowances are added.
const MAX_MILLISECONDS: u64 = 24 * 3600 * 1000;

pub(super) fn read(folder: &Path, name: &str) -> Result<ProblemFiles> {
    let mut problem = ProblemFiles { is_from_a_folder: true, ..ProblemFiles::new(name.into()) };
    for path in entries(folder)?.into_iter().filter(|path| !path.is_dir()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if is_source(&path) {
            problem.standards.insert(path.clone(), USUAL_STANDARD.into());
            match name.split('.').next() {
                _ if name.starts_with("correct") => problem.references.push(path),
                _ if name.starts_with("generator") => problem.generators.push(path),
                _ if name.starts_with("singlegen") => problem.single_generators.push(path),
                Some("validator") => problem.validator = Some(path),
                Some("checker") => problem.checker = Some(path),
                _ => {}
            }
        } else if is_input(&name) {
            problem.cases.push(path);
        }
    }
    let metadata = folder.join("metadata.yaml");
    if metadata.exists() {
        let text = read_text(&metadata, None)?;
        apply_metadata(&mut problem, folder, &text)
            .map_err(|error| error.in_file(metadata.display()))?;
    }
    Ok(problem)
}

fn is_input(name: &str) -> bool {
    let has_part = |wanted| name.split('.').skip(1).any(|part| part == wanted);
    !name.starts_with('.') && !has_part("out") && (name.starts_with("testcase") || has_part("in"))
}

fn apply_metadata(problem: &mut ProblemFiles, folder: &Path, text: &str) -> Result<()> {
    let metadata: Value = serde_saphyr::from_str(text).map_err(|error| {
        Error::new(format!(
            "this is not YAML: {}",
            error.to_string().lines().next().unwrap_or_default()
        ))
    })?;
    let limit = |key: &str, most: u64| match &metadata[key] {
        Value::Null => Ok(None),
        // The format's way to say that a limit is not known.
        value if value.as_u64() == Some(0) => Ok(None),
        value => {
            value.as_u64().filter(|limit| (1..=most).contains(limit)).map(Some).ok_or_else(|| {
                Error::new(format!("{key} is {value}, but must be a whole number from 1 to {most}"))
            })
        }
    };
    if let Some(milliseconds) = limit("timeLimitMs", MAX_MILLISECONDS)? {
        problem.time_limit = Duration::from_millis(milliseconds);
    }
    if let Some(megabytes) = limit("memoryLimitMb", u32::MAX.into())? {
        problem.megabytes = megabytes as u32;
    }
    problem.title = match &metadata["title"] {
        Value::Null => None,
        Value::String(title) => Some(title.clone()),
        other => Some(other.to_string()),
    };
    problem.has_several_answers = metadata["isSpecialJudge"] == true;
    problem.has_no_input = metadata["outputOnly"] == true;
    for (file, tag) in metadata["codes"].as_object().into_iter().flatten() {
        if let Some(standard) = tag.as_str().and_then(|tag| tag.strip_prefix("cpp")) {
            problem.standards.insert(folder.join(file), standard.into());
        }
    }
    Ok(())
}
