//! Exporting a figure, with a preview.

use eframe::egui::{Checkbox, DragValue, TextEdit, Ui};
use tr::tr;

use super::{Dialog, Flow, beside_preview, buttons};
use crate::app::context::ViewContext;
use crate::app::look::picture::LivePicture;
use crate::app::look::widgets;
use crate::draw::Theme;
use crate::figure::Medium;
use crate::session::intent::Export;
use crate::session::{ExportItem, Session};
use crate::shared::Shared;
use crate::show::{Figure, Findings, OnShow, Part, Parts, Run};
use crate::solve::Puzzle;
use crate::words::one_line;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Subject {
    AsShown,
    Puzzle,
    Animation,
}

/// All that the picture follows from, beside what is on show.
#[derive(Clone, PartialEq)]
struct Choices {
    subject: Subject,
    title: String,
    parts: Parts,
    is_dark: bool,
    is_transparent: bool,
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
            choices: Choices {
                subject: Subject::AsShown,
                title: String::new(),
                parts: Parts::FIGURE,
                is_dark: false,
                is_transparent: false,
            },
            medium: Medium::Svg,
            steps: [0, usize::MAX],
            preview: LivePicture::default(),
        }
    }
}

impl Choices {
    const fn theme(&self) -> Theme {
        if self.is_dark { Theme::DARK } else { Theme::LIGHT }
    }

    fn on_show(&self, session: &Session) -> OnShow {
        let shown = OnShow { title: self.title.clone(), parts: self.parts, ..session.on_show() };
        let bare = OnShow { routes: Vec::new(), overlay: None, run: None, ..shown.clone() };
        match self.subject {
            Subject::AsShown => shown,
            Subject::Puzzle => OnShow { zoom: None, ..bare },
            Subject::Animation => OnShow { run: shown.run.or(Some(Run::of(session.view().algorithm))), ..bare },
        }
    }

    /// The figure with the window's own results, unless it shows something that the window does not.
    fn figure(&self, session: &Session) -> Option<Figure> {
        let on_show = self.on_show(session);
        let figure = match self.subject {
            Subject::AsShown => session.figure_of(&on_show, self.theme()),
            Subject::Puzzle => Figure::new(session.maze(), &on_show, Findings::default(), self.theme()),
            Subject::Animation => return None,
        };
        Some(Figure { is_transparent: self.is_transparent, ..figure })
    }
}

impl ExportFigure {
    fn controls(&mut self, session: &Session, ui: &mut Ui) {
        let Choices { subject, title, parts, is_dark, is_transparent } = &mut self.choices;
        ui.radio_value(subject, Subject::AsShown, tr!("What is on show"));
        ui.radio_value(subject, Subject::Puzzle, tr!("The puzzle alone"));
        if Puzzle::new(session.maze()).is_ok() {
            ui.radio_value(subject, Subject::Animation, tr!("An animation of the search"));
        }
        let last_step = session.activity().playback().and_then(|playback| playback.last_step(session.results()));
        match (*subject, last_step) {
            (Subject::Animation, Some(last)) => drop(ui.horizontal(|ui| step_range(ui, &mut self.steps, last))),
            (Subject::Animation, None) => drop(widgets::aside(ui, session.view().algorithm.label())),
            _ => drop(widgets::segments(ui, &mut self.medium, &[Medium::Svg, Medium::Png, Medium::Pdf], |medium| {
                medium.extension().to_uppercase()
            })),
        }

        ui.horizontal(|ui| {
            part_switch(ui, parts, Part::Title);
            ui.add_enabled(parts.has(Part::Title), TextEdit::singleline(title).margin(4).char_limit(200))
                .accessible_name(tr!("The title's text"));
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        part_switch(ui, parts, Part::Note);
        part_switch(ui, parts, Part::Key);
        let has_run =
            *subject == Subject::Animation || (*subject == Subject::AsShown && session.activity().playback().is_some());
        if has_run {
            for part in [Part::Queue, Part::Code, Part::Tree, Part::Graph] {
                part_switch(ui, parts, part);
            }
        }
        ui.add_enabled(*subject != Subject::Animation, Checkbox::new(is_transparent, tr!("A transparent background")));
        ui.checkbox(is_dark, tr!("Dark, for dark slides"));
    }
}

fn part_switch(ui: &mut Ui, parts: &mut Parts, part: Part) {
    let mut is_on = parts.has(part);
    ui.checkbox(&mut is_on, part.label());
    parts.set(part, is_on);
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
        let figure = session.figure(Theme::LIGHT);
        self.choices.title = one_line(&figure.title, 200);
        self.steps = [0, usize::MAX];
        for part in [Part::Numbers, Part::Parents, Part::Tree, Part::Graph, Part::Reach] {
            self.choices.parts.set(part, figure.parts.has(part));
        }
        if Puzzle::new(session.maze()).is_err() && self.choices.subject == Subject::Animation {
            self.choices.subject = Subject::AsShown;
        }
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let session = cx.session;
        let figure = self.choices.figure(session);
        let maze = session.maze().clone();
        let on_show = self.choices.on_show(session);
        let mut preview = std::mem::take(&mut self.preview);
        preview.request(cx, ui, self.choices.clone(), move |choices, progress| match figure {
            Some(figure) => figure.picture(),
            None => Figure::work_out(&maze, &on_show, choices.theme(), progress)?.picture(),
        });
        beside_preview(ui, |ui| self.controls(session, ui), |ui| preview.show(ui));
        self.preview = preview;

        let item = || {
            Export::Choose(Shared::new(match self.choices.figure(session) {
                Some(figure) => ExportItem::Figure(figure, self.medium),
                None => ExportItem::Animation {
                    maze: session.maze().clone(),
                    on_show: self.choices.on_show(session),
                    theme: self.choices.theme(),
                    steps: self.steps[0]..=self.steps[1],
                },
            }))
        };
        buttons(cx, ui, tr!("Export…"), Some(item))
    }
}
