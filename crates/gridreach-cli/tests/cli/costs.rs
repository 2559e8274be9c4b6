//! `gridreach path` and `gridreach spread` with costs, a radius and ROS maps.

use crate::support::{Desk, shared};
use serde_json::{Value, json};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn desk(name: &str, contents: &str) -> Desk {
    let desk = Desk::new();
    desk.write(name, contents);
    desk
}

/// A ROS map of one or more rows of shades, with cells of half a metre.
fn robot_map(rows: &[&str], more_keys: &str) -> Desk {
    let (cols, height) = (rows[0].split(' ').count(), rows.len());
    let desk = desk("map.pgm", &format!("P2 {cols} {height} 255\n{}\n", rows.join("\n")));
    let keys = "image: map.pgm\nresolution: 0.5\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
    let origin = if more_keys.contains("origin") { "" } else { "origin: [-1, 2, 0]\n" };
    desk.write("map.yaml", format!("{keys}{origin}{more_keys}"));
    desk
}

#[test]
fn each_rule_and_the_spacing_give_their_cost() {
    let desk = desk("a.csv", "1,3,5\n");
    let cost =
        |more: &str| desk.json(&words(&format!("path a.csv --costs --from 0,0 --to 0,2{more}")));
    let path = json!([[0, 0], [0, 1], [0, 2]]);
    assert_eq!(
        cost(""),
        json!({"found": true, "length": 2.0, "cost": 6.0, "path": path, "notes": []})
    );
    assert_eq!(cost(" --rule enter")["cost"], 8.0);
    assert_eq!(cost(" --spacing 7,0.5")["cost"], 3.0);
    assert_eq!(cost(" --below 5")["cost"], Value::Null);
}

#[test]
fn zero_is_free_and_infinity_is_closed() {
    let desk = desk("a.csv", "0,inf\ninf,2\n");
    let query = "path a.csv --costs --from 0,0 --to 1,1 --connectivity 8";
    assert_eq!(desk.json(&words(query))["found"], false);
    assert_eq!(desk.json(&words(&format!("{query} --cut-corners")))["cost"], 2f64.sqrt());
}

#[test]
fn costs_that_are_not_asked_for_get_a_note() {
    let desk = desk("a.csv", "1,3,5\n");
    for line in ["path a.csv --from 0,0 --to 0,2", "spread a.csv --from 0,0"] {
        assert!(desk.json(&words(line))["notes"][0].as_str().unwrap().contains("--costs"));
    }
}

#[test]
fn classes_are_priced_and_the_rest_is_closed() {
    let desk = desk("a.txt", "S~G\n.#.\n...\n");
    let cost = |prices: &str| {
        let line = format!("path a.txt --from-value S --to-value G --rule enter --cost {prices}");
        desk.json(&words(&line))["cost"].clone()
    };
    assert_eq!(
        [".=1,~=2", ".=1,~=9", ".=1", "G=1"].map(cost),
        [json!(3.0), json!(6.0), json!(6.0), Value::Null]
    );
    desk.refuses(&words("path a.txt --from 0,0 --to 0,2 --costs"), &["characters", "--cost"]);
    desk.refuses(&words("path a.txt --from 0,0 --to 0,2 --cost .=1,.=2"), &["two prices"]);
    desk.refuses(&words("path a.txt --from 0,0 --to 0,2 --cost .=-1"), &["0 or more"]);
}

#[test]
fn a_negative_cost_is_an_error_unless_it_is_missing() {
    let desk = desk("a.csv", "1,-5\n1,1\n");
    desk.refuses(
        &words("spread a.csv --costs --from 0,0"),
        &["cell 0,1", "-5", "negative", "--nodata"],
    );
    assert_eq!(desk.json(&words("spread a.csv --costs --from 0,0 --nodata -5"))["cost"], 2.0);
}

#[test]
fn a_field_has_costs_sources_steps_and_a_limit() {
    let desk = desk("a.csv", "1,1,9,1,1\n");
    let line = "spread a.csv --costs --from 0,4 --from 0,0 --limit 3 -o c.csv --nearest n.csv --toward t.csv";
    let expected = json!({"rows": 1, "cols": 5, "sources": 2, "cost": 1.0, "reached": 4, "unreached": 1, "notes": []});
    assert_eq!(desk.json(&words(line)), expected);
    assert_eq!(desk.read("n.csv"), "1,1,-1,0,0\n");
    assert_eq!(desk.read("t.csv"), "-1,0,-1,4,-1\n");
    let costs: Vec<_> = desk.read("c.csv").trim().split(',').map(|it| it.parse().ok()).collect();
    assert_eq!([costs[0], costs[1], costs[3]], [Some(0.0), Some(1.0), Some(1.0)]);
}

#[test]
fn a_radius_closes_what_is_exactly_that_near() {
    let desk = desk("a.csv", "0,1,1,1,1,1\n");
    let line = |from| format!("spread a.csv --spacing 0.1 --radius 0.3 --from 0,{from}");
    assert_eq!(desk.json(&words(&line(5)))["reached"], 2);
    desk.refuses(&words(&line(3)), &["--from 0,3", "--radius"]);
    let summary = desk.stdout(&words("path a.csv --radius 1 --from 0,1 --to 0,5"));
    assert!(summary.contains("the start, 0,1, is within the radius"), "{summary}");
}

#[test]
fn a_ros_map_is_read_by_its_thresholds_and_mode() {
    for (keys, costs) in [
        ("", [0, 0, 0, 0, 1, 1]),
        ("negate: true", [1, 0, 0, 0, 0, 0]),
        ("mode: scale", [0, 0, 92, 1, 1, 1]),
        ("mode: raw\nnegate: 1", [1, 61, 0, 0, 0, 0]),
    ] {
        let desk = robot_map(&["0 60 100 205 206 255"], keys);
        let cells =
            |value: &str| desk.json(&["label", "map.yaml", "--equal", value])["foreground"].clone();
        for value in [1, 61, 92] {
            let expected = costs.iter().filter(|&&cost| cost == value).count();
            assert_eq!(cells(&value.to_string()), expected, "{keys}: {value}");
        }
        let open = costs.iter().filter(|&&cost| cost > 0).count();
        assert_eq!(desk.json(&["label", "map.yaml"])["foreground"], open, "{keys}");
    }
}

#[test]
fn a_route_on_a_ros_map_has_its_coordinates() {
    let desk = robot_map(&["254 254", "0 254"], "");
    let line = "path map.yaml --from-xy -0.9,2.9 --to-xy -0.1,2.1";
    let table = desk.stdout(&words(&format!("{line} -o -")));
    assert_eq!(table, "row,col,x,y\n0,0,-0.75,2.75\n0,1,-0.25,2.75\n1,1,-0.25,2.25\n");
    let answer = desk.json(&words(&format!("{line} -o way.geojson")));
    let feature = &serde_json::from_str::<Value>(&desk.read("way.geojson")).unwrap()["features"][0];
    assert_eq!(feature["properties"], json!({"length": 2.0, "map_length": 1.0}));
    assert_eq!(feature["geometry"], json!({"type": "LineString", "coordinates": answer["xy"]}));
    desk.refuses(&words("path map.yaml --from-xy 9,9 --to 0,0"), &["--from-xy 9,9", "outside"]);

    // Turned by a right angle, the map lies to the left of its origin.
    let turned = robot_map(&["254 254", "0 254"], "origin:\n- 0\n- 0\n- 1.5707963\n");
    let answer = turned.json(&words("path map.yaml --from-xy -0.7,0.2 --to-xy -0.2,0.7"));
    assert_eq!(answer["path"], json!([[0, 0], [0, 1], [1, 1]]));
}

#[test]
fn a_faulty_ros_map_is_refused_with_its_fault() {
    for (keys, fault) in [
        ("mode: fuzzy", "trinary, scale or raw"),
        ("origin: [1, 2]", "3 numbers"),
        ("resolution: 2", "twice"),
        ("origin: [1, 2", "not YAML"),
    ] {
        robot_map(&["254"], keys).refuses(&["label", "map.yaml"], &["map.yaml", fault]);
    }
    let desk = robot_map(&["254"], "");
    desk.write("other.yaml", desk.read("map.yaml").replace("map.pgm", "map.png"));
    desk.refuses(&["label", "other.yaml"], &["other.yaml", "map.png", "not there"]);
    desk.write("map.png", desk.read("map.pgm"));
    desk.refuses(&words("label other.yaml --picture map.png"), &["inputs are never replaced"]);
    desk.write("loop.yaml", desk.read("map.yaml").replace("map.pgm", "loop.yaml"));
    desk.refuses(&["label", "loop.yaml"], &["not an image"]);
}

#[test]
fn a_query_that_starts_in_the_water_stays_there() {
    let desk = desk("a.map", "type octile\nheight 2\nwidth 3\nmap\nWWW\n...\n");
    assert_eq!(desk.json(&words("path a.map --from 0,0 --to 0,2"))["length"], 2.0);
    desk.write("a.scen", "version 1\n0 a 3 2 0 0 2 0 2\n0 a 3 2 0 1 1 1 1\n0 a 3 2 0 1 0 0 -1\n");
    assert_eq!(
        desk.json(&words("path a.map --scenarios a.scen"))["lengths"],
        json!([2.0, 1.0, null])
    );
}

#[test]
fn published_cost_maps_have_their_open_cells() {
    let Some(maps) = shared("data/cost_maps") else { return };
    for (name, cells, regions) in [
        ("depot.yaml", 179_481, 115),
        ("tb3_sandbox.yaml", 7_903, 6),
        ("battleground.map", 92_268, 2),
    ] {
        let answer = Desk::new().json(&["label", maps.join(name).to_str().unwrap()]);
        assert_eq!(
            (&answer["foreground"], &answer["count"]),
            (&json!(cells), &json!(regions)),
            "{name}"
        );
    }
}
