//! The intents that change the document.

mod clipboard;
mod design;
mod drawing;
mod list;
mod slides;

pub use clipboard::{Clip, PIECE};
pub use design::{Aims, Design};
pub use drawing::Draw;
pub use list::{Arrange, Measure, Picking, add};
pub use slides::EditSlides;
