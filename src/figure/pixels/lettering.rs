//! Text as pixels. Shaping is slow, so each word and digit is shaped once and then stamped.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Group, Node, Tree};

use crate::draw::{Anchor, Color, Point, Shape};
use crate::figure::column::Type;
use crate::figure::{Drawing, FigureError, failed, fonts};

/// The type size at which words are shaped.
const EM: f32 = 100.0;
/// The width of the bundled font's space, in type sizes.
const SPACE: f32 = 0.27;
/// A stamp has this much room all round, in type sizes, for letters that overhang.
const BLEED: f32 = 0.25;
/// How many places within a pixel a word can begin at.
const PHASES: f32 = 4.0;

struct Word {
    outlines: Tree,
    /// In type sizes.
    width: f32,
    /// By the bits of the type size, and the phase.
    stamps: HashMap<(u32, u8), Pixmap>,
}

#[derive(Default)]
pub struct Lettering {
    words: HashMap<(String, bool, [u8; 4]), Word>,
}

/// Runs of letters, and every other character alone. Other scripts stay whole, since they may join or reorder.
fn pieces(text: &str) -> Vec<&str> {
    if !text.is_ascii() {
        return vec![text];
    }
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() && b.is_ascii_alphabetic());
    runs.flat_map(str::from_utf8).collect()
}

fn width_of(group: &Group) -> f32 {
    let width = |node: &Node| match node {
        Node::Text(text) => text.bounding_box().width(),
        Node::Group(group) => width_of(group),
        _ => 0.0,
    };
    group.children().iter().map(width).sum()
}

impl Word {
    fn new(text: &str, bold: bool, color: Color) -> Result<Self, FigureError> {
        let mut drawing = Drawing::new(EM, EM, None);
        let shape: Shape = Type { size: EM, bold, color }.set(text, Point::default(), Anchor::Left);
        drawing.add(Point::default(), vec![shape]);
        let outlines = fonts::tree(&drawing.svg()?)?;
        let width = if text.trim().is_empty() { SPACE } else { width_of(outlines.root()) / EM };
        Ok(Self { outlines, width, stamps: HashMap::new() })
    }

    /// Stamps the word with the left end of its middle line on `at`.
    fn stamp(&mut self, target: &mut Pixmap, at: Point, size: f32) -> Result<(), FigureError> {
        let before = (BLEED * size).ceil();
        let above = ((0.5 + BLEED) * size).ceil();
        let phase = ((at.x - at.x.floor()) * PHASES) as u8;
        let stamp = match self.stamps.entry((size.to_bits(), phase)) {
            Entry::Occupied(stamp) => stamp.into_mut(),
            Entry::Vacant(slot) => {
                let pixmap = Pixmap::new((self.width * size + 2.0 * before) as u32 + 2, 2 * above as u32 + 1);
                let mut pixmap = pixmap.ok_or_else(|| failed("no room for the text"))?;
                let place = Transform::from_translate(before + f32::from(phase) / PHASES, above);
                resvg::render(&self.outlines, place.pre_scale(size / EM, size / EM), &mut pixmap.as_mut());
                slot.insert(pixmap)
            }
        };
        let left = (at.x.floor() - before) as i32;
        let top = ((at.y + 0.5).floor() - above) as i32;
        target.draw_pixmap(left, top, stamp.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        Ok(())
    }
}

impl Lettering {
    fn word(&mut self, text: &str, Type { bold, color, .. }: Type) -> Result<&mut Word, FigureError> {
        Ok(match self.words.entry((text.to_owned(), bold, color.0)) {
            Entry::Occupied(word) => word.into_mut(),
            Entry::Vacant(slot) => slot.insert(Word::new(text, bold, color)?),
        })
    }

    pub fn write(
        &mut self,
        target: &mut Pixmap,
        text: &str,
        style: Type,
        at: Point,
        anchor: Anchor,
    ) -> Result<(), FigureError> {
        let pieces = pieces(text);
        let mut width = 0.0;
        for piece in &pieces {
            width += self.word(piece, style)?.width * style.size;
        }
        let mut x = match anchor {
            Anchor::Left => at.x,
            Anchor::Middle => at.x - width / 2.0,
            Anchor::Right => at.x - width,
        };
        for piece in pieces {
            let word = self.word(piece, style)?;
            if piece != " " {
                word.stamp(target, Point::new(x, at.y), style.size)?;
            }
            x += word.width * style.size;
        }
        Ok(())
    }
}
