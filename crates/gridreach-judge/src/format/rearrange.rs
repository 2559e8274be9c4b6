//! The same case, written in another way. A solution that fails on a case and passes on its mirror
//! image depends on something that it should not.

use super::declaration::Format;
use super::input::Input;
use crate::case::Rearrangement;
use crate::kit::Table;

impl Format {
    /// `None` if the format has nothing to rearrange in this way. The result need not be valid, and
    /// may have another answer.
    pub fn rearranged(&self, cases: &[Input], way: Rearrangement) -> Option<String> {
        let changed: Option<Vec<_>> = cases.iter().map(|case| self.rearrange(case, way)).collect();
        Some(self.write(&changed?))
    }

    fn rearrange(&self, input: &Input, way: Rearrangement) -> Option<Input> {
        let is_grid = self.cells.is_some() && !self.is_graph();
        let with = |table| Input { table, ..input.clone() };
        let Input { table, .. } = input;
        match way {
            Rearrangement::Mirrored if is_grid => {
                let mirrored = |row, col| table.at(row, table.cols - 1 - col);
                Some(with(Table::from_fn(table.rows, table.cols, mirrored)))
            }
            Rearrangement::UpsideDown if is_grid => Some(with(table.upside_down())),
            Rearrangement::Transposed if is_grid && input.layers == 1 => {
                Some(Input { rows: input.cols, cols: input.rows, ..with(table.transposed()) })
            }
            Rearrangement::ListReversed if self.record.len() > 1 => {
                let records = input.list.chunks(self.record.len());
                Some(input.clone().with_list(records.rev().flatten().copied()))
            }
            Rearrangement::EndsSwapped if self.has_edge_list() => {
                Some(input.clone().with_list(input.records().iter().flat_map(|&[u, v]| [v, u])))
            }
            _ => None,
        }
    }
}
