//! One number of a format: what it means, and its limits.

use super::input::Input;
use crate::kit::Sides;
use std::ops::RangeInclusive;

/// No memory is set aside for more vertices than this, since a short input can name any number.
const MAX_VERTICES: usize = 10_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Layer,
    Row,
    Col,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Size(Axis),
    /// Both sizes of a square grid.
    Side,
    Vertices,
    /// The length of the list.
    Count,
    Value,
    /// The place of its case, from 1.
    CaseNumber,
    /// One of the vertices, written from 1.
    Vertex,
    /// A row or a column, written from 0.
    Coordinate(Axis),
    /// A line between rows or columns, written from 0.
    Corner(Axis),
}

#[derive(Clone)]
pub(crate) struct Field {
    pub(super) name: &'static str,
    pub(super) role: Role,
    /// The judge's limits, and the greatest value in a tiny and in a medium input.
    pub(super) sides: Sides,
    /// The greatest value that `solve` takes.
    pub(super) forgiven: usize,
}

impl Field {
    fn new(name: &'static str, role: Role, limits: RangeInclusive<usize>) -> Self {
        let (least, max) = limits.into_inner();
        let sides = Sides { least, tiny: max.min(6), medium: max.min(20), max };
        Self { name, role, sides, forgiven: i32::MAX as usize }
    }

    pub fn layers(name: &'static str, limits: RangeInclusive<usize>) -> Self {
        Self::new(name, Role::Size(Axis::Layer), limits)
    }

    pub fn rows(name: &'static str, limits: RangeInclusive<usize>) -> Self {
        Self::new(name, Role::Size(Axis::Row), limits)
    }

    pub fn cols(name: &'static str, limits: RangeInclusive<usize>) -> Self {
        Self::new(name, Role::Size(Axis::Col), limits)
    }

    pub fn side(name: &'static str, limits: RangeInclusive<usize>) -> Self {
        Self::new(name, Role::Side, limits)
    }

    pub fn vertices(name: &'static str, limits: RangeInclusive<usize>) -> Self {
        Self::new(name, Role::Vertices, limits).drawn(8, 40).solved_up_to(MAX_VERTICES)
    }

    pub fn count(name: &'static str, limits: RangeInclusive<usize>) -> Self {
        Self::new(name, Role::Count, limits)
    }

    pub fn value(name: &'static str, limits: RangeInclusive<usize>) -> Self {
        Self::new(name, Role::Value, limits)
    }

    pub fn case_number() -> Self {
        Self::new("the case number", Role::CaseNumber, 0..=0)
    }

    pub fn vertex(name: &'static str) -> Self {
        Self::new(name, Role::Vertex, 0..=0)
    }

    pub fn coordinate(name: &'static str, axis: Axis) -> Self {
        Self::new(name, Role::Coordinate(axis), 0..=0)
    }

    pub fn corner(name: &'static str, axis: Axis) -> Self {
        Self::new(name, Role::Corner(axis), 0..=0)
    }

    /// Sets the greatest value in a tiny and in a medium input.
    pub fn drawn(self, tiny: usize, medium: usize) -> Self {
        Self { sides: Sides { tiny, medium, ..self.sides }, ..self }
    }

    /// Bounds a number whose cost in memory no part of the input pays for.
    pub fn solved_up_to(self, forgiven: usize) -> Self {
        Self { forgiven, ..self }
    }

    /// Whether it is kept in [`Input::values`].
    pub(super) fn is_value(&self) -> bool {
        !matches!(self.role, Role::Size(_) | Role::Side | Role::Vertices | Role::Count)
    }

    /// The axis that it points into.
    pub(super) fn axis(&self) -> Option<Axis> {
        match self.role {
            Role::Vertex => Some(Axis::Row),
            Role::Coordinate(axis) | Role::Corner(axis) => Some(axis),
            _ => None,
        }
    }

    /// What is added to a kept value to write it.
    pub(super) fn base(&self) -> usize {
        usize::from(self.role == Role::Vertex)
    }

    /// The values that the judge allows in a case of this size, as they are kept.
    pub(super) fn range(&self, input: &Input) -> RangeInclusive<usize> {
        match (self.role, self.axis().map(|axis| input.sizes()[axis as usize])) {
            (Role::Corner(_), Some(size)) => 0..=size,
            (_, Some(size)) => 0..=size.saturating_sub(1),
            _ => self.sides.least..=self.sides.max,
        }
    }

    /// Sets the size that it stands for, if it is a size.
    pub(super) fn resize(&self, input: &mut Input, size: usize) {
        match self.role {
            Role::Size(Axis::Layer) => input.layers = size,
            Role::Size(Axis::Row) => input.rows = size,
            Role::Size(Axis::Col) => input.cols = size,
            Role::Side | Role::Vertices => (input.rows, input.cols) = (size, size),
            _ => {}
        }
    }
}
