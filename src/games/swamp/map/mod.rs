//! The land: its cells, the blocks that it is put together from, and what every map must satisfy.

mod blocks;
mod board;
mod check;
mod ground;
mod survey;

pub use blocks::{Block, PLACES, assemble, generate, grow, shipped};
pub use board::{Board, FAR};
pub use check::{check, read_block, survey_extremes};
pub use ground::{AREA, Ground, HEIGHT, Spot, Steps, Terrain, UNREACHED, WIDTH};
pub use survey::Fault;
