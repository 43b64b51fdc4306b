//! Each command's plain use.

use super::*;

#[test]
fn corner_cases_and_messy_files_get_their_answers() {
    for path in [cases("rules"), cases("messy")].concat() {
        let run = turnwise(&format!("solve {}", path.display()), "");
        assert_eq!((run.code, run.out), (0, fs::read_to_string(path.with_extension("ans")).unwrap()), "{path:?}");
    }
}

#[test]
fn every_repair_earns_a_warning_and_fails_validation() {
    for path in cases("messy") {
        let is_mere_look =
            ["no-final-newline", "name-with-spaces"].iter().any(|kind| path.to_string_lossy().contains(kind));
        if !is_mere_look {
            assert!(turnwise(&format!("solve {}", path.display()), "").err.contains(": warning: "), "{path:?}");
            assert_eq!(turnwise(&format!("validate {}", path.display()), "").code, 1, "{path:?}");
        }
    }
    assert_eq!(turnwise("validate -", &HOOK.replace('\n', " \r\n")).code, 0);
    assert_eq!(turnwise("validate tests/cases/rules/uva816-arrow-off-bottom.in", "").code, 0);
}

#[test]
fn broken_files_are_refused_with_their_line() {
    for row in fs::read_to_string("tests/cases/refused/expected.tsv").unwrap().lines().skip(1) {
        let [name, line, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let run = turnwise(&format!("solve tests/cases/refused/{name}"), "");
        assert_eq!((run.code, run.out.as_str()), (2, ""));
        assert!(run.err.contains(&format!("{name}:{line}")), "{run:?}");
    }
}

#[test]
fn validate_places_each_broken_promise() {
    let run = turnwise("validate -", "1\n4 3\n#S##\n\n#...\n###E\n");
    let expected = "<stdin>:4:1: skipped a blank line\n<stdin>:6:4: Maze 1: the goal (3,4) is in a corner\n\
        <stdin>:5:4: Maze 1: the outer wall has a gap at (2,4)\n";
    assert_eq!((run.code, run.err.as_str()), (1, expected));
    assert!(
        turnwise("validate -", "A\n1 1 S 2 1\n10 1 NF *\n0\nEND\n").err.starts_with("<stdin>:3:1: A: (10,1) is past")
    );
}

#[test]
fn json_has_a_line_for_each_solver() {
    let lines = r#"{"maze":"Maze 1","solver":"shortest","outcome":"no_route","cells":null,"route":[]}
{"maze":"Maze 1","solver":"left","outcome":"stuck","cells":1,"route":[[1,1]]}
"#;
    assert_eq!(turnwise("solve - --json --solver shortest --solver left", "S#E").out, lines);
    let measures = r#"{"maze":"Hook","moves":3,"shortest_routes":1,"states":3,"traps":0,"decisions":0,"unreachable_signs":0,"backward_decisions":0,"forced_ending":3}"#;
    assert_eq!(turnwise("analyze - --json", HOOK).out.trim(), measures);
}

#[test]
fn a_maze_is_picked_by_position_or_name() {
    let by_name = turnwise("solve saves/tour.ron --maze CornField --answer poj3083", "");
    assert_eq!(
        (by_name.out.lines().count(), &by_name.out),
        (1, &turnwise("solve saves/tour.ron --maze 3 --answer poj3083", "").out)
    );
    assert_eq!(turnwise("solve saves/tour.ron --maze 0", "").code, 2);
    assert!(turnwise("convert saves/tour.ron - --to grid", "").err.contains("--maze"));
    assert_eq!(turnwise("solve -", "S..").err, "<stdin>:1:1: Maze 1: it has no goal: give --goal ROW,COLUMN\n");
}

#[test]
fn a_loss_needs_consent() {
    let refused = turnwise("convert - - --to grid", HOOK);
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    assert!(refused.err.contains("loss: Hook: its turn rules are lost"));
    assert_eq!(turnwise("convert - - --to grid --allow-loss", HOOK).out, "..\nSE\n");
}

#[test]
fn generated_input_is_valid_and_its_own_answer_is_accepted() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("batch.in").display().to_string();
    for recipe in ["corn --size 12x9 --to poj3083", "arrows --size 4x4 --to uva816"] {
        assert_eq!(turnwise(&format!("generate {recipe} {file} --count 5"), "").code, 0);
        assert_eq!(turnwise(&format!("validate {file}"), "").code, 0);
        let answer = turnwise(&format!("solve {file}"), "").out;
        assert_eq!(turnwise(&format!("check {file} -"), &answer).code, 0);
        assert_eq!(turnwise(&format!("check {file} -"), &answer.replacen(' ', "  ", 1)).code, 1);
    }
    assert_eq!(turnwise("generate arrows - --to ron --size 2x1", "").code, 2);
}

#[test]
fn render_writes_the_medium_that_the_name_asks_for() {
    let folder = tempfile::tempdir().unwrap();
    for (extension, magic) in [("svg", &b"<svg"[..]), ("png", b"\x89PNG"), ("pdf", b"%PDF"), ("gif", b"GIF89a")] {
        let path = folder.path().join("figure").with_extension(extension);
        assert_eq!(turnwise(&format!("render - {}", path.display()), HOOK).code, 0);
        assert!(fs::read(path).unwrap().starts_with(magic));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnwise"));
    command.args("generate prim - --to grid --size 999x999".split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(String::from_utf8_lossy(&output.stderr).lines().all(|line| line.contains("warning")));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_editor_says_what_to_do() {
    let run = turnwise("", "");
    assert_eq!(run.code, 2);
    assert!(run.err.contains("turnwise --help"), "{run:?}");
}
