//! Finding the programs in what was handed in. Nothing is built here.

use std::fs;

use super::project::Project;
use super::*;
use crate::base::progress::Progress;
use crate::import::hand_ins::{Delivery, HandedFile};

const MAIN: &str = "int main() {}";
const PART: &str = "int part() { return domain(1); } // main()";

fn project(files: &[(&str, &str)]) -> Project {
    let file =
        |&(path, text): &(&str, &str)| HandedFile { path: path.into(), bytes: text.as_bytes().into(), may_run: false };
    Project::new(files.iter().map(file).collect())
}

fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

#[test]
fn each_whole_program_is_found_once() {
    let check = |files: &[(&str, &str)], expected: &[&str]| {
        let project = project(files);
        assert_eq!(Vec::from_iter(project.programs().into_iter().map(|entry| entry.handed_path())), expected);
    };
    check(&[("a.cpp", MAIN), ("b.cpp.txt", MAIN), ("c.cpp", PART)], &["a.cpp", "b.cpp.txt"]);
    check(&[("a.c", MAIN), ("b.c", "#ifdef TEST\nint main() {}\n#endif"), ("CMakeFiles/id.c", MAIN)], &["a.c"]);
    check(&[("typo.c", "int mian() {}")], &["typo.c"]);
    check(&[("maze.h", ""), ("notes.txt", "")], &[]);
    check(&[("grid.py", ""), ("main.py", "import os, grid as g"), ("old.py", "# import main")], &["main.py", "old.py"]);
    check(&[("main.py", "from lib import grid"), ("lib/__init__.py", ""), ("lib/grid.py", "")], &["main.py"]);
    check(&[("main.py", "from grid import main"), ("grid.py", "from queue import main")], &["main.py"]);
    check(&[("maze.py", ""), ("test_maze.py", "import unittest, maze")], &["maze.py"]);
    check(&[("maze.py", ""), ("test_maze.py", "import maze\nassert maze")], &["maze.py"]);
    check(&[("a.py", "import b"), ("b.py", "import a")], &["a.py", "b.py"]);
}

#[test]
fn a_c_program_is_built_with_the_files_that_are_nearest_and_not_included() {
    let project = project(&[
        ("new/list.c", PART),
        ("new/main.c", "#include \"list.c\"\nint main() {}"),
        ("new/search.c", PART),
        ("old/main.c", MAIN),
        ("old/search.c", PART),
    ]);
    let sets = c_family::sets_of_files(&project, &project.sources[1]);
    assert_eq!(sets.first().unwrap(), &["new/main.c", "new/search.c"]);
    assert_eq!(sets.last().unwrap(), &["new/main.c"]);
}

#[test]
fn a_java_program_is_built_with_the_files_that_it_uses() {
    let project = project(&[
        ("App.java", "public class App { void main() { new Grid(); Queue q; } }"),
        ("Cell.java", "record Cell(int row) {}"),
        ("Grid.java", "public class Grid { Cell cell; void main() {} }"),
        ("GridTest.java", "import org.junit.Test; class GridTest { Grid grid; }"),
        ("Old.java", "public class Old { void main() {} } class Queue {}"),
    ]);
    let used = java::files_used(&project, &project.sources[0]);
    assert_eq!(Vec::from_iter(used.iter().map(|source| &source.path)), ["App.java", "Grid.java", "Cell.java"]);
}

#[test]
fn a_named_folder_is_one_project_or_a_class() {
    let count = |files: &[(&str, &str)]| {
        Submission::all_at("work".into(), folder(files).path(), &Progress::default()).unwrap().len()
    };
    assert_eq!(count(&[("main.cpp", MAIN), ("part.cpp", PART), ("README.md", ""), ("plot.py", "")]), 1);
    assert_eq!(count(&[("src/main.cpp", MAIN), ("docs/report.pdf", "")]), 1);
    assert_eq!(count(&[("main.py", "import grid"), ("grid.py", "")]), 1);
    assert_eq!(count(&[("Ada.cpp", MAIN), ("Bo.cpp", MAIN), ("Cy.cpp", PART)]), 3);
    assert_eq!(count(&[("Ada/a.cpp", MAIN), ("Bo/b.py", ""), ("Cy/c.docx", "")]), 3);
    assert_eq!(count(&[("Ada_1_assignsubmission_file/a.cpp", MAIN), ("Bo_2_assignsubmission_file/b.pdf", "")]), 2);
    assert_eq!(count(&[("maze.py", "import queue"), ("queue.py", "")]), 2);
    assert_eq!(count(&[("Ada/queue.py", ""), ("Bo/main.py", "from queue import Queue")]), 2);
    assert_eq!(count(&[("Ada/main.py", ""), ("Bo/test.py", "assert input()")]), 2);
    assert_eq!(count(&[("Ada/main.py", "import maze"), ("Ada/maze.py", ""), ("Bo/maze.py", "")]), 2);
    assert_eq!(count(&[("Ada/a.cpp", MAIN), ("Bo/b.cpp", PART), ("Cy/c.py", ""), ("Di/d.py", "")]), 4);
}

#[test]
fn only_a_delivery_with_a_program_is_for_testing() {
    let holds = |files: &[(&str, &str)]| {
        holds_program(&Delivery::read("work".into(), folder(files).path(), &Progress::default()).unwrap())
    };
    assert!(holds(&[("Ada/maze.cpp.txt", MAIN), ("Bo.txt", "")]));
    assert!(!holds(&[("Ada/code.txt", ""), ("form.csv", "")]));
}

#[test]
fn a_named_script_brings_its_modules_but_no_classmate_s_queue() {
    let beside =
        folder(&[("grid.py", "from lib import cell"), ("lib/cell.py", ""), ("queue.py", ""), ("other.py", "")]);
    let project = project(&[("main.py", "import grid, queue")]);
    let modules = python::modules_beside(&project.sources[0], beside.path());
    assert_eq!(Vec::from_iter(modules.iter().map(|file| &file.path)), ["grid.py", "lib/cell.py"]);
}

#[cfg(unix)]
#[test]
fn the_input_s_path_is_the_first_argument_where_that_is_asked_for() {
    use crate::format::Description;
    use crate::judge::Judge;
    use crate::judge::trial::Suite;

    let script = "#!/bin/sh\ncmp -s \"$1\" - && exit 7\nexit 8\n";
    let folder = folder(&[("a.sh", script)]);
    let submissions = Submission::all_at("work".into(), folder.path(), &Progress::default()).unwrap();
    let tolls = Description::load(include_bytes!("../../../tests/frozen/problem-1-marked.ron")).unwrap();
    let tolls = Judge::Described(tolls);
    let settings = Settings { time_limit: TIME_LIMIT, command: "sh {} last".parse().ok() };
    for (judge, status) in [(tolls, "status 7"), (Judge::Poj3083, "status 8")] {
        let suite = Suite::new(judge, 1);
        let rows = test_all(&submissions, &suite, &settings, &Progress::default()).unwrap();
        assert!(rows[0].summary().contains(status), "{}", rows[0].summary());
    }
}
