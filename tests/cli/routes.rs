//! Costs and the measures, as `solve` and `analyze` print them.

use crate::{HOOK, turnwise};

const TOLL: &str = r#"(version: 2, mazes: [(
    name: "Toll", size: (width: 3, height: 2), start: (1, 1), goals: [(1, 3)],
    costs: ["191", "111"], turn_costs: (left: 2, forward: 0, right: 0, u_turn: 0),
)])"#;

#[test]
fn only_the_cheapest_route_has_a_cost_in_json() {
    let run = turnwise("solve - --json --solver shortest --solver cheapest", TOLL);
    let lines = [
        r#"{"maze":"Toll","solver":"shortest","outcome":"reached","cells":3,"route":[[1,1],[1,2],[1,3]]}"#,
        r#"{"maze":"Toll","solver":"cheapest","outcome":"reached","cells":5,"cost":8,"route":[[1,1],[2,1],[2,2],[2,3],[1,3]]}"#,
    ];
    assert_eq!(run.out.lines().collect::<Vec<_>>(), lines);
}

#[test]
fn with_no_route_the_cost_is_null() {
    let line = r#"{"maze":"Maze 1","solver":"cheapest","outcome":"no_route","cells":null,"cost":null,"route":[]}"#;
    assert_eq!(turnwise("solve - --json --solver cheapest", "S#E\n").out.trim_end(), line);
}

#[test]
fn the_summary_has_the_cheapest_route_only_where_there_are_costs() {
    assert!(turnwise("solve -", TOLL).out.ends_with("  Cheapest: 5 cells, 4 moves, cost 8\n"));
    assert!(turnwise("solve -", "S.E\n").out.ends_with("  Right hand: 3 cells, 2 moves\n"));
}

#[test]
fn analyze_counts_the_choices_of_someone_who_works_back() {
    let backward = |maze| {
        let measures: serde_json::Value = serde_json::from_str(&turnwise("analyze - --json", maze).out).unwrap();
        ["backward_decisions", "forced_ending"].map(|name| measures[name].as_u64().unwrap())
    };
    assert_eq!(backward(HOOK), [0, 3]);
    // In a corridor, every other way to have come needs a U-turn.
    assert_eq!(backward("S..E\n"), [0, 3]);
    assert_eq!(backward("S#E\n"), [0, 0]);
}
