//! Shapes as SVG elements for both themes. Each element is stored once, however many steps and slides show it.

use std::collections::HashMap;
use std::fmt::Write;

use serde::Serialize;
use tr::tr;

use crate::render::draw::{Color, Scene, Shape, Theme, View, has_roads};
use crate::render::output::{FigureError, svg_element};
use crate::render::show::Figure;

/// A page must be small enough to mail.
const MOST_MEGABYTES: usize = 20;
/// A long line is cut into pieces of this many points, so that a growing route repeats only its last piece.
const LINE_PIECE: usize = 40;

/// All the texts and elements of a page, and the colours of its elements.
#[derive(Default)]
pub struct Library {
    texts: HashMap<String, usize>,
    colours: HashMap<[Color; 2], usize>,
    bytes: usize,
}

impl Library {
    /// The number under which the page finds `text`.
    pub fn add(&mut self, text: String) -> usize {
        let next = self.texts.len();
        *self.texts.entry(text).or_insert_with_key(|text| {
            self.bytes += text.len();
            next
        })
    }

    /// Counts bytes that the page needs besides its texts, and refuses a page that has grown too large.
    pub fn reserve(&mut self, bytes: usize) -> Result<(), FigureError> {
        self.bytes += bytes;
        if self.bytes <= MOST_MEGABYTES * 1_000_000 {
            return Ok(());
        }
        Err(FigureError::Refused(tr!(
            "the page would be larger than {most} MB: share fewer or smaller mazes",
            most = MOST_MEGABYTES
        )))
    }

    /// The number of the element that draws `piece`.
    pub fn element(&mut self, piece: &Piece) -> usize {
        let next = self.colours.len();
        let colour = self.colours.entry([piece.shape.color(), piece.dark_colour]).or_insert(next);
        let class = format!("c{colour}{}", piece.class_if_thin());
        self.add(svg_element(&piece.shape, &class))
    }

    /// A picture that never changes.
    pub fn still(&mut self, width: f32, height: f32, pieces: &[Piece]) -> Picture {
        Picture { width, height, items: pieces.iter().map(|piece| [self.element(piece), 0, 0]).collect() }
    }

    pub fn texts(&self) -> Vec<&str> {
        let mut texts = vec![""; self.texts.len()];
        for (text, &number) in &self.texts {
            texts[number] = text;
        }
        texts
    }

    /// The CSS for the colours of the elements, and for those of the page around them.
    pub fn style(&self) -> String {
        let mut classes: Vec<_> = self.colours.iter().collect();
        classes.sort_by_key(|&(_, number)| number);
        let [light, dark] = [(0, Theme::LIGHT), (1, Theme::DARK)].map(|(index, theme)| {
            let Theme { paper, floor, guide, ink, faint, start, visited, frontier, current, danger, .. } = theme;
            let names = [
                "paper", "floor", "guide", "ink", "faint", "start", "visited", "frontier", "current", "danger",
                "accent",
            ];
            let colours = [paper, floor, guide, ink, faint, start, visited, frontier, current, danger, theme.routes[0]];
            let variables: Vec<_> =
                names.iter().zip(colours).map(|(name, colour)| format!("--{name}:{}", css(colour))).collect();
            let mut style = format!(":root{{{}}}", variables.join(";"));
            for (colours, number) in &classes {
                write!(style, ".c{number}{{color:{}}}", css(colours[index])).expect("a string takes any text");
            }
            style
        });
        format!("{light}\n@media (prefers-color-scheme:dark){{{dark}}}")
    }
}

fn css(Color(rgba): Color) -> String {
    format!("#{:08x}", u32::from_be_bytes(rgba))
}

/// What one element draws: a shape of the light theme, and its colour in the dark one.
#[derive(PartialEq)]
pub struct Piece {
    shape: Shape,
    dark_colour: Color,
}

impl Piece {
    /// A browser drops a block with crisp edges that is thinner than a pixel, so the style sheet treats thin ones apart.
    fn class_if_thin(&self) -> &'static str {
        const THICKEST: f32 = 12.0;
        let Shape::Block { min, max, color } = self.shape else { return "" };
        match (max.x - min.x).min(max.y - min.y) <= THICKEST {
            true if color == Theme::LIGHT.wall => " wall",
            true => " fine",
            false => "",
        }
    }
}

/// The pieces of a drawing, lowest first. `draw` gives the same shapes in the colours of each theme.
pub fn pieces(draw: impl Fn(Theme) -> Vec<Shape>) -> Vec<Piece> {
    let light_shapes = draw(Theme::LIGHT);
    let mut pieces = Vec::with_capacity(light_shapes.len());
    for (light, dark) in light_shapes.into_iter().zip(draw(Theme::DARK)) {
        let dark_colour = dark.color();
        match light {
            // Pieces of a see-through line would show where they join.
            Shape::Line { points, stroke } if points.len() > LINE_PIECE && stroke.color.0[3] == u8::MAX => {
                for first in (0..points.len() - 1).step_by(LINE_PIECE) {
                    let points = points[first..points.len().min(first + LINE_PIECE + 2)].to_vec();
                    pieces.push(Piece { shape: Shape::Line { points, stroke }, dark_colour });
                }
            }
            shape => pieces.push(Piece { shape, dark_colour }),
        }
    }
    pieces
}

pub fn pieces_of_scene(scene: &Scene, view: View) -> Vec<Piece> {
    pieces(|theme| Scene { theme, ..scene.clone() }.shapes(view))
}

/// The view in which a page draws a figure's maze. The browser scales it to the screen.
pub fn view_of(figure: &Figure) -> View {
    let area = figure.area;
    let cell = if has_roads(&figure.scene().maze) { 120.0 } else { 48.0 };
    let margin = 0.25 * cell + 14.0;
    let rim = figure.blank_rim();
    let side = |cells: i32| ((cells as f32 - 2.0 * rim) * cell + 2.0 * margin).ceil();
    View::trimmed(area, rim, side(area.size().width()), side(area.size().height()), margin, cell)
}

/// A drawing that may change from step to step.
#[derive(Serialize)]
pub struct Picture {
    pub width: f32,
    pub height: f32,
    /// Lowest first: an element, and the first and the last step that show it.
    pub items: Vec<[usize; 3]>,
}
