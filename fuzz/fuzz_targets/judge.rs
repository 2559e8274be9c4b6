//! The readers of the judge problems. The first byte picks the problem.
#![no_main]

use gridreach::Control;
use gridreach_judge::{Lang, explain_page, problems};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&pick, rest)) = bytes.split_first() else { return };
    let problem = &problems()[usize::from(pick) % problems().len()];
    let (text, control) = (String::from_utf8_lossy(rest), Control::new().with_threads(1));
    let is_valid = problem.validate(&text).is_ok();
    // A billion vertices without edges are a short input with an honest need for gigabytes.
    if !is_valid && text.split(|c: char| !c.is_ascii_digit()).any(|number| number.len() > 4) {
        return;
    }
    let solved = problem.solve(&text, &control);
    let page = explain_page(problem, &text, Lang::En, &control);
    assert!(!is_valid || solved.is_ok() && page.is_ok());
});
