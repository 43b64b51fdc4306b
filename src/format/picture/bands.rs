//! The lattice along one axis, from the places where many walls have an edge.

use super::crop::{Mask, Rect};

/// The share of all edges' length that may lie off the lattice.
const STRAY: f32 = 0.12;

/// Edges that are closer than this many pixels fit some lattice of blocks, whatever they are of.
const FINEST: f32 = 2.4;

/// In a small maze, this many lines of the lattice may have no wall on them.
const BARE_LINES: usize = 2;

/// A line along which ink begins or ends.
#[derive(Debug, Clone, Copy)]
struct Edge {
    at: f32,
    /// In pixels.
    length: f32,
}

/// The edges inside a rectangle, across one axis.
pub struct Edges {
    /// Where ink begins, going right or down.
    rising: Vec<Edge>,
    falling: Vec<Edge>,
    start: f32,
    end: f32,
}

impl Edges {
    /// The upright edges of `rect`, and the level ones.
    pub fn within(mask: Mask, [columns, rows]: &Rect) -> [Self; 2] {
        let mut upright = [vec![0; columns.len()], vec![0; columns.len()]];
        let mut level = [vec![0; rows.len()], vec![0; rows.len()]];
        let mut above: Vec<bool> = Vec::new();
        let changes = |from: &[bool], to: &[bool]| from.iter().zip(to).map(|(&from, &to)| u32::from(!from & to)).sum();
        for (index, y) in rows.clone().enumerate() {
            let row: Vec<bool> = mask.ink.levels(columns.clone(), y).map(|level| level >= mask.level).collect();
            let [rising, falling] = &mut upright;
            for ((pair, rising), falling) in row.windows(2).zip(&mut rising[1..]).zip(&mut falling[1..]) {
                *rising += u32::from(!pair[0] & pair[1]);
                *falling += u32::from(pair[0] & !pair[1]);
            }
            level[0][index] = changes(&above, &row);
            level[1][index] = changes(&row, &above);
            above = row;
        }
        [(upright, columns), (level, rows)].map(|([rising, falling], range)| Self {
            rising: peaks(&rising, range.start),
            falling: peaks(&falling, range.start),
            start: range.start as f32,
            end: range.end as f32,
        })
    }

    /// Without those that have less than `share` of a usual one's length: the ends of walls, and parts of marks.
    pub fn longer_than(&self, share: f32) -> Self {
        let long = |edges: &[Edge]| {
            let squares: f32 = edges.iter().map(|edge| edge.length * edge.length).sum();
            let usual = squares / edges.iter().map(|edge| edge.length).sum::<f32>();
            edges.iter().copied().filter(|edge| edge.length >= share * usual).collect()
        };
        Self { rising: long(&self.rising), falling: long(&self.falling), ..*self }
    }

    /// Boundaries for walls and passages that take turns, from the outer wall's outside to the other's.
    pub fn alternating(&self) -> Option<Vec<f32>> {
        let (first, last) = (self.falling.first()?.at, self.rising.last()?.at);
        let pitch = usual_step(steps(&self.rising).chain(steps(&self.falling)).collect())?;
        let passages = self.falling.iter().filter_map(|fall| {
            let next = self.rising.get(self.rising.partition_point(|rise| rise.at <= fall.at))?;
            Some(next.at - fall.at)
        });
        let passage = usual_step(passages.collect()).filter(|&passage| passage < pitch - 0.5)?;
        let falls = ladder(&self.falling, first, last - passage, pitch)?;
        let rises = ladder(&self.rising, first + passage, last, pitch)?;
        if falls.len() != rises.len() {
            return None;
        }
        let inner: Vec<f32> = falls.into_iter().zip(rises).flat_map(<[f32; 2]>::from).collect();
        let cuts = [&[self.start][..], &inner, &[self.end]].concat();
        cuts.is_sorted_by(|one, next| one < next).then_some(cuts)
    }

    /// The distance from the first wall to the last, and the first one's thickness.
    fn extent(&self) -> Option<(f32, f32)> {
        let wall = self.falling.first()?.at - self.start;
        Some((self.end - self.start - wall, wall))
    }

    /// Each distance at which walls may be evenly spaced, the widest first.
    pub fn pitches(&self) -> impl Iterator<Item = f32> {
        (3..=self.rising.len() + BARE_LINES).filter_map(|cells| Some(self.extent()?.0 / cells as f32))
    }

    /// Boundaries for walls that are about `pitch` apart, if nearly each has an edge. Edges between them are ignored.
    pub fn evenly_spaced(&self, pitch: f32) -> Option<Vec<f32>> {
        const SLACK: f32 = 1.6;
        let (length, wall) = self.extent()?;
        let cells = (length / pitch).round();
        if cells < 3.0 || (length / cells - pitch).abs() > 0.05 * pitch || 2.0 * wall > pitch {
            return None;
        }
        let walls = (0..=cells as usize).map(|index| self.start + index as f32 * length / cells);
        let has_edge = |at: f32| {
            let next = self.rising.get(self.rising.partition_point(|edge| edge.at < at - SLACK));
            next.is_some_and(|edge| edge.at <= at + SLACK)
        };
        let bare = walls.clone().skip(1).filter(|&at| !has_edge(at)).count();
        (bare <= BARE_LINES.min(cells as usize / 2))
            .then(|| walls.flat_map(|at| [at, self.end.min(at + wall)]).collect())
    }

    /// Boundaries for blocks of one size. An outer wall of another thickness is one block.
    pub fn uniform(&self) -> Option<Vec<f32>> {
        let mut edges = [&self.rising[..], &self.falling].concat();
        edges.sort_by(|one, other| one.at.total_cmp(&other.at));
        // Blur and lines between the cells part the rising edge of a boundary from the falling one.
        let one_way = usual_step(steps(&self.rising).chain(steps(&self.falling)).collect())?;
        let pitch = usual_step(steps(&edges).filter(|&step| step > 0.15 * one_way + 0.4).collect())?;
        let merged: Vec<Edge> = edges.chunk_by(|one, next| next.at - one.at < 0.35 * pitch).map(centre).collect();
        let pitch = usual_step(steps(&merged).collect()).filter(|&pitch| pitch >= FINEST)?;
        let inner = ladder(&merged, merged.first()?.at, merged.last()?.at, pitch)?;
        Some([&[self.start][..], &inner, &[self.end]].concat())
    }
}

fn centre(edges: &[Edge]) -> Edge {
    let length: f32 = edges.iter().map(|edge| edge.length).sum();
    let offset: f32 = edges.iter().map(|edge| (edge.at - edges[0].at) * edge.length).sum();
    Edge { at: edges[0].at + offset / length, length }
}

/// The edges in a count of changes at each pixel. One that is blurred or uneven is spread over a few.
fn peaks(counts: &[u32], origin: usize) -> Vec<Edge> {
    let count = |at: usize| counts.get(at).copied().unwrap_or(0);
    let mut peaks = Vec::new();
    for at in (1..counts.len()).filter(|&at| count(at) > count(at - 1) && count(at) >= count(at + 1)) {
        // A neighbour that rises again belongs to the next edge.
        let is_part = |&near: &usize| near == at || count(near) > count((2 * near).saturating_sub(at));
        let part = |near: usize| Edge { at: (origin + near) as f32, length: count(near) as f32 };
        peaks.push(centre(&(at - 1..=at + 1).filter(is_part).map(part).collect::<Vec<_>>()));
    }
    peaks
}

fn steps(edges: &[Edge]) -> impl Iterator<Item = f32> {
    edges.windows(2).map(|pair| pair[1].at - pair[0].at)
}

/// The short step of which the others are multiples, where lines are missing.
fn usual_step(mut steps: Vec<f32>) -> Option<f32> {
    steps.sort_by(f32::total_cmp);
    let short = *steps.get(steps.len() / 4)?;
    // Rounding to whole pixels makes some steps one longer than others.
    steps.retain(|step| (step - short).abs() <= (0.2 * short).max(1.05_f32.min(0.55 * short)));
    Some(steps.iter().sum::<f32>() / steps.len() as f32)
}

/// Rungs from `first` to `last`, about `pitch` apart. Each is at an edge where there is one, so that no error
/// adds up. Too many edges between the rungs mean that this is no lattice.
fn ladder(edges: &[Edge], first: f32, last: f32, pitch: f32) -> Option<Vec<f32>> {
    let slack = (0.22 * pitch).max(0.8_f32.min(0.45 * pitch));
    let mut rungs = vec![first];
    let mut explained = 0.0;
    let mut expected = first;
    loop {
        let near = &edges[edges.partition_point(|edge| edge.at < expected - slack)..];
        let near = &near[..near.partition_point(|edge| edge.at <= expected + slack)];
        explained += near.iter().map(|edge| edge.length).sum::<f32>();
        let rung =
            near.iter().max_by(|one, other| one.length.total_cmp(&other.length)).map_or(expected, |edge| edge.at);
        *rungs.last_mut()? = rung;
        if rung + pitch / 2.0 > last {
            break;
        }
        expected = rung + pitch;
        rungs.push(expected);
    }
    let all: f32 = edges.iter().map(|edge| edge.length).sum();
    let ends_well = (rungs.last()? - last).abs() <= slack + 0.5;
    (ends_well && all - explained <= STRAY * all).then_some(rungs)
}
