//! A maze from afar, as pixels. A worker makes one for the viewport, so a frame shows one texture
//! whatever the size of the maze or the length of its routes.

use std::ops::Range;

use super::{Color, Scene, View, tints};
use crate::maze::{Area, Bits, Cell};

#[derive(Debug)]
pub struct Raster {
    /// The cells that the pixels cover. The last pixels may reach past the maze.
    pub area: Area,
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Color>,
}

/// How pixels lie on cells: either `cells` cells to a pixel's side, or `pixels` pixels to a cell's.
#[derive(Clone, Copy)]
struct Grain {
    area: Area,
    cells: usize,
    pixels: usize,
}

impl Grain {
    fn pixels_along(self, cells: i32) -> usize {
        (cells as usize).div_ceil(self.cells) * self.pixels
    }

    /// The cells under pixel `at`, along a side that runs from `first` to `last`.
    fn span(self, at: usize, first: i32, last: i32) -> Range<usize> {
        let start = first as usize + at / self.pixels * self.cells;
        start..(start + self.cells).min(last as usize + 1)
    }

    /// Counts the set bits under each pixel of pixel row `row`.
    fn count(self, bits: &Bits, row: usize, counts: &mut [u16]) {
        counts.fill(0);
        let (first, mask) = (self.area.first.x as usize, !0u64 >> (64 - self.cells));
        for y in self.span(row, self.area.first.y, self.area.last.y).filter(|_| !bits.is_empty()) {
            let words = bits.row(y as i32);
            for (index, counts) in counts.chunks_mut(self.pixels).enumerate() {
                // `cells` is a power of two and `first` a multiple of it, so one word holds them all.
                let x = first + index * self.cells;
                let ones = (words[x / 64] >> (x % 64) & mask).count_ones() as u16;
                counts.iter_mut().for_each(|count| *count += ones);
            }
        }
    }
}

impl Scene {
    /// The part of the maze in `view`, at most `max_side` pixels each way.
    pub fn raster(&self, view: View, max_side: usize) -> Option<Raster> {
        let (maze, theme) = (&*self.maze, self.theme);
        let mut area = view.visible(maze.size())?;
        let longer = area.size().width().max(area.size().height()) as usize;
        let cells =
            ((0.75 / view.scale).ceil() as usize).max(longer.div_ceil(max_side - 1)).next_power_of_two().min(64);
        let pixels = if maze.has_thin_walls() { (view.scale as usize).min(max_side / longer).clamp(1, 4) } else { 1 };
        area.first = Cell::at(area.first.x & -(cells as i32), area.first.y & -(cells as i32));
        let grain = Grain { area, cells, pixels };
        let (width, height) = (grain.pixels_along(area.size().width()), grain.pixels_along(area.size().height()));

        let mut image = vec![if maze.has_turn_rules() { theme.road } else { theme.floor }; width * height];
        if let Some((overlay, analysis)) = &self.overlay {
            for (index, pixel) in image.iter_mut().enumerate() {
                let cell = area
                    .first
                    .shifted(((index % width / pixels * cells) as i32, (index / width / pixels * cells) as i32));
                // The middle of a block of cells, made odd because that is where rooms are.
                let cell = maze.size().nearest(cell.shifted(if cells > 1 { (1, 1) } else { (0, 0) }));
                *pixel = overlay.tint(analysis, maze, &theme, cell).map_or(*pixel, |(_, color)| color);
            }
        }
        for (position, color, _) in self.playback.iter().flat_map(|(run, step)| tints::played(run, *step, theme)) {
            if let Some(cell) = Some(position.cell()).filter(|&cell| area.contains(cell)) {
                let [x, y] =
                    [cell.x - area.first.x, cell.y - area.first.y].map(|offset| offset as usize / cells * pixels);
                (y..y + pixels).for_each(|y| image[y * width + x..][..pixels].fill(color));
            }
        }

        let mut counts = vec![0; width];
        let mut lay = |bits: &Bits, color: Color, cover: &dyn Fn(usize, usize, u16) -> f32| {
            for (y, row) in image.chunks_mut(width).enumerate().filter(|_| !bits.is_empty()) {
                grain.count(bits, y, &mut counts);
                for (x, (pixel, &count)) in
                    row.iter_mut().zip(&counts).enumerate().filter(|(_, (_, count))| **count > 0)
                {
                    *pixel = pixel.mixed(color, cover(x, y, count));
                }
            }
        };
        let share = |count: u16| f32::from(count) / (cells * cells) as f32;
        let thin =
            |at: usize, count| if pixels == 1 { 0.4 * share(count) } else { f32::from(at % pixels == pixels - 1) };
        lay(maze.walls(), theme.wall, &|_, _, count| share(count));
        let routes: Vec<_> = self.all_routes().collect();
        for (track, line) in &routes {
            lay(track.cells(maze.size()), line.color(&theme), &|_, _, _| if line.is_follower() { 0.55 } else { 1.0 });
        }
        lay(maze.east_walls(), theme.wall, &|x, _, count| thin(x, count));
        lay(maze.south_walls(), theme.wall, &|_, y, count| thin(y, count));

        area.last = area.first.shifted(((width / pixels * cells) as i32 - 1, (height / pixels * cells) as i32 - 1));
        Some(Raster { area, width, height, pixels: image })
    }
}
