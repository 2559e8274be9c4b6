//! The ladder lottery, and the referee of five in a row.

use gridreach::{Cell, Control, OmokBoard, OmokOptions, Stone};
use gridreach_judge::{Lang, say};
use gridreach_text::table::list;
use gridreach_text::{Error, Result};
use serde_json::{Value, json};

/// More poles than this do not make a picture that anybody could follow.
const MAX_PLAYERS: usize = 60;

pub fn lottery(players: &str, prizes: &str, seed: u64, lang: Lang) -> Result<Value> {
    let filled = |item: &String| !item.trim().is_empty();
    let players: Vec<_> = list(players)?.into_iter().filter(filled).collect();
    // Prizes are split only at line ends, since an amount may have commas.
    let prizes: Vec<_> = prizes.lines().map(String::from).filter(filled).collect();
    let repeated = (1..players.len()).find(|&index| players[..index].contains(&players[index]));
    let refusal = match repeated.map(|index| &players[index]) {
        _ if !(2..=MAX_PLAYERS).contains(&players.len()) => Some(say!(
            lang,
            "Give 2 to {MAX_PLAYERS} players, one a line.",
            "참가자를 한 줄에 한 명씩, 2명에서 {MAX_PLAYERS}명까지 적어 주세요."
        )),
        _ if prizes.len() > players.len() => Some(say!(
            lang,
            "There are more prizes than players.",
            "당첨 항목이 참가자보다 많습니다."
        )),
        Some(name) => Some(say!(lang, "{name} is listed twice.", "이름이 겹칩니다: {name}")),
        None => None,
    };
    if let Some(refusal) = refusal {
        return Err(Error::new(refusal));
    }

    let ladder = gridreach::ladder_lottery(players.len(), seed, &Control::new())?;
    let pole_at = |col: usize| ladder.starts().partition_point(|&start| start < col);
    let rungs: Vec<_> = ladder.rungs().iter().map(|rung| [rung.row, pole_at(rung.col)]).collect();
    let (mut walker_on, mut walks) =
        (Vec::from_iter(0..players.len()), vec![Vec::new(); players.len()]);
    for &[row, pole] in &rungs {
        walker_on.swap(pole, pole + 1);
        [pole, pole + 1].into_iter().for_each(|to| walks[walker_on[to]].push([row, to]));
    }
    let ends: Vec<_> = ladder.ends().iter().map(|&end| pole_at(end)).collect();
    Ok(
        json!({ "players": players, "prizes": prizes, "rows": ladder.rows(), "rungs": rungs, "walks": walks, "ends": ends }),
    )
}

/// Judges `moves`, which start with Black. The forbidden points are those of the player to move.
pub fn game(rule: &str, side: usize, moves: &[[usize; 2]]) -> Result<Value> {
    let colour = |turn: usize| [Stone::Black, Stone::White][turn % 2];
    let played =
        |(turn, &[row, col]): (usize, &[usize; 2])| (colour(turn), Some(Cell::new(row, col)));
    let moves: Vec<_> = moves.iter().enumerate().map(played).collect();
    let options = OmokOptions::new().with_rule(rule.parse()?);
    let verdict =
        gridreach::omok_game(&OmokBoard::new(side, side)?, &moves, &options, &Control::new())?;
    let forbidden = verdict.forbidden().iter().filter(|point| point.colour == colour(moves.len()));
    Ok(json!({
        "winner": verdict.winner().map(|stone| stone.to_string()),
        "stones": verdict.stones().iter().map(|cell| json!([cell.row, cell.col])).collect::<Value>(),
        "forbidden": forbidden.map(|it| json!([it.cell.row, it.cell.col, it.kind.to_string()])).collect::<Value>(),
    }))
}
