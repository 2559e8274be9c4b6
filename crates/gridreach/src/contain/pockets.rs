//! Lists the pockets that a best answer can have.
//!
//! If a pocket's walls can be traded for no more walls around a larger pocket, the trade loses
//! nothing, whatever the other walls do. So only *important separators* matter (Marx, 2006), and at
//! most 4^k of them, of k walls or fewer, surround any one cell.
//!
//! The cells take turns. Each lists the pockets around itself and then becomes a *terminal*, which
//! later pockets may have as a wall but never inside; the entries are terminals from the start. By
//! Menger's theorem a pocket needs as many walls as it has disjoint paths to terminals, so the
//! search is a flow of a few units, and it stays local because terminals are near. Row-major turns
//! keep them nearest. Where those prove costly, as in nested pockets, equal work goes to turns in
//! random order, which splits the nests and bounds the whole by O(n log n).

use super::effort::{Effort, Stop};
use super::field::Field;
use super::terrain::{Spot, Width};
use crate::random::Random;
use crate::{Result, memory};

/// The most walls around one pocket. It also bounds the depth of [`Search::explore`].
pub(super) const MAX_WALLS: usize = 32;

/// Cells that a turn in row-major order may visit before it counts as costly.
const CHEAP_TURN: u64 = 128;

/// Shorter lists of cells are scanned, and longer ones sorted for a binary search.
const MIN_SORTED: usize = 32;

/// A table of the search may hold this many numbers for each cell of the core, plus `BASE_ROOM`.
const ROOM_PER_CELL: usize = 16;
const BASE_ROOM: usize = 1 << 25;

/// How many numbers a table may hold. They are indexed in 32 bits.
pub(super) fn room(field: &Field) -> usize {
    (BASE_ROOM + ROOM_PER_CELL * field.core.len()).min(u32::MAX as usize)
}

#[derive(Clone, Copy)]
pub(super) struct Pocket {
    /// Its walls, ascending, are `spots[start..middle]`, and its cells `spots[middle..end]`.
    start: u32,
    middle: u32,
    end: u32,
    /// Of its cells, without the walls.
    pub weight: u32,
}

#[derive(Default)]
pub(super) struct Pockets {
    pub list: Vec<Pocket>,
    spots: Vec<Spot>,
}

impl Pockets {
    /// Adds the pockets of at most `budget` walls, as far as `effort` goes.
    pub fn find(
        &mut self,
        field: &Field,
        budget: usize,
        effort: &mut Effort<'_>,
    ) -> Result<(), Stop> {
        let mut nodes =
            memory::filled(field.weights.len(), Node { feeder: NONE, role: Role::Closed })?;
        field.core.iter().for_each(|&spot| nodes[spot as usize].role = Role::Open);
        field.entries.iter().for_each(|&spot| nodes[spot as usize].role = Role::Entry);
        let inside = memory::with_capacity(field.core.len())?;
        let mut search = Search {
            field,
            width: field.width,
            budget,
            nodes,
            inside,
            log: Vec::new(),
            found: self,
            effort,
        };

        let (mut random, mut debt) = (Random::new(0), 0);
        for (done, &spot) in field.core.iter().enumerate() {
            debt += search.take_turn(spot)?.saturating_sub(CHEAP_TURN);
            let waiting = &field.core[done..];
            while debt > 0 {
                debt = debt
                    .saturating_sub(search.take_turn(waiting[random.below(waiting.len())])? + 1);
            }
        }
        Ok(())
    }

    #[inline]
    pub fn walls(&self, pocket: Pocket) -> &[Spot] {
        &self.spots[pocket.start as usize..pocket.middle as usize]
    }

    #[inline]
    pub fn holds(&self, pocket: Pocket, spot: Spot) -> bool {
        let cells = &self.spots[pocket.middle as usize..pocket.end as usize];
        if cells.len() < MIN_SORTED {
            cells.contains(&spot)
        } else {
            cells.binary_search(&spot).is_ok()
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Closed,
    /// In the pocket, or reached by the search for a path that is under way.
    Inside,
    Open,
    /// This and the next two are terminals.
    Terminal,
    Entry,
    /// A terminal with two neighbours. A wall here would do better one cell further on.
    Corridor,
}

const NONE: Spot = 0;

#[derive(Clone, Copy)]
struct Node {
    /// The previous cell on the path that runs through this one.
    feeder: Spot,
    role: Role,
}

/// A cell from which the search for a path can go on.
#[derive(Clone, Copy)]
struct Step {
    spot: Spot,
    /// The index of the step before.
    parent: u32,
    /// The cell that the step before entered: this one, or else the one that this one feeds.
    via: Spot,
}

/// The cells around the pocket. One path to a terminal starts at each.
#[derive(Clone, Copy)]
struct Cut {
    spots: [Spot; MAX_WALLS],
    len: usize,
}

impl Cut {
    const EMPTY: Self = Self { spots: [NONE; MAX_WALLS], len: 0 };

    fn spots(&self) -> &[Spot] {
        &self.spots[..self.len]
    }
}

struct Search<'a, 'b> {
    field: &'a Field,
    width: Width,
    budget: usize,
    nodes: Vec<Node>,
    /// The pocket, and after it the queue of the search for a path.
    inside: Vec<Step>,
    /// Earlier states of nodes, for going back.
    log: Vec<(Spot, Node)>,
    found: &'a mut Pockets,
    effort: &'a mut Effort<'b>,
}

impl Search<'_, '_> {
    #[inline(always)]
    fn role(&self, spot: Spot) -> Role {
        self.nodes[spot as usize].role
    }

    /// Lists the pockets around `spot` and makes it a terminal. Returns the work that this took.
    fn take_turn(&mut self, spot: Spot) -> Result<u64, Stop> {
        if self.role(spot) != Role::Open {
            return Ok(0);
        }
        let (before, roles) =
            (self.effort.work(), self.width.neighbours(spot).map(|next| self.role(next)));
        self.effort.spend(1)?;
        if !roles.contains(&Role::Corridor) {
            if let Some(cut) = self.absorb(spot, &Cut::EMPTY)? {
                self.explore(cut)?;
            }
            self.go_back(0, 0);
        }
        let neighbours = roles.iter().filter(|&&role| role != Role::Closed).count();
        self.nodes[spot as usize].role =
            if neighbours == 2 { Role::Corridor } else { Role::Terminal };
        Ok(self.effort.work() - before)
    }

    /// Decides for each cell of the cut whether it is inside or a wall. If taking it in costs no
    /// more walls, there is no choice; otherwise both are tried. Each call has a larger cut.
    fn explore(&mut self, mut cut: Cut) -> Result<(), Stop> {
        while cut.spots().iter().all(|&spot| self.role(spot) != Role::Corridor) {
            let Some(&spot) = cut.spots().iter().find(|&&spot| self.role(spot) == Role::Open)
            else {
                return self.record(cut);
            };
            let (inside, logged) = (self.inside.len(), self.log.len());
            match self.absorb(spot, &cut)? {
                Some(wider) if wider.len == cut.len => {
                    cut = wider;
                    continue;
                }
                Some(wider) => self.explore(wider)?,
                None => {}
            }
            self.go_back(inside, logged);
            self.end_path_at(spot)?;
        }
        Ok(())
    }

    /// Takes `spot` into the pocket, with all that lies before the nearest smallest cut. Returns
    /// that cut, unless it is beyond the budget.
    fn absorb(&mut self, spot: Spot, cut: &Cut) -> Result<Option<Cut>, Stop> {
        let (root, mut paths) = (self.inside.len(), cut.len);
        self.reach(Step { spot, parent: 0, via: NONE });
        loop {
            let found = self.find_path(root);
            self.effort.spend(self.inside.len() - root)?;
            let Some((last, terminal)) = found else { break };
            if paths == self.budget {
                return Ok(None);
            }
            paths += 1;
            self.add_path(root, last, terminal)?;
        }
        let mut wider = Cut::EMPTY;
        let around = self.inside[root..].iter().flat_map(|step| self.width.neighbours(step.spot));
        for spot in cut.spots().iter().copied().chain(around) {
            if !matches!(self.role(spot), Role::Closed | Role::Inside)
                && !wider.spots().contains(&spot)
            {
                wider.spots[wider.len] = spot;
                wider.len += 1;
            }
        }
        Ok(Some(wider))
    }

    #[inline(always)]
    fn reach(&mut self, step: Step) {
        self.nodes[step.spot as usize].role = Role::Inside;
        self.inside.push(step);
    }

    /// Searches breadth first for an unused terminal. To enter a cell that a path uses is to take
    /// that path over, and then its feeder needs a new way on. Returns the last step and the terminal.
    #[inline(always)]
    fn find_path(&mut self, root: usize) -> Option<(usize, Spot)> {
        let mut index = root;
        while let Some(&Step { spot, .. }) = self.inside.get(index) {
            let parent = index as u32;
            for via in self.width.neighbours(spot) {
                match self.nodes[via as usize] {
                    Node { role: Role::Closed | Role::Inside, .. } => {}
                    Node { role: Role::Open, feeder: NONE } => {
                        self.reach(Step { spot: via, parent, via })
                    }
                    Node { feeder: NONE, .. } => return Some((index, via)),
                    Node { feeder, .. } if self.role(feeder) == Role::Open => {
                        self.reach(Step { spot: feeder, parent, via })
                    }
                    Node { .. } => {}
                }
            }
            // A path may also give this cell up.
            let feeder = self.nodes[spot as usize].feeder;
            if self.role(feeder) == Role::Open {
                self.reach(Step { spot: feeder, parent, via: spot });
            }
            index += 1;
        }
        None
    }

    /// Reroutes the paths along the steps that lead to `terminal`, and empties the queue.
    #[inline(always)]
    fn add_path(&mut self, root: usize, mut index: usize, terminal: Spot) -> Result<()> {
        for step in &self.inside[root + 1..] {
            self.nodes[step.spot as usize].role = Role::Open;
        }
        let mut entered = terminal;
        loop {
            let Step { spot, parent, via } = self.inside[index];
            self.edit(entered)?.feeder = if entered == spot { NONE } else { spot };
            if index == root {
                self.inside.truncate(root + 1);
                return Ok(());
            }
            (index, entered) = (parent as usize, via);
        }
    }

    /// Settles on `wall`: it becomes a terminal, which frees the rest of its path.
    fn end_path_at(&mut self, wall: Spot) -> Result<()> {
        let mut spot = wall;
        while let Some(next) = self
            .width
            .neighbours(spot)
            .into_iter()
            .find(|&next| self.nodes[next as usize].feeder == spot)
        {
            self.edit(next)?.feeder = NONE;
            spot = next;
        }
        self.edit(wall)?.role = Role::Terminal;
        Ok(())
    }

    #[inline(always)]
    fn edit(&mut self, spot: Spot) -> Result<&mut Node> {
        let node = &mut self.nodes[spot as usize];
        memory::push(&mut self.log, (spot, *node))?;
        Ok(node)
    }

    #[inline(always)]
    fn go_back(&mut self, inside: usize, logged: usize) {
        for step in self.inside.drain(inside..) {
            self.nodes[step.spot as usize].role = Role::Open;
        }
        for (spot, node) in self.log.drain(logged..).rev() {
            self.nodes[spot as usize] = node;
        }
    }

    /// Keeps the pocket, unless a wall has only one way on and so would do better there.
    fn record(&mut self, mut cut: Cut) -> Result<(), Stop> {
        let is_outside = |spot: &Spot| {
            !matches!(self.role(*spot), Role::Closed | Role::Inside) && !cut.spots().contains(spot)
        };
        let ways_on = |wall| self.width.neighbours(wall).into_iter().filter(is_outside).count();
        if cut.spots().iter().any(|&wall| self.role(wall) != Role::Entry && ways_on(wall) < 2) {
            return Ok(());
        }
        let Pockets { list, spots } = &mut *self.found;
        let (start, middle) = (spots.len(), spots.len() + cut.len);
        let end = middle + self.inside.len();
        if end > room(self.field) {
            return Err(Stop::Spent);
        }
        memory::reserve(spots, end - start)?;
        cut.spots[..cut.len].sort_unstable();
        spots.extend(cut.spots());
        spots.extend(self.inside.iter().map(|step| step.spot));
        if end - middle >= MIN_SORTED {
            spots[middle..].sort_unstable();
        }
        let weight = self.field.weight(&spots[middle..]);
        memory::push(
            list,
            Pocket { start: start as u32, middle: middle as u32, end: end as u32, weight },
        )?;
        self.effort.spend(end - middle)
    }
}
