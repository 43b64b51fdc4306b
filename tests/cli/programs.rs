//! Testing programs.
