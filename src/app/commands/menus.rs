//! The commands that are in the menus.

use eframe::egui::Key;
use lucide_icons::Icon;
use tr::tr;

use super::Section::{RecentFiles, Rows, Submenu};
use super::*;
use crate::app::request::{DialogKind, ExportPage, ViewRequest};
use crate::editor::Document;
use crate::editor::session::EXAMPLES;
use crate::editor::session::intent::{
    Arrange, Check, Clip, Design, EditSlides, Measure, Open, Prefer, Present, Save, Show, Switch, Test, Trace,
};
use crate::editor::settings::ThemeChoice;
use crate::generate::Shift;
use crate::maze::Symmetry;
use crate::solve::{Puzzle, Solver};

pub const ZOOM_STEP: f32 = 1.4;

pub fn groups() -> Vec<Group> {
    let group = |title, sections| Group { title, sections };
    vec![
        group(tr!("File"), file()),
        group(tr!("Edit"), edit()),
        group(tr!("Maze"), maze()),
        group(tr!("Solve"), solve()),
        group(tr!("Teach"), teach()),
        group(tr!("View"), view()),
        group(tr!("Help"), help()),
    ]
}

fn is_finished(session: &Session) -> bool {
    Puzzle::new(session.maze()).is_ok()
}

fn has_slides(session: &Session) -> bool {
    !session.document().slides().is_empty()
}

fn has_chosen_slide(session: &Session) -> bool {
    session.view().slide.is_some()
}

fn file() -> Vec<Section> {
    let examples = EXAMPLES
        .iter()
        .enumerate()
        .map(|(index, example)| command((example.name)(), AT_WORK | WALK, Open::Example(index)));
    vec![
        Rows(vec![
            command(tr!("New…"), AT_WORK | WALK, DialogKind::NewDocument).key(CMD, Key::N),
            command(tr!("Open…"), AT_WORK | WALK, Open::Choose).key(CMD, Key::O),
        ]),
        RecentFiles,
        Submenu(tr!("Examples"), examples.collect()),
        Rows(vec![
            command(tr!("Save"), ALWAYS, Save::Now(None)).key(CMD, Key::S),
            command(tr!("Save as…"), ALWAYS, Save::As(None)).key(CMD_SHIFT, Key::S),
        ]),
        Rows(vec![
            command(tr!("Import…"), AT_WORK, Open::ChooseToAdd).key(CMD, Key::I),
            command(tr!("Export or print…"), AT_WORK | WALK, DialogKind::Export(ExportPage::Judge)).key(CMD, Key::E),
        ]),
        Rows(vec![command(tr!("Quit"), ALWAYS, Save::Quit).key(CMD, Key::Q)]),
    ]
}

fn edit() -> Vec<Section> {
    // Cut, Copy and Paste arrive as clipboard events, so their keys are only for show.
    const NEVER: Scope = 0;
    vec![
        Rows(vec![
            command(tr!("Undo"), ALWAYS, Draw::Undo).short(tr!("Undo")).icon(Icon::Undo2).key(CMD, Key::Z).when(
                |session| match session.activity().walk() {
                    Some(walk) => walk.moves() > 0,
                    None => {
                        session.history().and_then(Document::undo_label).is_some() || session.editor().is_dragging()
                    }
                },
            ),
            command(tr!("Redo"), ALWAYS, Draw::Redo)
                .short(tr!("Redo"))
                .icon(Icon::Redo2)
                .key(CMD_SHIFT, Key::Z)
                .key(CMD, Key::Y)
                .when(|session| match session.activity().walk() {
                    Some(walk) => walk.can_redo(),
                    None => session.history().and_then(Document::redo_label).is_some(),
                }),
        ]),
        Rows(vec![
            command(tr!("Cut"), EDIT, Clip::Cut)
                .key_in(NEVER, CMD, Key::X)
                .when(|session| session.editor().focus.selection.is_some()),
            command(tr!("Copy"), AT_WORK, Clip::Copy).key_in(NEVER, CMD, Key::C),
            command(tr!("Paste"), AT_WORK, Request::Paste).key_in(NEVER, CMD, Key::V),
            command(tr!("Delete"), EDIT, Draw::Delete).key_in(DRAW, PLAIN, Key::Delete).key_in(
                DRAW,
                PLAIN,
                Key::Backspace,
            ),
            command(tr!("Select all"), EDIT, Draw::SelectAll).key_in(DRAW, CMD, Key::A),
        ]),
        Submenu(
            tr!("Copy special"),
            vec![
                command(tr!("Copy as judge text"), AT_WORK, Clip::JudgeText).key(CMD, Key::J),
                command(tr!("Copy the judge's answer"), AT_WORK, Clip::JudgeAnswer)
                    .icon(Icon::Copy)
                    .key(CMD_SHIFT, Key::J)
                    .when(is_finished),
                command(tr!("Copy as a picture"), ALWAYS, Request::CopyPicture),
            ],
        ),
    ]
}

fn maze() -> Vec<Section> {
    let has_earlier = |session: &Session| session.document().current() > 0;
    let has_later = |session: &Session| session.document().current() + 1 < session.document().entries().len();
    let list = [
        command(tr!("Previous maze"), ALWAYS, Arrange::Previous)
            .key(SHIFT, Key::N)
            .key(PLAIN, Key::OpenBracket)
            .key_in(LIST, PLAIN, Key::ArrowUp)
            .when(has_earlier),
        command(tr!("Next maze"), ALWAYS, Arrange::Next)
            .key(PLAIN, Key::N)
            .key(PLAIN, Key::CloseBracket)
            .key_in(LIST, PLAIN, Key::ArrowDown)
            .when(has_later),
        command(tr!("Move maze up"), AT_WORK, Arrange::MoveUp)
            .icon(Icon::ArrowUp)
            .key(ALT, Key::ArrowUp)
            .when(has_earlier),
        command(tr!("Move maze down"), AT_WORK, Arrange::MoveDown)
            .icon(Icon::ArrowDown)
            .key(ALT, Key::ArrowDown)
            .when(has_later),
        command(tr!("Next maze with a problem"), AT_WORK, Request::NextProblem)
            .key(PLAIN, Key::F4)
            .when(|session| session.faulty_mazes().count() > 0 && !session.hides_answers()),
        command(tr!("Find a maze"), AT_WORK | WALK, ViewRequest::Find).icon(Icon::Search).key(CMD, Key::F),
        command(tr!("Select all mazes"), AT_WORK, ViewRequest::PickAll).key_in(LIST, CMD, Key::A),
    ];
    let sorts = Measure::ALL.map(|measure| command(measure.label(), AT_WORK, Arrange::Sort(measure)));
    vec![
        Rows(vec![
            command(tr!("Draw"), AT_WORK | WALK, Switch::Draw)
                .icon(Icon::Pencil)
                .key(CMD, Key::Num1)
                .checked(|session| *session.activity() == Activity::Drawing),
        ]),
        Rows(vec![
            command(tr!("Add a maze…"), AT_WORK, DialogKind::AddMaze).icon(Icon::Plus).key(CMD, Key::M),
            command(tr!("Generate…"), AT_WORK, DialogKind::Generate).icon(Icon::Dices).key(CMD, Key::G),
            command(tr!("Duplicate maze"), AT_WORK, Arrange::Duplicate).icon(Icon::CopyPlus).key(CMD, Key::D),
            command(tr!("Rename maze"), AT_WORK, ViewRequest::Rename).key(PLAIN, Key::F2),
            command(tr!("Delete maze"), AT_WORK, Arrange::Delete)
                .icon(Icon::Trash)
                .key_in(LIST, PLAIN, Key::Delete)
                .key_in(LIST, PLAIN, Key::Backspace)
                .when(|session| session.document().entries().len() > 1),
        ]),
        Submenu(tr!("The list"), list.into_iter().chain(sorts).collect()),
        Submenu(
            tr!("Design a puzzle"),
            vec![
                command(tr!("Lock the route"), EDIT, Design::ToggleLock)
                    .icon(Icon::Lock)
                    .hint(tr!("Any edit that breaks it, shortens it or adds an equal one then shows at once"))
                    .key(SHIFT, Key::L)
                    .checked(|session| session.maze().locked_route().is_some()),
                command(tr!("Build a puzzle around the route"), EDIT, Design::Build)
                    .short(tr!("Build around it"))
                    .hint(tr!(
                        "Fills the maze, or the selection, with decoys, and keeps the route the only shortest one"
                    )),
                command(tr!("Make it harder"), EDIT, Design::Adjust(Shift::Harder))
                    .short(tr!("Harder"))
                    .when(is_finished),
                command(tr!("Make it easier"), EDIT, Design::Adjust(Shift::Easier))
                    .short(tr!("Easier"))
                    .when(is_finished),
            ],
        ),
        Submenu(
            tr!("Picture to trace"),
            vec![
                command(tr!("Next doubtful place"), EDIT, Trace::NextDoubt)
                    .icon(Icon::ChevronRight)
                    .key(PLAIN, Key::J)
                    .when(|session| !session.doubtful_cells().is_empty()),
                command(tr!("Previous doubtful place"), EDIT, Trace::PreviousDoubt)
                    .icon(Icon::ChevronLeft)
                    .key(SHIFT, Key::J)
                    .when(|session| !session.doubtful_cells().is_empty()),
                command(tr!("Remove the picture"), EDIT, Trace::RemovePicture)
                    .icon(Icon::Trash)
                    .when(|session| session.underlay().is_some()),
            ],
        ),
        Rows(vec![
            command(tr!("Resize…"), AT_WORK, DialogKind::Resize),
            command(tr!("Fill with thin walls, to carve"), AT_WORK, Draw::ThinWallsEverywhere),
            command(tr!("Turn thin walls into blocks"), AT_WORK, Draw::BlockWalls)
                .when(|session| session.maze().has_thin_walls()),
        ]),
        Submenu(
            tr!("Rotate or mirror"),
            vec![
                command(tr!("Rotate right"), AT_WORK, Draw::Transform(Symmetry::RotateRight)).key(CMD, Key::R),
                command(tr!("Rotate left"), AT_WORK, Draw::Transform(Symmetry::RotateLeft)).key(CMD_SHIFT, Key::R),
                command(tr!("Mirror left to right"), AT_WORK, Draw::Transform(Symmetry::MirrorLeftRight)).key_in(
                    DRAW | LIST,
                    PLAIN,
                    Key::M,
                ),
                command(tr!("Mirror top to bottom"), AT_WORK, Draw::Transform(Symmetry::MirrorTopBottom)).key_in(
                    DRAW | LIST,
                    SHIFT,
                    Key::M,
                ),
            ],
        ),
    ]
}

fn solve() -> Vec<Section> {
    let route = |(number, solver): (usize, Solver)| {
        command(tr!("{solver} route", solver = solver.label()), NO_PLAY, Show::ToggleRoute(solver))
            .when(move |session| solver.suits(session.maze()))
            .checked(move |session| solver.suits(session.maze()) && session.view().chosen.routes.contains(&solver))
            .key_named(number)
    };

    vec![
        Submenu(tr!("Routes"), (1..).zip(Solver::ALL).map(route).collect()),
        Rows(vec![
            command(tr!("Play: solve it by hand"), ALWAYS, Switch::Walk)
                .short(tr!("Play"))
                .icon(Icon::Footprints)
                .key_in(AT_WORK | WALK, CMD, Key::Num2)
                .key_in(NO_PLAY, PLAIN, Key::W)
                .checked(|session| session.activity().walk().is_some()),
            command(tr!("Step through"), ALWAYS, Switch::Playback)
                .icon(Icon::StepForward)
                .key_in(AT_WORK | WALK, CMD, Key::Num3)
                .key_in(NO_PLAY, PLAIN, Key::P)
                .checked(|session| session.activity().playback().is_some()),
            command(tr!("Compare"), NO_PLAY, Switch::Compare).icon(Icon::Columns2).key(PLAIN, Key::C).checked(
                |session| session.activity().playback().is_some_and(|playback| playback.run.compared.is_some()),
            ),
        ]),
        Rows(vec![
            command(tr!("Test a program"), AT_WORK, Switch::Review)
                .short(tr!("Test"))
                .icon(Icon::Bug)
                .key(CMD, Key::T)
                .checked(|session| matches!(session.activity(), Activity::Reviewing(_))),
            command(tr!("Run the test again"), AT_WORK, Test::Again)
                .short(tr!("Run again"))
                .icon(Icon::RotateCw)
                .key(PLAIN, Key::F6)
                .when(|session| session.testing().can_run_again()),
            command(tr!("Check an answer…"), AT_WORK, DialogKind::Check),
            command(tr!("Which mistakes would be caught?"), AT_WORK, Check::Coverage),
        ]),
    ]
}

fn teach() -> Vec<Section> {
    let is_past_the_slides_step = |session: &Session| {
        let slide = session.slide_on_show();
        slide
            .zip(session.activity().playback())
            .is_some_and(|(slide, playback)| playback.clock.step > slide.on_show.step)
    };
    let plays_on = |session: &Session| session.chosen_slide().and_then(|slide| slide.plays_to).is_some();
    vec![
        Rows(vec![
            command(tr!("Present"), ALWAYS, Present::Toggle)
                .icon(Icon::Presentation)
                .key(PLAIN, Key::F5)
                .key(CMD, Key::Num4),
            command(tr!("Present from this slide"), AT_WORK, Present::FromChosenSlide)
                .key(SHIFT, Key::F5)
                .when(has_chosen_slide),
            command(tr!("Speaker's window"), NO_PLAY, ViewRequest::Speaker)
                .icon(Icon::NotebookText)
                .hint(tr!("The live slide, your notes, the next slide and the time, for your own screen"))
                .key_in(ANY_TALK, PLAIN, Key::T),
            command(tr!("Keep the last talk's experiments"), AT_WORK, Present::KeepExperiments)
                .when(|session| session.experiments().has_results()),
        ]),
        Rows(vec![
            command(tr!("Keep this as a slide"), NO_PLAY & !REVIEW, EditSlides::Keep)
                .icon(Icon::ImagePlus)
                .key(CMD, Key::L),
            command(tr!("Make the slide show this"), AT_WORK, EditSlides::Update)
                .icon(Icon::RefreshCw)
                .when(has_chosen_slide),
            command(tr!("Let the slide play on to this step"), AT_WORK, EditSlides::PlayToHere)
                .icon(Icon::ArrowRightToLine)
                .when(is_past_the_slides_step),
            command(tr!("Let the slide stand still"), AT_WORK, EditSlides::StandStill).when(plays_on),
            command(tr!("Delete slide"), AT_WORK, EditSlides::Delete)
                .icon(Icon::Trash)
                .key_in(STRIP, PLAIN, Key::Delete)
                .when(has_chosen_slide),
        ]),
        Rows(vec![
            command(tr!("Export the slides…"), AT_WORK, DialogKind::Export(ExportPage::Slides)).when(has_slides),
            command(tr!("Export a figure…"), AT_WORK | WALK, DialogKind::Export(ExportPage::Figure))
                .key(CMD_SHIFT, Key::E),
            command(tr!("Print a worksheet…"), AT_WORK | WALK, DialogKind::Export(ExportPage::Worksheet))
                .key(CMD, Key::P),
        ]),
        Rows(vec![
            command(tr!("Share as a web page…"), AT_WORK | WALK, DialogKind::Export(ExportPage::WebPage)),
            command(tr!("Mark homework…"), AT_WORK | WALK, Open::ChooseHomework),
            command(tr!("Mark a folder of homework…"), AT_WORK | WALK, Open::ChooseHomeworkFolder),
        ]),
    ]
}

fn view() -> Vec<Section> {
    let theme = |label, choice| {
        command(label, ALWAYS, Prefer::Theme(choice)).checked(move |session| session.settings().theme == choice)
    };
    vec![
        Rows(vec![
            command(tr!("Zoom in"), ALWAYS, ViewRequest::Zoom(ZOOM_STEP)).key(PLAIN, Key::Plus).key(PLAIN, Key::Equals),
            command(tr!("Zoom out"), ALWAYS, ViewRequest::Zoom(1.0 / ZOOM_STEP)).key(PLAIN, Key::Minus),
            command(tr!("Fit the maze"), ALWAYS, Request::Fit).key(PLAIN, Key::Num0),
        ]),
        Rows(vec![
            command(tr!("List of mazes"), AT_WORK | WALK, Prefer::ToggleList)
                .key(PLAIN, Key::F7)
                .checked(|session| !session.settings().hides_list),
            command(tr!("Side panel"), AT_WORK | WALK, Prefer::ToggleSidePanel)
                .key(PLAIN, Key::F8)
                .checked(|session| !session.settings().hides_side_panel),
        ]),
        Submenu(
            tr!("Theme"),
            vec![
                theme(tr!("Light theme"), ThemeChoice::Light),
                theme(tr!("Dark theme"), ThemeChoice::Dark),
                theme(tr!("System theme"), ThemeChoice::System),
            ],
        ),
    ]
}

fn help() -> Vec<Section> {
    vec![Rows(vec![
        command(tr!("Signs and shortcuts"), ALWAYS, DialogKind::Help).key(PLAIN, Key::F1),
        command(tr!("Find a command…"), AT_WORK | WALK, DialogKind::Palette).key(CMD, Key::K).key(CMD_SHIFT, Key::P),
    ])]
}
