//! The middle of the window: what each mode puts on the canvas, and what the pointer does there.

use eframe::egui::{self, CursorIcon, Event, PointerButton, Response, RichText, Ui};

use super::modes::Mode;
use super::{App, paint, style};
use crate::draw::{Line, Mark, Overlay, Scene};
use crate::editor::Press;
use crate::maze::Spot;
use crate::solve::Solver;

pub fn show(app: &mut App, ui: &mut Ui) {
    if !app.is_comparing() {
        return pane(app, ui, 0);
    }
    ui.painter().rect_filled(ui.max_rect(), 0.0, paint::color(app.theme().paper));
    ui.columns(2, |columns| {
        for (side, ui) in columns.iter_mut().enumerate() {
            compared_heading(app, ui, side);
            pane(app, ui, side);
        }
    });
}

fn compared_heading(app: &App, ui: &mut Ui, side: usize) {
    let (size, algorithm) = (style::body_size(ui), app.playback.sides()[side]);
    let run = app.recording(side);
    ui.add_space(0.5 * size);
    ui.vertical_centered(|ui| {
        ui.add(
            egui::Label::new(
                RichText::new(algorithm.map_or("", |algorithm| algorithm.label())).font(style::bold(size)),
            )
            .truncate(),
        );
        ui.add(egui::Label::new(run.as_ref().map(|(run, step)| run.tally(*step)).unwrap_or_default()).truncate());
    });
    let sentence = run.map(|(run, step)| run.sentence(app.editor.maze(), step)).unwrap_or_default();
    let frame = egui::Frame::NONE.inner_margin(egui::Margin::symmetric(10, 0));
    egui::Panel::bottom(egui::Id::unique(("sentence", side)))
        .frame(frame)
        .show_separator_line(false)
        .resizable(false)
        .exact_size(4.2 * size)
        .show(ui, |ui| {
            ui.vertical_centered(|ui| ui.label(sentence));
        });
}

fn pane(app: &mut App, ui: &mut Ui, side: usize) {
    let maze = app.editor.maze().clone();
    let margin = if app.presenting.is_some() {
        1.4 * style::body_size(ui)
    } else if app.is_comparing() {
        28.0
    } else {
        44.0
    };
    let response = app.canvases[side].place(ui, ["Maze canvas", "Compared maze"][side], &maze, margin);
    let is_panning = app.canvases[side].navigate(&response, matches!(app.mode, Mode::Edit) && app.presenting.is_none());
    let pointer = response.hover_pos().and_then(|position| app.canvases[side].spot(position)).filter(|_| !is_panning);
    if side == 0 {
        app.pointed_cell = pointer.map(Spot::cell).filter(|&cell| maze.size().contains(cell));
        let can_edit = app.is_editable() && !app.is_held();
        match &mut app.mode {
            Mode::Walk(walk) => {
                if let Some(spot) = pointer.filter(|_| response.clicked()) {
                    let (way, far) = Spot::centre(walk.position().cell()).bearing(spot);
                    if far > 0.2 {
                        walk.go_towards(spot.cell(), way);
                    }
                }
            }
            _ if can_edit => use_pointer(app, &response, pointer),
            _ => {}
        }
        app.keep_up();
        app.results.catch_up(app.editor.maze());
    }
    let mut scene = app.scene(side);
    if side == 0 && app.is_editable() {
        // A search has colours enough, so it shows the selection only while a sign is being changed.
        if matches!(app.mode, Mode::Edit) || app.editor.approach.is_some() || app.editor.is_dragging() {
            scene.marks.extend(app.editor.marks(app.shown.cursor, &scene.theme));
        }
        scene.marks.extend(pointer.into_iter().flat_map(|spot| app.editor.preview(spot, &scene.theme)));
    }
    app.canvases[side].draw(ui, &scene, &app.wake);
}

/// Follows every event rather than the pointer's last place, so that a quick curve keeps its shape.
fn use_pointer(app: &mut App, response: &Response, pointer: Option<Spot>) {
    let ctx = &response.ctx;
    if pointer.is_some_and(|spot| app.editor.can_grab(spot)) {
        ctx.set_cursor_icon(CursorIcon::Grab);
    }
    let is_ours = (response.is_pointer_button_down_on()
        || response.clicked()
        || response.secondary_clicked()
        || response.drag_stopped())
        && !ctx.any_popup_open()
        && !ctx.input(|input| input.key_down(egui::Key::Space));
    for event in ctx.input(|input| input.events.clone()) {
        let (position, button) = match event {
            Event::PointerMoved(position) => (position, None),
            Event::PointerButton {
                pos,
                button: button @ (PointerButton::Primary | PointerButton::Secondary),
                pressed,
                modifiers,
            } => {
                let press = if modifiers.shift { Press::Adding } else { Press::Plain };
                (pos, Some((pressed, if button == PointerButton::Secondary { Press::Erasing } else { press })))
            }
            _ => continue,
        };
        let Some(spot) = app.canvases[0].spot(position) else { continue };
        app.editor.drag(spot);
        match button {
            Some((true, press))
                if is_ours && response.rect.contains(position) && !app.editor.is_dragging() && !app.is_held() =>
            {
                (app.shown.cursor, app.notice) = (false, None);
                app.editor.press(spot, press);
            }
            Some((false, _)) => app.release(),
            _ => {}
        }
    }
    // The release may have gone to another window.
    if !ctx.input(|input| input.pointer.any_down()) {
        app.release();
    }
}

impl App {
    pub(super) fn release(&mut self) {
        if let Some(edit) = self.editor.release() {
            self.apply(edit);
        }
    }

    /// What is on show, less the editor's own highlights.
    pub(super) fn scene(&self, side: usize) -> Scene {
        let mut scene = Scene::new(self.editor.maze().clone(), self.theme());
        match &self.mode {
            Mode::Playback => scene.playback = self.recording(side),
            Mode::Walk(walk) => {
                scene.blinkers =
                    Some(walk.position()).filter(|_| self.shown.only_the_sign_ahead && !walk.has_arrived());
                walk.decorate(&mut scene, self.hinted_way());
                let shortest = self.results.solved(Solver::Shortest, &scene.maze).filter(|_| walk.has_arrived());
                scene.routes.extend(shortest.and_then(|solved| solved.track.clone()).map(|track| (track, Line::Rival)));
            }
            Mode::Edit if self.presenting.as_ref().is_some_and(|presenting| !presenting.is_revealed) => {}
            Mode::Edit => self.add_results(&mut scene),
        }
        scene
    }

    fn add_results(&self, scene: &mut Scene) {
        let maze = self.editor.maze();
        if let Some((finding, track)) =
            self.review.as_ref().and_then(|review| review.of(maze, self.editor.document().current()))
            && let Some(track) = track
        {
            scene.routes.push((track.clone(), Line::ByHand));
            scene.marks.extend(finding.fault.map(|(from, to)| Mark::Barred(from, to)));
            return;
        }
        for solver in Solver::ALL.into_iter().filter(|&solver| self.shown.routes[solver as usize]) {
            scene.routes.extend(self.results.track(solver, maze));
        }
        if let (Some(overlay), Some(analysis)) = (self.overlay(), self.results.analysis(maze)) {
            scene.overlay = Some((overlay, analysis.measures.clone()));
            scene
                .routes
                .extend(analysis.rival.clone().filter(|_| overlay == Overlay::Rival).map(|track| (track, Line::Rival)));
        }
    }

    /// The chosen overlay, or where there is no route, how far one can get.
    pub(super) fn overlay(&self) -> Option<Overlay> {
        let shortest = self.results.solved(Solver::Shortest, self.editor.maze());
        self.shown
            .overlay
            .or(shortest.filter(|solved| solved.track.is_none() && self.shown.routes[0]).map(|_| Overlay::Reach))
    }
}
