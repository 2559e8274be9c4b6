//! Searches that are not in use, each with its memory and all that it has learnt.

use crate::Result;
use std::fmt;
use std::sync::{Mutex, PoisonError};

pub(crate) struct Pool<T>(Mutex<Vec<T>>);

/// A copy starts with no searches.
impl<T> Clone for Pool<T> {
    fn clone(&self) -> Self {
        Self::new()
    }
}

impl<T> fmt::Debug for Pool<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pool").finish_non_exhaustive()
    }
}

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

    /// All searches, since none can be on loan.
    pub fn all(&mut self) -> &mut Vec<T> {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}
