//! Between the document and the disk.

mod drafts;
mod examples;
mod exporting;
mod opening;
mod picking;
mod preferences;
mod saving;
mod source;

pub use drafts::{Drafts, LastDraft, Recover};
pub use examples::{EXAMPLES, LECTURE, example};
pub use exporting::{Export, Product};
pub use opening::{Intake, Open};
pub use picking::{Pick, PickMode, Picked};
pub use preferences::{Prefer, Preferences};
pub use saving::{Home, Save, Snapshot};
pub use source::{Incoming, Source, Unreadable};
