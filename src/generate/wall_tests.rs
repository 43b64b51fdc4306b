//! Wall mazes in shapes and selections.

use super::dig::Groups;
use super::*;
use crate::maze::{Area, Cell, Heading};
use crate::testing::maze;

/// Whether there is exactly one way between any two cells of floor.
pub fn is_perfect(maze: &Maze) -> bool {
    let floor: Vec<Cell> = maze.size().area().cells().filter(|&cell| !maze.is_wall(cell)).collect();
    let mut groups = Groups::new(maze.size());
    let mut passages = 0;
    for &cell in &floor {
        for side in [Heading::East, Heading::South] {
            if maze.barrier(cell, side).is_none() {
                passages += 1;
                groups.join(cell, cell.ahead(side));
            }
        }
    }
    passages + 1 == floor.len() && floor.iter().all(|&cell| groups.of(cell) == groups.of(floor[0]))
}

fn recipes(size: Size) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for (seed, kind) in (0..).zip(Kind::ALL).filter(|(_, kind)| kind.has_wall_choice()) {
        recipes.extend([false, true].map(|thin_walls| Recipe { thin_walls, ..Recipe::new(kind, size, seed) }));
    }
    recipes
}

#[test]
fn every_ready_shape_is_a_perfect_maze_with_ends() {
    for recipe in [(9, 9), (20, 16), (25, 25)].into_iter().flat_map(|(x, y)| recipes(Size::clamped(x, y))) {
        for outline in [Outline::Heart, Outline::Circle, Outline::Diamond] {
            let made = recipe.generate_with_outline(outline, &Progress::default()).unwrap();
            assert!(is_perfect(&made), "{recipe:?} {outline:?}");
            assert!(made.is_wall(made.size().area().last));
            assert!(made.start().unwrap().y < made.goals()[0].y);
        }
    }
}

#[test]
fn a_selection_is_joined_to_the_rest_which_stays_as_it_was() {
    for recipe in recipes(Size::clamped(21, 15)) {
        let before = recipe.generate(&Progress::default()).unwrap();
        for area in [Area::between(Cell::at(4, 2), Cell::at(14, 10)), Area::between(Cell::at(0, 0), Cell::at(9, 7))] {
            let after = Recipe { seed: 99, ..recipe }.fill_selection(&before, area, &Progress::default()).unwrap();
            assert!(after != before && is_perfect(&after), "{recipe:?} {area:?}");
            assert!(after.differences(&before).all(|cell| area.distance_to(cell) <= u32::from(recipe.thin_walls)));
        }
    }
}

#[test]
fn an_outline_is_filled_and_the_ends_move_into_it() {
    let painted = maze("S......\n.#####.\n.#...#.\n.#...#.\n.#...#.\n.#####.\n......E");
    let recipe = Recipe { thin_walls: true, ..Recipe::new(Kind::Prim, painted.size(), 1) };
    let made = recipe.fill_shape(&painted, &Progress::default()).unwrap();
    assert!(is_perfect(&made) && made.is_wall(Cell::new(1, 1)));
    assert_eq!((made.start(), made.goals()), (Some(Cell::new(3, 3)), &[Cell::new(5, 5)][..]));
}
