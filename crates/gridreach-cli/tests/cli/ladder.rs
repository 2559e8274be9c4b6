//! `gridreach ladder`

use crate::support::Desk;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

#[test]
fn a_grid_is_traced_listed_and_drawn() {
    let desk = Desk::new();
    desk.write("ladder.txt", "101001\n111001\n101111\n101002\n");
    let answer = desk.json(&["ladder", "ladder.txt", "-o", "ways.csv", "--picture", "ladder.svg"]);
    assert_eq!(
        answer,
        json!({"starts": [0, 2, 5], "ends": [5, 0, 2], "marked_start": 0, "notes": []})
    );
    assert_eq!(desk.read("ways.csv"), "start,end\n0,5\n2,0\n5,2\n");
    assert!(desk.read("ladder.svg").contains("Column 0 leads to the mark"));
    assert!(
        desk.stdout(&["ladder", "ladder.txt"]).contains("   |-----|     |\n   |     |-----|\n")
    );
}

#[test]
fn tracing_the_written_ladder_gives_the_printed_assignment() {
    let desk = Desk::new();
    for (count, file) in (1..=12).zip(["l.csv", "l.npy", "l.png", "l.tif"].into_iter().cycle()) {
        let players: Vec<_> = (0..count).map(|number| format!("p{number}")).collect();
        let drawn = desk.json(&[
            "ladder",
            "--players",
            &players.join(","),
            "--seed",
            &count.to_string(),
            "-o",
            file,
        ]);
        let traced = desk.json(&["ladder", file]);
        let starts = traced["starts"].as_array().unwrap();
        assert_eq!(starts.len(), count);
        for (player, end) in players.iter().zip(traced["ends"].as_array().unwrap()) {
            let prize = starts.iter().position(|start| start == end).unwrap() + 1;
            assert_eq!(drawn["assignment"][player], prize.to_string(), "{file}");
        }
    }
}

#[test]
fn the_printed_seed_draws_the_same_lottery_again() {
    let (desk, lottery) = (Desk::new(), ["ladder", "--players", "a,b,c,d,e,f,g,h"]);
    let (first, second) = (desk.json(&lottery), desk.json(&lottery));
    assert_ne!(first["seed"], second["seed"]);
    assert_eq!(desk.json(&[&lottery[..], &["--seed", &first["seed"].to_string()]].concat()), first);
}

#[test]
fn players_come_from_a_list_a_pasted_column_or_a_file() {
    let desk = Desk::new();
    let draw =
        |players| desk.json(&["ladder", "--players", players, "--seed", "3"])["assignment"].take();
    desk.write("names.txt", "\u{feff}Ann Lee\r\n민수\r\n\r\nCy\r\n");
    desk.write("names.csv", "이름\nAnn Lee\n민수\nCy\n");
    for players in
        ["Ann Lee\n민수\nCy\n", "Ann Lee; 민수; Cy", "names.txt", "@names.txt", "names.csv"]
    {
        assert_eq!(draw(players), draw("Ann Lee,민수,Cy"), "{players}");
    }
    desk.refuses(&["ladder", "--players", "names.csv", "-o", "names.csv"], &["never replaced"]);
}

#[test]
fn amounts_stay_whole_and_the_other_players_win_nothing() {
    for (prizes, expected) in [
        ("tea", &["tea"][..]),
        ("\"10,000원\",\"5,500\"", &["10,000원", "5,500"]),
        ("10,000원,12,500원,꽝", &["10,000원", "12,500원", "꽝"]),
        ("$1,000,000", &["$1,000,000"]),
        ("100,200,300", &["100", "200", "300"]),
        ("001,002", &["001", "002"]),
    ] {
        let answer = Desk::new().json(&["ladder", "--players", "a,b,c,d", "--prizes", prizes]);
        let assignment = answer["assignment"].as_object().unwrap();
        let mut won: Vec<_> = assignment.values().filter_map(|prize| prize.as_str()).collect();
        won.sort_unstable();
        assert_eq!((assignment.len(), &won[..]), (4, expected), "{prizes}");
    }
}

#[test]
fn a_png_is_drawn_and_says_which_letters_no_font_has() {
    let desk = Desk::new();
    let answer = desk.json(&["ladder", "--players", "Ann,\u{10fffd}", "--picture", "l.png"]);
    assert!(answer["notes"][0].as_str().unwrap().contains('\u{10fffd}'), "{answer}");
    let ink = desk.json(&["label", "l.png", "--below", "240"]);
    assert!(ink["cols"] == 640 && ink["foreground"].as_u64() > Some(2000), "{ink}");
}

#[test]
fn hangul_names_stand_over_their_poles() {
    let printed =
        Desk::new().stdout(&["ladder", "--players", "민수,Jo,남궁지영", "--prizes", "꽝,커피,tea"]);
    let poles: Vec<_> =
        printed.lines().find(|line| line.contains('|')).unwrap().match_indices('|').collect();
    for names in [["민수", "Jo", "남궁지영"], ["꽝", "커피", "tea"]] {
        let line =
            printed.lines().find(|line| names.iter().all(|name| line.contains(name))).unwrap();
        for (name, (pole, _)) in names.iter().zip(&poles) {
            assert_eq!(
                line[..line.find(name).unwrap()].width() + name.width() / 2,
                *pole,
                "{printed}"
            );
        }
    }
}

#[test]
fn names_stay_text() {
    let (desk, players) = (Desk::new(), "-<script>&,\x1b]0;x\x07");
    let lottery =
        ["ladder", "--players", players, "--prizes", "\"a\",\u{202e}b", "--picture", "l.svg"];
    let run = desk.command(&lottery).env("CLICOLOR_FORCE", "1").assert().success();
    let (printed, svg) = (String::from_utf8_lossy(&run.get_output().stdout), desk.read("l.svg"));
    assert!(!printed.contains("\x1b]") && !printed.contains(['\x07', '\u{202e}']));
    assert!(svg.contains(">-&lt;script&gt;&amp;<") && !svg.contains(['\x1b', '\x07', '\u{202e}']));
    assert!(desk.json(&lottery)["assignment"].get("\x1b]0;x\x07").is_some());
}

#[test]
fn bad_requests_are_refused_with_the_cause() {
    let desk = Desk::new();
    desk.write("broken.txt", "10101\n10001\n10101\n");
    desk.refuses(&["ladder", "broken.txt"], &["broken.txt", "column 2 is broken at cell 1,2"]);
    desk.refuses(&["ladder", "--players", "Ann,Ben, Ann"], &["\"Ann\" is repeated"]);
    desk.refuses(&["ladder", "--players", "Ann,,Ben"], &["name 2 is empty"]);
    desk.refuses(
        &["ladder", "--players", "Ann,Ben", "--prizes", "tea,cake,jam"],
        &["3 prizes for 2 players"],
    );
    for list in ["Ann Ben Cy", "민수、지영", "absent.txt", "@absent"] {
        desk.refuses(&["ladder", "--players", list], &["would be the only player"]);
    }
    desk.write("teams.csv", "name,team\nAnn,1\nBen,2\n");
    desk.refuses(&["ladder", "--players", "teams.csv"], &["teams.csv", "several columns"]);
    desk.refuses(&["ladder", "broken.txt", "--players", "Ann"], &["cannot be used with"]);
    desk.refuses(&["ladder", "--seed", "1"], &["required"]);
    desk.refuses(&["ladder"], &["FILE"]);
}
