//! Building and running somebody's program under limits.
