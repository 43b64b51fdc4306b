//! Generating and measuring puzzles.
