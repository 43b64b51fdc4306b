//! Other people's mazes, and what `convert` keeps.

use super::*;

const VERSION_2: &str = "tests/frozen/version-2.ron";

#[test]
fn each_kind_opens_with_its_size_and_route_or_says_what_it_needs() {
    for row in fs::read_to_string("tests/cases/foreign/expected.tsv").unwrap().lines().skip(1) {
        let [name, flags, size, cells, refusal] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let solved = turnwise(&format!("solve tests/cases/foreign/{name} --json {flags}"), "");
        let Some((width, height)) = size.split_once('x') else {
            assert!(solved.code == 2 && solved.err.contains(refusal), "{solved:?}");
            continue;
        };
        assert!(solved.out.contains(&format!("\"cells\":{cells},")), "{name}: {solved:?}");
        assert!(solved.err.contains(": warning: "), "{name} names nothing that was assumed");
        let saved = turnwise(&format!("convert tests/cases/foreign/{name} - --to ron {flags}"), "");
        assert!(saved.out.contains(&format!("(width: {width}, height: {height})")), "{name}: {saved:?}");
    }
}

#[test]
fn a_refusal_points_at_its_place_and_names_the_flag() {
    let refused = turnwise("solve -", "#S##\n#.?#\n##E#\n");
    let lines: Vec<&str> = refused.err.lines().collect();
    assert_eq!(lines[0], "<stdin>:2:3: `?` is not one of # . S E");
    assert_eq!(lines[1].find('?'), lines[2].find('^'));
    assert!(lines[3].contains("--wall"));
    assert_eq!(turnwise("convert - - --to grid --wall #?", "#S##\n#.?#\n##E#\n").out, "#S##\n#.##\n##E#\n");
    assert!(turnwise("solve tests/cases/foreign/moving-ai.map", "").err.contains("--start ROW,COLUMN and --goal"));
}

#[test]
fn ends_are_given_to_the_chosen_maze_alone() {
    let run = turnwise(&format!("solve {VERSION_2} --maze Marsh --start 2,1 --json"), "");
    assert!(run.out.contains("\"route\":[[2,1],"), "{run:?}");
}

#[test]
fn slides_go_with_their_maze_or_are_said_to_be_left_out() {
    assert_eq!(turnwise(&format!("convert {VERSION_2} - --to ron"), "").out, fs::read_to_string(VERSION_2).unwrap());
    let second = turnwise(&format!("convert {VERSION_2} - --to ron --maze 2"), "").out;
    assert!(
        second.matches("maze: ").count() == 1 && second.contains("maze: 1,\n            caption: \"Why"),
        "{second}"
    );
    assert!(turnwise(&format!("convert {VERSION_2} - --to grid --maze 1"), "").err.contains("no place for slides"));
}

#[test]
fn a_default_name_earns_no_warning() {
    let run = turnwise("convert - - --to uva816", "1 1 E 1 2\n0\nEND\n");
    assert!(run.code == 0 && !run.err.contains("a judge would refuse"), "{run:?}");
    assert!(turnwise("convert - - --to uva816", "My maze\n1 1 E 1 2\n0\nEND\n").err.contains("a judge would refuse"));
}

#[test]
fn the_input_is_overwritten_only_with_all_that_it_holds() {
    let folder = tempfile::tempdir().unwrap();
    let document = fs::read(VERSION_2).unwrap();
    let mut names = vec!["t.ron", "hard.ron"];
    fs::write(folder.path().join("t.ron"), &document).unwrap();
    fs::hard_link(folder.path().join("t.ron"), folder.path().join("hard.ron")).unwrap();
    if cfg!(unix) {
        #[cfg(unix)]
        std::os::unix::fs::symlink("t.ron", folder.path().join("soft.ron")).unwrap();
        names.push("soft.ron");
    }
    let convert = |out: &str, flags: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_turnwise"));
        command.current_dir(folder.path()).args(["convert", "t.ron", out]).args(flags.split_whitespace());
        command.output().unwrap().status.code()
    };
    for name in names {
        for flags in ["--maze 1", "--to poj3083 --allow-loss", "--start 1,2"] {
            assert_eq!(convert(name, flags), Some(2), "{name} {flags}");
        }
    }
    assert_eq!(convert("t.ron", ""), Some(0));
    assert_eq!(fs::read(folder.path().join("t.ron")).unwrap(), document);
}

#[test]
fn dark_is_a_shade_for_a_picture_and_a_word_for_a_grid() {
    let picture = "convert tests/cases/pictures/either-shade.png - --to ron";
    assert!(turnwise(picture, "").err.contains("--wall dark or --wall light"));
    assert!(turnwise(&format!("{picture} --wall dark"), "").out.contains("width: 17, height: 13"));
    assert!(turnwise(&format!("{picture} --wall light"), "").out.contains("width: 19, height: 15"));
    let fields = "dark,S,dark\ndark,light,dark\ndark,E,dark\n";
    assert_eq!(turnwise("convert - - --to grid --wall dark", fields).out, "#S#\n#.#\n#E#\n");
}

#[test]
fn digits_are_costs_in_a_moving_ai_map_too() {
    let map = "type octile\nheight 3\nwidth 3\nmap\n.9.\n.@.\n...\n";
    let run = turnwise("solve - --costs --solver cheapest --start 1,1 --goal 1,3", map);
    assert!(run.out.contains("cost 6") && !run.err.contains("no digit"), "{run:?}");
}
