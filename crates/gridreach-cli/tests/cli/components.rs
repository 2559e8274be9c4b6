use crate::support::{Desk, shared};
use serde_json::{Value, json};

#[test]
fn real_graphs_give_their_known_components_and_pairs() {
    let Some(listing) = shared("data/graphs.expected.json") else { return };
    let expected: Value = serde_json::from_slice(&std::fs::read(&listing).unwrap()).unwrap();
    let desk = Desk::new();
    for (name, facts) in expected.as_object().unwrap() {
        let path = listing.with_file_name("graphs").join(name);
        let (path, vertices, edges) = (path.to_str().unwrap(), &facts["vertices"], &facts["edges"]);
        for (kind, flags) in [("weak", &[][..]), ("strong", &["--strong"])] {
            let (count, largest) =
                (&facts[format!("{kind}_components")], &facts[format!("largest_{kind}")]);
            assert_eq!(
                desk.json(&[&["components", path], flags].concat()),
                json!({"vertices": vertices, "edges": edges, "count": count, "largest": largest, "notes": []}),
                "{name}"
            );
        }
        let pairs = json!({"vertices": vertices, "edges": edges, "pairs": facts["reachable_pairs"], "notes": []});
        assert_eq!(desk.json(&["reach", path]), pairs, "{name}");
    }
}

#[test]
fn a_long_chain_overflows_no_stack() {
    let chain: String = (1..1_000_000).map(|id| format!("{id} {}\n", id + 1)).collect();
    let desk = Desk::new();
    desk.write("chain.txt", &chain).write("ring.txt", chain + "1000000 1\n");
    assert_eq!(desk.json(&["components", "chain.txt"])["count"], 1);
    assert_eq!(desk.json(&["components", "chain.txt", "--strong"])["count"], 1_000_000);
    assert_eq!(desk.json(&["components", "ring.txt", "--strong"])["count"], 1);
    assert_eq!(desk.json(&["reach", "chain.txt"])["pairs"], 499_999_500_000u64);
}

#[test]
fn huge_ids_are_names_like_any_other() {
    let desk = Desk::new();
    desk.write("g.txt", "5 9000000000\n9000000000 18000000000000000000\n12 13\n");
    assert_eq!(
        desk.stdout(&["components", "g.txt", "-o", "-"]),
        "vertex,component\n5,1\n9000000000,1\n18000000000000000000,1\n12,2\n13,2\n"
    );
}

#[test]
fn names_that_look_like_something_else_stay_as_written() {
    let desk = Desk::new();
    desk.write("g.csv", "from,to\nNA,K\n007,nan\n7,null\n");
    let answer = desk.json(&["components", "g.csv", "-o", "out.csv"]);
    let notes = [r#""7" and "007" are two vertices, since names count as written"#];
    assert_eq!(
        answer,
        json!({"vertices": 6, "edges": 3, "count": 3, "largest": 2, "notes": notes})
    );
    assert_eq!(desk.read("out.csv"), "vertex,component\nNA,1\nK,1\n007,2\nnan,2\n7,3\nnull,3\n");
}

#[test]
fn a_stored_zero_is_an_edge_and_the_summary_says_so() {
    let desk = Desk::new();
    desk.write("g.mtx", "%%MatrixMarket matrix coordinate real general\n5 5 2\n1 2 0\n2 3 1.5\n");
    let answer = desk.json(&["components", "g.mtx"]);
    assert_eq!(answer, json!({"vertices": 5, "edges": 2, "count": 3, "largest": 3, "notes": []}));
    assert!(desk.stdout(&["components", "g.mtx"]).contains("every stored entry is an edge"));
}

#[test]
fn a_judges_input_needs_its_format() {
    let desk = Desk::new();
    desk.write("g.txt", "5 2\n1 2\n3 4\n");
    desk.refuses(&["components", "g.txt"], &["line 1", "--format counted", "--format edges"]);
    assert_eq!(desk.json(&["components", "g.txt", "--format", "counted"])["count"], 3);
    assert_eq!(desk.json(&["components", "g.txt", "--format", "edges"])["count"], 2);
}

#[test]
fn flags_pick_header_columns_and_further_vertices() {
    let desk = Desk::new();
    desk.write("g.csv", "id,x,y\nk,a,b\nk,c,d\n").write("more.txt", "a\nz\n");
    let size = |flags: &[&str]| {
        let answer = desk.json(&[&["components", "g.csv"], flags].concat());
        [&answer["vertices"], &answer["count"]].map(|number| number.as_u64().unwrap())
    };
    assert_eq!(size(&["--header"]), [3, 1]);
    assert_eq!(size(&["--no-header", "--columns", "2,3"]), [6, 3]);
    assert_eq!(size(&["--columns", "x,y", "--vertices", "more.txt"]), [5, 3]);
}

#[test]
fn formulas_in_names_are_guarded_unless_verbatim() {
    let desk = Desk::new();
    desk.write("g.txt", "=SUM(A1) -5\n");
    let written =
        |flags: &[&str]| desk.stdout(&[&["components", "g.txt", "-o", "-"], flags].concat());
    assert_eq!(written(&[]), "vertex,component\n'=SUM(A1),1\n-5,1\n");
    assert_eq!(written(&["--verbatim"]), "vertex,component\n=SUM(A1),1\n-5,1\n");
}

#[test]
fn an_empty_graph_has_no_components() {
    let answer =
        Desk::new().command(&["components", "-", "--json"]).write_stdin("# none\n").assert();
    answer
        .success()
        .stdout("{\"vertices\":0,\"edges\":0,\"count\":0,\"largest\":0,\"notes\":[]}\n");
}

#[test]
fn bad_input_is_named_and_leaves_no_file() {
    let desk = Desk::new();
    desk.write("g.csv", "a,b\nc\nd,e\n").write("ok.csv", "a,b\n");
    desk.refuses(&["components", "g.csv", "-o", "out.csv"], &["g.csv", "line 2"]);
    assert!(!desk.path("out.csv").exists());
    desk.refuses(&["components", "ok.csv", "-o", "out.png"], &["out.png", ".csv"]);
    desk.refuses(&["components", "g.csv", "--vertices", "ok.csv", "-o", "ok.csv"], &["an input"]);
    desk.refuses(&["components", "-", "--vertices", "-"], &["only once"]);
    desk.write("endless.txt", "a".repeat(33 << 20));
    desk.refuses(&["components", "endless.txt"], &["limit of 32 MiB"]);
}
