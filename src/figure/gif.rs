//! A run as an animated GIF.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Figure, FigureError, Picture, failed};
use crate::draw::Scene;
use crate::progress::Progress;
use crate::shared::Shared;
use crate::solve::recording::Recording;

const MOST_FRAMES: usize = 400;
/// The palette's last entry says "as in the frame before".
const UNCHANGED: u8 = 255;

/// Every step of a short run, every layer of a longer one, and an even choice of a very long one.
fn shown_steps(run: &Recording) -> Vec<usize> {
    let last = run.last_step();
    if last < MOST_FRAMES / 2 {
        return (0..=last).collect();
    }
    let layers: Vec<usize> =
        std::iter::successors(Some(0), |&step| (step < last).then(|| run.next_layer(step))).collect();
    let frames = layers.len().min(MOST_FRAMES);
    (0..frames).map(|frame| layers[frame * (layers.len() - 1) / (frames - 1)]).collect()
}

/// The most common colours. A figure is flat colours and the blends along their edges.
struct Palette {
    colors: Vec<[u8; 4]>,
    nearest: HashMap<[u8; 4], u8>,
}

impl Palette {
    fn new(samples: &[Picture]) -> Self {
        let mut counts: HashMap<[u8; 4], usize> = HashMap::new();
        for run in samples.iter().flat_map(|picture| picture.rgba.as_chunks().0.chunk_by(PartialEq::eq)) {
            *counts.entry(run[0]).or_default() += run.len();
        }
        let mut colors: Vec<[u8; 4]> = counts.keys().copied().collect();
        colors.sort_by_key(|color| (Reverse(counts[color]), *color));
        colors.resize(UNCHANGED.into(), [255; 4]);
        Self { colors, nearest: HashMap::new() }
    }

    fn index(&mut self, pixel: [u8; 4]) -> u8 {
        let distance = |color: &[u8; 4]| {
            (0..3).map(|channel| u32::from(color[channel].abs_diff(pixel[channel])).pow(2)).sum::<u32>()
        };
        *self.nearest.entry(pixel).or_insert_with(|| {
            (0..)
                .zip(&self.colors)
                .min_by_key(|(_, color)| distance(color))
                .map_or(0, |(index, _): (usize, _)| index as u8)
        })
    }
}

pub fn animation(scene: &Scene, run: &Shared<Recording>, progress: &Progress) -> Result<Vec<u8>, FigureError> {
    let picture = |step: usize| {
        let scene = Scene { playback: Some((run.clone(), step)), ..Scene::new(scene.maze.clone(), scene.theme) };
        Picture::of(&Figure { with_note: false, ..Figure::new(scene) }.svg()?, 1.0, 1000.0)
    };
    let steps = shown_steps(run);
    let samples = [0, run.fatal_step.unwrap_or(run.last_step() / 3), run.last_step() / 2, run.last_step()];
    let samples = samples.into_iter().map(picture).collect::<Result<Vec<_>, _>>()?;
    let (mut palette, width, height) = (Palette::new(&samples), samples[0].width as u16, samples[0].height as u16);
    let table: Vec<u8> = palette.colors.iter().chain(&[[0; 4]]).flat_map(|color| color[..3].to_vec()).collect();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &table).map_err(failed)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;

    let mut before: Vec<u8> = Vec::new();
    for (index, &step) in steps.iter().enumerate() {
        progress.report(index, steps.len())?;
        let now = picture(step)?.rgba;
        let (pixels, earlier) = (now.as_chunks().0, before.as_chunks().0);
        let entry = |(at, pixel): (usize, &[u8; 4])| {
            if earlier.get(at) == Some(pixel) { UNCHANGED } else { palette.index(*pixel) }
        };
        let mut frame = gif::Frame::from_indexed_pixels(
            width,
            height,
            pixels.iter().enumerate().map(entry).collect::<Vec<_>>(),
            Some(UNCHANGED),
        );
        frame.dispose = gif::DisposalMethod::Keep;
        frame.delay = if step == run.last_step() { 300 } else { (1800 / steps.len()).clamp(6, 70) as u16 };
        encoder.write_frame(&frame).map_err(failed)?;
        before = now;
    }
    encoder.into_inner().map_err(failed)
}
