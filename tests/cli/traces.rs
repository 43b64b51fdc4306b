//! `trace`: the order of visits.

use super::{HOOK, turnwise};

const ROOM: &str = "S..\n...\n..E\n";

fn visits(flags: &str, maze: &str) -> String {
    let run = turnwise(&format!("trace - {flags}"), maze);
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    run.out.trim_end().split_once(": ").unwrap().1.to_owned()
}

#[test]
fn the_order_of_neighbours_decides_the_order_of_visits() {
    assert_eq!(visits("--algorithm bfs --order SENW", ROOM), "(1,1) (2,1) (1,2) (3,1) (2,2) (1,3) (3,2) (2,3) (3,3)");
    assert_eq!(visits("--algorithm dfs --order NESW", ROOM), "(1,1) (1,2) (1,3) (2,3) (3,3)");
    assert_eq!(visits("--algorithm dfs --order NSEW", ROOM), "(1,1) (2,1) (3,1) (3,2) (2,2) (1,2) (1,3) (2,3) (3,3)");
}

#[test]
fn a_weaker_estimate_visits_more() {
    let count = |flags: &str| visits(&format!("--algorithm astar {flags}"), ROOM).split(' ').count();
    assert_eq!([count(""), count("--estimate zero"), count("--weight 0")], [5, 9, 9]);
    assert!(count("--estimate straight-line") > 5);
}

#[test]
fn a_state_under_turn_rules_has_its_heading() {
    let expected = r#"{"maze":"Hook","algorithm":"bfs","visits":[[2,1,"N"],[1,1,"N"],[1,2,"E"],[2,2,"S"]]}"#;
    assert_eq!(turnwise("trace - --algorithm bfs --json", HOOK).out.trim_end(), expected);
}

#[test]
fn what_cannot_be_traced_is_refused() {
    let huge = format!("S{}E\n", format!("{}\n.", ".".repeat(499)).repeat(499) + &".".repeat(498));
    for (flags, maze, reason) in [
        ("bfs", huge.as_str(), "too long to trace"),
        ("tremaux", HOOK, "does not apply"),
        ("bfs --order NESS", ROOM, "N, E, S and W"),
        ("astar --weight 1.25", ROOM, "one decimal"),
    ] {
        let run = turnwise(&format!("trace - --algorithm {flags}"), maze);
        assert_eq!((run.code, run.out.as_str()), (2, ""));
        assert!(run.err.contains(reason), "{}", run.err);
    }
    assert!(turnwise("trace - --algorithm left --order NESW", ROOM).err.contains("--order has no effect on left"));
}
