//! No write loses anything.
