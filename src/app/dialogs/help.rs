//! How signs work, and every shortcut.

use eframe::egui::{Context, ScrollArea, Ui};
use tr::tr;

use super::{Dialog, Flow, is_confirmed};
use crate::app::commands::{Command, Group, Section, spelled};
use crate::app::context::ViewContext;
use crate::app::look::widgets;

pub struct Help;

impl Dialog for Help {
    fn title(&self) -> String {
        format!("Turnwise {}", env!("CARGO_PKG_VERSION"))
    }

    fn width(&self) -> f32 {
        780.0
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let height = ui.ctx().content_rect().height() - 190.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.set_max_width(ui.available_width() - 12.0);
            ui.label(tr!("A sign says which turns you may take at an intersection, and it depends on how you arrive. Each is painted on its lane, just before the crossing; traffic keeps to the right."));
            ui.label(tr!("In notation, a sign is the heading that you arrive with and then its turns. WLF is “heading west, go left or forward”, U is a U-turn, and S- is a dead end. Where there is no sign, the maze's default rule holds."));
            ui.label(tr!("The wheel zooms. The middle button, Space and a drag, or two fingers pan. The right button erases. Drag the start or a goal to move it."));
            ui.columns(2, |columns| {
                for (ui, groups) in columns.iter_mut().zip([&cx.commands.menus, &cx.commands.others]) {
                    groups.iter().for_each(|group| shortcuts(ui, group));
                }
            });
            widgets::section(ui, &tr!("Credits"));
            ui.weak(tr!("Fonts: Inter (SIL Open Font License), Lucide icons (ISC licence), and egui's own."));
            ui.weak(tr!("The Chinese text is model-translated."));
        });
        let is_clicked =
            ui.horizontal(|ui| widgets::flush_right(ui, |ui| widgets::primary(ui, tr!("Close"), true).clicked())).inner;
        if is_clicked || is_confirmed(ui) { Flow::Close } else { Flow::Stay }
    }
}

fn shortcuts(ui: &mut Ui, group: &Group) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 18.0;
    let rows: Vec<_> = group.sections.iter().flat_map(|section| rows(section, ui.ctx())).collect();
    if !rows.is_empty() {
        widgets::section(ui, &group.title);
    }
    for (label, keys) in rows {
        ui.horizontal(|ui| {
            ui.label(label);
            widgets::flush_right(ui, |ui| {
                ui.add_space(14.0);
                widgets::aside(ui, keys);
            });
        });
    }
}

/// Each label, and its keys.
fn rows<'a>(section: &'a Section, ctx: &Context) -> Vec<(&'a str, String)> {
    let keys = |command: &Command| {
        command.keys.iter().take(2).map(|(keys, _)| spelled(keys, ctx)).collect::<Vec<_>>().join("  /  ")
    };
    if let Section::Arrows(label, commands) = section {
        return vec![(label, keys(&commands[0]).replace('↑', &tr!("arrows")))];
    }
    let keyed = section.commands().iter().filter(|command| !command.keys.is_empty());
    keyed.map(|command| (&*command.label, keys(command))).collect()
}
