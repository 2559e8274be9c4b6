use super::*;
use gridreach::internal::Random;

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
        ("1 2 {'w': 1, 'c': 2}", "1|2|{'w':|1,|'c':|2}"),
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
    assert_eq!(shown(Table::with_comments(text, Comments::MarkedAndSpaced)), "#a|b");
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

#[test]
fn headings_are_told_from_data() {
    let mut table = Table::new("Report,,\n,From Node,to\n0,5,6\n");
    let heading = table.take_heading(Row::is_numeric).unwrap();
    assert!(heading[0].is_title() && !heading[1].is_title() && heading[1].heads_an_index());
    assert_eq!(heading[1].column(&["fromnode"]), Some(1));
    assert_eq!(shown(table), "0|5|6");

    let mut words = Table::new("a b\nc d");
    assert!(words.take_heading(Row::is_numeric).unwrap().is_empty());
    assert_eq!(shown(words), "a|b/c|d");

    let pandas = Table::new(",0,1,2").peek().unwrap().unwrap();
    assert!(pandas.counts_from_zero(1) && !pandas.counts_from_zero(0));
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
    let pieces = ["7", "abcdefghi", "x", ",", "\t", " ", "\n", "\r\n", "é", "\"", "#", "!", "\x7f"];
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let kinds = random.between(7, pieces.len());
        let text: String = (0..40).map(|_| pieces[random.below(kinds)]).collect();
        let mut fast = Table::new(&text);
        fast.set_separator([Separator::Comma, Separator::Tab, Separator::Spaces][random.below(3)]);
        let (mut general, mut row, mut expected) = (fast.clone(), Row::default(), Row::default());
        while fast.read_bare(&mut row) {
            assert!(general.read_general(&mut expected).unwrap());
            assert_eq!(format!("{row:?} {fast:?}"), format!("{expected:?} {general:?}"));
        }
    }
}
