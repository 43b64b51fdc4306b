//! The signs of the chosen intersections, and the rule for where there is none.

use eframe::egui::{Button, Color32, Response, RichText, Role, TextEdit, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;

use crate::app::{App, paint, widgets};
use crate::draw::{Color, arrow_icon};
use crate::editor::Edit;
use crate::format::folded;
use crate::maze::{Area, Heading, Maze, Signs, Turn, Turns};
use crate::shared::Shared;
use crate::words::counted;

#[derive(Default)]
pub struct Forms {
    /// The notation as it is being typed, and the cells and the maze that it is for.
    notation: Option<(String, Area, Shared<Maze>)>,
}

fn turn_button(ui: &mut Ui, turn: Turn, heading: Heading, is_on: bool, is_own: bool, name: String) -> Response {
    let visuals = ui.visuals().clone();
    let (fill, ink) = match (is_on, is_own) {
        (true, true) => (visuals.selection.bg_fill, Color32::WHITE),
        (true, false) => (visuals.faint_bg_color, visuals.hyperlink_color),
        (false, _) => (visuals.widgets.inactive.weak_bg_fill, visuals.weak_text_color().gamma_multiply(0.6)),
    };
    let response = ui.add(Button::new("").fill(fill).min_size(vec2(32.0, 32.0)));
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, &name));
    let icon = arrow_icon(turn, heading, Default::default(), 10.5, Color(ink.to_srgba_unmultiplied()));
    paint::shapes(ui.painter(), response.rect.center(), icon);
    response.on_hover_text(name)
}

pub fn show(app: &mut App, ui: &mut Ui) {
    let (area, maze) = (app.editor.target(), app.editor.maze().clone());
    let title = if area.first == area.last {
        format!("Intersection {}", area.first)
    } else {
        counted(area.size().cells(), "intersection")
    };
    widgets::section(ui, &title);
    let signs = maze.signs(if area.contains(app.editor.cursor) { app.editor.cursor } else { area.first });
    for heading in Heading::ALL {
        ui.horizontal(|ui| approach(app, ui, area, heading, signs.get(heading)));
    }
    notation(app, ui, area, signs);

    widgets::section(ui, "Where there is no sign");
    let mut turns = maze.default_turns();
    let usual = [Turns::ALL, Turns::NONE, Turns::NO_LEFT];
    let rules: Vec<Turns> =
        usual.into_iter().chain((0..16).map(Turns::from_bits).filter(|turns| !usual.contains(turns))).collect();
    if widgets::choice(ui, "Default rule", ui.available_width(), &mut turns, &rules, Turns::as_rule)
        && app.task.is_none()
    {
        app.editor.alter("Change default rule", |maze| maze.set_default_turns(turns));
    }
}

fn approach(app: &mut App, ui: &mut Ui, area: Area, heading: Heading, sign: Option<Turns>) {
    ui.spacing_mut().item_spacing = vec2(3.0, 0.0);
    ui.vertical(|ui| {
        ui.set_width(104.0);
        let name = widgets::strong(ui, format!("Heading {heading}"));
        ui.label(if app.editor.approach == Some(heading) { name.color(ui.visuals().hyperlink_color) } else { name });
        ui.label(RichText::new(format!("from the {}", heading.opposite())).small().weak());
    });
    let default = app.editor.maze().default_turns();
    for turn in Turn::ALL {
        let (is_on, name) = (sign.unwrap_or(default).contains(turn), format!("Heading {heading}: {}", turn.word()));
        if turn_button(ui, turn, heading, is_on, sign.is_some(), name).clicked() {
            let set = move |turns: Turns| if is_on { turns.without(turn) } else { turns.with(turn) };
            app.apply(Edit::signs(area, move |signs| {
                signs.with(heading, Some(set(signs.get(heading).unwrap_or(default))))
            }));
        }
    }
    if sign.is_some() || area.first != area.last {
        ui.spacing_mut().button_padding.x = 3.0;
        let button = Button::new(RichText::new(char::from(Icon::X)).weak()).frame_when_inactive(false);
        let response = ui.add(button).accessible_name(format!("Heading {heading}: use the default rule"));
        if response.on_hover_text("Take the sign down, and use the default rule").clicked() {
            app.apply(Edit::signs(area, move |signs| signs.with(heading, None)));
        }
    }
}

fn notation(app: &mut App, ui: &mut Ui, area: Area, signs: Signs) {
    let maze = app.editor.maze().clone();
    let is_current = |(_, cells, of): &(_, Area, _)| *of == maze && (*cells == area || ui.ctx().text_edit_focused());
    let typing = app.forms.notation.take().filter(is_current).map(|(text, cells, _)| (text, cells));
    let (mut text, typed_for) = typing.unwrap_or((signs.to_string(), area));
    let field =
        TextEdit::singleline(&mut text).hint_text("Type signs, such as WLF NR").margin(5).desired_width(f32::INFINITY);
    let response = ui.add(field).accessible_name("Signs in notation");
    let parsed = folded(&text).parse::<Signs>();
    let is_abandoned = ui.input(|input| input.key_pressed(eframe::egui::Key::Escape));
    if let Err(error) = parsed {
        ui.label(RichText::new(error.to_string()).small().color(ui.visuals().error_fg_color));
    }
    match parsed {
        _ if is_abandoned => {}
        Ok(typed)
            if response.lost_focus()
                && (typed != signs || ui.input(|input| input.key_pressed(eframe::egui::Key::Enter))) =>
        {
            app.apply(Edit::signs(typed_for, move |_| typed));
        }
        // A mistake stays on show until it is mended, or another cell is chosen.
        _ if response.has_focus() || parsed.is_err() => app.forms.notation = Some((text, typed_for, maze)),
        _ => {}
    }
}
