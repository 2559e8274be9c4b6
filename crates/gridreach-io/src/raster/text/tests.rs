use crate::Input;
use crate::raster::{self, Cells, Format, Raster, ReadOptions};
use gridreach::internal::Random;
use gridreach::{Cell, Control};
use gridreach_text::Result;

fn read_as(name: &str, text: &str, options: &ReadOptions) -> Result<Raster> {
    let read = |control| raster::read(Input::from_bytes(name, text.into())?, options, &control);
    let (whole, in_parts) = (
        read(Control::new().with_threads(1)),
        read(Control::new().with_threads(3).with_small_work_split()),
    );
    assert_eq!(shown(&whole), shown(&in_parts), "{text}");
    whole
}

/// The rows with `/` between them, or the error and its help.
fn shown(raster: &Result<Raster>) -> String {
    let raster = match raster {
        Ok(raster) => raster,
        Err(error) => {
            return format!(
                "{error}; {}",
                error.help.clone().unwrap_or_default().words(gridreach_text::Audience::Command)
            );
        }
    };
    let grid = raster.grid().unwrap();
    let row = |row| {
        let values = (0..grid.cols()).map(|col| grid.get(Cell::new(row, col)).unwrap());
        match raster.cells {
            Cells::Numbers => values.map(|value| value.to_string()).collect::<Vec<_>>().join(" "),
            _ => values.map(|value| char::from_u32(value.to_f64() as u32).unwrap()).collect(),
        }
    };
    (0..grid.rows()).map(row).collect::<Vec<_>>().join("/")
}

#[track_caller]
fn assert_reads(texts: &[&str], expected: &str) {
    for text in texts {
        assert_eq!(shown(&read_as("grid", text, &ReadOptions::default())), expected, "{text:?}");
    }
}

#[track_caller]
fn assert_refuses(text: &str, words: &[&str]) {
    let outcome = read_as("grid", text, &ReadOptions::default());
    let message = shown(&outcome);
    assert!(
        outcome.is_err() && words.iter().all(|word| message.contains(word)),
        "{text:?}: {message}"
    );
}

#[test]
fn a_mask_reads_the_same_however_it_was_saved() {
    assert_reads(
        &[
            "1 0 1\n0 0 1\n",
            "  1  0   1 \r\n\r\n\t0\t0 1",
            "\u{feff}1,0,1\r0,0,1\r",
            "1; 0; 1\n0; 0; 1\n;;\n",
            "1,0,1,\n0,0,1,\n",
            "# 2 3\n1 0 1\n0 0 1\n",
            "a\tb\tc\n1\t1\t0\t1\n2\t0\t0\t1\n",
            "   a  b  c\n7  1  0  1\n9  0  0  1\n",
            ",1,2,3\n1,1,0,1\n2,0,0,1\n",
            "plot,a,b,c\nx,1,0,1\ny,0,0,1\nTotal,1,0,2\n",
            "\t1\t0\t1\n\t0\t0\t1\n",
            "\"1\",\"0\",\"1\"\n\"0\",\"0\",\"1\"\n",
            "sep=;\n1;0;1\n0;0;1\n",
            "1.0e0 0.0 1.\n.0 0 +1\n",
            "True,False,True\nFALSE,FALSE,TRUE\n",
            "# saved by NumPy\n1 0 1\n0 0 1\n",
            "Survey of 2024 plots\n\n1 0 1\n0 0 1\n",
            "Survey,,\n,,\na,b,c\n1,0,1\n0,0,1\n",
            ",0,1,2\n0,1,0,1\n1,0,0,1\n",
            "Title\n,a,b,c\nx,1,0,1\ny,0,0,1\n",
            "row,0,1,2\n0,1,0,1\n1,0,0,1\n",
            "name,a,b,c\nx1,1,0,1\nx2,0,0,1\n",
            "   0  1  2\n0  1  0  1\n1  0  0  1\n",
            "\"V1\" \"V2\" \"V3\"\n\"1\" 1 0 1\n\"2\" 0 0 1\n",
            "| a | b | c |\n|---|---|---|\n| 1 | 0 | 1 |\n| 0 | 0 | 1 |\n",
            "[[1, 0, 1],\n [0, 0, 1]]\n",
            "[[\"1\",\"0\",\"1\"],[\"0\",\"0\",\"1\"]]",
            "array([[1, 0, 1],\n       [0, 0, 1]], dtype=uint8)\n",
            "grid = [\n    [1, 0, 1],\n    [0, 0, 1],\n]\n",
            "2 3\n1 0 1\n0 0 1\n",
            "3 2\n1 0 1\n0 0 1\n",
            "101\n001",
            "2 3\r\n101 \r\n\r\n001\r\n\r\n",
            "```\n101\n001\n```\n",
            "Small maze\n101\n001\n",
        ],
        "1 0 1/0 0 1",
    );
}

#[test]
fn heights_keep_their_values() {
    assert_reads(
        &[
            "1.5 -2\n70000 0.25\n",
            "Heights\n1.5,-2\n70000,0.25\n",
            "1,5;-2\n70000;0,25\n",
            "1,5\t−2\n70000\t0,25\n",
            "1.5,-2\n\"70,000\",0.25",
        ],
        "1.5 -2/70000 0.25",
    );
    assert_reads(&["1 9007199254740993\n-40000 2"], "1 9007199254740993/-40000 2");
    assert_reads(
        &["2,,2\n,,\n1,,3\n", "2 nan 2\nNA NaN null\n1 N/A 3"],
        "2 NaN 2/NaN NaN NaN/1 NaN 3",
    );
    assert_reads(&["1,,\n,,\n,,1\n", "1\t\t\n\t\t\n\t\t1\n"], "1 NaN NaN/NaN NaN NaN/NaN NaN 1");
    assert_reads(&[",1,1\n1,0,\n"], "NaN 1 1/1 0 NaN");
    assert_reads(&["1 2\n3 4\n"], "1 2/3 4");
    assert_reads(&["1\n0\n1\n"], "1/0/1");
    assert_reads(&["10\n-2\n3.5\n"], "10/-2/3.5");
    assert_reads(&["3\n123\n456\n789"], "1 2 3/4 5 6/7 8 9");
    assert_eq!(shown(&read_as("a.csv", "10\n2\n", &ReadOptions::default())), "10/2");
}

#[test]
fn plain_rows_give_what_the_standard_parser_gives() {
    let mut random = Random::new(5);
    let mut field = || {
        let mut digits = |most| {
            (0..random.between(1, most)).map(|_| random.below(10).to_string()).collect::<String>()
        };
        let (whole, fraction) = (digits(12), digits(12));
        let ending = ["", "", "e-7", "E+12"][random.below(4)];
        format!("{}{whole}.{fraction}{ending}", ["", "-"][random.below(2)])
    };
    let rows: Vec<Vec<String>> = (0..60).map(|_| (0..50).map(|_| field()).collect()).collect();
    let text: Vec<_> = rows.iter().map(|row| row.join(",")).collect();
    let raster = read_as("grid", &text.join("\n"), &ReadOptions::default()).unwrap();
    let expected: Vec<f64> = rows.iter().flatten().map(|field| field.parse().unwrap()).collect();
    assert_eq!(raster.grid().unwrap().samples(), &expected.into());
}

#[test]
fn characters_are_kept_as_they_stand() {
    assert_reads(
        &[
            "#S.\n.#G\n",
            "#S.  \r\n\r\n.#G\r\n",
            "  #S.\n  .#G",
            "# S .\n. # G\n",
            "#,S,.\n.,#,G\n",
            ",0,1,2\n0,#,S,.\n1,.,#,G\n",
            "2 3\n#S.\n.#G\n",
            "Level one\n\n#S.\n.#G\n",
            "[['#', 'S', '.'],\n ['.', '#', 'G']]",
        ],
        "#S./.#G",
    );
    assert_reads(&["####\n#S  \n####\n", "####\n#S  \n####\n\n"], "####/#S  /####");
    assert_reads(&["# #\n #\n# #"], "# #/ # /# #");
    assert_reads(&["S..\n1.1\n"], "S../1.1");
    assert_reads(&["■□\n□\"\n"], "■□/□\"");
}

#[test]
fn rows_and_columns_of_spaces_are_cells() {
    for drawing in ["#S#/   /#G#", "S #/   /# G", "# #/# #/# #", "     / ### /     ", " ## / #. "] {
        assert_reads(
            &[&drawing.replace('/', "\n"), &(drawing.replace('/', "\r\n") + "\r\n")],
            drawing,
        );
    }
    assert_reads(&["# ##\n\n#\n"], "# ##/    /#   ");
    assert_reads(&[". .\n. .\n"], "../..");
}

#[test]
fn a_heading_never_changes_a_drawing() {
    for_drawings(|drawing, rows, cols| {
        for heading in
            [String::new(), format!("{rows} {cols}\n"), "Level 1 of the old mine\n".into()]
        {
            assert_reads(&[&format!("{heading}{}\n", drawing.replace('/', "\n"))], drawing);
        }
    });
    assert_refuses("3 9\nS  #\n## #\n   G\n", &["line 1", "3 rows of 4"]);
    assert_reads(&["1  \n# #\n2  \n"], "1  /# #/2  ");
    assert_reads(&["2 4\n  #S\n #G#\n"], "  #S/ #G#");
    assert_reads(&["2 3\n.G \n#S \n"], ".G /#S ");
    assert_reads(&["1.1\n.11\n11.\n"], "1.1/.11/11.");
    assert_reads(&["02\n20\n20\n"], "0 2/2 0/2 0");
    assert_reads(&["2 1\n1\n0\n"], "1/0");
    assert_reads(&["#####\n# a mask\n#####\n1 0 1\n0 0 1\n"], "1 0 1/0 0 1");
}

/// Seeded mazes with and without a border, on floors of dots and of spaces.
fn for_drawings(check: impl Fn(&str, usize, usize)) {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let (rows, cols) = (random.between(3, 8), random.between(4, 9));
        let (has_border, floor) = (random.chance(0.5), ['.', ' '][random.below(2)]);
        let mut cell = |row: usize, col: usize| match (row, col) {
            (1, 1) => 'S',
            (1, 2) => 'G',
            (0, 0) => '#',
            _ if has_border && ([0, rows - 1].contains(&row) || [0, cols - 1].contains(&col)) => {
                '#'
            }
            _ if (row, col) == (rows - 1, cols - 1) || random.chance(0.3) => '#',
            _ => floor,
        };
        let lines: Vec<String> =
            (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect();
        check(&lines.join("/"), rows, cols);
    }
}

#[test]
fn blank_rows_and_columns_are_missing_cells_when_a_header_or_the_user_says_so() {
    assert_reads(&[",0,1,2,3\n0,,1,1,\n1,,1,0,\n"], "NaN 1 1 NaN/NaN 1 0 NaN");
    let cells = ReadOptions { header: Some(false), ..ReadOptions::default() };
    assert_eq!(shown(&read_as("grid", ",1,1\n,,\n,1,0\n", &cells)), "NaN 1 1/NaN NaN NaN/NaN 1 0");
}

#[test]
fn what_reads_two_ways_gets_a_note() {
    for (text, cells, note) in [
        ("4,5\n,\n6,7\n", "4 5/NaN NaN/6 7", "inside"),
        ("4\n\n5\n6\n", "4/NaN/5/6", "inside"),
        ("4,5,\n6,7,\n", "4 5/6 7", "round the grid"),
        ("0,1,2\n8,0,8\n", "0 1 2/8 0 8", "line 1"),
        (",2019,2020\n7,1,0\n", "NaN 2019 2020/7 1 0", "only blank"),
        ("1.234;2\n3;4\n", "1.234 2/3 4", "thousands"),
        ("57\n83\n", "5 7/8 3", "--format numbers"),
        ("1.1\n111\n", "1.1/111", "--format characters"),
        ("0,0,1\n5,0,2\n10,0,3\n0,5,4\n5,5,5\n10,5,6\n", "4 5 6/1 2 3", "points"),
    ] {
        let raster = read_as("grid", text, &ReadOptions::default());
        assert_eq!(shown(&raster), cells, "{text:?}");
        let notes = raster.unwrap().notes;
        assert!(
            notes.len() == 1 && notes[0].words(gridreach_text::Audience::Command).contains(note),
            "{text:?}: {notes:?}"
        );
    }
    assert_reads(&["4\n\n5\n\n6\n"], "4/5/6");
    assert_reads(&["4;5\n#NV;6\n"], "4 5/NaN 6");
}

#[test]
fn a_slip_is_refused_with_its_line() {
    assert_refuses(
        "1 0 1\n0 x 1\n1 1 1\n",
        &["line 2", "\"x\" is not a number", "--format characters"],
    );
    assert_refuses("1 O 1\n0 0 1\n1 1 1\n", &["line 1", "\"O\""]);
    assert_refuses("# 0 1\n0 0 1\n1 1 1\n", &["line 1", "\"#\""]);
    assert_refuses("1 0 1\n0 1\n1 1 1\n", &["line 2", "2 cells", "has 3"]);
    assert_refuses("1,0,1\n0,1,1\n1,1,1,1\n", &["line 3", "4 cells"]);
    assert_refuses("0110\n011\n0110\n", &["line 2", "3 cells", "--format numbers"]);
    assert_refuses("#110\n0110\n0110\n", &["line 1", "\"#\""]);
    assert_refuses("##.\n#.\n###\n", &["line 2", "2 cells"]);
    assert_refuses("# . #\n# .\n", &["line 2", "2 cells"]);
    assert_refuses("3 3\n1 0 1\n0 0 1\n", &["line 1", "3 by 3", "2 rows"]);
    assert_refuses("Dear reader,\nthis is no grid at all.\n", &["prose", "--format characters"]);
    assert_refuses("{\"cells\": [[1, 0]]}", &["markup"]);
    assert_refuses(". . .\n1 0 1\n", &["line 1", "--format characters"]);
    assert_refuses(" \n\n", &["empty"]);
    assert!(read_as("names.csv", "ann,bob\neve,joe\n", &ReadOptions::default()).is_err());
}

#[test]
fn labels_that_may_be_cells_wait_for_a_flag() {
    let (header, index) = ("0,1,2,3\n1,0,0,1\n", "0,1\n1,0\n2,0\n3,1\n");
    assert_refuses(header, &["first row", "--header", "--no-header"]);
    assert_refuses(index, &["first column", "--index", "--no-header"]);
    assert_refuses(",10,20,30\n5,1,0,1\n10,1,1,1\n15,0,0,1\n", &["coordinates"]);
    let with = |text, header, index| {
        shown(&read_as("grid", text, &ReadOptions { header, index, ..ReadOptions::default() }))
    };
    assert_eq!(with(header, Some(true), false), "1 0 0 1");
    assert_eq!(with(header, Some(false), false), "0 1 2 3/1 0 0 1");
    assert_eq!(with(index, None, true), "1/0/0/1");
    assert_reads(&["0,1,2,3\n4,5,6,7\n"], "0 1 2 3/4 5 6 7");
}

#[test]
fn the_format_flag_decides_what_a_cell_is() {
    let with = |name| {
        shown(&read_as(
            "grid",
            "10\n23\n",
            &ReadOptions { format: Format::named(name), ..ReadOptions::default() },
        ))
    };
    assert_eq!(["numbers", "digits", "characters"].map(with), ["10/23", "1 0/2 3", "10/23"]);
}

#[test]
fn headed_formats_are_held_to_their_headers() {
    let esri = "ncols 3\nNROWS\t2\nxllcorner 0\nyllcorner 0\ncellsize 0,5\n";
    assert_reads(
        &[&format!("{esri}1 2 3\n4 5,5 6\n"), &format!("{esri} 1 2\n3 4 5.5\n6")],
        "1 2 3/4 5.5 6",
    );
    assert_reads(&[&format!("{esri}NODATA_value null\nnull 2 3\n4 * 6")], "NaN 2 3/4 NaN 6");
    assert_refuses(&format!("{esri}1 2 3\n4 5"), &["2 rows of 3", "5 cells"]);
    assert_refuses(&format!("{esri}1 2 3\n4 ? 6"), &["line 7", "\"?\""]);
    assert_refuses("ncols 99999\nnrows 99999\n1", &["limit", "--max-cells"]);

    let map = "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n";
    assert_reads(&[&format!("{map}.@T\r\nGS.\r\n\r\n")], ".@T/GS.");
    assert_refuses(&format!("{map}.@T\n"), &["height is 2", "1 rows"]);
    assert_refuses(&format!("{map}.@T\n..\n"), &["line 6", "width is 3"]);
    assert_refuses(&format!("{map}...\n...\n...\n"), &["line 7", "more rows"]);
}
