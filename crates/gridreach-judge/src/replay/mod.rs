//! Replays: the scenes that problems tell, and the page that plays them.

mod class_page;
mod document;
mod findings;
mod layout;
mod pack;
mod packed;
mod page;
mod scene;

pub use class_page::{ClassRow, class_page};
pub use packed::Replay;
pub use page::{explain_page, report_page};
pub(crate) use scene::{Ink, Paint, Pin, Scene, Stage};
