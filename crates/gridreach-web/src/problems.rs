//! The course, and the right answer to an input of the user's own.

use crate::grid;
use gridreach::Control;
use gridreach_judge::{Function, Lang, Problem, Replay};
use gridreach_text::{Error, Result};
use serde_json::{Map, Value, json};

/// A longer input is answered but not replayed, since the replay is remade as the user types.
const MAX_REPLAYED_BYTES: usize = 1 << 18;

pub fn course(lang: Lang) -> Result<Value> {
    let topic = |topic: &gridreach_judge::Topic| {
        let problems = topic.problems.iter().map(|problem| describe(problem, lang));
        Ok(
            json!({ "name": topic.title.get(lang), "problems": problems.collect::<Result<Value>>()? }),
        )
    };
    gridreach_judge::course().iter().map(topic).collect()
}

fn describe(problem: &Problem, lang: Lang) -> Result<Value> {
    let words = problem
        .statement
        .ok_or_else(|| Error::new(format!("{} has no statement", problem.name)))?;
    let example = problem.example().unwrap_or_default();
    let signatures = |function: &Function| -> Map<_, _> {
        let pair = |name: &str| Some((name.to_owned(), function.signature(name)?.into()));
        Function::LANGUAGES.into_iter().filter_map(pair).collect()
    };
    Ok(json!({
        "name": problem.name,
        "id": problem.id,
        "title": words.title.get(lang),
        "korean_title": problem.korean_title,
        "level": words.level,
        "lesson": words.lesson.get(lang),
        "task": words.task.get(lang),
        "input": words.input.get(lang),
        "output": words.output.get(lang),
        "seconds": problem.time_limit.as_secs_f64(),
        "megabytes": problem.megabytes,
        "answer": problem.solve(&example, &Control::new())?,
        "example": example,
        "signatures": problem.function.map(signatures),
    }))
}

pub fn explain(problem: &Problem, input: &str, lang: Lang) -> Result<Value> {
    let control = Control::new();
    let answer = problem.solve(input, &control)?;
    // An input that is too large to replay still has its answer.
    let shown =
        (input.len() <= MAX_REPLAYED_BYTES).then(|| problem.replay(input, lang, &control).ok()?);
    Ok(json!({
        "answer": answer,
        "breach": problem.validate(&format!("{}\n", input.trim_end())).err().map(|error| error.to_string()),
        "replay": shown.flatten().map(replay),
        "grid": grid::cells(problem, input),
    }))
}

pub fn judge(problem: &Problem, input: &str, output: &str) -> Result<Value> {
    let expected = problem.solve(input, &Control::new())?;
    Ok(json!({ "is_right": problem.accepts(input, output, &expected)?, "expected": expected }))
}

pub fn replay(Replay { heading, remark, scenes, scene, at_end }: Replay) -> Value {
    json!({ "heading": heading, "remark": remark, "scenes": scenes, "scene": scene, "at_end": at_end })
}
