//! Which module may use which. `docs/architecture.md` says why.

use std::fs;
use std::path::{Path, PathBuf};

/// Anything may use these, and they use nothing of ours.
const BASE: [&str; 4] = ["progress", "shared", "spreadsheet", "words"];

const MAY_USE: [(&str, &str); 22] = [
    ("exercise", "maze solve"),
    ("page", "maze solve exercise draw show figure talk"),
    ("homework", "maze solve format exercise draw show files"),
    ("maze", ""),
    ("solve", "maze"),
    ("format", "maze"),
    ("analyze", "maze solve"),
    ("generate", "maze solve analyze"),
    ("runner", "judge"),
    ("talk", "maze solve format analyze draw show figure"),
    ("judge", "maze solve format analyze generate"),
    ("export", "maze solve format judge"),
    ("draw", "maze solve analyze"),
    ("show", "maze solve analyze draw"),
    ("figure", "maze solve analyze exercise draw show"),
    ("editor", "maze solve draw talk"),
    ("files", "maze format"),
    ("jobs", ""),
    (
        "session",
        "maze solve format analyze generate judge export runner draw show figure talk exercise page homework editor files jobs",
    ),
    (
        "app",
        "maze solve format analyze generate judge export draw show figure talk exercise page homework editor files jobs session",
    ),
    (
        "cli",
        "maze solve format analyze generate judge export runner draw show figure talk exercise page homework files app",
    ),
    ("internals", "maze solve analyze generate format draw show figure app"),
];

const ONLY_USER: [(&str, &str); 5] =
    [("egui::", "app"), ("eframe::", "app"), ("rfd::", "app"), ("ron::", "format"), ("clap::", "cli")];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn modules_use_only_those_below_them() {
    for path in sources(Path::new("src")) {
        let module = path.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs");
        if ["lib", "main", "testing"].contains(&module) || path.to_string_lossy().contains("tests") {
            continue;
        }
        let allowed = MAY_USE.iter().find(|(name, _)| *name == module).map(|(_, allowed)| *allowed);
        let allowed =
            allowed.or(BASE.contains(&module).then_some("")).unwrap_or_else(|| panic!("{module} has no layer"));
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for rest in code.split("crate::").skip(1) {
            let end = if rest.starts_with('{') {
                rest.find('}')
            } else {
                rest.find(|c: char| !c.is_alphanumeric() && c != '_')
            };
            for used in rest[..end.unwrap()].trim_start_matches('{').split(", ") {
                let is_module = MAY_USE.iter().any(|(name, _)| *name == used);
                assert!(
                    !is_module || used == module || allowed.split(' ').any(|name| name == used),
                    "{path:?} uses {used}"
                );
            }
        }
        for (prefix, user) in ONLY_USER {
            assert!(module == user || !code.contains(prefix), "{path:?} names {prefix}");
        }
    }
}

/// A view is given `&Session`. It could change one only by owning it, or through a lock or a cell.
#[test]
fn only_the_app_itself_can_change_the_session() {
    for path in sources(Path::new("src/app")) {
        if path.ends_with("app/mod.rs") || path.to_string_lossy().contains("tests") {
            continue;
        }
        let code = fs::read_to_string(&path).unwrap();
        for forbidden in ["mut Session", ": Session", "Session::new", "impl App", "session.apply("] {
            assert!(!code.contains(forbidden), "{path:?} has `{forbidden}`");
        }
        let starts_the_app = path.ends_with("launch.rs") || path.ends_with("rehearsal.rs");
        assert!(starts_the_app || !code.contains("mut App"), "{path:?} can change the app");
    }
    let session = fs::read_to_string("src/session/mod.rs").unwrap();
    assert!(!session.contains("Cell<") && !session.contains("Mutex<"));
}

fn code_outside_tests(folder: &str) -> Vec<(PathBuf, String)> {
    let paths = sources(Path::new(folder)).into_iter().filter(|path| !path.to_string_lossy().contains("tests"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// In each list, a part may use only the parts that come before it.
#[test]
fn the_parts_of_the_session_and_of_the_app_form_no_cycle() {
    for (module, parts) in [
        ("session", &["results", "changes", "activity"][..]),
        ("app", &["request", "commands", "context", "look", "panels", "dialogs", "views"]),
    ] {
        for (index, part) in parts.iter().enumerate() {
            let place = format!("src/{module}/{part}");
            let place = if Path::new(&place).is_dir() { place } else { place + ".rs" };
            for (path, code) in code_outside_tests(&place) {
                for later in &parts[index + 1..] {
                    let is_used =
                        code.contains(&format!("{module}::{later}")) || code.contains(&format!("super::{later}"));
                    assert!(!is_used, "{path:?} uses {later}");
                }
            }
        }
    }
}

#[test]
fn views_start_no_workers() {
    for folder in ["src/app/look", "src/app/panels", "src/app/dialogs", "src/app/views"] {
        for (path, code) in code_outside_tests(folder) {
            assert!(!code.contains("workers()") && !code.contains("jobs::"), "{path:?} starts a worker");
        }
    }
}

#[test]
fn only_one_place_builds_scenes() {
    for (path, code) in code_outside_tests("src") {
        assert!(!code.contains("Scene::new(") || path.ends_with("show/figure.rs"), "{path:?} builds a scene");
    }
}
