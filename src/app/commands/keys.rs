//! From keys to commands.

use eframe::egui::{self, Event, Key, KeyboardShortcut, Modifiers};

use super::{Command, EDIT, PLAY, SHOW, SHOW_EDIT, SHOW_PLAY, SHOW_WALK, Scope, WALK};
use crate::app::App;
use crate::app::modes::Mode;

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

/// A control that was reached with Tab keeps the keys that work it, and a text field nearly all.
fn is_for_control(key: Key, held: Modifiers, has_focus: bool, is_typing: bool) -> bool {
    use Key::*;
    match key {
        F1 | F2 | F5 => false,
        S | O | N | Q | K | E | I | G if held.command => false,
        Space | Enter | ArrowUp | ArrowDown | ArrowLeft | ArrowRight => has_focus,
        _ => is_typing,
    }
}

impl Command {
    fn is_bound(self, key: Key, held: Modifiers, scope: Scope) -> bool {
        self.spec().keys.iter().any(|(shortcut, when)| when & scope != 0 && matches(shortcut, key, held))
    }
}

impl App {
    pub(in crate::app) fn scope(&self) -> Scope {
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

    pub(in crate::app) fn take_keys(&mut self) {
        let ctx = self.ctx.clone();
        if egui::Popup::is_any_open(&ctx) {
            return;
        }
        let (is_typing, has_focus) = (ctx.text_edit_focused(), ctx.memory(|memory| memory.focused().is_some()));
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                _ if self.is_held() => break,
                Event::Copy if !is_typing => self.run(Command::Copy),
                Event::Cut if !is_typing => self.run(Command::Cut),
                Event::Paste(text) if !is_typing && self.is_enabled(Command::Paste) => self.paste(text),
                Event::Key { key, pressed: true, modifiers, .. } => {
                    let bound = Command::all().find(|command| command.is_bound(key, modifiers, self.scope()));
                    if let Some(command) = bound.filter(|_| !is_for_control(key, modifiers, has_focus, is_typing)) {
                        ctx.input_mut(|input| input.consume_key(modifiers, key));
                        self.run(command);
                    }
                }
                _ => {}
            }
        }
    }
}
