//! Replays: the scenes that problems tell, and the page that plays them.

mod class_page;
mod findings;
mod pack;
mod page;
mod scene;

pub use class_page::{ClassRow, class_page};
pub use page::{explain_page, report_page};
pub(crate) use scene::{Ink, Paint, Pin, Scene, Stage};
