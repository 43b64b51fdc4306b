//! The layout of a figure: a title, a stage for each side, and a key below.

use super::column::{Column, LEADING, Type};
use super::{Drawing, Rect, run_panel};
use crate::render::draw::{Diagram, Point, Scene, View, has_roads};
use crate::render::show::{Figure, Part, Side};
use crate::solve::recording::Algorithm;

const MARGIN: f32 = 36.0;
const BODY_SIZE: f32 = 14.0;
/// A cell of at least this side has room for its cost beside a search's numbers.
const CELL_WITH_DIGITS: f32 = 32.0;

impl Figure {
    pub fn blank_rim(&self) -> f32 {
        if self.area == self.scene().maze.size().area() { self.scene().blank_rim() } else { 0.0 }
    }

    /// Whether cells hold costs or scores that the figure should make room for.
    fn needs_room_for_digits(&self) -> bool {
        let Scene { maze, theme, .. } = self.scene();
        let size = self.area.size();
        let has_scores =
            self.scenes().flat_map(|scene| &scene.playback).any(|(run, _)| run.algorithm == Algorithm::AStar);
        let is_small = size.width().max(size.height()) <= 41;
        // In black and white, only its digit shows what a cell costs.
        (is_small && has_scores) || (maze.has_cell_costs() && (is_small || theme.is_print))
    }

    /// The side at which a cell shows all that is in it.
    fn natural_cell(&self, longest_maze_side: f32) -> f32 {
        let maze = &self.scene().maze;
        let size = self.area.size();
        let longer = size.width().max(size.height()) as f32;
        let (least, most) = if has_roads(maze) {
            (80.0, 140.0)
        } else if maze.has_signs() {
            (36.0, 80.0)
        } else if self.needs_room_for_digits() {
            (CELL_WITH_DIGITS, 56.0)
        } else {
            (12.0, 48.0)
        };
        let cell = (720.0 / longer).clamp(least, most).min(longest_maze_side / longer);
        if cell >= 2.0 { cell.floor() } else { cell }
    }

    /// The figure at the size that suits its maze.
    pub(super) fn natural(&self, longest_maze_side: f32) -> Drawing {
        let cell = self.natural_cell(longest_maze_side);
        let size = self.area.size();
        let blank = 2.0 * self.blank_rim();
        let [width, height] =
            [size.width(), size.height()].map(|cells| ((cells as f32 - blank) * cell + 2.0 * MARGIN).ceil());
        // Type grows with a large figure.
        let type_size = BODY_SIZE * (width / 900.0).max(1.0);
        let layout = Layout::new(self, type_size, cell);
        let diagrams = layout.diagram_count() as f32;
        let is_alone = diagrams == 0.0 && !layout.has_panel();
        let side_width = width.max(if is_alone { 480.0 } else { 400.0 }) * (1.0 + diagrams) + layout.panel_width();
        let stage_height = if is_alone { height } else { height.max(26.0 * type_size) };
        let all_sides = side_width.ceil() * self.scenes().count() as f32;
        layout.compose((all_sides / (1.0 - self.text_share())).ceil(), |_| stage_height)
    }

    /// The figure for a column of a document, with type of about 9 points. If its parts cannot be that narrow, it is
    /// laid out wider and shrunk.
    pub(super) fn on_paper(&self, millimetres: f32) -> Drawing {
        const UNITS_TO_A_MILLIMETRE: f32 = 4.4;
        const NARROWEST_PICTURE: f32 = 220.0;
        /// The most that a maze's height can be, as a share of the width that it has.
        const TALLEST: f32 = 1.5;
        const MOST_ZOOM: f32 = 4.0;
        let size = self.area.size();
        let mut layout = Layout::new(self, BODY_SIZE, f32::MAX);
        let pictures = 1.0 + layout.diagram_count() as f32;
        let sides = self.sides.len() as f32 / (1.0 - self.text_share());
        let room = millimetres * UNITS_TO_A_MILLIMETRE / sides;
        let cell = if self.needs_room_for_digits() { CELL_WITH_DIGITS } else { 0.0 };
        // A tall maze does not fill the width.
        let cells_across = (size.width() as f32).max(size.height() as f32 / TALLEST);
        let wanted_width = pictures * (cells_across * cell + 2.0 * MARGIN).max(NARROWEST_PICTURE);

        // The panel never squeezes the maze.
        layout.is_panel_below = layout.has_panel() && room - layout.panel_width() < wanted_width.max(room / 2.0);
        // A cell's digits are left out below a certain size. So the maze gets more units, and the type grows to match.
        let zoom = if cell > 0.0 { (wanted_width / room).clamp(1.0, MOST_ZOOM) } else { 1.0 };
        layout.type_size *= zoom;
        let narrowest = (pictures * NARROWEST_PICTURE).max(self.panel_ems() * layout.type_size + 2.0 * MARGIN);
        let side_width = (room * zoom).max(narrowest);

        let picture_width = (side_width - layout.panel_width()) / pictures;
        let maze_height = (picture_width - 2.0 * MARGIN) * (size.height() as f32 / size.width() as f32).min(TALLEST);
        let picture_height = maze_height + 2.0 * MARGIN;
        let least_height = if layout.panel_width() > 0.0 { 26.0 * layout.type_size } else { 0.0 };
        let stage_height = picture_height.max(least_height) + layout.panel_height();
        let drawing = layout.compose((side_width * sides).ceil(), |_| stage_height.ceil());
        Drawing { millimetres: Some(millimetres), ..drawing }
    }

    /// The figure on a page of a given size, such as a slide.
    pub fn fitted(&self, width: f32, height: f32, type_size: f32) -> Drawing {
        let largest_cell = type_size * if has_roads(&self.scene().maze) { 11.0 } else { 5.0 };
        if self.is_text_only {
            let mut drawing = Drawing::new(width, height, Some(self.scene().theme.paper));
            let words = self.text_page(width, height, type_size);
            drawing.has_cut_text = words.is_cut;
            drawing.add(Point::default(), words.shapes);
            return drawing;
        }
        let layout = Layout::new(self, type_size, largest_cell);
        Drawing { height, ..layout.compose(width, |taken| (height - taken).max(height / 4.0)) }
    }
}

struct Layout<'a> {
    figure: &'a Figure,
    type_size: f32,
    largest_cell: f32,
    /// Whether the code and the queue are under the maze, and not to its right.
    is_panel_below: bool,
}

impl<'a> Layout<'a> {
    const fn new(figure: &'a Figure, type_size: f32, largest_cell: f32) -> Self {
        Self { figure, type_size, largest_cell, is_panel_below: false }
    }

    fn shows(&self, part: Part) -> bool {
        self.figure.parts.has(part)
    }

    fn is_comparison(&self) -> bool {
        self.figure.sides.len() > 1
    }

    /// Whether each side has a column for its code and queue.
    fn has_panel(&self) -> bool {
        self.figure.panel_ems() > 0.0
    }

    /// What the panel takes from the width of a side.
    fn panel_width(&self) -> f32 {
        let is_beside = self.has_panel() && !self.is_panel_below;
        if is_beside { (self.figure.panel_ems() * self.type_size + MARGIN).ceil() } else { 0.0 }
    }

    /// What the panel takes from the height of a side.
    fn panel_height(&self) -> f32 {
        if self.is_panel_below { (self.figure.panel_height_ems() * self.type_size).ceil() } else { 0.0 }
    }

    fn has_tree(&self) -> bool {
        self.shows(Part::Tree) && self.figure.scenes().any(Diagram::has_tree)
    }

    fn has_graph(&self) -> bool {
        self.shows(Part::Graph) && Diagram::has_graph(&self.figure.scene().maze)
    }

    fn diagram_count(&self) -> usize {
        usize::from(self.has_tree()) + usize::from(self.has_graph())
    }

    /// Lays it all out. `stage_height` gives the mazes' height from what the words take.
    fn compose(&self, width: f32, stage_height: impl Fn(f32) -> f32) -> Drawing {
        let figure = self.figure;
        let sides = figure.scenes().count();
        let slide_text_width = (figure.text_share() * width).floor();
        let page = Rect { left: slide_text_width, ..Rect::sized(width - slide_text_width, 0.0) };
        let text_width = page.column(0, sides).narrowed(MARGIN).width;
        let header = self.header(width - 2.0 * MARGIN);
        let footer = self.footer(width - 2.0 * MARGIN);
        let words: Vec<_> = figure.sides.iter().map(|side| self.words_about(side, text_width)).collect();

        let gap = self.type_size;
        let heading_top = gap + header.height;
        let stage_top = heading_top + words[0].0.height;
        let below_stage = words[0].1.height + footer.height + gap;
        let stage = Rect { top: stage_top.round(), height: stage_height(stage_top + below_stage).floor(), ..page };
        let stage_bottom = stage.top + stage.height;
        let footer_top = stage_bottom + words[0].1.height;

        let ground = (!figure.is_transparent).then_some(figure.scene().theme.paper);
        let mut drawing = Drawing::new(width, (stage_bottom + below_stage).ceil(), ground);
        for (index, (side, (heading, caption))) in figure.sides.iter().zip(words).enumerate() {
            let place = stage.column(index, sides);
            self.stage(&mut drawing, side, place);
            drawing.add(Point::new(place.left + MARGIN, heading_top), heading.shapes);
            drawing.add(Point::new(place.left + MARGIN, stage_bottom), caption.shapes);
        }
        if slide_text_width > 0.0 {
            let text = figure.text_beside(slide_text_width - MARGIN, stage.height, self.type_size);
            drawing.has_cut_text = text.is_cut;
            drawing.add(Point::new(MARGIN, stage.top), text.shapes);
        }
        drawing.has_cut_text |= header.is_cut;
        drawing.add(Point::new(MARGIN, gap), header.shapes);
        drawing.add(Point::new(MARGIN, footer_top), footer.shapes);
        drawing
    }

    fn header(&self, width: f32) -> Column {
        let scene = self.figure.scene();
        let mut column = Column::new(width);
        if self.shows(Part::Title) {
            column.paragraph(&self.figure.title, Type::bold(1.55 * self.type_size, scene.theme.ink), 3);
        }
        if self.shows(Part::Note) {
            column.paragraph(scene.maze.note(), Type::plain(self.type_size, scene.theme.faint), 40);
        }
        column
    }

    /// What stands above one side and below it. Each keeps its height at every step, so an animation does not jump.
    fn words_about(&self, side: &Side, width: f32) -> (Column, Column) {
        let theme = side.scene.theme;
        let size = self.type_size;
        let mut above = Column::new(width);
        if self.shows(Part::Heading)
            && let Some(heading) = &side.heading
        {
            above.height = 0.3 * size;
            if width < 45.0 * size {
                above.slot(heading, Type::bold(size, theme.ink), 1);
                above.slot(&side.summary().unwrap_or_default(), Type::plain(size, theme.ink), 1);
            } else {
                above.slot(&side.headline().unwrap_or_default(), Type::bold(size, theme.ink), 1);
            }
        }

        let mut below = Column::new(width);
        if self.shows(Part::Sentence)
            && let Some(sentence) = side.sentence()
        {
            let lines = if width < 50.0 * size { 2 } else { 1 };
            below.slot(&sentence, Type::plain(size, theme.ink), lines + usize::from(self.figure.sides[0].is_question));
        }
        if self.shows(Part::Queue)
            && self.is_comparison()
            && !self.has_panel()
            && let Some(panel) = side.run_panel()
        {
            run_panel::queue_in_a_row(&mut below, panel, &theme, size);
        }
        if below.height > 0.0 {
            below.height += 0.2 * LEADING * size;
        }
        (above, below)
    }

    fn footer(&self, width: f32) -> Column {
        let scene = self.figure.scene();
        let style = Type::plain(self.type_size, scene.theme.ink);
        let mut column = Column::new(width);
        if self.shows(Part::Rules) {
            column.paragraph(&self.figure.rules.join(" · "), style, 3);
        }
        if self.shows(Part::Key) {
            column.key(&self.figure.key, &scene.theme, style);
            column.paragraph(self.figure.legend.as_deref().unwrap_or_default(), style, 2);
        }
        column
    }

    /// One side's maze, with its diagrams and its panel.
    fn stage(&self, drawing: &mut Drawing, side: &Side, place: Rect) {
        let scene = &side.scene;
        let pictures =
            Rect { width: place.width - self.panel_width(), height: place.height - self.panel_height(), ..place };
        let count = 1 + self.diagram_count();
        let Rect { width, height, .. } = pictures.column(0, count);
        let view = View::trimmed(self.figure.area, self.figure.blank_rim(), width, height, MARGIN, self.largest_cell);
        drawing.add_scene(place.corner(), scene, view);

        let tree = self.has_tree().then(|| Diagram::tree(scene, None, width, height));
        let graph = self.has_graph().then(|| Diagram::graph(scene, None, width, height));
        for (index, diagram) in (1..).zip(tree.into_iter().chain(graph)) {
            drawing.add(pictures.column(index, count).corner(), diagram.unwrap_or_default().shapes);
        }

        if self.is_panel_below {
            let room = place.below(place.top + height).narrowed(MARGIN);
            drawing.add(room.corner(), self.figure.panel(side, room.width, room.height, self.type_size));
        } else if self.has_panel() {
            let top = 0.5 * self.type_size;
            let panel = self.figure.panel(side, self.figure.panel_ems() * self.type_size, height - top, self.type_size);
            drawing.add(Point::new(place.left + pictures.width, place.top + top), panel);
        }
    }
}
