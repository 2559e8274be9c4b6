mod curve;
pub(crate) mod inputs;
mod levels;
mod peaks;
