//! Somebody else's file beside the maze that was read from it, with each guess there to correct.

use eframe::egui::{
    Button, ColorImage, DragValue, Label, Rect, RichText, ScrollArea, Sense, StrokeKind, TextureHandle, TextureOptions,
    Ui, vec2,
};
use tr::tr;

use super::{Dialog, Flow, buttons};
use crate::app::context::ViewContext;
use crate::app::look::canvas::Canvas;
use crate::app::look::{paint, picture, widgets};
use crate::app::previews::{Preview, PreviewSlot};
use crate::format::{Diagnostic, End, Hints, Lattice, Meaning, Need, Reading, Symbol};
use crate::maze::{Maze, Spot};
use crate::session::intent::Open;
use crate::session::{Effect, OpenMode, Question, Source};
use crate::shared::Shared;
use crate::solve::Puzzle;
use crate::words::{capitalised, clipped, one_line};

/// The longest side of the source picture as it is shown, in pixels.
const SHOWN_SIDE: usize = 1024;

type Read = Result<(Shared<Reading>, Shared<Maze>), Diagnostic>;

#[derive(Clone, Copy, PartialEq)]
enum Placing {
    Start,
    Goal,
}

pub struct ImportPreview {
    source: Shared<Source>,
    mode: OpenMode,
    text: Option<String>,
    hints: Hints,
    placing: Placing,
    read: PreviewSlot<Hints, Read>,
    /// The source's symbols, as they were last read.
    legend: Vec<Symbol>,
    scaled: PreviewSlot<(), Option<ColorImage>>,
    texture: Option<TextureHandle>,
    canvas: Canvas,
    is_dismissed: bool,
}

impl ImportPreview {
    pub fn new(source: Shared<Source>, mode: OpenMode) -> Self {
        let first_lines =
            |text: String| text.lines().take(120).map(|line| clipped(line, 160)).collect::<Vec<_>>().join("\n");
        Self {
            text: source.text().map(first_lines),
            source,
            mode,
            hints: Hints::default(),
            placing: Placing::Start,
            read: PreviewSlot::default(),
            legend: Vec::new(),
            scaled: PreviewSlot::default(),
            texture: None,
            canvas: Canvas::default(),
            is_dismissed: false,
        }
    }

    fn read<'a>(&mut self, cx: &mut ViewContext<'a>) -> Preview<'a, Hints, Read> {
        let source = self.source.clone();
        let preview = cx.preview(&self.read, self.hints.clone(), move |hints, progress| {
            let read = source.read(hints, progress);
            progress.check()?;
            Ok(read.map(|reading| {
                let maze = Shared::new(reading.mazes()[0].clone());
                (Shared::new(reading), maze)
            }))
        });
        let Some(read) = preview.current else { return preview };
        match read.as_ref().map_err(Diagnostic::need) {
            Ok((reading, _)) => self.legend = reading.legend().to_vec(),
            Err(Some(Need::Wall(symbols))) => {
                self.legend =
                    symbols.iter().map(|symbol| Symbol { meaning: Meaning::Floor, ..symbol.clone() }).collect()
            }
            Err(_) => {}
        }
        preview
    }

    fn show_source(&mut self, cx: &mut ViewContext, ui: &mut Ui, lattice: Option<&Lattice>) {
        let Some(original) = self.source.picture() else {
            let text = self.text.clone().unwrap_or_else(|| tr!("The source is too long to show."));
            ScrollArea::both()
                .auto_shrink(false)
                .show(ui, |ui| ui.add(Label::new(RichText::new(text).monospace()).extend()));
            return;
        };
        let source = self.source.clone();
        let scaled = cx.preview(&self.scaled, (), move |(), _| {
            let scaled = source.picture().map(|picture| picture.scaled_down(SHOWN_SIDE));
            Ok(scaled.map(|(size, rgba)| ColorImage::from_rgba_unmultiplied(size, &rgba)))
        });
        let (room, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let Some(image) = scaled.current.and_then(|image| image.as_ref()) else { return };
        let texture =
            self.texture.get_or_insert_with(|| ui.ctx().load_texture("source", image.clone(), TextureOptions::LINEAR));
        let rect = picture::paint_within(ui, room.shrink(2.0), texture);
        if let Some(lattice) = lattice {
            paint_lattice(cx, ui, rect, rect.width() / original.size()[0] as f32, lattice);
        }
    }

    fn show_maze(&mut self, cx: &mut ViewContext, ui: &mut Ui, maze: &Shared<Maze>) {
        let response = self.canvas.place(ui, &tr!("Preview"), maze, 24.0);
        self.canvas.navigate(&response, false);
        self.canvas.draw_bare(cx, ui, maze);
        let clicked = response.interact_pointer_pos().and_then(|position| self.canvas.spot(position)).map(Spot::cell);
        let Some(cell) = clicked.filter(|&cell| maze.size().contains(cell) && !maze.is_wall(cell)) else { return };
        if response.clicked() {
            match self.placing {
                Placing::Start => self.hints.start = Some(End::Cell(cell)),
                Placing::Goal => self.hints.goals = vec![End::Cell(cell)],
            }
            self.placing = Placing::Goal;
        }
    }

    fn correct_legend(&mut self, ui: &mut Ui) {
        let is_wall = |symbol: &Symbol| match &self.hints.wall {
            Some(walls) => walls.contains(&symbol.text),
            None => symbol.meaning == Meaning::Wall,
        };
        let mut walls: Vec<String> =
            self.legend.iter().filter(|symbol| is_wall(symbol)).map(|symbol| symbol.text.clone()).collect();
        ui.label(tr!("Wall is:"));
        let is_open_to_doubt = |symbol: &&Symbol| matches!(symbol.meaning, Meaning::Wall | Meaning::Floor);
        let symbols: Vec<&Symbol> = self.legend.iter().filter(is_open_to_doubt).take(12).collect();
        for symbol in &symbols {
            let name = if symbol.text.trim().is_empty() { tr!("space") } else { one_line(&symbol.text, 6) };
            let was_wall = walls.contains(&symbol.text);
            if ui
                .add(Button::new(RichText::new(name).monospace()).selected(was_wall).min_size(vec2(26.0, 0.0)))
                .clicked()
            {
                // With two symbols there are just two readings, and a click chooses one.
                if symbols.len() == 2 {
                    walls = vec![symbol.text.clone()];
                } else if was_wall {
                    walls.retain(|wall| *wall != symbol.text);
                } else {
                    walls.push(symbol.text.clone());
                }
                self.hints = Hints { wall: Some(walls.clone()), ..Hints::default() };
            }
        }
    }

    fn correct_grid(&mut self, ui: &mut Ui, lattice: Option<&Lattice>) {
        let found = lattice.map_or(1, |lattice| (lattice.columns[1] - lattice.columns[0]).round() as u32);
        let mut is_plain = self.hints.cell.is_some();
        let mut pixels = self.hints.cell.unwrap_or(found.max(1));
        ui.checkbox(&mut is_plain, tr!("Read it as plain blocks of"));
        ui.add_enabled(is_plain, DragValue::new(&mut pixels).range(1..=1000).speed(0.1).suffix(" px"))
            .accessible_name(tr!("Pixels to a cell"));
        let cell = is_plain.then_some(pixels);
        if cell != self.hints.cell {
            self.hints = Hints { cell, ..Hints::default() };
        }
    }
}

fn paint_lattice(cx: &ViewContext, ui: &Ui, picture: Rect, scale: f32, lattice: &Lattice) {
    let (Some(left), Some(right), Some(top), Some(bottom)) =
        (lattice.columns.first(), lattice.columns.last(), lattice.rows.first(), lattice.rows.last())
    else {
        return;
    };
    let at = |x: f32, y: f32| picture.min + scale * vec2(x, y);
    let stroke = (1.0, paint::color(cx.theme.routes[0].faded(0.6)));
    // Lines that are closer than this would only tint the picture.
    if scale * (right - left) < 4.0 * lattice.columns.len() as f32 {
        ui.painter().rect_stroke(
            Rect::from_min_max(at(*left, *top), at(*right, *bottom)),
            0,
            stroke,
            StrokeKind::Middle,
        );
        return;
    }
    for &x in &lattice.columns {
        ui.painter().line_segment([at(x, *top), at(x, *bottom)], stroke);
    }
    for &y in &lattice.rows {
        ui.painter().line_segment([at(*left, y), at(*right, y)], stroke);
    }
}

fn account(ui: &mut Ui, read: Option<&Read>) {
    match read {
        None => drop(ui.weak(tr!("Reading…"))),
        Some(Err(error)) => {
            let line = match error.need() {
                Some(Need::Wall(_)) => tr!("This can be read in two ways. Click the symbol that is wall."),
                Some(Need::Cell) => tr!(
                    "No grid of walls was found in this picture. If it is a maze of plain blocks, say how large they are."
                ),
                None => capitalised(&error.to_string()),
            };
            widgets::error(ui, line);
        }
        Some(Ok((reading, maze))) => {
            ui.label(widgets::strong(ui, tr!("A maze of {size} cells", size = maze.size())));
            if Puzzle::new(maze).is_err() {
                let line = tr!("It has no start or no goal yet. Click floor cells to place them, here or later.");
                ui.label(RichText::new(line).small().color(ui.visuals().warn_fg_color));
            }
            for warning in reading.warnings() {
                widgets::aside(ui, capitalised(&warning.message().replace('`', "")));
            }
        }
    }
}

impl Dialog for ImportPreview {
    fn title(&self) -> String {
        tr!("{name}: is this the maze?", name = one_line(&self.source.name, 60))
    }

    fn dismiss(&mut self) -> Flow {
        self.is_dismissed = true;
        if self.source.is_corrected { Flow::Stay } else { Flow::Close }
    }

    fn width(&self) -> f32 {
        860.0
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let read = self.read(cx);
        let hints = self.hints.clone();
        let latest = read.latest.and_then(|(_, read)| read.as_ref().ok()).cloned();
        let lattice = latest.as_ref().and_then(|(reading, _)| reading.lattice());
        let height = (ui.ctx().content_rect().height() - 310.0).clamp(200.0, 440.0);
        ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
            ui.columns_const(|[source, maze]| {
                source.set_height(height);
                maze.set_height(height);
                self.show_source(cx, source, lattice);
                if let Some((_, read)) = &latest {
                    self.show_maze(cx, maze, read);
                }
            });
        });
        ui.horizontal_wrapped(|ui| {
            if self.source.picture().is_some() {
                self.correct_grid(ui, lattice);
            } else if !self.legend.is_empty() {
                self.correct_legend(ui);
            }
            widgets::flush_right(ui, |ui| {
                for (placing, label) in [(Placing::Goal, tr!("Goal")), (Placing::Start, tr!("Start"))] {
                    if ui.add(Button::new(label).selected(self.placing == placing)).clicked() {
                        self.placing = placing;
                    }
                }
                ui.label(tr!("A click on the maze places the"));
            });
        });
        widgets::card(ui, "guesses", 60.0, |ui| {
            ui.set_min_height(60.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            account(ui, read.current.map(|read| &**read));
        });
        let reading = read.current.filter(|_| self.hints == hints).and_then(|read| read.as_ref().ok());
        let is_corrected = self.hints != Hints::default();
        let mut is_accepted = false;
        let accept = reading.map(|(reading, _)| {
            || {
                is_accepted = true;
                Open::Accept { source: self.source.clone(), reading: reading.clone(), is_corrected, mode: self.mode }
            }
        });
        let label = if self.mode == OpenMode::Add { tr!("Add to the document") } else { tr!("Open") };
        if buttons(cx, ui, label, accept) == Flow::Stay && !self.is_dismissed {
            return Flow::Stay;
        }
        if !is_accepted && self.source.is_corrected {
            let again = Effect::Preview(self.source.clone(), self.mode);
            let question = Question::new(tr!("Throw your corrections away?"), []);
            cx.send(question.choice(tr!("Keep correcting"), again).or(tr!("Discard")));
        }
        Flow::Close
    }
}
