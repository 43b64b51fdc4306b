//! Costs, and puzzles around a locked route.

use super::*;
use crate::editor::Template;
use crate::generate::{Kind, Outline, Recipe, Shift};
use crate::maze::{Size, Symmetry, Turn};
use crate::render::draw::{Exit, Mark, RouteLine};

fn lines(user: &User) -> Vec<RouteLine> {
    user.scene(0).routes.iter().map(|(_, line)| *line).collect()
}

#[test]
fn the_cheapest_route_appears_beside_the_shortest_with_the_first_cost() {
    let mut user = User::with("floor.txt", "S.E\n...");
    assert_eq!(lines(&user), [RouteLine::Solved(Solver::Shortest)]);
    user.drags(tools::COST, &[(1, 2)]);
    assert_eq!(lines(&user), [Solver::Shortest, Solver::Cheapest].map(RouteLine::Solved));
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
    assert_eq!(lines(&user), [RouteLine::Locked]);
    user.does(Draw::AllowTurn(Heading::North, Turn::Left, true));
    assert_eq!(lines(&user), [RouteLine::Locked, RouteLine::Offending]);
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
    assert_eq!(lines(&user), [RouteLine::Locked]);
    user.does(Draw::Undo);
    assert_eq!(*user.maze(), drawn);
}

#[test]
fn a_lock_is_undone_copied_turned_and_saved_with_its_maze() {
    let mut user = User::with("detour.in", DETOUR);
    let saved = |user: &User| crate::write(&[user.maze().clone()], crate::Format::Ron).unwrap().bytes().to_vec();
    let locked = |user: &User| user.session.maze().locked_route().map(|route| (**route).clone());
    let shortest = |user: &User| crate::solve(user.maze(), Solver::Shortest).unwrap().route().cloned();
    user.does(Design::ToggleLock);
    user.does(Draw::Undo);
    assert_eq!(locked(&user), None);
    assert!(String::from_utf8(saved(&user)).unwrap().contains("version: 1"));
    user.does(Draw::Redo);
    user.does(Arrange::Duplicate);
    for symmetry in [Symmetry::RotateRight, Symmetry::MirrorLeftRight] {
        user.does(Draw::Transform(symmetry));
        assert_eq!(locked(&user), shortest(&user));
    }
    let text = String::from_utf8(saved(&user)).unwrap();
    assert_eq!(crate::read(text.as_bytes()).unwrap().mazes()[0], *user.maze());
    for (old, new, reason) in [
        ("version: 3", "version: 2", "needs `version: 3`"),
        ("moves: \"", "moves: \"x", "one of N E S W"),
        ("moves: \"", "moves: \"NNNN", "leaves the"),
    ] {
        assert!(crate::read(text.replace(old, new).as_bytes()).unwrap_err().to_string().contains(reason));
    }
}

#[test]
fn a_carved_route_gets_dead_ends_and_no_signs() {
    let mut user = User::with("row.ron", ROW);
    user.does(Open::New(Template::Uncarved, Size::clamped(8, 8), OpenMode::Replace));
    user.drags(tools::CARVE, &[(1, 1), (4, 1), (4, 6), (8, 6), (8, 8)]);
    let carved = user.maze().clone();
    for design in [Design::Build, Design::Adjust(Shift::Easier), Design::Adjust(Shift::Harder)] {
        let before = user.maze().clone();
        user.does(design);
        assert!(!user.maze().has_same_layout(&before) && !user.maze().has_turn_rules());
        assert_eq!(crate::solve(user.maze(), Solver::Shortest), crate::solve(&carved, Solver::Shortest));
    }
    user.does(Draw::BlockWalls);
    let locked = user.session.maze().locked_route().unwrap();
    assert_eq!(crate::solve(user.maze(), Solver::Shortest).unwrap().route(), Some(&**locked));
}

#[test]
fn several_mazes_are_generated_in_one_step_and_numbered_on() {
    let mut user = User::with("detour.in", DETOUR);
    let recipe = Recipe::new(Kind::Prim, Size::clamped(15, 15), 1);
    let outline = Outline::Heart;
    let first =
        Shared::new(recipe.generate_with_outline(outline, &crate::base::progress::Progress::default()).unwrap());
    user.does(Design::AddGenerated { first: first.clone(), recipe, outline, count: 1 });
    user.does(Design::AddGenerated { first, recipe, outline, count: 2 });
    assert_eq!(user.names(), ["Detour", "Heart maze 1", "Heart maze 2", "Heart maze 3"]);
    let mazes: Vec<_> = user.session.document().mazes().collect();
    assert!(!mazes[2].has_same_layout(mazes[3]));
    user.does(Draw::Undo);
    assert_eq!(user.names(), ["Detour", "Heart maze 1"]);
}

#[test]
fn a_full_document_takes_no_more_mazes() {
    let mut user = User::with("row.ron", ROW);
    let recipe = Recipe::new(Kind::Backtracker, Size::clamped(5, 5), 1);
    let first = Shared::new(maze("SE"));
    user.does(Design::AddGenerated { first, recipe, outline: Outline::Rectangle, count: 1_000_000 });
    assert_eq!(user.question().lines, ["With this change, there are more mazes than the limit of 1,000,000."]);
    assert_eq!(user.names(), ["Maze 1"]);
}

#[test]
fn a_start_that_is_aimed_elsewhere_by_key_closes_its_gap() {
    let mut user = User::with("corn.txt", "#S###\n#...#\n###E#");
    user.drags(tools::SELECT, &[(2, 2)]);
    user.does(Draw::Take(tools::START));
    user.does(Draw::UseToolTowards(Heading::East));
    assert_eq!(user.maze().start(), Some(Cell::new(2, 2)));
    assert!(user.maze().is_wall(Cell::new(1, 2)));
}
