//! `gridreach flood`

use crate::support::Desk;
use serde_json::{Value, json};

fn best(desk: &Desk, file: &str) -> Value {
    let answer = desk.json(&["flood", file]);
    json!([answer["best_level"], answer["best_count"]])
}

#[test]
fn the_lowest_level_with_the_most_regions_wins() {
    let desk = Desk::new();
    desk.write("grid", "5 1 7 3 9 3 4\n");
    assert_eq!(
        desk.json(&["flood", "grid"]),
        json!({"rows": 1, "cols": 7, "best_level": 3, "best_count": 4, "notes": []})
    );
    assert_eq!(desk.stdout(&["flood", "grid", "-o", "-"]), "1,0,2,0,3,0,4\n");
    assert_eq!(
        desk.stdout(&["flood", "grid", "--curve", "-"]),
        "level,count,dry\n1,2,6\n3,4,4\n4,3,3\n5,2,2\n7,1,1\n9,0,0\n"
    );
    let summary = desk.stdout(&["flood", "grid"]);
    assert!(
        summary.starts_with("At most 4 dry regions, with the water at 3")
            && summary.contains("4 ┤"),
        "{summary}"
    );
    assert_eq!(best(desk.write("flat", "2 2\n2 2\n"), "flat"), json!([null, 1]));
}

#[test]
fn a_hollow_behind_a_dyke_stays_dry_unless_water_can_get_in() {
    let desk = Desk::new();
    desk.write("grid", "-4 5 5 5 5\n5 -4 5 -4 5\n5 5 5 5 5\n");
    let dry =
        |options: &[&str]| desk.json(&[&["flood", "grid", "--level", "-1.5"], options].concat());
    assert_eq!(
        dry(&[]),
        json!({"rows": 3, "cols": 5, "level": -1.5, "count": 1, "dry": 12, "notes": []})
    );
    assert_eq!(dry(&["--from-edge"])["dry"], 14);
    assert_eq!(dry(&["--from-edge", "--connectivity", "8"])["dry"], 13);
    desk.refuses(&["flood", "grid", "--from-edge"], &["--level"]);
    desk.refuses(&["flood", "grid", "--level", "nan"], &["NaN"]);
}

#[test]
fn nan_is_never_a_region_or_a_level() {
    let desk = Desk::new();
    desk.write("grid", "2 NaN 2\nNaN NaN NaN\n1 NaN 3\n");
    assert_eq!(best(&desk, "grid"), json!([null, 4]));
    assert_eq!(
        desk.stdout(&["flood", "grid", "--curve", "-"]),
        "level,count,dry\n1.0,3,3\n2.0,1,1\n3.0,0,0\n"
    );
    desk.write("void", "nan nan\n");
    assert_eq!(desk.json(&["flood", "void", "--picture", "void.png"])["best_count"], 0);
}

#[test]
fn an_infinite_level_is_still_json() {
    let answer = Desk::new().write("grid", "1 -inf inf\n").stdout(&[
        "flood",
        "grid",
        "--json",
        "--picture",
        "a.png",
    ]);
    assert!(answer.contains("\"best_level\":-1e"), "{answer}");
}

#[test]
fn an_esri_grid_may_be_placed_by_the_centre_of_a_cell() {
    let grid = "NCOLS 3\nNROWS 2\nXLLCENTER 5\nYLLCENTER 5\nCELLSIZE 10\nNODATA_VALUE -1\n7 2 7\n-1 2 -1\n";
    let desk = Desk::new();
    for text in [grid.to_owned(), grid.to_lowercase()] {
        desk.write("grid.asc", text);
        assert_eq!(best(&desk, "grid.asc"), json!([2, 2]));
        assert_eq!(desk.json(&["flood", "grid.asc", "--level", "-9"])["count"], 1);
        let stats = desk.stdout(&["label", "grid.asc", "--above", "2", "--stats", "-"]);
        assert!(stats.contains(",x,y,map_area\n1,1,0,0,0,0,0.0,0.0,5,15,100.0\n"), "{stats}");
    }
}

#[test]
fn srtm_heights_are_signed_and_voids_are_missing() {
    let height = |at: usize| match at {
        0 | 2 | 1200 => 10i16,
        _ if at % 1201 == 600 => i16::MIN,
        _ => -3,
    };
    let desk = Desk::new();
    desk.write(
        "N00E000.hgt",
        (0..1201 * 1201).flat_map(|at| height(at).to_be_bytes()).collect::<Vec<_>>(),
    );
    assert_eq!(best(&desk, "N00E000.hgt"), json!([-3, 3]));
    assert_eq!(
        desk.stdout(&["flood", "N00E000.hgt", "--curve", "-"]),
        "level,count,dry\n-3,3,3\n10,0,0\n"
    );
    let without_water = desk.json(&["flood", "N00E000.hgt", "--level", "-40000"]);
    assert_eq!((&without_water["count"], &without_water["dry"]), (&json!(2), &json!(1201 * 1200)));
}

#[test]
fn characters_are_no_heights() {
    Desk::new().write("maze", "#.#\n...\n").refuses(&["flood", "maze"], &["maze", "characters"]);
}
