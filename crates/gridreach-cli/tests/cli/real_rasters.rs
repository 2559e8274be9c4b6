//! Real masks and elevation models, against answers worked out with SciPy.

use crate::support::{Desk, shared};
use gridreach::{Cell, Control, with_samples};
use gridreach_io::Input;
use gridreach_io::raster::{self, Raster, ReadOptions};
use serde_json::Value;
use std::path::Path;

/// The path of each file in a section of the listing, with its answers.
fn expected(section: &str) -> Vec<(String, Value)> {
    let Some(listing) = shared("data/rasters.expected.json") else { return Vec::new() };
    let all: Value = serde_json::from_slice(&std::fs::read(&listing).unwrap()).unwrap();
    let path = |name: &str| listing.with_file_name(name).to_str().unwrap().to_owned();
    all[section]
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, facts)| (path(name), facts.clone()))
        .collect()
}

/// The answer with the vector kernels, and without.
fn answers(desk: &Desk, args: &[&str]) -> impl Iterator<Item = Value> {
    ["", "off"].into_iter().map(|simd| {
        let run = desk.command(args).arg("--json").env("GRIDREACH_SIMD", simd).assert().success();
        serde_json::from_slice(&run.get_output().stdout).unwrap()
    })
}

fn read(path: impl AsRef<Path>) -> Raster {
    raster::read(Input::open(path.as_ref()).unwrap(), &ReadOptions::default(), &Control::new())
        .unwrap()
}

fn crc_of_cells(path: impl AsRef<Path>) -> u32 {
    let (raster, mut crc) = (read(path), flate2::Crc::new());
    with_samples!(raster.grid().unwrap().samples(), values => crc.update(bytemuck::cast_slice(values)));
    crc.sum()
}

#[test]
fn masks_get_the_labels_of_scipy() {
    let desk = Desk::new();
    for (file, facts) in expected("masks") {
        assert_eq!(facts["values_crc32"], crc_of_cells(&file), "{file}");
        let rule = facts["foreground"].as_str().unwrap().split_once(' ');
        let rule = rule.map(|(name, value)| format!("--{name}={value}"));
        for (option, facts) in [(rule.as_deref(), &facts), (Some("--by-value"), &facts["by_value"])]
        {
            for connectivity in ["4", "8"].into_iter().filter(|_| !facts.is_null()) {
                let mut args =
                    vec!["label", &file, "--connectivity", connectivity, "-o", "labels.npy"];
                args.extend(option);
                let facts = &facts[format!("conn{connectivity}")];
                for answer in answers(&desk, &args) {
                    assert_eq!(answer["count"], facts["regions"], "{args:?}");
                    assert_eq!(answer["largest"], facts["largest_area"], "{args:?}");
                    assert_eq!(
                        facts["labels_crc32"],
                        crc_of_cells(desk.path("labels.npy")),
                        "{args:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn terrains_get_the_counts_of_scipy_at_every_level() {
    let desk = Desk::new();
    for (file, terrain) in expected("dems") {
        for connectivity in ["4", "8"] {
            let args = ["flood", &file, "--connectivity", connectivity];
            let facts = &terrain[format!("conn{connectivity}")];
            let at_level = |level: &str| desk.json(&[&args[..], &["--level", level]].concat());
            let without_water = at_level("-inf");
            assert_eq!(without_water["count"], facts["regions_no_water"], "{args:?}");
            assert_eq!(without_water["dry"], terrain["valid_cells"], "{args:?}");
            for sample in facts["at_levels"].as_array().unwrap() {
                assert_eq!(
                    at_level(&sample["level"].to_string())["count"],
                    sample["regions"],
                    "{args:?}"
                );
            }
            for answer in answers(&desk, &[&args[..], &["--curve", "curve.csv"]].concat()) {
                assert_eq!(answer["best_count"], facts["max_regions"], "{args:?}");
                assert_eq!(answer["best_level"].as_f64(), facts["level"].as_f64(), "{args:?}");
                let curve = desk.read("curve.csv");
                let column = |at| {
                    curve
                        .lines()
                        .skip(1)
                        .map(move |row| row.split(',').nth(at).unwrap().parse::<f64>().unwrap())
                };
                assert_eq!(terrain["distinct_heights"], column(0).count());
                assert_eq!(
                    [column(0).next(), column(0).last()],
                    [terrain["min"].as_f64(), terrain["max"].as_f64()]
                );
                let sum = column(1).sum::<f64>() + without_water["count"].as_f64().unwrap();
                assert_eq!(facts["sum_over_levels"].as_f64(), Some(sum), "{args:?}");
            }
        }
    }
}

#[test]
fn every_kind_of_png_opens_and_equals_its_interlaced_twin() {
    let Some(suite) = shared("data/pngsuite") else { return };
    let mut twins = 0;
    for name in
        suite.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap())
    {
        if name.ends_with(".png") {
            let raster = read(suite.join(&name));
            assert!(raster.grid().unwrap().get(Cell::new(31, 31)).is_some(), "{name}");
        }
        if let Some(kind) = name.strip_prefix("basi") {
            assert_eq!(
                crc_of_cells(suite.join(&name)),
                crc_of_cells(suite.join(format!("basn{kind}"))),
                "{name}"
            );
            twins += 1;
        }
    }
    assert_eq!(twins, 15);
}
