//! Water that flows: `flood` with sources, levels and depths; `peaks`, `watershed`, `split` and `distance`.

use crate::support::Desk;
use serde_json::json;

/// The sea on the left, a dyke, and a polder with a void in it.
const POLDER: &str = "9 9 9 9 9 9\n0 4 -2 -1 nan 9\n9 9 9 9 9 9\n";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn middle_row(desk: &Desk, line: &str) -> String {
    desk.stdout(&words(line)).lines().nth(1).unwrap().into()
}

/// A `.npy` file of bytes.
fn npy(shape: &str, cells: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({shape}), }}");
    [&b"\x93NUMPY\x01\x00\x76\x00"[..], format!("{header:117}\n").as_bytes(), cells].concat()
}

#[test]
fn a_void_drowns_a_polder_only_when_the_sea_is_not_named() {
    let desk = Desk::new();
    desk.write("grid", POLDER);
    assert_eq!(desk.json(&words("flood grid --level 1 --from-edge"))["dry"], 14);
    assert_eq!(
        desk.json(&words("flood grid --level 1 --from 1,0 --depth depth.tif")),
        json!({"rows": 3, "cols": 6, "level": 1, "count": 1, "dry": 16, "submerged": 1, "deepest": 1, "volume": 1, "notes": []})
    );
    assert_eq!(desk.json(&words("label depth.tif --below 100"))["foreground"], 17);
    assert_eq!(
        middle_row(&desk, "flood grid --level 4 --from-value 0 --depth -"),
        "4.0,0.0,6.0,5.0,NaN,0.0"
    );
}

#[test]
fn levels_fill_the_sinks_and_keep_voids_missing() {
    let desk = Desk::new();
    desk.write("grid", "9 9 9 9 9 9 9\n9 -1 3 8 2 4 9\n9 9 9 9 9 9 6\n");
    assert_eq!(
        middle_row(&desk, "flood grid --nodata -1 --levels -"),
        "9.0,NaN,3.0,8.0,8.0,8.0,9.0"
    );
    for (options, volume) in
        [("--connectivity 4", 10), ("--connectivity 8", 6), ("--spacing 2,3", 60)]
    {
        let line =
            format!("flood grid --nodata -1 --depth depth.npy --picture lakes.png {options}");
        assert_eq!(desk.json(&words(&line))["volume"], volume);
    }
}

#[test]
fn the_curve_and_the_statistics_follow_the_water() {
    let desk = Desk::new();
    desk.write("grid", "0 4 1 7 -9 2\n");
    let curve = desk.stdout(&words("flood grid --nodata -9 --from 0,0 --curve -"));
    assert_eq!(curve, "level,count,dry\n0,2,4\n1,2,4\n2,2,4\n4,2,2\n7,1,1\n");
    let stats = desk.stdout(&words("flood grid --nodata -9 --from 0,0 --level 2 --stats -"));
    assert!(stats.ends_with("\n1,3,0,1,0,3,0.0,2.0\n2,1,0,5,0,5,0.0,5.0\n"), "{stats}");
    desk.write("crater", "5 5 5\n5 1 5\n5 5 5\n");
    assert_eq!(
        desk.stdout(&words("flood crater --from-edge --curve -")),
        "level,count,dry\n1,1,9\n5,0,0\n"
    );
}

#[test]
fn a_cavity_in_a_volume_stays_dry_behind_its_walls() {
    let (desk, mut cells) = (Desk::new(), [9; 45]);
    cells[22] = 0;
    desk.write("block.npy", npy("3, 3, 5", &cells));
    assert_eq!(
        desk.json(&words("flood block.npy --level 1 -o dry.npy --picture dry.png")),
        json!({"planes": 3, "rows": 3, "cols": 5, "level": 1, "count": 1, "dry": 44, "notes": []})
    );
    assert_eq!(desk.json(&words("flood block.npy --level 1 --from-edge"))["dry"], 45);
    let far = desk.json(&words("distance block.npy --spacing 2,3,3 --picture far.png"));
    assert_eq!((&far["largest"], &far["farthest"]), (&json!(7.0), &json!([0, 0, 0])));
}

#[test]
fn distances_name_their_nearest_cell() {
    let desk = Desk::new();
    desk.write("grid", "0 1 1 1 0\n");
    assert_eq!(desk.stdout(&words("distance grid --spacing 0.5 -o -")), "0.0,0.5,1.0,0.5,0.0\n");
    assert_eq!(desk.stdout(&words("distance grid --nearest -")), "0,0,0,4,4\n");
    let nowhere = desk.json(&words("distance grid --above -1 --picture all.png"));
    assert_eq!((&nowhere["largest"], &nowhere["farthest"]), (&json!(null), &json!(null)));
}

#[test]
fn peaks_seed_a_watershed_within_a_mask() {
    let desk = Desk::new();
    desk.write("grid", "9 5 5 5 6 5 8 2 2\n").write("mask", "1 1 1 1 1 1 1 0 1\n");
    assert_eq!(
        desk.json(&words("peaks grid --prominence 2 -o seeds.npy --picture a.png"))["count"],
        2
    );
    let line = "watershed grid --seeds seeds.npy --mask mask --picture b.png";
    assert_eq!(desk.stdout(&words(&format!("{line} -o -"))), "1,1,1,1,2,2,2,0,0\n");
    assert_eq!(
        desk.json(&words(line)),
        json!({"rows": 1, "cols": 9, "count": 2, "reached": 7, "unreached": 1, "notes": []})
    );
}

#[test]
fn split_cuts_at_a_neck_whatever_the_unit() {
    let desk = Desk::new();
    desk.write("grid", ".........\n.###.###.\n.#######.\n.###.###.\n.........\n");
    for (options, count) in [("--spacing 1", 2), ("--spacing 0.125", 2), ("--prominence 1.5", 1)] {
        let answer = desk.json(&words(&format!("split grid {options}")));
        assert_eq!((&answer["count"], &answer["regions"]), (&json!(count), &json!(1)));
    }
}

#[test]
fn bad_input_names_its_cause_and_writes_nothing() {
    let desk = Desk::new();
    desk.write("grid", POLDER).write("small", "1 0\n");
    desk.write("void", "0 0 0 0 0 0\n0 0 0 0 1 0\n0 0 0 0 0 0\n");
    for (line, cause) in [
        ("flood grid --level 1 --from 1,4", "missing cell"),
        ("flood grid --level 1 --from-mask void", "the source 1,4 is on a missing cell"),
        ("flood grid --level 1 --from-value 77", "no cell is a source"),
        ("watershed grid --seeds small", "--seeds takes a grid of the same size"),
        ("watershed grid --seeds grid", "a seed must be a whole number"),
        ("distance grid --spacing 1,0", "positive"),
        ("split grid --spacing 1,2,3", "3 sizes"),
        ("split grid --prominence -1", "0 or more"),
    ] {
        desk.refuses(&words(&format!("{line} -o out.npy")), &[cause]);
        assert!(!desk.path("out.npy").exists());
    }
}
