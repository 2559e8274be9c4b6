//! One case of an input, in the same form for every problem.

use crate::kit::Table;
use gridreach::Graph;
use gridreach_text::Result;
use std::borrow::Cow;

/// The numbers of a case. Vertices and coordinates count from 0, however they are written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Input {
    pub layers: usize,
    /// A graph has as many rows and columns as vertices, like its matrix.
    pub rows: usize,
    pub cols: usize,
    /// The numbers of the first lines that are not sizes or counts.
    pub values: Vec<usize>,
    /// The layers, one below the other. It is empty if the format has no table.
    pub table: Table,
    /// The records of the list, one after the other.
    pub list: Vec<usize>,
}

impl Input {
    pub fn sized(rows: usize, cols: usize) -> Self {
        let table = Table::filled(0, 0, 0);
        Self { layers: 1, rows, cols, values: Vec::new(), table, list: Vec::new() }
    }

    pub fn graph(vertices: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Self {
        Self::sized(vertices, vertices).with_list(edges.into_iter().flatten())
    }

    pub fn stack(layers: usize, table: Table) -> Self {
        Self { layers, rows: table.rows / layers, ..table.into() }
    }

    pub fn with_values(self, values: impl IntoIterator<Item = usize>) -> Self {
        Self { values: values.into_iter().collect(), ..self }
    }

    pub fn with_list(self, list: impl IntoIterator<Item = usize>) -> Self {
        Self { list: list.into_iter().collect(), ..self }
    }

    pub fn values<const N: usize>(&self) -> [usize; N] {
        std::array::from_fn(|index| self.values[index])
    }

    pub fn records<const N: usize>(&self) -> &[[usize; N]] {
        self.list.as_chunks().0
    }

    pub fn vertices(&self) -> usize {
        self.rows
    }

    /// The listed edges, or those of a symmetric matrix, each with its lower end first.
    pub fn edges(&self) -> Cow<'_, [[usize; 2]]> {
        match self.table.cells.is_empty() {
            true => self.records().into(),
            false => self.entries().filter(|[u, v]| u < v).collect(),
        }
    }

    /// The row and the column of each 1 of the table.
    pub fn entries(&self) -> impl Iterator<Item = [usize; 2]> + '_ {
        self.table.find(1).map(|cell| [cell / self.cols, cell % self.cols])
    }

    /// The engine's view of [`Input::edges`].
    pub fn engine_graph(&self) -> Result<Graph<'static>> {
        let ends: Vec<_> = self.edges().as_flattened().iter().map(|&end| end as u32).collect();
        Ok(Graph::new(ends)?.with_vertices(self.vertices()))
    }

    /// The layers, the rows and the columns.
    pub(super) fn sizes(&self) -> [usize; 3] {
        [self.layers, self.rows, self.cols]
    }
}

impl From<Table> for Input {
    fn from(table: Table) -> Self {
        let sized = Self::sized(table.rows, table.cols);
        Self { table, ..sized }
    }
}
