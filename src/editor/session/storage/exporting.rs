//! Writing something that is made from the document: mazes in another format, a figure, a handout.

use std::path::{Path, PathBuf};

use tr::tr;

use super::DocumentFile;
use crate::base::progress::{Cancelled, Progress};
use crate::base::shared::Shared;
use crate::base::words::{capitalised, grouped, listed};
use crate::editor::Document;
use crate::editor::session::intent::{Effect, Export, ExportItem, Finished, Intent, Pick, Question, Save, SaveTarget};
use crate::editor::session::outbox::Outbox;
use crate::editor::session::tasks::TaskKind;
use crate::format::{Format, files};
use crate::judge::trial::Suite;
use crate::judge::{self, Judge};
use crate::maze::Maze;
use crate::teach::feedback;
use crate::teach::publication::Publication;

type Failure = Box<dyn std::error::Error>;

impl Export {
    pub(in crate::editor::session) fn apply(self, document: &Document, document_file: &DocumentFile, out: &mut Outbox) {
        match self {
            Self::Choose(item) => {
                out.effect(Effect::Pick(Pick::export(&suggested_stem(&item, document, document_file), item)))
            }
            Self::To(item, path) if document_file.is_at(&path) => {
                out.then(over_own_file(item, path, document, document_file))
            }
            Self::To(item, path) | Self::Over(item, path) => {
                let label = tr!("Writing {name}", name = files::name(&path));
                out.start(TaskKind::Exporting, label, move |progress| write(&item, &path, progress));
            }
        }
    }
}

/// Exporting the whole document to its own file is saving it. Exporting a part of it there needs consent.
fn over_own_file(item: Shared<ExportItem>, path: PathBuf, document: &Document, document_file: &DocumentFile) -> Intent {
    let ExportItem::Mazes { export, format, count, revision, .. } = &*item else {
        return Export::Over(item, path).into();
    };
    let total = document.entries().len();
    if *count < total {
        let name = files::name(&path);
        let line = tr!(
            "{name} is this document's own file. It would hold only {count} of the {total} mazes, and lose the others.",
            name,
            count = grouped(*count),
            total = grouped(total)
        );
        return Question::new(tr!("Replace {name} with fewer mazes?", name), [line])
            .choice(tr!("Choose another name…"), Export::Choose(item.clone()))
            .choice(tr!("Replace"), Export::Over(item, path))
            .or_cancel()
            .into();
    }
    // One can draw on while the file dialog is open, and then the export is no longer the document.
    if *revision != document.revision() {
        return Export::Over(item, path).into();
    }
    let answers = item.answers_path(&path).zip(export.answers.clone());
    let then =
        answers.map(|(path, answers)| Box::new(Export::Over(Shared::new(ExportItem::Answers(answers)), path).into()));
    // The state of a file that was read by guessing is not kept, and the file dialog has asked about replacing it.
    let may_overwrite = document_file.origin().is_none();
    Save::ToTarget(SaveTarget { may_overwrite, ..SaveTarget::new(path, *format) }, then).into()
}

/// The name that the file dialog suggests, without its extension.
fn suggested_stem(item: &ExportItem, whole: &Document, document_file: &DocumentFile) -> String {
    let document = document_file.stem();
    // The document's own name is suggested only where writing to it is the same as saving.
    let would_replace_source = |format: Format| {
        let name = format!("{document}.{}", format.extensions()[0]);
        format != document_file.format() && name.eq_ignore_ascii_case(&document_file.name)
    };
    match item {
        ExportItem::Mazes { count, .. } if *count < whole.entries().len() => format!("{document}-part"),
        ExportItem::Mazes { format, .. } if *format == Format::Ron || would_replace_source(*format) => {
            format!("{document}-export")
        }
        ExportItem::Mazes { .. } | ExportItem::Answers(_) | ExportItem::Package(..) => document,
        ExportItem::Publication(publication) => match publication {
            Publication::Still(figure, _) => file_stem_for(&figure.scene().maze),
            Publication::Animation(run) => file_stem_for(&run.maze),
            Publication::Overlays(run, _) => format!("{}-steps", file_stem_for(&run.maze)),
            Publication::Worksheet(..) => format!("{document}-worksheet"),
            Publication::Slides(..) => format!("{document}-slides"),
            Publication::WebPage(_) => document,
        },
        ExportItem::Table(_) => "verdicts".into(),
        ExportItem::Feedback(..) => "feedback".into(),
        ExportItem::Marks(_) => format!("{document}-marks"),
        ExportItem::FailingInput(_) => "failing".into(),
    }
}

fn file_stem_for(maze: &Maze) -> String {
    let name = if maze.name().is_empty() { "maze" } else { maze.name() };
    name.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect()
}

struct Made {
    /// Each file's path and contents.
    files: Vec<(PathBuf, Vec<u8>)>,
    warnings: Vec<String>,
}

fn make_files(item: &ExportItem, path: &Path, progress: &Progress) -> Result<Made, Failure> {
    if item.file_type().is_none() && path.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(tr!("choose an empty folder, so that nothing is replaced").into());
    }
    let mut warnings = Vec::new();
    let (main, answers) = match item {
        ExportItem::Mazes { export, .. } => (export.bytes().to_vec(), export.answers.clone()),
        ExportItem::Publication(publication) => {
            let published = publication.make(path, progress)?;
            warnings = published.warnings;
            (published.main, published.key)
        }
        ExportItem::Table(bytes) | ExportItem::Answers(bytes) => (bytes.clone(), None),
        ExportItem::Marks(marking) => (marking.csv(), None),
        ExportItem::FailingInput(input) => (input.clone().into_bytes(), None),
        ExportItem::Feedback(programs, judge) => {
            let files = feedback::pages(programs, *judge).into_iter().map(|(name, page)| (name.into(), page));
            return Ok(Made { files: files.collect(), warnings });
        }
        ExportItem::Package(judge, mazes) => {
            let mut warnings = judge::package::warnings(*judge, path);
            if mazes.iter().any(|maze| judge.is_doubtful(maze)) {
                warnings.push(tr!("The moves that leave the board are doubtful, so they were left out."));
            }
            return Ok(Made { files: package(*judge, mazes)?, warnings });
        }
    };
    let mut files = vec![(path.to_owned(), main)];
    if let (Some(answers_path), Some(answers)) = (item.answers_path(path), answers) {
        files.push((answers_path, answers));
    }
    Ok(Made { files, warnings })
}

/// The package's files, each with its path within its folder.
fn package(judge: Judge, mazes: &[Shared<Maze>]) -> Result<Vec<(PathBuf, Vec<u8>)>, Failure> {
    let mut suite = Suite::new(judge, 1);
    let left_out = suite.add(&mazes.iter().map(|maze| Maze::clone(maze)).collect::<Vec<_>>());
    if !left_out.is_empty() {
        return Err(left_out.join("\n").into());
    }
    Ok(judge::package::files(&suite).into_iter().map(|(within, bytes)| (within.into(), bytes)).collect())
}

fn write(item: &ExportItem, path: &Path, progress: &Progress) -> Result<Intent, Cancelled> {
    let made = make_files(item, path, progress);
    // Being cancelled is no failure to report.
    progress.check()?;
    let Made { files: made, warnings } = match made {
        Ok(made) => made,
        Err(error) => return Ok(not_written(path, &error.to_string())),
    };
    let mut outcome: Vec<Intent> = Vec::new();
    if item.file_type().is_none() {
        if let Err(error) = files::write_folder(path, &made) {
            return Ok(not_written(path, &files::reason(&error)));
        }
        outcome.extend(made.into_iter().map(|(within, _)| Intent::from(Finished::Export(path.join(within)))));
    } else {
        for (path, bytes) in &made {
            if let Err(error) = files::write(path, bytes) {
                outcome.push(not_written(path, &files::reason(&error)));
                return Ok(Intent::All(outcome));
            }
            outcome.push(Finished::Export(path.clone()).into());
        }
    }
    let mut names = vec![files::name(path)];
    if let Some(answers_path) = item.answers_path(path) {
        names.push(files::name(&answers_path));
    }
    let summary = tr!("Wrote {names}", names = listed(&names, "and"));
    if warnings.is_empty() {
        outcome.push(Intent::notify(summary));
    } else {
        outcome.push(Question::new(summary, warnings).closing_choice(tr!("OK")).into());
    }
    Ok(Intent::All(outcome))
}

fn not_written(path: &Path, reason: &str) -> Intent {
    let notice = Question::notice(tr!("{name} was not written", name = files::name(path)), capitalised(reason));
    Intent::All(vec![Finished::FailedExport.into(), notice.into()])
}
