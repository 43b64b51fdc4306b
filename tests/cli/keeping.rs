//! No write loses anything.

use super::scratch::{FIELD, GUESS, HILL, Scratch};
use super::*;

const TALK: &str = include_str!("../frozen/version-3.ron");

#[test]
fn a_ron_file_is_replaced_only_by_force_whatever_its_name() {
    for (name, command) in [
        ("talk.ron", "generate prim talk.ron --size 5x5"),
        ("talk.ron", "generate tests talk.ron --to poj3083"),
        ("talk.ron", "convert field.txt talk.ron --allow-loss"),
        ("talk.bak", "convert field.txt talk.bak --to grid"),
        ("talk.svg", "render field.txt talk.svg"),
        ("talk.pdf", "render field.txt sheet.pdf --key talk.pdf"),
        ("guess.rs.out", "test --judge poj3083 guess.rs --save ."),
    ] {
        let scratch = Scratch::with(&[(name, TALK), ("field.txt", FIELD), ("guess.rs", GUESS)]);
        assert!(scratch.refuses(command).contains("--force"), "{command}");
        assert_ne!(scratch.run(&format!("{command} --force")).code, 2, "{command}");
        assert_ne!(fs::read(scratch.path(name)).unwrap(), TALK.as_bytes(), "{command}");
    }
}

#[test]
fn not_even_force_replaces_a_file_that_is_read() {
    let scratch = Scratch::with(&[("talk.ron", TALK), ("field.svg", FIELD), ("guess.rs", GUESS)]);
    scratch.copy("assets/problems/cses1193.ron", "problem.ron");
    scratch.copy("assets/problems/cses1193.ron", "guess.rs.ans");
    fs::hard_link(scratch.path("problem.ron"), scratch.path("link.svg")).unwrap();
    scratch.succeeds("convert field.svg field.in --to problem.ron");
    scratch.succeeds("convert field.svg guess.rs.in --to poj3083");
    for command in [
        "convert field.svg problem.ron --to problem.ron",
        "convert field.in problem.ron --from problem.ron",
        "convert talk.ron talk.ron --to grid --allow-loss",
        "render field.in link.svg --from problem.ron",
        "render field.svg field.svg",
        "generate prim problem.ron --size 5x5 --to problem.ron",
        "generate backtracker field.svg --to grid --around field.svg",
        "test guess.rs --judge guess.rs.ans --save .",
        "test guess.rs --judge poj3083 --tests guess.rs.in --save .",
    ] {
        assert!(scratch.refuses(&format!("{command} --force")).contains("it is an input file"), "{command}");
    }
}

#[test]
fn a_comment_is_something_to_lose() {
    let document = r#"(version: 1, mazes: [(note: "http://a /* b", size: (width: 2, height: 1))])"#;
    let scratch = Scratch::with(&[("plain.ron", document), ("commented.ron", &format!("{document}\n// Week 1\n"))]);
    scratch.succeeds("convert plain.ron plain.ron");
    assert!(
        scratch.refuses("convert commented.ron commented.ron").starts_with("commented.ron:2:1: warning: this comment")
    );
    let copied = scratch.run("convert commented.ron copy.ron");
    assert!(copied.code == 0 && copied.err.contains("comment is left out"), "{copied:?}");
    assert_eq!(scratch.read("copy.ron"), scratch.read("plain.ron"));
    assert_eq!(scratch.run("validate commented.ron").err, "");
}

#[test]
fn digits_that_may_be_costs_stop_whatever_depends_on_them() {
    let scratch = Scratch::with(&[("hill.txt", HILL)]);
    for command in [
        "solve hill.txt --solver cheapest",
        "trace hill.txt --algorithm dijkstra",
        "trace hill.txt --algorithm astar",
        "convert hill.txt - --to ron",
        "render hill.txt -",
        "render hill.txt - --algorithm bfs --compare dijkstra",
        "render hill.txt - --weight 2",
        "render hill.txt sheet.pdf --per-page 2",
        "render hill.txt sheet.pdf --exercise dijkstra",
        "render hill.txt page.html",
        "mark hill.txt -",
    ] {
        let message = scratch.refuses(command);
        assert!(message.contains("--costs") && message.contains("--wall"), "{command}: {message}");
        scratch.succeeds(&format!("{command} --costs"));
        scratch.succeeds(&format!("{command} --wall '#'"));
    }
    for command in ["solve", "analyze", "trace --algorithm bfs"] {
        scratch.succeeds(&format!("{command} hill.txt"));
    }
    scratch.succeeds("render hill.txt - --solver shortest");
    scratch.succeeds("render hill.txt page.html --exercise bfs");
}

#[test]
fn a_digit_that_stands_only_on_an_end_is_a_mark() {
    let scratch = Scratch::with(&[
        ("gaps.txt", "X2XXX\nX...X\nX.X.X\nX...X\nXXX3X\n"),
        ("inside.txt", "XXXXX\nX2..X\nX.X.X\nX..3X\nXXXXX\n"),
        ("more.txt", "X2XXX\nX...X\nX.X.X\nX..2X\nXXX3X\n"),
    ]);
    scratch.succeeds("convert gaps.txt - --to ron");
    scratch.succeeds("convert inside.txt - --to ron --start 2 --goal 3");
    scratch.succeeds("convert inside.txt - --to ron --start 2,2 --goal 4,4");
    assert!(scratch.refuses("convert inside.txt - --to ron --start 2,2 --goal 2,4").contains("may be costs"));
    assert!(scratch.refuses("convert more.txt - --to ron").contains("may be costs"));
}

#[test]
fn a_slide_that_loses_its_end_is_named() {
    let slides = [
        r#"text: "- short""#.to_owned(),
        format!(r#"text: "{}""#, "- point\\n".repeat(40)),
        format!(r#"text_only: true, text: "{}""#, "word ".repeat(500)),
        format!(r#"caption: "{}""#, "word ".repeat(100)),
    ];
    let slides = slides.map(|fields| format!("(maze: 1, {fields})")).join(",");
    let talk = format!("(version: 3, mazes: [(size: (width: 2, height: 1))], slides: [{slides}])");
    let scratch = Scratch::with(&[("talk.ron", &talk)]);
    let warning = |number| format!("talk.ron: warning: slide {number} has too much text, so its end is left out\n");
    assert_eq!(scratch.run("render talk.ron talk.pdf --slides").err, [2, 3, 4].map(warning).concat());
    // A web page grows to hold many lines.
    assert_eq!(scratch.run("render talk.ron talk.html --slides").err, [3, 4].map(warning).concat());
}

#[cfg(target_os = "linux")]
#[test]
fn writing_to_dev_stdout_adds_to_the_file_that_it_is_appended_to() {
    let folder = tempfile::tempdir().unwrap();
    let (maze, log) = (folder.path().join("maze.txt"), folder.path().join("log"));
    fs::write(&maze, "S.E\n").unwrap();
    fs::write(&log, "earlier\n").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnwise"));
    command.arg("convert").arg(&maze).args(["/dev/stdout", "--to", "grid"]);
    command.stdout(fs::File::options().append(true).open(&log).unwrap());
    assert!(command.status().unwrap().success());
    assert_eq!(fs::read_to_string(&log).unwrap(), "earlier\nS.E\n");
}

#[test]
fn a_drawing_is_not_replaced_by_what_was_read_from_it() {
    let scratch = Scratch::with(&[("mouse.txt", "+--+  +--+\n|        |\n+  +--+  +\n|  |     |\n+--+  +--+\n")]);
    assert!(scratch.refuses("convert mouse.txt mouse.txt --to micromouse").contains("it is an input file"));
    let cream_or_navy = |x: u32, y: u32| match FIELD.lines().nth(y as usize / 8).unwrap().as_bytes()[x as usize / 8] {
        b'#' => image::Rgb([0u8, 0, 90]),
        _ => image::Rgb([255, 250, 220]),
    };
    image::RgbImage::from_fn(40, 40, cream_or_navy).save(scratch.path("field.png")).unwrap();
    assert!(scratch.refuses("convert field.png field.png").contains("it is an input file"));
}
