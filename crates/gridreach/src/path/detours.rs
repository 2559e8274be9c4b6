//! Shortest paths at connectivity 4 on cluttered maps, where most cells are corners and jump point
//! search gains nothing.
//!
//! This is Hadlock's algorithm (1977). A *detour* is a step away from the goal, and a path's length
//! is the Manhattan distance between its ends plus twice its detours. So the search visits all
//! cells that need no detour, then those that need one, and so on. Cells with the same number of
//! detours may be visited in any order, which lets the search fill whole tiles of 8 by 8 bits at
//! once.

use super::metric::Point;
use super::regions::Monitor;
use crate::grid::tiles::Tiles;
use crate::support::memory;
use crate::{Cell, Result};

/// The cells in column 0 of a tile, which is bit 0 of each byte.
const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
const EAST_EDGE: u64 = WEST_EDGE << 7;

#[derive(Clone, Copy)]
struct Tile {
    /// The open cells that are not reached yet.
    free: u64,
    /// The cells reached with an odd number of detours.
    odd: u64,
    /// The cells to fill from, indexed by the parity of their detours. The tile is on the matching
    /// stack whenever it has any.
    seeds: [u64; 2],
}

/// A tile's row and column.
type Place = [u32; 2];

pub(super) struct Detours {
    tiles: Vec<Tile>,
    /// The tiles to fill at the current number of detours, and at the next.
    stacks: [Vec<Place>; 2],
    /// The first `touched_len` entries are the tiles that the last search changed, and that need a
    /// reset.
    touched: Vec<u32>,
    touched_len: usize,
}

impl Detours {
    pub fn new(open: &Tiles) -> Result<Self> {
        let mut tiles = memory::with_capacity(open.words.len())?;
        tiles.extend(open.words.iter().map(|&free| Tile { free, odd: 0, seeds: [0; 2] }));
        // Pushes avoid a branch by always writing, and only then deciding to keep the entry. That
        // takes one spare slot.
        let capacity = tiles.len() + 1;
        let stacks = [memory::zeroed(capacity)?, memory::zeroed(capacity)?];
        Ok(Self { tiles, stacks, touched: memory::zeroed(capacity)?, touched_len: 0 })
    }

    /// Opens or closes a point, in the map and in its searches.
    pub fn set(open: &mut Tiles, searches: &mut [Self], point: Point, is_open: bool) {
        let ([row, col], bit) = locate(point);
        let index = (row * open.stride + col) as usize;
        let free = if is_open { open.words[index] | bit } else { open.words[index] & !bit };
        open.words[index] = free;
        for search in searches {
            search.tiles[index] = Tile { free, odd: 0, seeds: [0; 2] };
        }
    }

    /// The steps of a shortest path between two open points, if there is one.
    pub fn run(
        &mut self,
        open: &Tiles,
        [start, goal]: [Point; 2],
        monitor: &mut Monitor,
    ) -> Result<Option<u64>> {
        for &tile in &self.touched[..self.touched_len] {
            self.tiles[tile as usize] =
                Tile { free: open.words[tile as usize], odd: 0, seeds: [0; 2] };
        }
        let index = |[row, col]: Place| (row * open.stride + col) as usize;
        let (tiles, touched) = (&mut self.tiles[..], &mut self.touched[..]);
        let [now, later] = &mut self.stacks;
        let (mut now, mut later) = (&mut now[..], &mut later[..]);
        let ((first, start_bit), (last, goal_bit)) = (locate(start), locate(goal));
        (now[0], tiles[index(first)].seeds[0]) = (first, start_bit);
        let (mut now_len, mut later_len, mut touched_len) = (1, 0, 0);
        let mut detours = 0;
        while tiles[index(last)].free & goal_bit != 0 {
            if now_len == 0 {
                if later_len == 0 {
                    break;
                }
                std::mem::swap(&mut now, &mut later);
                (now_len, later_len, detours) = (later_len, 0, detours + 1);
            }
            now_len -= 1;
            let (place @ [row, col], parity) = (now[now_len], detours % 2);
            let (here, tile) = (index(place), &mut tiles[index(place)]);
            let seeds = std::mem::take(&mut tile.seeds[parity]) & tile.free;
            if seeds == 0 {
                continue;
            }
            touched[touched_len] = here as u32;
            touched_len += usize::from(tile.free == open.words[here]);
            // The goal's row and column, relative to this tile's top left cell.
            let across = |goal: i32, line: u32| i64::from(goal) + 8 - 8 * i64::from(line);
            let (down, right) = (across(goal.row, row), across(goal.col, col));
            let cells = fill(seeds, tile.free, down, right);
            tile.free ^= cells;
            tile.odd |= cells & (parity as u64).wrapping_neg();

            // Shifts by 1 and 8 step within the tile. Shifts by 7 and 56 carry an edge over to the
            // opposite edge of the next tile.
            let sideways = (cells & !EAST_EDGE) << 1 | (cells & !WEST_EDGE) >> 1;
            for (place, cells, is_towards) in [
                (place, sideways | cells << 8 | cells >> 8, false),
                ([row - 1, col], cells << 56, down < 0),
                ([row + 1, col], cells >> 56, down > 7),
                ([row, col - 1], (cells & WEST_EDGE) << 7, right < 0),
                ([row, col + 1], (cells & EAST_EDGE) >> 7, right > 7),
            ] {
                let Tile { free, seeds, .. } = &mut tiles[index(place)];
                let (new, seeds) = (cells & *free, &mut seeds[parity ^ usize::from(!is_towards)]);
                let is_first = (*seeds == 0) & (new != 0);
                *seeds |= new;
                (now[now_len], later[later_len]) = (place, place);
                now_len += usize::from(is_first & is_towards);
                later_len += usize::from(is_first & !is_towards);
            }
            if monitor.gives_up_after(1)? {
                break;
            }
        }
        for &place in now[..now_len].iter().chain(&later[..later_len]) {
            tiles[index(place)].seeds = [0; 2];
        }
        self.touched_len = touched_len;
        let apart = u64::from(start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col));
        Ok((tiles[index(last)].free & goal_bit == 0).then_some(apart + 2 * detours as u64))
    }

    /// A measure of the work that the last search took.
    pub fn tiles_touched(&self) -> usize {
        self.touched_len
    }

    /// The cells of the path of `steps` that [`run`](Self::run) has just found.
    pub fn cells(&self, open: &Tiles, goal: Point, steps: u64) -> Result<Vec<Cell>> {
        // Whether a reached cell has an odd number of detours.
        let parity = |point: Point| {
            let ([row, col], bit) = locate(point);
            let index = (row * open.stride + col) as usize;
            let Tile { free, odd, .. } = self.tiles[index];
            (open.words[index] & !free & bit != 0).then_some(odd & bit != 0)
        };
        let to_goal = |point: Point| point.row.abs_diff(goal.row) + point.col.abs_diff(goal.col);
        let mut cells = memory::filled(steps as usize + 1, goal.cell())?;
        let (mut point, mut is_odd) = (goal, parity(goal) == Some(true));
        let mut directions = [(0, 1), (1, 0), (0, -1), (-1, 0)];
        for cell in cells.iter_mut().rev().skip(1) {
            // A neighbour is one step earlier or one step later, and its parity tells which.
            for direction in 0..4 {
                let earlier = point.moved(directions[direction].0, directions[direction].1);
                let expected = is_odd ^ (to_goal(earlier) < to_goal(point));
                if parity(earlier) == Some(expected) {
                    // The last direction is tried first, so that paths have few turns.
                    directions.swap(0, direction);
                    (point, is_odd) = (earlier, expected);
                    break;
                }
            }
            *cell = point.cell();
        }
        Ok(cells)
    }
}

/// The tile of a point, which may be just outside the map, and its bit there.
#[inline(always)]
fn locate(point: Point) -> (Place, u64) {
    let line = |coordinate: i32| (coordinate as u32).wrapping_add(8) / 8;
    ([line(point.row), line(point.col)], 1 << (8 * (point.row & 7) + (point.col & 7)))
}

/// `seeds`, and the `free` cells of their tile that they reach by steps towards the goal.
#[inline(always)]
fn fill(seeds: u64, free: u64, down: i64, right: i64) -> u64 {
    let rows_before = |row: i64| ((1u128 << (8 * row.clamp(0, 8))) - 1) as u64;
    let cols_before = |col: i64| ((1 << col.clamp(0, 8)) - 1) * WEST_EDGE;
    // The cells that a step in each direction may enter.
    let (south, north) = (free & rows_before(down + 1), free & !rows_before(down));
    let east = free & cols_before(right + 1) & !WEST_EDGE;
    let west = free & !cols_before(right) & !EAST_EDGE;
    let step = |cells: u64| {
        cells | (cells << 8 & south | cells >> 8 & north) | (cells << 1 & east | cells >> 1 & west)
    };
    // Most fills end within the first four steps, so the loop's exit is seldom mispredicted.
    let mut cells = seeds;
    loop {
        let before = step(step(step(cells)));
        cells = step(before);
        if cells == before {
            return cells;
        }
    }
}
