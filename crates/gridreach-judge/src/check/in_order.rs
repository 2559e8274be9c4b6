//! Futures that run side by side, and whose results come out in the order in which they went in.

use std::collections::VecDeque;
use std::pin::Pin;
use std::task::Poll;

/// How many results may wait behind one slow future. More keep the runner busy for longer, and hold
/// their inputs in memory.
const MAX_AHEAD: usize = 64;

enum Slot<F: Future> {
    Running(Pin<Box<F>>),
    Done(F::Output),
}

pub(super) struct InOrder<F: Future> {
    slots: VecDeque<Slot<F>>,
    width: usize,
}

impl<F: Future> InOrder<F> {
    /// At most `width` futures are unfinished at a time.
    pub fn new(width: usize) -> Self {
        Self { slots: VecDeque::new(), width }
    }

    /// The next result, or `None` once `more` has no more futures and all have finished.
    pub async fn next(&mut self, mut more: impl FnMut() -> Option<F>) -> Option<F::Output> {
        std::future::poll_fn(|context| {
            let (mut index, mut running) = (0, 0);
            loop {
                if index == self.slots.len() {
                    let has_room = running < self.width && index < MAX_AHEAD.max(self.width);
                    match has_room.then(&mut more).flatten() {
                        Some(future) => self.slots.push_back(Slot::Running(Box::pin(future))),
                        None if index == 0 => return Poll::Ready(None),
                        None => return Poll::Pending,
                    }
                }
                if let Slot::Running(future) = &mut self.slots[index] {
                    match future.as_mut().poll(context) {
                        Poll::Ready(output) => self.slots[index] = Slot::Done(output),
                        Poll::Pending => running += 1,
                    }
                }
                // The earliest result may make the rest needless, so it goes out before more start.
                if let Some(Slot::Done(output)) =
                    self.slots.pop_front_if(|slot| matches!(slot, Slot::Done(_)))
                {
                    return Poll::Ready(Some(output));
                }
                index += 1;
            }
        })
        .await
    }
}
