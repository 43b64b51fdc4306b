//! What the benchmarks need beyond the public interface. It promises nothing.

#[cfg(feature = "gui")]
pub use crate::app::rehearsal::{Rehearsal, paint_and_pan};
