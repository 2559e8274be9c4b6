//! `gridreach contain`

use crate::support::{Desk, shared};
use serde_json::json;

const WARD: &str = "...#....\n........\n.V.#....\n........\n...#....\n";

#[test]
fn the_walls_are_printed_written_and_drawn() {
    let desk = Desk::new();
    desk.write("ward.txt", WARD);
    let ward = ["contain", "ward.txt", "--from-value", "V", "--walls", "2"];
    let answer = desk.json(&[&ward[..], &["-o", "walls.csv", "--picture", "walls.png"]].concat());
    assert_eq!(
        answer,
        json!({"walls": [[1, 2], [3, 2]], "safe": 22, "optimal": true, "bound": 22, "notes": []})
    );
    assert_eq!(desk.read("walls.csv"), "row,col\n1,2\n3,2\n");
    assert!(std::fs::read(desk.path("walls.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(desk.stdout(&ward).starts_with("22 cells safe behind 2 walls\n"));
}

#[test]
fn no_walls_save_only_what_is_cut_off_already() {
    let desk = Desk::new();
    desk.write("grid.txt", "2 0 1 0\n0 0 1 0\n");
    let answer =
        desk.json(&["contain", "grid.txt", "--equal", "0", "--from-value", "2", "--walls", "0"]);
    assert_eq!(answer, json!({"walls": [], "safe": 2, "optimal": true, "bound": 2, "notes": []}));
}

#[test]
fn a_search_without_time_claims_no_proof() {
    let desk = Desk::new();
    desk.write("open.txt", format!("{}\n", ".".repeat(300)).repeat(300));
    let sources = ["--from", "50,50", "--from", "150,250", "--from", "250,70"];
    let answer = desk.json(
        &[&["contain", "open.txt", "--walls", "9", "--time-limit", "0"], &sources[..]].concat(),
    );
    assert_eq!((answer["walls"].as_array().unwrap().len(), &answer["optimal"]), (9, &json!(false)));
    // Nine walls in a diagonal cut off a corner of 36 cells.
    assert!(answer["bound"].as_u64().unwrap() >= 36);
}

#[test]
fn three_walls_are_proved_on_real_maps() {
    let (desk, Some(map)) = (Desk::new(), shared("data/maps/Berlin_0_256.map")) else { return };
    let answer =
        desk.json(&["contain", map.to_str().unwrap(), "--from", "128,128", "--from", "10,10"]);
    assert_eq!((&answer["optimal"], &answer["bound"]), (&json!(true), &answer["safe"]));
}

#[test]
fn bad_requests_are_refused_with_the_cause() {
    let desk = Desk::new();
    desk.write("ward.txt", WARD);
    let refuses =
        |more: &[&str], words| desk.refuses(&[&["contain", "ward.txt"], more].concat(), words);
    refuses(
        &["--from-value", "V", "--walls", "37"],
        &["too few open cells for 37 walls", "has 36"],
    );
    refuses(&["--from", "0,3"], &["closed"]);
    refuses(&["--from", "0,0", "--time-limit", "nan"], &["--time-limit"]);
    refuses(&["--from", "0,0", "-o", "walls.npy"], &[".csv"]);
    refuses(&[], &["--from"]);
}
