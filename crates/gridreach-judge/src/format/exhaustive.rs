//! Every case of the very smallest sizes. The free numbers of a case are the digits of one counter.

use super::cells::Cells;
use super::declaration::{Cases, Format, Rule};
use super::field::Role;
use super::input::Input;
use crate::kit::Table;

/// How far above its least value a size or a count goes. The number of cases grows so fast that a
/// check would not reach larger ones.
const SIZES: usize = 3;

/// A free number takes this many of its lowest values. More would leave fewer runs for larger
/// sizes.
const VALUES: usize = 12;

/// A cell that holds a measure takes this many values, which is enough for low, middle and high.
const MEASURES: usize = 3;

/// A prime. Counting in steps of it visits every case once, and spreads the first ones evenly.
const STRIDE: u128 = 2_305_843_009_213_693_951;

/// Sizes with more cases than this are not worth a sample.
const MAX_CASES: u128 = 1 << 40;

impl Format {
    /// Inputs of one case, the sizes with the fewest cases first. They need not be valid.
    pub fn every_tiny(&self) -> impl Iterator<Item = String> + '_ {
        let mut blanks: Vec<_> =
            self.blanks().into_iter().map(|blank| (self.fill(&blank, 0).1, blank)).collect();
        blanks.retain(|(cases, _)| *cases <= MAX_CASES);
        blanks.sort_by_key(|(cases, _)| *cases);
        blanks.into_iter().flat_map(move |(cases, blank)| {
            (0..cases)
                .flat_map(move |index| self.each([self.fill(&blank, index * STRIDE % cases).0]))
        })
    }

    /// A case of zeros for each choice of the sizes and the count.
    fn blanks(&self) -> Vec<Input> {
        if let Cases::Numbered(_) = self.cases {
            return Vec::new();
        }
        let mut blanks = vec![Input::sized(0, 0)];
        for field in self.fields().filter(|field| !field.is_value()) {
            let sizes = field.sides.least..=field.sides.max.min(field.sides.least + SIZES);
            let resized = |blank: &Input, size: usize| {
                let mut blank = blank.clone();
                field.resize(&mut blank, size);
                match field.role {
                    Role::Count => blank.with_list(vec![0; size * self.record.len()]),
                    _ if self.rule == Rule::Tree => blank.with_list(vec![0; 2 * (size - 1)]),
                    _ => blank,
                }
            };
            let choices =
                blanks.iter().flat_map(|blank| sizes.clone().map(|size| resized(blank, size)));
            blanks = choices.collect();
        }
        blanks
    }

    /// The case that `counter` stands for, and how many cases there are of its sizes.
    fn fill(&self, blank: &Input, mut counter: u128) -> (Input, u128) {
        let (mut input, mut cases) = (blank.clone(), 1u128);
        let mut digit = |choices: usize| {
            let digit = counter % choices as u128;
            (counter, cases) = (counter / choices as u128, cases.saturating_mul(choices as u128));
            digit as usize
        };
        let listed = self.record.iter().cycle().take(blank.list.len());
        let mut numbers = self.value_fields().chain(listed).map(|field| {
            let (least, most) = field.range(blank).into_inner();
            // With a table, free numbers get few values, so that most cases differ in their cells.
            let choices = if self.cells.is_some() && field.axis().is_none() { 2 } else { VALUES };
            least + digit((most - least + 1).min(choices))
        });
        input.values = numbers.by_ref().take(self.value_fields().count()).collect();
        input.list = numbers.collect();
        if let Some(cells) = &self.cells {
            let all = cells.values().count();
            let is_measure = matches!(cells, Cells::Measures(_)) || all > 4;
            let choices = if is_measure { MEASURES } else { all };
            let zeros = Table::filled(blank.layers * blank.rows, blank.cols, 0);
            let cell = |row, col| match self.fixed(&zeros, row, col) {
                Some(_) => 0,
                None => cells.values().start() + digit(choices) as i32,
            };
            input.table = self.mended(Table::from_fn(zeros.rows, zeros.cols, cell));
        }
        (input, cases)
    }
}
