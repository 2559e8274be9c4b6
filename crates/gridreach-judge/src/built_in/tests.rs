//! What must hold for every built-in problem.

use super::parsed::Parsed;
use crate::case::Sample;
use crate::kit::unfold;
use crate::mistake::{Guess, Mistake, Model};
use crate::replay::Scene;
use crate::{Lang, Problem, Size, explain_page, find, problems};
use gridreach::Control;
use std::any::Any;
use std::collections::HashSet;

/// An input, and a right output.
type Solved = (Sample, String);

fn control() -> Control {
    Control::new().with_threads(1)
}

fn solved(sample: Sample) -> Solved {
    let expected = sample.case.solve(&control()).unwrap();
    (sample, expected)
}

/// The edge cases and the example, and then the largest cases.
fn built_in(problem: &Problem) -> impl Iterator<Item = Solved> {
    let small = problem.rules.edges().into_iter().chain(problem.example());
    let largest = std::iter::once_with(|| problem.rules.largest()).flatten();
    small.chain(largest).map(|text| {
        let sample = problem.sample_from(&text);
        solved(sample.unwrap_or_else(|error| panic!("{}: {error}\n{text:.200}", problem.name)))
    })
}

/// So many tiny and medium inputs, or fewer if they are long.
fn generated(problem: &Problem, count: u64) -> impl Iterator<Item = Solved> {
    let count = count.min(1_000_000 / problem.example().unwrap().len() as u64);
    (0..count).map(|seed| {
        solved(problem.sample(seed, [Size::Tiny, Size::Medium][seed as usize % 2]).unwrap())
    })
}

fn is_exposed(mistake: &Mistake, model: &Model, (sample, expected): &Solved) -> bool {
    match model.guess(&*sample.case) {
        // Whether these fail depends on the language, or on the order of a search.
        Guess::OneOf(_) if mistake.is_size_bound || mistake.id == "state-not-reset" => true,
        guess => {
            guess != Guess::Unknown
                && !guess.may_be_right(|text| sample.case.accepts(text, expected))
        }
    }
}

/// Fails with all that `fault` finds, so that one run shows every problem.
fn assert_none(faults: impl Fn(&Problem) -> Vec<String>) {
    let named = |problem: &'static Problem| {
        faults(problem).into_iter().map(|fault| format!("{}: {fault}", problem.name))
    };
    let all: Vec<_> = problems().iter().flat_map(named).collect();
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn built_in_inputs_are_valid_and_replay_in_a_small_page() {
    assert_none(|problem| {
        let too_large = |(index, (sample, _)): (usize, Solved)| {
            let page =
                explain_page(problem, &sample.text, [Lang::En, Lang::Ko][index % 2], &control());
            let bytes = page.map(|page| page.len());
            (!matches!(bytes, Ok(..0x10_0000))).then(|| format!("input {index}: {bytes:?}"))
        };
        built_in(problem).enumerate().filter_map(too_large).collect()
    });
}

#[test]
fn generated_inputs_are_repeatable_and_have_varied_answers() {
    assert_none(|problem| {
        for size in [Size::Tiny, Size::Medium] {
            assert_eq!(problem.generate(0, size).unwrap(), problem.generate(0, size).unwrap());
        }
        problem.sample(0, Size::Max).unwrap();
        let answers: Vec<_> = generated(problem, 60).map(|(_, expected)| expected).collect();
        let commonest =
            answers.iter().map(|one| answers.iter().filter(|other| one == *other).count()).max();
        (commonest > Some(48))
            .then(|| format!("{:?}", answers.iter().collect::<HashSet<_>>()))
            .into_iter()
            .collect()
    });
}

#[test]
fn the_plain_attempt_agrees_with_the_engine() {
    assert_none(|problem| {
        let tiny = problem
            .rules
            .exhaustive(30)
            .into_iter()
            .map(|text| solved(problem.sample_from(&text).unwrap()));
        let disagrees = |(sample, expected): &Solved| {
            let parsed: &Parsed = (&*sample.case as &dyn Any).downcast_ref().unwrap();
            !matches!(parsed.attempt(None), Guess::Prints(output) if sample.case.accepts(&output, expected))
        };
        tiny.chain(generated(problem, 40))
            .find(disagrees)
            .map(|(sample, _)| sample.text.to_string())
            .into_iter()
            .collect()
    });
}

#[test]
fn every_mistake_shows_on_the_inputs_that_a_check_always_runs() {
    assert_none(|problem| {
        let mut hidden = problem.rules.mistakes();
        let mut inputs = generated(problem, 64).chain(built_in(problem));
        while !hidden.is_empty()
            && let Some(solved) = inputs.next()
        {
            hidden.retain(|mistake| {
                !mistake.models.iter().any(|model| is_exposed(mistake, model, &solved))
            });
        }
        hidden.iter().map(|mistake| mistake.id.into()).collect()
    });
}

/// A model that never fails could never be named, and would only cost time.
#[test]
fn every_model_shows_on_some_input() {
    assert_none(|problem| {
        let mistakes = problem.rules.mistakes();
        let mut hidden: Vec<_> = mistakes
            .iter()
            .flat_map(|mistake| (0..mistake.models.len()).map(move |model| (mistake, model)))
            .collect();
        let mut inputs = generated(problem, 64)
            .chain(built_in(problem))
            .chain(generated(problem, 2000).skip(64));
        while !hidden.is_empty()
            && let Some(solved) = inputs.next()
        {
            hidden
                .retain(|&(mistake, model)| !is_exposed(mistake, &mistake.models[model], &solved));
        }
        hidden.iter().map(|(mistake, model)| format!("{} {model}", mistake.id)).collect()
    });
}

#[test]
fn a_mistake_is_replayed_beside_the_right_search_until_they_part() {
    let beside = |name, id, folded| -> Scene {
        let problem = find(name).unwrap();
        let mistake =
            problem.rules.mistakes().into_iter().find(|mistake| mistake.id == id).unwrap();
        let sample = problem.sample_from(&unfold(folded)).unwrap();
        mistake.models[0].replay(&*sample.case, Lang::En).unwrap().remove(0)
    };
    // Without a move up, the search never gets from cell 12 to cell 7.
    let scene = beside("maze", "missing-direction", "3 5/10111/10101/11101");
    assert_eq!((scene.stages.len(), scene.captions.len()), (2, 6));
    assert_eq!(scene.named[5], [7, 15 + 7]);
    assert_eq!(scene.headings, ["Right", "With the mistake"]);

    let scene = beside("cabbage", "state-not-reset", "2/3 3 1/0 0/3 3 1/2 2");
    assert_eq!((&*scene.title, &scene.named[..]), ("2 of 2", &[vec![0, 9]][..]));

    let last = beside("virus", "source-counted", "2/1/1 2").captions.pop().unwrap();
    assert!(last.contains("The answer is 1.") && last.contains("The answer is 2."), "{last}");
}

#[test]
fn a_model_that_can_be_replayed_parts_from_the_right_search_where_it_fails() {
    assert_none(|problem| {
        let inputs: Vec<_> = generated(problem, 6).step_by(2).collect();
        let mut faults = Vec::new();
        for mistake in problem.rules.mistakes() {
            for model in mistake.models.iter().take(4) {
                for (sample, _) in &inputs {
                    let scenes = model.replay(&*sample.case, Lang::Ko).unwrap();
                    let is_told = |scene: &Scene| {
                        scene.captions.last().is_some_and(|last| last.contains("갈립니다"))
                    };
                    faults.extend((!scenes.iter().all(is_told)).then(|| mistake.id.to_owned()));
                }
            }
        }
        faults
    });
}

#[test]
fn captions_stay_true_when_steps_are_merged() {
    let captions = |name, text: &str, lang| {
        let case = find(name).unwrap().sample_from(text).unwrap().case;
        case.replay(lang, &control()).unwrap().remove(0).captions
    };
    let zeros = " 0".repeat(999);
    let two_rows_away = format!("1000 3\n1{zeros}\n0{zeros}\n0{zeros}\n");
    assert_eq!(captions("tomato", &two_rows_away, Lang::En)[1], "Day 1–2. Newly ripe: 5.");

    let town = unfold("5/10101/00000/10100/00000/00011");
    assert_eq!(captions("complexes", &town, Lang::Ko)[1], "첫 번째 단지 완성. 모두 합해 1입니다.");
    assert!(captions("complexes", &town, Lang::En).pop().unwrap().ends_with("1 (×5), 2"));
}

#[test]
fn any_right_answer_is_accepted_and_no_other() {
    let outputs = [
        (
            "seek-route",
            "3 10",
            &["3/3 4 5 10", "3 3 6 5 10"][..],
            &["3/3 4 5", "3/10 5 4 3", "4/3 4 8 9 10", "3/3 4 6 10", ""][..],
        ),
        (
            "line-up",
            "3 1/2 1",
            &["2 1 3", "3/2/1"],
            &["1 2 3", "2 1", "2 1 1", "2 1 0", "2 1 4", "2 1 3 x"],
        ),
        ("treasure", "1 3/LWL", &["0", "-1"], &["1", ""]),
        ("treasure", "1 2/LL", &["1"], &["0", "-1"]),
        ("parents", "3/2 3/1 3", &["3/1", "3 /1 "], &["3 1", "31", "3  1", "3//1", "/3/1", "3"]),
        (
            "island-food",
            r#"["1XX","X23","XX4"]"#,
            &["[1,9]", "[ 1, 9 ]"],
            &["[9,1]", "[1.0,9]", r#"["1",9]"#, "1 9", ""],
        ),
    ];
    for (name, input, rights, wrongs) in outputs {
        let (sample, expected) = solved(find(name).unwrap().sample_from(&unfold(input)).unwrap());
        for output in rights.iter().chain(wrongs) {
            assert_eq!(
                sample.case.accepts(&unfold(output), &expected),
                rights.contains(output),
                "{name}: {output}"
            );
        }
    }
}

/// A check draws hundreds of tiny inputs, so it meets the sizes that a few seeds miss, such as one cell.
#[test]
fn many_tiny_inputs_are_drawn_solved_and_modelled() {
    for problem in problems().iter().filter(|problem| problem.name != "ladder") {
        let mistakes = problem.rules.mistakes();
        for seed in 0..300 {
            let (sample, _) = solved(problem.sample(seed, Size::Tiny).unwrap());
            for model in mistakes.iter().flat_map(|mistake| &mistake.models).filter(|_| seed < 60) {
                model.guess(&*sample.case);
            }
            assert!(problem.validate(&sample.text).is_ok(), "{}, seed {seed}", problem.name);
        }
    }
}
