//! Other people's mazes.
