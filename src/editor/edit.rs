//! Changes that may touch a whole maze, as values that a worker can carry out.

use crate::maze::{Area, Cell, Maze, Signs, Size, Symmetry};
use crate::progress::{Cancelled, Progress};

type Work = dyn FnOnce(&mut Maze, &Progress) -> Result<(), Cancelled> + Send;

pub struct Edit {
    pub label: &'static str,
    /// What is selected afterwards, if that changes.
    pub selects: Option<Area>,
    work: Box<Work>,
}

impl Edit {
    fn new(
        label: &'static str,
        work: impl FnOnce(&mut Maze, &Progress) -> Result<(), Cancelled> + Send + 'static,
    ) -> Self {
        Self { label, selects: None, work: Box::new(work) }
    }

    fn remake(
        label: &'static str,
        make: impl FnOnce(&Maze, &Progress) -> Result<Maze, Cancelled> + Send + 'static,
    ) -> Self {
        Self::new(label, |maze, progress| make(maze, progress).map(|made| *maze = made))
    }

    fn selecting(self, corner: Cell, size: Size) -> Self {
        Self { selects: Some(size.area().shifted((corner.x, corner.y))), ..self }
    }

    pub fn apply(self, maze: &Maze, progress: &Progress) -> Result<Maze, Cancelled> {
        let mut maze = maze.clone();
        (self.work)(&mut maze, progress).map(|()| maze)
    }

    /// Turns the floor that is joined to `from` into wall, or such wall into floor.
    pub fn fill(from: Cell, wall: bool) -> Self {
        Self::new("Fill", move |maze, progress| {
            let before = maze.clone();
            flood(&before, from, wall, progress, |cell| maze.set_wall(cell, wall))
        })
    }

    pub fn resize(size: Size) -> Self {
        Self::remake("Resize", move |maze, progress| maze.resized(size, progress))
    }

    pub fn block_walls(size: Size) -> Self {
        Self::remake("Turn into block walls", move |maze, progress| maze.with_block_walls(size, progress))
    }

    pub fn clear(area: Area) -> Self {
        Self::new("Delete", move |maze, progress| maze.clear(area, progress))
    }

    pub fn paste(piece: Maze, corner: Cell) -> Self {
        let size = piece.size();
        Self::new("Paste", move |maze, progress| maze.paste(&piece, corner, progress)).selecting(corner, size)
    }

    pub fn move_area(area: Area, corner: Cell) -> Self {
        Self::lift("Move selection", area, None, corner)
    }

    /// Turns or mirrors `area`, or with none, the whole maze. `None` if the result would not fit.
    pub fn transform(maze: &Maze, area: Option<Area>, symmetry: Symmetry) -> Option<Self> {
        let label = if symmetry.is_mirror() { "Mirror" } else { "Rotate" };
        let Some(area) = area.filter(|&area| area != maze.size().area()) else {
            return Some(Self::remake(label, move |maze, progress| maze.transformed(symmetry, progress)));
        };
        let turned = symmetry.size(area.size()).area();
        let place = turned.moved_within(maze.size(), (area.first.x, area.first.y));
        maze.size().contains(turned.last).then(|| Self::lift(label, area, Some(symmetry), place.first))
    }

    fn lift(label: &'static str, area: Area, symmetry: Option<Symmetry>, corner: Cell) -> Self {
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

    pub fn signs(area: Area, change: impl Fn(Signs) -> Signs + Send + 'static) -> Self {
        Self::new("Change signs", move |maze, progress| {
            for (done, cell) in area.cells().enumerate() {
                progress.report(done, area.size().cells())?;
                if !maze.is_wall(cell) || area.first == area.last {
                    maze.set_signs(cell, change(maze.signs(cell)));
                }
            }
            Ok(())
        })
    }
}

/// Visits the cells joined to `from` that are not yet as `wall` says. Thin walls hold a fill in.
pub fn flood(
    maze: &Maze,
    from: Cell,
    wall: bool,
    progress: &Progress,
    mut visit: impl FnMut(Cell),
) -> Result<(), Cancelled> {
    let size = maze.size();
    let (mut seen, mut done) = (vec![false; size.cells()], 0);
    let mut take = |cell: Cell| {
        size.contains(cell) && maze.is_wall(cell) != wall && !std::mem::replace(&mut seen[size.index(cell)], true)
    };
    let mut pending = std::collections::VecDeque::from_iter(Some(from).filter(|&from| take(from)));
    while let Some(cell) = pending.pop_front() {
        done += 1;
        progress.report(done, size.cells())?;
        visit(cell);
        let sides = size.inner_sides(cell).iter().filter(|&side| !maze.has_thin_wall(cell, side));
        pending.extend(sides.map(|side| cell.ahead(side)).filter(|&next| take(next)));
    }
    Ok(())
}
