//! PNG pictures of grids. A picture covers its grid exactly, so it can be laid over the input: a small
//! grid is enlarged by a whole factor, and of a huge one every few cells are shown.
//! Boards and sheets of rectangles are drawn as SVG, and ladders as either.

mod board;
mod canvas;
mod changes;
mod containment;
mod distances;
mod figure;
mod labels;
mod ladder;
mod lettering;
mod regions;
mod route;
mod sheet;
mod slices;
mod svg;
mod terrain;
mod water;

pub use board::write_board;
pub use canvas::{ACCENT, PAPER, Picture, Rgb, START, WALL, mix};
pub use changes::changes;
pub use containment::containment;
pub use distances::distances;
pub use figure::Figure;
pub use labels::{labels, outlines};
pub use ladder::ladder;
pub use regions::regions;
pub use route::{draw_route, ground};
pub use sheet::write_sheet;
pub use slices::Slices;
pub use terrain::terrain;
pub use water::{basins, clearance, lakes, summits};
