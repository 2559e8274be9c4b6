//! A problem solves itself once more as a learner would, and tells what it does. Told, that is its
//! replay. Silent and with a slip, it is the model of a mistake. Told with and without the slip, it
//! shows where the two part.

mod beside;
mod recorder;
mod searches;

pub(crate) use beside::beside;
pub(crate) use recorder::{Story, Telling, tell};
