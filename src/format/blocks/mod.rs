//! The formats whose walls are whole cells.

mod characters;
mod fields;
pub mod grid;
mod legend;
mod lists;
pub mod movingai;
mod open_ground;
mod plain;
pub mod poj3083;
mod rows;
mod sheet;
mod spreadsheet;
mod walls;

pub use plain::check_sides;
pub use rows::push_walls;
