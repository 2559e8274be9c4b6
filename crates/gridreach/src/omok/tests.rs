use super::*;
use crate::support::random::Random;
use crate::testing::for_seeds;
use OmokFoul::{DoubleFour, DoubleThree, Overline};
use Stone::{Black, White};

fn board(picture: &str) -> OmokBoard {
    let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
    let mut board = OmokBoard::new(rows.len(), rows[0].len()).unwrap();
    for cell in board.cells() {
        board.put(
            cell,
            [(b'X', Black), (b'O', White)]
                .into_iter()
                .find(|s| s.0 == rows[cell.row][cell.col])
                .map(|s| s.1),
        );
    }
    board
}

fn judge(board: &OmokBoard, rule: OmokRule) -> Result<OmokVerdict> {
    omok(board, &OmokOptions::new().with_rule(rule), &Control::new())
}

/// Black moves first; points count from 1.
fn replay(points: &[(usize, usize)], rule: OmokRule) -> Result<OmokVerdict> {
    let cells = points.iter().map(|&(row, col)| Some(Cell::new(row - 1, col - 1)));
    let moves: Vec<_> = [Black, White].into_iter().cycle().zip(cells).collect();
    omok_game(
        &OmokBoard::new(15, 15)?,
        &moves,
        &OmokOptions::new().with_rule(rule),
        &Control::new(),
    )
}

/// The rules word for word: sets of stones, a copy of the board for each move, and recursion.
mod plain {
    use super::*;
    use std::collections::BTreeSet;

    fn with(board: &OmokBoard, cell: Cell, stone: Stone) -> OmokBoard {
        let mut board = board.clone();
        board.put(cell, Some(stone));
        board
    }

    fn row(board: &OmokBoard, cell: Cell, direction: (isize, isize)) -> BTreeSet<Cell> {
        let arm = |way: isize| {
            (0..)
                .map(move |n| stepped(cell, direction, way * n))
                .take_while(|&at| board.get(at) == board.get(cell))
        };
        arm(1).chain(arm(-1)).collect()
    }

    fn nearby(board: &OmokBoard, cell: Cell, direction: (isize, isize)) -> Vec<Cell> {
        (-4..=4)
            .map(|n| stepped(cell, direction, n))
            .filter(|&at| board.has(at) && board.get(at).is_none())
            .collect()
    }

    /// For each way to make exactly five through `cell`, the four stones that are there already.
    fn fours(
        board: &OmokBoard,
        cell: Cell,
        direction: (isize, isize),
        stone: Stone,
    ) -> Vec<BTreeSet<Cell>> {
        let four = |at| {
            let mut five = row(&with(board, at, stone), cell, direction);
            (five.len() == 5 && five.remove(&at)).then_some(five)
        };
        nearby(board, cell, direction).into_iter().filter_map(four).collect()
    }

    fn makes_five(board: &OmokBoard, cell: Cell, stone: Stone) -> bool {
        DIRECTIONS
            .iter()
            .any(|&direction| row(&with(board, cell, stone), cell, direction).len() == 5)
    }

    pub fn foul(before: &OmokBoard, cell: Cell, stone: Stone, rule: OmokRule) -> Option<OmokFoul> {
        let (board, renju) = (with(before, cell, stone), rule == OmokRule::Renju);
        if renju && stone == White || makes_five(before, cell, stone) {
            return None;
        }
        if renju && DIRECTIONS.iter().any(|&direction| row(&board, cell, direction).len() > 5) {
            return Some(Overline);
        }
        let distinct: BTreeSet<_> = DIRECTIONS
            .iter()
            .flat_map(|&direction| fours(&board, cell, direction, stone))
            .collect();
        if renju && distinct.len() >= 2 {
            return Some(DoubleFour);
        }
        let is_three = |&&direction: &&(isize, isize)| {
            nearby(&board, cell, direction).into_iter().any(|at| {
                let ways = fours(&with(&board, at, stone), cell, direction, stone);
                let is_straight = matches!(&ways[..], [a, b] if a == b && a.contains(&at));
                is_straight
                    && !makes_five(&board, at, stone)
                    && foul(&board, at, stone, rule).is_none()
            })
        };
        (DIRECTIONS.iter().filter(is_three).count() >= 2).then_some(DoubleThree)
    }
}

fn scattered(random: &mut Random, side: usize, black: f64, white: f64) -> OmokBoard {
    let mut board = OmokBoard::new(side, side + random.below(2)).unwrap();
    for cell in board.cells() {
        board.put(
            cell,
            random.chance(black).then_some(Black).or(random.chance(white).then_some(White)),
        );
    }
    board
}

#[test]
fn forbidden_points_agree_with_the_rules_word_for_word() {
    let mut kinds = std::collections::HashSet::new();
    for_seeds(40, |random| {
        let (black, white) = [(0.2, 0.02), (0.3, 0.1), (0.05, 0.2)][random.below(3)];
        let board = scattered(random, 10, black, white);
        for rule in [OmokRule::Renju, OmokRule::Omok] {
            let empty = board.cells().filter(|&cell| board.get(cell).is_none());
            let expected: Vec<_> = empty
                .flat_map(|cell| [(cell, Black), (cell, White)])
                .filter_map(|(cell, colour)| {
                    Some(ForbiddenPoint {
                        cell,
                        colour,
                        kind: plain::foul(&board, cell, colour, rule)?,
                    })
                })
                .collect();
            let verdict = judge(&board, rule).unwrap();
            assert_eq!((verdict.forbidden(), verdict.board()), (&expected[..], &board));
            kinds.extend(expected.iter().map(|point| (point.colour, point.kind)));
        }
    });
    assert_eq!(kinds.len(), 4, "the boards should show every kind of foul");
}

#[test]
fn two_fours_may_share_a_line() {
    for (picture, col) in [("X.X.X.X", 3), ("XX..X.XX", 3), ("XXX...XXX", 4)] {
        let point = ForbiddenPoint { cell: Cell::new(0, col), colour: Black, kind: DoubleFour };
        assert_eq!(judge(&board(picture), OmokRule::Renju).unwrap().forbidden(), [point]);
    }
    assert_eq!(judge(&board("..XX.X.."), OmokRule::Renju).unwrap().forbidden(), []);
}

#[test]
fn an_overline_made_by_filling_a_gap_depends_on_the_rule() {
    let game =
        [(8, 3), (1, 1), (8, 4), (1, 3), (8, 5), (1, 5), (8, 7), (1, 7), (8, 8), (1, 9), (8, 6)];
    let result = |rule| {
        replay(&game, rule).map(|v| (v.winner(), v.reason(), v.deciding_move(), v.stones().len()))
    };
    assert_eq!(result(OmokRule::Freestyle), Ok((Some(Black), Some(OmokEnding::Five), Some(11), 6)));
    assert_eq!(result(OmokRule::Standard), Ok((None, None, None, 0)));
    assert_eq!(result(OmokRule::Omok), Ok((None, None, None, 0)));
    assert_eq!(
        result(OmokRule::Renju),
        Ok((Some(White), Some(OmokEnding::Foul(Overline)), Some(11), 0))
    );
}

#[test]
fn white_loses_by_a_double_three_only_in_omok() {
    let game = [(1, 1), (8, 6), (1, 4), (8, 7), (1, 7), (6, 8), (1, 10), (7, 8), (1, 13), (8, 8)];
    assert_eq!(replay(&game, OmokRule::Omok).unwrap().winner(), Some(Black));
    assert_eq!(replay(&game, OmokRule::Renju).unwrap().winner(), None);
}

#[test]
fn a_five_wins_across_a_six_and_lines_stop_at_the_edge() {
    let crossed = board("XXXXXX/....X./...X../..X.../.X....");
    let stones: Vec<_> = (0..5).map(|row| Cell::new(row, 5 - row)).collect();
    assert_eq!(judge(&crossed, OmokRule::Standard).unwrap().stones(), stones);
    assert_eq!(judge(&board("...XXX/XX...."), OmokRule::Freestyle).unwrap().winner(), None);
}

#[test]
fn only_the_last_move_may_be_onto_a_stone() {
    let verdict = replay(&[(1, 1), (1, 1)], OmokRule::Standard).unwrap();
    assert_eq!(
        (verdict.winner(), verdict.reason(), verdict.deciding_move()),
        (None, Some(OmokEnding::IllegalMove), Some(2))
    );
    assert!(
        replay(&[(1, 1), (1, 1), (2, 2)], OmokRule::Standard)
            .unwrap_err()
            .to_string()
            .contains("move 2")
    );
}

#[test]
fn impossible_boards_and_moves_are_refused() {
    assert!(
        replay(&[(1, 1), (16, 1)], OmokRule::Standard)
            .unwrap_err()
            .to_string()
            .contains("off the board")
    );
    assert!(
        judge(&board("XXXXX/OOOOO"), OmokRule::Standard)
            .unwrap_err()
            .to_string()
            .contains("both colours")
    );
    assert!(matches!(OmokBoard::new(65, 3), Err(Error::Limit { limit: 64, .. })));
    assert!(OmokBoard::from_grid(&crate::Grid::new(vec![0u8, 3], 1, 2).unwrap()).is_err());
}

#[test]
fn the_foul_test_stops_at_its_limit() {
    let control = Control::new();
    let mut test = FoulTest::new(OmokRule::Renju, &control);
    test.trials_left = 1;
    let mut cross = board("......../....X.../....X.../..XX..../......../......../........");
    assert!(matches!(test.foul(&mut cross, Cell::new(3, 4), Black), Err(Error::Limit { .. })));
}
