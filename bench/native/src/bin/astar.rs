//! A* at connectivity 8 with the octile estimate, never cutting a corner.
//!
//! Arguments: the open cells, the queries, the width, and `pathfinding` for that crate or `tight A*`
//! for flat arrays that are never cleared, a binary heap, and ties broken towards the goal.

use peers::{argument, raw_file, report};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = 6_074_001_000;

/// Open cells inside a closed border.
struct Map {
    open: Vec<bool>,
    stride: u32,
}

impl Map {
    fn moves(&self, cell: u32) -> impl Iterator<Item = (u32, u64)> + use<> {
        let (mut moves, mut len) = ([(0, 0); 8], 0);
        let mut add = |next: u32, cost, is_allowed: bool| {
            let is_open = is_allowed & self.open[next as usize];
            moves[len] = (next, cost);
            len += usize::from(is_open);
            is_open
        };
        let (west, east) = (add(cell - 1, STRAIGHT, true), add(cell + 1, STRAIGHT, true));
        for ahead in [cell - self.stride, cell + self.stride] {
            let is_open = add(ahead, STRAIGHT, true);
            add(ahead - 1, DIAGONAL, is_open & west);
            add(ahead + 1, DIAGONAL, is_open & east);
        }
        moves.into_iter().take(len)
    }

    fn estimate(&self, from: u32, to: u32) -> u64 {
        let rows = (from / self.stride).abs_diff(to / self.stride);
        let cols = (from % self.stride).abs_diff(to % self.stride);
        u64::from(rows.max(cols)) * STRAIGHT + u64::from(rows.min(cols)) * (DIAGONAL - STRAIGHT)
    }
}

fn with_the_crate(map: &Map, queries: &[[u32; 2]]) -> Vec<u64> {
    let answer = |&[start, goal]: &[u32; 2]| {
        pathfinding::prelude::astar(
            &start,
            |&at| map.moves(at),
            |&at| map.estimate(at, goal),
            |&at| at == goal,
        )
    };
    queries.iter().map(|query| answer(query).unwrap().1).collect()
}

fn tight(map: &Map, queries: &[[u32; 2]]) -> Vec<u64> {
    let mut best = vec![(0, 0); map.open.len()];
    let mut heap = BinaryHeap::new();
    let answer = |(&[start, goal], stamp): (&[u32; 2], u32)| {
        heap.clear();
        heap.push((Reverse(0), 0, start));
        best[start as usize] = (stamp, 0);
        loop {
            let (_, cost, cell) = heap.pop().unwrap();
            if cell == goal {
                return cost;
            }
            if cost > best[cell as usize].1 {
                continue;
            }
            for (next, step) in map.moves(cell) {
                let known = &mut best[next as usize];
                if known.0 != stamp || cost + step < known.1 {
                    *known = (stamp, cost + step);
                    heap.push((Reverse(cost + step + map.estimate(next, goal)), cost + step, next));
                }
            }
        }
    };
    queries.iter().zip(1..).map(answer).collect()
}

fn main() {
    let (cells, ends, cols): (Vec<u8>, Vec<[[u32; 2]; 2]>, usize) =
        (raw_file(1), raw_file(2), argument(3));
    let stride = cols + 2;
    let mut map =
        Map { open: vec![false; (cells.len() / cols + 2) * stride], stride: stride as u32 };
    for (index, &cell) in cells.iter().enumerate() {
        map.open[(index / cols + 1) * stride + index % cols + 1] = cell != 0;
    }
    let queries: Vec<_> =
        ends.iter().map(|ends| ends.map(|[row, col]| (row + 1) * map.stride + col + 1)).collect();
    let search = if argument::<String>(4) == "pathfinding" { with_the_crate } else { tight };
    let lengths = |costs: Vec<u64>| {
        costs.iter().map(|&cost| cost as f64 / STRAIGHT as f64).collect::<Vec<_>>()
    };
    report(|| search(&map, &queries), lengths);
}
