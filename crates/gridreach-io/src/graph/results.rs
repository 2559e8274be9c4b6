//! Answers about a graph as files, with vertices under their own names.

use super::keys::Name;
use super::names::Names;
use crate::csv_out::CsvWriter;
use crate::raster::write_npy_header;
use gridreach::internal::zeroed;
use gridreach::{Control, Mask, Order};
use gridreach_text::Result;
use std::io::Write;

/// Rows between two reports of progress.
const ROWS_PER_STEP: usize = 1 << 18;

/// Writes tables whose rows start with vertices.
pub struct VertexTables<'a> {
    /// What each vertex is called.
    pub names: &'a Names,
    /// Whether names that look like formulas are written as they are.
    pub verbatim: bool,
    /// For progress.
    pub control: &'a Control,
}

impl VertexTables<'_> {
    /// `vertex,component`, for every vertex.
    pub fn components(&self, labels: &[u32], sink: &mut dyn Write) -> Result<()> {
        self.table(&["vertex", "component"], labels.len(), sink, |csv, row| {
            self.name(csv, row as u32)?.integer(labels[row])?.end_row()
        })
    }

    /// `vertex`, for each of `vertices`.
    pub fn list(&self, vertices: &[u32], sink: &mut dyn Write) -> Result<()> {
        self.table(&["vertex"], vertices.len(), sink, |csv, row| {
            self.name(csv, vertices[row])?.end_row()
        })
    }

    /// `vertex,layer,cycle`, in the order. Cycle groups are numbered from 1, and other vertices get 0.
    pub fn order(&self, order: &Order, sink: &mut dyn Write) -> Result<()> {
        let mut cycles: Vec<u32> = zeroed(order.layers().len())?;
        for (number, group) in (1..).zip(order.cycles()) {
            group.iter().for_each(|&vertex| cycles[vertex as usize] = number);
        }
        self.table(&["vertex", "layer", "cycle"], cycles.len(), sink, |csv, row| {
            let vertex = order.order()[row];
            let (layer, cycle) = (order.layers()[vertex as usize], cycles[vertex as usize]);
            self.name(csv, vertex)?.integer(layer)?.integer(cycle)?.end_row()
        })
    }

    /// `from,to,reachable`, for each query.
    pub fn answers(
        &self,
        queries: &[(u32, u32)],
        answers: &[bool],
        sink: &mut dyn Write,
    ) -> Result<()> {
        self.table(&["from", "to", "reachable"], queries.len(), sink, |csv, row| {
            let (from, to) = queries[row];
            self.name(csv, from)?;
            self.name(csv, to)?.number(answers[row])?.end_row()
        })
    }

    /// A square of 0 and 1, with names on both axes.
    pub fn matrix_csv(&self, matrix: &Mask, sink: &mut dyn Write) -> Result<()> {
        let mut csv = CsvWriter::new(sink).with_verbatim(self.verbatim);
        csv.text("vertex")?;
        for vertex in 0..matrix.cols() {
            self.name(&mut csv, vertex as u32)?;
        }
        csv.end_row()?;
        self.for_each_row(matrix, |vertex, bits| {
            self.name(&mut csv, vertex)?.digits(bits).end_row()
        })
    }

    /// A square of booleans, in the order of the vertices.
    pub fn matrix_npy(&self, matrix: &Mask, sink: &mut dyn Write) -> Result<()> {
        write_npy_header(sink, "|b1", matrix.rows(), matrix.cols())?;
        self.for_each_row(matrix, |_, bits| Ok(sink.write_all(bits)?))
    }

    fn for_each_row(
        &self,
        matrix: &Mask,
        mut write: impl FnMut(u32, &[u8]) -> Result<()>,
    ) -> Result<()> {
        let mut bits = vec![0; matrix.cols()];
        for row in 0..matrix.rows() {
            self.control.step("writing", row, matrix.rows())?;
            bits.fill(0);
            matrix.unpack_row(row, &mut bits);
            write(row as u32, &bits)?;
        }
        Ok(())
    }

    fn table(
        &self,
        header: &[&str],
        rows: usize,
        sink: &mut dyn Write,
        write_row: impl Fn(&mut CsvWriter, usize) -> Result<()>,
    ) -> Result<()> {
        let mut csv = CsvWriter::new(sink).with_verbatim(self.verbatim);
        csv.header(header)?;
        (0..rows).try_for_each(|row| {
            if row % ROWS_PER_STEP == 0 {
                self.control.step("writing", row, rows)?;
            }
            write_row(&mut csv, row)
        })
    }

    fn name<'c, 'w>(
        &self,
        csv: &'c mut CsvWriter<'w>,
        vertex: u32,
    ) -> Result<&'c mut CsvWriter<'w>> {
        match self.names.name(vertex) {
            Name::Number(number) => csv.integer(number),
            Name::Text(text) => csv.text(text),
        }
    }
}
