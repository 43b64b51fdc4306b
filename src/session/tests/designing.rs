//! Costs, and puzzles around a locked route.

use super::*;
use crate::draw::{Exit, Line, Mark};
use crate::editor::Template;
use crate::maze::{Size, Turn};

fn lines(user: &User) -> Vec<Line> {
    user.scene(0).routes.iter().map(|(_, line)| *line).collect()
}

#[test]
fn the_cheapest_route_appears_beside_the_shortest_with_the_first_cost() {
    let mut user = User::with("floor.txt", "S.E\n...");
    assert_eq!(lines(&user), [Line::Solved(Solver::Shortest)]);
    user.drags(tools::COST, &[(1, 2)]);
    assert_eq!(lines(&user), [Solver::Shortest, Solver::Cheapest].map(Line::Solved));
    let moves = |user: &User| {
        user.session.results().solved(Solver::Cheapest, user.session.maze()).unwrap().solution.route().unwrap().moves()
    };
    assert_eq!(moves(&user), 4);
    user.does(Draw::FewestTurns);
    assert_eq!(moves(&user), 2);
}

#[test]
fn a_lock_warns_of_an_exit_and_then_shows_the_short_cut() {
    let mut user = User::with("detour.in", DETOUR);
    user.does(Design::ToggleLock);
    user.does(Draw::UseTool);
    assert!(user.session.editing_marks(&Theme::LIGHT).contains(&Mark::Exit(
        Cell::new(2, 2),
        Heading::West,
        Exit::Unsafe
    )));
    assert_eq!(lines(&user), [Line::Locked]);
    user.does(Draw::AllowTurn(Heading::North, Turn::Left, true));
    assert_eq!(lines(&user), [Line::Locked, Line::Offending]);
    user.does(Draw::RemoveSign(Heading::North));
    assert!(matches!(user.scene(0).marks[..], [Mark::Barred(..)]));
}

#[test]
fn a_puzzle_is_built_around_a_drawn_route_in_one_step() {
    let mut user = User::with("row.ron", ROW);
    user.does(Open::New(Template::Arrows, Size::clamped(4, 4), OpenMode::Replace));
    user.drags(tools::SIGNS, &[(4, 1), (1, 1), (1, 3), (3, 3), (3, 2), (2, 2), (2, 4), (4, 4)]);
    let drawn = user.maze().clone();
    user.does(Design::Build);
    assert!(user.maze().all_signs().count() > drawn.all_signs().count());
    assert_eq!(crate::solve(user.maze(), Solver::Shortest), crate::solve(&drawn, Solver::Shortest));
    assert_eq!(lines(&user), [Line::Locked]);
    user.does(Draw::Undo);
    assert_eq!(*user.maze(), drawn);
}
