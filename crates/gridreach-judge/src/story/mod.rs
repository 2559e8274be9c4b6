//! Each problem has a second solution, written as a learner would, that reports its steps to a
//! story. Recording the steps gives the replay. Running it with a slip and without recording gives
//! the model of a mistake. Recording it with and without the slip shows where the two part.

mod beside;
mod recorder;
mod searches;

pub(crate) use beside::beside;
pub(crate) use recorder::{Story, Telling, tell};
