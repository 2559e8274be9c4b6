//! Reads the list of a case, and holds it to its rule.

use super::declaration::{Cases, Format, Rule};
use super::field::{Field, Role};
use super::input::Input;
use super::reader::{Reader, swapped};
use crate::kit::joined;
use gridreach::internal::{UnionFind, filled, push};
use gridreach::{ComponentsOptions, Control, components};
use gridreach_text::Result;

impl Format {
    pub(super) fn read_list(
        &self,
        reader: &mut Reader,
        count: usize,
        input: &mut Input,
    ) -> Result<()> {
        let (vertices, body) = (input.vertices(), reader.ahead());
        let pairs = vertices.saturating_mul(vertices.saturating_sub(1)) / 2;
        if let Some(field) = self.field(Role::Count)
            && (reader.is_strict() && self.rule == Rule::Simple && count > pairs)
        {
            let cause =
                format!("{} is {count}, but N = {vertices} allows at most {pairs}", field.name);
            return Err(reader.error(cause));
        }
        let is_alone = self.cases == Cases::One;
        let read = self
            .read_records(reader, count, input)
            .and_then(|()| if is_alone { reader.expect_end() } else { Ok(()) });
        if let Err(error) = read {
            let may_be_swapped = is_alone && self.has_edge_list() && self.lines[0].len() > 1;
            let is_swapped = may_be_swapped && vertices != count && body.lines_left() == vertices;
            return Err(if is_swapped { swapped(error) } else { error });
        }
        let pieces = |options| -> Result<usize> {
            let control = Control::new().with_threads(1);
            Ok(components(&input.engine_graph()?, &options, &control)?.count())
        };
        match self.rule {
            Rule::Connected if pieces(ComponentsOptions::new())? > 1 => {
                Err(reader.error("the graph must be connected, but it has several pieces"))
            }
            Rule::Acyclic if pieces(ComponentsOptions::new().with_strong(true))? < vertices => {
                Err(reader.error("the edges form a cycle, so no order has them all forwards"))
            }
            _ => Ok(()),
        }
    }

    fn read_records(&self, reader: &mut Reader, count: usize, input: &mut Input) -> Result<()> {
        let noun = self.noun;
        if let [field] = &self.record[..] {
            for number in reader.line_of(count, &|| format!("the {noun}"))? {
                let kept = self.place(reader, field, number, input)?;
                push(&mut input.list, kept)?;
            }
            return Ok(());
        }
        let mut referee = Referee::new(self.rule, input, reader.is_strict())?;
        let mut numbers = vec![0; self.record.len()];
        for place in 1..=count {
            reader.numbers(&mut numbers, &|| format!("{noun} {place} of {count}"))?;
            for (field, &number) in self.record.iter().zip(&numbers) {
                let kept = self.place(reader, field, number, input).map_err(|error| {
                    let turned = Input::sized(input.cols, input.rows);
                    let mut all = self.record.iter().zip(&numbers);
                    match all.all(|(field, &one)| self.place(reader, field, one, &turned).is_ok()) {
                        true => swapped(error),
                        false => error,
                    }
                })?;
                push(&mut input.list, kept)?;
            }
            if let Some(breach) = referee.breach(&input.list[input.list.len() - numbers.len()..]) {
                return Err(reader.error(format!("the {noun} {} {breach}", joined(&numbers, " "))));
            }
        }
        Ok(())
    }

    /// The vertex, coordinate or corner that `number` names.
    fn place(&self, reader: &Reader, field: &Field, number: i64, input: &Input) -> Result<usize> {
        let (first, last) = (field.base(), field.range(input).end() + field.base());
        let known = usize::try_from(number).ok().filter(|number| (first..=last).contains(number));
        known.map(|number| number - first).ok_or_else(|| {
            reader.error(format!("{} {number} is not among {first} to {last}", field.name))
        })
    }
}

/// Follows the records of a list, to find the first that breaks the rule.
struct Referee {
    rule: Rule,
    rows: usize,
    /// For each pair, whether it was given; in a forest, for each vertex, whether it has a parent.
    is_taken: Vec<bool>,
    trees: UnionFind,
}

impl Referee {
    fn new(rule: Rule, input: &Input, is_strict: bool) -> Result<Self> {
        // Loops and repeats do not change an answer.
        let rule = match rule {
            Rule::NoLoops | Rule::Simple | Rule::Connected | Rule::DistinctCells if !is_strict => {
                Rule::Any
            }
            rule => rule,
        };
        let (taken, members) = match rule {
            Rule::Simple | Rule::DistinctCells => (input.rows * input.cols, 0),
            Rule::Tree | Rule::Forest => (input.vertices(), input.vertices()),
            _ => (0, 0),
        };
        let (is_taken, trees) = (filled(taken, false)?, UnionFind::new(members)?);
        Ok(Self { rule, rows: input.rows, is_taken, trees })
    }

    fn breach(&mut self, record: &[usize]) -> Option<&'static str> {
        let mut is_repeated = |key: usize| std::mem::replace(&mut self.is_taken[key], true);
        match (self.rule, record) {
            (Rule::Any, _) => None,
            (Rule::Rectangles, &[x1, y1, x2, y2]) => {
                (x1 >= x2 || y1 >= y2).then_some("must have x1 < x2 and y1 < y2")
            }
            (Rule::DistinctCells, &[x, y]) => {
                is_repeated(x * self.rows + y).then_some("is repeated")
            }
            (_, &[u, v]) if u == v => Some("joins a vertex to itself"),
            (Rule::Simple, &[u, v]) => {
                is_repeated(u.min(v) * self.rows + u.max(v)).then_some("is repeated")
            }
            (Rule::Forest, &[_, child]) if is_repeated(child) => Some("gives a second parent"),
            (Rule::Tree | Rule::Forest, &[u, v]) => {
                (!self.trees.union(u as u32, v as u32)).then_some("closes a cycle")
            }
            _ => None,
        }
    }
}
