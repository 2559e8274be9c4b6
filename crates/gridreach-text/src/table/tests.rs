use super::*;
use crate::Result;
use gridreach::Control;
use gridreach::internal::Random;
use std::borrow::Cow;

/// The rows as `a|b/c|d`.
fn shown(table: Table) -> String {
    table.map(|row| row.unwrap().fields().join("|")).collect::<Vec<_>>().join("/")
}

#[test]
fn every_way_to_save_a_table_gives_the_same_rows() {
    for text in [
        "1 2\n3 4\n",
        "  1   2 \r\n\r\n3\t4",
        "1\t2\n3 4",
        "1\u{a0}2\r3\u{3000}4\r",
        "\u{feff}1,2\n \n,\n3 , 4\n,,\n",
        "# a, b; c\n% d\n1;2\n3;4\n\x1a",
        "sep=;\n1;2\n3;4",
        "\"1\",\"2\"\n\"3\", \"4\"",
        "1,\t2\n3,\t4",
        "```csv\n1|2\n3|4\n```\n",
        "| 1 | 2 |\n|---|:--|\n| 3 | 4 |",
    ] {
        assert_eq!(shown(Table::new(text)), "1|2/3|4", "{text:?}");
    }
}

#[test]
fn marks_inside_fields_are_not_separators() {
    for (text, rows) in [
        ("New York,Los Angeles\nSan Jose,El Paso", "New York|Los Angeles/San Jose|El Paso"),
        ("Lee, Ann\tKim, Bo\n\tc\td", "Lee, Ann|Kim, Bo/|c|d"),
        ("1,5;2,5\n3;4", "1,5|2,5/3|4"),
        ("1,5 2,5\n3,5 4", "1,5|2,5/3,5|4"),
        ("a b 0,5\nc d 1,5", "a|b|0,5/c|d|1,5"),
        ("a;x,b\nc,d", "a;x|b/c|d"),
        ("a,b,x;y\nb,c,z;w", "a|b|x;y/b|c|z;w"),
        ("a;b;x,y\nb;c;z,w", "a|b|x,y/b|c|z,w"),
        ("1 2 a,b\n2 3 # c, d", "1|2|a,b/2|3|#|c,|d"),
        ("1|2,5|3\n4|5,5|6", "1|2,5|3/4|5,5|6"),
        ("1 2 {'w': 1, 'c': 2}", "1|2|{'w': 1, 'c': 2}"),
        ("(0, 1) (2, (3, 4)) {}", "(0, 1)|(2, (3, 4))|{}"),
        ("(0, 1),(2, 3)\n(a,b c", "(0, 1)|(2, 3)/(a|b c"),
        ("'=A1,''@b\n'tis,'-5", "=A1|'@b/'tis|'-5"),
        ("1;2\n#WERT!;3\n#NV;4\n####;5\n#6;7", "1|2/#WERT!|3/#NV|4/####|5"),
        ("\"a;b\" \"c,d\"", "a;b|c,d"),
        ("\"say \"\"hi\"\"\",\"two\r\nlines\"\n5\" nail,x", "say \"hi\"|two\nlines/5\" nail|x"),
        ("The title\nby me\non Monday\na,b", "The title/by me/on Monday/a|b"),
        ("#N/A,1\n2,3", "#N/A|1/2|3"),
    ] {
        assert_eq!(shown(Table::new(text)), rows, "{text:?}");
    }
}

#[test]
fn numbers_typed_with_spaces_among_tabbed_rows_are_still_fields() {
    let text = "1\t2\n".repeat(200) + "3 4\n5\t6 7\na b\tc\n8\t\t 9";
    assert!(shown(Table::new(&text)).ends_with("1|2/3|4/5|6|7/a b|c/8||9"));
}

#[test]
fn comments_can_be_narrowed_or_turned_off() {
    let text = "#a b\n# c";
    assert_eq!(shown(Table::with_comments(text, Comments::UnlessRow(2))), "#a|b");
    assert_eq!(shown(Table::with_comments(text, Comments::None)), "#a|b/#|c");
}

#[test]
fn rows_know_their_lines_in_every_part() {
    let text = "# c\r\n1 2\n\n3 4\r5 6\r\n7 8\n9 0";
    for threads in 1..9 {
        let control = Control::new().with_threads(threads).with_small_work_split();
        let rows = Table::new(text).split(&control).into_iter().flatten();
        assert_eq!(rows.map(|row| row.unwrap().line()).collect::<Vec<_>>(), [2, 4, 5, 6, 7]);
    }
}

#[test]
fn an_open_quote_names_its_line() {
    let error = Table::new("a,b\nc,\"d\ne,f\n").find_map(Result::err).unwrap();
    assert_eq!(error.to_string(), "line 2: a quote opens here and never closes");
}

/// Rows with a number in them, and columns called x and y.
struct Points;

impl Schema for Points {
    fn is_body(&self, row: &Row, _: &[Row]) -> bool {
        !row.is_textual()
    }

    fn named(&self, row: &Row) -> Option<Vec<usize>> {
        ["x", "y"].iter().map(|name| row.names().iter().position(|it| it == name)).collect()
    }
}

/// The points of a table, and its number of notes.
fn points(text: &str) -> (String, usize) {
    let layout = Layout::find(Table::new(text), &Points, &Choices::default()).unwrap();
    let columns = layout.heading.leading_columns();
    let rows = layout.body.clone().map(Result::unwrap).filter(|row| !layout.is_aside(row));
    let points: Vec<_> =
        rows.map(|row| format!("{}|{}", &row[columns[0]], &row[columns[1]])).collect();
    (points.join("/"), layout.finish().notes().len())
}

#[test]
fn the_body_is_found_among_the_other_parts() {
    for (text, notes) in [
        ("Report,,\n\n,Y (m),x\n0,6,5\n1,8,7", 0),
        ("# made by hand\n# y x\n6 5\n8 7", 0),
        ("a,b\nmm,mm\n5,6\n7,8", 0),
        ("   0  1\n0  5  6\n1  7  8", 0),
        ("\"a\" \"b\"\n\"4\" 5 6\n\"9\" 7 8", 0),
        ("a\tb\np\t5\t6\nq\t7\t8", 0),
        ("name,x,y\n#1,5,6\nq,7,8", 0),
        ("id,a,b\n1,5,6\n2,7,8", 1),
        ("x,y\n5,6\nx,y\n7,8", 1),
        ("name,x,y\np,5,6\nq,7,8\nTotal,12,14\n\nSource: me\nand you", 1),
        ("name,x,y\np,5,6\nTotal,7,8", 1),
    ] {
        assert_eq!(points(text), ("5|6/7|8".into(), notes), "{text:?}");
    }
    assert_eq!(points("0,1\n5,6"), ("0|1/5|6".into(), 1));
    assert_eq!(points(&(1..50).map(|to| format!("0\t{to}\n")).collect::<String>()).1, 0);
}

#[test]
fn a_sample_counts_the_fields_of_a_long_row() {
    for (mark, span) in [(",", 100_002), (" ", 100_000)] {
        let text = ["1", mark].concat().repeat(100_000) + mark;
        let row = &Table::new(&text).sample()[0];
        assert!(row.fields().len() < 100_000);
        assert_eq!((row.width(), row.span()), (100_000, span));
    }
}

#[test]
fn numbers_are_respelled_or_refused() {
    let first = |text: &str| {
        let table = Table::new(text);
        let row = table.peek().unwrap().unwrap();
        Numbers::of(&table).plain(&row[0]).map_or_else(|error| error.cause, Cow::into_owned)
    };
    for (text, number) in [
        ("1.234,2", "1.234"),
        ("1,234;2", "1.234"),
        ("1.234;2", "1.234"),
        ("1,234\t2,5", "1.234"),
        ("1,234\t2.5", "1234"),
        ("\"1,234.5\",2", "1234.5"),
        ("1.234,5;2", "1234.5"),
        ("1\u{a0}234,5;2", "1234.5"),
        ("\u{2212}１２,0", "-12"),
        ("1,5E+03;2", "1.5E+03"),
        ("1,234\t2", "\"1,234\" may mean 1234 or 1.234"),
        ("1.234;2,5", "\"1.234\" may mean 1.234 or 1234"),
        ("(5),2", "\"(5)\" is not a number"),
        ("1,2,3\t2", "\"1,2,3\" is not a number"),
    ] {
        assert_eq!(first(text), number, "{text:?}");
    }
}

#[test]
fn any_text_splits_into_the_rows_of_the_whole() {
    let pieces = [
        "1", "a", "é", ",", ";", "\t", " ", "|", "\"", "\n", "\n", "\r", "#", ".", "\u{a0}", "sep=",
    ];
    let control = Control::new().with_threads(3).with_small_work_split();
    let seen = |row: Result<Row>| row.ok().map(|row| (row.line(), row.fields().join("|")));
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let text: String = (0..random.below(30)).map(|_| pieces[random.below(16)]).collect();
        let table = Table::new(&text);
        let _ = Numbers::of(&table).plain(&text);
        let parts = table.split(&control).into_iter().flatten();
        assert!(parts.map(seen).eq(table.map(seen)), "{text:?}");
    }
}

#[test]
fn bare_lines_are_read_as_by_the_general_path() {
    let pieces = [
        "7",
        "abcdefghi",
        "x",
        ",",
        "\t",
        " ",
        "\n",
        "\r\n",
        "é",
        "\"",
        "#",
        "(",
        ")",
        "'=",
        "\x7f",
    ];
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let kinds = random.between(7, pieces.len());
        let text: String = (0..40).map(|_| pieces[random.below(kinds)]).collect();
        let mut fast = Table::new(&text);
        fast.set_separator([Separator::Comma, Separator::Tab, Separator::Spaces][random.below(3)]);
        let (mut general, mut row, mut expected) = (fast.clone(), Row::default(), Row::default());
        while fast.read_bare(&mut row) {
            assert!(general.read_general(&mut expected, usize::MAX).unwrap());
            assert_eq!(format!("{row:?} {fast:?}"), format!("{expected:?} {general:?}"));
        }
    }
}
