//! How the declaration of a built-in problem becomes a [`Problem`](crate::Problem).

mod definition;
mod models;
mod parsed;
mod rules;
mod way;

#[cfg(test)]
mod tests;

pub(crate) use definition::{BuiltIn, Options};
pub(crate) use way::{Off, Way};
