//! Everything that the user can ask for, a row each. Menus, buttons, keys, the palette and the help
//! sheet all come from the rows.

mod activities;
mod keys;
mod menus;
mod slide_number;

use eframe::egui::{self, Key, KeyboardShortcut, Modifiers};
pub use keys::{
    Input, LONGEST_TEXT, asks_for_something, is_shortcut_pressed_while_typing, spelled, take_events, take_long_paste,
};
use lucide_icons::Icon;
pub use menus::ZOOM_STEP;
pub use slide_number::SlideNumber;
use tr::tr;

use super::request::Request;
use crate::editor::Document;
use crate::editor::session::Session;
use crate::editor::session::activity::Activity;
use crate::editor::session::intent::{Design, Draw, Intent};

/// The states of the window in which a command or key works, as a set with one bit for each.
pub type Scope = u16;

pub const DRAW: Scope = 1;
/// Drawing, but the list of mazes was clicked last.
pub const LIST: Scope = 1 << 1;
/// Solving a maze by hand, which the window calls Play.
pub const WALK: Scope = 1 << 2;
/// Stepping through a search.
pub const PLAYBACK: Scope = 1 << 3;
pub const REVIEW: Scope = 1 << 4;
/// A talk that shows a still maze.
pub const TALK: Scope = 1 << 5;
pub const TALK_WALK: Scope = 1 << 6;
pub const TALK_PLAYBACK: Scope = 1 << 7;
pub const TALK_EDIT: Scope = 1 << 8;

/// The strip of slides was clicked last. In playback this comes on top of [`PLAYBACK`].
pub const STRIP: Scope = 1 << 9;
/// A run in a talk that has slides. Clickers send the arrow keys, so here those turn the slides.
pub const SLIDE_PLAYBACK: Scope = 1 << 10;

const EDIT: Scope = DRAW | LIST | STRIP;
/// Neither a talk nor Play. A command works in Play only if it names [`WALK`], so none spoils a game by oversight.
const AT_WORK: Scope = EDIT | PLAYBACK | REVIEW;
const ANY_TALK: Scope = TALK | TALK_WALK | TALK_PLAYBACK | SLIDE_PLAYBACK | TALK_EDIT;
const ALWAYS: Scope = AT_WORK | WALK | ANY_TALK;
const NO_PLAY: Scope = ALWAYS & !WALK;

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const ALT: Modifiers = Modifiers::ALT;
/// Ctrl, or Cmd on macOS.
const CMD: Modifiers = Modifiers::COMMAND;
const CMD_SHIFT: Modifiers = CMD.plus(SHIFT);

/// The part of the window that Delete and the arrows are meant for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum KeyFocus {
    #[default]
    Canvas,
    List,
    Strip,
}

pub fn scope(session: &Session, focus: KeyFocus) -> Scope {
    match session.activity() {
        Activity::Drawing => match focus {
            KeyFocus::Canvas => DRAW,
            KeyFocus::List => LIST,
            KeyFocus::Strip => STRIP,
        },
        Activity::Playback(_) if focus == KeyFocus::Strip => PLAYBACK | STRIP,
        Activity::Walking(_) => WALK,
        Activity::Playback(_) => PLAYBACK,
        Activity::Reviewing(_) => REVIEW,
        Activity::Presenting(talk) => match session.activity().on_stage() {
            _ if talk.is_editing => TALK_EDIT,
            Activity::Walking(_) => TALK_WALK,
            Activity::Playback(_) if session.view().slide.is_some() => SLIDE_PLAYBACK,
            Activity::Playback(_) => TALK_PLAYBACK,
            _ => TALK,
        },
    }
}

type Condition = Box<dyn Fn(&Session) -> bool>;

pub struct Command {
    pub label: String,
    pub request: Request,
    pub icon: Option<Icon>,
    /// The first is the one that is shown.
    pub keys: Vec<(KeyboardShortcut, Scope)>,
    scope: Scope,
    /// For a button, where the label is too long.
    short_label: Option<String>,
    hint: Option<String>,
    is_possible: Condition,
    is_checked: Condition,
}

fn command(label: String, scope: Scope, request: impl Into<Request>) -> Command {
    Command {
        label,
        request: request.into(),
        icon: None,
        keys: Vec::new(),
        scope,
        short_label: None,
        hint: None,
        is_possible: Box::new(|_| true),
        is_checked: Box::new(|_| false),
    }
}

/// Making a row.
impl Command {
    fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    fn short(self, label: String) -> Self {
        Self { short_label: Some(label), ..self }
    }

    fn hint(self, hint: String) -> Self {
        Self { hint: Some(hint), ..self }
    }

    fn key(self, modifiers: Modifiers, key: Key) -> Self {
        let scope = self.scope;
        self.key_in(scope, modifiers, key)
    }

    /// The key with this letter or digit, if there is one.
    fn key_named(self, name: impl ToString) -> Self {
        match Key::from_name(&name.to_string()) {
            Some(key) => self.key(PLAIN, key),
            None => self,
        }
    }

    /// A key that works only in `scope`, and not wherever the command does.
    fn key_in(mut self, scope: Scope, modifiers: Modifiers, key: Key) -> Self {
        self.keys.push((KeyboardShortcut::new(modifiers, key), scope));
        self
    }

    fn when(self, is_possible: impl Fn(&Session) -> bool + 'static) -> Self {
        Self { is_possible: Box::new(is_possible), ..self }
    }

    fn checked(self, is_checked: impl Fn(&Session) -> bool + 'static) -> Self {
        Self { is_checked: Box::new(is_checked), ..self }
    }
}

/// Showing a row.
impl Command {
    pub fn is_enabled(&self, session: &Session, scope: Scope) -> bool {
        // An intent that is still queued may enable this command.
        self.scope & scope != 0 && (session.is_behind() || (self.is_possible)(session))
    }

    pub fn is_checked(&self, session: &Session) -> bool {
        (self.is_checked)(session)
    }

    /// Undo and Redo name their step, and the lock says what a click does.
    pub fn label_in(&self, session: &Session) -> String {
        if self.request == Design::ToggleLock.into() && self.is_checked(session) {
            return tr!("Unlock the route");
        }
        let step = match self.request {
            // During a walk, Undo takes back a move and not a step of the history.
            _ if session.activity().walk().is_some() => None,
            Request::Session(Intent::Draw(Draw::Undo)) => session.history().and_then(Document::undo_label),
            Request::Session(Intent::Draw(Draw::Redo)) => session.history().and_then(Document::redo_label),
            _ => None,
        };
        match step {
            Some(step) => format!("{} {}", self.label, step.to_lowercase()),
            None => self.label.clone(),
        }
    }

    pub fn short_label(&self, session: &Session) -> String {
        self.short_label.clone().unwrap_or_else(|| self.label_in(session))
    }

    pub fn shortcut(&self, ctx: &egui::Context) -> Option<String> {
        self.keys.first().map(|(shortcut, _)| spelled(shortcut, ctx))
    }

    /// The first of its keys that works in `scope`.
    pub fn shortcut_in(&self, scope: Scope, ctx: &egui::Context) -> Option<String> {
        self.keys.iter().find(|(_, when)| when & scope != 0).map(|(shortcut, _)| spelled(shortcut, ctx))
    }

    pub fn tooltip(&self, ctx: &egui::Context) -> String {
        let keys = self.shortcut(ctx).map(|keys| format!(" ({keys})")).unwrap_or_default();
        let hint = self.hint.as_ref().map(|hint| format!("\n{hint}")).unwrap_or_default();
        format!("{}{keys}{hint}", self.label)
    }
}

/// A menu, or a heading of the help sheet.
pub struct Group {
    pub title: String,
    pub sections: Vec<Section>,
}

pub enum Section {
    /// Set off by a line.
    Rows(Vec<Command>),
    Submenu(String, Vec<Command>),
    RecentFiles,
    /// Four commands that differ only in their arrow key, and what they do together.
    Arrows(String, Vec<Command>),
}

impl Section {
    pub fn commands(&self) -> &[Command] {
        match self {
            Self::Rows(commands) | Self::Submenu(_, commands) | Self::Arrows(_, commands) => commands,
            Self::RecentFiles => &[],
        }
    }
}

pub struct Commands {
    pub menus: Vec<Group>,
    /// Those that have buttons or only keys.
    pub others: Vec<Group>,
}

impl Commands {
    pub fn new() -> Self {
        Self { menus: menus::groups(), others: activities::groups() }
    }

    pub fn sections(&self) -> impl Iterator<Item = &Section> {
        self.menus.iter().chain(&self.others).flat_map(|group| &group.sections)
    }

    pub fn all(&self) -> impl Iterator<Item = &Command> {
        self.sections().flat_map(Section::commands)
    }

    pub fn of(&self, request: &Request) -> &Command {
        self.all().find(|command| command.request == *request).expect("a button is made only for a command")
    }
}
