//! Draws in a maze's own units, and collects the shapes in the screen's.

use std::collections::HashSet;

use super::layout::{LANE, PRINTED_LANE, doorway, quarter};
use super::outside::Outside;
use super::{Color, Mark, Point, Scene, Shape, Stroke, Theme, View, has_roads};
use crate::base::shared::Shared;
use crate::maze::{Arrival, Cell, Heading, Maze, Position, Spot, Turn};

pub struct Pen<'a> {
    pub maze: &'a Maze,
    pub theme: Theme,
    pub view: View,
    /// Whether the maze is drawn as roads rather than as a floor.
    pub roads: bool,
    /// The width of a lane, in cells.
    pub lane_width: f32,
    /// Whether lines run across the maze, so that what is to be read needs a patch of ground under it.
    pub has_lines: bool,
    /// Whether arrows to parents stand between the cells, and leave their numbers less room.
    pub has_arrows: bool,
    pub has_rulers: bool,
    /// The lanes at whose start a button stands.
    pub lanes_with_buttons: Vec<Arrival>,
    pub outside: Option<Shared<Outside>>,
    /// The colour of the outside, unless it is blank.
    pub outside_tint: Option<Color>,
    pub shapes: Vec<Shape>,
    /// How many of the first shapes are the floor or the streets.
    pub ground_shapes: usize,
    /// What is drawn early but belongs above the routes and signs.
    pub above: Vec<Shape>,
    /// The same, but it belongs under all of that.
    pub under_numbers: Vec<Shape>,
    /// The start and the goals whose middle holds a number, or a route that passes through.
    pub busy_ends: HashSet<Cell>,
    /// The ends in streets whose lanes have numbers.
    pub numbered_ends: HashSet<Cell>,
    /// The corners that something stands in, each named by the way in whose quarter it is.
    taken_corners: HashSet<Arrival>,
}

impl<'a> Pen<'a> {
    pub fn new(scene: &'a Scene, view: View) -> Self {
        Self {
            maze: &scene.maze,
            theme: Theme { wall: scene.wall_color(view), ..scene.theme },
            view,
            roads: has_roads(&scene.maze),
            lane_width: if scene.theme.is_print { PRINTED_LANE } else { LANE },
            has_lines: false,
            has_arrows: scene.parents && scene.playback.is_some(),
            has_rulers: scene.has_rulers(view),
            lanes_with_buttons: scene.marks.iter().filter_map(Mark::lane_of_button).collect(),
            // From afar the outside is part of the raster. Only print needs it then, for the arrows at the doorways.
            outside: if view.is_detailed(&scene.maze) || scene.theme.is_print { scene.outside() } else { None },
            outside_tint: scene.outside_tint(),
            shapes: Vec::new(),
            ground_shapes: 0,
            above: Vec::new(),
            under_numbers: Vec::new(),
            busy_ends: HashSet::new(),
            numbered_ends: HashSet::new(),
            taken_corners: HashSet::new(),
        }
    }

    /// Whether `cell` is beyond the maze's edge or outside its shape.
    pub fn is_outside(&self, cell: Cell) -> bool {
        match &self.outside {
            Some(outside) => outside.contains(self.maze, cell),
            None => !self.maze.size().contains(cell),
        }
    }

    /// The side by which a start or a goal opens to the outside.
    pub fn doorway(&self, cell: Cell) -> Option<Heading> {
        match &self.outside {
            Some(outside) => outside.doorway(self.maze, cell),
            None => doorway(self.maze, cell),
        }
    }

    /// Notes that the middle of `cell` is in use, so that a marker there stands aside.
    pub fn use_middle(&mut self, cell: Cell) {
        if self.maze.is_end(cell) {
            self.busy_ends.insert(cell);
        }
    }

    /// Takes a place beside the middle of `cell` for something small, if one is left. On a floor it is a quarter with
    /// no sign in it, and in streets the corner of a block.
    pub fn take_corner(&mut self, cell: Cell) -> Option<Point> {
        // The quarters of the top row come first, from the left.
        let mut corners =
            [Heading::South, Heading::West, Heading::East, Heading::North].map(|heading| Arrival { cell, heading });
        if self.roads {
            // The outer crossings have blocks only on their inner side.
            let diagonal = |corner: &Arrival| corner.origin().ahead(corner.heading.turned(Turn::Right));
            corners.sort_by_key(|corner| self.is_outside(diagonal(corner)));
        }
        let has_sign = |corner: &Arrival| !self.roads && self.maze.sign(cell, corner.heading).is_some();
        let corner = corners.into_iter().find(|corner| !has_sign(corner) && !self.taken_corners.contains(corner))?;
        self.taken_corners.insert(corner);
        if self.roads {
            let aside = self.lane_width + 0.07;
            return Some(self.at(cell, corner.heading, -aside, aside));
        }
        Some(self.view.point(quarter(corner)))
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

    /// The lane that leads into a cell, from the crossing before it to its own quarter of that cell's crossing.
    pub fn lane(&self, Arrival { cell, heading }: Arrival) -> (Point, Point) {
        let from = if self.maze.barrier(cell, heading.opposite()).is_some() { -0.55 } else { self.lane_width - 1.0 };
        self.strip(cell, heading, [from, 0.0], [0.0, self.lane_width])
    }

    /// The crossing of roads in a cell, or the whole of it on a floor.
    pub fn place(&self, cell: Cell) -> (Point, Point) {
        let half = if self.roads { self.lane_width } else { 0.5 };
        self.strip(cell, Heading::North, [-half, half], [-half, half])
    }

    /// What stands for a state: its lane where there are roads, else its cell.
    pub fn state(&self, position: Position) -> (Point, Point) {
        match position {
            Position::Arrived(arrival) if self.roads => self.lane(arrival),
            _ => self.place(position.cell()),
        }
    }

    /// The colour of the bare road or floor in `cell`.
    pub fn ground(&self, cell: Cell) -> Color {
        match self.maze.cost(cell) {
            1 => self.theme.floor,
            cost => self.theme.of_cost(cost),
        }
    }

    pub fn block(&mut self, (min, max): (Point, Point), color: Color) {
        self.shapes.push(Shape::Block { min, max, color });
    }

    /// A filled rectangle whose corners have a radius of so many cells.
    pub fn rounded_block(&mut self, (min, max): (Point, Point), radius: f32, color: Color) {
        let radius = self.length(radius);
        // Nobody would see so small a curve, and a plain block is much quicker to paint.
        let shape =
            if radius < 2.0 { Shape::Block { min, max, color } } else { Shape::Rounded { min, max, radius, color } };
        self.shapes.push(shape);
    }

    pub fn ring(&mut self, centre: Point, radius: f32, stroke: Stroke) {
        let min = centre.shifted(-radius, -radius);
        self.shapes.push(Shape::Frame { min, max: centre.shifted(radius, radius), radius, stroke });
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
        let corner = |ahead: f32, right: f32| beside(centre, heading, ahead * radius, right * radius);
        self.shapes.push(Shape::Triangle { corners: [corner(1.0, 0.0), corner(-0.6, 0.9), corner(-0.6, -0.9)], color });
    }

    pub fn tick(&mut self, centre: Point, radius: f32, color: Color) {
        let points = [(-1.1, 0.0), (-0.35, 0.8), (1.1, -0.8)].map(|(dx, dy)| centre.shifted(dx * radius, dy * radius));
        self.line(points.into(), (radius / 2.0).max(1.5), color);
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

/// From `origin`, so far ahead and so far to the right of one who has `heading`.
pub fn beside(origin: Point, heading: Heading, ahead: f32, right: f32) -> Point {
    let (dx, dy) = heading.delta();
    origin.shifted(dx as f32 * ahead - dy as f32 * right, dy as f32 * ahead + dx as f32 * right)
}
