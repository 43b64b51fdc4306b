//! Changes that may touch a whole maze, as values that a worker can carry out.

use tr::tr;

use super::floating::{Floating, Selected};
use super::{Rearrangement, landing};
use crate::base::progress::{Cancelled, Progress};
use crate::maze::{Area, Cell, Heading, Maze, Resizing, Signs, Size, Symmetry};

/// An edit of up to this many cells takes less than a frame, and so needs no worker.
const INSTANT_CELLS: usize = 128 * 128;

/// It changes the maze, and returns the selection if that floats afterwards.
type Work = dyn FnOnce(&mut Maze, &Progress) -> Result<Option<Floating>, Cancelled> + Send;

pub struct Edit {
    pub label: String,
    /// How many cells it visits, if that is not the number of cells in the maze.
    cells: Option<usize>,
    /// How it moves all the cells, if it does.
    pub rearrangement: Option<Rearrangement>,
    work: Box<Work>,
}

impl Edit {
    fn new(label: String, work: impl FnOnce(&mut Maze, &Progress) -> Result<(), Cancelled> + Send + 'static) -> Self {
        Self {
            label,
            cells: None,
            rearrangement: None,
            work: Box::new(|maze, progress| work(maze, progress).map(|()| None)),
        }
    }

    /// An edit that makes a new maze from the old one.
    fn remake(label: String, make: impl FnOnce(&Maze, &Progress) -> Result<Maze, Cancelled> + Send + 'static) -> Self {
        Self::new(label, |maze, progress| {
            *maze = make(maze, progress)?;
            Ok(())
        })
    }

    /// An edit after which a selection of `size` floats.
    fn float(
        label: String,
        size: Size,
        make: impl FnOnce(&Maze, &Progress) -> Result<Floating, Cancelled> + Send + 'static,
    ) -> Self {
        let work = |maze: &mut Maze, progress: &Progress| {
            let floating = make(maze, progress)?;
            *maze = floating.put_down(progress)?;
            Ok(Some(floating))
        };
        Self { label, cells: Some(size.cells()), rearrangement: None, work: Box::new(work) }
    }

    /// Whether it takes less than a frame on `maze`.
    pub fn is_instant(&self, maze: &Maze) -> bool {
        self.cells.unwrap_or(maze.size().cells()) <= INSTANT_CELLS
    }

    pub fn apply(self, maze: &Maze, progress: &Progress) -> Result<Maze, Cancelled> {
        self.apply_and_float(maze, progress).map(|(maze, _)| maze)
    }

    /// The changed maze, and the selection if that floats afterwards.
    pub fn apply_and_float(self, maze: &Maze, progress: &Progress) -> Result<(Maze, Option<Floating>), Cancelled> {
        let mut maze = maze.clone();
        let floating = (self.work)(&mut maze, progress)?;
        Ok((maze, floating))
    }

    /// Turns the floor that is joined to `from` into wall, or such wall into floor.
    pub fn fill(from: Cell, wall: bool) -> Self {
        Self::new(tr!("Fill"), move |maze, progress| maze.fill(from, wall, progress))
    }

    pub fn resize(resizing: Resizing) -> Self {
        let edit = Self::remake(tr!("Resize"), move |maze, progress| maze.resized_by(resizing, progress));
        Self { rearrangement: Some(Rearrangement::Resize(resizing)), ..edit }
    }

    pub fn block_walls(size: Size) -> Self {
        let edit =
            Self::remake(tr!("Turn into block walls"), move |maze, progress| maze.with_block_walls(size, progress));
        Self { rearrangement: Some(Rearrangement::BlockWalls), ..edit }
    }

    /// Shuts every cell of `area` in, ready for carving.
    pub fn thin_walls_everywhere(area: Area) -> Self {
        Self::new(tr!("Fill with thin walls"), move |maze, progress| {
            for (done, cell) in area.cells().enumerate() {
                progress.report(done, area.size().cells())?;
                for side in Heading::ALL {
                    maze.set_thin_wall(cell, side, true);
                }
            }
            Ok(())
        })
    }

    /// Deleting a floating selection uncovers what lies under it.
    pub fn delete(selected: Selected) -> Self {
        match selected {
            Selected::Area(area) => Self::new(tr!("Delete"), move |maze, progress| maze.clear(area, progress)),
            Selected::Floating(floating) => Self::remake(tr!("Delete"), move |_, _| Ok(Maze::clone(&floating.under))),
        }
    }

    /// `in_view` is the part of the maze that is on the screen.
    pub fn paste(piece: Maze, cursor: Cell, in_view: Area) -> Self {
        Self::float(tr!("Paste"), piece.size(), move |maze, progress| {
            let corner = landing::corner(maze, &piece, cursor, in_view, progress)?;
            Ok(Floating::above(maze, piece, corner))
        })
    }

    pub fn move_selection(selected: Selected, shift: (i32, i32)) -> Self {
        Self::float(tr!("Move selection"), selected.area().size(), move |maze, progress| {
            Ok(selected.lifted(maze, progress)?.moved_by(shift))
        })
    }

    /// Turns or mirrors the selection. If nothing or everything is selected, the maze itself turns.
    /// `None` if turning would cut cells off a selection that fits now.
    pub fn transform(maze: &Maze, selected: Option<Selected>, symmetry: Symmetry) -> Option<Self> {
        let label = if symmetry.is_mirror() { tr!("Mirror") } else { tr!("Rotate") };
        let Some(selected) = selected.filter(|selected| selected.size() != maze.size()) else {
            let edit = Self::remake(label, move |maze, progress| maze.transformed(symmetry, progress));
            return Some(Self { rearrangement: Some(Rearrangement::Transform(symmetry)), ..edit });
        };
        let size = symmetry.size(selected.size());
        let fits = |size: Size| maze.size().contains(size.area().last);
        if fits(selected.size()) && !fits(size) {
            return None;
        }
        Some(Self::float(label, size, move |maze, progress| {
            selected.lifted(maze, progress)?.transformed(symmetry, progress)
        }))
    }

    /// Walls in the area get no sign, unless the area is that one cell.
    pub fn signs(label: String, area: Area, change: impl Fn(&Maze, Cell) -> Signs + Send + 'static) -> Self {
        let cells = area.size().cells();
        let edit = Self::new(label, move |maze, progress| {
            for (done, cell) in area.cells().enumerate() {
                progress.report(done, cells)?;
                if !maze.is_wall(cell) || cells == 1 {
                    let signs = change(maze, cell);
                    maze.set_signs(cell, signs);
                }
            }
            Ok(())
        });
        Self { cells: Some(cells), ..edit }
    }
}
