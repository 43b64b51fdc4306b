//! Shapes as SVG.

use base64::Engine;

use super::{FigureError, Picture};
use crate::draw::{Anchor, Color, Point, Raster, Shape, Stroke, View};

pub struct Page(String);

fn number(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

fn paint(attribute: &str, Color([r, g, b, a]): Color) -> String {
    let opacity =
        if a == 255 { String::new() } else { format!(" {attribute}-opacity=\"{}\"", number(f32::from(a) / 255.0)) };
    format!("{attribute}=\"#{r:02x}{g:02x}{b:02x}\"{opacity}")
}

fn outline(Stroke { width, color, dashes }: Stroke) -> String {
    let dashes =
        dashes.map(|(dash, gap)| format!(" stroke-dasharray=\"{} {}\"", number(dash), number(gap))).unwrap_or_default();
    format!(
        "fill=\"none\" {} stroke-width=\"{}\" stroke-linejoin=\"round\"{dashes}",
        paint("stroke", color),
        number(width)
    )
}

fn rectangle(min: Point, max: Point) -> String {
    let [x, y, width, height] = [min.x, min.y, max.x - min.x, max.y - min.y].map(number);
    format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"")
}

fn list(points: &[Point]) -> String {
    points.iter().map(|point| format!("{},{}", number(point.x), number(point.y))).collect::<Vec<_>>().join(" ")
}

/// XML has no way at all to spell most control characters.
fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn element(shape: &Shape) -> String {
    match *shape {
        Shape::Block { min, max, .. } => {
            let [left, top, right, bottom] = [min.x, min.y, max.x, max.y].map(number);
            format!("M{left} {top}H{right}V{bottom}H{left}z")
        }
        Shape::Rounded { min, max, radius, color } => {
            format!("<rect {} rx=\"{}\" {}/>\n", rectangle(min, max), number(radius), paint("fill", color))
        }
        Shape::Frame { min, max, radius, stroke } => {
            format!("<rect {} rx=\"{}\" {}/>\n", rectangle(min, max), number(radius), outline(stroke))
        }
        Shape::Disc { centre, radius, color } => {
            format!(
                "<circle cx=\"{}\" cy=\"{}\" r=\"{}\" {}/>\n",
                number(centre.x),
                number(centre.y),
                number(radius),
                paint("fill", color)
            )
        }
        Shape::Triangle { corners, color } => {
            format!("<polygon points=\"{}\" {}/>\n", list(&corners), paint("fill", color))
        }
        Shape::Line { ref points, stroke } => format!("<polyline points=\"{}\" {}/>\n", list(points), outline(stroke)),
        Shape::Text { at, anchor, size, bold, color, ref text } => {
            let anchor = match anchor {
                Anchor::Left => "start",
                Anchor::Middle => "middle",
                Anchor::Right => "end",
            };
            let ([x, y, size], weight) = ([at.x, at.y + 0.36 * size, size].map(number), if bold { 600 } else { 400 });
            let (fill, text) = (paint("fill", color), escaped(text));
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" font-weight=\"{weight}\" text-anchor=\"{anchor}\" {fill}>{text}</text>\n"
            )
        }
    }
}

impl Page {
    pub fn new(width: f32, height: f32, paper: Color) -> Self {
        let size = format!("width=\"{width}\" height=\"{height}\"");
        Self(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} viewBox=\"0 0 {width} {height}\" font-family=\"Inter, sans-serif\">\n<rect {size} {}/>\n",
            paint("fill", paper)
        ))
    }

    /// Everything from here on is moved down by `top`.
    pub fn begin_group(&mut self, top: f32) {
        self.0 += &format!("<g transform=\"translate(0 {top})\">\n");
    }

    pub fn shapes(&mut self, shapes: &[Shape]) {
        let block = |shape: &Shape| if let Shape::Block { color, .. } = shape { Some(*color) } else { None };
        // Blocks of one colour become one path, which no viewer draws with seams.
        for alike in shapes.chunk_by(|a, b| block(a) == block(b)) {
            let elements: String = alike.iter().map(element).collect();
            self.0 += &match block(&alike[0]) {
                Some(color) => format!("<path {} d=\"{elements}\"/>\n", paint("fill", color)),
                None => elements,
            };
        }
    }

    pub fn raster(&mut self, raster: &Raster, view: View) -> Result<(), FigureError> {
        let rgba = raster.pixels.iter().flat_map(|color| color.0).collect();
        let data = base64::prelude::BASE64_STANDARD
            .encode(Picture { width: raster.width, height: raster.height, rgba }.png()?);
        let (min, max) = view.bounds(raster.area);
        self.0 += &format!(
            "<image {} image-rendering=\"optimizeSpeed\" href=\"data:image/png;base64,{data}\"/>\n",
            rectangle(min, max)
        );
        Ok(())
    }

    pub fn finish(self) -> String {
        self.0 + "</g>\n</svg>\n"
    }
}
