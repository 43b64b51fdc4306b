//! Slides.
