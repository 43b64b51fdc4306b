//! Random mazes that are cropped, shaded, recoloured and compressed. Each is read right or refused, never wrong.
//!
//! `TURNWISE_PICTURES=2000 cargo test --release --lib spoiled_pictures -- --nocapture` makes a long run.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, crop_imm, resize};
use image::{ImageFormat, Rgb, RgbImage};

use super::pictures::{COLORS, Look, encoded};
use super::*;
use crate::maze::Area;

const WALL_COLORS: [Rgb<u8>; 3] = [Rgb([0, 160, 0]), Rgb([40, 70, 255]), Rgb([220, 30, 30])];
const START_COLORS: [Rgb<u8>; 3] = [Rgb([0, 170, 0]), Rgb([30, 60, 255]), Rgb([190, 0, 210])];
const RED: Rgb<u8> = Rgb([230, 0, 0]);

/// Seeds that every run tries: three gaps, narrow mazes, and dots on shaded cream paper.
const HARD_SEEDS: [u64; 7] = [678, 906, 968, 1249, 1276, 1481, 1857];

/// A maze on its way to being a spoiled picture.
struct Trial {
    rng: Rng,
    sketch: Sketch,
    look: Look,
    /// The blocks of the start and the goal, if the picture settles them.
    ends: Option<[Cell; 2]>,
    /// What was done to it, for a failure's message.
    steps: Vec<String>,
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let sketch = Sketch::carved(Size::clamped(4 + rng.below(9) as i32, 4 + rng.below(7) as i32), seed);
        let mut from = |least: u32, most: u32| least + rng.below((most - least + 1) as usize) as u32;
        let side = from(5, 11);
        let (wall, passage) = if from(0, 2) == 0 { (side, side) } else { (from(1, 3), from(9, 18)) };
        let look = Look { wall, passage, margin: from(0, 24), colors: COLORS[from(0, 3) as usize] };
        let ends = [Cell::at(2 * sketch.entrance + 1, 0), Cell::at(2 * sketch.exit + 1, sketch.size().height() - 1)];
        Self { rng, sketch, look, ends: Some(ends), steps: vec![format!("{look:?}")] }
    }

    fn does(&mut self, step: &str, one_in: usize) -> bool {
        let does = self.rng.below(one_in) == 0;
        self.steps.extend(does.then(|| step.to_owned()));
        does
    }

    fn room(&mut self) -> Cell {
        let size = self.sketch.size();
        let [x, y] = [size.width(), size.height()].map(|blocks| 2 * self.rng.below(blocks as usize / 2) as i32 + 1);
        Cell::at(x, y)
    }

    fn drawn(&mut self) -> RgbImage {
        if self.does("third gap", 5) {
            // In a corner it would be one way in with the gap beside it.
            let row = self.room().y.clamp(3, self.sketch.size().height() - 4) as usize;
            self.sketch.blocks[row][0] = false;
            self.ends = None;
        }
        let mut picture = self.look.draw(&self.sketch);
        let [start, goal] = [self.room(), self.room()];
        if self.does("second colour", 5) {
            let color = self.rng.pick(&WALL_COLORS);
            let patch = Area::between(start.shifted((-2, -2)), start.shifted((3, 3)));
            for block in patch.cells().filter(|&block| self.sketch.is_wall(block)) {
                self.look.paint(&mut picture, block, 0, color);
            }
        } else if start != goal && self.does("dots", 4) {
            let inset = self.look.passage / 6;
            self.look.paint(&mut picture, start, inset, self.rng.pick(&START_COLORS));
            self.look.paint(&mut picture, goal, inset, RED);
            self.ends = Some([start, goal]);
        }
        picture
    }

    fn spoiled(&mut self) -> Vec<u8> {
        let mut picture = self.drawn();
        if self.does("bottom wall cropped", 6) {
            let bottom = self.sketch.size().height() - 1;
            picture = crop_imm(&picture, 0, 0, picture.width(), self.look.offset(bottom)).to_image();
            self.ends = self.ends.filter(|[_, goal]| goal.y < bottom);
            self.sketch.blocks.pop();
        }
        if self.does("shaded", 3) {
            let [across, down] = [(); 2].map(|()| self.rng.below(18) as f32 / 100.0);
            let (width, height) = (picture.width() as f32, picture.height() as f32);
            for (x, y, pixel) in picture.enumerate_pixels_mut() {
                let light = 1.0 - across * x as f32 / width - down * y as f32 / height;
                pixel.0 = pixel.0.map(|sample| (f32::from(sample) * light) as u8);
            }
        }
        if self.does("scaled", 2) {
            let percent = 80 + self.rng.below(70) as u32;
            let [width, height] = [picture.width(), picture.height()].map(|side| side * percent / 100);
            picture = resize(&picture, width, height, FilterType::Triangle);
        }
        if !self.does("compressed", 2) {
            return encoded(&picture, ImageFormat::Png);
        }
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, 40 + self.rng.below(55) as u8).encode_image(&picture).unwrap();
        bytes
    }

    fn expected(&self) -> Maze {
        let is_thin = self.look.wall < self.look.passage;
        let mut maze = if is_thin { self.sketch.with_thin_walls() } else { self.sketch.with_block_walls() };
        maze.remove_start();
        maze.set_goals([]);
        let size = maze.size();
        let cell = |block: Cell| if is_thin { size.nearest(Cell::at(block.x / 2, block.y / 2)) } else { block };
        if let Some([start, goal]) = self.ends {
            maze.set_start(cell(start), None);
            maze.add_goal(cell(goal));
        }
        maze
    }

    /// With its bottom wall cropped off, a maze may still show two gaps, and those are then its ends.
    fn is_right(&self, mut maze: Maze) -> bool {
        if self.ends.is_none() && self.sketch.size().height() % 2 == 0 {
            maze.remove_start();
            maze.set_goals([]);
        }
        maze == self.expected()
    }
}

#[test]
fn a_spoiled_picture_is_read_right_or_refused() {
    let count: u64 = std::env::var("TURNWISE_PICTURES").map_or(24, |count| count.parse().unwrap());
    let seeds = (0..count).chain(HARD_SEEDS.into_iter().filter(|&seed| seed >= count));
    let mut right = 0;
    let mut refused = Vec::new();
    let mut wrong = Vec::new();
    for seed in seeds {
        let mut trial = Trial::new(seed);
        let bytes = trial.spoiled();
        match read(&bytes).map(|reading| reading.into_mazes().remove(0)) {
            Ok(maze) if trial.is_right(maze.clone()) => right += 1,
            Ok(_) => wrong.push((seed, trial.steps)),
            Err(_) => refused.push(seed),
        }
    }
    println!("{right} right, {} refused, {} wrong", refused.len(), wrong.len());
    assert!(wrong.is_empty(), "{wrong:?}");
    refused.retain(|&seed| seed < count);
    assert!(refused.len() as u64 <= 1 + count / 20, "{refused:?} of {count} were refused");
}
