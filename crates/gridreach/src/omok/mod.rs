//! The referee of five in a row, for positions and for games.

mod board;
mod fouls;
mod rule;
#[cfg(test)]
mod tests;

pub use board::{OmokBoard, Stone};
pub use rule::{OmokFoul, OmokRule};

use crate::{Cell, Control, Error, Result};
use board::{DIRECTIONS, stepped};
use fouls::FoulTest;
use std::fmt;

/// Options for [`omok`] and [`omok_game`].
#[derive(Clone, Debug, Default)]
pub struct OmokOptions {
    rule: OmokRule,
}

impl OmokOptions {
    /// The standard rule: exactly five win.
    pub fn new() -> Self {
        Self::default()
    }

    /// Plays by this rule.
    #[must_use]
    pub fn with_rule(mut self, rule: OmokRule) -> Self {
        self.rule = rule;
        self
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OmokEnding {
    /// The winner made a winning line.
    Five,
    /// The loser made a forbidden move.
    Foul(OmokFoul),
    /// The last move was onto a stone. Nobody wins.
    IllegalMove,
}

/// `five`, `foul` or `illegal-move`.
impl fmt::Display for OmokEnding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Five => "five",
            Self::Foul(_) => "foul",
            Self::IllegalMove => "illegal-move",
        })
    }
}

/// An empty point that one colour may not play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForbiddenPoint {
    /// Where it is.
    pub cell: Cell,
    /// Who may not play it.
    pub colour: Stone,
    /// Why not.
    pub kind: OmokFoul,
}

/// The referee's decision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OmokVerdict {
    board: OmokBoard,
    winner: Option<Stone>,
    reason: Option<OmokEnding>,
    deciding_move: Option<usize>,
    stones: Vec<Cell>,
    forbidden: Vec<ForbiddenPoint>,
}

impl OmokVerdict {
    /// Who has won, if anyone.
    pub fn winner(&self) -> Option<Stone> {
        self.winner
    }

    /// What ended the game, if anything.
    pub fn reason(&self) -> Option<OmokEnding> {
        self.reason
    }

    /// The move that ended the game, counted from 1; `None` for a position.
    pub fn deciding_move(&self) -> Option<usize> {
        self.deciding_move
    }

    /// The whole winning line in row-major order, or nothing. Of several lines, it is the one that
    /// starts first.
    pub fn stones(&self) -> &[Cell] {
        &self.stones
    }

    /// The forbidden points of the last position, in row-major order, Black's before White's.
    pub fn forbidden(&self) -> &[ForbiddenPoint] {
        &self.forbidden
    }

    /// The last position: after the deciding move, if that was onto an empty point.
    pub fn board(&self) -> &OmokBoard {
        &self.board
    }

    /// The verdict from the winning lines on `board`. Its forbidden points are not yet listed.
    fn of_lines(board: OmokBoard, rule: OmokRule) -> Result<Self> {
        let (mut winner, mut stones) = (None, Vec::new());
        for cell in board.cells() {
            let Some(stone) = board.get(cell).filter(|&stone| Some(stone) != winner) else {
                continue;
            };
            for direction in DIRECTIONS {
                let length = 1 + board.run(cell, direction, 1, stone);
                if rule.wins(stone, length) && board.run(cell, direction, -1, stone) == 0 {
                    if let Some(first) = stones.first() {
                        return Err(Error::Invalid(format!(
                            "both colours have a winning line, from cell {first} and from cell {cell}; a game ends at the first"
                        )));
                    }
                    winner = Some(stone);
                    stones = (0..length).map(|steps| stepped(cell, direction, steps)).collect();
                    break;
                }
            }
        }
        let reason = winner.map(|_| OmokEnding::Five);
        Ok(Self { board, winner, reason, deciding_move: None, stones, forbidden: Vec::new() })
    }

    /// Makes a move, and notes the result if it ends the game.
    fn play(
        &mut self,
        stone: Stone,
        cell: Cell,
        rule: OmokRule,
        test: &mut FoulTest<'_>,
    ) -> Result<()> {
        if self.board.get(cell).is_some() {
            self.reason = Some(OmokEnding::IllegalMove);
            return Ok(());
        }
        let foul = test.foul(&mut self.board, cell, stone)?;
        self.board.put(cell, Some(stone));
        let in_a_row = |direction| {
            [1, -1].map(|way| self.board.run(cell, direction, way, stone)).iter().sum::<isize>() + 1
        };
        if let Some(foul) = foul {
            (self.winner, self.reason) = (Some(stone.opponent()), Some(OmokEnding::Foul(foul)));
        } else if DIRECTIONS.into_iter().any(|direction| rule.wins(stone, in_a_row(direction))) {
            *self = Self::of_lines(self.board.clone(), rule)?;
        }
        Ok(())
    }

    fn list_forbidden(&mut self, test: &mut FoulTest<'_>) -> Result<()> {
        for cell in self.board.cells() {
            for colour in [Stone::Black, Stone::White] {
                if self.board.get(cell).is_none()
                    && let Some(kind) = test.foul(&mut self.board, cell, colour)?
                {
                    self.forbidden.push(ForbiddenPoint { cell, colour, kind });
                }
            }
        }
        Ok(())
    }
}

/// Finds the winning line and the forbidden points of a position.
///
/// A position has no moves, so it is never lost by a foul, and the colours need not have equally
/// many stones. It is an error if both have a winning line, or if telling real threes from false
/// ones takes more than 2^22 trial moves.
///
/// ```
/// use gridreach::{Control, Grid, OmokBoard, OmokOptions, OmokRule, Stone, omok};
///
/// let six = OmokBoard::from_grid(&Grid::new(vec![1u8, 1, 1, 1, 1, 1, 0], 1, 7)?)?;
/// let winner = |rule| omok(&six, &OmokOptions::new().with_rule(rule), &Control::new()).map(|v| v.winner());
/// assert_eq!(winner(OmokRule::Standard)?, None);
/// assert_eq!(winner(OmokRule::Freestyle)?, Some(Stone::Black));
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn omok(board: &OmokBoard, options: &OmokOptions, control: &Control) -> Result<OmokVerdict> {
    omok_game(board, &[], options, control)
}

/// Replays `moves` from the position `start` up to the first result. A move without a cell is a
/// pass; colours need not alternate.
///
/// A last move onto a stone ends the game without a winner. An earlier one is an error, as are a
/// move off the board and the errors of [`omok`].
///
/// ```
/// use gridreach::{Cell, Control, OmokBoard, OmokOptions, Stone, omok_game};
///
/// let turn = |col| [(Stone::Black, Some(Cell::new(0, col))), (Stone::White, Some(Cell::new(9, col)))];
/// let moves: Vec<_> = (0..5).flat_map(turn).collect();
/// let verdict = omok_game(&OmokBoard::new(15, 15)?, &moves, &OmokOptions::new(), &Control::new())?;
/// assert_eq!((verdict.winner(), verdict.deciding_move()), (Some(Stone::Black), Some(9)));
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn omok_game(
    start: &OmokBoard,
    moves: &[(Stone, Option<Cell>)],
    options: &OmokOptions,
    control: &Control,
) -> Result<OmokVerdict> {
    control.check()?;
    let placed =
        moves.iter().zip(1..).filter_map(|(&(stone, cell), number)| Some((number, stone, cell?)));
    if let Some((number, _, cell)) = placed.clone().find(|&(_, _, cell)| !start.has(cell)) {
        let (rows, cols) = (start.rows(), start.cols());
        return Err(Error::Invalid(format!(
            "move {number}, at cell {cell}, is off the board of {rows} rows and {cols} columns"
        )));
    }
    let mut test = FoulTest::new(options.rule, control);
    let mut verdict = OmokVerdict::of_lines(start.clone(), options.rule)?;
    for (number, stone, cell) in placed {
        if verdict.reason.is_some() {
            break;
        }
        verdict.play(stone, cell, options.rule, &mut test)?;
        if verdict.reason == Some(OmokEnding::IllegalMove) && number < moves.len() {
            return Err(Error::Invalid(format!(
                "move {number} is onto the stone at cell {cell}, yet the game goes on"
            )));
        }
        verdict.deciding_move = verdict.reason.map(|_| number);
    }
    verdict.list_forbidden(&mut test)?;
    Ok(verdict)
}
