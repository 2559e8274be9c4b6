//! How counting complexes goes wrong.

use super::{HOUSE, Town, print};
use crate::Text;
use crate::kit::{Flood, Order, Table, Walk, Wrap, common};
use crate::mistake::{Guess, Mistake, pairs};

/// What becomes of a lone house.
#[derive(Clone, Copy)]
enum Lone {
    SizeZero,
    Vanishes,
    CountedButNotListed,
}

pub(super) fn all() -> Vec<Mistake> {
    let single_house = Text(
        "Follow your solution on a house without neighbours. At which moment is it counted?",
        "이웃이 없는 집 하나로 풀이를 따라가 보세요. 그 집은 언제 세어지나요?",
    );
    let orders = [Order::Queue, Order::Stack, Order::Recursion];
    let mut mistakes = vec![
        Mistake::new("single-house-missed", single_house).like_each(
            [Lone::SizeZero, Lone::Vanishes, Lone::CountedButNotListed],
            lone_houses_lost,
        ),
        common::packed_as_number(|Town(table)| table, |table| answer(table, Walk::plain())),
        common::diagonal_neighbours().like(|Town(table)| answer(table, Walk::with_corners())),
        common::edge_wrap().like_each(pairs(Wrap::all(), orders), |Town(table), (wrap, order)| {
            answer(table, Walk::wrapping(wrap, order))
        }),
    ];
    mistakes.extend(common::listing_mistakes(
        |Town(table)| vec![sizes(table), sizes(&table.transposed())],
        2,
        print,
    ));
    mistakes
}

fn sizes(table: &Table) -> Vec<usize> {
    Flood::new(table, |cell| cell == HOUSE, Walk::plain()).sizes()
}

fn answer(table: &Table, walk: Walk) -> Guess {
    let mut flood = Flood::new(table, |cell| cell == HOUSE, walk);
    let mut sizes = flood.sizes();
    sizes.sort_unstable();
    common::or_crash(&flood, Guess::Prints(print(sizes.len(), &sizes)))
}

fn lone_houses_lost(Town(table): &Town, lone: Lone) -> Guess {
    let mut sizes: Vec<_> =
        sizes(table).into_iter().map(|size| if size == 1 { 0 } else { size }).collect();
    sizes.sort_unstable();
    let larger = &sizes[sizes.partition_point(|&size| size == 0)..];
    Guess::Prints(match lone {
        Lone::SizeZero => print(sizes.len(), &sizes),
        Lone::Vanishes => print(larger.len(), larger),
        Lone::CountedButNotListed => print(sizes.len(), larger),
    })
}
