//! The window's frames, and the time from an edit to its route.

use turnwise::internals::{Rehearsal, paint_and_pan};

use crate::{mazes, percentile};

pub fn frames() {
    for side in [64, 1025, 4097, 8192] {
        let maze = mazes::corner_to_corner(&mazes::family("perfect", side));
        for (view, cell_side) in [("fitted", None), ("10 px a cell", Some(10.0))] {
            let Rehearsal { mut frames, mut edits } = paint_and_pan(maze.clone(), cell_side);
            let (median, slow, edit) =
                (percentile(&mut frames, 50), percentile(&mut frames, 95), percentile(&mut edits, 50));
            println!(
                "{side:5}² {view:13} frame {median:5.2} ms, 95th percentile {slow:5.2} ms; edit to route {edit:7.2} ms"
            );
        }
    }
}
