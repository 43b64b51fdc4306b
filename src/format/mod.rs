//! The file formats, exactly as they are written, and safe reading and writing of files.
//!
//! Each format has a file with its row, and [`table`] lists the rows. Telling which one a file is in, and every
//! reader that has to guess, is the job of `import`.

pub mod decode;
pub mod described;
pub mod diagnostic;
pub mod ends;
pub mod files;
pub mod grid;
mod hints;
mod limits;
pub mod lines;
mod movingai;
mod parts;
pub mod png;
pub mod poj3083;
pub mod reading;
pub mod ron;
pub mod rows;
mod sketch;
pub mod table;
pub mod thin;
pub mod uva816;

pub use decode::editable_text;
pub use described::{Cases, Cursor, Description, Field, Piece, Template};
pub use diagnostic::Diagnostic;
pub use hints::{Corners, End, Hint, Hints, Lattice, Meaning, Need, Rival, Shade, Symbol};
pub use limits::{MAX_BYTES, MAX_CELLS, Tally};
pub use lines::folded;
pub use reading::{Reading, Subject, default_name, is_default_name};
pub use ron::{LONGEST_LABEL, SavedSlide, first_comment, save};
pub use sketch::{Placement, Share, Sketch};
pub use table::{Format, Holds, Walls};
pub use uva816::MAX_COORDINATE;

/// Refuses a file of `length` bytes that begins with `head`, if it is too long to be read.
pub fn check_length(head: &[u8], length: u64) -> Result<(), Diagnostic> {
    if length <= MAX_BYTES || ron::is_ron(&String::from_utf8_lossy(&head[..head.len().min(4096)])) {
        return Ok(());
    }
    Err(limits::too_long("is"))
}
