use crate::support::Desk;
use serde_json::json;

/// A ring of four with a chord, a loop, and what leads to them.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("g.txt", "a b\nb c\nc d\nd a\nd c\ntop a\nd end\nend end\ntop side\n");
    desk
}

#[test]
fn the_order_its_layers_and_its_cycles_are_given_by_name() {
    let desk = desk();
    let found = desk.json(&["order", "g.txt", "-o", "o.csv"]);
    assert_eq!(found["order"], json!(["top", "a", "b", "c", "d", "side", "end"]));
    assert_eq!(found["layers"], json!([["top"], ["a", "b", "c", "d", "side"], ["end"]]));
    assert_eq!(found["cycles"], json!([["a", "b", "c", "d"], ["end"]]));
    let table = "vertex,layer,cycle\ntop,0,0\na,1,1\nb,1,1\nc,1,1\nd,1,1\nside,1,0\nend,2,2\n";
    assert_eq!(desk.read("o.csv"), table);
    assert_eq!(desk.json(&["order", "g.txt", "--reverse"])["layers"][0], json!(["end", "side"]));
}

#[test]
fn the_summary_shows_a_shortest_cycle_along_the_edges() {
    let desk = desk();
    let summary = desk.stdout(&["order", "g.txt"]);
    assert!(summary.contains("c → d → c, in a group of 4 vertices\n"), "{summary}");
    assert!(summary.contains("end → end\n"), "{summary}");
    desk.write("ring.txt", "a b\nb c\nc a\n");
    assert!(desk.stdout(&["order", "ring.txt", "--reverse"]).contains("a → b → c → a\n"));
}

#[test]
fn edges_without_a_direction_get_a_note() {
    let desk = Desk::new();
    desk.write("g.dot", "graph { a -- b }");
    assert!(desk.json(&["order", "g.dot"])["notes"][0].as_str().unwrap().contains("no direction"));
}
