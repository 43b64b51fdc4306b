//! From keys, the clipboard and dropped files to requests.

use std::path::PathBuf;

use eframe::egui::{self, Context, Event, Key, KeyboardShortcut, Modifiers};
use tr::tr;

use super::{AT_WORK, Command, Commands, DRAW, REVIEW, Scope};
use crate::app::notice::Notice;
use crate::app::request::Request;
use crate::base::shared::Shared;
use crate::editor::session::Session;
use crate::editor::session::intent::{Clip, Intent, Open, PageKey, Switch};

/// Laying out a text takes about 2 kB a letter, so a text field takes no more than this many bytes.
pub const LONGEST_TEXT: usize = 20_000;

pub enum Input {
    Egui(Event),
    Dropped(Vec<PathBuf>),
}

/// This frame's input, without what belongs to an open menu, a dialog or the focused control.
pub fn take_events(ctx: &Context, has_dialog: bool, notice: &mut Notice) -> Vec<Input> {
    let mut events = if has_dialog { Vec::new() } else { take_keys(ctx, notice) };
    let dropped: Vec<PathBuf> =
        ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    if !dropped.is_empty() {
        events.push(Input::Dropped(dropped));
    }
    events
}

fn take_keys(ctx: &Context, notice: &mut Notice) -> Vec<Input> {
    let is_typing = ctx.text_edit_focused();
    if is_typing && take_long_paste(ctx).is_some() {
        notice.say(tr!("That is too long for a text field. To paste a maze, click the canvas first"), ctx);
    }
    if egui::Popup::is_any_open(ctx) {
        return Vec::new();
    }
    let has_focus = ctx.memory(|memory| memory.focused().is_some());
    let is_ours = |event: &&Event| match event {
        Event::Key { key, pressed, modifiers, .. } => {
            *pressed && !is_for_control(*key, *modifiers, has_focus, is_typing)
        }
        Event::Copy | Event::Cut | Event::Paste(_) | Event::PasteImage(_) => !is_typing,
        _ => false,
    };
    ctx.input(|input| input.events.iter().filter(is_ours).cloned().map(Input::Egui).collect())
}

/// Takes a very long paste out of the input, since a text field would need gigabytes to lay it out.
pub fn take_long_paste(ctx: &Context) -> Option<String> {
    let is_long = |event: &Event| matches!(event, Event::Paste(text) if text.len() > LONGEST_TEXT);
    ctx.input_mut(|input| {
        let index = input.events.iter().position(is_long)?;
        let Event::Paste(text) = input.events.remove(index) else { return None };
        Some(text)
    })
}

/// Whether this frame has a key, such as Ctrl+S, that runs a command although a text field has the focus.
pub fn is_shortcut_pressed_while_typing(ctx: &Context) -> bool {
    let is_shortcut = |event: &Event| match *event {
        Event::Key { key, pressed: true, modifiers, .. } => !is_for_control(key, modifiers, true, true),
        _ => false,
    };
    ctx.input(|input| input.events.iter().any(is_shortcut))
}

/// Whether this frame has a shortcut, a paste or a dropped file.
pub fn asks_for_something(ctx: &Context) -> bool {
    let is_paste = |event: &Event| matches!(event, Event::Paste(_) | Event::PasteImage(_));
    let brings_a_maze = ctx.input(|input| !input.raw.dropped_files.is_empty() || input.events.iter().any(is_paste));
    brings_a_maze || is_shortcut_pressed_while_typing(ctx)
}

/// A control that was reached with Tab keeps the keys that work it, and a text field nearly all.
fn is_for_control(key: Key, held: Modifiers, has_focus: bool, is_typing: bool) -> bool {
    use Key::*;
    match key {
        F1 | F2 | F5 | F6 | F7 | F8 => false,
        Num1 | Num2 | Num3 | Num4 if held.command => false,
        // Shortcuts such as Ctrl+S work even while one types. Ctrl+A, Ctrl+Z and the like stay with the text field.
        S | O | N | Q | K | E | I | G | P | L | T | F if held.command => false,
        Enter if held.command => false,
        Space | Enter | ArrowUp | ArrowDown | ArrowLeft | ArrowRight => has_focus,
        _ => is_typing,
    }
}

/// Some layouts need Shift for a digit or a mark, so there it is ignored.
fn matches(shortcut: &KeyboardShortcut, key: Key, held: Modifiers) -> bool {
    let is_mark = matches!(key.symbol_or_name().as_bytes(), [only] if !only.is_ascii_alphabetic());
    if shortcut.logical_key != key {
        false
    } else if is_mark {
        held.matches_logically(shortcut.modifiers) && !held.alt
    } else {
        held.matches_exact(shortcut.modifiers)
    }
}

impl Commands {
    pub fn request_for(&self, input: &Input, session: &Session, scope: Scope) -> Option<Request> {
        let may_paste = scope & AT_WORK != 0;
        let command = match input {
            Input::Dropped(paths) => return Some(Open::Dropped(paths.clone()).into()),
            Input::Egui(Event::Paste(text)) if may_paste => return Some(Open::Paste(text.clone()).into()),
            Input::Egui(Event::PasteImage(image)) if may_paste => {
                let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
                return Some(Open::PastePicture { size: image.resolution(), rgba: Shared::new(rgba) }.into());
            }
            Input::Egui(Event::Copy) => self.of(&Clip::Copy.into()),
            Input::Egui(Event::Cut) if scope == DRAW => self.of(&Clip::Cut.into()),
            Input::Egui(Event::Key { key, modifiers, repeat, .. }) => {
                let command = self.bound_to(*key, *modifiers, scope)?;
                // A clicker's button that is held a little too long must not run through the talk.
                let is_page = [PageKey::Down, PageKey::Up].into_iter().any(|page| command.request == page.into());
                if *repeat && is_page && session.activity().talk().is_some() {
                    return None;
                }
                command
            }
            Input::Egui(_) => return None,
        };
        if command.request == Switch::Escape.into()
            && session.task().is_some_and(|task| task.is_stopped_by_escape(scope == REVIEW))
        {
            return Some(Intent::Cancel.into());
        }
        command.is_enabled(session, scope).then(|| command.request.clone())
    }

    fn bound_to(&self, key: Key, held: Modifiers, scope: Scope) -> Option<&Command> {
        self.all().find(|command| command.keys.iter().any(|(keys, when)| when & scope != 0 && matches(keys, key, held)))
    }
}

pub fn spelled(shortcut: &KeyboardShortcut, ctx: &Context) -> String {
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
