//! Exporting a figure, with a preview.

use eframe::egui::{Button, Checkbox, DragValue, TextEdit, Ui};
use tr::tr;

use super::export_pages::Tab;
use super::{Flow, beside_preview, buttons};
use crate::app::context::ViewContext;
use crate::app::look::picture::LivePicture;
use crate::app::look::widgets;
use crate::base::words::one_line;
use crate::editor::session::Session;
use crate::editor::session::intent::Export;
use crate::render::draw::Theme;
use crate::render::output::{Medium, PAPER_WIDTHS};
use crate::render::show::{Figure, Findings, OnShow, Pace, Part, Parts, Run};
use crate::solve::Puzzle;
use crate::teach::publication::{FigurePlan, Publication};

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
    theme: Theme,
    millimetres: Option<u16>,
    is_transparent: bool,
}

pub struct ExportFigure {
    choices: Choices,
    medium: Medium,
    /// The first and the last step of an animation.
    steps: [usize; 2],
    /// What each page of an animation shows. With none, it is a GIF.
    pages: Option<Pace>,
    preview: LivePicture<Choices>,
}

impl Default for ExportFigure {
    fn default() -> Self {
        Self {
            choices: Choices {
                subject: Subject::AsShown,
                title: String::new(),
                parts: Parts::FIGURE,
                theme: Theme::LIGHT,
                millimetres: None,
                is_transparent: false,
            },
            medium: Medium::Svg,
            steps: [0, usize::MAX],
            pages: None,
            preview: LivePicture::default(),
        }
    }
}

impl Choices {
    fn on_show(&self, session: &Session) -> OnShow {
        let shown = OnShow { title: self.title.clone(), parts: self.parts, text: String::new(), ..session.on_show() };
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
            Subject::AsShown => session.figure_of(&on_show, self.theme),
            Subject::Puzzle => Figure::new(session.maze(), &on_show, Findings::default(), self.theme),
            Subject::Animation => return None,
        };
        Some(Figure { is_transparent: self.is_transparent, millimetres: self.millimetres, ..figure })
    }
}

impl ExportFigure {
    fn controls(&mut self, session: &Session, ui: &mut Ui) {
        let Choices { subject, title, parts, theme, millimetres, is_transparent } = &mut self.choices;
        ui.radio_value(subject, Subject::AsShown, tr!("What is on show"));
        ui.radio_value(subject, Subject::Puzzle, tr!("The puzzle alone"));
        if Puzzle::new(session.maze()).is_ok() {
            ui.radio_value(subject, Subject::Animation, tr!("The search, step by step"));
        }
        let last_step = session.activity().playback().and_then(|playback| playback.last_step(session.results()));
        if *subject == Subject::Animation {
            let label = |pages| match pages {
                None => "GIF".to_owned(),
                Some(Pace::Step) => tr!("PDF of steps"),
                Some(_) => tr!("PDF of layers"),
            };
            widgets::segments(ui, &mut self.pages, &[None, Some(Pace::Step), Some(Pace::Layer)], label);
            match last_step {
                Some(last) => {
                    ui.horizontal(|ui| step_range(ui, &mut self.steps, last));
                }
                None => {
                    widgets::aside(ui, session.view().algorithm.label());
                }
            }
        } else {
            let media = [Medium::Svg, Medium::Png, Medium::Pdf];
            widgets::segments(ui, &mut self.medium, &media, |medium| medium.extension().to_uppercase());
        }
        widgets::segments(ui, theme, &[Theme::LIGHT, Theme::DARK, Theme::PRINT], style_label);
        if *subject == Subject::Animation && self.pages.is_none() {
            *millimetres = None;
        } else {
            width_field(ui, millimetres);
        }

        ui.horizontal(|ui| {
            part_switch(ui, parts, Part::Title);
            ui.add_enabled(parts.has(Part::Title), TextEdit::singleline(title).margin(4).char_limit(200))
                .accessible_name(tr!("The title's text"));
        });
        let has_run =
            *subject == Subject::Animation || (*subject == Subject::AsShown && session.activity().playback().is_some());
        ui.add_enabled(*subject != Subject::Animation, Checkbox::new(is_transparent, tr!("A transparent background")));
        ui.horizontal_wrapped(|ui| part_switches(ui, parts, has_run));
    }

    fn plan(&self, session: &Session) -> FigurePlan {
        FigurePlan {
            maze: session.maze().clone(),
            on_show: self.choices.on_show(session),
            theme: self.choices.theme,
            millimetres: self.choices.millimetres,
            is_transparent: false,
            steps: self.steps[0]..=self.steps[1],
        }
    }
}

fn style_label(theme: Theme) -> String {
    match theme {
        Theme { is_print: true, .. } => tr!("Black and white"),
        _ if theme == Theme::DARK => tr!("Dark"),
        _ => tr!("Light"),
    }
}

fn width_field(ui: &mut Ui, millimetres: &mut Option<u16>) {
    let mut has_width = millimetres.is_some();
    let mut width = millimetres.unwrap_or(120);
    ui.horizontal(|ui| {
        let switch = ui.checkbox(&mut has_width, tr!("Width on paper"));
        ui.add_enabled(has_width, DragValue::new(&mut width).range(PAPER_WIDTHS).suffix(" mm")).labelled_by(switch.id);
    });
    *millimetres = has_width.then_some(width);
}

fn part_switches(ui: &mut Ui, parts: &mut Parts, has_run: bool) {
    let always = [Part::Note, Part::Key, Part::Rules, Part::Rulers];
    let of_a_run = [Part::Heading, Part::Sentence, Part::Queue, Part::Code, Part::Tree, Part::Graph];
    ui.spacing_mut().item_spacing = [3.0, 3.0].into();
    for part in always.into_iter().chain(of_a_run.into_iter().filter(|_| has_run)) {
        if ui.add(Button::new(part.label()).small().selected(parts.has(part))).clicked() {
            parts.set(part, !parts.has(part));
        }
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

impl Tab for ExportFigure {
    fn opened(&mut self, session: &Session) {
        let figure = session.figure(Theme::LIGHT);
        self.choices.title = one_line(&figure.title, 200);
        self.steps = [0, usize::MAX];
        for part in [Part::Numbers, Part::Estimates, Part::Parents, Part::Tree, Part::Graph, Part::Reach] {
            self.choices.parts.set(part, figure.parts.has(part));
        }
        if Puzzle::new(session.maze()).is_err() && self.choices.subject == Subject::Animation {
            self.choices.subject = Subject::AsShown;
        }
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let session = cx.session;
        let figure = self.choices.figure(session);
        let run = self.plan(session);
        let mut preview = std::mem::take(&mut self.preview);
        preview.request(cx, ui, self.choices.clone(), move |_, progress| match figure {
            Some(figure) => figure.picture(),
            None => run.work_out(progress)?.picture(),
        });
        beside_preview(ui, |ui| self.controls(session, ui), |ui| preview.show(ui));
        self.preview = preview;

        let item = || {
            Export::publish(match (self.choices.figure(session), self.pages) {
                (Some(figure), _) => Publication::Still(figure, self.medium),
                (None, None) => Publication::Animation(self.plan(session)),
                (None, Some(pace)) => Publication::Overlays(self.plan(session), pace),
            })
        };
        buttons(cx, ui, tr!("Export…"), Some(item))
    }
}
