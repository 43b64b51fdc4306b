//! Keeping what is on show as a slide, and editing the slides.

use tr::tr;

use super::SlideMazes;
use super::room::has_room;
use crate::base::shared::Shared;
use crate::base::words::one_line;
use crate::editor::session::intent::{EditSlides, Effect, Intent, Question};
use crate::editor::session::outbox::Outbox;
use crate::editor::session::view_state::{SlidePosition, ViewState};
use crate::editor::{Editor, Slides};
use crate::format::LONGEST_LABEL;
use crate::render::show::OnShow;
use crate::teach::talk::Slide;

impl EditSlides {
    /// `shown` is what is on show, as a slide.
    pub(in crate::editor::session) fn apply(
        self,
        editor: &mut Editor,
        shown: Slide,
        view: &mut ViewState,
        slide_mazes: &mut SlideMazes,
        out: &mut Outbox,
    ) {
        let position = &mut view.slide;
        let chosen = position.map(|position| position.slide);
        let maze = editor.document().current_id();
        match (self, chosen) {
            (intent @ (Self::Keep | Self::Update), _) if let Some(warning) = slide_mazes.warning(editor.document()) => {
                let question = Question::new(tr!("Change the other slides too?"), [warning])
                    .choice(tr!("Go on in a copy"), Intent::All(vec![Self::GoOnInCopy.into(), intent.clone().into()]))
                    .choice(tr!("Change the slides"), Intent::All(vec![Self::AcceptEdits.into(), intent.into()]));
                out.ask(question.or_cancel());
            }
            (Self::AcceptEdits, _) => slide_mazes.agree(editor.document()),
            (Self::GoOnInCopy, _) => {
                if !has_room(editor.document().sizes().chain([editor.maze().size()]), out) {
                    return;
                }
                slide_mazes.go_on_in_copy(editor);
                // The routes and the zoom stay as they are.
                view.maze = editor.document().current_id();
            }
            (Self::Keep, _) => {
                let index = chosen.map_or(editor.document().slides().len(), |chosen| chosen + 1);
                let title = one_line(editor.maze().name(), 200);
                let on_show = OnShow { title, text: String::new(), is_text_only: false, ..shown.on_show };
                let slide = Slide { on_show, ..shown };
                change(editor, tr!("Keep as a slide"), |slides| slides.insert(index, (maze, Shared::new(slide))));
                *position = Some(SlidePosition::start_of(index));
                out.notify(tr!("Kept as slide {number}", number = index + 1));
                out.effect(Effect::SlideKept);
            }
            (_, None) => {}
            (Self::Update, Some(index)) => change(editor, tr!("Update slide"), |slides| {
                let old = Slide::clone(&slides[index].1);
                let OnShow { title, text, is_text_only, labels, .. } = old.on_show;
                // A label belongs to a cell of the slide's own maze.
                let labels = if slides[index].0 == maze { labels } else { Default::default() };
                let on_show = OnShow { title, text, is_text_only, labels, ..shown.on_show };
                slides[index] = (maze, Shared::new(Slide { on_show, notes: old.notes, ..shown }));
            }),
            (Self::PlayToHere, Some(index)) => update(editor, index, |slide| {
                let has_run = slide.on_show.run.is_some();
                let can_play = has_run && shown.on_show.run.is_some();
                slide.plays_to = if can_play { Some(shown.on_show.step) } else { None };
                slide.speed = if has_run { shown.speed } else { None };
            }),
            (Self::StandStill, Some(index)) => update(editor, index, |slide| slide.plays_to = None),
            (Self::TextOnly(is_on), Some(index)) => update(editor, index, |slide| slide.on_show.is_text_only = is_on),
            (Self::Pace(pace), Some(index)) => update(editor, index, |slide| slide.pace = pace),
            (Self::Speed(speed), Some(index)) => {
                type_in(editor, tr!("Change speed"), index, |slide| slide.speed = Some(speed))
            }
            (Self::Text(index, text), _) => type_in(editor, tr!("Edit text"), index, |slide| slide.on_show.text = text),
            (Self::Label(index, cell, text), _) => type_in(editor, tr!("Edit label"), index, |slide| {
                if text.trim().is_empty() {
                    slide.on_show.labels.remove(&cell);
                } else {
                    slide.on_show.labels.insert(cell, text.chars().take(LONGEST_LABEL).collect());
                }
            }),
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
                change(editor, tr!("Delete slide"), |slides| {
                    slides.remove(index);
                });
                out.notify(tr!("Deleted slide {number}. Undo brings it back", number = index + 1));
            }
        }
    }
}

fn change(editor: &mut Editor, label: String, change: impl FnOnce(&mut Slides)) {
    editor.change(|document| document.change_slides(label, change));
}

/// A slide that does not change keeps its identity, and so makes no step in the history.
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

fn update(editor: &mut Editor, index: usize, update: impl FnOnce(&mut Slide)) {
    change(editor, tr!("Update slide"), |slides| alter(&mut slides[index].1, update));
}
