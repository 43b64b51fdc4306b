//! Each command's label, icon, keys and place in the menus.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

use super::{Command, EDIT, PLAY, SHOW, SHOW_EDIT, SHOW_PLAY, SHOW_WALK, Scope, Spec, WALK};
use crate::draw::Overlay;
use crate::editor::Tool;
use crate::files::settings::ThemeChoice;
use crate::maze::{Heading, Symmetry};
use crate::solve::Solver;

const WINDOW: Scope = EDIT | WALK | PLAY;
const PRESENT: Scope = SHOW | SHOW_WALK | SHOW_PLAY | SHOW_EDIT;
const ALWAYS: Scope = WINDOW | PRESENT;
const DRAWING: Scope = EDIT | SHOW_EDIT;
const WALKING: Scope = WALK | SHOW_WALK;
const PLAYING: Scope = PLAY | SHOW_PLAY;

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const ALT: Modifiers = Modifiers::ALT;
/// Ctrl, or Cmd on macOS.
const CMD: Modifiers = Modifiers::COMMAND;
const CMD_SHIFT: Modifiers = CMD.plus(SHIFT);

/// Every command, by group and then by section. The first six groups are the menus.
pub fn groups() -> [(&'static str, Vec<Vec<Command>>); 11] {
    use Command::*;
    let symmetries =
        [Symmetry::RotateRight, Symmetry::RotateLeft, Symmetry::MirrorLeftRight, Symmetry::MirrorTopBottom];
    let themes = [ThemeChoice::Light, ThemeChoice::Dark, ThemeChoice::System];
    let ways = |command: fn(Heading) -> Command| Heading::ALL.map(command).to_vec();
    [
        ("File", vec![vec![New, Open], vec![Save, SaveAs], vec![Import, Export, ExportFigure], vec![Quit]]),
        (
            "Edit",
            vec![
                vec![Undo, Redo],
                vec![Cut, Copy, Paste, Delete, SelectAll],
                vec![CopyJudgeText, CopyAnswer, CopyPicture],
                vec![WiderBrush, NarrowerBrush],
            ],
        ),
        (
            "Maze",
            vec![
                vec![AddMaze, Generate, Duplicate, Rename, DeleteMaze],
                vec![PreviousMaze, NextMaze, MoveUp, MoveDown],
                symmetries.map(Transform).to_vec(),
                vec![Resize, BlockWalls],
            ],
        ),
        (
            "Solve",
            vec![
                Solver::ALL.map(Route).to_vec(),
                vec![Walk, Playback, Compare],
                Overlay::ALL.map(Measure).to_vec(),
                vec![Check, Coverage],
            ],
        ),
        ("View", vec![vec![ZoomIn, ZoomOut, Fit], vec![Present], themes.map(Theme).to_vec()]),
        ("Help", vec![vec![Help, Palette]]),
        ("Tools", vec![Tool::ALL.map(Use).to_vec()]),
        ("Cell cursor", vec![ways(Cursor), ways(Extend), ways(Towards), vec![Apply, AddGoal, Escape]]),
        ("Walk it", vec![ways(Go), vec![TakeBack, Restart, Hint, Blinkers]]),
        (
            "Step through",
            vec![vec![
                Play,
                Forward,
                Back,
                NextLayer,
                PreviousLayer,
                ToStart,
                ToEnd,
                Faster,
                Slower,
                NextAlgorithm,
                NextRival,
                ThrownAway,
            ]],
        ),
        ("Present", vec![vec![Reveal, Tweak, Blank]]),
    ]
}

fn spec(label: impl Into<String>, scope: Scope) -> Spec {
    Spec { label: label.into(), icon: None, scope, keys: Vec::new() }
}

impl Spec {
    fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    fn key(self, modifiers: Modifiers, key: Key) -> Self {
        let scope = self.scope;
        self.key_in(scope, modifiers, key)
    }

    fn key_in(mut self, scope: Scope, modifiers: Modifiers, key: Key) -> Self {
        self.keys.push((KeyboardShortcut::new(modifiers, key), scope));
        self
    }
}

const fn arrow(way: Heading) -> Key {
    [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft][way as usize]
}

const fn tool_face(tool: Tool) -> (Icon, Key) {
    match tool {
        Tool::Select => (Icon::MousePointer2, Key::V),
        Tool::Wall => (Icon::BrickWall, Key::B),
        Tool::ThinWall => (Icon::Grid2x2, Key::T),
        Tool::Erase => (Icon::Eraser, Key::E),
        Tool::Line => (Icon::Slash, Key::L),
        Tool::Rectangle => (Icon::Square, Key::R),
        Tool::Fill => (Icon::PaintBucket, Key::F),
        Tool::Start => (Icon::CirclePlay, Key::S),
        Tool::Goal => (Icon::Flag, Key::G),
        Tool::Signs => (Icon::Signpost, Key::I),
    }
}

impl Command {
    pub fn spec(self) -> Spec {
        use Command::*;
        match self {
            New => spec("New…", WINDOW).key(CMD, Key::N),
            Open => spec("Open…", WINDOW).key(CMD, Key::O),
            Save => spec("Save", WINDOW).key(CMD, Key::S),
            SaveAs => spec("Save as…", WINDOW).key(CMD_SHIFT, Key::S),
            Import => spec("Import…", WINDOW).key(CMD, Key::I),
            Export => spec("Export…", WINDOW).key(CMD, Key::E),
            ExportFigure => spec("Export a figure…", WINDOW).key(CMD_SHIFT, Key::E),
            Quit => spec("Quit", ALWAYS).key(CMD, Key::Q),

            Undo => spec("Undo", ALWAYS).key(CMD, Key::Z),
            Redo => spec("Redo", ALWAYS).key(CMD_SHIFT, Key::Z).key(CMD, Key::Y),
            // These three arrive as clipboard events, so their keys are only for show.
            Cut => spec("Cut", EDIT).key_in(0, CMD, Key::X),
            Copy => spec("Copy", WINDOW).key_in(0, CMD, Key::C),
            Paste => spec("Paste", WINDOW).key_in(0, CMD, Key::V),
            Delete => spec("Delete", EDIT).key(PLAIN, Key::Delete).key(PLAIN, Key::Backspace),
            SelectAll => spec("Select all", EDIT).key(CMD, Key::A),
            CopyJudgeText => spec("Copy as judge text", WINDOW).key(CMD, Key::J),
            CopyAnswer => spec("Copy the judge's answer", WINDOW).icon(Icon::Copy).key(CMD_SHIFT, Key::J),
            CopyPicture => spec("Copy as a picture", ALWAYS),
            Palette => spec("Find a command…", WINDOW).key(CMD, Key::K).key(CMD_SHIFT, Key::P),
            Escape => spec("Deselect, or leave", ALWAYS).icon(Icon::X).key(PLAIN, Key::Escape),

            AddMaze => spec("Add a maze…", WINDOW).icon(Icon::Plus).key(CMD, Key::M),
            Generate => spec("Generate…", WINDOW).icon(Icon::Dices).key(CMD, Key::G),
            Duplicate => spec("Duplicate maze", WINDOW).icon(Icon::CopyPlus).key(CMD, Key::D),
            Rename => spec("Rename maze", WINDOW).key(PLAIN, Key::F2),
            DeleteMaze => spec("Delete maze", WINDOW).icon(Icon::Trash),
            MoveUp => spec("Move maze up", WINDOW).icon(Icon::ArrowUp).key(ALT, Key::ArrowUp),
            MoveDown => spec("Move maze down", WINDOW).icon(Icon::ArrowDown).key(ALT, Key::ArrowDown),
            PreviousMaze => spec("Previous maze", ALWAYS).key(SHIFT, Key::N).key(PLAIN, Key::OpenBracket).key_in(
                EDIT,
                PLAIN,
                Key::PageUp,
            ),
            NextMaze => spec("Next maze", ALWAYS).key(PLAIN, Key::N).key(PLAIN, Key::CloseBracket).key_in(
                EDIT,
                PLAIN,
                Key::PageDown,
            ),
            Resize => spec("Resize…", WINDOW),
            Transform(Symmetry::RotateRight) => spec("Rotate right", WINDOW).key(CMD, Key::R),
            Transform(Symmetry::RotateLeft) => spec("Rotate left", WINDOW).key(CMD_SHIFT, Key::R),
            Transform(Symmetry::MirrorLeftRight) => spec("Mirror left to right", WINDOW).key(PLAIN, Key::M),
            Transform(Symmetry::MirrorTopBottom) => spec("Mirror top to bottom", WINDOW).key(SHIFT, Key::M),
            BlockWalls => spec("Turn thin walls into blocks", WINDOW),

            Use(tool) => spec(tool.label(), WINDOW).icon(tool_face(tool).0).key(PLAIN, tool_face(tool).1),
            WiderBrush => spec("Wider brush", WINDOW).key(SHIFT, Key::B),
            NarrowerBrush => spec("Narrower brush", WINDOW).key(ALT, Key::B),
            Cursor(way) => spec(format!("Cursor {way}"), DRAWING).key(PLAIN, arrow(way)),
            Extend(way) => spec(format!("Select {way}ward"), EDIT).key(SHIFT, arrow(way)),
            Towards(way) => spec(format!("Use the tool {way}ward"), DRAWING).key(CMD, arrow(way)),
            Apply => spec("Use the tool here, or pick an approach", DRAWING).key(PLAIN, Key::Enter),
            AddGoal => spec("Add a goal here", EDIT).key(SHIFT, Key::G),

            Route(solver) => spec(format!("{} route", solver.label()), ALWAYS)
                .key(PLAIN, [Key::Num1, Key::Num2, Key::Num3][solver as usize]),
            Measure(overlay) => spec(format!("Analysis: {}", overlay.label().to_lowercase()), EDIT),
            Check => spec("Check an answer…", WINDOW),
            Coverage => spec("Which mistakes would be caught?", WINDOW),
            Walk => spec("Walk it", ALWAYS).icon(Icon::Footprints).key(PLAIN, Key::W),
            Go(way) => spec(format!("Walk {way}"), WALKING).key(PLAIN, arrow(way)),
            TakeBack => spec("Step back", WALKING).icon(Icon::Undo2).key(PLAIN, Key::Backspace).key(PLAIN, Key::PageUp),
            Restart => spec("Restart", WALKING).icon(Icon::RotateCcw).key(PLAIN, Key::Home),
            Hint => spec("Hint", WALKING).icon(Icon::Lightbulb).key(PLAIN, Key::H),
            Blinkers => spec("Only the sign in front", WALKING).key(PLAIN, Key::O),
            Playback => spec("Step through", ALWAYS).icon(Icon::StepForward).key(PLAIN, Key::P),
            Compare => spec("Compare", ALWAYS).icon(Icon::Columns2).key(PLAIN, Key::C),
            Play => spec("Play or pause", PLAYING).icon(Icon::Play).key(PLAIN, Key::Space),
            Forward => spec("Next step", PLAYING | WALKING | SHOW)
                .icon(Icon::StepForward)
                .key(PLAIN, Key::PageDown)
                .key_in(PLAYING | SHOW, PLAIN, Key::ArrowRight)
                .key_in(SHOW, PLAIN, Key::ArrowDown),
            Back => spec("Previous step", PLAYING | SHOW)
                .icon(Icon::StepBack)
                .key(PLAIN, Key::PageUp)
                .key(PLAIN, Key::ArrowLeft)
                .key_in(SHOW, PLAIN, Key::ArrowUp),
            NextLayer => spec("Next layer", PLAYING).icon(Icon::ChevronsRight).key(PLAIN, Key::ArrowDown),
            PreviousLayer => spec("Previous layer", PLAYING).icon(Icon::ChevronsLeft).key(PLAIN, Key::ArrowUp),
            ToStart => spec("First step", PLAYING).icon(Icon::SkipBack).key(PLAIN, Key::Home),
            ToEnd => spec("Last step", PLAYING).icon(Icon::SkipForward).key(PLAIN, Key::End),
            Faster => spec("Faster", PLAYING).key(SHIFT, Key::ArrowUp),
            Slower => spec("Slower", PLAYING).key(SHIFT, Key::ArrowDown),
            NextAlgorithm => spec("Next algorithm", PLAYING).key(PLAIN, Key::A),
            NextRival => spec("Next compared algorithm", PLAYING).key(SHIFT, Key::A),
            ThrownAway => spec("Go to the thrown-away arrival", PLAYING).key(PLAIN, Key::X),

            Present => spec("Present", ALWAYS).icon(Icon::Presentation).key(PLAIN, Key::F5),
            Reveal => spec("Reveal or hide the routes", PRESENT).key(PLAIN, Key::R),
            Blank => spec("Blank the screen", PRESENT).key(PLAIN, Key::B).key(PLAIN, Key::Period),
            Tweak => spec("Change the maze", PRESENT).key(PLAIN, Key::E),
            ZoomIn => spec("Zoom in", ALWAYS).key(PLAIN, Key::Plus).key(PLAIN, Key::Equals),
            ZoomOut => spec("Zoom out", ALWAYS).key(PLAIN, Key::Minus),
            Fit => spec("Fit the maze", ALWAYS).icon(Icon::Maximize).key(PLAIN, Key::Num0),
            Theme(choice) => spec(["System theme", "Light theme", "Dark theme"][choice as usize], ALWAYS),
            Help => spec("Signs and shortcuts", ALWAYS).key(PLAIN, Key::F1),
        }
    }
}
