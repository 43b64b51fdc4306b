//! The window: pixels, focus and native dialogs. Views read the session and send requests, and only
//! this file hands those to it.

mod commands;
mod context;
mod desktop;
mod dialogs;
mod look;
mod notice;
mod panels;
mod previews;
#[cfg(feature = "unstable-internals")]
pub mod rehearsal;
mod request;
#[cfg(test)]
mod tests;
mod views;

use std::path::PathBuf;

pub use desktop::run;
use eframe::egui::{self, ColorImage, Context, Event, Ui, ViewportCommand};

use crate::base::shared::Shared;
use crate::editor::jobs::Workers;
use crate::editor::session::intent::{
    Arrange, Clip, Draw, Effect, Open, OpenMode, Prefer, Present, Save, Show, StepThrough,
};
use crate::editor::session::{Places, Session};
use crate::editor::settings::Settings;
use crate::editor::tools;
use crate::render::draw::Theme;
use commands::{Commands, Input, SlideNumber};
use context::ViewContext;
use desktop::{Frame, Picker, SpeakersPlace, TypingQueue};
use dialogs::Dialogs;
use notice::Notice;
use previews::Previews;
use request::{DialogKind, Request};
use views::Views;

pub struct App {
    ctx: Context,
    session: Session,
    commands: Commands,
    views: Views,
    dialogs: Dialogs,
    previews: Previews,
    picker: Picker,
    frame: Frame,
    notice: Notice,
    slide_number: SlideNumber,
    /// Input that waits: keys whose meaning depends on a switch that is still queued, and files dropped on a dialog.
    held: Vec<Input>,
    /// Whether a text field had the focus at the end of the last frame.
    was_typing: bool,
}

impl App {
    pub fn new(ctx: &Context, places: Places, settings: Settings, file: Option<PathBuf>) -> Self {
        look::style::install(ctx);
        ctx.add_plugin(TypingQueue::default());
        let waker = ctx.clone();
        let mut app = Self {
            ctx: ctx.clone(),
            session: Session::new(Workers::new(move || waker.request_repaint()), places, settings),
            commands: Commands::new(),
            views: Views::default(),
            dialogs: Dialogs::default(),
            previews: Previews::default(),
            picker: Picker::default(),
            frame: Frame::default(),
            notice: Notice::default(),
            slide_number: SlideNumber::default(),
            held: Vec::new(),
            was_typing: false,
        };
        if let Some(file) = file {
            app.dispatch(Open::File(file, OpenMode::Replace));
        }
        app
    }

    /// For a start with no file named: goes on with the last document, or greets a newcomer.
    fn resume_or_welcome(&mut self) {
        self.carry_out_effects();
        // The offer of a draft comes first.
        if self.dialogs.is_open() {
            return;
        }
        let last = self.session.settings().recent.first();
        match last.filter(|path| path.extension().is_some_and(|end| end == "ron") && path.is_file()) {
            Some(path) => self.dispatch(Open::File(path.clone(), OpenMode::Replace)),
            None => self.dispatch(DialogKind::Welcome),
        }
    }

    /// What goes on whether or not the window can be seen.
    fn poll(&mut self) {
        if let Some(delay) = self.session.poll() {
            self.ctx.request_repaint_after(delay);
        }
        self.carry_out_effects();
        if let Some(answer) = self.picker.poll(&mut self.dialogs, &self.ctx) {
            self.dispatch(answer);
        }
        if self.frame.holds_back_close(&self.ctx) && self.dialogs.dismiss_all() {
            self.dispatch(Save::Quit);
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.previews.begin_frame();
        // While one types, shortcuts wait until the views have run, so that Ctrl+S saves the letters of this frame too.
        let is_typing = self.ctx.text_edit_focused();
        // The welcome screen must not stand in the way of someone who knows what they want.
        if commands::asks_for_something(&self.ctx) {
            self.dialogs.close(DialogKind::Welcome);
        }
        let mut events = std::mem::take(&mut self.held);
        events.extend(commands::take_events(&self.ctx, self.dialogs.is_open(), &mut self.notice));
        // egui has already taken the focus from a field in which Esc was pressed, and that is all that Esc does there.
        if self.was_typing {
            events.retain(|event| !matches!(event, Input::Egui(Event::Key { key: egui::Key::Escape, .. })));
        }
        if !is_typing {
            self.handle_events(std::mem::take(&mut events));
        }
        if self.session.activity().clock().is_some_and(|clock| clock.is_playing) {
            // A long pause between two frames must not make the run jump.
            self.dispatch(StepThrough::Tick(self.ctx.input(|input| input.stable_dt).min(0.25)));
        }

        self.view(|views, _, cx| views.show(cx, ui));
        // The stage is painted last, so that a stroke and its route show in the frame that made them.
        self.session.await_quick_results();
        self.view(|views, _, cx| views.paint(cx, ui));
        let speakers_keys = self.view(|views, _, cx| views.show_speaker(cx, ui.ctx()));
        self.view(|_, dialogs, cx| dialogs.show(cx, ui.ctx()));

        self.handle_events(events);
        self.handle_events(speakers_keys);
        self.was_typing = self.ctx.text_edit_focused();
        let slides_place = self.views.speaker.place_in_talk.and_then(SpeakersPlace::slide);
        if let Some(resized) = self.frame.follow(&self.ctx, &self.session, slides_place) {
            self.dispatch(resized);
        }
    }

    /// Lets views look at the session, and then dispatches what they have asked for.
    fn view<T>(&mut self, show: impl FnOnce(&mut Views, &mut Dialogs, &mut ViewContext) -> T) -> T {
        let scope = commands::scope(&self.session, self.views.key_focus);
        let mut cx = ViewContext::new(&self.session, &self.commands, &self.previews, scope, self.theme());
        cx.notice = self.notice.fresh(&self.ctx);
        cx.is_behind_dialog = self.dialogs.is_open();
        let shown = show(&mut self.views, &mut self.dialogs, &mut cx);
        let (requests, wanted) = cx.into_requests();
        for preview in wanted {
            self.previews.start(preview, self.session.workers());
        }
        for request in requests {
            self.dispatch(request);
        }
        shown
    }

    fn theme(&self) -> Theme {
        let theme = if self.ctx.theme() == egui::Theme::Dark { Theme::DARK } else { Theme::LIGHT };
        if self.session.activity().talk().is_some() { theme.projected() } else { theme }
    }

    /// One at a time, since each key may change what the next one means.
    fn handle_events(&mut self, events: Vec<Input>) {
        for event in events {
            let must_wait = match event {
                Input::Dropped(_) => self.dialogs.is_open(),
                Input::Egui(Event::Key { key: egui::Key::Escape, .. }) => false,
                Input::Egui(_) => self.session.is_about_to_switch(),
            };
            if must_wait {
                self.held.push(event);
                continue;
            }
            let scope = commands::scope(&self.session, self.views.key_focus);
            let jump = self.slide_number.take(&event, &self.session, scope);
            let Some(request) = jump.or_else(|| self.commands.request_for(&event, &self.session, scope)) else {
                continue;
            };
            // An earlier key of this frame may have opened a dialog, which then gets the later ones.
            if self.dialogs.is_open() {
                continue;
            }
            if let Input::Egui(Event::Key { key, modifiers, .. }) = event {
                self.ctx.input_mut(|input| input.consume_key(modifiers, key));
            }
            self.notice.clear();
            // Any key brings a blank screen back, and does nothing else.
            let is_blank = self.session.activity().talk().is_some_and(|talk| talk.is_blank);
            self.dispatch(if is_blank { Present::Blank.into() } else { request });
        }
    }

    fn dispatch(&mut self, request: impl Into<Request>) {
        match request.into() {
            Request::Session(intent) => {
                self.views.follow_focus(&intent);
                self.session.apply(intent);
            }
            Request::Dialog(kind) => self.dialogs.open(kind, &self.session, &self.ctx),
            Request::View(request) => self.views.apply(request),
            Request::Fit => {
                self.views.fit();
                self.session.apply(Show::Zoom(None));
            }
            Request::NextProblem => {
                if let Some(id) = self.session.faulty_mazes().next(self.session.document()) {
                    self.dispatch(Arrange::Select(id));
                }
            }
            Request::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Request::CopyPicture => self.session.apply(Clip::Picture(Shared::new(self.session.figure(Theme::LIGHT)))),
            Request::WallTool => self.dispatch(Draw::Take(self.session.editor().brush.wall.brush())),
            Request::TypeSigns => {
                self.dispatch(Draw::Take(tools::SIGNS));
                if self.session.settings().hides_side_panel {
                    self.dispatch(Prefer::ToggleSidePanel);
                }
                self.views.type_signs();
            }
            Request::NextPuzzle => {
                if let Some(id) = self.session.next_puzzle() {
                    self.session.apply(Arrange::Select(id));
                }
            }
        }
        self.carry_out_effects();
        self.ctx.request_repaint();
    }

    fn carry_out_effects(&mut self) {
        for effect in self.session.take_effects() {
            match effect {
                Effect::Notify(line) => self.notice.say(line, &self.ctx),
                Effect::Ask(question) => self.dialogs.push(dialogs::Ask(question), &self.ctx),
                Effect::Pick(pick) => self.picker.ask(pick, &self.session, &mut self.dialogs, &self.ctx),
                Effect::Preview(source, mode) => {
                    self.dialogs.push(dialogs::ImportPreview::new(source, mode), &self.ctx)
                }
                Effect::Repair(text, mode) => self.dialogs.push(dialogs::Repair::new(text, mode), &self.ctx),
                Effect::Marks(marking) => self.dialogs.push(dialogs::Marks::new(marking), &self.ctx),
                Effect::CopyText(text) => self.ctx.copy_text(text),
                Effect::CopyPicture { size, rgba } => {
                    self.ctx.copy_image(ColorImage::from_rgba_unmultiplied(size, &rgba))
                }
                Effect::Replaced => {
                    self.views.forget_document();
                    self.dialogs.close(DialogKind::Welcome);
                }
                Effect::SlideKept if self.session.activity().talk().is_some() => {}
                Effect::SlideKept => self.views.edit_caption(),
                Effect::Close => self.frame.close(&self.ctx),
            }
            self.ctx.request_repaint();
        }
    }
}

impl eframe::App for App {
    /// Runs before each frame, and in place of it while the window is minimised.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.poll();
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        if self.views.speaker.is_open && self.session.activity().talk().is_some() {
            self.views.speaker.place_in_talk.get_or_insert_with(|| SpeakersPlace::during_talk(frame, &self.ctx));
        }
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.session.shut_down();
    }
}
