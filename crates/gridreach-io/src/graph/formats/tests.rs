use crate::Input;
use crate::graph::{GraphFile, GraphFormat, GraphOptions};
use gridreach::Control;
use gridreach_text::Result;

fn read(name: &str, text: &str, options: &GraphOptions) -> Result<GraphFile> {
    GraphFile::read(&Input::from_bytes(name, text.into())?, options, &Control::new())
}

/// The edges as `a>b`, or `a-b` in an undirected graph, then the lone vertices and a `!` for each
/// note; or the error.
fn shown_with(name: &str, text: &str, name_by: Option<&str>) -> String {
    let options = GraphOptions { name_by: name_by.map(Into::into), ..Default::default() };
    let file = match read(name, text, &options) {
        Ok(file) => file,
        Err(error) => return error.to_string(),
    };
    let (name, link) = (|id| file.names.name(id), if file.is_symmetric { "-" } else { ">" });
    let edges = file.ends.chunks(2).map(|ends| format!("{}{link}{}", name(ends[0]), name(ends[1])));
    let lone = (0..file.names.len() as u32).filter(|id| !file.ends.contains(id));
    let notes = file.notes.iter().map(|_| "!".into());
    edges.chain(lone.map(|id| name(id).to_string())).chain(notes).collect::<Vec<_>>().join(" ")
}

/// Each case is read with every kind of line end.
#[track_caller]
fn assert_reads(name: &str, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        for end in ["\n", "\r\n", "\r"] {
            assert_eq!(shown_with(name, &text.replace('\n', end), None), *expected, "{text:?}");
        }
    }
}

#[track_caller]
fn assert_refuses(name: &str, cases: &[(&str, &str)]) {
    for (text, fault) in cases {
        let shown = shown_with(name, text, None);
        assert!(shown.contains(fault), "{text:?}: {shown}");
    }
}

#[test]
fn dot_has_groups_subgraphs_and_ports() {
    assert_reads(
        "graph",
        &[
            ("digraph { {a b} -> {c d} -> e }\n", "a>c a>d b>c b>d c>e d>e"),
            (
                "digraph G {\nnode [shape=box];\nsubgraph cluster_x { label=\"p -> q\"; e:out -> \"f\":in:w; lone; }\n}",
                "e>f lone",
            ),
            ("digraph { a -> subgraph s { b -> c; b } -> d }", "b>c a>b a>c b>d c>d"),
            ("digraph { subgraph s { a } subgraph s { b } -> c; {} -> d }", "a>c b>c d"),
            ("digraph { a, b -> c [w=1][x=2; y=3,] d->e\nrankdir = LR }", "a>c b>c d>e"),
            ("# 1 \"x\"\n/* a -> b */ STRICT Graph \"g\" { a -- b -- a; a--b // c -- d\n}", "a-b"),
            ("strict digraph { a -> b -> a -> b }", "a>b b>a"),
            (
                "digraph { \"a\" + \"b\" -> ab; \"x\\\"y\" -> \"c\\\nd\" -> \"e\\\\\" }",
                "ab>ab x\"y>cd cd>e\\\\",
            ),
            (
                "\u{feff}digraph { 서울 -> -1.5 -> .5; <<b>x</b>> [label=<<i>]</i>>] \"node\" }",
                "서울>-1.5 -1.5>.5 <b>x</b> node",
            ),
            ("digraph { a -> b [dir=back] }", "a>b !"),
            ("digraph { a } digraph { b }", "a !"),
            ("digraph {}", ""),
        ],
    );
}

#[test]
fn broken_dot_gets_its_line_and_cause() {
    assert_refuses(
        "graph.dot",
        &[
            ("digraph {\na -> b\nsubgraph {\nc\n", "line 3: this { is never closed"),
            ("digraph {\na -> ;\n}", "line 2: expected the other end of the edge, but found \";\""),
            ("digraph {\n\na -- b }", "line 3: -- stands in a digraph"),
            ("graph {\na -> b }", "line 2: -> stands in a graph without directions"),
            ("digraph {\n\"a -> b\n}", "line 2: this string is never closed"),
            ("digraph {\n/* a }", "line 2: this comment is never closed"),
            ("digraph {\na [label=<b]\n}", "line 2: this string in angle brackets is never closed"),
            ("digraph {\n3d -> a }", "line 2: \"3d\" is neither a name nor a number"),
            ("digraph {\nmain.c -> a }", "line 2: \"main.c\" is neither"),
            ("digraph {\na [color=\n", "line 2: expected a value, but the file ends"),
            ("digraph { a }\n}", "line 2: expected the end of the file"),
            ("a -> b", "line 1: expected \"graph\" or \"digraph\""),
        ],
    );
    let group: String = (0..10_001).map(|vertex| format!("{vertex} ")).collect();
    assert_refuses(
        "graph",
        &[(&format!("digraph {{ {{{group}}} -> {{{group}}} }}"), "too many edges")],
    );
}

fn graphml(way: &str, body: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<graphml><key id=\"d\" attr.name=\"name\"/><graph {way}>\n{body}</graph></graphml>"
    )
}

#[test]
fn graphml_keeps_the_direction_of_each_edge() {
    let [directed, undirected] =
        ["directed", "undirected"].map(|way| format!("edgedefault='{way}'"));
    let edge = "<edge source='a&amp;' target='b'/>";
    let nested = "<node id='n'><data><node id='x'/></data><graph edgedefault='undirected'>\
        <edge source='c' target='d'/></graph></node><!-- <node id='y'/> -->";
    assert_reads(
        "graph",
        &[
            (&graphml(&directed, edge), "a&>b"),
            (&graphml(&undirected, edge), "a&-b"),
            (&graphml("", edge), "a&>b !"),
            (&graphml(&undirected, "<edge source='a' target='b' directed='true'/>"), "a>b"),
            (&graphml(&directed, &format!("{nested}{edge}")), "a&>b c>d d>c n"),
            (&graphml(&directed, &format!("{edge}</graph><graph><node id='z'/>")), "a&>b !"),
        ],
    );
    assert_refuses(
        "graph",
        &[
            (&graphml(&directed, "<edge source='a'/>"), "line 3: this edge has no target"),
            (&graphml(&directed, "\n<node id='a'></edge>"), "line 4: the XML is broken"),
            (&graphml(&directed, "<node id='&big;'/>"), "line 3: the XML is broken"),
            (&graphml(&directed, "<hyperedge/>"), "line 3: a GraphML hyperedge is not read"),
            (
                &graphml("edgedefault='both'", ""),
                "line 2: edgedefault must be directed or undirected",
            ),
            (
                "<graphml>\n<graph edgedefault='directed'>\n<node id='a'/>\n",
                "line 3: the file ends before",
            ),
        ],
    );
}

#[test]
fn an_attribute_can_name_the_vertices() {
    let dot = "digraph { 0 [label=x]; 1 [label=\"\\N\"]; 0 -> 1 [label=y] }";
    assert_eq!(shown_with("graph", dot, Some("label")), "x>1");
    assert!(shown_with("graph", dot, Some("title")).contains("no vertex has the attribute"));
    let twins = "digraph { a, b [label=x] }";
    assert!(shown_with("graph", twins, Some("label")).contains("two vertices are labelled \"x\""));
    let xml =
        graphml("edgedefault='directed'", "<node id='n0'><data key='d'>R&amp;D</data></node>");
    assert_eq!(shown_with("graph", &xml, Some("name")), "R&D");
    assert!(shown_with("graph", "a b", Some("name")).contains("only DOT, GraphML and GML"));
}

#[test]
fn deep_nesting_needs_no_deep_stack() {
    let nested = |open: &str, inner: &str, close: &str| {
        [&open.repeat(100_000), inner, &close.repeat(100_000)].concat()
    };
    let node = "<node id='a'><graph edgedefault='directed'>";
    assert_reads(
        "graph",
        &[
            (&format!("digraph {{ a -> {} }}", nested("subgraph s {", "b", "}")), "a>b"),
            (&graphml("edgedefault='directed'", &nested(node, "", "</graph></node>")), "a"),
            (&format!("graph [ node [ id 1 {} ] ]", nested("a [ ", "", "]")), "1"),
        ],
    );
}

#[test]
fn gml_and_pajek_name_vertices_by_their_labels() {
    let gml = |labels: [&str; 2], rest: &str| {
        let [a, b] = labels;
        format!(
            "Creator \"me\"\ngraph\n[\n# c\nnode [ id 1 label \"{a}\" g [ id 7 ] ]\nnode [ id 2 label \"{b}\" ]\nedge [ source 1 target 2 ]\n{rest}"
        )
    };
    assert_reads(
        "graph",
        &[
            (&gml(["a ]", "&#233;"], "]"), "a ]-é"),
            (&gml(["a", "b"], "directed 1 ]"), "a>b"),
            (&gml(["a", "a"], "]"), "1-2 !"),
            (
                "*Network n\n% c\n*Vertices 3\n1 \"a b\" 0.1\n2 c\n*Arcs\n1 2 0.5\n*Edges\n",
                "a b>c 3",
            ),
            ("*vertices 3\n*edgeslist\n1 2 3\n*Partition p\n*Vertices 3\n1\n", "1-2 1-3 !"),
        ],
    );
    assert_refuses(
        "graph",
        &[
            (&gml(["a", "b"], ""), "line 7: the file ends inside a list"),
            (&gml(["a", "b"], "edge [ source 1 ] ]"), "line 8: this edge lacks"),
            ("*Vertices 2\n*Arcs\n1 3", "line 3: \"3\" is not a vertex"),
            ("*Vertices 2\n*Matrix\n0 1", "line 2: a Pajek section \"*Matrix\" is not read"),
            ("*Vertices 4000000000", "line 1: too many declared vertices"),
        ],
    );
}

#[test]
fn lines_that_are_not_two_ends_are_told_from_an_edge_list() {
    assert_reads(
        "graph",
        &[
            ("c roads\np sp 3 1\na 1 2 7\n", "1>2 3"),
            ("p edge 2 1\ne 1 2\n", "1-2"),
            ("p tw 2 1\n2 1\n", "2-1"),
            ("a 5 0 7\na 0 3 4\n", "5>0 0>3"),
            ("a 5\na 6\n", "a>5 a>6"),
            ("x y\tpd\tb\tc\nlone\n", "x y>b x y>c lone"),
            ("# deps\napp: db log # all\ndb:\tlog\nlone:\n", "app>db app>log db>log lone"),
            ("New York: Boston, New Haven\n", "New York>Boston New York>New Haven"),
            (
                "CC = cc\n.PHONY: all\na.o: a.c \\\n my\\ b.h\n\t$(CC) a.c\na.c:\n",
                "a.o>a.c a.o>my b.h",
            ),
            ("a b: c\n", "a>c b>c !"),
            ("Edges:\n\n\t1 2\n\t2 3\n", "1>2 2>3"),
            ("Re: x,1\nRe: y,2\n", "Re: x>1 Re: y>2"),
            ("#write.py\n# GMT Mon\n# \n1 2 3\n2\n4\n", "1>2 1>3 4"),
        ],
    );
    assert_reads("graph.sif", &[("a binds b c\n", "a>b a>c")]);
    assert_reads("graph.adjlist", &[("a b c\nd\n", "a>b a>c d"), ("a b,c,d\n", "a b>c a b>d")]);
    assert_refuses(
        "graph",
        &[
            ("p sp 3 2\na 1 2 7\n", "line 1: 2 edges are declared, but 1 follow"),
            ("p sp 3 1\na 1 4 7\n", "line 2: \"4\" is not a vertex"),
            ("app:\n\tdb\ndb:\n", "line 2: this may be a recipe"),
            ("all: $(OBJECTS)\n", "line 1: this rule has a variable"),
            ("a: b\nb: c\nc: d\nd e\n", "line 4: expected a name and a colon"),
        ],
    );
}

#[test]
fn formats_that_are_not_read_are_refused_by_name() {
    assert_refuses(
        "graph",
        &[
            ("PAR1\x15\x04", "Parquet"),
            ("<?xml version='1.0'?><gexf/>", "GEXF"),
            ("<?xml version='1.0'?><svg/>", "XML"),
            ("graph TD\nA --> B", "Mermaid"),
        ],
    );
}

#[test]
fn no_reader_panics_on_a_file_that_is_cut_short_or_of_another_format() {
    for text in [
        "digraph é { {a \"b\\\"\" + \"é\"} -> c:p [l=<é>] /* */ subgraph s { -1 } }",
        &graphml("edgedefault='directed'", "<node id='é'><data key='d'>&#233;</data></node>"),
        "graph [ node [ id 1 label \"é\" ] edge [ source 1 target 1 ] ]",
        "*Vertices 2\n1 \"é\"\n*Arcslist\n1 2",
        "p sp 2 1\na 1 2 3",
        "é: b \\\n c, \"d\"\n",
    ] {
        for (end, _) in text.char_indices() {
            for (format, ..) in GraphFormat::NAMES {
                let options = GraphOptions { format: Some(format), ..Default::default() };
                let file = read("graph", &text[..end], &options);
                assert!(
                    file.iter().all(|it| it.ends.iter().all(|&id| (id as usize) < it.names.len()))
                );
            }
        }
    }
}
