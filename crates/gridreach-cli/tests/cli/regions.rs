//! `gridreach regions`

use crate::support::{Desk, shared};
use serde_json::{Value, json};

#[test]
fn regions_that_meet_at_a_corner_are_listed_and_drawn_apart() {
    let desk = Desk::new();
    desk.write("two.csv", "0,0,2,3\n2,3,6,5\n");
    let answer = desk.json(&[
        "regions",
        "two.csv",
        "--sheet",
        "0,0,6,5",
        "-o",
        "out.csv",
        "--picture",
        "out.svg",
    ]);
    assert_eq!(
        answer,
        json!({"rectangles": 2, "count": 2, "free_area": 16, "largest": 12, "sheet": [0, 0, 6, 5], "notes": []})
    );
    assert_eq!(desk.read("out.csv"), "region,area,x1,y1,x2,y2\n1,4,0,3,2,5\n2,12,2,0,6,3\n");
    assert_eq!(desk.read("out.svg").matches("<path").count(), 2);
}

#[test]
fn areas_are_exact_in_json() {
    let desk = Desk::new();
    desk.write("speck.txt", "0 0 0.000000001 0.000000001\n");
    let printed = desk.stdout(&["regions", "speck.txt", "--sheet", "-1e9,-1e9,1e9,1e9", "--json"]);
    assert!(
        printed.contains(r#""free_area":3999999999999999999.999999999999999999,"#),
        "{printed}"
    );
}

#[test]
fn without_rectangles_the_sheet_is_one_region() {
    let desk = Desk::new();
    desk.write("none.csv", "x1,y1,x2,y2\n");
    assert_eq!(desk.json(&["regions", "none.csv", "--sheet", "3,2,-1,0"])["largest"], 8);
    assert_eq!(desk.json(&["regions", "none.csv", "--picture", "none.svg"])["count"], 0);
    desk.write("empty.csv", "").refuses(&["regions", "empty.csv"], &["empty", "--sheet"]);
    assert_eq!(desk.json(&["regions", "empty.csv", "--sheet", "0,0,1,1"])["count"], 1);
}

#[test]
fn chip_layouts_give_their_known_regions() {
    let (desk, Some(listing)) = (Desk::new(), shared("data/layout.expected.json")) else { return };
    let known: Value = serde_json::from_slice(&std::fs::read(&listing).unwrap()).unwrap();
    for (name, known) in known.as_object().unwrap() {
        let path = listing.with_file_name("layout").join(name);
        let expected = json!({
            "rectangles": known["rectangles"], "count": known["regions"], "free_area": known["free_area"],
            "largest": known["largest_area"], "sheet": known["sheet"], "notes": [],
        });
        assert_eq!(desk.json(&["regions", path.to_str().unwrap(), "-o", "out.csv"]), expected);
        assert!(desk.read("out.csv").contains(&format!("\n1,{},", known["smallest_area"])));
    }
}

#[test]
fn bad_requests_are_refused_and_write_nothing() {
    let desk = Desk::new();
    desk.write("bad.csv", "0,0,1,1\n0,0,1,x\n").write("good.csv", "0,0,1,1\n");
    desk.refuses(
        &["regions", "bad.csv", "-o", "out.csv"],
        &["bad.csv", "line 2", "\"x\" is not a number"],
    );
    desk.refuses(&["regions", "good.csv", "--sheet", "0,0,1"], &["--sheet", "four"]);
    desk.refuses(&["regions", "good.csv", "--sheet", "0,0,1,2e9"], &["--sheet", "limit"]);
    desk.refuses(&["regions", "good.csv", "-o", "out.csv", "--picture", "out.png"], &[".svg"]);
    desk.refuses(&["regions", "good.csv", "-o", "good.csv"], &["input"]);
    assert!(!desk.path("out.csv").exists());
}
