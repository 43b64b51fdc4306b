//! Everything that the user can ask for. Menus, toolbar, keys, palette and help all come from here.

mod run;
mod state;
mod table;

use eframe::egui::{self, Button, Event, Key, KeyboardShortcut, Modifiers, Response, Ui};
use lucide_icons::Icon;

use super::App;
use super::modes::Mode;
use crate::editor::Tool;
use crate::files::settings::ThemeChoice;
use crate::maze::{Heading, Symmetry};
use crate::solve::Solver;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    Save,
    SaveAs,
    Import,
    Export,
    ExportFigure,
    Quit,

    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    CopyJudgeText,
    CopyAnswer,
    CopyPicture,
    Palette,
    Escape,

    AddMaze,
    Generate,
    Duplicate,
    Rename,
    DeleteMaze,
    MoveUp,
    MoveDown,
    PreviousMaze,
    NextMaze,
    Resize,
    Transform(Symmetry),
    BlockWalls,

    Use(Tool),
    WiderBrush,
    NarrowerBrush,
    Cursor(Heading),
    Extend(Heading),
    Towards(Heading),
    Apply,
    AddGoal,

    Route(Solver),
    Check,
    Coverage,
    Walk,
    Go(Heading),
    TakeBack,
    Restart,
    Hint,
    Blinkers,
    Playback,
    Compare,
    Play,
    Forward,
    Back,
    NextLayer,
    PreviousLayer,
    ToStart,
    ToEnd,
    Faster,
    Slower,
    NextAlgorithm,
    NextRival,
    ThrownAway,

    Present,
    Reveal,
    Blank,
    Tweak,
    ZoomIn,
    ZoomOut,
    Fit,
    Theme(ThemeChoice),
    Help,
}

/// The states of the window in which a command or key works, as a set.
pub type Scope = u8;

pub const EDIT: Scope = 1;
pub const WALK: Scope = 2;
pub const PLAY: Scope = 4;
pub const SHOW: Scope = 8;
pub const SHOW_WALK: Scope = 16;
pub const SHOW_PLAY: Scope = 32;
pub const SHOW_EDIT: Scope = 64;

pub struct Spec {
    pub label: String,
    pub icon: Option<Icon>,
    pub scope: Scope,
    /// The first is the one that is shown.
    pub keys: Vec<(KeyboardShortcut, Scope)>,
}

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        table::groups().into_iter().flat_map(|(_, commands)| commands).flatten()
    }

    pub fn shortcut(self, ctx: &egui::Context) -> Option<String> {
        self.spec().keys.first().map(|(shortcut, _)| spelled(shortcut, ctx))
    }

    fn tooltip(self, ctx: &egui::Context) -> String {
        let (label, keys) =
            (self.spec().label, self.shortcut(ctx).map(|keys| format!(" ({keys})")).unwrap_or_default());
        match self {
            Self::Use(tool) => format!("{label}{keys}\n{}", tool.hint()),
            _ => label + &keys,
        }
    }
}

pub use table::groups;

pub fn spelled(shortcut: &KeyboardShortcut, ctx: &egui::Context) -> String {
    let name = shortcut.logical_key.name();
    let key = match shortcut.logical_key {
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::Escape => "Esc",
        Key::PageUp => "Page Up",
        Key::PageDown => "Page Down",
        key => key.symbol_or_name(),
    };
    let names = egui::ModifierNames::NAMES.format(&shortcut.modifiers, ctx.os().is_mac());
    format!("{names}{}{}", if names.is_empty() { "" } else { "+" }, if key.is_empty() { name } else { key })
}

/// Some layouts need Shift for a digit or a mark, so there it is ignored.
fn matches(shortcut: &KeyboardShortcut, key: Key, held: Modifiers) -> bool {
    let is_mark = key.symbol_or_name().chars().count() == 1
        && !key.symbol_or_name().starts_with(|c: char| c.is_alphabetic() || !c.is_ascii());
    shortcut.logical_key == key
        && if is_mark {
            held.matches_logically(shortcut.modifiers) && !held.alt
        } else {
            held.matches_exact(shortcut.modifiers)
        }
}

impl App {
    pub(super) fn scope(&self) -> Scope {
        match (&self.presenting, &self.mode) {
            (None, Mode::Edit) => EDIT,
            (None, Mode::Walk(_)) => WALK,
            (None, Mode::Playback) => PLAY,
            (Some(presenting), Mode::Edit) if presenting.is_tweaking => SHOW_EDIT,
            (Some(_), Mode::Edit) => SHOW,
            (Some(_), Mode::Walk(_)) => SHOW_WALK,
            (Some(_), Mode::Playback) => SHOW_PLAY,
        }
    }

    pub(super) fn take_keys(&mut self) {
        let ctx = self.ctx.clone();
        if ctx.any_popup_open() {
            return;
        }
        // A control that was reached with Tab keeps the plain keys, and a text field its own shortcuts.
        let (is_typing, has_focus) = (ctx.text_edit_focused(), ctx.memory(|memory| memory.focused().is_some()));
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                _ if self.is_held() => break,
                Event::Copy if !is_typing => self.run(Command::Copy),
                Event::Cut if !is_typing => self.run(Command::Cut),
                Event::Paste(text) if !is_typing && self.is_enabled(Command::Paste) => self.paste(text),
                Event::Key { key, pressed: true, modifiers, .. } => {
                    let is_for_control = match key {
                        Key::F1 | Key::F5 => false,
                        Key::S | Key::O | Key::N | Key::Q | Key::K | Key::E | Key::I | Key::G if modifiers.command => {
                            false
                        }
                        Key::Space | Key::Enter | Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight => {
                            has_focus
                        }
                        _ => is_typing,
                    };
                    let scope = self.scope();
                    let is_bound = |command: &Command| {
                        command
                            .spec()
                            .keys
                            .iter()
                            .any(|(shortcut, when)| when & scope != 0 && matches(shortcut, key, modifiers))
                    };
                    if let Some(command) = Command::all().find(is_bound).filter(|_| !is_for_control) {
                        ctx.input_mut(|input| input.consume_key(modifiers, key));
                        self.run(command);
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn menu_item(&mut self, ui: &mut Ui, command: Command) {
        let mark = if self.is_checked(command) { char::from(Icon::Check).to_string() } else { String::new() };
        let (label, keys) = (self.label(command), command.shortcut(ui.ctx()).unwrap_or_default());
        let button = Button::new(format!("{label}  {mark}").trim_end()).shortcut_text(keys);
        if ui.add_enabled(self.is_enabled(command), button).accessible_name(label).clicked() {
            ui.close();
            self.run(command);
        }
    }

    /// A button with the command's icon, and its label if `worded`.
    pub(super) fn button(&mut self, ui: &mut Ui, command: Command, worded: bool) -> Response {
        let Spec { label, icon, .. } = command.spec();
        let icon = if command == Command::Play && self.playback.is_playing { Some(Icon::Pause) } else { icon };
        let text = match icon.map(char::from) {
            Some(icon) if worded => format!("{icon}  {label}"),
            Some(icon) => icon.to_string(),
            None => label.clone(),
        };
        let button = Button::new(text).selected(self.is_checked(command)).min_size(egui::vec2(28.0, 28.0));
        let tooltip = command.tooltip(ui.ctx());
        let response = ui
            .add_enabled(self.is_enabled(command), button)
            .accessible_name(label)
            .on_hover_text(&tooltip)
            .on_disabled_hover_text(tooltip);
        if response.clicked() {
            self.run(command);
        }
        response
    }
}
