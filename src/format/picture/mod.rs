//! A maze as a picture: exact blocks of pixels if that is what it is, or else a lattice found in the ink.

mod bands;
mod crop;
mod decode;
mod dots;
mod exact;
mod ink;
mod pixels;
mod search;
mod trace;

pub use pixels::Picture;
use tr::tr;

use super::diagnostic::Kind;
use super::ends::Gaps;
use super::reading::{Places, Reader};
use super::table::{Holds, Row, Source, Walls};
use super::{Diagnostic, Need};
use exact::Blocks;
use search::Found;

pub const ROW: Row = Row {
    name: "png",
    label: || tr!("Picture of the walls"),
    extensions: &["png", "jpg", "jpeg", "gif", "bmp"],
    source: Source::Binary { recognise: Picture::is_one, read: |bytes, reader| read(&Picture::decode(bytes)?, reader) },
    write: |mazes, progress| exact::write(mazes[0], progress),
    check_room: |_| Ok(()),
    holds: Holds::only(Walls::Blocks),
};

pub fn read(picture: &Picture, reader: &mut Reader) -> Result<(), Diagnostic> {
    if let Some(side) = reader.hints.cell.map(|side| side as usize).or(exact::side_as_exported(picture)) {
        return take_blocks(Blocks::sampled(picture, side, &reader.progress)?, reader);
    }
    if picture.is_noise() {
        return Err(no_lattice());
    }
    let exact = match Blocks::exact(picture, &reader.progress)? {
        Some(blocks) if blocks.is_certain(picture) => return take_blocks(blocks, reader),
        doubtful => doubtful,
    };
    match (search::best(picture, &reader.progress)?, exact) {
        (Some(found), _) => take_found(found, reader),
        (None, Some(blocks)) if blocks.is_plausible() => {
            if blocks.side > 1 {
                reader.guess(blocks.in_words());
            }
            take_blocks(blocks, reader)
        }
        (None, _) => Err(no_lattice()),
    }
}

fn no_lattice() -> Diagnostic {
    let message = "no maze was found in the picture: expected walls on an upright lattice, \
                   up to the limit of 8,192 cells a side";
    Diagnostic::new(message).needing(Need::Cell)
}

fn take_blocks(blocks: Blocks, reader: &mut Reader) -> Result<(), Diagnostic> {
    reader.lattice = Some(blocks.lattice());
    let openings = blocks.openings();
    let mut maze = blocks.maze;
    if let Some((start, goal)) = openings {
        maze.set_start(start, None);
        maze.add_goal(goal);
    } else if !Gaps::in_blocks(&maze).supply_ends(&mut maze, &mut reader.log) {
        warn_of_no_ends(reader);
    }
    reader.push_unnamed(maze, Places::default());
    Ok(())
}

fn take_found(found: Found, reader: &mut Reader) -> Result<(), Diagnostic> {
    reader.guess(found.in_words());
    let Found { traced, dots, has_rival, .. } = found;
    if has_rival {
        reader.guess("the picture has more than one drawing: read the largest");
    }
    for cell in &traced.unclear {
        reader.log.warn(Kind::Unclear, || {
            Diagnostic::new(format!("the picture is unclear at {cell}: check the walls there"))
        });
    }
    let mut maze = traced.maze;
    if let Some(start) = dots.green {
        maze.set_start(start, None);
        reader.log.warn(Kind::Ends, || Diagnostic::new(format!("took the green dot at {start} for the start")));
    }
    if let Some(goal) = dots.red {
        maze.add_goal(goal);
        reader.log.warn(Kind::Ends, || Diagnostic::new(format!("took the red dot at {goal} for the goal")));
    }
    traced.gaps.supply_ends(&mut maze, &mut reader.log);
    if maze.start().is_none() && maze.goals().is_empty() {
        warn_of_no_ends(reader);
    }
    reader.lattice = Some(traced.lattice);
    reader.push_unnamed(maze, Places::default());
    Ok(())
}

fn warn_of_no_ends(reader: &mut Reader) {
    let message = "no start or goal: expected two gaps in the outer wall, or a green dot and a red one";
    reader.log.warn(Kind::Ends, || Diagnostic::new(message));
}
