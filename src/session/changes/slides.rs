//! Keeping what is on show as a slide, and editing the slides.

use tr::tr;

use crate::editor::{Editor, Slides};
use crate::session::outbox::Outbox;
use crate::session::timing::Timing;
use crate::session::view_state::SlidePosition;
use crate::shared::Shared;
use crate::show::OnShow;
use crate::talk::Slide;
use crate::words::one_line;

/// Those that name no slide act on the chosen slide.
#[derive(Debug, Clone, PartialEq)]
pub enum EditSlides {
    /// After the chosen one.
    Keep,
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
    pub(in crate::session) const fn timing(&self) -> Timing {
        match self {
            Self::Keep
            | Self::Update
            | Self::PlayToHere
            | Self::StandStill
            | Self::Caption(..)
            | Self::Notes(..)
            | Self::MoveTo(_)
            | Self::Delete => Timing::CHANGE,
        }
    }

    pub(in crate::session) fn apply(
        self,
        editor: &mut Editor,
        on_show: OnShow,
        position: &mut Option<SlidePosition>,
        out: &mut Outbox,
    ) {
        let chosen = position.map(|position| position.slide);
        let maze = editor.document().id();
        match (self, chosen) {
            (Self::Keep, _) => {
                let index = chosen.map_or(editor.document().slides().len(), |chosen| chosen + 1);
                let slide = Slide::of(OnShow { title: one_line(editor.maze().name(), 200), ..on_show });
                change(editor, tr!("Keep as a slide"), |slides| slides.insert(index, (maze, Shared::new(slide))));
                *position = Some(SlidePosition::start_of(index));
                out.notify(tr!("Kept as slide {number}", number = index + 1));
            }
            (_, None) => {}
            (Self::Update, Some(index)) => change(editor, tr!("Update slide"), |slides| {
                let old = &slides[index].1;
                let on_show = OnShow { title: old.caption().to_owned(), ..on_show };
                slides[index] = (maze, Shared::new(Slide { notes: old.notes.clone(), ..Slide::of(on_show) }));
            }),
            (Self::PlayToHere, Some(index)) => play_to(editor, index, on_show.run.map(|_| on_show.step)),
            (Self::StandStill, Some(index)) => play_to(editor, index, None),
            (Self::Caption(index, text), _) => {
                type_in(editor, tr!("Edit caption"), index, |slide| slide.on_show.title = text)
            }
            (Self::Notes(index, text), _) => type_in(editor, tr!("Edit notes"), index, |slide| slide.notes = text),
            (Self::MoveTo(target), Some(index)) => {
                let target = target.min(editor.document().slides().len() - 1);
                if target != index {
                    change(editor, tr!("Move slide"), |slides| {
                        let slide = slides.remove(index);
                        slides.insert(target, slide);
                    });
                }
                *position = Some(SlidePosition::start_of(target));
            }
            (Self::Delete, Some(index)) => {
                change(editor, tr!("Delete slide"), |slides| drop(slides.remove(index)));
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
        alter(&mut slides[index].1, |slide| slide.plays_to = slide.on_show.run.and(plays_to));
    });
}
