//! Writes cases as the judge lays them out.

use super::declaration::{Cases, Format};
use super::field::{Field, Role};
use super::input::Input;
use super::json;
use crate::kit::joined;
use std::fmt::Write;

impl Format {
    pub fn write(&self, cases: &[Input]) -> String {
        let mut text = match self.cases {
            Cases::Counted(..) => format!("{}\n", cases.len()),
            _ => String::new(),
        };
        for (place, input) in (1..).zip(cases) {
            self.write_case(input, place, &mut text);
        }
        if let Cases::UntilZeros(_) = self.cases {
            text += "0 0\n";
        }
        text
    }

    /// An input for each case, which is repeated if the format needs more cases than one.
    pub fn each<I: Into<Input>>(&self, cases: impl IntoIterator<Item = I>) -> Vec<String> {
        cases.into_iter().map(|case| self.write(&vec![case.into(); self.fewest_cases()])).collect()
    }

    fn write_case(&self, input: &Input, place: usize, text: &mut String) {
        let mut values = input.values.iter();
        let mut number = |field: &Field| match field.role {
            Role::Size(axis) => input.sizes()[axis as usize],
            Role::Side | Role::Vertices => input.rows,
            Role::Count => input.list.len() / self.record.len(),
            Role::CaseNumber => place,
            _ => values.next().map_or(0, |value| value + field.base()),
        };
        for line in &self.lines {
            *text += &(joined(line.iter().map(&mut number), " ") + "\n");
        }
        match &self.cells {
            Some(cells) if self.is_json => *text += &json::write(&input.table, cells),
            Some(cells) => *text += &cells.text(&input.table),
            None => {}
        }
        let on_a_line = if self.record.len() == 1 { input.list.len() } else { self.record.len() };
        for ((written, field), value) in (1..).zip(self.record.iter().cycle()).zip(&input.list) {
            let _ = write!(text, "{}", value + field.base());
            text.push(if written % on_a_line == 0 { '\n' } else { ' ' });
        }
    }
}
