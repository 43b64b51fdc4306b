//! Slides, with every step that they play. The speaker's notes are left out.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::{Value, json};
use tr::tr;

use super::animation::Animation;
use super::check_size;
use super::pictures::{Library, Picture, Piece, pieces, pieces_of_scene, view_of};
use super::questions::{self, QuestionData};
use crate::base::progress::Progress;
use crate::base::shared::Shared;
use crate::base::words::{capitalised, counted, one_line};
use crate::maze::{Maze, Spot};
use crate::render::draw::{Diagram, Point, Scene, Shape, Theme, View};
use crate::render::output::{Block, Content, FigureError, Words};
use crate::render::show::{Figure, Findings, KeySample, Pace, Part, Side, speed_of_slide};
use crate::render::text::Face;
use crate::solve::recording::Recording;
use crate::teach::talk::Slide;

const MOST_STEPS: usize = 3000;
/// Every step is drawn whole to find what it changes. This bounds the shapes of all the steps of a slide.
const MOST_SHAPES: usize = 20_000_000;
const LONGEST_CAPTION: usize = 200;
const QUEUE_ROWS: usize = 10;
const DIAGRAM_SIDE: f32 = 440.0;

#[derive(Serialize)]
pub struct SlideData {
    /// The fields whose size does not grow with the maze.
    #[serde(flatten)]
    about: Value,
    sides: Vec<SideData>,
    questions: Vec<QuestionData>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SideData {
    heading: Option<String>,
    pictures: Vec<Picture>,
    code: Vec<String>,
    queue_heading: Option<String>,
    moments: Vec<Vec<usize>>,
}

/// Whether a page leaves out the end of the slide's caption or text.
pub fn is_clipped(slide: &Slide) -> bool {
    slide.caption().chars().nth(LONGEST_CAPTION).is_some() || Block::are_clipped(&slide.on_show.text)
}

pub fn slides(
    slides: &[(Shared<Maze>, Slide)],
    library: &mut Library,
    progress: &Progress,
) -> Result<Vec<SlideData>, FigureError> {
    let mut all = Vec::new();
    for (index, (maze, slide)) in slides.iter().enumerate() {
        progress.report(index, slides.len())?;
        let name = tr!("Slide {number}", number = index + 1);
        let data = slide_data(&name, maze, slide, library, &progress.part())?;
        library.reserve(data.about.to_string().len())?;
        all.push(data);
    }
    Ok(all)
}

fn slide_data(
    name: &str,
    maze: &Shared<Maze>,
    slide: &Slide,
    library: &mut Library,
    progress: &Progress,
) -> Result<SlideData, FigureError> {
    let mut on_show = slide.on_show(maze, false);
    let title = one_line(on_show.title_for(maze), LONGEST_CAPTION);
    let mut about = json!({ "title": title, "text": blocks(&on_show.text), "key": [], "stops": [0], "layers": [] });
    if on_show.is_text_only {
        return Ok(SlideData { about, sides: Vec::new(), questions: Vec::new() });
    }
    check_size(name, on_show.area_in(maze).size())?;
    // The page asks the question itself, and shows the queue after the answer.
    if let Some(run) = &mut on_show.run {
        run.is_question = false;
    }
    let findings = Findings::work_out(maze, &on_show, progress)?;
    let [figure, dark_figure] =
        [Theme::LIGHT, Theme::DARK].map(|theme| Figure::new(maze, &on_show, findings.clone(), theme));
    let runs: Vec<&Recording> = figure.scenes().flat_map(|scene| &scene.playback).map(|(run, _)| &**run).collect();
    let last = runs.iter().map(|run| run.last_step()).max().unwrap_or(0);
    let first = on_show.step.min(last);
    let question = runs.first().filter(|_| slide.is_question()).and_then(|run| run.question(first));
    let answer_step = question.as_ref().map_or(first, |question| question.step);
    let end = slide.plays_to.unwrap_or(first).min(last).max(answer_step);
    let view = view_of(&figure);
    let shapes: usize = figure.sides.iter().map(|side| shapes_in_a_step(&figure, side, view, [first, end])).sum();
    let most_steps = MOST_STEPS.min(MOST_SHAPES / shapes.max(1));
    if end - first > most_steps {
        let most = counted(most_steps, "step");
        return Err(FigureError::Refused(tr!("{name} is too long: on a page, it can play at most {most}", name, most)));
    }

    let sides = figure.sides.iter().map(|side| side_data(&figure, side, view, first..=end, library, progress));
    let sides = sides.collect::<Result<_, _>>()?;
    about["key"] = key(&figure, &dark_figure, library);
    about["remark"] = json!(figure.legend.iter().chain(&figure.rules).cloned().collect::<Vec<_>>().join(" · "));
    let steps_at = |pace: Pace| {
        let next = |&step: &usize| pace.next(&runs, step).filter(|_| step < end).map(|next| next.min(end));
        std::iter::successors(Some(first), next).map(|step| step - first).collect::<Vec<_>>()
    };
    let mut stops = steps_at(slide.pace);
    let mut questions = Vec::new();
    if question.is_some() {
        for question in questions::between(runs[0], first, end) {
            library.reserve(super::json(&question).len())?;
            questions.push(question);
        }
        stops = [0].into_iter().chain(questions.iter().map(|question| question.step)).chain([end - first]).collect();
        stops.dedup();
        about["floor"] = questions::floor(maze, figure.area, view);
    }
    about["stops"] = json!(stops);
    about["layers"] = json!(steps_at(Pace::Layer));
    about["isAnimated"] = json!(slide.pace == Pace::All && questions.is_empty());
    about["speed"] = json!(slide.speed.unwrap_or(speed_of_slide(end - first)));
    Ok(SlideData { about, sides, questions })
}

fn blocks(text: &str) -> Vec<Value> {
    let block = |Block { depth, content }| match content {
        Content::Paragraph(words) => json!({ "tag": "p", "depth": depth, "spans": spans(&words) }),
        Content::Point(number, words) => {
            json!({ "tag": "li", "depth": depth, "spans": spans(&words), "number": number })
        }
        Content::Code(lines) => json!({ "tag": "pre", "depth": depth, "spans": [["span", lines.join("\n")]] }),
    };
    Block::all_in(text).into_iter().map(block).collect()
}

fn spans(words: &Words) -> Vec<[&str; 2]> {
    let tag = |face| match face {
        Face::Regular => "span",
        Face::Bold => "strong",
        Face::Code => "code",
    };
    words.spans().map(|(text, face)| [tag(face), text]).collect()
}

/// The pieces of the side's maze, and then those of each of its diagrams.
fn drawings(figure: &Figure, side: &Side, view: View) -> Vec<Vec<Piece>> {
    let in_theme = |theme| Scene { theme, ..side.scene.clone() };
    let mut drawings = vec![pieces_of_scene(&side.scene, view)];
    if figure.parts.has(Part::Tree) && Diagram::has_tree(&side.scene) {
        let tree = |theme| Diagram::tree(&in_theme(theme), None, DIAGRAM_SIDE, DIAGRAM_SIDE);
        drawings.push(pieces(|theme| tree(theme).unwrap_or_default().shapes));
    }
    if figure.parts.has(Part::Graph) && Diagram::has_graph(&side.scene.maze) {
        let graph = |theme| Diagram::graph(&in_theme(theme), None, DIAGRAM_SIDE, DIAGRAM_SIDE);
        drawings.push(pieces(|theme| graph(theme).unwrap_or_default().shapes));
    }
    drawings
}

/// How much there is to draw in the fullest of `steps`.
fn shapes_in_a_step(figure: &Figure, side: &Side, view: View, steps: [usize; 2]) -> usize {
    let mut side = side.clone();
    let mut most = 0;
    for step in steps {
        side.set_step(step);
        let shapes: usize = drawings(figure, &side, view).iter().map(Vec::len).sum();
        // A state that is out of view has no shape, but it still has to be looked at.
        let states = side.run_panel().map_or(0, |panel| panel.recording.entries(panel.step).len());
        most = most.max(shapes).max(states);
    }
    most
}

fn side_data(
    figure: &Figure,
    side: &Side,
    view: View,
    steps: RangeInclusive<usize>,
    library: &mut Library,
    progress: &Progress,
) -> Result<SideData, FigureError> {
    let mut animations = Vec::new();
    let has_queue = figure.parts.has(Part::Queue);
    let mut side = side.clone();
    let mut moments = Vec::new();
    for step in steps {
        progress.check()?;
        side.set_step(step);
        let drawings = drawings(figure, &side, view);
        animations.resize_with(drawings.len(), Animation::new);
        let mut bytes = 0;
        for (animation, pieces) in animations.iter_mut().zip(drawings) {
            bytes += animation.add_step(pieces, |piece| library.element(piece));
        }
        let moment = moment(&side, view, has_queue, library);
        library.reserve(bytes + 5 * moment.len())?;
        moments.push(moment);
    }
    let panel = side.run_panel();
    let code = panel.filter(|_| figure.parts.has(Part::Code)).map(|panel| panel.code());
    let picture = |(index, animation): (usize, &Animation<Piece>)| {
        let (width, height) = if index == 0 { (view.width, view.height) } else { (DIAGRAM_SIDE, DIAGRAM_SIDE) };
        Picture { width, height, items: animation.items() }
    };
    Ok(SideData {
        heading: side.heading.clone(),
        pictures: animations.iter().enumerate().map(picture).collect(),
        code: code.into_iter().flatten().map(|line| line.text).collect(),
        queue_heading: panel.filter(|_| has_queue).and_then(|panel| panel.queue_heading()),
        moments,
    })
}

/// Where the run is at work, the line of code, and then texts: the counts, the sentence, and the rows of the queue.
fn moment(side: &Side, view: View, has_queue: bool, library: &mut Library) -> Vec<usize> {
    let Some(panel) = side.run_panel() else { return Vec::new() };
    let mut texts = vec![capitalised(&side.summary().unwrap_or_default()), side.sentence().unwrap_or_default()];
    if has_queue {
        texts.extend(panel.queue().take(QUEUE_ROWS).map(|row| format!("{}: {}", row.name, row.priority)));
        texts.extend(panel.rest_of_queue(QUEUE_ROWS));
    }
    let focus = view.point(Spot::centre(panel.recording.event(panel.step).1.position.cell()));
    // A point beyond the top or the left of a zoomed slide becomes 0.
    let mut moment = vec![focus.x as usize, focus.y as usize, panel.recording.line(panel.step)];
    moment.extend(texts.into_iter().map(|text| library.add(text)));
    moment
}

fn key(light: &Figure, dark: &Figure, library: &mut Library) -> Value {
    let mut entries = Vec::new();
    for (index, (_, meaning)) in light.key.iter().enumerate() {
        let sample = |theme: Theme| match if theme == Theme::DARK { dark } else { light }.key[index].0 {
            KeySample::Line(line) => {
                vec![Shape::Line {
                    points: vec![Point::new(0.0, 8.0), Point::new(28.0, 8.0)],
                    stroke: line.stroke(&theme, 4.0),
                }]
            }
            KeySample::Fill(color) => {
                vec![Shape::Rounded { min: Point::default(), max: Point::new(28.0, 16.0), radius: 3.0, color }]
            }
            KeySample::Bead => Vec::new(),
        };
        entries.push(json!({ "sample": library.still(28.0, 16.0, &pieces(sample)), "meaning": meaning }));
    }
    entries.into()
}
