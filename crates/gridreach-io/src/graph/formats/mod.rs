//! Graph formats that are not tables. Each reader fills one `Builder`.

mod adjacency;
mod builder;
mod dimacs;
mod dot;
mod dot_tokens;
mod gml;
mod graphml;
mod pajek;
mod read;
mod recognise;
mod sif;

#[cfg(test)]
mod tests;

pub(super) use read::read;
pub(super) use recognise::{recognise, refuse_binary};
