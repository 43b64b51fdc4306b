//! Sharing the document as one web page.

use eframe::egui::{DragValue, TextEdit, Ui};
use tr::tr;

use super::export::Which;
use super::export_pages::Tab;
use super::{Flow, buttons};
use crate::app::context::ViewContext;
use crate::app::look::widgets;
use crate::editor::session::Session;
use crate::editor::session::intent::Export;
use crate::solve::{CompassOrder, TurnOrder};
use crate::teach::exercise::{Exercise, MoveOrder};
use crate::teach::page::{Contents, Mode, Page};
use crate::teach::publication::Publication;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Talk,
    Puzzles,
    Practice,
    Homework,
}

pub struct ShareWebPage {
    kind: Kind,
    title: String,
    /// Whether it has just opened, so that the title should take the keys.
    is_new: bool,
    which: Which,
    exercise: Exercise,
    compass: Option<CompassOrder>,
    each: usize,
}

impl Default for ShareWebPage {
    fn default() -> Self {
        Self {
            kind: Kind::Talk,
            title: String::new(),
            is_new: false,
            which: Which::All,
            exercise: Exercise::Route,
            compass: None,
            each: 3,
        }
    }
}

impl ShareWebPage {
    fn page(&self, session: &Session) -> Page {
        let mazes = |mode| Contents::Mazes(self.which.mazes(session), mode);
        let order = MoveOrder::new(TurnOrder::default(), self.compass);
        let contents = match self.kind {
            Kind::Talk => Contents::Talk(session.document().talk()),
            Kind::Puzzles => mazes(Mode::Puzzles),
            Kind::Practice => mazes(Mode::Practice { exercise: self.exercise, order }),
            Kind::Homework => mazes(Mode::Homework {
                exercise: self.exercise,
                order,
                each: self.each.min(self.which.mazes(session).len()),
            }),
        };
        Page { title: self.title.clone(), contents, goal_letter: session.goal_letter() }
    }
}

impl Tab for ShareWebPage {
    fn opened(&mut self, session: &Session) {
        self.is_new = true;
        self.title = session.file().stem();
        self.which = Which::for_students(session);
        if self.kind == Kind::Talk && session.document().slides().is_empty() {
            self.kind = Kind::Puzzles;
        }
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let session = cx.session;
        ui.label(tr!(
            "One file that works on any phone or computer, with no network. Mail it, or put it on your course site."
        ));
        ui.horizontal(|ui| {
            let label = ui.label(tr!("Title"));
            let field = ui.add(TextEdit::singleline(&mut self.title).margin(4).char_limit(200)).labelled_by(label.id);
            if self.is_new && !ui.is_sizing_pass() {
                self.is_new = false;
                widgets::begin_editing(ui, &field, &self.title);
            }
        });
        if !session.document().slides().is_empty() {
            ui.radio_value(
                &mut self.kind,
                Kind::Talk,
                tr!("The talk: your slides and their animations, without your notes"),
            );
        }
        ui.radio_value(&mut self.kind, Kind::Puzzles, tr!("Puzzles: each maze to walk, with hints"));
        ui.radio_value(&mut self.kind, Kind::Practice, tr!("An exercise: a wrong choice is explained at once"));
        ui.radio_value(&mut self.kind, Kind::Homework, tr!("Homework: no feedback, and a code to hand in"));
        ui.add_enabled_ui(self.kind != Kind::Talk, |ui| self.which.choose(session, ui));
        ui.add_enabled_ui(matches!(self.kind, Kind::Practice | Kind::Homework), |ui| {
            let exercises: Vec<Exercise> =
                Exercise::ALL.into_iter().filter(|exercise| !exercise.tasks().is_empty()).collect();
            ui.horizontal(|ui| {
                widgets::choice(ui, &tr!("Exercise"), 300.0, &mut self.exercise, &exercises, Exercise::label);
                if self.exercise.fixes_order() {
                    widgets::order_of_neighbours(ui, 240.0, &mut self.compass);
                }
            });
        });
        let count = self.which.mazes(session).len();
        ui.add_enabled_ui(self.kind == Kind::Homework, |ui| {
            ui.horizontal(|ui| {
                let label = ui.label(tr!("Mazes for each student"));
                // The wish is kept while fewer mazes are chosen, so that it is back when there are more.
                let mut each = self.each.min(count);
                if ui.add(DragValue::new(&mut each).range(1..=count).speed(0.1)).labelled_by(label.id).changed() {
                    self.each = each;
                }
            });
        });
        if self.kind == Kind::Homework {
            ui.label(tr!(
                "This is practice, not a secure examination. To mark it, drop the collected answers on this window. \
                 Do not edit the mazes until then."
            ));
        }
        let export = || Export::publish(Publication::WebPage(self.page(session)));
        buttons(cx, ui, tr!("Save the page…"), Some(export))
    }
}
