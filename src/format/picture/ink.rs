//! Telling walls from paper: the picture's main colours, and how far each pixel is from one toward another.

use super::pixels::{Picture, Rgb, brightness, is_vivid, zeros};
use crate::format::Diagnostic;

/// Colours are kept with five bits to a sample.
const COLORS: usize = 1 << 15;

/// Colours that are nearer than this are shades of one.
const SAME_COLOR: f32 = 56.0;

fn packed(color: Rgb) -> u16 {
    color.into_iter().fold(0, |packed, sample| packed << 5 | u16::from(sample >> 3))
}

fn unpacked(color: usize) -> Rgb {
    [10, 5, 0].map(|shift| ((color >> shift & 31) * 255 / 31) as u8)
}

fn difference(from: Rgb, to: Rgb) -> [f32; 3] {
    [0, 1, 2].map(|sample| f32::from(to[sample]) - f32::from(from[sample]))
}

fn dot(one: [f32; 3], other: [f32; 3]) -> f32 {
    one.into_iter().zip(other).map(|(one, other)| one * other).sum()
}

fn distance(one: Rgb, other: Rgb) -> f32 {
    dot(difference(one, other), difference(one, other)).sqrt()
}

/// A picture in few enough colours that any question about one is a look into a table.
pub struct Quantised {
    pub width: usize,
    pub height: usize,
    pixels: Vec<u16>,
}

impl Quantised {
    pub fn of(picture: &Picture) -> Result<Self, Diagnostic> {
        let mut pixels = zeros(picture.width * picture.height)?;
        for (y, row) in pixels.chunks_mut(picture.width).enumerate() {
            row.iter_mut().zip(picture.row(y)).for_each(|(pixel, color)| *pixel = packed(color));
        }
        Ok(Self { width: picture.width, height: picture.height, pixels })
    }

    /// The commonest colours that differ clearly, each with its share of the picture.
    fn main_colors(&self) -> Vec<(Rgb, f32)> {
        let mut counts = vec![0u32; COLORS];
        self.pixels.iter().for_each(|&pixel| counts[usize::from(pixel)] += 1);
        let mut colors: Vec<usize> = (0..COLORS).filter(|&color| counts[color] > 0).collect();
        colors.sort_by_key(|&color| std::cmp::Reverse(counts[color]));
        let mut main: Vec<(Rgb, f32)> = Vec::new();
        for color in colors {
            let share = counts[color] as f32 / self.pixels.len() as f32;
            match main.iter_mut().find(|(known, _)| distance(*known, unpacked(color)) < SAME_COLOR) {
                Some((_, total)) => *total += share,
                None => main.push((unpacked(color), share)),
            }
        }
        main.sort_by(|one, other| other.1.total_cmp(&one.1));
        main.retain(|&(_, share)| share > 0.001);
        main.truncate(6);
        main
    }

    /// The ways in which the picture may be coloured, the likeliest first.
    pub fn palettes(&self) -> Vec<Palette> {
        let main = self.main_colors();
        let mut palettes = Vec::new();
        for &(paper, _) in main.iter().take(3).filter(|&&(_, share)| share > 0.08) {
            let mut walls: Vec<Rgb> = main.iter().map(|&(color, _)| color).filter(|&color| color != paper).collect();
            walls.sort_by(|&one, &other| distance(paper, other).total_cmp(&distance(paper, one)));
            let first = palettes.len();
            for wall in walls {
                // The shades that smoothing makes lie between the paper and a colour that is already tried.
                let is_shade = palettes[first..].iter().any(|palette: &Palette| palette.is_between(wall));
                if !is_shade {
                    palettes.push(Palette { paper, wall });
                }
            }
        }
        // A vivid colour is more often the solution than the walls.
        palettes.sort_by_key(|palette| (is_vivid(palette.wall), !palette.is_dark_on_light()));
        palettes
    }
}

/// A guess at the colours of floor and wall.
#[derive(Debug, Clone, Copy)]
pub struct Palette {
    paper: Rgb,
    wall: Rgb,
}

/// The colours that mark ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hue {
    Green,
    Red,
}

impl Palette {
    pub fn is_dark_on_light(self) -> bool {
        brightness(self.wall) < brightness(self.paper)
    }

    /// How far `color` is along the way from paper to wall, from 0 to 1, and how far off that way in levels.
    fn place(self, color: Rgb) -> (f32, f32) {
        let (way, offset) = (difference(self.paper, self.wall), difference(self.paper, color));
        let along = dot(way, offset) / dot(way, way);
        (along, (dot(offset, offset) - along * along * dot(way, way)).max(0.0).sqrt())
    }

    /// How far `color` is from any washed-out shade of a coloured wall, such as JPEG makes of thin lines.
    fn off_hue(self, color: Rgb) -> f32 {
        let tint = |color: Rgb| {
            let offset = difference(self.paper, color);
            offset.map(|sample| sample - offset.iter().sum::<f32>() / 3.0)
        };
        let (wall, own) = (tint(self.wall), tint(color));
        let share = (dot(wall, own) / dot(wall, wall).max(1.0)).clamp(0.0, 1.0);
        let rest = [0, 1, 2].map(|sample| own[sample] - share * wall[sample]);
        dot(rest, rest).sqrt()
    }

    fn is_between(self, color: Rgb) -> bool {
        let (along, off) = self.place(color);
        along > 0.0 && off < SAME_COLOR / 2.0
    }

    /// A dot or a solution in another colour is no ink, however dark. JPEG tints everything a little.
    fn ink(self, color: Rgb) -> u8 {
        let (along, off) = self.place(color);
        let purity = ((85.0 - off.min(self.off_hue(color))) / 45.0).clamp(0.0, 1.0);
        (along.clamp(0.0, 1.0) * purity * 255.0) as u8
    }

    fn hue(self, color: Rgb) -> Option<Hue> {
        let [red, green, blue] = color.map(i32::from);
        if self.place(color).1 < 50.0 {
            None
        } else if green > red.max(blue) + 40 {
            Some(Hue::Green)
        } else if red > green.max(blue) + 70 && green < blue + 70 {
            Some(Hue::Red)
        } else {
            None
        }
    }
}

/// A picture as seen with one palette.
pub struct Ink<'a> {
    pub picture: &'a Quantised,
    levels: Vec<u8>,
    hues: Vec<Option<Hue>>,
}

impl<'a> Ink<'a> {
    pub fn new(picture: &'a Quantised, palette: Palette) -> Self {
        let colors = || (0..COLORS).map(unpacked);
        let levels = colors().map(|color| palette.ink(color)).collect();
        Self { picture, levels, hues: colors().map(|color| palette.hue(color)).collect() }
    }

    fn pixels(&self, columns: std::ops::Range<usize>, y: usize) -> impl Iterator<Item = usize> {
        self.picture.pixels[y * self.picture.width..][columns].iter().map(|&pixel| usize::from(pixel))
    }

    /// From 0 for paper to 255 for wall.
    #[inline]
    pub fn levels(&self, columns: std::ops::Range<usize>, y: usize) -> impl Iterator<Item = u8> {
        self.pixels(columns, y).map(|color| self.levels[color])
    }

    pub fn hues(&self, columns: std::ops::Range<usize>, y: usize) -> impl Iterator<Item = Option<Hue>> {
        self.pixels(columns, y).map(|color| self.hues[color])
    }

    pub fn has_hues(&self) -> bool {
        self.picture.pixels.iter().any(|&color| self.hues[usize::from(color)].is_some())
    }
}
