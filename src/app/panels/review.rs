//! The verdicts on somebody's output, and the setter's report.

use std::ops::Range;

use eframe::egui::{RichText, Ui};

use crate::app::dialogs::Ask;
use crate::app::{App, widgets};
use crate::draw::Track;
use crate::judge::Judge;
use crate::judge::check::{self, Finding, Report, Verdict};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::shared::Shared;
use crate::solve::Puzzle;
use crate::words::{capitalised, clipped};

pub struct Review {
    /// The place in the document of the first maze that was checked.
    first: usize,
    mazes: Vec<Shared<Maze>>,
    report: Report,
    tracks: Vec<Option<Shared<Track>>>,
}

impl Review {
    /// The verdict on the maze at `index`, unless that has changed since.
    pub fn of(&self, maze: &Shared<Maze>, index: usize) -> Option<(&Finding, Option<&Shared<Track>>)> {
        let index = index.checked_sub(self.first)?;
        (self.mazes.get(index)? == maze).then(|| (&self.report.findings[index], self.tracks[index].as_ref()))
    }
}

impl App {
    /// Runs `work` on a range of the mazes, if they are all finished.
    fn judge_document<T: Send + 'static>(
        &mut self,
        range: Range<usize>,
        work: impl FnOnce(Judge, &[Puzzle], &Progress) -> Result<T, Cancelled> + Send + 'static,
        then: impl FnOnce(&mut Self, Vec<Shared<Maze>>, T) + Send + 'static,
    ) {
        let (mazes, judge) = (self.editor.document().mazes()[range].to_vec(), self.judge());
        let work = move |progress: &Progress| {
            let puzzles =
                mazes.iter().map(|maze| Puzzle::new(maze).map_err(|lack| format!("{}: {lack}.", maze.name())));
            let outcome = work(judge, &puzzles.collect::<Result<Vec<_>, _>>()?, progress)
                .map_err(|cancelled| cancelled.to_string())?;
            Ok::<_, String>((mazes, outcome))
        };
        self.start("Checking", work, |app, outcome| match outcome {
            Ok((mazes, outcome)) => then(app, mazes, outcome),
            Err(reason) => app.open_dialog(Ask::notice("Every maze needs a start and a goal", [reason])),
        });
    }

    pub(in crate::app) fn check_output(&mut self, output: String, takes_all: bool) {
        let document = self.editor.document();
        let range = if takes_all { 0..document.mazes().len() } else { document.current()..document.current() + 1 };
        let first = range.start;
        let work = move |judge, puzzles: &[Puzzle], progress: &Progress| {
            let report = check::check(judge, puzzles, &output.replace("\r\n", "\n"), progress)?;
            let tracks = report
                .findings
                .iter()
                .map(|finding| finding.walked.clone().map(|route| Shared::new(Track::new(route))))
                .collect();
            Ok((report, tracks))
        };
        self.judge_document(range, work, move |app, mazes, (report, tracks): (Report, _)| {
            let find = |wanted: fn(Verdict) -> bool| report.findings.iter().position(|finding| wanted(finding.verdict));
            let wrong = find(|verdict| !matches!(verdict, Verdict::Accepted | Verdict::Missing));
            app.leave_mode();
            wrong
                .or(find(|verdict| verdict == Verdict::Missing))
                .into_iter()
                .for_each(|index| app.select(first + index));
            app.review = Some(Review { first, mazes, report, tracks });
        });
    }

    pub(in crate::app) fn report_coverage(&mut self) {
        self.judge_document(0..self.editor.document().mazes().len(), check::coverage, |app, mazes, found| {
            let line = |each: &check::Coverage| {
                format!("{}: {}", capitalised(each.mistake.label()), each.in_words(|index| mazes[index].name().into()))
            };
            app.open_dialog(Ask::notice(
                format!("Usual mistakes in {}, against this document", app.judge().label()),
                found.iter().map(line),
            ));
        });
    }
}

pub fn show(app: &mut App, ui: &mut Ui) {
    let Some(review) = &app.review else { return };
    let current = app.editor.document().current();
    widgets::section(ui, "Checked answer");
    ui.label(widgets::strong(ui, review.report.summary()));
    widgets::card(ui, "verdict", 150.0, |ui| {
        match review.of(app.editor.maze(), current) {
            Some((finding, _)) if finding.verdict == Verdict::Accepted => ui.label("Accepted"),
            Some((finding, _)) => ui.colored_label(ui.visuals().error_fg_color, capitalised(&finding.to_string())),
            None => ui.weak("This maze, as it is now, was not checked."),
        };
        for (line, text) in review.report.extra.iter().take(5) {
            ui.label(RichText::new(format!("Extra output on line {line}: {}", clipped(text, 60))).small());
        }
    });
    let wrong =
        (review.first..).zip(&review.report.findings).filter(|(_, finding)| finding.verdict != Verdict::Accepted);
    let next =
        wrong.map(|(index, _)| index).filter(|&index| index != current).min_by_key(|&index| (index < current, index));
    ui.horizontal(|ui| {
        if ui.add_enabled(next.is_some(), eframe::egui::Button::new("Next wrong one")).clicked() {
            app.select(next.unwrap_or(current));
        }
        if ui.button("Close the check").clicked() {
            app.review = None;
        }
    });
}
