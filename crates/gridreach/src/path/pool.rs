//! Searches that are not in use, each with its memory and all that it has learnt.

use crate::Result;
use std::sync::{Mutex, PoisonError};

pub(super) struct Pool<T>(Mutex<Vec<T>>);

impl<T> Pool<T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// Lends an idle search, or a `new` one, to `work`. One that fails part-way is not taken back.
    pub fn lend<R>(
        &self,
        new: impl FnOnce() -> Result<T>,
        work: impl FnOnce(&mut T) -> Result<R>,
    ) -> Result<R> {
        let idle = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let lent = idle().pop();
        let mut search = lent.map_or_else(new, Ok)?;
        let result = work(&mut search)?;
        idle().push(search);
        Ok(result)
    }
}
