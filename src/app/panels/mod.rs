//! The side panel: rules and results while editing, and the controls of the other modes.

mod measures;
mod playback;
mod review;
mod routes;
mod rules;
mod walk;

use eframe::egui::{Frame, Margin, Panel, ScrollArea, Ui};
pub use playback::state as playback_state;
pub use review::Review;
pub use routes::swatch;
pub use rules::Forms;

use super::App;
use super::modes::Mode;

pub fn show(app: &mut App, ui: &mut Ui) {
    let frame =
        Frame::NONE.fill(ui.visuals().panel_fill).inner_margin(Margin { left: 12, right: 4, top: 4, bottom: 4 });
    Panel::right("side").frame(frame).resizable(false).exact_size(296.0).show(ui, |ui| {
        ScrollArea::vertical().id_salt(app.scope()).auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(270.0);
            match app.mode {
                Mode::Walk(_) => walk::show(app, ui),
                Mode::Playback => playback::show(app, ui),
                Mode::Edit => {
                    review::show(app, ui);
                    rules::show(app, ui);
                    routes::show(app, ui);
                    measures::show(app, ui);
                }
            }
            ui.add_space(8.0);
        });
    });
}
