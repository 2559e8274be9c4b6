use super::*;
use crate::Input;
use gridreach::Control;
use gridreach::internal::Random;
use gridreach_text::Result;
use gridreach_text::table::Separator;

fn read_with(text: &str, options: &GraphOptions, control: &Control) -> Result<GraphFile> {
    GraphFile::read(&Input::from_bytes("graph", text.into())?, options, control)
}

fn read(text: &str) -> Result<GraphFile> {
    read_with(text, &GraphOptions::default(), &Control::new())
}

fn named_ends(file: &GraphFile) -> Vec<String> {
    file.ends.iter().map(|&id| file.names.name(id).to_string()).collect()
}

/// The edges as `a>b c>d`, or the error.
fn shown(file: Result<GraphFile>) -> String {
    let edges = |file| named_ends(&file).chunks(2).map(|it| it.join(">")).collect::<Vec<_>>();
    file.map_or_else(|error| error.to_string(), |file| edges(file).join(" "))
}

fn input(text: &str) -> Input {
    Input::from_bytes("list", text.into()).unwrap()
}

#[test]
fn every_way_to_save_numbered_edges_gives_the_same_graph() {
    for text in [
        "7 8\n8 9\n",
        "# SNAP\r\n# FromNodeId\tToNodeId\r\n7\t8\r\n8\t9\r\n",
        "% KONECT\n7 8 1 1200\n8 9 1 1300",
        "7 8 {'weight': 2, 'kind': 'a'}\n8 9 {}",
        "a,b\n7,8\n8,9",
        "Source;Target;Weight\n7;8;0,5\n8;9;1,5",
        "weight,dst,src\n1,8,7\n1,9,8",
        "Edges of May\n\nFrom Node,To Node\n\"7\",\"8\"\n8,9\n,\n",
        "Edges of May\n\n7 8\n8 9",
        ",a,b\n0,7,8\n1,8,9",
        ",0,1\n0,7,8\n1,8,9",
        "\"a\" \"b\"\n\"1\" 7 8\n\"2\" 8 9",
        "from,to\n7,8\nfrom,to\n8,9",
        "source,target,weight\n-,-,kg\n7,8,1\n8,9,1",
        "from,to,km\n7,8,1\n8,9,2\nTotal,,3",
        "7 -> 8\n8 -> 9",
    ] {
        assert_eq!(shown(read(text)), "7>8 8>9", "{text:?}");
    }
}

#[test]
fn a_first_row_of_names_is_a_header_only_by_its_words_or_above_numbers() {
    for (text, edges) in [
        ("a b\nb c", "a>b b>c"),
        ("a,b,3\nb,c,4", "a>b b>c"),
        ("a,b,NA\nb,c,4", "a>b b>c"),
        ("x,y,w\nb,c,4", "b>c"),
        ("origin,destination\nNew York,\"Lee, MA\"", "New York>Lee, MA"),
        ("source_type,source_id,target_type,target_id\nuser,a,page,b", "a>b"),
        ("to_page,from_user\nb,a", "a>b"),
        ("From Hell,Road to Perdition\nAlien,Aliens", "From Hell>Road to Perdition Alien>Aliens"),
        ("src/app.js,src/dest.js\nsrc/a,src/b", "src/app.js>src/dest.js src/a>src/b"),
        ("sp|1,sp|2\nsp|3,sp|4", "sp|1>sp|2 sp|3>sp|4"),
        ("0 1 2\n1 0 1\n2 1 1", "0>1 1>0 2>1"),
        ("10 20 Main St,Oak Rd\n10 22 Main St,Elm", "10 20 Main St>Oak Rd 10 22 Main St>Elm"),
        ("child,parent\nb,a", "a>b"),
        ("start,end\nend,stop", "start>end end>stop"),
        ("node1,node2\nnode2,node3", "node1>node2 node2>node3"),
        ("source,target\n#rust,#go\n# a note", "#rust>#go"),
    ] {
        assert_eq!(shown(read(text)), edges, "{text:?}");
    }
}

#[test]
fn what_reads_two_ways_gets_a_note() {
    for (text, edges, note) in [
        (
            "New York -> San Jose\nSan Jose -> Saint - Denis",
            "New York>San Jose San Jose>Saint - Denis",
            "",
        ),
        ("(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}", "(0, 0)>(0, 1) (0, 1)>(1, 1)", ""),
        ("#go ann\nann #rust", "#go>ann ann>#rust", ""),
        ("x y\n5 6 0.5\n6 7 1.5", "5>6 6>7", ""),
        ("  from to\n4    a  b\n9    b  c", "a>b b>c", ""),
        ("0,1\na,b\nb,c", "a>b b>c", ""),
        ("0,1\n5,6\n6,7", "0>1 5>6 6>7", "--header"),
        ("tool,needs\na,b\nb,c", "tool>needs a>b b>c", "--header"),
        ("no,pupil,friend\n1,7,8\n2,8,9", "7>8 8>9", "index; --columns"),
        ("0,7,8\n1,8,9", "0>7 1>8", "--index"),
        ("a likes b\nc hates d", "a>likes c>hates", "next column"),
        ("Rio Lima\nLima Quito bus", "Rio>Lima Lima>Quito", "differ in length"),
        ("a b\n#c a\nb a", "a>b b>a", "line 2 was left out as a comment"),
        ("from,to\nBonn,KÖLN\nKöln,Ulm", "Bonn>KÖLN Köln>Ulm", "\"KÖLN\" and \"Köln\""),
        ("ré mi\nmi re\u{301}", "ré>mi mi>re\u{301}", "two vertices"),
        (",0,1\n4,5,6\n4,6,7", "5>6 6>7", ""),
        ("5 6.0\n6 7.0", "5>6.0 6>7.0", "\"6\" and \"6.0\""),
        ("Source,Target,Type\na,b,Directed\nb,c,Undirected", "a>b b>c", "Undirected"),
    ] {
        let file = read(text).unwrap();
        let notes: String =
            file.notes.iter().map(|it| it.words(gridreach_text::Audience::Command)).collect();
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{text:?}: {notes}");
        assert_eq!(shown(Ok(file)), edges);
    }
    assert!(read("Source,Target,Type\na,b,Undirected").unwrap().is_symmetric);
    assert!(shown(read("  from to\n0   a  b\n.. ... ...\n9   b  c")).contains("printed with"));
}

#[test]
fn the_user_decides_header_and_columns() {
    let with = |text, header, columns: Option<[&str; 2]>| {
        let columns = columns.map(|columns| columns.map(String::from));
        shown(read_with(
            text,
            &GraphOptions { header, columns, ..Default::default() },
            &Control::new(),
        ))
    };
    assert_eq!(with("from to\na b", Some(false), None), "from>to a>b");
    assert_eq!(with("x y\na b", Some(true), None), "a>b");
    assert_eq!(with("0,1\n5,6\n6,7", Some(true), None), "5>6 6>7");
    assert_eq!(with("k,x,y\nq,a,b", None, Some(["Y", "x"])), "b>a");
    assert_eq!(with("q a b", None, Some(["3", "1"])), "b>q");
    assert_eq!(with("from,to\na,b", None, Some(["2", "1"])), "b>a");
    assert!(with("k,x,y\nq,a,b", None, Some(["x", "z"])).contains("no column \"z\""));
    assert!(with("q a b", None, Some(["1", "4"])).contains("none in column 4"));
}

#[test]
fn the_user_decides_the_separator() {
    let options = GraphOptions { separator: Some(Separator::Comma), ..Default::default() };
    assert_eq!(shown(read("a;b,c")), "a>b,c");
    assert_eq!(shown(read_with("a;b,c", &options, &Control::new())), "a;b>c");
}

#[test]
fn a_counted_list_is_never_taken_for_edges() {
    let as_format = |text, format| {
        read_with(
            text,
            &GraphOptions { format: Some(format), ..Default::default() },
            &Control::new(),
        )
    };
    for text in ["4 2\n1 2\n2 3\n", "4 0", "4,1\r\n4,4\r\n\r\n", "# c\n4 1\n1 2 70", "4 1\n01 02"] {
        assert!(
            read(text)
                .err()
                .unwrap()
                .help
                .unwrap()
                .words(gridreach_text::Audience::Command)
                .contains("--format counted"),
            "{text:?}"
        );
        assert_eq!(as_format(text, GraphFormat::Counted).unwrap().names.len(), 4);
    }
    assert_eq!(shown(as_format("4 1\n1 2", GraphFormat::Edges)), "4>1 1>2");
    assert_eq!(shown(read("4 1\n1 5")), "4>1 1>5");
    for (text, fault) in [
        ("4 2\n1 2", "line 1: 2 edges are declared, but 1 follow"),
        ("4 1\n1 5", "line 2: \"5\" is not a vertex"),
        ("4 1\n0 1", "line 2: \"0\" is not a vertex"),
        ("4 99999999999999\n1 2", "but 1 follow"),
        ("4000000000 1\n1 2", "the limit is 100000000"),
        ("5000000000 1\n1 2", "the limit is 4294967295"),
    ] {
        assert!(shown(as_format(text, GraphFormat::Counted)).contains(fault), "{text:?}");
    }
}

#[test]
fn adjacency_matrices_are_told_from_edge_lists() {
    for (text, edges) in [
        ("0 1 0\n0 0 1\n0 0 0", "1>2 2>3"),
        ("3\n0 1 0\n0 0 1\n0 0 0", "1>2 2>3"),
        ("010\n001\n000", "1>2 2>3"),
        ("0.0e+00 1.0e+00 0\n0 0 1\n0 0 0", "1>2 2>3"),
        (",a,b,c\na,0,1,0\nb,0,0,1\nc,0,0,0", "a>b b>c"),
        ("vertex,5,6\n5,0,1\n6,0,0", "5>6"),
        ("a,b,c\n0,1,0\n0,0,1\n0,0,0", "a>b b>c"),
        ("0 1\n1 0", "0>1 1>0"),
        ("0 1 1\n1 0 1\n1 2 1", "0>1 1>0 1>2"),
        ("2 1 1\n3 1 1\n4 1 1", "2>1 3>1 4>1"),
        ("1 2 5\n2 3 5\n3 1 5", "1>2 2>3 3>1"),
    ] {
        assert_eq!(shown(read(text)), edges, "{text:?}");
    }
    for (text, fault) in [
        ("0 1 0 0 0\n0 0 1 0\n0 0 0 0 0", "line 2: expected 5 entries"),
        ("n/a,1,0,0\n0,0,1,0\n0,0,0,0\n1,0,0,0", "no plain square"),
        ("0 1 0 0\n0 0 1 0\n0 0 0 0", "no plain square"),
        (",a,b,c\na,0,1,0\nb,0,0,1\nc,0,1,0\nTotal,0,2,7", "no plain square"),
        ("3\n0 1 0\n0 0 1", "ends after 2 of 3 rows"),
        (",a,b,c\na,0,2,0\nb,0,0,1\nc,0,0,0", "square matrix of weights"),
        ("a,b,c\n0,2,0\n1,0,3\n0,0,7", "square matrix of weights"),
        ("0 5 0\n0 0 7\n2 0 0", "square matrix of weights"),
        (",a,b,c\nb,0,0,1\na,0,1,0\nc,0,0,0", "expected the row of \"a\""),
    ] {
        assert!(shown(read(text)).contains(fault), "{text:?}: {}", shown(read(text)));
    }
}

#[test]
fn damage_and_foreign_formats_are_named() {
    let mtx = |rest| format!("%%MatrixMarket matrix {rest}");
    for (text, fault) in [
        ("1 2\n3\n4 5".into(), "line 2: an edge needs two vertices"),
        ("a <- b\nc <- d".into(), "line 1: the second column looks like a relation"),
        ("a -> b -> c\nc -> d".into(), "line 1: \"a -> b -> c\" has several arrows"),
        ("x -> a\na <- b".into(), "line 2: \"a <- b\" has several arrows, or one that points"),
        ("a likes b\nb hates c".into(), "looks like a relation"),
        ("Rio Lima\nLima La Paz".into(), "line 2: this row may hold a name with a space"),
        ("a,b\nc,\n".into(), "line 2: an edge needs two vertices"),
        ("a,b\nc,\"d\n".into(), "line 2: a quote opens"),
        ("{\"nodes\": []}".into(), "looks like JSON"),
        ("1 2\n3 \0\0\x01".into(), "NUL"),
        (mtx("coordinate pattern general\n2 3 0"), "2 by 3"),
        (mtx("coordinate pattern general\n2 2 2\n1 2"), "2 edges are declared"),
        (mtx("array real general\n1 1\n5"), "dense"),
    ] {
        assert!(shown(read(&text)).contains(fault), "{text:?}: {}", shown(read(&text)));
    }
}

#[test]
fn vertex_lists_add_only_their_names() {
    for text in [
        "a\nNew York\n",
        "# all\nNew York\nNew York",
        "vertex\r\n\"New York\"\r\n",
        "Id,Label\na,first\nNew York,second",
        ",name\n0,a\n1,New York",
        "a,5\nNew York,6",
        "Towns of the east\n\na\nNew York",
        "Place,\nid,size\nNew York,6",
    ] {
        let mut file = read("a b").unwrap();
        file.add_vertices(&input(text)).unwrap();
        assert_eq!((file.names.len(), file.names.find("New York")), (3, Some(2)), "{text:?}");
    }
}

#[test]
fn queries_are_edge_lists_of_known_vertices() {
    let file = read("a b\nb from\nfrom to").err().unwrap();
    assert!(file.help.unwrap().words(gridreach_text::Audience::Command).contains("--no-header"));
    let mut file = read("a b\nb c").unwrap();
    for text in ["a c\nc b", "from,to\na,c\nc,b", "u;v\na;c\nc;b", "Asked in May\n\na c\nc b"] {
        assert_eq!(file.read_queries(&input(text)).unwrap(), [(0, 2), (2, 1)], "{text:?}");
    }
    let error = file.read_queries(&input("a c\nA b")).unwrap_err();
    assert_eq!(error.to_string(), "list: line 2: the graph has no vertex \"A\"");
    assert!(
        error.help.unwrap().words(gridreach_text::Audience::Command).contains("did you mean \"a\"")
    );
}

/// Covers the fast path for numbers, the three tables of names, and the seams between threads.
#[test]
fn names_stay_as_written_and_are_numbered_by_first_appearance() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let mark = [" ", "\t", ",", ";"][random.below(4)];
        let end = ["\n", "\n", "\r\n", "\r"][random.below(4)];
        let mut name = || {
            let number = random.bits() % 10u64.pow(random.between(1, 19) as u32);
            match random.below(12) {
                0 => format!("0{}", number % 10),
                1 => format!("a-long-name-{}", number % 10),
                2 => "abcdefghijklm"[..random.between(1, 13)].replacen(
                    ['a', 'd', 'i', 'k'],
                    "_",
                    random.below(5),
                ),
                3..6 => number.to_string(),
                _ => (number % 30).to_string(),
            }
        };
        let ends: Vec<String> = (0..200).map(|_| name()).collect();
        let extra = if seed % 3 == 0 { format!("{mark}0.5") } else { String::new() };
        let text: String = ends.chunks(2).map(|pair| pair.join(mark) + &extra + end).collect();
        let mut distinct = Vec::new();
        for name in &ends {
            if !distinct.contains(&name) {
                distinct.push(name);
            }
        }
        let options = GraphOptions {
            format: Some(GraphFormat::Edges),
            header: Some(false),
            ..Default::default()
        };
        for threads in [1, 2, 5] {
            let control = Control::new().with_threads(threads).with_small_work_split();
            let file = read_with(&text, &options, &control).unwrap();
            assert_eq!((named_ends(&file), file.names.len()), (ends.clone(), distinct.len()));
            assert!((0..).zip(&distinct).all(|(id, name)| file.names.find(name) == Some(id)));
        }
    }
}

#[test]
fn mutated_files_are_read_alike_on_any_threads_or_refused() {
    let samples = [
        "from,to,w\n1,2,0.5\n\"a\",007,1\n10,20,1\n10,30,1\n11,20,1\n12,20,1\n13,20,1\n",
        "3 2\n1 2\n2 3\n",
        ",a,b,c\na,0,1,0\nb,0,0,1\nc,0,0,0",
        "3\n010\n001\n000",
        "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n1 2 0\n3 3 1\n",
    ];
    let formats = [GraphFormat::Edges, GraphFormat::Counted, GraphFormat::Matrix];
    let split = Control::new().with_threads(3).with_small_work_split();
    for seed in 0..4000 {
        let mut random = Random::new(seed);
        let mut bytes = samples[random.below(samples.len())].as_bytes().to_vec();
        for _ in 0..random.between(1, 4) {
            let at = random.below(bytes.len());
            let new = (0..random.below(3)).map(|_| b"019a,; \t\n\r\"#%-"[random.below(14)]);
            let new: Vec<u8> = new.collect();
            bytes.splice(at..at + random.below(2), new);
        }
        let text = String::from_utf8(bytes).unwrap();
        let format = formats.get(random.below(8)).copied();
        let options = GraphOptions { format, ..Default::default() };
        let [one, many] = [&Control::new(), &split].map(|it| shown(read_with(&text, &options, it)));
        assert_eq!(one, many, "{text:?}");
        let mut file = read("a b").unwrap();
        if file.add_vertices(&input(&text)).is_ok()
            && let Ok(queries) = file.read_queries(&input(&text))
        {
            assert!(queries.iter().all(|&(from, to)| (from.max(to) as usize) < file.names.len()));
        }
    }
}
