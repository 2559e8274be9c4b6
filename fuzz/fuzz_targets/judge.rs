//! The declared formats of the judge problems, plain and JSON. The parts are a problem's name, an
//! input, and a solution's output.
#![no_main]

use gridreach::Control;
use gridreach_judge::{Lang, explain_page, find};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let [name, input, output] = gridreach_fuzz::parts(text);
    let Ok(problem) = find(name.trim()) else { return };
    let is_valid = problem.validate(input).is_ok();
    // A billion vertices without edges are a short input with an honest need for gigabytes.
    if !is_valid && input.split(|c: char| !c.is_ascii_digit()).any(|number| number.len() > 4) {
        return;
    }
    let control = Control::new().with_threads(1);
    let page = explain_page(&problem, input, Lang::En, &control);
    match problem.solve(input, &control) {
        Ok(expected) if is_valid => {
            assert!(page.is_ok() && problem.accepts(input, &expected, &expected).unwrap());
            problem.accepts(input, output, &expected).unwrap();
        }
        solved => assert!(!is_valid, "{solved:?}"),
    }
});
