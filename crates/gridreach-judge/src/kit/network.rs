//! The [`Search`] on a graph.

use super::search::{Order, Search};

/// In which directions an edge is stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stored {
    Both,
    Along,
    Against,
}

/// Each vertex's neighbours, in the order of the input.
pub(crate) struct Network(pub Vec<Vec<usize>>);

impl Network {
    pub fn new(vertices: usize, edges: &[[usize; 2]], stored: Stored) -> Self {
        let mut neighbours = vec![Vec::new(); vertices];
        for &[u, v] in edges {
            neighbours[u].extend((stored != Stored::Against).then_some(v));
            neighbours[v].extend((stored != Stored::Along).then_some(u));
        }
        Self(neighbours)
    }

    /// With the lower neighbours first, as a matrix gives them.
    pub fn sorted(mut self) -> Self {
        self.0.iter_mut().for_each(|neighbours| neighbours.sort_unstable());
        self
    }

    /// A search that has not started yet.
    pub fn search(&self, order: Order) -> Search {
        Search::new(vec![true; self.0.len()], order)
    }

    /// Goes on with `search` from `source`, and returns the vertices in the order they were taken.
    pub fn spread(&self, search: &mut Search, source: usize) -> Vec<usize> {
        search.run(&[source], &mut |from, _, moves| {
            moves.extend(self.0[from].iter().map(|&to| (to, 1)))
        })
    }

    /// A new search from `source`, and its vertices.
    pub fn from(&self, source: usize, order: Order) -> (Search, Vec<usize>) {
        let mut search = self.search(order);
        let taken = self.spread(&mut search, source);
        (search, taken)
    }

    /// A search from each vertex that no earlier one has found, and the vertices of each.
    pub fn pieces(&self) -> (Search, Vec<Vec<usize>>) {
        let mut search = self.search(Order::Queue);
        let piece = |first: usize| search.open[first].then(|| self.spread(&mut search, first));
        let pieces = (0..self.0.len()).filter_map(piece).collect();
        (search, pieces)
    }
}
