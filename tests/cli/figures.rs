//! `render`: figures, worksheets and slides.

use std::fs;
use std::path::Path;

use super::{HOOK, turnwise};

const CORN: &str = "1\n5 3\n#####\nS...E\n#####\n";
const TALK: &str = r#"(version: 2, mazes: [(name: "Lane", size: (width: 3, height: 1), start: (1, 1), goals: [(1, 3)],
    default_turns: "LFRU", costs: ["151"])], slides: [(maze: 1, routes: ["cheapest"]), (maze: 1, algorithm: "dijkstra")])"#;

fn assert_pdf_has(path: &Path, expected: &[&str]) {
    let pdf = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    for part in expected {
        assert!(pdf.contains(part), "{} lacks {part}", path.display());
    }
}

#[test]
fn a_poj_figure_calls_its_goal_e() {
    let poj = turnwise("render - -", CORN).out;
    assert!(poj.contains(">E</text>") && !poj.contains(">G</text>"));
    assert!(turnwise("render - -", HOOK).out.contains(">G</text>"));
}

#[test]
fn a_maze_with_costs_shows_both_routes() {
    let svg = turnwise("render - -", TALK).out;
    assert!(svg.contains(">Shortest: ") && svg.contains("cost 6</text>") && svg.contains(">5</text>"));
}

/// The texts of a figure of [`TALK`] with estimates and no other words, in order of their spelling.
fn texts_with_estimates(flags: &str) -> Vec<String> {
    let command = format!("render - - --show estimates --hide title,key,rulers,heading,sentence {flags}");
    let svg = turnwise(&command, TALK).out;
    let texts = svg.split("</text>").filter_map(|before| Some(before.rsplit_once('>')?.1));
    let mut texts: Vec<String> = texts.filter(|text| (1..8).contains(&text.trim().len())).map(str::to_owned).collect();
    texts.sort();
    texts
}

#[test]
fn estimates_stand_in_every_cell_beside_the_costs_and_the_ends() {
    assert_eq!(texts_with_estimates("--no-route"), ["0", "1", "2", "5", "G", "S"]);
    assert_eq!(texts_with_estimates("--step 0"), ["0+2", "2", "5", "G", "S", "h=0", "h=1"]);
    assert_eq!(texts_with_estimates("--step 0 --weight 1.5"), ["0+3", "3", "5", "G", "S", "h=0", "h=1.5"]);
    assert_eq!(texts_with_estimates("--step 0 --algorithm greedy --estimate zero"), ["0", "5", "G", "S", "h=0", "h=0"]);
    assert_eq!(texts_with_estimates("--step 0 --hide numbers"), ["5", "G", "S", "h=0", "h=1", "h=2"]);
    assert!(turnwise("render - - --show estimates --algorithm bfs", TALK).err.contains("astar and greedy"));
}

#[test]
fn a_comparison_has_both_sides_and_the_chosen_parts() {
    let svg = turnwise("render - - --algorithm dfs --compare astar --step 0 --show queue --hide title", HOOK).out;
    for words in [">Depth-first search<", ">A* search<", ">Stack<", ">Priority queue<"] {
        assert!(svg.contains(words), "{words}");
    }
    assert!(!svg.contains("Hook"));
}

#[test]
fn a_worksheet_keeps_its_key_apart() {
    let folder = tempfile::tempdir().unwrap();
    let [sheet, key] = ["sheet.pdf", "key.pdf"].map(|name| folder.path().join(name));
    let five = HOOK.replace("END\n", "").repeat(5) + "END\n";
    let command = format!("render - {} --per-page 2 --paper letter", sheet.display());
    for (more, pages) in
        [("", "/Count 6"), ("--no-route", "/Count 3"), (&format!("--key {}", key.display()), "/Count 3")]
    {
        assert_eq!(turnwise(&format!("{command} {more}"), &five).code, 0);
        assert_pdf_has(&sheet, &[pages, "0 0 612 792"]);
    }
    assert_pdf_has(&key, &["/Count 3"]);
}

#[test]
fn slides_become_a_page_each() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("talk.pdf");
    assert_eq!(turnwise(&format!("render - {} --slides", path.display()), TALK).code, 0);
    assert_pdf_has(&path, &["/Count 2", "0 0 960 540"]);
}

#[test]
fn what_cannot_be_drawn_is_refused_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let wide = format!("S{}E", ".".repeat(200));
    for (args, input, reason) in [
        ("@/a.pdf --slides", HOOK, "it has no slides"),
        ("@/a.pdf --slides", &TALK.replace("dijkstra", "dykstra"), "dykstra"),
        ("@/a.png --per-page 4", HOOK, "are PDFs"),
        ("@/a.pdf --key @/a.pdf", HOOK, "a file each"),
        ("@/a.pdf --exercise distances", &wide, "too large"),
        ("@/a.gif --transparent", HOOK, "transparent"),
        ("@/a.gif --steps 9..2", HOOK, "in order"),
        ("@/a.pdf --pages step --steps 900..999", HOOK, "there is no step 900"),
        ("@/a.html --homework", "2\n3 3\n#S#\n#.#\n#E#\n3 3\n#S#\n#.#\n#E#\n", "Maze 2 is the same maze as Maze 1"),
        ("@/a.svg --steps 2..9", HOOK, "for a GIF"),
        ("@/a.svg --algorithm bfs --weight 2", HOOK, "astar"),
        ("@/a.svg --algorithm left --show tree", HOOK, "only a search"),
    ] {
        let run = turnwise(&format!("render - {}", args.replace('@', &folder.path().display().to_string())), input);
        assert!(run.code == 2 && run.err.contains(reason), "{args}: {run:?}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_figure_never_replaces_its_own_maze() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.pdf");
    fs::write(&path, HOOK).unwrap();
    for args in [format!("{0} {0}", path.display()), format!("{0} - --key {0}", path.display())] {
        assert_eq!(turnwise(&format!("render {args}"), "").code, 2);
        assert_eq!(fs::read_to_string(&path).unwrap(), HOOK);
    }
}

#[test]
fn small_paper_makes_a_book_unless_told_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let [book, key] = ["book.pdf", "key.pdf"].map(|name| folder.path().join(name));
    let ten = HOOK.replace("END\n", "").repeat(10) + "END\n";
    for (flags, expected) in [
        ("--paper 6x9", ["/Count 13", "0 0 432 648"]),
        ("--paper a5 --no-book", ["/Count 20", "0 0 419.5"]),
        ("--book --gutter 12 --hide rules", ["/Count 12", "0 0 595.2"]),
        (&format!("--paper a5 --key {}", key.display()), ["/Count 11", "0 0 419.5"]),
    ] {
        let run = turnwise(&format!("render - {} {flags}", book.display()), &ten);
        assert_eq!((run.code, run.err.as_str()), (0, ""), "{flags}");
        assert_pdf_has(&book, &expected);
    }
    assert_pdf_has(&key, &["/Count 2"]);
    assert_eq!(turnwise(&format!("render - {} --gutter 26", book.display()), &ten).code, 2);
}

#[test]
fn printing_a_maze_with_no_route_warns_and_still_prints() {
    let folder = tempfile::tempdir().unwrap();
    for (name, flags) in [("figure.pdf", ""), ("sheet.pdf", "--per-page 2")] {
        let path = folder.path().join(name);
        let run = turnwise(&format!("render - {} {flags}", path.display()), "S#E\n");
        assert!(run.code == 0 && run.err.contains("warning: maze 1") && run.err.contains("has no route"), "{run:?}");
        assert!(path.exists());
    }
}

#[test]
fn a_run_becomes_a_page_to_each_step_or_layer() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("run.pdf");
    for (flags, pages) in [("--pages step --steps 2..5", "/Count 4"), ("--pages layer --steps ..6", "/Count 4")] {
        assert_eq!(turnwise(&format!("render - {} {flags}", pdf.display()), CORN).err, "");
        assert_pdf_has(&pdf, &[pages]);
    }
}

#[test]
fn every_word_around_a_figure_can_be_hidden() {
    let hidden = "--hide title,note,key,rules,heading,sentence,numbers,rulers";
    let svg = turnwise(&format!("render - - --algorithm bfs {hidden} --width 80"), CORN).out;
    // Only the letters of the start and the goal are left.
    assert_eq!(svg.matches("<text").count(), 2);
    assert!(svg.contains("width=\"80mm\""));
}

#[test]
fn figures_of_wall_mazes_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let cells = |file: &str, input: &str| {
        let run = turnwise(&format!("solve {file} --json"), input);
        assert_eq!(run.code, 0, "{file}: {}", run.err);
        serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["cells"].as_u64().unwrap()
    };
    for walls in ["thin --size 7x6", "block --size 11x9"] {
        let maze = turnwise(&format!("generate backtracker - --to ron --seed 3 --walls {walls}"), "").out;
        for (name, flags) in [
            ("light.png", ""),
            ("dark.png", "--style dark"),
            ("print.png", "--style print"),
            ("puzzle.svg", "--no-route"),
            ("puzzle.pdf", "--no-route"),
            ("worksheet.pdf", "--per-page 1"),
        ] {
            let figure = folder.path().join(name).display().to_string();
            assert_eq!(turnwise(&format!("render - {figure} {flags}"), &maze).code, 0);
            assert_eq!(cells(&figure, ""), cells("-", &maze), "{name} of {walls}");
        }
    }
}
