//! The one dialog for exporting and printing. Its pages stand under one row of tabs.

use eframe::egui::Ui;
use tr::tr;

use super::export::ExportMazes;
use super::figure::ExportFigure;
use super::worksheet::Print;
use super::{Dialog, Flow, beside_preview, buttons};
use crate::app::context::ViewContext;
use crate::app::look::picture::LivePicture;
use crate::app::look::widgets;
use crate::app::request::{DialogKind, ExportPage};
use crate::base::words::counted;
use crate::editor::Revision;
use crate::editor::session::Session;
use crate::editor::session::intent::Export;
use crate::render::draw::Theme;
use crate::teach::publication::Publication;

pub(super) trait Tab {
    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow;

    fn opened(&mut self, _: &Session) {}
}

pub struct ExportPages {
    page: ExportPage,
    contents: Box<dyn Tab>,
}

impl ExportPages {
    pub fn new(page: ExportPage) -> Self {
        let contents: Box<dyn Tab> = match page {
            ExportPage::Judge => Box::new(ExportMazes::for_a_judge()),
            ExportPage::OtherFormat => Box::new(ExportMazes::in_any_format()),
            ExportPage::Figure => Box::<ExportFigure>::default(),
            ExportPage::Worksheet => Box::<Print>::default(),
            ExportPage::Slides => Box::<ExportSlides>::default(),
            ExportPage::WebPage => Box::<super::web_page::ShareWebPage>::default(),
        };
        Self { page, contents }
    }
}

fn label(page: ExportPage) -> String {
    match page {
        ExportPage::Judge => tr!("Judge's input"),
        ExportPage::OtherFormat => tr!("Other format"),
        ExportPage::Figure => tr!("Figure"),
        ExportPage::Worksheet => tr!("Worksheet or book"),
        ExportPage::Slides => tr!("Slides"),
        ExportPage::WebPage => tr!("Web page"),
    }
}

impl Dialog for ExportPages {
    fn title(&self) -> String {
        tr!("Export or print")
    }

    fn width(&self) -> f32 {
        780.0
    }

    fn opened(&mut self, session: &Session) {
        self.contents.opened(session);
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let mut pages = vec![
            ExportPage::Judge,
            ExportPage::OtherFormat,
            ExportPage::Figure,
            ExportPage::Worksheet,
            ExportPage::WebPage,
        ];
        if !cx.session.document().slides().is_empty() {
            pages.push(ExportPage::Slides);
        }
        let mut chosen = self.page;
        widgets::segments(ui, &mut chosen, &pages, label);
        ui.separator();
        let flow = self.contents.show(cx, ui);
        if chosen == self.page {
            return flow;
        }
        cx.send(DialogKind::Export(chosen));
        Flow::Close
    }
}

#[derive(Default)]
struct ExportSlides {
    preview: LivePicture<Revision>,
}

impl Tab for ExportSlides {
    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let document = cx.session.document();
        let Some((id, slide)) = document.slides().first().cloned() else { return Flow::Close };
        let Some(maze) = document.find(id).cloned() else { return Flow::Close };
        self.preview.request(cx, ui, document.revision(), move |_, progress| {
            slide.page(&maze, Theme::LIGHT, progress)?.preview(540)
        });
        let explanation = |ui: &mut Ui| {
            let slides = counted(document.slides().len(), "slide");
            ui.label(tr!("A PDF of {slides}, one to a page. Your notes are left out.", slides));
        };
        beside_preview(ui, explanation, |ui| self.preview.show(ui));
        buttons(
            cx,
            ui,
            tr!("Save as PDF…"),
            Some(|| Export::publish(Publication::Slides(document.talk(), Theme::LIGHT))),
        )
    }
}
