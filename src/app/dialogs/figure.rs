//! Exporting a figure, with a preview.

use eframe::egui::{Checkbox, DragValue, TextEdit, Ui};
use tr::tr;

use super::{Dialog, Flow, beside_preview, buttons};
use crate::app::context::ViewContext;
use crate::app::look::picture::LivePicture;
use crate::app::look::widgets;
use crate::draw::{Scene, Theme};
use crate::figure::{Figure, Medium, Parts};
use crate::session::intent::Export;
use crate::session::{Product, Session};
use crate::shared::Shared;
use crate::solve::Puzzle;
use crate::words::one_line;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum Subject {
    #[default]
    AsShown,
    Puzzle,
    Animation,
}

/// All that the picture follows from, beside what is on show.
#[derive(Clone, PartialEq, Default)]
struct Choices {
    subject: Subject,
    title: String,
    parts: Parts,
    is_dark: bool,
}

pub struct ExportFigure {
    choices: Choices,
    medium: Medium,
    /// The first and the last step of an animation.
    steps: [usize; 2],
    preview: LivePicture<Choices>,
}

impl Default for ExportFigure {
    fn default() -> Self {
        Self {
            choices: Choices::default(),
            medium: Medium::Svg,
            steps: [0, usize::MAX],
            preview: LivePicture::default(),
        }
    }
}

impl Choices {
    fn figure(&self, session: &Session) -> Figure {
        let theme = if self.is_dark { Theme::DARK } else { Theme::LIGHT };
        let mut figure = session.figure(theme);
        let is_bare = match self.subject {
            Subject::AsShown => false,
            Subject::Puzzle => true,
            Subject::Animation => session.activity().playback().is_none(),
        };
        if is_bare {
            let goal_letter = figure.scene.goal_letter;
            figure = Figure::new(Scene { goal_letter, ..Scene::new(session.maze().clone(), theme) });
        }
        Figure { title: self.title.clone(), parts: self.parts, ..figure }
    }
}

impl ExportFigure {
    fn controls(&mut self, session: &Session, ui: &mut Ui) {
        let Choices { subject, title, parts, is_dark } = &mut self.choices;
        ui.radio_value(subject, Subject::AsShown, tr!("What is on show"));
        ui.radio_value(subject, Subject::Puzzle, tr!("The puzzle alone"));
        if Puzzle::new(session.maze()).is_ok() {
            ui.radio_value(subject, Subject::Animation, tr!("An animation of the search"));
        }
        match (*subject, session.last_step()) {
            (Subject::Animation, Some(last)) => drop(ui.horizontal(|ui| step_range(ui, &mut self.steps, last))),
            (Subject::Animation, None) => drop(widgets::aside(ui, session.shown().algorithm.label())),
            _ => drop(widgets::segments(ui, &mut self.medium, &[Medium::Svg, Medium::Png, Medium::Pdf], |medium| {
                medium.extension().to_uppercase()
            })),
        }

        ui.horizontal(|ui| {
            ui.checkbox(&mut parts.title, tr!("Title"));
            ui.add_enabled(parts.title, TextEdit::singleline(title).margin(4).char_limit(200))
                .accessible_name(tr!("The title's text"));
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.checkbox(&mut parts.note, tr!("The maze's note"));
        ui.checkbox(&mut parts.key, tr!("A key"));
        let has_run =
            *subject == Subject::Animation || (*subject == Subject::AsShown && session.activity().playback().is_some());
        if has_run {
            ui.checkbox(&mut parts.queue, tr!("Queue"));
            ui.checkbox(&mut parts.code, tr!("Code"));
            ui.checkbox(&mut parts.tree, tr!("Search tree"));
            ui.checkbox(&mut parts.graph, tr!("Graph of states"));
        }
        let mut is_transparent = !parts.ground;
        ui.add_enabled(*subject != Subject::Animation, Checkbox::new(&mut is_transparent, tr!("A transparent ground")));
        parts.ground = !is_transparent;
        ui.checkbox(is_dark, tr!("Dark, for dark slides"));
    }
}

fn step_range(ui: &mut Ui, [from, to]: &mut [usize; 2], last: usize) {
    let label = ui.label(tr!("From step"));
    ui.add(DragValue::new(from).range(0..=last.min(*to))).labelled_by(label.id);
    let label = ui.label(tr!("to step"));
    ui.add(DragValue::new(to).range(*from..=last)).labelled_by(label.id);
}

impl Dialog for ExportFigure {
    fn title(&self) -> String {
        tr!("Export a figure")
    }

    fn width(&self) -> f32 {
        780.0
    }

    fn opened(&mut self, session: &Session) {
        self.choices.title =
            one_line(session.slide_on_show().map_or(session.maze().name(), |slide| &slide.caption), 200);
        self.steps = [0, usize::MAX];
        let shown = session.shown().parts;
        let has_run = session.activity().playback().is_some();
        self.choices.parts.tree = has_run && shown.tree;
        self.choices.parts.graph = has_run && shown.graph;
        if Puzzle::new(session.maze()).is_err() && self.choices.subject == Subject::Animation {
            self.choices.subject = Subject::AsShown;
        }
    }

    fn closed(&mut self) {
        self.preview = LivePicture::default();
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let session = cx.session;
        let shown = self.choices.clone();
        let figure = shown.figure(session);
        let mut preview = std::mem::take(&mut self.preview);
        preview.request(&shown, session.workers(), move |_, _| figure.picture());
        beside_preview(ui, |ui| self.controls(session, ui), |ui| preview.show(ui, &shown));
        self.preview = preview;

        let product = || {
            let figure = self.choices.figure(session);
            Export::Choose(Shared::new(match self.choices.subject {
                Subject::Animation => {
                    Product::Animation(figure, session.shown().algorithm, self.steps[0]..=self.steps[1])
                }
                _ => Product::Figure(figure, self.medium),
            }))
        };
        buttons(cx, ui, tr!("Export…"), Some(product))
    }
}
