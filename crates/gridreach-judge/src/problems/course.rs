//! The built-in problems, in the order in which they are best learnt.

use super::*;
use crate::built_in::BuiltIn;
use crate::{Problem, Text};
use std::sync::LazyLock;

/// Problems that belong together, each of which adds one idea to those before it.
pub struct Topic {
    /// What they are about.
    pub title: Text,
    /// The problems, in their order.
    pub problems: &'static [Problem],
}

static TOPICS: [(Text, &[&BuiltIn]); 8] = [
    (
        Text("Flood fill", "플러드 필"),
        &[
            &complexes::PROBLEM,
            &cabbage::PROBLEM,
            &islands::PROBLEM,
            &paintings::PROBLEM,
            &regions::PROBLEM,
            &safe_area::PROBLEM,
            &colours::PROBLEM,
        ],
    ),
    (Text("Walking a grid", "격자 훑기"), &[&ladder::PROBLEM, &omok::PROBLEM]),
    (
        Text("Graphs", "그래프 탐색"),
        &[
            &virus::PROBLEM,
            &visit_order::PROBLEM,
            &components::PROBLEM,
            &kinship::PROBLEM,
            &parents::PROBLEM,
            &itinerary::PROBLEM,
        ],
    ),
    (
        Text("Shortest ways", "최단 거리"),
        &[
            &maze::PROBLEM,
            &distances::PROBLEM,
            &knight::PROBLEM,
            &tomato::PROBLEM,
            &tomato_3d::PROBLEM,
            &hide_and_seek::PROBLEM,
            &treasure::PROBLEM,
            &closeness::PROBLEM,
        ],
    ),
    (
        Text("Solutions as functions", "함수로 푸는 문제"),
        &[&game_map::PROBLEM, &networks::PROBLEM, &island_food::PROBLEM],
    ),
    (
        Text("Directions and colours", "방향 그래프와 색칠"),
        &[&path_matrix::PROBLEM, &widest_reach::PROBLEM, &line_up::PROBLEM, &bipartite::PROBLEM],
    ),
    (
        Text("Search inside a simulation", "시뮬레이션과 탐색"),
        &[&cheese::PROBLEM, &iceberg::PROBLEM, &migration::PROBLEM, &laboratory::PROBLEM],
    ),
    (
        Text("Routes, costs and states", "경로, 비용, 상태"),
        &[
            &seek_route::PROBLEM,
            &bridge::PROBLEM,
            &fire::PROBLEM,
            &fewest_walls::PROBLEM,
            &free_jumps::PROBLEM,
            &break_wall::PROBLEM,
        ],
    ),
];

/// Every built-in problem, in the order of the course.
pub fn problems() -> &'static [Problem] {
    static ALL: LazyLock<Vec<Problem>> = LazyLock::new(|| {
        TOPICS.iter().flat_map(|(_, problems)| *problems).map(|problem| problem.problem()).collect()
    });
    &ALL
}

/// The topics, from the first to learn to the last.
pub fn course() -> Vec<Topic> {
    let mut rest = problems();
    let topic = |&(title, own): &(Text, &[&BuiltIn])| Topic {
        title,
        problems: rest.split_off(..own.len()).unwrap_or_default(),
    };
    TOPICS.iter().map(topic).collect()
}
