//! Reads the cases of an input. A strict reader also holds them to the limits and the promises.

use super::cells::Cells;
use super::declaration::{Cases, Fixed, Format, Quota};
use super::field::{Field, Role};
use super::input::Input;
use super::json;
use super::reader::Reader;
use gridreach::internal::push;
use gridreach_text::Result;
use std::ops::RangeInclusive;

/// Checks what a format cannot say, right after each case is read.
pub(crate) type Promises = fn(&Input, &Reader) -> Result<()>;

impl Format {
    pub fn read(&self, reader: &mut Reader, promises: Promises) -> Result<Vec<Input>> {
        let is_strict = reader.is_strict();
        let count = match &self.cases {
            Cases::One => 1,
            Cases::Numbered(count) => *count,
            Cases::UntilZeros(_) => usize::MAX,
            Cases::Counted(name, limits) => {
                let mut count = [0];
                reader.numbers(&mut count, &|| (*name).into())?;
                let limits = if is_strict { limits.clone() } else { 1..=i32::MAX as usize };
                within(reader, name, count[0], limits)?
            }
        };
        let mut cases = Vec::new();
        for place in 1..=count {
            let may_end = place > 1 && !is_strict && reader.is_at_end();
            match self.cases {
                Cases::Numbered(_) if may_end && place == 2 => break,
                Cases::UntilZeros(_) if may_end => break,
                Cases::UntilZeros(_) if place > 1 && reader.take_zeros()? => break,
                Cases::UntilZeros(_) if place > 1 && reader.is_at_end() => {
                    return Err(reader.error("the closing line 0 0 is missing"));
                }
                Cases::UntilZeros(most) if is_strict && place > most => {
                    return Err(reader.error(format!("there may be at most {most} cases")));
                }
                _ => {}
            }
            let input = self.read_case(reader, place)?;
            promises(&input, reader)?;
            push(&mut cases, input)?;
        }
        reader.expect_end()?;
        Ok(cases)
    }

    fn read_case(&self, reader: &mut Reader, place: usize) -> Result<Input> {
        let (mut input, mut count) = (Input::sized(0, 0), None);
        for line in &self.lines {
            let names = || match self.cases {
                Cases::Numbered(cases) => format!("the number of case {place} of {cases}"),
                _ => line.iter().map(|field| field.name).collect::<Vec<_>>().join(", "),
            };
            let mut numbers = vec![0; line.len()];
            reader.numbers(&mut numbers, &names)?;
            for (field, number) in line.iter().zip(numbers) {
                let limits = limits(field, &input, place, reader.is_strict());
                let number = within(reader, field.name, number, limits)?;
                match field.role {
                    Role::Count => count = Some(number),
                    _ if field.is_value() => input.values.push(number - field.base()),
                    _ => field.resize(&mut input, number),
                }
            }
        }
        if let Some(cells) = &self.cells {
            self.read_table(reader, cells, &mut input)?;
            self.check_fixed_cells(reader, &input)?;
            self.quotas.iter().try_for_each(|quota| check_quota(reader, &input, quota))?;
        }
        if !self.record.is_empty() {
            self.read_list(
                reader,
                count.unwrap_or(input.vertices().saturating_sub(1)),
                &mut input,
            )?;
        }
        Ok(input)
    }

    fn read_table(&self, reader: &mut Reader, cells: &Cells, input: &mut Input) -> Result<()> {
        input.table = match &self.implied[..] {
            _ if self.is_json => json::read(reader, cells)?,
            [side] => reader.square(side.sides.max, cells)?,
            _ => reader.table(input.layers.saturating_mul(input.rows), input.cols, cells)?,
        };
        let (rows, cols) = (input.table.rows, input.table.cols);
        for (field, size) in self.implied.iter().zip([rows, cols]) {
            within(reader, field.name, size as i64, limits(field, input, 0, reader.is_strict()))?;
            field.resize(input, size);
        }
        if (rows, cols) != (input.layers * input.rows, input.cols) {
            let side = input.rows;
            return Err(
                reader.error(format!("the table is {rows} by {cols}, not {side} by {side}"))
            );
        }
        Ok(())
    }

    fn check_fixed_cells(&self, reader: &Reader, Input { table, .. }: &Input) -> Result<()> {
        for row in (0..table.rows).filter(|_| self.fixes_cells()) {
            for (col, &found) in table.row(row).iter().enumerate() {
                let breach = self.fixed(table, row, col).filter(|&(value, _)| value != found);
                let Some((value, reason)) = breach else { continue };
                let (place, mirror) = (col + 1, row + 1);
                let cause = match reason {
                    Fixed::Diagonal if !reader.is_strict() => continue,
                    Fixed::Corner(corner) => {
                        format!("the {corner} cell is {found}, but must be {value}")
                    }
                    Fixed::Diagonal => {
                        format!("value {place} is {found}, but the diagonal must be {value}")
                    }
                    Fixed::Border => format!("value {place} is {found}, but the border must be 0"),
                    Fixed::Mirror => format!(
                        "the matrix must be symmetric, but row {mirror} has {found} in column {place}, and row {place} has {value} in column {mirror}"
                    ),
                };
                return Err(reader.error_in_row(row, cause));
            }
        }
        Ok(())
    }
}

/// The numbers that may be written for a field. The forgiving mode takes any size that is not empty.
fn limits(field: &Field, input: &Input, place: usize, is_strict: bool) -> RangeInclusive<usize> {
    let (least, most) = field.range(input).into_inner();
    match field.role {
        Role::CaseNumber if is_strict => place..=place,
        _ if is_strict || field.axis().is_some() => least + field.base()..=most + field.base(),
        Role::Count => 0..=field.forgiven,
        _ => least.min(1)..=field.forgiven,
    }
}

fn within(
    reader: &Reader,
    name: &str,
    number: i64,
    limits: RangeInclusive<usize>,
) -> Result<usize> {
    usize::try_from(number).ok().filter(|number| limits.contains(number)).ok_or_else(|| {
        reader.error(format!("{name} is {number}, but must be {}", in_words(&limits)))
    })
}

fn in_words(limits: &RangeInclusive<usize>) -> String {
    match (*limits.start(), *limits.end()) {
        (least, most) if least == most => format!("exactly {least}"),
        (least, usize::MAX) => format!("at least {least}"),
        (least, most) => format!("{least} to {most}"),
    }
}

fn check_quota(reader: &Reader, Input { table, .. }: &Input, quota: &Quota) -> Result<()> {
    let Quota { value, cells, what } = quota;
    let found = table.find(*value).count();
    if cells.contains(&found) || !(reader.is_strict() || *cells == (1..=1)) {
        return Ok(());
    }
    let row = table.find(*value).nth(*cells.end()).map_or(table.rows - 1, |cell| cell / table.cols);
    let cause = format!("there must be {} {what}, but the map has {found}", in_words(cells));
    Err(reader.error_in_row(row, cause))
}
