//! Keeping what is on show as a slide, and editing the slides.

use tr::tr;

use crate::editor::{Editor, Slides};
use crate::session::activity::Stage;
use crate::session::outbox::Outbox;
use crate::session::shown::Beat;
use crate::shared::Shared;
use crate::talk::{Run, Slide};
use crate::words::one_line;

/// Those that name no slide act on the chosen slide.
#[derive(Debug, Clone, PartialEq)]
pub enum EditSlides {
    /// After the chosen one.
    Keep,
    Choose(usize),
    /// Makes it show what is on show, under the same caption and notes.
    Update,
    /// Lets it play on to the step that is on show.
    PlayToHere,
    StandStill,
    Caption(usize, String),
    Notes(usize, String),
    MoveTo(usize),
    Delete,
}

impl EditSlides {
    pub(in crate::session) fn apply(self, mut stage: Stage, out: &mut Outbox) {
        let chosen = stage.shown.slide.map(|beat| beat.slide);
        let on_show = (stage.editor.document().id(), stage.as_slide());
        match (self, chosen) {
            (Self::Keep, _) => {
                let index = chosen.map_or(stage.editor.document().slides().len(), |chosen| chosen + 1);
                let (id, slide) = on_show;
                let slide = Shared::new(Slide { caption: one_line(stage.editor.maze().name(), 200), ..slide });
                change(stage.editor, tr!("Keep as a slide"), |slides| slides.insert(index, (id, slide)));
                stage.shown.slide = Some(Beat::opening(index));
                out.notify(tr!("Kept as slide {number}", number = index + 1));
            }
            (Self::Choose(index), _) => stage.put_on_show(Beat::opening(index)),
            (_, None) => {}
            (Self::Update, Some(index)) => change(stage.editor, tr!("Update slide"), |slides| {
                let (id, slide) = on_show;
                let Slide { caption, notes, .. } = Slide::clone(&slides[index].1);
                slides[index] = (id, Shared::new(Slide { caption, notes, ..slide }));
            }),
            (Self::PlayToHere, Some(index)) => play_to(stage.editor, index, on_show.1.run.map(|run| run.step)),
            (Self::StandStill, Some(index)) => play_to(stage.editor, index, None),
            (Self::Caption(index, text), _) => {
                type_in(stage.editor, tr!("Edit caption"), index, |slide| slide.caption = text)
            }
            (Self::Notes(index, text), _) => {
                type_in(stage.editor, tr!("Edit notes"), index, |slide| slide.notes = text)
            }
            (Self::MoveTo(target), Some(index)) => {
                let target = target.min(stage.editor.document().slides().len() - 1);
                if target != index {
                    change(stage.editor, tr!("Move slide"), |slides| {
                        let slide = slides.remove(index);
                        slides.insert(target, slide);
                    });
                }
                stage.shown.slide = Some(Beat::opening(target));
            }
            (Self::Delete, Some(index)) => {
                change(stage.editor, tr!("Delete slide"), |slides| drop(slides.remove(index)));
                out.notify(tr!("Deleted slide {number}. Undo brings it back", number = index + 1));
            }
        }
    }
}

fn change(editor: &mut Editor, label: String, change: impl FnOnce(&mut Slides)) {
    editor.change(|document| document.change_slides(label, change));
}

fn alter(slide: &mut Shared<Slide>, alter: impl FnOnce(&mut Slide)) {
    let mut altered = Slide::clone(slide);
    alter(&mut altered);
    if altered != **slide {
        *slide = Shared::new(altered);
    }
}

fn type_in(editor: &mut Editor, label: String, index: usize, typed: impl FnOnce(&mut Slide)) {
    editor.change(|document| {
        let change = |slides: &mut Slides| {
            if let Some((_, slide)) = slides.get_mut(index) {
                alter(slide, typed);
            }
        };
        document.type_in(index, |document| document.change_slides(label, change));
    });
}

fn play_to(editor: &mut Editor, index: usize, plays_to: Option<usize>) {
    change(editor, tr!("Update slide"), |slides| {
        alter(&mut slides[index].1, |slide| slide.run = slide.run.map(|run| Run { plays_to, ..run }));
    });
}
