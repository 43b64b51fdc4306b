//! Sets a run's pseudocode and queue in type.

use super::column::{Column, LEADING, Type};
use crate::draw::{Anchor, Shape, Theme, text_width};
use crate::show::RunPanel;

/// The pseudocode, with a bar behind the line that this step carries out.
pub fn code(column: &mut Column, panel: RunPanel, theme: &Theme, largest_size: f32) {
    let lines = panel.code();
    let indent = |line: &str| 0.45 * (line.len() - line.trim_start().len()) as f32 + 0.3;
    let ems = |line: &str| indent(line) + text_width(line.trim_start(), 1.0);
    let widest = lines.iter().map(|line| ems(&line.text)).fold(1.0, f32::max);
    let size = largest_size.min(column.width / widest);
    for line in lines {
        let at = column.next_line(0.0, size);
        if line.is_current {
            let half = LEADING * size / 2.0;
            column.shapes.push(Shape::Rounded {
                min: at.shifted(0.0, -half),
                max: at.shifted(column.width, half),
                radius: size / 4.0,
                color: theme.paper.mixed(theme.current, 0.45),
            });
        }
        let at = at.shifted(indent(&line.text) * size, 0.0);
        column.shapes.push(Type::plain(size, theme.ink).set(line.text.trim_start(), at, Anchor::Left));
    }
    column.height += largest_size;
}

/// The queue, one state to a line, for as long as a column of `height` has room.
pub fn queue(column: &mut Column, panel: RunPanel, theme: &Theme, size: f32, height: f32) {
    let Some(heading) = panel.queue_heading() else { return };
    column.paragraph(&heading, Type::bold(size, theme.ink), 1);
    let room = (((height - column.height) / (LEADING * size)) as usize).saturating_sub(1);
    for row in panel.queue().take(room) {
        let at = column.next_line(0.0, size);
        column.shapes.push(Type::plain(size, theme.ink).set(row.name, at, Anchor::Left));
        let end = at.shifted(column.width, 0.0);
        column.shapes.push(Type::plain(size, theme.faint).set(row.priority, end, Anchor::Right));
    }
    column.paragraph(&panel.rest_of_queue(room).unwrap_or_default(), Type::plain(size, theme.faint), 1);
}

/// The queue on one line. It takes that line even if the algorithm has no queue, so that both sides line up.
pub fn queue_in_a_row(column: &mut Column, panel: RunPanel, theme: &Theme, size: f32) {
    let mut at = column.next_line(0.0, size);
    let Some(container) = panel.container() else { return };
    column.shapes.push(Type::bold(size, theme.ink).set(&container, at, Anchor::Left));
    at.x += text_width(&container, size) + 0.7 * size;
    let room_for_the_rest = text_width(&panel.rest_of_queue(0).unwrap_or_default(), size);
    let mut shown = 0;
    for row in panel.queue() {
        let width = text_width(&row.name, size) + 0.4 * size;
        let is_last = panel.rest_of_queue(shown + 1).is_none();
        if at.x + width > column.width - if is_last { 0.0 } else { room_for_the_rest } {
            break;
        }
        let min = at.shifted(0.0, -0.68 * size);
        let max = at.shifted(width, 0.68 * size);
        column.shapes.push(Shape::Rounded { min, max, radius: size / 4.0, color: theme.frontier });
        column.shapes.push(Type::plain(size, theme.ink).set(row.name, at.shifted(width / 2.0, 0.0), Anchor::Middle));
        at.x += width + 0.3 * size;
        shown += 1;
    }
    if let Some(rest) = panel.rest_of_queue(shown) {
        column.shapes.push(Type::plain(size, theme.faint).set(rest, at, Anchor::Left));
    }
}
