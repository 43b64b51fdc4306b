//! What a student is sent about their program: one web page with the verdict, the cause, and both routes drawn.

mod answers;

pub use answers::Comparison;
use tr::tr;

use crate::base::shared::Shared;
use crate::base::words::{capitalised, clipped};
use crate::format::files::TakenNames;
use crate::judge::Judge;
use crate::judge::trial::{Failure, Outcome, TestedProgram, Verdict};
use crate::render::draw::Theme;
use crate::render::output::escaped;
use crate::render::show::{Figure, Findings, OnShow, Part, Parts};

const STYLE: &str = "body{font:16px/1.5 system-ui,sans-serif;max-width:50em;margin:2em auto;padding:0 1em;color:#1c2430;background:#fff}\
h1,h2{overflow-wrap:anywhere}h3{margin-bottom:.2em}p{white-space:pre-line}svg{max-width:100%;height:auto}\
pre{margin:0;padding:.6em;background:#f1f3f6;overflow:auto;max-height:24em}.right{color:#0a6b3d}.wrong{color:#b3261e}";

/// A page quotes this many characters of an input or an output.
const LONGEST_QUOTATION: usize = 100_000;

/// A page for each hand-in, and a name for its file that no other has. A page names no other student.
pub fn pages(programs: &[TestedProgram], judge: Judge) -> Vec<(String, Vec<u8>)> {
    let mut taken = TakenNames::default();
    let mut pages = Vec::new();
    for own in programs.chunk_by(|one, other| one.hand_in == other.hand_in) {
        let stem = taken.unused(&file_stem(&own[0].own_name()));
        pages.push((format!("{stem}.html"), page(own, judge).into_bytes()));
    }
    pages
}

/// A student chooses the name of their hand-in, so it may hold what a file system refuses.
pub fn file_stem(name: &str) -> String {
    let is_safe = |letter: char| letter.is_alphanumeric() || " ._-()@".contains(letter);
    let stem: String = name.chars().take(70).map(|letter| if is_safe(letter) { letter } else { '_' }).collect();
    let stem = stem.trim_start_matches('.');
    if stem.is_empty() { "feedback".to_owned() } else { stem.to_owned() }
}

fn page(programs: &[TestedProgram], judge: Judge) -> String {
    let title = format!("{}: {}", judge.label(), programs[0].own_name());
    let mut html = format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<style>{STYLE}</style>\n",
        tr!("en")
    );
    html += &element("title", &title);
    html += &element("h1", &title);
    for program in programs {
        let verdict = program.outcome.as_ref().map_or_else(|_| tr!("not tested"), |outcome| outcome.verdict.label());
        let heading = escaped(&format!("{}: {verdict}", program.file_name()));
        html += &format!("<h2 class=\"{}\">{heading}</h2>\n", if program.is_accepted() { "right" } else { "wrong" });
        html += &element("p", &capitalised(program.summary()));
        if let Ok(outcome) = &program.outcome {
            html += &details(outcome, judge);
        }
    }
    html
}

fn details(outcome: &Outcome, judge: Judge) -> String {
    let mut html = String::new();
    if let Some(cause) = outcome.cause {
        html += &element("h3", &tr!("The cause: {cause}", cause = cause.label()));
        html += &element("p", &cause.advice());
    }
    for note in &outcome.notes {
        html += &element("p", note);
    }
    if let Some(failure) = &outcome.failure {
        // A maze that is too large to draw is still there as text.
        html += &figure(failure, judge).svg().unwrap_or_default();
        html += &quotation(&tr!("Input"), &failure.input);
        html += &quotation(&tr!("Expected"), &failure.expected);
        html += &quotation(&tr!("Got"), &failure.got);
    }
    if !outcome.messages.is_empty() {
        let is_compiler = outcome.verdict == Verdict::CompileError;
        let title = if is_compiler { tr!("The compiler said") } else { tr!("It printed as errors") };
        html += &quotation(&title, &outcome.messages);
    }
    html
}

fn figure(failure: &Failure, judge: Judge) -> Figure {
    let culprit = failure.culprit();
    let annotations = Comparison::new(&failure.report.findings[culprit], usize::MAX).annotations(&Theme::LIGHT);
    let on_show = OnShow {
        parts: Parts::NONE.with(&[Part::Heading, Part::Rulers, Part::Key]),
        goal_letter: judge.goal_letter(),
        ..OnShow::default()
    };
    let maze = Shared::new(failure.mazes[culprit].clone());
    Figure::new(&maze, &on_show, Findings { annotations, ..Findings::default() }, Theme::LIGHT)
}

fn quotation(title: &str, text: &str) -> String {
    // A browser drops the first line break of a `pre`, which must not be one of the text's own.
    element("h3", title) + &format!("<pre>\n{}</pre>\n", escaped(&clipped(text, LONGEST_QUOTATION)))
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", escaped(text))
}
