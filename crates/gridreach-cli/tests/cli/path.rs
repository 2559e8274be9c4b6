//! `gridreach path`

use crate::support::{Desk, shared};
use serde_json::{Value, json};

/// A desk with the Moving AI map `a.map`, whose rows are given with `/` between them.
fn desk(terrain: &str) -> Desk {
    let rows: Vec<_> = terrain.split('/').collect();
    let desk = Desk::new();
    desk.write(
        "a.map",
        format!(
            "type octile\nheight {}\nwidth {}\nmap\n{}\n",
            rows.len(),
            rows[0].len(),
            rows.join("\n")
        ),
    );
    desk
}

fn route(terrain: &str, from: &str, to: &str) -> Value {
    desk(terrain).json(&["path", "a.map", "--from", from, "--to", to, "--connectivity", "8"])
}

fn no_path() -> Value {
    json!({"found": false, "length": null, "path": [], "notes": []})
}

#[test]
fn no_corner_is_cut() {
    assert_eq!(route(".../.@./...", "0,0", "2,2")["length"], 4.0);
    assert_eq!(route(".@/@.", "0,0", "1,1"), no_path());
}

#[test]
fn the_start_may_be_the_goal() {
    assert_eq!(
        route("...", "0,1", "0,1"),
        json!({"found": true, "length": 0.0, "path": [[0, 1]], "notes": []})
    );
}

#[test]
fn an_end_on_a_wall_has_no_path_and_the_summary_says_why() {
    for (from, to, why) in [
        ("0,0", "0,2", "the start, 0,0, is"),
        ("0,2", "0,0", "the goal, 0,0, is"),
        ("0,0", "0,0", "are closed"),
    ] {
        assert_eq!(route("@..", from, to), no_path());
        assert!(desk("@..").stdout(&["path", "a.map", "--from", from, "--to", to]).contains(why));
    }
}

#[test]
fn cells_give_the_row_first_and_scenarios_x_first() {
    let length = 4.0 + 2f64.sqrt();
    assert!(
        (route("...@./.....", "0,0", "0,4")["length"].as_f64().unwrap() - length).abs() < 1e-12
    );
    let desk = desk("...@./.....");
    desk.refuses(&["path", "a.map", "--from", "0,0", "--to", "4,0"], &["--to 4,0", "outside"]);
    desk.write("a.scen", "version 1\n0\ta.map\t5\t2\t0\t0\t4\t0\t5.41421\n");
    let table = desk.stdout(&["path", "a.map", "--scenarios", "a.scen", "-o", "-"]);
    assert!(
        table.starts_with("start_row,start_col,goal_row,goal_col,length\n0,0,0,4,5.41421356"),
        "{table}"
    );
    desk.write("b.scen", "version 1\n0\ta.map\t5\t2\t0\t0\t0\t4\t5.41421\n");
    desk.refuses(&["path", "a.map", "--scenarios", "b.scen"], &["b.scen: line 2", "outside"]);
}

#[test]
fn ends_are_found_by_value() {
    let desk = Desk::new();
    desk.write("maze", "S#G\n...\n").write("digits", "213\n010\n000\n");
    let cells = desk.stdout(&["path", "maze", "--from-value", "S", "--to-value", "G", "-o", "-"]);
    assert_eq!(cells, "row,col\n0,0\n1,0\n1,1\n1,2\n0,2\n");
    assert_eq!(
        desk.json(&["path", "digits", "--equal", "0", "--from-value", "2", "--to-value", "3"])["length"],
        6.0
    );
    desk.refuses(
        &["path", "maze", "--from-value", ".", "--to", "0,2"],
        &["--from-value", "3 cells"],
    );
    desk.refuses(&["path", "maze", "--from", "0,0", "--to-value", "E"], &["--to-value", "no cell"]);
    desk.refuses(&["path", "maze", "--from", "0,0"], &["--to"]);
    desk.refuses(&["path", "maze"], &["--from", "--scenarios"]);
}

#[test]
fn a_wrong_length_fails_the_verdict_but_only_with_diagonal_steps() {
    let desk = desk("..@./..@.");
    desk.write(
        "a.scen",
        "version 1\n0 a 4 2 0 0 1 1 1.41421\n0 a 4 2 0 0 1 0 1.5\n0 a 4 2 0 0 3 0 3\n",
    );
    let args = ["path", "a.map", "--scenarios", "a.scen"];
    let summary = desk.command(&args).assert().code(1).get_output().stdout.clone();
    let summary = String::from_utf8(summary).unwrap();
    assert!(
        ["2 lengths not", "line 3", "line 4"].iter().all(|words| summary.contains(words)),
        "{summary}"
    );
    let straight = desk.json(&[&args[..], &["--connectivity", "4"]].concat());
    assert_eq!(
        straight,
        json!({"queries": 3, "mismatches": null, "lengths": [2.0, 1.0, null], "notes": []})
    );
}

#[test]
fn every_published_scenario_has_its_length() {
    let Some(maps) = shared("data/maps") else { return };
    let mut queries = 0;
    for path in maps.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let scenarios = path.to_str().unwrap();
        if let Some(map) = scenarios.strip_suffix(".scen") {
            let answer = Desk::new().json(&["path", map, "--scenarios", scenarios]);
            assert_eq!(answer["mismatches"], 0, "{map}");
            queries += answer["queries"].as_u64().unwrap();
        }
    }
    assert!(queries > 16_000);
}
