//! `gridreach omok`

use crate::support::{Desk, shared};
use serde_json::{Value, json};

/// Black fills the gap between three and two stones.
const OVERLINE: &str = "c8 a15 d8 c15 e8 e15 g8 g15 h8 i15 f8";

fn known(name: &str) -> Option<Value> {
    Some(serde_json::from_slice(&std::fs::read(shared(name)?).unwrap()).unwrap())
}

/// A reference point, which counts from 1, as a cell.
fn cell(point: &Value) -> [usize; 2] {
    [0, 1].map(|axis| point[axis].as_u64().unwrap() as usize - 1)
}

#[test]
fn an_overline_depends_on_the_rule() {
    let desk = Desk::new();
    desk.write("six.txt", OVERLINE);
    for (rule, expected) in [
        ("freestyle", json!(["black", "five", 11])),
        ("standard", json!([null, null, null])),
        ("omok", json!([null, null, null])),
        ("renju", json!(["white", "foul", 11])),
    ] {
        let answer = desk.json(&["omok", "six.txt", "--rule", rule]);
        assert_eq!(json!([answer["winner"], answer["reason"], answer["move"]]), expected, "{rule}");
    }
}

#[test]
fn the_board_shows_the_line_and_the_forbidden_points() {
    let desk = Desk::new();
    desk.write("position.txt", "OOOOO..\n.......\n...X...\n...X...\n.XX....\n.......\n.......\n");
    let printed =
        desk.stdout(&["omok", "position.txt", "--rule", "renju", "--picture", "board.svg"]);
    for line in [
        "White wins with 5 in a row\n",
        "   7 [O][O][O][O][O] .  .\n",
        "   3  .  X  X  !  .  .  .\n",
    ] {
        assert!(printed.contains(line), "{printed}");
    }
    assert!(desk.read("board.svg").contains("double-three for black"));
    let answer = desk.json(&["omok", "position.txt", "--rule", "renju"]);
    assert_eq!(
        answer["forbidden"],
        json!([{"cell": [4, 3], "colour": "black", "kind": "double-three"}])
    );
}

#[test]
fn a_bad_file_is_reported_and_the_rest_go_on() {
    let desk = Desk::new();
    desk.write("a.txt", "h8 i9").write("b.sgf", "(;B[hh];W[").write("c.txt", OVERLINE);
    let run =
        desk.command(&["omok", "--json", "a.txt", "b.sgf", "gone.psq", "c.txt"]).assert().code(2);
    let [answers, errors] =
        [&run.get_output().stdout, &run.get_output().stderr].map(|it| String::from_utf8_lossy(it));
    let file = |line| serde_json::from_str::<Value>(line).unwrap()["file"].clone();
    assert_eq!(answers.lines().map(file).collect::<Vec<_>>(), ["a.txt", "c.txt"]);
    assert!(errors.contains("b.sgf: line 1") && errors.contains("gone.psq"), "{errors}");
    desk.refuses(&["omok", "a.txt", "c.txt", "--picture", "board.svg"], &["one board"]);
}

#[test]
fn the_size_places_a_move_list() {
    let desk = Desk::new();
    desk.write("edge.txt", "a1 s19 b1 s18 c1 s17 d1 s16 e1");
    desk.refuses(&["omok", "edge.txt"], &["\"s19\"", "--size"]);
    assert_eq!(desk.json(&["omok", "edge.txt", "--size", "19"])["stones"][0], json!([18, 0]));
}

#[test]
fn tournament_games_give_their_known_results() {
    let (desk, Some(games)) = (Desk::new(), known("data/games.expected.json")) else { return };
    for (name, game) in games.as_object().unwrap() {
        let path = shared("data/games").unwrap().join(name);
        let under = |rule: &str| desk.json(&["omok", path.to_str().unwrap(), "--rule", rule]);
        let answer = under(game["rule"].as_str().unwrap());
        let reason = match game["end"].as_str().unwrap() {
            "five" => Some("five"),
            "occupied-point" => Some("illegal-move"),
            _ => None,
        };
        let mut line: Vec<_> = game["line"].as_array().into_iter().flatten().map(cell).collect();
        line.sort_unstable();
        assert_eq!(
            json!([
                answer["winner"].as_str().unwrap_or("none"),
                answer["reason"],
                answer["move"],
                answer["stones"]
            ]),
            json!([game["winner"], reason, game["end_move"], line]),
            "{name}"
        );
        if let Some(other) = game.get("as_freestyle") {
            let answer = under("freestyle");
            assert_eq!(
                (&answer["winner"], &answer["move"]),
                (&other["winner"], &other["end_move"]),
                "{name}"
            );
        }
    }
}

#[test]
fn hard_renju_positions_give_their_known_verdicts() {
    let (desk, Some(positions)) = (Desk::new(), known("data/renju_positions.json")) else { return };
    for position in positions.as_array().unwrap() {
        let mut board = [['.'; 15]; 15];
        for (colour, glyph) in [("black", 'X'), ("white", 'O')] {
            position[colour]
                .as_array()
                .unwrap()
                .iter()
                .map(cell)
                .for_each(|[row, col]| board[row][col] = glyph);
        }
        let judge = |board: [[char; 15]; 15]| {
            let text = board.map(String::from_iter).join("\n");
            desk.write("board.txt", text).json(&["omok", "board.txt", "--rule", "renju"])
        };
        let (answer, point @ [row, col]) = (judge(board), cell(&position["point"]));
        let found =
            answer["forbidden"].as_array().unwrap().iter().find(|it| it["cell"] == json!(point));
        assert_eq!(
            found.map_or(&json!("allowed"), |it| &it["kind"]),
            &position["verdict"],
            "{position}"
        );
        board[row][col] = 'X';
        assert_eq!(judge(board)["winner"] == "black", position["wins"], "{position}");
    }
}
