//! `gridreach label`

use crate::support::{Desk, repository};
use serde_json::json;

/// A binary PGM of 0 and 1.
pub fn pgm(rows: usize, cols: usize, is_set: impl Fn(usize, usize) -> bool) -> Vec<u8> {
    let cells = (0..rows * cols).map(|at| u8::from(is_set(at / cols, at % cols)));
    format!("P5 {cols} {rows} 255\n").bytes().chain(cells).collect()
}

fn labels(grid: &str, options: &[&str]) -> String {
    Desk::new().write("grid", grid).stdout(&[&["label", "grid", "-o", "-"], options].concat())
}

#[test]
fn the_answer_counts_regions_and_their_cells() {
    let desk = Desk::new();
    desk.write("grid", "1100\n0010\n1011\n");
    assert_eq!(
        desk.json(&["label", "grid"]),
        json!({"rows": 3, "cols": 4, "count": 3, "foreground": 6, "largest": 3, "notes": []})
    );
    assert_eq!(desk.json(&["label", "grid", "--connectivity", "8"])["count"], 2);
    assert_eq!(desk.json(&["label", "grid", "--above", "1"])["largest"], 0);
    let summary = desk.stdout(&["label", "grid"]);
    assert!(
        ["3 regions", "non-zero", "packed digits"].iter().all(|words| summary.contains(words)),
        "{summary}"
    );
}

#[test]
fn rules_select_cells_and_never_missing_ones() {
    let row = "-3 0 2 5 nan 9 -1\n";
    assert_eq!(labels(row, &[]), "1,0,2,2,0,3,3\n");
    assert_eq!(labels(row, &["--above", "-2", "--below", "9"]), "0,1,1,1,0,0,2\n");
    assert_eq!(labels(row, &["--equal", "-3,5", "--equal", "9"]), "1,0,0,2,0,3,0\n");
    assert_eq!(labels(row, &["--below", "1e3", "--nodata", "2"]), "1,1,0,2,0,3,3\n");
    assert_eq!(labels("a.b# c\n", &[]), "1,0,2,2,0,3\n");
    assert_eq!(labels("a.b# c\n", &["--equal", "#,."]), "0,1,0,2,0,0\n");
}

#[test]
fn values_part_regions_and_small_regions_are_dropped() {
    assert_eq!(labels("7 7 3 0 3 3 3\n", &["--by-value"]), "1,1,2,0,3,3,3\n");
    assert_eq!(labels("7 7 3 0 3 3 3\n", &["--by-value", "--min-area", "2"]), "1,1,0,0,2,2,2\n");
    // These two colours have the same luma.
    assert_eq!(labels("P3 2 1 255 255 0 0 0 130 0", &["--by-value"]), "1,2\n");
    assert_eq!(labels("P3 2 1 255 255 0 0 0 130 0", &["--equal", "76"]), "1,1\n");
}

#[test]
fn statistics_give_area_box_and_centroid() {
    let table =
        Desk::new().write("grid", "1101\n0001\n").stdout(&["label", "grid", "--stats", "-"]);
    assert_eq!(
        table,
        "label,area,top,left,bottom,right,centroid_row,centroid_col\n1,2,0,0,0,1,0.0,0.5\n2,2,0,3,1,3,0.5,3.0\n"
    );
}

#[test]
fn more_regions_than_16_bits_hold_are_counted_and_never_wrapped() {
    let desk = Desk::new();
    desk.write("dots.pgm", pgm(600, 600, |row, col| row % 2 == 0 && col % 2 == 0));
    let answer = desk.json(&["label", "dots.pgm", "-o", "labels.csv"]);
    assert_eq!((&answer["count"], &answer["largest"]), (&json!(90_000), &json!(1)));
    assert!(desk.read("labels.csv").lines().nth(598).unwrap().ends_with(",90000,0"));
    desk.refuses(&["label", "dots.pgm", "-o", "labels.png"], &["16 bits", "90000", ".tif"]);
    assert!(!desk.path("labels.png").exists());
}

#[test]
fn one_row_one_column_and_odd_sizes() {
    for connectivity in ["4", "8"] {
        let options = ["--connectivity", connectivity];
        assert_eq!(labels("1 0 1 0 1 0 1", &options), "1,0,2,0,3,0,4\n");
        assert_eq!(labels("1\n0\n1\n0\n1\n0\n1", &options), "1\n0\n2\n0\n3\n0\n4\n");
        assert_eq!(labels("1 0 1\n0 0 0\n1 0 1", &options), "1,0,2\n0,0,0\n3,0,4\n");
    }
}

#[test]
fn a_diagonal_stays_whole_across_the_strips_of_threads() {
    let desk = Desk::new();
    for diagonal in
        [pgm(1024, 1024, |row, col| row == col), pgm(1024, 1024, |row, col| row + col == 1023)]
    {
        desk.write("grid", diagonal);
        for (connectivity, count) in [("8", 1), ("4", 1024)] {
            let args = ["label", "grid", "--threads", "4", "--connectivity", connectivity];
            assert_eq!(desk.json(&args)["count"], count);
        }
    }
}

#[test]
fn a_column_major_array_is_numbered_by_its_rows() {
    let header = "{'descr': '|u1', 'fortran_order': True, 'shape': (3, 4), }\n";
    let cells = [0, 1, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0];
    let file =
        [b"\x93NUMPY\x01\0", &[header.len() as u8, 0][..], header.as_bytes(), &cells].concat();
    assert_eq!(
        Desk::new().write("a.npy", file).stdout(&["label", "a.npy", "-o", "-"]),
        "0,0,1,1\n2,0,0,0\n2,0,3,0\n"
    );
}

#[test]
fn standard_input_is_read_by_its_content() {
    let image = std::fs::read(repository().join("examples/cells.png")).unwrap();
    let run = Desk::new()
        .command(&["label", "-", "--min-area", "5"])
        .write_stdin(image)
        .assert()
        .success();
    assert!(run.get_output().stdout.starts_with(b"110 regions"));
}

#[test]
fn bad_options_and_files_are_named() {
    let desk = Desk::new();
    desk.write("grid.txt", "1 0\n")
        .write("fake.png", "<html>")
        .write("a.gif", "GIF89a\0")
        .write("empty", "");
    desk.refuses(&["label", "absent.png"], &["absent.png"]);
    desk.refuses(&["label", "fake.png"], &["fake.png", "PNG"]);
    desk.refuses(&["label", "a.gif"], &["a GIF", "PNG"]);
    desk.refuses(&["label", "empty"], &["is empty"]);
    desk.refuses(&["label", "grid.txt", "--above", "x"], &["--above", "\"x\""]);
    desk.refuses(&["label", "grid.txt", "--band", "2"], &["no band 2"]);
    desk.refuses(&["label", "grid.txt", "--max-cells", "1"], &["limit of 1", "--max-cells"]);
    desk.refuses(&["label", "grid.txt", "-o", "labels.jpg"], &["labels.jpg", ".npy"]);
    desk.refuses(&["label", "grid.txt", "--stats", "stats.xlsx"], &["stats.xlsx", ".csv"]);
    desk.refuses(&["label", "grid.txt", "--picture", "a.svg"], &["a.svg", ".png"]);
}
