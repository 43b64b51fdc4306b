//! No work is lost.

use std::fs;
use std::sync::Arc;

use eframe::egui::{DroppedFile, Key, ViewportEvent, ViewportId};

use super::{CMD, Window};
use crate::editor::settings::{Settings, ThemeChoice};
use crate::testing::maze;

const FILE: &str = "(version: 1, mazes: [(name: \"Maze 1\", size: (width: 3, height: 1))])";

fn edited() -> Window {
    let mut window = Window::with("row.ron", FILE);
    window.keys(&[Key::B]);
    window.drag(&[(1, 2)]);
    window
}

#[test]
fn a_broken_maze_is_found_in_the_list_fixed_and_saved_in_its_own_format() {
    let field = |middle: &str| format!("3 3\n#S#\n{middle}\n#E#\n");
    let file = |broken: &str| format!("30\n{}{}{}", field("#.#").repeat(22), field(broken), field("#.#").repeat(7));
    let mut window = Window::with("corn.txt", &file("###"));
    window.see("3\nShortest");
    window.click("1 problem");
    assert_eq!(window.maze().name(), "Maze 23");
    window.keys(&[Key::E]);
    window.drag(&[(2, 2)]);
    assert!(!window.shows("1 problem"));
    window.press(CMD, Key::S);
    assert_eq!((window.read("corn.txt"), window.title()), (file("#.#"), "corn.txt – Turnwise"));

    window.click("Add a maze…");
    window.click("Create");
    assert!(!window.shows("1 problem"));
    window.press(CMD, Key::S);
    assert!(window.read("corn.txt").starts_with("31\n"));
}

#[test]
fn opening_and_closing_ask_about_unsaved_changes() {
    let mut window = edited();
    window.press(CMD, Key::O);
    window.see("Save the changes to row.ron?");
    window.click("Cancel");
    window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    window.settle();
    assert!(!window.app().frame.may_close());
    window.click("Save");
    assert!(window.app().frame.may_close());
    assert_eq!(maze(&window.read("row.ron")), maze(".#."));
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the interface thread must not read files".into())
    }
}

#[test]
fn a_dropped_file_opens_and_is_remembered_with_the_theme() {
    let mut window = Window::new();
    let path = window.path("dropped.txt");
    fs::write(&path, "S.E").unwrap();
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.clone())));
    window.settle();
    window.command("dark theme");
    assert_eq!(*window.maze(), maze("S.E"));
    let stored = Settings::load(&window.path("settings.json"));
    assert_eq!((&stored.recent[0], stored.theme), (&path, ThemeChoice::Dark));
}

#[test]
fn a_failed_open_leaves_the_document() {
    let mut window = edited();
    window.press(CMD, Key::O);
    window.click("Don't save");
    window.give_path("missing.ron");
    window.see("missing.ron cannot be read");
    assert_eq!((window.maze(), window.title()), (&maze(".#."), "*row.ron – Turnwise"));
}

#[test]
fn a_failed_save_leaves_the_file_whole_and_the_document_unsaved() {
    let mut window = edited();
    let mut permissions = fs::metadata(window.path("row.ron")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(window.path("row.ron"), permissions).unwrap();
    window.press(CMD, Key::S);
    window.see("The file is read-only");
    window.click("Save as…");
    window.give_path("gone/row.ron");
    window.see("Its folder does not exist");
    assert_eq!((window.read("row.ron").as_str(), window.title()), (FILE, "*row.ron – Turnwise"));
}

#[test]
fn a_file_that_changed_on_disk_is_not_overwritten_unasked() {
    let mut window = edited();
    fs::write(window.path("row.ron"), "somebody else's").unwrap();
    window.press(CMD, Key::S);
    window.see("row.ron has changed on disk");
    assert_eq!(window.read("row.ron"), "somebody else's");
    window.click("Overwrite");
    assert_eq!(maze(&window.read("row.ron")), maze(".#."));
}

#[test]
fn a_recovered_document_still_knows_that_its_file_has_changed() {
    let mut first = Window::with("row.ron", FILE);
    fs::write(first.path("row.ron"), "somebody else's").unwrap();
    first.keys(&[Key::B, Key::Enter]);
    let folder = Arc::clone(&first.folder);
    drop(first);
    let mut second = Window::in_folder(folder, None);
    second.click("Recover");
    second.press(CMD, Key::S);
    second.see("row.ron has changed on disk");
}

#[test]
fn an_export_over_the_documents_own_file_leaves_it_unsaved() {
    let mut window = Window::with("row.ron", FILE);
    window.press(CMD | eframe::egui::Modifiers::SHIFT, Key::E);
    window.keys(&[Key::Enter]);
    window.give_path("row.ron");
    window.click("Replace");
    assert_eq!(window.title(), "*row.ron – Turnwise");
}

#[test]
fn work_comes_back_after_a_kill_but_not_from_a_living_window() {
    let first = edited();
    let folder = Arc::clone(&first.folder);
    assert!(!Window::in_folder(Arc::clone(&folder), None).shows("Recover unsaved work?"));
    // Dropping it skips `on_exit`, as a kill does.
    drop(first);

    let mut second = Window::in_folder(Arc::clone(&folder), None);
    second.click("Recover");
    assert_eq!((second.maze(), second.title()), (&maze(".#."), "*row.ron – Turnwise"));
    assert!(!Window::in_folder(Arc::clone(&folder), None).shows("Recover unsaved work?"));
    second.press(CMD, Key::S);
    assert_eq!(maze(&second.read("row.ron")), maze(".#."));
    drop(second);
    assert!(!Window::in_folder(folder, None).shows("Recover unsaved work?"));
}

#[test]
fn a_newcomer_is_welcomed_and_later_starts_on_the_last_document() {
    let mut window = Window::new();
    window.harness.state_mut().as_mut().unwrap().resume_or_welcome();
    window.see("Welcome to Turnwise");
    window.keys(&[Key::Escape]);
    fs::write(window.path("recent.ron"), FILE).unwrap();
    window.harness.state_mut().as_mut().unwrap().resume_or_welcome();
    window.settle();
    assert_eq!(window.title(), "recent.ron – Turnwise");
}

#[test]
fn a_shortcut_or_a_dropped_file_works_on_the_welcome_screen() {
    let mut window = Window::new();
    let welcome = |window: &mut Window| {
        window.harness.state_mut().as_mut().unwrap().resume_or_welcome();
        window.see("Welcome to Turnwise");
    };
    welcome(&mut window);
    window.press(CMD, Key::N);
    window.see("Open grid");
    window.keys(&[Key::Escape]);

    welcome(&mut window);
    let path = window.path("dropped.ron");
    fs::write(&path, FILE).unwrap();
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    window.settle();
    assert_eq!(window.title(), "dropped.ron – Turnwise");
}
