//! How searches through a maze go wrong.

use super::{Maze, OPEN};
use crate::Text;
use crate::kit::{Flood, Order, Table, Walk, Wrap, common};
use crate::mistake::{Guess, Mistake, pairs};

/// Entries of the queue that every language gets through in time, and that none does.
const QUICK_ENTRIES: f64 = 5e4;
const HOPELESS_ENTRIES: f64 = 2e10;

pub(super) fn all() -> Vec<Mistake> {
    let steps_not_cells = Text(
        "Count the route by hand. Does the task ask for moves or for cells?",
        "길을 손으로 세어 보세요. 문제가 묻는 것은 움직인 횟수인가요, 지나는 칸의 수인가요?",
    );
    let dfs_first_path = Text(
        "Your route is a real one, but there is a shorter. Must the first route that your search finds be the best?",
        "찾은 길은 실제로 있지만 더 짧은 길이 있습니다. 지금의 탐색이 처음 찾은 길은 항상 가장 짧은가요?",
    );
    let mark_on_pop = Text(
        "Open space is slow and corridors are not. How many times can one cell be in your queue?",
        "좁은 통로는 괜찮은데 트인 공간에서 느립니다. 같은 칸이 큐에 몇 번까지 들어갈 수 있나요?",
    );
    let (up, left) = ((-1, 0), (0, -1));
    vec![
        Mistake::new("steps-not-cells", steps_not_cells).like(|Maze(table)| {
            steps(&search(table, Walk::plain())).map_or(Guess::Unknown, Guess::number)
        }),
        common::missing_direction().like_each(
            [[up, up], [left, left], [up, left]],
            |Maze(table), missing| {
                let mut walk = Walk::plain();
                walk.steps.retain(|step| !missing.contains(step));
                answer(table, &search(table, walk))
            },
        ),
        Mistake::new("dfs-first-path", dfs_first_path).like_each(
            pairs(0..Walk::LISTINGS, [Order::Stack, Order::Recursion]),
            |Maze(table), (listing, order)| {
                let flood = search(table, Walk::listed(listing, order));
                common::or_overflow(flood.farthest() as usize, answer(table, &flood))
            },
        ),
        Mistake::new("mark-on-pop", mark_on_pop).size_bound().like(copies_in_queue),
        common::edge_wrap().like_each(
            pairs(Wrap::all(), [false, true]),
            |Maze(table), (wrap, compares_indices)| {
                let flood = search(table, Walk::wrapping(wrap, Order::Queue));
                let is_unrecognised =
                    compares_indices && flood.aliased.contains(&(table.cells.len() - 1));
                common::or_crash(
                    &flood,
                    if is_unrecognised { gives_up(table) } else { answer(table, &flood) },
                )
            },
        ),
        common::packed_as_number(
            |Maze(table)| table,
            |table| answer(table, &search(table, Walk::plain())),
        ),
    ]
}

fn search(table: &Table, walk: Walk) -> Flood {
    let mut flood = Flood::new(table, |cell| cell == OPEN, walk);
    flood.spread(&[0]);
    flood
}

fn steps(flood: &Flood) -> Option<u32> {
    *flood.distance.last()?
}

fn answer(table: &Table, flood: &Flood) -> Guess {
    steps(flood).map_or(gives_up(table), |steps| Guess::number(steps + 1))
}

fn gives_up(table: &Table) -> Guess {
    Guess::GivesUp(table.rows + table.cols - 1..=table.cells.len())
}

/// A cell enters the queue once for each shortest route to it.
fn copies_in_queue(Maze(table): &Maze) -> Guess {
    let mut flood = Flood::new(table, |cell| cell == OPEN, Walk::plain());
    let taken = flood.spread(&[0]);
    let mut routes = vec![0.0; table.cells.len()];
    routes[0] = 1.0;
    for &cell in &taken[1..] {
        // Of the neighbours, only the nearer ones have their count yet.
        routes[cell] = table.neighbours(cell).map(|next| routes[next]).sum();
    }
    let before_exit = taken.iter().filter(|&&cell| flood.distance[cell] < steps(&flood));
    let at_least: f64 = before_exit.map(|&cell| routes[cell]).sum();
    Guess::by_work(routes.iter().sum::<f64>() <= QUICK_ENTRIES, at_least >= HOPELESS_ENTRIES)
}
