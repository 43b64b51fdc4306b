//! What the benchmarks need beyond the public interface. It promises nothing.

pub use crate::app::rehearsal::{Rehearsal, paint_and_pan};
