use super::*;
use crate::testing::mutations;

fn read_with(text: &[u8], options: &Choices) -> Result<String> {
    let RectangleFile { rectangles, .. } =
        read(Input::from_bytes("t", text.to_vec())?, options, &Control::new())?;
    let shown = |it: Rectangle| it.coordinates().map(|number| number.to_string()).join(" ");
    Ok(rectangles.iter().map(shown).collect::<Vec<_>>().join("/"))
}

fn parsed(text: &str) -> Result<String> {
    read_with(text.as_bytes(), &Choices::default())
}

const SPELLINGS: [&str; 23] = [
    " ,Area,X,Y,BX,BY,Width,Height\n1,152,1,21,-1,2,4,38\n2,5,6.25,7,5,6,2.5,2\n",
    "a\tb\tc\td\n4\t-1\t2\t3\t40\n9\t5\t6\t7.5\t8\n",
    "-1 2.000000000000000444e+00 3 40\n5 6 7.499999999999999112e+00 8\n",
    "name,x1,y1,x2,y2\nShell,-1,2,3,40\nTotal,5,6,7.5,8\n",
    "-1,2,3,40\n5,6,7.5,8\n",
    "3 40 -1 2\r\n  7.5\t8 5 6",
    "\u{feff}X1;Y1;X2;Y2\n-1;2;3;40\n;;;\n5;6;7,5;8\n",
    "Plan of May 2026\n\nx1,y1,x2,y2\nmm,mm,mm,mm\n-1,2,3,40\n# a wall\n5,6,7.5,8\n",
    "id,xmax,ymax,xmin,ymin,layer\n1,3,40,-1,2,68\n2,7.5,8,5,6,68\n",
    "X_min (nm),X_max (nm),Y_min (nm),Y_max (nm)\n-1,3,2,40\n5,7.5,6,8\n",
    "name,x1,y1,x2,y2\n#1,-1,2,3,40\n# a wall\n#2,5,6,7.5,8\n",
    "#ff0000,-1,2,3,40\n#00ff00,5,6,7.5,8\n",
    "#0,0,9,9\n-1,2,3,40\n#0,0,9,9\n5,6,7.5,8\n",
    "# x y w h\n-1 2 4 38\n5 6 2.5 2\n",
    "# A plan\n#columns: xmin, xmax, ymin, ymax\n-1 3 2 40\n5 7.5 6 8\n",
    "x,y,width,height\n-1,2,4,38\n5,6,2.5,2\n",
    ",x1,y1,x2,y2\n0,-1,2,3,40\n1,5,6,7.5,8\n",
    ",0,1,2,3\n0,-1,2,3,40\n1,5,6,7.5,8\n",
    ",a,b,c,d\n0,-1,2,3,40\n1,5,6,7.5,8\n",
    "desk,-1,2,3,40\nbed,5,6,7.5,8\nTotal,4,8,10.5,48\n",
    "x1,y1,x2,y2\n-1,2,3,40\nx1,y1,x2,y2\n5,6,7.5,8\n",
    "\"-1\",\"2\",\"3\",\"4e1\",\n\"5.0\",\"+6\",\"7.50\",\"08\",\n",
    "| x1 | y1 | x2 | y2 |\n|---|---|---|---|\n| -1 | 2 | 3 | 40 |\n| 5 | 6 | 7.5 | 8 |\n",
];

#[test]
fn every_spelling_gives_the_same_rectangles() {
    for text in SPELLINGS {
        assert_eq!(parsed(text).unwrap(), "-1 2 3 40/5 6 7.5 8", "{text}");
    }
}

#[test]
fn a_header_alone_is_an_empty_table() {
    assert_eq!(parsed("x1,y1,x2,y2\n").unwrap(), "");
    assert_eq!(parsed("").unwrap(), "");
}

#[test]
fn a_damaged_or_doubtful_table_is_refused_with_its_line() {
    for (text, cause) in [
        ("0,0,a,b\n1,1,2,2\n", "line 1: \"a\" is not a number"),
        ("1,1,2,2\n3,3,4,4\n1,1,2\n", "line 3: column 4 is empty"),
        ("1,1,2,2\n1,1,2,2,5\n", "line 2: this row has 5 fields"),
        ("7,1,1,2,2\n", "line 1: this row has more than four numbers"),
        ("5 7 1\n0 2 4 4\n", "line 1: \"5 7 1\" is not four numbers"),
        ("0,1,2,3\n1,1,2,2\n", "line 1: 0,1,2,3 may be a rectangle"),
        ("cx,cy,w,h\n1,1,2,2\n", "line 1: these names"),
        ("x,y,leveys,korkeus\n1,1,2,2\n", "line 1: these names"),
        ("xa,xb,ya,yb\n1,1,2,2\n", "line 1: these names"),
        ("1,1,2,2\n0,0,1,1000000001\n", "line 2: 1000000001 is beyond the limit"),
        ("-70;55;42.760;56.090\n", "line 1: \"42.760\" may mean 42.760 or 42760"),
        ("0,0,1,nan\n", "line 1: \"nan\" is not a number"),
        ("0,0,1,0.1234567891\n", "more than 9 decimal places"),
        ("no rectangles here\n", "line 1"),
    ] {
        let error = parsed(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn the_options_decide() {
    let with = |text: &str, header, columns: Option<[&str; 4]>| {
        let options = Choices {
            header,
            index: false,
            columns: columns.iter().flatten().map(|it| it.to_string()).collect(),
        };
        read_with(text.as_bytes(), &options).unwrap()
    };
    assert_eq!(with("0,1,2,3\n1,1,2,2\n", Some(true), None), "1 1 2 2");
    assert_eq!(with("0,1,2,3\n1,1,2,2\n", Some(false), None), "0 1 2 3/1 1 2 2");
    assert_eq!(with("7,1,2,3,4\n", None, Some(["2", "3", "4", "5"])), "1 2 3 4");
    assert_eq!(with("xa,xb,ya,yb\n1,2,3,4\n", None, Some(["XA", "ya", "2", "yb"])), "1 3 2 4");
}

#[test]
fn the_fast_path_agrees_with_the_reader_of_rows() {
    // A carriage return alone ends a line too, but never on the fast path.
    for bytes in mutations(b"x1,y1,x2,y2\n-1,2,3,40\n999999999,-6,07,8\n5,6,7,8\n", 3000) {
        let slow: Vec<u8> =
            bytes.iter().map(|&byte| if byte == b'\n' { b'\r' } else { byte }).collect();
        let options = Choices::default();
        assert_eq!(read_with(&bytes, &options).ok(), read_with(&slow, &options).ok());
    }
}

#[test]
fn mutated_tables_are_read_or_refused() {
    let all = SPELLINGS.iter().flat_map(|text| mutations(text.as_bytes(), 200));
    let refused = all.filter(|bytes| read_with(bytes, &Choices::default()).is_err()).count();
    assert!((1..200 * SPELLINGS.len()).contains(&refused));
}
