//! What a figure says about a run: its pseudocode, its queue, and what the colours mean.

use tr::tr;

use super::column::{Column, LEADING, Sample, Type};
use crate::draw::{Anchor, Shape, Theme, text_width};
use crate::solve::recording::{Algorithm, Entry, Recording, Style};
use crate::words::{capitalised, grouped};

/// One step of a run, and the type that it is told in.
#[derive(Clone, Copy)]
pub struct Telling<'a> {
    pub run: &'a Recording,
    pub step: usize,
    pub theme: Theme,
    pub size: f32,
}

impl Telling<'_> {
    /// The pseudocode, with the line that this step carries out lit.
    pub fn code(self, column: &mut Column) {
        let lines = self.run.algorithm.pseudocode();
        let indent = |line: &str| 0.45 * (line.len() - line.trim_start().len()) as f32 + 0.3;
        let widest = lines.iter().map(|line| indent(line) + text_width(line.trim_start(), 1.0)).fold(1.0, f32::max);
        let size = self.size.min(column.width / widest);
        for (index, line) in lines.iter().enumerate() {
            let at = column.next_line(0.0, size);
            if index == self.run.line(self.step) {
                let half = LEADING * size / 2.0;
                let color = self.theme.paper.mixed(self.theme.current, 0.45);
                let min = at.shifted(0.0, -half);
                column.shapes.push(Shape::Rounded {
                    min,
                    max: at.shifted(column.width, half),
                    radius: size / 4.0,
                    color,
                });
            }
            let at = at.shifted(indent(line) * size, 0.0);
            column.shapes.push(Type::plain(size, self.theme.ink).set(line.trim_start(), at, Anchor::Left));
        }
        column.height += self.size;
    }

    fn queue_heading(self) -> Option<String> {
        let container = self.run.algorithm.container()?;
        Some(capitalised(&tr!("{container}, next first", container)))
    }

    /// A short name, since a queue has many: `(2,3) N`.
    fn name(self, entry: &Entry) -> String {
        match entry.position.heading() {
            Some(heading) if self.run.by_lanes => format!("{} {}", entry.position.cell(), heading.letter()),
            _ => entry.position.cell().to_string(),
        }
    }

    /// The line that ends a list of the first `shown` of the queue.
    fn remainder(self, shown: usize) -> Option<String> {
        match self.run.waiting(self.step) {
            0 => Some(tr!("empty")),
            waiting if waiting > shown => Some(tr!("and {count} more", count = grouped(waiting - shown))),
            _ => None,
        }
    }

    /// The queue, an entry to a line, as far as a column of `height` has room.
    pub fn queue(self, column: &mut Column, height: f32) {
        let Some(heading) = self.queue_heading() else { return };
        let Self { theme, size, .. } = self;
        column.paragraph(&heading, Type::bold(size, theme.ink), 1);
        let room = (((height - column.height) / (LEADING * size)) as usize).saturating_sub(1);
        for entry in self.run.queue(self.step).take(room) {
            let at = column.next_line(0.0, size);
            column.shapes.push(Type::plain(size, theme.ink).set(self.name(entry), at, Anchor::Left));
            let end = at.shifted(column.width, 0.0);
            column.shapes.push(Type::plain(size, theme.faint).set(self.run.reckoning(entry), end, Anchor::Right));
        }
        column.paragraph(&self.remainder(room).unwrap_or_default(), Type::plain(size, theme.faint), 1);
    }

    /// The queue in one row, next first. It takes the same room for any run.
    pub fn queue_in_a_row(self, column: &mut Column) {
        let Self { theme, size, .. } = self;

        let mut at = column.next_line(0.0, size);
        let Some(container) = self.run.algorithm.container() else { return };
        column.shapes.push(Type::bold(size, theme.ink).set(capitalised(&container), at, Anchor::Left));
        at.x += text_width(&container, size) + 0.7 * size;
        let mut shown = 0;
        for entry in self.run.queue(self.step) {
            let name = self.name(entry);
            let width = text_width(&name, size) + 0.4 * size;
            if at.x + width > column.width - 2.6 * size {
                break;
            }
            let min = at.shifted(0.0, -0.68 * size);
            let max = at.shifted(width, 0.68 * size);
            column.shapes.push(Shape::Rounded { min, max, radius: size / 4.0, color: theme.frontier });
            column.shapes.push(Type::plain(size, theme.ink).set(name, at.shifted(width / 2.0, 0.0), Anchor::Middle));
            at.x += width + 0.3 * size;
            shown += 1;
        }
        let rest = match self.run.waiting(self.step) {
            0 => tr!("empty"),
            waiting if waiting > shown => format!("+{}", grouped(waiting - shown)),
            _ => return,
        };
        column.shapes.push(Type::plain(size, theme.faint).set(rest, at, Anchor::Left));
    }
}

/// What the colours of a run mean.
pub fn colours(algorithm: Algorithm, theme: &Theme) -> Vec<(Sample, String)> {
    let mut meanings = match algorithm.style() {
        Style::Search => {
            vec![(theme.visited, tr!("visited")), (theme.frontier, tr!("waiting")), (theme.current, tr!("current"))]
        }
        Style::Filling => vec![(theme.filled(), tr!("filled")), (theme.frontier, tr!("dead end"))],
        Style::Follower | Style::Chalk => Vec::new(),
    };
    if algorithm == Algorithm::BothEnds {
        meanings.insert(1, (theme.from_goal, tr!("visited from the goal")));
    }
    meanings.into_iter().map(|(color, meaning)| (Sample::Fill(color), meaning)).collect()
}
