//! Graphs as lists of edges, and the questions about them: components, reach and order.

mod adjacency;
mod blocks;
mod closure;
mod components;
mod condensation;
mod cycles;
mod edges;
mod forest;
mod giant;
mod intervals;
mod order;
mod pace;
mod reach;
mod search;
mod side;
mod strong;
mod weak;

#[cfg(test)]
mod tests;

pub use components::{Components, ComponentsOptions, components};
pub use cycles::Cycle;
pub use edges::Graph;
pub use order::{Order, order};
pub use reach::Reach;
