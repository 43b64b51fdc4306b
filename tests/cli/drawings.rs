//! SVG and PDF, which the program draws in a child process, and pictures that it cannot read.

use super::*;

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 170 9">{body}</svg>"#)
}

fn assert_refused(file: &str, cause: &str) {
    let run = turnwise(&format!("solve tests/cases/{file}"), "");
    assert!(run.code == 2 && run.err.contains(cause), "{run:?}");
    assert!(!run.err.contains("--"), "no flag can help: {run:?}");
}

#[test]
fn a_drawing_comes_back_from_the_child_and_so_does_a_refusal() {
    let grid = "#S#####\n#.#...#\n#.#.#.#\n#.#.#.#\n#.#.#.#\n#...#.#\n#####E#\n";
    let mut walls = String::new();
    for (y, row) in grid.lines().enumerate() {
        for (x, _) in row.match_indices('#') {
            walls += &format!(r#"<rect x="{}" y="{}" width="1" height="1"/>"#, x + 1, y + 1);
        }
    }
    assert_eq!(turnwise("convert - - --to grid", &svg(&walls)).out, grid);
    assert!(turnwise("solve -", &svg("")).err.contains("the SVG draws nothing"));
    assert!(turnwise("solve -", "%PDF-1.4\n1 0 obj\n").err.contains("the PDF is damaged"));
}

#[test]
fn a_drawing_that_overflows_the_stack_is_refused() {
    let clip =
        |id: u32| format!(r#"<clipPath id="c{id}" clip-path="url(#c{})"><path d="M0 0H9V9"/></clipPath>"#, id + 1);
    let chain: String = (0..40_000).map(clip).collect();
    let run = turnwise("solve -", &svg(&format!(r#"{chain}<path d="M0 0H9V9" clip-path="url(#c0)"/>"#)));
    assert!(run.code == 2 && run.err.contains("MiB of stack"), "{run:?}");
}

#[test]
fn a_drawing_that_takes_too_long_is_refused() {
    assert_refused("heavy/shadows.svg", "takes too long to draw");
}

#[cfg(target_os = "linux")]
#[test]
fn a_drawing_that_asks_for_more_memory_than_there_is_is_refused() {
    let script = r#"ulimit -v 1048576 && exec "$0" solve tests/cases/heavy/huge-pattern.svg"#;
    let output = Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_turnwise")]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs too much memory"), "{output:?}");
}

#[test]
fn a_child_ends_without_an_answer_when_its_parent_is_gone() {
    let endless = fs::read("tests/cases/heavy/shadows.svg").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnwise"));
    let mut child = command.arg("--draw-for-parent").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, r#"{{"job": "DrawSvg", "length": {}}}"#, endless.len()).unwrap();
    input.write_all(&endless).unwrap();
    drop(input);
    // A child that went on would answer that its time is up.
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(1), Vec::new()));
}

#[test]
fn a_kind_of_picture_that_cannot_be_read_is_named() {
    assert_refused("other-kinds/phone.heic", "HEIC");
    assert_refused("other-kinds/scan.tiff", "TIFF");
}
