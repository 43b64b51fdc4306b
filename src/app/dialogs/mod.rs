//! Modal dialogs. The top one of a stack is on show.

mod ask;
mod check;
mod export;
mod figure;
mod generate;
mod help;
mod new_maze;
mod palette;
mod repair;

pub use ask::{Ask, TypedPath};
pub use check::CheckAnswer;
use eframe::egui::{Context, Frame, Id, Key, Modal, Modifiers, Popup, Ui};
pub use export::ExportMazes;
pub use figure::ExportFigure;
pub use generate::Generator;
pub use help::Help;
pub use new_maze::{NewMaze, Resize};
pub use palette::Palette;
pub use repair::Repair;

use super::{Action, App, widgets};

pub trait Dialog {
    fn title(&self) -> String;

    fn width(&self) -> f32 {
        420.0
    }

    /// Shows the contents. To close, it returns what is to be done once it has gone.
    fn show(&mut self, app: &App, ui: &mut Ui) -> Option<Action>;
}

pub fn frame(ctx: &Context) -> Frame {
    Frame::window(&ctx.global_style()).inner_margin(18)
}

fn then(action: impl FnOnce(&mut App) + Send + 'static) -> Action {
    Box::new(action)
}

/// Whether Enter was pressed with no control to take it.
fn is_confirmed(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none())
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// The usual last row: Cancel, and the button that carries out what `action` gives.
fn buttons(ui: &mut Ui, label: &str, is_enabled: bool, action: impl FnOnce() -> Action) -> Option<Action> {
    ui.add_space(10.0);
    let row = |ui: &mut Ui| {
        let goes_on = widgets::primary(ui, label, is_enabled).clicked() || (is_enabled && is_confirmed(ui));
        if ui.button("Cancel").clicked() { Some(then(|_| ())) } else { goes_on.then(action) }
    };
    ui.horizontal(|ui| widgets::flush_right(ui, row)).inner
}

impl App {
    pub(super) fn open_dialog(&mut self, dialog: impl Dialog + 'static) {
        self.ctx.memory_mut(|memory| memory.stop_text_input());
        self.dialogs.push(Box::new(dialog));
        self.ctx.request_repaint();
    }
}

pub fn show(app: &mut App) {
    let Some(mut dialog) = app.dialogs.pop_if(|_| app.task.is_none()) else { return };
    let (ctx, title) = (app.ctx.clone(), dialog.title());
    let had_popup = Popup::is_any_open(&ctx);
    let modal = Modal::new(Id::unique(&title)).frame(frame(&ctx)).show(&ctx, |ui| {
        ui.set_width(dialog.width().min(ctx.content_rect().width() - 70.0));
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.heading(title);
        dialog.show(app, ui)
    });
    // A stray click beside a dialog does not close it, since it may hold typing.
    let is_escaped = !had_popup && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    match modal.inner {
        Some(action) => {
            drop(dialog);
            action(app);
        }
        None if !is_escaped => return app.dialogs.push(dialog),
        None => {}
    }
    ctx.request_repaint();
}
