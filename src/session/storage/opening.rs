//! Opening, importing and pasting. Reading never holds the document: the question about unsaved
//! changes is settled when the mazes arrive.

use std::path::{Path, PathBuf};

use tr::tr;

use super::source::Contents;
use super::{Home, Incoming, Pick, Prefer, Save, Source, Unreadable};
use crate::editor::{Document, Editor, Entry, Revision, Template};
use crate::files::{self, Stamp};
use crate::format::{Diagnostic, Hints, Picture, Reading};
use crate::maze::Size;
use crate::progress::{Cancelled, Progress};
use crate::runner;
use crate::session::changes::{self, PIECE};
use crate::session::intent::{Arrange, Draw, Intent, Test};
use crate::session::outbox::Outbox;
use crate::session::tasks::Kind;
use crate::session::{Effect, Question};
use crate::shared::Shared;
use crate::words::{capitalised, counted};

/// Whether what is read replaces the document or joins it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intake {
    Replace,
    /// The user has already let go of this revision.
    ReplaceRevision(Revision),
    Add,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Open {
    Choose,
    /// As `Choose`, with the unsaved changes settled.
    ChooseInstead,
    ChooseToAdd,
    File(PathBuf, Intake),
    Dropped(Vec<PathBuf>),
    Paste(String),
    PastePicture {
        size: [usize; 2],
        rgba: Shared<Vec<u8>>,
    },
    /// A text that was corrected by hand.
    Text {
        name: String,
        text: String,
        intake: Intake,
    },
    /// What a preview has shown, and whether the user corrected it.
    Accept {
        source: Shared<Source>,
        reading: Shared<Reading>,
        is_corrected: bool,
        intake: Intake,
    },
    Example(usize),
    New(Template, Size, Intake),
    Arrived(Shared<Incoming>, Intake),
    DismissWarnings,
}

impl Open {
    pub(in crate::session) fn apply(self, editor: &mut Editor, home: &mut Home, out: &mut Outbox) {
        match self {
            Self::Choose => out.then(Save::Before(Box::new(Self::ChooseInstead.into()))),
            Self::ChooseInstead => {
                out.effect(Effect::Pick(Pick::mazes(Intake::ReplaceRevision(editor.document().revision()))))
            }
            Self::ChooseToAdd => out.effect(Effect::Pick(Pick::mazes(Intake::Add))),
            Self::File(path, intake) => {
                let label = tr!("Reading {name}", name = files::name(&path));
                out.start(Kind::Plain, label, move |progress| load(&path, intake, progress));
            }
            Self::Dropped(paths) => out.then(dropped(paths)),
            // What is typed next is meant for what was pasted, so it waits.
            Self::Paste(text) => out.start(Kind::Editing, tr!("Pasting"), move |progress| {
                read(typed(tr!("Pasted text"), text), Intake::Add, progress)
            }),
            Self::PastePicture { size: [width, height], rgba } => {
                out.start(Kind::Plain, tr!("Pasting"), move |progress| {
                    let name = tr!("Pasted picture");
                    match Picture::from_rgba(width, height, rgba.to_vec()) {
                        Ok(picture) => read(
                            Source { name, file: None, contents: Contents::Picture(picture), is_corrected: false },
                            Intake::Add,
                            progress,
                        ),
                        Err(error) => Ok(refusal(&name, &error)),
                    }
                })
            }
            Self::Text { name, text, intake } => {
                out.start(Kind::Plain, tr!("Reading {name}", name), move |progress| {
                    read(Source { is_corrected: true, ..typed(name, text) }, intake, progress)
                });
            }
            Self::Accept { source, reading, is_corrected, intake } => {
                out.then(accepted(&source, Reading::clone(&reading), is_corrected, intake));
            }
            Self::Example(index) => out.then(Self::Arrived(Shared::new(super::example(index)), Intake::Replace)),
            Self::New(template, size, intake) => {
                out.start(Kind::Editing, tr!("Creating"), move |progress| created(template, size, intake, progress));
            }
            Self::Arrived(incoming, Intake::Add) => add(&incoming, editor, home, out),
            Self::Arrived(incoming, intake) => replace(incoming, intake, editor.document(), home, out),
            Self::DismissWarnings => home.warnings.clear(),
        }
    }
}

/// Programs and folders are offered for testing. Of maze files, one is opened and several are added.
fn dropped(paths: Vec<PathBuf>) -> Intent {
    if paths.iter().all(|path| path.is_dir() || runner::looks_like_program(path)) {
        return Test::Offer(paths).into();
    }
    let intake = if paths.len() == 1 { Intake::Replace } else { Intake::Add };
    Intent::All(paths.into_iter().map(|path| Open::File(path, intake).into()).collect())
}

fn typed(name: String, text: String) -> Source {
    Source { name, file: None, contents: Contents::Bytes(text.into_bytes()), is_corrected: false }
}

fn load(path: &Path, intake: Intake, progress: &Progress) -> Result<Intent, Cancelled> {
    let name = files::name(path);
    let file = Some((std::path::absolute(path).unwrap_or_else(|_| path.to_owned()), Stamp::of(path)));
    let contents = match files::read(path) {
        Ok(bytes) if Picture::is_one(&bytes) => Picture::decode(&bytes).map(Contents::Picture),
        Ok(bytes) => Ok(Contents::Bytes(bytes)),
        Err(error) => Err(Diagnostic::new(files::reason(&error))),
    };
    match contents {
        Ok(contents) => read(Source { name, file, contents, is_corrected: false }, intake, progress),
        Err(error) => Ok(refusal(&name, &error)),
    }
}

fn read(source: Source, intake: Intake, progress: &Progress) -> Result<Intent, Cancelled> {
    let outcome = source.read(&Hints::default(), progress);
    progress.check()?;
    let error = match outcome {
        Ok(reading) if !reading.needed_guess() => return Ok(accepted(&source, reading, false, intake)),
        Err(error) if error.need().is_none() => error,
        _ => return Ok(Effect::Preview(Shared::new(source), intake).into()),
    };
    Ok(match source.text() {
        Some(text) if !text.trim().is_empty() => Effect::Repair(
            Shared::new(Unreadable { name: source.name, text, error, is_corrected: source.is_corrected }),
            intake,
        )
        .into(),
        _ => refusal(&source.name, &error),
    })
}

fn refusal(name: &str, error: &Diagnostic) -> Intent {
    let notice = Question::notice(tr!("{name} cannot be read", name), capitalised(&error.to_string()));
    Question { quotation: error.pointer(), ..notice }.into()
}

fn accepted(source: &Source, reading: Reading, is_corrected: bool, intake: Intake) -> Intent {
    if let [piece] = reading.mazes()
        && piece.name() == PIECE
        && source.file.is_none()
    {
        return Draw::Paste(Shared::new(piece.clone())).into();
    }
    let name = &source.name;
    let mazes = counted(reading.mazes().len(), "maze");
    let incoming = match source.take_in(reading, is_corrected) {
        Ok(incoming) => incoming,
        Err(reason) => return Question::notice(tr!("{name} cannot be read", name), reason).into(),
    };
    let mut intents = vec![
        Effect::Notify(tr!("Read {mazes} from {name}", mazes, name)).into(),
        Open::Arrived(Shared::new(incoming), intake).into(),
    ];
    intents.extend(source.file.clone().map(|(path, _)| Prefer::Recent(path).into()));
    Intent::All(intents)
}

fn created(template: Template, size: Size, intake: Intake, progress: &Progress) -> Result<Intent, Cancelled> {
    let maze = template.build(size, progress)?;
    if intake == Intake::Add {
        return Ok(Intent::All(vec![Arrange::Add(Shared::new(maze)).into(), Draw::Take(template.tool()).into()]));
    }
    let incoming = Incoming { tool: Some(template.tool()), ..Incoming::of_mazes(tr!("Untitled"), vec![maze]) };
    Ok(Open::Arrived(Shared::new(incoming), intake).into())
}

fn replace(incoming: Shared<Incoming>, intake: Intake, document: &Document, home: &Home, out: &mut Outbox) {
    let next = Intent::Replace(incoming.clone());
    if intake == Intake::ReplaceRevision(document.revision()) && !home.is_saving(out) {
        out.then(next);
    } else if incoming.is_the_only_copy() && home.is_at_risk(document) {
        let mut question = home.question_before(Box::new(next));
        question.lines.push(tr!("Cancel gives up your corrections to {name}.", name = incoming.name));
        out.ask(question.choice(tr!("Keep both"), Open::Arrived(incoming, Intake::Add)).or_cancel());
    } else {
        out.then(Save::Before(Box::new(next)));
    }
}

fn add(incoming: &Incoming, editor: &mut Editor, home: &mut Home, out: &mut Outbox) {
    let entries: Vec<Entry> = incoming.mazes.iter().cloned().map(Shared::new).map(Entry::new).collect();
    let slides =
        incoming.slides.iter().map(|(index, slide)| (entries[*index].id, Shared::new(slide.clone()))).collect();
    let end = editor.document().entries().len();
    if changes::add(tr!("Import"), end, entries, slides, editor, out) {
        home.warnings.clone_from(&incoming.warnings);
    }
}
