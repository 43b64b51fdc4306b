//! Everything that the user can ask for. Menus, toolbar, keys, palette and help all come from here.

mod controls;
mod keys;
mod run;
mod state;
mod table;

use eframe::egui::{self, Key, KeyboardShortcut};
use lucide_icons::Icon;
pub use table::groups;

use crate::draw::Overlay;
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
    Measure(Overlay),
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
}

pub fn spelled(shortcut: &KeyboardShortcut, ctx: &egui::Context) -> String {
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
    if names.is_empty() { key.into() } else { format!("{names}+{key}") }
}
