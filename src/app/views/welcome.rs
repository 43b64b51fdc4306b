//! The first screen's way into each of the four jobs.

use eframe::egui::{Button, Frame, Margin, Panel, RichText, Ui, vec2};
use lucide_icons::Icon;
use tr::tr;

use crate::app::context::ViewContext;
use crate::app::request::{DialogKind, Request, ViewRequest};
use crate::session::intent::{Intent, Open, Present, Switch};
use crate::session::{Effect, LECTURE};

pub fn show(cx: &mut ViewContext, ui: &mut Ui) {
    let advice =
        Effect::Notify(tr!("F5 gives this talk. To make your own, set up the maze and press Ctrl+L for each slide"));
    let lecture = Intent::All(vec![Open::Example(LECTURE).into(), Present::GoToSlide(0).into(), advice.into()]);
    let jobs: [(Icon, String, Request); 4] = [
        (Icon::Pencil, tr!("Draw a maze"), DialogKind::NewDocument.into()),
        (Icon::Image, tr!("Open a picture"), Open::Choose.into()),
        (Icon::Bug, tr!("Test a program"), Switch::Review.into()),
        (Icon::Presentation, tr!("Give a talk"), lecture.into()),
    ];
    let frame = Frame::NONE.fill(ui.visuals().faint_bg_color).inner_margin(Margin::symmetric(10, 8));
    Panel::top("welcome").frame(frame).resizable(false).show(ui, |ui| {
        let room = ui.available_width() - 30.0;
        let across = if room > 680.0 { 4 } else { 2 };
        let size = vec2((room / across as f32 - ui.spacing().item_spacing.x).floor(), 32.0);
        for (row, jobs) in jobs.chunks(across).enumerate() {
            ui.horizontal(|ui| {
                for (icon, label, request) in jobs {
                    let button = Button::new(format!("{}  {label}", char::from(*icon))).truncate();
                    if ui.add_sized(size, button).accessible_name(label).clicked() {
                        cx.send(request.clone());
                    }
                }
                let close = Button::new(RichText::new(char::from(Icon::X)).weak()).frame_when_inactive(false);
                if row == 0
                    && ui.add(close).accessible_name(tr!("Hide these")).on_hover_text(tr!("Hide these")).clicked()
                {
                    cx.send(ViewRequest::DismissWelcome);
                }
            });
        }
    });
}
