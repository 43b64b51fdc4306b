//! Draws in a maze's own units, and collects the shapes in the screen's.

use super::{Anchor, Color, Point, Scene, Shape, Stroke, Theme, View};
use crate::maze::{Arrival, Cell, Heading, Maze, Spot};

/// Half the width of a road, which is the width of a lane.
pub const LANE: f32 = 0.22;

pub struct Pen<'a> {
    pub maze: &'a Maze,
    pub theme: Theme,
    pub view: View,
    /// A maze with turn rules is drawn as roads, any other as a floor.
    pub roads: bool,
    pub shapes: Vec<Shape>,
}

impl<'a> Pen<'a> {
    pub fn new(scene: &'a Scene, view: View) -> Self {
        Self { maze: &scene.maze, theme: scene.theme, view, roads: scene.maze.has_turn_rules(), shapes: Vec::new() }
    }

    /// A length in cells, on the screen.
    pub fn length(&self, cells: f32) -> f32 {
        cells * self.view.scale as f32
    }

    pub fn at(&self, cell: Cell, heading: Heading, ahead: f32, right: f32) -> Point {
        self.view.point(Spot::beside(cell, heading, ahead, right))
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.view.point(Spot::centre(cell))
    }

    /// The corners of a strip of `cell`, between two distances ahead and two to the right.
    pub fn strip(&self, cell: Cell, heading: Heading, ahead: [f32; 2], right: [f32; 2]) -> (Point, Point) {
        let [a, b] = [0, 1].map(|end| self.at(cell, heading, ahead[end], right[end]));
        (Point::new(a.x.min(b.x), a.y.min(b.y)), Point::new(a.x.max(b.x), a.y.max(b.y)))
    }

    /// The lane that leads into a cell, from one crossing to the next.
    pub fn lane(&self, Arrival { cell, heading }: Arrival) -> (Point, Point) {
        let from = if self.maze.barrier(cell, heading.opposite()).is_some() { -0.5 } else { LANE - 1.0 };
        self.strip(cell, heading, [from, -LANE], [0.0, LANE])
    }

    /// The crossing of roads in a cell, or the whole of it on a floor.
    pub fn place(&self, cell: Cell) -> (Point, Point) {
        let half = if self.roads { LANE } else { 0.5 };
        self.strip(cell, Heading::North, [-half, half], [-half, half])
    }

    pub fn block(&mut self, (min, max): (Point, Point), color: Color) {
        self.shapes.push(Shape::Block { min, max, color });
    }

    pub fn frame_shape(&self, (min, max): (Point, Point), color: Color) -> Shape {
        let stroke = Stroke::solid(self.length(0.022).clamp(2.0, 4.0) * self.theme.weight, color);
        Shape::Frame { min, max, radius: self.length(0.06).min(8.0), stroke }
    }

    pub fn frame(&mut self, bounds: (Point, Point), color: Color) {
        self.shapes.push(self.frame_shape(bounds, color));
    }

    pub fn line(&mut self, points: Vec<Point>, width: f32, color: Color) {
        self.shapes.push(Shape::Line { points, stroke: Stroke::solid(width, color) });
    }

    pub fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        self.shapes.push(Shape::Disc { centre, radius, color });
    }

    /// A triangle around `centre` that points along `heading`.
    pub fn pointer(&mut self, centre: Point, heading: Heading, radius: f32, color: Color) {
        let (dx, dy) = (heading.delta().0 as f32 * radius, heading.delta().1 as f32 * radius);
        let corner =
            |ahead: f32, right: f32| Point::new(centre.x + dx * ahead - dy * right, centre.y + dy * ahead + dx * right);
        self.shapes.push(Shape::Triangle { corners: [corner(1.0, 0.0), corner(-0.6, 0.9), corner(-0.6, -0.9)], color });
    }

    pub fn cross(&mut self, Point { x, y }: Point, radius: f32, color: Color) {
        for slope in [radius, -radius] {
            self.line(
                vec![Point::new(x - radius, y - slope), Point::new(x + radius, y + slope)],
                (radius / 2.0).max(1.5),
                color,
            );
        }
    }
}

pub fn label(at: Point, size: f32, color: Color, text: String) -> Shape {
    Shape::Text { at, anchor: Anchor::Middle, size, bold: true, color, text }
}
