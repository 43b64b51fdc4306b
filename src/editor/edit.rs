//! Changes that may touch a whole maze, as values that a worker can carry out.

use tr::tr;

use crate::maze::{Area, Cell, Heading, Maze, Signs, Size, Symmetry};
use crate::progress::{Cancelled, Progress};

type Work = dyn FnOnce(&mut Maze, &Progress) -> Result<(), Cancelled> + Send;

pub struct Edit {
    pub label: String,
    /// What is selected afterwards, if that changes.
    pub selects: Option<Area>,
    /// How many cells it visits, where that is not all of the maze's.
    cells: Option<usize>,
    work: Box<Work>,
}

impl Edit {
    fn new(label: String, work: impl FnOnce(&mut Maze, &Progress) -> Result<(), Cancelled> + Send + 'static) -> Self {
        Self { label, selects: None, cells: None, work: Box::new(work) }
    }

    fn remake(label: String, make: impl FnOnce(&Maze, &Progress) -> Result<Maze, Cancelled> + Send + 'static) -> Self {
        Self::new(label, |maze, progress| make(maze, progress).map(|made| *maze = made))
    }

    fn selecting(self, corner: Cell, size: Size) -> Self {
        Self { selects: Some(size.area().shifted((corner.x, corner.y))), ..self }
    }

    /// Whether it takes less than a frame on `maze`.
    pub fn is_instant(&self, maze: &Maze) -> bool {
        let pasted = self.selects.map_or(0, |area| area.size().cells());
        self.cells.unwrap_or(maze.size().cells()).max(pasted) <= 1 << 14
    }

    pub fn apply(self, maze: &Maze, progress: &Progress) -> Result<Maze, Cancelled> {
        let mut maze = maze.clone();
        (self.work)(&mut maze, progress)?;
        Ok(maze)
    }

    /// Turns the floor that is joined to `from` into wall, or such wall into floor.
    pub fn fill(from: Cell, wall: bool) -> Self {
        Self::new(tr!("Fill"), move |maze, progress| maze.fill(from, wall, progress))
    }

    pub fn resize(size: Size) -> Self {
        Self::remake(tr!("Resize"), move |maze, progress| maze.resized(size, progress))
    }

    pub fn block_walls(size: Size) -> Self {
        Self::remake(tr!("Turn into block walls"), move |maze, progress| maze.with_block_walls(size, progress))
    }

    /// Shuts every cell of `area` in, ready for carving.
    pub fn thin_walls_everywhere(area: Area) -> Self {
        Self::new(tr!("Fill with thin walls"), move |maze, progress| {
            for (done, cell) in area.cells().enumerate() {
                progress.report(done, area.size().cells())?;
                Heading::ALL.into_iter().for_each(|side| maze.set_thin_wall(cell, side, true));
            }
            Ok(())
        })
    }

    pub fn clear(area: Area) -> Self {
        Self::new(tr!("Delete"), move |maze, progress| maze.clear(area, progress))
    }

    pub fn paste(piece: Maze, corner: Cell) -> Self {
        let size = piece.size();
        Self::new(tr!("Paste"), move |maze, progress| maze.paste(&piece, corner, progress)).selecting(corner, size)
    }

    pub fn move_area(area: Area, corner: Cell) -> Self {
        Self::lift(tr!("Move selection"), area, None, corner)
    }

    /// Turns or mirrors `area`, or with none, the whole maze. `None` if the result would not fit.
    pub fn transform(maze: &Maze, area: Option<Area>, symmetry: Symmetry) -> Option<Self> {
        let label = if symmetry.is_mirror() { tr!("Mirror") } else { tr!("Rotate") };
        let whole = maze.size().area();
        let area = area.unwrap_or(whole);
        if area == whole {
            return Some(Self::remake(label, move |maze, progress| maze.transformed(symmetry, progress)));
        }
        let turned = symmetry.size(area.size()).area();
        let place = turned.moved_within(maze.size(), (area.first.x, area.first.y));
        whole.contains(turned.last).then(|| Self::lift(label, area, Some(symmetry), place.first))
    }

    fn lift(label: String, area: Area, symmetry: Option<Symmetry>, corner: Cell) -> Self {
        let edit = Self::new(label, move |maze, progress| {
            let mut piece = maze.cropped(area, progress)?;
            if let Some(symmetry) = symmetry {
                piece = piece.transformed(symmetry, progress)?;
            }
            maze.clear(area, progress)?;
            maze.paste(&piece, corner, progress)
        });
        edit.selecting(corner, symmetry.map_or(area.size(), |symmetry| symmetry.size(area.size())))
    }

    /// A wall takes a sign only if it alone is meant.
    pub fn signs(label: String, area: Area, change: impl Fn(Signs) -> Signs + Send + 'static) -> Self {
        let cells = area.size().cells();
        let edit = Self::new(label, move |maze, progress| {
            for (done, cell) in area.cells().enumerate() {
                progress.report(done, cells)?;
                if !maze.is_wall(cell) || cells == 1 {
                    maze.set_signs(cell, change(maze.signs(cell)));
                }
            }
            Ok(())
        });
        Self { cells: Some(cells), ..edit }
    }
}
