//! `render`: a figure, an animation, a worksheet, the slides of a talk, or a web page.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::guard::Guard;
use super::input::{Costs, Input, Loaded, is_standard};
use super::values::{exercises, one_of, tenths};
use super::{Console, Stop};
use crate::base::progress::Progress;
use crate::base::shared::Shared;
use crate::base::words::uncapitalised;
use crate::judge::Judge;
use crate::maze::Maze;
use crate::render::draw::{Diagram, Overlay, Theme};
use crate::render::output::{Medium, PAPER_WIDTHS};
use crate::render::show::{OnShow, Pace, Part, Parts, Run};
use crate::solve::recording::{self, Algorithm, Estimate, PLAIN_WEIGHT};
use crate::solve::{CompassOrder, Solver};
use crate::teach::exercise::MoveOrder;
use crate::teach::page::{Contents, Mode, Page};
use crate::teach::publication::{FigurePlan, Publication};
use crate::teach::talk::Slide;
use crate::teach::worksheet::{Exercise, Key, MOST_GUTTER, Paper, PerPage, Worksheet, print_warnings};

const RUN_FLAGS: [&str; 8] = ["compare", "step", "steps", "pages", "weight", "estimate", "order", "show"];
const SHEET_FLAGS: [&str; 7] = ["per_page", "paper", "book", "no_book", "gutter", "exercise", "key"];

#[derive(Args)]
pub struct Render {
    #[command(flatten)]
    pub input: Input,
    /// The figure to write; - is SVG, or PDF for slides and worksheets
    pub out: PathBuf,
    /// Draw this solver's route; may be repeated [default: shortest, and cheapest where there are costs]
    #[arg(long, value_parser = one_of(&Solver::ALL, Solver::name))]
    solver: Vec<Solver>,
    /// Draw the puzzle alone; a worksheet then has no key
    #[arg(long, conflicts_with_all = ["solver", "key"])]
    no_route: bool,
    /// The colours [default: light, but print for a worksheet]
    #[arg(long)]
    style: Option<Style>,
    /// The title, in place of the maze's name
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Add these parts
    #[arg(long, value_name = "PARTS", value_delimiter = ',', value_parser = one_of(&EXTRA_PARTS, Part::name))]
    show: Vec<Part>,
    /// Leave out these parts
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    hide: Vec<Usual>,
    /// Leave the ground of an SVG, PNG or PDF figure transparent
    #[arg(long)]
    transparent: bool,
    /// The width of an SVG, PNG or PDF figure on paper, from 40 to 400 millimetres
    #[arg(long, value_name = "MM", conflicts_with_all = SHEET_FLAGS, value_parser = paper_width)]
    width: Option<u16>,
    /// The document's slides, as a 16:9 PDF or a web page
    #[arg(long, conflicts_with_all = RUN_FLAGS, conflicts_with_all = SHEET_FLAGS)]
    #[arg(conflicts_with_all = ["solver", "no_route", "algorithm", "title", "hide", "transparent", "width", "homework"])]
    slides: bool,
    #[command(flatten)]
    guard: Guard,

    /// Show a run of this algorithm [default for a GIF: that of the solver]
    #[arg(long, help_heading = "Runs", value_parser = one_of(&Algorithm::ALL, Algorithm::name))]
    algorithm: Option<Algorithm>,
    /// Run this algorithm beside it
    #[arg(long, help_heading = "Runs", value_name = "ALGORITHM", value_parser = one_of(&Algorithm::ALL, Algorithm::name))]
    compare: Option<Algorithm>,
    /// The step that a still shows, from 0 [default: the last]
    #[arg(long, help_heading = "Runs", value_name = "N", conflicts_with = "steps")]
    step: Option<usize>,
    /// The steps that a GIF or --pages shows; either end may be left out
    #[arg(long, help_heading = "Runs", value_name = "FIRST..LAST", value_parser = step_range)]
    steps: Option<RangeInclusive<usize>>,
    /// Multiply A*'s estimate by this, from 0 to 5 in tenths [default: 1]
    #[arg(long, help_heading = "Runs", value_parser = tenths)]
    weight: Option<u32>,
    /// How A* and greedy search estimate the rest [default: manhattan]
    #[arg(long, help_heading = "Runs", value_parser = one_of(&Estimate::ALL, Estimate::name))]
    estimate: Option<Estimate>,
    /// Try neighbours in this order of the compass, such as NESW, in a run or an exercise
    #[arg(long, help_heading = "Runs", value_name = "POINTS")]
    order: Option<CompassOrder>,
    /// A PDF with a page for each step or layer, for Beamer's overlays
    #[arg(long, help_heading = "Runs", value_name = "EACH", conflicts_with = "step")]
    #[arg(value_parser = one_of(&[Pace::Step, Pace::Layer], Pace::name))]
    pages: Option<Pace>,

    /// Mazes to a page [default: 1]
    #[arg(long, help_heading = "Worksheets", value_name = "N", value_parser = one_of(&PerPage::ALL, PerPage::name))]
    per_page: Option<PerPage>,
    /// The size of the pages [default: a4]
    #[arg(long, help_heading = "Worksheets", ignore_case = true, value_parser = one_of(&Paper::ALL, Paper::name))]
    paper: Option<Paper>,
    /// Lay it out as a book: the rules once, a denser key and a gutter [default for a5 and 6x9]
    #[arg(long, help_heading = "Worksheets")]
    book: bool,
    /// Lay it out as loose pages, even on a5 or 6x9 paper
    #[arg(long, help_heading = "Worksheets", conflicts_with = "book")]
    no_book: bool,
    /// Extra margin at the binding, from 0 to 25 millimetres [default: 8 in a book, else 0]
    #[arg(long, help_heading = "Worksheets", value_name = "MM")]
    #[arg(value_parser = clap::value_parser!(u8).range(..=i64::from(MOST_GUTTER)))]
    gutter: Option<u8>,
    /// What the student is to do, on paper or on a web page [default: route]
    #[arg(long, help_heading = "Worksheets", value_parser = exercises())]
    exercise: Option<Exercise>,
    /// Write the answers to this PDF, and not after the puzzles
    #[arg(long, help_heading = "Worksheets", value_name = "FILE")]
    key: Option<PathBuf>,
    /// Give no feedback and hold no answers: each student gets a code for `turnwise mark`
    #[arg(long, help_heading = "Web pages")]
    homework: bool,
    /// Give each student N of the mazes, picked by their name [default: all]
    #[arg(long, help_heading = "Web pages", value_name = "N", requires = "homework")]
    each: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Style {
    Light,
    Dark,
    Print,
}

/// The parts that are left out unless asked for.
const EXTRA_PARTS: [Part; 6] = [Part::Queue, Part::Code, Part::Parents, Part::Tree, Part::Graph, Part::Estimates];

/// The parts that are there unless hidden.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Usual {
    Title,
    Note,
    Key,
    Numbers,
    Rulers,
    Heading,
    Sentence,
    NameLine,
    PageNumbers,
    Rules,
}

fn step_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let expected = "expected two steps in order, such as 10..40";
    let (first, last) = text.split_once("..").or(text.split_once('-')).ok_or(expected)?;
    let end = |text: &str, open| if text.is_empty() { Ok(open) } else { text.parse().map_err(|_| expected) };
    let steps = end(first, 0)?..=end(last, usize::MAX)?;
    if steps.is_empty() { Err(expected) } else { Ok(steps) }
}

fn paper_width(text: &str) -> Result<u16, &'static str> {
    let width = text.trim_end_matches("mm").parse().ok();
    width.filter(|width| PAPER_WIDTHS.contains(width)).ok_or("expected a whole number of millimetres from 40 to 400")
}

pub fn run(args: &Render, console: &Console) -> Result<(), Stop> {
    // The flags are checked first, so that a mistake in them is told before a long read.
    let target = args.target()?;
    let loaded = args.input.load(Costs::counted_if(args.counts_costs(target)?), console)?;
    args.guard.check(&args.out)?;

    let publication = args.publication(target, &loaded, console)?;
    let published = publication.make(&args.out, &console.progress).map_err(|error| Stop::about(&loaded.file, error))?;
    for warning in &published.warnings {
        console.warn(&format!("{}: warning: {}", loaded.file, uncapitalised(warning.trim_end_matches('.'))));
    }
    // The key goes first, so that if it fails nobody is left with a worksheet that has none.
    if let (Some(path), Some(key)) = (&args.key, &published.key) {
        args.guard.write(path, key, console)?;
        // Only now that the key exists can it be seen whether OUT is another name for it.
        args.check_key_path(path)?;
    }
    args.guard.write(&args.out, &published.main, console)
}

/// The kind of file that OUT names.
#[derive(Clone, Copy)]
enum Target {
    WebPage,
    Picture(Medium),
}

fn warn_before_printing(mazes: &[Shared<Maze>], console: &Console) -> Result<(), Stop> {
    for warning in print_warnings(mazes, &console.progress)? {
        console.warn(&format!("warning: {}", uncapitalised(warning.trim_end_matches('.'))));
    }
    Ok(())
}

fn slides(loaded: &Loaded, mazes: &[Shared<Maze>]) -> Result<Vec<(Shared<Maze>, Slide)>, Stop> {
    let mut slides = Vec::new();
    for saved in loaded.slides() {
        let slide = Slide::from_saved(&saved).map_err(|error| Stop::about(&loaded.file, error))?;
        slides.push((mazes[saved.maze - 1].clone(), slide));
    }
    if slides.is_empty() {
        let whose = if loaded.reading.slides().is_empty() { "it" } else { "that maze" };
        return Err(Stop::about(&loaded.file, format!("{whose} has no slides")));
    }
    Ok(slides)
}

fn goal_letter(loaded: &Loaded) -> char {
    loaded.judge().map_or('G', Judge::goal_letter)
}

impl Render {
    fn asks_for_worksheet(&self) -> bool {
        let has_binding = self.book || self.no_book || self.gutter.is_some();
        has_binding || self.per_page.is_some() || self.paper.is_some() || self.exercise.is_some() || self.key.is_some()
    }

    fn asks_for_run(&self) -> bool {
        let has_parts = self.show.iter().any(|part| !matches!(part, Part::Graph | Part::Estimates));
        let has_order = self.order.is_some() && self.exercise.and_then(Exercise::search).is_none();
        let has_options = self.weight.is_some() || self.estimate.is_some() || has_order;
        has_parts || has_options || self.compare.is_some() || self.step.is_some() || self.pages.is_some()
    }

    /// Whether costs would change the routes, the run or the exercise.
    fn counts_costs(&self, target: Target) -> Result<bool, Stop> {
        if matches!(target, Target::WebPage) || self.asks_for_worksheet() {
            let exercise = self.exercise.unwrap_or(Exercise::Route);
            let names_other_routes = exercise == Exercise::Route && !self.solver.is_empty();
            return Ok(self.solver.contains(&Solver::Cheapest) || (exercise.counts_costs() && !names_other_routes));
        }
        if matches!(target, Target::Picture(Medium::Gif)) || self.algorithm.is_some() || self.asks_for_run() {
            return Ok(self.run()?.searches().any(|search| search.algorithm.counts_costs()));
        }
        // The usual routes include the cheapest one.
        Ok(self.solver.contains(&Solver::Cheapest) || (self.solver.is_empty() && !self.no_route))
    }

    fn keeps(&self, part: Usual) -> bool {
        !self.hide.contains(&part)
    }

    fn theme(&self) -> Theme {
        match self.style {
            None | Some(Style::Light) => Theme::LIGHT,
            Some(Style::Dark) => Theme::DARK,
            Some(Style::Print) => Theme::PRINT,
        }
    }

    fn target(&self) -> Result<Target, Stop> {
        let extension = self.out.extension().unwrap_or_default();
        let is_html = extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm");
        if is_html || (self.homework && is_standard(&self.out)) {
            self.check_web_page_flags()?;
            return Ok(Target::WebPage);
        }
        Ok(Target::Picture(self.medium()?))
    }

    /// What the flags ask to be made of the mazes.
    fn publication(&self, target: Target, loaded: &Loaded, console: &Console) -> Result<Publication, Stop> {
        let mazes: Vec<Shared<Maze>> = loaded.mazes().iter().cloned().map(Shared::new).collect();
        let Target::Picture(medium) = target else {
            return Ok(Publication::WebPage(self.web_page(loaded, mazes)?));
        };
        if self.slides {
            return Ok(Publication::Slides(slides(loaded, &mazes)?, self.theme()));
        }
        // A figure shows one maze, so a PDF of several is a worksheet even without its flags.
        let is_pdf_of_several = medium == Medium::Pdf && mazes.len() > 1 && self.width.is_none();
        if self.asks_for_worksheet() || is_pdf_of_several {
            let worksheet = self.worksheet(loaded, console)?;
            warn_before_printing(&mazes, console)?;
            return Ok(Publication::Worksheet(worksheet, mazes));
        }
        loaded.need_one("a picture")?;
        let figure = self.figure(loaded, &mazes[0], medium, &console.progress)?;
        if medium == Medium::Pdf {
            warn_before_printing(&mazes, console)?;
        }
        Ok(figure)
    }

    /// The medium that OUT names, if the flags go with it.
    fn medium(&self) -> Result<Medium, Stop> {
        let has_pages = self.slides || self.asks_for_worksheet() || self.pages.is_some();
        if is_standard(&self.out) && (self.steps.is_none() || self.pages.is_some()) {
            return Ok(if has_pages { Medium::Pdf } else { Medium::Svg });
        }
        let objection = match Medium::of(&self.out) {
            _ if self.homework => "homework is a web page: end the name in .html",
            Some(Medium::Svg | Medium::Png | Medium::Gif) if has_pages => {
                "--pages, slides and worksheets are PDFs: end the name in .pdf"
            }
            Some(Medium::Gif) if self.transparent => "a GIF cannot be --transparent",
            Some(Medium::Gif) if self.width.is_some() => "a GIF has no --width on paper",
            Some(Medium::Gif) if self.step.is_some() => "a GIF takes --steps FIRST..LAST, not --step",
            Some(Medium::Gif) => return Ok(Medium::Gif),
            _ if self.steps.is_some() && self.pages.is_none() => {
                "--steps is for a GIF or --pages; a still takes --step"
            }
            Some(medium) => return Ok(medium),
            None => "a figure's name ends in .svg, .png, .pdf or .gif, and a web page's in .html",
        };
        Err(Stop::about(self.out.display(), objection))
    }

    fn figure(
        &self,
        loaded: &Loaded,
        maze: &Shared<Maze>,
        medium: Medium,
        progress: &Progress,
    ) -> Result<Publication, Stop> {
        let on_show = self.on_show(loaded, maze, medium)?;
        let refusal = |reason: &str| Err(Stop::about(&loaded.file, format!("{}: {reason}", maze.name())));
        for search in on_show.run.into_iter().flat_map(Run::searches) {
            if let Some(objection) = search.algorithm.objection(maze) {
                return refusal(&objection);
            }
        }
        if on_show.parts.has(Part::Graph) && !Diagram::has_graph(maze) {
            return refusal("a graph of states needs a start, and at most 225 cells, or 49 with turn rules");
        }
        let has_search = on_show
            .run
            .into_iter()
            .flat_map(Run::searches)
            .any(|search| search.algorithm.style() == recording::Style::Search);
        if on_show.parts.has(Part::Tree) && !has_search {
            return refusal("only a search has a tree");
        }
        let figure = FigurePlan {
            maze: maze.clone(),
            on_show,
            theme: self.theme(),
            millimetres: self.width,
            is_transparent: self.transparent,
            steps: self.steps.clone().unwrap_or(0..=usize::MAX),
        };
        Ok(match (medium, self.pages) {
            (Medium::Gif, _) => Publication::Animation(figure),
            (_, Some(pace)) => Publication::Overlays(figure, pace),
            (_, None) => Publication::Still(figure.work_out(progress)?, medium),
        })
    }

    fn on_show(&self, loaded: &Loaded, maze: &Maze, medium: Medium) -> Result<OnShow, Stop> {
        let mut parts = Parts::FIGURE.with(&self.show);
        parts.set(
            Part::Title,
            self.keeps(Usual::Title) && self.title.as_ref().is_none_or(|title| !title.trim().is_empty()),
        );
        parts.set(Part::Note, self.keeps(Usual::Note) && medium != Medium::Gif);
        parts.set(Part::Key, self.keeps(Usual::Key));
        parts.set(Part::Numbers, self.keeps(Usual::Numbers));
        parts.set(Part::Rulers, self.keeps(Usual::Rulers));
        parts.set(Part::Heading, self.keeps(Usual::Heading));
        parts.set(Part::Sentence, self.keeps(Usual::Sentence));
        parts.set(Part::Rules, self.keeps(Usual::Rules));
        let mut on_show = OnShow {
            title: self.title.clone().unwrap_or_default(),
            order: self.input.turn_order,
            parts,
            goal_letter: goal_letter(loaded),
            ..OnShow::default()
        };
        if medium == Medium::Gif || self.algorithm.is_some() || self.asks_for_run() {
            // This refuses a maze that lacks a start or a goal.
            loaded.puzzles()?;
            on_show.run = Some(self.run()?);
            on_show.step = self.step.unwrap_or(usize::MAX);
        } else if !self.solver.is_empty() {
            on_show.routes.clone_from(&self.solver);
        } else if !self.no_route {
            on_show.routes = vec![Solver::Shortest, Solver::Cheapest];
            on_show = on_show.for_screen(maze);
        }
        if on_show.run.is_none() && parts.has(Part::Estimates) {
            loaded.puzzles()?;
            on_show.overlay = Some(Overlay::Estimates);
        }
        Ok(on_show)
    }

    fn run(&self) -> Result<Run, Stop> {
        let shows_estimates = self.show.contains(&Part::Estimates);
        let needs_estimate = self.weight.is_some() || self.estimate.is_some() || shows_estimates;
        let algorithm = self.algorithm.unwrap_or(match self.solver.first() {
            _ if needs_estimate && self.compare != Some(Algorithm::AStar) => Algorithm::AStar,
            Some(Solver::LeftHand) => Algorithm::LeftHand,
            Some(Solver::RightHand) => Algorithm::RightHand,
            Some(Solver::Cheapest) => Algorithm::Dijkstra,
            Some(Solver::Shortest) | None => Algorithm::BreadthFirst,
        });
        let run = Run {
            compared: self.compare,
            weight: self.weight.unwrap_or(PLAIN_WEIGHT),
            estimate: self.estimate.unwrap_or_default(),
            compass: self.order,
            ..Run::of(algorithm)
        };
        if self.weight.is_some() && !run.searches().any(|search| search.algorithm.takes_weight()) {
            return Err(Stop::error("--weight is for --algorithm astar"));
        }
        if shows_estimates && !run.has_estimate() {
            return Err(Stop::error("in a run, --show estimates is for --algorithm astar and greedy"));
        }
        Ok(run)
    }

    fn check_web_page_flags(&self) -> Result<(), Stop> {
        let has_paper =
            self.per_page.is_some() || self.paper.is_some() || self.key.is_some() || self.gutter.is_some() || self.book;
        let has_look = self.style.is_some()
            || self.transparent
            || self.width.is_some()
            || !self.hide.is_empty()
            || !self.show.is_empty();
        let has_run =
            self.asks_for_run() || self.algorithm.is_some() || self.steps.is_some() || !self.solver.is_empty();
        if self.order.is_some() && !self.exercise.is_some_and(Exercise::fixes_order) {
            return Err(Stop::error("on a web page, --order is for --exercise dfs and dfs-stack"));
        }
        if has_paper || has_look || has_run {
            return Err(Stop::error(
                "a web page takes only --slides, --exercise, --order, --homework, --each and --title",
            ));
        }
        Ok(())
    }

    fn web_page(&self, loaded: &Loaded, mazes: Vec<Shared<Maze>>) -> Result<Page, Stop> {
        let order = MoveOrder::new(self.input.turn_order, self.order);
        let mode = match self.exercise {
            exercise if self.homework => Mode::Homework {
                exercise: exercise.unwrap_or(Exercise::Route),
                order,
                each: self.each.unwrap_or(mazes.len()),
            },
            Some(exercise) => Mode::Practice { exercise, order },
            None => Mode::Puzzles,
        };
        let contents = if self.slides { Contents::Talk(slides(loaded, &mazes)?) } else { Contents::Mazes(mazes, mode) };
        let named_file = if is_standard(&self.out) { &self.input.file } else { &self.out };
        let stem = || named_file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Page { title: self.title.clone().unwrap_or_else(stem), contents, goal_letter: goal_letter(loaded) })
    }

    fn worksheet(&self, loaded: &Loaded, console: &Console) -> Result<Worksheet, Stop> {
        if self.asks_for_run() || !self.show.is_empty() || self.transparent || self.style == Some(Style::Dark) {
            return Err(Stop::error(
                "a worksheet shows no run or diagram, and is neither dark nor transparent: for a figure, pick one --maze",
            ));
        }
        if self.algorithm.is_some() {
            console.warn("warning: a worksheet shows no run, so --algorithm is ignored");
        }
        if let Some(path) = &self.key {
            self.check_key_path(path)?;
            self.guard.check(path)?;
        }
        let mut usual = Worksheet::default();
        usual.set_book(self.book || (self.paper.is_some_and(Paper::is_for_books) && !self.no_book));
        Ok(Worksheet {
            per_page: self.per_page.unwrap_or(usual.per_page),
            paper: self.paper.unwrap_or(usual.paper),
            is_book: usual.is_book,
            gutter: self.gutter.unwrap_or(usual.gutter),
            exercise: self.exercise.unwrap_or(usual.exercise),
            key: match self.key {
                Some(_) => Key::Apart,
                None if self.no_route || !self.keeps(Usual::Key) => Key::Omitted,
                None => Key::After,
            },
            title: self.title.clone().unwrap_or_default(),
            name_line: self.keeps(Usual::NameLine),
            page_numbers: self.keeps(Usual::PageNumbers),
            rules: self.keeps(Usual::Rules),
            notes: self.keeps(Usual::Note),
            colour: self.style == Some(Style::Light),
            solvers: self.solver.clone(),
            order: self.input.turn_order,
            compass: self.order,
            goal_letter: goal_letter(loaded),
        })
    }

    fn check_key_path(&self, path: &Path) -> Result<(), Stop> {
        let objection = if path == self.out || same_file::is_same_file(path, &self.out).unwrap_or(false) {
            "the key and the worksheet need a file each"
        } else if !is_standard(path) && Medium::of(path) != Some(Medium::Pdf) {
            "the key is a PDF: end its name in .pdf"
        } else {
            return Ok(());
        };
        Err(Stop::about(path.display(), objection))
    }
}
