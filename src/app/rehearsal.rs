//! The real app, painted on and panned with no window, for the benchmarks.

use std::time::{Duration, Instant};

use eframe::egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};

use super::documents::Home;
use super::{App, Surroundings};
use crate::editor::Tool;
use crate::files::settings::Settings;
use crate::maze::{Cell, Maze, Spot};
use crate::solve::Solver;

const FRAME: Duration = Duration::from_millis(16);

/// What was measured.
#[derive(Debug, Default)]
pub struct Rehearsal {
    /// The interface thread's time for each frame, up to the finished triangles.
    pub frames: Vec<Duration>,
    /// For each of some edits, the time until its shortest route was ready to draw.
    pub edits: Vec<Duration>,
}

fn frame(app: &mut App, events: Vec<Event>) -> Duration {
    let (ctx, began) = (app.ctx.clone(), Instant::now());
    let input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0))),
        events,
        ..RawInput::default()
    };
    let mut output = ctx.run_ui(input, |ui| app.frame(ui));
    output.textures_delta.clear();
    std::hint::black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
    began.elapsed()
}

fn settle(app: &mut App) {
    for _ in 0..3 {
        frame(app, Vec::new());
        while app.results.is_working() || app.canvases[0].is_working() {
            std::thread::sleep(FRAME);
            frame(app, Vec::new());
        }
    }
}

/// Paints on `maze` and pans it with all three routes shown, fitted or with cells of `cell_side`.
pub fn paint_and_pan(maze: Maze, cell_side: Option<f32>) -> Rehearsal {
    let mut app = App::new(&Context::default(), Surroundings::default(), Settings::default(), None);
    let size = maze.size();
    app.set_document(vec![maze], Home::named("Rehearsal"));
    (app.shown.routes, app.editor.tool) = ([true; 3], Tool::Erase);
    settle(&mut app);
    let mut measured = Rehearsal::default();
    for edit in 0..9 {
        let (cell, began) = (Cell::at(size.width() / 2, size.height() * (edit + 1) / 11), Instant::now());
        app.editor.alter("Edit", |maze| maze.set_wall(cell, !maze.is_wall(cell)));
        while app.results.solved(Solver::Shortest, app.editor.maze()).is_none() {
            app.request_results();
            std::thread::sleep(Duration::from_micros(100));
        }
        measured.edits.push(began.elapsed());
        app.editor.undo();
        settle(&mut app);
    }
    cell_side
        .into_iter()
        .for_each(|side| app.canvases[0].zoom(side / app.canvases[0].view().map_or(1.0, |view| view.scale as f32)));
    settle(&mut app);
    let middle =
        app.canvases[0].position(Spot::centre(Cell::at(size.width() / 2, size.height() / 2))).unwrap_or_default();
    // The eraser, because a stroke of wall would cut the routes off and leave little to draw.
    for button in [PointerButton::Primary, PointerButton::Middle] {
        let place =
            |step: i32| middle + 150.0 * vec2((step as f32 / 20.0).sin(), (step as f32 / 20.0).cos() - 1.0) / 2.0;
        let click =
            |step, pressed| Event::PointerButton { pos: place(step), button, pressed, modifiers: Modifiers::NONE };
        frame(&mut app, vec![Event::PointerMoved(middle)]);
        frame(&mut app, vec![click(0, true)]);
        for step in 1..=120 {
            measured.frames.push(frame(&mut app, vec![Event::PointerMoved(place(step))]));
            std::thread::sleep(FRAME);
        }
        frame(&mut app, vec![click(120, false)]);
        settle(&mut app);
    }
    measured
}
