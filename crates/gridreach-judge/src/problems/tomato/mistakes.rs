//! How ripening a box goes wrong.

use super::{RIPE, Tomatoes, UNRIPE, VACANT};
use crate::Text;
use crate::kit::{Flood, Order, Table, Walk, Wrap, common};
use crate::mistake::{Guess, Mistake, pairs};

/// Visits of cells that every language gets through in time, and that none does.
const QUICK_VISITS: usize = 200_000;
const HOPELESS_VISITS: usize = 100_000_000_000;

/// Which ripe tomatoes start, and how their days are put together.
#[derive(Clone, Copy)]
enum Starts {
    First,
    Last,
    InTurnLongest,
    InTurnSum,
    InTurnLatest,
}

/// What a spreading comes to.
struct Ripening {
    days: u32,
    is_complete: bool,
}

impl Ripening {
    fn of(table: &Table) -> Self {
        Self::after(table, &spread(table, Walk::plain()))
    }

    fn after(table: &Table, flood: &Flood) -> Self {
        Self {
            days: flood.farthest(),
            is_complete: table.find(UNRIPE).all(|cell| !flood.open[cell]),
        }
    }

    fn answer(&self) -> Guess {
        if self.is_complete { Guess::number(self.days) } else { Guess::number(-1) }
    }
}

pub(super) fn all() -> Vec<Mistake> {
    use Starts::*;
    let off_by_one = Text(
        "Count the days by hand. Is the start a day, or the last round, in which nothing ripens?",
        "날수를 손으로 세어 보세요. 처음 상태나 아무것도 익지 않는 마지막 차례도 하루로 세고 있지 않나요?",
    );
    let unreachable = Text(
        "When the ripening stops, is every tomato ripe?",
        "더 익을 토마토가 없을 때, 정말 모든 토마토가 익어 있나요?",
    );
    let no_ripe = Text(
        "Nothing promises a ripe tomato at the start. What is the answer without one?",
        "처음에 익은 토마토가 있다는 보장은 없습니다. 하나도 없으면 답은 무엇인가요?",
    );
    let stuck = Text(
        "There are two reasons why nothing may ripen on the first day. Do they have the same answer?",
        "첫날에 아무것도 익지 않는 이유는 두 가지입니다. 두 경우의 답이 같은가요?",
    );
    let rescan = Text(
        "Large boxes are fine until they take many days. How many cells do you look at each day, and how many can change?",
        "상자가 커도 괜찮다가 날수가 많아지면 느려집니다. 하루에 몇 칸을 살펴보고, 그중 몇 칸이 바뀔 수 있나요?",
    );
    let has_ripe = |table: &Table| table.cells.contains(&RIPE);
    let starts = [First, Last, InTurnLongest, InTurnSum, InTurnLatest];
    vec![
        common::width_height_swapped(|Tomatoes(table)| table.rows == table.cols).like(
            |Tomatoes(table)| {
                Ripening::of(&Table {
                    rows: table.cols,
                    cols: table.rows,
                    cells: table.cells.clone(),
                })
                .answer()
            },
        ),
        common::first_source_only().like_each(pairs(starts, [false, true]), not_all_at_once),
        Mistake::new("days-off-by-one", off_by_one).like_each(
            [0, 1],
            |Tomatoes(table), least_days| {
                let Ripening { days, is_complete } = Ripening::of(table);
                Guess::number(days + 1).when(is_complete && days >= least_days)
            },
        ),
        Mistake::new("unreachable-ignored", unreachable).like(
            move |Tomatoes(table)| match has_ripe(table) {
                true => Guess::number(Ripening::of(table).days),
                false => Guess::one_of([Guess::Right, Guess::number(0)]),
            },
        ),
        Mistake::new("no-ripe-start", no_ripe).like(move |Tomatoes(table)| {
            Guess::one_of([Guess::number(0), Guess::Crashes]).when(!has_ripe(table))
        }),
        Mistake::new("stuck-reported-zero", stuck)
            .like(|Tomatoes(table)| Guess::number(0).when(Ripening::of(table).days == 0))
            .like(move |Tomatoes(table)| {
                Guess::number(0).when(Ripening::of(table).days == 0 && has_ripe(table))
            }),
        common::edge_wrap().like_each(Wrap::all(), |Tomatoes(table), wrap| {
            let flood = spread(table, Walk::wrapping(wrap, Order::Queue));
            common::or_crash(&flood, Ripening::after(table, &flood).answer())
        }),
        Mistake::new("rescan-per-day", rescan).size_bound().like(|Tomatoes(table)| {
            let visits = (Ripening::of(table).days as usize + 1).saturating_mul(table.cells.len());
            Guess::by_work(visits <= QUICK_VISITS, visits >= HOPELESS_VISITS)
        }),
    ]
}

fn spread(table: &Table, walk: Walk) -> Flood {
    let mut flood = Flood::new(table, |cell| cell == UNRIPE, walk);
    flood.spread(&table.find(RIPE).collect::<Vec<_>>());
    flood
}

fn not_all_at_once(Tomatoes(table): &Tomatoes, (starts, passes_ripe): (Starts, bool)) -> Guess {
    let mut flood =
        Flood::new(table, |cell| cell != VACANT && (passes_ripe || cell == UNRIPE), Walk::plain());
    let sources: Vec<_> = match starts {
        Starts::First => table.find(RIPE).take(1).collect(),
        Starts::Last => table.find(RIPE).last().into_iter().collect(),
        _ => table.find(RIPE).collect(),
    };
    let mut days = 0;
    for source in sources {
        if flood.distance[source].is_none() {
            let last = flood.spread(&[source]).pop().unwrap_or(source);
            let own = flood.distance[last].unwrap_or(0);
            days = match starts {
                Starts::InTurnSum => days + own,
                Starts::InTurnLatest => own,
                _ => days.max(own),
            };
        }
    }
    let answer = Ripening { days, ..Ripening::after(table, &flood) }.answer();
    // There may be no first ripe tomato to take.
    if table.cells.contains(&RIPE) { answer } else { Guess::one_of([answer, Guess::Crashes]) }
}
