//! What the two modes of the reader take and refuse, and what else follows from a format.

use crate::kit::unfold;
use crate::{Lang, explain_page, find, problems};
use gridreach::Control;
use gridreach::internal::Random;
use std::collections::HashSet;

fn solve(problem: &str, text: &str) -> Result<String, String> {
    let described = |error: gridreach_text::Error| {
        format!(
            "{error} [{}]",
            error.help.clone().unwrap_or_default().words(gridreach_text::Audience::Command)
        )
    };
    crate::solve(problem, text, &Control::new()).map_err(described)
}

#[test]
fn untidy_inputs_have_the_answer_of_the_tidy_one() {
    let untidy = [
        "\u{feff}2 3\r\n110\r\n011\r\n",
        "\n\n 2  3 \n\n110  \n\n011",
        "2\t3\n1 1 0\n0\t1\t1\n\n\n",
        "2,3,\n1,1,0\n0,1,1\n,,\n",
        "2 3\r110\r011\r\x1a",
    ];
    for text in untidy {
        assert_eq!(solve("maze", text), Ok("4\n".into()), "{text:?}");
    }
    assert_eq!(solve("colours", "2\nr g\nb b\n"), Ok("3 2\n".into()));
    assert_eq!(solve("islands", "2 1\r\n0 0\r\n"), Ok("0\n".into()));
    assert_eq!(solve("game-map", "[\r\n  [1, 1],\r\n  [0, 1]\r\n]"), Ok("3\n".into()));
    assert_eq!(solve("tomato", "3 2\n10-1\n000\n"), Ok("3\n".into()));
}

#[test]
fn solve_takes_sizes_beyond_the_limits() {
    let corridor = format!("1 5000\n{}\n", "1".repeat(5000));
    assert_eq!(solve("maze", &corridor), Ok("5000\n".into()));
    assert_eq!(solve("components", "1000000 2\n1 1\n2 1000000\n"), Ok("999999\n".into()));
    assert_eq!(solve("safe-area", "2\n5000 1\n1 5000\n"), Ok("2\n".into()));
    assert_eq!(
        solve("regions", "100000 100000 1\n1 0 2 100000\n"),
        Ok("2\n100000 9999800000\n".into())
    );
    assert_eq!(solve("ladder", "7\n1 0 1\n1 1 1\n2 0 1\n"), Ok("#7 2\n".into()));
    assert_eq!(solve("omok", &unfold("00002/00020/00200/02000/20000")), Ok("2\n5 1\n".into()));
}

#[test]
fn a_malformed_input_is_refused_at_its_line() {
    let refusals = [
        ("maze", "", "line 1: expected N (rows), M (columns), but the input has ended"),
        ("maze", "2 2/11", "line 3: expected row 2 of 2"),
        ("maze", "2 2/11/11/11", "line 4: expected the end"),
        ("maze", "2 2/11/1x", "line 3: expected 0 or 1, but found \"x\""),
        ("maze", "2 3/11/11/11", "look swapped"),
        ("maze", "2 2/10/01", "no route"),
        ("maze", "2000000000 2000000000/1", "line 2: expected 2000000000 values"),
        ("complexes", "-1", "line 1: N is -1"),
        ("safe-area", "2/1 1.5/1 1", "line 2: expected a value from 1"),
        ("regions", "5 2 1/0 0 4 1", "look swapped"),
        ("components", "2 4/1 2/3 4", "look swapped"),
        ("components", "2 1/0 1", "line 2: vertex 0 is not among 1 to 2"),
        ("laboratory", "1 4/2 2 0 0", "3 empty cells"),
        ("omok", "11111/00000/22222/00000/00000", "line 3: a second winning line"),
        ("cabbage", "1/2 5 1/4 0", "look swapped"),
        ("fire", "1 2/F.", "exactly 1 runner (J), but the map has 0"),
        ("colours", "1/Y", "line 2: character 1 is \"Y\", but must be one of RGB"),
        ("parents", "3/1 2/2 1", "line 3: the edge 2 1 closes a cycle"),
        ("kinship", "3/1 2/2/1 3/2 3", "line 5: the edge 2 3 gives a second parent"),
        ("line-up", "2 2/1 2/2 1", "form a cycle"),
        ("closeness", "3 1/1 2", "must be connected"),
        ("cheese", "3 3/0 1 0/0 1 0/0 0 0", "line 2: value 2 is 1, but the border must be 0"),
        ("itinerary", "2/1/0 1/0 0/1", "line 4: the matrix must be symmetric"),
        ("itinerary", "1/2/0/1", "line 4: expected 2 numbers"),
        ("hide-and-seek", "0 2000000000", "must be 0 to 1000000"),
        ("game-map", "[[1,1],[1]]", "row 2 has 1 values"),
        ("game-map", "[[1,1.0]]", "expected a JSON array"),
        ("game-map", "[]", "n (rows) is 0"),
        ("networks", "2/[[1]]", "line 2: the table is 1 by 1, not 2 by 2"),
        ("ladder", "1/101/101/201/2/101/101/201", "line 9: expected the number of case 3 of 10"),
    ];
    for (problem, folded, words) in refusals {
        let message = solve(problem, &unfold(folded)).unwrap_err();
        assert!(message.contains(words), "{problem} {folded}: {message}");
    }
}

#[test]
fn validate_points_at_the_first_breach() {
    let breaches = [
        ("maze", "1 2/11", "line 1: N (rows) is 1, but must be 2 to 100"),
        ("maze", "2 2/1 1/1 1", "line 2: the digits of a row must have nothing between"),
        ("maze", "2 2/11/10", "line 3: the bottom right cell is 0"),
        ("maze", "2 2/10/01", "no route"),
        ("maze", "2 2//11/11", "line 2: a blank line"),
        ("path-matrix", "2/01/00", "line 2: expected 0 or 1"),
        ("path-matrix", "2/0 1/0 1", "line 3: value 2 is 1, but the diagonal"),
        ("safe-area", "2/1 101/1 1", "line 2: value 2 is 101"),
        ("tomato", "2 2/-1 -1/-1 -1", "at least one tomato"),
        ("regions", "1 1 1/0 0 1 1", "must stay unpainted"),
        ("regions", "2 2 0", "K (rectangles) is 0"),
        ("laboratory", "3 3/2 0 0/0 0 0/0 0 0", "2 to 10 virus cells"),
        ("islands", "1 1/1", "the closing line 0 0 is missing"),
        ("cabbage", "1/2 2 2/0 1/0 1", "line 4: the cabbage 0 1 is repeated"),
        ("bipartite", "1/2 1/1 2", "line 1: K (cases) is 1, but must be 2 to 5"),
        ("colours", "2/rg/bb", "line 2: character 1"),
        ("game-map", "[[1,1],/[1,1]]", "on one line"),
        ("components", "2 2/1 2/2 1", "line 1: M (edges) is 2"),
        ("components", "2 1/2 2", "line 2: the edge 2 2 joins a vertex to itself"),
    ];
    for (problem, folded, words) in breaches {
        let message = find(problem).unwrap().validate(&unfold(folded)).unwrap_err().to_string();
        assert!(message.contains(words), "{problem} {folded}: {message}");
    }
    find("maze").unwrap().validate("2 2 \r\n11\r\n01").unwrap();
}

#[test]
fn validate_knows_the_shape_of_a_ladder() {
    let ladder = find("ladder").unwrap();
    // The last of these has poles in columns 0, 2, 50, 97 and 99, no rung, and the goal in column 0.
    let valid = ladder.rules.edges().pop().unwrap();
    let rung = |row, cols: std::ops::Range<usize>| cols.map(move |col| (row, col, "1"));
    let breaches: [(Vec<_>, _); 7] = [
        (vec![(5, 50, "0")], "line 7: case 1: the pole in column 50 is broken"),
        (rung(5, 3..9).collect(), "does not join"),
        (rung(5, 1..50).collect(), "carries on"),
        (rung(0, 1..2).collect(), "not in rows 1 to 98"),
        (
            rung(5, 1..2).chain(rung(6, 1..2)).collect(),
            "line 8: case 1: the rung between columns 0 and 2 touches",
        ),
        (vec![(99, 0, "1")], "no goal"),
        (vec![(99, 2, "2")], "second goal"),
    ];
    for (changes, words) in breaches {
        let mut text = valid.clone();
        for (row, col, value) in changes {
            let at = "1\n".len() + 2 * (100 * row + col);
            text.replace_range(at..=at, value);
        }
        let message = ladder.validate(&text).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_damaged_input_never_panics_and_a_valid_one_is_always_solved() {
    let (mut random, control) = (Random::new(1), Control::new().with_threads(1));
    for problem in problems() {
        let example = problem.example().unwrap().into_bytes();
        for _ in 0..(1_000_000 / example.len()).min(200) {
            let mut bytes = example.clone();
            for _ in 0..random.between(1, 3) {
                let (at, byte) =
                    (random.below(bytes.len()), b"0011223 \n\r-,9x\xff[]"[random.below(17)]);
                match random.below(4) {
                    0 => bytes.insert(at, byte),
                    1 => drop(bytes.remove(at)),
                    _ => bytes[at] = byte,
                }
            }
            let text = String::from_utf8_lossy(&bytes);
            let (solved, page) =
                (problem.solve(&text, &control), explain_page(problem, &text, Lang::En, &control));
            if let Ok(sample) = problem.sample_from(&text) {
                assert!(solved.is_ok() && page.is_ok(), "{text}");
                sample
                    .case
                    .simpler()
                    .iter()
                    .take(20)
                    .for_each(|edit| drop(problem.validate(&edit())));
            }
        }
    }
}

#[test]
fn exhaustive_inputs_cover_the_smallest_sizes_whole() {
    let every = |name, most| find(name).unwrap().rules.exhaustive(most);
    assert_eq!(
        every("maze", 3).into_iter().collect::<HashSet<_>>(),
        ["2 2/11/11", "2 2/10/11", "2 2/11/01"].map(unfold).into()
    );
    // Three vertices have three trees, each with two orders of its edges and four of their ends.
    assert_eq!(every("parents", 100).iter().filter(|text| text.starts_with("3\n")).count(), 24);
    for problem in problems().iter().filter(|problem| !["ladder", "omok"].contains(&&*problem.name))
    {
        // The tries are bounded, so a format whose tiny inputs are seldom valid gives a few less.
        let inputs = problem.rules.exhaustive(70);
        assert!((60..=70).contains(&inputs.len()), "{}: {}", problem.name, inputs.len());
        assert_eq!(inputs.iter().collect::<HashSet<_>>().len(), inputs.len(), "{}", problem.name);
    }
}

#[test]
fn an_editable_grid_says_how_a_valid_input_is_written() {
    let grid = |name| find(name).unwrap().editable_grid();
    for (name, written) in [
        ("tomato", "3 2/1 1 1/1 1 1"),
        ("game-map", "[[1,1,1],[1,1,1]]"),
        ("treasure", "2 3/LLL/LLL"),
    ] {
        let grid = grid(name).unwrap();
        let row = [grid.symbols.last().unwrap().as_str(); 3].join(grid.between_cells);
        let header = grid.header.replace("{rows}", "2").replace("{cols}", "3");
        assert_eq!(
            [&header, grid.open, &row, grid.between_rows, &row, grid.close].concat(),
            unfold(written)
        );
    }
    assert!(
        ["cabbage", "islands", "migration", "tomato-3d", "virus"]
            .map(grid)
            .iter()
            .all(Option::is_none)
    );
}
