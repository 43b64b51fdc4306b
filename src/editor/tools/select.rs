//! Selecting a rectangle, and moving it.

use tr::tr;

use super::{Click, Grabs, Tool};
use crate::editor::gesture::Gesture;
use crate::editor::{Edit, Editor};
use crate::maze::Area;
use crate::progress::to_completion;

pub const SELECT: &Tool = &Tool {
    label: || tr!("Select"),
    hint: || tr!("Drag to select, and drag the selection to move it"),
    icon: "mouse-pointer-2",
    key: 'V',
    grabs: Grabs::Both,
    press,
    preview: super::outline_of_cell,
    enter,
    towards: super::nudge_selection,
};

/// A larger selection moves as an outline, and its contents follow on release.
const MOVED_LIVE: usize = 1 << 14;

fn press(editor: &mut Editor, click: Click) -> Option<Gesture> {
    Some(match click.before.selection {
        _ if !click.press.builds() => super::erase::stroke(editor.brush.reach),
        Some(area) if area.contains(click.spot.cell()) => carry(area),
        _ => span(),
    })
}

fn span() -> Gesture {
    Gesture::shape(tr!("Select"), |drag| {
        drag.focus.selection = Area::between(drag.origin.cell(), drag.to.cell()).overlap(drag.base.size().area());
    })
}

fn carry(area: Area) -> Gesture {
    let is_live = area.size().cells() <= MOVED_LIVE;
    let gesture = Gesture::shape(tr!("Move selection"), move |drag| {
        let (from, to) = (drag.origin.cell(), drag.to.cell());
        let moved = area.moved_within(drag.base.size(), (to.x - from.x, to.y - from.y));
        drag.focus.selection = Some(moved);
        if is_live {
            *drag.maze = to_completion(|progress| Edit::move_area(area, moved.first).apply(drag.base, progress));
        }
    });
    if is_live {
        return gesture;
    }
    gesture.on_release(move |drag| Some(Edit::move_area(area, drag.focus.selection?.first)))
}

fn enter(editor: &mut Editor) -> Option<Edit> {
    let focus = &mut editor.focus;
    focus.selection = focus.selection.is_none().then_some(Area::of(focus.cursor));
    None
}
