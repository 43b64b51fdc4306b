//! The formats whose walls are whole cells.

mod characters;
mod fields;
pub mod grid;
mod legend;
mod lists;
pub mod movingai;
mod plain;
pub mod poj3083;
mod rows;
mod sheet;

pub use plain::check_sides;
pub use rows::push_walls;
