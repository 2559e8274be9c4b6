use crate::support::{Desk, shared};

#[test]
fn real_files_give_their_published_counts() {
    for (name, counts) in [
        ("unix.dot", [41, 49, 1, 41]),
        ("doxygen_includes.dot", [302, 611, 1, 302]),
        ("football.graphml", [115, 613, 1, 1]),
        ("ballard.gr", [7026, 16510, 1, 322]),
    ] {
        let Some(path) = shared(&format!("data/graph_formats/{name}")) else { return };
        let (desk, path) = (Desk::new(), path.to_str().unwrap());
        let (weak, strong) =
            (desk.json(&["components", path]), desk.json(&["components", path, "--strong"]));
        assert_eq!(
            [&weak["vertices"], &weak["edges"], &weak["count"], &strong["count"]],
            counts,
            "{name}"
        );
        assert_eq!(weak["notes"], serde_json::json!([]), "{name}");
    }
}

#[test]
fn an_edge_without_a_direction_counts_once_and_leads_both_ways() {
    let desk = Desk::new();
    desk.write("g.net", "*Vertices 3\n*Arcs\n1 2\n*Edges\n2 3\n");
    let found = desk.json(&["reach", "g.net"]);
    assert_eq!([&found["edges"], &found["pairs"]], [2, 6]);
}
