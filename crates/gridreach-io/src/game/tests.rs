use super::*;
use crate::Input;
use crate::testing::mutations;
use gridreach::{Cell, Control, OmokBoard, OmokRule, Stone};
use gridreach_text::Result;

fn parsed(bytes: impl AsRef<[u8]>) -> Result<Game> {
    read(Input::from_bytes("t", bytes.as_ref().to_vec())?, None, 15, &Control::new())
}

/// The moves by their names, with Black's in capitals.
fn moves(bytes: impl AsRef<[u8]>) -> String {
    let game = parsed(bytes).unwrap();
    let name = |&(stone, cell): &(Stone, Option<Cell>)| {
        let name = cell.map_or("pass".into(), |cell| point_name(&game.start, cell));
        if stone == Stone::Black { name.to_uppercase() } else { name }
    };
    game.moves.iter().map(name).collect::<Vec<_>>().join(" ")
}

const RECORDS: [&str; 12] = [
    "h8 i9 a10",
    "H8I9A10\n",
    "Club final\n1. h8 i9\n2. a10\n",
    "1.h8, 2.i9, 3.a10",
    ",move\n0,h8\n1,i9\n2,a10\n",
    "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,12\r\n1,6,5\r\nA.zip\r\nB 2.zip\r\n-1\r\n2,Renju\r\n",
    "Piskvorky 15x15; 0:0; 0\n8;8;0\n\n9;7;0\n1;6;0",
    "Piskvorky 15x15, 11:11, 0\n8,8\n9,7\n1,6\n-1",
    "(;GM[4]SZ[15];B[hh];W[ig];B[af])",
    "From: a club (;-)\n(;PB[cc]GM[1];LB[aa:B]B[hh]C[a ) \\] ;B[bb\\]\n];(;W[ig](;B[af];)(;B[bb]))(;W[cc]))(;B[dd])",
    "(;SiZe[15];Black[hh];White[ig];Black[af])",
    "( ;sz [15] ;b[HH] ;w[IG] ;b[AF] )",
];

#[test]
fn every_spelling_gives_the_same_moves() {
    for text in RECORDS {
        assert_eq!(moves(text), "H8 i9 A10", "{text}");
        let utf16 =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        assert_eq!(moves(utf16), "H8 i9 A10", "{text}");
    }
}

#[test]
fn a_record_gives_its_width_before_its_height() {
    assert_eq!(moves("Piskvorky 20x10, 0:0, 0\n20,1,0\n"), "T10");
    assert_eq!(moves("(;B[tA];W[tt]SZ[20:30])"), "T4 t11");
}

#[test]
fn passes_and_placed_stones_are_read() {
    assert_eq!(moves("h8 pass i9"), "H8 pass I9");
    assert_eq!(moves("(;W[hh];B[];W[tt])"), "h8 PASS pass");
    let game = parsed("(;SZ[3]AB[aa:cb]AW[ac][cc]AE[bb])").unwrap();
    assert_eq!(game.start, parsed("XXX\nX.X\nO.O").unwrap().start);
}

#[test]
fn the_league_is_a_hint_and_no_move() {
    assert_eq!(parsed(RECORDS[5]).unwrap().mentioned_rule, Some(OmokRule::Renju));
}

#[test]
fn further_games_of_a_collection_get_a_note() {
    assert_eq!(parsed("(;B[hh])\n(;B[aa])").unwrap().notes.len(), 1);
    assert_eq!(parsed("(;B[hh](;W[aa])(;W[bb]))\nregards").unwrap().notes, []);
}

#[test]
fn names_may_be_in_any_encoding() {
    // In Shift JIS the first character ends in a backslash, and the second in a closing bracket.
    assert_eq!(moves(b"(;CA[Shift_JIS]PB[\x83\x5c]PW[\x83\x5d];B[hh])"), "H8");
    assert_eq!(moves("(;CA[gb2312]PB[花];B[hh])"), "H8");
    assert_eq!(moves(b"Piskvorky 15x15, 0:0, 0\n8,8,0\nJos\xe9\n-1\n"), "H8");
}

#[test]
fn a_deeply_nested_sgf_needs_no_stack() {
    let depth = 1_000_000;
    assert_eq!(
        moves(format!("(;B[hh]{};W[ig]{})", "(;".repeat(depth), ")".repeat(depth))),
        "H8 i9"
    );
}

const POSITIONS: [&str; 9] = [
    "0,1,2,3\n0,1,0,0\n0,2,1,0\n",
    "----\n.X..\n.OX.\n----\n",
    "0 1 0 0\n0 2 1 0\n",
    "0100\n0210\n",
    ".X..\n.OX.\n",
    "Problem 3\n. x . .\n. o x .\nBlack to play\n",
    "  a b c d\n2 + X + + 2\n1 + O X + 1\n  a b c d\n",
    ",0,1,2,3\n0,.,X,.,.\n1,.,O,X,.\n",
    "·●··\r\n·○●·",
];

#[test]
fn every_spelling_gives_the_same_position() {
    let grid = gridreach::Grid::new(vec![0u8, 1, 0, 0, 0, 2, 1, 0], 2, 4).unwrap();
    for text in POSITIONS {
        assert_eq!(parsed(text).unwrap().start, OmokBoard::from_grid(&grid).unwrap(), "{text}");
    }
}

#[test]
fn a_damaged_file_is_refused_with_its_line() {
    let psq = |lines| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n{lines}");
    for (text, cause) in [
        (&*psq("16,1,0"), "line 3: \"16,1\" is not a point of the 15×15 board"),
        (&psq("0,1,0"), "line 3: \"0,1\" is not a point"),
        (&psq("9,1"), "line 3: \"9,1\" is not a move"),
        (&psq("9,x,1"), "line 3: \"9,x,1\" is not a move"),
        (&psq("oops\n9,9,0"), "line 3: \"oops\" is not a move"),
        ("Piskvorky 9999999x15, 0:0, 0", "the limit is 64"),
        ("(;SZ[15]\n;B[hh];W[i", "line 2: a value opens here"),
        ("(;SZ[15]\n;B[hh](;W[ii])\n", "line 2: the record is cut short"),
        ("(;SZ[15];B[pp])", "\"pp\" is not a point"),
        ("(;SZ[15];B[hh];W;B[aa])", "\"W\" has no value"),
        ("(;SZ[65])", "the limit is 64"),
        ("(;B[hh];AW[aa])", "after the first move"),
        (&format!("(;{})", ";B[]".repeat(9000)), "too many moves"),
        ("h8 i9\np1", "line 2: \"p1\" is not a point"),
        (&"1,".repeat(1 << 20), "too large for a game"),
        ("(;(;B[hh])", "cut short"),
        ("h8 i0", "\"i0\" is not a point"),
        ("h8 9 j10", "\"9\" is not a move"),
        ("h8 i9 resign", "\"resign\" is not a move"),
        (".Z..\n.OX.", "line 1: \"Z\" is not a point"),
        (".X..\n.OX", "line 2: this row has 3 points"),
        (".X..\nhello\n.OX.", "line 2: this is not a row"),
        ("BBB.\n.X..\n.OX.", "line 1: this row has more than points"),
        (".X..\n.OX. <- the last move", "line 2: this row has more than points"),
        ("0,1\n,0", "cell 1,0 is missing"),
        (",X,\n,,\n,X,\n", "a cell is blank"),
        ("0 1\n3 0", "cell 1,0 is 3"),
        (&".".repeat(65), "the limit is 64"),
    ] {
        let error = parsed(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn mutated_files_are_refused_or_stay_on_the_board() {
    for text in RECORDS.iter().chain(&POSITIONS) {
        for game in mutations(text.as_bytes(), 300).filter_map(|bytes| parsed(bytes).ok()) {
            let mut cells = game.moves.iter().filter_map(|played| played.1);
            assert!(cells.all(|cell| cell.row < game.start.rows() && cell.col < game.start.cols()));
        }
    }
}
