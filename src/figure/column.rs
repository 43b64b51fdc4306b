//! Text set from the top down.

use textwrap::core::display_width;

use crate::draw::{Anchor, Color, Point, Shape, Stroke, text_width};

/// From one line to the next, in type sizes.
pub const LEADING: f32 = 1.45;

#[derive(Debug, Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub bold: bool,
    pub color: Color,
}

impl Type {
    pub const fn plain(size: f32, color: Color) -> Self {
        Self { size, bold: false, color }
    }

    pub const fn bold(size: f32, color: Color) -> Self {
        Self { size, bold: true, color }
    }

    pub fn set(self, text: impl Into<String>, at: Point, anchor: Anchor) -> Shape {
        Shape::Text { at, anchor, size: self.size, bold: self.bold, color: self.color, text: text.into() }
    }
}

/// What a key shows before its words.
#[derive(Debug, Clone, Copy)]
pub enum Sample {
    Line(Stroke),
    Fill(Color),
}

pub struct Column {
    pub shapes: Vec<Shape>,
    pub width: f32,
    /// How far down it is filled.
    pub height: f32,
}

/// `text` in lines no wider than `width`, with an ellipsis if it needs more than `most_lines`.
pub fn wrapped(text: &str, size: f32, width: f32, most_lines: usize) -> Vec<String> {
    // No line holds more letters than this, so the rest of a very long note need not be read.
    let enough = (most_lines + 1) * (4.0 * width / size) as usize;
    let text: String = text.trim().chars().take(enough).collect();
    if text.is_empty() {
        return Vec::new();
    }
    // textwrap counts columns, so begin with as many as this text's own letters average.
    let average = text_width(&text, size) / display_width(&text).max(1) as f32;
    let widest = ((width / average).ceil() as usize).max(2);
    let fits = |lines: &Vec<std::borrow::Cow<str>>| lines.iter().all(|line| text_width(line, size) <= width);
    let lines = (2..=widest).rev().map(|columns| textwrap::wrap(&text, columns)).find(fits).unwrap_or_default();
    let is_cut = lines.len() > most_lines;
    let mut lines: Vec<String> = lines.into_iter().take(most_lines).map(String::from).collect();
    if is_cut && let Some(last) = lines.last_mut() {
        last.push('…');
    }
    lines
}

impl Column {
    pub const fn new(width: f32) -> Self {
        Self { shapes: Vec::new(), width, height: 0.0 }
    }

    /// The middle of the next line, `x` from the left.
    pub fn next_line(&mut self, x: f32, size: f32) -> Point {
        self.height += LEADING * size;
        Point::new(x, self.height - LEADING * size / 2.0)
    }

    pub fn paragraph(&mut self, text: &str, style: Type, most_lines: usize) {
        for line in wrapped(text, style.size, self.width, most_lines) {
            let at = self.next_line(0.0, style.size);
            self.shapes.push(style.set(line, at, Anchor::Left));
        }
    }

    /// A paragraph that takes the room of all its `lines`, so that what follows never moves.
    pub fn slot(&mut self, text: &str, style: Type, lines: usize) {
        let end = self.height + lines as f32 * LEADING * style.size;
        self.paragraph(text, style, lines);
        self.height = end;
    }

    /// Samples with their meanings, as many to a line as fit.
    pub fn key(&mut self, entries: &[(Sample, String)], style: Type) {
        let size = style.size;
        let mut at = Point::new(f32::INFINITY, 0.0);
        for (sample, meaning) in entries {
            let sample_width = if matches!(sample, Sample::Line(_)) { 2.6 * size } else { size };
            let width = sample_width + 0.5 * size + text_width(meaning, size);
            if at.x + width > self.width {
                at = self.next_line(0.0, size);
            }
            self.shapes.push(match *sample {
                Sample::Line(stroke) => Shape::Line { points: vec![at, at.shifted(sample_width, 0.0)], stroke },
                Sample::Fill(color) => {
                    let min = at.shifted(0.0, -size / 2.0);
                    Shape::Rounded { min, max: min.shifted(size, size), radius: size / 5.0, color }
                }
            });
            self.shapes.push(style.set(meaning, at.shifted(sample_width + 0.5 * size, 0.0), Anchor::Left));
            at.x += width + size;
        }
    }
}
