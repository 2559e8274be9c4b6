//! The shortest way across a map, as a function, by [`gridreach::PathFinder`].

use super::maze;
use super::prelude::*;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "game-map",
    id: "programmers-1844",
    korean_title: "게임 맵 최단거리",
    seconds: 10,
    megabytes: 512,
    statement: &Statement {
        title: Text("What is the shortest way, if there is one?", "길이 있다면 가장 짧은 길은?"),
        task: Text(
            "Write a function that takes a map. A character walks from its top left cell to its \
             bottom right cell, moving up, down, left or right onto open cells. Find how many \
             cells the shortest route has.",
            "맵을 받는 함수를 작성합니다. 캐릭터는 왼쪽 위 칸에서 출발해 벽이 없는 칸으로 \
             상하좌우로 움직여 오른쪽 아래 칸까지 갑니다. 가장 짧은 길이 몇 칸인지 구하세요.",
        ),
        input: Text(
            "maps: an array of n rows, each an array of m numbers (1 to 100 each, and not both \
             1). 1 is open, 0 is a wall. The first and the last cell are open, but a route need \
             not exist.",
            "maps: 숫자 m개짜리 배열 n개로 이루어진 배열입니다(n과 m은 각각 1~100이고 둘 다 1은 \
             아닙니다). 1은 길, 0은 벽입니다. 첫 칸과 마지막 칸은 길이지만 둘을 잇는 경로는 없을 \
             수도 있습니다.",
        ),
        output: Text(
            "Return the number of cells on the route, with both ends, or -1 if there is none.",
            "출발 칸과 도착 칸을 포함한 칸의 수를 반환합니다. 갈 수 없으면 -1.",
        ),
        idea: Text(
            "It is the search of a maze, with the sizes taken from the array. If the queue runs \
             dry before the exit is reached, there is no route.",
            "미로와 같은 탐색이며 크기는 배열에서 알아냅니다. 도착 칸에 닿기 전에 큐가 비면 길이 \
             없는 것입니다.",
        ),
        lesson: Text(
            "A solution can be a function, which returns its answer",
            "답을 출력하지 않고 함수에서 반환한다",
        ),
        level: 2,
    },
    format: || {
        Format::new()
            .implied([
                Field::rows("n (rows)", 1..=100).drawn(6, 20),
                Field::cols("m (columns)", 1..=100),
            ])
            .table(Cells::Spaced(0..=1))
            .json()
            .corners(1)
    },
    answer: Some(|input, control| Ok(maze::cells_on_route(input, control)?.map_or(line(-1), line))),
    attempt,
    mistakes,
    example: |_| unfold("[[1,1,0,1,1,1],[0,1,0,1,0,1],[1,1,1,1,0,1],[1,0,0,1,0,1]]"),
    edges: &[
        "[[1,1]]",
        "[[1],[1]]",
        "[[1,0,1]]",
        "[[1,1],[1,1]]",
        "[[1,0],[0,1]]",
        "[[1,1,1],[1,1,0],[1,0,1]]",
        "[[1,1,1],[1,1,1],[1,1,1]]",
    ],
    largest: |format| format.each(maze::largest()),
    options: Options {
        function: Some(Function { parameters: &[("maps", Type::Matrix)], result: Type::Number }),
        promises: |input, reader| match reader.is_strict() && input.table.cells.len() == 1 {
            true => Err(reader.error("the map must have more than one cell")),
            false => Ok(()),
        },
        random: |format, random, size| {
            if random.chance(0.25) {
                format.draw(random, size)
            } else {
                maze::random(format, random, size)
            }
        },
        built_edges: |format| format.each(maze::winding_and_open()),
        ..Options::USUAL
    },
};

/// A slip: without a route, this is returned.
#[derive(Clone, Copy)]
struct Untouched(i32);

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let flood = maze::search(table, way.walk(), story)?;
    let guess = match flood.distance[table.cells.len() - 1] {
        Some(_) => maze::arrive(&flood, way, story),
        None => story.end(
            Text("The search ends without the exit.", "도착 칸에 닿지 못하고 탐색이 끝납니다."),
            way.slip().map_or(-1, |Untouched(value)| value),
        ),
    };
    Ok(flood.or_mishap(guess))
}

fn mistakes() -> Vec<Mistake> {
    vec![
        common::unreachable_ignored().slips([Untouched(1), Untouched(0)]),
        common::width_height_swapped(),
        common::missing_direction().slips(Walk::ONLY_ONWARDS),
        maze::mark_on_pop(),
        common::dfs_first_path().slips(Walk::listings(&[Order::Stack, Order::Recursion])),
    ]
}
