use super::*;
use crate::testing::for_seeds;
use crate::{Control, Error, Value};
use std::collections::HashMap;

fn grid(picture: &str) -> Grid<'static> {
    let rows: Vec<&str> = picture.split('/').collect();
    let cells: Vec<u8> = rows.concat().bytes().map(|digit| digit - b'0').collect();
    Grid::new(cells, rows.len(), rows[0].len()).unwrap()
}

/// Walks from the top of a pole, cell by cell.
fn walk(grid: &Grid<'_>, mut col: usize) -> usize {
    let is_line =
        |row, col| grid.get(Cell::new(row, col)).is_some_and(|value| value != Value::Int(0));
    for row in 0..grid.rows() {
        let way = if is_line(row, col + 1) { 1 } else { -1 };
        while is_line(row, col.wrapping_add_signed(way)) {
            col = col.wrapping_add_signed(way);
        }
    }
    col
}

#[test]
fn tracing_agrees_with_walking() {
    for_seeds(300, |random| {
        let (rows, mut poles) = (random.between(2, 30), vec![random.below(3)]);
        for _ in 0..random.below(40) {
            poles.push(poles[poles.len() - 1] + random.between(2, 6));
        }
        let cols = poles[poles.len() - 1] + random.between(1, 3);
        let (mut cells, bare_row) = (vec![0u8; rows * cols], random.below(rows));
        for (row, cells) in cells.chunks_mut(cols).enumerate() {
            poles.iter().for_each(|&col| cells[col] = 1);
            let mut joined = false;
            for pair in poles.windows(2) {
                joined = !joined && row != bare_row && random.chance(0.4);
                cells[pair[0] + 1..pair[1]].fill(joined.into());
            }
        }
        let foot = poles[random.below(poles.len())];
        cells[(rows - 1) * cols + foot] = 2;
        let grid = Grid::new(cells, rows, cols).unwrap();
        let traced = ladder(&grid, &Control::new()).unwrap();
        assert_eq!(traced.starts(), poles);
        assert_eq!(traced.ends(), poles.iter().map(|&col| walk(&grid, col)).collect::<Vec<_>>());
        assert_eq!(walk(&grid, traced.marked_start().unwrap()), foot);
        assert_eq!(ladder(&traced.to_grid().unwrap(), &Control::new()).unwrap(), traced);
    });
}

#[test]
fn a_broken_ladder_is_refused_with_the_cell() {
    let cases = [
        ("101/131/101", "cell 1,1 is 3"),
        ("000/000", "no pole"),
        ("110/110", "columns 0 and 1 touch"),
        ("10101/10001/10101", "column 2 is broken at cell 1,2"),
        ("101/100/101", "column 2 is broken at cell 1,2"),
        ("1001/1101/1001", "cell 1,1 is not part of a rung"),
        ("10101/11111/10101", "meet at cell 1,2"),
        ("101/201/101", "cell 1,0 is not the foot"),
        ("101/101/121", "cell 2,1 is not the foot"),
        ("101/202", "both 2"),
    ];
    for (picture, cause) in cases {
        let error = ladder(&grid(picture), &Control::new()).unwrap_err().to_string();
        assert!(error.contains(cause), "{picture}: {error}");
    }
}

#[test]
fn a_drawn_ladder_traces_to_itself_and_uses_every_gap() {
    for_seeds(100, |random| {
        let players = random.between(1, 40);
        let drawn = ladder_lottery(players, random.bits(), &Control::new()).unwrap();
        let grid = drawn.to_grid().unwrap();
        assert_eq!(ladder(&grid, &Control::new()).unwrap(), drawn);
        assert!(
            drawn.starts().iter().zip(drawn.ends()).all(|(&start, &end)| walk(&grid, start) == end)
        );
        let has_rung = |&col: &usize| drawn.rungs().iter().any(|rung| rung.col == col);
        assert!(drawn.starts()[..players - 1].iter().all(has_rung));
    });
}

#[test]
fn whole_assignments_pass_a_chi_squared_test() {
    const DRAWS_EACH: usize = 100;
    // The statistic that a fair lottery passes once in a thousand tests.
    for (players, assignments, critical) in
        [(2, 2, 10.83), (3, 6, 20.52), (4, 24, 49.73), (5, 120, 172.4)]
    {
        let mut counts = HashMap::<_, f64>::new();
        for seed in 0..(assignments * DRAWS_EACH) as u64 {
            *counts
                .entry(ladder_lottery(players, seed, &Control::new()).unwrap().ends)
                .or_default() += 1.0;
        }
        let expected = DRAWS_EACH as f64;
        let statistic: f64 =
            counts.values().map(|count| (count - expected).powi(2) / expected).sum();
        assert_eq!(counts.len(), assignments);
        assert!(statistic < critical, "{players} players: {statistic}");
    }
}

#[test]
fn the_number_of_players_is_limited() {
    assert!(matches!(ladder_lottery(0, 1, &Control::new()), Err(Error::Invalid(_))));
    assert!(matches!(ladder_lottery(1001, 1, &Control::new()), Err(Error::Limit { .. })));
}
