//! `gridreach spread`

use crate::support::Desk;
use serde_json::json;

#[test]
fn distances_count_steps_from_the_nearest_source() {
    let desk = Desk::new();
    desk.write("box", "1 0 0 0 1\n0 -1 -1 -1 -1\n0 -1 0 0 0\n");
    let args = ["spread", "box", "--equal", "0", "--from-value", "1"];
    assert_eq!(
        desk.json(&args),
        json!({"rows": 3, "cols": 5, "sources": 2, "steps": 2, "reached": 7, "unreached": 3, "notes": []})
    );
    assert_eq!(
        desk.stdout(&[&args[..], &["-o", "-"]].concat()),
        "0,1,2,1,0\n1,-1,-1,-1,-1\n2,-1,-1,-1,-1\n"
    );
    desk.refuses(&[&args[..], &["-o", "a.png"]].concat(), &["-1", "--picture"]);
}

#[test]
fn a_diagonal_step_passes_between_walls() {
    let desk = Desk::new();
    desk.write("grid", ".#\n#.\n");
    assert_eq!(
        desk.stdout(&["spread", "grid", "--from", "0,0", "--connectivity", "8", "-o", "-"]),
        "0,-1\n-1,1\n"
    );
}

#[test]
fn sources_come_from_cells_values_and_masks() {
    let desk = Desk::new();
    desk.write("grid", "#.....S...\n").write("mask", "1000000000\n").write("small", "10\n");
    let args =
        ["spread", "grid", "--from", "0,9", "--from-value", "S", "--from-mask", "mask", "-o", "-"];
    assert_eq!(desk.stdout(&args), "0,1,2,3,2,1,0,1,1,0\n");
    let none = desk.json(&["spread", "grid", "--from-value", "Z"]);
    assert_eq!([&none["sources"], &none["steps"], &none["unreached"]], [0, 0, 9]);

    desk.refuses(&["spread", "grid"], &["--from"]);
    desk.refuses(&["spread", "grid", "--from", "0,0"], &["0,0", "closed"]);
    desk.refuses(&["spread", "grid", "--from", "1,0"], &["1,0", "outside"]);
    desk.refuses(&["spread", "grid", "--from", "-1,0"], &["-1,0", "ROW,COL"]);
    desk.refuses(&["spread", "grid", "--from-mask", "small"], &["small", "same size"]);
}
