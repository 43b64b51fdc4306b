//! Slides as a document stores them: plain data, whose names mean something only to `talk`.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use super::write::{inline, pair};
use crate::maze::{Area, Cell, Maze};
use crate::words::counted;

/// A weight of 1, in tenths.
const PLAIN_WEIGHT: u32 = 10;

/// What one slide of a talk shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedSlide {
    /// The maze's position in the file, from 1.
    pub maze: usize,
    pub caption: String,
    /// For the speaker alone.
    pub notes: String,
    pub algorithm: Option<String>,
    /// The algorithm that is played beside the first.
    pub compared: Option<String>,
    pub step: usize,
    /// The later step that the slide plays on to.
    pub plays_to: Option<usize>,
    /// A*'s weight on h, in tenths.
    pub weight: u32,
    /// The solvers whose routes are drawn.
    pub routes: Vec<String>,
    pub overlay: Option<String>,
    /// The cells in view, unless that is all of them.
    pub zoom: Option<Area>,
    /// The parts on show, such as `code` and `queue`.
    pub shows: Vec<String>,
}

impl Default for SavedSlide {
    fn default() -> Self {
        Self {
            maze: 1,
            caption: String::new(),
            notes: String::new(),
            algorithm: None,
            compared: None,
            step: 0,
            plays_to: None,
            weight: PLAIN_WEIGHT,
            routes: Vec::new(),
            overlay: None,
            zoom: None,
            shows: Vec::new(),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Slide")]
pub struct SlideV2 {
    maze: usize,
    #[serde(default)]
    caption: String,
    #[serde(default)]
    notes: String,
    algorithm: Option<String>,
    compared: Option<String>,
    #[serde(default)]
    step: usize,
    plays_to: Option<usize>,
    weight: Option<u32>,
    #[serde(default)]
    routes: Vec<String>,
    overlay: Option<String>,
    zoom: Option<ZoomV2>,
    #[serde(default)]
    shows: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Zoom")]
struct ZoomV2 {
    from: (u16, u16),
    to: (u16, u16),
}

impl SlideV2 {
    /// The slide, or why it does not fit `mazes`.
    pub fn checked(self, mazes: &[Maze]) -> Result<SavedSlide, String> {
        let Some(maze) = self.maze.checked_sub(1).and_then(|index| mazes.get(index)) else {
            let count = counted(mazes.len(), "maze");
            return Err(format!("the slide shows maze {}, but the file has {count}, counted from 1", self.maze));
        };
        let cell = |(row, column)| Cell::new(row, column);
        let zoom = self.zoom.map(|ZoomV2 { from, to }| Area::between(cell(from), cell(to)));
        Ok(SavedSlide {
            maze: self.maze,
            caption: self.caption,
            notes: self.notes,
            algorithm: self.algorithm,
            compared: self.compared,
            step: self.step,
            plays_to: self.plays_to,
            weight: self.weight.unwrap_or(PLAIN_WEIGHT),
            routes: self.routes,
            overlay: self.overlay,
            // A maze may have shrunk under its slide, which is no reason to refuse the document.
            zoom: zoom.and_then(|zoom| zoom.overlap(maze.size().area())),
            shows: self.shows,
        })
    }
}

/// Written with its empty fields left out, and each of the others on one line.
pub struct Written<'a>(pub &'a SavedSlide);

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let slide = self.0;
        let text = |text: &str| (!text.is_empty()).then(|| inline(text));
        let list = |names: &[String]| (!names.is_empty()).then(|| inline(names));
        let all = [
            ("maze", Some(inline(slide.maze))),
            ("caption", text(&slide.caption)),
            ("notes", text(&slide.notes)),
            ("algorithm", slide.algorithm.as_ref().map(inline)),
            ("compared", slide.compared.as_ref().map(inline)),
            ("step", (slide.step > 0).then(|| inline(slide.step))),
            ("plays_to", slide.plays_to.map(inline)),
            ("weight", (slide.weight != PLAIN_WEIGHT).then(|| inline(slide.weight))),
            ("routes", list(&slide.routes)),
            ("overlay", slide.overlay.as_ref().map(inline)),
            ("zoom", slide.zoom.map(|area| inline(ZoomV2 { from: pair(area.first), to: pair(area.last) }))),
            ("shows", list(&slide.shows)),
        ];

        let mut fields = serializer.serialize_struct("Slide", all.len())?;
        for (name, value) in all {
            if let Some(value) = value {
                fields.serialize_field(name, &value)?;
            }
        }
        fields.end()
    }
}
