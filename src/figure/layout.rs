//! The layout of a figure: a title, a stage for each side, and a key below.

use tr::tr;

use super::column::{Column, LEADING, Sample, Type};
use super::panel::{Telling, colours};
use super::{Drawing, Figure, Rect};
use crate::draw::{Diagram, Line, Point, Scene, View, has_roads};
use crate::maze::{Maze, Turn, Turns};
use crate::solve::recording::Algorithm;

const MARGIN: f32 = 36.0;
const BODY_SIZE: f32 = 14.0;
/// The width of the pseudocode and the queue, in type sizes.
const PANEL: f32 = 17.0;

/// What one must know to solve `maze` and cannot see in its drawing.
pub(super) fn unseen_rules(maze: &Maze) -> Vec<String> {
    let mut rules = Vec::new();
    if ![Turns::ALL, Turns::NONE].contains(&maze.default_turns()) {
        rules.push(tr!("Where there is no sign: {rule}", rule = maze.default_turns().as_rule()));
    }
    if maze.has_turn_costs() {
        let [left, forward, right, back] = Turn::ALL.map(|turn| maze.turn_cost(turn));
        rules.push(tr!(
            "Turn costs: left {left}, forward {forward}, right {right}, U-turn {back}",
            left,
            forward,
            right,
            back
        ));
    }
    rules
}

impl Figure {
    fn blank_rim(&self) -> f32 {
        if self.area() == self.scene.maze.size().area() { self.scene.blank_rim() } else { 0.0 }
    }

    /// The side at which a cell shows all that is in it.
    fn natural_cell(&self, longest_maze_side: f32) -> f32 {
        let maze = &self.scene.maze;
        let size = self.area().size();
        let longer = size.width().max(size.height()) as f32;
        let has_scores =
            self.scenes().flat_map(|scene| &scene.playback).any(|(run, _)| run.algorithm == Algorithm::AStar);
        let (least, most) = if has_roads(maze) {
            (80.0, 140.0)
        } else if maze.has_signs() {
            (36.0, 80.0)
        } else if longer <= 41.0 && (has_scores || maze.has_cell_costs()) {
            (32.0, 56.0)
        } else {
            (12.0, 48.0)
        };
        let cell = (720.0 / longer).clamp(least, most).min(longest_maze_side / longer);
        if cell >= 2.0 { cell.floor() } else { cell }
    }

    /// The figure at the size that suits its maze.
    pub(super) fn natural(&self, longest_maze_side: f32) -> Drawing {
        let cell = self.natural_cell(longest_maze_side);
        let size = self.area().size();
        let blank = 2.0 * self.blank_rim();
        let [width, height] =
            [size.width(), size.height()].map(|cells| ((cells as f32 - blank) * cell + 2.0 * MARGIN).ceil());
        // Type grows with a large figure.
        let type_size = BODY_SIZE * (width / 900.0).max(1.0);
        let layout = Layout { figure: self, type_size, largest_cell: cell };
        let diagrams = layout.diagram_count() as f32;
        let is_alone = diagrams == 0.0 && !layout.has_panel();
        let side_width = width.max(if is_alone { 480.0 } else { 400.0 }) * (1.0 + diagrams) + layout.panel_width();
        let stage_height = if is_alone { height } else { height.max(26.0 * type_size) };
        layout.compose(side_width.ceil() * self.scenes().count() as f32, |_| stage_height)
    }

    /// The figure on a page of a given size, such as a slide.
    pub fn fitted(&self, width: f32, height: f32, type_size: f32) -> Drawing {
        let largest_cell = type_size * if has_roads(&self.scene.maze) { 11.0 } else { 5.0 };
        let layout = Layout { figure: self, type_size, largest_cell };
        Drawing { height, ..layout.compose(width, |taken| (height - taken).max(height / 4.0)) }
    }
}

struct Layout<'a> {
    figure: &'a Figure,
    type_size: f32,
    largest_cell: f32,
}

impl Layout<'_> {
    fn telling<'a>(&self, scene: &'a Scene) -> Option<Telling<'a>> {
        let (run, step) = scene.playback.as_ref()?;
        Some(Telling { run, step: *step, theme: scene.theme, size: self.type_size })
    }

    /// Whether each side has a column for its code and queue. A comparison has its queues below if it can.
    fn has_panel(&self) -> bool {
        let Figure { scene, compared, parts, .. } = self.figure;
        let Some((run, _)) = &scene.playback else { return false };
        parts.code || (parts.queue && compared.is_none() && run.algorithm.container().is_some())
    }

    fn panel_width(&self) -> f32 {
        if self.has_panel() { (PANEL * self.type_size + MARGIN).ceil() } else { 0.0 }
    }

    fn has_tree(&self) -> bool {
        self.figure.parts.tree && self.figure.scenes().any(Diagram::has_tree)
    }

    fn has_graph(&self) -> bool {
        self.figure.parts.graph && Diagram::has_graph(&self.figure.scene.maze)
    }

    fn diagram_count(&self) -> usize {
        usize::from(self.has_tree()) + usize::from(self.has_graph())
    }

    /// Lays it all out. `stage_height` gives the mazes' height from what the words take.
    fn compose(&self, width: f32, stage_height: impl Fn(f32) -> f32) -> Drawing {
        let figure = self.figure;
        let sides = figure.scenes().count();
        let page = Rect::sized(width, 0.0);
        let text_width = page.column(0, sides).narrowed(MARGIN).width;
        let header = self.header(width - 2.0 * MARGIN);
        let footer = self.footer(width - 2.0 * MARGIN);
        let words: Vec<_> = figure.scenes().map(|scene| self.words_about(scene, text_width)).collect();

        let gap = self.type_size;
        let heading_top = gap + header.height;
        let stage_top = heading_top + words[0].0.height;
        let below_stage = words[0].1.height + footer.height + gap;
        let stage = Rect { top: stage_top.round(), height: stage_height(stage_top + below_stage).floor(), ..page };
        let stage_bottom = stage.top + stage.height;
        let footer_top = stage_bottom + words[0].1.height;

        let ground = figure.parts.ground.then_some(figure.scene.theme.paper);
        let mut drawing = Drawing::new(width, (stage_bottom + below_stage).ceil(), ground);
        for (index, (scene, (heading, caption))) in figure.scenes().zip(words).enumerate() {
            let side = stage.column(index, sides);
            self.stage(&mut drawing, scene, side);
            drawing.add(Point::new(side.left + MARGIN, heading_top), heading.shapes);
            drawing.add(Point::new(side.left + MARGIN, stage_bottom), caption.shapes);
        }
        drawing.add(Point::new(MARGIN, gap), header.shapes);
        drawing.add(Point::new(MARGIN, footer_top), footer.shapes);
        drawing
    }

    fn header(&self, width: f32) -> Column {
        let Figure { scene, title, parts, .. } = self.figure;
        let mut column = Column::new(width);
        if parts.title {
            column.paragraph(title, Type::bold(1.55 * self.type_size, scene.theme.ink), 3);
        }
        if parts.note {
            column.paragraph(scene.maze.note(), Type::plain(self.type_size, scene.theme.faint), 40);
        }
        column
    }

    /// What stands above one side and below it. Both are of one height at every step.
    fn words_about(&self, scene: &Scene, width: f32) -> (Column, Column) {
        let mut heading = Column::new(width);
        let mut caption = Column::new(width);
        let Some(telling @ Telling { run, step, theme, size }) = self.telling(scene) else { return (heading, caption) };
        heading.height = 0.3 * size;
        if width < 45.0 * size {
            heading.slot(&run.algorithm.label(), Type::bold(size, theme.ink), 1);
            heading.slot(&run.tally(step), Type::plain(size, theme.ink), 1);
        } else {
            let line = tr!("{algorithm}: {counts}", algorithm = run.algorithm.label(), counts = run.tally(step));
            heading.slot(&line, Type::bold(size, theme.ink), 1);
        }
        caption.slot(
            &run.sentence(&scene.maze, step),
            Type::plain(size, theme.ink),
            if width < 50.0 * size { 2 } else { 1 },
        );
        if self.figure.parts.queue && self.figure.compared.is_some() && !self.has_panel() {
            telling.queue_in_a_row(&mut caption);
        }
        caption.height += 0.2 * LEADING * size;
        (heading, caption)
    }

    fn footer(&self, width: f32) -> Column {
        let Figure { scene, key, parts, .. } = self.figure;
        let theme = scene.theme;
        let style = Type::plain(self.type_size, theme.ink);
        let mut column = Column::new(width);
        column.paragraph(&unseen_rules(&scene.maze).join(" · "), style, 3);
        if !parts.key {
            return column;
        }
        let sample = |line: &Line| {
            Sample::Line(line.stroke(&theme, self.type_size / if line.is_follower() { 5.0 } else { 3.5 }))
        };
        let mut entries: Vec<_> = key.iter().map(|(line, meaning)| (sample(line), meaning.clone())).collect();
        if scene.has_beads_for_line()
            && let Some(in_the_middle) = key.iter().position(|(line, _)| !line.is_follower())
        {
            entries[in_the_middle].0 = Sample::Bead;
        }
        let runs = self.figure.scenes().flat_map(|scene| &scene.playback);
        for entry in runs.flat_map(|(run, _)| colours(run.algorithm, &theme)) {
            if entries.iter().all(|(_, meaning)| *meaning != entry.1) {
                entries.push(entry);
            }
        }
        column.key(&entries, style);
        if let Some((overlay, _)) = &scene.overlay {
            column.paragraph(&overlay.legend(), style, 2);
        }
        column
    }

    /// One side's maze, with its diagrams and its panel to the right.
    fn stage(&self, drawing: &mut Drawing, scene: &Scene, side: Rect) {
        let pictures = Rect { width: side.width - self.panel_width(), ..side };
        let count = 1 + self.diagram_count();
        let Rect { width, height, .. } = pictures.column(0, count);
        let view = View::trimmed(self.figure.area(), self.figure.blank_rim(), width, height, MARGIN, self.largest_cell);
        drawing.add_scene(side.corner(), scene, view);

        let tree = self.has_tree().then(|| Diagram::tree(scene, None, width, height));
        let graph = self.has_graph().then(|| Diagram::graph(scene, None, width, height));
        for (index, diagram) in (1..).zip(tree.into_iter().chain(graph)) {
            drawing.add(pictures.column(index, count).corner(), diagram.unwrap_or_default().shapes);
        }

        if self.has_panel()
            && let Some(telling) = self.telling(scene)
        {
            let mut column = Column::new(PANEL * self.type_size);
            column.height = self.type_size;
            if self.figure.parts.code {
                telling.code(&mut column);
            }
            if self.figure.parts.queue {
                telling.queue(&mut column, height);
            }
            drawing.add(Point::new(side.left + pictures.width, side.top), column.shapes);
        }
    }
}
