//! A grid of results as CSV, with no header.

use super::output::{Coding, Output};
use gridreach::internal::with_capacity;
use gridreach::{Control, Samples, with_samples};
use gridreach_text::Result;
use std::fmt::Debug;
use std::io::Write;

/// Room for any number and its comma. A copy of this fixed size is faster than one of variable
/// size.
const FIELD: usize = 32;

pub fn write(output: &Output, sink: &mut dyn Write, control: &Control) -> Result<()> {
    let (coded, cols) = (output.coded(Coding::ARRAY, control)?, output.shape.cols());
    coded.for_each_block(control, |bytes| {
        let samples = coded.sample_type.view(bytes);
        let mut text = with_capacity((samples.len() + 1) * FIELD)?;
        match samples {
            Samples::I32(labels) => push_rows(&labels, cols, &mut text, |label, field| {
                field.write_all(itoa::Buffer::new().format(label).as_bytes())
            }),
            samples => with_samples!(samples, values => push_rows(&values, cols, &mut text, spell)),
        }?;
        Ok(sink.write_all(&text)?)
    })
}

/// The shortest text that reads back as the same number.
fn spell(value: impl Debug, field: &mut &mut [u8]) -> std::io::Result<()> {
    write!(field, "{value:?}")
}

fn push_rows<T: Copy + PartialEq>(
    values: &[T],
    cols: usize,
    text: &mut Vec<u8>,
    spell: impl Fn(T, &mut &mut [u8]) -> std::io::Result<()>,
) -> std::io::Result<()> {
    // Neighbours are mostly equal, so the last number's text is kept.
    let (mut last, mut field, mut spare) = (None, [0; FIELD], 0);
    for row in values.chunks(cols) {
        for &value in row {
            if last.replace(value) != Some(value) {
                let mut rest = &mut field[..];
                spell(value, &mut rest)?;
                rest.write_all(b",")?;
                spare = rest.len();
            }
            text.extend_from_slice(&field);
            text.truncate(text.len() - spare);
        }
        text.pop();
        text.push(b'\n');
    }
    Ok(())
}
