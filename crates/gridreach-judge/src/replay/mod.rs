//! Replays: the scenes that problems tell, and the page that plays them.

mod pack;
mod page;
mod scene;

pub use page::{explain_page, report_page};
pub(crate) use scene::{Ink, Scene, Stage};
