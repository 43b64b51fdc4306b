//! Vector PDF: one figure, or a whole document to print.

use krilla::Document;
use krilla::geom::{Size, Transform};
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::{Figure, FigureError, failed, tree};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::shared::Shared;
use crate::solve::{Solver, TurnOrder};

const A4: (f32, f32) = (595.0, 842.0);
const MARGIN: f32 = 30.0;

/// Adds a page of the size of `paper`, or with none, of the figure's own size.
fn add_page(document: &mut Document, figure: &Figure, paper: Option<(f32, f32)>) -> Result<(), FigureError> {
    let tree = tree(&figure.svg()?)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let ((page_width, page_height), margin) = paper.map_or(((width, height), 0.0), |paper| (paper, MARGIN));
    let zoom = ((page_width - 2.0 * margin) / width).min((page_height - 2.0 * margin) / height).min(1.0);
    let sizes = PageSettings::from_wh(page_width, page_height).zip(Size::from_wh(width * zoom, height * zoom));
    let (settings, size) = sizes.ok_or_else(|| failed("the page has no size"))?;
    let mut page = document.start_page_with(settings);
    let mut surface = page.surface();
    surface.push_transform(&Transform::from_translate((page_width - size.width()) / 2.0, margin));
    let drawn = surface.draw_svg(&tree, size, SvgSettings::default());
    surface.pop();
    drawn.ok_or_else(|| failed("the page cannot be drawn"))
}

pub fn single(figure: &Figure) -> Result<Vec<u8>, FigureError> {
    let mut document = Document::new();
    add_page(&mut document, figure, None)?;
    document.finish().map_err(failed)
}

/// A page for each puzzle, and then, unless there are no `solvers`, a page for each solution.
pub fn booklet(
    mazes: &[Shared<Maze>],
    solvers: &[Solver],
    order: TurnOrder,
    progress: &Progress,
) -> Result<Vec<u8>, FigureError> {
    let mut document = Document::new();
    let parts: &[&[Solver]] = if solvers.is_empty() { &[&[]] } else { &[&[], solvers] };
    for (index, (solvers, maze)) in
        parts.iter().flat_map(|solvers| mazes.iter().map(move |maze| (solvers, maze))).enumerate()
    {
        progress.report(index, parts.len() * mazes.len())?;
        let figure =
            Figure { with_note: solvers.is_empty(), ..Figure::solved(maze.clone(), solvers, order, progress)? };
        add_page(&mut document, &figure, Some(A4))?;
    }
    document.finish().map_err(failed)
}
