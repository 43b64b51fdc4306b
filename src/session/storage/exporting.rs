//! Writing something that is made from the document: mazes in another format, a figure, a handout.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use tr::tr;

use super::{Home, Pick, Save};
use crate::draw::Theme;
use crate::editor::Document;
use crate::export;
use crate::figure::{Figure, Key, Medium, Worksheet};
use crate::files;
use crate::format::Format;
use crate::judge::trial::Suite;
use crate::judge::{self, Judge};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::session::intent::Intent;
use crate::session::outbox::Outbox;
use crate::session::tasks::Kind;
use crate::session::{Effect, Question};
use crate::shared::Shared;
use crate::solve::Puzzle;
use crate::solve::recording::{Algorithm, Recording};
use crate::talk::{self, Slide};
use crate::words::{capitalised, listed};

#[derive(Debug, Clone, PartialEq)]
pub enum Export {
    /// Asks where to write it.
    Choose(Shared<Product>),
    To(Shared<Product>, PathBuf),
}

#[derive(Debug)]
pub enum Product {
    Mazes {
        export: Shared<export::Export>,
        format: Format,
        with_answers: bool,
    },
    Figure(Figure, Medium),
    /// A figure's own run, or where it has none, that of the algorithm.
    Animation(Figure, Algorithm, RangeInclusive<usize>),
    Worksheet(Worksheet, Vec<Shared<Maze>>),
    Slides(Vec<(Shared<Maze>, Slide)>),
    /// The verdicts on a class.
    Table(Vec<u8>),
    FailingInput(String),
    Package(Judge, Vec<Shared<Maze>>),
}

type Failure = Box<dyn std::error::Error>;

impl Export {
    pub(in crate::session) fn apply(self, home: &Home, out: &mut Outbox) {
        match self {
            Self::Choose(product) => out.effect(Effect::Pick(Pick::export(&product.stem(home), product))),
            Self::To(product, path) => {
                let label = tr!("Writing {name}", name = files::name(&path));
                out.start(Kind::Exporting, label, move |progress| write(&product, &path, progress));
            }
        }
    }
}

impl Product {
    pub fn slides(document: &Document) -> Self {
        let slides = document
            .slides()
            .iter()
            .filter_map(|(maze, slide)| Some((document.find(*maze)?.clone(), Slide::clone(slide))));
        Self::Slides(slides.collect())
    }

    /// Its label and extension, unless it is a folder.
    pub(super) fn kind(&self) -> Option<(String, &'static str)> {
        let extension = match self {
            Self::Mazes { format, .. } => return Some((format.label(), format.extensions()[0])),
            Self::Package(..) => return None,
            Self::Figure(_, medium) => medium.extension(),
            Self::Animation(..) => "gif",
            Self::Worksheet(..) | Self::Slides(..) => "pdf",
            Self::Table(_) => "csv",
            Self::FailingInput(_) => "in",
        };
        Some((extension.to_uppercase(), extension))
    }

    fn stem(&self, home: &Home) -> String {
        match self {
            Self::Mazes { format: Format::Ron, .. } => format!("{}-export", home.stem()),
            Self::Figure(figure, _) | Self::Animation(figure, ..) => {
                figure.scene.maze.name().chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect()
            }
            Self::Table(_) => "verdicts".into(),
            Self::FailingInput(_) => "failing".into(),
            _ => home.stem(),
        }
    }

    /// Whether a name that ends as `medium` does can have its way.
    pub(super) fn can_be(&self, medium: Medium) -> bool {
        matches!(self, Self::Figure(..)) && medium != Medium::Gif
    }

    /// The second file that goes with the one at `path`.
    pub(super) fn companion(&self, path: &Path) -> Option<PathBuf> {
        match self {
            Self::Mazes { with_answers: true, .. } => {
                let is_taken = path.extension().is_some_and(|extension| extension == "ans");
                Some(path.with_extension(if is_taken { "out" } else { "ans" }))
            }
            Self::Worksheet(sheet, _) if sheet.key == Key::Apart => {
                Some(path.with_file_name(format!("{}-key.pdf", path.file_stem()?.to_string_lossy())))
            }
            _ => None,
        }
    }

    /// Each file's path and contents.
    fn make(&self, path: &Path, progress: &Progress) -> Result<Vec<(PathBuf, Vec<u8>)>, Failure> {
        let (main, second) = match self {
            Self::Mazes { export, .. } => (export.bytes().to_vec(), export.answers.clone()),
            Self::Figure(figure, medium) => (figure.still(Medium::of(path).unwrap_or(*medium))?, None),
            Self::Animation(figure, algorithm, steps) => {
                (animation(figure, *algorithm, steps.clone(), progress)?, None)
            }
            Self::Worksheet(sheet, mazes) => sheet.pdfs(mazes, progress)?,
            Self::Slides(slides) => (talk::pdf(slides, Theme::LIGHT, progress)?, None),
            Self::Table(csv) => (csv.clone(), None),
            Self::FailingInput(input) => (input.clone().into_bytes(), None),
            Self::Package(judge, mazes) => return package(*judge, mazes, path),
        };
        Ok([(path.to_owned(), main)].into_iter().chain(self.companion(path).zip(second)).collect())
    }
}

fn animation(
    figure: &Figure,
    algorithm: Algorithm,
    steps: RangeInclusive<usize>,
    progress: &Progress,
) -> Result<Vec<u8>, Failure> {
    let mut figure = figure.clone();
    if figure.scene.playback.is_none() {
        let run = Recording::new(Puzzle::new(&figure.scene.maze)?, algorithm, progress)?;
        figure.scene.playback = Some((Shared::new(run), 0));
    }
    Ok(figure.animation(steps, progress)?)
}

fn package(judge: Judge, mazes: &[Shared<Maze>], folder: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>, Failure> {
    if folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(tr!("a package needs an empty folder").into());
    }
    let mut suite = Suite::new(judge, 1);
    let left_out = suite.add(&mazes.iter().map(|maze| Maze::clone(maze)).collect::<Vec<_>>());
    if !left_out.is_empty() {
        return Err(left_out.join("\n").into());
    }
    let parts = judge::package::files(&suite).into_iter().map(|(within, bytes)| (folder.join(within), bytes));
    let parts: Vec<_> = parts.collect();
    parts.iter().filter_map(|(path, _)| path.parent()).try_for_each(std::fs::create_dir_all)?;
    Ok(parts)
}

fn write(product: &Product, path: &Path, progress: &Progress) -> Result<Intent, Cancelled> {
    let failed = |path: &Path, reason: String| -> Intent {
        let notice = Question::notice(tr!("{name} was not written", name = files::name(path)), capitalised(&reason));
        Intent::All(vec![Save::Stay.into(), notice.into()])
    };
    let parts = product.make(path, progress);
    progress.check()?;
    let parts = match parts {
        Ok(parts) => parts,
        Err(error) => return Ok(failed(path, error.to_string())),
    };
    let mut outcome = Vec::new();
    for (path, bytes) in &parts {
        if let Err(error) = files::write(path, bytes) {
            outcome.push(failed(path, files::reason(&error)));
            return Ok(Intent::All(outcome));
        }
        outcome.push(Save::Overwritten(path.clone()).into());
    }
    let names: Vec<String> =
        [path.to_owned()].into_iter().chain(product.companion(path)).map(|path| files::name(&path)).collect();
    outcome.push(Effect::Notify(tr!("Wrote {names}", names = listed(&names, "and"))).into());
    Ok(Intent::All(outcome))
}
