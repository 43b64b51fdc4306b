use super::*;
use crate::generate::{Kind, Recipe};
use crate::maze::{Cell, Size, Spot};
use crate::progress::Progress;
use crate::solve::{Solver, solve};
use crate::testing::{DETOUR, maze};

fn solved(maze: Maze, solver: Solver) -> Scene {
    let track = Track::new(solve(&maze, solver).unwrap().route.unwrap());
    Scene { routes: vec![(Shared::new(track), Line::Solved(solver))], ..Scene::new(Shared::new(maze), Theme::LIGHT) }
}

fn fitted(scene: &Scene) -> View {
    View::fitted(&scene.maze, 800.0, 600.0, 30.0, 100.0)
}

fn work(shapes: &[Shape]) -> usize {
    shapes.iter().map(|shape| if let Shape::Line { points, .. } = shape { points.len() } else { 1 }).sum()
}

#[test]
fn the_number_of_shapes_follows_the_view_and_not_the_maze() {
    let recipe = Recipe::new(Kind::Backtracker, Size::clamped(1001, 1001), 1);
    let scene = solved(recipe.generate(&Progress::default()).unwrap(), Solver::LeftHand);
    let mut view = fitted(&scene);
    assert!(work(&scene.shapes(view)) < 100);
    view.zoom(12.0 / view.scale as f32, Point::new(400.0, 300.0));
    assert!((500..6000).contains(&work(&scene.shapes(view))));
}

#[test]
fn from_afar_walls_and_routes_are_pixels() {
    let mut maze = Maze::new(200, 200).unwrap();
    maze.set_start(Cell::new(1, 1), None);
    maze.add_goal(Cell::new(1, 200));
    maze.set_wall(Cell::new(3, 131), true);
    let scene = solved(maze, Solver::Shortest);
    let raster = scene.raster(fitted(&scene), 2048).unwrap();
    let column: Vec<Color> = (0..3).map(|y| raster.pixels[y * raster.width + 130]).collect();
    assert_eq!(column, [Theme::LIGHT.routes[0], Theme::LIGHT.floor, Theme::LIGHT.wall]);
}

#[test]
fn each_follower_keeps_to_its_own_side() {
    for (solver, is_north) in [(Solver::LeftHand, true), (Solver::RightHand, false)] {
        let scene = solved(maze("#####\nS...E\n#####"), solver);
        let middle = fitted(&scene).point(Spot::centre(Cell::new(2, 3))).y;
        let line = scene
            .shapes(fitted(&scene))
            .into_iter()
            .find_map(|shape| if let Shape::Line { points, .. } = shape { Some(points) } else { None });
        assert!(line.unwrap().iter().all(|point| (point.y < middle) == is_north));
    }
}

#[test]
fn blinkers_leave_only_the_sign_ahead() {
    let scene = Scene::new(Shared::new(maze(DETOUR)), Theme::LIGHT);
    let arrows = |scene: &Scene| {
        let shapes = scene.shapes(fitted(scene));
        shapes
            .iter()
            .filter(|shape| matches!(shape, Shape::Triangle { color, .. } if *color == Theme::LIGHT.ink))
            .count()
    };
    let ahead = crate::maze::Arrival { cell: Cell::new(2, 2), heading: crate::maze::Heading::North };
    assert_eq!((arrows(&scene), arrows(&Scene { blinkers: Some(ahead.into()), ..scene.clone() })), (5, 1));
}

#[test]
fn zooming_keeps_the_spot_under_the_pointer() {
    let (mut view, pointer) = (fitted(&solved(maze(DETOUR), Solver::Shortest)), Point::new(123.0, 456.0));
    let spot = view.spot(pointer);
    view.zoom(2.5, pointer);
    assert!(view.point(spot).distance(pointer) < 0.01);
}
