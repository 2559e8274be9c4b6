use crate::support::Desk;
use serde_json::json;

/// A cycle, a tail and a loop.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("g.txt", "p q\nq p\nq r\ns s\n");
    desk
}

#[test]
fn a_vertex_reaches_itself_only_on_a_cycle_or_a_loop() {
    let desk = desk();
    assert_eq!(
        desk.json(&["reach", "g.txt"]),
        json!({"vertices": 4, "edges": 4, "pairs": 7, "notes": []})
    );
    desk.write("q.txt", "p p\nr r\ns s\np r\nr p\n");
    let answer = desk.json(&["reach", "g.txt", "--queries", "q.txt", "--answers", "a.csv"]);
    assert_eq!(answer["answers"], json!([true, false, true, true, false]));
    assert!(desk.read("a.csv").starts_with("from,to,reachable\np,p,true\nr,r,false\n"));
    for (vertex, cycle) in
        [("p", json!(["p", "q", "p"])), ("r", json!([])), ("s", json!(["s", "s"]))]
    {
        assert_eq!(desk.json(&["reach", "g.txt", "--from", vertex, "--to", vertex])["path"], cycle);
    }
}

#[test]
fn the_matrix_is_written_with_names_or_as_an_array() {
    let desk = desk();
    desk.stdout(&["reach", "g.txt", "-o", "m.csv"]);
    assert_eq!(desk.read("m.csv"), "vertex,p,q,r,s\np,1,1,1,0\nq,1,1,1,0\nr,0,0,0,0\ns,0,0,0,1\n");
    assert_eq!(
        desk.json(&["reach", "m.csv"]),
        json!({"vertices": 4, "edges": 7, "pairs": 7, "notes": []})
    );

    desk.stdout(&["reach", "g.txt", "-o", "m.npy"]);
    let bytes = std::fs::read(desk.path("m.npy")).unwrap();
    let (header, cells) = bytes.split_at(bytes.len() - 16);
    assert!(
        String::from_utf8_lossy(header).contains("'|b1', 'fortran_order': False, 'shape': (4, 4)")
    );
    assert_eq!(cells, [1, 1, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
}

#[test]
fn a_search_goes_forwards_or_backwards() {
    let desk = desk();
    let from = |flags: &[&str]| desk.json(&[&["reach", "g.txt", "--from"], flags].concat());
    assert_eq!(from(&["p"]), json!({"count": 3, "notes": []}));
    assert_eq!(from(&["r"]), json!({"count": 0, "notes": []}));
    assert_eq!(from(&["r", "--reverse", "-o", "v.csv"]), json!({"count": 2, "notes": []}));
    assert_eq!(desk.read("v.csv"), "vertex\nq\np\n");
    assert_eq!(
        from(&["p", "--to", "r"]),
        json!({"count": 3, "reachable": true, "path": ["p", "q", "r"], "notes": []})
    );
    assert_eq!(
        from(&["r", "--to", "p"]),
        json!({"count": 0, "reachable": false, "path": [], "notes": []})
    );
    assert_eq!(from(&["r", "--to", "p", "--reverse"])["path"], json!(["r", "q", "p"]));
}

#[test]
fn names_stay_text_in_json_and_on_the_terminal() {
    let desk = Desk::new();
    desk.write("g.txt", "-5 007\n007 \x1b[2J\n");
    let found = desk.json(&["reach", "g.txt", "--from", "-5", "--to", "007"]);
    assert_eq!(found["path"], json!(["-5", "007"]));
    assert!(desk.stdout(&["reach", "g.txt", "--from", "-5"]).contains("\\u{1b}[2J"));
    desk.refuses(&["reach", "g.txt", "--from", "7"], &["no vertex \"7\"", "\"007\""]);
}

#[test]
fn unknown_vertices_and_oversized_matrices_are_refused() {
    let desk = desk();
    desk.write("q.txt", "p q\np x\n").write("wide.txt", "50001 0\n");
    desk.refuses(&["reach", "g.txt", "--queries", "q.txt"], &["q.txt", "line 2", "\"x\""]);
    desk.refuses(&["reach", "g.txt", "--from", "p", "--to", "x"], &["\"x\""]);
    desk.refuses(&["reach", "g.txt", "--to", "p"], &["--from"]);
    desk.refuses(&["reach", "wide.txt", "--format", "counted", "-o", "m.npy"], &["50000"]);
    assert!(!desk.path("m.npy").exists());
}

#[test]
fn a_search_may_start_from_several_vertices_or_ignore_directions() {
    let desk = desk();
    let found =
        |flags: &str| desk.json(&format!("reach g.txt {flags}").split(' ').collect::<Vec<_>>());
    assert_eq!(found("--from r --from s")["count"], 1);
    assert_eq!(found("--from s --from p --from q --to r")["path"], json!(["q", "r"]));
    assert_eq!(found("--from r --to p --undirected")["path"], json!(["r", "q", "p"]));
    assert_eq!(found("--undirected")["pairs"], 10);
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    let desk = Desk::new();
    desk.write("g.txt", "parser lexer\nlexer source\n");
    desk.refuses(&["reach", "g.txt", "--from", "praser"], &["did you mean \"parser\"?"]);
}
